// The grammar of labelled numbers: `Con 16`, `16 Con`, `Fort +5`, `rolls 10 4`.

import type { Ability } from '../../../combat/creature.js';
import { modifierOf } from '../../../combat/health.js';
import type { Reading } from '../parts.js';
import { isJoined, isSigned, signedValue, type Token } from '../tokens.js';
import { ENERGY_TYPES, type Figure, isQuiet, type Label } from '../words.js';
import type { Cursor } from './cursor.js';

/** What may stand between a label and its number. */
const LINK = /^[ ":=.([|*_>-]{0,6}\+?$/;
const LINK_PAST_BRACKET = /^\)?[ ":=.([|*_>-]{0,6}(?:\+ ?)?$/;
const LINK_WORDS = ['score', 'of', 'is', 'bonus', 'modifier', 'mod', 'value', 'total', 'x'];
const MODIFIER_WORDS = ['mod', 'modifier'];
const SOURCE_WORDS = ['race', 'racial', 'level', 'levels', 'item', 'asi', 'feat', 'enhancement', 'inherent', 'from'];
/** A dash that stands for no score at all. */
const DASH = /^[ :=]{0,3}-{1,2}(?:$| ?[,;.)|/])/;
export const LARGEST_BONUS = 6;
/** A smaller number is more likely a level or a bonus than a score. */
export const LEAST_SCORE = 8;
const LONGEST_SUM = 16;
const MOST_RAISED = 12;
const LEAST_SPEED = 20;

export const figure = (name: Figure, value: number): Reading => ({ kind: 'figure', figure: name, value });

export function isPlainNumber(token: Token): boolean {
  return token.kind === 'number' && !isSigned(token);
}

/** Where the number is that belongs to the label before this token. */
function numberAfter(cursor: Cursor, index: number, link = LINK): number | undefined {
  const at = cursor.past(index, LINK_WORDS);
  const { kind, gap } = cursor.token(at);
  const isCount = cursor.token(at + 1).key === 'x' && cursor.token(at + 1).gap === '';
  return (kind === 'number' || kind === 'ordinal') && link.test(gap) && !isCount ? at : undefined;
}

function hasNoScore(cursor: Cursor, index: number): boolean {
  const { gap, key, kind } = cursor.token(index);
  if (['none', 'ø'].includes(key)) return LINK.test(gap);
  if (kind !== 'end' && /^[ :=]{0,3}-{1,2}$/.test(gap)) return false;
  return DASH.test(gap) || (/^[ :=]{0,3}-{1,2} $/.test(gap) && cursor.label(index)?.ability !== undefined);
}

/** Whether this number belongs to the label after it, as in `21 Con`, and in `16 Str 14 Dex` but not `5 Str 14 Dex 12`. */
export function opensLabel(cursor: Cursor, index: number, seen: readonly Ability[] = []): boolean {
  const { label, end = 0 } = cursor.names(index + 1)[0] ?? {};
  if (!label?.trails || !isJoined(cursor.token(index + 1))) return false;
  if (seen.length > 0 && (!label.ability || seen.includes(label.ability))) return false;
  if (!label.ability && cursor.token(index + 1).gap === '') return true;
  const own = numberAfter(cursor, end);
  if (own === undefined) return !label.ability || !(hasNoScore(cursor, end) || startsTable(cursor, index + 1));
  const asideEnd = cursor.pastAside(own);
  if (asideEnd !== undefined) return asideEnd > own + 1 || isSigned(cursor.token(own));
  if (isSigned(cursor.token(own))) {
    // In a row of bonuses, such as `+9 Con +1 Int`, none is a score.
    const token = cursor.token(index);
    const isScore = !isSigned(token) || modifierOf(token.value) === signedValue(cursor.token(own));
    return isScore && token.value > LARGEST_BONUS && cursor.token(own + 1).kind !== 'number';
  }
  if (label.figure === 'ac') return cursor.label(own + 1)?.figure === 'hp' && opensLabel(cursor, own);
  return label.ability !== undefined && opensLabel(cursor, own, [...seen, label.ability]);
}

