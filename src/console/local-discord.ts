import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType,
  MessageFlags,
} from 'discord-api-types/v10';
import { refusalMessage } from '../discord/replies/error-messages.js';
import { messageBody } from '../discord/replies/message-body.js';
import type { Files, MessageBody, Transport } from '../discord/replies/reply.js';
import type { Outcome } from '../discord/replies/responder.js';
import type { Router } from '../discord/router.js';
import type { Refusal } from '../refusal.js';
import { snowflake } from './payloads.js';

export interface Posted {
  /** As the bot sent it. */
  readonly body: MessageBody;
  /** As Discord would hand it back with a click. */
  readonly message: APIMessage;
  readonly files: Files;
  /** Whether it took the place of the clicked message. */
  readonly rewritten: boolean;
}

/** All that came of one interaction. */
export interface Answer {
  readonly outcome: Outcome | undefined;
  readonly posts: readonly Posted[];
  readonly choices?: readonly APIApplicationCommandOptionChoice[];
  readonly form?: APIModalInteractionResponseCallbackData;
}

function posted(
  interaction: APIInteraction | undefined,
  body: MessageBody,
  files: Files,
  replaced?: APIMessage,
): Posted {
  const user = interaction?.member?.user ?? interaction?.user;
  const fresh = { id: snowflake(), interaction_metadata: { user } };
  // Discord adds an author, timestamps and more, which nothing here reads.
  const message = { ...(replaced ?? fresh), ...body } as APIMessage;
  return { body, message, files, rewritten: replaced !== undefined };
}

/** For a line that Discord's client would not have let through. */
export function refusedLocally(refusal: Refusal): Answer {
  const body = { ...messageBody(refusalMessage(refusal)).body, flags: MessageFlags.Ephemeral };
  return { outcome: 'refused', posts: [posted(undefined, body, [])] };
}

/** Sends an interaction through the router, and plays Discord's part in the answer. */
export async function deliverLocally(router: Router, interaction: APIInteraction): Promise<Answer> {
  const posts: Posted[] = [];
  let rest: Pick<Answer, 'choices' | 'form'> = {};
  let placeholder: MessageBody | undefined;
  const transport: Transport = {
    async respond(_, response, files = []) {
      switch (response.type) {
        case InteractionResponseType.ChannelMessageWithSource:
          return posts.push(posted(interaction, response.data, files));
        case InteractionResponseType.UpdateMessage:
          return posts.push(posted(interaction, response.data ?? {}, files, interaction.message));
        case InteractionResponseType.DeferredChannelMessageWithSource:
          placeholder = response.data;
          break;
        case InteractionResponseType.ApplicationCommandAutocompleteResult:
          rest = { choices: response.data.choices };
          break;
        case InteractionResponseType.Modal:
          rest = { form: response.data };
          break;
      }
      return undefined;
    },
    editOriginal: async (_, body, files) =>
      posts.push(
        posted(interaction, { ...body, ...placeholder }, files, placeholder ? undefined : interaction.message),
      ),
    deleteOriginal: async () => posts.shift(),
    followUp: async (_, body, files) => posts.push(posted(interaction, body, files)),
  };
  const handled = await router(interaction, transport);
  return { outcome: handled?.outcome, posts, ...rest };
}
