import { group, sum } from 'd3-array';
import type { Sheet } from '../../builds/total.js';
import { modifierOf } from '../../combat/health.js';
import { capitalised, counted, figure, signed } from '../../text.js';

interface Row {
  readonly hp: number;
  readonly words: string;
}

/** Figures in a column, each before its words, so that a long line wraps without hiding one. */
export function column(rows: readonly { readonly figure: string; readonly words: string }[]): string[] {
  const width = Math.max(...rows.map((row) => row.figure.length));
  return rows.map((row) => `\`${row.figure.padStart(width)}\` ${row.words}`);
}

function diceRows({ build, levels }: Sheet): Row[] {
  const [first, ...later] = levels.map((level, index) => ({ ...level, isKept: build.rolls?.[index] !== undefined }));
  if (!first) return [];
  const alike = group(later, ({ of, sides, face, isKept }) => `${of.name} ${sides} ${isKept || face}`);
  const rows = [...alike.values()].map((same): Row => {
    const [{ of, sides, die, face, isKept } = first] = same;
    const faces = same.map((level) => level.face);
    const lucky = build.method === 'average' && die.rerolled.length > 0 ? ' with Luck' : '';
    const how = isKept ? `: ${faces.join(', ')}` : `${lucky}${same.length > 1 ? `, ${figure(face)} each` : ''}`;
    return { hp: sum(faces), words: `${of.name} ${same.length}d${sides}${how}` };
  });
  return [{ hp: first.face, words: `${first.of.name} d${first.sides} at level 1` }, ...rows];
}

function conRows({ con, levels }: Sheet): Row[] {
  const modifier = modifierOf(con.score);
  const floored = levels.reduce((hp, { face, gain }) => hp + gain - face - modifier, 0);
  const words = con.none
    ? 'No Con score'
    : `Con ${con.score}: ${signed(modifier)} × ${counted(levels.length, 'level')}`;
  return [
    { hp: modifier * levels.length, words },
    ...(floored > 1e-9 ? [{ hp: floored, words: 'At least 1 for each die' }] : []),
  ];
}

/** Lines whose figures, as shown, add up to the total as shown. */
export function breakdown(sheet: Sheet): string[] {
  const bonuses = sheet.bonuses.map(({ name, hp }) => ({ hp, words: capitalised(name) }));
  const rows = [...diceRows(sheet), ...conRows(sheet), ...bonuses];
  // Each figure is the step between two rounded running totals, so rounding errors cannot pile up.
  const rounded = (hp: number): number => Number((Math.round(hp * 1e9) / 1e9).toFixed(2));
  let running = 0;
  return column(
    rows.map(({ hp, words }) => {
      const before = rounded(running);
      running += hp;
      return { figure: figure(rounded(running) - before), words };
    }),
  );
}

/** How the score comes about, where it was built up from a base. */
export function conSum({ build, con: { score, sources } }: Sheet): string | undefined {
  if (sources.length === 0) return undefined;
  const base = score - sum(sources, ({ bonus }) => bonus);
  return `${score}: ${build.con === undefined ? 'base ' : ''}${base}, ${sources.map(({ name, bonus }) => `${name} ${signed(bonus)}`).join(', ')}`;
}
