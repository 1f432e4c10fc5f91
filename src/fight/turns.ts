// Initiative, rounds and turns, and what happens by itself as a turn starts and ends.

import { d20 } from '../combat/attack.js';
import { combatRulesOf } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { LEGENDARY, limitedAttacks } from './actions.js';
import { callFor, DEATH_SAVE, rollForLife } from './demands.js';
import { Draft, type Mover } from './draft.js';
import type { Step } from './events.js';
import { type Combatant, creatureFor, type Fight, fighterOf, whoseTurn } from './fight.js';
import { influenceWith, isAble, isDown, isDying } from './health.js';
import { type Actor, controls, openFight, requireDm } from './permissions.js';
import { wearRage } from './rage.js';

const TIE_BREAKER = 1000;

function bonusOf(who: Combatant): number {
  return creatureFor(who).initiative ?? 0;
}

/** Rolls for those who have no initiative, and puts everyone in order: by result, then bonus, then lot. */
export function fallIn(draft: Draft): void {
  for (const who of draft.fight.combatants.filter(({ initiative }) => !initiative?.[1])) {
    const edge = influenceWith(who, 'initiativeWith')?.initiativeWith;
    const result = who.initiative?.[0] ?? draft.roll(d20(edge)).total + bonusOf(who);
    draft.change(who, { initiative: [result, draft.random(TIE_BREAKER)] });
  }
  const combatants = draft.fight.combatants.toSorted((a, b) => {
    const [[resultA = 0, lotA = 0] = [], [resultB = 0, lotB = 0] = []] = [a.initiative, b.initiative];
    return resultB - resultA || bonusOf(b) - bonusOf(a) || lotB - lotA;
  });
  draft.fight = { ...draft.fight, combatants };
}

function expire(draft: Draft, turnOf: Combatant, at: 'start' | 'end'): void {
  for (const who of draft.fight.combatants.filter(({ conditions }) => conditions?.length)) {
    const counts = at === 'end' && who.id === turnOf.id;
    const hasEnded = draft.endConditions(
      who,
      ({ until, rounds }) =>
        (until?.who === turnOf.id && until.at === at && !until.skipsOne) || (counts && rounds === 1),
    );
    const conditions = draft.now(who).conditions?.map(({ rounds, until, ...rest }) => ({
      ...rest,
      rounds: counts && rounds ? rounds - 1 : rounds,
      until: until?.who === turnOf.id && until.at === at ? { ...until, skipsOne: undefined } : until,
    }));
    draft.change(who, { conditions });
    if (hasEnded) draft.tellStatus(who);
  }
}

function endTurn(draft: Draft, who: Combatant): void {
  expire(draft, who, 'end');
  wearRage(draft, who);
  if (who.dead || (who.kind === 'monster' && isDown(who))) return;
  for (const condition of draft.now(who).conditions ?? []) {
    if (condition.repeatSave?.when !== 'end of turn') continue;
    const { ability, dc } = condition.repeatSave;
    callFor(draft, who, { ability, dc, purpose: 'shake off', conditions: [condition] }, { legendary: false });
  }
}

function recharge(draft: Draft, who: Combatant): void {
  if (who.used?.[LEGENDARY]) draft.restore(who, LEGENDARY);
  for (const [key, { name, pool, recharge: rule }] of limitedAttacks(who)) {
    if (!who.used?.[key] || rule === undefined || rule === 'rest') continue;
    const isBack = typeof rule === 'number' ? draft.random(6) >= rule : draft.use(who, key, -1) <= 0;
    if (isBack) draft.restore(who, key);
    draft.tell(who, { kind: 'recharge', name: pool ?? name, isBack, confidential: true });
  }
}

function regenerate(draft: Draft, before: Combatant): void {
  const changes = combatRulesOf(before.game).table?.regenerated(fighterOf(before));
  const after = draft.change(before, { ...changes, scorched: undefined });
  const gain = after.hp - before.hp + (before.nonlethal ?? 0) - (after.nonlethal ?? 0);
  if (gain === 0 && !after.dead) return;
  // It may be mending unseen, or dying unseen, while it stays down.
  draft.tell(before, { kind: 'regenerates', secret: gain, confidential: isDown(after) });
  draft.tellStatus(before);
}

