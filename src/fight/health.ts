// What follows by itself from a combatant's state, and how that state is told.

import { modifierShift, tempHp } from '../combat/health.js';
import type { Influence, Modifiers } from '../combat/rules.js';
import { combatRulesOf } from '../games/index.js';
import type { HealthWord, Numbers } from './events.js';
import { type Combatant, type Condition, creatureFor, type Demand, fighterOf } from './fight.js';

export const CONCENTRATING = 'concentrating';

/** All that the table learns about a hidden combatant. */
export function healthWord(who: Combatant): HealthWord {
  const { hp, maxHp, nonlethal = 0, dead } = who;
  const left = hp - nonlethal;
  if (dead || hp <= 0 || (left < 0 && left + tempHp(who) < 0)) return 'Down';
  if (left >= maxHp) return 'Unhurt';
  if (left * 4 <= maxHp) return 'Near death';
  return left * 2 <= maxHp ? 'Bloodied' : 'Hurt';
}

export function isDown(who: Combatant): boolean {
  return healthWord(who) === 'Down';
}

/** As far as the table can tell: whether a hidden one is dead or only down is not for it to know. */
export function seemsGone(who: Combatant): boolean {
  return who.hidden ? isDown(who) : who.dead;
}

export function numbersOf(who: Combatant): Numbers {
  const { hp, maxHp, nonlethal, deathSaves } = who;
  const death = creatureFor(who).traits.includes('unliving') ? 'destroyed' : 'dead';
  const state = who.dead ? death : combatRulesOf(who.game).livingState(fighterOf(who));
  return { hp, maxHp, temp: tempHp(who), state, nonlethal, deathSaves };
}

/** Puts hit points at a figure, or at 0 where the game stops there, and sees whether that kills. */
export function withHp(who: Combatant, hp: number): Combatant {
  const { goesBelowZero, isDeadAt } = combatRulesOf(who.game);
  return { ...who, hp: goesBelowZero ? hp : Math.max(0, hp), stable: false, dead: isDeadAt(hp, fighterOf(who)) };
}

/** Whether it can keep up a spell or a hold. */
export function isAble(who: Combatant): boolean {
  return !who.dead && !influencesOn(who).some(({ cannotAttack, keepsFocus }) => cannotAttack && !keepsFocus);
}

export function isDying(who: Combatant): boolean {
  const { state } = numbersOf(who);
  return state === 'dying' || (state === 'down' && who.kind === 'character');
}

export function isCalled(name: string): (each: Condition) => boolean {
  return (each) => each.name.toLowerCase() === name.toLowerCase();
}

export function hasCondition({ conditions = [] }: Combatant, name: string): boolean {
  return conditions.some(isCalled(name));
}

function influencesOn(who: Combatant): Influence[] {
  return combatRulesOf(who.game).table?.influences(fighterOf(who)) ?? [];
}

/** The first of its influences that has this modifier. */
export function influenceWith(who: Combatant, modifier: keyof Modifiers): Influence | undefined {
  return influencesOn(who).find((each) => each[modifier]);
}

/** Those that bore on a roll, without what the board does not show of a hidden combatant, such as its rage. */
export function openInfluences(names: readonly string[], sides: readonly Combatant[]): string[] {
  const secrets = sides
    .filter(({ hidden }) => hidden)
    .flatMap((who) => influencesOn(who).filter(({ name }) => !hasCondition(who, name)));
  return names.filter((name) => !secrets.some((each) => each.name === name));
}

/** Each step down of the Con modifier costs 1 HP a level, though each level keeps 1. Negative levels cost more. */
function hpSapped(who: Combatant, wholeMaxHp: number): number {
  const { level = 0, scores } = creatureFor(who);
  const levels = Math.ceil(level);
  const steps = 0 - modifierShift(scores.con, -(who.scoresLost?.con?.lost ?? 0));
  const forCon = Math.min(steps * levels, Math.max(0, wholeMaxHp - levels));
  return forCon + (who.negativeLevels ?? 0) * (combatRulesOf(who.game).table?.negativeLevelHp ?? 0);
}

/** What saps it moves hit points along with their maximum. Exhaustion halves only the maximum. */
function withLossesCounted(who: Combatant): Combatant {
  const { sapped: before = 0, maxHpLost = 0 } = who;
  const whole = who.maxHp + maxHpLost;
  const sapped = hpSapped(who, whole);
  const share = influenceWith(who, 'halvesMaxHp') ? 0.5 : 1;
  const maxHp = Math.max(1, Math.floor((whole - sapped) * share));
  if (maxHp === who.maxHp && sapped === before) return who;
  const hp = Math.min(maxHp, who.hp + before - sapped);
  const moved = who.dead || hp === who.hp ? who : withHp(who, hp);
  return { ...moved, maxHp, sapped: sapped || undefined, maxHpLost: whole - maxHp || undefined };
}

function isStillOwed(who: Combatant, { purpose, conditions = [] }: Demand): boolean {
  if (purpose === 'death') return isDying(who);
  if (purpose === 'concentration') return hasCondition(who, CONCENTRATING);
  if (purpose === 'shake off') return conditions.some(({ name }) => hasCondition(who, name));
  return !who.dead || purpose === 'undead fortitude';
}

function conditionsKept(who: Combatant): Condition[] | undefined {
  const canFocus = isAble(who) && !who.raging;
  const kept = who.conditions?.filter(({ name }) => canFocus || name !== CONCENTRATING);
  return kept?.filter(({ during }) => !during || kept.some(({ name }) => name === during));
}

/** A rage that gives hit points is not broken, since its end can kill. */
function staysRaging(who: Combatant): boolean {
  if (!who.raging || creatureFor(who).rageHp) return who.raging;
  return who.hp > 0 && !combatRulesOf(who.game).table?.rage.isBroken(fighterOf(who));
}

/** The combatant, with all that its state entails. */
export function consistent(changed: Combatant): Combatant {
  const counted = withLossesCounted(changed);
  const dead = counted.dead || influenceWith(counted, 'kills') !== undefined;
  const raging = staysRaging(counted);
  const hurt = {
    ...counted,
    dead,
    hp: dead ? Math.min(0, counted.hp) : counted.hp,
    stable: counted.stable && counted.hp <= 0,
    deathSaves: dead || counted.hp > 0 || counted.stable ? undefined : counted.deathSaves,
    raging,
    rage: raging ? counted.rage : undefined,
  };
  const who = { ...hurt, conditions: conditionsKept(hurt) };
  return { ...who, owes: who.owes?.filter((demand) => isStillOwed(who, demand)) };
}
