// The first page of a monster of Hack, NetHack or a variant: what fits a phone's screen, and what that leaves for More.

import { range } from 'd3-array';
import type { APIEmbedField } from 'discord-api-types/v10';
import type { Bounds } from '../../../dice/index.js';
import { hitPointsOf, type Monster } from '../../../games/index.js';
import type { PackMonster } from '../../../games/nethack/variant.js';
import { figure, present } from '../../../text.js';
import { PHONE_SCREEN, phoneLines } from '../../phone.js';
import { rangeText } from '../../roll/figures.js';
import type { Heading, Sections } from '../family-view.js';
import { fields, INLINE, type Page, paginated } from '../pages.js';
import { figureText, type Phrase, sentence } from '../words.js';
import { adviceLine, pointerLines, type Warning } from './advice.js';

/** A line that is always there, if need be in its brief form. */
export interface Essential {
  readonly text: string;
  readonly brief: string;
}

export interface Opening {
  /** A line that always comes first. */
  readonly lead?: string;
  /** The worst first. */
  readonly warnings: readonly Warning[];
  readonly essentials: readonly Essential[];
  /** Shown where there is still room. */
  readonly extras: readonly string[];
  readonly fields: APIEmbedField[];
}

type Item = Warning | Essential | string;

/** The most lines that a note above the entry is allowed for. */
const LONGEST_NOTE = 3;

function linesOf({ lead, warnings, essentials, extras }: Opening, whole: ReadonlySet<Item>): string[] {
  const explained = warnings.filter((each) => whole.has(each));
  return [
    ...present(lead),
    ...explained.filter(({ kind }) => kind !== 'tip').map(adviceLine),
    ...pointerLines(warnings.filter((each) => !whole.has(each))),
    ...essentials.map((each) => (whole.has(each) ? each.text : each.brief)),
    ...explained.filter(({ kind }) => kind === 'tip').map(adviceLine),
    ...extras.filter((each) => whole.has(each)),
  ];
}

function shownWhole(opening: Opening, title: string, noteLines: number): Set<Item> {
  const { warnings, essentials, extras, fields } = opening;
  const frame = ['the game', title, ...fields.flatMap(({ name, value }) => [name, value])];
  const room = PHONE_SCREEN - Math.min(noteLines, LONGEST_NOTE) - phoneLines(frame.join('\n'));
  const killers = warnings.filter(({ kind }) => kind === 'kills');
  const whole = new Set<Item>();
  // The meal's brief form still gives its verdict, so the lines after it have the better claim to room.
  for (const item of new Set([...killers, ...essentials.toReversed(), ...warnings, ...extras])) {
    whole.add(item);
    if (phoneLines(linesOf(opening, whole).join('\n')) > room) whole.delete(item);
  }
  return whole;
}

export function firstPage(opening: Opening, { title, note }: Heading): Page[] {
  const whole = shownWhole(opening, title, note ? phoneLines(note) : 0);
  return [{ description: linesOf(opening, whole).join('\n'), fields: opening.fields }];
}

/** The lines that the first page may have had no room for, with or without a note above it. */
export function overflow(opening: Opening, { title }: Heading): string[] {
  const layouts = range(LONGEST_NOTE + 1).map((noteLines) => shownWhole(opening, title, noteLines));
  const isLeftOut = (item: Item): boolean => layouts.some((whole) => !whole.has(item));
  return [
    ...opening.warnings.filter(isLeftOut).map(adviceLine),
    ...opening.essentials.filter(isLeftOut).map(({ text }) => text),
    ...opening.extras.filter(isLeftOut),
  ];
}

/** The first page, and under More what it left out and the lines on its kind. */
export function statsAndMore(opening: () => Opening, kindLines: () => Phrase[]): Sections {
  return {
    stats: (heading) => firstPage(opening(), heading),
    more: (heading) =>
      paginated({
        fields: [...fields('In a fight', overflow(opening(), heading)), ...fields('Its kind', kindLines())],
      }),
  };
}

const NORMAL_SPEED = 12;

/** "**Traits** Flies, swims." from plain phrases. It is empty if there are none. */
export function headed(label: string, phrases: readonly string[], joint?: string): string {
  return phrases.length > 0 ? `**${label}** ${sentence(phrases, joint)}` : '';
}

export function attacksLine(phrases: readonly string[]): Essential {
  return { text: headed('Attacks', phrases, '; ') || '**Attacks** None.', brief: '**Attacks** See More.' };
}

/** `ranged` names an attack that it does not stop. */
export function elberethLine(ranged: string | undefined, exception = ''): string {
  return `**Elbereth** stops its melee${ranged ? `, not its ${ranged}` : ''}${exception}.`;
}

/** "**5d8**, average 22.5 (5 to 40)". `inPlay` is its range at any depth, which is shown where it is another. */
export function hitPointLine(monster: Monster, inPlay?: Bounds): Phrase {
  const hp = hitPointsOf(monster);
  if (!hp) return undefined;
  if (hp.min === hp.max) return `**${figure(hp.max)}**, fixed`;
  const varies = inPlay && (inPlay.min !== hp.min || inPlay.max !== hp.max);
  return `**${hp.dice}**, average ${figure(hp.mean)} (${varies ? `${rangeText(inPlay)} in play` : rangeText(hp)})`;
}

/** Scripts read these fields by their names. */
export function vitalFields(
  hitPoints: readonly Phrase[],
  { ac, speed }: Pick<PackMonster, 'ac' | 'speed'>,
  armour?: string,
): APIEmbedField[] {
  const pace = speed === NORMAL_SPEED ? 'normal' : `normal is ${NORMAL_SPEED}`;
  return [
    ...fields('Hit points', hitPoints, INLINE),
    ...fields('AC', [present(figureText(ac), armour).join(', ')], INLINE),
    ...fields('Speed', [`${figureText(speed)} (${speed === 0 ? 'never moves' : pace})`], INLINE),
  ];
}
