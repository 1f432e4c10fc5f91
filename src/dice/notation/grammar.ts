// Arithmetic, by recursive descent: a sum of products of operands.
import { quoted } from '../../text.js';
import { bounds } from '../bounds.js';
import { DICE_LIMITS, diceThrown } from '../limits.js';
import {
  atLeast,
  atMost,
  constant,
  divide,
  multiply,
  negate,
  type Quantity,
  type Rounding,
  sum,
  termsOf,
} from '../quantity.js';
import type { DiceGroups } from './dice-groups.js';
import { labelIn } from './labels.js';
import { type Reader, spanOf } from './reader.js';

const OPERAND = String.raw` *(?:[\d(]|d[\d%])`;
const PLUS_OR_MINUS = new RegExp(` *(?:([-+])|(plus|minus)(?=${OPERAND}))`, 'iy');
const TIMES = new RegExp(String.raw` *(?:\\?\*|[×∗⋅]|(?:x|times)(?=${OPERAND}))`, 'iy');
const OVER = / *[/÷]/y;
const DECIMAL = / *(\d{0,6})\.(\d{1,3})(?![\dd])/iy;
const NUMBER = /\d+(?:\.\d+)?/y;
const GROUPED_NUMBER = /\d{1,3}(?:,\d{3})+(?!\.?\d)|\d+(?:\.\d+)?/y;
const FUNCTION = /(floor|ceil|round|max|min) ?(?=\()/iy;
const LABEL = / *\[([^[\]]*)\]/y;
const PRINTED_HP = / *\(\d[\d,]* ?(?:hp|hit points?)\)/iy;
/** Words that more arithmetic follows, as in `1d8 slashing + 2d6 fire`. */
const INNER_WORDS = new RegExp(
  String.raw` +(?!(?:plus|minus) )(?:\p{L}[\p{L}' -]*?|\([\p{L}' -]+\))(?=,? *(?:\+| - | plus | minus )${OPERAND}| *\))(?:,(?= *plus))?`,
  'iuy',
);
const DICE_IN_BRACKETS = / *\((?=[^()]*d ?\d)/iy;
/** `1d4+1 x3` may be three rolls or three times the total, but is hardly 1d4 + 3. */
const TIMES_AT_THE_END = / +[x×](\d+)(?![\d,.d])/iy;
const ROUNDINGS: readonly Rounding[] = ['floor', 'ceil', 'round'];

function labelled(quantity: Quantity, label: string): Quantity {
  return label ? { ...quantity, label: quantity.label ? `${quantity.label} ${label}` : label } : quantity;
}

export class Grammar {
  private depth = 0;
  /** Inside `max(1,100)` a comma does not group digits. */
  private inArguments = false;
  /** The divisions that no floor, ceil or round has claimed. */
  private readonly divisions: Quantity[] = [];
  private readonly afterPlus: Quantity[] = [];
  /** Whether the term being read follows another in its sum. */
  private inLaterTerm = false;

  constructor(
    private readonly reader: Reader,
    private readonly groups: DiceGroups,
  ) {}

  whole(): Quantity {
    const quantity = this.sum();
    if (this.divisions.length === 0) return quantity;
    if (this.divisions.length > 1 || !termsOf(quantity).some((term) => term.kind === 'quotient')) {
      this.reader.notes.push({ kind: 'rounds down' });
    }
    return quantity;
  }

  /** A new run starts after a label, after `plus`, and with dice that follow a bonus. */
  runsOf(quantity: Quantity): Quantity[][] {
    const runs: Quantity[][] = [];
    for (const term of quantity.label ? [quantity] : termsOf(quantity)) {
      const last = runs.at(-1)?.at(-1);
      const startsRun = this.afterPlus.includes(term) || (last?.kind === 'constant' && term.kind === 'dice');
      if (!last || last.label || startsRun) runs.push([term]);
      else runs.at(-1)?.push(term);
    }
    return runs;
  }

  private sum(): Quantity {
    const { inLaterTerm } = this;
    this.inLaterTerm = false;
    const first = this.term();
    this.inLaterTerm = true;
    const terms = [first];
    for (let sign = this.reader.take(PLUS_OR_MINUS); sign; sign = this.reader.take(PLUS_OR_MINUS)) {
      const term = this.term();
      terms.push(sign[1] === '-' || sign[2]?.toLowerCase() === 'minus' ? negate(term) : term);
      if (sign[2]) this.afterPlus.push(term);
    }
    this.inLaterTerm = inLaterTerm;
    return terms.length > 1 ? { kind: 'sum', terms } : first;
  }

  private atEndOfTerm(): boolean {
    const next = this.reader.next();
    return next === '' || next === '+' || next === '-' || next === ')';
  }

  private term(): Quantity {
    const { reader } = this;
    const product = this.product();
    if (this.atEndOfTerm()) return product;
    reader.take(PRINTED_HP);
    const words = reader.take(INNER_WORDS);
    return words ? labelled(product, labelIn(reader, spanOf(words))) : product;
  }

  private product(): Quantity {
    const { reader } = this;
    let left = this.signed();
    while (!this.atEndOfTerm()) {
      this.checkTimes(left);
      if (reader.take(TIMES)) left = this.multiplied(left);
      else if (reader.take(OVER)) left = this.divided(left, reader.at, this.signed());
      else break;
      if (this.inLaterTerm && this.depth === 0) reader.notes.push({ kind: 'precedence' });
    }
    return left;
  }

  private checkTimes(left: Quantity): void {
    const { reader } = this;
    if (reader.peek(/ *\/ *\+/y)) {
      throw reader.refusal(
        'A row of attack bonuses needs its d20, and /roll.',
        reader.ahead(),
        '/roll dice:1d20+11/+6',
      );
    }
    const match = reader.peek(TIMES_AT_THE_END);
    const times = Number(match?.[1]);
    if (!match || times > DICE_LIMITS.rolls) return;
    if (this.inLaterTerm && left.kind === 'constant') {
      const advice = `For ${times} rolls, put ${times}x first.`;
      const message = `${quoted(match[0].trim())} would multiply only the bonus. For the total, use brackets. ${advice}`;
      throw reader.refusal(message, spanOf(match), '(1d4+1)*3');
    }
    reader.notes.push({ kind: 'multiplies, not repeats', text: match[0].trim(), digits: String(times) });
  }

  private multiplied(left: Quantity): Quantity {
    const start = this.reader.at;
    const decimal = this.reader.take(DECIMAL);
    if (!decimal) return multiply(left, this.signed());
    const [, whole = '', decimals = ''] = decimal;
    return this.divided(multiply(left, Number(whole + decimals)), start, constant(10 ** decimals.length));
  }

  private divided(left: Quantity, start: number, right: Quantity): Quantity {
    const { min, max } = bounds(right);
    if (!(min > 0 || max < 0)) {
      const problem = min === max ? 'is zero' : min === 0 || max === 0 ? 'can be zero' : 'can be zero or change sign';
      throw this.reader.refusal(`The divisor ${problem}.`, this.reader.since(start), '8d6/2');
    }
    const quotient = divide(left, right);
    this.divisions.push(quotient);
    return quotient;
  }

  private signed(): Quantity {
    const { reader } = this;
    const sign = reader.next();
    reader.skipSpaces();
    if (sign === '-' || sign === '+') {
      reader.at++;
      return sign === '-' ? negate(this.signed()) : this.signed();
    }
    let operand = this.operand();
    while (reader.next() === '[') {
      const label = reader.take(LABEL);
      if (!label) break;
      operand = labelled(operand, label[1]?.trim() ?? '');
    }
    return operand;
  }

  private operand(): Quantity {
    const { reader } = this;
    if (reader.next() === '(') return this.bracketed(() => this.sum());
    const operand = this.groups.read() ?? this.number() ?? this.call();
    if (operand) return operand;
    const span = reader.ahead();
    const found = reader.slice(span);
    if (found !== '') throw reader.refusal(`Expected dice or a number, not ${quoted(found)}.`, span);
    const end = reader.text.trimEnd().length;
    throw reader.refusal('Dice or a number must follow this.', { start: end - 1, end });
  }

  private number(): Quantity | undefined {
    const { reader } = this;
    const start = reader.at;
    const digits = reader.take(this.inArguments ? NUMBER : GROUPED_NUMBER)?.[0];
    if (!digits) return undefined;
    if (digits.includes('.')) {
      throw reader.refusal('A decimal works only as a multiplier after the dice.', reader.since(start), '2d6*1.5');
    }
    const value = reader.wholeNumber(digits, start);
    return reader.next() === '(' && reader.peek(DICE_IN_BRACKETS) ? this.statBlock(value, start) : constant(value);
  }

  /** `45 (6d10 + 12)`: the dice count, not the average printed before them. */
  private statBlock(printed: number, start: number): Quantity {
    const { reader } = this;
    const spaced = reader.take(/ +/y);
    const dice = this.bracketed(() => this.sum());
    const { min, max } = bounds(dice);
    if (Math.abs(printed - (min + max) / 2) < 1) return dice;
    if (!spaced || diceThrown(dice) === 0) {
      throw reader.refusal('To multiply, put * before the bracket.', reader.since(start), '2*(1d6+1)');
    }
    reader.notes.push({ kind: 'printed average', average: printed });
    return dice;
  }

  private bracketed(inside: () => Quantity): Quantity {
    const { reader } = this;
    const opening = { start: reader.at, end: ++reader.at };
    if (++this.depth > DICE_LIMITS.brackets) {
      throw reader.refusal(`Too deep: the limit is ${DICE_LIMITS.brackets} nested brackets.`, opening);
    }
    const quantity = inside();
    this.depth--;
    if (reader.take(/ *\)/y)) return quantity;
    if (!reader.peek(/.*\)/y)) throw reader.refusal('This bracket is never closed.', opening, '(2d6+1)*2');
    const span = reader.ahead();
    throw reader.refusal(`Expected a closing bracket, not ${quoted(reader.slice(span))}.`, span, '(2d6+1)*2');
  }

  private call(): Quantity | undefined {
    const start = this.reader.at;
    const name = this.reader.take(FUNCTION)?.[1]?.toLowerCase();
    if (!name) return undefined;
    const rounding = ROUNDINGS.find((each) => each === name);
    return rounding ? this.rounded(rounding, start) : this.limited(name === 'max' ? atLeast : atMost, start);
  }

  /** All figures are whole, so the rounding moves onto the division. That is faithful only for one, not multiplied. */
  private rounded(rounding: Rounding, start: number): Quantity {
    const before = this.divisions.length;
    const inside = this.bracketed(() => this.sum());
    const [division, ...others] = this.divisions.splice(before);
    if (division?.kind !== 'quotient') return inside;
    const terms = termsOf(inside);
    if (others.length > 0 || !terms.includes(division)) {
      const message = `${rounding}() must round a single division, as its last step. Divide last, or round each division by itself.`;
      throw this.reader.refusal(message, this.reader.since(start), `${rounding}((1d8+1d6)/2)`);
    }
    return sum(...terms.map((term) => (term === division ? { ...division, rounding } : term)));
  }

  private limited(limit: (of: Quantity, at: number) => Quantity, start: number): Quantity {
    const { reader, inArguments } = this;
    return this.bracketed(() => {
      this.inArguments = true;
      const first = this.sum();
      const second = reader.take(/ *,/y) ? this.sum() : undefined;
      this.inArguments = inArguments;
      if (second && first.kind === 'constant') return limit(second, first.value);
      if (second?.kind === 'constant') return limit(first, second.value);
      throw reader.refusal('max() and min() take a plain number and some dice.', reader.since(start), 'max(1, 1d4-1)');
    });
  }
}
