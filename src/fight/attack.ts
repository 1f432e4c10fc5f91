// An action taken: who takes it, which attacks it makes and on whom, and what it uses up.

import { sum } from 'd3-array';
import { diceOf } from '../combat/attack.js';
import { type Action, type Attack, attacksIn, rollsToHit } from '../combat/creature.js';
import { isImmune } from '../combat/damage.js';
import { mean } from '../dice/index.js';
import { gameById } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { canAfford, chooseAction, hasReady, isReady, LEGENDARY, legendaryLeft, timesUsed, usesKey } from './actions.js';
import { checkWords } from './amounts.js';
import { Draft, type Mover, tableRulesOf } from './draft.js';
import type { Step } from './events.js';
import { type Combatant, creatureFor, type Fight, fighterOf, whoseTurn, withOwn } from './fight.js';
import { influenceWith, isDown, seemsGone, withHp } from './health.js';
import { findOnly, findTargets } from './names.js';
import { type Actor, controls, isDm, openFight, requireControl, requireMayDamage } from './permissions.js';
import { keepRageUp } from './rage.js';
import { type Assault, swingAt, unleash } from './swing.js';
import type { TypedAttack } from './typed.js';

/** More than any stat block makes but the hecatoncheires, whose hundred are for foes on every side. */
const MAX_SWINGS = 30;
/** A note for the DM that has one of these is not read out. */
const HIDDEN_FIGURE = /\bAC \+?\d|\+\d+ (?:to hit|AC)\b|\b\d+ HP\b/;

/** With no name: the caller's character, or for the DM whoever's turn it is. */
export function attackerOf(fight: Fight, actor: Actor, by: string | undefined): Combatant {
  const acting = whoseTurn(fight);
  const own = fight.combatants.filter(({ owner }) => owner === actor.userId);
  const usual = acting && controls(fight, actor, acting) ? acting : own.length === 1 ? own[0] : undefined;
  const who = by === undefined ? usual : findOnly(fight, by, actor);
  if (who) {
    requireControl(fight, actor, [who], 'attack with');
    return who;
  }
  const hint = own.length === 0 && !isDm(fight, actor) ? 'You have no character in this fight.' : 'Say who attacks.';
  throw new Refusal(hint, { example: `by:${(own[0] ?? fight.combatants[0])?.name ?? 'Mira'}` });
}

/** That a hidden one is dead, and not only down, is not for the table to know. */
const isPastHurting = ({ dead, hidden }: Combatant): boolean => dead && !hidden;

function spend({ draft, attacker, attack }: Assault): void {
  const key = usesKey(attacker, attack);
  if (key === undefined) return;
  // A wait in rounds is counted down as its turns start.
  const { recharge } = attack;
  const isWait = typeof recharge === 'string' && recharge !== 'rest';
  draft.use(attacker, key, isWait ? Math.max(1, draft.roll(diceOf(recharge)).total) : 1);
}

function meanDamage({ effects: [first] }: Attack): number {
  return sum(first?.damage ?? [], ({ dice, when }) => (when ? 0 : mean(diceOf(dice))));
}

/** The hardest that it can make in melee. A multiattack's roar or presence works on a foe only once, so comes only once. */
function bestOf(who: Combatant, choices: readonly Attack[], action: Action): Attack | undefined {
  const isStale = (attack: Attack): boolean =>
    action.kind === 'multiattack' && !rollsToHit(attack) && meanDamage(attack) === 0 && timesUsed(who, attack) > 0;
  const rank = (attack: Attack): number => (rollsToHit(attack) ? 2 - Number(attack.ranged ?? false) : 0);
  return choices
    .filter((attack) => isReady(who, attack) && !isStale(attack))
    .sort((a, b) => rank(b) - rank(a) || meanDamage(b) - meanDamage(a))[0];
}

function checkAble(who: Combatant, action: Action, targets: readonly Combatant[]): void {
  const hindrance = who.dead ? 'dead' : influenceWith(who, 'cannotAttack')?.name;
  if (hindrance && action.kind !== 'trait') throw new Refusal(`${who.name} is ${hindrance}, and cannot attack.`);
  const charmer = targets.find(({ id }) =>
    who.conditions?.some(({ name, source }) => name === 'charmed' && source === id),
  );
  if (charmer) throw new Refusal(`${who.name} is charmed by ${charmer.name}, and cannot attack them.`);
  if (!canAfford(who, action)) throw new Refusal(`${who.name} has too few legendary actions left for ${action.name}.`);
  if (!hasReady(who, action)) throw new Refusal(`${who.name}'s ${action.name} is spent, and has not come back.`);
}

function checkCoupDeGrace(attacker: Combatant, [target, another]: readonly Combatant[]): void {
  if (!Object.values(tableRulesOf(attacker, 'attacks').conditions).some(({ isHelpless }) => isHelpless)) {
    throw new Refusal(`${gameById(attacker.game).label} has no coup de grace. Attack as usual: conditions count.`);
  }
  if (!target || another) throw new Refusal('A coup de grace is dealt to one target.');
  if (!seemsGone(target) && !influenceWith(target, 'isHelpless')) {
    throw new Refusal(`${target.name} is not helpless, so cannot be dealt a coup de grace.`);
  }
  if (isImmune(creatureFor(target).defences, 'critical hits')) {
    throw new Refusal(`${target.name} is immune to critical hits, and so to a coup de grace.`);
  }
}

export interface AttackOrder extends TypedAttack {
  readonly target: string;
  readonly by?: string;
  /** For the targets whose AC is not known yet. */
  readonly ac?: number;
}

