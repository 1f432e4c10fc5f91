// The party's chance against a whole encounter. That is too large to solve, so the tracker plays it out many times.

import { greatest, sort } from 'd3-array';
import { type Action, attacksIn, isOnItsTurn } from '../combat/creature.js';
import { type Random, seededRandom } from '../dice/index.js';
import { combatRulesOf } from '../games/index.js';
import { unlessRefused } from '../refusal.js';
import type { Task } from '../workers/tasks.js';
import { actionsOf, canTake } from './actions.js';
import { attack } from './attack.js';
import type { Mover } from './draft.js';
import type { Step } from './events.js';
import { type Combatant, creatureFor, type Fight, whoseTurn, withOwn } from './fight.js';
import { isDown } from './health.js';
import { save } from './saves.js';
import { next, start } from './turns.js';

const MOST_RUNS = 1000;
/** The work is counted in steps and not in time, so that one fight always gets one answer. */
const STEPS_ALLOWED = 10_000;
const ENOUGH_IF_ALL_ALIKE = 100;
const FEWEST_RUNS = 30;
const LAST_ROUND = 20;
/** How many characters a breath or the like catches. */
export const CAUGHT_IN_AN_AREA = 2;
const SEED = 'forecast';
const Z_95 = 1.96;

export interface Forecast {
  readonly runs: number;
  readonly win: number;
  /** Wilson's 95% interval around `win`. */
  readonly low: number;
  readonly high: number;
  /** The character who went down most often, if any did. */
  readonly likeliestToDrop?: { readonly name: string; readonly chance: number };
}

function standing({ combatants }: Fight, kind: Combatant['kind']): Combatant[] {
  return combatants.filter((who) => who.kind === kind && !isDown(who));
}

const isOver = (fight: Fight): boolean => !standing(fight, 'monster').length || !standing(fight, 'character').length;

export function hasTwoSides(fight: Fight): boolean {
  return fight.combatants.every(({ game }) => combatRulesOf(game).table) && !isOver(fight);
}

/** Those who cannot be played, for want of an AC or, if they are characters, an attack. */
export function unplayable({ combatants }: Fight): Combatant[] {
  const lacks = (who: Combatant): boolean =>
    creatureFor(who).ac === undefined || (who.kind === 'character' && actionsOf(who).length === 0);
  return combatants.filter((who) => !isDown(who) && lacks(who));
}

/** Everyone is in the open and goes by its id, and a save whose bonus is not known is made at +0. */
function staged(fight: Fight): Fight {
  const combatants = fight.combatants.map((who) => {
    const abilities = [...Object.keys(combatRulesOf(who.game).table?.saves ?? {}), 'concentration'];
    const saves = { ...Object.fromEntries(abilities.map((ability) => [ability, 0])), ...creatureFor(who).saves };
    return { ...withOwn(who, { saves }), name: `#${who.id}`, hidden: false };
  });
  return { ...fight, dm: SEED, combatants, party: undefined };
}

const doesDamage = (action: Action): boolean => attacksIn(action).some(({ effects }) => effects[0]?.damage.length);

/** What recharges is worth more than its usual attack, so it goes first. */
function actionFor(who: Combatant, isItsTurn: boolean): Action | undefined {
  const ready = actionsOf(who).filter((action) => doesDamage(action) && canTake(who, action));
  if (!isItsTurn) return ready.find(({ kind }) => kind === 'legendary');
  const own = ready.filter(isOnItsTurn);
  return own.find((action) => action.kind === 'action' && attacksIn(action)[0]?.recharge !== undefined) ?? own[0];
}

class Run {
  steps = 0;
  readonly dropped = new Set<number>();

  constructor(
    private fight: Fight,
    private readonly random: Random,
  ) {}

