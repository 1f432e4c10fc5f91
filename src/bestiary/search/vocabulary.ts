import { sort } from 'd3-array';
import memoize from 'memoize';
import type { Monster } from '../../games/index.js';
import { Refusal } from '../../refusal.js';
import { keyOf, listed, quoted, wordsOf } from '../../text.js';
import { type Catalogue, forEachInSlices } from '../catalogue.js';
import { farness } from '../names/typos.js';
import { stemsOf } from './stems.js';

export const FACETS = ['type', 'resists', 'conveys', 'attack', 'trait'] as const;

export type Facet = (typeof FACETS)[number];

export interface Tag {
  /** As autocomplete offers it. */
  readonly name: string;
  /** Other ways to say it, such as an entry's. */
  readonly words?: readonly string[];
  /** The stat block names it freely, so "gaze" must also find "Petrifying Gaze". */
  readonly isFree?: boolean;
  /** What a list says of this monster's tag, such as its chance. */
  readonly detail?: string;
}

export interface Tags extends Partial<Record<Facet, () => readonly Tag[]>> {
  /** The words of its entry that are no text of its record, such as advice. */
  readonly moreText?: () => readonly string[];
  /** The keys of its record that its entry does not show, or that are searched on their own. */
  readonly notText?: readonly string[];
}

/** A piece of lore. */
export interface Tip {
  /** What a search reads. */
  readonly words: string;
  readonly verdict: string;
  /** It is about this very monster, and not its kin in another game. */
  readonly isOwn: boolean;
  /** As a list shows it. */
  readonly line: () => string;
}

/** A catalogue, and the words that its entries use. A facet that the game does not have is left out. */
export interface Searchable extends Catalogue {
  readonly tagsOf: (monster: Monster) => Tags;
  readonly tipsOf: (monster: Monster) => Tip[];
  /** Whether its own game has lore. */
  readonly hasLore: (monster: Monster) => boolean;
}

/** One value of a filter in one game, and the monsters that have it. */
export interface Term {
  readonly name: string;
  readonly key: string;
  readonly isFree?: boolean;
  /** The stems of each way to say it. */
  readonly wordings: readonly (readonly string[])[];
  readonly monsters: Monster[];
}

async function collect({ monsters, tagsOf }: Searchable, facet: Facet): Promise<Term[]> {
  const terms = new Map<string, Term>();
  await forEachInSlices(monsters, (monster) => {
    for (const { name, words = [], isFree } of tagsOf(monster)[facet]?.() ?? []) {
      const term: Term = terms.get(name) ?? {
        name,
        isFree,
        key: keyOf(name),
        wordings: [name, ...words].map(stemsOf),
        monsters: [],
      };
      if (term.monsters.at(-1) !== monster) term.monsters.push(monster);
      terms.set(name, term);
    }
  });
  return [...terms.values()].sort((a, b) => b.monsters.length - a.monsters.length);
}

const vocabulariesOf = memoize((catalogue: Searchable) => memoize((facet: Facet) => collect(catalogue, facet)), {
  cacheKey: ([{ monsters }]) => monsters,
  cache: new WeakMap(),
});

/** The commonest first. */
function vocabulary(catalogue: Searchable, facet: Facet): Promise<readonly Term[]> {
  return vocabulariesOf(catalogue)(facet);
}

function termsFor(terms: readonly Term[], typed: string, freeNames: boolean): Term[] {
  const stems = stemsOf(typed);
  const key = keyOf(typed);
  const literal = terms.filter((term) => term.key === key);
  if (stems.length === 0 || (literal.length > 0 && !freeNames)) return literal;
  const fits = (wording: readonly string[]): boolean => stems.every((stem) => wording.includes(stem));
  const fitting = terms.filter(({ wordings }) => wordings.some(fits));
  const exact = fitting.filter(({ wordings }) => wordings.some((each) => fits(each) && each.length === stems.length));
  if (exact.length > 0 && !freeNames) return exact;
  // An entry's words are chattier than a name: "heals you if you have no weapon" is no weapon attack.
  const byName = fitting.filter(({ wordings: [name = []] }) => fits(name));
  return byName.length > 0 ? [...new Set([...exact, ...byName])] : fitting;
}

/** A filter that has this very value, such as `trait:undead` in Hack, which has no types. */
export async function filterWith(catalogue: Searchable, typed: string): Promise<string | undefined> {
  const key = keyOf(typed);
  for (const facet of FACETS) {
    const term = (await vocabulary(catalogue, facet)).find((each) => each.key === key);
    if (term) return `${facet}:${term.name}`;
  }
  return undefined;
}

async function unknownTerm(catalogue: Searchable, facet: Facet, typed: string): Promise<Refusal> {
  const key = keyOf(typed);
  const byFarness = sort(await vocabulary(catalogue, facet), (term) => farness(key, term.key));
  const nearest = byFarness.slice(0, 4).map((term) => term.name);
  const hint = nearest.length > 0 ? ` The nearest are ${listed(nearest.map(quoted))}.` : '';
  return new Refusal(`No monster of ${catalogue.game.label} has ${quoted(typed)} for the filter ${facet}.${hint}`, {
    example: (await filterWith(catalogue, typed)) ?? (nearest[0] && `${facet}:${nearest[0]}`),
  });
}

const RESISTANCE = /\b(?:res|resist\w*|immun\w+)\b/i;

/** For each part of a list such as "fire, cold", the terms that it may mean. A part that means none is refused. */
export async function termsMeant(catalogue: Searchable, facet: Facet, typed: string): Promise<Term[][]> {
  const terms = await vocabulary(catalogue, facet);
  const freeNames = terms.some(({ isFree }) => isFree);
  // A corpse that cures stoning gives no resistance to it.
  const resistances = facet === 'conveys' ? terms.filter(({ name }) => RESISTANCE.test(name)) : terms;
  const find = (text: string): Term[] => termsFor(RESISTANCE.test(text) ? resistances : terms, text, freeNames);
  const parts = typed.split(/[,;]|\band\b/i).filter((part) => part.trim());
  const isOneTerm = parts.length < 2 || terms.some((term) => term.key === keyOf(typed));
  const meant = [];
  for (const part of isOneTerm ? [typed] : parts) {
    const sides = find(part).length > 0 ? [part] : part.split(/\bor\b/i);
    const unknown = sides.find((side) => find(side).length === 0);
    if (unknown !== undefined) throw await unknownTerm(catalogue, facet, unknown.trim());
    meant.push(sides.flatMap(find));
  }
  return meant;
}

/** Completes the last part of a list, and keeps the parts before it. */
export async function suggestTerms(catalogue: Searchable, facet: Facet, typed: string): Promise<string[]> {
  const terms = await vocabulary(catalogue, facet);
  const before = typed.slice(0, typed.lastIndexOf(',') + 1);
  const last = typed.slice(before.length);
  const words = wordsOf(last);
  const starting = terms.filter(({ name }) => name.toLowerCase().startsWith(words.join(' ')));
  const stems = words.map((word) => stemsOf(word)[0] ?? word);
  const within = terms.filter(({ name, wordings }) =>
    words.every(
      (word, at) =>
        ` ${name.toLowerCase()}`.includes(` ${word}`) || wordings.some((each) => each.includes(stems[at] ?? word)),
    ),
  );
  const names = new Set([...starting, ...within, ...termsFor(terms, last, true)].map((term) => term.name));
  return [...names].map((name) => (before ? `${before} ${name}` : name));
}
