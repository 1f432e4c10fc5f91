import {
  type APIComponentInLabel,
  type APIEmbed,
  type APILabelComponent,
  type APIStringSelectComponent,
  ComponentType,
} from 'discord-api-types/v10';
import { clipped } from '../../text.js';
import { LIMITS } from './limits.js';
import type { Component, Files, Form, Message, MessageBody, Row } from './reply.js';

/** Cuts a message or a form down to what Discord takes, and notes each cut. */
class Fitter {
  readonly cuts: string[] = [];
  #embedRoom: number = LIMITS.embedTotal;
  readonly #customIds = new Set<string>();

  text(what: string, text: string, limit: number): string {
    if (text.length <= limit) return text;
    this.cuts.push(`${what} has ${text.length} characters, with room for ${limit}`);
    return limit > 0 ? clipped(text, limit) : '';
  }

  list<Item>(what: string, items: readonly Item[], limit: number): Item[] {
    if (items.length > limit) this.cuts.push(`${items.length} ${what}, over ${limit}`);
    return items.slice(0, limit);
  }

  #embedText(what: string, text: string, limit: number): string {
    const fitted = this.text(what, text, Math.min(limit, this.#embedRoom));
    this.#embedRoom -= fitted.length;
    return fitted;
  }

  // The footer claims its room before the body, since it holds the seed.
  embed(whole: APIEmbed): APIEmbed {
    const { title, author, footer, description, fields } = whole;
    const embed = { ...whole };
    if (title) embed.title = this.#embedText('the title', title, LIMITS.title);
    if (author) embed.author = { ...author, name: this.#embedText('the author', author.name, LIMITS.author) };
    if (footer) embed.footer = { ...footer, text: this.#embedText('the footer', footer.text, LIMITS.footer) };
    if (description) embed.description = this.#embedText('the description', description, LIMITS.description);
    if (!fields) return embed;
    embed.fields = this.list('fields', fields, LIMITS.fields)
      .map(({ name, value, inline }) => ({
        name: this.#embedText('a field name', name, LIMITS.fieldName),
        value: this.#embedText(name, value, LIMITS.fieldValue),
        inline,
      }))
      .filter((field) => field.value.trim() !== '');
    return embed;
  }

  // A cut custom_id or menu value would mean something else, so its control goes instead.
  #usable(control: Component): boolean {
    if (!('custom_id' in control)) return true;
    const id = control.custom_id;
    const values = 'options' in control ? control.options.map((option) => option.value) : [id];
    const usable =
      id.length <= LIMITS.customId &&
      !this.#customIds.has(id) &&
      values.length > 0 &&
      new Set(values).size === values.length &&
      values.every((value) => value.length <= LIMITS.choiceText);
    if (!usable) this.cuts.push(`the control ${id} has an id or values that are missing, too long or repeated`);
    this.#customIds.add(id);
    return usable;
  }

  #menu(menu: APIStringSelectComponent): APIStringSelectComponent {
    return {
      ...menu,
      placeholder: menu.placeholder && this.text('a placeholder', menu.placeholder, LIMITS.placeholder),
      max_values: menu.max_values && Math.min(menu.max_values, LIMITS.choices),
      options: this.list('menu options', menu.options, LIMITS.choices).map((option) => ({
        ...option,
        label: this.text('a menu label', option.label, LIMITS.choiceText),
        description: option.description && this.text('a menu description', option.description, LIMITS.choiceText),
      })),
    };
  }

  #control(control: Component): Component {
    if (control.type === ComponentType.StringSelect) return this.#menu(control);
    const label = 'label' in control && control.label;
    return label ? { ...control, label: this.text('a button', label, LIMITS.buttonLabel) } : control;
  }

  #input(input: APIComponentInLabel): APIComponentInLabel {
    if (input.type === ComponentType.StringSelect) return this.#menu(input);
    if (input.type !== ComponentType.TextInput) return input;
    const room = Math.min(input.max_length ?? LIMITS.formText, LIMITS.formText);
    return {
      ...input,
      max_length: room,
      placeholder: input.placeholder && this.text('a placeholder', input.placeholder, LIMITS.formHint),
      value: input.value && this.text('a prefilled value', input.value, room),
    };
  }

  fields(fields: readonly APILabelComponent[]): APILabelComponent[] {
    const usable = fields.filter(
      ({ component: input }) => input.type !== ComponentType.StringSelect || this.#usable(input),
    );
    return this.list('form fields', usable, LIMITS.formFields).map(({ type, label, description, component }) => ({
      type,
      label: this.text('a form label', label, LIMITS.formLabel),
      description: description && this.text('a form description', description, LIMITS.formHint),
      component: this.#input(component),
    }));
  }

  row(row: Row): Row {
    const usable = row.components.filter((control) => this.#usable(control));
    return { ...row, components: this.list('buttons', usable, LIMITS.rowButtons).map((each) => this.#control(each)) };
  }
}

export interface FittedMessage {
  readonly body: MessageBody;
  readonly files: Files;
  /** Views should fit by themselves, so each of these is a bug to log. */
  readonly cuts: readonly string[];
}

/** A message as Discord gets it. Every part is set, so that an edit leaves nothing of the old message behind. */
export function messageBody(message: Message): FittedMessage {
  const fit = new Fitter();
  const files = fit.list('files', message.files ?? [], LIMITS.files);
  const rows = (message.components ?? []).map((row) => fit.row(row)).filter((row) => row.components.length > 0);
  const body: MessageBody = {
    content: fit.text('the content', message.content ?? '', LIMITS.content),
    embeds: fit.list('embeds', message.embeds ?? [], LIMITS.embeds).map((embed) => fit.embed(embed)),
    components: fit.list('rows', rows, LIMITS.rows),
    attachments: files.map(({ name, description }, id) => ({
      id,
      filename: name,
      description: description && fit.text('alt text', description, LIMITS.altText),
    })),
    allowed_mentions: { parse: [] },
  };
  return { body, files, cuts: fit.cuts };
}

export function formBody({ custom_id, title, components }: Form): { body: Form; cuts: readonly string[] } {
  const fit = new Fitter();
  // Cut, it would mean something else. Discord turns it down, and the user hears of a bug.
  if (custom_id.length > LIMITS.customId) fit.cuts.push(`the id of the form ${title} is too long`);
  const body = { custom_id, title: fit.text('the title', title, LIMITS.formTitle), components: fit.fields(components) };
  return { body, cuts: fit.cuts };
}
