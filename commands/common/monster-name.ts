// How every command that takes a monster's name offers it, finds it, and asks which one was meant:
//
//   options: { name: monsterOption(ANY_GAME), game: gameOption(ANY_GAME) }
//   const found = await findMonster(ANY_GAME, { name, game }, context);
//   if ('choices' in found) return choicesView(found, customId(YOUR_KEY, state));
//   ...and in the handler of YOUR_KEY: await pickedMonster(context)

import { ComponentType } from 'discord-api-types/v10';
import { HOMEBREW_UNAVAILABLE, type Layer, UNAVAILABLE } from '../../src/bestiary/layer.js';
import {
  type Ambiguous,
  choicesIn,
  type Lookup,
  lookUp,
  lookUpExactly,
  type Search,
} from '../../src/bestiary/names/look-up.js';
import { suggestNames } from '../../src/bestiary/names/suggest.js';
import type { Context, ControlContext, SuggestContext } from '../../src/discord/context.js';
import { unknownControl } from '../../src/discord/controls.js';
import type { TextOption } from '../../src/discord/options.js';
import { LIMITS } from '../../src/discord/replies/limits.js';
import { findGame, type Monster } from '../../src/games/index.js';
import { USUAL_RELEASE } from '../../src/games/nethack/releases.js';
import type { Game } from '../../src/games/ruleset.js';
import { Refusal } from '../../src/refusal.js';
import { keyOf, quoted } from '../../src/text.js';
import { CHOICES_PAGE, choiceRows, doubtText, type Named } from '../../src/views/bestiary/choices.js';
import { defineControl } from './define.js';
import { chooseGame, type GameScope } from './game.js';
import type { Services } from './services.js';

/** Every game, packs included. A narrower scope also keeps the search for a name within its own games. */
export const ANY_GAME: GameScope<Game> = { games: ({ bestiary }) => bestiary.games(), fallback: USUAL_RELEASE.id };

export interface GameChoice {
  /** The game as the user typed it. */
  readonly game?: string;
  /** The id of a game that goes before the user's defaults, such as the open fight's. */
  readonly preferred?: string;
  /** Only the games of the chosen one's family are searched. */
  readonly keepsFamily?: boolean;
}

/** Homebrew is only in `own`, unless `catalogued` is a bestiary that has it. */
export async function searchFor(
  scope: GameScope<Game>,
  { game, preferred, keepsFamily }: GameChoice,
  context: Context<Services>,
  catalogued = context.services.bestiary.withoutHomebrew(),
): Promise<Search> {
  const { bestiary } = context.services;
  const games = scope.games(context.services);
  const chosen = (!game && preferred && findGame(games, preferred)) || (await chooseGame(scope, game, context));
  const otherGames = games.filter((each) => each.id !== chosen.id);
  // A default game says little about homebrew, but a typed one is never left, nor the family of a fight's.
  const isOpen = ({ family }: Game): boolean => !game && (!preferred || family === chosen.family);
  return {
    own: await bestiary.homebrew([chosen, ...otherGames.filter(isOpen)]),
    home: await catalogued.catalogue(chosen.id),
    others: () => catalogued.atHand(otherGames.filter(({ family }) => !keepsFamily || family === chosen.family)),
    gameTyped: Boolean(game),
  };
}

/** Another monster must not stand in for homebrew that is there but cannot be read. */
function refuseIfDamaged(layers: readonly Layer[], name: string): void {
  const isCalledSo = (other: string): boolean => keyOf(other) === keyOf(name);
  const depth = layers.findIndex(({ damaged }) => damaged.some(isCalledSo));
  if (depth < 0 || layers.slice(0, depth).some(({ monsters }) => monsters.some((each) => isCalledSo(each.name))))
    return;
  throw new Refusal(
    `The homebrew monster ${quoted(name)} is damaged in the database. Add it again with overwrite, or delete it.`,
  );
}

type Query = GameChoice & { readonly name: string };

async function lookUpFor(scope: GameScope<Game>, query: Query, context: Context<Services>): Promise<Lookup> {
  const { bestiary } = context.services;
  const [layers, search] = await Promise.all([bestiary.layers(), searchFor(scope, query, context)]);
  if (layers.length === 0) return lookUp(query.name, search);
  refuseIfDamaged(layers, query.name);
  // Only a guess or a menu weighs homebrew against our monsters, and so needs them indexed together.
  const exact = await lookUpExactly(query.name, search);
  if (exact) return exact;
  return lookUp(query.name, await searchFor(scope, query, context, bestiary)).catch((error: unknown) => {
    if (!(error instanceof Refusal && layers.includes(UNAVAILABLE))) throw error;
    throw new Refusal(`${HOMEBREW_UNAVAILABLE} ${error.message}`, error.hints);
  });
}

/** One monster or several to choose from. A name that fits none is refused, with the nearest names. */
export async function findMonster(
  scope: GameScope<Game>,
  query: Query,
  context: Context<Services>,
): Promise<Named | Ambiguous> {
  const found = await lookUpFor(scope, query, context);
  if ('choices' in found) return found;
  const { monster, doubt } = found;
  const isCalledSo = ({ name }: Monster): boolean => keyOf(name.replace(/ \(.*/, '')) === keyOf(query.name);
  const takenName = !isCalledSo(monster) && doubt?.alsoFits?.some(isCalledSo) ? query.name : undefined;
  return { monster, note: doubt && doubtText(doubt), takenName };
}

interface MonsterOptionSettings {
  readonly description?: string;
  /** The game that autocomplete follows. By default it is the `game` option. */
  readonly follows?: (context: SuggestContext<Services>) => GameChoice | Promise<GameChoice>;
}

export function monsterOption(
  scope: GameScope<Game>,
  {
    description = 'A monster, by name or map symbol',
    follows = ({ filled }) => ({ game: filled.game }),
  }: MonsterOptionSettings = {},
): TextOption<Services> & { readonly required: true } {
  const suggest = async (typed: string, context: SuggestContext<Services>): Promise<string[]> =>
    suggestNames(typed, await searchFor(scope, await follows(context), context), LIMITS.choices);
  return { type: 'text', description, required: true, suggest };
}

/** The monster picked in a `choicesView` or `monsterMenu`. A forged value can name one of any game. */
export function pickedMonster({ services, values }: ControlContext<Services>): Promise<Monster> {
  const [gameId = '', id = ''] = (values[0] ?? '').split('/');
  return services.bestiary.byId(gameId, id);
}

export const choicesPage = defineControl(CHOICES_PAGE, async ([gameId, typed, page], { services, message }) => {
  const rows = (message.components ?? []).filter((each) => each.type === ComponentType.ActionRow);
  const menu = rows.flatMap((each) => each.components).find((each) => each.type === ComponentType.StringSelect);
  const catalogue = await services.bestiary.catalogue(gameId);
  const choices = choicesIn(catalogue, typed);
  if (!menu || choices.length === 0) throw unknownControl();
  // The rest stays as it is, since the command that asked may keep its state there.
  const components = [...choiceRows({ choices, game: catalogue.game, typed }, menu.custom_id, page), ...rows.slice(2)];
  return { update: true, content: message.content, embeds: message.embeds, components };
});
