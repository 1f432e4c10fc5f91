import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { Command, TopCommand } from './command.js';
import { DEFAULT_MAX_LENGTH, OPTION_TYPES, type Option } from './options.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

const applicationSchema = z.object({
  id: z.string(),
  verify_key: z.string().optional(),
  /** While one is set, Discord sends nothing over the gateway. */
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});

type Application = z.output<typeof applicationSchema>;

export async function fetchApplication(rest: REST): Promise<Application> {
  return applicationSchema.parse(await rest.get(Routes.currentApplication()));
}

/** The ways to install it that are ticked in the developer portal. Registering for another is an error. */
function installsOf(application: Application): ApplicationIntegrationType[] {
  const ticked = [GuildInstall, UserInstall].filter((type) => type in (application.integration_types_config ?? {}));
  return ticked.length > 0 ? ticked : [GuildInstall];
}

export function allowsUserInstall(application: Application): boolean {
  return installsOf(application).includes(UserInstall);
}

/** The bot answers through interaction tokens alone, so it asks for no permission. */
export function inviteLink({ id }: Application, place: 'server' | 'account'): string {
  const access =
    place === 'server'
      ? 'scope=bot+applications.commands&permissions=0'
      : 'scope=applications.commands&integration_type=1';
  return `https://discord.com/oauth2/authorize?client_id=${id}&${access}`;
}

function optionBody(name: string, option: Option<never>): APIApplicationCommandBasicOption {
  const common = { name, description: option.description, required: option.required ?? false };
  switch (option.type) {
    case 'text': {
      const text = { ...common, type: OPTION_TYPES.text, max_length: option.maxLength ?? DEFAULT_MAX_LENGTH };
      return option.suggest ? { ...text, autocomplete: true } : text;
    }
    case 'choice':
      return { ...common, type: OPTION_TYPES.choice, choices: option.choices.map((value) => ({ name: value, value })) };
    case 'integer':
      return { ...common, type: OPTION_TYPES.integer, min_value: option.min, max_value: option.max };
    default:
      return { ...common, type: OPTION_TYPES[option.type] };
  }
}

// Discord wants the required options first.
function optionBodies(command: Command<never>): APIApplicationCommandBasicOption[] {
  return Object.entries(command.options)
    .map(([name, option]) => optionBody(name, option))
    .sort((a, b) => Number(b.required) - Number(a.required));
}

function subcommandBody(command: Command<never>): APIApplicationCommandOption {
  const { name, description } = command;
  return { type: OptionType.Subcommand, name, description, options: optionBodies(command) };
}

/** A command as Discord's registration takes it. */
export function commandBody(command: TopCommand<never>): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    description: command.description,
    options: 'subcommands' in command ? command.subcommands.map(subcommandBody) : optionBodies(command),
  };
}

// What we set, and nothing that Discord adds. It leaves out what is false or empty, and orders as it likes.
const optionShape = z.object({
  type: z.number(),
  name: z.string(),
  description: z.string(),
  required: z.boolean().default(false),
  autocomplete: z.boolean().default(false),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  max_length: z.number().optional(),
  choices: z.array(z.object({ name: z.string(), value: z.unknown() })).default([]),
  get options() {
    return z.array(optionShape).default([]);
  },
});
const sortedNumbers = z.array(z.number()).transform((numbers) => numbers.toSorted());
const placedShape = optionShape.extend({ integration_types: sortedNumbers, contexts: sortedNumbers });

function fingerprint(commands: unknown, shape: z.ZodType): string | undefined {
  const { data } = z.array(shape).safeParse(commands);
  const texts = data?.map((command) => JSON.stringify(command));
  return texts?.sort().join();
}

function placesOf(application: Application): { integration_types: readonly number[]; contexts: readonly number[] } {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const contexts = allowsUserInstall(application) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
  return { integration_types: installsOf(application), contexts };
}

/** Registers the commands everywhere, or in one server, unless Discord already has just these. */
export async function registerCommands(
  rest: REST,
  application: Application,
  commands: readonly TopCommand<never>[],
  guildId: string | undefined,
): Promise<'registered' | 'unchanged'> {
  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const body = commands.map((command) => ({ ...commandBody(command), ...(!guildId && placesOf(application)) }));
  const shape = guildId ? optionShape : placedShape;
  if (fingerprint(await rest.get(route), shape) === fingerprint(body, shape)) return 'unchanged';
  await rest.put(route, { body });
  return 'registered';
}
