// A hero and a monster trade blows until one is dead: what the solver needs, and the figures of one move.
import { range, sum } from 'd3-array';
import type { Duel, Exchange, FoeBlow } from '../../../combat/duel.js';
import { Budget, distribution, PATIENT_STEPS } from '../../../dice/index.js';
import { certain, convolved, highest, meanOf, mixed, type Table } from '../../../dice/table.js';
import { birthRoll } from '../monster-hit-points.js';
import type { Encumbrance } from '../regeneration.js';
import { type NetHackMonster, speciesOf } from '../ruleset.js';
import { damageOf, firstHitChance, moveOf, type Opponent } from './monster-move.js';
import { type HeroResistance, RESISTANCES } from './resistances.js';
import { type Attacker, either, swingOf } from './swing.js';
import type { Wielded } from './weapons.js';

export const SPEEDS = ['normal', 'fast', 'very-fast'] as const;

export type Speed = (typeof SPEEDS)[number];

export interface Duellist extends Omit<Attacker, 'wielded'> {
  readonly hp: number;
  readonly ac: number;
  readonly speed: Speed;
  readonly resists: readonly HeroResistance[];
  /** Without it, only the monster's side is worked out. */
  readonly wielded?: Wielded;
}

export type ArmedDuellist = Duellist & Attacker;

/** The hero with what a wielded artifact protects from. */
export function protectedHero<Hero extends Duellist>(hero: Hero): Hero {
  const protects = RESISTANCES.find((each) => each === hero.wielded?.artifact?.protects);
  return protects ? { ...hero, resists: [...hero.resists, protects] } : hero;
}

export interface Threat {
  readonly hitChance: number | undefined;
  /** Of one move. */
  readonly meanDamage: number;
  readonly mostDamage: number;
  readonly deadInOneMove: number;
}

export function threatOf(foe: Opponent, hero: Duellist): Threat {
  const budget = new Budget(PATIENT_STEPS);
  const move = moveOf(foe, protectedHero(hero), false, budget);
  const damage = damageOf(move, budget);
  const deadly = ({ values, chances }: Table): number => sum(chances.filter((_, at) => (values[at] ?? 0) >= hero.hp));
  const isSure = move.every(({ kills, damage }) => kills || damage.values.every((dealt) => dealt >= hero.hp));
  return {
    hitChance: firstHitChance(foe, hero),
    meanDamage: meanOf(damage),
    mostDamage: highest(damage),
    deadInOneMove: isSure ? 1 : sum(move, (way) => way.chance * (way.kills ? 1 : deadly(way.damage))),
  };
}

/** The foe's strike in each stance: the hero free, then held. */
type Strike = readonly (readonly Required<FoeBlow>[])[];

/** One of several strikes, each with its chance. */
function blended(choices: readonly (readonly [Strike, number])[], budget: Budget): Strike {
  const stances = range(choices[0]?.[0].length ?? 0);
  return stances.map((from) =>
    stances.flatMap((stance) => {
      const parts = choices.flatMap(([strike, chance]) =>
        (strike[from] ?? []).flatMap((blow) => (blow.stance === stance ? [[blow.damage, chance] as const] : [])),
      );
      return parts.length > 0 ? [{ damage: mixed(parts, budget), stance }] : [];
    }),
  );
}

/** The strike that is so many moves on average: the whole number of them, and perhaps one more. */
function strikeOf(move: Strike, moves: number, budget: Budget): Strike {
  const andAnother = (strike: Strike): Strike =>
    strike.map((blows) =>
      blows.flatMap((first) =>
        (move[first.stance] ?? []).map(({ damage, stance }) => ({
          damage: convolved(first.damage, damage, budget),
          stance,
        })),
      ),
    );
  let sure: Strike = move.map((_, stance) => [{ damage: certain(0), stance }]);
  for (let made = 1; made <= moves; made++) sure = andAnother(sure);
  const more = moves % 1;
  const choices: [Strike, number][] = [[sure, 1 - more]];
  if (more > 0) choices.push([andAnother(sure), more]);
  return blended(choices, budget);
}

function oneMove(foe: Opponent, hero: Duellist, budget: Budget): Strike {
  const canHold = foe.monster.attacks.some(({ how, effect }) => how === 'hug' || effect === 'wrap');
  const stances = canHold ? [false, true] : [false];
  return stances.map((isHeld) => {
    const survived = moveOf(foe, hero, isHeld, budget).filter(({ kills }) => !kills);
    return stances.flatMap((holds, stance) => {
      const ways = survived.filter((way) => way.holds === holds);
      return ways.length > 0 ? [{ damage: damageOf(ways, budget), stance }] : [];
    });
  });
}

/** The share of their speed that a hero keeps. One who is Overtaxed or worse cannot fight at all. */
const LOAD_SPEEDS: Partial<Record<Encumbrance, number>> = {
  unencumbered: 1,
  burdened: 3 / 4,
  stressed: 1 / 2,
  strained: 1 / 4,
};

export function heroMoves({ speed, encumbrance }: Duellist): number {
  return ((3 + SPEEDS.indexOf(speed)) * (LOAD_SPEEDS[encumbrance] ?? 0)) / 3;
}

export function monsterMoves({ speed }: NetHackMonster): number {
  return speed / 12;
}

/** In a turn the hero swings, the monster moves, the hero swings again if able, and the monster takes the rest. */
export function duelOf(foe: Opponent, hero: ArmedDuellist, heroHp = hero.hp): Duel {
  const budget = new Budget(PATIENT_STEPS);
  const swing = swingOf(hero, foe.monster).damage;
  const move = oneMove(foe, protectedHero(hero), budget);
  const exchange = (swings: number, moves: number): Exchange => ({
    hero: [{ damage: either(swings, swing, certain(0), budget) }],
    foe: strikeOf(move, moves, budget),
  });
  const [swings, moves] = [heroMoves(hero), monsterMoves(foe.monster)];
  const round =
    swings > 1
      ? [exchange(1, Math.min(1, moves)), exchange(swings - 1, Math.max(0, moves - 1))]
      : [exchange(swings, moves)];
  const foeHp = distribution(birthRoll(speciesOf(foe.monster), foe.level, foe.plane).quantity);
  return { round, heroFirst: 1, foeHp, heroHp };
}
