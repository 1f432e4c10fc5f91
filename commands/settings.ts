import { USUAL_EDITION } from '../src/builds/build.js';
import { printHouseRules } from '../src/builds/house-rules.js';
import { parseHouseRules } from '../src/builds/line/parse.js';
import { suggest } from '../src/builds/line/suggest.js';
import type { Asker, Context } from '../src/discord/context.js';
import { gamesMatching } from '../src/games/index.js';
import { Refusal } from '../src/refusal.js';
import { type Scope, scopesOf } from '../src/store/settings.js';
import { RESET, settingsView } from '../src/views/store/settings.js';
import { defineCommand } from './common/define.js';
import { chooseGame } from './common/game.js';
import { ANY_GAME } from './common/monster-name.js';
import type { Services } from './common/services.js';

const SCOPES = ['me', 'channel', 'server'] as const;
const CLEARS = new RegExp(`^(${RESET}|clear|default|unset)$`, 'i');

function scopeToChange(wanted: (typeof SCOPES)[number], asker: Asker): Scope {
  if (wanted === 'me') return { kind: 'user', id: asker.userId };
  const example = '/settings scope:me game:5e';
  if (asker.guildId === undefined) {
    throw new Refusal(`A direct message has no ${wanted} settings. Your own apply here.`, { example });
  }
  const { allowed, permission, id } = {
    channel: { allowed: asker.canManageChannels, permission: 'Manage Channels', id: asker.channelId },
    server: { allowed: asker.canManageServer, permission: 'Manage Server', id: asker.guildId },
  }[wanted];
  if (allowed) return { kind: wanted, id };
  throw new Refusal(`You need ${permission} to change this ${wanted}'s settings. You can change your own.`, {
    example,
  });
}

async function readGame(typed: string, context: Context<Services>): Promise<string | null> {
  return CLEARS.test(typed) || /^none$/i.test(typed) ? null : (await chooseGame(ANY_GAME, typed, context)).id;
}

/** "None" is a choice of its own here: it overrides the house rules of a weaker scope. */
function readHouseRules(typed: string): string | null {
  return CLEARS.test(typed) ? null : printHouseRules(parseHouseRules(typed));
}

function suggestReset(typed: string): string[] {
  return RESET.startsWith(typed.trim().toLowerCase()) ? [RESET] : [];
}

export const settings = defineCommand({
  name: 'settings',
  description: 'See or set the default game and house rules',
  options: {
    scope: { type: 'choice', description: 'Whose defaults: yours unless given', choices: SCOPES },
    game: {
      type: 'text',
      description: `The default game, or ${RESET}`,
      suggest: (typed, { services }) => [
        ...gamesMatching(ANY_GAME.games(services), typed).map(({ label, id }) => ({ label, value: id })),
        ...suggestReset(typed),
      ],
    },
    house_rules: {
      type: 'text',
      description: `The default house rules, none, or ${RESET}`,
      suggest: (typed) => [...suggest(typed, USUAL_EDITION, 'house rules'), ...suggestReset(typed)],
    },
  },
  examples: [
    '/settings game:5e 2024',
    '/settings house_rules:luck reroll, fighter toughness',
    '/settings game:reset',
    '/settings',
  ],
  async run({ scope = 'me', game, house_rules: houseRules }, context) {
    const { asker, services, interactionId } = context;
    const changed = game === undefined && houseRules === undefined ? undefined : scopeToChange(scope, asker);
    const change = {
      game: game && (await readGame(game, context)),
      houseRules: houseRules && readHouseRules(houseRules),
    };

    // This read comes first: were it to fail after the write, its refusal would wrongly say that nothing was saved.
    const rows = await services.store.settings.read(scopesOf(asker));
    const games = ANY_GAME.games(services);
    if (!changed) return settingsView(rows, asker, games);

    const choices = await services.store.settings.change(changed, interactionId, change);
    const now = rows.map((row) => (row.kind === changed.kind && row.id === changed.id ? { ...changed, choices } : row));
    return settingsView(now, asker, games, changed);
  },
});
