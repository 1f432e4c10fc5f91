import type { Catalogue } from '../../src/bestiary/catalogue.js';
import { type Filters, search } from '../../src/bestiary/search/filters.js';
import { SORTS, type Sort, sorted } from '../../src/bestiary/search/sort.js';
import type { Message } from '../../src/discord/replies/reply.js';
import { HACK, VERDICTS } from '../../src/games/hack/ruleset.js';
import { Refusal } from '../../src/refusal.js';
import { FOUND_PAGE, FOUND_PICK, filtersIn, foundView } from '../../src/views/bestiary/found.js';
import { searchable } from '../../src/views/monster/families.js';
import { defineCommand, defineControl } from '../common/define.js';
import { FILTER_OPTIONS } from '../common/filter-options.js';
import { chooseGame } from '../common/game.js';
import { ANY_GAME, pickedMonster } from '../common/monster-name.js';
import { monsterReply } from '../monster.js';

async function listPage(catalogue: Catalogue, filters: Filters, sort: Sort, page: number): Promise<Message> {
  const { matches, detailsOf } = await search(searchable(catalogue), filters);
  return foundView(
    { game: catalogue.game, filters, sort, detailsOf, matches: await sorted(catalogue, matches, sort) },
    page,
  );
}

export const find = defineCommand({
  name: 'find',
  description: 'List the monsters that fit some filters',
  options: {
    ...FILTER_OPTIONS,
    verdict: { type: 'choice', description: "Hack's lore of 1985 that has this verdict", choices: VERDICTS },
    sort: { type: 'choice', description: 'The order; by level unless given', choices: SORTS },
  },
  examples: [
    '/bestiary find game:nethack conveys:cold resistance',
    '/bestiary find game:nethack attack:drains levels',
    '/bestiary find game:5e type:undead min_level:3 max_level:5',
    '/bestiary find game:hack text:cancellation',
    '/bestiary find symbol:L colour:purple',
    '/bestiary find verdict:false',
  ],
  async run({ game, sort = 'level', ...filters }, context) {
    const { id } = await chooseGame(ANY_GAME, game ?? (filters.verdict && HACK.id), context);
    return listPage(await context.services.bestiary.catalogue(id), filters, sort, 0);
  },
  controls: [
    defineControl(FOUND_PAGE, async ([gameId, sort, page], { services, message }) => {
      const filters = filtersIn(message.embeds ?? []);
      if (!filters) throw new Refusal('This list no longer shows its filters. Run /bestiary find again.');
      return { ...(await listPage(await services.bestiary.catalogue(gameId), filters, sort, page)), update: true };
    }),
    defineControl(FOUND_PICK, async (_, context) => ({
      ...(await monsterReply(await pickedMonster(context), context.services.bestiary)),
      private: true,
    })),
  ],
});
