// What a 5e monster can do, from the entries of its stat block.

import { sort } from 'd3-array';
import { type Action, type Attack, attacksIn, type Effect, isMelee } from '../../combat/creature.js';
import { present } from '../../text.js';
import {
  actionOf,
  bestFirst,
  distinct,
  effectsOf,
  inVariant,
  leftOut,
  rollable,
  routinesNamed,
  variantsOf,
} from '../attacks.js';
import type { Dnd5eRecord, Entry5e } from './schema.js';

type Part = NonNullable<Dnd5eRecord['multiattack']>['options'][number][number];

function drainOf({ abilityDamage }: Entry5e): Effect[] {
  if (!abilityDamage) return [];
  const name = 'Ability damage';
  const damage = abilityDamage.map(({ dice, ability }) => ({ dice, type: ability }));
  return effectsOf({ name, damage }).map((effect) => ({ name, ...effect }));
}

function notesOn(entry: Entry5e): string[] {
  const { target, advantageIf, push, pull, casts, heals, maxHpLoss, gist, note } = entry;
  return present(
    target && `target: ${target}`,
    advantageIf && `advantage: ${advantageIf}`,
    ...leftOut(entry),
    push && `push ${push} ft.`,
    pull && `pull ${pull} ft.`,
    casts && `casts ${casts.join(' or ')}`,
    heals && `heals ${heals}`,
    maxHpLoss && !gist && 'lowers maximum HP',
    gist ?? note,
  );
}

/** Damage of no stated type is a weapon's, unless it comes on top of a hit's or fills an area, as a half-dragon's does. */
function withTypes(entry: Entry5e): Entry5e {
  const damage = entry.damage?.map((item, place) =>
    !item.type && !item.when && (place > 0 || entry.area) ? { ...item, type: 'other' } : item,
  );
  return { ...entry, damage };
}

function attackOf(entry: Entry5e, { traits = [] }: Dnd5eRecord): Attack {
  const { name, toHit, attack, area, spellAttack, critDice, recharge, perDay } = entry;
  const hasMagicWeapons = traits.some(
    (each) => each.effects?.includes('magic weapons') || each.name === 'Magic Weapons',
  );
  return {
    name,
    toHit,
    ranged: attack === 'ranged' || undefined,
    area: area && true,
    critMultiplier: critDice,
    qualities: spellAttack || (hasMagicWeapons && toHit !== undefined) ? ['magic'] : [],
    effects: [...effectsOf(withTypes(entry)), ...drainOf(entry)],
    recharge,
    perDay,
    leftToDm: notesOn(entry),
  };
}

/** An entry's own attack, or one for each of its options, as where two breaths share a recharge. */
function attacksOf(entry: Entry5e, monster: Dnd5eRecord): Attack[] {
  const { options = [], name: pool, recharge, perDay } = entry;
  if (options.length === 0) return [attackOf(entry, monster)];
  return options.map((option) => ({ ...attackOf({ recharge, perDay, ...option }, monster), pool }));
}

function variantOf(entry: Entry5e, variant: string, monster: Dnd5eRecord): Attack {
  const attack = attackOf(inVariant(entry, variant), monster);
  const [, toHit, when] = /^([+-]\d{1,2}) to hit with (.+)/.exec(entry.note ?? '') ?? [];
  return {
    ...attack,
    pool: entry.name,
    ...(when === variant && { toHit: Number(toHit), qualities: ['magic'], leftToDm: [] }),
    ...(variant === 'ranged' && { ranged: true }),
  };
}

function entryNamed(name: string, { actions = [], bonusActions = [] }: Dnd5eRecord): Entry5e | undefined {
  return [...actions, ...bonusActions].find((entry) => entry.name.toLowerCase() === name.toLowerCase());
}

/** A name with no entry, such as Spellcasting, is all the DM's. */
const leftWhole = (name: string): Entry5e => ({ name, gist: name });

function followedBy(first: Attack, then: Attack): Attack {
  const effects = [...first.effects, ...then.effects];
  return { ...first, effects, leftToDm: [...first.leftToDm, ...then.leftToDm] };
}

/** The attacks that it `uses`, each with whatever it adds to them. One that uses another in turn is followed once. */
function choicesOf(entry: Entry5e, monster: Dnd5eRecord, depth = 0): Attack[] {
  if (!entry.uses?.length || depth > 1) return attacksOf(entry, monster);
  const own = attackOf(entry, monster);
  return entry.uses
    .flatMap((name) => choicesOf(entryNamed(name, monster) ?? leftWhole(name), monster, depth + 1))
    .map((used) => ({ ...followedBy(used, own), ...(own.effects.length > 0 && { name: own.name }) }));
}

