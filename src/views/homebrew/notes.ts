// What a reader could not read, in words.
import { sort } from 'd3-array';
import { z } from 'zod';
import { controlKey, customId } from '../../discord/controls.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import { type Finding, HOMEBREW_LIMITS, type Skipped } from '../../games/reading/reading.js';
import { clipped, figure, listed, present, quoted } from '../../text.js';
import { fields, pageButtons, paginated } from '../monster/pages.js';
import { notice, STORE_COLOUR } from '../store/notice.js';

/** Whose monsters, the interaction that added them, and the page, which is null on the reply to that. */
export const NOTES = controlKey(
  'homebrew.notes',
  z.tuple([z.enum(['user', 'server']), z.string().regex(/^\d+$/), z.int().nonnegative().nullable()]),
);

const LONGEST_NOTE = 200;
const PAGE_CHARACTERS = 900;

const LACKS = {
  bonus: 'no attack bonus was read',
  damage: 'no damage was read',
  attacks: 'which attacks it makes was not understood',
} as const;

function wordsFor(finding: Finding): string | undefined {
  switch (finding.kind) {
    case 'edition':
      return undefined;
    case 'average': {
      const { entry, stated, dice, mean } = finding;
      const use = entry ? 'Rolls use the dice.' : `It has ${figure(stated)}; rolls use the dice.`;
      return `${entry ?? 'Hit points'}: ${figure(stated)} is given, but ${dice} averages ${figure(mean)}. ${use}`;
    }
    case 'attack':
      return `${finding.entry}: ${LACKS[finding.lacks]}, so that is left to the DM.`;
    case 'figure':
      return `${finding.label}: ${quoted(finding.text)} was not understood.`;
    case 'unplaced':
      return `Left out: ${quoted(finding.text)}`;
    case 'repaired':
      return `${quoted(finding.text)} was read as ${finding.readAs}.`;
    case 'unused':
      return `Not kept: ${listed(finding.labels)}.`;
    case 'clipped':
      return `Its text was shortened to fit ${HOMEBREW_LIMITS.monsterBytes / 1000} KB.`;
  }
}

const GRAVEST_FIRST: readonly Finding['kind'][] = [
  'average',
  'attack',
  'figure',
  'clipped',
  'unplaced',
  'repaired',
  'unused',
];

/** A line of plain text for each, fit to be stored. */
export function notesOf(findings: readonly Finding[]): string[] {
  const lines = present(...sort(findings, ({ kind }) => GRAVEST_FIRST.indexOf(kind)).map(wordsFor));
  return lines.map((line) => clipped(line.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' '), LONGEST_NOTE));
}

const REASONS: Readonly<Record<Skipped['reason'], string>> = {
  'no name': 'no name',
  'no hit points': 'no hit points',
  'too large': `over ${HOMEBREW_LIMITS.monsterBytes / 1000} KB or ${HOMEBREW_LIMITS.entries} traits and actions`,
  figures: 'its figures are out of range',
  repeated: 'its name is there twice',
  columns: 'columns with no tabs between them; paste one column, or upload the table',
  'unknown form': 'not in a form that can be read',
};

/** Plain text. */
export function skippedLine({ name, reason }: Skipped): string {
  return `${clipped(name ?? 'One', 60)}: ${REASONS[reason]}`;
}

export const bullet = (line: string): string => `- ${escapeText(line)}`;

export function notesView(
  noted: readonly { readonly name: string; readonly notes: string }[],
  [kind, batch, page]: z.output<typeof NOTES.state>,
): Message {
  if (noted.length === 0) {
    return { ...notice('No notes', 'Those monsters have since been replaced or deleted.'), components: [] };
  }
  const all = noted.flatMap(({ name, notes }) =>
    fields(escapeText(clipped(name.trim(), 100) || '?'), notes.split('\n').map(bullet)),
  );
  const pages = paginated({ fields: all }, PAGE_CHARACTERS);
  const at = Math.min(page ?? 0, pages.length - 1);
  const footer = pages.length > 1 ? { text: `Page ${at + 1} of ${pages.length}` } : undefined;
  return {
    embeds: [{ title: 'To check', color: STORE_COLOUR, fields: pages[at]?.fields, footer }],
    components: pageButtons(at, pages.length, (to) => customId(NOTES, [kind, batch, to])),
  };
}
