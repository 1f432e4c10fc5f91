import type { Context } from '../../src/discord/context.js';
import type { TextOption } from '../../src/discord/options.js';
import { type Edition, findGame, gamesMatching, TABLETOP_GAMES } from '../../src/games/index.js';
import type { Game } from '../../src/games/ruleset.js';
import { Refusal } from '../../src/refusal.js';
import { listed, quoted } from '../../src/text.js';
import type { Services } from './services.js';

/** The games that a command works with, and the id of the one to take when nothing else decides. */
export interface GameScope<G extends Game> {
  readonly games: (services: Services) => readonly G[];
  readonly fallback: G['id'];
}

export function tabletopGames(fallback: Edition): GameScope<Game<Edition>> {
  return { games: () => TABLETOP_GAMES, fallback };
}

export function gameOption(scope: GameScope<Game>, description = 'Which game or edition'): TextOption<Services> {
  return {
    type: 'text',
    description,
    suggest: (typed, { services }) =>
      gamesMatching(scope.games(services), typed).map((game) => ({ label: game.label, value: game.id })),
  };
}

/** The typed game; failing that, the first default that fits the command; failing that, the scope's fallback. */
export async function chooseGame<G extends Game>(
  scope: GameScope<G>,
  typed: string | undefined,
  { services, asker }: Context<Services>,
): Promise<G> {
  const games = scope.games(services);
  const names = typed ? [typed] : [...(await services.defaults(asker)).map((each) => each.game), scope.fallback];
  for (const name of names) {
    const game = name && findGame(games, name);
    if (game) return game;
  }
  const labels = games.map((game) => game.label);
  throw new Refusal(`This command has no game ${quoted(typed ?? '')}. It works with ${listed(labels, 'or')}.`, {
    example: `game:${scope.fallback}`,
  });
}
