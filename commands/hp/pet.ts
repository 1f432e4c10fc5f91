import type { Context } from '../../src/discord/context.js';
import { customId } from '../../src/discord/controls.js';
import type { Message } from '../../src/discord/replies/reply.js';
import { choicesView, type Named } from '../../src/views/bestiary/choices.js';
import { PET_LIMITS, type PetOptions, PICK_PET, petView } from '../../src/views/nethack/pet.js';
import { defineCommand, defineControl } from '../common/define.js';
import { findMonster, monsterOption, pickedMonster } from '../common/monster-name.js';
import { counterpartInFive, NETHACK, NETHACK_OPTIONS, ofNetHack } from '../common/nethack-options.js';
import type { Services } from '../common/services.js';

async function petReply({ monster, note }: Named, given: PetOptions, context: Context<Services>): Promise<Message> {
  return petView({ monster: ofNetHack(monster), note }, given, await counterpartInFive(monster, context));
}

export const pet = defineCommand({
  name: 'pet',
  description: 'NetHack: how a pet grows, by kills or by potions',
  options: {
    name: monsterOption(NETHACK, { description: 'The kind of monster' }),
    level: { type: 'integer', description: 'Its level now', min: 0, max: PET_LIMITS.level },
    max_hp: { ...NETHACK_OPTIONS.max_hp, description: 'Its maximum HP now', max: PET_LIMITS.maxHp },
    victim_level: { type: 'integer', description: 'The level of what it kills', min: 0, max: PET_LIMITS.level },
    plane: NETHACK_OPTIONS.plane,
    game: NETHACK_OPTIONS.game,
  },
  examples: ['/hp pet name:kitten level:3 max_hp:17 victim_level:2'],
  async run({ name, game, level, max_hp: maxHp, victim_level: victimLevel, plane }, context) {
    const found = await findMonster(NETHACK, { name, game }, context);
    if ('choices' in found) return choicesView(found, customId(PICK_PET, [level, maxHp, victimLevel, plane]));
    return petReply(found, { level, maxHp, victimLevel, plane }, context);
  },
  controls: [
    defineControl(PICK_PET, async ([level, maxHp, victimLevel, plane], context) => {
      const given = {
        level: level ?? undefined,
        maxHp: maxHp ?? undefined,
        victimLevel: victimLevel ?? undefined,
        plane: plane ?? undefined,
      };
      return { ...(await petReply({ monster: await pickedMonster(context) }, given, context)), update: true };
    }),
  ],
});
