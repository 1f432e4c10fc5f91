// Reading and writing homebrew files, on a worker. Records cross as JSON, which is cheap to copy and ready to store.

import type { HomebrewRecord } from '../../games/reading/checked-record.js';
import { type Finding, HOMEBREW_LIMITS, type ReadOptions, type Skipped } from '../../games/reading/reading.js';
import { Refusal } from '../../refusal.js';
import type { Task } from '../../workers/tasks.js';

export interface StoredMonster {
  /** The record's own, which comes from its name. */
  readonly id: string;
  readonly name: string;
  readonly record: string;
}

export interface Import {
  readonly monsters: readonly (StoredMonster & { readonly unread: readonly Finding[] })[];
  readonly skipped: readonly Skipped[];
}

export const readHomebrewTask: Task<ReadOptions & { readonly source: string | Uint8Array }, Import> = {
  name: 'read-homebrew',
  async run({ source, ...options }) {
    const { decodeText } = await import('../../decode-text.js');
    const { readHomebrew } = await import('./read.js');
    const { monsters, skipped } = await readHomebrew(typeof source === 'string' ? source : decodeText(source), options);
    if (options.game && monsters.some(({ game }) => game !== options.game)) {
      throw new Refusal('An export keeps its monsters’ own editions. Leave out game.');
    }
    return {
      monsters: monsters.map(({ record, unread }) => ({
        id: record.id,
        name: record.name,
        record: JSON.stringify(record),
        unread,
      })),
      skipped,
    };
  },
};

/** Gives the reader of stored records, which gives undefined for a damaged one. Its schemas are loaded only now. */
export async function recordReader(): Promise<(stored: StoredMonster) => HomebrewRecord | undefined> {
  const { checkedRecord } = await import('../../games/reading/checked-record.js');
  return ({ id, record }) => {
    try {
      const checked = checkedRecord(JSON.parse(record));
      return checked?.id === id ? checked : undefined;
    } catch {
      return undefined;
    }
  };
}

export interface Export {
  /** None is larger than a file that can be read back. */
  readonly files: readonly Uint8Array[];
  readonly count: number;
  /** The names of those left out. */
  readonly damaged: readonly string[];
}

/** For the file's own first and last lines. */
const FRAME_BYTES = 100;

function inParts(records: readonly HomebrewRecord[]): HomebrewRecord[][] {
  const parts: HomebrewRecord[][] = [];
  let room = 0;
  for (const record of records) {
    const bytes = Buffer.byteLength(`${JSON.stringify(record)},\n`);
    if (bytes > room) {
      parts.push([]);
      room = HOMEBREW_LIMITS.fileBytes - FRAME_BYTES;
    }
    parts.at(-1)?.push(record);
    room -= bytes;
  }
  return parts;
}

export const writeHomebrewTask: Task<readonly StoredMonster[], Export> = {
  name: 'write-homebrew',
  async run(stored) {
    const { writeHomebrew } = await import('./export.js');
    const records = stored.map(await recordReader());
    const whole = records.filter((record) => record !== undefined);
    return {
      files: inParts(whole).map((part) => new TextEncoder().encode(writeHomebrew(part))),
      count: whole.length,
      damaged: stored.filter((_, at) => !records[at]).map(({ name }) => name),
    };
  },
};
