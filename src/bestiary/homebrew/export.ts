// The bot's own file: the records as they are stored, one to a line.

import { checkedRecord, type HomebrewRecord } from '../../games/reading/checked-record.js';
import { at, listAt, textAt } from '../../games/reading/json-values.js';
import type { ReadMonster, Skipped } from '../../games/reading/reading.js';
import { fitted, identityOf } from '../../games/reading/record.js';
import { Refusal } from '../../refusal.js';

const FORMAT = 1;

export function writeHomebrew(records: readonly HomebrewRecord[]): string {
  const lines = records.map((record) => JSON.stringify(record));
  return `{"hitdiceHomebrew":${FORMAT},"monsters":[\n${lines.join(',\n')}\n]}\n`;
}

/** Undefined if the file is not ours. */
export function exportedIn(json: unknown): unknown[] | undefined {
  const format = at(json, 'hitdiceHomebrew');
  if (format === undefined) return undefined;
  if (format !== FORMAT) throw new Refusal('That file was exported by a newer hitdice than this one.');
  return listAt(json, 'monsters');
}

export function readExported(json: unknown, name: string | undefined): ReadMonster | Skipped {
  const identity = identityOf(name ?? textAt(json, 'name'));
  if (!identity) return { reason: 'no name' };
  const record = checkedRecord(typeof json === 'object' ? { ...json, ...identity } : undefined);
  return record ? fitted(record, identity.name, []) : { name: identity.name, reason: 'figures' };
}
