import { sort, sum } from 'd3-array';
import type { APIEmbedField, APIMessage } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Build, classLevels } from '../../builds/build.js';
import { NONE, printHouseRules } from '../../builds/house-rules.js';
import { printBuild, printCharacter, printClasses } from '../../builds/line/print.js';
import type { Unread } from '../../builds/line/unread.js';
import { rageCon, rolledTotal, type Sheet, stanceCon, totalsByLevel, totalWithCon } from '../../builds/total.js';
import { distribution, middle90, type Quantity } from '../../dice/index.js';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import { LIMITS } from '../../discord/replies/limits.js';
import { inlineCode } from '../../discord/replies/markdown.js';
import type { Component, MessageReply, ReplyFile } from '../../discord/replies/reply.js';
import { orderOf, runsOf } from '../../games/characters/levels.js';
import { editionLabel } from '../../games/index.js';
import { clipped, figure, present } from '../../text.js';
import { type Chart, chartImage } from '../charts/chart.js';
import { PHONE_SCREEN, phoneLines } from '../phone.js';
import { rangeText } from '../roll/figures.js';
import { replayNotice, type Seed, seedFooter } from '../roll/seed.js';
import { breakdown, conSum } from './breakdown.js';
import { METHOD_WORDS, notCounted, statedLines } from './reading.js';
import { noteLines, problemLines } from './rules-check.js';
import { hitsLines, stayingPowerLines } from './staying-power.js';

// These read the build back from the message's Build field.
export const buildDetailsKey = controlKey('build.details', z.tuple([]));
export const buildChartKey = controlKey('build.chart', z.tuple([z.enum(['levels', 'odds'])]));

export const BUILD_COLOR = 0xc0392b;
const BUILD_FIELD = 'Build';

/** A field, and how much it is wanted on the first screen. */
export interface Section {
  readonly name: string;
  readonly lines: readonly string[];
  /** Left out, it is always shown. Otherwise the lowest go in first, for as long as they fit. */
  readonly rank?: number;
  /** So many of its lines are shown even if they do not fit. */
  readonly least?: number;
  readonly inline?: boolean;
}

export interface CalcOptions {
  /** In place of the race and classes. Escape what a user wrote. */
  readonly title?: string;
  /** A line above the game and level. */
  readonly lead?: string;
  /** Text above the embed. */
  readonly content?: string | undefined;
  /** Further fields, after the totals. */
  readonly sections?: readonly Section[];
  readonly buttons?: readonly Component[];
  readonly unread?: readonly Unread[];
  /** The seed, if the dice have just been rolled. */
  readonly seed?: Seed | undefined;
  /** The damage of one hit. */
  readonly versus?: Quantity | undefined;
}

export function buildTitle(build: Build): string {
  return clipped(printCharacter(build), LIMITS.title);
}

export function lineInMessage({ embeds }: APIMessage): string | undefined {
  return embeds[0]?.fields?.find(({ name }) => name === BUILD_FIELD)?.value.replaceAll('`', '');
}

function rangeLines(sheet: Sheet): string {
  const odds = distribution(rolledTotal(sheet));
  if (odds.min === odds.max) return rangeText(odds);
  const { low, high } = middle90(odds);
  return `${rangeText(odds)} if rolled\nMiddle 90%: ${rangeText({ min: low, max: high })}`;
}

function summary({ build, con, order }: Sheet, { seed, lead }: CalcOptions): string {
  const houseRules = printHouseRules(build.houseRules);
  const base = con.sources.length > 0 ? 'Base Con' : 'Con';
  const kept = build.method !== 'roll' && build.rolls?.some(Boolean) ? ', some rolled' : '';
  return present(
    seed && replayNotice(seed),
    lead,
    `${editionLabel(build.game)} · level ${order.length} · ${METHOD_WORDS[build.method]}${kept}`,
    houseRules !== NONE && `House rules: ${houseRules}`,
    con.assumed && `${base} 10 is assumed: add your own.`,
  ).join('\n');
}

function bulleted(lines: readonly string[]): readonly string[] {
  return lines.length > 1 ? lines.map((line) => `• ${line}`) : lines;
}

function totalSections(sheet: Sheet): Section[] {
  const [rage, stance] = [rageCon(sheet), stanceCon(sheet)];
  const raised = (con: number): string => `${figure(totalWithCon(sheet, con))} (Con +${con})`;
  const both = rage > 0 && `${raised(rage + stance)} with rage`;
  return [
    { name: 'Hit points', lines: [`**${figure(sheet.total)}**`], inline: true },
    { name: 'Raging', lines: rage > 0 ? [raised(rage)] : [], inline: true },
    { name: 'Defensive stance', lines: stance > 0 ? present(raised(stance), both) : [], inline: true },
    { name: 'Range', lines: [rangeLines(sheet)], inline: true, rank: 1 },
  ];
}

