import { escapeText } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import type { Combatant } from '../../fight/fight.js';
import { CAUGHT_IN_AN_AREA, type Forecast } from '../../fight/forecast.js';
import { clipped, figure, listed, present } from '../../text.js';
import { boldName } from './lines.js';

/** A simulation does not earn decimals, and can never show that anything is sure. */
function roughly(chance: number): string {
  if (chance > 0.99) return 'nearly 100%';
  return chance < 0.01 ? 'nearly 0%' : `${Math.round(chance * 100)}%`;
}

function forecastText({ runs, win, low, high, likeliestToDrop }: Forecast): string {
  return present(
    `**${roughly(win)}** to win (margin: ${Math.floor(low * 100)} to ${Math.ceil(high * 100)}%)`,
    likeliestToDrop
      ? `Likeliest to drop: ${boldName(likeliestToDrop.name)}, ${roughly(likeliestToDrop.chance)}`
      : 'Nobody dropped.',
    `-# Simulated ${figure(runs)} times from here. Characters repeat their last attack on the weakest monster. ` +
      `Monsters pick at random, and an area catches ${CAUGHT_IN_AN_AREA}. No spells, healing or retreat; unknown saves are +0.`,
  ).join('\n');
}

export function withForecast(board: Message, forecast: Forecast | undefined): Message {
  const value = forecast ? forecastText(forecast) : 'This fight is too large to simulate.';
  const fields = [{ name: 'The party’s chance', value }];
  return { ...board, embeds: board.embeds?.map((embed) => ({ ...embed, fields })) };
}

export function withForecastNeeds(board: Message, lacking: readonly Combatant[]): Message {
  const names = escapeText(clipped(listed(lacking.map(({ name }) => name)), 120));
  const hint = `\n-# The party’s chance needs an AC and an attack for ${names}.`;
  return { ...board, embeds: board.embeds?.map((embed) => ({ ...embed, description: embed.description + hint })) };
}
