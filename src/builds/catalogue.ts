// All that an edition has: its core rows, and the names and figures of the other books in data/characters.

import memoize from 'memoize';
import { baseSave, raisedTo } from '../games/characters/levels.js';
import {
  type CharacterClass,
  type Extra,
  type Named,
  perFeat,
  type Race,
  type Resistance,
  TIMES,
} from '../games/characters/rules.js';
import { characterRulesOf, type Edition } from '../games/index.js';
import { dataRows } from '../games/ruleset.js';
import { keyOf } from '../text.js';

/** Races that players bring to any edition. Where an edition's books have no such race, it is known by name only. */
// biome-ignore format: a list of names
const OTHER_RACES = [
  'Aarakocra', 'Air Genasi', 'Astral Elf', 'Autognome', 'Bugbear', 'Centaur', 'Custom Lineage', 'Dark Elf', 'Deep Gnome',
  'Dhampir', 'Duergar', 'Earth Genasi', 'Eladrin', 'Elan', 'Fairy', 'Firbolg', 'Fire Genasi', 'Genasi', 'Giff', 'Gnoll',
  'Goblin', 'Gray Elf', 'Grung', 'Hadozee', 'Half-Elf', 'Half-Giant', 'Half-Orc', 'Harengon', 'Hexblood', 'Hobgoblin',
  'Kender', 'Kenku', 'Kobold', 'Leonin', 'Lizardfolk', 'Locathah', 'Loxodon', 'Minotaur', 'Owlin', 'Plasmoid', 'Reborn',
  'Satyr', 'Sea Elf', 'Shadar-kai', 'Simic Hybrid', 'Stout Halfling', 'Svirfneblin', 'Tabaxi', 'Thri-kreen', 'Tortle',
  'Triton', 'Vedalken', 'Verdan', 'Water Genasi', 'Wild Elf', 'Other race',
];

/** For races from the data. An edition that has a row of such a name reads that row. */
const RACE_ALIASES: Readonly<Record<string, readonly string[]>> = {
  Dwarf: ['Dwarven', 'Hill Dwarf', 'Mountain Dwarf'],
  'Hill Dwarf': ['Gold Dwarf'],
  'Mountain Dwarf': ['Shield Dwarf'],
  Elf: ['Elven'],
  Gnome: ['Gnomish'],
  Halfling: ['Lightfoot Halfling', 'Lightfoot'],
  Human: ['Variant Human', 'Human (Variant)'],
};

/** What a row does to hit points. A row with any other key is named as not counted. */
// biome-ignore format: a list of keys
const COUNTED_KEYS = [
  'flat', 'perLevel', 'perFeatOfType', 'con', 'conIfChosen', 'conMax', 'conSetTo', 'allDiceBecome', 'racialDiceBecome',
  'racialDiceStepUp', 'die', 'maxLevel', 'classLevel', 'againEvery',
] as const;
const OTHER_COUNTED_KEYS = ['featType', 'conType', 'noCon', 'racialHitDice', 'at'];

type Figures = Partial<Record<(typeof COUNTED_KEYS)[number], number>> & {
  featType?: string;
  conType?: 'enhancement' | 'inherent';
  noCon?: true;
  racialHitDice?: { count: number; die: number };
  /** What a class gives at certain levels. */
  at?: Figures[];
};

interface Row {
  kind: 'class' | 'prestige class' | 'race' | 'item' | Exclude<Extra['kind'], 'gear'>;
  name: string;
  aliases?: string[];
  book: string;
  hp?: Figures;
  class?: string;
  types?: string[];
  resist?: Resistance[];
  immune?: Resistance[];
  grantsFeat?: string;
  featOfChoice?: true;
  needsBaseFortitude?: number;
  repeatable?: true;
  attuned?: true;
}

export interface Catalogue {
  readonly classes: readonly CharacterClass[];
  readonly races: readonly Race[];
  readonly extras: readonly Extra[];
  /** The other books' names for a core row. */
  readonly moreAliases: ReadonlyMap<Named, readonly string[]>;
  /** Names of what cannot change hit points. */
  readonly harmless: readonly string[];
}

/** The name's key, then those of the aliases. */
export function keysOf({ name, aliases = [] }: Named): string[] {
  return [name, ...aliases].map(keyOf);
}

export function pickNamed<T extends Named>(rows: readonly T[], typed: string): T | undefined {
  const key = keyOf(typed);
  return rows.find(({ name }) => keyOf(name) === key) ?? rows.find((row) => keysOf(row).includes(key));
}

function isCounted(figures: Figures): boolean {
  return Object.keys(figures).every((key) => [...COUNTED_KEYS, ...OTHER_COUNTED_KEYS].includes(key));
}

function resistsOf({ resist = [], immune = [] }: Row): Resistance[] {
  return [...resist, ...immune.map((each) => ({ ...each, immune: true as const }))];
}

function classOf({ kind, name, aliases = [], book, hp = {} }: Row): CharacterClass {
  const { die = 0, maxLevel, at = [] } = hp;
  const boost = at.find(({ con }) => con);
  const flatAt = (level: number, { classLevel = 1, flat = 0, againEvery = Infinity }: Figures): number =>
    level < classLevel ? 0 : flat * (1 + Math.floor((level - classLevel) / againEvery));
  return {
    ...{ name, aliases, book, die, uncountedFrom: at.find((each) => !isCounted(each))?.classLevel },
    ...(kind === 'prestige class' && { kind: 'prestige' }),
    ...(maxLevel && maxLevel < 20 && { maxLevel }),
    ...(boost && { conBoost: { name, at: boost.classLevel ?? 1, bonus: boost.con ?? 0 } }),
    ...(at.length > 0 && { hp: (level) => at.reduce((hp, each) => hp + flatAt(level, each), 0) }),
  };
}

