import { type Ambiguous, choicesIn } from '../../src/bestiary/names/look-up.js';
import { customId, readState, unknownControl } from '../../src/discord/controls.js';
import { LIMITS } from '../../src/discord/replies/limits.js';
import type { Message } from '../../src/discord/replies/reply.js';
import type { Monster } from '../../src/games/index.js';
import { Refusal } from '../../src/refusal.js';
import { present, quoted } from '../../src/text.js';
import { choicesView } from '../../src/views/bestiary/choices.js';
import { COMPARE_PAGE, COMPARE_PICK, compareView } from '../../src/views/monster/compare.js';
import { ENTRY_OPEN } from '../../src/views/monster/entry.js';
import { defineCommand, defineControl } from '../common/define.js';
import { gameOption } from '../common/game.js';
import { ANY_GAME, findMonster, monsterOption, pickedMonster } from '../common/monster-name.js';

function askFor(which: 'first' | 'second', ambiguous: Ambiguous, other: Monster): Message {
  return choicesView(ambiguous, customId(COMPARE_PICK, [which, other.game.id, other.id]));
}

function askForBoth(first: Ambiguous, { game, typed }: Ambiguous): Message {
  const menuId = customId(COMPARE_PICK, ['both', game.id, typed]);
  if (menuId.length <= LIMITS.customId) return choicesView(first, menuId);
  throw new Refusal(`${quoted(typed)} fits several monsters. Give the name of one.`);
}

export const compare = defineCommand({
  name: 'compare',
  description: 'Two monsters side by side, from one game or two',
  options: {
    first: monsterOption(ANY_GAME, { description: 'One monster' }),
    second: monsterOption(ANY_GAME, {
      description: 'The other monster',
      follows: ({ filled }) => ({ game: filled.second_game || filled.game }),
    }),
    game: gameOption(ANY_GAME),
    second_game: gameOption(ANY_GAME, "The second monster's game, if it is another"),
  },
  examples: [
    '/bestiary compare first:soldier ant second:fire ant',
    '/bestiary compare first:lich second:lich game:5e second_game:2024',
  ],
  async run({ first, second, game, second_game }, context) {
    const a = await findMonster(ANY_GAME, { name: first, game }, context);
    const preferred = ('choices' in a ? a.game : a.monster.game).id;
    const b = await findMonster(ANY_GAME, { name: second, game: second_game ?? game, preferred }, context);
    if ('choices' in a) {
      if ('choices' in b) return askForBoth(a, b);
      return askFor('first', a, b.monster);
    }
    if ('choices' in b) return askFor('second', b, a.monster);
    return compareView(a.monster, b.monster, present(a.note, b.note));
  },
  controls: [
    defineControl(COMPARE_PICK, async ([which, gameId, name], context) => {
      const { bestiary } = context.services;
      const picked = await pickedMonster(context);
      if (which === 'both') {
        const catalogue = await bestiary.catalogue(gameId);
        const choices = choicesIn(catalogue, name);
        if (choices.length === 0) throw unknownControl();
        return { ...askFor('second', { choices, game: catalogue.game, typed: name }, picked), update: true };
      }
      const other = await bestiary.byId(gameId, name);
      return { ...(which === 'first' ? compareView(picked, other) : compareView(other, picked)), update: true };
    }),
    defineControl(COMPARE_PAGE, async ([page], { services, message }) => {
      const ids = (message.components ?? [])
        .flatMap((row) =>
          ('components' in row ? row.components : []).map((each) => ('custom_id' in each ? each.custom_id : '')),
        )
        .filter((id) => id.startsWith(`${ENTRY_OPEN.name}:`));
      const named = ids.map((id) =>
        services.bestiary.byId(...readState(ENTRY_OPEN, id.slice(ENTRY_OPEN.name.length + 1))),
      );
      const [first, second = first] = await Promise.all(named);
      if (!first || !second) throw unknownControl();
      return { ...compareView(first, second, [], page), update: true };
    }),
  ],
});
