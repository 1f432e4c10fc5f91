// The exact chance to win a fight to the death, over both sides' hit points. A game says only what a strike can do.

import { sum } from 'd3-array';
import { QUICK_STEPS } from '../dice/budget.js';
import { addScaled, highest, type Table } from '../dice/table.js';
import { Refusal } from '../refusal.js';
import type { Task, Workers } from '../workers/tasks.js';
import { BandSystem } from './band-system.js';

/** For either side. */
export const MOST_DUEL_HP = 2000;

/** One way in which the hero's strike can go. The chances of all its ways come to 1, misses (0 damage) included. */
export interface HeroBlow {
  readonly damage: Table;
  /** What the foe regains if it survives, up to the most hit points that it can start with. */
  readonly foeHeals?: number;
}

/** One way in which the foe's strike can go. What the chances of all its ways lack of 1 kills the hero outright. */
export interface FoeBlow {
  readonly damage: Table;
  /** The stance that it leaves the foe in, if that is a later one. */
  readonly stance?: number;
}

/** The hero strikes, and then the foe, if it lives. */
export interface Exchange {
  readonly hero: readonly HeroBlow[];
  /** The foe's strike in each stance, such as before and after it takes hold. It starts in the first. */
  readonly foe: readonly (readonly FoeBlow[])[];
}

/** Plain data, so that it can go to a worker. */
export interface Duel {
  /** One round, which repeats until a side is at 0 or less. */
  readonly round: readonly Exchange[];
  /** The chance that the hero opens. Otherwise the foe does, with its strike of the round's last exchange. */
  readonly heroFirst: number;
  /** The foe's hit points at the start. */
  readonly foeHp: Table;
  /** The most of the hero's hit points to solve for. */
  readonly heroHp: number;
}

/** The chance to win from each figure of the foe's hit points. Place 0 is unused. */
type Row = Float64Array;

/** One figure of the hero's hit points: a row for each stance and exchange, just before the hero strikes. */
type Layer = Row[][];

/** Visits each way in which the foe survives the hero's strike, and returns the chance that it does not. */
function survivals(
  blows: readonly HeroBlow[],
  hp: number,
  fullHp: number,
  visit: (hpLeft: number, chance: number) => void,
): number {
  let kills = 0;
  for (const { damage, foeHeals = 0 } of blows) {
    damage.values.forEach((dealt, index) => {
      const chance = damage.chances[index] ?? 0;
      if (dealt >= hp) kills += chance;
      else visit(Math.min(fullHp, hp - dealt + foeHeals), chance);
    });
  }
  return kills;
}

/** The chances before the hero's strike, from those after it and the chance that it kills. */
function beforeHero(blows: readonly HeroBlow[], after: Row, kills: Row): Row {
  const row = kills.slice();
  const fullHp = row.length - 1;
  for (const { damage, foeHeals = 0 } of blows) {
    const healed = foeHeals === 0 ? after : after.map((_, hp) => after[Math.min(fullHp, hp + foeHeals)] ?? 0);
    for (let index = 0; index < damage.values.length; index++) {
      const dealt = damage.values[index] ?? 0;
      const chance = damage.chances[index] ?? 0;
      if (dealt < fullHp) addScaled(row, dealt + 1, healed.subarray(1, fullHp + 1 - dealt), chance);
    }
  }
  return row;
}

/** The chance that the foe's strike changes nothing. */
function idleChance(blows: readonly FoeBlow[], stance: number): number {
  const idle = blows.filter((blow) => (blow.stance ?? stance) === stance && blow.damage.values[0] === 0);
  const chance = sum(idle, ({ damage }) => damage.chances[0]);
  return Math.min(1, chance);
}

function mostDamage(blows: readonly (HeroBlow | FoeBlow)[]): number {
  return Math.max(0, ...blows.map(({ damage }) => highest(damage)));
}

/** The unknowns run by the foe's hit points, and then by exchange. One depends on so many before it, and after it. */
function bandOf(round: readonly Exchange[], fullHp: number): { below: number; above: number } {
  const blows = round.flatMap(({ hero }) => hero);
  const span = (hp: number): number => (Math.min(fullHp, hp) + 1) * round.length - 1;
  return { below: span(mostDamage(blows)), above: span(Math.max(0, ...blows.map(({ foeHeals = 0 }) => foeHeals))) };
}

/**
 * While the foe's strikes change nothing, the fight stays within one layer and can come back to where it was. So
 * the chances just before those strikes solve a linear system, which is the same for every layer.
 */
class Stance {
  readonly #system: BandSystem;
  readonly #idle: readonly number[];

