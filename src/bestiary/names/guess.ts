// What a name that matches nothing may have been meant for.
import { sort } from 'd3-array';
import type { Monster } from '../../games/index.js';
import { keyOf, wordsOf } from '../../text.js';
import { bareWords, singularPhrases, telling, withSingulars } from './forms.js';
import { monstersOf, type Name, type NameIndex } from './name-index.js';
import {
  everydayWords,
  farness,
  isWithinTypos,
  lettersAllow,
  lettersOf,
  typosAllowed,
  usesOnlyLettersOf,
} from './typos.js';

/** The start of a name shorter than this is as likely to be some other word. */
const SHORTEST_START = 5;
const SHORTEST_EVERYDAY = 4;
/** Each form or word of a guess is compared with the whole game, which in the largest pack takes some milliseconds. */
const MOST_GUESSES = 4;
const LONGEST_COMPARED = 32;

function namesNear(index: NameIndex, key: string, typos: number): Name[] {
  const letters = lettersOf(key);
  return index.ofLength(
    key.length - typos,
    key.length + typos,
    (name) => lettersAllow(letters, name.letters, typos) && isWithinTypos(key, name.key, typos),
  );
}

/** The names fewest slips away from any of these keys, which are forms of what was typed, the likeliest first. */
function mistyped(index: NameIndex, keys: readonly string[]): Monster[] {
  for (let typos = 1; keys.some((key) => typos <= typosAllowed(key)); typos++) {
    for (const key of keys.filter((each) => typos <= typosAllowed(each))) {
      const likely = (name: Name): number => Number(usesOnlyLettersOf(key, name.key));
      const near = namesNear(index, key, typos).sort((a, b) => likely(b) - likely(a) || a.rank - b.rank);
      if (near.length > 0) return monstersOf(near);
    }
  }
  return [];
}

function spellings({ words }: NameIndex, word: string): string[] {
  const forms = withSingulars(word);
  if (word.length < SHORTEST_START || forms.some((form) => words.has(form))) return forms;
  const near = [...words.keys()].filter((known) => known[0] === word[0] && isWithinTypos(word, known, 1));
  // In a short word, only a letter dropped or swapped: "dragn" is "dragon".
  return word.length > SHORTEST_START ? near : near.filter((known) => usesOnlyLettersOf(word, known));
}

function starting(index: NameIndex, start: string): Monster[] {
  if (start.length < SHORTEST_START) return [];
  return monstersOf(index.ofLength(start.length, Infinity, (name) => name.key.startsWith(start)));
}

/** A real word may be a name with a letter dropped or swapped ("wrath", "rouge"), but a "house" is no horse or housecat. */
function forEverydayWord(index: NameIndex, word: string): Monster[] {
  const near = word.length < SHORTEST_EVERYDAY ? [] : namesNear(index, word, 1);
  const slipped = monstersOf(near.filter(({ key }) => usesOnlyLettersOf(word, key)));
  return slipped.length === 0 && word.length > SHORTEST_START ? starting(index, word) : slipped;
}

/** By a mistyped name; failing that, by mistyped words of a name; failing that, by its start. */
export function guessed(index: NameIndex, text: string): Monster[] {
  const words = wordsOf(text);
  const bare = bareWords(words);
  if (everydayWords().has(bare.join(' '))) return forEverydayWord(index, bare.join(''));
  const forms = new Set([words, ...singularPhrases(bare)].map((phrase) => phrase.join('')));
  const near = mistyped(index, [...forms].slice(0, MOST_GUESSES));
  if (near.length > 0 || bare.length > MOST_GUESSES) return near;
  const respelled = index.withAll(telling(bare).map((word) => spellings(index, word)));
  return respelled.length > 0 ? respelled : starting(index, bare.join(''));
}

/** Those whose name starts as typed but for one slip. */
export function nearlyStarting(index: NameIndex, text: string): Monster[] {
  const key = keyOf(text);
  if (key.length < SHORTEST_START) return [];
  const nearly = (name: Name): boolean =>
    name.key[0] === key[0] && [0, 1].some((more) => isWithinTypos(key, name.key.slice(0, key.length + more), 1));
  return monstersOf(index.ofLength(key.length, Infinity, nearly));
}

/** For the reply to a name that matches nothing: the nearest of those that have a word, a start or most letters of it. */
export function nearest(index: NameIndex, text: string, count: number): Monster[] {
  const words = bareWords(wordsOf(text));
  const key = words.join('').slice(0, LONGEST_COMPARED);
  if (!key) return [];
  const letters = lettersOf(key);
  const sharing = new Set(telling(words).flatMap((word) => index.words.get(word) ?? []));
  const isAkin = (name: Name): boolean => sharing.has(name) || name.key.includes(key);
  const isWorthComparing = (name: Name): boolean =>
    name.key[0] === key[0] || lettersAllow(letters, name.letters, 1) || isAkin(name);
  const compared = index.ofLength(1, 2 * key.length + 8, isWorthComparing);
  const ranked = sort(compared, (name) => farness(key, name.key) - (isAkin(name) ? 0.3 : 0));
  return monstersOf(ranked.slice(0, count));
}
