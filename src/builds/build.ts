import { sum } from 'd3-array';
import type { Ability } from '../combat/creature.js';
import { type ClassRun, type Order, orderOf, tally } from '../games/characters/levels.js';
import type { Character, CharacterClass, Extra, Method, Race, Save } from '../games/characters/rules.js';
import type { Edition } from '../games/index.js';
import type { HouseRules } from './house-rules.js';

/** For whatever names no game. Its words include every house rule. */
export const USUAL_EDITION: Edition = 'dnd-3.5';

export interface Taken {
  readonly extra: Extra;
  readonly amount: number;
}

export const once = (extra: Extra): Taken => ({ extra, amount: 1 });

export type PlayFigure = Exclude<Ability, 'con'> | `${Save} save` | 'ac' | 'initiative';

/** What a character brings to a fight besides hit points. Nothing here is worked out: it is what was given. */
export interface Play {
  readonly figures: Readonly<Partial<Record<PlayFigure, number>>>;
  readonly attack?: string | undefined;
  readonly damage?: string | undefined;
  /** Beside those of its race and classes, or to settle a choice that they leave. */
  readonly resists: readonly { readonly type: string; readonly amount?: number | undefined }[];
}

/** All that decides a character's hit points. A build line is its text form. */
export interface Build {
  readonly game: Edition;
  readonly race?: Race | undefined;
  /** As written. The first class is character level 1; `orderUsed` says how the rest are taken. */
  readonly classes: readonly ClassRun[];
  /** The score on the sheet. Nothing is added to it, though an item may set it higher. Null is no score at all. */
  readonly con?: number | null | undefined;
  readonly baseCon?: number | undefined;
  /** In place of what the race and any templates add to Con. */
  readonly racialCon?: number | undefined;
  /** In place of the race's own number of Hit Dice. */
  readonly racialDice?: number | undefined;
  /** Level increases spent on Con. */
  readonly increases: number;
  readonly extras: readonly Taken[];
  /** The purse, where it is not the wealth for the level. */
  readonly gold?: number | undefined;
  readonly houseRules: HouseRules;
  readonly method: Method;
  /** Every die, level 1 first. With any method but `roll`, some are undefined and go by the method. */
  readonly rolls?: readonly (number | undefined)[] | undefined;
  /** The hit points that the character's own sheet gives. */
  readonly statedHp?: number | undefined;
  readonly play?: Play | undefined;
}

/** Each extra once: of those listed twice, only the greater counts. */
export function countedExtras({ extras }: Build): Taken[] {
  const best = new Map<Extra, Taken>();
  for (const taken of extras) {
    if (taken.amount > (best.get(taken.extra)?.amount ?? -1)) best.set(taken.extra, taken);
  }
  return [...best.values()];
}

export function characterOf(build: Build, order: Order): Character {
  const typed = countedExtras(build).filter(({ extra }) => extra.types);
  return {
    levels: tally(order),
    level: order.length,
    race: build.race,
    toughness: build.houseRules.toughness,
    featTypes: typed.flatMap(({ extra, amount }) => new Array(amount).fill(extra.types).flat()),
  };
}

export function priceOf(extras: readonly Taken[]): number {
  return sum(extras, ({ extra, amount }) => extra.price?.(amount));
}

const RACIAL_D8: CharacterClass = { name: 'Racial', kind: 'racial', die: 8 };

/** A race's own Hit Dice, which come before any class level. */
export function racialOrder({ race, racialDice }: Build): Order {
  return orderOf([{ of: race?.hitDice?.of ?? RACIAL_D8, levels: racialDice ?? race?.hitDice?.levels ?? 0 }]);
}

export function classLevels(order: Order): Order {
  return order.filter(({ kind }) => kind !== 'racial');
}

/** The sides of a class's Hit Die, which a template may change. */
export function sidesOf({ extras }: Build, of: CharacterClass): number {
  return extras.reduce((die, { extra }) => extra.die?.({ ...of, die }) ?? die, of.die);
}
