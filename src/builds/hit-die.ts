import memoize from 'memoize';
import { atLeast, dice, faceRange, mean, type Quantity, sum } from '../dice/index.js';
import type { HouseRules } from './house-rules.js';

/** What a face is worth: no level gives less than 1 hit point. */
export function gainOf(face: number, modifier: number): number {
  return Math.max(1, face + modifier);
}

/** What may be taken in place of a roll: the average, rounded up. */
export function fixedFace(sides: number): number {
  return sides / 2 + 1;
}

export type Rerolls = Pick<HouseRules, 'luckReroll' | 'rerollOnes'>;

/** One rolled level. */
export interface HitDie {
  readonly face: Quantity;
  readonly meanFace: number;
  /** The face with the Con modifier, and at least 1. */
  readonly gain: Quantity;
  readonly meanGain: number;
  /** The faces on which the Luck reroll is spent. */
  readonly rerolled: readonly number[];
}

function describe(sides: number, modifier: number, rerollOnes: boolean, rerolled: readonly number[]): HitDie {
  const face = dice(1, sides, {
    ...(rerollOnes && { rerollAlways: [1] }),
    ...(rerolled.length > 0 && { rerollOnce: rerolled }),
  });
  const gain = modifier < 0 ? atLeast(sum(face, modifier), 1) : sum(face, modifier);
  return { face, meanFace: mean(face), gain, meanGain: mean(gain), rerolled };
}

/** A second throw is binding, so it pays only on a face worth less than a fresh throw's mean. */
function worthRerolling(sides: number, modifier: number, rerollOnes: boolean): number[] {
  const fresh = describe(sides, modifier, rerollOnes, []).meanGain;
  return faceRange(rerollOnes ? 2 : 1, sides).filter((face) => gainOf(face, modifier) < fresh - 1e-9);
}

/** Equal dice are one object, so that they can be tallied. There are only so many sizes and modifiers. */
export const hitDie = memoize(
  (sides: number, modifier: number, { luckReroll, rerollOnes }: Rerolls): HitDie =>
    describe(sides, modifier, rerollOnes, luckReroll ? worthRerolling(sides, modifier, rerollOnes) : []),
  { cacheKey: ([sides, modifier, { luckReroll, rerollOnes }]) => `${sides} ${modifier} ${luckReroll} ${rerollOnes}` },
);
