// What every command that rolls shares: its options, its reply and its buttons.
import { type Quantity, rollTotal, seededRandom } from '../../src/dice/index.js';
import type { Context, ControlContext } from '../../src/discord/context.js';
import { type Control, type ControlState, unknownControl } from '../../src/discord/controls.js';
import type { MessageReply, Reply } from '../../src/discord/replies/reply.js';
import { Refusal } from '../../src/refusal.js';
import { chartTask } from '../../src/views/charts/chart.js';
import { MAX_COUNT, type RollKeys } from '../../src/views/roll/controls.js';
import { everyDieTask } from '../../src/views/roll/dice-text.js';
import { oddsView, type RollSubject, rollView } from '../../src/views/roll/reply.js';
import { postedSeed, type Seed } from '../../src/views/roll/seed.js';
import { defineControl } from './define.js';
import type { Services } from './services.js';

export const seedOption = { type: 'text', description: 'Replay the roll of this seed', maxLength: 64 } as const;

export const countOption = { type: 'integer', description: 'How many to roll', min: 1, max: MAX_COUNT } as const;

/** The typed seed, or a fresh one. Roll with `seededRandom(seed.text)`, and show `seedFooter` and `replayNotice`. */
export function chooseSeed(typed: string | undefined, { services }: Context<Services>): Seed {
  if (typed === undefined) return { text: services.newSeed(), typed: false };
  // People copy a seed together with the word before it.
  return { text: typed.replace(/\s+/g, ' ').replace(/^(?:seed: ?)+(?=.)/i, ''), typed: true };
}

/** The reply to a command that rolls `subject`. `state` goes in the buttons, for `rollControls` to find it again. */
export function rollReply<State extends ControlState>(
  keys: RollKeys<State>,
  state: NoInfer<State>,
  subject: RollSubject,
  { seed, count = 1 }: { readonly seed?: string; readonly count?: number },
  context: Context<Services>,
): MessageReply {
  return rollView({ keys, state, subject, count, seed: chooseSeed(seed, context) });
}

export function seedToReplay({ message }: ControlContext<Services>): Seed {
  const seed = postedSeed(message);
  if (seed) return seed;
  throw new Refusal('That message no longer shows its seed, so its dice cannot be listed.');
}

/** The chart, with so many rolls of the pressed message marked. */
export async function oddsReply(
  subject: RollSubject,
  count: number,
  { message, services }: ControlContext<Services>,
): Promise<Reply> {
  const seed = count > 0 ? postedSeed(message) : undefined;
  const random = seed && seededRandom(seed.text);
  const { quantity, unit, target } = subject;
  const marks = random ? Array.from({ length: count }, () => rollTotal(quantity, random)) : [];
  const chart = await services.workers.run(chartTask, { kind: 'odds', quantity, unit, target, marks });
  return oddsView(subject, chart, seed);
}

export async function everyDieReply(rolls: readonly Quantity[], context: ControlContext<Services>): Promise<Reply> {
  const text = await context.services.workers.run(everyDieTask, { rolls, seed: seedToReplay(context).text });
  return { content: 'Every die of that roll:', files: [{ name: 'dice.txt', data: Buffer.from(text) }], private: true };
}

/** The handler of one of a rolling command's three buttons. */
export function rollControl<State extends ControlState>(
  keys: RollKeys<State>,
  button: 'roll' | 'odds' | 'dice',
  handle: (state: State, count: number, context: ControlContext<Services>) => Reply | Promise<Reply>,
): Control<Services> {
  return defineControl(keys[button], ([count, ...rest], context) => {
    const state = keys.state.safeParse(rest);
    if (!state.success) throw unknownControl();
    return handle(state.data, count, context);
  });
}

/**
 * The handlers of a rolling command's buttons, for its list of controls. Each answers with a new message, so that a
 * roll, once seen, cannot be replaced. `subjectOf` throws a Refusal for a state that names nothing.
 */
export function rollControls<State extends ControlState>(
  keys: RollKeys<State>,
  subjectOf: (state: State, context: ControlContext<Services>) => RollSubject | Promise<RollSubject>,
): Control<Services>[] {
  return [
    rollControl(keys, 'roll', async (state, count, context) =>
      rollReply(keys, state, { ...(await subjectOf(state, context)), fixed: undefined }, { count }, context),
    ),
    rollControl(keys, 'odds', async (state, count, context) =>
      oddsReply(await subjectOf(state, context), count, context),
    ),
    rollControl(keys, 'dice', async (state, count, context) =>
      everyDieReply(Array(count).fill((await subjectOf(state, context)).quantity), context),
    ),
  ];
}
