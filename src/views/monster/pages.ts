// An entry as pages of embed fields, each within Discord's limits whatever a pack puts in them.

import { sum } from 'd3-array';
import type { APIEmbedField } from 'discord-api-types/v10';
import { button, row } from '../../discord/controls.js';
import { LIMITS } from '../../discord/replies/limits.js';
import type { Row } from '../../discord/replies/reply.js';
import { present } from '../../text.js';
import { inRuns, type Phrase } from './words.js';

export interface Page {
  readonly description?: string;
  readonly fields: APIEmbedField[];
  readonly footer?: string;
}

/** Some three screens of a phone. */
const PAGE_CHARACTERS = 2400;

function brokenAtSpaces(line: string): string[] {
  if (line.length <= LIMITS.fieldValue) return [line];
  const space = line.lastIndexOf(' ', LIMITS.fieldValue);
  const end = space > 0 ? space : LIMITS.fieldValue;
  return [line.slice(0, end), ...brokenAtSpaces(line.slice(end).trimStart())];
}

interface FieldStyle {
  readonly inline?: boolean;
  readonly joint?: string;
}

export const INLINE: FieldStyle = { inline: true };

/** A field of these lines of markdown: none if there are no lines, and several if one cannot hold them. */
export function fields(
  name: string,
  lines: readonly Phrase[],
  { inline, joint = '\n' }: FieldStyle = {},
): APIEmbedField[] {
  const parts = present(...lines)
    .flatMap(brokenAtSpaces)
    .filter((each) => each.trim());
  const runs = inRuns(parts, (run) => run.join(joint).length <= LIMITS.fieldValue);
  return runs.map((run, at) => ({ name: at > 0 ? `${name}, continued` : name, value: run.join(joint), inline }));
}

/** The description goes on the first page, and the footer on all. */
export function paginated({ description, fields: all, footer }: Page, characters = PAGE_CHARACTERS): Page[] {
  const fits = (run: APIEmbedField[]): boolean =>
    run.length <= LIMITS.fields && sum(run, ({ name, value }) => name.length + value.length) <= characters;
  const [first = [], ...later] = inRuns(all, fits);
  return [{ description, fields: first, footer }, ...later.map((run) => ({ fields: run, footer }))];
}

/** Previous and Next, or nothing for a single page. Pages count from 0. */
export function pageButtons(at: number, pages: number, idFor: (page: number) => string): Row[] {
  if (pages < 2) return [];
  const previous = button('Previous', idFor(Math.max(at - 1, 0)), { disabled: at === 0 });
  return [row(previous, button('Next', idFor(at + 1), { disabled: at === pages - 1 }))];
}

/** One page of a list, with its buttons. A page past the end gives the last. */
export function pageOf<Item>(
  items: readonly Item[],
  size: number,
  wanted: number,
  idFor: (page: number) => string,
): { shown: Item[]; at: number; pages: number; buttons: Row[] } {
  const pages = Math.ceil(items.length / size);
  const at = Math.min(wanted, pages - 1);
  return { shown: items.slice(at * size, (at + 1) * size), at, pages, buttons: pageButtons(at, pages, idFor) };
}
