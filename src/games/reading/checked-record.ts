// The check on every record, whether read or stored. It stands apart so that a lookup need not load the readers.
import { z } from 'zod';
import { dnd35Record } from '../dnd-3.5/schema.js';
import { dnd5eRecord } from '../dnd-5e/schema.js';
import { LONGEST_NAME } from '../ruleset.js';
import { readDice } from './figures.js';

const LARGEST_FIGURE = 999_999;

function isInRange(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) <= LARGEST_FIGURE;
  return typeof value !== 'object' || value === null || Object.values(value).every(isInRange);
}

const recordSchema = z.discriminatedUnion('edition', [dnd5eRecord, dnd35Record]);

export type HomebrewRecord = z.infer<typeof recordSchema>;

/** The record, if it is one that the bot can show, roll and fight. */
export function checkedRecord(json: unknown): HomebrewRecord | undefined {
  const record = recordSchema.safeParse(json).data;
  if (!record || !isInRange(record) || (record.hp ?? 0) < 1 || record.name.length > LONGEST_NAME) return undefined;
  const { hitDice } = record;
  return hitDice === null || (hitDice.length <= 100 && readDice(hitDice)?.dice === hitDice) ? record : undefined;
}
