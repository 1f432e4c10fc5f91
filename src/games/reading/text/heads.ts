// Where each stat block of a text begins, and what it is called. A paste may have lost its line breaks.

import { flat, LINE_BREAK } from '../clean.js';
import { SHORT_ALIGNMENT, SIZE, TYPE } from '../kind.js';

export interface Head {
  /** Where its name begins. */
  readonly start: number;
  /** Where its labels begin. */
  readonly body: number;
  readonly name: string;
  readonly kind: string;
  readonly challenge: string;
  /** Any description between its name and its figures. */
  readonly between: string;
}

/** A label that can open a stat block, with its figure. The second group is one that may come before AC in a short paste. */
const LEAD =
  /\b(?:(Hit\sPoints|HP|Hit\sDice|HD(?=\s\d+d))|(Speed|Str(?:\sDex\sCon\sInt\sWis\sCha)?)|Armou?r\sClass|AC|Init(?:iative)?(?=:?\s?[+-]))(?=\s?[:=]?\s?[(+-]?(?:[lIO]{0,2}d?\d|[lIO]{1,2}\b))/gi;
const KIND = new RegExp(
  String.raw`(?:Size(?:/|\sand\s)Type:?\s?)?(?<!\b(?:of|or|to|the|an?|one) |[\w/-])(${SIZE}(?:(?:\sor\s|\sto\s|/)${SIZE})?,?\s(?:(${TYPE})\b|(?=[a-z]+(?:\s[a-z]+)?(?:\s\([^()]*\))?,\s)))`,
  'gi',
);
/** The label is then part of a sentence. */
const IN_PROSE = /(?:\b(?:has|have|with|its|their|to|and|an?|of|is|the|gains?|regains?)\s|\([^()]*)$/;
const SENTENCE_END = /[.!?]\s/;
const ALIGNED = new RegExp(String.raw`(?:(?:Always|Usually|Often)\s)?\b${SHORT_ALIGNMENT}\s$`);
/** In lower case, only a rating before it tells an alignment from a word of the name. */
const ALIGNED_AFTER_RATING = new RegExp(String.raw`(?<=\bcr\s[\d/]{1,4}\s)${SHORT_ALIGNMENT}\s$`, 'i');
const RATED = /\s\(?CR:?\s?(\d{1,2}(?:\/\d{1,2})?)\)?[;,]?(?=\s|$)/gi;
const TITLE_WORD = /^[("']?[\p{Lu}\d]/u;
const JOINING_WORD = /^(?:of|the|and|in|de|von|van|&)$/;

/** How far before its first label a block may begin. */
const REACH = 500;
const LONGEST_KIND = 160;
const MOST_WORDS = 10;

/** The name that `before` ends in. `isWhole` says that nothing precedes it. */
function nameAtEnd(before: string, isWhole: boolean): string {
  const lines = before.trimEnd().split(LINE_BREAK);
  const line = lines.at(-1) ?? '';
  const isAlone = lines.length > 1 || isWhole;
  if (isAlone && line.includes('\t')) return line;
  const words = line.split(' ');
  if (isAlone && words.length <= MOST_WORDS && !/[a-z]{3}[.!?:] /.test(line))
    return words.length > 3 && /[a-z]\.$/.test(line) ? '' : line.replace(/(?<=[a-z]{3})\.$/, '');
  const isNamePart = (word: string): boolean =>
    (TITLE_WORD.test(word) || JOINING_WORD.test(word)) && !/[.!?:;]$|^[^(]*\d\)?$|^XP\)/.test(word);
  const run = words.slice(words.findLastIndex((word) => !isNamePart(word)) + 1).slice(-MOST_WORDS);
  const first = run.findIndex((word) => TITLE_WORD.test(word));
  return run.slice(Math.max(0, first)).join(' ');
}

/** The last size-and-type phrase that runs up to the label. A table's row has one for each column. */
function kindAt(before: string): { at: number; text: string } | undefined {
  const matches = [...before.matchAll(KIND)];
  const near = matches.filter(({ index }) => before.length - index <= LONGEST_KIND);
  const match = near.findLast((each) => each[2]) ?? near.at(-1);
  if (!match) return undefined;
  const rest = before.slice(match.index);
  if (SENTENCE_END.test(rest.trimEnd()) || IN_PROSE.test(rest)) return undefined;
  const lineStart = before.lastIndexOf('\n', match.index) + 1;
  const row = matches.filter(({ index }) => index >= lineStart);
  const labelled = matches.findLast(([whole]) => /^Size/i.test(whole));
  const first = labelled ?? (before.slice(lineStart, match.index).includes('\t') ? row[0] : undefined) ?? match;
  const label = first[0].length - (first[1]?.length ?? 0);
  const opening = before.slice(0, first.index);
  const aligned = (ALIGNED.exec(opening) ?? ALIGNED_AFTER_RATING.exec(opening))?.[0] ?? '';
  return { at: first.index - aligned.length, text: aligned + before.slice(first.index + label) };
}

/** A heading with a description under it, such as "Beetle Knight" above "It guards the ruins." */
function headingAbove(before: string, isWhole: boolean): string {
  const lines = before.split(LINE_BREAK).slice(isWhole ? 0 : 1, -1);
  return lines.findLast((line) => line.split(' ').length <= MOST_WORDS && /^\p{Lu}[^.:]*$/u.test(line)) ?? '';
}

function headOf(text: string, from: number, body: number): Head {
  const before = text.slice(from, body);
  const found = kindAt(before);
  const [kind = '', ratedAfter] = found?.text.replace(/;/g, '').split(RATED) ?? [];
  let title = before.slice(0, found?.at);
  // 3.5's later layout may have a line of classes between "Name CR 4" and the size.
  const gap = /^(?:[A-Z][a-z]+ )?[LNC][GNE]?\s/.test(kind) ? LONGEST_KIND : 1;
  const rated = [...title.matchAll(RATED)].findLast(
    ({ 0: words, index }) => title.length - index - words.length <= gap,
  );
  const classes = rated ? title.slice(rated.index + rated[0].length) : '';
  title = title.slice(0, rated?.index);
  const challenge = rated?.[1] ?? ratedAfter ?? '';
  const name = nameAtEnd(title, from === 0) || headingAbove(title, from === 0);
  // In "Huge Dragon HP 200" the phrase is all the name there is.
  if (name === '' && /^[A-Z]\w+ [A-Z][\w ]+$/.test(flat(kind))) {
    return { start: from + title.length, body, name: kind, kind: '', challenge, between: '' };
  }
  const start = title.lastIndexOf(name);
  return { start: from + start, body, name, kind, challenge, between: title.slice(start + name.length) + classes };
}

/** Without a size and type, only a name and hit points that stand outside any sentence begin another monster. */
function standsAlone(text: string, head: Head, previous: Head): boolean {
  const figures = text.slice(head.body, head.body + LONGEST_KIND);
  const before = text.slice(Math.max(0, head.body - LONGEST_KIND), head.body);
  if (/\S/.test(head.between) || !/\p{L}/u.test(head.name) || /[:,;]\s?$/.test(head.name) || IN_PROSE.test(before))
    return false;
  const hitPoints = previous.kind ? /\b(?:Hit\sPoints|HP|Hit\sDice):?\s?(?:\d{1,4}\s?\()?\d+d\d/i : /\b(?:Hit\s|HP)/i;
  return hitPoints.test(figures);
}

/** Stops after `most`. */
export function headsOf(text: string, most: number): Head[] {
  const heads: Head[] = [];
  let from = 0;
  let hasHitPoints = false;
  for (const lead of text.matchAll(LEAD)) {
    const previous = heads.at(-1);
    if (lead[2] !== undefined && (previous || lead.index > LONGEST_KIND)) continue;
    const head = headOf(text, Math.max(from, lead.index - REACH), lead.index);
    const isInProse = IN_PROSE.test(text.slice(Math.max(from, lead.index - LONGEST_KIND), lead.index));
    // The words before a first label are no stat block's if a size and type follow.
    if (head.kind && previous && !previous.kind && !hasHitPoints) heads.pop();
    if (head.kind || (previous ? hasHitPoints && standsAlone(text, head, previous) : !isInProse || from === 0)) {
      heads.push(head);
      hasHitPoints = false;
    }
    if (heads.length > most) break;
    hasHitPoints ||= lead[1] !== undefined;
    from = lead.index + lead[0].length;
  }
  return heads;
}
