import type { Context } from '../../src/discord/context.js';
import { customId, unknownControl } from '../../src/discord/controls.js';
import type { Message } from '../../src/discord/replies/reply.js';
import { summarised } from '../../src/games/index.js';
import type { Pet } from '../../src/games/nethack/growth.js';
import { birthRoll, usualLevel } from '../../src/games/nethack/monster-hit-points.js';
import type { Plane } from '../../src/games/nethack/monster-level.js';
import { isNetHackMonster, type NetHackMonster, speciesOf } from '../../src/games/nethack/ruleset.js';
import { choicesView } from '../../src/views/bestiary/choices.js';
import { unusedOptions } from '../../src/views/nethack/answer.js';
import { PET_LIMITS, PICK_PET, petView } from '../../src/views/nethack/pet.js';
import { defineCommand, defineControl } from '../common/define.js';
import { findMonster, monsterOption, type Named, pickedMonster } from '../common/monster-name.js';
import {
  assumedFor,
  counterpartInFive,
  maxHpOption,
  NETHACK,
  planeOption,
  releaseOption,
} from '../common/nethack-options.js';
import type { Services } from '../common/services.js';

interface Given {
  readonly level?: number | null;
  readonly maxHp?: number | null;
  readonly victimLevel?: number | null;
  readonly plane?: Plane | null;
}

const DEFAULT_VICTIM_LEVEL = 1;

function petOf(monster: NetHackMonster, given: Given): Pet {
  const level = given.level ?? usualLevel(monster);
  const plane = given.plane ?? undefined;
  return {
    monster,
    level,
    plane,
    maxHp: given.maxHp ?? summarised(birthRoll(speciesOf(monster), level, plane)).average,
  };
}

async function answer({ monster, note }: Named, given: Given, context: Context<Services>): Promise<Message> {
  if (!isNetHackMonster(monster)) throw unknownControl();
  const pet = petOf(monster, given);
  const five = await counterpartInFive(monster, context);
  const victimLevel = given.victimLevel ?? DEFAULT_VICTIM_LEVEL;
  const assumed = assumedFor(
    [given.level, 'its base level'],
    [given.maxHp, 'average HP for a new one'],
    [given.victimLevel, `level ${victimLevel} victims`],
  );
  const isHome = monster.hp.rule === 'elemental' && monster.hp.homePlane === pet.plane;
  const unused = isHome ? [] : unusedOptions({ plane: pet.plane }, "only an elemental's home plane changes growth");
  return petView({ pet, victimLevel, inFive: five && petOf(five, given), note }, { assumed, unused });
}

export const pet = defineCommand({
  name: 'pet',
  description: 'NetHack: how a pet grows, by kills or by potions',
  options: {
    name: monsterOption(NETHACK, { description: 'The kind of monster' }),
    level: { type: 'integer', description: 'Its level now', min: 0, max: PET_LIMITS.level },
    max_hp: { ...maxHpOption, description: 'Its maximum HP now', max: PET_LIMITS.maxHp },
    victim_level: { type: 'integer', description: 'The level of what it kills', min: 0, max: PET_LIMITS.level },
    plane: planeOption,
    game: releaseOption,
  },
  examples: ['/hp pet name:kitten level:3 max_hp:17 victim_level:2'],
  async run({ name, game, level, max_hp: maxHp, victim_level: victimLevel, plane }, context) {
    const found = await findMonster(NETHACK, { name, game }, context);
    if ('choices' in found) return choicesView(found, customId(PICK_PET, [level, maxHp, victimLevel, plane]));
    return answer(found, { level, maxHp, victimLevel, plane }, context);
  },
});

export const pickPet = defineControl(PICK_PET, async ([level, maxHp, victimLevel, plane], context) => {
  const monster = await pickedMonster(context);
  return { ...(await answer({ monster }, { level, maxHp, victimLevel, plane }, context)), update: true };
});
