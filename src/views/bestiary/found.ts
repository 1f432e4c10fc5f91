// A page of the list that /bestiary find gives.

import type { APIEmbed } from 'discord-api-types/v10';
import { z } from 'zod';
import { FILTERS, type Filters, type Results } from '../../bestiary/search/filters.js';
import { figureOf, SORTS, type Sort } from '../../bestiary/search/sort.js';
import type { Tip } from '../../bestiary/search/vocabulary.js';
import { controlKey, customId } from '../../discord/controls.js';
import { LIMITS } from '../../discord/replies/limits.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import type { Message, Row } from '../../discord/replies/reply.js';
import { figuresOf, type Monster, rulesetOf } from '../../games/index.js';
import type { Game } from '../../games/ruleset.js';
import { clipped, counted, figure, present } from '../../text.js';
import { pageOf } from '../monster/pages.js';
import { LORE_CREDIT } from '../monster/roguelike/lore.js';
import { sentences } from '../monster/words.js';
import { replayNotice, type Seed, seedFooter } from '../roll/seed.js';
import { monsterMenu, rank, summary } from './choices.js';

/** The game, the order and the page. The filters are too long for a custom_id, so the message holds them. */
export const FOUND_PAGE = controlKey('found', z.tuple([z.string(), z.enum(SORTS), z.int().nonnegative()]));

/** Opens an entry in a new message, so that the list stays. */
export const FOUND_PICK = controlKey('found-pick', z.tuple([]));

export function entriesMenu(monsters: readonly Monster[]): Row {
  return monsterMenu('Open an entry', customId(FOUND_PICK, []), [...new Set(monsters)].slice(0, LIMITS.choices));
}

const FILTERS_FIELD = 'Filters';
const MONSTERS_ON_A_PAGE = 20;
const TIPS_ON_A_PAGE = 3;
/** Only a pack has longer names or figures, and its entry shows them whole. */
const LONGEST_PART = 44;
const LONGEST_DETAILS = 90;

export interface Found extends Results {
  readonly game: Game;
  readonly filters: Filters;
  readonly sort: Sort;
}

interface Line {
  readonly monster: Monster;
  readonly tip?: Tip;
}

function filtersText(filters: Filters): string {
  const given = FILTERS.filter((name) => filters[name] !== undefined);
  return given.map((name) => inlineCode(`${name}:${filters[name]}`)).join(' ') || 'None';
}

/** The filters that a posted list was made with; undefined if the message no longer shows them. */
export function filtersIn(embeds: readonly APIEmbed[]): Filters | undefined {
  const field = embeds[0]?.fields?.find(({ name }) => name === FILTERS_FIELD);
  if (!field) return undefined;
  const pairs = Array.from(field.value.matchAll(/`(\w+):([^`]{1,100})`/g), ([, name, value = '']) => [
    name,
    value.replaceAll('ˋ', '`'),
  ]);
  const { edible, ...typed }: Record<string, string> = Object.fromEntries(pairs);
  return { ...typed, edible: edible === undefined ? undefined : edible === 'true' };
}

/** The figure that the list is sorted by, where the summary lacks it. */
function sortFigure(monster: Monster, sort: Sort): string[] {
  const value = figureOf(monster, sort);
  if (typeof value !== 'number') return [];
  if (sort === 'difficulty') return [`difficulty ${figure(value)}`];
  if (sort === 'experience') return [`${figure(value)} XP`];
  if (figuresOf(monster).hp !== undefined) return sort === 'speed' ? [`${figure(value)} ft.`] : [];
  return sort === 'hp' ? [`${rulesetOf(monster).estimatesHitPoints ? 'about ' : ''}${figure(value)} HP`] : [];
}

function heading(monster: Monster, { sort, detailsOf }: Found): string {
  const { symbol } = figuresOf(monster);
  const name = escapeText(clipped(monster.name, LONGEST_PART));
  const details = clipped([...new Set(detailsOf(monster)), ...sortFigure(monster, sort)].join(', '), LONGEST_DETAILS);
  // Beside details, only the figure that orders the list is kept, so that a line still fits a phone.
  const isBrief = details !== '' && (sort === 'level' || sort === 'name' || sortFigure(monster, sort).length > 0);
  const figures = escapeText(clipped(isBrief ? rank(monster) : summary(monster), LONGEST_PART));
  return `${symbol ? `${inlineCode(symbol)} ` : ''}**${name}** · ${details && `${escapeText(details)} · `}${figures}`;
}

function linesText(lines: readonly Line[], found: Found): string {
  const texts = lines.flatMap(({ monster, tip }, at) => [
    ...(lines[at - 1]?.monster === monster ? [] : [`${lines[at - 1]?.tip ? '\n' : ''}${heading(monster, found)}`]),
    ...(tip ? [tip.line()] : []),
  ]);
  return texts.join('\n');
}

export function foundView(found: Found, page: number): Message {
  const { game, matches, filters, sort } = found;
  const frame = { author: { name: game.label }, fields: [{ name: FILTERS_FIELD, value: filtersText(filters) }] };
  if (matches.length === 0) {
    return {
      embeds: [{ ...frame, title: 'No monster fits', description: 'Try fewer filters, or another game.' }],
      components: [],
    };
  }
  const tips = matches.flatMap(({ monster, tips }) => tips.map((tip) => ({ monster, tip })));
  const lines: Line[] = [
    ...tips.filter(({ tip }) => tip.isOwn),
    ...matches.filter((match) => match.tips.length === 0),
    ...tips.filter(({ tip }) => !tip.isOwn),
  ];
  const perPage = tips.length > 0 ? TIPS_ON_A_PAGE : MONSTERS_ON_A_PAGE;
  const pageId = (to: number): string => customId(FOUND_PAGE, [game.id, sort, to]);
  const { shown, at, pages, buttons } = pageOf(lines, perPage, page, pageId);
  const order =
    sort === 'level' && shown.some(({ monster }) => figuresOf(monster).challenge !== undefined)
      ? 'challenge rating'
      : sort.replace(/^(hp|ac)$/, (short) => short.toUpperCase());
  const footer = sentences(
    pages > 1 ? `Page ${figure(at + 1)} of ${figure(pages)}, by ${order}.` : `By ${order}.`,
    shown.some((line) => line.tip) && LORE_CREDIT,
  );
  const title = counted(matches.length, 'monster') + (tips.length > 0 ? `, ${counted(tips.length, 'tip')}` : '');
  return {
    embeds: [{ ...frame, title, description: linesText(shown, found), footer: { text: footer } }],
    components: [entriesMenu(shown.map((line) => line.monster)), ...buttons],
  };
}

/** An entry, marked as drawn at random from so many. */
export function drawnView(entry: Message, from: number, seed: Seed): Message {
  const embeds = entry.embeds?.map((embed) => ({
    ...embed,
    description: present(replayNotice(seed), embed.description).join('\n') || undefined,
    footer: { text: seedFooter(seed, ...present(embed.footer?.text), `Drawn from ${counted(from, 'monster')}`) },
  }));
  return { ...entry, embeds };
}
