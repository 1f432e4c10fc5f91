import { sum } from 'd3-array';
import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import {
  affordableOdds,
  chanceAtLeast,
  diceThrown,
  type Odds,
  type Quantity,
  type Random,
  roll,
  rollTotal,
  seededRandom,
} from '../../dice/index.js';
import { type ControlState, row } from '../../discord/controls.js';
import { codeBlock } from '../../discord/replies/markdown.js';
import type { Component, MessageReply } from '../../discord/replies/reply.js';
import { figure, listed, present } from '../../text.js';
import { chartImage, type DrawnChart } from '../charts/chart.js';
import { fitsPhone, phoneLines } from '../phone.js';
import { everyDieButton, oddsButton, type RollKeys, rollButton } from './controls.js';
import { diceLines, legend } from './dice-text.js';
import { chanceField, histogram, rangeText, rankText, reachedText } from './figures.js';
import { replayNotice, type Seed, seedFooter } from './seed.js';

/** What a command rolls, and what it has to say about it. Text is markdown: escape what users wrote. */
export interface RollSubject {
  readonly title: string;
  readonly quantity: Quantity;
  /** A short line above the result, such as the game and the dice. */
  readonly description?: string;
  /** A field that answers the question better than the roll does, and so comes before it. */
  readonly lead?: APIEmbedField;
  /** The rule that applied, in words. */
  readonly rule?: string;
  /** They follow Result, Average, Range and Rule. */
  readonly fields?: readonly APIEmbedField[];
  /** Up to two. They follow Roll again and Odds. */
  readonly buttons?: readonly Component[];
  readonly color?: number;
  /** A figure to show in place of a roll, with a note such as "the maximum". */
  readonly fixed?: { readonly value: number; readonly note: string };
  /** Adds the Chance of at least this. */
  readonly target?: number;
  /** For a quantity whose single dice would mean nothing to the reader. */
  readonly hideDice?: boolean;
  /** What is counted, for the chart's axis. "Hit points" unless given. */
  readonly unit?: string;
}

interface RollRequest<State extends ControlState> {
  readonly keys: RollKeys<State>;
  readonly state: State;
  readonly subject: RollSubject;
  readonly seed: Seed;
  readonly count: number;
}

const MOST_DICE_SHOWN = 120;
const MOST_ROLLS_LISTED = 10;
const MOST_LINES = 12;

/** The totals, with their dice where those fit a phone's screen. */
interface Result {
  readonly totals: readonly number[];
  readonly text: string;
  /** Whether there are dice that the text had no room for. */
  readonly diceLeftOut: boolean;
}

function headline(totals: readonly number[], odds: Odds): string {
  const [first = 0] = totals;
  if (totals.length > 1) return `**${totals.map(figure).join(' · ')}**`;
  return present(`**${figure(first)}**`, rankText(odds, first)).join(' · ');
}

function sumLine(totals: readonly number[]): string[] {
  return totals.length > 1 ? [`${figure(sum(totals))} in all`] : [];
}

function totalsAlone(totals: readonly number[], odds: Odds, diceLeftOut: boolean): Result {
  return { totals, diceLeftOut, text: [headline(totals, odds), ...sumLine(totals)].join('\n') };
}

function fixedResult({ value, note }: { value: number; note: string }, count: number): Result {
  const text =
    count > 1
      ? `**${figure(value)}** each, ${note}\n${figure(value * count)} in all for ${count}`
      : `**${figure(value)}**, ${note}`;
  return { totals: [], text, diceLeftOut: false };
}

function rolledResult({ quantity, hideDice }: RollSubject, odds: Odds, count: number, random: Random): Result {
  const thrown = hideDice ? 0 : diceThrown(quantity) * count;
  if (thrown === 0 || thrown > MOST_DICE_SHOWN || count > MOST_ROLLS_LISTED) {
    const totals = Array.from({ length: count }, () => rollTotal(quantity, random));
    return totalsAlone(totals, odds, thrown > 0);
  }
  const rolls = Array.from({ length: count }, () => roll(quantity, random));
  const totals = rolls.map((each) => each.total);
  const lines = rolls.map((each) =>
    count > 1
      ? `**${figure(each.total)}** (${diceLines(each).join('; ')})`
      : `${headline(totals, odds)}\n${each.groups.length > 1 ? '' : 'Rolled '}${diceLines(each).join('\n')}`,
  );
  const text = [...lines, ...sumLine(totals)].join('\n');
  return phoneLines(text) > MOST_LINES ? totalsAlone(totals, odds, true) : { totals, text, diceLeftOut: false };
}

