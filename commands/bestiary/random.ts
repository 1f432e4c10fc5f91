import { search } from '../../src/bestiary/search/filters.js';
import { seededRandom } from '../../src/dice/index.js';
import { Refusal } from '../../src/refusal.js';
import { drawnView } from '../../src/views/bestiary/found.js';
import { searchable } from '../../src/views/monster/families.js';
import { defineCommand } from '../common/define.js';
import { FILTER_OPTIONS } from '../common/filter-options.js';
import { chooseGame } from '../common/game.js';
import { ANY_GAME } from '../common/monster-name.js';
import { chooseSeed, seedOption } from '../common/rolling.js';
import { monsterReply } from '../monster.js';

export const random = defineCommand({
  name: 'random',
  description: 'Draw one monster, from all or from those that fit some filters',
  options: { ...FILTER_OPTIONS, seed: seedOption },
  examples: ['/bestiary random', '/bestiary random game:5e type:undead max_level:3'],
  async run({ game: typedGame, seed: typedSeed, ...filters }, context) {
    const { bestiary } = context.services;
    const game = await chooseGame(ANY_GAME, typedGame, context);
    const { matches } = await search(searchable(await bestiary.catalogue(game.id)), filters);
    const seed = chooseSeed(typedSeed, context);
    const drawn = matches.length > 0 && matches[seededRandom(seed.text)(matches.length) - 1];
    if (!drawn) throw new Refusal(`No monster of ${game.label} fits all those filters. Try fewer.`);
    return drawnView(await monsterReply(drawn.monster, bestiary), matches.length, seed);
  },
});
