import { z } from 'zod';
import { controlKey } from '../../discord/controls.js';
import type { Message } from '../../discord/replies/reply.js';
import {
  fullGrown,
  grownByKills,
  grownByPotion,
  growthThreshold,
  killsNeeded,
  levelCaps,
  MOST_HP,
  nextForm,
  nextFormByPotion,
  type Pet,
  petOf,
} from '../../games/nethack/growth.js';
import { isAtHome } from '../../games/nethack/monster-hit-points.js';
import { PLANES } from '../../games/nethack/monster-level.js';
import type { NetHackMonster } from '../../games/nethack/ruleset.js';
import { capitalised, counted, figure } from '../../text.js';
import type { Named } from '../bestiary/choices.js';
import { noteLine, sentences, withArticle } from '../monster/words.js';
import { rangeText } from '../roll/figures.js';
import { answerEmbed, field, fiveLine, notesField, unusedOptions } from './answer.js';

export const PET_LIMITS = { level: 60, maxHp: 9999 } as const;

const level = z.int().min(0).max(PET_LIMITS.level).nullish();

/** The menu for an ambiguous name: the level, maximum HP, victim's level and plane that were asked about. */
export const PICK_PET = controlKey(
  'pet',
  z.tuple([level, z.int().min(1).max(PET_LIMITS.maxHp).nullish(), level, z.enum(PLANES).nullish()]),
);

export interface PetOptions extends Partial<Omit<Pet, 'monster'>> {
  readonly victimLevel?: number;
}

function kills(pet: Pet, victimLevel: number): string {
  const grown = grownByKills(pet);
  if (!grown) return `**Never.** Kills take it no higher than level ${levelCaps(pet.monster).kills}.`;
  const needed = killsNeeded(pet, victimLevel);
  const spread = needed.min === needed.max ? '' : ` on average (${rangeText(needed)})`;
  const result = `It is then a level ${grown.level} ${grown.monster.name} with ${figure(grown.maxHp)} max HP.`;
  return `**${figure(needed.mean)}**${spread}, of level ${victimLevel} victims. ${result}`;
}

function laterForms(monster: NetHackMonster, level: number): string[] {
  const next = nextForm(monster);
  if (!next) return [];
  const reached = Math.max(next.baseLevel, level + 1);
  return [`${next.name} at level ${reached}`, ...laterForms(next, reached)];
}

function forms({ monster, level }: Pet): string {
  const later = laterForms(monster, level);
  if (later.length === 0) {
    const other = nextFormByPotion(monster);
    return other ? `None by kills. By potion or wraith, ${other.name} from level ${other.baseLevel}.` : 'None.';
  }
  return sentences(
    `${capitalised(later.join(', then '))}.`,
    monster.id === 'acolyte' && monster.game.hasGenderedGrowth && 'A female one becomes a priestess.',
    'If the new form is genocided, it dies.',
  );
}

function cap(pet: Pet): string {
  const { monster, level, maxHp } = fullGrown(pet);
  const form = monster === pet.monster ? '' : `, as ${withArticle(monster.name)}`;
  const byPotions = levelCaps(monster).potions;
  return `Level ${level} with ${figure(maxHp)} max HP by kills${form}. Potions and wraiths stop at level ${byPotions}.`;
}

function potion(pet: Pet): string {
  const grown = grownByPotion(pet);
  const form = grown && grown.monster !== pet.monster ? `, as ${withArticle(grown.monster.name)},` : '';
  const gain = pet.maxHp + 8 > MOST_HP ? `1d8 max HP, cut to ${MOST_HP} in all` : '1d8 max HP';
  const effect = grown
    ? `Level ${grown.level} at once${form} and ${gain}.`
    : `No level at this cap, but still ${gain}.`;
  return `${effect} A wraith corpse does the same.`;
}

function rule(pet: Pet, victimLevel: number): string {
  const threshold = growthThreshold(pet);
  const gain = victimLevel === 0 ? '1' : `1d${victimLevel + 1}`;
  return sentences(
    `Each kill in melee adds ${gain} (up to the victim's level + 1) to its max HP.`,
    `It tries for a level once they pass ${figure(threshold)}, and a kill never takes them over ${figure(threshold + 1)}.`,
    threshold >= MOST_HP && `Each try then cuts them to ${MOST_HP}.`,
  );
}

function findings(pet: Pet, victimLevel: number): string[] {
  const mean = grownByKills(pet) && killsNeeded(pet, victimLevel).mean;
  const end = fullGrown(pet);
  const byPotion = nextForm(pet.monster) ? undefined : nextFormByPotion(pet.monster);
  return [
    mean
      ? `${counted(mean, 'kill')} from level ${pet.level} and ${figure(pet.maxHp)} max HP`
      : 'no more levels by kills',
    `kills end at level ${end.level} with ${figure(end.maxHp)}`,
    byPotion ? `a potion or wraith makes it a ${byPotion.name} from level ${byPotion.baseLevel}` : '',
  ];
}

/** `inFive` is the same monster in 5.0, if this is an earlier release. */
export function petView({ monster, note }: Named<NetHackMonster>, given: PetOptions, inFive?: NetHackMonster): Message {
  const pet = petOf(monster, given);
  const { victimLevel = 1, plane } = given;
  const assumed = [
    given.level === undefined && 'its base level',
    given.maxHp === undefined && 'average HP for a new one',
    given.victimLevel === undefined && `level ${victimLevel} victims`,
  ];
  const idle = !isAtHome(monster, plane) && unusedOptions({ plane }, "only an elemental's home plane changes growth");
  const five = inFive && fiveLine(findings(pet, victimLevel), findings(petOf(inFive, given), victimLevel));
  const fields = [
    field('Kills to next level', kills(pet, victimLevel)),
    field('Next form', forms(pet)),
    field('Cap', cap(pet)),
    field('Potion of gain level', potion(pet)),
    field('Rule', rule(pet, victimLevel)),
    ...notesField({ assumed, unused: [idle] }, five),
  ];
  const title = `${capitalised(monster.name)}, level ${pet.level}, ${figure(pet.maxHp)} max HP`;
  return { embeds: [answerEmbed(monster.game, { title, description: noteLine(note), fields })] };
}