  constructor(
    private readonly round: readonly Exchange[],
    private readonly stance: number,
    private readonly kills: readonly Row[],
    private readonly fullHp: number,
  ) {
    const { length } = round;
    const { below, above } = bandOf(round, fullHp);
    this.#idle = round.map(({ foe }) => idleChance(foe[stance] ?? [], stance));
    this.#system = new BandSystem(fullHp * length, below, above, (equation, add) => {
      const place = equation % length;
      const next = (place + 1) % length;
      const idle = this.#idle[place] ?? 0;
      const hp = Math.floor(equation / length) + 1;
      const ends = survivals(round[next]?.hero ?? [], hp, fullHp, (left, chance) =>
        add((left - 1) * length + next, idle * chance),
      );
      return 1 - idle + idle * ends;
    });
  }

  /** The chances just before each of the foe's strikes. `layers[n]` is that of n fewer hit points for the hero. */
  beforeFoe(layers: readonly Layer[]): Row[] {
    const { round, stance, fullHp } = this;
    const { length } = round;
    const rows = round.map(({ foe }, place) => {
      const next = (place + 1) % length;
      const row = (this.kills[next] ?? new Float64Array()).map((kills) => kills * (this.#idle[place] ?? 0));
      for (const { damage, stance: then = stance } of foe[stance] ?? []) {
        for (let index = 0; index < damage.values.length; index++) {
          // There is no row where the hero is dead, nor yet for the one being solved.
          const after = layers[damage.values[index] ?? 0]?.[then]?.[next];
          if (after) addScaled(row, 0, after, damage.chances[index] ?? 0);
        }
      }
      return row;
    });
    const unknowns = new Float64Array(fullHp * length);
    rows.forEach((row, place) => {
      for (let hp = 1; hp <= fullHp; hp++) unknowns[(hp - 1) * length + place] = row[hp] ?? 0;
    });
    this.#system.solve(unknowns);
    rows.forEach((row, place) => {
      for (let hp = 1; hp <= fullHp; hp++) row[hp] = unknowns[(hp - 1) * length + place] ?? 0;
    });
    return rows;
  }
}

function meanOver({ values, chances }: Table, row: Row | undefined): number {
  return sum(values, (hp, index) => (chances[index] ?? 0) * (row?.[hp] ?? 0));
}

/** The chance that the foe dies first, for each starting figure of the hero's hit points from 0 to `heroHp`. */
export function solveDuel({ round, heroFirst, foeHp, heroHp }: Duel): Float64Array {
  const fullHp = highest(foeHp);
  const kills = round.map(({ hero }) =>
    Float64Array.from({ length: fullHp + 1 }, (_, hp) => survivals(hero, hp, fullHp, () => {})),
  );
  const stances = (round[0]?.foe ?? []).map((_, stance) => new Stance(round, stance, kills, fullHp));
  const reach = mostDamage(round.flatMap(({ foe }) => foe.flat()));
  const layers: Layer[] = [];
  const wins = new Float64Array(heroHp + 1);
  for (let hp = 1; hp <= heroHp; hp++) {
    const layer: Layer = [];
    layers.unshift(layer);
    if (layers.length > reach + 1) layers.pop();
    let beforeFoe: Row[] = [];
    for (const [index, stance] of [...stances.entries()].reverse()) {
      beforeFoe = stance.beforeFoe(layers);
      layer[index] = beforeFoe.map((row, place) => beforeHero(round[place]?.hero ?? [], row, kills[place] ?? row));
    }
    const win = heroFirst * meanOver(foeHp, layer[0]?.[0]) + (1 - heroFirst) * meanOver(foeHp, beforeFoe.at(-1));
    wins[hp] = Math.min(1, win);
    // More hit points never hurt, so nothing is left to find.
    if (win > 1 - 1e-12) return wins.fill(Math.min(1, win), hp);
  }
  return wins;
}

/** What making and copying one chance costs, beside the sums. */
const CELL_STEPS = 30;

/** About how many multiplications `solveDuel` takes. */
export function duelSteps({ round, foeHp, heroHp }: Duel): number {
  const fullHp = highest(foeHp);
  const survivable = (blows: readonly (HeroBlow | FoeBlow)[], hp: number): number =>
    sum(blows, ({ damage }) => damage.values.filter((dealt) => dealt < hp).length);
  const { below, above } = bandOf(round, fullHp);
  const perCell = round.map(
    ({ hero, foe }) =>
      survivable(foe.flat(), heroHp) + foe.length * (survivable(hero, fullHp) + below + above + CELL_STEPS),
  );
  return heroHp * fullHp * sum(perCell);
}

export const duelTask: Task<readonly Duel[], Float64Array[]> = { name: 'duel', run: (duels) => duels.map(solveDuel) };

/** What may run on a worker. Counting steps gives one answer on any machine. */
const MOST_STEPS = 6e9;

/** `solveDuel` for each of them, on a worker if that would hold up the event loop. */
export async function solveDuels(workers: Workers, duels: readonly Duel[]): Promise<Float64Array[]> {
  const steps = sum(duels, duelSteps);
  if (steps > MOST_STEPS) {
    throw new Refusal('That duel is too large to solve exactly. Try fewer hit points, or fewer dice of damage.');
  }
  return steps > QUICK_STEPS ? workers.run(duelTask, duels) : duelTask.run(duels);
}
