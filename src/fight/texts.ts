// Every text in a step that a user may have typed, other than a combatant's name, so that it can be found and erased.

import type { Action } from '../combat/creature.js';
import type { FightEvent, Step } from './events.js';
import { type Combatant, type Condition, withEach } from './fight.js';

/** Gives the text to stand in its place. `about` is a combatant's id, and `blank` what an erased text of its kind reads. */
type Rewrite = (about: number, text: string, blank: string) => string;

const UNNAMED = 'unnamed';

function rewrittenCombatant(who: Combatant, rewrite: Rewrite): Combatant {
  const name = (text: string): string => rewrite(who.id, text, UNNAMED);
  const condition = (each: Condition): Condition => (each.isLabel ? { ...each, name: name(each.name) } : each);
  const action = (each: Action): Action => ({
    ...each,
    name: name(each.name),
    steps: each.steps.map((step) => ({
      ...step,
      choices: step.choices.map((attack) => ({ ...attack, name: name(attack.name) })),
    })),
  });
  return {
    ...who,
    temp: who.temp.map((pool) => ({ ...pool, source: pool.source && rewrite(who.id, pool.source, '') })),
    conditions: who.conditions?.map(condition),
    owes: who.owes?.map((demand) => ({ ...demand, conditions: demand.conditions?.map(condition) })),
    learned: who.learned?.map(action),
  };
}

function rewrittenEvent(event: FightEvent, rewrite: Rewrite): FightEvent {
  if (!('name' in event) || (event.kind === 'condition' && !event.isLabel)) return event;
  return { ...event, name: rewrite(event.who, event.name, UNNAMED) };
}

export function withTextsRewritten({ fight, entry }: Step, rewrite: Rewrite): Step {
  return {
    fight: withEach(fight, (who) => rewrittenCombatant(who, rewrite)),
    entry: { ...entry, events: entry.events.map((event) => rewrittenEvent(event, rewrite)) },
  };
}