/** Average, Range and Chance, as far as they are known. */
function figureFields(odds: Odds, target: number | undefined, count: number): APIEmbedField[] {
  const each = count > 1 ? ' each' : '';
  const fields: APIEmbedField[] = [{ name: 'Range', value: rangeText(odds) + each, inline: true }];
  if (odds.mean !== undefined) fields.unshift({ name: 'Average', value: figure(odds.mean) + each, inline: true });
  if (target !== undefined && odds.distribution) {
    fields.push(chanceField(chanceAtLeast(odds.distribution, target), target));
  }
  return fields;
}

/** Only where it says something, and the reply still fits a phone. The Odds button always has the chart. */
function histogramFields(embed: APIEmbed, quantity: Quantity, odds: Odds, totals: readonly number[]): APIEmbedField[] {
  const chances = odds.distribution?.chances;
  if (!odds.distribution || diceThrown(quantity) <= 1 || chances?.every((chance) => chance === chances[0])) return [];
  const spread = { name: 'Spread', value: codeBlock(histogram(odds.distribution, totals)) };
  return fitsPhone({ ...embed, fields: [...(embed.fields ?? []), spread] }) ? [spread] : [];
}

function leftOutFields(odds: Odds, target: number | undefined): APIEmbedField[] {
  if (odds.distribution) return [];
  const missing = present(
    odds.mean === undefined && 'average',
    target !== undefined && 'chance',
    'percentile',
    'histogram',
  );
  const value = `The ${listed(missing)} would take too long to work out exactly. The Odds button has more time.`;
  return [{ name: 'Left out', value }];
}

function targetLine(totals: readonly number[], target: number | undefined): string {
  if (target === undefined || totals.length === 0) return '';
  if (totals.length > 1) return `\n${reachedText(totals, target)}`;
  return `\n${totals.some((total) => total >= target) ? 'Reaches' : 'Falls short of'} ${figure(target)}`;
}

/** A subject's description, with the replay notice and the seed's footer if something was rolled. */
function seededParts(
  { description }: RollSubject,
  seed: Seed | undefined,
  notes: readonly string[] = [],
): Pick<APIEmbed, 'description' | 'footer'> {
  return {
    description: present(seed && replayNotice(seed), description).join('\n') || undefined,
    footer: seed && { text: seedFooter(seed, ...notes) },
  };
}

/** The reply of every command that rolls one quantity. */
export function rollView<State extends ControlState>(request: RollRequest<State>): MessageReply {
  const { keys, state, subject, seed, count } = request;
  const { fixed, target } = subject;
  const odds = affordableOdds(subject.quantity);
  const result = fixed ? fixedResult(fixed, count) : rolledResult(subject, odds, count, seededRandom(seed.text));
  const embed = {
    title: subject.title,
    color: subject.color,
    ...seededParts(subject, fixed ? undefined : seed, legend(result.text)),
    fields: [
      ...(subject.lead ? [subject.lead] : []),
      { name: 'Result', value: result.text + targetLine(result.totals, target) },
      ...figureFields(odds, target, count),
      ...(subject.rule ? [{ name: 'Rule', value: subject.rule }] : []),
      ...(subject.fields ?? []),
      ...leftOutFields(odds, target),
    ],
  };
  embed.fields.push(...histogramFields(embed, subject.quantity, odds, result.totals));
  const buttons = [
    rollButton(keys, state, fixed ? 'Roll' : 'Roll again', count),
    oddsButton(keys, state, result.totals.length),
    ...(result.diceLeftOut ? [everyDieButton(keys, state, count)] : []),
    ...(subject.buttons ?? []),
  ];
  return { embeds: [embed], components: [row(...buttons)] };
}

/** The chart, with its figures as text too. `seed` is that of the rolls marked, if any are. */
export function oddsView(subject: RollSubject, { file, figures }: DrawnChart, seed?: Seed): MessageReply {
  const { title, color, target } = subject;
  const fields = [
    { name: 'Average', value: figure(figures.mean), inline: true },
    { name: 'Range', value: rangeText(figures), inline: true },
    { name: 'Middle 90%', value: rangeText({ min: figures.low, max: figures.high }), inline: true },
    ...(target === undefined || figures.chance === undefined ? [] : [chanceField(figures.chance, target)]),
  ];
  const embed = { title, color, fields, image: chartImage(file), ...seededParts(subject, seed) };
  return { embeds: [embed], files: [file] };
}
