// Naming combatants, and finding them again by what people type.

import { sort } from 'd3-array';
import { singularPhrases } from '../bestiary/names/forms.js';
import { farness } from '../bestiary/names/typos.js';
import { Refusal } from '../refusal.js';
import { capitalised, keyOf, listed, plainCharacters, quoted, wordsOf } from '../text.js';
import { type Combatant, type Fight, MAX_COMBATANTS, presentIn } from './fight.js';
import type { Actor } from './permissions.js';

const MAX_NAME = 50;

/** The words for several targets that autocomplete offers. */
export const GROUP_NAMES = ['all', 'monsters', 'characters'];

const GROUPS = new Map<string, (each: Combatant) => boolean>([
  ['all', () => true],
  ['everyone', () => true],
  ['monsters', (each) => each.kind === 'monster'],
  ['characters', (each) => each.kind === 'character'],
  ['pcs', (each) => each.kind === 'character'],
  ['enemies', (each) => each.kind === 'monster'],
  ['party', (each) => each.kind === 'character'],
]);

/** A name with no letter, such as an emoji or a forgotten user's "#2", keeps its symbols. */
function nameKey(name: string): string {
  return /\p{L}/u.test(name) ? keyOf(name) : plainCharacters(name).replaceAll(' ', '');
}

/** Text to store. Normalising can swell it many times over, so its length is checked afterwards. */
export function cleanText(typed: string, what: string, longest: number): string {
  const text = plainCharacters(typed.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, ' '));
  if (text.length > longest) throw new Refusal(`${what} can have at most ${longest} characters.`);
  return text;
}

/** Blank Hangul and Braille count as a letter and a symbol. */
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800\u{1D159}])[\p{L}\p{N}\p{P}\p{S}]/u;

