// What /roll shows: a line for each roll, and no more than three for one.
import {
  affordableOdds,
  chanceAtLeast,
  type Odds,
  type ParsedDice,
  printDice,
  type Roll,
  roll,
  seededRandom,
} from '../../dice/index.js';
import { row } from '../../discord/controls.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { MessageReply } from '../../discord/replies/reply.js';
import { capitalised, clipped, figure, percent, present } from '../../text.js';
import { phoneLines } from '../phone.js';
import { everyDieButton, oddsButton, rollButton, rollKeys } from './controls.js';
import { briefDice } from './dice-text.js';
import { type ExpressionState, expressionSchema, noteLines, typedFields } from './expression.js';
import { rangeText, rankText, reachedText } from './figures.js';
import { type Seed, seedFooter } from './seed.js';

export const everydayKeys = rollKeys('roll', expressionSchema);

export interface EverydayRolls {
  readonly typed: string;
  readonly state: ExpressionState;
  /** Every roll to make, so with `count` each is here so many times. */
  readonly rolls: readonly ParsedDice[];
  readonly count: number;
  /** The game whose rule made a critical hit. */
  readonly game: string | undefined;
  readonly seed: Seed;
}

interface NamedRoll extends Roll {
  readonly name: string;
  readonly odds: Odds;
  readonly rank: string | undefined;
}

/** All the names together must fit a message. */
const ROOM_FOR_NAMES = 1200;

const dotted = (...parts: readonly (string | false | undefined)[]): string => present(...parts).join(' · ');

function rollAll({ rolls, seed }: EverydayRolls): NamedRoll[] {
  const random = seededRandom(seed.text);
  const names = rolls.map(({ quantity, comment }) => printDice(quantity) + (comment ? ` “${comment}”` : ''));
  const kinds = new Set(names).size;
  const room = Math.floor(ROOM_FOR_NAMES / (kinds > 1 ? rolls.length : 1));
  return rolls.map(({ quantity }, place) => {
    const { total, groups } = roll(quantity, random);
    const odds = affordableOdds(quantity, kinds);
    return { total, groups, name: escapeText(clipped(names[place] ?? '', room)), odds, rank: rankText(odds, total) };
  });
}

/** Of a roll with one d20 that counts. */
function natural({ groups }: Roll): string | undefined {
  const d20s = groups.filter(({ of }) => of.sides === 20);
  const [face, ...others] = d20s.flatMap(({ values, dropped }) =>
    values.filter((_, place) => !dropped.includes(place)),
  );
  const altered = d20s.some(({ of }) => of.floor === 20 || of.cap === 1);
  return (face === 20 || face === 1) && others.length === 0 && !altered ? `natural ${face}` : undefined;
}

function chanceOf({ odds }: NamedRoll, target: number): string | undefined {
  return odds.distribution && percent(chanceAtLeast(odds.distribution, target));
}

function totalText({ total }: NamedRoll, target: number | null): string {
  const mark = target === null ? '' : ` ${total >= target ? '✓' : '✗'}`;
  return `**${figure(total)}**${mark}`;
}

interface Layout {
  readonly lines: readonly string[];
  readonly footnotes: readonly string[];
  readonly diceLeftOut: boolean;
}

const fitsALine = (...parts: readonly (string | false | undefined)[]): boolean => phoneLines(dotted(...parts)) <= 1;

/** The odds go after the dice, or where that line is full, wherever there is room. */
function oneRoll(made: NamedRoll, { state: [, target], game }: EverydayRolls): Layout {
  const [dice, face] = [briefDice(made), natural(made)];
  const listed = fitsALine(`Rolled ${dice}`, made.rank) ? `Rolled ${dice}` : `(${dice})`;
  const rolled = dice !== '' && !(face && /^\d+$/.test(dice)) && listed;
  const naturally = face && `**${capitalised(face)}**`;
  const diceLeftOut = !fitsALine(rolled, naturally);
  const first = [totalText(made, target), made.name];
  const second = [!diceLeftOut && rolled, naturally];
  const footnotes: string[] = [];
  const chance = target !== null && `${chanceOf(made, target) ?? 'aiming'} to reach ${figure(target)}`;
  for (const part of [chance, made.rank, game && `${game} crit`]) {
    if (!part) continue;
    if (fitsALine(...second, part)) second.push(part);
    else if (fitsALine(...first, part)) first.push(part);
    else footnotes.push(part);
  }
  return { lines: [dotted(...first), capitalised(dotted(...second))], footnotes, diceLeftOut };
}

/** The most characters of dice beside one total of several. */
const LONGEST_DICE = 30;

function severalRolls(rolls: readonly NamedRoll[], { state: [, target], game }: EverydayRolls): Layout {
  const alike = new Set(rolls.map(({ name }) => name)).size === 1;
  const fits = (made: NamedRoll): boolean => briefDice(made).replaceAll('~', '').length <= LONGEST_DICE;
  const lines = rolls.map((made) => {
    const dice = made.groups.length > 0 && fits(made) ? ` (${briefDice(made)})` : '';
    const face = natural(made);
    const line = dotted(`${totalText(made, target)}${alike ? '' : ` · ${made.name}`}${dice}`, face && `**${face}**`);
    return fitsALine(line, made.rank) ? dotted(line, made.rank) : line;
  });
  const totals = rolls.map(({ total }) => total);
  const reached = target !== null && reachedText(totals, target);
  const heading = dotted(alike && `${rolls.length} rolls of ${rolls[0]?.name}`, reached);
  return { lines: [heading, ...lines], footnotes: game ? [`${game} crit`] : [], diceLeftOut: !rolls.every(fits) };
}

export function everydayView(request: EverydayRolls): MessageReply {
  const { typed, state, rolls, count, seed } = request;
  const made = rollAll(request);
  const layout = made[0] && made.length === 1 ? oneRoll(made[0], request) : severalRolls(made, request);
  const embed = {
    description: [...layout.lines, ...noteLines(rolls.flatMap(({ notes }) => notes))].filter(Boolean).join('\n'),
    fields: typedFields(typed, state),
    footer: { text: seedFooter(seed, ...layout.footnotes) },
  };
  const buttons = [
    rollButton(everydayKeys, state, 'Again', count),
    oddsButton(everydayKeys, state, count),
    ...(layout.diceLeftOut ? [everyDieButton(everydayKeys, state, count)] : []),
  ];
  return { embeds: [embed], components: [row(...buttons)] };
}

/** The figures of rolls that differ, and so share no chart. */
export function severalOddsView(request: EverydayRolls): MessageReply {
  const target = request.state[1];
  const fields = rollAll(request).map((made) => {
    const { mean, distribution } = made.odds;
    const chance = target !== null && distribution && `${chanceOf(made, target)} of ${figure(target)} or more`;
    const figures = dotted(mean !== undefined && `Average ${figure(mean)}`, rangeText(made.odds), chance);
    const missing = !distribution && 'roll it alone for the rest';
    return { name: dotted(figure(made.total), made.name, made.rank), value: dotted(figures, missing) };
  });
  return { embeds: [{ title: 'Odds', fields, footer: { text: seedFooter(request.seed) } }] };
}
