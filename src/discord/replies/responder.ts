import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord-api-types/v10';
import type { Log } from '../../log.js';
import { Refusal } from '../../refusal.js';
import { withOpening } from '../controls.js';
import { askedBy, isPrivate as isPrivateMessage, userIdOf } from '../interaction.js';
import { rehearse } from '../rehearsal.js';
import type { InTurn } from '../user-limits.js';
import { failureMessage, refusalMessage } from './error-messages.js';
import { type FittedMessage, formBody, messageBody } from './message-body.js';
import type { Message, MessageBody, MessageReply, Reply, Transport } from './reply.js';

/** Discord allows 3 seconds; the rest is left for the way there and back. */
export const DEFER_AFTER_MS = 2000;

/** `refused` is a user's mistake, `failed` our bug, and `undelivered` a fault between us and Discord. */
export type Outcome = 'answered' | 'refused' | 'failed' | 'undelivered';

export interface Exchange {
  readonly interaction: APIInteraction;
  readonly transport: Transport;
  readonly log: Log;
  /** The command's path or the control's name, for the log. */
  readonly route: string;
  readonly privateByDefault: boolean;
  /** Discord shows a command's options with its placeholder. */
  readonly secretOptions?: boolean;
}

function visibility(isPrivate: boolean): MessageBody {
  return isPrivate ? { flags: MessageFlags.Ephemeral } : {};
}

/** Whether Discord turned down what we sent, as opposed to when or how often we sent it. */
function rejectedAsInvalid(error: unknown): boolean {
  if (!(error instanceof Error && 'status' in error && 'code' in error)) return false;
  const alreadyAnswered = error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
  return (error.status === 400 || error.status === 413) && !alreadyAnswered;
}

/** The answer to one command, click or form. */
class Responder {
  readonly #exchange: Exchange;
  /** Settles once Discord has taken a deferral. */
  acknowledgement: Promise<void> | undefined;
  #placeholder: { readonly private: boolean } | undefined;
  #answered = false;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  acknowledge(expected?: Reply): Promise<void> {
    this.acknowledgement ??= this.#defer(expected && !('form' in expected) ? expected : undefined);
    return this.acknowledgement;
  }

  async #defer(expected: MessageReply | undefined): Promise<void> {
    const { interaction, transport, privateByDefault, secretOptions = false } = this.#exchange;
    if (interaction.message && (!expected || this.#rewrites(expected))) {
      // This shows no placeholder, so it can still end in an update or a message of either visibility.
      await transport.respond(interaction, { type: InteractionResponseType.DeferredMessageUpdate });
    } else {
      this.#placeholder = { private: expected ? this.#isPrivate(expected) : privateByDefault || secretOptions };
      const data = visibility(this.#placeholder.private);
      await transport.respond(interaction, { type: InteractionResponseType.DeferredChannelMessageWithSource, data });
    }
    this.#answered = true;
  }

  async send(reply: Reply): Promise<void> {
    const { interaction, transport, privateByDefault } = this.#exchange;
    await this.acknowledgement;
    if (!('form' in reply)) {
      await this.#sendMessage(reply);
      if (reply.followUp)
        await this.#followUp(this.#logCuts(messageBody(reply.followUp)), reply.followUp.private ?? false);
    } else if (this.#answered) {
      await this.#sendMessage(refusalMessage(new Refusal('The form took too long to open. Please try again.')));
    } else {
      const id = withOpening(reply.form.custom_id, interaction.id, privateByDefault);
      const data = this.#logCuts(formBody({ ...reply.form, custom_id: id })).body;
      await transport.respond(interaction, { type: InteractionResponseType.Modal, data });
    }
  }

  /** Only its asker rewrites a message that is not shared, and nobody a public one with what is private. */
  #rewrites(reply: MessageReply): boolean {
    const { interaction } = this.#exchange;
    const { message } = interaction;
    if (!reply.update || !message || (reply.private && !isPrivateMessage(message))) return false;
    return reply.update === 'shared' || askedBy(message, userIdOf(interaction));
  }

  #isPrivate(reply: MessageReply): boolean {
    const { interaction, privateByDefault } = this.#exchange;
    return Boolean(reply.update && interaction.message) || (reply.private ?? privateByDefault);
  }

  async #sendMessage(reply: MessageReply): Promise<void> {
    const { interaction, transport } = this.#exchange;
    const fitted = this.#logCuts(messageBody(reply));
    const { body, files } = fitted;
    const isPrivate = this.#isPrivate(reply);

    if (!this.#answered) {
      const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
      const response: APIInteractionResponse = this.#rewrites(reply)
        ? { type: UpdateMessage, data: body }
        : { type: ChannelMessageWithSource, data: { ...body, ...visibility(isPrivate) } };
      await transport.respond(interaction, response, files);
      this.#answered = true;
    } else if (this.#placeholder ? this.#placeholder.private === isPrivate : this.#rewrites(reply)) {
      await transport.editOriginal(interaction, body, files);
    } else if (this.#placeholder) {
      // A placeholder's visibility is fixed, and until it is filled Discord takes a follow-up for its edit.
      const filling = isPrivate ? messageBody({ content: 'Answered in private.' }) : fitted;
      await transport.editOriginal(interaction, filling.body, filling.files);
      await this.#followUp(fitted, isPrivate);
      await transport.deleteOriginal(interaction);
    } else {
      await this.#followUp(fitted, isPrivate);
    }
    this.#placeholder = undefined;
  }

  #followUp({ body, files }: FittedMessage, isPrivate: boolean): Promise<unknown> {
    const { interaction, transport } = this.#exchange;
    return transport.followUp(interaction, { ...body, ...visibility(isPrivate) }, files);
  }

  #logCuts<Fitted extends { readonly cuts: readonly string[] }>(fitted: Fitted): Fitted {
    const { log, route } = this.#exchange;
    if (fitted.cuts.length > 0) log.error({ route, cuts: fitted.cuts }, 'A reply was cut to fit');
    return fitted;
  }
}

