// How the optimiser ranks what it finds.

import type { Levels } from '../../games/characters/rules.js';
import { characterRulesOf } from '../../games/index.js';
import { ragingTotal, type Sheet } from '../total.js';
import type { Goal } from './request.js';

export function scoreOf(sheet: Sheet, goal: Goal): number {
  return goal === 'raging' ? ragingTotal(sheet) : sheet.total;
}

const ROUNDING = 1e-6;

export interface Found {
  readonly sheet: Sheet;
  readonly score: number;
}

/** Between equal scores, the higher plain total wins, then the fewer classes, then the race that is listed first. */
function byMerit(a: Found, b: Found): number {
  const classes = ({ sheet }: Found): number => sheet.build.classes.length;
  const race = ({ sheet: { build } }: Found): number =>
    characterRulesOf(build.game).races.findIndex(({ name }) => name === build.race?.name);
  return b.score - a.score || b.sheet.total - a.sheet.total || classes(a) - classes(b) || race(a) - race(b);
}

function classSet(levels: Levels): string {
  return [...levels.keys()]
    .map(({ name }) => name)
    .sort()
    .join();
}

/** The best builds so far. Each has another set of classes, so that a runner-up is a real alternative. */
export class BestBuilds {
  places: (Found & { readonly classes: string })[] = [];

  constructor(private readonly size: number) {}

  /** A tie for the last place is not worth looking at; ties for a higher one are, since they have an order. */
  mightTake(ceiling: number): boolean {
    return ceiling > (this.places[this.size - 1]?.score ?? 0) + ROUNDING;
  }

  /** Whether a build of these classes could gain a place, or better the one that they hold. */
  mightImprove(levels: Levels, ceiling: number): boolean {
    const classes = classSet(levels);
    const held = this.places.find((place) => place.classes === classes);
    return held ? ceiling > held.score - ROUNDING : this.mightTake(ceiling);
  }

  offer(found: Found): void {
    const ranked = [...this.places, { ...found, classes: classSet(found.sheet.character.levels) }].sort(byMerit);
    this.places = ranked
      .filter((each, index) => ranked.findIndex((other) => other.classes === each.classes) === index)
      .slice(0, this.size);
  }
}
