// Best-first branch and bound over the number of levels in each class. A branch is dropped only if it is illegal
// already or its ceiling is below the builds in hand; what survives is scored by the calculator itself.

import { LRUCache } from 'lru-cache';
import TinyQueue from 'tinyqueue';
import { anyClass, bestStep, sumOver } from '../../games/characters/levels.js';
import type { CharacterClass, Levels } from '../../games/characters/rules.js';
import { characterRulesOf } from '../../games/index.js';
import { catalogueOf } from '../catalogue.js';
import { toughestFeats, toughnessForgone } from '../check/feat-slots.js';
import { laggingClasses, sharedAlignments } from '../check/multiclass.js';
import { admitsRace, casts, unmetEntry } from '../check/prestige.js';
import { orderProblems, orderUsed } from '../order.js';
import { sheetOf } from '../total.js';
import { Ceiling, type ClassWorth, classWorthOf } from './ceiling.js';
import { GearPlanner } from './gear.js';
import { BestBuilds, type Found, scoreOf } from './ranking.js';
import type { Request } from './request.js';

/** These change what every die is worth, so they are settled before any ceiling is drawn. */
function shapesDice({ conBoost, rage, luckDomain }: CharacterClass): boolean {
  return Boolean(conBoost ?? rage ?? luckDomain);
}

/** Then come the classes that pay for entry feats, so that the price of a prestige class is known when it is met. */
function urgency(each: CharacterClass): number {
  if (shapesDice(each)) return 3;
  if (each.bonusFeats || each.freeFeat) return 2;
  return each.casts?.magic === 'arcane' && !each.entry ? 1 : 0;
}

/** The classes before `index` are settled, and `left` levels are still to place. */
interface Branch {
  readonly levels: Levels;
  readonly index: number;
  readonly left: number;
  readonly ceiling: Ceiling;
  /** The ceiling of the settled classes, less what is known to be lost to entry feats. */
  readonly settled: number;
  readonly entryCost: number;
  readonly firstGain: number;
}

interface Open {
  /** No build in the branch scores more. */
  readonly most: number;
  /** Most branches are never reached, so nothing is made or checked before this is called. */
  explore(): Open[];
}

class RaceSearch {
  private readonly candidates: readonly ClassWorth[];
  private readonly ceilings = new LRUCache<string, Ceiling, { modifier: number; lucky: boolean }>({
    max: 64,
    memoMethod: (_, __, { context }) => new Ceiling(this.request, this.gear, this.candidates, context),
  });

  constructor(
    private readonly request: Request,
    private readonly gear: GearPlanner,
    private readonly best: BestBuilds,
    allowed: readonly CharacterClass[],
  ) {
    this.candidates = allowed
      .filter((each) => admitsRace(each, gear.race))
      .sort((a, b) => urgency(b) - urgency(a) || b.die - a.die)
      .map((each) => classWorthOf(each, request, gear));
  }

  /** A branch for every way to settle the classes that shape the dice. */
  roots(levels: Levels = new Map(), index = 0, left = this.request.level): Open[] {
    const next = this.candidates[index];
    if (!next || !shapesDice(next.of)) return [this.root(levels, index, left)];
    return next.perks.slice(0, left + 1).flatMap((_, count) => {
      const more = count === 0 ? levels : new Map(levels).set(next.of, count);
      return this.canMix(more) ? this.roots(more, index + 1, left - count) : [];
    });
  }

  private root(levels: Levels, index: number, left: number): Open {
    const ceiling = this.ceilingFor(levels);
    let [settled, firstGain] = [ceiling.generalFeats, 0];
    for (const [each, count] of levels) {
      const row = ceiling.row(this.indexOf(each));
      settled += row.worth[count] ?? 0;
      firstGain = Math.max(firstGain, row.firstGain);
    }
    const explore = (): Open[] => this.explore({ levels, index, left, ceiling, settled, entryCost: 0, firstGain });
    return { most: settled + ceiling.ofRest(index, left, firstGain), explore };
  }

  private indexOf(each: CharacterClass): number {
    return this.candidates.findIndex(({ of }) => of === each);
  }

  private ceilingFor(levels: Levels): Ceiling {
    const { request, gear } = this;
    const rage = request.goal === 'raging' ? bestStep(levels, (each) => each.rage) : 0;
    const modifier = gear.shop(levels).modifier + Math.ceil(rage / 2);
    const lucky = request.houseRules.luckReroll && anyClass(levels, (each) => each.luckDomain);
    return this.ceilings.memo(`${modifier} ${lucky}`, { context: { modifier, lucky } });
  }

  /** More classes cure neither an XP penalty nor a clash of alignments. */
  private canMix(levels: Levels): boolean {
    return sharedAlignments(levels.keys()) !== 0 && laggingClasses(levels, this.gear.race).length === 0;
  }

