import { chanceAtLeast, constant, dice, distribution, type Quantity, sum } from '../../dice/index.js';
import type { NetHackRelease } from './releases.js';

export const POTIONS = ['healing', 'extra-healing', 'full-healing'] as const;
export const STATES = ['blessed', 'uncursed', 'cursed'] as const;

export type Potion = (typeof POTIONS)[number];
export type State = (typeof STATES)[number];

/** What a potion adds to the maximum when it heals more than is missing. */
export const POTION_GAINS: Readonly<Record<Potion, Readonly<Record<State, number>>>> = {
  healing: { blessed: 1, uncursed: 1, cursed: 0 },
  'extra-healing': { blessed: 5, uncursed: 2, cursed: 0 },
  'full-healing': { blessed: 8, uncursed: 4, cursed: 0 },
};

const POTION_DICE: Readonly<Record<State, number>> = { blessed: 8, uncursed: 6, cursed: 4 };

/** The HP healed, before the maximum limits them. */
export function potionHealing(release: NetHackRelease, potion: Potion, state: State): Quantity {
  if (potion === 'full-healing') return constant(400);
  const sides = potion === 'healing' ? 4 : 8;
  const count = POTION_DICE[state];
  // 5.0 counts two of the dice at their top face.
  return release.raisesPotionFloor ? sum(dice(count - 2, sides), 2 * sides) : dice(count, sides);
}

export function overshootChance(healing: Quantity, missing: number): number {
  return chanceAtLeast(distribution(healing), missing + 1);
}

export const NURSE_HEALING = dice(1, 7);
/** One healing hit in so many tries to raise the maximum. */
export const NURSE_TRIES = 7;
/** One such try in so many is her last. */
export const NURSE_VANISHES = 13;

/** Under `sure`, every try raises the maximum. From `ceiling`, none does. */
export function nurseLimits(xl: number): { readonly sure: number; readonly ceiling: number } {
  return { sure: 7 * xl, ceiling: 25 * xl };
}

export interface NurseOdds {
  /** The chance that one healing hit adds 1 to the maximum. */
  readonly perHit: number;
  /** The mean gain before she vanishes. */
  readonly perNurse: number;
}

/** For a polymorphed form, or far under the limit. */
export const BEST_NURSE_ODDS: NurseOdds = { perHit: 1 / NURSE_TRIES, perNurse: NURSE_VANISHES };

export function nurseOdds(xl: number, maxHp: number): NurseOdds {
  const limit = distribution(sum(dice(2 * xl, 10), 5 * xl));
  const stays = 1 - 1 / NURSE_VANISHES;
  // From the ceiling down: a try either gains and moves on to the next maximum, or leaves all as it was.
  let perNurse = 0;
  for (let reached = limit.max - 1; reached >= maxHp; reached--) {
    const gains = chanceAtLeast(limit, reached + 1);
    perNurse = (gains * (1 + stays * perNurse)) / (1 - stays * (1 - gains));
  }
  return { perHit: chanceAtLeast(limit, maxHp + 1) / NURSE_TRIES, perNurse };
}

/** A good encounter has this many equally likely outcomes, and so has a bad one. */
export const FOOCUBUS_OUTCOMES = 5;

/** The chance that an encounter goes well. */
export function foocubusChance(release: NetHackRelease, charismaAndIntelligence: number): number {
  return (Math.min(charismaAndIntelligence, release.mostFoocubusCharm) + 1) / 35;
}
