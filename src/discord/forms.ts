// A form is declared once, with typed fields. Views open it by its key, and commands handle what comes back.
import {
  type APIComponentInLabel,
  type APILabelComponent,
  type APISelectMenuOption,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { z } from 'zod';
import { Refusal } from '../refusal.js';
import { figure, listed, plainCharacters, quoted } from '../text.js';
import type { FormContext } from './context.js';
import { type Control, type ControlKey, type ControlState, customId, readState } from './controls.js';
import { type Attachment, attachmentSchema, DEFAULT_MAX_LENGTH } from './options.js';
import { LIMITS } from './replies/limits.js';
import type { FormReply, Reply } from './replies/reply.js';

export interface Field {
  readonly type: 'text' | 'paragraph' | 'menu' | 'file';
  readonly label: string;
  readonly description?: string;
  readonly required?: boolean;
  /** Finishes "The form needs …". Left out, the label does. */
  readonly noun?: string;
  readonly placeholder?: string;
  /** Unless given, 4,000 for a paragraph and otherwise 100. */
  readonly maxLength?: number;
  /** For a menu of which more than one entry can be picked. */
  readonly several?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;

type ValueOf<F extends Field> = F extends { type: 'file' } ? Attachment : string;

/** What the handler gets. Any text can be sent for a menu's entry, as for a menu in a message. */
export type FormValues<F extends Fields> = {
  readonly [Id in keyof F]: F[Id] extends { several: true }
    ? readonly string[]
    : ValueOf<F[Id]> | (F[Id] extends { required: true } ? never : undefined);
};

interface Filling {
  /** Text to start with. */
  readonly value?: string;
  /** A menu's entries. Those marked `default` start out picked. */
  readonly options?: APISelectMenuOption[];
}

/** The fields to show, five at most, with what each starts with. A required field cannot be left out. */
export type Opening<F extends Fields> = {
  readonly [Id in keyof F]?: F[Id] extends { type: 'menu' }
    ? Required<Pick<Filling, 'options'>>
    : Pick<Filling, 'value'>;
} & { readonly [Id in keyof F as F[Id] extends { required: true } ? Id : never]: object };

/** A form that is open outlives a release, as a button does: never rename a field. */
export interface FormKey<State extends ControlState, F extends Fields> extends ControlKey<State> {
  readonly fields: F;
}

export function formKey<State extends ControlState, const F extends Fields>(
  name: string,
  state: z.ZodType<State>,
  fields: F,
): FormKey<State, F> {
  return { name, state, fields };
}

function maxLengthOf({ type, maxLength }: Field): number {
  return maxLength ?? (type === 'paragraph' ? LIMITS.formText : DEFAULT_MAX_LENGTH);
}

function input(id: string, field: Field, { value, options = [] }: Filling): APIComponentInLabel {
  const { type, placeholder, required = false } = field;
  const picks = { custom_id: id, required, min_values: Number(required), max_values: 1 };
  if (type === 'file') return { type: ComponentType.FileUpload, ...picks };
  if (type === 'menu') {
    const most = field.several ? options.length : 1;
    return { type: ComponentType.StringSelect, ...picks, max_values: most, placeholder, options };
  }
  const style = type === 'paragraph' ? TextInputStyle.Paragraph : TextInputStyle.Short;
  const text = { style, placeholder, value: value || undefined, max_length: maxLengthOf(field) };
  return { type: ComponentType.TextInput, custom_id: id, required, ...text };
}

export function openForm<State extends ControlState, F extends Fields>(
  key: FormKey<State, F>,
  state: NoInfer<State>,
  title: string,
  opening: NoInfer<Opening<F>>,
): FormReply {
  const fillings: Readonly<Record<string, Filling | undefined>> = opening;
  const components = Object.entries(key.fields).flatMap(([id, field]): APILabelComponent[] => {
    const { label, description } = field;
    const filling = fillings[id];
    return filling ? [{ type: ComponentType.Label, label, description, component: input(id, field, filling) }] : [];
  });
  return { form: { custom_id: customId(key, state), title, components } };
}

function readField(id: string, field: Field, given: readonly string[], { resolved }: FormContext<unknown>): unknown {
  if (given.length > (field.several ? LIMITS.choices : 1) || given.some((text) => text.length > maxLengthOf(field))) {
    throw new Refusal(`The form's ${id} is longer than it allows.`);
  }
  const texts = given.map((text) => text.trim()).filter(Boolean);
  const [first] = texts;
  if (first === undefined && field.required) return undefined;
  if (field.type !== 'file' || first === undefined) return field.several ? texts : first;
  const { data: file } = attachmentSchema.safeParse(resolved?.attachments?.[first]);
  if (!file) throw new Refusal(`The form's ${id} did not arrive. Upload it again.`);
  return file;
}

/** A form has no field for numbers, so they come as text. */
export function wholeNumber(typed: string, what: string, { min, max }: { min: number; max: number }): number {
  const value = Number(plainCharacters(typed).replace(/(?<=\d),(?=\d{3})/, ''));
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(`${what} is a whole number from ${figure(min)} to ${figure(max)}, and ${quoted(typed)} is not.`);
}

export function declareForm<Services, State extends ControlState, F extends Fields>(
  key: FormKey<State, F>,
  run: (values: FormValues<F>, state: State, context: FormContext<Services>) => Reply | Promise<Reply>,
): Control<Services> {
  const fields = Object.entries(key.fields);
  const required = fields.filter(([, field]) => field.required);
  return {
    name: key.name,
    execute({ stateText, inputs }, context) {
      const state = readState(key, stateText);
      const values = Object.fromEntries(
        fields.map(([id, field]) => [id, readField(id, field, inputs.get(id) ?? [], context)]),
      );
      if (required.some(([id]) => values[id] === undefined)) {
        const nouns = required.map(([, field]) => field.noun ?? quoted(field.label));
        throw new Refusal(`The form needs ${listed(nouns)}, so nothing was changed.`);
      }
      // Each value has just been read by its declared type, which the compiler cannot follow through the list.
      return run(values as FormValues<F>, state, context);
    },
  };
}
