import { unknownControl } from '../../src/discord/controls.js';
import { emergencies } from '../../src/games/nethack/emergencies.js';
import { findMessages, suggestMessages } from '../../src/games/nethack/find-message.js';
import { Refusal } from '../../src/refusal.js';
import { quoted } from '../../src/text.js';
import { EMERGENCY, emergencyEmbed } from '../../src/views/nethack/emergency.js';
import { messageView } from '../../src/views/nethack/message.js';
import { defineCommand, defineControl } from '../common/define.js';
import { chooseGame } from '../common/game.js';
import { NETHACK, NETHACK_OPTIONS, releaseOf } from '../common/nethack-options.js';

const EXAMPLE = '/hp message text:You are slowing down.';

export const message = defineCommand({
  name: 'message',
  description: 'NetHack: what an alarming message means, the turns left, and what to do',
  options: {
    text: {
      type: 'text',
      description: 'The message, or a word of it',
      required: true,
      maxLength: 500,
      suggest: async (typed, context) =>
        suggestMessages(await chooseGame(NETHACK, context.filled.game, context), typed),
    },
    game: NETHACK_OPTIONS.game,
  },
  examples: [EXAMPLE, '/hp message text:banshee'],
  async run({ text, game: typedGame }, context) {
    const game = await chooseGame(NETHACK, typedGame, context);
    const found = findMessages(game, text);
    if (found.emergencies.length + found.warnings.length + found.hazards.length > 0) return messageView(game, found);
    throw new Refusal(
      `${quoted(text)} is not a message that this command knows, which does not make it harmless. It knows those of ` +
        'low HP, load, stoning, sliming, strangling, sickness, drowning, brain eating, digestion, lava, hunger, ' +
        'overeating and lycanthropy, and of the deadliest attacks. For any other, look up the monster with /monster.',
      { example: EXAMPLE },
    );
  },
  controls: [
    defineControl(EMERGENCY, ([gameId, id]) => {
      const game = releaseOf(gameId);
      const emergency = emergencies(game).find((each) => each.id === id);
      if (!emergency) throw unknownControl();
      return { embeds: [emergencyEmbed(game, emergency, [])] };
    }),
  ],
});
