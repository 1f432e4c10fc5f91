import { parseDice } from '../../src/dice/index.js';
import {
  type ExpressionState,
  expressionKeys,
  expressionSubject,
  postedDice,
} from '../../src/views/roll/expression.js';
import type { RollSubject } from '../../src/views/roll/reply.js';
import { defineCommand } from '../common/define.js';
import { countOption, rollControls, rollReply, seedOption } from '../common/rolling.js';
import { buttonState, criticalGameOf, criticalGameOption, diceOption, targetOption } from '../common/typed-dice.js';

function subjectOf(typed: string, state: ExpressionState): RollSubject {
  const game = criticalGameOf(state);
  const parsed = parseDice(typed, game?.critical);
  return expressionSubject(typed, parsed, state, parsed.critical ? game?.label : undefined);
}

export const hpRoll = defineCommand({
  name: 'roll',
  description: 'Roll any dice, with their exact odds',
  options: {
    dice: diceOption('Such as 8d8+16, 4d6kh3 or 1d20+5 adv'),
    count: countOption,
    target: targetOption,
    seed: seedOption,
    game: criticalGameOption,
  },
  examples: ['/hp roll dice:8d8+16', '/hp roll dice:2d6 target:7'],
  async run(values, context) {
    const state = await buttonState(values, context);
    return rollReply(expressionKeys, state, subjectOf(values.dice, state), values, context);
  },
  controls: rollControls(expressionKeys, (state, { message }) => subjectOf(postedDice(state, message), state)),
});
