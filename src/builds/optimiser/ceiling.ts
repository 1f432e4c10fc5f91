import { MAX_LEVEL } from '../../games/characters/levels.js';
import type { CharacterClass } from '../../games/characters/rules.js';
import { bonusToughnessSlots, generalSlots } from '../check/feat-slots.js';
import { gainOf, hitDie } from '../hit-die.js';
import type { GearPlanner } from './gear.js';
import type { Request } from './request.js';

/** A class, and the most that its feats and features give at each number of levels that it can have. */
export interface ClassWorth {
  readonly of: CharacterClass;
  readonly perks: readonly number[];
}

export function classWorthOf(of: CharacterClass, { level, houseRules }: Request, gear: GearPlanner): ClassWorth {
  const most = Math.min(of.maxLevel ?? MAX_LEVEL, of.entry ? level + 1 - (of.entry.from ?? 2) : level);
  const perks = [0];
  for (let count = 1; count <= most; count++) {
    const alone = new Map([[of, count]]);
    perks.push(houseRules.toughness * bonusToughnessSlots(alone, houseRules) + gear.featureHp(alone));
  }
  return { of, perks };
}

interface Row {
  /** By number of levels in this class. */
  readonly worth: readonly number[];
  /** What it gains by being level 1, whose die is its maximum. */
  readonly firstGain: number;
  /** By number of levels: the most that this class and those after it can make of them. */
  readonly onward: readonly number[];
  readonly onwardFirstGain: number;
}

/**
 * Scores that no build can pass, for one Con modifier. They give every die the best rerolls there are, put Toughness
 * in every slot that could hold it, and charge nothing for a feature or an entry.
 */
export class Ceiling {
  readonly generalFeats: number;
  private readonly rows: Row[] = [];
  private readonly end: Row = { worth: [], firstGain: 0, onward: [0], onwardFirstGain: 0 };

  constructor(
    { level, houseRules }: Request,
    gear: GearPlanner,
    candidates: readonly ClassWorth[],
    { modifier, lucky }: { modifier: number; lucky: boolean },
  ) {
    this.generalFeats = houseRules.toughness * generalSlots(level, gear.race);
    for (const { of, perks } of candidates.toReversed()) {
      const { meanGain } = hitDie(of.die, modifier, { rerollOnes: houseRules.rerollOnes, luckReroll: lucky });
      const worth = perks.map((hp, count) => hp + count * meanGain);
      const firstGain = of.entry ? 0 : gainOf(of.die, modifier) - meanGain;
      const after = this.row(0);
      const onward: number[] = [];
      for (let left = 0; left <= level; left++) {
        let most = -Infinity;
        for (let count = Math.min(left, worth.length - 1); count >= 0; count--) {
          most = Math.max(most, (worth[count] ?? 0) + (after.onward[left - count] ?? -Infinity));
        }
        onward.push(most);
      }
      this.rows.unshift({ worth, firstGain, onward, onwardFirstGain: Math.max(firstGain, after.onwardFirstGain) });
    }
  }

  row(index: number): Row {
    return this.rows[index] ?? this.end;
  }

  /** The most that `left` levels of the classes from `index` on, and the choice of level 1, can add. */
  ofRest(index: number, left: number, firstGainSoFar: number): number {
    const { onward, onwardFirstGain } = this.row(index);
    return (onward[left] ?? -Infinity) + Math.max(firstGainSoFar, left > 0 ? onwardFirstGain : 0);
  }
}
