import type { Bestiary } from '../src/bestiary/bestiary.js';
import { symbolOf } from '../src/bestiary/names/forms.js';
import type { Context } from '../src/discord/context.js';
import { customId } from '../src/discord/controls.js';
import type { Message } from '../src/discord/replies/reply.js';
import { type Monster, rulesetOf } from '../src/games/index.js';
import { CORPSE_STATES } from '../src/games/nethack/corpse.js';
import { Refusal } from '../src/refusal.js';
import { wordsOf } from '../src/text.js';
import { choicesView } from '../src/views/bestiary/choices.js';
import { markView } from '../src/views/bestiary/marks.js';
import {
  CORPSE_PICK,
  ENTRY_OPEN,
  ENTRY_PAGE,
  ENTRY_PICK,
  type EntryPlace,
  entryView,
} from '../src/views/monster/entry.js';
import { viewOf } from '../src/views/monster/families.js';
import { builtFirstPage } from '../src/views/monster/first-pages.js';
import { defineCommand, defineControl } from './common/define.js';
import { chooseGame, gameOption } from './common/game.js';
import { ANY_GAME, choicesPage, findMonster, monsterOption, pickedMonster } from './common/monster-name.js';
import type { Services } from './common/services.js';

/** A monster's entry with all its controls, for any command that shows one. */
export async function monsterReply(monster: Monster, bestiary: Bestiary, place?: EntryPlace): Promise<Message> {
  if (place?.note || place?.section || place?.corpse)
    return entryView(monster, await bestiary.counterparts(monster), place);
  return builtFirstPage(monster, bestiary) ?? entryView(monster, await bestiary.counterparts(monster));
}

const MOST_AGE = 100_000;

async function corpseReply(monster: Monster, bestiary: Bestiary, place: EntryPlace): Promise<Message> {
  if (viewOf(monster).agedCorpse) return monsterReply(monster, bestiary, place);
  const message = `The option age is for a corpse in Hack or NetHack, and this monster is from ${monster.game.label}.`;
  throw new Refusal(message, { example: 'name:jackal game:nethack age:60' });
}

/** The answer for a symbol of the map that no monster of the game has. */
async function markReply(
  name: string,
  typedGame: string | undefined,
  context: Context<Services>,
): Promise<Message | undefined> {
  const symbol = symbolOf(name);
  if (!symbol) return undefined;
  const { id } = await chooseGame(ANY_GAME, typedGame, context);
  const { game, names } = await context.services.bestiary.catalogue(id);
  const mark = names.withSymbol(name).length === 0 && rulesetOf(game).markOf?.(symbol);
  if (!mark) return undefined;
  const behind = mark.names.flatMap((each) => names.named(each));
  return markView(game, symbol, mark, behind);
}

export const monsterCommand = defineCommand({
  name: 'monster',
  description: 'Look up a monster: what kills you, its figures, and whether to eat it',
  options: {
    name: monsterOption(ANY_GAME),
    game: gameOption(ANY_GAME),
    age: { type: 'integer', description: 'Is its corpse tainted? The turns since it died', min: 0, max: MOST_AGE },
  },
  examples: [
    '/monster name:cockatrice',
    '/monster name:jackal age:70',
    '/monster name:floating eye game:hack',
    '/monster name:lich game:5e',
  ],
  async run({ age, ...query }, context) {
    const { bestiary } = context.services;
    const marked = age === undefined && (await markReply(query.name, query.game, context));
    if (marked) return marked;
    const found = await findMonster(ANY_GAME, query, context);
    const state = CORPSE_STATES.find((each) => wordsOf(query.name).includes(each)) ?? 'uncursed';
    if ('choices' in found) {
      return choicesView(found, age === undefined ? customId(ENTRY_PICK, []) : customId(CORPSE_PICK, [age, state]));
    }
    const place = { note: found.note, calledAs: found.takenName };
    if (age === undefined) return monsterReply(found.monster, bestiary, place);
    return corpseReply(found.monster, bestiary, { ...place, corpse: { age, state } });
  },
  controls: [
    choicesPage,
    defineControl(ENTRY_PAGE, async ([gameId, id, section, page], { services: { bestiary } }) => ({
      ...(await monsterReply(await bestiary.byId(gameId, id), bestiary, { section, page })),
      update: true,
    })),
    defineControl(ENTRY_OPEN, async ([gameId, id], { services: { bestiary } }) =>
      monsterReply(await bestiary.byId(gameId, id), bestiary),
    ),
    defineControl(ENTRY_PICK, async (_, context) => ({
      ...(await monsterReply(await pickedMonster(context), context.services.bestiary)),
      update: true,
    })),
    defineControl(CORPSE_PICK, async ([age, state], context) => ({
      ...(await corpseReply(await pickedMonster(context), context.services.bestiary, { corpse: { age, state } })),
      update: true,
    })),
  ],
});
