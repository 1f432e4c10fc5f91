import { sum } from 'd3-array';
import { MAX_LEVEL } from '../../games/characters/levels.js';
import type { Edition } from '../../games/index.js';
import { keyOf } from '../../text.js';
import { writtenParts } from './grammar/index.js';
import type { Part } from './parts.js';
import { printTaken } from './print.js';
import { plainText } from './tokens.js';
import { nearestTerm, type Term, vocabularyOf } from './vocabulary.js';

/** What an option holds: a whole line, or one kind of thing. */
export type Listing = 'line' | 'class' | 'race' | 'feat' | 'gear' | 'feature' | 'house rules';

const ENOUGH = 25;
const LONGEST_OFFER = 100;
/** The most words in a name, less a few: enough to find where the one being typed began. */
const MAX_WORDS = 4;

/** Parts that are a figure and not a name, each with a usual value to edit. */
const SAMPLES: Partial<Record<Listing, readonly string[]>> = {
  line: ['Con 14', 'base Con 14'],
  'house rules': ['toughness=5'],
};

function listingOf(term: Term): Listing {
  if (term.kind === 'extra')
    return term.extra.kind === 'feat' || term.extra.kind === 'gear' ? term.extra.kind : 'feature';
  if (term.kind === 'switch' || term.kind === 'no house rules') return 'house rules';
  return term.kind === 'class' || term.kind === 'race' ? term.kind : 'line';
}

function knownParts(text: string, game: Edition): Part[] | undefined {
  const parts = writtenParts(text, game);
  return parts.some((part) => part.kind === 'unknown' || (part.kind === 'extra' && part.fault)) ? undefined : parts;
}

/** The ways to write a term so that it parses: a class with a level, an amulet with each bonus. */
function formsOf(term: Term, listing: Listing): string[] {
  if (term.kind === 'class' && listing === 'line') return [`${term.name} 1`];
  if (term.kind !== 'extra' || !term.extra.amount || term.extra.amount.usual !== undefined) return [term.name];
  return term.extra.amount.allowed.map((amount) => printTaken({ extra: term.extra, amount }));
}

function isListed(term: Term, parts: readonly Part[]): boolean {
  return parts.some((part) => {
    if (part.kind === 'switch' && term.kind === 'no house rules') return true;
    if (part.kind === 'extra') return term.kind === 'extra' && term.extra === part.extra;
    if (part.kind === 'switch') return term.kind === 'switch' && term.rule === part.rule;
    return part.kind === term.kind && part.kind !== 'class';
  });
}

function isFromBook(term: Term): boolean {
  return (term.kind === 'class' && !!term.of.book) || (term.kind === 'extra' && !!term.extra.book);
}

function isFull(parts: readonly Part[]): boolean {
  return sum(parts, (part) => (part.kind === 'class' ? part.levels : 0)) >= MAX_LEVEL;
}

/** Completions of `fragment`, if what stands before it parses. */
function completions(head: string, fragment: string, game: Edition, listing: Listing, guess: boolean): string[] {
  const key = keyOf(fragment);
  const terms = vocabularyOf(game).terms.filter((term) => listing === 'line' || listingOf(term) === listing);
  const byName = terms.filter((term) => term.keys[0]?.startsWith(key));
  const byAlias = terms.filter((term) => term.keys.some((each) => each.startsWith(key)));
  const matches = guess ? [nearestTerm(fragment, terms) ?? []].flat() : [...new Set([...byName, ...byAlias])];
  const samples = guess ? [] : (SAMPLES[listing] ?? []).filter((sample) => keyOf(sample).startsWith(key));
  const parts = matches.length + samples.length > 0 && knownParts(head, game);
  if (!parts) return [];
  // After a comma a class is the least likely thing to come.
  const late = (term: Term): number => (term.kind === 'class' && head.endsWith(', ') ? 1 : 0);
  const forms = matches
    .filter((term) => !isListed(term, parts) && !(term.kind === 'class' && isFull(parts)))
    .sort((a, b) => late(a) - late(b) || Number(isFromBook(a)) - Number(isFromBook(b)))
    .flatMap((term) => formsOf(term, listing));
  const wanted =
    parts.some((part) => part.kind === 'figure') || (listing === 'line' && !/\d/.test(head)) ? [] : samples;
  return (listing === 'line' && !head.endsWith('/ ') ? [...wanted, ...forms] : [...forms, ...wanted])
    .slice(0, ENOUGH)
    .map((form) => head + form);
}

/** Whole values for an option: what is typed, with its last class, feat or item completed. */
export function suggest(typed: string, game: Edition, listing: Listing): string[] {
  if (typed.length > LONGEST_OFFER) return [];
  const text = plainText(typed)
    .replace(/(?<=\p{L}) ?\+$/u, '')
    .replace(/[,;]$| \/$/, '$& ');
  const tail = /[\p{L}' -]*$/u.exec(text)?.[0] ?? '';
  const starts = [...tail.matchAll(/\p{L}+/gu)].map((word) => text.length - tail.length + word.index).slice(-MAX_WORDS);
  if (starts.length === 0 && !/[\d)\].]$/.test(text)) return completions(text, '', game, listing, false);
  // A pick must never throw away what was typed, so text that already parses comes first as it is.
  const parts = knownParts(text, game);
  const whole = parts?.every((part) => listing !== 'line' || part.kind !== 'class' || part.levels > 0);
  const complete = (guess: boolean): string[] =>
    starts.flatMap((start) => completions(text.slice(0, start), text.slice(start), game, listing, guess));
  const found = complete(false);
  if (listing === 'line' && parts?.length === 1 && parts[0]?.kind === 'race') {
    return completions(`${text} `, '', game, listing, false);
  }
  if (whole) return [...new Set([text, ...found])].slice(0, ENOUGH);
  return [...new Set(found.length > 0 ? found : complete(true))].slice(0, ENOUGH);
}
