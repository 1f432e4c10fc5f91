// Fits a stat block's first page to a phone's screen. Any field that it cuts short stands whole under More.
import { sort } from 'd3-array';
import type { APIEmbedField } from 'discord-api-types/v10';
import { clipped } from '../../../text.js';
import { PHONE_SCREEN, phoneLines } from '../../phone.js';
import { fields, type Page } from '../pages.js';

/** What gets room on the first page, in order. */
const NEEDS = ['always', 'attack', 'defence', 'action', 'figures', 'rule', 'whole', 'detail', 'never'] as const;

export type Need = (typeof NEEDS)[number];

/** A line of markdown. */
export interface Line {
  readonly text: string;
  /** It stands in for the text until everything more needed has had its room. */
  readonly brief?: string;
  readonly need: Need;
  /** Plain text, by which the footer points to it when it is left out. */
  readonly name?: string;
}

export interface Block {
  readonly name: string;
  readonly lines: readonly Line[];
  readonly inline?: boolean;
}

export function linesOf(need: Need, ...texts: string[]): Line[] {
  return texts.filter(Boolean).map((text) => ({ text, need }));
}

/** Two lines of a phone, less the count of the rest. */
const POINTER_CHARACTERS = 66;
const LONGEST_NAME = 40;

function pointerTo(names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  let text = 'Under More:';
  for (const [index, name] of names.entries()) {
    const longer = `${text}${index > 0 ? ',' : ''} ${clipped(name, LONGEST_NAME)}`;
    if (longer.length > POINTER_CHARACTERS) return `${text} and ${names.length - index} more`;
    text = longer;
  }
  return text;
}

/** The form in which each line is shown, given so many lines of a phone. */
function fitted(blocks: readonly Block[], room: number): Map<Line, string> {
  const all = blocks.flatMap((block) => block.lines.map((line) => ({ block, line })));
  const shown = new Map<Line, string>();
  const opened = new Set<Block>();
  let left = room;
  for (const need of NEEDS.filter((each) => each !== 'never')) {
    for (const { block, line } of all) {
      const before = shown.get(line);
      const grows = before !== undefined && (need === 'whole' || need === 'detail');
      if (line.need !== need && !grows) continue;
      const form = grows ? line.text : (line.brief ?? line.text);
      const cost = phoneLines(form) - phoneLines(before ?? '') + (opened.has(block) ? 0 : phoneLines(block.name));
      if (cost > left && need !== 'always') continue;
      left -= cost;
      shown.set(line, form);
      opened.add(block);
    }
  }
  return shown;
}

export interface Layout {
  readonly first: Page;
  readonly more: APIEmbedField[];
}

export function laidOut(title: string, description: string, blocks: readonly Block[]): Layout {
  const room = PHONE_SCREEN - phoneLines(['the game', title, description].join('\n'));
  const lines = blocks.flatMap((block) => block.lines);
  const attempt = (footerLines: number): { shown: Map<Line, string>; footer: string | undefined } => {
    const shown = fitted(blocks, room - footerLines);
    const missing = lines.filter((line) => !shown.has(line));
    const byNeed = sort(missing, ({ need }) => NEEDS.indexOf(need));
    const footer = pointerTo([...new Set(byNeed.flatMap(({ name }) => name ?? []))]);
    return phoneLines(footer ?? '') > footerLines ? attempt(footerLines + 1) : { shown, footer };
  };
  const { shown, footer } = attempt(0);
  const fieldsOf = ({ name, lines: own, inline }: Block, form: (line: Line) => string): APIEmbedField[] =>
    fields(name, own.map(form), { inline });
  const isCut = (block: Block): boolean => block.lines.some((line) => shown.get(line) !== line.text);
  return {
    first: { description, fields: blocks.flatMap((block) => fieldsOf(block, (line) => shown.get(line) ?? '')), footer },
    more: blocks.filter(isCut).flatMap((block) => fieldsOf(block, ({ text }) => text)),
  };
}
