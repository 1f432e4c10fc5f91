import { z } from 'zod';
import { gistOf, symbolOf } from '../../bestiary/names/forms.js';
import type { Ambiguous, Doubt } from '../../bestiary/names/look-up.js';
import { controlKey, customId, menu, row } from '../../discord/controls.js';
import { LIMITS } from '../../discord/replies/limits.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Message, Row } from '../../discord/replies/reply.js';
import { figuresOf, type Monster } from '../../games/index.js';
import { clipped, counted, figure, listed, present, quoted } from '../../text.js';
import { pageOf } from '../monster/pages.js';
import { noteLine } from '../monster/words.js';
import { fitting } from '../phone.js';

/** The game, what was typed, and the page to show. The menu's own custom_id is read back from the message. */
export const CHOICES_PAGE = controlKey('choices', z.tuple([z.string(), z.string(), z.int().nonnegative()]));

/** Enough for any class of NetHack but the humans, and little enough to leave the menu on a phone's first screen. */
const NAMES_CHARACTERS = 450;
const LONGEST_GIST = 60;

/** Its level or challenge rating, in words. */
export function rank(monster: Monster): string {
  const { level, challenge } = figuresOf(monster);
  if (challenge === undefined) return `level ${level}`;
  return challenge ? `CR ${challenge}` : 'no CR';
}

/** A few figures that tell a monster from its neighbours in a list. Plain text. */
export function summary(monster: Monster): string {
  const { hp, speed, ac } = figuresOf(monster);
  const middle = hp === undefined ? `speed ${speed}` : hp && `${hp} HP`;
  return present(rank(monster), middle, ac !== null && `AC ${ac}`).join(', ');
}

export interface Named<M = Monster> {
  readonly monster: M;
  /** Why it may not be the one meant. Plain text that quotes the user: show it, escaped. */
  readonly note?: string;
  /** What was typed, if that is also another monster's own name. */
  readonly takenName?: string;
}

/** Plain text that says that a match is a guess, from another game, or one of several. */
export function doubtText({ typed, home, game, isGuess, isRenamed, alsoFits = [] }: Doubt): string | undefined {
  if (isRenamed) return `${home.label} has ${quoted(typed)} under this name.`;
  if (game !== home)
    return `${home.label} has no ${quoted(typed)}, so this is ${isGuess ? 'a guess ' : ''}from ${game.label}.`;
  if (isGuess) return `No monster is called ${quoted(typed)}, so this is a guess.`;
  return alsoFits.length > 0 ? `${quoted(typed)} also fits ${listed(alsoFits.map(({ name }) => name))}.` : undefined;
}

/** A menu of up to 25 monsters. `pickedMonster` reads its value. */
export function monsterMenu(placeholder: string, id: string, monsters: readonly Monster[]): Row {
  const options = monsters.map((monster) => ({
    label: monster.name,
    description: clipped(summary(monster), LIMITS.choiceText),
    value: `${monster.game.id}/${monster.id}`,
  }));
  return row(menu(placeholder, id, options));
}

/** One page of the menu, and buttons to the others if there are any. */
export function choiceRows({ choices, game, typed }: Ambiguous, menuId: string, page: number): Row[] {
  const pageId = (to: number): string => customId(CHOICES_PAGE, [game.id, clipped(gistOf(typed), LONGEST_GIST), to]);
  const { shown, at, pages, buttons } = pageOf(choices, LIMITS.choices, page, pageId);
  const start = at * LIMITS.choices;
  const span = `${figure(start + 1)} to ${figure(start + shown.length)} of ${figure(choices.length)}`;
  return [monsterMenu(pages > 1 ? `Pick a monster (${span})` : 'Pick a monster', menuId, shown), ...buttons];
}

/** Asks which monster was meant. The pick goes to the caller's own control, named by `menuId`. */
export function choicesView(ambiguous: Ambiguous, menuId: string, footer = ambiguous.game.label): Message {
  const { choices, typed, doubt } = ambiguous;
  const note = doubt && doubtText(doubt);
  const names = fitting(
    choices.map(({ name }) => name),
    NAMES_CHARACTERS,
    3,
  ).map(escapeText);
  const more = choices.length - names.length;
  const list = `${names.join(' · ')}${more ? ` and ${figure(more)} more` : ''}`;
  const symbol = symbolOf(typed);
  const subject = symbol === ' ' ? 'The blank symbol' : `${symbol ? 'The symbol ' : ''}${quoted(symbol ?? typed)}`;
  const embed = {
    title: escapeText(`${subject} fits ${counted(choices.length, 'monster')}`),
    description: present(noteLine(note), list).join('\n'),
    footer: { text: footer },
  };
  return { embeds: [embed], components: choiceRows(ambiguous, menuId, 0) };
}
