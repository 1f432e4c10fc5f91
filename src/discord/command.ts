import type { CommandContext } from './context.js';
import type { Control } from './controls.js';
import { type GivenOptions, type Options, PRIVATE_OPTION, readOptions, type Values } from './options.js';
import type { Reply } from './replies/reply.js';

interface Named<Services> {
  readonly name: string;
  readonly description: string;
  /** The handlers of the buttons, menus and forms that its replies have. */
  readonly controls?: readonly Control<Services>[];
}

interface Described<Services, O> extends Named<Services> {
  readonly options: O;
  /** Whole lines that work, such as `/hp roll dice:8d8+16`. /help shows them and the tests run them. */
  readonly examples: readonly [string, ...string[]];
  /** For a command whose answer is never public. */
  readonly alwaysPrivate?: boolean;
  /** For a command whose options may be secret. Discord would show them with a public placeholder, so it gets none. */
  readonly secretOptions?: boolean;
}

export interface CommandDeclaration<Services, O extends Options<Services>> extends Described<Services, O> {
  run(values: Values<O>, context: CommandContext<Services>): Reply | Promise<Reply>;
}

export interface Command<Services> extends Described<Services, Options<Services>> {
  /** Checks the options, then runs the handler. */
  execute(given: GivenOptions, context: CommandContext<Services>): Reply | Promise<Reply>;
}

export interface CommandGroup<Services> extends Named<Services> {
  readonly subcommands: readonly Command<Services>[];
}

export type TopCommand<Services> = Command<Services> | CommandGroup<Services>;

export function declareCommand<Services, const O extends Options<Services>>(
  declaration: CommandDeclaration<Services, O>,
): Command<Services> {
  const { run, options, ...described } = declaration;
  return {
    ...described,
    options: { ...options, private: PRIVATE_OPTION },
    execute: (given, context) => run(readOptions(options, given, described.examples[0]), context),
  };
}

/** Every command that can be run, by its path: `monster`, `hp roll`. */
export function commandsByPath<Services>(commands: readonly TopCommand<Services>[]): Map<string, Command<Services>> {
  return new Map(
    commands.flatMap((top): [string, Command<Services>][] =>
      'subcommands' in top ? top.subcommands.map((sub) => [`${top.name} ${sub.name}`, sub]) : [[top.name, top]],
    ),
  );
}
