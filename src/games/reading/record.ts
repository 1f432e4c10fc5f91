// From a block to a record that fits its edition's schema and the limits.

import { createHash } from 'node:crypto';
import { clipped, wordsOf } from '../../text.js';
import { record35 } from '../dnd-3.5/read/record.js';
import { record5e } from '../dnd-5e/read/record.js';
import type { Edition } from '../index.js';
import { LONGEST_NAME, MAX_MONSTER_ID } from '../ruleset.js';
import { type Block, BlockReader } from './block.js';
import { checkedRecord, type HomebrewRecord } from './checked-record.js';
import { flat } from './clean.js';
import { titled } from './figures.js';
import { type HitPointFigures, readHitPoints } from './hit-points.js';
import { type Finding, HOMEBREW_LIMITS, type ReadMonster, type ReadOptions, type Skipped } from './reading.js';

interface EditionReader {
  readonly edition: HomebrewRecord['edition'];
  /** Its line of hit points may go on, as in "; DR 5/magic". `read` is given that as `rest`. */
  readonly defencesFollowHp?: true;
  read(reader: BlockReader, hitPoints: HitPointFigures, rest: string): object;
}

const READERS: Readonly<Record<Edition, EditionReader>> = {
  'dnd-3.5': { edition: '3.5', defencesFollowHp: true, read: record35 },
  'dnd-5e-2014': { edition: '5e-2014', read: record5e },
  'dnd-5e-2024': { edition: '5e-2024', read: record5e },
};

const EDITION_IN_DOUBT: Edition = 'dnd-5e-2014';

const gameOf = ({ edition }: HomebrewRecord): Edition => `dnd-${edition}`;

/** The same for names that differ only in case or punctuation. */
function idOf(name: string): string {
  const words = wordsOf(name).join('-');
  if (/^[a-z\d-]+$/.test(words) && words.length <= MAX_MONSTER_ID) return words;
  const hash = createHash('sha256')
    .update(words || name)
    .digest('hex')
    .slice(0, 12);
  return `${words.replace(/[^a-z\d-]/g, '').slice(0, MAX_MONSTER_ID - hash.length)}${hash}`;
}

export function identityOf(given: string): { id: string; name: string } | undefined {
  const name = clipped(flat(given.slice(0, 10 * LONGEST_NAME).replace(/\p{Cc}/gu, ' ')), LONGEST_NAME);
  return name === '' ? undefined : { id: idOf(name), name };
}

const ALWAYS_THERE = ['abilities', 'saves', 'groups', 'spells', 'options'];

/** As JSON would have it, and without empty lists. Prose is cut to `longestGist`. */
function tidied(value: unknown, longestGist: number): unknown {
  if (Array.isArray(value)) return value.map((item) => tidied(item, longestGist));
  if (typeof value !== 'object' || value === null) return value;
  const tidy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) {
    const isEmpty = typeof item === 'object' && item !== null && Object.keys(item).length === 0;
    if (item === undefined || (isEmpty && !ALWAYS_THERE.includes(key))) continue;
    tidy[key] = key === 'gist' && typeof item === 'string' ? clipped(item, longestGist) : tidied(item, longestGist);
  }
  return tidy;
}

const GIST_LENGTHS = [HOMEBREW_LIMITS.monsterBytes, 2000, 1000, 500, 250, 120, 60];
const MOST_FINDINGS = 50;

/** Clips the longest prose first, until the record fits. */
export function fitted(draft: object, name: string, findings: readonly Finding[]): ReadMonster | Skipped {
  for (const length of GIST_LENGTHS) {
    const json = tidied(draft, length);
    if (Buffer.byteLength(JSON.stringify(json)) > HOMEBREW_LIMITS.monsterBytes) continue;
    const record = checkedRecord(json);
    if (!record) return { name, reason: 'figures' };
    const unread = [...new Map(findings.map((each) => [JSON.stringify(each), each])).values()].slice(0, MOST_FINDINGS);
    if (length !== GIST_LENGTHS[0]) unread.push({ kind: 'clipped' });
    return { record, game: gameOf(record), unread };
  }
  return { name, reason: 'too large' };
}

export function monsterOf(block: Block, options: ReadOptions): ReadMonster | Skipped {
  const identity = identityOf(options.name ?? titled(block.name ?? ''));
  const reader = new BlockReader(block);
  const { edition, read, defencesFollowHp } = READERS[options.game ?? block.shows ?? EDITION_IN_DOUBT];
  let rest = '';
  const hitPoints = reader.read('Hit Points', (text, miss) =>
    readHitPoints(text, reader.findings, (after) => {
      if (defencesFollowHp && /^\W*[;,]/.test(after)) rest = after;
      else miss(after);
    }),
  );
  const hasFigure = /^\W*\d/.test(block.fields['Hit Points'] ?? '');
  if (!hitPoints) return { name: identity?.name, reason: hasFigure ? 'figures' : 'no hit points' };
  if (!identity) return { reason: 'no name' };
  if (block.passages.length > HOMEBREW_LIMITS.entries) return { name: identity.name, reason: 'too large' };

  // This and the readers' large objects open with a plain key, since Node 20 is slow to add to an opening spread.
  const draft = { edition, ...identity, ...read(reader, hitPoints, rest) };
  const inferred: Finding[] = options.game ? [] : [{ kind: 'edition', sure: block.shows !== undefined }];
  return fitted(draft, identity.name, [...inferred, ...reader.allFindings()]);
}
