import { sort } from 'd3-array';
import { type APIApplicationCommandOptionChoice, InteractionResponseType } from 'discord-api-types/v10';
import { Refusal } from '../../refusal.js';
import type { Suggestion } from '../options.js';
import type { InTurn } from '../user-limits.js';
import { LIMITS } from './limits.js';
import { DEFER_AFTER_MS, type Exchange, type Outcome, reportUndelivered } from './responder.js';

const ALIKE = new Intl.Collator('en', { sensitivity: 'base' });

/** 2 for the very text that was typed, 1 for it in another case or without its accents, 0 for any other. */
function exactness({ name, value }: APIApplicationCommandOptionChoice<string>, typed: string): number {
  if (name === typed || value === typed) return 2;
  return ALIKE.compare(name, typed) === 0 || (value !== name && ALIKE.compare(value, typed) === 0) ? 1 : 0;
}

// A cut label or value would mean something else, so one that is too long is left out.
function choicesOf(suggestions: readonly Suggestion[], typed: string): APIApplicationCommandOptionChoice<string>[] {
  const fits = (text: string): boolean => text.trim() !== '' && text.length <= LIMITS.choiceText;
  const choices = suggestions
    .map((each) => (typeof each === 'string' ? { name: each, value: each } : { name: each.label, value: each.value }))
    .filter(({ name, value }) => fits(name) && fits(value));
  return sort(choices, (choice) => -exactness(choice, typed)).slice(0, LIMITS.choices);
}

/** Answers autocomplete, which cannot be deferred: a slow or failing source offers nothing. It never throws. */
export async function respondWithSuggestions(
  exchange: Exchange,
  typed: string,
  inTurn: InTurn,
  suggest: () => Promise<readonly Suggestion[]>,
): Promise<Outcome> {
  const { interaction, transport, log, route } = exchange;
  let outcome: Outcome = 'answered';
  // Not p-timeout, whose Error with a stack trace costs more than a list of suggestions does.
  let deadline: NodeJS.Timeout | undefined;
  const tooLate = new Promise<never[]>((resolve) => {
    deadline = setTimeout(resolve, DEFER_AFTER_MS, []);
  });
  // The turn ends then too, or a source that hangs would hold up all of its user's later keystrokes.
  const offered = inTurn(() => Promise.race([suggest(), tooLate]));
  const suggestions = await Promise.race([offered, tooLate]).catch((error: unknown) => {
    outcome = error instanceof Refusal ? 'refused' : 'failed';
    if (outcome === 'failed') log.error({ id: interaction.id, route, error }, 'Autocomplete went wrong');
    return [];
  });
  clearTimeout(deadline);

  const data = { choices: choicesOf(suggestions, typed.trim()) };
  try {
    await transport.respond(interaction, { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data });
    return outcome;
  } catch (error) {
    return reportUndelivered(exchange, error);
  }
}
