import { checkRolls, DICE_LIMITS, parseRolls, targetInLabel } from '../src/dice/index.js';
import type { ControlContext } from '../src/discord/context.js';
import { Refusal } from '../src/refusal.js';
import { type EverydayRolls, everydayKeys, everydayView, severalOddsView } from '../src/views/roll/everyday.js';
import { type ExpressionState, expressionState, expressionSubject, postedDice } from '../src/views/roll/expression.js';
import type { Seed } from '../src/views/roll/seed.js';
import { defineCommand } from './common/define.js';
import {
  chooseSeed,
  countOption,
  everyDieReply,
  oddsReply,
  rollControl,
  seedOption,
  seedToReplay,
} from './common/rolling.js';
import type { Services } from './common/services.js';
import { buttonState, criticalGameOf, criticalGameOption, diceOption, targetOption } from './common/typed-dice.js';

/** Whoever types `20` or `+5` expects a die to be thrown. */
const LONE_NUMBER = /^\s*([-+]?)\s*(\d+)\s*$/;

function rollsOf(typed: string, state: ExpressionState, count: number, seed: Seed): EverydayRolls {
  const [, sign, number] = LONE_NUMBER.exec(typed) ?? [];
  if (number) {
    throw new Refusal('There are no dice here to roll.', {
      example: `/roll dice:1d${sign ? `20${sign}` : ''}${number}`,
    });
  }
  const game = criticalGameOf(state);
  const once = parseRolls(typed, game?.critical);
  checkRolls(once.length * count);
  const rolls = Array.from({ length: count }, () => once).flat();
  return { typed, state, rolls, count, seed, game: once.some(({ critical }) => critical) ? game?.label : undefined };
}

function postedRolls(state: ExpressionState, count: number, context: ControlContext<Services>): EverydayRolls {
  return rollsOf(postedDice(state, context.message), state, count, seedToReplay(context));
}

export const rollCommand = defineCommand({
  name: 'roll',
  description: 'Roll dice: one roll or several',
  options: {
    dice: diceOption('Such as 1d20+5 adv, 1d8+3 crit, 6x 4d6kh3 or 1d20+11/+6'),
    count: { ...countOption, max: DICE_LIMITS.rolls },
    target: targetOption,
    game: criticalGameOption,
    seed: seedOption,
  },
  examples: ['/roll dice:1d20+5, 1d8+3', '/roll dice:1d20+7 adv target:15', '/roll dice:6x 4d6 drop lowest'],
  async run(values, context) {
    const state = await buttonState(values, context);
    const asked = rollsOf(values.dice, state, values.count ?? 1, chooseSeed(values.seed, context));
    const target = values.target ?? targetInLabel(asked.rolls);
    return everydayView({ ...asked, state: expressionState(values.dice, target, state[2]) });
  },
  controls: [
    rollControl(everydayKeys, 'roll', (state, count, context) =>
      everydayView(rollsOf(postedDice(state, context.message), state, count, chooseSeed(undefined, context))),
    ),
    rollControl(everydayKeys, 'odds', (state, count, context) => {
      const posted = postedRolls(state, count, context);
      const { typed, rolls, game } = posted;
      const [first] = rolls;
      if (!first || new Set(rolls.map(({ quantity }) => JSON.stringify(quantity))).size > 1)
        return severalOddsView(posted);
      return oddsReply(expressionSubject(typed, first, state, game), rolls.length, context);
    }),
    rollControl(everydayKeys, 'dice', (state, count, context) =>
      everyDieReply(
        postedRolls(state, count, context).rolls.map(({ quantity }) => quantity),
        context,
      ),
    ),
  ],
});
