import { z } from 'zod';
import { MAX_LINE_LENGTH, printCharacter } from '../../builds/line/print.js';
import type { Sheet } from '../../builds/total.js';
import { modifierOf } from '../../combat/health.js';
import { controlKey, customId, menu, row } from '../../discord/controls.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import { editionLabel } from '../../games/index.js';
import { unlessRefused } from '../../refusal.js';
import { MAX_BUILD_NAME, MAX_SAVED_BUILDS, type SavedBuild, type SaveOutcome } from '../../store/builds.js';
import { clipped, counted, figure, firstFew, listed, signed } from '../../text.js';
import { buildTitle, type CalcOptions, calcView } from '../build/calc.js';
import { fighterLines } from '../build/reading.js';
import { pageOf } from '../monster/pages.js';
import { notice, STORE_COLOUR } from './notice.js';

// Neither key names a user: whoever presses gets their own builds, so a forged one shows nobody else's.
export const SAVED_PAGE = controlKey('saved.page', z.tuple([z.int().min(0)]));
export const SAVED_PICK = controlKey('saved.pick', z.tuple([]));

const PAGE_SIZE = 10;
const NAMES_SHOWN = 10;

function summary({ build, total }: Sheet): string {
  return `${figure(total)} HP · ${editionLabel(build.game)}\n${clipped(printCharacter(build), 42)}`;
}

// Only a damaged name or line is ever cut.
const shownName = (name: string): string => clipped(name.trim(), MAX_BUILD_NAME) || '(damaged name)';
const shownLine = (line: string): string => inlineCode(clipped(line, MAX_LINE_LENGTH));

/** The first few, and how many more. */
export function someOf(names: readonly string[]): string {
  return listed(firstFew(names, NAMES_SHOWN));
}

function characterView(title: string, sheet: Sheet, options: CalcOptions = {}): Message {
  const sections = [{ name: 'In a fight', lines: fighterLines(sheet) }];
  return calcView(sheet, { title, lead: buildTitle(sheet.build), sections, ...options });
}

export function showView(name: string, sheet: Sheet): Message {
  return characterView(escapeText(shownName(name)), sheet);
}

export function savedView(name: string, sheet: Sheet, options: CalcOptions, replaced?: SavedBuild): Message {
  // Outside the embed, which a long build can fill by itself.
  const content = replaced && `This replaced ${shownLine(replaced.line)}`;
  return characterView(`Saved ${escapeText(name)}`, sheet, { ...options, content });
}

export function levelledView(name: string, before: Sheet, after: Sheet, options: CalcOptions): Message {
  const { build, levels, con, total } = after;
  const { of, sides, face = 0, gain = 0 } = levels.at(-1) ?? {};
  const isKept = build.rolls?.at(-1) !== undefined;
  const how = options.seed ? 'rolled' : isKept ? 'entered' : build.method;
  const rest = total - before.total - gain;
  const hasSaves = Object.keys(build.play?.figures ?? {}).some((each) => each.endsWith('save'));
  const lead = [
    `**${signed(total - before.total)} HP**: ${of?.name} d${sides} ${how} ${figure(face)}, Con ${signed(modifierOf(con.score))}${Math.abs(rest) > 1e-6 ? `, ${signed(rest)} besides` : ''}`,
    (hasSaves || build.play?.attack) && 'Its saves and attack stay as you gave them.',
  ];
  const title = `${escapeText(shownName(name))} reaches level ${levels.length}`;
  return characterView(title, after, { ...options, lead: lead.filter(Boolean).join('\n') });
}

export function deletedView({ name, line }: SavedBuild): Message {
  return notice(
    `Deleted ${escapeText(shownName(name))}`,
    `Should you want it back, this was its line:\n${shownLine(line)}`,
  );
}

export function noBuildsView(): Message {
  const example = '/build save name:Brann build:Dwarf Fighter 5, Con 16';
  return notice('No saved builds', `You have none yet. Save one like this:\n${inlineCode(example)}`);
}

/** Only the builds on the page are worked out. A page past the end gives the last. */
export function listView(
  builds: readonly SavedBuild[],
  wanted: number,
  sheetFor: (build: SavedBuild) => Sheet,
): Message {
  if (builds.length === 0) return { ...noBuildsView(), components: [] };
  const { shown, at, pages, buttons } = pageOf(builds, PAGE_SIZE, wanted, (to) => customId(SAVED_PAGE, [to]));
  // One damaged build must not keep the others from being listed.
  const summaryOf = (saved: SavedBuild): string =>
    unlessRefused(() => summary(sheetFor(saved))) ?? 'Damaged in the database';
  const embed = {
    title: 'Saved builds',
    description: shown.map((each) => `**${escapeText(shownName(each.name))}** · ${summaryOf(each)}`).join('\n'),
    color: STORE_COLOUR,
    footer: {
      text: `${builds.length} of ${MAX_SAVED_BUILDS} used${pages > 1 ? ` · page ${at + 1} of ${pages}` : ''}`,
    },
  };
  const picker = menu(
    'Show a build',
    customId(SAVED_PICK, []),
    [...new Set(shown.map(({ name }) => shownName(name)))].map((name) => ({ label: name, value: name })),
  );
  return { embeds: [embed], components: [row(picker), ...buttons] };
}

export function exportView(count: number, data: Uint8Array): Message {
  return {
    ...notice(
      `Exported ${counted(count, 'build')}`,
      'Keep this file. `/build import` reads it back, here or on another hitdice bot.',
    ),
    files: [{ name: 'hitdice-builds.json', data }],
  };
}

export function importView({ added, clashing, unchanged }: SaveOutcome): Message {
  const groups = { Added: added, Replaced: clashing, 'Already saved': unchanged };
  const lines = Object.entries(groups)
    .filter(([, builds]) => builds.length > 0)
    .map(([label, builds]) => `**${label}:** ${someOf(builds.map(({ name }) => escapeText(name)))}`);
  const count = added.length + clashing.length;
  return notice(count > 0 ? `Imported ${counted(count, 'build')}` : 'Nothing new to import', lines.join('\n'));
}
