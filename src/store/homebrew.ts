// The monsters that users and servers have added. All work goes a few rows at a time, as an owner may have 10 MB.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import { inBatches } from '../bestiary/catalogue.js';
import { recordReader, type StoredMonster } from '../bestiary/homebrew/tasks.js';
import { homebrewId, type Layer, UNAVAILABLE } from '../bestiary/layer.js';
import type { Asker } from '../discord/context.js';
import { type Monster, tabletopMonster } from '../games/index.js';
import { HOMEBREW_LIMITS } from '../games/reading/reading.js';
import { ignoreRefusal, Refusal } from '../refusal.js';
import type { Database } from './database/database.js';
import type { Work } from './database/engine.js';
import type { Queries } from './database/tables.js';
import { HomebrewVersions, raiseVersion } from './homebrew-versions.js';
import { lockKey, type Writer } from './writer.js';

export interface Owner {
  readonly kind: 'user' | 'server';
  readonly id: string;
}

/** `notes` is what could not be read of it, as plain lines. */
export type NotedMonster = StoredMonster & { readonly notes: string };

/** The names that a save met. Without `overwrite`, any that is clashing means that nothing was saved. */
export type SaveOutcome = Readonly<Record<'added' | 'unchanged' | 'clashing', readonly string[]>>;

const ROWS_AT_ONCE = 25;
/** Of records as JSON. In memory they take about twice that. */
const CACHED_BYTES = 24 * 2 ** 20;
/** What a layer costs beside its monsters, with its indexes of names. */
const LAYER_BYTES = 16_000;

/** Long enough for the largest collection. The load goes on, and serves the next lookup. */
const LOAD_DEADLINE = { milliseconds: 4000, message: false } as const;
const NAME_ORDER = new Intl.Collator('en', { numeric: true });

const keyOf = ({ kind, id }: Owner): string => lockKey(kind, id);

/** Those whose homebrew an asker can find, the first first. */
export function ownersOf({ userId, guildId }: Asker): Owner[] {
  const user: Owner = { kind: 'user', id: userId };
  return guildId === undefined ? [user] : [user, { kind: 'server', id: guildId }];
}

function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return NAME_ORDER.compare(a.name, b.name);
}

/** Undefined if it is damaged. */
export async function monsterOf(owner: Owner, stored: StoredMonster): Promise<Monster | undefined> {
  const record = (await recordReader())(stored);
  return record && tabletopMonster({ ...record, id: homebrewId(keyOf(owner), stored.id) });
}

const rowsOf = (db: Queries, owner: Owner) => db.selectFrom('homebrew').where('owner', '=', keyOf(owner));

async function sortOut(db: Queries, owner: Owner, monsters: readonly StoredMonster[]): Promise<SaveOutcome> {
  const outcome: Record<keyof SaveOutcome, string[]> = { added: [], unchanged: [], clashing: [] };
  for (const batch of inBatches(monsters, ROWS_AT_ONCE)) {
    const ids = batch.map(({ id }) => id);
    const saved = await rowsOf(db, owner).select(['id', 'record']).where('id', 'in', ids).execute();
    for (const { id, name, record } of batch) {
      const old = saved.find((each) => each.id === id);
      outcome[old ? (old.record === record ? 'unchanged' : 'clashing') : 'added'].push(name);
    }
    await nextTurn();
  }
  return outcome;
}

function tooMany({ kind }: Owner, have: number, adding: number): Refusal {
  const [who, has] = kind === 'user' ? ['You', 'You have'] : ['A server', 'This one has'];
  return new Refusal(
    `${who} can keep ${HOMEBREW_LIMITS.monsters} homebrew monsters. ${has} ${have} and this would add ${adding}, so nothing was added. Delete some first.`,
    { example: '/homebrew list' },
  );
}

