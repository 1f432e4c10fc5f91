// The variants of NetHack that a host adds as packs.

import memoize from 'memoize';
import type { InGame, Ruleset } from '../ruleset.js';
import { birthRule, type Species } from './monster-hit-points.js';
import { decodedLevel, TOP_LEVEL } from './monster-level.js';
import { nicknamesOf } from './printed-names.js';
import { USUAL_RELEASE } from './releases.js';
import { NETHACK_BASICS, type NetHackMonster, netHackMonsters } from './ruleset.js';

/**
 * A monster of a variant pack. Where NetHack's data has a tag for a word of the pack (`AtBite`, `FlFly`), the tag
 * stands here (`bite`, `flies`). Any other word stands in the same form: `AdWetHands` as `wet-hands`.
 * All of it is someone else's text, which a view must escape.
 */
export interface PackRecord {
  readonly id: string;
  readonly name: string;
  readonly symbol: string;
  readonly colour: string;
  /** Above 49 this is a code for fixed hit points, as in NetHack. */
  readonly baseLevel: number;
  readonly difficulty: PackFigure;
  readonly speed: PackFigure;
  readonly ac: PackFigure;
  readonly mr: PackFigure;
  readonly alignment: PackFigure;
  readonly weight: PackFigure;
  readonly nutrition: PackFigure;
  readonly size: string;
  readonly generation: {
    readonly random: boolean;
    /** Such as `dungeons`, `gehennom` or `sheol`. */
    readonly places: readonly string[];
    readonly groups: readonly ('small' | 'large')[];
    readonly unique: boolean;
    readonly genocidable: boolean;
  };
  readonly attacks: readonly {
    readonly how: string;
    readonly effect: string;
    readonly dice: number;
    readonly sides: number;
  }[];
  readonly resistances: readonly string[];
  readonly leavesCorpse: boolean;
  /** What its corpse may give, such as `fire-resistance`. A pack has no chances. */
  readonly conveys: readonly string[];
  readonly traits: readonly string[];
}

/** Some variants give text, such as an AC of "Nat 7/Dodge 0/Prot 0". */
export type PackFigure = number | string;

export type PackMonster = PackRecord & InGame<'pack'>;

const vanillaByName = memoize(
  (): Map<string, NetHackMonster> =>
    new Map(netHackMonsters(USUAL_RELEASE).map((each) => [each.name.toLowerCase(), each])),
);

export function vanillaNamesake(name: string): NetHackMonster | undefined {
  return vanillaByName().get(name.toLowerCase());
}

/** A pack gives no rule, so this is the one that 3.6.7 would use for such a monster. */
function vanillaRule({ name, symbol, baseLevel }: PackMonster): Species['hp'] {
  if (baseLevel > TOP_LEVEL) {
    const fixed = 2 * (baseLevel - 6);
    return { rule: 'special-fixed', fixed, level: decodedLevel(baseLevel), levelRule: 'fixed', exceptions: [] };
  }
  const lowered = name.toLowerCase();
  const namesake = vanillaNamesake(name);
  if (namesake && namesake.hp.rule !== 'special-fixed') return { ...namesake.hp, exceptions: [] };
  const isAdultDragon = symbol === 'D' && /\bdragon$/.test(lowered) && !lowered.startsWith('baby ');
  return { rule: isAdultDragon ? 'adult-dragon' : 'normal', levelRule: 'adjusted', exceptions: [] };
}

export function estimatedSpecies(monster: PackMonster): Species {
  return { baseLevel: monster.baseLevel, hp: vanillaRule(monster), hasBump: false };
}

/** Packs list a were-creature twice under one name, and this tells the two apart. */
export function formNote({ symbol, traits }: Pick<PackRecord, 'symbol' | 'traits'>): string | undefined {
  if (!traits.includes('lycanthrope')) return undefined;
  return symbol === '@' ? 'human form' : 'animal form';
}

/** The game prints "priest" for the temple's too, and that is the one that players mean. */
export function roleNote(name: string): string | undefined {
  return /^priest(ess)?$/.test(name) ? 'player monster' : undefined;
}

/** A bare "werewolf" is the animal form, and a bare "priest" the temple's. */
function namesOf(name: string): string[][] {
  const [, bare = [], note] = /^(.+) \((animal form|player monster)\)$/.exec(name) ?? [];
  const temple = name === 'aligned priest' ? ['priest', 'priestess'] : [];
  return [[name], note === 'animal form' ? [bare].flat() : temple, [bare, nicknamesOf(name)].flat()];
}

export const variant: Ruleset<PackMonster> = {
  ...NETHACK_BASICS,
  family: 'pack',
  games: [],
  estimatesHitPoints: true,
  naming: ({ name, symbol }) => ({ ranks: namesOf(name), symbols: [symbol] }),
  figures: ({ baseLevel, ac, speed, difficulty, symbol, colour }) => ({
    level: decodedLevel(baseLevel),
    ac,
    speed,
    difficulty,
    symbol,
    colour,
  }),
  hitPoints: (monster, given) => birthRule(estimatedSpecies(monster), given),
};
