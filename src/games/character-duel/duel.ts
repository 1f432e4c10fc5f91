// A character against a tabletop monster: who goes first, what each side's turn deals, and how the monster heals.

import { range, sum } from 'd3-array';
import memoize from 'memoize';
import { type Attack, isLimited, isMelee, rollsToHit, sureHealing } from '../../combat/creature.js';
import type { Duel, HeroBlow } from '../../combat/duel.js';
import type { Fighter } from '../../combat/health.js';
import { attackOdds, blowDamage, type Matchup, meanOfTurn, turnTable, type Volley } from '../../combat/turn-odds.js';
import type { Budget } from '../../dice/index.js';
import { certain, highest, mixed, type Table } from '../../dice/table.js';
import { Refusal } from '../../refusal.js';
import { combatRulesOf } from '../index.js';
import type { Character } from './character.js';
import type { Foe } from './foe.js';

function fighterOf({ hp, creature }: Character | Foe, isCharacter: boolean): Fighter {
  return { hp, maxHp: hp, dead: false, temp: [], creature, isCharacter, conditions: [] };
}

/** `yours` is the character's attack on the monster, and `its` the reverse. */
export function matchupsOf(character: Character, foe: Foe, budget: Budget): Record<'yours' | 'its', Matchup> {
  const { table, ...rest } = combatRulesOf(foe.gameId);
  if (!table) throw new Refusal('That game has no rolls to hit.');
  const ignores = foe.refinements.some(({ kind }) => kind === 'incorporeal') ? table.ignores : undefined;
  const rules = { ...rest, table: { ...table, ignores } };
  const [you, it] = [fighterOf(character, true), fighterOf(foe, false)];
  return {
    yours: { attacker: you, target: it, ac: foe.ac, edge: character.edge, extra: character.extra, rules, budget },
    its: { attacker: it, target: you, ac: character.ac, rules, budget },
  };
}

/** What it does every turn. */
export interface Routine {
  readonly name: string;
  readonly volleys: readonly Volley[];
}

function best<T>(all: readonly T[], merit: (each: T) => number): T | undefined {
  // Means that differ only by rounding are equal, and the first is taken.
  return all.reduce<T | undefined>((top, each) => (top && merit(each) <= merit(top) + 1e-9 ? top : each), undefined);
}

/** The one with the highest mean damage: in melee, or failing that at range, or failing that with no roll, as a swarm's. */
export function bestRoutine({ routines: actions }: Foe, its: Matchup): Routine | undefined {
  const isSure = (attack: Attack): boolean => attack === actions[0]?.steps[0]?.choices[0] && !attack.area;
  const oddsOf = memoize((attack: Attack) => attackOdds(attack, its), { cacheKey: JSON.stringify });
  for (const fits of [isMelee, rollsToHit, isSure]) {
    // In melee, a blow that costs no hit points is still made, as an octopus's arms are.
    const isUsable = (attack: Attack): boolean =>
      fits(attack) && !isLimited(attack) && (fits === isMelee || blowDamage(attack, its).length > 0);
    const routines = actions.map(({ name, steps }) => ({
      name,
      volleys: steps.flatMap(({ times, choices }) => {
        const odds = best(choices.filter(isUsable).map(oddsOf), ({ mean }) => mean);
        return odds ? { odds, times } : [];
      }),
    }));
    const striking = routines.filter(({ volleys }) => volleys.length > 0);
    const found = best(striking, ({ volleys }) => meanOfTurn(volleys));
    if (found) return found;
  }
  return undefined;
}

function goesFirst({ attacker, target, rules }: Matchup): number {
  const lead = (attacker.creature.initiative ?? 0) - (target.creature.initiative ?? 0);
  const tie = lead !== 0 && rules.table.bonusBreaksTies ? Number(lead > 0) : 0.5;
  const winsAt = (gap: number): number => (gap + lead === 0 ? tie : Number(gap + lead > 0));
  // Two d20s differ by `gap` in so many of their 400 ways.
  return sum(range(-19, 20), (gap) => (20 - Math.abs(gap)) * winsAt(gap)) / 400;
}

function withoutImpossible({ values, chances }: Table): Table {
  const isPossible = (_: number, index: number): boolean => (chances[index] ?? 0) > 1e-15;
  return { values: values.filter(isPossible), chances: chances.filter(isPossible) };
}

/** The character's turn, parted by whether the monster regenerates after it. */
function blowsOf(volleys: readonly Volley[], yours: Matchup): HeroBlow[] {
  const { target, rules, budget } = yours;
  const { regeneration } = target.creature;
  const always = sureHealing(target.creature);
  const damage = turnTable(volleys, 'damage', target.hp, budget);
  if (!regeneration) return [{ damage, foeHeals: always }];
  const foeHeals = always + regeneration.amount;
  if (rules.table.isNonlethal) {
    // Where it heals only nonlethal damage, all is taken to be of the weapon's own kind.
    const [weapon] = volleys.flatMap(({ odds }) => blowDamage(odds.attack, yours));
    return [{ damage, foeHeals: weapon && !rules.table.isNonlethal(target.creature, weapon) ? always : foeHeals }];
  }
  const unscorched = turnTable(volleys, 'unscorched', target.hp, budget);
  const scorched = mixed(
    [
      [damage, 1],
      [unscorched, -1],
    ],
    budget,
  );
  return [
    { damage: withoutImpossible(unscorched), foeHeals },
    { damage: withoutImpossible(scorched), foeHeals: always },
  ].filter((blow) => blow.damage.values.length > 0);
}

export interface SideOdds {
  /** Of its first attack. */
  readonly hitChance: number;
  /** Of a turn, after defences. */
  readonly meanDamage: number;
}

export interface Setup {
  readonly duel: Duel;
  readonly yours: SideOdds;
  readonly its: SideOdds;
  /** The name of its routine, and the attacks in it. */
  readonly routine: string | undefined;
  readonly attacks: readonly Attack[];
  /** The most that one of its hits deals. */
  readonly hardestHit: number;
}

function sideOdds(volleys: readonly Volley[]): SideOdds {
  return { hitChance: volleys[0]?.odds.hitChance ?? 0, meanDamage: meanOfTurn(volleys) };
}

/** The duel for each of the character's hit points up to `heroHp`. */
export function setUp(character: Character, foe: Foe, heroHp: number, budget: Budget): Setup {
  const { yours, its } = matchupsOf(character, foe, budget);
  const volleys = character.attacks.map((attack) => ({ odds: attackOdds(attack, yours), times: '1' }));
  const { name, volleys: answers = [] } = bestRoutine(foe, its) ?? {};
  const round = [{ hero: blowsOf(volleys, yours), foe: [[{ damage: turnTable(answers, 'damage', heroHp, budget) }]] }];
  return {
    duel: { round, heroFirst: goesFirst(yours), foeHp: certain(foe.hp), heroHp },
    yours: sideOdds(volleys),
    its: sideOdds(answers),
    routine: name,
    attacks: answers.map(({ odds }) => odds.attack),
    hardestHit: Math.max(0, ...answers.map(({ odds }) => highest(odds.damage))),
  };
}