export function startsTable(cursor: Cursor, index: number): boolean {
  return [0, 1, 2].every((step) => cursor.label(index + step)?.ability);
}

/** The result of `14 + 2 (race) = 16`, once its first number has been taken. */
function summed(cursor: Cursor, first: number): number {
  let total = first;
  for (let at = cursor.at; at < cursor.at + LONGEST_SUM; at++) {
    const { kind, gap, value, depth } = cursor.token(at);
    if (depth > cursor.token(cursor.at - 1).depth) continue;
    if (kind !== 'number') break;
    if (gap.includes('=') && value === total) {
      cursor.at = at + 1;
      return total;
    }
    if (!/[+-]/.test(gap)) break;
    total += gap.includes('-') ? -value : value;
  }
  return first;
}

/** A score that has been raised, once its first number has been taken: `15 -> 16`, `15+1`, `14 + 2 racial`. */
function raised(cursor: Cursor, first: number): number {
  const total = summed(cursor, first);
  const { kind, gap, value } = cursor.token();
  if (total !== first || kind !== 'number') return total;
  const isArrow = /^ ?(?:[-=]?>|→) ?$/.test(gap) && value > first && !opensLabel(cursor, cursor.at);
  const hasSource = cursor.isJoinedWord(cursor.at + 1) && SOURCE_WORDS.includes(cursor.token(cursor.at + 1).key);
  const isAdded = gap === '+' ? hasSource || value !== modifierOf(first) : gap === ' + ' && hasSource;
  if (!isArrow && !(isAdded && value <= LARGEST_BONUS)) return first;
  cursor.at += !isArrow && hasSource ? 2 : 1;
  return isArrow ? value : raised(cursor, first + value);
}

/**
 * Con, and a higher score beside it: `14 (16)`, `14/16`. With an item in the bracket the higher one counts, and the
 * bracket is left to be read. A rage's is worked out anyway.
 */
function conBeside(cursor: Cursor, score: number): Reading[] {
  const start = cursor.at;
  const next = cursor.token();
  const isSlashed = next.gap === '/' && next.kind === 'number' && !opensLabel(cursor, start);
  const end = cursor.pastAside() ?? start + Number(isSlashed && next.value > score);
  const inside = Array.from({ length: end - start }, (_, step) => start + step);
  const hasItem = inside.some((at) =>
    cursor.names(at)[0]?.meanings.some((each) => each.kind === 'extra' && each.extra.kind === 'gear'),
  );
  const isRage = inside.some((at) => /^rag(e|ing)/.test(cursor.token(at).key));
  const higher = inside
    .map((at) => cursor.token(at))
    .find((token) => isPlainNumber(token) && token.value > score && token.value <= score + MOST_RAISED)?.value;
  if (hasItem && !isRage) return [figure('con', higher ?? score)];
  cursor.at = end;
  return [figure('con', score), ...(higher && !isRage ? [figure('otherCon', higher)] : [])];
}

