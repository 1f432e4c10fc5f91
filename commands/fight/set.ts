import { readDr, readResistances } from '../../src/combat/read-defences.js';
import { MAX_HIT_POINTS } from '../../src/fight/fight.js';
import { set } from '../../src/fight/set.js';
import { readInitiative } from '../../src/fight/typed.js';
import { defineCommand } from '../common/define.js';
import { chooseGame, gameOption } from '../common/game.js';
import {
  acOption,
  combatantNames,
  completeList,
  drOption,
  FIGHT_GAMES,
  initiativeOption,
  levelOption,
  resistsOption,
  takeStep,
  targetsOption,
} from './shared.js';

export const setCommand = defineCommand({
  name: 'set',
  description: 'Change a combatant, or hand the fight over',
  secretOptions: true,
  options: {
    target: targetsOption('Whom to change. Left out, your character'),
    hp: { type: 'integer', description: 'Current hit points', min: -MAX_HIT_POINTS, max: MAX_HIT_POINTS },
    max_hp: { type: 'integer', description: 'Maximum hit points', min: 1, max: MAX_HIT_POINTS },
    temp: { type: 'integer', description: 'Temporary hit points. 0 ends them', min: 0, max: MAX_HIT_POINTS },
    ac: acOption,
    touch_ac: { ...acOption, description: 'In 3.5, its AC against touch attacks' },
    flat_ac: { ...acOption, description: 'In 3.5, its AC when flat-footed' },
    initiative: initiativeOption,
    level: levelOption,
    con: { type: 'integer', description: 'Its Con score, for rage and damage to it', min: 1, max: 200 },
    dr: drOption,
    resists: resistsOption,
    rage: {
      type: 'text',
      description: 'On, off, or the hit points that it gives',
      suggest: (typed) => completeList(typed, ['on', 'off']),
    },
    partner: {
      type: 'text',
      description: 'Who takes half by friend shield, or none',
      suggest: async (typed, context) => completeList(typed, ['none', ...(await combatantNames(context))]),
    },
    hidden: { type: 'boolean', description: 'Show only a health word in public' },
    dead: { type: 'boolean', description: 'For a failed save, or a return to life' },
    player: { type: 'user', description: 'Whose character it is' },
    dm: { type: 'user', description: 'Hand the fight over to this user' },
    game: gameOption(FIGHT_GAMES, "The target's rules, or with none the fight's"),
  },
  examples: ['/fight set target:Mira hp:24 max_hp:24', '/fight set target:Goblin 1 hidden:false'],
  async run({ target, dm, max_hp, touch_ac, flat_ac, dr, resists, game, initiative, ...rest }, context) {
    const changes = {
      ...rest,
      maxHp: max_hp,
      touchAc: touch_ac,
      flatFootedAc: flat_ac,
      initiative: initiative === undefined ? undefined : readInitiative(initiative),
      dr: dr === undefined ? undefined : readDr(dr),
      resists: resists === undefined ? undefined : readResistances(resists),
      game: game && (await chooseGame(FIGHT_GAMES, game, context)).id,
    };
    return takeStep(context, (fight, actor) => set(fight, actor, { target, dm, changes }));
  },
});
