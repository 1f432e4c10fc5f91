import { z } from 'zod';
import { MAX_CON } from '../../src/builds/constitution.js';
import { defaultHouseRules } from '../../src/builds/house-rules.js';
import { parseClass, parseHouseRules } from '../../src/builds/line/parse.js';
import { type Edition, TABLETOP_GAMES } from '../../src/games/index.js';
import { levelUpSubject } from '../../src/views/build/levelup.js';
import { rollKeys } from '../../src/views/roll/controls.js';
import type { RollSubject } from '../../src/views/roll/reply.js';
import { BUILD_GAMES, houseRulesOption, listingOption, storedHouseRules } from '../common/build-line.js';
import { defineCommand } from '../common/define.js';
import { chooseGame, gameOption } from '../common/game.js';
import { rollControls, rollReply, seedOption } from '../common/rolling.js';

type State = [game: Edition, className: string, con: number, luckReroll: boolean, rerollOnes: boolean];

const keys = rollKeys<State>(
  'levelup',
  z.tuple([
    z.enum(TABLETOP_GAMES.map(({ id }) => id)),
    z.string(),
    z.int().min(1).max(MAX_CON),
    z.boolean(),
    z.boolean(),
  ]),
);

function subjectOf([game, className, con, luckReroll, rerollOnes]: State): RollSubject {
  return levelUpSubject({ game, of: parseClass(className, game), con, luckReroll, rerollOnes });
}

export const hpLevelUp = defineCommand({
  name: 'levelup',
  description: "Roll the hit points of a character's next level",
  options: {
    class: { ...listingOption('class', 'The class of the new level', 100), required: true },
    con: { type: 'integer', description: 'Con score', required: true, min: 1, max: MAX_CON },
    house_rules: houseRulesOption,
    game: gameOption(BUILD_GAMES),
    seed: seedOption,
  },
  examples: ['/hp levelup class:barbarian con:16', '/hp levelup class:wizard con:12 game:5e house_rules:reroll ones'],
  async run(values, context) {
    const { id: game } = await chooseGame(BUILD_GAMES, values.game, context);
    const { luckReroll, rerollOnes } = values.house_rules
      ? parseHouseRules(values.house_rules)
      : defaultHouseRules(await storedHouseRules(context), game);
    const { name, die, ownDie } = parseClass(values.class, game);
    const state: State = [game, ownDie ? `${name} (d${die})` : name, values.con, luckReroll, rerollOnes];
    return rollReply(keys, state, subjectOf(state), values, context);
  },
  controls: rollControls(keys, subjectOf),
});
