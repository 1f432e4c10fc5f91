// The monster in a duel. The named figures are those of plain blows, alike for every monster. A few have more that
// can be counted exactly, and for them the duel is solved a second time.

import { type Action, type Creature, isOnItsTurn } from '../../combat/creature.js';
import { MOST_DUEL_HP } from '../../combat/duel.js';
import { Refusal } from '../../refusal.js';
import { figure } from '../../text.js';
import { creatureOf, hitPointsOf, type Monster, rulesetOf } from '../index.js';
import type { Duelling } from '../ruleset.js';

/** Plain data, so that it can go to a worker. */
export interface Foe extends Omit<Duelling<Monster>, 'refined' | 'plain'> {
  readonly gameId: string;
  readonly creature: Creature;
  readonly hp: number;
  readonly ac: number;
  /** Those of its actions that it may take every turn. */
  readonly routines: readonly Action[];
  /** The same foe without its refinements, if it has any. */
  readonly plain?: Foe;
}

function routinesOf(monster: Monster): Action[] {
  return creatureOf(monster).actions.filter((action) => !action.variant && isOnItsTurn(action));
}

/** It has its listed hit points, unless others are given. */
export function foeOf(monster: Monster, hp = hitPointsOf(monster)?.average): Foe {
  const { name, game } = monster;
  const { ac } = creatureOf(monster);
  const example = 'monster_hp:50';
  if (hp === undefined) throw new Refusal(`${name} has no hit points of its own. Give them.`, { example });
  if (hp > MOST_DUEL_HP) {
    const message = `${name} has ${figure(hp)} hit points, and a duel takes at most ${figure(MOST_DUEL_HP)} a side.`;
    throw new Refusal(message, { example });
  }
  const duelling = rulesetOf(monster).duelling?.(monster);
  if (ac === undefined || !duelling) throw new Refusal(`${name} has no AC, so there is no chance to hit it.`);
  const { refined, plain, ...rest } = duelling;
  const creature = { ...creatureOf(monster) };
  const foe = { ...rest, gameId: game.id, creature, routines: routinesOf(refined), hp: Math.max(1, hp), ac };
  if (foe.refinements.length === 0) return foe;
  return {
    ...foe,
    plain: { ...foe, creature: { ...creatureOf(plain) }, routines: routinesOf(plain), refinements: [] },
  };
}
