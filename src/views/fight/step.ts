// The answer to a change: a few lines, or the board with what has just happened.

import { affordableOdds, type ParsedDice, printDice, type Quantity, type Roll } from '../../dice/index.js';
import { button, customId, row } from '../../discord/controls.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import type { Message, MessageReply } from '../../discord/replies/reply.js';
import type { RolledStep } from '../../fight/amounts.js';
import type { FightEvent, FightLog, LogEntry, Step } from '../../fight/events.js';
import { charactersIn, type Fight, MAX_PARTY, survivorsOf } from '../../fight/fight.js';
import { type Actor, controls, showsNumbers, veiled } from '../../fight/permissions.js';
import { clipped, counted, figure, listed, present, quoted } from '../../text.js';
import { fitting } from '../phone.js';
import { diceLines, noteSentences } from '../roll/dice-text.js';
import { percentileText, rangeText } from '../roll/figures.js';
import { replayNotice } from '../roll/seed.js';
import { boardView, historyButtons } from './board.js';
import { START } from './keys.js';
import { ACTION_NAMES, diceNote, entryLines, mention } from './lines.js';

const ROOM = 1900;
const LONGEST_FACES = 120;

/** "`2d6 + 3` = **11** (6, 2) · 66th percentile · average 10, range 5 to 15". */
function rollLine(quantity: Quantity, rolled: Roll): string {
  const odds = affordableOdds(quantity);
  const faces = diceLines(rolled).join('; ');
  const dice = inlineCode(clipped(printDice(quantity), 200));
  return [
    `🎲 ${dice} = **${figure(rolled.total)}**${faces.length > LONGEST_FACES ? '' : ` (${faces})`}`,
    odds.distribution ? percentileText(odds.distribution, rolled.total) : 'exact odds left out, as too slow',
    `${odds.mean === undefined ? '' : `average ${figure(odds.mean)}, `}range ${rangeText(odds)}`,
  ].join(' · ');
}

function content(lines: readonly string[], rest = ' in the log'): string {
  const shown = fitting(lines, ROOM);
  const left = lines.length - shown.length;
  return [...shown, ...(left ? [`…and ${left} more${rest}`] : [])].join('\n');
}

/** What goes with a step in its reply alone. */
export interface Asides {
  /** Lines of markdown on how the input was read. They go only where its dice may be seen. */
  readonly remarks?: readonly string[];
  /** Its options give away a figure of whoever acts or saves. */
  readonly typesFigures?: boolean;
}

/** How an amount was read, and the words in it that changed nothing. */
export function readingRemarks({ notes, comment }: Pick<ParsedDice, 'notes' | 'comment'>): string[] {
  return present(comment && `Label: ${quoted(comment)}`, ...noteSentences(notes)).map(
    (note) => `*${escapeText(note)}*`,
  );
}

const withoutTurn = (entry: LogEntry): LogEntry => ({
  ...entry,
  events: entry.events.filter(({ kind }) => kind !== 'turn'),
});

function recordLines(entry: LogEntry): string[] {
  const note = diceNote(entry);
  return present(...entryLines(entry), note && `-# ${note}`);
}

function stepLines(
  { fight, entry, rolled }: RolledStep,
  reader: Actor | undefined,
  remarks: readonly string[],
): string[] {
  const seen = veiled(fight, reader, entry);
  const isBlow = entry.action === 'damage' || entry.action === 'attack';
  const showsDice = isBlow || entry.cast.every((about) => showsNumbers(fight, reader, about));
  const replay = seen.roll && replayNotice({ text: seen.roll.seed, typed: seen.roll.replay });
  const dice = showsDice ? present(rolled && rollLine(rolled.quantity, rolled.roll), ...remarks) : [];
  const isSmall = (line: string): boolean => line.startsWith('-# ');
  const lines = present(replay, ...dice, ...recordLines(postsBoard(entry) ? withoutTurn(seen) : seen));
  return [...lines.filter((line) => !isSmall(line)), ...lines.filter(isSmall)];
}

function postsBoard({ action }: LogEntry): boolean {
  return action === 'start' || action === 'next';
}

function endView({ fight, entry }: Step, lines: readonly string[]): Message {
  const survivors = survivorsOf(fight).map(({ name }) => escapeText(name));
  const [dropped, party] = [survivors.slice(0, -MAX_PARTY), survivors.slice(-MAX_PARTY)];
  const sharers = charactersIn(fight).length;
  const xp = entry.reward?.xp ?? 0;
  const description = present(
    content(lines),
    xp > 0 && sharers > 1 && `That is ${figure(Math.floor(xp / sharers))} each for ${counted(sharers, 'character')}.`,
    party.length > 0 &&
      `The party is ${clipped(listed(party), 1000)}. Use \`/fight rest\`, and \`/fight add name:party\` next time.`,
    dropped.length > 0 && `A party holds ${MAX_PARTY}, so it goes on without ${clipped(listed(dropped), 600)}.`,
    `${mention(entry.by)} ended it. Undo brings it back.`,
  ).join('\n');
  return { embeds: [{ title: 'The fight is over', description }], components: [row(...historyButtons(fight))] };
}

