import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIInteraction,
  APIInteractionResponse,
  APIInteractionResponseCallbackData,
  APILabelComponent,
} from 'discord-api-types/v10';

export type Component = APIComponentInMessageActionRow;
export type Row = APIActionRowComponent<Component>;

export interface ReplyFile {
  /** An embed shows the file as `attachment://<name>`. */
  readonly name: string;
  readonly data: Uint8Array;
  /** Alt text. */
  readonly description?: string;
}

export interface Message {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: Row[];
  readonly files?: readonly ReplyFile[];
  /** Left out, the `private` option decides; after a click, the clicked message's own visibility does. */
  readonly private?: boolean;
}

export interface MessageReply extends Message {
  /**
   * Rewrite the message whose control was pressed, or opened the form. Someone other than its asker gets a private copy
   * instead, unless this is `shared`: then the handler has checked that they may.
   */
  readonly update?: boolean | 'shared';
  /** A second message, public unless it says otherwise. */
  readonly followUp?: Message;
}

export interface Form {
  readonly custom_id: string;
  readonly title: string;
  readonly components: APILabelComponent[];
}

/** From `openForm`. Discord takes a form only as the first answer, so a handler must return it without slow work. */
export interface FormReply {
  readonly form: Form;
}

/** What a handler returns: plain data, which only the responder turns into requests. */
export type Reply = MessageReply | FormReply;

export type MessageBody = APIInteractionResponseCallbackData;
export type Files = readonly ReplyFile[];

/** The four requests that answer an interaction. Discord's REST API is one transport, and the console another. */
export interface Transport {
  /** The first answer, of which there is only one. */
  respond(interaction: APIInteraction, response: APIInteractionResponse, files?: Files): Promise<unknown>;
  editOriginal(interaction: APIInteraction, body: MessageBody, files: Files): Promise<unknown>;
  deleteOriginal(interaction: APIInteraction): Promise<unknown>;
  followUp(interaction: APIInteraction, body: MessageBody, files: Files): Promise<unknown>;
}
