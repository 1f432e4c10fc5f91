import { type Monster, rulesetOf } from '../../games/index.js';
import { keyOf, wordsOf } from '../../text.js';
import { bareWords, singularPhrases, symbolOf, telling, withSingulars } from './forms.js';
import { lettersOf } from './typos.js';

export interface Name {
  readonly monster: Monster;
  readonly text: string;
  /** 0 for its own name. */
  readonly rank: number;
  readonly key: string;
  readonly letters: number;
  /** Each word after a space, so that one search finds the start of any word. */
  readonly spaced: string;
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [value]);
  else if (list.at(-1) !== value) list.push(value);
}

export function monstersOf(names: readonly Name[]): Monster[] {
  return [...new Set(names.map((name) => name.monster))];
}

function bestRanked(names: readonly Name[]): Monster[] {
  const best = names.reduce((rank, name) => Math.min(rank, name.rank), Infinity);
  return monstersOf(names.filter((name) => name.rank === best));
}

function unordered(words: readonly string[]): string {
  return telling(words).sort().join(' ');
}

/** One game's names, and the ways of matching them that need no guess. */
export class NameIndex {
  readonly #byKey = new Map<string, Name[]>();
  readonly #byUnordered = new Map<string, Name[]>();
  readonly #byWord = new Map<string, Name[]>();
  readonly #byClass = new Map<string, Monster[]>();
  readonly #bySymbol = new Map<string, Monster[]>();
  readonly #byLength: Name[][] = [];

  add(monster: Monster): void {
    const { ranks, classes = [], symbols = [] } = rulesetOf(monster).naming(monster);
    for (const [rank, texts] of ranks.entries()) {
      for (const text of texts) this.#addName(monster, text, rank);
    }
    for (const name of classes) append(this.#byClass, keyOf(name), monster);
    for (const symbol of symbols) append(this.#bySymbol, symbol, monster);
  }

  #addName(monster: Monster, text: string, rank: number): void {
    const words = wordsOf(text);
    const key = words.join('');
    if (this.#byKey.get(key)?.some((name) => name.monster === monster)) return;
    const name = { monster, text, rank, key, letters: lettersOf(key), spaced: ` ${words.join(' ')}` };
    append(this.#byKey, key, name);
    append(this.#byUnordered, unordered(words), name);
    for (const word of words) append(this.#byWord, word, name);
    while (this.#byLength.length <= key.length) this.#byLength.push([]);
    this.#byLength[key.length]?.push(name);
  }

  /** Those with this very name, apart from case, spacing and punctuation. */
  named(text: string): Monster[] {
    const names = this.#byKey.get(keyOf(text)) ?? [];
    const toTheLetter = names.length > 1 && names.find((name) => name.rank === 0 && name.text === text);
    return toTheLetter ? [toTheLetter.monster] : bestRanked(names);
  }

  /** The one monster whose own name has this key; with `orOther`, whose other name may have it instead. */
  withKey(key: string, orOther: boolean): Monster | undefined {
    const names = this.#byKey.get(key)?.filter((name) => orOther || name.rank === 0);
    const monsters = names ? bestRanked(names) : [];
    return monsters.length === 1 ? monsters[0] : undefined;
  }

  /** By a name in any order of words, also as a plural or within a phrase such as "a newt corpse". */
  exact(text: string): Monster[] {
    const words = wordsOf(text);
    if (words.length === 0) return this.named(text).filter((monster) => monster.name === text);
    const named = this.named(text);
    if (named.length > 0) return named;
    for (const phrase of [...singularPhrases(words), ...singularPhrases(bareWords(words))]) {
      const names = this.#byKey.get(phrase.join('')) ?? this.#byUnordered.get(unordered(phrase));
      if (names) return bestRanked(names);
    }
    return [];
  }

  withSymbol(text: string): readonly Monster[] {
    return this.#bySymbol.get(symbolOf(text) ?? '') ?? [];
  }

  /** The others that the text could have stood for: those with the same symbol, or the same name at a later rank. */
  besides(monster: Monster, text: string): Monster[] {
    if (keyOf(text) === keyOf(monster.name)) return [];
    const alike = [...this.withSymbol(text), ...monstersOf(this.#byKey.get(keyOf(text)) ?? [])];
    return alike.filter((each) => each !== monster);
  }

  /** Those with all these words in a name, then those of a class so called. */
  byWords(text: string): Monster[] {
    const bare = bareWords(wordsOf(text));
    const words = telling(bare);
    if (words.join('').length < 2) return [];
    const ofClass = singularPhrases(bare).flatMap((each) => this.#byClass.get(each.join('')) ?? []);
    return [...new Set([...this.withAll(words.map(withSingulars)), ...ofClass])];
  }

  /** Each inner list holds the spellings of one word. */
  withAll(words: readonly (readonly string[])[]): Monster[] {
    const [first = [], ...rest] = words;
    const names = first.flatMap((spelling) => this.#byWord.get(spelling) ?? []);
    return monstersOf(
      names.filter(({ spaced }) =>
        rest.every((spellings) => spellings.some((each) => `${spaced} `.includes(` ${each} `))),
      ),
    );
  }

  /** Every word of a name, with the names that have it. */
  get words(): ReadonlyMap<string, readonly Name[]> {
    return this.#byWord;
  }

  /** Those at least as long as this key that have all its letters, the shortest first. Autocomplete asks of every game. */
  withLettersOf(key: string): Name[] {
    const letters = lettersOf(key);
    const found = [];
    for (let length = key.length; length < this.#byLength.length; length++) {
      for (const name of this.#byLength[length] ?? []) if ((letters & ~name.letters) === 0) found.push(name);
    }
    return found;
  }

  /** The names whose key has a length in this range that pass the test, the shortest first. */
  ofLength(shortest: number, longest: number, test: (name: Name) => boolean): Name[] {
    const found = [];
    for (const names of this.#byLength.slice(shortest, longest + 1)) {
      for (const name of names) if (test(name)) found.push(name);
    }
    return found;
  }
}
