// What every command that takes a build line, or house rules, shares.

import { type Build, USUAL_EDITION } from '../../src/builds/build.js';
import type { HouseRules } from '../../src/builds/house-rules.js';
import { type LineDefaults, MAX_TEXT_LENGTH, parseHouseRules, readCharacter } from '../../src/builds/line/parse.js';
import { type Listing, suggest } from '../../src/builds/line/suggest.js';
import { gameIn } from '../../src/builds/line/tokens.js';
import type { Unread } from '../../src/builds/line/unread.js';
import { awaitsRolls, rollBuild } from '../../src/builds/total.js';
import { seededRandom } from '../../src/dice/index.js';
import type { Context, SuggestContext } from '../../src/discord/context.js';
import type { TextOption } from '../../src/discord/options.js';
import { type Edition, findGame, TABLETOP_GAMES } from '../../src/games/index.js';
import { unlessRefused } from '../../src/refusal.js';
import type { Seed } from '../../src/views/roll/seed.js';
import { chooseGame, tabletopGames } from './game.js';
import { chooseSeed } from './rolling.js';
import type { Services } from './services.js';

export const BUILD_GAMES = tabletopGames(USUAL_EDITION);

/** The strongest stored house rules that this release can read. */
export async function storedHouseRules({ services, asker }: Context<Services>): Promise<HouseRules | undefined> {
  for (const { houseRules } of await services.defaults(asker)) {
    const rules = houseRules && unlessRefused(() => parseHouseRules(houseRules));
    if (rules) return rules;
  }
  return undefined;
}

export async function lineDefaults(context: Context<Services>, typedGame?: string): Promise<LineDefaults> {
  const game = await chooseGame(BUILD_GAMES, typedGame, context);
  return { game: game.id, houseRules: await storedHouseRules(context) };
}

interface ReadBuild {
  readonly build: Build;
  /** Set if the line asked for a roll, which has now been made. */
  readonly seed: Seed | undefined;
  readonly unread: readonly Unread[];
}

/** A line and the asker's defaults as a build. `printBuild` gives the line to store, and `calcView` its reply. */
export async function readBuild(
  values: { readonly build: string; readonly game?: string; readonly seed?: string },
  texts: readonly string[],
  defaults: LineDefaults,
  context: Context<Services>,
): Promise<ReadBuild> {
  const game = values.game ? (await chooseGame(BUILD_GAMES, values.game, context)).id : undefined;
  const { build, unread } = readCharacter(values.build, defaults, { game, texts });
  if (!awaitsRolls(build)) return { build, seed: undefined, unread: unread() };
  const seed = chooseSeed(values.seed, context);
  return { build: rollBuild(build, seededRandom(seed.text)), seed, unread: unread() };
}

export async function gameBeingTyped(line: string, context: SuggestContext<Services>): Promise<Edition> {
  const chosen = findGame(TABLETOP_GAMES, context.filled.game ?? '')?.id ?? gameIn(line);
  return chosen ?? (await chooseGame(BUILD_GAMES, undefined, context)).id;
}

/** A text option whose autocomplete completes the class, feat or item being typed. */
export function listingOption(listing: Listing, description: string, maxLength = 300): TextOption<Services> {
  return {
    type: 'text',
    description,
    maxLength,
    suggest: async (typed, context) =>
      suggest(typed, await gameBeingTyped(listing === 'line' ? typed : (context.filled.build ?? ''), context), listing),
  };
}

export const buildOption = listingOption(
  'line',
  'Such as Dwarf Barbarian 2 / Fighter 3, Con 16, or a pasted stat block',
  MAX_TEXT_LENGTH,
);

/** Read its value with `parseHouseRules`; `printHouseRules` gives the text to store. */
export const houseRulesOption = listingOption('house rules', 'Such as luck reroll, reroll ones, or none');
