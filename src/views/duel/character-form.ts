// The buttons and the form of a tabletop duel, and the footer that carries its figures from a reply to its buttons.

import { z } from 'zod';
import { MOST_DUEL_HP } from '../../combat/duel.js';
import { EDGES } from '../../combat/rules.js';
import { button, controlKey, customId, unknownControl } from '../../discord/controls.js';
import { formKey, openForm } from '../../discord/forms.js';
import type { Component, FormReply } from '../../discord/replies/reply.js';
import { type DuelFigures, figuresSchema } from '../../games/character-duel/character.js';
import type { Monster } from '../../games/index.js';
import { clipped, plainCharacters } from '../../text.js';

/** The game and the monster. */
const against = z.tuple([z.string(), z.string()]);

/** It duels the presser's last character, or asks for one. */
export const CHARACTER_DUEL = controlKey('duel.character', against);
export const CHARACTER_CHANGE = controlKey('duel.edit', against);
export const CHARACTER_CHART = controlKey('duel.c', against);
/** The menu for an ambiguous name, with the options that are not remembered: `monster_hp` and `advantage`. */
export const CHARACTER_PICK = controlKey(
  'duel.which',
  z.tuple([z.int().min(1).max(MOST_DUEL_HP).nullish(), z.enum(EDGES).nullish()]),
);

export const LONGEST_FIGURES = { attack: 150, damage: 400, resists: 300 } as const;

export const CHARACTER_FORM = formKey('duel.sheet', against, {
  hp: { type: 'text', label: 'Your hit points', noun: 'hit points', placeholder: '44', required: true },
  ac: { type: 'text', label: 'Your AC', noun: 'an AC', placeholder: '18', required: true },
  attack: {
    type: 'text',
    label: 'Your bonus to hit',
    description: 'One for each attack of a turn.',
    noun: 'a bonus to hit',
    placeholder: '+7/+7',
    maxLength: LONGEST_FIGURES.attack,
    required: true,
  },
  damage: {
    type: 'text',
    label: 'The damage of a hit',
    noun: 'damage',
    placeholder: '1d8+4 magical slashing + 1d6 fire',
    maxLength: LONGEST_FIGURES.damage,
    required: true,
  },
  initiative: { type: 'text', label: 'Your initiative bonus', placeholder: '+0' },
});

export function characterDuelButton({ game, id }: Monster): Component {
  return button('Duel', customId(CHARACTER_DUEL, [game.id, id]));
}

const JOINT = ' · ';

export function figuresFooter({ game }: Monster, figures: DuelFigures): string {
  const shown = figuresSchema.keyof().options.flatMap((name) => {
    const value = figures[name];
    return value === undefined ? [] : `${name}:${plainCharacters(String(value)).replaceAll('·', '*')}`;
  });
  return [game.label, ...shown].join(JOINT);
}

export function figuresInFooter(footer = ''): DuelFigures {
  const pairs = footer.split(JOINT).map((part) => /^(\w+):(.*)$/.exec(part)?.slice(1) ?? []);
  const { data } = figuresSchema.safeParse(Object.fromEntries(pairs));
  if (!data) throw unknownControl();
  return data;
}

const LONGEST_TITLE = 45;

export function characterForm({ game, id, name }: Monster, known: Partial<DuelFigures> = {}): FormReply {
  return openForm(CHARACTER_FORM, [game.id, id], clipped(`Duel: ${name}`, LONGEST_TITLE), {
    hp: { value: known.hp?.toString() },
    ac: { value: known.ac?.toString() },
    attack: { value: known.attack },
    damage: { value: known.damage },
    initiative: { value: known.initiative },
  });
}
