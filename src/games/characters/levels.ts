// Sums over a character's class levels.
import type { CharacterClass, Extra, Levels, Save, Steps } from './rules.js';

export const MAX_LEVEL = 20;
/** A build past the last level is illegal, but gets its total up to here. */
export const MAX_LINE_LEVELS = 30;

/** The class of each character level, level 1 first. */
export type Order = readonly CharacterClass[];

export interface ClassRun {
  readonly of: CharacterClass;
  readonly levels: number;
}

export function orderOf(runs: readonly ClassRun[]): Order {
  return runs.flatMap(({ of, levels }) => new Array<CharacterClass>(levels).fill(of));
}

export function runsOf(order: Order): ClassRun[] {
  const runs: { of: CharacterClass; levels: number }[] = [];
  for (const of of order) {
    const last = runs.at(-1);
    if (last?.of === of) last.levels++;
    else runs.push({ of, levels: 1 });
  }
  return runs;
}

/** How often each item occurs, in order of first occurrence. */
export function tally<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function sumOver(levels: Levels, worth: (each: CharacterClass, level: number) => number): number {
  let total = 0;
  for (const [each, level] of levels) total += worth(each, level);
  return total;
}

export function anyClass(levels: Levels, test: (each: CharacterClass) => unknown): boolean {
  return sumOver(levels, (each) => (test(each) ? 1 : 0)) > 0;
}

export function totalLevel(levels: Levels): number {
  return sumOver(levels, (_, level) => level);
}

export function levelIn(levels: Levels, name: string): number {
  return sumOver(levels, (each, level) => (each.name === name ? level : 0));
}

export function needsLevel(name: string, level = 1): Extra['needs'] {
  return { words: `${name} ${level}`, met: ({ levels }) => levelIn(levels, name) >= level };
}

/** How many of these class levels have been reached. */
export function reached(at: readonly number[] | undefined, level: number): number {
  return at?.filter((each) => each <= level).length ?? 0;
}

/** The best figure that any one class gives. */
export function bestStep(levels: Levels, stepsOf: (each: CharacterClass) => Steps | undefined): number {
  let best = 0;
  for (const [each, level] of levels) {
    best = Math.max(best, stepsOf(each)?.findLast(([from]) => from <= level)?.[1] ?? 0);
  }
  return best;
}

export function baseAttack(levels: Levels): number {
  return sumOver(levels, (each, level) => Math.floor(level * (each.attack ?? 0)));
}

export function baseSave(levels: Levels, save: Save): number {
  return sumOver(levels, (each, level) =>
    each.saves?.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3),
  );
}

/** A score raised as far as a cap allows. One already past the cap stays as it is. */
export function raisedTo(score: number, bonus: number, cap = Infinity): number {
  return Math.max(score, Math.min(score + bonus, cap));
}
