import {
  type APIButtonComponentWithCustomId,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import type { z } from 'zod';
import { jsonAs } from '../read-json.js';
import { Refusal } from '../refusal.js';
import type { ControlContext, FormContext } from './context.js';
import type { Component, Reply, Row } from './replies/reply.js';

export type ControlState = readonly (string | number | boolean | null | undefined)[];

/**
 * Names a button, menu or form, and the state in its custom_id. Views draw with the key; commands handle it.
 * Posted buttons outlive a release: never rename a key, and add to its tuple only at the end, optionally.
 */
export interface ControlKey<State extends ControlState> {
  readonly name: string;
  readonly state: z.ZodType<State>;
}

export function controlKey<State extends ControlState>(name: string, state: z.ZodType<State>): ControlKey<State> {
  return { name, state };
}

/** `name:"newt",3`: the name, then the state as a JSON list without its brackets. Undefined is written as null. */
export function customId<State extends ControlState>(key: ControlKey<State>, state: NoInfer<State>): string {
  return `${key.name}:${JSON.stringify(state).slice(1, -1)}`;
}

/**
 * Discord's client refills a form with what was last typed under its custom_id, so each opening gets its own.
 * A final `!` says that it was opened in private, which the submission of a command's form has no other way to tell.
 */
export function withOpening(id: string, interactionId: string, isPrivate: boolean): string {
  return `${id}#${BigInt(interactionId).toString(36)}${isPrivate ? '!' : ''}`;
}

export function openedInPrivate(id: string): boolean {
  return id.endsWith('!');
}

export function withoutOpening(id: string): string {
  return id.replace(/#[\da-z]+!?$/, '');
}

/** A press or a submitted form, unchecked. */
export interface Sent {
  /** What follows the name in the custom_id. */
  readonly stateText: string;
  readonly values: readonly string[];
  /** By the id of each field of a form. A text field holds one value. */
  readonly inputs: ReadonlyMap<string, readonly string[]>;
}

export interface Control<Services> {
  readonly name: string;
  /** Checks what was sent, then runs the handler. */
  execute(sent: Sent, context: FormContext<Services>): Reply | Promise<Reply>;
}

export function unknownControl(): Refusal {
  return new Refusal('This release of the bot does not know that button. Run the command again.');
}

export function readState<State extends ControlState>(key: ControlKey<State>, text: string): State {
  const state = jsonAs(key.state, `[${text}]`);
  if (!state) throw unknownControl();
  return state;
}

export function declareControl<Services, State extends ControlState>(
  key: ControlKey<State>,
  run: (state: State, context: ControlContext<Services>) => Reply | Promise<Reply>,
): Control<Services> {
  return {
    name: key.name,
    execute({ stateText, values }, { message, ...context }) {
      if (!message) throw unknownControl();
      return run(readState(key, stateText), { ...context, message, values });
    },
  };
}

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(
  label: string,
  id: string,
  { style = 'secondary', disabled }: { style?: keyof typeof STYLES; disabled?: boolean } = {},
): APIButtonComponentWithCustomId {
  return { type: ComponentType.Button, style: STYLES[style], label, custom_id: id, disabled };
}

export function menu(placeholder: string, id: string, options: APISelectMenuOption[]): APIStringSelectComponent {
  return { type: ComponentType.StringSelect, placeholder, custom_id: id, options };
}

/** Up to five buttons, or one menu. */
export function row(...components: Component[]): Row {
  return { type: ComponentType.ActionRow, components };
}
