import { MAX_LINE_LEVELS } from '../../../games/characters/levels.js';
import type { CharacterClass } from '../../../games/characters/rules.js';
import { characterRulesOf } from '../../../games/index.js';
import type { Reading } from '../parts.js';
import type { Match } from '../vocabulary.js';
import { SERVANTS } from '../words.js';
import type { Cursor } from './cursor.js';
import { LEAST_SCORE, opensLabel } from './figures.js';

export const LEVEL_WORDS = ['level', 'levels', 'lvl', 'lv', 'l'];
export const BEFORE_LEVELS = /^(?:[ .:([]{0,3}|-| - )$/;

/** `(d8)`, if it stands here by itself. */
export function dieAt(cursor: Cursor, index: number): number | undefined {
  const { kind, key, gap } = cursor.token(index);
  const isAlone = !cursor.isJoinedWord(cursor.past(index + 1, ['hd', 'hit', 'die']));
  return kind === 'dice' && key.startsWith('d') && /^ ?[([]?$/.test(gap) && isAlone ? Number(key.slice(1)) : undefined;
}

/** The tokens of a level that follows a class, as in `5`, `lvl 5`, `5th level` or, with `slash`, `/5`. */
function levelsAt(cursor: Cursor, start: number, slash = false): { levels: number; end: number } | undefined {
  const at = cursor.past(start, [...LEVEL_WORDS, 'x']);
  const { kind, gap, value } = cursor.token(at);
  const follows =
    (slash && gap === '/' && at === start) ||
    [cursor.token(start).gap, gap].every((each) => BEFORE_LEVELS.test(each.replace(/^[)\]]{1,2}/, '')));
  if (kind === 'decimal' ? gap === ' ' : kind === 'number' && gap === ' -') return { levels: -1, end: at + 1 };
  if (!follows || (kind !== 'number' && kind !== 'ordinal')) return undefined;
  if (kind === 'ordinal') return { levels: value, end: cursor.past(at + 1, LEVEL_WORDS) };
  // A small number after a class is its level, even before an ability: `Rogue 3 Dex based`.
  const isScore = cursor.label(at + 1)?.ability && value >= LEAST_SCORE && opensLabel(cursor, at);
  const isHp =
    cursor.token(at + 1).gap.trim() === '/' && cursor.label(at + 2)?.figure === 'hp' && opensLabel(cursor, at + 1);
  return isScore || isHp ? undefined : { levels: value || -1, end: at + 1 };
}

/** Whether a bracket opens with a number that is no level, as in `Monk (4 Elements) 5`. */
function isInName(cursor: Cursor, at: number): boolean {
  const asideEnd = cursor.pastAside(at);
  const goesOn = cursor.isJoinedWord(at + 1) && !LEVEL_WORDS.includes(cursor.token(at + 1).key);
  return goesOn && asideEnd !== undefined && levelsAt(cursor, asideEnd) !== undefined;
}

/** A class with its levels, which are -1 if what is written is no number of levels. */
export function classAfter(cursor: Cursor, of: CharacterClass, end: number, count?: number): Reading[] | undefined {
  // The books put a patron's name after some prestige classes.
  const serves = of.book ? of.name.includes(' ') : SERVANTS.includes(of.name) && cursor.token(end + 2).gap === ' ';
  const patron = serves && count === undefined && cursor.token(end).key === 'of' ? end + 2 : end;
  const dieFirst = dieAt(cursor, end);
  const direct = isInName(cursor, end) ? undefined : levelsAt(cursor, patron, count === undefined);
  const asideEnd = direct ? undefined : cursor.pastAside(end);
  const written = direct ?? (asideEnd === undefined ? undefined : levelsAt(cursor, asideEnd));
  // In `6 Barbarian - 3 Ranger` each level comes first, but not in `Level 9 Barbarian 6 Ranger 3`.
  const leadsClass = written && count && cursor.isClass(written.end);
  const opensNext =
    leadsClass && (cursor.token(end).gap === ' - ' || !levelsAt(cursor, cursor.names(written.end)[0]?.end ?? 0));
  const isComment = count && cursor.pastAside(end) !== undefined && direct;
  const own = opensNext || isComment ? undefined : written;
  if ((count === undefined) === (own === undefined)) return undefined;
  // A short form is also a word, so it is a class only with a level that can be.
  const isFullName = end > cursor.at + 1 || cursor.token().key === of.name.toLowerCase();
  if (own && !isFullName && (own.levels < 1 || own.levels > MAX_LINE_LEVELS)) return undefined;
  const after = own?.end ?? end;
  const die = dieFirst ?? dieAt(cursor, after);
  const last = after + Number(dieAt(cursor, after) !== undefined);
  if (asideEnd !== undefined && own && dieFirst === undefined) {
    for (let index = asideEnd; index < last; index++) cursor.taken.add(index);
    cursor.at = end;
  } else cursor.at = last;
  return [{ kind: 'class', of, levels: own?.levels ?? count ?? 0, die }];
}

/** A subclass may stand for its class. Several classes may have one of its name, which the line's classes settle. */
export function subclassAfter(cursor: Cursor, { meanings, end }: Match, count?: number): Reading[] | undefined {
  const all = meanings.flatMap((each) => (each.kind === 'extra' && each.extra.kind === 'subclass' ? [each.extra] : []));
  const classes = characterRulesOf(cursor.game).classes.filter(({ name }) => all.some(({ of }) => of === name));
  const named = all
    .filter((extra, index) => all.findIndex(({ of }) => of === extra.of) === index)
    .map((extra): Reading => ({ kind: 'extra', extra, amount: 1 }));
  const isTelling = classes.length === 1 && !meanings.some(({ kind }) => kind === 'harmless');
  const levelled = isTelling && classes[0] ? classAfter(cursor, classes[0], end, count)?.[0] : undefined;
  if (levelled?.kind === 'class') return [{ ...levelled, implied: true }, ...named];
  if (count !== undefined) return undefined;
  cursor.at = end;
  return named;
}