function abilityAfter(cursor: Cursor, ability: Ability, end: number): Reading[] | undefined {
  const strayComma = cursor.token(end).gap === ', ' && isPlainNumber(cursor.token(end)) && !opensLabel(cursor, end);
  const at = strayComma && cursor.section !== 'saves' ? end : numberAfter(cursor, end);
  if (at === undefined || cursor.token(at).kind !== 'number') {
    if (ability !== 'con' || !hasNoScore(cursor, end)) return undefined;
    cursor.at = cursor.past(end, ['none', 'ø']);
    return [{ kind: 'no con' }];
  }
  const [token, next] = [cursor.token(at), cursor.token(at + 1)];
  // In `Con (2+1): 3` the bracket is a sum, and the number after it is what it comes to.
  const result = cursor.pastAside(at) ?? 0;
  if (result > at + 1 && cursor.token(result).kind === 'number' && /[:=]/.test(cursor.token(result).gap)) {
    cursor.at = result + 1;
    const value = signedValue(cursor.token(result));
    return [cursor.section === 'saves' ? figure(`${ability} save`, value) : figure(ability, value)];
  }
  cursor.at = at + 1;
  const mayBeBonus = cursor.section === 'saves' || MODIFIER_WORDS.includes(cursor.token(at - 1).key);
  const least = mayBeBonus ? LEAST_SCORE : token.gap === '-' ? LARGEST_BONUS : 0;
  if (!isSigned(token) && token.value >= least) {
    const score = raised(cursor, token.value);
    if (ability === 'con') return conBeside(cursor, score);
    cursor.at = cursor.pastAside() ?? cursor.at;
    return [figure(ability, score)];
  }
  if (cursor.section === 'saves') return [figure(`${ability} save`, signedValue(token))];
  // Some sheets give the modifier first.
  if (!isPlainNumber(next) || modifierOf(next.value) !== signedValue(token)) {
    return [figure(`${ability} modifier`, signedValue(token))];
  }
  cursor.at = at + 2;
  return [figure(ability, next.value)];
}

/** A label and then its number. */
export function labelled(cursor: Cursor, label: Label, end: number): Reading[] | undefined {
  if (label.ability) return abilityAfter(cursor, label.ability, end);
  const at = numberAfter(cursor, end, LINK_PAST_BRACKET);
  if (at === undefined) return undefined;
  const most = cursor.token(at + 1).key === 'max' ? at + 2 : at + 1;
  const [token, next] = [cursor.token(at), cursor.token(most)];
  if (!label.figure && token.gap.startsWith(')')) return undefined;
  if ((isSigned(token) && !label.signed) || (label.figure === 'toughness' && !token.gap.includes('=')))
    return undefined;
  // Hit points may be given as those left and the most.
  const isPair =
    label.figure === 'hp' && next.kind === 'number' && (most > at + 1 ? LINK.test(next.gap) : next.gap.trim() === '/');
  cursor.at = (isPair ? most : at) + 1;
  if (label.figure === 'baseCon') cursor.at = cursor.pastAside() ?? cursor.at;
  if (label.figure === 'gold' || label.figure === 'toughness')
    cursor.at = cursor.past(cursor.at, [label.figure === 'gold' ? 'gp' : 'hp']);
  // `ASI 4: Sentinel` tells what was taken at level 4.
  if (!label.figure || (label.figure === 'increases' && next.gap.startsWith(':'))) return [{ kind: 'filler' }];
  if (label.figure === 'ac' || (label.figure === 'hp' && !isPair))
    return [figure(label.figure, summed(cursor, token.value))];
  return [figure(label.figure, label.signed ? signedValue(token) : Math.max(token.value, isPair ? next.value : 0))];
}

/** `14 (+2) Con`, where the label has no number of its own after it. */
function trailedPastModifier(cursor: Cursor): Reading[] | undefined {
  const [score, modifier] = [cursor.token(), cursor.token(cursor.at + 1)];
  const { label, end = 0 } = cursor.names(cursor.at + 2)[0] ?? {};
  const fits = isPlainNumber(score) && isSigned(modifier) && modifierOf(score.value) === signedValue(modifier);
  if (!label?.ability || !fits || !/^\)? $/.test(cursor.token(cursor.at + 2).gap)) return undefined;
  if (numberAfter(cursor, end) !== undefined || startsTable(cursor, cursor.at + 2)) return undefined;
  cursor.at = end;
  return [figure(label.ability, score.value)];
}

/** `max 45` is no method. After the hit points that are left, it is the most. */
export function statedMaximum(cursor: Cursor, end: number): Reading[] | undefined {
  const { kind, gap, value } = cursor.token(end);
  if (kind !== 'number' || !LINK.test(gap) || opensLabel(cursor, end) || cursor.isClass(end + 1)) return undefined;
  const isHp = cursor.token(cursor.at - 2).key === 'current';
  cursor.at = end + 1;
  return [isHp ? figure('hp', value) : { kind: 'filler' }];
}

