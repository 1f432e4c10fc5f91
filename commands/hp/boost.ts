import { POTIONS, STATES } from '../../src/games/nethack/boosts.js';
import { RANGES } from '../../src/games/nethack/status.js';
import {
  allBoostsView,
  foocubusView,
  NURSE_RULES,
  nurseRulesView,
  nurseView,
  potionView,
} from '../../src/views/nethack/boosts.js';
import { cureView, goldenGlowView } from '../../src/views/nethack/prayer.js';
import { defineCommand, defineControl } from '../common/define.js';
import { chooseGame } from '../common/game.js';
import { attributeOption, checkHp, NETHACK, NETHACK_OPTIONS, releaseOf } from '../common/nethack-options.js';

export const boost = defineCommand({
  name: 'boost',
  description: 'NetHack: what heals you or raises your maximum HP',
  options: {
    source: {
      type: 'choice',
      description: 'A potion, or another way; all on one page unless given',
      choices: ['all', ...POTIONS, 'nurse', 'prayer', 'golden-glow', 'foocubus'],
    },
    state: { type: 'choice', description: "The potion's (uncursed unless given)", choices: STATES },
    hp: NETHACK_OPTIONS.hp,
    max_hp: NETHACK_OPTIONS.max_hp,
    xl: NETHACK_OPTIONS.xl,
    polymorphed: NETHACK_OPTIONS.polymorphed,
    luck: { type: 'integer', description: 'Your Luck, for the golden glow', ...RANGES.luck },
    cha: attributeOption('Charisma, for a foocubus'),
    int: attributeOption('Intelligence, for a foocubus'),
    game: NETHACK_OPTIONS.game,
  },
  examples: [
    '/hp boost',
    '/hp boost source:extra-healing state:blessed hp:50 max_hp:80',
    '/hp boost source:nurse xl:12 max_hp:180',
  ],
  async run({ source = 'all', game: typedGame, ...given }, context) {
    checkHp(given.hp, given.max_hp);
    const game = await chooseGame(NETHACK, typedGame, context);
    switch (source) {
      case 'all':
        return allBoostsView(game, given);
      case 'nurse':
        return nurseView(game, given);
      case 'prayer':
        return cureView(game, given);
      case 'golden-glow':
        return goldenGlowView(game, given);
      case 'foocubus':
        return foocubusView(game, given);
      default:
        return potionView(game, source, given);
    }
  },
  controls: [defineControl(NURSE_RULES, ([gameId]) => nurseRulesView(releaseOf(gameId)))],
});
