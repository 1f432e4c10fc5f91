// Reads text as a row of parts. Each rule below either takes some tokens and says what they mean, or takes none.
//
//   text  = { table | [count] class [aside] [levels] [die] | [count] extra [amount] | figure | name | anything else }
//
// No rule looks more than a fixed number of tokens ahead without taking them, so the time is linear.

import { MAX_LINE_LEVELS } from '../../../games/characters/levels.js';
import type { Edition } from '../../../games/index.js';
import type { Part, Reading } from '../parts.js';
import { gameOf, isJoined, isSigned } from '../tokens.js';
import type { Match, Meaning } from '../vocabulary.js';
import { isQuiet, type Section } from '../words.js';
import { chosenCon, extraAfter } from './amounts.js';
import { BEFORE_LEVELS, classAfter, dieAt, LEVEL_WORDS, subclassAfter } from './class-levels.js';
import { Cursor } from './cursor.js';
import { labelled, resistances, rollList, statedMaximum, trailed } from './figures.js';
import { scoreTable } from './score-table.js';

function readAs(cursor: Cursor, meaning: Meaning, match: Match): Reading[] | undefined {
  const { of, end } = match;
  const plain = (...readings: Reading[]): Reading[] => {
    cursor.at = end;
    return readings;
  };
  switch (meaning.kind) {
    case 'label': {
      // Exp2 is an expert, and Exp: 2 is experience.
      const levelled = of && isJoined(cursor.token(end)) ? classAfter(cursor, of, end) : undefined;
      return levelled ?? labelled(cursor, meaning.label, end);
    }
    case 'method':
      return (meaning.method === 'max' ? statedMaximum(cursor, end) : undefined) ?? plain(meaning);
    case 'rolls':
      return rollList(cursor, end);
    case 'resists':
      return resistances(cursor, end);
    case 'class':
      return classAfter(cursor, meaning.of, end);
    case 'extra':
      return meaning.extra.kind === 'subclass' ? subclassAfter(cursor, match) : extraAfter(cursor, meaning.extra, end);
    case 'ancestry':
      return [end, end - 2].some((at) => /^(dragon|draconic|ancestry)/.test(cursor.token(at).key))
        ? plain(meaning)
        : undefined;
    case 'heading':
      // Before a comma it is the end of some name, as in Leap Attack.
      if (/^[,;]/.test(cursor.token(end).gap) && cursor.token().key !== 'common') return plain({ kind: 'harmless' });
      cursor.section = meaning.section;
      return plain({ kind: 'heading' });
    case 'race': {
      cursor.at = end;
      const chosen = meaning.race.conChoice && chosenCon(cursor, meaning.race.conChoice);
      return chosen ? [meaning, { kind: 'figure', figure: 'racialCon', value: chosen }] : [meaning];
    }
    default:
      return plain(meaning);
  }
}

/** The longest name that makes sense here. A class or a label that lacks its number is the last resort. */
function longestName(cursor: Cursor): Reading[] | undefined {
  for (const match of cursor.names()) {
    const isListed = isQuiet(cursor.section) && match.meanings.some(({ kind }) => kind === 'harmless');
    for (const meaning of match.meanings) {
      if (isListed && (meaning.kind === 'extra' || meaning.kind === 'switch')) continue;
      const readings = readAs(cursor, meaning, match);
      if (readings) return readings;
    }
    const { of, label } = match;
    // `max hp` with no number is the method.
    if (!of && (!label || cursor.names().some(({ meanings }) => meanings[0]?.kind === 'method'))) continue;
    const die = of && dieAt(cursor, match.end);
    cursor.at = match.end + Number(die !== undefined);
    if (of) return [{ kind: 'class', of, levels: 0, die }];
    return [{ kind: ['con', 'baseCon', 'toughness'].includes(label?.figure ?? '') ? 'unused' : 'filler' }];
  }
  return undefined;
}

