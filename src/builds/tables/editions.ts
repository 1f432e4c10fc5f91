import { proficiencyAt } from '../../games/dnd-5e/derived.js';
import { type Edition, gameById } from '../../games/index.js';
import { ABILITIES, type Ability } from '../../games/tabletop.js';
import { CLASSES_35 } from './classes-35.js';
import { classes5e, extras5e, type Revision } from './dnd-5e.js';
import { EXTRAS_35 } from './extras-35.js';
import { CORE_RACES_35 } from './races.js';
import type { CharacterClass, Extra, Race, Save } from './types.js';

export const METHODS = ['average', 'fixed', 'max', 'roll'] as const;
export type Method = (typeof METHODS)[number];

/** The rows here are the core, whose rules are known in full. `catalogueOf` adds the other books. */
interface EditionRules {
  readonly classes: readonly CharacterClass[];
  readonly races: readonly Race[];
  readonly extras: readonly Extra[];
  readonly usualMethod: Method;
  /** What one level increase adds to Con, and the score it cannot pass. */
  readonly increase: { readonly bonus: number; readonly cap: number };
  /** Feats and increases share the improvements of class levels. Otherwise each has slots by character level. */
  readonly improvements?: true;
  readonly xpPenalty?: true;
  /** A race or a template of another book may bring levels, feats and a favoured class that are not on file. */
  readonly monstrousRaces?: true;
  /** Otherwise a background does. */
  readonly racesAdjustCon?: true;
  /** Each save, and the ability that it adds. */
  readonly saves: readonly (readonly [Save, Ability])[];
  /** Left out, saves grow with the levels of each class. */
  readonly proficiency?: (level: number) => number;
  /** A resistance without an amount halves the damage. Otherwise it needs one. */
  readonly halving?: true;
  readonly boonsFrom?: number | undefined;
  /** Those that the optimiser tries: no other gives more. */
  readonly toughestRaces?: readonly string[];
  readonly toughestBackground?: string;
  /** The score that multiclassing takes in each class's key abilities. */
  readonly multiclassScore?: number;
  /** The damage from one hit that calls for a save against death. */
  readonly massiveDamage?: number;
  /** Of a table's stored house rules, only `reroll ones` has a meaning without this. */
  readonly allHouseRules?: true;
}

function fifth(revision: Revision): EditionRules {
  return {
    classes: classes5e(revision),
    races: [],
    extras: extras5e(revision),
    usualMethod: 'fixed',
    increase: { bonus: 2, cap: 20 },
    improvements: true,
    multiclassScore: 13,
    saves: ABILITIES.map((each) => [each, each]),
    proficiency: proficiencyAt,
    halving: true,
    boonsFrom: revision.boonsFrom,
  };
}

// biome-ignore format: a row for each edition
export const EDITIONS: Readonly<Record<Edition, EditionRules>> = {
  'dnd-3.5': { classes: CLASSES_35, races: CORE_RACES_35, extras: EXTRAS_35, usualMethod: 'average',
    increase: { bonus: 1, cap: Infinity }, xpPenalty: true, massiveDamage: 50, allHouseRules: true,
    monstrousRaces: true, racesAdjustCon: true, saves: [['fort', 'con'], ['ref', 'dex'], ['will', 'wis']] },
  'dnd-5e-2014': { toughestRaces: ['Hill Dwarf', 'Variant Human'], racesAdjustCon: true,
    ...fifth({ primalChampionCap: 24, draconicFrom: 1, falseLifeDice: 1, toughDwarf: 'a hill dwarf',
      purityOfBody: true, slipperyMind: ['wis'] }) },
  'dnd-5e-2024': { toughestRaces: ['Dwarf'], toughestBackground: 'Farmer',
    ...fifth({ primalChampionCap: 25, draconicFrom: 3, falseLifeDice: 2, toughDwarf: 'a dwarf',
      originFeat: true, boonsFrom: 19, slipperyMind: ['wis', 'cha'] }) },
};

/** For whatever names no game. Its words include every house rule. */
export const USUAL_EDITION: Edition = 'dnd-3.5';

export function editionLabel(edition: Edition): string {
  return gameById(edition).label;
}
