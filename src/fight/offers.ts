// What the board offers to one who is about to attack.
import { sort } from 'd3-array';
import type { Action } from '../combat/creature.js';
import { Refusal } from '../refusal.js';
import { actionsOf, canTake } from './actions.js';
import { type Combatant, creatureFor, type Fight } from './fight.js';
import { isDown, seemsGone } from './health.js';
import { type Actor, controls, mayDamage } from './permissions.js';

/** Its foes first. A hidden one that is down comes last, since it may be a troll to finish off. */
export function likelyTargets({ combatants }: Fight, attacker: Combatant, most: number): Combatant[] {
  const others = combatants.filter((who) => who !== attacker && (who.hidden || !who.dead));
  const rank = (who: Combatant): number =>
    seemsGone(who) ? 4 : 2 * Number(who.kind === attacker.kind) + Number(isDown(who));
  return sort(others, rank).slice(0, most);
}

export function mustGiveAc(fight: Fight, actor: Actor, target: Combatant): boolean {
  return creatureFor(target).ac === undefined && controls(fight, actor, target);
}

export interface Offer {
  readonly who: Combatant;
  readonly action: Action;
}

/** The attacker's own actions, then what the actor's others may do out of turn, or before there are turns. */
function offersFor(fight: Fight, actor: Actor, attacker: Combatant): Offer[] {
  const others = fight.combatants.filter((who) => who !== attacker && !who.dead && controls(fight, actor, who));
  const all = [attacker, ...others].flatMap((who) => actionsOf(who).map((action, place) => ({ who, action, place })));
  return all.filter(
    ({ who, action, place }) =>
      canTake(who, action) &&
      (who === attacker || ['legendary', 'reaction'].includes(action.kind) || (!fight.turn && place === 0)),
  );
}

export function attackChoices(
  fight: Fight,
  actor: Actor,
  attacker: Combatant,
  most: number,
): { offers: Offer[]; targets: Combatant[] } {
  const targets = likelyTargets(fight, attacker, most).filter((who) => mayDamage(fight, actor, who));
  const offers = offersFor(fight, actor, attacker);
  // Another's action may be aimed at the one whose turn it is.
  if (offers.some(({ who }) => who !== attacker)) targets.push(attacker);
  if (targets.length === 0) throw new Refusal(`There is nobody for ${attacker.name} to attack.`);
  return { offers, targets };
}
