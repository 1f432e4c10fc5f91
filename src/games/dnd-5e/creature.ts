import { sum } from 'd3-array';
import type { Creature, Defence, Trait } from '../../combat/creature.js';
import { defence } from '../../combat/damage.js';
import { listedDefences, withWeaponsJoined } from '../../combat/read-defences.js';
import { findDamageType, WEAPON_TYPES } from '../../dice/damage-words.js';
import { killersAmong, statBlockCreature, waysPast, withActions } from '../tabletop.js';
import { actions5e } from './actions.js';
import type { Dnd5eRecord, Entry5e } from './schema.js';

function qualified(kind: Defence['kind'], listedAs: string): Defence[] {
  const types = WEAPON_TYPES.filter((type) => listedAs.includes(type));
  if (listedAs.startsWith('nonmagical')) {
    const material = /\(not (\w+)\)/.exec(listedAs)?.[1] ?? '';
    return [defence(kind, types, { listedAs, unless: [['magic'], ...waysPast(material)] })];
  }
  if (listedAs.includes('good wielder')) return [defence(kind, types, { listedAs, only: ['magic', 'good'] })];
  if (listedAs.includes('blessed wielder')) return [defence(kind, types, { listedAs, only: ['blessed'] })];
  if (listedAs === 'spell damage') return [defence(kind, [], { listedAs, only: ['spell'] })];
  return listedDefences(kind, [listedAs]);
}

function listedDefencesOf(monster: Dnd5eRecord): Defence[] {
  const { immunities = [], resistances = [], vulnerabilities = [], conditionImmunities = [], traits = [] } = monster;
  const absorbed = traits.flatMap(({ absorbs = '' }) => findDamageType(absorbs) ?? []);
  return withWeaponsJoined([
    ...resistances.flatMap((text) => qualified('resistance', text)),
    ...immunities.flatMap((text) => qualified('immunity', text)),
    ...conditionImmunities.map((listedAs) => defence('immunity', [listedAs.replace(/ \(.*/, '')], { listedAs })),
    ...absorbed.map((type) => defence('absorption', [type], { amount: 1 })),
    ...vulnerabilities.flatMap((text) => qualified('vulnerability', text)),
  ]);
}

/** By its tag, or by its name alone, which is all that a homebrew trait may have. */
function traitOf({ traits = [] }: Dnd5eRecord, tag: string): Entry5e | undefined {
  return traits.find(({ name, effects }) => effects?.includes(tag) || name.toLowerCase().replace(/ \(.*/, '') === tag);
}

function traitsOf(monster: Dnd5eRecord): Trait[] {
  const kinds = [monster.type, ...(monster.subtypes ?? [])];
  const traits = ['undead', 'construct', 'swarm', 'evasion', 'magic resistance', 'undead fortitude'] as const;
  return traits.filter((trait) => kinds.includes(trait) || traitOf(monster, trait));
}

const DEADLY_SPELLS = /^(Power Word Kill|Flesh to Stone)\b/;

export function creature5e(monster: Dnd5eRecord): Creature {
  const { xp, hitDice, legendaryUses, traits = [], actions = [], bonusActions = [], legendaryActions = [] } = monster;
  const creature = {
    ...statBlockCreature(monster),
    level: sum(hitDice?.match(/\d+(?=d)/g) ?? [], Number) || undefined,
    xp: xp ?? undefined,
    defences: listedDefencesOf(monster),
    traits: traitsOf(monster),
    relentless: traitOf(monster, 'stays at 1 hp')?.threshold,
    legendaryUses,
    legendaryResistances: traitOf(monster, 'legendary resistance')?.perDay,
    killers: killersAmong([...traits, ...actions, ...bonusActions, ...legendaryActions], monster, DEADLY_SPELLS),
  };
  return withActions(creature, () => actions5e(monster));
}
