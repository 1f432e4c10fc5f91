// The labelled figures at the top of a pasted stat block. A value runs to the next label, or to the first trait.
import type { Fields, Label } from '../block.js';
import { LINE_BREAK } from '../clean.js';
import type { Layout } from '../layouts.js';
import { proseStart } from './passages.js';

const REPEATABLE: readonly Label[] = ['Special Qualities', 'Special Attacks', 'Spells', 'Feats', 'Possessions'];
/** A label's word is then part of a value, as in "Improved Initiative". */
const MID_VALUE = /(?:(?<!\d\)?),|\b(?:the|its|Improved|Keen|all|any|other)) $/;
const HAS_SENTENCE = /(?<!\bft)[.!?](?:\s|$)|\b(?:Actions|ACTIONS|Traits|TRAITS)\b/;

/** Where these come last, prose may follow with nothing to mark it off. */
const SHORT_VALUES: Partial<Record<Label, RegExp>> = {
  Challenge: /^(?:[\d/.-]+|None)(?:\s?\([^()]*\)|\s[\d,]+\sXP)?/i,
  'Proficiency Bonus': /^[+-]\s?\d+/,
  'Level Adjustment': /^(?:\s?[+-]\d*(?:\s\([^()]*\))?){1,20}/,
  'Armor Class': /^\d+(?!\d)(?![^.]{0,150}touch)(?:\s?\([^()]*\))?/,
  'Hit Points': /^\d+(?:\s?\([^()]*\))?(?=\s[A-Z])/,
};

/** How much of the text after the last label is its value. */
function lastValueLength(label: Label, text: string): number {
  const short = SHORT_VALUES[label]?.exec(text)?.[0].length;
  if (short !== undefined && text[short] !== '\t') return short;
  // A line that is wrapped ends in a comma or a word, or the next begins with a figure.
  const lines = text.split(LINE_BREAK);
  const last = lines.findIndex(
    (line, index) => !/[,;]$| [a-z]+$/.test(line) && !/^[\d(+a-z-]/.test(lines[index + 1] ?? ''),
  );
  return label === 'Abilities' || last < 0 ? text.length : lines.slice(0, last + 1).join('\n').length;
}

interface Labelled {
  readonly label: Label;
  /** Where the label begins, and where its value does. */
  readonly at: number;
  readonly start: number;
}

function* labelsIn(text: string, { pattern, rows }: Layout): Generator<Labelled> {
  const seen = new Set<Label>();
  let start = 0;
  for (const match of text.matchAll(pattern)) {
    const [label, , kept] = rows[match.findIndex((group, index) => index > 0 && group !== undefined) - 1] ?? [];
    if (label === undefined || (seen.has(label) && !REPEATABLE.includes(label))) continue;
    const before = text.slice(Math.max(start, match.index - 200), match.index);
    const isInBrackets = before.lastIndexOf('(') > before.lastIndexOf(')') && before.endsWith(' ');
    if (isInBrackets || MID_VALUE.test(before)) continue;
    seen.add(label);
    start = match.index + (kept ? 0 : match[0].length);
    yield { label, at: match.index, start };
  }
}

/** `strays` are lines among the figures with a label of their own, such as "Level: 3". */
export function fieldsIn(text: string, layout: Layout): { fields: Fields; prose: string; strays: string[] } {
  const fields: Fields = {};
  const strays: string[] = [];
  const labels = labelsIn(text, layout);
  let current: Labelled | undefined = labels.next().value;
  while (current) {
    const next: Labelled | undefined = labels.next().value;
    const end = next?.at ?? text.length;
    const value = text.slice(current.start, end).replace(/^\s?[:=]?\s?/, '');
    // A value's own first words are no title, though "None. Actions" may look like one.
    const cut = proseStart(value.replace(/^\S/, '0'), layout.marksSpecials);
    const isLast = next === undefined || (cut !== undefined && HAS_SENTENCE.test(value.slice(cut)));
    const length = isLast ? lastValueLength(current.label, value.slice(0, cut)) : (cut ?? value.length);
    const own = value.slice(0, length).replace(/[;,]?\s?$/, '');
    fields[current.label] = current.label in fields ? `${fields[current.label]}; ${own}` : own;
    if (isLast) return { fields, prose: text.slice(end - value.length + length), strays };
    strays.push(value.slice(length));
    current = next;
  }
  return { fields, prose: text, strays };
}
