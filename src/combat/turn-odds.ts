// The exact odds of a turn of attacks. It takes the same roll to hit, damage and defences that a fight rolls.

import { sum } from 'd3-array';
import { type Budget, distribution } from '../dice/index.js';
import { certain, convolved, highest, mapped, meanOf, mixed, repeated, type Table } from '../dice/table.js';
import { aim, type Boost, CRITICAL, type Dealt, damageOf, diceOf, HIT, isAdvantage, MISS } from './attack.js';
import type { Attack, Effect } from './creature.js';
import { costsHitPoints, matchesAny, throughGuard } from './damage.js';
import type { Fighter } from './health.js';
import { type CombatRules, guardOf, ownType, type TableRules } from './rules.js';

/** One who attacks another, by some game's rules. */
export interface Matchup extends Boost {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly ac: number;
  readonly rules: CombatRules & { readonly table: TableRules };
  readonly budget: Budget;
}

export interface AttackOdds {
  readonly attack: Attack;
  /** Critical hits included. */
  readonly hitChance: number;
  /** What gets through. */
  readonly damage: Table;
  /** The outcomes in which nothing that gets through stops its regeneration. Their chances may fall short of 1. */
  readonly unscorched: Table;
  readonly mean: number;
}

/** What a hit does by itself, without its riders and saves. */
export function ownEffect({ effects: [first] }: Attack): Effect | undefined {
  return first && !first.name && !first.save ? first : undefined;
}

/** The damage of a hit that comes off hit points, type by type and before defences. */
export function blowDamage(
  attack: Attack,
  { rules, edge }: Pick<Matchup, 'rules' | 'edge'>,
  critical = false,
): Dealt[] {
  const effect = ownEffect(attack);
  const parts = effect ? damageOf(attack, effect, { critical, advantage: isAdvantage(edge) }, rules.table) : [];
  return parts.filter(({ type }) => costsHitPoints(type)).map((part) => ({ ...part, type: ownType(part.type, rules) }));
}

type Way = readonly [damage: Table, chance: number];

function through(part: Dealt, matchup: Matchup): Table {
  const { target, rules, budget } = matchup;
  const guard = guardOf(matchup, part);
  const rolled = distribution(part.quantity, budget);
  const dealt = mapped(rolled, (amount) => throughGuard(amount, guard, rules.vulnerability), budget);
  const ignored = (rules.table.ignores?.(target.creature, part) ?? 0) / 100;
  if (ignored === 0) return dealt;
  const ways: Way[] = [
    [dealt, 1 - ignored],
    [certain(0), ignored],
  ];
  return mixed(ways, budget);
}

function chanceOf({ values, chances }: Table, value: number): number {
  return chances[values.indexOf(value)] ?? 0;
}

function sumOf(tables: readonly Table[], budget: Budget): Table {
  return tables.reduce((total, each) => convolved(total, each, budget), certain(0));
}

function outcomesOf(attack: Attack, matchup: Matchup): Table {
  const { attacker, target, rules, budget } = matchup;
  const { toHit } = attack;
  if (toHit === undefined) return certain(HIT);
  const { swing } = aim(attacker, target, { ...attack, toHit }, matchup, rules.table);
  return distribution(rules.table.outcome(swing), budget);
}

export function attackOdds(attack: Attack, matchup: Matchup): AttackOdds {
  const { target, budget } = matchup;
  const outcomes = outcomesOf(attack, matchup);
  const stoppedBy = target.creature.regeneration?.stoppedBy ?? [];
  const ways: Way[] = [];
  const unscorchedWays: Way[] = [];
  for (const outcome of [MISS, HIT, CRITICAL]) {
    const chance = chanceOf(outcomes, outcome);
    if (chance === 0) continue;
    const parts = outcome === MISS ? [] : blowDamage(attack, matchup, outcome === CRITICAL);
    const stopping = parts.filter((part) => matchesAny(part, stoppedBy)).map((part) => through(part, matchup));
    const others = parts.filter((part) => !matchesAny(part, stoppedBy)).map((part) => through(part, matchup));
    const ofOthers = sumOf(others, budget);
    const noneStops = stopping.reduce((all, each) => all * chanceOf(each, 0), 1);
    ways.push([sumOf([ofOthers, ...stopping], budget), chance]);
    unscorchedWays.push([ofOthers, chance * noneStops]);
  }
  const damage = mixed(ways, budget);
  const unscorched = stoppedBy.length === 0 ? damage : mixed(unscorchedWays, budget);
  return { attack, hitChance: 1 - chanceOf(outcomes, MISS), damage, unscorched, mean: meanOf(damage) };
}

/** An attack that is made so many times: a number or dice. */
export interface Volley {
  readonly odds: AttackOdds;
  readonly times: string;
}

export function meanOfTurn(volleys: readonly Volley[]): number {
  return sum(volleys, ({ odds, times }) => odds.mean * meanOf(distribution(diceOf(times))));
}

/** The damage of all the attacks together. Whatever is over `enough` counts as that, since it ends the duel alike. */
export function turnTable(
  volleys: readonly Volley[],
  key: 'damage' | 'unscorched',
  enough: number,
  budget: Budget,
): Table {
  const capped = (table: Table): Table =>
    highest(table) > enough ? mapped(table, (amount) => Math.min(amount, enough), budget) : table;
  const tables = volleys.map(({ odds, times }) => {
    const { values, chances } = distribution(diceOf(times), budget);
    const each = capped(odds[key]);
    const ways = [...values].map(
      (count, index): Way => [repeated(each, Math.max(0, count), budget, capped), chances[index] ?? 0],
    );
    return ways.length === 1 && ways[0] ? ways[0][0] : mixed(ways, budget);
  });
  return tables.reduce((total, each) => capped(convolved(total, each, budget)), certain(0));
}
