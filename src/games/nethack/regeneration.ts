import { sum } from 'd3-array';
import type { NetHackRelease } from './releases.js';

/** The game's words, from the lightest load to the heaviest. */
export const ENCUMBRANCES = ['unencumbered', 'burdened', 'stressed', 'strained', 'overtaxed', 'overloaded'] as const;

export type Encumbrance = (typeof ENCUMBRANCES)[number];

export function isAtLeast(encumbrance: Encumbrance, limit: Encumbrance): boolean {
  return ENCUMBRANCES.indexOf(encumbrance) >= ENCUMBRANCES.indexOf(limit);
}

/** Moving under this load costs 1 HP once in so many turns; undefined where it is free. */
export function exertionPeriod(encumbrance: Encumbrance): number | undefined {
  if (isAtLeast(encumbrance, 'overtaxed')) return 10;
  return encumbrance === 'strained' ? 30 : undefined;
}

export interface Convalescent {
  readonly xl: number;
  readonly con: number;
  /** Whether the hero has the regeneration property. */
  readonly regeneration: boolean;
  readonly polymorphed: boolean;
  readonly encumbrance: Encumbrance;
  readonly moving: boolean;
  readonly restfulSleep: boolean;
}

export type Healing =
  | { readonly kind: 'none' }
  /** 1 HP whenever the turn counter is a multiple of `period`. */
  | { readonly kind: 'steady'; readonly period: number }
  /** Every third turn the smaller of d(`sides`) and `most`; on the other turns, `between`. */
  | { readonly kind: 'rolled'; readonly sides: number; readonly most: number; readonly between: number }
  /** Every turn `sure`, and 1 more with a chance of `percent`. */
  | { readonly kind: 'chance'; readonly percent: number; readonly sure: number };

export interface Recovery {
  readonly healing: Healing;
  /** The load costs 1 HP once in so many turns. */
  readonly exertion: number | undefined;
}

export const ROLLED_PERIOD = 3;
const FORM_PERIOD = 20;

function isStoppedByLoad(release: NetHackRelease, hero: Convalescent): boolean {
  if (hero.regeneration || !isAtLeast(hero.encumbrance, 'stressed')) return false;
  return hero.moving || (hero.polymorphed && release.loadStopsRestingForms);
}

function healingOf(release: NetHackRelease, hero: Convalescent): Healing {
  const { xl, con, regeneration } = hero;
  if (isStoppedByLoad(release, hero)) return { kind: 'none' };
  const sleepHeals = hero.restfulSleep && release.regeneratesByChance;
  if (hero.polymorphed) return { kind: 'steady', period: regeneration || sleepHeals ? 1 : FORM_PERIOD };
  if (release.regeneratesByChance) {
    return { kind: 'chance', percent: xl + con, sure: hero.restfulSleep ? 2 : Number(regeneration) };
  }
  if (xl >= 10 && con > 12) return { kind: 'rolled', sides: con, most: xl - 9, between: Number(regeneration) };
  if (regeneration) return { kind: 'steady', period: 1 };
  return { kind: 'steady', period: xl >= 10 ? ROLLED_PERIOD : Math.floor(42 / (xl + 2)) + 1 };
}

export function recoveryOf(release: NetHackRelease, hero: Convalescent): Recovery {
  return { healing: healingOf(release, hero), exertion: hero.moving ? exertionPeriod(hero.encumbrance) : undefined };
}

interface Outcome {
  readonly healed: number;
  readonly chance: number;
}

interface Turn {
  readonly outcomes: readonly Outcome[];
  /** What the load takes, after the healing. */
  readonly lost: number;
}

function outcomesOn(counter: number, healing: Healing): Outcome[] {
  switch (healing.kind) {
    case 'none':
      return [{ healed: 0, chance: 1 }];
    case 'steady':
      return [{ healed: counter % healing.period === 0 ? 1 : 0, chance: 1 }];
    case 'rolled': {
      const { sides, most, between } = healing;
      if (counter % ROLLED_PERIOD !== 0) return [{ healed: between, chance: 1 }];
      return Array.from({ length: sides }, (_, face) => ({ healed: Math.min(face + 1, most), chance: 1 / sides }));
    }
    case 'chance':
      return [
        { healed: healing.sure, chance: 1 - healing.percent / 100 },
        { healed: healing.sure + 1, chance: healing.percent / 100 },
      ];
  }
}

/** The turns after which everything repeats. */
function cycleOf({ healing, exertion }: Recovery): Turn[] {
  const period = healing.kind === 'steady' ? healing.period : healing.kind === 'rolled' ? ROLLED_PERIOD : 1;
  const length = exertion && exertion % period === 0 ? exertion : period * (exertion ?? 1);
  return Array.from({ length }, (_, counter) => ({
    outcomes: outcomesOn(counter, healing),
    lost: exertion && counter % exertion === 0 ? 1 : 0,
  }));
}

/** The HP healed a turn in the long run, before any that the load costs. */
export function hpPerTurn(recovery: Recovery): number {
  const cycle = cycleOf(recovery);
  const outcomes = cycle.flatMap((turn) => turn.outcomes);
  return sum(outcomes, ({ healed, chance }) => healed * chance) / cycle.length;
}

/**
 * The mean turns until a turn ends at full health, from a turn counter that is equally likely to be anywhere in
 * the cycle. Infinity if that never happens.
 */
export function turnsToFull(recovery: Recovery, missing: number): number {
  if (missing === 0) return 0;
  if (recovery.healing.kind === 'none') return Number.POSITIVE_INFINITY;
  const cycle = cycleOf(recovery);
  // One row for each number of HP missing: the mean turns left from each place in the cycle.
  const table = new Float64Array((missing + 1) * cycle.length);
  for (let row = 1; row <= missing; row++) fillRow(table, row, cycle);
  return sum(table.subarray(missing * cycle.length)) / cycle.length;
}

/**
 * A hero who heals at all never ends a turn worse off, so a row depends only on earlier rows and, through the
 * turns that change nothing, on itself. Each entry is first found as `known + share × the row's first entry`.
 */
function fillRow(table: Float64Array, missing: number, cycle: readonly Turn[]): void {
  const { length } = cycle;
  const start = missing * length;
  const shares: number[] = [];
  let known = 0;
  let share = 1;
  for (let place = length - 1; place >= 0; place--) {
    const { outcomes = [], lost = 0 } = cycle[place] ?? {};
    const nextPlace = (place + 1) % length;
    let turns = 1;
    let unchanged = 0;
    for (const { healed, chance } of outcomes) {
      const left = Math.max(0, missing - healed) + lost;
      if (left === missing) unchanged += chance;
      else turns += chance * (table[left * length + nextPlace] ?? 0);
    }
    known = turns + unchanged * known;
    share *= unchanged;
    table[start + place] = known;
    shares[place] = share;
  }
  const first = known / (1 - share);
  shares.forEach((each, place) => {
    table[start + place] = (table[start + place] ?? 0) + each * first;
  });
}
