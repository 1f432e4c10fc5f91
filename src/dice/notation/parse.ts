import { Refusal } from '../../refusal.js';
import { figure, plainCharacters, quoted } from '../../text.js';
import { DICE_LIMITS, diceThrown, reach } from '../limits.js';
import { divide, type Quantity, rebuilt, sum, termsOf } from '../quantity.js';
import { DiceGroups } from './dice-groups.js';
import { type Effects, takeEffects } from './effects.js';
import { Grammar } from './grammar.js';
import { checkLoneNumber, readLeadingWords, readTrailingWords, takeSurroundings, withoutCommand } from './labels.js';
import { printDice } from './print.js';
import { type Note, Reader, type Span } from './reader.js';
import { splitRolls } from './several.js';

export interface ParsedDice {
  readonly quantity: Quantity;
  /** The words around the dice. They are the user's own text. */
  readonly comment: string | undefined;
  readonly notes: readonly Note[];
  /** Whether it is a critical hit. */
  readonly critical: boolean;
}

/** One roll as it was written. Its advantage and `max` are in the quantity; `crit` and `half` are not yet. */
export interface Expression {
  readonly quantity: Quantity;
  /** The same terms in runs: `1d8+4 plus 1d6` is a weapon's damage, then extra dice. */
  readonly runs: readonly (readonly Quantity[])[];
  readonly effects: Effects;
  /** The words before the dice, after them, and after `#`. */
  readonly before: string | undefined;
  readonly after: string | undefined;
  readonly remark: string | undefined;
  readonly reader: Reader;
}

/** What a critical hit makes of a weapon's damage and any extra dice. That is a game's rule. */
export type CriticalRule = (damage: readonly Quantity[], multiplier: number | undefined) => readonly Quantity[];

const EXAMPLE = '2d6+3';

/** Most input is like this, with no word, wrapper or odd character to search for. */
const BARE_NOTATION = /^[\dd(][\d+\-*()!<>=dkhlro]*$/;

/** Dice Maiden's advantage and disadvantage, which the other bots read as arithmetic. */
const SIGNED_DIE = / *(?:\d+ +)?[-+]d(?:20(?!\d)|%)/iy;

/** What phones offer in place of the four signs. A Japanese keyboard's minus key gives ー, which is also part of words. */
const LOOKALIKES = [
  [/➕\uFE0F?/g, '+'],
  [/[➖˗⁃─]\uFE0F?|(?<=[\d)] ?)ー/g, '-'],
  [/[✖✕]\uFE0F?/g, '×'],
  [/[➗⁄∕]\uFE0F?/g, '/'],
] as const;

/** German's 2W6, and Russian's 2к6 and 2д6. */
const FOREIGN_DIE = /(?<=(?<![\p{L}\d])\d*)[wкд](?=[\d%])/giu;

function checkLength(text: string): string {
  if (text.length <= DICE_LIMITS.characters) return text;
  throw new Refusal(`Too long: the limit is ${DICE_LIMITS.characters} characters of dice.`, { example: EXAMPLE });
}

/** The text in plain characters, without a pasted command. */
export function normalised(typed: string): string {
  // Left alone, 1d6² would become 1d62, and 1½ would become 11/2.
  const apart = checkLength(typed)
    .replace(/[²³¹⁰⁴-⁹]+/g, '^$&')
    .replace(/\p{No}(?<![²³¹⁰⁴-⁹])/gu, ' $&');
  const plain = LOOKALIKES.reduce((text, [pattern, sign]) => text.replace(pattern, sign), plainCharacters(apart));
  return withoutCommand(checkLength(/d[\d%]/i.test(plain) ? plain : plain.replace(FOREIGN_DIE, 'd')));
}

function checkSize(quantity: Quantity, reader: Reader, span: Span): Quantity {
  if (reach(quantity) <= DICE_LIMITS.magnitude) return quantity;
  throw reader.refusal(`Too large: the limit for a total is ${figure(DICE_LIMITS.magnitude)}.`, span);
}

/** Every die counts as its highest face. They stay dice, so that a critical hit can still double them. */
function maximised(quantity: Quantity, reader: Reader, span: Span): Quantity {
  return rebuilt(quantity, (part) => {
    if (part.kind !== 'dice') return part;
    if (part.explode) throw reader.refusal('Exploding dice have no maximum.', span, '2d4+2 max');
    return { ...part, floor: part.cap ?? part.sides };
  });
}

