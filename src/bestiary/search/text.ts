// The `text` filter: words anywhere in a monster's record, in the words of its entry, or in its lore.
import { LRUCache } from 'lru-cache';
import memoize from 'memoize';
import { stemmer } from 'stemmer';
import type { Monster } from '../../games/index.js';
import { wordsOf } from '../../text.js';
import { FACETS, type Tags } from './vocabulary.js';

type TextTest = (text: string) => boolean;

/** From this length on, a word also finds the longer words that start with it. */
const LONG_WORD = 5;

function wordTest(word: string): TextTest {
  const stem = stemmer(word);
  let shared = 0;
  while (shared < stem.length && stem[shared] === word[shared]) shared++;
  // "mummy" and "mummies" share the stem "mummi".
  const start = word.slice(0, shared).replace(/(?<=..)[iy]$/, '');
  const candidates = new RegExp(`(?<![a-z0-9])${start}[\\p{L}\\p{N}]*`, 'gu');
  const isForm = (found: string): boolean =>
    (word.length >= LONG_WORD && found.startsWith(word)) || stemmer(found) === stem;
  return (text) => text.match(candidates)?.some(isForm) ?? false;
}

/** Whether a text has every one of these words, in any form: "cancellation" finds "cancelled". */
export function textTest(words: readonly string[]): TextTest {
  const tests = words.map(wordTest);
  return (text) => {
    const plain = /[^ -~]/.test(text) ? wordsOf(text).join(' ') : text.toLowerCase().replaceAll("'", '');
    return tests.every((test) => test(plain));
  };
}

/** Keys that hold nothing a reader sees. */
const NOT_TEXT = ['id', 'game', 'family', 'edition', 'hp', 'of'];

function textsIn(value: unknown, skipped: readonly string[]): string[] {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? [value] : [];
  return Object.entries(value).flatMap(([key, item]) => (skipped.includes(key) ? [] : textsIn(item, skipped)));
}

function wholeText(monster: Monster, tags: Tags): string {
  const texts = textsIn(monster, [...NOT_TEXT, ...(tags.notText ?? [])]);
  for (const facet of FACETS) texts.push(...(tags[facet]?.() ?? []).map(({ name, words }) => words?.[0] ?? name));
  texts.push(...(tags.moreText?.() ?? []));
  return texts.join(' ');
}

/** Each page of a list searches again, and wording a monster's advice is most of that work. This holds a few games. */
export const textOf = memoize(wholeText, { cache: new LRUCache({ max: 2000 }) });
