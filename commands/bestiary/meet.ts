import { customId } from '../../src/discord/controls.js';
import type { Message } from '../../src/discord/replies/reply.js';
import { BRANCHES, type Place, usualBranch } from '../../src/games/nethack/generation.js';
import { SANCTUM_DEPTHS } from '../../src/games/nethack/monster-level.js';
import { choicesView, type Named } from '../../src/views/bestiary/choices.js';
import { MEET_PAGE, MEET_PICK, meetPageView, meetView, placeState } from '../../src/views/nethack/meet.js';
import { defineCommand, defineControl } from '../common/define.js';
import { chooseGame } from '../common/game.js';
import { findMonster, monsterOption, pickedMonster } from '../common/monster-name.js';
import { NETHACK, NETHACK_OPTIONS, ofNetHack, releaseOf } from '../common/nethack-options.js';

/** A name may be found in another release than the one asked for. Then it is that release's place. */
function chanceReply(place: Place, found: Named): Message {
  const monster = ofNetHack(found.monster);
  return meetView({ ...place, game: monster.game }, { ...found, monster });
}

export const meet = defineCommand({
  name: 'meet',
  description: 'NetHack: what is generated at a depth, the deadliest and the likeliest',
  options: {
    depth: {
      type: 'integer',
      description: 'The Dlvl on your status line',
      required: true,
      min: 1,
      max: SANCTUM_DEPTHS.deepest,
    },
    xl: { ...NETHACK_OPTIONS.xl, required: true },
    branch: {
      type: 'choice',
      description: 'By the depth unless given: the dungeon, or from 30 Gehennom',
      choices: BRANCHES,
    },
    name: { ...monsterOption(NETHACK, { description: 'A monster, for its own chance' }), required: false },
    game: NETHACK_OPTIONS.game,
  },
  examples: ['/bestiary meet depth:7 xl:6 branch:mines', '/bestiary meet depth:12 xl:10 name:soldier ant'],
  async run({ depth, xl, branch = usualBranch(depth), name, game }, context) {
    const place: Place = { game: await chooseGame(NETHACK, game, context), branch, depth, xl };
    if (name === undefined) return meetView(place);
    const found = await findMonster(NETHACK, { name, game }, context);
    return 'choices' in found ? choicesView(found, customId(MEET_PICK, placeState(place))) : chanceReply(place, found);
  },
  controls: [
    defineControl(MEET_PICK, async ([gameId, branch, depth, xl], context) => ({
      ...chanceReply({ game: releaseOf(gameId), branch, depth, xl }, { monster: await pickedMonster(context) }),
      update: true,
    })),
    defineControl(MEET_PAGE, ([gameId, branch, depth, xl, page]) => {
      const place = { game: releaseOf(gameId), branch, depth, xl };
      return { ...(page === 0 ? meetView(place) : meetPageView(place, page)), update: true };
    }),
  ],
});
