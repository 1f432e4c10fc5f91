import { sort } from 'd3-array';
import { figuresOf, type Monster, rulesetOf } from '../../games/index.js';
import { Refusal } from '../../refusal.js';
import { keyOf, listed, plainCharacters, quoted, wordsOf } from '../../text.js';
import { type Catalogue, forEachInSlices } from '../catalogue.js';
import { symbolOf } from '../names/forms.js';
import { textOf, textTest } from './text.js';
import { FACETS, type Facet, filterWith, type Searchable, type Tags, type Tip, termsMeant } from './vocabulary.js';

const TEXT_FILTERS = ['symbol', 'colour', ...FACETS, 'text', 'verdict', 'min_level', 'max_level'] as const;
export const FILTERS = [...TEXT_FILTERS, 'edible'] as const;

/** As they were typed. */
export type Filters = { readonly [Name in (typeof TEXT_FILTERS)[number]]?: string } & { readonly edible?: boolean };

export interface Match {
  readonly monster: Monster;
  /** The lore that the `text` and `verdict` filters found. */
  readonly tips: readonly Tip[];
}

export interface Results {
  /** In the game's own order. */
  readonly matches: readonly Match[];
  /** What the filters have to say of a monster, such as the chance that its corpse gives what was asked for. */
  readonly detailsOf: (monster: Monster) => string[];
}

type Test = (monster: Monster) => boolean;

function hasFilter({ tagsOf, hasLore }: Searchable, sample: Monster, name: keyof Filters): boolean {
  if (name === 'verdict') return hasLore(sample);
  if (name === 'symbol' || name === 'colour' || name === 'edible') return figuresOf(sample)[name] !== undefined;
  const facet = FACETS.find((each) => each === name);
  return facet === undefined || facet in tagsOf(sample);
}

async function refuseMissingFilters(catalogue: Searchable, filters: Filters): Promise<void> {
  const { game, monsters } = catalogue;
  const had = FILTERS.filter((name) => monsters[0] && hasFilter(catalogue, monsters[0], name));
  const missing = FILTERS.filter((name) => filters[name] !== undefined && !had.includes(name));
  if (!missing[0]) return;
  throw new Refusal(`${game.label} has no ${listed(missing, 'or')} filter. It has ${listed(had)}.`, {
    example: await filterWith(catalogue, String(filters[missing[0]])),
  });
}

function readLevel(name: string, typed: string): number {
  const form = /^(?:cr|level)? ?(\d*[.,]?\d+)(?: ?[/⁄] ?([1-9]\d*))?$/i.exec(plainCharacters(typed));
  if (form?.[1]) return Number(form[1].replace(',', '.')) / Number(form[2] ?? 1);
  throw new Refusal(`${name} must be a number or a fraction, not ${quoted(typed)}.`, {
    example: 'min_level:1/4 max_level:3',
  });
}

function levelTests({ min_level, max_level }: Filters): Test[] {
  if (min_level === undefined && max_level === undefined) return [];
  const min = min_level === undefined ? 0 : readLevel('min_level', min_level);
  const max = max_level === undefined ? Infinity : readLevel('max_level', max_level);
  if (min > max) throw new Refusal(`min_level (${min_level}) is above max_level (${max_level}).`);
  // The data rounds a challenge rating such as 1/3.
  const slack = 0.005;
  return [
    (monster) => {
      const { level } = figuresOf(monster);
      return level !== null && level >= min - slack && level <= max + slack;
    },
  ];
}

function symbolTests({ symbol }: Filters, { names }: Catalogue): Test[] {
  if (symbol === undefined) return [];
  if (symbolOf(symbol) === undefined) {
    throw new Refusal(`A symbol is one character, or “space” for a ghost's, not ${quoted(symbol)}.`, {
      example: 'symbol:D',
    });
  }
  const drawn = new Set(names.withSymbol(symbol));
  return [(monster) => drawn.has(monster)];
}

/** The colours in use, as players name them. */
export function suggestColours({ monsters }: Catalogue, typed = ''): string[] {
  const colours = monsters.flatMap((monster) => figuresOf(monster).colour?.replaceAll('-', ' ') ?? []);
  return [...new Set(colours)].filter((colour) => colour.includes(wordsOf(typed).join(' '))).sort();
}

function colourTests({ colour }: Filters, catalogue: Catalogue): Test[] {
  if (colour === undefined) return [];
  const sides = colour.split(/,|\bor\b/i).map((side) => wordsOf(side).join(' '));
  const meant = sides.flatMap((side) => {
    const known = rulesetOf(catalogue.game).coloursMeant?.(side) ?? [];
    // A pack may have a colour of its own.
    if (known.length > 0 || suggestColours(catalogue).includes(side)) return [...known, side.replaceAll(' ', '-')];
    throw new Refusal(`${catalogue.game.label} has no colour ${quoted(side || colour)}.`, { example: 'colour:purple' });
  });
  return [(monster) => meant.includes(figuresOf(monster).colour ?? '')];
}

