import { mayCommit } from '../discord/rehearsal.js';
import { Refusal } from '../refusal.js';
import type { Database } from './database/database.js';
import type { Work } from './database/engine.js';
import type { Queries } from './database/tables.js';

/** Thrown by a write whose interaction has already changed something. */
export class AlreadyHandled extends Refusal {
  constructor() {
    super('That command arrived twice, and counted once.');
  }
}

export interface UserRequest {
  readonly userId: string;
  readonly interactionId: string;
}

/** Well past the 15 minutes for which an interaction can be answered. */
const REMEMBER_MS = 60 * 60_000;
const SWEEP_EVERY_MS = 60_000;
const ROLL_BACK = new Error('The write was a rehearsal');

/** Every write goes through here, so that an interaction delivered twice counts once, and an expired one never. */
export class Writer {
  #nextSweep = 0;

  constructor(private readonly database: Database) {}

  /** If `work` throws, the interaction is rolled back with the rest and does not count as handled. */
  async once<T>(key: string, interactionId: string, work: Work<T>): Promise<T> {
    if (await mayCommit(interactionId)) return this.#write(key, interactionId, work);
    let rehearsed: { result: T } | undefined;
    return this.#write<T>(key, interactionId, async (db, lock) => {
      rehearsed = { result: await work(db, lock) };
      throw ROLL_BACK;
    }).catch((error: unknown) => {
      if (error === ROLL_BACK && rehearsed) return rehearsed.result;
      throw error;
    });
  }

  #write<T>(key: string, interactionId: string, work: Work<T>): Promise<T> {
    return this.database.write(key, async (db, lock) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('interactions')
        .values({ id: interactionId, handled_at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) throw new AlreadyHandled();
      const result = await work(db, lock);
      await this.#sweep(db);
      return result;
    });
  }

  async #sweep(db: Queries): Promise<void> {
    const now = Date.now();
    if (now < this.#nextSweep) return;
    this.#nextSweep = now + SWEEP_EVERY_MS;
    await db
      .deleteFrom('interactions')
      .where('handled_at', '<', now - REMEMBER_MS)
      .execute();
  }
}

/** The key of all that belongs to one user, one channel or one server. */
export function lockKey(kind: 'user' | 'channel' | 'server', id: string): string {
  return `${kind}:${id}`;
}
