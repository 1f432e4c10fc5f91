// When a best build takes each of its feats and increases.

import { sort, sum } from 'd3-array';
import { type Order, tally } from '../../games/characters/levels.js';
import type { CharacterClass } from '../../games/characters/rules.js';
import { TOUGHNESS } from '../../games/dnd-3.5/characters/extras.js';
import { characterRulesOf } from '../../games/index.js';
import { type Build, once, type Taken } from '../build.js';
import { bonusSlots, comesFree, generalSlots, increasesAt, listOf } from '../check/feat-slots.js';
import { type Sheet, sheetOf } from '../total.js';
import { hasFreeTough } from './improvements.js';

export interface Step {
  readonly of: CharacterClass;
  readonly takes: readonly Taken[];
  readonly increase: boolean;
  /** Without gear, and with the Con of that level. */
  readonly total: number;
}

type Choices = { takes: Taken[]; increase: boolean }[];

/** Entry feats go first: into bonus slots where those come in time, and otherwise into the earliest general ones. */
function bySlots(build: Build, order: Order): Choices {
  const levelsAt = (level: number) => tally(order.slice(0, level));
  const choices: Choices = order.map((_, index) => ({
    takes: [],
    increase: increasesAt(index + 1) > increasesAt(index),
  }));
  const paid = build.extras.filter(({ extra }) => extra.kind === 'feat' && !comesFree(extra, tally(order)));
  const feats = sort(paid, ({ extra }) => extra === TOUGHNESS).flatMap(({ extra, amount }) =>
    new Array<Taken>(amount).fill(once(extra)),
  );
  const deadline = ({ extra }: Taken): number =>
    extra === TOUGHNESS ? order.length : order.findIndex(({ entry }) => entry?.feats?.includes(extra.name));
  const fill = (slotsAt: (level: number) => number, fits: (feat: Taken, index: number) => boolean): void => {
    for (const [index, { takes }] of choices.entries()) {
      for (let slot = slotsAt(index); slot < slotsAt(index + 1); slot++) {
        const at = feats.findIndex((feat) => fits(feat, index));
        if (at >= 0) takes.push(...feats.splice(at, 1));
      }
    }
  };
  for (const list of ['fighter', 'wizard'] as const) {
    fill(
      (level) => bonusSlots(levelsAt(level), list),
      (feat, index) => listOf(feat.extra, build.houseRules) === list && index < deadline(feat),
    );
  }
  fill(
    (level) => generalSlots(level, build.race),
    () => true,
  );
  return choices;
}

function byImprovements(build: Build, order: Order): Choices {
  const choices: Choices = order.map(() => ({ takes: [], increase: false }));
  const open = choices.filter((_, index) => {
    const of = order[index];
    const level = order.slice(0, index + 1).filter((each) => each === of).length;
    return of?.improvements?.includes(level);
  });
  for (const choice of open.splice(0, build.increases)) choice.increase = true;
  for (const taken of build.extras.filter(({ extra }) => extra.kind === 'feat' || extra.kind === 'background')) {
    const isAtStart = !taken.extra.boon && (taken.extra.kind === 'background' || hasFreeTough(build));
    (isAtStart ? choices[0] : taken.extra.boon ? open.pop() : open.shift())?.takes.push(taken);
  }
  return choices;
}

export function planOf({ build, order }: Sheet): Step[] {
  const choices = characterRulesOf(build.game).improvements ? byImprovements(build, order) : bySlots(build, order);
  const features = build.extras.filter(({ extra }) => extra.kind === 'feature');
  return order.map((of, index) => {
    const [soFar, levels] = [choices.slice(0, index + 1), order.slice(0, index + 1)];
    const taken = soFar.flatMap(({ takes }) => takes);
    const chosen = taken.map(({ extra }) => ({
      extra,
      amount: sum(taken, (each) => (each.extra === extra ? each.amount : 0)),
    }));
    const increases = soFar.filter(({ increase }) => increase).length;
    const { character } = sheetOf(build, levels);
    const extras = [...chosen, ...features.filter(({ extra }) => extra.needs?.met(character))];
    const { takes = [], increase = false } = choices[index] ?? {};
    return { of, takes, increase, total: sheetOf({ ...build, increases, extras }, levels).total };
  });
}
