import { solveDuels } from '../../src/combat/duel.js';
import type { Context } from '../../src/discord/context.js';
import { customId } from '../../src/discord/controls.js';
import type { Message, Reply } from '../../src/discord/replies/reply.js';
import type { Monster } from '../../src/games/index.js';
import { duelOf, SPEEDS } from '../../src/games/nethack/melee/duel.js';
import { heroOdds } from '../../src/games/nethack/melee/odds.js';
import { SKILLS } from '../../src/games/nethack/melee/swing.js';
import { placement } from '../../src/games/nethack/monster-hit-points.js';
import { TOP_LEVEL } from '../../src/games/nethack/monster-level.js';
import { isNetHackMonster, type NetHackMonster, speciesOf } from '../../src/games/nethack/ruleset.js';
import { STATUS_EXAMPLE } from '../../src/games/nethack/status.js';
import { unlessRefused } from '../../src/refusal.js';
import { choicesView, type Named } from '../../src/views/bestiary/choices.js';
import { chartedHp, winChartView } from '../../src/views/duel/chart.js';
import { heroChartQuestion, heroDuelView } from '../../src/views/duel/hero.js';
import { heroCaveatsView } from '../../src/views/duel/hero-caveats.js';
import { HERO_CHANGE, HERO_DUEL, HERO_FORM, HERO_PICK, heroForm } from '../../src/views/duel/hero-form.js';
import { HERO_CAVEATS, HERO_CHART, heroDuelOf } from '../../src/views/duel/hero-state.js';
import { defineCommand, defineControl, defineForm } from '../common/define.js';
import {
  continues,
  HERO_OPTIONS,
  lastHero,
  type ReadHero,
  type Recalled,
  readHero,
  rememberHero,
  withLastHero,
} from '../common/duel-hero.js';
import { findMonster, monsterOption, pickedMonster } from '../common/monster-name.js';
import { NETHACK, NETHACK_OPTIONS, ofNetHack } from '../common/nethack-options.js';
import { type Services, solvingOnce } from '../common/services.js';

interface Against extends Named<NetHackMonster> {
  readonly level: number | undefined;
}

function against(monster: Monster, level: number | null | undefined, note?: string): Against {
  return { monster: ofNetHack(monster), level: level ?? undefined, note };
}

async function duelReply(
  { monster, level, note }: Against,
  read: ReadHero,
  context: Context<Services>,
): Promise<Message> {
  const { hero, status, recalled } = read;
  const placed = placement(speciesOf(monster), { level, depth: status.depth, xl: hero.xl, plane: status.plane });
  const foe = { monster, level: placed.level, plane: status.plane };
  const { wielded } = hero;
  const odds = wielded && (await heroOdds(context.services.workers, foe, { ...hero, wielded }, status.maxHp));
  return heroDuelView({ foe, placed, givenLevel: level, hero, status, odds, note, recalled });
}

async function duelAndRemember(foe: Against, recalled: Recalled, context: Context<Services>): Promise<Message> {
  const read = readHero(foe.monster.game, recalled);
  const reply = await duelReply(foe, read, solvingOnce(context));
  await rememberHero(read.remembered, context);
  return reply;
}

/** The duel with the presser's last hero. If there is none that fits this release, a form asks for one. */
async function duelOrAsk(foe: Against, context: Context<Services>): Promise<Reply> {
  const last = await lastHero(context);
  const read = last && unlessRefused(() => readHero(foe.monster.game, withLastHero({}, last)));
  return read ? duelReply(foe, read, context) : heroForm(foe.monster, foe.level, last);
}

export const duelHero = defineCommand({
  name: 'hero',
  description: 'NetHack: your exact odds in melee with a monster',
  options: {
    name: monsterOption(NETHACK),
    ...HERO_OPTIONS,
    level: { type: 'integer', description: "The monster's level, if you know it", min: 0, max: TOP_LEVEL },
    game: NETHACK_OPTIONS.game,
  },
  examples: [
    `/duel hero name:soldier ant status:${STATUS_EXAMPLE} weapon:a +1 long sword`,
    '/duel hero name:owlbear hp:40 ac:2 xl:8 depth:9 weapon:the blessed +2 Excalibur str:18/30 skill:skilled',
  ],
  async run({ name, game, level, ...given }, context) {
    const recalled = withLastHero(given, await lastHero(context));
    const found = await findMonster(NETHACK, { name, game, preferred: recalled.game }, context);
    const isBlank = Object.keys(recalled.options).length === 0;
    if ('choices' in found) {
      const [first] = found.choices.filter(isNetHackMonster);
      if (first && !isBlank) await rememberHero(readHero(first.game, recalled).remembered, context);
      return choicesView(found, customId(HERO_PICK, [level]));
    }
    const foe = against(found.monster, level, found.note);
    if (isBlank) return heroForm(foe.monster, level);
    return duelAndRemember(foe, recalled, context);
  },
  controls: [
    defineControl(HERO_DUEL, async ([gameId, id, level], context) =>
      duelOrAsk(against(await context.services.bestiary.byId(gameId, id), level), context),
    ),
    defineControl(HERO_PICK, async ([level], context) => {
      const reply = await duelOrAsk(against(await pickedMonster(context), level), context);
      return 'form' in reply ? reply : { ...reply, update: true };
    }),
    defineControl(HERO_CHANGE, async ([gameId, id, givenLevel], context) => {
      const { monster, level } = against(await context.services.bestiary.byId(gameId, id), givenLevel);
      return heroForm(monster, level, await lastHero(context));
    }),
    defineForm(HERO_FORM, async ({ skill, speed, ...typed }, [gameId, id, level], context) => {
      const foe = against(await context.services.bestiary.byId(gameId, id), level);
      const last = await lastHero(context);
      const options = {
        ...typed,
        skill: SKILLS.find((each) => each === skill),
        speed: SPEEDS.find((each) => each === speed),
        // The form has no room for it.
        luck: last && continues(last.status, typed.status) ? last.luck : undefined,
      };
      const taken = options.luck === undefined ? [] : [`Luck ${options.luck}`];
      return duelAndRemember(foe, { options, taken }, context);
    }),
    defineControl(HERO_CAVEATS, (state) => {
      const { foe, hero } = heroDuelOf(state);
      return heroCaveatsView(foe, hero);
    }),
    defineControl(HERO_CHART, async (state, { services: { workers } }) => {
      const { foe, hero } = heroDuelOf(state);
      const [wins = new Float64Array()] = await solveDuels(workers, [duelOf(foe, hero, chartedHp(hero.hp))]);
      return winChartView(workers, heroChartQuestion(foe, hero, wins));
    }),
  ],
});
