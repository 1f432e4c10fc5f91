import { Refusal } from '../../refusal.js';
import { figure } from '../../text.js';
import { DICE_LIMITS } from '../limits.js';
import type { Dice } from '../quantity.js';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A reading that the user may not expect. `text` is the notation that it is about. */
export type Note =
  | {
      readonly kind:
        | 'keeps after rerolls'
        | 'modifier order'
        | 'endless reroll'
        | 'rounds down'
        | 'precedence'
        | 'rerolls once';
    }
  | { readonly kind: 'subtracted whole' | 'endless explosion' | 'own damage'; readonly text: string }
  | {
      readonly kind: 'multiplies, not explodes' | 'multiplies, not repeats' | 'explodes on one face' | 'bound included';
      readonly text: string;
      readonly digits: string;
    }
  | { readonly kind: 'part of a die' | 'spaced dice' | 'one type'; readonly text: string; readonly readAs: string }
  | { readonly kind: 'printed average'; readonly average: number };

/** Dice whose modifiers are still being read. */
export type Draft = { -readonly [Key in keyof Dice]: Dice[Key] };

/** For `takeAhead`: words may follow the bonus, as in `2d20+5 take the higher`. */
export const AFTER_BONUS = String.raw`((?: *[-+] *\d+)*)[ ,]+\(?`;

/** A cursor over the text of an expression. Its patterns must be sticky, and match something. */
export class Reader {
  at = 0;
  readonly notes: Note[] = [];
  /** The text with what is not arithmetic blanked out, so that positions still match what the user sees. */
  text: string;

  constructor(private readonly shown: string) {
    this.text = shown;
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    if (this.at >= this.text.length) return null;
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  private afterSpaces(): number {
    let index = this.at;
    while (index < this.text.length && this.text[index] === ' ') index++;
    return index;
  }

  /** The next character other than a space, or '' at the end. It is far cheaper than trying a pattern. */
  next(): string {
    const index = this.afterSpaces();
    return index < this.text.length ? this.text.charAt(index) : '';
  }

  skipSpaces(): void {
    this.at = this.afterSpaces();
  }

  /** Writes over a span, padding with spaces. */
  overwrite({ start, end }: Span, replacement = ''): void {
    this.text = this.text.slice(0, start) + replacement.padEnd(end - start) + this.text.slice(end);
  }

  /** Blanks out what a pattern matches after its first group, which is then read as usual. */
  takeAhead(pattern: RegExp): { match: RegExpExecArray; span: Span } | undefined {
    const match = this.peek(pattern);
    if (!match) return undefined;
    const { end } = spanOf(match);
    const inBrackets = match[0].includes('(') && this.text[end] === ')';
    const span = { start: this.at + (match[1]?.length ?? 0), end: inBrackets ? end + 1 : end };
    this.overwrite(span);
    return { match, span };
  }

  /** What was read since `start`. */
  since(start: number): Span {
    return { start, end: this.at };
  }

  /** The run of characters at the cursor, up to the next space. */
  ahead(): Span {
    this.skipSpaces();
    return { start: this.at, end: this.at + (this.peek(/\S+/y)?.[0].length ?? 1) };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end).trim();
  }

  /** What stood in a span before anything was blanked out. */
  typed({ start, end }: Span): string {
    return this.shown.slice(start, end).trim();
  }

  refusal(message: string, { start, end }: Span, example = '2d6+3'): Refusal {
    const first = this.shown[start] === ' ' ? start + 1 : start;
    return new Refusal(message, { example, excerpt: { text: this.shown, start: first, length: end - first } });
  }

  /** The value of digits that were read since `start`. */
  wholeNumber(digits: string, start: number): number {
    const value = numberOf(digits);
    if (value <= DICE_LIMITS.magnitude) return value;
    throw this.refusal(`That number is over the limit of ${figure(DICE_LIMITS.magnitude)}.`, this.since(start));
  }
}

const ZERO = '0'.charCodeAt(0);

/** The value of digits, which commas may group. It is several times as fast as `Number`. */
export function numberOf(digits: string): number {
  let value = 0;
  for (let index = 0; index < digits.length; index++) {
    if (digits[index] !== ',') value = value * 10 + digits.charCodeAt(index) - ZERO;
  }
  return value;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}
