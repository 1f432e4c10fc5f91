import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import {
  type APIInteraction,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ComponentType,
  PermissionFlagsBits,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { TopCommand } from '../discord/command.js';
import type { ReplyFile } from '../discord/replies/reply.js';
import type { Router } from '../discord/router.js';
import { messageOf, Refusal } from '../refusal.js';
import { quoted } from '../text.js';
import { parseLine } from './line.js';
import { type Answer, deliverLocally, type Posted, refusedLocally } from './local-discord.js';
import { commandPayload, controlPayload, type FormInputs, formPayload, type Sender } from './payloads.js';
import { type Action, actionsOf, renderActions, renderMessage } from './render.js';

/** Shows a prompt and waits for a line. Undefined once the input has ended. */
type Ask = (prompt: string) => Promise<string | undefined>;

function picked(menu: APIStringSelectComponent, answer: string): string[] {
  if (answer === '') return menu.options.filter((option) => option.default).map((option) => option.value);
  const words = /^[\d\s,]+$/.test(answer) ? answer.split(/[\s,]+/) : answer.split(/\s*,\s*/);
  return words.filter(Boolean).map((word) => {
    const option =
      menu.options[Number(word) - 1] ?? menu.options.find(({ label }) => label.toLowerCase() === word.toLowerCase());
    if (!option) throw new Refusal(`${quoted(word)} is not in that list. Pick by number.`);
    return option.value;
  });
}

// Pasted text holds blank lines, so one of those cannot end it.
async function paragraph(label: string, ask: Ask): Promise<string> {
  const lines: string[] = [];
  let line = await ask(`${label}, then a line of just a full stop: `);
  for (; line !== undefined && line.trim() !== '.'; line = await ask('')) lines.push(line);
  return lines.join('\n').trim();
}

/** Asks for each input of a form in turn. One that is left blank keeps what it started with. */
async function fillForm(form: APIModalInteractionResponseCallbackData, ask: Ask): Promise<FormInputs> {
  const inputs: FormInputs = {};
  const answer = async (prompt: string): Promise<string> => (await ask(prompt))?.trim() ?? '';
  for (const part of form.components) {
    if (part.type !== ComponentType.Label) continue;
    const { component: input } = part;
    const label = 'required' in input && input.required === false ? `${part.label} (or Enter)` : part.label;
    if (input.type === ComponentType.TextInput) {
      const text = input.style === TextInputStyle.Paragraph ? paragraph(part.label, ask) : answer(`${label}: `);
      inputs[input.custom_id] = (await text) || (input.value ?? '');
    } else if (input.type === ComponentType.StringSelect) {
      const list = renderActions(input.options.map((option) => ({ label: option.label, customId: '' })));
      inputs[input.custom_id] = picked(input, await answer(`${list}\n${label}: `));
    } else if (input.type === ComponentType.FileUpload) {
      inputs[input.custom_id] = { file: await answer(`${label}, as a path: `) };
    }
  }
  return inputs;
}

export interface ConsoleParts {
  readonly commands: readonly TopCommand<never>[];
  readonly router: Router;
}

/** The ids are fixed, so that a fight or a saved build is still there next time, and too small to be Discord's. */
export const CONSOLE_USER: Sender = {
  userId: '1',
  name: 'You',
  channelId: '2',
  guildId: '3',
  permissions: PermissionFlagsBits.Administrator,
};

// Into a folder of its own, so that nothing is ever overwritten.
function saveFile({ name, data }: ReplyFile): string {
  try {
    const path = join(mkdtempSync(join(tmpdir(), 'hitdice-')), basename(name));
    writeFileSync(path, data);
    return `Saved ${path}`;
  } catch (error) {
    return `Could not save ${name}: ${messageOf(error)}`;
  }
}

/** Turns typed lines into interactions, and remembers which buttons the numbers stand for. */
export class Session {
  #actions: readonly (Action & { message: APIMessage })[] = [];

  constructor(
    private readonly parts: ConsoleParts,
    private readonly ask: Ask,
  ) {}

  /** Answers a command, or the numbers of a button or of menu entries. */
  async answer(line: string): Promise<Answer> {
    try {
      if (/^[\d\s,]+$/.test(line)) return await this.#pick(line.match(/\d+/g) ?? []);
      return await this.#deliver(commandPayload(parseLine(line, this.parts.commands), CONSOLE_USER));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return refusedLocally(error);
    }
  }

  /** The messages as text, their files written out. With `numbered`, their buttons become the ones to pick. */
  show(posts: readonly Posted[], numbered: boolean): string {
    const texts = posts.map(({ body, files }) =>
      [renderMessage(body), ...files.map(saveFile)].join('\n').replaceAll(`<@${CONSOLE_USER.userId}>`, '@you'),
    );
    const all = posts.flatMap(({ body, message }) => actionsOf(body).map((action) => ({ ...action, message })));
    // A private reply and its public follow-up may carry the same buttons.
    const actions = [...new Map(all.map((action) => [`${action.customId} ${action.menu?.value}`, action])).values()];
    if (!numbered || actions.length === 0) return texts.join('\n\n');
    this.#actions = actions;
    return [...texts, renderActions(actions)].join('\n\n');
  }

  async #pick(numbers: readonly string[]): Promise<Answer> {
    const actions = numbers.flatMap((number) => this.#actions[Number(number) - 1] ?? []);
    const [first] = actions;
    if (!first || actions.length < numbers.length)
      throw new Refusal('No button has that number.', { example: '/help' });
    const { message, customId, menu } = first;
    if (actions.length > 1 && !(menu?.several && actions.every((action) => action.customId === customId))) {
      throw new Refusal('Pick one number here.');
    }
    const values = menu && actions.flatMap((action) => action.menu?.value ?? []);
    return this.#deliver(controlPayload(message, customId, values, CONSOLE_USER));
  }

  /** A form in answer is filled in and sent. */
  async #deliver(interaction: APIInteraction): Promise<Answer> {
    const answer = await deliverLocally(this.parts.router, interaction);
    if (!answer.form) return answer;
    const inputs = await fillForm(answer.form, this.ask);
    return this.#deliver(formPayload(interaction.message, answer.form.custom_id, inputs, CONSOLE_USER));
  }
}
