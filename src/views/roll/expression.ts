// What /roll and /hp roll keep and show of the dice that were typed.

import type { APIEmbedField, APIMessage } from 'discord-api-types/v10';
import { z } from 'zod';
import { DICE_LIMITS, type Note, type ParsedDice, printDice } from '../../dice/index.js';
import { customId } from '../../discord/controls.js';
import { LIMITS } from '../../discord/replies/limits.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import { Refusal } from '../../refusal.js';
import { MAX_COUNT, rollKeys } from './controls.js';
import { noteSentences } from './dice-text.js';
import type { RollSubject } from './reply.js';

/** The dice as typed, or null if they are too long for a button and stand in the message. */
export type ExpressionState = [typed: string | null, target: number | null, game?: string];

export const expressionSchema: z.ZodType<ExpressionState> = z.tuple([
  z.string().nullable(),
  z.int().min(-DICE_LIMITS.magnitude).max(DICE_LIMITS.magnitude).nullable(),
  z.string().optional(),
]);

export const expressionKeys = rollKeys('dice', expressionSchema);

const TYPED_FIELD = 'As typed';
const LONGEST_TITLE = 80;
const MOST_NOTES = 3;

export function expressionState(typed: string, target: number | undefined, game?: string): ExpressionState {
  const rest: [number | null, string?] = game ? [target ?? null, game] : [target ?? null];
  const fits = customId(expressionKeys.roll, [MAX_COUNT, typed, ...rest]).length <= LIMITS.customId;
  return [fits ? typed : null, ...rest];
}

export function typedFields(typed: string, [inButton]: ExpressionState): APIEmbedField[] {
  return inButton === null ? [{ name: TYPED_FIELD, value: escapeText(typed.replace(/\s+/g, ' ')) }] : [];
}

/** The dice of a button that was pressed. */
export function postedDice([inButton]: ExpressionState, message: APIMessage): string {
  const field = message.embeds[0]?.fields?.find(({ name }) => name === TYPED_FIELD);
  const typed = inButton ?? field?.value.replace(/\\(.)/g, '$1');
  if (typed === undefined) throw new Refusal('That message no longer shows its dice. Run the command again.');
  return typed;
}

export function noteLines(notes: readonly Note[]): string[] {
  return noteSentences(notes).slice(0, MOST_NOTES).map(escapeText);
}

/** `game` names the game whose rule made a critical hit. */
export function expressionSubject(
  typed: string,
  parsed: ParsedDice,
  state: ExpressionState,
  game?: string,
): RollSubject {
  const understood = printDice(parsed.quantity);
  const short = understood.length <= LONGEST_TITLE;
  const lines = [
    !short && inlineCode(understood),
    game && `A critical hit in ${game}`,
    parsed.comment && `Label: ${escapeText(parsed.comment)}`,
    ...noteLines(parsed.notes),
  ];
  return {
    title: short ? escapeText(understood) : 'Your dice',
    description: lines.filter(Boolean).join('\n'),
    quantity: parsed.quantity,
    target: state[1] ?? undefined,
    unit: 'Total',
    fields: typedFields(typed, state),
  };
}