function stepOf({ count, of, note }: Part, monster: Dnd5eRecord): Action['steps'] {
  const choices = of.flatMap((name) => {
    const entry = entryNamed(name, monster);
    if (entry && note === 'ranged') return variantOf(entry, note, monster);
    const attacks = choicesOf(entry ?? leftWhole(name), monster);
    return attacks.map((attack) => ({ ...attack, leftToDm: present(note, ...attack.leftToDm) }));
  });
  return choices.length > 0 ? [{ times: rollable(count) ?? '1', choices: choices.sort(bestFirst) }] : [];
}

/** In the stat block's order, but those with a melee attack first. */
function multiattacksOf(monster: Dnd5eRecord): Action[] {
  const routines = (monster.multiattack?.options ?? []).map((parts) => ({
    steps: parts.flatMap((part) => stepOf(part, monster)),
    note: parts.find(({ note }) => note)?.note,
  }));
  const usable = routines.filter(({ steps }) => steps.length > 0);
  const meleeFirst = sort(usable, (routine) => !attacksIn(routine).some(isMelee));
  return routinesNamed('Multiattack', meleeFirst);
}

function actionsFrom(entry: Entry5e, kind: Action['kind'], monster: Dnd5eRecord): Action[] {
  const times = rollable(entry.times ?? 1) ?? '1';
  const cost = kind === 'legendary' ? (entry.cost ?? 1) : undefined;
  const choices = choicesOf(entry, monster);
  const plain: Action[] = entry.options?.length
    ? choices.map((option) => actionOf(option, kind))
    : [{ name: entry.name, kind, steps: [{ times, choices }] }];
  const variants = variantsOf(entry).map((variant) => ({
    ...actionOf(variantOf(entry, variant, monster), kind, times),
    variant,
  }));
  return [...plain, ...variants].map((action) => ({ ...action, cost }));
}

/** In 2014 a charge is a trait, whose gist names the attack that it adds to. */
function chargeOf(trait: Entry5e, monster: Dnd5eRecord): Action[] {
  const melee = (monster.actions ?? []).map((entry) => attackOf(entry, monster)).filter(isMelee);
  const firstSentence = trait.gist?.toLowerCase().split(/[.;]/)[0] ?? '';
  const named = melee.find(({ name }) => firstSentence.includes(name.toLowerCase().replace(/s$/, '')));
  const attack = named ?? melee[0];
  if (!attack) return [];
  const { damage, ...rest } = inVariant(trait, 'charge');
  const charged = followedBy(attack, attackOf(rest, monster));
  const extra = effectsOf({ name: trait.name, damage }).flatMap((effect) => effect.damage);
  const effects = charged.effects.map((effect, index) =>
    index === 0 ? { ...effect, damage: [...effect.damage, ...extra] } : effect,
  );
  return [{ ...actionOf({ ...charged, name: `${attack.name} (charge)`, effects }, 'action'), variant: 'charge' }];
}

function isHarmful({ damage, save, inflicts, uses, effects = [] }: Entry5e): boolean {
  return (
    Boolean(damage ?? save ?? inflicts ?? uses) && !effects.includes('included') && !effects.includes('hurts itself')
  );
}

/** What it can do to anyone comes before what needs a victim in some state. */
function bestOf(actions: readonly Action[], monster: Dnd5eRecord): Action | undefined {
  const ranked = actions
    .filter(({ variant }) => !variant)
    .flatMap((action) => action.steps[0]?.choices.slice(0, 1).map((attack) => ({ action, attack })) ?? [])
    .sort((a, b) => bestFirst(a.attack, b.attack));
  return (ranked.find(({ action }) => !entryNamed(action.name, monster)?.target) ?? ranked[0])?.action;
}

export function actions5e(monster: Dnd5eRecord): Action[] {
  const { actions = [], bonusActions = [], reactions = [], legendaryActions = [], traits = [] } = monster;
  const all = (entries: readonly Entry5e[], kind: Action['kind']): Action[] =>
    entries.flatMap((entry) => actionsFrom(entry, kind, monster));
  const multiattacks = multiattacksOf(monster);
  const singles = all(actions, 'action');
  const best = multiattacks.length > 0 ? undefined : bestOf(singles, monster);
  const harmfulTraits = traits.filter((trait) => !trait.charge && isHarmful(trait));
  return distinct([
    ...multiattacks,
    ...(best ? [best] : []),
    ...singles,
    ...traits.filter(({ charge }) => charge).flatMap((trait) => chargeOf(trait, monster)),
    ...all(bonusActions, 'bonus action'),
    ...all(legendaryActions, 'legendary'),
    ...all(reactions.filter(isHarmful), 'reaction'),
    ...all(harmfulTraits, 'trait'),
  ]);
}