function raceOf(row: Row): Race {
  const { name, aliases = [], book, hp: { con, conIfChosen, perLevel, racialHitDice: dice } = {} } = row;
  return {
    ...{ name, aliases, book, con, conChoice: conIfChosen, hpPerLevel: perLevel, resists: resistsOf(row) },
    ...(row.featOfChoice && { bonusFeat: true }),
    hitDice: dice && { of: { name, book, kind: 'racial', die: dice.die }, levels: dice.count },
  };
}

function effectsOf(figures: Figures): Partial<Extra> {
  const { flat = 0, perLevel = 0, perFeatOfType, featType, con, conIfChosen, conMax, conSetTo, conType } = figures;
  const { allDiceBecome, racialDiceBecome, racialDiceStepUp = 0, noCon } = figures;
  const racial = (sides: number): number => racialDiceBecome ?? Math.min(12, sides + 2 * racialDiceStepUp);
  const raise = (score: number, amount: number): number => {
    const bonus = (con ?? 1) * amount;
    return bonus < 0 ? score + bonus : raisedTo(score, bonus, conMax);
  };
  return {
    ...((flat || perLevel) && { hp: (count, { level }) => count * flat + perLevel * level }),
    ...(perFeatOfType && featType && { hp: perFeat(perFeatOfType, featType) }),
    ...((con ?? conIfChosen) && { con: { raise, ...(conType && { type: conType }) }, conChoice: conIfChosen }),
    ...(conSetTo && { con: { sets: true, raise: (score) => Math.max(score, conSetTo) } }),
    ...((allDiceBecome ?? racialDiceBecome ?? racialDiceStepUp) && {
      die: ({ kind, die }) => allDiceBecome ?? (kind === 'racial' ? racial(die) : die),
    }),
    ...(noCon && { noCon }),
  };
}

function extraOf(row: Row, kind: Extra['kind']): Extra {
  const { name, aliases = [], book, types, needsBaseFortitude: fortitude } = row;
  // What a row gives by way of a feat or a feature is counted there, and so only once.
  const draconic = row.hp && 'fromClassLevel' in row.hp ? 'draconic resilience' : undefined;
  const grants = draconic ?? row.grantsFeat;
  const figures = grants ? { ...(row.hp?.conIfChosen && { conIfChosen: row.hp.conIfChosen }) } : (row.hp ?? {});
  return {
    ...{ name, aliases, book, kind, types, grants, of: row.class, resists: resistsOf(row) },
    ...(isCounted(figures) ? effectsOf(figures) : { uncounted: true }),
    ...(types?.includes('psionic') && { list: 'psionic' }),
    ...(name.startsWith('Boon of') && { boon: true }),
    ...(row.attuned && { attuned: true }),
    ...(row.repeatable && { amount: TIMES }),
    ...(fortitude && {
      needs: {
        words: `a base Fortitude save of +${fortitude}`,
        met: ({ levels }) => baseSave(levels, 'fort') >= fortitude,
      },
    }),
  };
}

function read(game: Edition): Catalogue {
  const core = characterRulesOf(game);
  const [classes, races, extras] = [[...core.classes], [...core.races], [...core.extras]];
  const moreAliases = new Map<Named, readonly string[]>();
  const harmless: string[] = [];
  const indexed = <T extends Named>(rows: readonly T[]): Map<string, T> =>
    new Map(rows.flatMap((row) => keysOf(row).map((key) => [key, row])));
  const [coreClasses, coreRaces, coreExtras] = [indexed(classes), indexed(races), indexed(extras)];
  const metamagic = coreExtras.get('metamagicfeat');
  for (const row of dataRows<Row>('characters', `${game}.jsonl`)) {
    const { kind, name, aliases = [] } = row;
    const isClass = kind === 'class' || kind === 'prestige class';
    const same = (isClass ? coreClasses : kind === 'race' ? coreRaces : coreExtras).get(keyOf(name));
    const known = same ?? (row.types?.includes('metamagic') ? metamagic : undefined);
    if (known) moreAliases.set(known, [...(moreAliases.get(known) ?? []), name, ...aliases]);
    else if (isClass) classes.push(classOf(row));
    else if (kind === 'race') races.push(raceOf({ ...row, aliases: [...aliases, ...(RACE_ALIASES[name] ?? [])] }));
    else if (row.hp ?? row.types ?? kind === 'subclass') extras.push(extraOf(row, kind === 'item' ? 'gear' : kind));
    else harmless.push(name, ...aliases);
  }
  const named = indexed(races);
  const others = OTHER_RACES.filter((name) => !named.has(keyOf(name))).map((name): Race => ({ name, nameOnly: true }));
  return { classes, races: [...races, ...others], extras, moreAliases, harmless };
}

/** It is read on first use. */
export const catalogueOf = memoize(read);

/** A kind of this race that has hit points of its own, such as the hill dwarf. */
export function tougherKind(race: Race | undefined, game: Edition): Race | undefined {
  if (!race || race.hpPerLevel) return undefined;
  const name = characterRulesOf(game).toughestRaces?.find((each) => each.endsWith(` ${race.name}`));
  return catalogueOf(game).races.find((each) => each.name === name && each.hpPerLevel);
}