function reportBug({ interaction, log, route }: Exchange, error: unknown): Message {
  log.error({ id: interaction.id, route, error }, 'Something went wrong');
  return failureMessage(interaction.id);
}

export function reportUndelivered({ interaction, log, route }: Exchange, error: unknown): Outcome {
  log.warn({ id: interaction.id, route, error }, 'Discord did not take a reply');
  return 'undelivered';
}

/** Runs a handler in its turn and delivers its reply, deferring if it is slow. It never throws. */
export async function respond(
  exchange: Exchange,
  inTurn: InTurn,
  handler: () => Reply | Promise<Reply>,
): Promise<Outcome> {
  const responder = new Responder(exchange);
  // If it fails, a write or send() meets that later.
  const deadline = setTimeout(() => responder.acknowledge().catch(() => undefined), DEFER_AFTER_MS);
  let outcome: Outcome = 'answered';
  let reply: Reply;
  try {
    reply = await inTurn(() => rehearse(exchange.interaction.id, responder, handler));
  } catch (error) {
    clearTimeout(deadline);
    const lateness = await responder.acknowledgement?.catch((failure: unknown) => failure);
    if (lateness && lateness === error) return reportUndelivered(exchange, error);
    outcome = error instanceof Refusal ? 'refused' : 'failed';
    reply = error instanceof Refusal ? refusalMessage(error) : reportBug(exchange, error);
  }
  clearTimeout(deadline);

  try {
    await responder.send(reply);
    return outcome;
  } catch (error) {
    if (!rejectedAsInvalid(error)) return reportUndelivered(exchange, error);
    await responder.send(reportBug(exchange, error)).catch((second: unknown) => reportUndelivered(exchange, second));
    return 'failed';
  }
}
