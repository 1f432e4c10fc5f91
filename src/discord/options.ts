import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import memoize from 'memoize';
import { z } from 'zod';
import { Refusal } from '../refusal.js';
import { figure, listed, quoted } from '../text.js';
import type { SuggestContext } from './context.js';

/** An autocomplete entry. Discord may submit the label in place of the value, so both must mean the same. */
export type Suggestion = string | { readonly label: string; readonly value: string };

export const attachmentSchema = z.object({ filename: z.string(), size: z.number(), url: z.string() });
export type Attachment = z.output<typeof attachmentSchema>;

interface Described {
  readonly description: string;
  readonly required?: boolean;
}

export interface TextOption<Services> extends Described {
  readonly type: 'text';
  /** 100 unless given. */
  readonly maxLength?: number;
  /** The router keeps the first 25 that fit Discord's limits. A Refusal here offers nothing, nor does a slow source. */
  readonly suggest?: (
    typed: string,
    context: SuggestContext<Services>,
  ) => readonly Suggestion[] | Promise<readonly Suggestion[]>;
}

export interface IntegerOption extends Described {
  readonly type: 'integer';
  readonly min: number;
  readonly max: number;
}

export interface ChoiceOption extends Described {
  readonly type: 'choice';
  readonly choices: readonly string[];
}

export interface PlainOption extends Described {
  readonly type: 'boolean' | 'user' | 'attachment';
}

export type Option<Services> = TextOption<Services> | IntegerOption | ChoiceOption | PlainOption;
export type Options<Services> = Readonly<Record<string, Option<Services>>>;

interface ValueTypes {
  text: string;
  choice: string;
  integer: number;
  boolean: boolean;
  /** The user's id. */
  user: string;
  attachment: Attachment;
}

type ValueOf<O extends Option<never>> = O extends ChoiceOption ? O['choices'][number] : ValueTypes[O['type']];

/** The checked values that a handler gets for its declared options. */
export type Values<O extends Options<never>> = {
  readonly [Name in keyof O as O[Name] extends { required: true } ? Name : never]: ValueOf<O[Name]>;
} & {
  readonly [Name in keyof O as O[Name] extends { required: true } ? never : Name]?: ValueOf<O[Name]>;
};

export const DEFAULT_MAX_LENGTH = 100;

/** Every command takes this one; the router reads it. */
export const PRIVATE_OPTION = { type: 'boolean', description: 'Show the answer to you alone' } as const;

/** Autocomplete cannot be deferred, so it does without a database that is slow. */
export const STORE_DEADLINE = { milliseconds: 1000 } as const;

export const OPTION_TYPES = {
  text: OptionType.String,
  choice: OptionType.String,
  integer: OptionType.Integer,
  boolean: OptionType.Boolean,
  user: OptionType.User,
  attachment: OptionType.Attachment,
} as const;

/** Options as they arrived, by name. */
export type GivenOptions = ReadonlyMap<string, unknown>;

function accepts(option: Option<never>, value: unknown): boolean {
  switch (option.type) {
    case 'text':
      return typeof value === 'string' && value.length <= (option.maxLength ?? DEFAULT_MAX_LENGTH);
    case 'integer':
      return typeof value === 'number' && Number.isInteger(value) && value >= option.min && value <= option.max;
    case 'choice':
      return typeof value === 'string' && option.choices.includes(value);
    case 'boolean':
      return typeof value === 'boolean';
    case 'user':
      return typeof value === 'string' && /^\d{1,20}$/.test(value);
    case 'attachment':
      return attachmentSchema.safeParse(value).success;
  }
}

/** Finishes "The x option takes …". */
function takes(option: Option<never>): string {
  switch (option.type) {
    case 'text':
      return `text of at most ${figure(option.maxLength ?? DEFAULT_MAX_LENGTH)} characters`;
    case 'integer':
      return `a whole number from ${figure(option.min)} to ${figure(option.max)}`;
    case 'choice':
      return listed(option.choices, 'or');
    default:
      return { boolean: 'true or false', user: 'a user', attachment: 'a file' }[option.type];
  }
}

const entriesOf = memoize((options: Options<never>) => Object.entries(options), { cache: new WeakMap() });

/** Discord checks options too, but a stale client, the console or a forged request may not have. */
export function readOptions<O extends Options<never>>(options: O, given: GivenOptions, example: string): Values<O> {
  const values: Record<string, unknown> = {};
  for (const [name, option] of entriesOf(options)) {
    const sent = given.get(name);
    if (sent === undefined || (typeof sent === 'string' && sent.trim() === '')) {
      if (option.required) throw new Refusal(`The ${name} option is needed: ${option.description}.`, { example });
      continue;
    }
    const value = option.type === 'text' && typeof sent === 'string' ? sent.trim() : sent;
    if (!accepts(option, value)) {
      const shown = typeof sent === 'string' ? sent : JSON.stringify(sent);
      throw new Refusal(`The ${name} option takes ${takes(option)}, not ${quoted(shown)}.`, { example });
    }
    values[name] = value;
  }
  // Each value has just passed the check for its declared type, which the compiler cannot follow through the loop.
  return values as Values<O>;
}
