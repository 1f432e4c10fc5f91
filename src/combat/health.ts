// A creature's hit points and other harm. A fight stores these, so add only optional keys.
import { sum } from 'd3-array';
import { z } from 'zod';
import { type Creature, flag } from './creature.js';

export const healthSchema = z.object({
  hp: z.int(),
  /** With the hit points of a rage, while it lasts. */
  maxHp: z.int(),
  dead: z.boolean(),
  /** Out of hit points, but no longer dying. */
  stable: flag,
  /** Oldest first. The source is empty where none was named. */
  temp: z.array(z.object({ source: z.string(), amount: z.int() })),
  nonlethal: z.int().optional(),
  deathSaves: z.object({ successes: z.int(), failures: z.int() }).optional(),
  /** By ability, such as `con`. `drained` is the part of `lost` that rest does not bring back. */
  scoresLost: z.record(z.string(), z.object({ lost: z.int(), drained: z.int() })).optional(),
  negativeLevels: z.int().optional(),
  /** What lost Con and negative levels have taken off `hp`, and give back when they go. */
  sapped: z.int().optional(),
  /** What they and exhaustion have taken off `maxHp`. */
  maxHpLost: z.int().optional(),
  /** Since its last turn it has taken damage that stops its regeneration. */
  scorched: flag,
});

export type Health = z.infer<typeof healthSchema>;

/** One who is in a fight, as the rules see it. */
export interface Fighter extends Health {
  readonly creature: Creature;
  readonly isCharacter: boolean;
  readonly conditions: readonly { readonly name: string; readonly level?: number }[];
  readonly raging?: boolean;
  /** The fight has begun, and its first turn has not. */
  readonly isUnready?: boolean;
}

export const STATES = ['destroyed', 'dead', 'down', 'disabled', 'stable', 'dying', 'unconscious', 'staggered'] as const;

export type State = (typeof STATES)[number];

export function tempHp({ temp }: Pick<Health, 'temp'>): number {
  return sum(temp, ({ amount }) => amount);
}

/** What it has lost of its scores, as changes to them, and the abilities of which nothing is left. */
export function scoreLosses({ creature, scoresLost = {} }: Fighter): { scores: Creature['scores']; emptied: string[] } {
  const losses = Object.entries(scoresLost);
  return {
    scores: Object.fromEntries(losses.map(([name, { lost }]) => [name, -lost])),
    emptied: losses.flatMap(([name, { lost }]) => (lost >= (creature.scores[name] ?? Infinity) ? name : [])),
  };
}

export function modifierOf(score: number): number {
  return Math.floor(score / 2) - 5;
}

/** What a change in a score does to its modifier. A score that is not known is taken as even. */
export function modifierShift(score: number | undefined, change: number): number {
  return modifierOf((score ?? 0) + change) - modifierOf(score ?? 0);
}