function textFilter(
  { tagsOf, tipsOf }: Searchable,
  { text, verdict }: Filters,
): (monster: Monster) => Match | undefined {
  if (text === undefined && verdict === undefined) return (monster) => ({ monster, tips: [] });
  const words = wordsOf(text ?? '');
  if (text !== undefined && words.length === 0)
    throw new Refusal(`There is no word to search for in ${quoted(text)}.`, { example: 'text:garlic' });
  const test = textTest(words);
  return (monster) => {
    const tips = tipsOf(monster).filter((tip) => tip.verdict === (verdict ?? tip.verdict) && test(tip.words));
    const isInEntry = verdict === undefined && test(textOf(monster, tagsOf(monster)));
    // Another game's lore must not bury what this game's own entry says.
    const shown = isInEntry ? tips.filter(({ isOwn }) => isOwn) : tips;
    return isInEntry || shown.length > 0 ? { monster, tips: shown } : undefined;
  };
}

/** One thing that a filter asks for, with the names that it may go by. */
interface Asked {
  readonly facet: Facet;
  readonly names: ReadonlySet<string>;
  readonly having: ReadonlySet<Monster>;
  /** It was typed as a part of a name, as "stoning" is of "cure stoning". */
  readonly isLoose: boolean;
}

async function askedTerms(catalogue: Searchable, filters: Filters): Promise<Asked[]> {
  const asked = [];
  for (const facet of FACETS) {
    const typed = filters[facet];
    for (const terms of typed === undefined ? [] : await termsMeant(catalogue, facet, typed)) {
      const having = new Set<Monster>();
      for (const term of new Set(terms)) await forEachInSlices(term.monsters, (monster) => having.add(monster));
      const isLoose =
        facet === 'conveys' &&
        terms.some(({ key }) => !key.endsWith('resistance') && !keyOf(typed ?? '').includes(key));
      asked.push({ facet, names: new Set(terms.map((term) => term.name)), having, isLoose });
    }
  }
  return asked;
}

function detailsOf(tags: Tags, asked: readonly Asked[]): string[] {
  const detailed = asked.flatMap(
    ({ facet, names }) => tags[facet]?.().filter((tag) => tag.detail && names.has(tag.name)) ?? [],
  );
  const needsNames = detailed.length > 1 || asked.some(({ names, isLoose }) => names.size > 1 || isLoose);
  return detailed.map(({ name, detail }) => (needsNames ? `${name}: ${detail}` : `${detail}`));
}

/** The monsters that pass every filter. A filter or a value that the game does not have is refused by name. */
export async function search(catalogue: Searchable, filters: Filters): Promise<Results> {
  await refuseMissingFilters(catalogue, filters);
  const tests = [...levelTests(filters), ...symbolTests(filters, catalogue), ...colourTests(filters, catalogue)];
  if (filters.edible !== undefined) tests.push((monster) => figuresOf(monster).edible === filters.edible);
  const matchFor = textFilter(catalogue, filters);

  const asked = await askedTerms(catalogue, filters);
  for (const { having } of asked) tests.push((monster) => having.has(monster));

  const matches: Match[] = [];
  await forEachInSlices(catalogue.monsters, (monster) => {
    const match = tests.every((test) => test(monster)) && matchFor(monster);
    if (match) matches.push(match);
  });
  return { matches, detailsOf: (monster) => detailsOf(catalogue.tagsOf(monster), asked) };
}

/** The symbols in use; for a word, those of the monsters that it names. */
export function suggestSymbols({ monsters, names }: Catalogue, typed: string): string[] {
  const byWord = symbolOf(typed) ? names.withSymbol(typed) : [...names.exact(typed), ...names.byWords(typed)];
  const symbols = (typed.trim() ? byWord : monsters).flatMap((monster) => figuresOf(monster).symbol ?? []);
  return [...new Set(symbols)].map((symbol) => (symbol === ' ' ? 'space' : symbol));
}

/** The levels or challenge ratings in use, the lowest first. */
export function suggestLevels({ monsters }: Catalogue, typed: string): string[] {
  const levels = new Map<number, string>();
  for (const monster of monsters) {
    const { level, challenge } = figuresOf(monster);
    if (level !== null && !levels.has(level)) levels.set(level, challenge ?? String(level));
  }
  return sort(levels, ([level]) => level)
    .map(([, written]) => written)
    .filter((written) => written.startsWith(typed.trim()));
}
