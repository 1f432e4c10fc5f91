// The grammar of the number that goes with a feat, an item or a spell: `Toughness x4`, `amulet +2`, `Resilient (Con)`.

import { type Extra, TIMES } from '../../../games/characters/rules.js';
import type { Reading } from '../parts.js';
import { isSigned } from '../tokens.js';
import { LEVEL_WORDS } from './class-levels.js';
import type { Cursor } from './cursor.js';
import { opensLabel } from './figures.js';

const CON_WORDS = ['con', 'constitution'];

/** The Con chosen with a feat, a background or a race: `Resilient (Con)`, `Farmer (+2 Str, +1 Con)`. */
export function chosenCon(cursor: Cursor, most: number): number | undefined {
  const start = cursor.at;
  const asideEnd = cursor.pastAside();
  const isBare = /^[ :-]{1,3}$/.test(cursor.token().gap) && cursor.token(start + 1).kind !== 'number';
  const end = asideEnd ?? start + Number(isBare);
  for (let at = start; at < end; at++) {
    if (!CON_WORDS.includes(cursor.token(at).key)) continue;
    const beside = cursor.token(start).kind === 'number' ? [at - 1, at + 1] : [at + 1, at - 1];
    const inside = beside.filter((index) => index >= start && index < end).map((index) => cursor.token(index));
    const number = inside.find(({ kind }) => kind === 'number');
    if (number && !isSigned(number)) return undefined;
    cursor.at = end;
    return number?.gap.endsWith('-') ? 0 : Math.min(number?.value ?? most, most);
  }
  return asideEnd !== undefined && cursor.label()?.ability ? 0 : undefined;
}

const BEFORE_AMOUNT = {
  x: ['feat', 'feats', 'x'],
  '+': ['of'],
  '': ['atword', 'cl', 'caster', 'slot', ...LEVEL_WORDS],
};

/** The number after an extra: `x4`, `+2`, `+2 Con`, `at caster level 5`. */
function amountAfter(cursor: Cursor, mark: keyof typeof BEFORE_AMOUNT, needsMark: boolean): number | undefined {
  const at = cursor.past(cursor.at, BEFORE_AMOUNT[mark]);
  const token = cursor.token(at);
  const isMarked = cursor.token(at - 1).key === 'x' || token.gap.endsWith('*');
  const fits = mark === '+' ? /^[ (]{0,2}\+? ?$/.test(token.gap) : /^[ (*]{0,3}$/.test(token.gap);
  if (!fits || !(token.kind === 'number' || (token.kind === 'ordinal' && mark === ''))) return undefined;
  const isBonus = mark === '+' && isSigned(token);
  const goesOn = cursor.isJoinedWord(cursor.past(at + 1, ['x', 'times', ...LEVEL_WORDS])) && !cursor.label(at + 1);
  if (!isMarked && !isBonus && (needsMark || goesOn || (token.kind === 'number' && opensLabel(cursor, at))))
    return undefined;
  const takesCon = isBonus && CON_WORDS.includes(cursor.token(at + 1).key) && cursor.token(at + 2).kind !== 'number';
  cursor.at = takesCon ? at + 2 : cursor.past(at + 1, token.kind === 'ordinal' ? LEVEL_WORDS : ['x', 'times']);
  return token.value;
}

export function extraAfter(cursor: Cursor, extra: Extra, end: number, count?: number): Reading[] {
  cursor.at = (extra.subject && cursor.token(end).key !== 'x' ? cursor.pastAside(end) : undefined) ?? end;
  const taken = (amount: number, fault?: string): Reading[] => [{ kind: 'extra', extra, amount, fault }];
  if (extra.conChoice) {
    const chosen = chosenCon(cursor, extra.conChoice);
    return chosen === 0 && !extra.hp && !extra.grants ? [{ kind: 'harmless' }] : taken(chosen ?? 0);
  }
  const rule = extra.amount;
  if (!rule) {
    const hasBonus = extra.con?.sets && cursor.token().gap === ' +' && !cursor.isJoinedWord(cursor.at + 1);
    if (hasBonus && amountAfter(cursor, '+', false) !== undefined) return taken(1, 'no number');
    const copies = amountAfter(cursor, 'x', true) ?? 1;
    return taken(copies, TIMES.allowed.includes(copies) ? undefined : TIMES.words);
  }
  const amount = count ?? amountAfter(cursor, rule.mark, false);
  if (amount === undefined) return taken(rule.usual ?? 0, rule.usual === undefined ? 'missing' : undefined);
  return taken(amount, rule.allowed.includes(amount) ? undefined : rule.words);
}
