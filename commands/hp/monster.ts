import type { Context } from '../../src/discord/context.js';
import { customId } from '../../src/discord/controls.js';
import type { MessageReply } from '../../src/discord/replies/reply.js';
import { HP_METHODS, hitPointsOf } from '../../src/games/index.js';
import { RANGES } from '../../src/games/nethack/status.js';
import { choicesView } from '../../src/views/bestiary/choices.js';
import {
  MONSTER_HP_KEYS,
  type MonsterHpQuestion,
  monsterHpState,
  monsterSubject,
  noDiceView,
  PICK_MONSTER_HP,
} from '../../src/views/monster/hit-points.js';
import { fromStored, MONSTER_LEVELS, toStored } from '../../src/views/nethack/circumstances.js';
import { postedSeed, seedFooter } from '../../src/views/roll/seed.js';
import { defineCommand, defineControl } from '../common/define.js';
import { gameOption } from '../common/game.js';
import { ANY_GAME, findMonster, monsterOption, pickedMonster } from '../common/monster-name.js';
import { counterpartInFive, NETHACK_OPTIONS } from '../common/nethack-options.js';
import { chooseSeed, countOption, rollControls, rollReply, seedOption } from '../common/rolling.js';
import type { Services } from '../common/services.js';

async function hpReply(asked: Omit<MonsterHpQuestion, 'inFive'>, context: Context<Services>): Promise<MessageReply> {
  const { monster, given, count } = asked;
  const question = { ...asked, inFive: await counterpartInFive(monster, context) };
  if (!hitPointsOf(monster)) return noDiceView(question);
  return rollReply(MONSTER_HP_KEYS, monsterHpState(monster, count, given), monsterSubject(question), question, context);
}

export const hpMonster = defineCommand({
  name: 'monster',
  description: "Roll a monster's hit points by its game's own rule",
  options: {
    name: monsterOption(ANY_GAME),
    game: gameOption(ANY_GAME),
    count: countOption,
    method: { type: 'choice', description: 'Rolled unless given', choices: HP_METHODS },
    level: { type: 'integer', description: "NetHack: the monster's level", ...MONSTER_LEVELS },
    depth: { type: 'integer', description: "NetHack: the depth; on a plane, the Sanctum's", ...RANGES.depth },
    xl: { ...NETHACK_OPTIONS.xl, description: "NetHack: the hero's experience level" },
    plane: NETHACK_OPTIONS.plane,
    seed: seedOption,
  },
  examples: ['/hp monster name:soldier ant depth:12 xl:9', '/hp monster name:goblin game:5e count:6'],
  async run({ name, game, count = 1, method = 'roll', seed, ...given }, context) {
    const found = await findMonster(ANY_GAME, { name, game }, context);
    if ('monster' in found) return hpReply({ ...found, given, count, method, seed }, context);
    const footer = seed === undefined ? undefined : seedFooter(chooseSeed(seed, context), found.game.label);
    return choicesView(found, customId(PICK_MONSTER_HP, [count, method, ...toStored(given)]), footer);
  },
  controls: [
    ...rollControls(MONSTER_HP_KEYS, async ([gameId, id, count, ...stored], context) => {
      const monster = await context.services.bestiary.byId(gameId, id);
      const inFive = await counterpartInFive(monster, context);
      return monsterSubject({ monster, given: fromStored(stored), count, method: 'roll', inFive });
    }),
    defineControl(PICK_MONSTER_HP, async ([count, method, ...stored], context) => {
      const monster = await pickedMonster(context);
      const seed = postedSeed(context.message)?.text;
      const reply = await hpReply({ monster, given: fromStored(stored), count, method, seed }, context);
      return { ...reply, update: true };
    }),
  ],
});