function detailSections(sheet: Sheet): Section[] {
  const problems = problemLines(sheet);

  const order = classLevels(sheet.order);
  const rearranged = orderOf(sheet.build.classes).some((each, index) => each !== order[index]);
  return [
    { name: 'Breakdown', lines: breakdown(sheet), rank: 5 },
    { name: 'Con', lines: present(conSum(sheet)), rank: 4 },
    { name: 'Order used', lines: rearranged ? [printClasses(runsOf(order))] : [], rank: 6 },
    problems.length > 0
      ? { name: 'Rules check', lines: bulleted(problems), rank: 2, least: 2 }
      : { name: 'Rules check', lines: ['No problems found.'], rank: 3 },
    { name: 'Staying power', lines: bulleted(stayingPowerLines(sheet)), rank: 3 },
    { name: 'Notes', lines: bulleted(noteLines(sheet)), rank: 6 },
  ];
}

/** The sections that fit in so many lines, in their own order. */
function firstScreen(sections: readonly Section[], room: number): Section[] {
  const size = ({ name, lines }: Section): number => phoneLines([name, ...lines].join('\n'));
  const start = ({ least = 0, lines, ...rest }: Section): Section[] => {
    const more = lines.length > least ? [`… and ${lines.length - least} more under Details.`] : [];
    return least > 0 ? [{ ...rest, lines: [...lines.slice(0, least), ...more] }] : [];
  };
  const shown = new Map(sections.map((each) => [each, each.rank === undefined ? [each] : start(each)]));
  let used = sum(shown.values(), (parts) => sum(parts, size));
  for (const section of sort(sections, ({ rank }) => rank)) {
    const growth = size(section) - sum(shown.get(section) ?? [], size);
    if (used + growth > room) continue;
    used += growth;
    shown.set(section, [section]);
  }
  return [...shown.values()].flat();
}

const MORE = '… the rest is in the attached file.';

function overflows({ lines }: Section): boolean {
  return lines.join('\n').length > LIMITS.fieldValue;
}

function fieldOf(section: Section): APIEmbedField {
  const { name, lines, inline = false } = section;
  const value = lines.join('\n');
  if (!overflows(section)) return { name, value, inline };
  return { name, value: value.slice(0, value.lastIndexOf('\n', LIMITS.fieldValue - MORE.length - 1) + 1) + MORE };
}

const hasLines = ({ lines }: Section): boolean => lines.length > 0;
const fileOf = (name: string, text: string): ReplyFile => ({ name, data: Buffer.from(text) });

/** A build's total, and as much of the rest as a phone shows at once. */
export function calcView(sheet: Sheet, options: CalcOptions = {}): MessageReply {
  const { seed, versus, content, sections = [], buttons = [], title = buildTitle(sheet.build) } = options;
  const uncounted = notCounted(sheet, options.unread ?? []);

  const all = [
    ...totalSections(sheet),
    { name: 'Stated HP', lines: statedLines(sheet) },
    { name: 'Not counted', lines: uncounted.lines },
    { name: 'Hits to drop', lines: versus ? hitsLines(sheet, versus) : [] },
    ...sections,
    ...detailSections(sheet),
    { name: BUILD_FIELD, lines: [inlineCode(printBuild(sheet.build))] },
  ].filter(hasLines);
  const description = summary(sheet, options);
  const footer = seed && { text: seedFooter(seed) };
  const shown = firstScreen(all, PHONE_SCREEN - phoneLines([content, title, description, footer?.text].join('\n')));
  const chart = (label: string, kind: Chart['kind']) => button(label, customId(buildChartKey, [kind]));
  const details = all.every((each) => shown.includes(each)) ? [] : [button('Details', customId(buildDetailsKey, []))];
  return {
    content,
    embeds: [{ title, color: BUILD_COLOR, description, fields: shown.map(fieldOf), footer }],
    components: [row(...buttons, ...details, chart('HP by level', 'levels'), chart('Odds', 'odds'))],
    ...(uncounted.whole && { files: [fileOf('not-counted.txt', uncounted.whole)] }),
  };
}

/** All that the first screen may have had no room for. */
export function detailsView(sheet: Sheet): MessageReply {
  const sections = [...totalSections(sheet), ...detailSections(sheet)].filter(hasLines);
  const long = sections.filter(overflows).map(({ name, lines }) => `${name}\n${lines.join('\n')}\n`);
  return {
    embeds: [{ title: buildTitle(sheet.build), color: BUILD_COLOR, fields: sections.map(fieldOf) }],
    ...(long.length > 0 && { files: [fileOf('build.txt', long.join('\n'))] }),
  };
}

export const BY_LEVEL_NOTE = 'The chart rolls the dice after level 1, and uses the final Con at every level.';

export function buildChart(sheet: Sheet, kind: Chart['kind']): Chart {
  const rolled = sheet.build.method === 'roll' ? sheet.total : undefined;
  if (kind === 'odds') return { kind, quantity: rolledTotal(sheet), marks: rolled ? [rolled] : [] };
  const mark = rolled ? { level: sheet.order.length, value: rolled, label: 'These rolls' } : undefined;
  return { kind, series: [{ totals: totalsByLevel(sheet) }], mark };
}

export function buildChartView({ build }: Sheet, kind: Chart['kind'], file: ReplyFile): MessageReply {
  const note = kind === 'levels' ? BY_LEVEL_NOTE : 'The chance of each total, with dice rolled after level 1.';
  const description = `${editionLabel(build.game)} · ${note}`;
  const embed = { title: buildTitle(build), color: BUILD_COLOR, description, image: chartImage(file) };
  return { embeds: [embed], files: [file] };
}
