// How hard an encounter is. Each table has a row for each level, of XP for one character.
import { sum } from 'd3-array';
import type { Difficulty } from '../../combat/rules.js';

/** Easy, medium, hard and deadly, from the Basic Rules. */
const THRESHOLDS_2014 = [
  [25, 50, 75, 100],
  [50, 100, 150, 200],
  [75, 150, 225, 400],
  [125, 250, 375, 500],
  [250, 500, 750, 1100],
  [300, 600, 900, 1400],
  [350, 750, 1100, 1700],
  [450, 900, 1400, 2100],
  [550, 1100, 1600, 2400],
  [600, 1200, 1900, 2800],
  [800, 1600, 2400, 3600],
  [1000, 2000, 3000, 4500],
  [1100, 2200, 3400, 5100],
  [1250, 2500, 3800, 5700],
  [1400, 2800, 4300, 6400],
  [1600, 3200, 4800, 7200],
  [2000, 3900, 5900, 8800],
  [2100, 4200, 6300, 9500],
  [2400, 4900, 7300, 10900],
  [2800, 5700, 8500, 12700],
];

/** Low, moderate and high. */
const BUDGETS_2024 = [
  [50, 75, 100],
  [100, 150, 200],
  [150, 225, 400],
  [250, 375, 500],
  [500, 750, 1100],
  [600, 1000, 1400],
  [750, 1300, 1700],
  [1000, 1700, 2100],
  [1300, 2000, 2600],
  [1600, 2300, 3100],
  [1900, 2900, 4100],
  [2200, 3700, 4700],
  [2600, 4200, 5400],
  [2900, 4900, 6200],
  [3300, 5400, 7800],
  [3800, 6100, 9800],
  [4500, 7200, 11700],
  [5000, 8700, 14200],
  [5500, 10700, 17200],
  [6400, 13200, 22000],
];

const FACTORS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];
/** The numbers of monsters from which the factor goes up a step. */
const CROWDS = [1, 2, 3, 7, 11, 15];

function forParty(table: readonly (readonly number[])[], levels: readonly number[], column: number): number {
  return sum(levels, (level) => table[Math.min(level, table.length) - 1]?.[column]);
}

export function difficulty2014(levels: readonly number[], xps: readonly number[]): Difficulty {
  const step =
    CROWDS.filter((least) => xps.length >= least).length + Number(levels.length < 3) - Number(levels.length > 5);
  const adjustedXp = Math.floor(sum(xps) * (FACTORS[step] ?? 1));
  const reached = ['easy', 'medium', 'hard', 'deadly'].findLast(
    (_, column) => adjustedXp >= forParty(THRESHOLDS_2014, levels, column),
  );
  return { rating: reached ?? 'trivial', xp: sum(xps), adjustedXp };
}

export function difficulty2024(levels: readonly number[], xps: readonly number[]): Difficulty {
  const within = ['low', 'moderate', 'high'].find((_, column) => sum(xps) <= forParty(BUDGETS_2024, levels, column));
  return { rating: within ?? 'beyond high', xp: sum(xps) };
}
