import type { Summary } from '../../dice/index.js';
import { summarised } from '../index.js';
import { birthRoll, isAtHome, usualLevel } from './monster-hit-points.js';
import { type Plane, TOP_LEVEL } from './monster-level.js';
import { monsterWithId, type NetHackMonster, speciesOf } from './ruleset.js';

export interface Pet {
  readonly monster: NetHackMonster;
  readonly level: number;
  readonly maxHp: number;
  readonly plane: Plane | undefined;
}

/** One that is new where no figures are given: of its base level, with average hit points. */
export function petOf(monster: NetHackMonster, given: Partial<Omit<Pet, 'monster'>>): Pet {
  const { level = usualLevel(monster), plane } = given;
  const maxHp = given.maxHp ?? summarised(birthRoll(speciesOf(monster), level, plane)).average;
  return { monster, level, maxHp, plane };
}

export function nextForm(monster: NetHackMonster): NetHackMonster | undefined {
  return monsterWithId(monster.game, monster.growsInto);
}

/** Each try for a level cuts the maximum to this. */
export const MOST_HP = 400;

/** A kill that takes its maximum HP past this makes it try for a level. */
export function growthThreshold({ monster, level, maxHp, plane }: Pet): number {
  if (level === 0) return 4;
  if (monster.hp.rule === 'golem') return maxHp - (maxHp % 10) + 9;
  return isAtHome(monster, plane) ? 24 * level : 8 * level;
}

/** The highest level of this form, by kills and by potions or wraiths. */
export function levelCaps(monster: NetHackMonster): { kills: number; potions: number } {
  if (monster.traits.includes('player-monster')) return { kills: 30, potions: 30 };
  if (monster.hp.rule === 'special-fixed') return { kills: 50, potions: 50 };
  const reach = Math.max(Math.floor((3 * monster.baseLevel) / 2), nextForm(monster)?.baseLevel ?? 0, 5);
  return { kills: Math.min(reach, TOP_LEVEL), potions: TOP_LEVEL };
}

function formAtNextLevel({ monster, level }: Pet, next: NetHackMonster | undefined): NetHackMonster {
  return next && next.baseLevel <= level + 1 ? next : monster;
}

/** The pet once kills have brought it a level. Undefined if they never will. */
export function grownByKills(pet: Pet): Pet | undefined {
  const monster = formAtNextLevel(pet, nextForm(pet.monster));
  if (monster === pet.monster && pet.level >= levelCaps(monster).kills) return undefined;
  const maxHp = Math.min(MOST_HP, Math.max(pet.maxHp, growthThreshold(pet) + 1));
  return { ...pet, monster, level: pet.level + 1, maxHp };
}

/** Where kills alone leave it in the end. */
export function fullGrown(pet: Pet): Pet {
  const grown = grownByKills(pet);
  if (grown) return fullGrown(grown);
  const threshold = growthThreshold(pet);
  return { ...pet, maxHp: Math.min(MOST_HP, pet.maxHp > threshold + 1 ? pet.maxHp : threshold) };
}

/** The kills that take its maximum past the threshold, when each adds d(the victim's level + 1). */
export function killsNeeded(pet: Pet, victimLevel: number): Summary {
  const needed = Math.max(1, growthThreshold(pet) + 1 - pet.maxHp);
  const sides = victimLevel + 1;
  const means = [0];
  // The sum of the last `sides` means; those before the start are 0.
  let window = 0;
  for (let gap = 1; gap <= needed; gap++) {
    window += (means[gap - 1] ?? 0) - (means[gap - 1 - sides] ?? 0);
    means.push(1 + window / sides);
  }
  return { mean: means[needed] ?? 1, min: Math.ceil(needed / sides), max: needed };
}

/** In 5.0 a killer bee becomes a queen by a potion or a wraith, though never by kills. */
export function nextFormByPotion(monster: NetHackMonster): NetHackMonster | undefined {
  const isBee = monster.game.beesBecomeQueens && monster.id === 'killer-bee';
  return isBee ? monsterWithId(monster.game, 'queen-bee') : nextForm(monster);
}

/** Its form and level after a potion of gain level or a wraith corpse. Undefined if it keeps its level. */
export function grownByPotion(pet: Pet): Pick<Pet, 'monster' | 'level'> | undefined {
  const monster = formAtNextLevel(pet, nextFormByPotion(pet.monster));
  if (monster === pet.monster && pet.level >= levelCaps(monster).potions) return undefined;
  return { monster, level: pet.level + 1 };
}
