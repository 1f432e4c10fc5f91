// Small pieces of wording that entries and answers share.

import { escapeText } from '../../discord/replies/markdown.js';
import { capitalised, figure, present } from '../../text.js';

export const DEADLY = '☠️';

/** A figure needs no escaping, and a minus sign would be the worse for it. */
export function figureText(value: number | string): string {
  return typeof value === 'number' ? figure(value) : escapeText(value);
}

/** A flag or a figure that is absent leaves no phrase. */
export type Phrase = Parameters<typeof present>[number];

/** The parts that apply, as one paragraph. */
export function sentences(...parts: Phrase[]): string {
  return present(...parts).join(' ');
}

/** Plain text on how a name was taken, to stand above the answer. */
export function noteLine(note: string | undefined): string | undefined {
  return note && `*${escapeText(note)}*`;
}

/** Plain phrases as one line of markdown, which is empty if there are none. */
export function sentence(phrases: readonly string[], joint = ', '): string {
  return phrases.length > 0 ? `${escapeText(capitalised(phrases.join(joint)))}.` : '';
}

/** "**Senses** darkvision 60 ft., scent" from plain text. It is empty if there are no phrases. */
export function labelled(label: string, given: Phrase | readonly string[]): string {
  const phrases = typeof given === 'string' ? present(given) : given || [];
  const joint = phrases.some((phrase) => phrase.includes(', ')) ? '; ' : ', ';
  return phrases.length > 0 ? `**${escapeText(label)}** ${escapeText(phrases.join(joint))}` : '';
}

/** Turns a tag into the table's words. A tag that the table lacks, as a pack's may be, is spelled out. */
export function wordsFrom(table: Readonly<Record<string, string>>): (tag: string) => string {
  const words = new Map(Object.entries(table));
  return (tag) => words.get(tag) ?? spelledOut(tag);
}

/** `wet-hands` as "wet hands". */
export function spelledOut(tag: string): string {
  return tag.replaceAll('-', ' ');
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** The items in order, in runs that are each as long as `fits` allows. An item that fits nowhere stands alone. */
export function inRuns<Item>(items: readonly Item[], fits: (run: Item[]) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Runs of equal phrases as one: "2 × claw 1d4". */
export function withRepeatsCounted(phrases: readonly string[]): string[] {
  const runs = inRuns(phrases, (run) => run[0] === run.at(-1));
  return runs.flatMap((run) => (run.length > 1 ? `${run.length} × ${run[0]}` : run));
}
