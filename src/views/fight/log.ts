import { button, customId, row } from '../../discord/controls.js';
import { inlineCode } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import type { FightLog, LogEntry } from '../../fight/events.js';
import { type Actor, veiled } from '../../fight/permissions.js';
import { gameById } from '../../games/index.js';
import { clipped, counted, present } from '../../text.js';
import { fitting } from '../phone.js';
import { LOG_PAGE } from './keys.js';
import { ACTION_NAMES, diceNote, entryLines, mention } from './lines.js';

export const STEPS_PER_PAGE = 8;
const ROOM = 3900;

/** A place in the log: so many steps back, and so many lines into that step. */
export type LogPlace = readonly [skip: number, line: number];

function heading(entry: LogEntry, number: number): string {
  const dice = entry.roll?.dice && inlineCode(clipped(entry.roll.dice, 100));
  return present(
    `__Step ${number}: ${ACTION_NAMES[entry.action]}__ by ${mention(entry.by)}`,
    dice,
    diceNote(entry),
  ).join(' · ');
}

export function logView({ fight, entries }: FightLog, reader: Actor | undefined, [skip, line]: LogPlace): Message {
  // The entries may reach back into an earlier fight, whose secrets are not this DM's.
  const own = entries.slice(0, Math.max(0, fight.steps - skip)).map((entry) => veiled(fight, reader, entry));
  const all = own.flatMap((entry, back) => {
    const title = `\n${heading(entry, fight.steps - skip - back)}`;
    const lines = entryLines(entry);
    const first = back === 0 ? line : 0;
    return (lines.length ? lines : ['']).slice(first).map((text, index) => ({
      text: index === 0 ? `${title}\n${text}`.trimEnd() : text,
      place: [skip + back, first + index] satisfies [number, number],
    }));
  });
  const texts = all.map(({ text }) => text);
  const shown = fitting(texts, ROOM);
  const next = all[shown.length]?.place ?? [skip + STEPS_PER_PAGE, 0];
  const buttons = [
    button('Newest', customId(LOG_PAGE, [0, 0]), { disabled: skip === 0 && line === 0 }),
    button('Older', customId(LOG_PAGE, next), { disabled: !own.length || next[0] >= fight.steps }),
  ];
  const embed = {
    title: 'Fight log',
    description: shown.join('\n').trim() || 'There is nothing older.',
    footer: { text: `${gameById(fight.game).label} · ${counted(fight.steps, 'step')}, newest first` },
  };
  const isAll = buttons.every(({ disabled }) => disabled);
  return { embeds: [embed], components: isAll ? [] : [row(...buttons)], private: reader !== undefined };
}
