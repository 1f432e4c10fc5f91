import { readFileSync } from 'node:fs';
import memoize from 'memoize';
import { z } from 'zod';
import type { Creature } from '../combat/creature.js';
import type { CombatRules } from '../combat/rules.js';
import type { Quantity } from '../dice/index.js';
import { packageFile } from '../package-files.js';
import type { CharacterRules } from './characters/rules.js';
import type { Circumstances } from './nethack/monster-level.js';

export interface Game<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly family: string;
  readonly aliases: readonly string[];
}

/** Ids hold only a to z, digits, dots and hyphens, and are this short so that both fit a custom_id with other state. */
export const MAX_GAME_ID = 16;
export const MAX_MONSTER_ID = 40;
/** What a menu or an autocomplete list can show whole. */
export const LONGEST_NAME = 100;

/** The keys that every family's schema starts with. */
export const identity = {
  id: z
    .string()
    .regex(/^[a-z0-9-]+$/)
    .max(MAX_MONSTER_ID),
  name: z.string().min(1),
};

/** The ghost's is a space. */
export const mapSymbol = z.string().length(1);

/** A sum of dice and numbers, such as `8d10+7d8+75` or `1`. */
export const plainDice = z.string().regex(/^\d+(d\d+)?([+-]\d+(d\d+)?)*$/);

/** What loading adds to a record. */
export interface InGame<Family extends string, G extends Game = Game> {
  readonly family: Family;
  readonly game: G;
}

export interface Naming {
  /** Its names, in ranks. Where two monsters share a name, the earlier rank has it. */
  readonly ranks: readonly (readonly string[])[];
  readonly classes?: readonly string[];
  /** What another family's games call it. */
  readonly elsewhere?: readonly string[];
  readonly symbols?: readonly string[];
  /** Its symbol means it alone, though others borrow it. */
  readonly ownsSymbol?: boolean;
}

/** Some variants give text, such as an AC of "Nat 7/Dodge 0/Prot 0". Null is a figure that only this monster lacks. */
export type Figure = number | string | null;

/** What monsters are sorted and filtered by. A figure that the game lacks is left out. */
export interface Figures {
  /** Its level before any adjustment, or its challenge rating. */
  readonly level: number | null;
  /** The challenge rating as it is written. */
  readonly challenge?: string | null;
  /** As its stat block lists them. */
  readonly hp?: number | null;
  readonly ac: Figure;
  readonly speed: Figure;
  readonly difficulty?: Figure;
  readonly experience?: Figure;
  /** Whether a fresh corpse is safe to eat. */
  readonly edible?: boolean;
  /** How the map draws it. */
  readonly symbol?: string;
  readonly colour?: string;
}

export interface HitPointRule {
  readonly quantity: Quantity;
  /** Short plain text such as `8d8 + 16`, without any floor. For fixed hit points it is the number. */
  readonly dice: string;
  /** The level that it rolls at, where that can vary. */
  readonly level?: number;
  /** The stat block's own figure. */
  readonly printed?: number;
}

/** A symbol of the map that is no monster's own, and the monsters that are likeliest behind it. */
export type MapMark = { readonly names: readonly string[] } & (
  | { readonly kind: 'unseen' | 'tail' | 'strange-object' }
  | { readonly kind: 'warning'; readonly lowest: number; readonly highest?: number }
);

/** What a monster has beyond plain blows that a duel can count exactly. */
export type Refinement =
  | { readonly kind: 'incorporeal' | 'critical dice' | 'off hand' }
  | { readonly kind: 'miss chance'; readonly percent: number }
  /** Plain figures let it heal anywhere. The refined ones are for a fight elsewhere. */
  | { readonly kind: 'fast healing'; readonly only: string };

/** A monster as it meets one character, blow for blow. */
export interface Duelling<M> {
  /** With the attacks that it chooses among. */
  readonly refined: M;
  readonly refinements: readonly Refinement[];
  /** Without those of them that are in its stat block. */
  readonly plain: M;
  readonly hasSpells: boolean;
  /** The names of the traits and reactions that would change the fight. */
  readonly tricks: readonly string[];
}

/** The table hands each ruleset only its own monsters and games. */
export interface Ruleset<M extends InGame<string>> {
  readonly family: M['family'];
  /** Each is a row of figures and switches, and has its monsters in `data/<id>.jsonl`. */
  readonly games: readonly M['game'][];
  readonly lowAcIsBetter: boolean;
  /** Its hit points go by another game's rule. */
  readonly estimatesHitPoints?: boolean;
  /** Its monsters' other names are nicknames, which may mean another monster in another game. */
  readonly hasNicknames?: boolean;
  /** Of a line of its data. It is loaded only to check one. */
  schema?(): Promise<z.ZodType>;
  naming(monster: M): Naming;
  /** What its games call, or once called, the monster that some game knows by this name. */
  renamings?(name: string): readonly string[];
  /** What a phrase that the game prints may name, the likeliest first. An item may hold several names. */
  namesWithin?(typed: string): readonly (readonly string[])[];
  /** The values of a monster's `colour` that these lower-case words may mean. */
  coloursMeant?(words: string): readonly string[];
  markOf?(symbol: string): MapMark | undefined;
  figures(monster: M): Figures;
  /** Undefined for a monster whose hit points are a share of someone else's. */
  hitPoints(monster: M, given: Circumstances): HitPointRule | undefined;
  creature(monster: M): Creature;
  combat(game: M['game']): CombatRules;
  /** A tabletop family has these two. */
  duelling?(monster: M): Duelling<M>;
  characters?(game: M['game']): CharacterRules;
}

/** The lines of a file in `data/`, each of them JSON. They are ours, and so are trusted. */
export function dataRows<Row>(...path: string[]): Row[] {
  const text = readFileSync(packageFile('data', ...path), 'utf8');
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A game's monsters in their own order, read on first use. */
export const readMonsters = memoize(
  <M extends object>(game: Game): readonly M[] =>
    dataRows<M>(`${game.id}.jsonl`).map((record) => Object.assign(record, { family: game.family, game })),
  { cacheKey: ([game]) => game.id },
);

/** From pairs of an old and a new name, the other of each pair that has this one. */
export function renamings(pairs: readonly (readonly [string, string])[], name: string): string[] {
  return pairs.flatMap(([old, now]) => (old.toLowerCase() === name.toLowerCase() ? now : now === name ? old : []));
}
