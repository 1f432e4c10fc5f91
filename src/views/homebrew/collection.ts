// The replies of /homebrew list, export and delete.
import { z } from 'zod';
import type { Export } from '../../bestiary/homebrew/tasks.js';
import { controlKey, customId } from '../../discord/controls.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import type { Monster } from '../../games/index.js';
import { HOMEBREW_LIMITS } from '../../games/reading/reading.js';
import { LONGEST_NAME } from '../../games/ruleset.js';
import type { Owner } from '../../store/homebrew.js';
import { clipped, counted, figure, present } from '../../text.js';
import { monsterMenu, summary } from '../bestiary/choices.js';
import { FOUND_PICK } from '../bestiary/found.js';
import { fields, pageButtons } from '../monster/pages.js';
import { notice, STORE_COLOUR } from '../store/notice.js';
import { someOf } from '../store/saved-builds.js';

/** Whose, if not both, and the page, which is null to open a list. It names no id: whoever presses gets their own. */
export const LIST_PAGE = controlKey(
  'homebrew.list',
  z.tuple([z.enum(['user', 'server']).nullish(), z.int().nonnegative().nullable()]),
);

export const LIST_PAGE_SIZE = 10;

export function whoCanUse({ kind }: Owner, them: 'it' | 'them'): string {
  return kind === 'user' ? `Only you can find ${them}.` : `Everyone in this server can find ${them}.`;
}

/** Only a damaged name is ever cut, or blank. */
export const shownName = (name: string): string => clipped(name.trim(), LONGEST_NAME) || '(damaged name)';

interface Listed {
  readonly owner: Owner;
  readonly name: string;
  /** Undefined if it is damaged. */
  readonly monster: Monster | undefined;
}

interface ListPlace {
  readonly kind: Owner['kind'] | null | undefined;
  readonly at: number;
  readonly pages: number;
  /** How many each owner has. */
  readonly counts: ReadonlyMap<Owner, number>;
}

const HEADINGS = { user: 'Yours', server: 'This server’s' } as const;

function listLine({ name, monster }: Listed): string {
  const about = monster ? `${monster.game.label}, ${clipped(summary(monster), 40)}` : 'Damaged in the database';
  return `**${escapeText(shownName(name))}**\n${escapeText(about)}`;
}

export function noHomebrewView(kind?: Owner['kind'] | null): Message {
  const who = kind === 'server' ? 'This server has' : 'You have';
  const text = `${who} none yet. Use \`/homebrew add\` to paste a stat block or upload a file.`;
  return { ...notice('No homebrew', text), components: [] };
}

export function listView(shown: readonly Listed[], { kind, at, pages, counts }: ListPlace): Message {
  if (shown.length === 0) return noHomebrewView(kind);
  const embed = {
    title: 'Homebrew',
    color: STORE_COLOUR,
    fields: [...counts].flatMap(([owner, count]) =>
      fields(
        `${HEADINGS[owner.kind]}: ${figure(count)} of ${HOMEBREW_LIMITS.monsters}`,
        shown.filter((each) => each.owner === owner).map(listLine),
      ),
    ),
    footer: pages > 1 ? { text: `Page ${at + 1} of ${pages}` } : undefined,
  };
  const monsters = shown.flatMap(({ monster }) => monster ?? []);
  return {
    embeds: [embed],
    components: [
      ...(monsters.length > 0 ? [monsterMenu('Open a stat block', customId(FOUND_PICK, []), monsters)] : []),
      ...pageButtons(at, pages, (to) => customId(LIST_PAGE, [kind, to])),
    ],
  };
}

/** The files of an export, with a line on what they are for. */
function withFiles(title: string, use: (these: string) => string, { files, count, damaged }: Export): Message {
  const names = someOf(damaged.map((name) => escapeText(shownName(name))));
  const lines = present(
    count > 0 && use(files.length > 1 ? 'these files' : 'this file'),
    damaged.length > 0 && `Damaged in the database, and so in no file: ${names}.`,
  );
  return {
    ...notice(title, lines.join('\n')),
    files: files.map((data, at) => ({ name: `hitdice-homebrew${files.length > 1 ? `-${at + 1}` : ''}.json`, data })),
  };
}

export function exportView(exported: Export): Message {
  const use = (these: string): string => `\`/homebrew add\` reads ${these} back, here or on another hitdice bot.`;
  return withFiles(`Exported ${counted(exported.count, 'monster')}`, use, exported);
}

export function deletedView(names: readonly string[], exported: Export): Message {
  const [first = '', second] = names;
  const what = second === undefined ? escapeText(shownName(first)) : counted(names.length, 'monster');
  const use = (these: string): string => `To undo that, give ${these} to \`/homebrew add\`. Fights go on unchanged.`;
  return withFiles(`Deleted ${what}`, use, exported);
}
