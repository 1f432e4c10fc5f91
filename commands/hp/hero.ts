import { findRace, findRole, HUMAN, nameMeant } from '../../src/games/nethack/hero.js';
import { chartFile } from '../../src/views/charts/chart.js';
import {
  HERO_BY_LEVEL,
  HERO_KEYS,
  type HeroQuestion,
  type HeroState,
  heroSubject,
  levelsChart,
  levelsView,
} from '../../src/views/nethack/hero.js';
import { defineCommand, defineControl } from '../common/define.js';
import { chooseGame } from '../common/game.js';
import { DEFAULT_CON, NETHACK, NETHACK_OPTIONS, releaseOf } from '../common/nethack-options.js';
import { rollControls, rollReply, seedOption } from '../common/rolling.js';

function questionOf([gameId, roleName, xl, raceName, con, maxHp]: HeroState): HeroQuestion {
  const role = findRole(roleName);
  return {
    game: releaseOf(gameId),
    role,
    roleName: nameMeant(role, roleName) ?? role.name,
    race: raceName === null ? HUMAN : findRace(raceName, role),
    isRaceAssumed: raceName === null,
    xl,
    con: con ?? DEFAULT_CON,
    maxHp: maxHp ?? undefined,
  };
}

export const hero = defineCommand({
  name: 'hero',
  description: "NetHack: a hero's maximum HP by role, race and level",
  options: {
    role: { ...NETHACK_OPTIONS.role, required: true },
    xl: { ...NETHACK_OPTIONS.xl, required: true },
    race: NETHACK_OPTIONS.race,
    con: NETHACK_OPTIONS.con,
    max_hp: { ...NETHACK_OPTIONS.max_hp, description: 'Your maximum, to see how lucky it is' },
    game: NETHACK_OPTIONS.game,
    seed: seedOption,
  },
  examples: ['/hp hero role:Valkyrie xl:14 race:dwarf con:18', '/hp hero role:Wiz xl:10 max_hp:58'],
  async run({ xl, con, max_hp: maxHp, seed, ...typed }, context) {
    const game = await chooseGame(NETHACK, typed.game, context);
    const role = findRole(typed.role);
    const race = typed.race === undefined ? null : findRace(typed.race, role).name;
    const state: HeroState = [game.id, nameMeant(role, typed.role) ?? role.name, xl, race, con ?? null, maxHp ?? null];
    return rollReply(HERO_KEYS, state, heroSubject(questionOf(state), state), { seed }, context);
  },
  controls: [
    ...rollControls(HERO_KEYS, (state) => heroSubject(questionOf(state), state)),
    defineControl(HERO_BY_LEVEL, async (state, { services }) => {
      const question = questionOf(state);
      return levelsView(question, await chartFile(services.workers, levelsChart(question)));
    }),
  ],
});
