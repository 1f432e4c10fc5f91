// How a pack's monsters are read in a worker, cross to the main thread, and are made small there.
import { deflateSync, inflateSync } from 'node:zlib';
import memoize from 'memoize';
import type { ParsedRecord } from '../../games/nethack/pinobot.js';
import type { PackMonster } from '../../games/nethack/variant.js';
import type { Game } from '../../games/ruleset.js';
import type { Task } from '../../workers/tasks.js';
import { readWhole } from './file.js';
import { identifier } from './ids.js';

/** As many as the main thread can take in without being noticed. */
const MONSTERS_IN_A_BATCH = 100;

interface Packed {
  /** Deflated JSON, since whatever crosses is copied in one stall of the main thread. */
  readonly batches: readonly Uint8Array[];
  readonly repeatedNames: ReadonlySet<string>;
}

/** Holds one batch of records at a time. */
function packed(records: Iterable<ParsedRecord>): Packed {
  const batches: Uint8Array[] = [];
  const names = new Set<string>();
  const repeatedNames = new Set<string>();
  const batch: ParsedRecord[] = [];
  // The copy is of the bytes alone; zlib's result is a view of a larger buffer, all of which would cross.
  const flush = () => batches.push(new Uint8Array(deflateSync(JSON.stringify(batch.splice(0)), { level: 1 })));
  for (const record of records) {
    // A copy, since the name itself is a view that would keep its whole piece of the file alive.
    (names.has(record.name) ? repeatedNames : names).add(structuredClone(record.name));
    if (batch.push(record) === MONSTERS_IN_A_BATCH) flush();
  }
  flush();
  return { batches, repeatedNames };
}

export const readPackTask: Task<string, Packed | { readonly fault: string; readonly line?: number }> = {
  name: 'read-pack',
  async run(path) {
    // Only a worker needs the YAML parser.
    const { parsePack, PackFault } = await import('./parse.js');
    try {
      return packed(parsePack(readWhole(path)));
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      return { fault: error.message, line: error instanceof PackFault ? error.line : undefined };
    }
  },
};

/** Gives, for a value, the first equal one that it was given. `shrink` may make that first one smaller. */
function firstOfEach<Value>(shrink: (value: Value) => Value = (value) => value): (value: Value) => Value {
  return memoize(shrink, { cacheKey: ([value]) => JSON.stringify(value) });
}

/** A batch at a time, each made when it is asked for. Monsters share their equal parts, which are most of a pack. */
export function* unpacked({ batches, repeatedNames }: Packed, game: Game): Generator<PackMonster[]> {
  const identify = identifier(repeatedNames);
  const word = firstOfEach<string>();
  const words = firstOfEach<readonly string[]>((list) => list.map(word));
  const attack = firstOfEach<ParsedRecord['attacks'][number]>();
  const generation = firstOfEach<ParsedRecord['generation']>();
  for (const batch of batches) {
    const records: ParsedRecord[] = JSON.parse(inflateSync(batch).toString());
    yield records.map((record) =>
      Object.assign(record, identify(record), { family: 'pack', game } as const, {
        attacks: record.attacks.map(attack),
        conveys: words(record.conveys),
        generation: generation(record.generation),
        resistances: words(record.resistances),
        traits: words(record.traits),
      }),
    );
  }
}
