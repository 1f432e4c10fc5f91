// The exact odds of a quantity, in double precision. Plain dice take a recurrence, one step an outcome; other dice are
// convolved by repeated doubling. With exploding dice cut off at `NEGLIGIBLE`, no chance is off by as much as 1e-14.
// Each stage tells the budget its cost before it starts.
import { bounds } from './bounds.js';
import { Budget } from './budget.js';
import { dieTable, NEGLIGIBLE } from './die.js';
import { amongAllTable } from './extra-dice.js';
import { keptTable, type Pool } from './kept-dice.js';
import {
  type Bounds,
  type Branch,
  bonusAmong,
  caseFor,
  type Dice,
  hasPlainFaces,
  keptCount,
  operate,
  type Quantity,
} from './quantity.js';
import {
  certain,
  combined,
  convolved,
  fromCells,
  mapped,
  mixed,
  newCells,
  repeated,
  type Table,
  withoutTail,
} from './table.js';

/** Every outcome of a quantity with its chance. It is plain data, so it can go to a worker. */
export interface Distribution extends Table, Bounds {}

export function poolOf(of: Dice, budget: Budget): Pool {
  return { die: dieTable(of, budget), count: of.count, dropHighest: of.dropHighest ?? 0, kept: keptCount(of) };
}

const RESCALE_AT = 1e250;

function scale(cells: Float64Array, factor: number): void {
  for (let index = 0; index < cells.length; index++) cells[index] = (cells[index] ?? 0) * factor;
}

/**
 * The sum of fair dice, in one pass. Their convolution is the polynomial P = ((1 - x^sides) / (1 - x))^count, and
 * comparing coefficients in P' / P gives each from three earlier ones. That is stable only while they rise, so the
 * falling half is the mirror of the first.
 */
function plainDiceTable(count: number, sides: number, budget: Budget): Table {
  const last = count * (sides - 1);
  const ways = newCells(last + 1, budget);
  const middle = Math.floor(last / 2);
  ways[0] = 1;
  for (let k = 1; k <= middle; k++) {
    let next = (k - 1 + count) * (ways[k - 1] ?? 0);
    if (k >= sides) next += (k - sides - count * sides) * (ways[k - sides] ?? 0);
    if (k > sides) next += (last + sides + 1 - k) * (ways[k - sides - 1] ?? 0);
    ways[k] = next / k;
    if (next > RESCALE_AT) scale(ways.subarray(0, k + 1), 1 / RESCALE_AT);
  }
  let total = 0;
  for (let k = 0; k <= last; k++) {
    if (k > middle) ways[k] = ways[last - k] ?? 0;
    total += ways[k] ?? 0;
  }
  scale(ways, 1 / total);
  return fromCells(count, ways);
}

function diceTable(of: Dice, budget: Budget): Table {
  if (of.amongAll) return amongAllTable(of, of.amongAll, budget);
  if (keptCount(of) < of.count) return keptTable(poolOf(of, budget), budget);
  if (hasPlainFaces(of)) return plainDiceTable(of.count, of.sides, budget);
  const tidy = of.explode?.length ? (table: Table): Table => withoutTail(table, NEGLIGIBLE) : undefined;
  return repeated(dieTable(of, budget), of.count, budget, tidy);
}

function sumTable(terms: readonly Quantity[], budget: Budget): Table {
  const shift = bonusAmong(terms);
  const [first = certain(0), ...rest] = terms
    .filter((term) => term.kind !== 'constant')
    .map((term) => tableOf(term, budget));
  const table = rest.reduce((total, term) => convolved(total, term, budget), first);
  return shift === 0 ? table : mapped(table, (value) => value + shift, budget);
}

/** Each quantity that a branch can give, with its chance. */
export function caseChances(of: Branch, budget: Budget): [gives: Quantity, chance: number][] {
  const { values, chances } = tableOf(of.test, budget);
  const cases = new Map<Quantity, number>();
  for (const [index, total] of values.entries()) {
    const gives = caseFor(of, total);
    cases.set(gives, (cases.get(gives) ?? 0) + (chances[index] ?? 0));
  }
  return [...cases];
}

function tableOf(quantity: Quantity, budget: Budget): Table {
  switch (quantity.kind) {
    case 'constant':
      return certain(quantity.value);
    case 'dice':
      return diceTable(quantity, budget);
    case 'sum':
      return sumTable(quantity.terms, budget);
    case 'negation':
      return mapped(tableOf(quantity.of, budget), (value) => 0 - value, budget);
    case 'product':
    case 'quotient': {
      const [left, right] = [tableOf(quantity.left, budget), tableOf(quantity.right, budget)];
      return combined(left, right, (a, b) => operate(quantity, a, b), budget);
    }
    case 'limited':
      return mapped(tableOf(quantity.of, budget), (value) => Math[quantity.pick](quantity.limit, value), budget);
    case 'repeat':
      return repeated(tableOf(quantity.of, budget), quantity.times, budget);
    case 'branch': {
      const choices = caseChances(quantity, budget).map(([gives, chance]) => [tableOf(gives, budget), chance] as const);
      return mixed(choices, budget);
    }
  }
}

/** Throws `TooCostly`, a Refusal, rather than go over the budget, which by default suits the event loop. */
export function distribution(quantity: Quantity, budget = new Budget()): Distribution {
  const { values, chances } = tableOf(quantity, budget);
  const { min, max } = bounds(quantity);
  return { values, chances, min, max };
}
