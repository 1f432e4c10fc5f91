// Questions to ask of a distribution.
import type { Distribution } from './distribution.js';
import { highest } from './table.js';

/** Rounding must not make the possible look impossible, or the unsure certain. */
function unsure(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** The chance of an outcome from `low` to `high`, both included. */
export function chanceBetween({ values, chances, min, max }: Distribution, low: number, high: number): number {
  if (low <= min && high >= max) return 1;
  if (low > max || high < min) return 0;
  let total = 0;
  for (let index = 0; index < values.length && (values[index] ?? 0) <= high; index++) {
    if ((values[index] ?? 0) >= low) total += chances[index] ?? 0;
  }
  const reachesAnEnd = low <= min || high >= max;
  return total > 0 || reachesAnEnd ? unsure(total) : 0;
}

export function chanceAtLeast(odds: Distribution, target: number): number {
  return chanceBetween(odds, target, Infinity);
}

export function chanceAtMost(odds: Distribution, target: number): number {
  return chanceBetween(odds, -Infinity, target);
}

/** The percentile rank from 0 to 1: the chance of less, and half that of a tie. So a 7 on 2d6 stands at 0.5. */
export function percentile(odds: Distribution, value: number): number {
  return (chanceAtMost(odds, value - 1) + chanceAtMost(odds, value)) / 2;
}

/** Sums of chances carry rounding error, and 1/20 must count as 5%. */
const SLACK = 1e-12;

/** The least outcome such that this share of all rolls is no higher. */
function quantile(odds: Distribution, share: number): number {
  let total = 0;
  for (let index = 0; index < odds.values.length; index++) {
    total += odds.chances[index] ?? 0;
    if (total >= share - SLACK) return odds.values[index] ?? 0;
  }
  return highest(odds);
}

/** What is left when up to `tail` of all rolls is cut from each end. */
export function middle(odds: Distribution, tail: number): Bin {
  return { low: quantile(odds, tail + 2 * SLACK), high: quantile(odds, 1 - tail) };
}

/** At least 90% of rolls lie from `low` to `high`. */
export function middle90(odds: Distribution): Bin {
  return middle(odds, 0.05);
}

/** The chance that the first is strictly higher than the second. */
export function chanceToBeat(first: Distribution, second: Distribution): number {
  if (first.min > second.max) return 1;
  if (first.max <= second.min) return 0;
  let [total, below, next] = [0, 0, 0];
  for (const [value, chance] of outcomes(first)) {
    while ((second.values[next] ?? Infinity) < value) below += second.chances[next++] ?? 0;
    total += chance * below;
  }
  return unsure(total);
}

/** Each outcome with its chance, in rising order. */
export function* outcomes({ values, chances }: Distribution): Generator<[value: number, chance: number]> {
  for (let index = 0; index < values.length; index++) yield [values[index] ?? 0, chances[index] ?? 0];
}

/** Outcomes gathered into one bar of a histogram or a chart. */
export interface Bin {
  /** The first and last outcome that it can hold. */
  readonly low: number;
  readonly high: number;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** The spacing of the outcomes: 10 for 3d6 × 10. Bins that ignored it would hold unequal numbers of them. */
export function spacing({ values }: Distribution): number {
  let step = 0;
  for (let index = 1; index < values.length && step !== 1; index++) {
    step = greatestDivisor((values[index] ?? 0) - (values[0] ?? 0), step);
  }
  return step || 1;
}

/** At most so many equal bins that cover a window, whose ends must be outcomes. */
export function equalBins({ low, high }: Bin, step: number, most: number): Bin[] {
  const outcomes = Math.round((high - low) / step) + 1;
  const width = Math.ceil(outcomes / most) * step;
  return Array.from({ length: Math.ceil((outcomes * step) / width) }, (_, index) => ({
    low: low + index * width,
    high: low + (index + 1) * width - step,
  }));
}

/** The chance of each of some rising bins. */
export function binChances({ values, chances }: Distribution, bins: readonly Bin[]): number[] {
  let index = 0;
  return bins.map(({ low, high }) => {
    let total = 0;
    for (; index < values.length && (values[index] ?? 0) <= high; index++) {
      if ((values[index] ?? 0) >= low) total += chances[index] ?? 0;
    }
    return total;
  });
}
