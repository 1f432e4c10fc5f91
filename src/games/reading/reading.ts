// What reading a source gives, and its limits. Findings are data: the views word them.

import type { Edition } from '../index.js';
import type { HomebrewRecord } from './checked-record.js';

export const HOMEBREW_LIMITS = {
  fileBytes: 5 * 1024 * 1024,
  monsters: 500,
  /** Of a record as JSON. Its prose is clipped to fit. */
  monsterBytes: 20_000,
  /** Traits and actions, all told. */
  entries: 100,
  nesting: 40,
} as const;

/** `entry` names an action or trait, and `text` is a short piece of the user's own. */
export type Finding =
  /** Nobody named the game. With `sure`, the layout or the file shows it; without, it is the default. */
  | { readonly kind: 'edition'; readonly sure: boolean }
  /** Both are kept. With no `entry`, they are its hit points. */
  | {
      readonly kind: 'average';
      readonly entry?: string;
      readonly stated: number;
      readonly dice: string;
      readonly mean: number;
    }
  /** It looks like an attack, but a fight cannot run all of it. Its text is kept. */
  | { readonly kind: 'attack'; readonly entry: string; readonly lacks: 'bonus' | 'damage' | 'attacks' }
  /** What follows a label, such as Speed, was left out. */
  | { readonly kind: 'figure'; readonly label: string; readonly text: string }
  /** The game's record has no place for what follows these labels, such as Treasure. */
  | { readonly kind: 'unused'; readonly labels: readonly string[] }
  /** It belongs to no label, trait or action, and was left out. */
  | { readonly kind: 'unplaced'; readonly text: string }
  /** A scan's slip in a figure: `ld6` was read as `1d6`. */
  | { readonly kind: 'repaired'; readonly text: string; readonly readAs: string }
  /** Its prose was shortened to fit the limit. Its figures are whole. */
  | { readonly kind: 'clipped' };

export interface ReadMonster {
  /** It fits its edition's schema, and its `id` comes from its name. */
  readonly record: HomebrewRecord;
  readonly game: Edition;
  readonly unread: readonly Finding[];
}

export interface Skipped {
  readonly name?: string;
  /**
   * `figures`: they are out of all range. `repeated`: an earlier monster has its name.
   * `columns`: several share a table, and no tabs part them.
   */
  readonly reason: 'no name' | 'no hit points' | 'too large' | 'figures' | 'repeated' | 'columns' | 'unknown form';
}

export interface Reading {
  /** At least one, and no two with the same id. */
  readonly monsters: readonly ReadMonster[];
  readonly skipped: readonly Skipped[];
}

export interface ReadOptions {
  /** Supplies or replaces the name of a source's only monster. */
  readonly name?: string | undefined;
  readonly game?: Edition | undefined;
}
