// Whether to eat a corpse, and what age does to it (eat.c:eatcorpse).
import { range } from 'd3-array';
import type { NetHackMonster } from './ruleset.js';
import type { Hazard } from './tags.js';
import { type PackMonster, vanillaNamesake } from './variant.js';

/** Of a fresh one. `harmful` does lasting harm, and `costly` harm that passes. */
export type Edibility = 'none' | 'fatal' | 'harmful' | 'poisonous' | 'costly' | 'safe';

/** The chances of what age has done to it. */
export interface Spoilage {
  /** Food poisoning, which kills in 10 to 19 turns. */
  readonly tainted: number;
  /** A loss of 1d8 hit points. */
  readonly ill: number;
}

export const CORPSE_STATES = ['uncursed', 'cursed', 'blessed'] as const;

export type CorpseState = (typeof CORPSE_STATES)[number];

const NEVER_ROT = ['lizard', 'lichen'];
/** A corpse's rot is its age over a number from 10 to 29. */
const DIVISORS = range(10, 30);
const ROT = { ill: 4, tainted: 6 };
const ROT_SHIFT = { cursed: 2, uncursed: 0, blessed: -2 };
const ILL_WHEN_ROTTING = 4 / 5;
const POISONED = 4 / 5;

/** Younger than this, an uncursed corpse can be neither tainted nor sickening. */
export const FRESH_TURNS = ROT.ill * Math.min(...DIVISORS);

export function edibilityOf({ corpse: { leaves, hazards } }: NetHackMonster): Edibility {
  const has = (...some: Hazard[]): boolean => some.some((hazard) => hazards.includes(hazard));
  if (leaves === 'none') return 'none';
  if (has('fatal', 'petrifying', 'sliming')) return 'fatal';
  if (has('tainted', 'lycanthropy', 'lose-intrinsic', 'aggravation')) return 'harmful';
  if (has('poisonous')) return 'poisonous';
  return hazards.length > 0 ? 'costly' : 'safe';
}

export function neverRots({ corpse }: NetHackMonster): boolean {
  return NEVER_ROT.includes(corpse.of ?? '');
}

/** The age that the corpse of a zombie, mummy or vampire starts with. */
export function headStart({ corpse, game }: NetHackMonster): number {
  return corpse.hazards.includes('tainted') ? game.undeadCorpseAge : 0;
}

/** For a hero with no resistances, so many turns after the monster died. */
export function spoilageOf(monster: NetHackMonster, turns: number, state: CorpseState): Spoilage {
  const { hazards, leaves, of } = monster.corpse;
  const { globsTaint, fatalMealsTaint } = monster.game;
  if (neverRots(monster) || of === 'acid-blob') return { tainted: 0, ill: 0 };
  const age = turns + headStart(monster);
  const rotting = (least: number): number =>
    DIVISORS.filter((divisor) => Math.floor(age / divisor) + ROT_SHIFT[state] >= least).length / DIVISORS.length;
  const killsFirst = edibilityOf(monster) === 'fatal' && (!fatalMealsTaint || monster.symbol === 'c');
  const taints = !killsFirst && (leaves !== 'glob' || globsTaint);
  const foul = rotting(ROT.tainted);
  // Acid, or poison that takes hold, comes in the place of illness.
  const otherwiseUnharmed = hazards.includes('acidic') ? 0 : hazards.includes('poisonous') ? 1 - POISONED : 1;
  const ill = (rotting(ROT.ill) - foul) * ILL_WHEN_ROTTING + (taints ? 0 : foul);
  return { tainted: taints ? foul : 0, ill: ill * otherwiseUnharmed };
}

/** A pack does not mark Medusa's corpse or a Rider's, so the worst hazards go by its namesake in vanilla. */
export function packEdibilityOf({ name, leavesCorpse, traits }: PackMonster): {
  edibility: Edibility;
  asIn?: NetHackMonster;
} {
  const asIn = vanillaNamesake(name);
  const inVanilla = asIn && edibilityOf(asIn);
  if (inVanilla === 'fatal' || inVanilla === 'harmful') return { edibility: inVanilla, asIn };
  if (!leavesCorpse) return { edibility: 'none' };
  if (traits.includes('petrifies-on-touch')) return { edibility: 'fatal' };
  if (traits.includes('poisonous')) return { edibility: 'poisonous' };
  return { edibility: traits.includes('acidic') ? 'costly' : 'safe' };
}
