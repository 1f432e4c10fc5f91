import { Refusal } from '../../src/refusal.js';
import { figure } from '../../src/text.js';
import { REGEN_BY_LEVEL, regenTableView, regenView } from '../../src/views/nethack/regen.js';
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

/** The exact mean takes time in step with the HP missing, and is worked out on the event loop. */
const MOST_HP = 9999;

export const regen = defineCommand({
  name: 'regen',
  description: 'NetHack: the turns to full HP, or how fast you heal at each level',
  options: {
    status: NETHACK_OPTIONS.status,
    xl: NETHACK_OPTIONS.xl,
    hp: { ...NETHACK_OPTIONS.hp, max: MOST_HP },
    max_hp: { ...NETHACK_OPTIONS.max_hp, max: MOST_HP },
    con: NETHACK_OPTIONS.con,
    regeneration: { type: 'boolean', description: 'You have regeneration' },
    polymorphed: NETHACK_OPTIONS.polymorphed,
    encumbrance: NETHACK_OPTIONS.encumbrance,
    resting: { type: 'boolean', description: 'Standing still, not moving' },
    restful_sleep: { type: 'boolean', description: 'Asleep with restful sleep (5.0)' },
    game: NETHACK_OPTIONS.game,
  },
  examples: [
    '/hp regen con:18',
    '/hp regen xl:14 hp:30 max_hp:110 con:18',
    '/hp regen xl:5 hp:9 max_hp:48 encumbrance:stressed',
  ],
  async run(values, context) {
    const status = statusOf(values.status);
    const { hp = status.hp, max_hp: maxHp = status.maxHp, con = status.con ?? DEFAULT_CON } = values;
    const { regeneration = false, resting, restful_sleep: restfulSleep = false } = values;
    const { polymorphed = status.polymorphed ?? false, encumbrance = status.encumbrance ?? 'unencumbered' } = values;
    // A form's healing does not go by the level.
    const { xl = status.xl ?? (polymorphed ? 1 : undefined) } = values;
    const game = await chooseGame(NETHACK, values.game, context);
    if (hp === undefined && maxHp === undefined && values.status === undefined) {
      const { con: _con, regeneration: _regeneration, game: _game, xl: _xl, ...rest } = values;
      return regenTableView(game, { con, regeneration }, rest);
    }
    if (hp === undefined || maxHp === undefined || xl === undefined) throw lacking({ hp, max_hp: maxHp, xl }, status);
    if (maxHp > MOST_HP) throw new Refusal(`This works with a maximum of up to ${figure(MOST_HP)} HP.`);
    checkHp(hp, maxHp);
    const moving = !resting && !restfulSleep;
    const hero = { xl, hp, maxHp, con, regeneration, polymorphed, encumbrance, moving, restfulSleep };
    return regenView(game, { ...hero, status, typed: values });
  },
  controls: [
    defineControl(REGEN_BY_LEVEL, ([gameId, con, regeneration]) =>
      regenTableView(releaseOf(gameId), { con, regeneration }),
    ),
  ],
});