  /** A step that the tracker refuses, as a stunned creature's attack, is not taken. */
  #take(rule: (fight: Fight, mover: Mover) => Step): boolean {
    this.steps += 1;
    const mover = { userId: SEED, canManageServer: false, seed: { text: SEED, typed: false }, simulation: this.random };
    const step = unlessRefused(() => rule(this.fight, mover));
    if (!step) return false;
    this.fight = step.fight;
    for (const who of this.fight.combatants) if (who.kind === 'character' && isDown(who)) this.dropped.add(who.id);
    return true;
  }

  #rollOwedSaves(): void {
    for (;;) {
      const owing = this.fight.combatants.find(({ owes }) => owes?.length);
      if (!owing || !this.#take((fight, mover) => save(fight, mover, { target: owing.name }))) return;
    }
  }

  /** Characters go for the monster nearest to dropping, and monsters for anyone. */
  #targetsOf(who: Combatant, action: Action): Combatant[] {
    if (who.kind === 'character') {
      return sort(standing(this.fight, 'monster'), ({ hp, nonlethal = 0 }) => hp - nonlethal).slice(0, 1);
    }
    const foes = standing(this.fight, 'character');
    const count = Math.min(foes.length, attacksIn(action).every(({ area }) => area) ? CAUGHT_IN_AN_AREA : 1);
    return Array.from({ length: count }, () => foes.splice(this.random(foes.length) - 1, 1)).flat();
  }

  #act(who: Combatant, isItsTurn: boolean): void {
    const action = !isDown(who) && !isOver(this.fight) ? actionFor(who, isItsTurn) : undefined;
    if (!action) return;
    const names = this.#targetsOf(who, action).map(({ name }) => name);
    this.#take((fight, mover) => attack(fight, mover, { by: who.name, with: action.name, target: names.join(',') }));
    this.#rollOwedSaves();
  }

  /** Whether the characters win. */
  play(): boolean {
    if (!this.fight.turn) this.#take(start);
    const lastRound = (this.fight.turn?.round ?? 0) + LAST_ROUND;
    while (!isOver(this.fight) && (this.fight.turn?.round ?? lastRound) < lastRound) {
      this.#rollOwedSaves();
      const acting = whoseTurn(this.fight);
      if (acting) this.#act(acting, true);
      const legends = standing(this.fight, 'monster').filter((who) => creatureFor(who).legendaryUses);
      for (const who of legends.filter(({ id }) => id !== acting?.id)) this.#act(who, false);
      if (!isOver(this.fight) && !this.#take(next)) break;
    }
    return standing(this.fight, 'monster').length === 0 && standing(this.fight, 'character').length > 0;
  }
}

function interval(share: number, runs: number): Pick<Forecast, 'low' | 'high'> {
  const pull = Z_95 ** 2 / runs;
  const middle = (share + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / runs)) / (1 + pull);
  return { low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

function isOneSided(wins: number, runs: number): boolean {
  return runs === ENOUGH_IF_ALL_ALIKE && (wins === 0 || wins === runs);
}

/** Undefined for a fight so large that too few runs fit in the work allowed. */
function forecast(fight: Fight): Forecast | undefined {
  const [opening, random] = [staged(fight), seededRandom(SEED)];
  const drops = new Map(standing(fight, 'character').map((who) => [who, 0]));
  // A step costs more the more there are in the fight.
  const allowed = STEPS_ALLOWED / Math.max(1, fight.combatants.length / 10);
  let [runs, wins, steps] = [0, 0, 0];
  for (; runs < MOST_RUNS && steps < allowed && !isOneSided(wins, runs); runs++) {
    const run = new Run(opening, random);
    wins += Number(run.play());
    steps += run.steps;
    for (const [who, count] of drops) drops.set(who, count + Number(run.dropped.has(who.id)));
  }
  if (runs < FEWEST_RUNS) return undefined;
  const [who, count = 0] = greatest(drops, ([, times]) => times) ?? [];
  const likeliestToDrop = who && count > 0 ? { name: who.name, chance: count / runs } : undefined;
  return { runs, win: wins / runs, ...interval(wins / runs, runs), likeliestToDrop };
}

export const forecastTask: Task<Fight, Forecast | undefined> = { name: 'forecast', run: forecast };