/** A number and then its label. */
export function trailed(cursor: Cursor): Reading[] | undefined {
  const isBase = ['base', 'starting'].includes(cursor.token().key);
  const at = cursor.at + Number(isBase);
  const token = cursor.token(at);
  const { label, end = 0 } = cursor.names(at + 1)[0] ?? {};
  const isLevel = label?.figure === 'level' && token.kind === 'ordinal';
  if (!label?.figure) return trailedPastModifier(cursor);
  if (isBase && label.figure !== 'con') return undefined;
  const isBonus = token.kind === 'number' && isSigned(token);
  if (label.figure === 'initiative' && isBonus && !isPlainNumber(cursor.token(at - 1))) {
    // In `+3 Initiative 30 Speed` each number comes first.
    const own = numberAfter(cursor, end);
    const isSpeed = own !== undefined && isPlainNumber(cursor.token(own)) && cursor.token(own).value >= LEAST_SPEED;
    if (!isJoined(cursor.token(at + 1)) || (own !== undefined && !isSpeed)) return undefined;
    cursor.at = end;
    return [figure('initiative', signedValue(token))];
  }
  if (!isLevel && (token.kind !== 'number' || !opensLabel(cursor, at))) return undefined;
  cursor.at = label.ability ? (cursor.pastAside(end) ?? end) : end;
  if (label.ability && MODIFIER_WORDS.includes(cursor.token().key) && token.value < LEAST_SCORE) {
    cursor.at++;
    return [figure(`${label.ability} modifier`, signedValue(token))];
  }
  // A plus or a dash also separates parts, so `+2 Con` is a bonus and `+14 Con` a score.
  if (label.ability && /[+-] ?$/.test(token.gap) && token.value <= LARGEST_BONUS) {
    return [{ kind: label.ability === 'con' ? 'unused' : 'filler' }];
  }
  if (label.figure === 'hp' && isSigned(token))
    return [{ kind: cursor.token(at - 1).kind === 'dice' ? 'filler' : 'unused' }];
  return isQuiet(cursor.section) && !label.ability
    ? [{ kind: 'filler' }]
    : [figure(isBase ? 'baseCon' : label.figure, token.value)];
}

/** `rolls 10 4 5`, where a `?` is a die that was not rolled. */
export function rollList(cursor: Cursor, start: number): Reading[] | undefined {
  const faces: (number | undefined)[] = [];
  let at = start;
  for (; !isQuiet(cursor.section); at++) {
    const { kind, gap, value } = cursor.token(at);
    const follows = at === start ? /^[ :=([]{1,4}$/.test(gap) : /^[ ,;/+]{0,3}$|^-$/.test(gap);
    if (!follows || (kind !== 'blank' && (kind !== 'number' || opensLabel(cursor, at)))) break;
    faces.push(kind === 'blank' ? undefined : value);
  }
  if (faces.length === 0 || (faces.length === 1 && cursor.isJoinedWord(at) && !cursor.label(at))) return undefined;
  cursor.at = at;
  return [{ kind: 'rolls', rolls: faces }];
}

/** `resists fire, poison`, or `Resist cold 5`. */
export function resistances(cursor: Cursor, start: number): Reading[] | undefined {
  const found: Reading[] = [];
  let at = start;
  for (let type = ENERGY_TYPES.get(cursor.token(at).key); type; type = ENERGY_TYPES.get(cursor.token(at).key)) {
    const next = cursor.token(at + 1);
    const amount = next.kind === 'number' && next.gap === ' ' && next.value < 100 ? next.value : undefined;
    found.push({ kind: 'resists', type, amount });
    at += amount === undefined ? 1 : 2;
    if (cursor.token(at).key === 'and') at++;
  }
  if (found.length === 0) return undefined;
  cursor.at = at;
  return found;
}
