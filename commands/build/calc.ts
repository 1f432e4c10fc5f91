import type { APIMessage } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { MAX_CON } from '../../src/builds/constitution.js';
import { printHouseRules } from '../../src/builds/house-rules.js';
import { parseBuild, parseHouseRules } from '../../src/builds/line/parse.js';
import { type Sheet, sheetOf } from '../../src/builds/total.js';
import { parseDice } from '../../src/dice/index.js';
import { DICE_LIMITS } from '../../src/dice/limits.js';
import type { MessageReply } from '../../src/discord/replies/reply.js';
import { MAX_LINE_LEVELS } from '../../src/games/characters/levels.js';
import { METHODS } from '../../src/games/characters/rules.js';
import { Refusal } from '../../src/refusal.js';
import { present } from '../../src/text.js';
import {
  buildChart,
  buildChartKey,
  buildChartView,
  buildDetailsKey,
  calcView,
  detailsView,
  lineInMessage,
} from '../../src/views/build/calc.js';
import { chartFile } from '../../src/views/charts/chart.js';
import {
  BUILD_GAMES,
  buildOption,
  houseRulesOption,
  lineDefaults,
  listingOption,
  readBuild,
} from '../common/build-line.js';
import { defineCommand, defineControl } from '../common/define.js';
import { gameOption } from '../common/game.js';
import { seedOption } from '../common/rolling.js';

/** Replies that rolled nothing, by all that they depend on: the options and the asker's defaults. */
const recent = new LRUCache<string, MessageReply>({ max: 500 });

export function sheetInMessage(message: APIMessage): Sheet {
  const line = lineInMessage(message);
  if (!line) throw new Refusal('That message no longer shows its build. Run the command again.');
  return sheetOf(parseBuild(line, { game: BUILD_GAMES.fallback }));
}

export const buildCalc = defineCommand({
  name: 'calc',
  description: "Total a character's hit points and check the build against the rules",
  options: {
    build: { ...buildOption, required: true },
    con: { type: 'integer', description: 'The final Con score; nothing is added to it', min: 1, max: MAX_CON },
    base_con: { type: 'integer', description: 'Con before race, increases and gear', min: 1, max: MAX_CON },
    increases: {
      type: 'integer',
      description: 'Level increases to Con: +1 each, or +2 in 5e',
      min: 0,
      max: MAX_LINE_LEVELS,
    },
    race: listingOption('race', 'Such as dwarf or hill dwarf', 100),
    feats: listingOption('feat', 'Such as Toughness x4, or Tough'),
    gear: listingOption('gear', 'Such as amulet +4, manual +1'),
    features: listingOption('feature', 'Such as toad, aid, draconic resilience'),
    house_rules: houseRulesOption,
    method: { type: 'choice', description: 'How dice count after level 1', choices: METHODS },
    rolls: { type: 'text', description: 'Every die you rolled, level 1 first', maxLength: 200 },
    versus: { type: 'text', description: 'The dice of one hit, such as 2d6+7', maxLength: DICE_LIMITS.characters },
    game: gameOption(BUILD_GAMES),
    seed: seedOption,
  },
  examples: [
    '/build calc build:Dwarf Barbarian 2 / Cleric 1 / Fighter 2, Con 21, Toughness x4, luck reroll, fighter toughness',
    '/build calc build:Hill Dwarf Cleric 5 game:5e con:16 feats:Tough versus:2d6+4',
  ],
  async run(values, context) {
    const defaults = await lineDefaults(context);
    const key = JSON.stringify([values, defaults]);
    const known = recent.get(key);
    if (known) return known;
    const { con, base_con, increases, race, feats, gear, features, house_rules, method, rolls } = values;
    const texts = present(
      con !== undefined && `Con ${con}`,
      base_con !== undefined && `base Con ${base_con}`,
      increases !== undefined && `increases ${increases}`,
      race,
      feats,
      gear,
      features,
      house_rules && printHouseRules(parseHouseRules(house_rules)),
      method,
      rolls && `rolls ${rolls}`,
    );
    const { build, seed, unread } = await readBuild(values, texts, defaults, context);
    const versus = values.versus ? parseDice(values.versus).quantity : undefined;
    // Only a saved build goes into a fight.
    const reply = calcView(sheetOf({ ...build, play: undefined }), { seed, unread, versus });
    if (!seed) recent.set(key, reply);
    return reply;
  },
  controls: [
    defineControl(buildDetailsKey, (_, { message }) => detailsView(sheetInMessage(message))),
    defineControl(buildChartKey, async ([kind], { message, services }) => {
      const sheet = sheetInMessage(message);
      return buildChartView(sheet, kind, await chartFile(services.workers, buildChart(sheet, kind)));
    }),
  ],
});
