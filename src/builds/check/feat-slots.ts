// 3.5 feats and the slots that pay for them.
import { sum } from 'd3-array';
import { type Order, reached, sumOver, tally, totalLevel } from '../../games/characters/levels.js';
import type { BonusFeatList, CharacterClass, Extra, Levels, Race } from '../../games/characters/rules.js';
import { EXTRAS_35, TOUGHNESS } from '../../games/dnd-3.5/characters/extras.js';
import { type Build, countedExtras, type Taken } from '../build.js';
import type { HouseRules } from '../house-rules.js';
import { entriesIn } from './prestige.js';
import type { Problem } from './problem.js';

type Feats = ReadonlyMap<Extra, number>;
type Holder = Pick<Build, 'race' | 'houseRules'>;

export function increasesAt(level: number): number {
  return Math.floor(level / 4);
}

/** A build that names no race is given a human's extra feat. */
export function generalSlots(level: number, race: Race | undefined): number {
  return level === 0 ? 0 : 1 + Math.floor(level / 3) + (!race || race.bonusFeat ? 1 : 0);
}

export function bonusSlots(levels: Levels, list: BonusFeatList): number {
  return sumOver(levels, ({ bonusFeats }, level) =>
    bonusFeats?.lists.includes(list) ? reached(bonusFeats.at, level) : 0,
  );
}

export function listOf(feat: Extra, { fighterToughness }: HouseRules): BonusFeatList | undefined {
  return feat === TOUGHNESS && fighterToughness ? 'fighter' : feat.list;
}

/** The bonus feats of these levels that may be Toughness. */
export function bonusToughnessSlots(levels: Levels, houseRules: HouseRules): number {
  const list = listOf(TOUGHNESS, houseRules);
  return list ? bonusSlots(levels, list) : 0;
}

/** All the slots that may. */
export function toughnessSlots(levels: Levels, { race, houseRules }: Holder): number {
  return generalSlots(totalLevel(levels), race) + bonusToughnessSlots(levels, houseRules);
}

export function comesFree(feat: Extra, levels: Levels): boolean {
  return [...levels].some(([{ freeFeat }, level]) => freeFeat?.name === feat.name && level >= freeFeat.at);
}

/** The feats that it takes to enter all these classes. One feat serves every class that asks for it. */
function requiredFeats(classes: Iterable<CharacterClass>): Map<Extra, number> {
  const required = new Map<Extra, number>();
  for (const { entry } of classes) {
    for (const [name, count] of tally(entry?.feats ?? [])) {
      const feat = EXTRAS_35.find((each) => each.name === name);
      if (feat) required.set(feat, Math.max(count, required.get(feat) ?? 0));
    }
  }
  return required;
}

/** Counts the general slots spent as a character grows. A slot gained later cannot pay for a feat needed earlier. */
class SlotCounter {
  private readonly unpaid = new Map<BonusFeatList | undefined, number>();

  constructor(private readonly holder: Holder) {}

  /** The general slots left once a character with these levels holds these feats. Below 0, the feats do not fit. */
  settle(feats: Feats, levels: Levels): number {
    const demand = new Map<BonusFeatList | undefined, number>();
    for (const [feat, count] of feats) {
      const list = listOf(feat, this.holder.houseRules);
      if (!comesFree(feat, levels)) demand.set(list, (demand.get(list) ?? 0) + count);
    }
    for (const [list, count] of demand) {
      this.unpaid.set(list, Math.max(this.unpaid.get(list) ?? 0, count - (list ? bonusSlots(levels, list) : 0)));
    }
    return generalSlots(totalLevel(levels), this.holder.race) - sum(this.unpaid.values());
  }
}

/** The prestige classes that come before there are slots for their feats. */
export function earlyEntryProblems(order: Order, holder: Holder): Problem[] {
  const counter = new SlotCounter(holder);
  return entriesIn(order).flatMap(({ of, entry, before }) => {
    if (!entry.feats || counter.settle(requiredFeats([...before.keys(), of]), before) >= 0) return [];
    return [{ kind: 'early entry', of, level: totalLevel(before) + 1 }];
  });
}

/** Those of the feats that open a prestige class are paid for before its first level, and the rest at the end. */
function spareSlots(order: Order, holder: Holder, feats: Feats): number {
  const counter = new SlotCounter(holder);
  for (const { of, before } of entriesIn(order)) {
    const required = [...requiredFeats([...before.keys(), of])];
    counter.settle(new Map(required.map(([feat, count]) => [feat, Math.min(count, feats.get(feat) ?? 0)])), before);
  }
  return counter.settle(feats, tally(order));
}

/** How many slots that could hold Toughness go on entry feats instead, if every base level comes first. */
export function toughnessForgone(levels: Levels, holder: Holder): number {
  const slots = toughnessSlots(levels, holder);
  return -new SlotCounter(holder).settle(requiredFeats(levels.keys()).set(TOUGHNESS, slots), levels);
}

/** The feats of a build that meets its entry requirements and takes Toughness in every other slot. */
export function toughestFeats(order: Order, holder: Holder): Taken[] {
  const levels = tally(order);
  const slots = toughnessSlots(levels, holder);
  const feats = requiredFeats(levels.keys()).set(TOUGHNESS, slots);
  feats.set(TOUGHNESS, slots + spareSlots(order, holder, feats));
  return [...feats].filter(([, amount]) => amount > 0).map(([extra, amount]) => ({ extra, amount }));
}

function missingFeatProblems(order: Order, feats: Feats): Problem[] {
  return entriesIn(order).flatMap(({ of, before }) => {
    const missing = [...requiredFeats([of])]
      .filter(([feat, count]) => (feats.get(feat) ?? 0) < count && !comesFree(feat, before))
      .map(([extra, amount]) => ({ extra, amount }));
    return missing.length > 0 ? [{ kind: 'entry feats', of, missing }] : [];
  });
}

function slotProblems(build: Build, order: Order, feats: Feats): Problem[] {
  const short = -spareSlots(order, build, feats);
  if (short <= 0) return [];
  const general = generalSlots(order.length, build.race);
  const houseRules = { ...build.houseRules, fighterToughness: true };
  const stillShort = -spareSlots(order, { ...build, houseRules }, feats);
  const problem: Problem = { kind: 'feat slots', has: general + short, most: general };
  return stillShort < short ? [problem, { kind: 'fighter toughness' }] : [problem];
}

export function featProblems(build: Build, order: Order): Problem[] {
  const taken = countedExtras(build).filter(({ extra }) => extra.kind === 'feat');
  const feats = new Map(taken.map(({ extra, amount }) => [extra, amount]));
  return [...missingFeatProblems(order, feats), ...slotProblems(build, order, feats)];
}
