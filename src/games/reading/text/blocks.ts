// Pasted text to blocks: the labelled figures first, then the traits and actions.

import { type Block, excerpt, type Fields, type Found, mapFields, type Passage } from '../block.js';
import { BLOCK_END, cleaned, flat, LINE_BREAK, unscanned } from '../clean.js';
import { SHORT_ALIGNMENT } from '../kind.js';
import { layoutIn } from '../layouts.js';
import { type Finding, HOMEBREW_LIMITS } from '../reading.js';
import { fieldsIn } from './fields.js';
import { type Head, headsOf } from './heads.js';
import { isSectionHeading, passagesIn, proseStart } from './passages.js';

/** Twice what a monster may hold. The rest is prose between stat blocks. */
const LONGEST_BLOCK = 2 * HOMEBREW_LIMITS.monsterBytes;
const HAS_FIGURES = /\dd\d|\bDC\s\d|\d\sto\shit/;
const CHANGED_STATISTICS = /changed\sstatistics/i;

/** 3.5 may list how its figures change, as in a rage. Gives the text without that list, and the list. */
function withoutChanges(text: string): [string, string] {
  const at = text.search(CHANGED_STATISTICS);
  if (at < 0) return [text, ''];
  const before = text.slice(Math.max(0, at - 120), at);
  const sentence = before.split(/[\n.]|\d (?=When|Without|If)/).at(-1) ?? '';
  const start = at - sentence.length;
  const end = at + (proseStart(text.slice(at), true) ?? text.length);
  return [text.slice(0, start) + text.slice(end), text.slice(start, end)];
}

/** Only the first block has a `preamble`, which is whatever comes before its name. */
function blockOf(head: Head, whole: string, preamble: string | undefined): Block {
  // After a piece of lore or a page break, a heading such as "Actions" takes the block up again.
  const parts = whole.slice(0, LONGEST_BLOCK).split(BLOCK_END);
  const isOwn = parts.map((part, index) => index === 0 || isSectionHeading(part.split(LINE_BREAK, 1)[0] ?? ''));
  const findings: Finding[] = [];
  const [text, changes] = withoutChanges(unscanned(parts.filter((_, index) => isOwn[index]).join('\n'), findings));
  const { layout, shows } = layoutIn(text);
  const { fields, prose, strays } = fieldsIn(text, layout);
  const { passages, loose } = passagesIn(prose, layout.marksSpecials);
  const legendary = loose.find(({ section }) => section === 'legendaryActions');

  const outside = parts.filter((_, index) => !isOwn[index]).join(' ') + whole.slice(LONGEST_BLOCK, LONGEST_BLOCK + 200);
  const untitled = loose
    .filter((each) => each !== legendary)
    .map((each) => each.text.replace(/^(?:combat|attacks?):?$/i, ''));
  // A book has lore after every block. Naming all of it would bury the findings that matter.
  const lore = preamble !== undefined || HAS_FIGURES.test(outside) ? outside : '';
  for (const left of [preamble ?? '', head.between, ...strays, ...untitled, changes, lore]) {
    if (/[\p{L}\d]/u.test(left)) findings.push({ kind: 'unplaced', text: excerpt(flat(left.slice(0, 200))) });
  }
  return {
    name: head.name.replace(/^Name:\s?|[:;,-]\s?$/gi, '').trim() || undefined,
    shows,
    fields: {
      'Size and type': head.kind,
      Challenge: head.challenge,
      'Legendary Uses': legendary?.text ?? '',
      ...fields,
    },
    passages,
    findings,
  };
}

const cellsOf = (row: string): string[] => row.trim().split('\t');

/** A table may have a monster in each column. The block's name and fields still hold their tabs. */
function columnsOf(block: Block): Found[] {
  const count = block.fields['Hit Points']?.match(/hp\)/gi)?.length ?? 0;
  if (count < 2) return [block];
  const names = cellsOf(block.name ?? '').slice(-count);
  if (names.length < count) return [{ name: block.name && excerpt(block.name), reason: 'columns' }];
  const rows = Object.entries(block.fields).map(([label, row]) => ({ label, row, cells: cellsOf(row) }));
  // A row of one cell spans the table.
  const even = rows.filter(({ cells }) => cells.length === count || cells.length === 1);
  const uneven = rows
    .filter((row) => !even.includes(row))
    .map(({ label, row }): Finding => ({ kind: 'figure', label, text: excerpt(row.replace(/\s/g, ' ')) }));
  // Which column a paragraph's figures belong to cannot be told, so its words alone are kept.
  const passages = block.passages.map((passage): Passage => ({ ...passage, section: 'other' }));
  const doubtful = passages.filter(({ text }) => /\bDC \d|\dd\d/.test(text)).map(({ title }) => title);
  if (doubtful.length > 0)
    uneven.push({ kind: 'figure', label: 'Shared paragraphs', text: excerpt(doubtful.join(', ')) });
  return names.map((name, column) => {
    const fields: Fields = Object.fromEntries(even.map(({ label, cells }) => [label, cells[column] ?? cells[0]]));
    return { ...block, name, fields, passages, findings: [...block.findings, ...uneven] };
  });
}

function onOneLine(found: Found): Found {
  if ('reason' in found) return found;
  return { ...found, name: found.name && flat(found.name), fields: mapFields(found.fields, flat) };
}

/** "Mud Imp, 9 hp", in a text too short to hold a trait that speaks of hit points. */
function withLabelFirst(text: string): string {
  if (text.length > 100 || /\b(?:hp|hit points|hit dice)\W{0,3}\d/i.test(text.replace(/, \d/g, ''))) return text;
  return text.replace(/\b(\d[\dd+-]*) ?(?:hp|hit points)\b/i, 'HP $1');
}

/** An adventure's encounter puts hit points first: "2 Bog Sentries CR 2 hp 19 each (3 HD) LN Medium humanoid". */
const EARLY_HIT_POINTS = new RegExp(
  [
    String.raw`(\bCR\s[\d/]{1,4})\s(hp\s\d{1,4})(?:\seach)?`,
    // Looking for the end first keeps a text without one from being searched many times over.
    String.raw`(?=[^]{0,250}?\sInit\s)(\s\(\d{1,3}\sHD\)[^]{0,100}?)`,
    String.raw`(\s(?:Male|Female|${SHORT_ALIGNMENT})\s[^]{0,250}?)(?=\sInit\s)`,
  ].join(''),
  'g',
);

/** Each is read when it is asked for, so that too many are refused before any is read. */
export function textBlocks(source: string): (() => Found[])[] {
  const text = withLabelFirst(cleaned(source).replace(/^Name:\s?/i, '')).replace(EARLY_HIT_POINTS, '$1$4 $2$3');
  const heads = headsOf(text, HOMEBREW_LIMITS.monsters);
  return heads.map((head, index) => () => {
    const preamble = index === 0 ? text.slice(0, head.start) : undefined;
    return columnsOf(blockOf(head, text.slice(head.body, heads[index + 1]?.start), preamble)).map(onOneLine);
  });
}
