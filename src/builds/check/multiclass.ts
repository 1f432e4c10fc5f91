// The 3.5 rules on mixing classes.

import { type Order, runsOf, tally } from '../../games/characters/levels.js';
import { ANY_ALIGNMENT, type CharacterClass, type Levels, type Race } from '../../games/characters/rules.js';
import type { ClassLevel, Problem } from './problem.js';

/** The classes that the XP penalty looks at, highest first: not prestige classes, nor the favoured one. */
function weighed(levels: Levels, race: Race | undefined): ClassLevel[] {
  const classes = [...levels].filter(
    ([{ kind, name }]) => kind !== 'prestige' && kind !== 'racial' && name !== race?.favoured,
  );
  return classes.sort((a, b) => b[1] - a[1]).slice(race?.favoured ? 0 : 1);
}

/** Each of these classes costs 20% of XP. */
export function laggingClasses(levels: Levels, race: Race | undefined): ClassLevel[] {
  if (levels.size < 2) return [];
  const classes = weighed(levels, race);
  const highest = classes[0]?.[1] ?? 0;
  return classes.filter(([, level]) => level <= highest - 2);
}

/** The penalty is judged at every level. This names the last stretch of levels that has one. */
export function xpProblems(order: Order, race: Race | undefined): Problem[] {
  const levels = new Map<CharacterClass, number>();
  const penalised = order.map((each) => {
    levels.set(each, (levels.get(each) ?? 0) + 1);
    return laggingClasses(levels, race).length > 0;
  });
  const last = penalised.lastIndexOf(true) + 1;
  if (last === 0) return [];
  const since = penalised.lastIndexOf(false, last - 1) + 2;
  const then = tally(order.slice(0, last));
  const [lagging, leaders] = [laggingClasses(then, race), weighed(then, race).slice(0, 1)];
  return [{ kind: 'xp penalty', since, level: last, lagging, leaders }];
}

export function returnProblems(order: Order): Problem[] {
  const stints = tally(runsOf(order).map((run) => run.of));
  return [...stints]
    .filter(([{ noReturn }, count]) => noReturn && count > 1)
    .map(([of]) => ({ kind: 'return', of, level: order.lastIndexOf(of) + 1 }));
}

/** The alignments that all these classes allow, as bits. */
export function sharedAlignments(classes: Iterable<CharacterClass>): number {
  let bits = ANY_ALIGNMENT;
  for (const { alignments } of classes) bits &= alignments?.bits ?? ANY_ALIGNMENT;
  return bits;
}

/** Whether a later class has forced an alignment in which the barbarian cannot rage. */
export function losesRage(order: Order): boolean {
  const last = order.findLastIndex((each) => each.rage);
  const rager = order[last];
  return rager !== undefined && order.slice(last).some((each) => sharedAlignments([rager, each]) === 0);
}
