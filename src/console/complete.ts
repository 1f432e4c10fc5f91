import { commandsByPath } from '../discord/command.js';
import type { Option } from '../discord/options.js';
import type { Router } from '../discord/router.js';
import { ignoreRefusal, unlessRefused } from '../refusal.js';
import { type CommandLine, parseLine } from './line.js';
import { deliverLocally } from './local-discord.js';
import { commandPayload } from './payloads.js';
import { CONSOLE_USER, type ConsoleParts } from './session.js';

/** As readline wants it: the candidates, and the end of the line that they would replace. */
export type Completions = [candidates: string[], typed: string];

function startingWith(candidates: readonly string[], typed: string): string[] {
  return candidates.filter((each) => each.toLowerCase().startsWith(typed.toLowerCase()));
}

function fixedValues(option: Option<never> | undefined): readonly string[] {
  if (option?.type === 'boolean') return ['true', 'false'];
  return option?.type === 'choice' ? option.choices : [];
}

async function completeOptions(line: CommandLine, router: Router): Promise<Completions> {
  const names = Object.keys(line.command.options);
  const [name, typed] = [...line.options].at(-1) ?? [names[0] ?? '', ''];
  const filled = { ...line, options: new Map(line.options).set(name, typed) };
  const { choices = [] } = await deliverLocally(router, commandPayload(filled, CONSOLE_USER, name));
  const values = [...choices.map((choice) => String(choice.value)), ...fixedValues(line.command.options[name])];

  const valueMatches = startingWith(values, typed).filter((value) => value.length > typed.trimEnd().length);
  if (valueMatches.length > 0) return [valueMatches, typed];
  const word = line.options.size === 0 ? '' : typed.match(/\s(\w*)$/)?.[1];
  const unused = names.filter((each) => !line.options.has(each)).map((each) => `${each}:`);
  const nameMatches = word === undefined ? [] : startingWith(unused, word);
  return nameMatches.length > 0 ? [nameMatches, word ?? ''] : [[], typed];
}

/** Completes a command's name, then an option's value through the router's autocomplete, then an option's name. */
export async function complete(text: string, { commands, router }: ConsoleParts): Promise<Completions> {
  const slash = text === '' || text.startsWith('/') ? '/' : '';
  const paths = [...commandsByPath(commands).keys()].map((path) => `${slash}${path} `);
  const pathMatches = startingWith(paths, text).filter((path) => path.length > text.length);
  if (pathMatches.length > 0) return [pathMatches, text];
  const line = unlessRefused(() => parseLine(text, commands));
  return (line && (await completeOptions(line, router).catch(ignoreRefusal))) ?? [[], text];
}
