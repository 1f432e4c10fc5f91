import { keysOf } from '../../src/builds/catalogue.js';
import { MAX_CON } from '../../src/builds/constitution.js';
import { NO_HOUSE_RULES, NONE, printHouseRules } from '../../src/builds/house-rules.js';
import { MAX_GOLD } from '../../src/builds/line/given.js';
import { parseBuild, parseHouseRules } from '../../src/builds/line/parse.js';
import { optimiseTask } from '../../src/builds/optimiser/optimise.js';
import {
  classesNamed,
  GOALS,
  gearIn,
  gearNamed,
  type Request,
  raceNamed,
  racesOf,
} from '../../src/builds/optimiser/request.js';
import { sheetOf } from '../../src/builds/total.js';
import { MAX_LEVEL } from '../../src/games/characters/levels.js';
import { wealthAt } from '../../src/games/dnd-3.5/characters/extras.js';
import { characterRulesOf, editionLabel } from '../../src/games/index.js';
import { Refusal } from '../../src/refusal.js';
import { keyOf } from '../../src/text.js';
import { optimumView, planKey, planView, whyKey, whyView } from '../../src/views/build/optimum.js';
import {
  BUILD_GAMES,
  gameBeingTyped,
  houseRulesOption,
  listingOption,
  storedHouseRules,
} from '../common/build-line.js';
import { defineCommand, defineControl } from '../common/define.js';
import { chooseGame, gameOption } from '../common/game.js';
import { sheetInMessage } from './calc.js';

const USUAL_BASE_CON = 16;
/** The least that leaves an elf alive. */
const LEAST_BASE_CON = 3;

export const buildOptimize = defineCommand({
  name: 'optimize',
  description: 'Find the build with the most hit points',
  options: {
    level: { type: 'integer', description: 'Character level', required: true, min: 1, max: MAX_LEVEL },
    base_con: { type: 'integer', description: 'Con before race; 16 unless given', min: LEAST_BASE_CON, max: MAX_CON },
    gold: { type: 'integer', description: "3.5: gold for Con; the level's wealth unless given", min: 0, max: MAX_GOLD },
    gear: listingOption('gear', '5e: items to wear, such as amulet of health'),
    race: {
      type: 'text',
      description: 'Keep to one race',
      suggest: async (typed, context) =>
        racesOf(await gameBeingTyped('', context))
          .filter((race) => keysOf(race).some((key) => key.startsWith(keyOf(typed))))
          .map(({ name }) => name),
    },
    classes: listingOption('class', '3.5: base classes of other books to try as well, such as Warblade', 100),
    house_rules: houseRulesOption,
    goal: { type: 'choice', description: '3.5: what to make highest', choices: GOALS },
    game: gameOption(BUILD_GAMES),
  },
  examples: [
    '/build optimize level:10',
    '/build optimize level:15 house_rules:luck reroll, fighter toughness',
    '/build optimize level:9 base_con:15 game:5e',
  ],
  async run(values, context) {
    const typedRules = values.house_rules ? parseHouseRules(values.house_rules) : undefined;
    const shopping = {
      gold: values.gold !== undefined,
      classes: values.classes,
      house_rules: typedRules && printHouseRules(typedRules) !== NONE,
      goal: values.goal === 'raging',
    };
    const [only35] = Object.entries(shopping).flatMap(([name, isGiven]) => (isGiven ? name : []));
    const game =
      only35 && !values.game ? BUILD_GAMES.fallback : (await chooseGame(BUILD_GAMES, values.game, context)).id;
    const { improvements } = characterRulesOf(game);
    if (improvements && only35)
      throw new Refusal(`The option ${only35} is for 3.5 only. Leave it out for ${editionLabel(game)}.`);
    if (!improvements && values.gear) {
      throw new Refusal('In 3.5 the optimiser buys its own gear: give it gold. The option gear is for 5e.', {
        example: 'game:5e',
      });
    }
    const request: Request = {
      game,
      level: values.level,
      baseCon: values.base_con ?? USUAL_BASE_CON,
      gold: values.gold ?? wealthAt(values.level),
      gear: values.gear && gearNamed(values.gear, game),
      race: values.race && raceNamed(values.race, game),
      classes: classesNamed(values.classes ?? '', game),
      houseRules: typedRules ?? (await storedHouseRules(context)) ?? NO_HOUSE_RULES,
      goal: values.goal ?? 'average',
    };
    const optimum = await context.services.workers.run(optimiseTask, request);
    return optimumView(request, optimum, sheetOf(parseBuild(optimum.line, { game })));
  },
  controls: [
    defineControl(planKey, (_, { message }) => planView(sheetInMessage(message))),
    defineControl(whyKey, async ([gold, hasRace, isRaging, classes], { message, services }) => {
      const sheet = sheetInMessage(message);
      const { game, race, baseCon = USUAL_BASE_CON, houseRules } = sheet.build;
      const request: Request = {
        ...{
          game,
          gold,
          baseCon,
          houseRules,
          level: Math.min(sheet.order.length, MAX_LEVEL),
          gear: gearIn(sheet.build),
        },
        race: hasRace && race ? raceNamed(race.name, game) : undefined,
        classes: classesNamed(classes, game),
        goal: isRaging ? 'raging' : 'average',
      };
      return whyView(request, await services.workers.run(optimiseTask, request), sheet);
    }),
  ],
});
