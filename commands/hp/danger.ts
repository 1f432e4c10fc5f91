import { findRace, findRole, HUMAN, mismatch } from '../../src/games/nethack/hero.js';
import { RANGES, STATUS_EXAMPLE } from '../../src/games/nethack/status.js';
import { namedHero } from '../../src/games/nethack/warnings.js';
import { Refusal } from '../../src/refusal.js';
import { dangerView } from '../../src/views/nethack/danger.js';
import { LOW_HP, lowHpHeroOf, lowHpView } from '../../src/views/nethack/low-hp.js';
import { DANGER_RULES, dangerRulesView } from '../../src/views/nethack/prayer.js';
import { defineCommand, defineControl } from '../common/define.js';
import { chooseGame } from '../common/game.js';
import {
  checkHp,
  DEFAULT_CON,
  lacking,
  NETHACK,
  NETHACK_OPTIONS,
  releaseOf,
  statusOf,
} from '../common/nethack-options.js';

const turnOption = { type: 'integer', ...RANGES.turn } as const;

export const danger = defineCommand({
  name: 'danger',
  description: 'NetHack: whether it is safe to pray, and what your low HP mean',
  options: {
    status: NETHACK_OPTIONS.status,
    hp: NETHACK_OPTIONS.hp,
    max_hp: NETHACK_OPTIONS.max_hp,
    xl: NETHACK_OPTIONS.xl,
    turn: { ...turnOption, description: 'The turn counter, T' },
    last_prayer: { ...turnOption, description: 'The turn on which your last successful prayer ended' },
    role: NETHACK_OPTIONS.role,
    race: NETHACK_OPTIONS.race,
    intrinsics: { type: 'integer', description: 'How many you have, innate ones included', min: 0, max: 12 },
    polymorphed: NETHACK_OPTIONS.polymorphed,
    encumbrance: NETHACK_OPTIONS.encumbrance,
    wearing: { type: 'choice', description: 'Your amulet', choices: ['life-saving', 'unchanging'] },
    con: NETHACK_OPTIONS.con,
    game: NETHACK_OPTIONS.game,
  },
  examples: [
    `/hp danger status:${STATUS_EXAMPLE} last_prayer:4012`,
    '/hp danger hp:4 max_hp:90 xl:12 role:Val wearing:life-saving',
  ],
  async run(values, context) {
    const status = statusOf(values.status);
    const { hp = status.hp, max_hp: maxHp = status.maxHp, xl = status.xl, turn = status.turn } = values;
    const { polymorphed = status.polymorphed, encumbrance = status.encumbrance, con = status.con } = values;
    const { role: roleName = status.role, last_prayer: lastPrayer, intrinsics, wearing } = values;
    if (hp === undefined || maxHp === undefined || xl === undefined) throw lacking({ hp, max_hp: maxHp, xl }, status);
    checkHp(hp, maxHp);
    if (turn !== undefined && lastPrayer !== undefined && lastPrayer > turn) {
      throw new Refusal(`last_prayer (${lastPrayer}) is after the turn that it is now (${turn}).`);
    }
    const game = await chooseGame(NETHACK, values.game, context);
    const role = roleName === undefined ? undefined : findRole(roleName);
    const race = values.race === undefined ? HUMAN : findRace(values.race);
    return dangerView(game, {
      hp,
      maxHp,
      xl,
      who: namedHero(role, race),
      intrinsics: intrinsics ?? 0,
      polymorphed: polymorphed ?? false,
      unchanging: wearing === 'unchanging',
      lifeSaving: wearing === 'life-saving',
      encumbrance: encumbrance ?? 'unencumbered',
      con: con ?? DEFAULT_CON,
      turn,
      lastPrayer,
      status,
      typed: values,
      // It changes no figure, and a hero in danger is better served by an answer than by a refusal.
      remark: role && mismatch(role, race),
    });
  },
  controls: [
    defineControl(DANGER_RULES, ([gameId]) => dangerRulesView(releaseOf(gameId))),
    defineControl(LOW_HP, (state) => lowHpView(releaseOf(state[0]), lowHpHeroOf(state))),
  ],
});
