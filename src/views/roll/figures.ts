import type { APIEmbedField } from 'discord-api-types/v10';
import memoize from 'memoize';
import {
  type Bin,
  type Bounds,
  binChances,
  type Distribution,
  equalBins,
  middle,
  type Odds,
  percentile,
  spacing,
} from '../../dice/index.js';
import { figure, percent } from '../../text.js';

/** "8 to 64", "3 or more", or one number. */
export function rangeText({ min, max }: Bounds): string {
  if (min === -Infinity) return max === Infinity ? 'Any number' : `${figure(max)} or less`;
  if (max === Infinity) return `${figure(min)} or more`;
  return min === max ? figure(min) : `${figure(min)} to ${figure(max)}`;
}

export function chanceField(chance: number, target: number): APIEmbedField {
  return { name: 'Chance', value: `${percent(chance)} of ${figure(target)} or more`, inline: true };
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const ordinal = memoize((rank: number): string => `${rank}${ENDINGS[ORDINALS.select(rank)] ?? 'th'}`);

/** "63rd percentile", from the 1st to the 99th. */
export function percentileText(odds: Distribution, value: number): string {
  return `${ordinal(Math.min(Math.max(Math.round(percentile(odds, value) * 100), 1), 99))} percentile`;
}

/** The percentile of a total, where it is known and could have been another. */
export function rankText({ distribution, min, max }: Odds, total: number): string | undefined {
  return distribution && min < max ? percentileText(distribution, total) : undefined;
}

export function reachedText(totals: readonly number[], target: number): string {
  return `${totals.filter((total) => total >= target).length} of ${totals.length} reach ${figure(target)}`;
}

const ROW_COUNTS = [6, 5, 4];
/** The characters that fit a line of a code block on a phone. */
const LINE_WIDTH = 30;
const LONGEST_BAR = 12;

/** The rows cover the likely outcomes evenly; the first and last also take the tails. */
function rowsOf(odds: Distribution): Bin[] {
  const [likely, step] = [middle(odds, 0.01), spacing(odds)];
  // Rows that divide the outcomes exactly come first, so that none is narrower than the rest.
  const choices = ROW_COUNTS.map((rows) => equalBins(likely, step, rows));
  const bins = choices.find((each) => each.at(-1)?.high === likely.high) ?? choices[0] ?? [];
  return bins.map(({ low, high }, index) => ({
    low: index === 0 ? odds.min : low,
    high: index === bins.length - 1 ? odds.max : high,
  }));
}

function rowLabel({ low, high }: Bin): string {
  if (low === -Infinity) return high === Infinity ? 'any' : `≤${figure(high)}`;
  if (high === Infinity) return `${figure(low)}+`;
  return low === high ? figure(low) : `${figure(low)}${low < 0 ? ' to ' : '–'}${figure(high)}`;
}

function wholePercent(chance: number): string {
  return chance > 0 && chance < 0.005 ? '<1%' : `${Math.round(chance * 100)}%`;
}

function drawRows(odds: Distribution): (Bin & { readonly text: string })[] {
  const rows = rowsOf(odds);
  const [labels, chances] = [rows.map(rowLabel), binChances(odds, rows)];
  const labelWidth = Math.max(...labels.map((label) => label.length));
  const longest = Math.max(4, Math.min(LONGEST_BAR, LINE_WIDTH - labelWidth - ' 99%  ◄ 50'.length));
  const peak = Math.max(...chances);
  return rows.map(({ low, high }, index) => {
    const chance = chances[index] ?? 0;
    const bar = '█'.repeat(Math.round((chance / peak) * longest));
    return { low, high, text: `${labels[index]?.padStart(labelWidth)} ${wholePercent(chance).padStart(3)} ${bar}` };
  });
}

/** The same dice give the same distribution, for as long as that is cached. */
const drawnRows = memoize(drawRows, { cache: new WeakMap() });

/** Lines such as `44–50 ██████ 27% ◄`, the arrow on each row that holds one of the totals. */
export function histogram(odds: Distribution, totals: readonly number[]): string {
  const lines = drawnRows(odds).map(({ low, high, text }) => {
    const hits = totals.filter((total) => total >= low && total <= high).length;
    const mark = hits === 0 ? '' : ` ◄${totals.length > 1 ? ` ${hits}` : ''}`;
    return (text + mark).trimEnd();
  });
  return lines.join('\n');
}
