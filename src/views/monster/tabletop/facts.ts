// What /bestiary compare and find, and /hp monster, say of a stat block in any edition.

import type { Tag, Tags } from '../../../bestiary/search/vocabulary.js';
import type { Defence } from '../../../combat/creature.js';
import { parseDice, printDice, type Quantity } from '../../../dice/index.js';
import type { Dnd35Monster } from '../../../games/dnd-3.5/ruleset.js';
import { creatureOf } from '../../../games/index.js';
import { figure, present, signed } from '../../../text.js';
import { ALL_CIRCUMSTANCES, DRAIN_WORDS, type Facts, type HitPointWords, plainTags } from '../facts.js';
import { type Action, actionName, figureWords } from './actions.js';
import { damageTypeWords, regenerationWords, type StatBlock, senseWords, speedWords } from './words.js';

export function actionPhrase(action: Action): string {
  const words = figureWords(action);
  return words ? `${actionName(action)}: ${words}` : actionName(action);
}

export function statBlockFacts(monster: StatBlock, attacks: string[], guards: string[] = []): Facts {
  const listedFor = (sort: Defence['kind']): string[] =>
    damageTypeWords(
      creatureOf(monster).defences.flatMap(({ kind, listedAs, types }) => (kind === sort ? (listedAs ?? types) : [])),
    );
  const scores = Object.entries(monster.abilities).map(([name, score]) => [name.toUpperCase(), String(score ?? '—')]);
  const known = Object.entries({
    AC: monster.ac?.toString(),
    Speed: speedWords(monster),
    Initiative: monster.initiative !== undefined && signed(monster.initiative),
    Size: monster.size?.toLowerCase(),
    Type: monster.type,
  });
  return {
    CR: monster.cr ?? 'none',
    ...Object.fromEntries([...known.filter(([, fact]) => fact), ...scores]),
    Attacks: attacks,
    Resists: listedFor('resistance'),
    'Immune to': listedFor('immunity'),
    'Vulnerable to': listedFor('vulnerability'),
    Senses: senseWords(monster),
    Traits: [
      ...guards,
      ...regenerationWords(monster).map((words) => `regenerates ${words}`),
      ...(monster.traits ?? []).map((trait) => actionName(trait)),
    ],
  };
}

type Entry = Pick<NonNullable<Dnd35Monster['traits']>[number], 'name' | 'damage' | 'inflicts' | 'effects'>;

function withoutNote(text: string): string {
  return text.replace(/ \(.*\)$/, '').toLowerCase();
}

function statBlockTag(name: string): Tag {
  return { name, words: name === 'energy drain' ? DRAIN_WORDS : [] };
}

function entryTags({ name, damage = [], inflicts = [], effects = [] }: Entry): Tag[] {
  const conditions = inflicts.map(({ condition }) => condition);
  const names = [name, ...damage.flatMap(({ type }) => type ?? []), ...conditions, ...effects].map(withoutNote);
  return names.map(statBlockTag);
}

function guardTags(monster: StatBlock): Tag[] {
  return creatureOf(monster).defences.flatMap(({ kind, types, listedAs, amount }) => {
    if (kind !== 'immunity' && kind !== 'resistance') return [];
    const detail = kind === 'immunity' ? 'immune' : present('resists', amount && figure(amount)).join(' ');
    const names = listedAs ? [withoutNote(listedAs).replace(/ \d+$/, '')] : types;
    return names.map((name) => ({ ...statBlockTag(name), detail }));
  });
}

const FIGURES_AS_TRAITS = {
  regeneration: 'regeneration',
  fastHealing: 'fast healing',
  damageReduction: 'damage reduction',
  spellResistance: 'spell resistance',
  spellcasting: 'spellcasting',
  legendaryActions: 'legendary actions',
  multiattack: 'multiattack',
  telepathy: 'telepathy',
};

function traitsOf(monster: StatBlock): string[] {
  return [
    ...(monster.traits ?? []).map(({ name }) => withoutNote(name)),
    ...Object.entries(FIGURES_AS_TRAITS).flatMap(([key, name]) => (key in monster ? name : [])),
    ...Object.keys(monster.senses ?? {}).map((sense) => sense.replace(/[A-Z]/g, ' $&').toLowerCase()),
    ...['fly', 'swim', 'climb', 'burrow', 'hover'].filter((way) => way in (monster.speed ?? {})),
  ];
}

const free = (tag: Tag): Tag => ({ ...tag, isFree: true });

export function statBlockTags(monster: StatBlock, attacks: () => Entry[], group?: string): Tags {
  return {
    type: () => plainTags(present(monster.type, ...(monster.subtypes ?? []), group?.toLowerCase())),
    resists: () => guardTags(monster),
    attack: () => attacks().flatMap(entryTags).map(free),
    trait: () => plainTags(traitsOf(monster)).map(free),
    moreText: () => Object.keys(monster.skills ?? {}),
  };
}

function listedFigureNotes({ hp, hpNote }: StatBlock): string[] {
  switch (hpNote) {
    case 'first die maximised':
      return [`The stat block lists ${hp}, with its first die at the maximum. A roll throws every die.`];
    case 'maximum':
      return [`The stat block lists ${hp}, with every die at the maximum.`];
    case 'mismatch':
      return [`The stat block lists ${hp}, which does not fit its dice.`];
    default:
      return [];
  }
}

function withoutDice({ hp, hpNote }: StatBlock): string {
  if (hp !== null) return `It has no hit dice, so it always has ${figure(hp)}.`;
  return `Half of its ${hpNote === "half of master's" ? 'master' : 'summoner'}'s hit points.`;
}

/** `remarks` are the edition's own on a roll of its hit dice. */
export function statBlockHitPointWords(monster: StatBlock, remarks: (hitDice: Quantity) => string[]): HitPointWords {
  const irrelevant = [{ names: ALL_CIRCUMSTANCES, reason: 'only NetHack changes hit points by level and place' }];
  const hitDice = monster.hitDice === null ? undefined : parseDice(monster.hitDice).quantity;
  const rule = hitDice
    ? [`It rolls its hit dice, ${printDice(hitDice)}.`, ...remarks(hitDice)].join(' ')
    : withoutDice(monster);
  return { rule, exceptions: listedFigureNotes(monster), irrelevant };
}
