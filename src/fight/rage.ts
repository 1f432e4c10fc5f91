// A rage: its start, what keeps it up, and its end.

import { isImmune } from '../combat/damage.js';
import { combatRulesOf } from '../games/index.js';
import { Refusal } from '../refusal.js';
import type { Draft } from './draft.js';
import type { Change } from './events.js';
import { type Combatant, creatureFor, fighterOf, withOwn } from './fight.js';
import { hasCondition, withHp } from './health.js';

const FATIGUED = 'fatigued';

function hpHeld(who: Combatant): number {
  return who.raging ? (creatureFor(who).rageHp ?? 0) : 0;
}

/** Rage raises hit points and their maximum together, and its end takes as many back, even if that kills. */
function withRage(who: Combatant, raging: boolean, gain: number): Combatant {
  const changed = { ...who, raging, rage: undefined, maxHp: Math.max(1, who.maxHp + gain) };
  return who.dead || gain === 0 ? changed : withHp(changed, who.hp + gain);
}

/** One who already rages keeps what that gave, gets only the difference, and keeps it up for another turn. */
export function startRage(draft: Draft, target: Combatant, given: { hp?: number; rounds?: number }): Change {
  const who = draft.now(target);
  const { rageDefences, table } = combatRulesOf(who.game);
  const { rageHp: known, level = 0 } = creatureFor(who);
  const rageHp = given.hp ?? (known || Math.ceil(level) * (table?.rage.hpEachLevel ?? 0));
  if (!rageHp && !rageDefences) {
    throw new Refusal(`Say how many hit points rage gives ${who.name}: 2 a level, 3 if greater, 4 if mighty.`, {
      example: `/fight set target:${who.name} rage:10`,
    });
  }
  // Hit points in place of the game's own rage are a house rule, whose end is the table's to say.
  const usual = rageHp && rageDefences ? undefined : table?.rage.rounds(fighterOf(who));
  const rounds = given.rounds ?? who.rage?.rounds ?? usual;
  const raging = withRage(withOwn(who, { rageHp }), true, rageHp - hpHeld(who));
  draft.change(who, { ...raging, rage: { rounds, isKeptUp: true } });
  return { what: 'rage', figure: rageHp, rounds };
}

export function calmed(who: Combatant): Combatant {
  return withRage(who, false, -hpHeld(who));
}

export function endRage(draft: Draft, target: Combatant): Change[] {
  const who = draft.now(target);
  const ended: Change = { what: 'rage ends', figure: hpHeld(who) };
  const { conditions = [], dead } = draft.change(who, calmed(who));
  const isSpared = dead || hasCondition(who, FATIGUED) || isImmune(creatureFor(who).defences, FATIGUED);
  if (!who.raging || isSpared || !combatRulesOf(who.game).table?.rage.leavesFatigued(fighterOf(who))) return [ended];
  // It lasts for the encounter.
  draft.change(who, { conditions: [...conditions, { name: FATIGUED, endsWithFight: true }] });
  return [ended, { what: 'fatigued' }];
}

function upkeepOf(who: Combatant): readonly ('attack' | 'wound')[] | undefined {
  return hpHeld(who) ? undefined : combatRulesOf(who.game).table?.rage.keptUpBy(fighterOf(who));
}

export function keepRageUp(draft: Draft, target: Combatant, by: 'attack' | 'wound'): void {
  const who = draft.now(target);
  if (who.rage && upkeepOf(who)?.includes(by)) draft.change(who, { rage: { ...who.rage, isKeptUp: true } });
}

/** As its turn ends. */
export function wearRage(draft: Draft, target: Combatant): void {
  const who = draft.now(target);
  if (!who.rage || who.dead) return;
  const rounds = who.rage.rounds && who.rage.rounds - 1;
  if (rounds !== 0 && (who.rage.isKeptUp || !upkeepOf(who))) {
    draft.change(who, { rage: { rounds, isKeptUp: false } });
    return;
  }
  draft.tellChanges(who, endRage(draft, who), true);
  draft.tellStatus(who);
}