/** Reads one roll from text that `normalised` gave. */
export function readExpression(text: string): Expression {
  const reader = new Reader(text);
  const remark = takeSurroundings(reader);
  const effects = takeEffects(reader);
  const groups = new DiceGroups(reader, effects.advantage);
  const before = readLeadingWords(reader);
  if (reader.next() === '') throw new Refusal('There are no dice here to roll.', { example: EXAMPLE });
  if (reader.peek(SIGNED_DIE)) {
    const message = 'Dice bots disagree on a sign before the die. Write 1d20 adv or 1d20 dis, or put a 1 before the d.';
    throw reader.refusal(message, reader.ahead(), '1d20+5 adv');
  }
  const grammar = new Grammar(reader, groups);
  const quantity = checkSize(grammar.whole(), reader, reader.since(0));
  if (diceThrown(quantity) === 0) checkLoneNumber(reader);
  const after = readTrailingWords(reader);
  if (groups.advantage) {
    const message = 'Advantage and disadvantage need a 1d20. For other dice, roll more and keep the highest or lowest.';
    throw reader.refusal(message, groups.advantage, '2d8kh1');
  }
  const { max } = effects;
  if (max && diceThrown(quantity) === 0) throw reader.refusal('There are no dice here to maximise.', max, '2d4+2 max');
  const final = (part: Quantity): Quantity => (max ? maximised(part, reader, max) : part);
  const runs = grammar.runsOf(quantity);
  return {
    quantity: final(quantity),
    runs: max ? runs.map((run) => run.map(final)) : runs,
    effects,
    before,
    after,
    remark,
    reader,
  };
}

/** The one roll that a text must be. `advice` says what to do with several. */
export function readOne(text: string, advice: string, example: string): Expression {
  const rolls = splitRolls(text);
  if (rolls.length > 1) throw new Refusal(`${quoted(text)} is ${rolls.length} rolls. ${advice}`, { example });
  return readExpression(rolls[0] ?? '');
}

export function joinedLabels(...labels: readonly (string | undefined)[]): string | undefined {
  return labels.filter(Boolean).join(' · ') || undefined;
}

function criticalHit({ runs, effects, reader }: Expression, span: Span, rule: CriticalRule | undefined): Quantity {
  const word = quoted(reader.typed(span));
  if (!rule) throw reader.refusal(`${word} cannot apply here. Write out the dice of the critical hit.`, span, '2d8+3');
  const damage = runs.map((run) => sum(...run));
  if (/d20(?!\d)/i.test(reader.text)) {
    throw reader.refusal(
      `${word} applies to damage, not to a d20. Put # before it if it is a label.`,
      span,
      '1d20+5 # crit',
    );
  }
  const critical = sum(...rule(damage, effects.critMultiplier).flatMap((part) => (part.label ? part : termsOf(part))));
  if (diceThrown(critical) > DICE_LIMITS.throws) {
    throw reader.refusal(`Too many dice: the limit is ${figure(DICE_LIMITS.throws)} throws.`, span);
  }
  if (JSON.stringify(critical) === JSON.stringify(sum(...runs.flat()))) {
    throw reader.refusal(`${word} adds dice, and there are none here.`, span, '1d8+3 crit');
  }
  return checkSize(critical, reader, span);
}

/** The roll with all its words applied. */
export function settled(expression: Expression, rule?: CriticalRule): ParsedDice {
  const { effects, before, after, remark, reader } = expression;
  const whole = effects.critical ? criticalHit(expression, effects.critical, rule) : expression.quantity;
  return {
    quantity: effects.half ? divide(whole, 2) : whole,
    comment: joinedLabels(before, effects.threat, after, remark),
    notes: reader.notes,
    critical: effects.critical !== undefined,
  };
}

function readBare(text: string): ParsedDice {
  const reader = new Reader(text);
  const grammar = new Grammar(reader, new DiceGroups(reader, undefined));
  const quantity = checkSize(grammar.whole(), reader, reader.since(0));
  return { quantity, comment: readTrailingWords(reader), notes: reader.notes, critical: false };
}

/** Reads dice as people type or paste them, or throws a Refusal that points at the fault. */
export function parseDice(typed: string, critical?: CriticalRule): ParsedDice {
  if (BARE_NOTATION.test(checkLength(typed))) return readBare(typed);
  const advice = 'Use /roll for several at once, or join them with + for one total.';
  return settled(readOne(normalised(typed), advice, '/roll dice:1d20+5, 1d8+3'), critical);
}

/** The same for text that may ask for several rolls. */
export function parseRolls(typed: string, critical?: CriticalRule): ParsedDice[] {
  if (BARE_NOTATION.test(checkLength(typed))) return [readBare(typed)];
  const texts = splitRolls(normalised(typed));
  const distinct = new Map([...new Set(texts)].map((text) => [text, settled(readExpression(text), critical)]));
  return texts.flatMap((text) => distinct.get(text) ?? []);
}

/** `1d20+7 vs AC 15` names its target. Beside damage, as in `8d6 DC 15`, the figure is someone else's to beat. */
export function targetInLabel(rolls: readonly ParsedDice[]): number | undefined {
  const [first] = rolls;
  const areChecks = rolls.every(
    ({ quantity, comment }) => comment === first?.comment && /d20(?!\d)/.test(printDice(quantity)),
  );
  const [, target] = /\b(?:(?:vs\.?|against)(?: ac)?|dc) ?(\d{1,3})$/i.exec(first?.comment ?? '') ?? [];
  return areChecks && target ? Number(target) : undefined;
}
