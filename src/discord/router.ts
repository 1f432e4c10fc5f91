import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  InteractionType,
} from 'discord-api-types/v10';
import type { Log } from '../log.js';
import { Refusal } from '../refusal.js';
import { commandsByPath, type TopCommand } from './command.js';
import type { Asker, Context } from './context.js';
import { type Control, openedInPrivate, unknownControl, withoutOpening } from './controls.js';
import { askerOf, formInputsOf, invocationOf, isPrivate, userIdOf } from './interaction.js';
import { DEFAULT_MAX_LENGTH } from './options.js';
import type { Transport } from './replies/reply.js';
import { type Outcome, respond } from './replies/responder.js';
import { respondWithSuggestions } from './replies/suggestions.js';
import { COMMANDS_A_MINUTE, createUserQueues, type InTurn, type RateLimit } from './user-limits.js';

const KEYSTROKES_QUEUED = 50;
/** The route of whatever is not declared. Routes label metrics, so they must not come from users. */
const UNKNOWN = 'unknown';

export interface Handled {
  readonly kind: 'command' | 'autocomplete' | 'control';
  readonly route: string;
  readonly outcome: Outcome;
}

export interface RouterParts<Services> {
  readonly commands: readonly TopCommand<Services>[];
  readonly controls: readonly Control<Services>[];
  readonly services: Services;
  /** What one asker's handlers get in their place. */
  readonly servicesFor?: (asker: Asker, shared: Services) => Services;
  readonly log: Log;
  readonly rateLimit?: RateLimit;
}

/** Answers one interaction through the transport. It never rejects; undefined means that it was not one for us. */
export type Router = (interaction: APIInteraction, transport: Transport) => Promise<Handled | undefined>;

function isSlashCommand(interaction: APIInteraction): interaction is APIChatInputApplicationCommandInteraction {
  return interaction.type === InteractionType.ApplicationCommand;
}

export function createRouter<Services>(parts: RouterParts<Services>): Router {
  const { services, servicesFor, log, rateLimit } = parts;
  const commands = commandsByPath(parts.commands);
  const controls = new Map(parts.controls.map((control) => [control.name, control]));
  const commandQueueOf = createUserQueues(COMMANDS_A_MINUTE);
  const keystrokeQueueOf = createUserQueues(KEYSTROKES_QUEUED);

  function contextOf(interaction: APIInteraction): Context<Services> {
    const { data, id } = interaction;
    const resolved = data && 'resolved' in data && !('target_id' in data) ? data.resolved : undefined;
    const asker = askerOf(interaction);
    return { services: servicesFor?.(asker, services) ?? services, asker, interactionId: id, resolved };
  }

  function limitedTurn(userId: string): InTurn {
    return (job) => {
      rateLimit?.(userId);
      return commandQueueOf(userId)(job);
    };
  }

  async function runCommand(
    interaction: APIChatInputApplicationCommandInteraction,
    transport: Transport,
  ): Promise<Handled> {
    const { path, options } = invocationOf(interaction);
    const command = commands.get(path);
    const route = command ? path : UNKNOWN;
    const privateByDefault = Boolean(command?.alwaysPrivate) || options.get('private') === true;
    const exchange = { interaction, transport, log, route, privateByDefault, secretOptions: command?.secretOptions };
    const outcome = await respond(exchange, limitedTurn(userIdOf(interaction)), () => {
      if (!command) throw new Refusal('This release of the bot has no such command.', { example: '/help' });
      return command.execute(options, { ...contextOf(interaction), private: privateByDefault });
    });
    return { kind: 'command', route, outcome };
  }

  async function runControl(
    interaction: APIMessageComponentInteraction | APIModalSubmitInteraction,
    transport: Transport,
  ): Promise<Handled> {
    const { data, message } = interaction;
    const [name = '', ...state] = withoutOpening(data.custom_id).split(':');
    const control = controls.get(name);
    const route = control ? name : UNKNOWN;
    const privateByDefault = message ? isPrivate(message) : openedInPrivate(data.custom_id);
    const exchange = { interaction, transport, log, route, privateByDefault };
    const outcome = await respond(exchange, limitedTurn(userIdOf(interaction)), () => {
      if (!control) throw unknownControl();
      const values = 'values' in data ? data.values : [];
      const inputs = interaction.type === InteractionType.ModalSubmit ? formInputsOf(interaction) : new Map();
      const sent = { stateText: state.join(':'), values, inputs };
      return control.execute(sent, { ...contextOf(interaction), message, private: privateByDefault });
    });
    return { kind: 'control', route, outcome };
  }

  async function autocomplete(
    interaction: APIApplicationCommandAutocompleteInteraction,
    transport: Transport,
  ): Promise<Handled> {
    const { path, options, focused = '' } = invocationOf(interaction);
    const command = commands.get(path);
    const option = command?.options[focused];
    const route = command ? path : UNKNOWN;
    const exchange = { interaction, transport, log, route, privateByDefault: true };
    const filled = Object.fromEntries([...options].map(([name, value]) => [name, String(value)]));
    const typed = filled[focused] ?? '';
    const outcome = await respondWithSuggestions(exchange, typed, keystrokeQueueOf(userIdOf(interaction)), async () => {
      if (option?.type !== 'text' || typed.length > (option.maxLength ?? DEFAULT_MAX_LENGTH)) return [];
      return option.suggest?.(typed, { ...contextOf(interaction), filled }) ?? [];
    });
    return { kind: 'autocomplete', route, outcome };
  }

  return async (interaction, transport) => {
    try {
      if (isSlashCommand(interaction)) return await runCommand(interaction, transport);
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        return await autocomplete(interaction, transport);
      }
      if (interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit) {
        return await runControl(interaction, transport);
      }
    } catch (error) {
      log.warn({ error }, 'An interaction could not be read');
    }
    return undefined;
  };
}
