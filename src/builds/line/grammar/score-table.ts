// The grammar of ability scores that stand in a row, apart from their labels or with none.

import { ABILITIES, type Ability } from '../../../combat/creature.js';
import type { Reading } from '../parts.js';
import { isSigned } from '../tokens.js';
import { isQuiet } from '../words.js';
import type { Cursor } from './cursor.js';
import { figure, isPlainNumber, LEAST_SCORE, startsTable } from './figures.js';

const MOST_BARE_SCORE = 30;
/** A row that never passes this may be Hit Dice as they were rolled. */
const LARGEST_DIE = 12;

/** The next scores, each of which may have its modifier beside it. */
function scoresFrom(cursor: Cursor, start: number, abilities: readonly Ability[]): Reading[] | undefined {
  const scores: number[] = [];
  let at = start;
  for (; scores.length < abilities.length && at < start + 3 * abilities.length; at++) {
    const token = cursor.token(at);
    if (token.kind !== 'number') return undefined;
    if (!isSigned(token) && token.value > 0) scores.push(token.value);
  }
  if (scores.length < abilities.length) return undefined;
  cursor.at = at;
  return abilities.map((ability, index) => figure(ability, scores[index] ?? 0));
}

/** Six numbers with no labels, under a heading or in a text that names no Con: `16/10/14/8/10/18`. */
function bareScores(cursor: Cursor): Reading[] | undefined {
  const { at, section } = cursor;
  const six = ABILITIES.map((_, step) => cursor.token(at + step));
  const looksRight =
    six.every((token) => isPlainNumber(token) && token.value <= MOST_BARE_SCORE) &&
    six.filter(({ value }) => value >= LEAST_SCORE).length >= 5 &&
    six.some(({ value }) => value > LARGEST_DIE) &&
    cursor.token(at + six.length).kind !== 'number';
  if (section !== 'scores' && (!looksRight || cursor.namesCon || isQuiet(section))) return undefined;
  // Scores that only fall are more likely as they were rolled, before they were placed.
  const isSorted = six.every(({ value }, step) => value <= (six[step - 1]?.value ?? value));
  if (!isSorted) return scoresFrom(cursor, at, ABILITIES);
  if (!looksRight) return undefined;
  cursor.at += six.length;
  return [{ kind: 'unused' }];
}

/** `S 8 D 20 C 12 I 14 W 10 Ch 10`. Only all six in their order are known by so few letters. */
function initialled(cursor: Cursor): Reading[] | undefined {
  const readings: Reading[] = [];
  let { at } = cursor;
  for (const ability of ABILITIES) {
    const { kind, key } = cursor.token(at);
    // D14 looks like a die.
    const isDie = kind === 'dice' && ability === 'dex';
    if (!isDie && !(key.length <= 2 && key[0] === ability[0] && isPlainNumber(cursor.token(at + 1)))) return undefined;
    readings.push(figure(ability, isDie ? Number(key.slice(1)) : cursor.token(at + 1).value));
    at += isDie ? 1 : 2;
  }
  cursor.at = at;
  return readings;
}

/** All the scores at once, such as `STR DEX CON 16 (+3) 14 (+2) 15 (+2)`. */
export function scoreTable(cursor: Cursor): Reading[] | undefined {
  const { at } = cursor;
  if (cursor.token().kind === 'number') return bareScores(cursor);
  if (!startsTable(cursor, at)) return initialled(cursor);
  const labels = ABILITIES.map((_, step) => cursor.label(at + step)?.ability);
  const abilities = labels.slice(0, [...labels, undefined].indexOf(undefined)).filter((each) => each !== undefined);
  return scoresFrom(cursor, at + abilities.length, abilities);
}
