// The list of all that kills a hero whatever the hit points.

import { z } from 'zod';
import { controlKey, customId } from '../../discord/controls.js';
import type { Message } from '../../discord/replies/reply.js';
import { type Advice, adviceIn } from '../../games/advice.js';
import { builtInMonsters } from '../../games/index.js';
import type { Game } from '../../games/ruleset.js';
import { counted, listed } from '../../text.js';
import { viewOf } from '../monster/families.js';
import { pageButtons } from '../monster/pages.js';
import { inRuns, sentences } from '../monster/words.js';
import { PHONE_SCREEN, phoneLines } from '../phone.js';

/** The game and the page. */
export const DEATHS_PAGE = controlKey('deaths', z.tuple([z.string(), z.int().nonnegative()]));

const HEADINGS = new Map([
  ['kills', 'By a monster'],
  ['dungeon', 'In the dungeon'],
  ['mistake', 'By your own hand'],
]);
const MOST_NAMED = 3;
/** The game, the title and the footer. */
const FRAME_LINES = 3;

function deathLine({ name, text, counter }: Advice, dealtBy: readonly string[]): string {
  const who = dealtBy.length > MOST_NAMED ? counted(dealtBy.length, 'monster') : listed(dealtBy);
  return sentences(`**${name}**${who && ` (${who})`}.`, text, counter);
}

function fitsPage(lines: readonly string[]): boolean {
  return phoneLines(lines.join('\n')) <= PHONE_SCREEN - FRAME_LINES;
}

/** The first page names them all, and the rest tell how each comes and what stops it. */
export function deathsView(game: Game, page: number): Message {
  const monsters = builtInMonsters(game.id).map((each) => ({ name: each.name, rows: viewOf(each).advice?.(each) }));
  const lineOf = (death: Advice): string =>
    deathLine(
      death,
      monsters.flatMap(({ name, rows }) => (rows?.includes(death) ? name : [])),
    );
  const groups = [...HEADINGS]
    .map(([kind, title]) => ({ title, deaths: adviceIn(game).filter((row) => row.kind === kind) }))
    .filter(({ deaths }) => deaths.length > 0);
  const overview = groups.map(({ title, deaths }) => {
    const names = new Set(deaths.map(({ name }) => name));
    return `**${title}**\n${[...names].join(' · ')}`;
  });
  const pages = [
    { title: 'Instant deaths', lines: [...overview, 'Next tells what stops each.'] },
    ...groups.flatMap(({ title, deaths }) => inRuns(deaths.map(lineOf), fitsPage).map((lines) => ({ title, lines }))),
  ];
  const at = Math.min(page, pages.length - 1);
  const embed = {
    author: { name: game.label },
    title: pages[at]?.title,
    description: pages[at]?.lines.join('\n'),
    footer: { text: `Page ${at + 1} of ${pages.length}` },
  };
  return { embeds: [embed], components: pageButtons(at, pages.length, (to) => customId(DEATHS_PAGE, [game.id, to])) };
}
