import { createHash } from 'node:crypto';
import type { ParsedRecord } from '../../games/nethack/pinobot.js';
import { formNote, type PackRecord, roleNote } from '../../games/nethack/variant.js';
import { LONGEST_NAME, MAX_MONSTER_ID } from '../../games/ruleset.js';
import { wordsOf } from '../../text.js';

const HASH_LENGTH = 6;

/** Made from the name alone, so that a posted button still finds its monster after the pack has been updated. */
export function idFor(name: string, limit: number, taken?: ReadonlySet<string>): string {
  const latinWords = wordsOf(name).flatMap((word) => word.match(/[a-z0-9]+/g) ?? []);
  const plain = latinWords.join('-');
  if (plain && plain.length <= limit && !taken?.has(plain)) return plain;
  const hash = createHash('sha256').update(name).digest('hex').slice(0, HASH_LENGTH);
  return `${plain.slice(0, limit - HASH_LENGTH - 1)}-${hash}`;
}

function withNote(name: string, note: string | undefined): string {
  return note ? `${name.slice(0, LONGEST_NAME - note.length - 3)} (${note})` : name;
}

/** Gives each monster in turn a name and an id of its own. */
export function identifier(repeated: ReadonlySet<string>): (record: ParsedRecord) => Pick<PackRecord, 'id' | 'name'> {
  const names = new Set<string>();
  const ids = new Set<string>();
  return (record) => {
    const base = withNote(record.name, repeated.has(record.name) ? formNote(record) : undefined);
    let name = base;
    for (let number = 2; names.has(name); number++) name = withNote(base, String(number));
    const id = idFor(name, MAX_MONSTER_ID, ids);
    names.add(name);
    ids.add(id);
    return { id, name: withNote(name, roleNote(name)) };
  };
}
