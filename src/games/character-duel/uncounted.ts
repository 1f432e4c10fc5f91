// What a monster has that a duel's odds leave out, by how much it matters. All are names from its stat block.

import { type Action, type Attack, attacksIn, type Effect, isOnItsTurn, rollsToHit } from '../../combat/creature.js';
import { absorbedBy, costsHitPoints } from '../../combat/damage.js';
import { guardOf, type Modifiers } from '../../combat/rules.js';
import { blowDamage, type Matchup, ownEffect } from '../../combat/turn-odds.js';
import { Budget } from '../../dice/index.js';
import type { Character } from './character.js';
import { matchupsOf, type Setup } from './duel.js';
import type { Foe } from './foe.js';

export interface Uncounted {
  /** They kill or petrify at any hit points. */
  readonly killers: readonly string[];
  /** Conditions that leave the character unable to fight, and what it can be drained of. */
  readonly helpless: readonly string[];
  readonly drains: readonly string[];
  /** One of its hits can call for a save against death. */
  readonly massiveDamage: boolean;
  /** The actions and riders that do harm beyond its blows. */
  readonly harms: readonly string[];
  readonly hasLegendaryActions: boolean;
  /** At 0 it is only down. */
  readonly getsUp: boolean;
  /** The types of the character's damage that would heal it. */
  readonly absorbed: readonly string[];
  /** A defence turns on the kind of weapon, which was not given. */
  readonly needsWeaponType: boolean;
}

const unique = (names: readonly string[]): string[] => [...new Set(names)];

/** A plain attack that it does not use is no loss, since it uses its best. */
function harmsOf(action: Action, counted: readonly Attack[]): string[] {
  return attacksIn(action).flatMap((attack) => {
    const own = ownEffect(attack);
    const isUsual = isOnItsTurn(action) && (rollsToHit(attack) || counted.some(({ name }) => name === attack.name));
    if (!isUsual) return attack.effects.length > 0 && action.kind !== 'legendary' ? attack.name : [];
    return attack.effects
      .filter((effect) => effect !== own || effect.inflicts.length > 0)
      .map(
        ({ name, inflicts, damage }) =>
          name ?? `${attack.name} (${inflicts[0]?.condition ?? damage[0]?.type ?? 'a save'})`,
      );
  });
}

/** A poison that saps a little Strength on a failed save is a harm. A drain that is sure, lasting or of Con can kill. */
function drainsOf({ save, damage }: Effect): string[] {
  return damage
    .filter(
      ({ type, qualities }) =>
        !costsHitPoints(type) && (!save || type === 'constitution' || qualities?.includes('drain')),
    )
    .map(({ type }) => type);
}

/** A hold can be broken. */
const leavesHelpless = ({ cannotAttack, endsWith }: Modifiers = {}): boolean =>
  Boolean(cannotAttack) && endsWith !== 'hold';

function canBeMassive({ target, rules }: Matchup, amount: number): boolean {
  const wound = { amount, lost: 0, hits: [], isCritical: false, hasRelented: true };
  return amount > 0 && rules.wound?.(target, wound)?.save?.purpose === 'massive damage';
}

export function uncountedIn(character: Character, foe: Foe, { attacks, hardestHit }: Setup): Uncounted {
  const { yours, its } = matchupsOf(character, foe, new Budget());
  const { killers = [], actions, regeneration } = foe.creature;
  const plain = actions.filter(({ variant }) => !variant);
  const effects = plain
    .flatMap(attacksIn)
    .filter(({ name }) => !killers.includes(name))
    .flatMap((attack) => attack.effects);
  const conditions = effects
    .filter(({ name = '' }) => !killers.includes(name))
    .flatMap(({ inflicts }) => inflicts.map(({ condition }) => condition));
  const parts = character.attacks.flatMap((attack) => blowDamage(attack, yours));
  return {
    killers,
    helpless: unique(conditions.filter((name) => leavesHelpless(its.rules.table.conditions[name]))),
    drains: unique(effects.flatMap(drainsOf)),
    // A hit that large kills a weaker character anyway.
    massiveDamage: canBeMassive(its, Math.min(hardestHit, character.hp - 1)),
    harms: unique(plain.flatMap((action) => harmsOf(action, attacks))).filter(
      (name) => !killers.includes(name.replace(/ \(.*/, '')),
    ),
    hasLegendaryActions: actions.some(({ kind }) => kind === 'legendary'),
    getsUp: regeneration !== undefined && (regeneration.fromZero === true || its.rules.table.isNonlethal !== undefined),
    absorbed: unique(parts.filter((part) => absorbedBy(Infinity, guardOf(yours, part)) > 0).map(({ type }) => type)),
    needsWeaponType: parts.some((part) => guardOf(yours, part).undecided.length > 0),
  };
}
