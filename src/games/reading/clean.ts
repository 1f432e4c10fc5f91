// Undoes what PDFs, scans and web pages do to text. Afterwards no two spaces of any kind stand together.
import type { Finding } from './reading.js';

/** Markup leaves these two, and patterns take both as white space: before bold words, and where a frame ends. */
export const BOLD = '\u2029';
export const BLOCK_END = '\f';

export const LINE_BREAK = /[\n\f\u2029]/;

const STRONGEST_FIRST = [BLOCK_END, BOLD, '\n', '\t'];

function oneSpace(run: string): string {
  const isCell = run.includes('\t') && !run.includes('\n');
  return isCell ? '\t' : (STRONGEST_FIRST.find((space) => run.includes(space)) ?? ' ');
}

export function cleaned(text: string): string {
  return text
    .replace(/\u00AD\r?\n|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/(\d)([¼½⅛])/g, '$1-$2')
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E¼½⅛]/g, (odd) => odd.normalize('NFKC').replace('⁄', '/'))
    .replace(/[\u2010-\u2013\u2015\u2212]|(?<![a-z])—|—(?![a-z])/gi, '-')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\r/g, '\n')
    .replace(/[^\P{Cc}\t\n\f]/gu, ' ')
    .replace(/\s{2,}|[^\S ]/g, oneSpace)
    .replace(/([a-z]) :/g, '$1:')
    .replace(/(f[il]) (?=[a-z])/g, '$1')
    .replace(/([a-z])-\s(?!and\b|or\b|to\b)(?=[a-z])/g, '$1')
    .trim();
}

/** On one line. */
export function flat(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

const SCANNED = new RegExp(
  [
    // 6d l O, AC 1 4
    String.raw`\b\d{1,3}d ?[1lI] [02O]\b|(?<=(?:Class|AC|DC) )[12lI] [\dlIO](?=[ ,])`,
    // ld6, l 6d8, 2dl0
    String.raw`\b(?:[lI] (?=[\dlI]d))?[\dlIO]{1,3}d[\dlIO]{1,3}\b`,
    // l5, 1O
    String.raw`\b(?:[lIO]{1,2}\d[\dlIO]?|\d{1,2}[lIO][\dlIO]?)\b`,
    // (+O), DC ll
    String.raw`(?<=[( ][+-]|\d ?[+-] ?|DC |Points |Class |HP |hp |AC )[lIO]{1,2}(?=[ ),.;]|$)`,
  ].join('|'),
  'g',
);

/** Letters that a scan put for digits, inside figures only. */
export function unscanned(text: string, findings: Finding[]): string {
  const seen = new Set<string>();
  return text.replace(SCANNED, (slip) => {
    const readAs = slip.replace(/[lI]/g, '1').replaceAll('O', '0').replaceAll(' ', '');
    if (readAs === slip || readAs.startsWith('0d')) return slip;
    if (!seen.has(slip)) findings.push({ kind: 'repaired', text: slip, readAs });
    seen.add(slip);
    return readAs;
  });
}
