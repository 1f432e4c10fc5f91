import type { APIInteractionDataResolved, APIMessage } from 'discord-api-types/v10';

/** Who sent an interaction, and from where. */
export interface Asker {
  readonly userId: string;
  readonly channelId: string;
  /** The channel that holds this thread, if it is one. */
  readonly parentChannelId: string | undefined;
  /** Undefined in a direct message. */
  readonly guildId: string | undefined;
  readonly canManageChannels: boolean;
  readonly canManageServer: boolean;
}

export interface Context<Services> {
  readonly services: Services;
  readonly asker: Asker;
  /** The same when Discord delivers one interaction twice. */
  readonly interactionId: string;
  /** The users and files that were picked, by their ids. */
  readonly resolved?: APIInteractionDataResolved;
}

export interface CommandContext<Services> extends Context<Services> {
  /** Whether the user set the `private` option. */
  readonly private: boolean;
}

export interface SuggestContext<Services> extends Context<Services> {
  /** The options filled in so far, as typed and unchecked. */
  readonly filled: Readonly<Record<string, string>>;
}

export interface FormContext<Services> extends Context<Services> {
  /** The message whose control opened the form. Undefined if a command did. */
  readonly message: APIMessage | undefined;
  /** Whether that message or command is private. */
  readonly private: boolean;
}

export interface ControlContext<Services> extends FormContext<Services> {
  /** The message that carries the control. State too long for a custom_id is read back from it. */
  readonly message: APIMessage;
  /** What was picked in a menu. */
  readonly values: readonly string[];
}
