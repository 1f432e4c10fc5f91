// Hit points, as any layout writes them: `45 (6d10 + 12)`, `6d8+18 (45 hp)`, `45 (6 HD)`, or either part alone.

import { DICE, figureIn, type Miss, readDice, WHOLE } from './figures.js';
import type { Finding } from './reading.js';

export interface HitPointFigures {
  readonly hp: number;
  readonly hitDice: string | null;
  readonly hpNote?: 'mismatch' | undefined;
  /** The number of dice. */
  readonly hd?: number | undefined;
  readonly hitDiceFraction?: string | undefined;
}

const SOME_DICE = new RegExp(DICE, 'i');
const LISTED = new RegExp(`(${WHOLE}) ?hp\\b`, 'i');
const LEADING = new RegExp(`^\\(?(${WHOLE})`);
const FRACTION = /^1\/([248]) ?d(\d{1,2})/;

/** `rest` is whatever follows them. A fraction of a die is a smaller die. */
export function readHitPoints(text: string, findings: Finding[], rest: Miss): HitPointFigures | undefined {
  const [, share, sides] = FRACTION.exec(text) ?? [];
  const sum = text
    .replace(FRACTION, `1d${Math.max(1, Math.floor(Number(sides) / Number(share)))}`)
    .replace(/,? (?:plus|and) (?=\d{1,4}d?\d*\b)(?!\d+ times)/g, '+')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');
  // What follows a semicolon may hold other dice and other hit points.
  const end = sum.search(/(?<=\)|^\d+)[;,]/);
  const own = end < 0 ? sum : sum.slice(0, end);
  const written = SOME_DICE.exec(own)?.[0];
  const dice = written === undefined ? undefined : readDice(written);
  const others = own.replace(SOME_DICE, '');
  const stated = figureIn(others, LISTED) ?? figureIn(others, /\bhp (\d{1,6})/i) ?? figureIn(others.trim(), LEADING);
  const hp = stated ?? (dice && Math.max(1, dice.mean));
  if (hp === undefined || hp < 1) return undefined;

  const hd = figureIn(others, /(\d{1,3}) HD\b/i) ?? (share ? 1 / Number(share) : dice?.count);
  const left = others
    .replace(/\d{1,3} HD\b/i, '')
    .replace(String(stated), '')
    .replace(/\bhp\b|\( ?\)/gi, '');
  rest(`${dice ? '' : (written ?? '')}${left.replace(/\( ?\)/, '')}${end < 0 ? '' : sum.slice(end)}`);
  const disagrees = dice !== undefined && !share && hp !== Math.max(1, dice.mean);
  if (disagrees) findings.push({ kind: 'average', stated: hp, dice: dice.dice, mean: dice.mean });
  const hitDiceFraction = share && `1/${share} d${sides}`;
  return { hp, hitDice: dice?.dice ?? null, hpNote: disagrees ? 'mismatch' : undefined, hd, hitDiceFraction };
}
