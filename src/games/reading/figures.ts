// The figures that every edition writes alike. Each reader is given one line, with single spaces.

import { ABILITIES, type Ability } from '../../combat/creature.js';
import { DICE_LIMITS } from '../../dice/index.js';
import { capitalised } from '../../text.js';
import type { StatBlockRecord } from '../stat-block.js';

export type Miss = (part: string) => void;

/** The figures of an action come early. It bounds the work that any one pattern can do. */
export const LONGEST_READ = 3000;
export const LONGEST_TITLE = 80;

export const abilityOf = (word = ''): Ability | undefined =>
  ABILITIES.find((ability) => word.replace(' ', '').toLowerCase().startsWith(ability));

/** Sources of patterns. */
export const SIGNED = String.raw`[+-] ?\d{1,3}(?!\d)`;
export const WHOLE = String.raw`(?<![\d,])(?:\d{1,3},\d{3}|\d{1,6})(?!\d|,\d{3})`;
const DIE = String.raw`\d{0,6} ?d ?\d{1,6}`;
export const DICE = String.raw`(?<![\da-z])(?! )${DIE}(?: ?(?:\+ ?-|[+-]) ?(?:${DIE}|\d{1,6})){0,8}(?!\d)`;

export const numberOf = (text: string): number => Number(text.replace(/[ ,]/g, '')) + 0;

/** The first group of the pattern, as a number. */
export function figureIn(text: string, pattern: RegExp): number | undefined {
  const figure = pattern.exec(text)?.[1];
  return figure === undefined ? undefined : numberOf(figure);
}

export const readSigned = (text: string): number | undefined => figureIn(text, /^([+-]? ?\d{1,3})(?!\d)/);

export interface Dice {
  /** As the records have it: `2d6+3`. */
  readonly dice: string;
  readonly count: number;
  /** Rounded down. */
  readonly mean: number;
}

/** From a match of `DICE`, or a number. Undefined past the limits of a roll. */
export function readDice(text: string): Dice | undefined {
  const terms = text
    .toLowerCase()
    .replaceAll(' ', '')
    .replaceAll('+-', '-')
    .split(/(?=[+-])/);
  let [dice, count, mean, bonus] = ['', 0, 0, 0];
  for (const term of terms) {
    const [, sign, many, sides] = /^([+-]?)(\d*)d(\d+)$/.exec(term) ?? [];
    if (sides === undefined) {
      bonus += Number(term);
      continue;
    }
    const [thrown, faces] = [Number(many || 1), Number(sides)];
    if (thrown < 1 || faces < 1 || faces > DICE_LIMITS.sides) return undefined;
    dice += `${sign}${thrown}d${faces}`;
    count += thrown;
    mean += ((sign === '-' ? -thrown : thrown) * (faces + 1)) / 2;
  }
  if (count > DICE_LIMITS.dice || !Number.isInteger(bonus)) return undefined;
  const flat = dice === '' ? String(bonus) : bonus === 0 ? '' : `${bonus > 0 ? '+' : ''}${bonus}`;
  return /^\d/.test(dice + flat) ? { dice: dice + flat, count, mean: Math.floor(mean + bonus) } : undefined;
}

/** Splits at whatever the sticky pattern matches outside brackets. */
export function splitOutside(text: string, separator = /[,;]/y): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '(' || character === '[') depth++;
    else if (character === ')' || character === ']') depth = Math.max(0, depth - 1);
    if (depth > 0 || at < start) continue;
    separator.lastIndex = at;
    if (!separator.test(text)) continue;
    parts.push(text.slice(start, at));
    start = separator.lastIndex;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== '');
}

export const listOf = (text: string): string[] =>
  splitOutside(text)
    .map((item) => item.replace(/^and |\.$/g, ''))
    .filter((item) => !/^-*$/.test(item));

const SMALL_WORDS = /^(?:of|the|and|or|a|an|in|on|to|from|with|for|by|at)$/;

