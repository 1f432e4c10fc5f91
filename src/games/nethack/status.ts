// Reads the game's status lines, as any of its interfaces prints them and as players paste them.

import type { Bounds } from '../../dice/index.js';
import { Refusal } from '../../refusal.js';
import { capitalised, plainCharacters, present, quoted } from '../../text.js';
import { type Plane, TOP_XL } from './monster-level.js';
import type { Trouble } from './prayer.js';
import type { Encumbrance } from './regeneration.js';
import { readStrength, strengthText } from './strength.js';

export interface Condition {
  /** Its longest form. */
  readonly word: string;
  readonly trouble: Trouble;
  /** The id of the emergency that it shows. */
  readonly emergency?: string;
}

export interface Status {
  readonly hp?: number;
  readonly maxHp?: number;
  readonly ac?: number;
  /** A polymorphed hero's lines do not show it. */
  readonly xl?: number;
  readonly depth?: number;
  readonly plane?: Plane;
  readonly turn?: number;
  readonly str?: number;
  readonly dex?: number;
  readonly con?: number;
  readonly rank?: string;
  /** Only those roles are told by their rank that the game warns by name. */
  readonly role?: string;
  readonly polymorphed?: boolean;
  readonly encumbrance?: Encumbrance;
  readonly conditions: readonly Condition[];
  /** Words that are no part of any status line known here. */
  readonly unread: readonly string[];
}

/** What each of a hero's figures can be, in the status lines, in an option or in a button. */
export const RANGES = {
  hp: { min: 1, max: 30_000 },
  ac: { min: -128, max: 127 },
  xl: { min: 1, max: TOP_XL },
  depth: { min: 1, max: 127 },
  turn: { min: 1, max: 1e9 },
  attribute: { min: 3, max: 25 },
  luck: { min: -13, max: 13 },
} as const;

export const STATUS_EXAMPLE = 'Dlvl:7 $:120 HP:9(62) Pw:12(12) AC:3 Xp:7/702 T:4512';

/** Each with the shorter forms that a narrow screen gives it. */
const CONDITIONS: readonly (readonly [forms: string, Trouble, emergency?: string])[] = [
  ['Stone Ston Sto', 'major', 'stoning'],
  ['Slime Slim Slm', 'major', 'sliming'],
  ['Strngl Stngl Str', 'major', 'strangling'],
  ['FoodPois Fpois Poi', 'major', 'food-poisoning'],
  ['TermIll Ill', 'major', 'illness'],
  ['InLava Lav La', 'major', 'lava'],
  ['Fainting Fainted Faint', 'major', 'starving'],
  ['Weak', 'major', 'weak'],
  ['Grab Grb Gr', 'none', 'drowning'],
  ['Hungry', 'minor'],
  ['Blind Blnd Bl', 'minor'],
  ['Deaf Def Df', 'minor'],
  ['Stun St', 'minor'],
  ['Conf Cnf Cf', 'minor'],
  ['Hallu Hal Hl', 'minor'],
  ['WLegs Leg Lg', 'minor'],
];

const LOADS: readonly (readonly [Encumbrance, RegExp])[] = [
  ['burdened', /^(burden(ed)?|brd)$/],
  ['stressed', /^(stress(ed)?|strs)$/],
  ['strained', /^(strain(ed)?|strn)$/],
  ['overtaxed', /^(overtax(ed)?|ovtx)$/],
  ['overloaded', /^(overload(ed)?|ovld)$/],
];

const PLANE_WORDS: readonly Plane[] = ['astral', 'earth', 'air', 'fire', 'water'];

/** Words that change no answer here. */
const IDLE =
  /^(lawful|neutral|chaotic|satiated|lev|lv|fly|fl|ride|rid|rd|home|fort|ludios|plane|of|end|game|more|[\d.]+)$/;

const RANKS: Readonly<Record<string, RegExp>> = {
  Valkyrie: /^(Stripling|Skirmisher|Fighter|(Wo)?man-at-arms|Warrior|Swashbuckler|Hero(ine)?|Champion|Lord|Lady)$/i,
  Wizard: /^(Evoker|Conjurer|Thaumaturge|Magician|Enchant(er|ress)|Sorcer(er|ess)|Necromancer|Wizard|Mage)$/i,
};

/** Each field's label on the bottom lines, then in the side panels and the graphical interfaces. */
const LABELS = {
  hp: 'HP|Hit Points',
  ac: 'AC|Armou?r Class',
  xl: 'Xp|Exp|XL|Experience(?: Level)?',
  hd: 'HD|Hit Dice',
  depth: 'Dlvl|Dl|Dungeon Level|Tutorial',
  turn: 'T|Time|Turns?',
  str: 'St|Str|Strength',
  dex: 'Dx|Dex|Dexterity',
  con: 'Co|Con|Constitution',
  other: 'Int?|Intelligence|Wis?|Wisdom|Cha?|Charisma|Pw|(?:Magic )?Power|S|Score|Gold|Au',
} as const;

type Label = keyof typeof LABELS;

/** A number, and perhaps a second: `9(62)`, `7/702`, `18/**`. A chat may have taken the stars for bold. */
const VALUE = String.raw`(-?\d+)(?: ?\( ?(\d+) ?\)|\/(\d+|\**))?`;

