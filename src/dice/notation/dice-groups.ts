// A group of dice such as `4d6`, and the modifiers that may follow it.

import { figure, quoted } from '../../text.js';
import { DICE_LIMITS, throwsPerDie } from '../limits.js';
import type { Dice } from '../quantity.js';
import type { Advantage, Effects } from './effects.js';
import { checkEnds, readFaces, readFacesInWords } from './faces.js';
import { type Draft, numberOf, type Reader, type Span, spanOf } from './reader.js';
import { addSelections, readSelection, readSelectionInWords, type TypedSelection } from './selections.js';

const LIMIT = / *(min?|max?)(\d+)/iy;
/** Foundry's explosion, and everyone else's product. */
const GLUED_TIMES = /x(\d+)(?![\d,.])/y;
/** Most dice are followed by nothing, or by plain arithmetic. */
const PLAIN_REST = /(?:[-+*/)]\d*)?$|[-+]\d*d|[*/)]/y;

/** What can be settled only once all the modifiers are read. */
interface Pending {
  readonly start: number;
  /** Whether an explosion adds to its own die, as with `!!`. */
  compounds: boolean;
  readonly selections: TypedSelection[];
}

function addLimit(of: Draft, word: string, number: number, reader: Reader, span: Span): void {
  if (word.startsWith('mi')) of.floor = Math.max(number, of.floor ?? number);
  else of.cap = Math.min(number, of.cap ?? number);
  if (number < 1 || number > DICE_LIMITS.sides) {
    throw reader.refusal(`A die's floor or cap must be from 1 to ${figure(DICE_LIMITS.sides)}.`, span, '2d8mi2');
  }
  if ((of.floor ?? 0) > (of.cap ?? Infinity)) {
    throw reader.refusal('The floor of these dice is above their cap.', span, '2d8mi2ma6');
  }
}

/** Takes in the modifier at the cursor, and tells whether there was one. */
function readModifier(of: Draft, pending: Pending, reader: Reader): boolean {
  if (reader.next() === '' || reader.peek(PLAIN_REST)) return false;
  const start = reader.at;
  const explodes = reader.next() === '!';
  const selection = !explodes && (readSelection(reader) ?? readSelectionInWords(of, reader));
  if (selection) {
    pending.selections.push(selection);
    return true;
  }
  const limit = !explodes && reader.take(LIMIT);
  if (limit) {
    addLimit(of, (limit[1] ?? '').toLowerCase(), Number(limit[2]), reader, reader.since(start));
    return true;
  }
  const mark = readFaces(of, reader);
  if (!mark) return readFacesInWords(of, reader, !/d[\d%]/i.test(reader.text.slice(0, pending.start)));
  if (pending.selections.length > 0) reader.notes.push({ kind: 'keeps after rerolls' });
  pending.compounds ||= mark === '!!';
  return true;
}

function checkGluedTimes({ sides }: Dice, reader: Reader): void {
  const match = reader.text[reader.at] === 'x' && reader.peek(GLUED_TIMES);
  if (!match || Number(match[1]) > sides) return;
  const advice = `Write *${match[1]} to multiply, or !${match[1]} to explode as Foundry does.`;
  if (Number(match[1]) === sides) {
    throw reader.refusal(`Dice bots disagree on ${quoted(match[0])}. ${advice}`, spanOf(match), '3d6!');
  }
  reader.notes.push({ kind: 'multiplies, not explodes', text: match[0], digits: match[1] ?? '' });
}

/** Other bots apply modifiers in other orders, and Dice Maiden gives those of subtracted dice to the first dice. */
function noteOrder(of: Dice, reader: Reader, span: Span): void {
  const stages = [of.rerollAlways, of.rerollOnce, of.explode, of.floor ?? of.cap].filter(Boolean);
  if (stages.length > 1) reader.notes.push({ kind: 'modifier order' });
  if (reader.text[span.start - 1] === '-' && reader.slice(span).includes(' ')) {
    reader.notes.push({ kind: 'subtracted whole', text: reader.slice(span) });
  }
}

