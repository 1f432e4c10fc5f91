// What /bestiary compare and find know of a stat block in any edition.

import type { Tag, Tags } from '../../../bestiary/search/vocabulary.js';
import type { Defence } from '../../../combat/creature.js';
import { creatureOf } from '../../../games/index.js';
import type { Entry } from '../../../games/stat-block.js';
import { figure, present, signed } from '../../../text.js';
import { DRAIN_WORDS, type Facts, plainTags } from '../family-view.js';
import { type Action, actionName, figureWords } from './actions.js';
import { damageTypeWords, regenerationWords, type StatBlock, senseWords, speedWords } from './words.js';

export function actionPhrase(action: Action): string {
  const words = figureWords(action);
  return words ? `${actionName(action)}: ${words}` : actionName(action);
}

export function statBlockFacts(monster: StatBlock, attacks: string[], guards: string[]): Facts {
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

export function statBlockTags(monster: StatBlock, attacks: () => Entry[]): Tags {
  return {
    type: () => plainTags(present(monster.type, ...(monster.subtypes ?? []), monster.group?.toLowerCase())),
    resists: () => guardTags(monster),
    attack: () => attacks().flatMap(entryTags).map(free),
    trait: () => plainTags(traitsOf(monster)).map(free),
    moreText: () => Object.keys(monster.skills ?? {}),
  };
}
