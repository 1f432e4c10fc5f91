// Two monsters side by side. Fields stack on a phone, so the short figures go in a narrow table.

import type { APIEmbedField } from 'discord-api-types/v10';
import { z } from 'zod';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import { codeBlock, escapeText } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import { type Monster, rulesetOf } from '../../games/index.js';
import { capitalised, clipped, present } from '../../text.js';
import { PHONE_SCREEN, phoneLines } from '../phone.js';
import { ENTRY_OPEN } from './entry.js';
import { factsOf } from './families.js';
import { pageButtons } from './pages.js';
import { noteLine, sentences } from './words.js';

/**
 * The menu for an ambiguous name: which monster it picks, and the other one's game and id.
 * With `both`, it picks the first, and the second is still as it was typed.
 */
export const COMPARE_PICK = controlKey(
  'compare-pick',
  z.tuple([z.enum(['first', 'second', 'both']), z.string(), z.string()]),
);

/** The page to show. Two monsters' ids would not fit, so they are read from the message's other buttons. */
export const COMPARE_PAGE = controlKey('compare-page', z.tuple([z.int().nonnegative()]));

const DIFFERS = '≠';
/** Shown even when only one of the two has it. */
const RANKS = ['Level', 'CR'];
const LABEL_WIDTH = 10;
const CELL_WIDTH = 8;
/** Characters for one monster's side of a field. They keep the longest comparison within one message. */
const ROOM = { attacks: 480, list: 240, figure: 100 } as const;
/** Some three lines of a phone. Past that, the two sides need a gap to be told apart. */
const LONG_SIDE = 120;

type Fact = string | readonly string[] | undefined;

interface Line {
  readonly label: string;
  readonly a: Fact;
  readonly b: Fact;
}

function phrasesOf(fact: Fact): readonly string[] {
  return typeof fact === 'string' ? [fact] : (fact ?? []);
}

/** A fact that one game lacks is no difference. */
function differs({ a, b }: Line): boolean {
  return a !== undefined && b !== undefined && phrasesOf(a).toSorted().join() !== phrasesOf(b).toSorted().join();
}

function fitsTable({ a = '', b = '' }: Line): boolean {
  return [a, b].every((fact) => typeof fact === 'string' && fact.length <= CELL_WIDTH);
}

function table(lines: readonly Line[]): string {
  const tableRow = (mark: string, label: string, a: Fact = '–', b: Fact = '–'): string =>
    `${mark} ${label.padEnd(LABEL_WIDTH)} ${String(a).padEnd(CELL_WIDTH)} ${b}`;
  const rows = lines.map((line) => tableRow(differs(line) ? DIFFERS : ' ', line.label, line.a, line.b));
  return codeBlock([tableRow(' ', '', 'A', 'B'), ...rows].join('\n'));
}

/** As many phrases as there is room for, and if the two share any, the rest in bold. */
function side(label: string, own: Fact, other: Fact): string {
  const room = typeof own === 'string' ? ROOM.figure : label === 'Attacks' ? ROOM.attacks : ROOM.list;
  const phrases = phrasesOf(own);
  const shared = phrases.filter((phrase) => phrasesOf(other).includes(phrase));
  const shown: string[] = [];
  for (const phrase of phrases) {
    const text = clipped(escapeText(phrase), room - 20);
    const marked = shared.length === 0 || shared.includes(phrase) ? text : `**${text}**`;
    if (shown.length > 0 && [...shown, marked].join(' · ').length > room - 16) break;
    shown.push(marked);
  }
  const left = phrases.length - shown.length;
  return present(...shown, left > 0 && `${left} more`).join(' · ') || 'none';
}

function listField(line: Line): APIEmbedField[] {
  const { label, a, b } = line;
  if (phrasesOf(a).length + phrasesOf(b).length === 0) return [];
  if (!differs(line)) return [{ name: label, value: `Both: ${side(label, a, b)}` }];
  const sides = [`A: ${side(label, a, b)}`, `B: ${side(label, b, a)}`];
  const gap = sides.some((each) => each.length > LONG_SIDE) ? '\n\n' : '\n';
  return [{ name: `${label} ${DIFFERS}`, value: sides.join(gap) }];
}

/** The table opens the first screen, and every later one only names the two. */
function screens(fields: readonly APIEmbedField[], opening: string, heading: string): APIEmbedField[][] {
  const pages: APIEmbedField[][] = [[]];
  let used = phoneLines(opening);
  for (const field of fields) {
    const needed = phoneLines(`${field.name}\n${field.value}`);
    if (used + needed > PHONE_SCREEN) {
      pages.push([]);
      used = phoneLines(heading);
    }
    pages.at(-1)?.push(field);
    used += needed;
  }
  return pages;
}

export function compareView(first: Monster, second: Monster, notes: readonly string[] = [], page = 0): Message {
  const [a, b] = [factsOf(first), factsOf(second)];
  const lines = Object.keys({ ...a, ...b })
    .filter((label) => (label in a && label in b) || RANKS.includes(label))
    .map((label) => ({ label, a: a[label], b: b[label] }));
  const name = (monster: Monster): string => clipped(capitalised(monster.name), 60);
  const legend = (letter: string, monster: Monster): string =>
    `**${letter}** ${escapeText(`${name(monster)}, ${monster.game.label}`)}`;
  const footer = sentences(
    lines.some(differs) ? `${DIFFERS} and bold mark what differs.` : 'These figures are the same.',
    rulesetOf(first).lowAcIsBetter !== rulesetOf(second).lowAcIsBetter &&
      'The scales differ: a low AC is better in Hack and NetHack only.',
    [first, second].some((each) => rulesetOf(each).estimatesHitPoints) && "A pack's hit points are an estimate.",
  );
  const title = escapeText(name(first) === name(second) ? name(first) : `${name(first)} and ${name(second)}`);
  const heading = [legend('A', first), legend('B', second)];
  const opening = [...present(...notes.map(noteLine)), ...heading, table(lines.filter(fitsTable))];
  const framed = (body: readonly string[]): string => [title, ...body, footer].join('\n');
  const pages = screens(lines.filter((line) => !fitsTable(line)).flatMap(listField), framed(opening), framed(heading));
  const at = Math.min(page, pages.length - 1);
  const description = (at === 0 ? opening : heading).join('\n');
  const entries = (first === second ? [first] : [first, second]).map((monster, index) =>
    button(`${index === 0 ? 'A' : 'B'}: ${name(monster)}`, customId(ENTRY_OPEN, [monster.game.id, monster.id])),
  );
  return {
    embeds: [{ title, description, fields: pages[at], footer: { text: footer } }],
    components: [...pageButtons(at, pages.length, (to) => customId(COMPARE_PAGE, [to])), row(...entries)],
  };
}
