import { MOST_DUEL_HP } from '../../src/combat/duel.js';
import { EDGES } from '../../src/combat/rules.js';
import type { Context } from '../../src/discord/context.js';
import { customId, unknownControl } from '../../src/discord/controls.js';
import { wholeNumber } from '../../src/discord/forms.js';
import type { Message, Reply } from '../../src/discord/replies/reply.js';
import { type DuelFigures, readCharacter } from '../../src/games/character-duel/character.js';
import { foeOf } from '../../src/games/character-duel/foe.js';
import { characterOdds, winsUpTo } from '../../src/games/character-duel/odds.js';
import { findGame, gameById, type Monster, rulesetOf, TABLETOP_GAMES } from '../../src/games/index.js';
import { ignoreRefusal, Refusal } from '../../src/refusal.js';
import { present } from '../../src/text.js';
import { choicesView } from '../../src/views/bestiary/choices.js';
import {
  type CharacterDuel,
  characterChartQuestion,
  characterDuelView,
  ORIGINS,
} from '../../src/views/duel/character.js';
import {
  CHARACTER_CHANGE,
  CHARACTER_CHART,
  CHARACTER_DUEL,
  CHARACTER_FORM,
  CHARACTER_PICK,
  characterForm,
  figuresInFooter,
} from '../../src/views/duel/character-form.js';
import { chartedHp, winChartView } from '../../src/views/duel/chart.js';
import { defineCommand, defineControl, defineForm } from '../common/define.js';
import {
  CHARACTER_OPTIONS,
  complete,
  type LastCharacter,
  lastCharacter,
  type Resolved,
  rememberCharacter,
  resolved,
  standsAlone,
  withLast,
} from '../common/duel-character.js';
import { gameOption, tabletopGames } from '../common/game.js';
import { findMonster, monsterOption, pickedMonster } from '../common/monster-name.js';
import { type Services, solvingOnce } from '../common/services.js';

const TABLETOP = tabletopGames('dnd-5e-2014');

/** What holds for this duel alone. */
type Setting = Pick<DuelFigures, 'monster_hp' | 'advantage'>;

/** A forged button can name a monster of any game. */
function duellist(monster: Monster): Monster {
  if (rulesetOf(monster).duelling) return monster;
  throw unknownControl();
}

const isOfFamily = (gameId: string, { family }: { family: string }): boolean => gameById(gameId).family === family;

function duelOf(monster: Monster, figures: DuelFigures, remarks: readonly string[] = []): CharacterDuel {
  return { monster, foe: foeOf(monster, figures.monster_hp), character: readCharacter(figures), figures, remarks };
}

async function duelReply(
  monster: Monster,
  you: Resolved,
  setting: Setting,
  remarks: readonly string[],
  { services }: Context<Services>,
): Promise<Message> {
  if (you.game && !isOfFamily(you.game, monster)) {
    const message = `That character is of ${gameById(you.game).label}, and ${monster.name} of ${monster.game.label}. Their figures do not fit together.`;
    throw new Refusal(message, { example: `game:${you.game}` });
  }
  const duel = duelOf(monster, { ...complete(you), ...setting }, present(...remarks, you.remark));
  const maxHp = Math.min(you.maxHp ?? 0, MOST_DUEL_HP);
  return characterDuelView(duel, await characterOdds(services.workers, duel.character, duel.foe, maxHp));
}

/** The presser's last character, if it is of this family of games and can still be found. */
async function lastFor(monster: Monster, context: Context<Services>): Promise<Resolved | undefined> {
  const last = await lastCharacter(context);
  if (!last || !isOfFamily(last.game, monster)) return undefined;
  return resolved(withLast({}, last), context).catch(ignoreRefusal);
}

async function duelOrForm(monster: Monster, setting: Setting, context: Context<Services>): Promise<Reply> {
  const you = await lastFor(monster, context);
  if (!you || !standsAlone(you.figures)) return characterForm(monster, you?.figures);
  return duelReply(monster, you, setting, you.remark ? [] : [ORIGINS.last], context);
}

function fitsGame(last: LastCharacter, typed: string | undefined): boolean {
  const game = typed && findGame(TABLETOP_GAMES, typed);
  return !game || isOfFamily(last.game, game);
}

