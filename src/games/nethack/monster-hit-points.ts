// The level that a monster is made at, and the hit points that it gets.
import {
  atLeast,
  type Bounds,
  bounds,
  constant,
  dice,
  multiply,
  printDice,
  type Quantity,
  sum,
} from '../../dice/index.js';
import type { HitPointRule } from '../ruleset.js';
import {
  adjustedLevel,
  type Circumstances,
  endgameDepth,
  type Plane,
  SANCTUM_DEPTHS,
  TOP_LEVEL,
  TOP_XL,
} from './monster-level.js';
import type { NetHackRecord } from './schema.js';

/** All that the hit point rules need to know of a kind of monster. */
export interface Species {
  readonly baseLevel: number;
  readonly hp: NetHackRecord['hp'];
  /** A roll of all ones is raised by 1. */
  readonly hasBump: boolean;
}

/** Its level before depth and the hero are counted. */
export function usualLevel({ baseLevel, hp }: Pick<Species, 'baseLevel' | 'hp'>): number {
  return hp.rule === 'special-fixed' ? hp.level : baseLevel;
}

export function isAtHome({ hp }: Pick<Species, 'hp'>, plane: Plane | undefined): boolean {
  return hp.rule === 'elemental' && hp.homePlane === plane;
}

export interface Adjustment {
  readonly by: 'adjustment';
  readonly level: number;
  readonly depth: number;
  /** In the endgame, more than `depth`. */
  readonly effectiveDepth: number;
  readonly xl: number;
}

export type Placement = Adjustment | { readonly by: 'fixed' | 'given' | 'deaths' | 'base'; readonly level: number };

const TYPICAL_SANCTUM = (SANCTUM_DEPTHS.shallowest + SANCTUM_DEPTHS.deepest) / 2;
const TYPICAL_ENDGAME_XL = 20;

/** The level of a monster made in these circumstances, and what decided it. */
export function placement(species: Species, given: Circumstances): Placement {
  const { baseLevel, hp } = species;
  const level = usualLevel(species);
  if (hp.levelRule === 'fixed') return { by: 'fixed', level };
  if (given.level !== undefined) return { by: 'given', level: given.level };
  if (hp.levelRule === 'wizard-of-yendor') return { by: 'deaths', level };
  if (given.depth === undefined && given.xl === undefined && !given.plane) return { by: 'base', level };
  const { plane, xl = plane ? TYPICAL_ENDGAME_XL : 1 } = given;
  // A depth equal to the base level changes nothing.
  const depth = given.depth ?? (plane ? TYPICAL_SANCTUM : Math.max(1, baseLevel));
  const effectiveDepth = plane ? endgameDepth(depth, xl) : depth;
  return { by: 'adjustment', level: adjustedLevel(baseLevel, effectiveDepth, xl), depth, effectiveDepth, xl };
}

export interface BirthRoll extends HitPointRule {
  readonly by: 'golem' | 'code' | 'rider' | 'dragon' | 'endgame dragon' | 'home plane' | 'level';
  readonly level: number;
  readonly isBumped: boolean;
}

/** The hit points that a monster of this level is made with. */
export function birthRoll({ hp, hasBump }: Species, level: number, plane: Plane | undefined): BirthRoll {
  const plain = (by: BirthRoll['by'], quantity: Quantity): BirthRoll => ({
    by,
    level,
    quantity,
    dice: printDice(quantity),
    isBumped: false,
  });
  const bumpable = (by: BirthRoll['by'], count: number, sides: number): BirthRoll => {
    const roll = plain(by, dice(count, sides));
    return hasBump ? { ...roll, quantity: atLeast(roll.quantity, count + 1), isBumped: true } : roll;
  };
  if (hp.rule === 'golem') return plain('golem', constant(hp.fixed));
  if (hp.rule === 'special-fixed') return plain('code', constant(hp.fixed));
  if (hp.rule === 'rider') return bumpable('rider', 10, 8);
  if (level === 0) return bumpable('level', 1, 4);
  if (hp.rule === 'adult-dragon') {
    return plane ? plain('endgame dragon', constant(8 * level)) : plain('dragon', sum(dice(level, 4), 4 * level));
  }
  return isAtHome({ hp }, plane) ? plain('home plane', multiply(dice(level, 8), 3)) : bumpable('level', level, 8);
}

export function birthRule(species: Species, given: Circumstances = {}): BirthRoll {
  return birthRoll(species, placement(species, given).level, given.plane);
}

export interface RangeInPlay extends Bounds {
  readonly lowestLevel: number;
  readonly highestLevel: number;
}

function levelsInPlay(species: Species): readonly [number, number] {
  const level = usualLevel(species);
  if (species.hp.levelRule === 'fixed') return [level, level];
  if (species.hp.levelRule === 'wizard-of-yendor') return [level, TOP_LEVEL];
  return [adjustedLevel(level, 1, 1), adjustedLevel(level, endgameDepth(SANCTUM_DEPTHS.deepest, TOP_XL), TOP_XL)];
}

/** From the top of the dungeon for a new hero to the endgame for the strongest, leaving its exceptions aside. */
export function rangeInPlay(species: Species): RangeInPlay {
  const [lowestLevel, highestLevel] = levelsInPlay(species);
  const bestPlane = species.hp.rule === 'elemental' ? species.hp.homePlane : 'astral';
  return {
    min: bounds(birthRoll(species, lowestLevel, undefined).quantity).min,
    max: bounds(birthRoll(species, highestLevel, bestPlane).quantity).max,
    lowestLevel,
    highestLevel,
  };
}