/** Commas separate targets, and "#" starts the name of a forgotten user's character. */
export function cleanName(typed: string): string {
  const name = cleanText(plainCharacters(typed).replace(/[,;]/g, ' '), 'A name', MAX_NAME).replace(/^[# ]+/, '');
  const example = '/fight add name:Mira hp:20';
  if (!VISIBLE.test(name)) throw new Refusal(`${quoted(typed)} cannot be a name: it shows nothing.`, { example });
  if (GROUPS.has(nameKey(name))) {
    throw new Refusal(`${quoted(name)} means several targets, so it cannot be a name.`, { example });
  }
  return name;
}

/** The name of a condition or an attack. */
export function cleanLabel(typed: string, what: string): string {
  const label = cleanText(typed, what, MAX_NAME);
  if (!VISIBLE.test(label)) throw new Refusal(`${what} must show something, and ${quoted(typed)} does not.`);
  return label;
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNTED = new RegExp(
  `^(?:(\\d+ ?[x×]|\\d+|${NUMBER_WORDS.join('|')}) )?(.+?)(?: (?:[x×] ?(\\d+)|\\((\\d+)\\)))?$`,
  'i',
);

/** "3 goblins, ogre", "two wolves and an ogre" or "goblin x3". */
export function readKinds(typed: string): { name: string; count?: number }[] {
  const parts = plainCharacters(typed)
    .split(/ ?[,;+&] ?(?:and )?| and /i)
    .filter(Boolean);
  return (parts.length > 0 ? parts : [typed]).map((part) => {
    if (/^\d*d\d/i.test(part))
      throw new Refusal(`${quoted(part)} is a rolled number of monsters. Roll it first, and give the number.`);
    const [, before, name = part, ...after] = COUNTED.exec(part) ?? [];
    const given = before ?? after.find(Boolean);
    if (given === undefined) return { name };
    const count = NUMBER_WORDS.indexOf(given.toLowerCase()) + 1 || Number.parseInt(given, 10);
    if (count >= 1 && count <= MAX_COMBATANTS) return { name, count };
    throw new Refusal(`A fight holds at most ${MAX_COMBATANTS} combatants, so ${quoted(part)} cannot join.`);
  });
}

/** A bestiary's name, which a pack may make as long as it likes. */
export function monsterName(name: string): string {
  return cleanName(capitalised(plainCharacters(name).slice(0, MAX_NAME)));
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

export function isNameTaken(fight: Fight, name: string): boolean {
  return fight.combatants.some((each) => isSameName(each.name, name));
}

/** The number in "Ogre 2". A plain "Ogre" is the first. */
function numberAmong(stem: string, name: string): number | undefined {
  const key = nameKey(name);
  if (!key.startsWith(nameKey(stem))) return undefined;
  const rest = key.slice(nameKey(stem).length);
  return /^\d{0,9}$/.test(rest) ? Number(rest || 1) : undefined;
}

/** "Ogre" for the only one, and otherwise numbers that go on from those in the fight. */
export function newNames(fight: Fight, stem: string, count: number): string[] {
  const last = Math.max(0, ...fight.combatants.map((each) => numberAmong(stem, each.name) ?? 0));
  if (count === 1 && last === 0) return [stem];
  return Array.from({ length: count }, (_, index) => `${stem} ${last + index + 1}`);
}

function unknownTarget(fight: Fight, typed: string): Refusal {
  const all = fight.combatants.map((each) => each.name);
  // Where not all can be listed, the nearest are.
  const names = all.length > 8 ? sort(all, (name) => farness(nameKey(typed).slice(0, MAX_NAME), nameKey(name))) : all;
  const shown = names.length > 8 ? [...names.slice(0, 7), `${names.length - 7} more`] : names;
  const hints = names.length > 1 ? { example: `target:${names.slice(0, 2).join(', ')}` } : {};
  const place = fight.ended ? 'the party' : 'this fight';
  return new Refusal(`${quoted(typed)} is not in ${place}, which has ${listed(shown) || 'nobody left'}.`, hints);
}

/** The text itself, then what it may be the plural of. */
export function singulars(text: string): string[] {
  return singularPhrases(wordsOf(text)).map((words, index) => (index ? words.join(' ') : text));
}

/** Those with these numbers, under the first of the stems that has any. */
function firstKin(fight: Fight, stems: readonly string[], from = 1, to = Infinity): Combatant[] | undefined {
  const kin = stems.map((stem) =>
    fight.combatants.filter((each) => {
      const number = numberAmong(stem, each.name);
      return number !== undefined && number >= from && number <= to;
    }),
  );
  return kin.find((each) => each.length > 0);
}

const stemOf = (name: string): string => name.replace(/ ?\d+$/, '');

/** "goblins" for Goblin Warriors: every monster with those words in its name. */
function ofKind(fight: Fight, kinds: readonly string[]): Combatant[] | undefined {
  const has = ({ name, kind }: Combatant, words: string): boolean =>
    kind === 'monster' && ` ${wordsOf(name).join(' ')} `.includes(` ${words} `);
  return kinds.map((words) => fight.combatants.filter((each) => has(each, words))).find((found) => found.length > 0);
}

/** "g1", "gob 2" or "gw3": the start of a word of the name, or its initials. */
function byShortStem(
  fight: Fight,
  typed: string,
  stems: readonly string[],
  range: readonly [number, number],
): Combatant[] {
  const fits = (stem: string): boolean => {
    const words = wordsOf(stem);
    const forms = [...words.map((_, at) => words.slice(at).join('')), words.map((word) => word[0]).join('')];
    return stems.map(keyOf).some((start) => start !== '' && forms.some((form) => form.startsWith(start)));
  };
  const kinds = new Set(fight.combatants.flatMap(({ name }) => (stemOf(name) === name ? [] : stemOf(name))));
  const kin = [...kinds].filter(fits).map((stem) => firstKin(fight, [stem], ...range));
  const [first = [], second] = kin.filter((each) => each !== undefined);
  if (first[0] && second?.[0]) throw eitherOf(typed, first[0], second[0]);
  return first;
}

function eitherOf(typed: string, first: Combatant, second: Combatant): Refusal {
  return new Refusal(`${quoted(typed)} could be ${first.name} or ${second.name}. Name each one that you mean.`, {
    example: `target:${first.name}, ${second.name}`,
  });
}

function byStart(fight: Fight, typed: string): Combatant[] {
  const start = typed.toLowerCase();
  const found = fight.combatants.filter((each) => ` ${each.name.toLowerCase()}`.includes(` ${start}`));
  const [first, second] = found;
  if (!first || !second) return found;
  throw eitherOf(typed, first, second);
}

function ownCharacter({ combatants }: Fight, typed: string, { userId }: Actor): Combatant {
  const [first, second] = combatants.filter(({ owner }) => owner === userId);
  if (first && second) throw eitherOf(typed, first, second);
  if (first) return first;
  throw new Refusal('You have no character in this fight.', { example: '/fight add name:Mira hp:20' });
}

/** Without its dash, "Ogre 1-2" would be Ogre 12. */
const RANGE = /\d ?- ?\d/;

/** `previous` is the name before this one, from which "Ogre 1, 3" takes its second "Ogre". */
function findOne(fight: Fight, typed: string, previous: string, actor: Actor): Combatant[] {
  const key = nameKey(typed);
  const isRange = RANGE.test(typed);
  const exact =
    fight.combatants.find(({ name }) => name.toLowerCase() === typed.toLowerCase()) ??
    fight.combatants.find(({ name }) => !isRange && nameKey(name) === key);
  if (exact) return [exact];
  if (key === 'me' || key === 'self' || key === 'myself') return [ownCharacter(fight, typed, actor)];
  const group = GROUPS.get(key.replace(/^all(?=.)/, ''));
  if (group) return fight.combatants.filter(group);
  const [, stem, from, to] = /^(.*?)(?:(?<=.) ?#| )?(\d{1,9})(?:(?: ?- ?| to )(\d{1,9}))?$/i.exec(typed) ?? [];
  if (!from) {
    // A bare "Ogre" may be a slip for one of them, so it does not take them all.
    const kinds = singulars(typed.replace(/^all (the )?/i, '')).filter((each) => each !== typed);
    return firstKin(fight, kinds) ?? ofKind(fight, kinds) ?? byStart(fight, typed);
  }
  // A number must match in full: with Ogre 1 gone, "Ogre 1" is not Ogre 10.
  const stems = singulars(stem || stemOf(previous));
  const range = [Number(from), Number(to ?? from)] as const;
  return firstKin(fight, stems, ...range) ?? byShortStem(fight, typed, stems, range);
}

/** Where one name ends without a comma: at "and", or after a number, as in "Ogre 1 Ogre 2". */
const JOINS = /(?:^| )(?:and|&) |(?<=\d) (?!to )(?=\p{L})/iu;

function findListed(fight: Fight, text: string, actor: Actor): Combatant[] {
  const parts = plainCharacters(text)
    .split(/ ?[,;] ?/)
    .flatMap((part) => (isNameTaken(fight, part) ? part : part.split(JOINS)))
    .filter(Boolean);
  const targets: Combatant[] = [];
  for (const part of parts) {
    const found = findOne(fight, part, targets.at(-1)?.name ?? '', actor);
    if (!found.length) throw unknownTarget(fight, part);
    targets.push(...found);
  }
  if (!targets.length) throw unknownTarget(fight, text);
  return [...new Set(targets)];
}

/** "Mira, Ogre 1-3", "goblins and Brann", "monsters" or "all but Tam", each combatant once. */
export function findTargets(current: Fight, text: string, actor: Actor): Combatant[] {
  const fight = { ...current, combatants: presentIn(current) };
  const [, wanted, spared] = /^(.+?),? (?:but|except)(?: for)? (.+)$/i.exec(plainCharacters(text)) ?? [];
  const isInAName = fight.combatants.some(({ name }) => / (?:but|except) /i.test(name));
  if (!wanted || !spared || isInAName) return findListed(fight, text, actor);
  const left = findListed(fight, spared, actor);
  const targets = findListed(fight, wanted, actor).filter((who) => !left.includes(who));
  if (targets.length === 0) throw new Refusal(`${quoted(text)} leaves nobody.`);
  return targets;
}

export function findOnly(fight: Fight, text: string, actor: Actor): Combatant {
  const [first, second] = findTargets(fight, text, actor);
  if (!first) throw unknownTarget(fight, text);
  if (second) throw new Refusal(`${quoted(text)} is several combatants. Name one, such as ${first.name}.`);
  return first;
}
