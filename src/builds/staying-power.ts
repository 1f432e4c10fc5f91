import { sum as sumOf } from 'd3-array';
import { defence, guardAgainst, throughGuard } from '../combat/damage.js';
import { distribution, outcomes, type Quantity, sum } from '../dice/index.js';
import { bestStep } from '../games/characters/levels.js';
import { countedExtras } from './build.js';
import { printTaken } from './line/print.js';
import type { Sheet } from './total.js';

/** What keeps a character standing, other than hit points. */
export interface StayingPower {
  readonly temporary: readonly { readonly name: string; readonly hp: Quantity }[];
  readonly classDr: number;
  readonly armourDr: number;
  /** Sources of damage reduction do not stack: this is the best. */
  readonly dr: number;
  readonly friendShield: boolean;
}

export function stayingPowerOf({ build, character }: Sheet): StayingPower {
  const extras = countedExtras(build);
  const classDr = bestStep(character.levels, (each) => each.damageReduction);
  const armourDr = Math.max(0, ...extras.map(({ extra }) => extra.damageReduction ?? 0));
  return {
    temporary: extras.flatMap((taken) => {
      const hp = taken.extra.temporaryHp?.(taken.amount);
      return hp ? [{ name: printTaken(taken), hp }] : [];
    }),
    classDr,
    armourDr,
    dr: Math.max(classDr, armourDr),
    friendShield: extras.some(({ extra }) => extra.sharesDamage),
  };
}

/** The chance of losing each number of hit points to one hit. Losses of `most` or more count as `most`. */
function lossChances(hit: Quantity, { dr, friendShield }: StayingPower, most: number): number[] {
  const chances: number[] = new Array(most + 1).fill(0);
  const guard = guardAgainst([defence('dr', ['weapon'], { amount: dr })], { type: 'weapon', qualities: [] });
  for (const [damage, chance] of outcomes(distribution(hit))) {
    const through = throughGuard(Math.max(0, damage), guard, 1);
    const loss = Math.min(most, friendShield ? Math.floor(through / 2) : through);
    chances[loss] = (chances[loss] ?? 0) + chance;
  }
  return chances;
}

/** The exact mean number of weapon hits that take a character from `hp` to 0 or less; Infinity if none gets through. */
export function hitsToDrop(hp: number, defences: StayingPower, hit: Quantity): number {
  const pool = distribution(sum(hp, ...defences.temporary.map((each) => each.hp)));
  const losses = lossChances(hit, defences, pool.max);
  const hurts = sumOf(losses.slice(1));
  if (hurts === 0) return Infinity;
  const worst = losses.findLastIndex((chance) => chance > 0);
  // From `left` hit points it takes one hit, and then whatever it takes from what that hit leaves.
  const hits = new Float64Array(pool.max + 1);
  for (let left = 1; left <= pool.max; left++) {
    let total = 1;
    for (let loss = Math.min(worst, left - 1); loss > 0; loss--)
      total += (losses[loss] ?? 0) * (hits[left - loss] ?? 0);
    hits[left] = total / hurts;
  }
  return sumOf(outcomes(pool), ([left, chance]) => chance * (hits[left] ?? 0));
}
