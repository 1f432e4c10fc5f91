import type { APIEmbedField } from 'discord-api-types/v10';
import { rulesCheck } from '../../builds/check/index.js';
import { printBuild, printCharacter } from '../../builds/line/print.js';
import type { Unread } from '../../builds/line/unread.js';
import { rageCon, ragingTotal, rolledTotal, type Sheet, totalsByLevel } from '../../builds/total.js';
import { bounds, chanceToBeat, constant, type Distribution, distribution } from '../../dice/index.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import type { MessageReply, ReplyFile } from '../../discord/replies/reply.js';
import { editionLabel } from '../../games/index.js';
import { clipped, counted, figure, percent, present } from '../../text.js';
import { type Chart, chartImage } from '../charts/chart.js';
import { rangeText } from '../roll/figures.js';
import { replayNotice, type Seed, seedFooter } from '../roll/seed.js';
import { BUILD_COLOR, BY_LEVEL_NOTE } from './calc.js';
import { notCounted } from './reading.js';

export interface Contender {
  readonly sheet: Sheet;
  /** What it was saved as. It is the user's own text. */
  readonly name: string | undefined;
  readonly unread: readonly Unread[];
}

type Pair = readonly [Contender, Contender];

const SIDES = ['First', 'Second'] as const;

function labelOf({ sheet, name }: Contender): string {
  return clipped(name ?? printCharacter(sheet.build), 60);
}

export function comparisonChart(pair: Pair): Chart {
  const series = pair.map((each, index) => ({
    label: `${SIDES[index]}: ${labelOf(each)}`,
    totals: totalsByLevel(each.sheet),
  }));
  return { kind: 'levels', series };
}

/** Dice that have been rolled stay as they fell. */
function oddsOf({ sheet }: Contender): Distribution {
  return distribution(
    sheet.build.method === 'roll' && Number.isInteger(sheet.total) ? constant(sheet.total) : rolledTotal(sheet),
  );
}

function chanceField(pair: Pair): APIEmbedField {
  const [first, second] = [oddsOf(pair[0]), oddsOf(pair[1])];
  const [wins, losses] = [chanceToBeat(first, second), chanceToBeat(second, first)];
  const canTie = first.min <= second.max && second.min <= first.max;
  const ties = canTie ? Math.max(1 - wins - losses, Number.MIN_VALUE) : 0;
  const kept = pair.some(({ sheet }) => sheet.build.method === 'roll') ? ', other than those already rolled' : '';
  const lines = [
    `**${percent(wins)}** that the first has more HP`,
    `${percent(losses)} that the second has, ${percent(ties)} of a tie`,
    `*With dice rolled after level 1${kept}.*`,
  ];
  return { name: 'Chance', value: lines.join('\n') };
}

function totalField(contender: Contender, index: number): APIEmbedField {
  const { sheet } = contender;
  const { build, con } = sheet;
  const problems = rulesCheck(sheet).length;
  const lines = present(
    `**${figure(sheet.total)}** HP${rageCon(sheet) > 0 ? `, ${figure(ragingTotal(sheet))} raging` : ''}`,
    escapeText(labelOf(contender)),
    `${editionLabel(build.game)}, ${build.method}${con.assumed ? ', Con 10 assumed' : ''}`,
    `${rangeText(bounds(rolledTotal(sheet)))} if rolled`,
    ...notCounted(sheet, contender.unread).lines.slice(0, 2),
    problems > 0 && `${counted(problems, 'rules problem')}: see \`/build calc\``,
  );
  return { name: SIDES[index] ?? '', value: lines.join('\n'), inline: true };
}

function verdict([first, second]: Pair): string {
  const lead = first.sheet.total - second.sheet.total;
  if (figure(Math.abs(lead)) === '0') return 'Both have the same hit points';
  return `The ${lead > 0 ? 'first' : 'second'} leads by ${figure(Math.abs(lead))} HP`;
}

export function comparisonView(pair: Pair, chart: ReplyFile, seed: Seed | undefined): MessageReply {
  const lines = pair.map(({ sheet }, index) => ({
    name: `${SIDES[index]} build`,
    value: inlineCode(printBuild({ ...sheet.build, play: undefined })),
  }));
  const embed = {
    title: verdict(pair),
    color: BUILD_COLOR,
    description: seed && replayNotice(seed),
    fields: [...pair.map(totalField), chanceField(pair), ...lines],
    image: chartImage(chart),
    footer: { text: seed ? seedFooter(seed, BY_LEVEL_NOTE) : BY_LEVEL_NOTE },
  };
  return { embeds: [embed], files: [chart] };
}