function stepMessage(step: RolledStep, reader: Actor | undefined, remarks: readonly string[] = []): Message {
  const { fight, entry } = step;
  const lines = stepLines(step, reader, remarks);
  const isPrivate = reader !== undefined;
  if (entry.action === 'end') return { ...endView(step, lines), private: isPrivate };
  if (postsBoard(entry)) return { ...boardView(fight, reader), content: content(lines) };
  const canStart = entry.action === 'add' && !fight.turn && new Set(fight.combatants.map(({ kind }) => kind)).size > 1;
  return {
    content: content(lines) || 'Something happened out of sight.',
    components: canStart && !isPrivate ? [row(button('Start', customId(START, []), { style: 'primary' }))] : [],
    private: isPrivate,
  };
}

/** Discord shows everyone the options of a command that is answered in public. */
function namesHiddenNumbers({ action, cast, events }: LogEntry, typesFigures: boolean): boolean {
  if (['add', 'heal', 'temp', 'set', 'rest'].includes(action)) return cast.some(({ hidden }) => hidden);
  // The saves that an attack brings on are not what was typed for, and one may be a secret.
  const rollers = events.filter(({ kind }) => kind === (action === 'attack' ? 'acts' : 'save')).map(({ who }) => who);
  return typesFigures && cast.some(({ id, hidden }) => hidden && rollers.includes(id));
}

/** Nobody can change in secret what is not theirs, or the fight as a whole. */
function isOwnAffair({ fight, entry }: Step, actor: Actor): boolean {
  if (entry.action === 'end' || postsBoard(entry) || entry.newDm !== undefined) return false;
  return entry.cast.every((about) => controls(fight, actor, about));
}

const needsTelling = (event: FightEvent): boolean =>
  ['owes', 'save', 'rider', 'changed'].includes(event.kind) || (event.kind === 'recharge' && event.isBack);

/** What the table was not told, but the one who took the step has to know. */
function whisper(step: Step, actor: Actor): Message | undefined {
  const { fight, entry } = step;
  const count = (reader: Actor | undefined): number => veiled(fight, reader, entry).events.filter(needsTelling).length;
  if (count(actor) === count(undefined)) return undefined;
  return { content: content(recordLines(veiled(fight, actor, withoutTurn(entry)))), private: true };
}

export function stepView(step: RolledStep, actor: Actor, wantsPrivate: boolean, asides: Asides = {}): MessageReply {
  const { remarks, typesFigures = false } = asides;
  const open = stepMessage(step, undefined, remarks);
  if (!wantsPrivate && !namesHiddenNumbers(step.entry, typesFigures))
    return { ...open, followUp: whisper(step, actor) };
  const isQuiet = wantsPrivate && isOwnAffair(step, actor);
  return { ...stepMessage(step, actor, remarks), followUp: isQuiet ? undefined : open };
}

/** How many steps a board tells of, so that each of several who press at once finds their own. */
export const RECENT_STEPS = 5;
const RECENT_LINES = 5;

/** The board, rewritten after a press. `log` is read after the step, and may have moved on from it. */
export function pressedView(
  step: RolledStep,
  log: FightLog,
  actor: Actor,
  isPrivate: boolean,
  { remarks = [] }: Asides,
): MessageReply {
  const { fight, entries } = log;
  const reader = isPrivate ? actor : undefined;
  const followUp = isPrivate ? stepMessage(step, undefined, remarks) : whisper(step, actor);
  if (step.entry.action === 'end') return { ...stepMessage(step, reader), content: '', update: 'shared', followUp };
  const lines: string[] = [];
  for (const [back, entry] of entries.slice(0, fight.steps).entries()) {
    const stepsBefore = step.fight.steps - (fight.steps - back);
    const seen = withoutTurn(veiled(fight, reader, entry));
    const told = stepsBefore === 0 ? stepLines(step, reader, remarks) : entryLines(seen);
    // The board itself shows who has joined, and in what order.
    const isStale = entry.action === 'add' || entry.action === 'start' || lines.length + told.length > RECENT_LINES;
    if (stepsBefore > 0 && isStale) break;
    lines.unshift(...told);
  }
  return { ...boardView(fight, reader), content: content(lines), update: 'shared', followUp };
}

/** `fight` is the state that has come back. */
export function undoneView(fight: Fight | undefined, entry: LogEntry, reader: Actor | undefined): Message {
  const heading = `↩️ **Undone:** ${ACTION_NAMES[entry.action]}, by ${mention(entry.by)}`;
  const struck =
    fight && !fight.ended
      ? entryLines(veiled(fight, reader, entry)).map((line) => `~~${line}~~`)
      : ['There is no fight here now.'];
  return { content: content([heading, ...struck], ''), private: reader !== undefined };
}