export class Homebrew {
  readonly #versions: HomebrewVersions;
  /** By owner and version, so an entry is never out of date: it only stops being asked for. */
  readonly #layers = new LRUCache<string, Layer, Owner>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => bytes + LAYER_BYTES,
    ignoreFetchAbort: true,
    fetchMethod: (key, _, { context }) => this.#load(context, key),
  });

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {
    this.#versions = new HomebrewVersions(database);
  }

  /** For lookups. It never fails, and reads nothing for those who have no homebrew. */
  async layers(asker: Asker): Promise<Layer[]> {
    await this.#versions.keepFresh();
    if (!this.#versions.isKnown) return [UNAVAILABLE];
    const layers = ownersOf(asker).flatMap((owner) => {
      const version = this.#versions.of(keyOf(owner));
      return version === undefined ? [] : this.#layer(owner, `${keyOf(owner)}@${version}`);
    });
    return Promise.all(layers);
  }

  /** In order. This and the next few read the database itself. */
  async names(owner: Owner): Promise<Omit<StoredMonster, 'record'>[]> {
    const rows = await this.database.read((db) => rowsOf(db, owner).select(['id', 'name']).execute());
    return (rows ?? []).sort(byName);
  }

  /** Those of these ids that are there. */
  async read(owner: Owner, ids: readonly string[]): Promise<StoredMonster[]> {
    const found: StoredMonster[] = [];
    for (const batch of inBatches(ids, ROWS_AT_ONCE)) {
      const rows = await this.database.read((db) =>
        rowsOf(db, owner).select(['id', 'name', 'record']).where('id', 'in', batch).execute(),
      );
      found.push(...(rows ?? []));
      await nextTurn();
    }
    return found.sort(byName);
  }

  async all(owner: Owner): Promise<StoredMonster[]> {
    const ids = (await this.names(owner)).map(({ id }) => id);
    return this.read(owner, ids);
  }

  /** What could not be read of the monsters that one interaction added, and that are still there. */
  async notes(owner: Owner, interactionId: string): Promise<Pick<NotedMonster, 'name' | 'notes'>[]> {
    const rows = await this.database.read((db) =>
      rowsOf(db, owner).select(['name', 'notes']).where('batch', '=', interactionId).where('notes', '!=', '').execute(),
    );
    return (rows ?? []).sort(byName);
  }

  /** All or nothing. No two of the monsters may have the same id. */
  save(
    owner: Owner,
    interactionId: string,
    monsters: readonly NotedMonster[],
    overwrite: boolean,
  ): Promise<SaveOutcome> {
    return this.#change(owner, interactionId, async (db, lock) => {
      const have = (await rowsOf(db, owner).select('id').execute()).length;
      const outcome = await sortOut(db, owner, monsters);
      if (have + outcome.added.length > HOMEBREW_LIMITS.monsters) throw tooMany(owner, have, outcome.added.length);
      if (outcome.clashing.length > 0 && !overwrite) return outcome;
      const shared = { owner: keyOf(owner), batch: interactionId };
      for (const batch of inBatches(monsters, ROWS_AT_ONCE)) {
        const ids = batch.map(({ id }) => id);
        await db.deleteFrom('homebrew').where('owner', '=', shared.owner).where('id', 'in', ids).execute();
        const rows = batch.map(({ id, name, record, notes }) => ({ ...shared, id, name, record, notes }));
        await db.insertInto('homebrew').values(rows).execute();
        await nextTurn();
      }
      await raiseVersion(db, lock, shared.owner);
      return outcome;
    });
  }

  /** Takes one id or more. */
  delete(owner: Owner, interactionId: string, ids: readonly string[]): Promise<void> {
    return this.#change(owner, interactionId, async (db, lock) => {
      await db.deleteFrom('homebrew').where('owner', '=', keyOf(owner)).where('id', 'in', ids).execute();
      await raiseVersion(db, lock, keyOf(owner));
    });
  }

  /** Lets this process see a committed change at once. */
  noteWritten(): Promise<void> {
    return this.#versions.catchUp();
  }

  async #change<T>(owner: Owner, interactionId: string, work: Work<T>): Promise<T> {
    const result = await this.writer.once(keyOf(owner), interactionId, work);
    await this.noteWritten();
    return result;
  }

  async #layer(owner: Owner, key: string): Promise<Layer> {
    const cached = this.#layers.get(key);
    if (cached) return cached;
    const loading = this.#layers.forceFetch(key, { context: owner });
    return (await pTimeout(loading, LOAD_DEADLINE).catch(ignoreRefusal)) ?? UNAVAILABLE;
  }

  async #load(owner: Owner, key: string): Promise<Layer> {
    const monsters: Monster[] = [];
    const damaged: string[] = [];
    let bytes = 0;
    for (const batch of inBatches(await this.all(owner), ROWS_AT_ONCE)) {
      for (const stored of batch) {
        const monster = await monsterOf(owner, stored);
        if (monster) monsters.push(monster);
        else damaged.push(stored.name);
        bytes += stored.record.length;
      }
      await nextTurn();
    }
    return { key, monsters, damaged, bytes };
  }
}
