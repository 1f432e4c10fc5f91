// Small helpers for English text and figures, which every layer shares.
import { LRUCache } from 'lru-cache';

const FIGURES = new Intl.NumberFormat('en', { maximumFractionDigits: 2, signDisplay: 'negative' });
const LISTS = { and: new Intl.ListFormat('en-GB'), or: new Intl.ListFormat('en-GB', { type: 'disjunction' }) };
/** A reply has dozens of figures, mostly the same few, and Intl is slow. */
const FORMATTED = new LRUCache<number, string>({
  max: 2000,
  // A tie such as 13.825 may be summed a hair low, and would then round down.
  memoMethod: (value) => FIGURES.format(value + Math.sign(value) * 1e-9),
});

/** At most two decimals and no trailing zeros: 36, 4.5, 58.33, 1,050. */
export function figure(value: number): string {
  return FORMATTED.memo(value);
}

/** A chance from 0 to 1 in percent. What is possible never reads 0%, nor what is unsure 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return '<0.01%';
  if (chance < 1 && chance >= 0.99995) return '>99.99%';
  return `${figure(chance * 100)}%`;
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}

/** "1 turn", "3 turns". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return LISTS[conjunction].format(items);
}

/** The first few, then "3 more" for the rest. */
export function firstFew(items: readonly string[], most: number): readonly string[] {
  return items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The text, or its start and an ellipsis, in at most `limit` UTF-16 units. */
export function clipped(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** What a user typed, in quotes and short enough for a message. */
export function quoted(text: string): string {
  return `“${clipped(text, 60)}”`;
}

/** Nearly all that is typed is, and Unicode's classes are several times slower. */
const ASCII = /^[ -~]*$/;

/** Text without what phones and web pages add to it: full-width forms, odd spaces and dashes, curly quotes. */
export function plainCharacters(text: string): string {
  if (ASCII.test(text)) return text.replace(/ {2,}/g, ' ').trim();
  return text
    .normalize('NFKC')
    .replace(/[\u00AD\u200B-\u200F\u2060\uFEFF]/g, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Lower-case words, without accents or punctuation: "Will-o’-Wisp" is will, o, wisp. */
export function wordsOf(text: string): string[] {
  if (ASCII.test(text))
    return (
      text
        .toLowerCase()
        .replaceAll("'", '')
        .match(/[a-z0-9]+/g) ?? []
    );
  const plain = plainCharacters(text).normalize('NFD').replace(/\p{M}/gu, '');
  return (
    plain
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The same for two names that differ only in case, spacing or punctuation. */
export function keyOf(text: string): string {
  return ASCII.test(text) ? text.toLowerCase().replace(/[^a-z0-9]+/g, '') : wordsOf(text).join('');
}

/** The phrases that are there: a flag or a figure that is absent leaves none. */
export function present(...phrases: (string | false | 0 | null | undefined)[]): string[] {
  return phrases.filter((phrase) => typeof phrase === 'string').filter((phrase) => phrase !== '');
}
