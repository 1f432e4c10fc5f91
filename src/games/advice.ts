import memoize from 'memoize';
import type { Advice } from './advice-schema.js';
import { dataRows, type Game } from './ruleset.js';

export type { Advice };

/** The worst first. */
export const adviceIn = memoize(
  ({ id }: Game): readonly Advice[] => dataRows<Advice>('advice.jsonl').filter(({ sources }) => id in sources),
  { cacheKey: ([game]) => game.id },
);

/** A monster as the rows pick it out. */
export interface Subject {
  readonly id: string;
  readonly level: number;
  /** Such as `trait:demon`, or an attack's `breath/fire`. */
  readonly marks: readonly string[];
}

export function adviceFor(game: Game, { id, level, marks }: Subject): Advice[] {
  const has = new Set([`id:${id}`, ...marks]);
  const fits = (wanted: string): boolean =>
    wanted.includes(' ') ? wanted.split(' ').every((mark) => has.has(mark)) : has.has(wanted);
  return adviceIn(game).filter(
    (row) => row.for.some(fits) && level >= (row.fromLevel ?? 0) && !row.except?.includes(id),
  );
}
