// Every name that an edition's text can hold, with all that it may mean.

import memoize from 'memoize';
import { farness } from '../../bestiary/names/typos.js';
import {
  type CharacterClass,
  type Extra,
  METHODS,
  type Method,
  type Named,
  type Race,
} from '../../games/characters/rules.js';
import type { Edition } from '../../games/index.js';
import { keyOf } from '../../text.js';
import { catalogueOf } from '../catalogue.js';
import { NONE, SWITCHES } from '../house-rules.js';
import type { Token } from './tokens.js';
import {
  ANCESTRIES,
  COMPANIONS,
  FILLERS,
  HARMLESS,
  HEADINGS,
  LABELS,
  type Label,
  OPENERS,
  SECTIONS,
  type Section,
  SMALL_PRINT,
} from './words.js';

/** What stands by itself, with no number. */
export type PlainMeaning =
  | { readonly kind: 'race'; readonly race: Race }
  | { readonly kind: 'switch'; readonly rule: (typeof SWITCHES)[number]['rule'] }
  | { readonly kind: 'method'; readonly method: Method }
  | { readonly kind: 'no house rules' | 'filler' | 'opener' | 'harmless' };

export type Meaning =
  | PlainMeaning
  | { readonly kind: 'class'; readonly of: CharacterClass }
  | { readonly kind: 'extra'; readonly extra: Extra }
  | { readonly kind: 'label'; readonly label: Label }
  | { readonly kind: 'heading'; readonly section: Section }
  | { readonly kind: 'ancestry'; readonly type: string }
  | { readonly kind: 'rolls' | 'resists' };

/** Something that can be offered by name. */
export type Term = Meaning & { readonly name: string; readonly keys: readonly string[] };

interface Vocabulary {
  readonly terms: readonly Term[];
  /** The likeliest meaning first. */
  readonly byKey: ReadonlyMap<string, readonly Meaning[]>;
}

const METHOD_NAMES = { average: ['avg', 'mean'], fixed: [], max: ['maximum'], roll: ['rolled'] } as const;

function termsOf(game: Edition): Term[] {
  const { classes, races, extras, moreAliases } = catalogueOf(game);
  const term = (row: Named, meaning: Meaning): Term => {
    const names = [row.name, ...(row.aliases ?? []), ...(moreAliases.get(row) ?? [])];
    return {
      ...meaning,
      name: row.name,
      keys: [...new Set(names.map((name) => (name === 'DrD' ? 'drdcased' : keyOf(name))))],
    };
  };
  const noRules = { name: NONE, aliases: ['house rules: none', 'as written', 'rules as written', 'raw'] };
  return [
    ...classes.map((of) => term(of, { kind: 'class', of })),
    ...SWITCHES.map((each) => term(each, { kind: 'switch', rule: each.rule })),
    term(noRules, { kind: 'no house rules' }),
    ...METHODS.map((method) => term({ name: method, aliases: METHOD_NAMES[method] }, { kind: 'method', method })),
    ...extras.map((extra) => term(extra, { kind: 'extra', extra })),
    ...races.map((race) => term(race, { kind: 'race', race })),
  ];
}

function compile(game: Edition): Vocabulary {
  const byKey = new Map<string, Meaning[]>();
  const add = (names: readonly string[], meaning: Meaning): void => {
    for (const key of names.map(keyOf)) byKey.set(key, [...(byKey.get(key) ?? []), meaning]);
  };
  const terms = termsOf(game);
  for (const label of LABELS) add(label.names, { kind: 'label', label });
  add(['toughness'], { kind: 'label', label: { figure: 'toughness', names: [] } });
  add(['rolls', 'roll', 'rolled', 'hp rolls'], { kind: 'rolls' });
  add(['resists', 'resist', 'resistances', 'damage resistances', 'damage resistance'], { kind: 'resists' });
  for (const [type, colours] of Object.entries(ANCESTRIES)) add(colours, { kind: 'ancestry', type });
  // A row's own name goes before another row's alias.
  for (const term of terms) add(term.keys.slice(0, 1), term);
  for (const term of terms) add(term.keys.slice(1), term);
  if (!byKey.has('drdcased')) byKey.set('drdcased', byKey.get('drd') ?? []);
  for (const section of SECTIONS) add(HEADINGS[section], { kind: 'heading', section });
  add(FILLERS, { kind: 'filler' });
  add(OPENERS, { kind: 'opener' });
  const harmless = [...HARMLESS, ...SMALL_PRINT, ...COMPANIONS, ...catalogueOf(game).harmless];
  add([...harmless, ...harmless.map((name) => `${name}s`)], { kind: 'harmless' });
  return { terms, byKey };
}

export const vocabularyOf = memoize(compile);

const MOST_WORDS = 8;
const WITHIN_NAME = /^[ '(+_:-]{0,3}$/;

export interface Match {
  readonly meanings: readonly Meaning[];
  /** The class and the label among them. */
  readonly of: CharacterClass | undefined;
  readonly label: Label | undefined;
  /** The token after the name. */
  readonly end: number;
}

/** The names that start at this token, the longest first. */
export function namesAt(tokens: readonly Token[], start: number, { byKey }: Vocabulary): Match[] {
  const matches: Match[] = [];
  let key = '';
  for (const [index, token] of tokens.slice(start, start + MOST_WORDS).entries()) {
    // A race's kind may follow it after a comma: Gnome, Rock.
    const afterRace =
      token.gap === ', ' && matches[0]?.end === start + index && matches[0].meanings[0]?.kind === 'race';
    const isWithin = WITHIN_NAME.test(token.gap) || afterRace || (key === 'imp' && token.gap.trim() === '.');
    if (index === 0 ? token.kind !== 'word' : !isWithin) break;
    if (token.kind === 'end' || token.kind === 'blank') break;
    key += token.key;
    const meanings = byKey.get(key)?.filter(({ kind }) => !afterRace || kind === 'race');
    if (!meanings?.length) continue;
    const of = meanings.find((each) => each.kind === 'class')?.of;
    const label = meanings.find((each) => each.kind === 'label')?.label;
    matches.unshift({ meanings, of, label, end: start + index + 1 });
  }
  return matches;
}

/** The share of letters that may differ before a match is no help, and the same for a close one. */
const TOO_UNLIKE = 0.55;
export const CLOSE = 0.25;

/** The term with the same first letter that is spelt most like these words, or like the first of them. */
export function nearestTerm(words: string, terms: readonly Term[], limit = TOO_UNLIKE): Term | undefined {
  const isLoose = limit > CLOSE;
  const typed = [...new Set(isLoose ? [words, ...words.split(' ', 1)] : [words])].map((each) =>
    keyOf(each).slice(0, 40),
  );
  let nearest: { term: Term; unlikeness: number } | undefined;
  for (const term of terms) {
    for (const key of term.keys) {
      for (const text of typed.filter((each) => each[0] === key[0])) {
        const started = isLoose && text.length >= 3 && key.startsWith(text);
        if (!started && Math.abs(text.length - key.length) >= limit * Math.max(text.length, key.length)) continue;
        const unlikeness = started ? 0.1 : farness(text, key);
        if (unlikeness < (nearest?.unlikeness ?? limit)) nearest = { term, unlikeness };
      }
    }
  }
  return nearest?.term;
}
