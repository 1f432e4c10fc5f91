// Putting a condition on a combatant, whoever or whatever causes it.

import { isImmune } from '../combat/damage.js';
import type { Modifiers } from '../combat/rules.js';
import { combatRulesOf } from '../games/index.js';
import { Refusal } from '../refusal.js';
import type { Draft } from './draft.js';
import { type Combatant, type Condition, creatureFor } from './fight.js';
import { CONCENTRATING, hasCondition, isCalled } from './health.js';

const MAX_CONDITIONS = 20;
export const EXHAUSTION = 'exhaustion';
/** A stat block may inflict it as it does a condition. */
export const DEAD = 'dead';

export function conditionNames(game: string): string[] {
  return [...new Set([...Object.keys(combatRulesOf(game).table?.conditions ?? {}), CONCENTRATING])].sort();
}

/** A label has none. */
export function ruleFor({ game }: Pick<Combatant, 'game'>, { name, isLabel }: Condition): Modifiers | undefined {
  return isLabel ? undefined : combatRulesOf(game).table?.conditions[name];
}

/** It does not outlast a fight. */
export function isPassing(who: Combatant, condition: Condition): boolean {
  const { rounds, until, repeatSave, isHold, escapeDc, endsWithFight } = condition;
  const endsWith = ruleFor(who, condition)?.endsWith;
  const hasOwnEnd = Boolean(rounds || until || repeatSave || isHold || escapeDc || endsWithFight);
  return hasOwnEnd || endsWith === 'fight' || endsWith === 'hold';
}

/** It takes the place of one of the same name. Exhaustion with no level given goes up by one. */
export function inflict(draft: Draft, target: Combatant, given: Condition): void {
  const who = draft.now(target);
  const { name, isLabel, escapeDc, during } = given;
  const { conditions = [] } = who;
  if (during && !hasCondition(who, during)) return;
  // What a stat block inflicts may be a label to the tracker, and still have its immunity.
  if ((!isLabel || given.source) && isImmune(creatureFor(who).defences, name)) {
    draft.tell(who, { kind: 'condition', how: 'immune', name, isLabel });
    return;
  }
  const others = conditions.filter((each) => !isCalled(name)(each));
  if (others.length >= MAX_CONDITIONS) throw new Refusal(`${who.name} can have at most ${MAX_CONDITIONS} conditions.`);
  const level =
    given.level ?? (name === EXHAUSTION && !isLabel ? (conditions.find(isCalled(name))?.level ?? 0) + 1 : undefined);
  const rounds = given.rounds ?? ruleFor(who, given)?.rounds;
  draft.change(who, name === DEAD ? { dead: true } : { conditions: [...others, { ...given, level, rounds }] });
  draft.tell(who, { kind: 'condition', how: 'gains', name, isLabel, level, rounds, escapeDc });
}