/** The choices for each attack that it makes, in order. */
function attacksPlanned(draft: Draft, attacker: Combatant, action: Action, order: AttackOrder): Attack[][] {
  const all = action.steps.flatMap(({ times, choices }) =>
    Array.from({ length: Math.min(MAX_SWINGS, draft.roll(diceOf(times)).total) }, () => choices),
  );
  const isWeak = all.length > 1 && influenceWith(attacker, 'attacksOnce');
  if (isWeak) draft.confide(attacker, 'one attack');
  return isWeak || order.isCoupDeGrace ? all.slice(0, 1) : all;
}

function perform(
  draft: Draft,
  attacker: Combatant,
  action: Action,
  targets: readonly Combatant[],
  order: AttackOrder,
): void {
  const rules = tableRulesOf(attacker, 'attacks');
  const { bonus, damage, isCoupDeGrace } = order;
  const given = { edge: bonus?.advantage, extra: bonus?.extra, isCritical: damage?.critical, isCoupDeGrace };
  const planned = attacksPlanned(draft, attacker, action, order);
  draft.tell(attacker, { kind: 'acts', name: action.name });
  // One attack is made on each target that is named. Several are dealt out among them in turn.
  const isSingle = planned.length === 1 && planned[0]?.some(rollsToHit);
  const riders = new Set<string>();
  let [swings, unspent] = [0, 0];
  for (const choices of isSingle ? targets.flatMap(() => planned) : planned) {
    const attack = bestOf(draft.now(attacker), choices, action);
    if (!attack) continue;
    // Blows stop at a target that they have dropped. To finish one off, attack it again.
    const standing = targets.filter(
      (who) => !isPastHurting(draft.now(who)) && (isDown(who) || !isDown(draft.now(who))),
    );
    const target = isSingle ? targets[swings] : standing[swings % standing.length];
    if (!target || swings >= MAX_SWINGS) {
      unspent += 1;
      continue;
    }
    const assault = { draft, attacker, attack, rules };
    spend(assault);
    if (attack.toHit === undefined) {
      if (action.kind === 'multiattack') draft.tell(attacker, { kind: 'acts', name: attack.name });
      unleash(assault, attack.area || action.kind !== 'multiattack' ? standing : [target]);
    } else {
      swings += 1;
      if (!swingAt(assault, draft.now(target), attack.toHit, given)) continue;
    }
    for (const rider of attack.leftToDm) riders.add(rider);
  }
  if (unspent) draft.tell(attacker, { kind: 'attacks unspent', count: unspent });
  for (const name of riders) draft.tell(attacker, { kind: 'rider', name, confidential: HIDDEN_FIGURE.test(name) });
}

function targetsOf(fight: Fight, actor: Actor, attacker: Combatant, order: AttackOrder): Combatant[] {
  const named = findTargets(fight, order.target, actor);
  // "all" in a breath means all the others.
  const others = named.filter(({ id }) => id !== attacker.id);
  if (others.length === 0)
    throw new Refusal(`${attacker.name} is the target too. Say who attacks.`, { example: 'by:Ogre' });
  const targets = others.filter((who) => !isPastHurting(who));
  if (targets.length === 0) throw new Refusal(`${others.at(-1)?.name} is already dead.`);
  requireMayDamage(fight, actor, targets);
  for (const who of targets) {
    tableRulesOf(who, 'attacks');
    if (order.damage) checkWords(order.damage, who);
  }
  return targets;
}

function giveAc(draft: Draft, targets: readonly Combatant[], ac: number): void {
  const [who, another] = targets.filter((each) => creatureFor(each).ac === undefined);
  if (!who || another) {
    throw new Refusal('An AC is given here only for one target whose AC is not known.', {
      example: '/fight set target:Mira ac:15',
    });
  }
  requireControl(draft.fight, draft.actor, [who], 'give an AC to');
  draft.change(who, withOwn(who, { ac }));
}

function useLegendary(draft: Draft, attacker: Combatant, { cost = 1 }: Action): void {
  draft.use(attacker, LEGENDARY, cost);
  const left = legendaryLeft(draft.now(attacker));
  if (left < Infinity) draft.confide(attacker, 'legendary left', left);
}

function strain(draft: Draft, attacker: Combatant): void {
  const who = draft.now(attacker);
  const cost = who.dead ? 0 : tableRulesOf(who, 'attacks').strain?.(fighterOf(who));
  if (!cost) return;
  draft.change(who, withHp(who, who.hp - cost));
  draft.confide(who, 'strain', cost);
  draft.tellStatus(who);
}

export function attack(current: Fight | undefined, actor: Mover, order: AttackOrder): Step {
  const draft = new Draft(openFight(current), actor);
  const attacker = attackerOf(draft.fight, actor, order.by);
  tableRulesOf(attacker, 'attacks');
  const targets = targetsOf(draft.fight, actor, attacker, order);
  if (order.ac !== undefined) giveAc(draft, targets, order.ac);
  if (order.isCoupDeGrace) checkCoupDeGrace(attacker, targets);
  const action = chooseAction(draft, attacker, order);
  checkAble(attacker, action, targets);
  if ((order.bonus || order.isCoupDeGrace) && !attacksIn(action).some(rollsToHit)) {
    throw new Refusal(`${action.name} has no roll to hit, so it takes no bonus, advantage or coup de grace.`);
  }
  if (action.kind === 'legendary') useLegendary(draft, attacker, action);
  perform(draft, attacker, action, targets, order);
  keepRageUp(draft, attacker, 'attack');
  if (action.kind !== 'trait') strain(draft, attacker);
  return draft.finish({ action: 'attack' });
}