/** Adds all the modifiers that follow the dice that began at `start`. */
function readModifiers(of: Draft, reader: Reader, start: number): Dice {
  const pending: Pending = { start, compounds: false, selections: [] };
  let modified = false;
  while (readModifier(of, pending, reader)) modified = true;
  checkGluedTimes(of, reader);
  if (!modified) return of;
  const span = reader.since(start);
  noteOrder(of, reader, span);
  checkEnds(of, reader, span);
  addSelections(of, pending.selections, pending.compounds, reader, span);
  return of;
}

const GROUP = /(?:(\d+(?:,\d{3})*|\d*\.\d+) *)?d(?: *(\d+(?:,000)*(?:\.\d+)?|%)|(?![a-z]))/iy;
/** The 3.5 SRD's `1/2 d8`, which is not 1 divided by 2d8. */
const PART_OF_A_DIE = /1\/([248]) ?d(\d+)/iy;

const D20S: Readonly<Record<Advantage, Partial<Dice>>> = {
  advantage: { count: 2, dropLowest: 1 },
  disadvantage: { count: 2, dropHighest: 1 },
  elven: { count: 3, dropLowest: 2 },
};

/** Reads the groups of dice in one expression, and holds them to its limits. */
export class DiceGroups {
  private dice = 0;
  private throws = 0;

  constructor(
    private readonly reader: Reader,
    /** It waits here until the first 1d20 takes it. */
    public advantage: Effects['advantage'],
  ) {}

  /** The dice at the cursor, if there are any. */
  read(): Dice | undefined {
    const { reader } = this;
    const start = reader.at;
    const plain = this.readPartOfADie() ?? this.readWholeDice();
    if (!plain) return undefined;
    this.checkSize(plain, reader.since(start));
    const group = this.withAdvantage(readModifiers(plain, reader, start));
    this.throws += group.count * throwsPerDie(group);
    if (Math.round(this.throws) > DICE_LIMITS.throws) {
      const message = `These dice explode too often: the limit is ${figure(DICE_LIMITS.throws)} throws on average.`;
      throw reader.refusal(message, reader.since(start), '3d6!');
    }
    return group;
  }

  private readPartOfADie(): Dice | undefined {
    const { reader } = this;
    const match = reader.text[reader.at + 1] === '/' && reader.take(PART_OF_A_DIE);
    if (!match) return undefined;
    const [text, parts, whole] = match;
    const sides = Math.floor(Number(whole) / Number(parts));
    reader.notes.push({ kind: 'part of a die', text, readAs: `1d${sides}` });
    return { kind: 'dice', count: 1, sides };
  }

  private readWholeDice(): Dice | undefined {
    const { reader } = this;
    const start = reader.at;
    const match = reader.take(GROUP);
    if (!match) return undefined;
    const { 0: text, 1: count = '1', 2: sides } = match;
    if (!sides) throw reader.refusal('The number of sides is missing after the d.', reader.since(start));
    if (text.includes('.')) throw reader.refusal('Dice and their sides come in whole numbers.', reader.since(start));
    if (/^\d+ +d\d/i.test(text)) reader.notes.push({ kind: 'spaced dice', text, readAs: `${count}d${sides}` });
    return { kind: 'dice', count: numberOf(count), sides: sides === '%' ? 100 : numberOf(sides) };
  }

  private checkSize({ count, sides }: Dice, span: Span): void {
    const { reader } = this;
    this.dice += count;
    if (this.dice > DICE_LIMITS.dice) {
      throw reader.refusal(`Too many dice: the limit is ${figure(DICE_LIMITS.dice)} dice in one expression.`, span);
    }
    if (sides > DICE_LIMITS.sides) {
      throw reader.refusal(`Too many sides: the limit is ${figure(DICE_LIMITS.sides)} sides to a die.`, span);
    }
    if (sides === 0) throw reader.refusal('A die needs at least one side.', span);
  }

  private withAdvantage(group: Dice): Dice {
    const { advantage } = this;
    if (!advantage || group.sides !== 20 || group.count !== 1 || group.amongAll) return group;
    if (
      this.reader.typed(advantage).endsWith('1') &&
      /d\d/i.test(this.reader.text.slice(this.reader.at, advantage.start))
    ) {
      throw this.reader.refusal('Advantage on other dice than the d20 is not supported.', advantage, '1d20 + 2d4kh1');
    }
    this.advantage = undefined;
    this.checkSize(group, advantage);
    return { ...group, ...D20S[advantage.kind] };
  }
}
