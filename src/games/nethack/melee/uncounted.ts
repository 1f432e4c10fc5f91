// What a monster can do to this hero that the duel's odds do not count.

import type { Advice } from '../../advice.js';
import { adviceOn } from '../advice.js';
import { isMelee } from '../attack-dice.js';
import type { Effect } from '../tags.js';
import { type Duellist, protectedHero, type Threat } from './duel.js';
import type { NetHackAttack, Opponent } from './monster-move.js';

const DAMAGING: readonly Effect[] = ['physical', 'fire', 'cold', 'shock', 'acid', 'magic-missile'];
/** What these stop leaves a hero helpless, which is as good as dead. */
const AGAINST_HELPLESSNESS = ['free-action', 'sleep'];
/** The advice on venom in a blow. */
const COUNTED = ['poison', 'poison-blow'];

/** Whether its dice are hit points, and not turns or the like. */
export function isDamage({ effect }: NetHackAttack): boolean {
  return DAMAGING.includes(effect);
}

export interface Uncounted {
  /** The ways to end the fight whatever the hit points, the worst first. */
  readonly killers: readonly Advice[];
  /** Deadly, but in the odds. */
  readonly counted: readonly Advice[];
  readonly harms: readonly Advice[];
  /** Its attacks that are no blow. */
  readonly attacks: readonly NetHackAttack[];
  /** Those of them that can cost an adjacent hero hit points. */
  readonly damaging: readonly NetHackAttack[];
  /** The odds give it no weapon, though a dwarf's mattock deals more than the dwarf. */
  readonly mayBeArmed: boolean;
}

export function uncountedIn({ monster, level }: Opponent, hero: Duellist): Uncounted {
  const resists: readonly string[] = protectedHero(hero).resists;
  const advice = adviceOn(monster, level).filter(
    ({ stoppedBy = [] }) => !stoppedBy.some((each) => resists.includes(each)),
  );
  const outside = advice.filter(({ id }) => !COUNTED.includes(id));
  const killers = outside.filter(
    ({ kind, stoppedBy = [] }) => kind === 'kills' || stoppedBy.some((each) => AGAINST_HELPLESSNESS.includes(each)),
  );
  const attacks = monster.attacks.filter((attack) => !isMelee(attack));
  const hurts = (attack: NetHackAttack): boolean => {
    const { how, effect, sides } = attack;
    if (how === 'breath' || how === 'spit' || resists.includes(effect)) return false;
    return how === 'spell' || how === 'engulf' || (sides > 0 && isDamage(attack));
  };
  return {
    killers,
    counted: advice.filter(({ id, kind }) => kind === 'kills' && COUNTED.includes(id)),
    harms: outside.filter((each) => each.kind === 'harms' && !killers.includes(each)),
    attacks,
    damaging: attacks.filter(hurts),
    mayBeArmed: monster.attacks.some(({ how }) => how === 'weapon'),
  };
}

/** Whether the odds leave out something that can hurt the hero. */
export function isPartial({ killers, damaging }: Uncounted): boolean {
  return killers.length + damaging.length > 0;
}

/** It strikes no blow, yet it can do harm. A sure win would be the only figure, and a false one. */
export function hasNoOdds(threat: Threat, uncounted: Uncounted): boolean {
  return threat.hitChance === undefined && threat.mostDamage === 0 && isPartial(uncounted);
}
