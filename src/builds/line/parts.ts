// The parts that a character's text is read as, and what every stage asks about them.

import type { CharacterClass, Extra } from '../../games/characters/rules.js';
import type { Edition } from '../../games/index.js';
import { Refusal, type RefusalHints } from '../../refusal.js';
import type { Taken } from '../build.js';
import type { Token } from './tokens.js';
import type { PlainMeaning } from './vocabulary.js';
import type { Figure, Section } from './words.js';

/** What a few tokens say. Whether it counts depends on what stands around it. */
export type Reading =
  | PlainMeaning
  /** With no level written, `levels` is 0. An implied class was named by its subclass alone. */
  | {
      readonly kind: 'class';
      readonly of: CharacterClass;
      readonly levels: number;
      readonly die?: number | undefined;
      readonly implied?: true;
    }
  /** A `fault` is an amount that the extra cannot have: it is `missing`, or the words that say what it can. */
  | (Taken & { readonly kind: 'extra'; readonly fault?: string | undefined })
  | { readonly kind: 'figure'; readonly figure: Figure; readonly value: number }
  | { readonly kind: 'rolls'; readonly rolls: readonly (number | undefined)[] }
  | { readonly kind: 'game'; readonly game: Edition | undefined }
  | { readonly kind: 'attack' | 'damage'; readonly typed: string }
  /** An ancestry counts only if the character has that resistance to choose. */
  | { readonly kind: 'resists' | 'ancestry'; readonly type: string; readonly amount?: number | undefined }
  /** With `levels` or a `die`, it may be those of a class that is not known. */
  | { readonly kind: 'number'; readonly levels?: number | undefined; readonly die?: number | undefined }
  /** `unused` could change hit points, and cannot be counted as it is written. */
  | { readonly kind: 'no con' | 'heading' | 'unknown' | 'unused' };

export type Part = Reading &
  Pick<Token, 'text' | 'gap' | 'start' | 'depth'> & { readonly section: Section; readonly oneWord: boolean };

export type PartOf<Kind extends Part['kind']> = Part & { kind: Kind };

export function isOneOf(kinds: readonly Part['kind'][], part: Part | undefined): boolean {
  return part !== undefined && kinds.includes(part.kind);
}

export function isExtra(kind: Extra['kind'], part: Part | undefined): boolean {
  return part?.kind === 'extra' && part.extra.kind === kind;
}

export function isFigure(name: Figure, part: Part | undefined): boolean {
  return part?.kind === 'figure' && part.figure === name;
}

export function figuresIn(parts: readonly Part[], name: Figure): PartOf<'figure'>[] {
  return parts.filter((part): part is PartOf<'figure'> => isFigure(name, part));
}

/** The first part that gives a Con score, or says that there is none. */
export function firstCon(parts: readonly Part[]): Part | undefined {
  return parts.find((part) => part.kind === 'no con' || isFigure('con', part));
}

export function excerptOf(text: string, { start }: Part, words: string): RefusalHints['excerpt'] {
  return { text, start, length: words.length };
}

const EXAMPLE_LINE = 'Dwarf Barbarian 2 / Cleric 1 / Fighter 2, Con 21, Toughness x2';

export function refuse(message: string, excerpt?: RefusalHints['excerpt']): never {
  throw new Refusal(message, { excerpt, example: EXAMPLE_LINE });
}

export function refuseSecond(what: string): never {
  refuse(`The build gives more than one ${what}. Keep one.`);
}
