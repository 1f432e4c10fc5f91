// Settles the order of levels where a build leaves it open.

import { type ClassRun, type Order, orderOf, tally } from '../games/characters/levels.js';
import type { CharacterClass, Levels } from '../games/characters/rules.js';
import { characterRulesOf } from '../games/index.js';
import { type Build, racialOrder } from './build.js';
import { earlyEntryProblems } from './check/feat-slots.js';
import { laggingClasses, returnProblems, xpProblems } from './check/multiclass.js';
import { entryProblems, unmetEntry } from './check/prestige.js';
import type { Problem } from './check/problem.js';

/** The broken rules that another order of the same levels might mend. */
export function orderProblems(build: Build, order: Order): Problem[] {
  return [
    ...(characterRulesOf(build.game).xpPenalty ? xpProblems(order, build.race) : []),
    ...returnProblems(order),
    ...entryProblems(order, build.race),
    ...earlyEntryProblems(order, build),
  ];
}

function isOpen({ classes, rolls }: Build): boolean {
  // Without a prestige class's requirements, no order can be called better than the written one.
  if (classes.some(({ of }) => of.kind === 'prestige' && !of.entry)) return false;
  return !rolls && classes.length > 1 && new Set(classes.map((run) => run.of)).size === classes.length;
}

/**
 * The written order with the Luck level moved up: to level 2, or past a first class that allows no return.
 * Taking one level sooner cannot bring on an XP penalty or spoil an entry, so that is as early as is legal.
 */
function withEarlyLuck(build: Build): Order {
  const order = orderOf(build.classes);
  const from = order.findIndex((each) => each.luckDomain);
  const [first] = build.classes;
  if (!build.houseRules.luckReroll || from <= 0 || !first) return order;
  return order.toSpliced(from, 1).toSpliced(first.of.noReturn ? first.levels : 1, 0, ...order.slice(from, from + 1));
}

/** Classes at the same stage are interchangeable, so this keeps the search small however many there are. */
function stageOf(taken: Levels, wanted: Levels, { race }: Build): string {
  const stage = ([each, levels]: [CharacterClass, number]): string =>
    `${taken.get(each) ?? 0}/${levels}${each.noReturn ? 'n' : ''}${each.name === race?.favoured ? 'f' : ''}`;
  return [...wanted].map(stage).sort().join();
}

/** Completes a start with the wanted levels, with no XP penalty on the way and no return that is forbidden. */
function withoutPenalty(start: Order, wanted: Levels, build: Build, tried = new Set<string>()): Order | undefined {
  const taken = tally(start);
  if (laggingClasses(taken, build.race).length > 0) return undefined;
  const open = [...wanted].filter(([each, levels]) => (taken.get(each) ?? 0) < levels).map(([each]) => each);
  if (open.length === 0) return start;
  const stage = stageOf(taken, wanted, build);
  if (tried.has(stage)) return undefined;
  tried.add(stage);
  const unfinished = open.filter((each) => each.noReturn && taken.has(each));
  for (const next of unfinished.length > 0 ? unfinished : open) {
    const order = withoutPenalty([...start, next], wanted, build, tried);
    if (order) return order;
  }
  return undefined;
}

/** Completes a start with these prestige classes, each entered only once its requirements are met. */
function withEntriesMet(start: Order, runs: ClassRun[], build: Build, tried = new Set<string>()): Order | undefined {
  if (runs.length === 0) return start;
  const stage = runs.map((run) => run.of.name).join();
  if (tried.has(stage)) return undefined;
  tried.add(stage);
  const before = tally(start);
  const open = runs.filter((run) => unmetEntry(run.of.entry ?? {}, before).length === 0);
  // A class that needs no feats can only help those after it, so there is no choice to try.
  const free = open.find((run) => !run.of.entry?.feats);
  for (const run of free ? [free] : open) {
    const longer = [...start, ...orderOf([run])];
    if (earlyEntryProblems(longer, build).length > 0) continue;
    const order = withEntriesMet(longer, runs.toSpliced(runs.indexOf(run), 1), build, tried);
    if (order) return order;
  }
  return undefined;
}

/** Prestige levels count for nothing in the XP penalty and only gain by waiting, so they go last. */
function rearranged(build: Build, written: Order): Order {
  const base = written.filter((each) => !each.entry);
  const prestige = build.classes.filter((run) => run.of.entry);
  const wanted = tally(base);
  const start = base.slice(0, build.houseRules.luckReroll ? base.findIndex((each) => each.luckDomain) + 1 || 1 : 1);
  const hopeless = laggingClasses(wanted, build.race).length > 0;
  const spread = (hopeless ? undefined : withoutPenalty(start, wanted, build)) ?? base;
  return withEntriesMet(spread, prestige, build) ?? [...spread, ...orderOf(prestige)];
}

/** The class of each level: as written if that is fixed or legal, and otherwise a legal order if there is one. */
export function orderUsed(build: Build): Order {
  const racial = racialOrder(build);
  if (racial.length > 0 || !isOpen(build)) return [...racial, ...orderOf(build.classes)];
  const written = withEarlyLuck(build);
  const problems = orderProblems(build, written).length;
  if (problems === 0 || written[0]?.entry) return written;
  const other = rearranged(build, written);
  return orderProblems(build, other).length < problems ? other : written;
}