function fieldPattern(label: Label): RegExp {
  return new RegExp(`(?<![a-z])(?:${LABELS[label]}) ?: ?${VALUE}`, 'gi');
}

const ANY_FIELD = new RegExp(`(?:(?<![a-z])(?:${Object.values(LABELS).join('|')})|[$*]) ?: ?${VALUE}`, 'gi');
/** "Agent the Skirmisher", up to the attributes. A name or a form may hold a word such as Stone. */
const TITLE = /(?:^[^:]*|\S+) the ([^:]*?)[\] ]*(?=\bSt(?:r|rength)? ?:)/i;

function refusal(problem: string): Refusal {
  return new Refusal(problem, { example: `status:${STATUS_EXAMPLE}` });
}

function fieldsOf(text: string): Omit<Status, 'conditions' | 'unread'> {
  const find = (label: Label): RegExpMatchArray | undefined => {
    const [first, ...others] = text.matchAll(fieldPattern(label));
    const other = others.find(([field]) => label === 'hp' && field !== first?.[0]);
    if (first && other) throw refusal(`The status has both ${first[0]} and ${other[0]}. Paste only the latest lines.`);
    return first;
  };
  const number = (label: Label, { min, max }: Bounds, part = 1): number | undefined => {
    const found = find(label);
    if (!found?.[part]) return undefined;
    const value = Number(found[part]);
    if (value >= min && value <= max) return value;
    throw refusal(`${quoted(found[0])} in the status is out of range: it runs from ${min} to ${max}.`);
  };
  if (find('hp')?.[1] === '0') throw refusal('The status shows 0 HP: that hero is already dead.');
  const strength = find('str')?.[0].replace(/^[^:]*: ?/, '');
  return {
    hp: number('hp', RANGES.hp),
    maxHp: number('hp', RANGES.hp, 2) ?? number('hp', RANGES.hp, 3),
    ac: number('ac', RANGES.ac),
    xl: number('xl', RANGES.xl),
    depth: number('depth', RANGES.depth),
    turn: number('turn', RANGES.turn),
    str: strength === undefined ? undefined : readStrength(strength),
    dex: number('dex', RANGES.attribute),
    con: number('con', RANGES.attribute),
    polymorphed: find('hd') ? true : find('xl') ? false : undefined,
  };
}

export function readStatus(pasted: string): Status {
  const text = plainCharacters(pasted.replace(/[`\\|]/g, (mark) => (mark === '\\' ? '' : ' ')));
  if (text.search(ANY_FIELD) < 0) {
    throw refusal(`${quoted(text)} is not NetHack's status. Paste the lines at the bottom of its screen.`);
  }
  const fields = fieldsOf(text);
  const rank = fields.polymorphed ? '' : (TITLE.exec(text)?.[1] ?? '');
  const rest = text.replace(TITLE, ' ').replace(ANY_FIELD, ' ');
  const words = rest.match(/[\p{L}\d](?:[\p{L}\d.:+-]*[\p{L}\d])?/gu) ?? [];
  const known = new Set<string>();
  const has = (fits: (word: string) => boolean): boolean => {
    const found = words.filter((word) => fits(word.toLowerCase()));
    for (const word of found) known.add(word);
    return found.length > 0;
  };
  const conditions = CONDITIONS.flatMap(([forms, trouble, emergency]) =>
    has((word) => forms.toLowerCase().split(' ').includes(word))
      ? [{ word: forms.replace(/ .*/, ''), trouble, emergency }]
      : [],
  );
  const load = LOADS.findLast(([, forms]) => has((word) => forms.test(word)))?.[0];
  // With a depth, Water or Air is 5.0's word for the terrain.
  const plane = fields.depth === undefined ? PLANE_WORDS.find((name) => has((word) => word === name)) : undefined;
  has((word) => IDLE.test(word));
  return {
    ...fields,
    plane,
    rank: rank || undefined,
    role: Object.keys(RANKS).find((role) => RANKS[role]?.test(rank)),
    encumbrance: load ?? (fields.hp === undefined ? undefined : 'unencumbered'),
    conditions,
    unread: [...new Set(words.filter((word) => !known.has(word)))],
  };
}

/** The words of the conditions that are this much trouble. */
export function troublesIn({ conditions }: Status, wanted: Trouble): string[] {
  return conditions.filter(({ trouble }) => trouble === wanted).map(({ word }) => word);
}

/** Status lines that read back to the same figures and load. */
export function printStatus(status: Status): string {
  const { hp, maxHp, ac, xl, depth, plane, turn, str, dex, polymorphed, encumbrance = 'unencumbered' } = status;
  const labelled = (label: string, value: string | number | undefined): string | undefined =>
    value === undefined ? undefined : `${label}:${value}`;
  return present(
    labelled('St', str && strengthText(str)),
    labelled('Dx', dex),
    plane ? capitalised(plane) : labelled('Dlvl', depth),
    labelled('HP', maxHp === undefined ? hp : `${hp}(${maxHp})`),
    labelled('AC', ac),
    labelled('Xp', xl),
    polymorphed && 'HD:0',
    labelled('T', turn),
    encumbrance !== 'unencumbered' && capitalised(encumbrance),
  ).join(' ');
}
