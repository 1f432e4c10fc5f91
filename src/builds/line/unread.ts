// What a text says that its build does not hold.

import { sort } from 'd3-array';
import type { ClassRun } from '../../games/characters/levels.js';
import type { Extra } from '../../games/characters/rules.js';
import type { Edition } from '../../games/index.js';
import { keyOf } from '../../text.js';
import type { Build } from '../build.js';
import { gameWith } from './own-class.js';
import type { Part } from './parts.js';
import { CLOSE, nearestTerm, type Term, vocabularyOf } from './vocabulary.js';

/** Words of the text that are not in the build. */
export interface Unread {
  readonly text: string;
  /** It is understood, and could change hit points, but not as it is written or placed. */
  readonly known: boolean;
  /** What it may be a slip for. */
  readonly nearest?: string | undefined;
  /** Another game that has it, if the text named none. */
  readonly elsewhere?: Edition | undefined;
}

/** A subclass of a class that the character does not have. */
export function isStray({ of: name }: Extra, classes: readonly ClassRun[]): boolean {
  return name !== undefined && !classes.some(({ of }) => of.name === name);
}

/** Looking for what a word may have meant is slow, and only the first few are shown. */
const MOST_GUESSES = 12;

function isUnused(part: Part, before: Part | undefined, after: Part | undefined, { classes, con }: Build): boolean {
  if (part.kind === 'extra') return isStray(part.extra, classes) && part.extra.grants !== undefined;
  // A bonus to Con is in a final score already.
  if (part.kind === 'unused')
    return (con === undefined || !/^(\d+ ?)?con/i.test(part.text)) && !(part.depth > 0 && /^\d/.test(part.text));
  if (part.kind !== 'figure') return false;
  const isSkill = before?.kind === 'harmless' && part.gap === ' ';
  if (part.figure === 'otherCon') return part.value !== con;
  if (part.figure === 'con') return part.value !== con && after?.start !== part.start && part.depth === 0 && !isSkill;
  return part.figure === 'con modifier' && con === undefined;
}

function mayMatter(term: Term): boolean {
  return term.kind === 'extra' ? term.extra.kind !== 'subclass' : term.kind === 'race' || term.kind === 'switch';
}

export function unreadIn(parts: readonly Part[], build: Build, isGameNamed: boolean): Unread[] {
  const { game } = build;
  const textsOf = (wanted: readonly Part[]): string[] => [...new Set(wanted.map(({ text }) => text))];
  const unused = parts.filter((part, index) => isUnused(part, parts[index - 1], parts[index + 1], build));
  const unknown = parts.filter(({ kind }) => kind === 'unknown');
  const terms = unknown.length > 0 ? vocabularyOf(game).terms.filter(mayMatter) : [];
  const guess = (text: string): Partial<Unread> => {
    const elsewhere = isGameNamed ? undefined : gameWith(text, game, ['class', 'race', 'extra', 'harmless']);
    const nearest = elsewhere ? undefined : nearestTerm(text, terms, CLOSE);
    return { elsewhere, nearest: nearest?.keys.includes(keyOf(text)) ? undefined : nearest?.name };
  };
  return [
    ...textsOf(unused).map((text) => ({ text, known: true })),
    ...textsOf(sort(unknown, ({ section }) => section !== 'feats' && section !== 'gear')).map((text, index) => ({
      text,
      known: false,
      ...(index < MOST_GUESSES && guess(text)),
    })),
  ];
}
