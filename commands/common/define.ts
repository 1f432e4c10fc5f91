// The declarations of src/discord, for this bot's services.

import { type Command, type CommandDeclaration, declareCommand } from '../../src/discord/command.js';
import type { ControlContext, FormContext } from '../../src/discord/context.js';
import { type Control, type ControlKey, type ControlState, declareControl } from '../../src/discord/controls.js';
import { declareForm, type Fields, type FormKey, type FormValues } from '../../src/discord/forms.js';
import type { Options } from '../../src/discord/options.js';
import type { Reply } from '../../src/discord/replies/reply.js';
import { AlreadyHandled } from '../../src/store/writer.js';
import { notice } from '../../src/views/store/notice.js';
import type { Services } from './services.js';

/** The second delivery of an interaction that has had its effect is no mistake of the user's. */
function countingOnce<Given extends unknown[]>(
  run: (...given: Given) => Reply | Promise<Reply>,
): (...given: Given) => Promise<Reply> {
  return async (...given) => {
    try {
      return await run(...given);
    } catch (error) {
      if (error instanceof AlreadyHandled) return { ...notice('Already done', error.message), private: true };
      throw error;
    }
  };
}

export function defineCommand<const O extends Options<Services>>(
  declaration: CommandDeclaration<Services, O>,
): Command<Services> {
  return declareCommand({ ...declaration, run: countingOnce(declaration.run) });
}

export function defineControl<State extends ControlState>(
  key: ControlKey<State>,
  run: (state: State, context: ControlContext<Services>) => Reply | Promise<Reply>,
): Control<Services> {
  return declareControl(key, countingOnce(run));
}

export function defineForm<State extends ControlState, F extends Fields>(
  key: FormKey<State, F>,
  run: (values: FormValues<F>, state: State, context: FormContext<Services>) => Reply | Promise<Reply>,
): Control<Services> {
  return declareForm(key, countingOnce(run));
}