/** Text with both cases stays as it is: "frost BITE" does, and "FROST BITE" and "frost bite" become "Frost Bite". */
export function titled(text: string): string {
  const lower = text.toLowerCase();
  if (text !== lower && text !== text.toUpperCase()) return text;
  return capitalised(
    lower.replace(/(?<![\p{L}\d'])\p{L}+/gu, (word) => (SMALL_WORDS.test(word) ? word : capitalised(word))),
  );
}

export function readChallenge(text: string): { cr: string; crValue: number } | undefined {
  const [, whole, over] = /^(\d{1,3}(?:\.\d{1,3})?|\.\d{1,3})(?: ?\/ ?([1-9]\d?))?(?!\d)/.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const crValue = Number(whole) / Number(over ?? 1);
  return { cr: crValue > 0 && crValue < 1 ? `1/${Math.round(1 / crValue)}` : String(crValue), crValue };
}

type Speed = NonNullable<StatBlockRecord['speed']>;

const MODES = ['walk', 'fly', 'swim', 'climb', 'burrow'] as const;
const MANEUVERS = ['clumsy', 'poor', 'average', 'good', 'perfect'] as const;

export function readSpeed(text: string, miss: Miss): Speed | undefined {
  const speed: Speed = {};
  for (const part of splitOutside(text, /[,;]|(?<=ft\.?|\)) (?=fly|swim|climb|burrow)/iy)) {
    const lower = part.toLowerCase();
    const [, before = '', feet, after = ''] =
      /^([a-z :]{0,20}?)(\d{1,4})(?!\d) ?(?:ft\b\.?|feet|')?(.*)$/.exec(lower) ?? [];
    const word = before || (/^ ?(\w+)$/.exec(after)?.[1] ?? 'walk');
    const mode = MODES.find((each) => word.includes(each)) ?? (/land|speed/.test(word) ? 'walk' : undefined);
    const maneuverability = MANEUVERS.find((each) => after.includes(each));
    if (lower.includes('hover')) speed.hover = true;
    if (feet === undefined || mode === undefined || mode in speed) {
      if (!/^\(?hover\)?(?: true)?$/.test(lower)) miss(part);
      continue;
    }
    speed[mode] = Number(feet);
    if (maneuverability) speed.maneuverability = maneuverability;
    if (/\d/.test(after.replace(/\d{1,3} squares?/, ''))) miss(after);
  }
  return Object.keys(speed).length > 0 ? speed : undefined;
}

/** "Perception +4, Stealth +6". */
export function readBonuses(text: string, miss: Miss): Record<string, number> {
  const bonuses = new Map<string, number>();
  for (const part of splitOutside(text, /[,;]|(?<=\d) (?=[A-Z])/y)) {
    const [, name, bonus] = /^(\p{L}[^+:]{0,80}?):? ?([+-] ?\d{1,3})(?!\d)/u.exec(part) ?? [];
    if (name === undefined || bonus === undefined) miss(part);
    else bonuses.set(titled(name), numberOf(bonus));
  }
  return Object.fromEntries(bonuses);
}

const RANGED_SENSE = /\b(darkvision|blindsight|blindsense|tremorsense|truesight|lifesense)\D{0,14}(\d{1,4})?/i;

type Senses = NonNullable<StatBlockRecord['senses']>;

/** One item of a list, if it is a sense. */
export function senseIn(item: string): Senses | undefined {
  const [, name, feet] = RANGED_SENSE.exec(item) ?? [];
  if (name !== undefined) {
    return {
      [name.toLowerCase()]: feet ? Number(feet) : true,
      ...(/blind beyond/i.test(item) && { blindBeyond: true }),
    };
  }
  if (/^low-? ?light/i.test(item)) return { lowLight: true };
  if (/^keen scent$/i.test(item)) return { keenScent: true };
  return /^scent$/i.test(item) ? { scent: true } : undefined;
}

export function readLanguages(text: string): Pick<StatBlockRecord, 'languages' | 'understands' | 'telepathy'> {
  const telepathy = figureIn(text, /telepathy \(?(\d{1,4})/i);
  const rest = text.replace(/telepathy \(?\d{1,4} ?(?:ft\.?|feet)?\)?/i, '');
  const [spoken = '', understood = ''] = rest.split(/\bunderstands /i);
  const understands = listOf(understood.replace(/,? but can.*/i, '').replace(/,? and /, ', '));
  return { languages: listOf(spoken).filter((each) => !/^none$/i.test(each)), understands, telepathy };
}

const SCORE_PARTS =
  /(s ?tr|d ?ex|c ?on|i ?nt|w ?is|c ?ha)(?:ength|terity|stitution|elligence|dom|risma)?|\( ?([+-]? ?\d{1,2}) ?\)|([+-] ?\d{1,2})|(\d{1,3})|(-|Ø)/gi;

export interface Scores {
  /** Null where the block has a dash. */
  readonly scores: Partial<Record<Ability, number | null>>;
  /** Where each score has a modifier and then a save. */
  readonly saves: Partial<Record<Ability, number>>;
}

/** The labels may come before all the scores, or each before its own. */
export function readScores(text: string): Scores | undefined {
  const waiting: Ability[] = [];
  const rows: { ability: Ability; score: number | null; bonuses: number[] }[] = [];
  for (const [, label, bracketed, signed, score] of text.matchAll(SCORE_PARTS)) {
    const named = abilityOf(label);
    const bonus = bracketed ?? signed ?? (waiting.length === 0 ? score : undefined);
    if (named) {
      if (!waiting.includes(named) && !rows.some(({ ability }) => ability === named)) waiting.push(named);
    } else if (bonus !== undefined) rows.at(-1)?.bonuses.push(numberOf(bonus));
    else
      rows.push(
        ...waiting.splice(0, 1).map((ability) => ({ ability, score: score ? Number(score) : null, bonuses: [] })),
      );
  }
  if (rows.length === 0 || waiting.length > 0) return undefined;
  // A table may give a row of modifiers and a row of saves, after all the scores.
  const last = rows.at(-1)?.bonuses ?? [];
  const saveRow = last.length === 2 * rows.length ? last.slice(rows.length) : undefined;
  const saves = rows.flatMap(({ ability, bonuses }, index) => {
    const save = saveRow?.[index] ?? (rows.every((row) => row.bonuses.length >= 2) ? bonuses[1] : undefined);
    return save === undefined ? [] : [[ability, save] as const];
  });
  return {
    scores: Object.fromEntries(rows.map(({ ability, score }) => [ability, score])),
    saves: Object.fromEntries(saves),
  };
}

const AREA =
  /(\d{1,4})[- ]{0,2}(?:foot|feet|ft\.?)[- ]{0,2}(?:long,? |radius,? )?(?:(\d{1,3})[- ]{0,2}(?:foot|ft\.?)[- ]{0,2}(?:wide|high|tall) )?(cone|line|cube|sphere|cylinder|emanation|radius|spread|burst)\b(?: that is (\d{1,3}) f\w+\.? wide)?/i;

export function areaIn(text: string): { shape: string; size: number; width?: number | undefined } | undefined {
  const [, size, before, word, after] = AREA.exec(text) ?? [];
  if (word === undefined) return undefined;
  const shape = word.toLowerCase();
  const width = shape === 'line' ? (before ?? after) : undefined;
  return { shape, size: Number(size), width: width === undefined ? undefined : Number(width) };
}

export const sentencesOf = (text: string): string[] =>
  text.split(/(?<=[.!?])(?<!\bft\.(?= (?:[a-z(]|Cone|Line))) (?=[A-Z])/);
