// Reads Discord's raw interaction payloads.
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessage,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  ComponentType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { z } from 'zod';
import type { Asker } from './context.js';
import type { GivenOptions } from './options.js';

const envelope = z.object({ type: z.int(), id: z.string().regex(/^\d+$/), token: z.string() });

/** Checks only what an answer needs. The router copes with whatever else is amiss. */
export function isInteraction(payload: unknown): payload is APIInteraction {
  return envelope.safeParse(payload).success;
}

export function userIdOf(interaction: APIInteraction): string {
  return (interaction.member?.user ?? interaction.user)?.id ?? '';
}

export function askerOf(interaction: APIInteraction): Asker {
  const { member, channel } = interaction;
  const permissions = BigInt(member?.permissions ?? 0);
  const may = (permission: bigint): boolean => (permissions & (permission | PermissionFlagsBits.Administrator)) !== 0n;
  // Outside a thread, parent_id names the channel's category.
  const inThread = channel && 'thread_metadata' in channel && 'parent_id' in channel;
  return {
    userId: userIdOf(interaction),
    channelId: channel?.id ?? interaction.channel_id ?? '',
    parentChannelId: inThread ? (channel.parent_id ?? undefined) : undefined,
    guildId: interaction.guild_id,
    canManageChannels: may(PermissionFlagsBits.ManageChannels),
    canManageServer: may(PermissionFlagsBits.ManageGuild),
  };
}

export interface Invocation {
  /** `monster`, `hp roll`. */
  readonly path: string;
  readonly options: GivenOptions;
  /** The option being typed, in autocomplete. */
  readonly focused: string | undefined;
}

export function invocationOf({
  data,
}: APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction): Invocation {
  const first = data.options?.[0];
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const options = new Map<string, unknown>();
  let focused: string | undefined;
  for (const option of (subcommand ?? data).options ?? []) {
    if (!('value' in option)) continue;
    const isFile = option.type === ApplicationCommandOptionType.Attachment;
    options.set(option.name, isFile ? data.resolved?.attachments?.[option.value] : option.value);
    if ('focused' in option && option.focused) focused = option.name;
  }
  return { path: subcommand ? `${data.name} ${subcommand.name}` : data.name, options, focused };
}

export function formInputsOf({ data }: APIModalSubmitInteraction): Map<string, string[]> {
  const inputs = new Map<string, string[]>();
  for (const part of data.components) {
    if (part.type === ComponentType.TextDisplay) continue;
    for (const input of part.type === ComponentType.Label ? [part.component] : part.components) {
      // Clients differ in how they send an input that was left blank.
      const values = [('values' in input && input.values) || ('value' in input ? input.value : null)].flat();
      inputs.set(input.custom_id, values.filter(Boolean).map(String));
    }
  }
  return inputs;
}

export function isPrivate(message: { flags?: MessageFlags }): boolean {
  return ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** Whether this user's command or click made the message. Only its asker can see a private one. */
export function askedBy(message: APIMessage, userId: string): boolean {
  return isPrivate(message) || message.interaction_metadata?.user.id === userId;
}