/** Returns whether the turn is one that somebody has to take. */
function startTurn(draft: Draft, who: Combatant): boolean {
  expire(draft, who, 'start');
  if (who.dead) return false;
  regenerate(draft, draft.now(who));
  const { dying } = combatRulesOf(who.game).table ?? {};
  if (dying && isDying(draft.now(who))) {
    if (dying.by === 'death save') callFor(draft, who, DEATH_SAVE);
    else rollForLife(draft, draft.now(who));
  }
  const now = draft.now(who);
  // Stopping at a hidden monster that is down would tell the table that it is not dead.
  if (now.dead || (now.kind === 'monster' && isDown(now) && (now.hidden || !isAble(now)))) return false;
  recharge(draft, now);
  if (!influenceWith(now, 'losesTurn')) return true;
  draft.remark(now, 'loses turn');
  draft.tellStatus(now);
  return false;
}

/** Gives the turn to the first who can take it, from this place in the order on. */
export function passTurn(draft: Draft, from: number, round: number): boolean {
  const order = draft.fight.combatants;
  // Twice round, since everyone may lose a turn to surprise.
  for (let place = from; place < from + 2 * order.length; place++) {
    const who = order[place % order.length];
    if (!who) break;
    const turn = { round: round + Math.floor(place / order.length), who: who.id };
    draft.fight = { ...draft.fight, turn };
    if (startTurn(draft, draft.now(who))) {
      draft.tell(who, { kind: 'turn', round: turn.round });
      return true;
    }
    endTurn(draft, draft.now(who));
  }
  return false;
}

export function start(current: Fight | undefined, actor: Mover): Step {
  const draft = new Draft(openFight(current), actor);
  requireDm(draft.fight, actor, 'start it');
  if (draft.fight.turn)
    throw new Refusal(`This fight is already in round ${draft.fight.turn.round}.`, { example: '/fight next' });
  const unknown = draft.fight.combatants.filter((who) => !who.initiative && creatureFor(who).initiative === undefined);
  fallIn(draft);
  for (const who of draft.fight.combatants) {
    const isGuess = unknown.some(({ id }) => id === who.id);
    draft.tell(who, { kind: 'initiative', isGuess, secret: who.initiative?.[0] });
  }
  if (!passTurn(draft, 0, 1))
    throw new Refusal('Nobody in this fight can take a turn.', { example: '/fight add name:goblin' });
  return draft.finish({ action: 'start' });
}

/** Whose turn it is, if the actor may take it. `expected` is the turn on the pressed board, so that two presses pass only one. */
export function requireTurn(fight: Fight, actor: Actor, expected: Fight['turn']): Combatant {
  const { turn } = fight;
  const acting = whoseTurn(fight);
  if (!turn || !acting)
    throw new Refusal('This fight has not started, so it has no turns yet.', { example: '/fight start' });
  if (expected && (expected.round !== turn.round || expected.who !== turn.who)) {
    throw new Refusal(`That turn is already over. It is ${acting.name}'s now, in round ${turn.round}.`, {
      example: '/fight show',
    });
  }
  if (!controls(fight, actor, acting)) {
    throw new Refusal(`It is ${acting.name}'s turn. Only their player or the DM can take or end it.`);
  }
  return acting;
}

export function next(current: Fight | undefined, actor: Mover, expected?: Fight['turn']): Step {
  const draft = new Draft(openFight(current), actor);
  const acting = requireTurn(draft.fight, actor, expected);
  const { turn, combatants } = draft.fight;
  endTurn(draft, acting);
  if (!passTurn(draft, combatants.indexOf(acting) + 1, turn?.round ?? 1)) {
    throw new Refusal('Nobody is left who can take a turn.', { example: '/fight end' });
  }
  return draft.finish({ action: 'next' });
}
