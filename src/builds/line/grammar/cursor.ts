// A place in a character's text, and what the grammar can ask about what comes next.
import type { Edition } from '../../../games/index.js';
import { isJoined, type Token, tokensOf } from '../tokens.js';
import { type Match, namesAt, vocabularyOf } from '../vocabulary.js';
import type { Label, Section } from '../words.js';

/** No bracket that is a comment on one thing is longer. */
const LONGEST_ASIDE = 30;

export class Cursor {
  at = 0;
  /** Tokens that were read out of turn, such as the level in `Cleric (Luck) 1`. */
  readonly taken = new Set<number>();
  /** Whether Con is named anywhere. */
  readonly namesCon: boolean;
  readonly #tokens: Token[];
  readonly #end: Token;
  readonly #names: Match[][];

  constructor(
    readonly text: string,
    readonly game: Edition,
    public section: Section,
  ) {
    const vocabulary = vocabularyOf(game);
    this.#tokens = tokensOf(text);
    this.#end = { kind: 'end', text: '', key: '', value: 0, gap: '', start: text.length, depth: 0 };
    this.#names = this.#tokens.map((_, index) => namesAt(this.#tokens, index, vocabulary));
    this.namesCon = this.#tokens.some((_, index) => this.label(index)?.ability === 'con');
  }

  token(index = this.at): Token {
    return this.#tokens[index] ?? this.#end;
  }

  names(index = this.at): readonly Match[] {
    return this.#names[index] ?? [];
  }

  /** The label that the longest name at this token is. */
  label(index = this.at): Label | undefined {
    return this.names(index)[0]?.label;
  }

  /** The first token from here on that is none of these words. */
  past(index: number, words: readonly string[]): number {
    let next = index;
    while (next < index + words.length && words.includes(this.token(next).key) && !/[,;/|]/.test(this.token(next).gap))
      next++;
    return next;
  }

  /** If a bracket opens at this token, the token after it closes. */
  pastAside(index = this.at): number | undefined {
    const { gap, depth } = this.token(index);
    if (!/^ ?[([][+-]?$/.test(gap)) return undefined;
    for (let next = index + 1; next <= index + LONGEST_ASIDE; next++) {
      const token = this.token(next);
      if (token.depth < depth || (token.depth === depth && /^[)\]]/.test(token.gap) && /[([]/.test(token.gap)))
        return next;
    }
    return undefined;
  }

  /** Whether a class runs on from the token before this one. */
  isClass(index: number): boolean {
    return this.isJoinedWord(index) && this.names(index)[0]?.meanings[0]?.kind === 'class';
  }

  isJoinedWord(index: number): boolean {
    return this.token(index).kind === 'word' && isJoined(this.token(index));
  }
}
