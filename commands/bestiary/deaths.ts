import { unknownControl } from '../../src/discord/controls.js';
import { adviceIn } from '../../src/games/advice.js';
import { BUILT_IN_GAMES, findGame } from '../../src/games/index.js';
import { USUAL_RELEASE } from '../../src/games/nethack/releases.js';
import type { Game } from '../../src/games/ruleset.js';
import { DEATHS_PAGE, deathsView } from '../../src/views/bestiary/deaths.js';
import { defineCommand, defineControl } from '../common/define.js';
import { chooseGame, type GameScope, gameOption } from '../common/game.js';

const ADVISED: GameScope<Game> = {
  games: () => BUILT_IN_GAMES.filter((game) => adviceIn(game).length > 0),
  fallback: USUAL_RELEASE.id,
};

export const deaths = defineCommand({
  name: 'deaths',
  description: 'List what kills you whatever your hit points, and what stops it',
  options: { game: gameOption(ADVISED, 'Hack, or which NetHack release') },
  examples: ['/bestiary deaths'],
  run: async ({ game }, context) => deathsView(await chooseGame(ADVISED, game, context), 0),
  controls: [
    defineControl(DEATHS_PAGE, ([gameId, page], { services }) => {
      const game = findGame(ADVISED.games(services), gameId);
      if (!game) throw unknownControl();
      return { ...deathsView(game, page), update: true };
    }),
  ],
});