const byId = async ([gameId, id]: readonly [string, string], { services }: Context<Services>): Promise<Monster> =>
  duellist(await services.bestiary.byId(gameId, id));

export const duelCharacter = defineCommand({
  name: 'character',
  description: '3.5 and 5e: your exact odds, blow for blow, against a monster',
  options: {
    name: monsterOption(TABLETOP, { description: 'A monster, by name' }),
    ...CHARACTER_OPTIONS,
    advantage: { type: 'choice', description: 'On all your attacks', choices: EDGES },
    monster_hp: { type: 'integer', description: 'Its hit points, if not those listed', min: 1, max: MOST_DUEL_HP },
    game: gameOption(TABLETOP),
  },
  examples: [
    '/duel character name:owlbear hp:44 ac:18 attack:+7/+7 damage:1d8+4 slashing game:2024',
    '/duel character name:troll hp:52 ac:19 attack:+11/+6 damage:1d8+4 slashing + 1d6 fire crit:19-20 game:3.5',
  ],
  async run({ name, game, advantage, monster_hp, ...given }, context) {
    const recalled = standsAlone(given) ? undefined : await lastCharacter(context);
    const last = recalled && fitsGame(recalled, game) ? recalled : undefined;
    const options = last ? withLast(given, last) : given;
    const you = await resolved(options, context);
    const isBlank = Object.values(options).every((value) => value === undefined);
    const found = await findMonster(TABLETOP, { name, game, preferred: you.game ?? last?.game }, context);
    if ('choices' in found) {
      // The pick duels the last character, so this one is checked and kept now.
      if (!isBlank) {
        readCharacter(complete(you));
        await rememberCharacter({ ...options, game: found.game.id }, context);
      }
      return choicesView(found, customId(CHARACTER_PICK, [monster_hp, advantage]));
    }
    const monster = found.monster;
    if (isBlank) return characterForm(monster);
    const remarks = present(found.note, last && !you.remark && ORIGINS.last);
    const setting = { monster_hp, advantage };
    const reply = await duelReply(monster, { game: last?.game, ...you }, setting, remarks, solvingOnce(context));
    await rememberCharacter({ ...options, game: monster.game.id }, context);
    return reply;
  },
  controls: [
    defineControl(CHARACTER_DUEL, async (state, context) => duelOrForm(await byId(state, context), {}, context)),
    defineControl(CHARACTER_PICK, async ([hp, advantage], context) => {
      const setting = { monster_hp: hp ?? undefined, advantage: advantage ?? undefined };
      const reply = await duelOrForm(duellist(await pickedMonster(context)), setting, context);
      return 'form' in reply ? reply : { ...reply, update: true };
    }),
    defineControl(CHARACTER_CHANGE, async (state, context) => {
      const monster = await byId(state, context);
      return characterForm(monster, (await lastFor(monster, context))?.figures);
    }),
    defineForm(CHARACTER_FORM, async ({ hp, ac, ...typed }, state, context) => {
      const monster = await byId(state, context);
      const given = {
        ...typed,
        hp: wholeNumber(hp, 'Your HP', CHARACTER_OPTIONS.hp),
        ac: wholeNumber(ac, 'Your AC', CHARACTER_OPTIONS.ac),
      };
      // The form has no room for the rest, so that stays as it was. The footer shows it.
      const { initiative: _, ...known } = (await lastFor(monster, context))?.figures ?? {};
      const figures = withLast(given, { ...known, game: monster.game.id });
      const reply = await duelReply(monster, { figures }, {}, [], solvingOnce(context));
      await rememberCharacter({ ...figures, game: monster.game.id }, context);
      return reply;
    }),
    defineControl(CHARACTER_CHART, async (state, context) => {
      const { workers } = context.services;
      const duel = duelOf(await byId(state, context), figuresInFooter(context.message.embeds[0]?.footer?.text));
      const { setup, wins } = await winsUpTo(workers, duel.character, duel.foe, chartedHp(duel.character.hp));
      return winChartView(workers, characterChartQuestion(duel, setup, wins));
    }),
  ],
});
