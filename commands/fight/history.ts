// /fight show, log and undo.

import type { Message, MessageReply } from '../../src/discord/replies/reply.js';
import type { Fight } from '../../src/fight/fight.js';
import { forecastTask, hasTwoSides, unplayable } from '../../src/fight/forecast.js';
import { type Actor, checkUndo, isDm, noFight, openFight } from '../../src/fight/permissions.js';
import { Refusal } from '../../src/refusal.js';
import { boardView, withForecast, withForecastNeeds } from '../../src/views/fight/board.js';
import { LOG_PAGE, OPEN_LOG, SHOW, UNDO } from '../../src/views/fight/keys.js';
import { type LogPlace, logView, STEPS_PER_PAGE } from '../../src/views/fight/log.js';
import { undoneView } from '../../src/views/fight/step.js';
import { LOG_CUT_SHORT } from '../../src/views/store/notice.js';
import { defineCommand, defineControl } from '../common/define.js';
import { requestOf } from '../common/services.js';
import { type FightContext, fromBoard, lastFight, readerOf } from './shared.js';

/** The DM's own board also has the party's chance. */
async function boardFor(fight: Fight, reader: Actor | undefined, context: FightContext, from = 0): Promise<Message> {
  const board = boardView(fight, reader, from);
  if (!reader || !isDm(fight, reader) || fight.ended || from > 0 || !hasTwoSides(fight)) return board;
  const lacking = unplayable(fight);
  if (lacking.length > 0) return withForecastNeeds(board, lacking);
  return withForecast(board, await context.services.workers.run(forecastTask, fight));
}

export const showCommand = defineCommand({
  name: 'show',
  description: 'Post the board. In private, the DM sees every number',
  options: {},
  examples: ['/fight show', '/fight show private:true'],
  run: async (_, context) => boardFor(openFight(await lastFight(context)), readerOf(context), context),
  controls: [
    defineControl(SHOW, async ([from], context) => {
      const fight = await lastFight(context);
      if (!fight) throw noFight();
      return boardFor(fight, context.asker, context, from < fight.combatants.length ? from : 0);
    }),
  ],
});

async function logAt(place: LogPlace, context: FightContext): Promise<Message> {
  const [skip] = place;
  const log = await context.services.store.fights.log(context.asker.channelId, { skip, take: STEPS_PER_PAGE });
  if (!log) throw noFight();
  return { content: log.metDamage ? LOG_CUT_SHORT : undefined, ...logView(log, readerOf(context), place) };
}

export const logCommand = defineCommand({
  name: 'log',
  description: 'List what has happened in the fight',
  options: {},
  examples: ['/fight log'],
  run: (_, context) => logAt([0, 0], context),
  controls: [
    defineControl(OPEN_LOG, (_, context) => logAt([0, 0], { ...context, private: true })),
    defineControl(LOG_PAGE, async (place, context) => ({ ...(await logAt(place, context)), update: true })),
  ],
});

/** `expected` is the step that the user has in front of them, so that a double click takes back only one. */
async function undo(context: FightContext, expected?: Pick<Fight, 'steps' | 'stamp'>): Promise<MessageReply> {
  const undone = await context.services.store.fights.undo(requestOf(context), (last) => {
    checkUndo(last, context.asker);
    if (expected && (expected.steps !== last.fight.steps || expected.stamp !== last.fight.stamp)) {
      const message =
        'The fight has moved on since this board, so nothing was undone. Use the newest one, or the command.';
      throw new Refusal(message, { example: '/fight undo' });
    }
  });
  if (!undone) throw new Refusal('There is nothing left to undo in this channel.');
  const { fight, entry } = undone;
  const told = undoneView(fight, entry, readerOf(context));
  if (!context.board) return told;
  const reader = context.board === 'private' ? context.asker : undefined;
  const board = fight && !fight.ended && boardView(fight, reader);
  return { ...board, ...undoneView(fight, entry, reader), update: 'shared', followUp: reader && told };
}

export const undoCommand = defineCommand({
  name: 'undo',
  description: 'Take back the last step',
  options: {},
  examples: ['/fight undo'],
  run: (_, context) => undo(context),
  controls: [
    defineControl(UNDO, ([steps, stamp], context) => undo(fromBoard(context), { steps, stamp: stamp ?? undefined })),
  ],
});
