// The options that /roll and /hp roll share, and the game whose rule makes a critical hit.

import { type CriticalRule, DICE_LIMITS } from '../../src/dice/index.js';
import type { Context } from '../../src/discord/context.js';
import { combatRulesOf, findGame, TABLETOP_GAMES } from '../../src/games/index.js';
import { plainCharacters } from '../../src/text.js';
import { type ExpressionState, expressionState } from '../../src/views/roll/expression.js';
import { chooseGame, gameOption, tabletopGames } from './game.js';
import type { Services } from './services.js';

const GAMES = tabletopGames('dnd-5e-2024');

export function diceOption(description: string) {
  return { type: 'text', description, required: true, maxLength: DICE_LIMITS.characters } as const;
}

export const targetOption = {
  type: 'integer',
  description: 'Show the chance of at least this',
  min: -DICE_LIMITS.magnitude,
  max: DICE_LIMITS.magnitude,
} as const;

export const criticalGameOption = gameOption(GAMES, 'The game whose rule “crit” follows');

/** Most rolls need no game, and so no look at the asker's settings. */
export async function buttonState(
  { dice, target, game }: { readonly dice: string; readonly target?: number; readonly game?: string },
  context: Context<Services>,
): Promise<ExpressionState> {
  const chosen = game || /crit/i.test(plainCharacters(dice)) ? await chooseGame(GAMES, game, context) : undefined;
  return expressionState(dice, target, chosen?.id);
}

/** A button that names no game takes the fallback. */
export function criticalGameOf([, , id]: ExpressionState):
  | { label: string; critical: CriticalRule | undefined }
  | undefined {
  const game = findGame(TABLETOP_GAMES, id ?? GAMES.fallback);
  return game && { label: game.label, critical: combatRulesOf(game.id).table?.critical };
}
