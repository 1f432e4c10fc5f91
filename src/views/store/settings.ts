import type { APIEmbedField } from 'discord-api-types/v10';
import { parseHouseRules } from '../../builds/line/parse.js';
import type { Asker } from '../../discord/context.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import type { Game } from '../../games/ruleset.js';
import { unlessRefused } from '../../refusal.js';
import type { Scope, ScopeChoices } from '../../store/settings.js';
import { capitalised, clipped } from '../../text.js';
import { STORE_COLOUR } from './notice.js';

/** The word that clears a setting. */
export const RESET = 'reset';

function scopeName({ kind, id }: Scope, { parentChannelId }: Asker): string {
  if (kind === 'user') return 'you';
  if (kind === 'server') return 'this server';
  return parentChannelId && parentChannelId !== id ? 'this thread' : 'this channel';
}

function gameName(id: string, games: readonly Game[]): string {
  return escapeText(
    clipped(games.find((game) => game.id === id)?.label ?? `${clipped(id, 60)} (no longer installed)`, 100),
  );
}

function isReadable(houseRules: string | undefined): boolean {
  return Boolean(houseRules && unlessRefused(() => parseHouseRules(houseRules)));
}

function houseRulesWords(stored: string): string {
  return isReadable(stored) ? escapeText(clipped(stored, 200)) : 'damaged in the database, and unused. Set them again';
}

function scopeField(row: ScopeChoices, asker: Asker, games: readonly Game[]): APIEmbedField {
  const { game, houseRules } = row.choices;
  const lines = [game && `Game: ${gameName(game, games)}`, houseRules && `House rules: ${houseRulesWords(houseRules)}`];
  return { name: capitalised(scopeName(row, asker)), value: lines.filter(Boolean).join('\n') || 'Nothing set' };
}

/** `rows` come the strongest first. */
export function settingsView(
  rows: readonly ScopeChoices[],
  asker: Asker,
  games: readonly Game[],
  changed?: Scope,
): Message {
  const game = rows.find(({ choices }) => choices.game)?.choices.game;
  const houseRules = rows.find(({ choices }) => isReadable(choices.houseRules))?.choices.houseRules ?? 'no house rules';
  const gameWords = game ? `**${gameName(game, games)}**` : 'each command’s usual game';
  // A direct message has no channel settings to show.
  const shown = rows.filter(({ kind }) => asker.guildId !== undefined || kind === 'user');
  const embed = {
    title: changed ? `Settings saved for ${scopeName(changed, asker)}` : 'Settings',
    description: `Here you get ${gameWords}, with **${escapeText(clipped(houseRules, 200))}**.`,
    color: STORE_COLOUR,
    fields: shown.map((row) => scopeField(row, asker, games)),
    footer: {
      text: `Higher ones win, if the command has that game. To clear a setting, give it the value “${RESET}”.`,
    },
  };
  return { embeds: [embed] };
}