/** A name whose number comes first: `5th-level fighter`, `2 levels of rogue`, `4x Toughness`, `+2 amulet`. */
function numberFirst(cursor: Cursor): Reading[] | undefined {
  const from = cursor.at;
  const at = cursor.past(from, LEVEL_WORDS);
  const token = cursor.token(at);
  if ((token.kind !== 'number' && token.kind !== 'ordinal') || (at > from && !BEFORE_LEVELS.test(token.gap)))
    return undefined;
  const start = cursor.past(at + 1, [...LEVEL_WORDS, 'of', 'x']);
  const [match] = isJoined(cursor.token(start)) ? cursor.names(start) : [];
  const isLevel = at > from || token.kind === 'ordinal' || LEVEL_WORDS.includes(cursor.token(at + 1).key);
  const isLevels = token.value >= 1 && token.value <= MAX_LINE_LEVELS && (isLevel || !isSigned(token));
  const meaning = match?.meanings.find(({ kind }) => kind === 'class' || kind === 'extra');
  cursor.at = start;
  let readings: Reading[] | undefined;
  if (match && meaning?.kind === 'class' && isLevels) readings = classAfter(cursor, meaning.of, match.end, token.value);
  if (match && meaning?.kind === 'extra') {
    const { kind, amount } = meaning.extra;
    const fits = amount?.mark === '+' ? isSigned(token) : amount?.mark === (isLevel ? '' : 'x') && !isSigned(token);
    if (kind === 'subclass' && isLevel) readings = subclassAfter(cursor, match, token.value);
    else if (fits) readings = extraAfter(cursor, meaning.extra, match.end, token.value);
  }
  if (!readings) cursor.at = from;
  return readings;
}

function anythingElse(cursor: Cursor): Reading[] {
  const token = cursor.token();
  const die = dieAt(cursor, cursor.at);
  cursor.at++;
  if (token.kind === 'word') return [{ kind: 'unknown' }];
  if (token.kind === 'game') return [{ kind: 'game', game: gameOf(token) }];
  if (token.kind === 'quoted') {
    return [{ kind: token.key.startsWith('attack') ? 'attack' : 'damage', typed: token.text.split('"')[1] ?? '' }];
  }
  if (token.kind !== 'number' || isSigned(token) || token.value < 1 || token.value > MAX_LINE_LEVELS)
    return [{ kind: 'number', die }];
  const dieAfter = dieAt(cursor, cursor.at);
  if (dieAfter !== undefined) cursor.at++;
  return [{ kind: 'number', levels: token.value, die: dieAfter }];
}

/** A figure or a first class ends what a heading began, as a semicolon does. Only a list of spells has those within it. */
function endsSection(reading: Reading, isFirstClass: boolean): boolean {
  if (reading.kind === 'class') return isFirstClass;
  return reading.kind === 'figure' && !/save|modifier|level|gold/.test(reading.figure);
}

/** `text` has been through `plainText`. */
export function writtenParts(text: string, game: Edition, section: Section = 'open'): Part[] {
  const cursor = new Cursor(text, game, section);
  const parts: Part[] = [];
  let hasClass = false;
  while (cursor.token().kind !== 'end') {
    const from = cursor.at;
    const { gap, start, depth } = cursor.token();
    if (cursor.taken.has(from)) {
      cursor.at++;
      continue;
    }
    if (cursor.section !== 'spells' && /[;|]/.test(gap) && depth === 0) cursor.section = section;
    const readings =
      scoreTable(cursor) ?? numberFirst(cursor) ?? trailed(cursor) ?? longestName(cursor) ?? anythingElse(cursor);
    const last = cursor.token(cursor.at - 1);
    const written = text.slice(start, last.start + last.text.length);
    for (const reading of readings) {
      const isLevelled = reading.kind === 'class' && reading.levels !== 0 && !reading.implied;
      if (endsSection(reading, isLevelled && !hasClass)) cursor.section = section;
      hasClass ||= isLevelled;
      const oneWord = !/\p{L}[^\p{L}]+\p{L}{2}/u.test(written.slice(0, 80));
      parts.push({ ...reading, text: written, gap, start, depth, section: cursor.section, oneWord });
    }
  }
  return parts;
}
