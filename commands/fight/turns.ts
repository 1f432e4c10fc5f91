// /fight start, next, remove and end.
import { end, remove } from '../../src/fight/roster.js';
import { next, start } from '../../src/fight/turns.js';
import { Refusal } from '../../src/refusal.js';
import { END, NEXT, START } from '../../src/views/fight/keys.js';
import { defineCommand, defineControl } from '../common/define.js';
import { seedOption } from '../common/rolling.js';
import { fromBoard, takeStep, targetOption } from './shared.js';

export const startCommand = defineCommand({
  name: 'start',
  description: 'Roll initiative and open round 1',
  options: { seed: seedOption },
  examples: ['/fight start'],
  run: ({ seed }, context) => takeStep(context, start, { seed }),
  controls: [defineControl(START, (_, context) => takeStep(fromBoard(context), start))],
});

export const nextCommand = defineCommand({
  name: 'next',
  description: 'End this turn and start the next',
  options: { seed: seedOption },
  examples: ['/fight next'],
  run: ({ seed }, context) => takeStep(context, next, { seed }),
  controls: [
    defineControl(NEXT, ([round, who], context) =>
      takeStep(fromBoard(context), (fight, actor) => next(fight, actor, { round, who })),
    ),
  ],
});

export const removeCommand = defineCommand({
  name: 'remove',
  description: 'Take combatants out of the fight',
  options: { target: targetOption },
  examples: ['/fight remove target:Goblin 3'],
  run: ({ target }, context) => takeStep(context, (fight, actor) => remove(fight, actor, target)),
});

export const endCommand = defineCommand({
  name: 'end',
  description: 'End the fight. It can be undone',
  options: {},
  examples: ['/fight end'],
  run: (_, context) => takeStep(context, end),
  controls: [
    defineControl(END, ([steps, stamp], context) =>
      takeStep(fromBoard(context), (fight, actor) => {
        // An old board must not end a later fight.
        if (!fight || (fight.steps === steps && fight.stamp === stamp)) return end(fight, actor);
        throw new Refusal('The fight has moved on since this board, so it was not ended.', { example: '/fight end' });
      }),
    ),
  ],
});
