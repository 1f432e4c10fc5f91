// Given a race and its class levels, the rest of the best build follows: increases, feats and shopping.

import { sum } from 'd3-array';
import { modifierOf } from '../../combat/health.js';
import { type ClassRun, sumOver } from '../../games/characters/levels.js';
import type { Character, Extra, Levels, Race } from '../../games/characters/rules.js';
import { wealthAt } from '../../games/dnd-3.5/characters/extras.js';
import { characterRulesOf } from '../../games/index.js';
import { type Build, once, priceOf, type Taken } from '../build.js';
import { increasesAt } from '../check/feat-slots.js';
import { conBonusOf } from '../constitution.js';
import type { Request } from './request.js';

interface Basket {
  readonly items: readonly Taken[];
  readonly price: number;
  readonly con: number;
}

/** What one race can make of a request. */
export class GearPlanner {
  /** Every purchase of at most one item of each bonus type, cheapest first. */
  private readonly baskets: readonly Basket[];
  private readonly hpFeatures: readonly Extra[];

  constructor(
    private readonly request: Request,
    readonly race: Race,
  ) {
    const { extras } = characterRulesOf(request.game);
    this.hpFeatures = extras.filter(({ kind, hp }) => kind === 'feature' && hp);
    const wearer = this.character(new Map());
    let lists: Taken[][] = [[]];
    for (const extra of extras.filter(({ kind, con }) => kind === 'gear' && con)) {
      const open = lists.filter((list) => list.every((each) => each.extra.con?.type !== extra.con?.type));
      const choices = (extra.amount?.allowed ?? [1]).map((amount) => ({ extra, amount }));
      lists = [...lists, ...open.flatMap((list) => choices.map((choice) => [...list, choice]))];
    }

    this.baskets = lists
      .map((items) => ({ items, price: priceOf(items), con: sum(items, (item) => conBonusOf(item, wearer)) }))
      .sort((a, b) => a.price - b.price);
  }

  private character(levels: Levels): Character {
    const { level, houseRules } = this.request;
    return { levels, level, race: this.race, toughness: houseRules.toughness, featTypes: [] };
  }

  /** The cheapest purchase that gives the highest modifier, and that modifier. */
  shop(levels: Levels): { items: readonly Taken[]; modifier: number } {
    const { baseCon, level, gold } = this.request;
    const boosts = sumOver(levels, ({ conBoost }, taken) => (conBoost && taken >= conBoost.at ? conBoost.bonus : 0));
    const natural = baseCon + (this.race.con ?? 0) + increasesAt(level) + boosts;
    let best: { items: readonly Taken[]; modifier: number } = { items: [], modifier: modifierOf(natural) };
    for (const { items, price, con } of this.baskets) {
      if (price > gold) break;
      if (modifierOf(natural + con) > best.modifier) best = { items, modifier: modifierOf(natural + con) };
    }
    return best;
  }

  /** The features with hit points that these levels open, such as a toad. The gold is for Con alone. */
  features(levels: Levels): Taken[] {
    const character = this.character(levels);
    return this.hpFeatures.filter(({ needs }) => needs?.met(character)).map(once);
  }

  featureHp(levels: Levels): number {
    return sum(this.features(levels), ({ extra }) => extra.hp?.(1, this.character(levels)));
  }

  /** The build before its feats and purchases. */
  bare(classes: readonly ClassRun[]): Build {
    const { game, level, baseCon, houseRules } = this.request;
    const gold = this.request.gold > wealthAt(level) ? this.request.gold : undefined;
    const growth = { race: this.race, classes, baseCon, increases: increasesAt(level) };
    return { game, ...growth, extras: [], gold, houseRules, method: 'average' };
  }
}
