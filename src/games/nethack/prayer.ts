// When low hit points are trouble, what a prayer or life saving then gives, and whether it is time to pray again.

import { sum } from 'd3-array';
import { BRANCH_DEPTHS, usualBranch } from './generation.js';
import type { Plane } from './monster-level.js';
import type { NetHackRelease } from './releases.js';

/** A hero's state. When polymorphed, `hp` and `maxHp` are the form's. */
export interface Health {
  readonly hp: number;
  readonly maxHp: number;
  readonly xl: number;
  readonly polymorphed: boolean;
  readonly unchanging: boolean;
}

/** This many HP or fewer are low whatever the maximum. */
export const ALWAYS_LOW = 5;

export interface LowHpRule {
  readonly divisor: number;
  /** The part of the maximum that counts. */
  readonly countedMax: number;
  /** The most HP that are major trouble. */
  readonly limit: number;
}

export function lowHpRule(release: NetHackRelease, maxHp: number, xl: number): LowHpRule {
  const isOld = !release.troubleScalesWithLevel;
  // From 3.6 the divisor grows by one at levels 6, 14, 22 and 30.
  const divisor = isOld ? 7 : 5 + Math.floor((xl + 2) / 8);
  const countedMax = isOld ? maxHp : Math.min(maxHp, 15 * xl);
  return { divisor, countedMax, limit: Math.max(ALWAYS_LOW, Math.floor(countedMax / divisor)) };
}

/** 5.0 lets a form die, since the hero only changes back. */
export function ignoresLowHp(release: NetHackRelease, hero: Pick<Health, 'polymorphed' | 'unchanging'>): boolean {
  return release.letsFormsDie && hero.polymorphed && !hero.unchanging;
}

export function isMajorTrouble(release: NetHackRelease, hero: Health): boolean {
  return !ignoresLowHp(release, hero) && hero.hp <= lowHpRule(release, hero.maxHp, hero.xl).limit;
}

/** The worst of a hero's troubles, as a god weighs them. */
export function worstTrouble(
  release: NetHackRelease,
  hero: Health,
  conditions: readonly { trouble: Trouble }[],
): Trouble {
  const has = (wanted: Trouble): boolean => conditions.some(({ trouble }) => trouble === wanted);
  if (has('major') || isMajorTrouble(release, hero)) return 'major';
  return has('minor') ? 'minor' : 'none';
}

export type PrayerPlace = 'dungeon' | 'near-gehennom' | 'gehennom' | 'endgame';

/** What the status lines tell of it. A level of Vlad's Tower reads as one of Gehennom. */
export function prayerPlace({ depth = 1, plane }: { depth?: number; plane?: Plane }): PrayerPlace {
  if (plane) return 'endgame';
  if (usualBranch(depth) === 'gehennom') return 'gehennom';
  return depth >= BRANCH_DEPTHS.gehennom.min ? 'near-gehennom' : 'dungeon';
}

/** The cure for low HP raises the hero's own maximum only while it is under this. */
export function prayerCeiling(xl: number): number {
  return 5 * xl + 11;
}

/** The equally likely gains in maximum HP from the cure: d5, and a maximum of at least 6. None if it gains nothing. */
export function cureGains({ maxHp, xl, polymorphed }: Pick<Health, 'maxHp' | 'xl' | 'polymorphed'>): number[] {
  if (!polymorphed && maxHp >= prayerCeiling(xl)) return [];
  return [1, 2, 3, 4, 5].map((face) => Math.max(face, ALWAYS_LOW + 1 - maxHp));
}

export const GOLDEN_GLOW_GAIN = 5;

/** The glow's share of all favours: before, and after, the Castle's tune has ceased to be one of them. */
export function goldenGlowShare(luck: number): { readonly early: number; readonly late: number } {
  const early = 1 / Math.floor((luck + 6) / 2);
  return { early, late: luck >= 2 ? 2 * early : early };
}

export interface Revival {
  readonly hp: number;
  readonly maxHp: number;
}

const LOWEST_CON = 3;

/** What an amulet of life saving leaves a hero with, in their own form. `con` is the score before it takes a point. */
export function afterLifeSaving(release: NetHackRelease, hero: Pick<Health, 'maxHp' | 'xl'>, con: number): Revival {
  const { perLevel, least, limitedByCon } = release.lifeSaving;
  const maxHp = Math.max(hero.maxHp, perLevel * hero.xl, least);
  const loweredCon = Math.max(LOWEST_CON, con - 1);
  return { hp: limitedByCon ? Math.min(maxHp, 50 + 10 * Math.floor(loweredCon / 2)) : maxHp, maxHp };
}

export type Trouble = 'major' | 'minor' | 'none';

/** The most that the timeout may be. */
export const TIMEOUT_LIMITS: Readonly<Record<Trouble, number>> = { major: 200, minor: 100, none: 0 };

/** On turn 1. It falls by 1 a turn. */
const FIRST_TIMEOUT = 300;
const TIMEOUT_SCALE = 350;
const LATE_GAME = 100_000;

/** For a hero who has never prayed. */
export function firstSafeTurn(trouble: Trouble): number {
  return FIRST_TIMEOUT + 1 - TIMEOUT_LIMITS[trouble];
}

/** The chance of each timeout after a successful prayer: the game's rnz(350). */
function timeoutChances(xl: number): Float64Array {
  const mostFactor = Math.max(5, Math.floor(xl / 3));
  const chances = new Float64Array(2 * TIMEOUT_SCALE * mostFactor);
  for (let factor = 1; factor <= mostFactor; factor++) {
    const share = (factor < mostFactor ? 3 / 4 : 1) / 4 ** (factor - 1) / 2000;
    for (let spread = 1000; spread < 2000; spread++) {
      const longer = Math.floor((TIMEOUT_SCALE * spread * factor) / 1000);
      const shorter = Math.floor((TIMEOUT_SCALE * 1000) / (spread * factor));
      for (const timeout of [longer, shorter]) chances[timeout] = (chances[timeout] ?? 0) + share;
    }
  }
  return chances;
}

export interface LastPrayer {
  /** The turn on which it ended. */
  readonly turn: number;
  readonly xl: number;
}

/** How far above the number of turns waited the drawn timeout may be. */
function allowance(release: NetHackRelease, { turn }: LastPrayer, trouble: Trouble): number {
  const isLate = release.delaysLatePrayers && turn > LATE_GAME;
  return TIMEOUT_LIMITS[trouble] - (isLate ? Math.floor((turn - LATE_GAME) / 100) : 0);
}

export function safeChance(release: NetHackRelease, last: LastPrayer, trouble: Trouble, waited: number): number {
  const tooLong = timeoutChances(last.xl).subarray(Math.max(0, waited + allowance(release, last, trouble) + 1));
  const unsafe = sum(tooLong);
  return unsafe > 1 - 1e-9 ? 0 : 1 - unsafe;
}

/** The turns after a prayer from which the next is safe with at least this chance. */
export function turnsUntilSafe(release: NetHackRelease, last: LastPrayer, trouble: Trouble, chance: number): number {
  let reached = 0;
  const timeout = timeoutChances(last.xl).findIndex((each) => {
    reached += each;
    return reached >= chance;
  });
  return timeout - allowance(release, last, trouble);
}
