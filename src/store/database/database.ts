import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import pRetry from 'p-retry';
import type { Log } from '../../log.js';
import { Refusal } from '../../refusal.js';
import { DatabaseFault, type Engine, refusalFor, type Work } from './engine.js';
import { type Location, obstacleToCreating } from './location.js';
import { checkedFormat, migrate } from './migrate.js';
import type { Queries } from './tables.js';

/** How long a request waits for its turn and for locks. */
const PATIENCE_MS = 4000;
const LOG_EVERY_MS = 10_000;

// The drivers are loaded only here, so that a bot that has stored nothing does not pay for them.
export async function openEngine(location: Location): Promise<Engine> {
  if (location.kind === 'sqlite') return (await import('./sqlite.js')).openSqlite(location.path);
  return (await import('./postgres.js')).openPostgres(location.url);
}

/** Tries again while it meets a lock, and once after read-only, since the engine then connects anew. */
function patiently<T>(attempt: () => Promise<T>, deadline = performance.now() + PATIENCE_MS): Promise<T> {
  return pRetry(attempt, {
    retries: Infinity,
    maxRetryTime: Math.max(0, deadline - performance.now()),
    minTimeout: 5,
    factor: 1,
    randomize: true,
    shouldRetry: ({ error, attemptNumber }) =>
      error instanceof DatabaseFault &&
      (error.kind === 'locked' || (error.kind === 'read-only' && attemptNumber === 1)),
  });
}

/** Either kind of database, opened and migrated on first use. Its faults come out as Refusals. */
export class Database {
  /** Writers wait here, where it costs no connection. It is the database's locks that keep them apart. */
  readonly #queues = new LRUCache<string, LimitFunction>({ max: 1000, memoMethod: () => pLimit(1) });
  #engine: Promise<Engine> | undefined;
  #migrated: Promise<void> | undefined;
  #quietUntil = 0;
  #mayBeFull = false;

  constructor(
    private readonly location: Location,
    private readonly log: Log,
  ) {}

  /** False for a SQLite file that no one has written to yet. */
  exists(): boolean {
    return this.location.kind === 'postgres' || this.#engine !== undefined || existsSync(this.location.path);
  }

  /** Migrates now. It throws for a newer release's database; one that is down is migrated when it is next used. */
  async start(): Promise<void> {
    if (!this.#existsOrCanBeMade() || !this.exists()) return;
    try {
      await patiently(() => this.#ready());
    } catch (error) {
      if (!(error instanceof DatabaseFault)) throw error;
      if (error.kind === 'newer') throw new Refusal(error.message);
      this.#note(error);
    }
  }

  /** Undefined when there is no database yet: reading never creates one. */
  async read<T>(query: (db: Queries) => Promise<T>): Promise<T | undefined> {
    if (!this.exists()) return undefined;
    return this.#refusingFaults(patiently(async () => (await this.#ready()).read(query)));
  }

  /** One transaction, which no other write of this key overlaps. `work` runs again if it meets a lock. */
  async write<T>(key: string, work: Work<T>): Promise<T> {
    await this.#refusingFaults(this.#open());
    const deadline = performance.now() + PATIENCE_MS;
    const attempt = async (): Promise<T> => {
      if (performance.now() > deadline) throw new DatabaseFault('locked', 'A change waited too long for its turn.');
      return (await this.#ready()).write(async (db, lock) => {
        await lock(key);
        // A newer release may have migrated the database since this process started.
        await checkedFormat(db);
        return work(db, lock);
      });
    };
    // SQLite has one lock for all keys. Its work is synchronous: without the pause, a long queue would be one stall.
    const queue = this.#queues.memo(this.location.kind === 'sqlite' ? '' : key);
    const result = await this.#refusingFaults(queue(() => setImmediate().then(() => patiently(attempt, deadline))));
    this.#mayBeFull = false;
    return result;
  }

  /** Whether a change could be saved now. */
  async healthy(): Promise<boolean> {
    if (!this.exists()) return this.#existsOrCanBeMade();
    const id = randomUUID();
    const probe = this.write('health', async (db) => {
      // Deleting nothing shows the right to write, and touches no disk. Only a real write shows that there is room.
      if (this.#mayBeFull) await db.insertInto('interactions').values({ id, handled_at: 0 }).execute();
      await db.deleteFrom('interactions').where('id', '=', id).execute();
    });
    return probe.then(
      () => true,
      () => false,
    );
  }

  /** It waits for the readers of other processes, who hold on to the old copies. */
  async scrub(): Promise<void> {
    await this.#refusingFaults(patiently(async () => (await this.#ready()).scrub()));
  }

  async close(): Promise<void> {
    const engine = await this.#engine?.catch(() => undefined);
    await Promise.all([...this.#queues.values()].map((queue) => queue(() => undefined)));
    this.#engine = undefined;
    await engine?.close();
  }

  #existsOrCanBeMade(): boolean {
    if (this.location.kind === 'postgres' || this.exists()) return true;
    const obstacle = obstacleToCreating(this.location.path);
    if (obstacle) this.#note(obstacle);
    return !obstacle;
  }

  #open(): Promise<Engine> {
    this.#engine ??= openEngine(this.location).catch((error: unknown) => {
      this.#engine = undefined;
      throw error;
    });
    return this.#engine;
  }

  async #ready(): Promise<Engine> {
    const engine = await this.#open();
    this.#migrated ??= migrate(engine).catch((error: unknown) => {
      this.#migrated = undefined;
      throw error;
    });
    await this.#migrated;
    return engine;
  }

  async #refusingFaults<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof DatabaseFault)) throw error;
      // What comes back may be another database, such as an older backup.
      if (error.kind === 'down') this.#migrated = undefined;
      if (error.kind !== 'locked') this.#mayBeFull = true;
      this.#note(error);
      throw refusalFor(error);
    }
  }

  #note(fault: DatabaseFault): void {
    if (performance.now() < this.#quietUntil) return;
    this.#quietUntil = performance.now() + LOG_EVERY_MS;
    this.log.warn({ fault: fault.kind, reason: fault.message }, 'The database cannot be used');
  }
}
