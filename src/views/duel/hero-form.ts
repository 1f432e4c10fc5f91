// The ways into a NetHack duel without typing the command: an entry's button, and the form for a hero.

import { z } from 'zod';
import { button, controlKey, customId } from '../../discord/controls.js';
import { formKey, openForm } from '../../discord/forms.js';
import type { Component, FormReply } from '../../discord/replies/reply.js';
import { SPEEDS } from '../../games/nethack/melee/duel.js';
import { SKILLS } from '../../games/nethack/melee/swing.js';
import { TOP_LEVEL } from '../../games/nethack/monster-level.js';
import type { NetHackMonster } from '../../games/nethack/ruleset.js';
import { STATUS_EXAMPLE } from '../../games/nethack/status.js';
import { capitalised } from '../../text.js';
import { spelledOut } from '../monster/words.js';

const level = z.int().min(0).max(TOP_LEVEL).nullish();
/** The release, the monster, and its level if that was given. */
const against = z.tuple([z.string(), z.string(), level]);

/** It duels the presser's last hero, or asks for one. */
export const HERO_DUEL = controlKey('duel.hero', against);
export const HERO_CHANGE = controlKey('duel.change', against);
/** The menu for an ambiguous name. */
export const HERO_PICK = controlKey('duel.pick', z.tuple([level]));

export const HERO_LIMITS = { status: 500, weapon: 150, resists: 200 } as const;

export const HERO_FORM = formKey('duel.form', against, {
  status: {
    type: 'paragraph',
    label: 'Your status lines',
    description: 'Paste them from the bottom of the screen. HP, AC and Xp are enough.',
    noun: 'your status lines',
    placeholder: STATUS_EXAMPLE,
    maxLength: HERO_LIMITS.status,
    required: true,
  },
  weapon: {
    type: 'text',
    label: 'Your weapon',
    description: 'As the inventory prints it, or bare hands, or martial arts.',
    placeholder: 'a blessed +3 long sword',
    maxLength: HERO_LIMITS.weapon,
  },
  skill: { type: 'menu', label: 'Your skill with it', placeholder: 'Basic' },
  speed: { type: 'menu', label: 'Your speed', placeholder: 'Normal' },
  resists: {
    type: 'text',
    label: 'What you resist',
    placeholder: 'fire, poison, magic',
    maxLength: HERO_LIMITS.resists,
  },
});

export function duelButton({ game, id }: NetHackMonster): Component {
  return button('Duel', customId(HERO_DUEL, [game.id, id, null]));
}

type Prefilled = { readonly [Field in keyof typeof HERO_FORM.fields]?: string };

export function heroForm(monster: NetHackMonster, itsLevel: number | undefined, hero: Prefilled = {}): FormReply {
  const menu = (choices: readonly string[], picked: string | undefined) => ({
    options: choices.map((value) => ({ label: capitalised(spelledOut(value)), value, default: value === picked })),
  });
  return openForm(HERO_FORM, [monster.game.id, monster.id, itsLevel], `Duel: ${monster.name}`, {
    status: { value: hero.status },
    weapon: { value: hero.weapon },
    skill: menu(SKILLS, hero.skill),
    speed: menu(SPEEDS, hero.speed),
    resists: { value: hero.resists },
  });
}