  /** Whether the spells that its prestige classes need could be had, if each open caster took all the levels left. */
  private spellsInReach({ levels, index, left }: Branch): boolean {
    const needed = [...levels.keys()].flatMap(({ entry }) => entry?.spells ?? []);
    const lacking = needed.filter((spells) => !casts(levels, spells));
    if (lacking.length === 0) return true;
    const generous = new Map(levels);
    for (const { of } of this.candidates.slice(index))
      if (left > 0 && (of.casts || of.advances)) generous.set(of, left);
    return lacking.every((spells) => casts(generous, spells));
  }

  private explore(branch: Branch): Open[] {
    const { levels, index, left, ceiling } = branch;
    const next = this.candidates[index]?.of;
    if (left === 0) this.score(branch);
    if (left === 0 || !next) return [];
    const row = ceiling.row(index);
    const skipped = { ...branch, index: index + 1 };
    const children: Open[] = [
      {
        most: branch.settled + ceiling.ofRest(index + 1, left, branch.firstGain),
        explore: () => (next.casts && !this.spellsInReach(skipped) ? [] : this.explore(skipped)),
      },
    ];
    if (sharedAlignments([...levels.keys(), next]) === 0) return children;
    const entryCost = next.entry?.feats ? this.entryCost(new Map(levels).set(next, 1)) : branch.entryCost;
    const firstGain = Math.max(branch.firstGain, row.firstGain);
    for (let count = Math.min(left, row.worth.length - 1); count > 0; count--) {
      const settled = branch.settled + (row.worth[count] ?? 0) + branch.entryCost - entryCost;
      const explore = (): Open[] => {
        const more = new Map(levels).set(next, count);
        const child = { levels: more, index: index + 1, left: left - count, ceiling, settled, entryCost, firstGain };
        return this.canMix(more) && (!next.entry || this.spellsInReach(child)) ? this.explore(child) : [];
      };
      children.push({ most: settled + ceiling.ofRest(index + 1, left - count, firstGain), explore });
    }
    return children;
  }

  private entryCost(levels: Levels): number {
    const { houseRules } = this.request;
    return houseRules.toughness * toughnessForgone(levels, { race: this.gear.race, houseRules });
  }

  /** Tries each class as level 1. With prestige classes last, the calculator's own order is the best legal one. */
  private score({ levels, ceiling, settled }: Branch): void {
    const runs = [...levels].map(([of, count]) => ({ of, levels: count }));
    const [base, prestige] = [runs.filter((run) => !run.of.entry), runs.filter((run) => run.of.entry)];
    const shutOut = (each: CharacterClass): boolean =>
      unmetEntry(each.entry ?? {}, new Map([...levels].filter(([other]) => other !== each))).length > 0;
    if (prestige.some((run) => shutOut(run.of))) return;
    // Each class's ceiling counts the features that it opens, but two classes that open one share it.
    const { gear } = this;
    const twice = sumOver(levels, (of, count) => gear.featureHp(new Map([[of, count]]))) - gear.featureHp(levels);
    for (const first of base) {
      if (!this.best.mightImprove(levels, settled - twice + ceiling.row(this.indexOf(first.of)).firstGain)) continue;
      const bare = gear.bare([first, ...base.filter((run) => run !== first), ...prestige]);
      const order = orderUsed(bare);
      if (orderProblems(bare, order).length > 0) {
        // Any legal order stays legal with one level moved to the front, unless that class allows no return.
        if (first.of.noReturn) continue;
        return;
      }
      const extras = [...toughestFeats(order, bare), ...gear.shop(levels).items, ...gear.features(levels)];
      const sheet = sheetOf({ ...bare, extras }, order);
      this.best.offer({ sheet, score: scoreOf(sheet, this.request.goal) });
    }
  }
}

/** The best builds, best first, each with another set of classes. */
export function search(request: Request, places: number, without?: CharacterClass): Found[] {
  const best = new BestBuilds(places);
  const rules = characterRulesOf(request.game);
  const core = rules.classes.filter(({ kind }) => !kind || kind === 'prestige');
  const asked = request.classes?.length
    ? catalogueOf(request.game).classes.filter(({ name }) => request.classes?.includes(name))
    : [];
  const allowed = [...new Set([...core, ...asked])].filter((each) => each !== without);
  const races = rules.races.filter(({ name }) => name === (request.race ?? name));
  const roots = races.flatMap((race) => new RaceSearch(request, new GearPlanner(request, race), best, allowed).roots());
  const open = new TinyQueue(roots, (a, b) => b.most - a.most);
  for (let next = open.pop(); next && best.mightTake(next.most); next = open.pop()) {
    for (const child of next.explore()) if (best.mightTake(child.most)) open.push(child);
  }
  return best.places;
}
