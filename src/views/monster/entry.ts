// A monster's whole reply: one page of its entry, the buttons to the rest, and the menu of other games.

import { z } from 'zod';
import { isHomebrew } from '../../bestiary/layer.js';
import { button, controlKey, customId, menu, row } from '../../discord/controls.js';
import { LIMITS } from '../../discord/replies/limits.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import type { Component, Message, Row } from '../../discord/replies/reply.js';
import { figuresOf, type Monster } from '../../games/index.js';
import { CORPSE_STATES } from '../../games/nethack/corpse.js';
import { capitalised, clipped, present, wordsOf } from '../../text.js';
import { summary } from '../bestiary/choices.js';
import { viewOf } from './families.js';
import { type AgedCorpse, SECTIONS, type Section, type Sections } from './family-view.js';
import { hitPointButtons } from './hit-points.js';
import { pageButtons } from './pages.js';
import { noteLine } from './words.js';

/** The game, the monster, and the section and page to show. */
export const ENTRY_PAGE = controlKey(
  'monster-page',
  z.tuple([z.string(), z.string(), z.enum(SECTIONS), z.int().nonnegative()]),
);

/** Any menu whose pick replaces its message with that monster's entry. */
export const ENTRY_PICK = controlKey('monster-pick', z.tuple([]));

/** Posts the entry of this game's monster as a new message. */
export const ENTRY_OPEN = controlKey('monster-open', z.tuple([z.string(), z.string()]));

export interface EntryPlace {
  readonly section?: Section;
  readonly page?: number;
  /** Plain text above the entry, such as that the name was a guess. */
  readonly note?: string;
  /** The name that it was asked for by, which it shares: "Priest (aligned priest)". */
  readonly calledAs?: string;
  /** Shown in the place of any section. */
  readonly corpse?: AgedCorpse;
}

/** The menu for an ambiguous name that came with a corpse's age. */
export const CORPSE_PICK = controlKey('monster-corpse', z.tuple([z.int().nonnegative(), z.enum(CORPSE_STATES)]));

/** A terminal's colours. Black is lifted so that it shows on Discord's dark theme, and white dimmed for the light. */
const TERMINAL = new Map([
  ['black', 0x55555f],
  ['blue', 0x3355dd],
  ['bright-blue', 0x6699ff],
  ['bright-cyan', 0x55eeee],
  ['bright-green', 0x55ee55],
  ['bright-magenta', 0xff66ff],
  ['brown', 0xaa6622],
  ['cyan', 0x11aaaa],
  ['gray', 0xaaaaaa],
  ['green', 0x22aa22],
  ['magenta', 0xbb33bb],
  ['orange', 0xff8833],
  ['red', 0xdd2222],
  ['white', 0xf0f0f0],
  ['yellow', 0xffdd33],
]);

const STAT_BLOCK = 0x922610;

/** Hack had no colour, so its monsters take those of their heirs in NetHack. */
function colourOf(monster: Monster, kin: readonly Monster[]): number | undefined {
  if (!figuresOf(monster).symbol) return STAT_BLOCK;
  const colour = [monster, ...kin].map((each) => figuresOf(each).colour).find((each) => each !== undefined);
  return TERMINAL.get(colour ?? 'gray');
}

function titleOf(monster: Monster, calledAs?: string): string {
  const name = escapeText(capitalised(calledAs ? `${wordsOf(calledAs).join(' ')} (${monster.name})` : monster.name));
  const { symbol } = figuresOf(monster);
  if (!symbol) return name;
  return symbol === ' ' ? `${name} (drawn as a blank)` : `${name} ${inlineCode(symbol)}`;
}

function pageId({ game, id }: Monster, section: Section, page: number): string {
  return customId(ENTRY_PAGE, [game.id, id, section, page]);
}

function sectionButtons(monster: Monster, sections: Sections, shown?: Section): Component[] {
  return SECTIONS.filter((section) => section !== shown && sections[section]).map((section) =>
    button(capitalised(section), pageId(monster, section, 0)),
  );
}

function otherGamesRows(counterparts: readonly Monster[], relatives: readonly Monster[]): Row[] {
  const others = [...new Set([...counterparts, ...relatives])].slice(0, LIMITS.choices);
  const options = others.map((other) => ({
    label: clipped(`${other.game.label}: ${other.name}`, LIMITS.choiceText),
    description: clipped(`${counterparts.includes(other) ? '' : 'A relative: '}${summary(other)}`, LIMITS.choiceText),
    value: `${other.game.id}/${other.id}`,
  }));
  const placeholder = counterparts.length > 0 ? 'The same monster in other games' : 'Its relatives in other games';
  return options.length > 0 ? [row(menu(placeholder, customId(ENTRY_PICK, []), options))] : [];
}

/** A section or page that is not there, as a stale button may ask for, gives the nearest that is. */
export function entryView(monster: Monster, counterparts: readonly Monster[], place: EntryPlace = {}): Message {
  const view = viewOf(monster);
  const sections = view.sections(monster, counterparts);
  const section = place.section && sections[place.section] ? place.section : 'stats';
  const title = titleOf(monster, place.calledAs);
  const corpse = place.corpse && view.agedCorpse?.(monster, place.corpse);
  const pages = corpse ? [corpse] : (sections[section] ?? sections.stats)({ title, note: place.note });
  const at = Math.min(place.page ?? 0, pages.length - 1);
  const { description, fields, footer } = pages[at] ?? {};
  const heading = present(
    monster.game.label,
    corpse && 'Corpse',
    isHomebrew(monster) && 'Homebrew',
    section !== 'stats' && capitalised(section),
    pages.length > 1 && `page ${at + 1} of ${pages.length}`,
  );
  const relatives = view.relatives?.(monster) ?? [];
  const embed = {
    author: { name: heading.join(' · ') },
    title,
    color: colourOf(monster, [...counterparts, ...relatives]),
    description: present(noteLine(place.note), description).join('\n') || undefined,
    fields,
    footer: footer ? { text: footer } : undefined,
  };
  const buttons = corpse
    ? sectionButtons(monster, sections)
    : [...hitPointButtons(monster), ...(view.buttons?.(monster) ?? []), ...sectionButtons(monster, sections, section)];
  const components = [
    ...pageButtons(at, pages.length, (page) => pageId(monster, section, page)),
    ...(buttons.length > 0 ? [row(...buttons)] : []),
    ...(corpse ? [] : otherGamesRows(counterparts, relatives)),
  ];
  return { embeds: [embed], components };
}
