import { POTIONS, STATES } from '../../src/games/nethack/boosts.js';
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
import {
  attributeOption,
  checkHp,
  hpOption,
  maxHpOption,
  NETHACK,
  polymorphedOption,
  releaseOf,
  releaseOption,
  xlOption,
} from '../common/nethack-options.js';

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
    hp: hpOption,
    max_hp: maxHpOption,
    xl: xlOption,
    polymorphed: polymorphedOption,
    luck: { type: 'integer', description: 'Your Luck, for the golden glow', min: -13, max: 13 },
    cha: attributeOption('Charisma, for a foocubus'),
    int: attributeOption('Intelligence, for a foocubus'),
    game: releaseOption,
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
});

export const nurseRules = defineControl(NURSE_RULES, ([gameId]) => nurseRulesView(releaseOf(gameId)));
