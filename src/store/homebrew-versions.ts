// Who has homebrew, and in which version. One small query every few seconds keeps a process up to date for all its
// users, so that a lookup reads nothing.
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import pTimeout from 'p-timeout';
import { ignoreRefusal } from '../refusal.js';
import type { Database } from './database/database.js';
import type { Lock } from './database/engine.js';
import type { Queries } from './database/tables.js';

/** How late a change made on another replica can show. */
const FRESH_MS = 3000;
/** The longest that lookups wait for the query. */
const WAIT_MS = 500;
const OWNERS_AT_ONCE = 1000;
/** An owner with nothing left keeps no row, so this one's version rises instead, and all rows are read again. */
const SOMEONE_LEFT = 'someone left';

/** A damaged one counts as the oldest. */
function versionIn(row: { readonly version: number | string } | undefined): number {
  return Number(row?.version) || 0;
}

/** Ends every transaction that changes an owner's monsters. */
export async function raiseVersion(db: Queries, lock: Lock, owner: string): Promise<void> {
  // Held until the commit, so that versions become visible in their order.
  await lock('homebrew versions');
  const newest = db.selectFrom('homebrew_versions').select('version').orderBy('version', 'desc').limit(1);
  // With the clock, versions go on rising after an older backup is restored.
  const version = Math.max(versionIn(await newest.executeTakeFirst()) + 1, Date.now());
  const hasAny = await db.selectFrom('homebrew').select('id').where('owner', '=', owner).limit(1).executeTakeFirst();
  if (!hasAny) await db.deleteFrom('homebrew_versions').where('owner', '=', owner).execute();
  await db
    .insertInto('homebrew_versions')
    .values({ owner: hasAny ? owner : SOMEONE_LEFT, version })
    .onConflict((conflict) => conflict.column('owner').doUpdateSet({ version }))
    .execute();
}

export class HomebrewVersions {
  readonly #inTurn = pLimit(1);
  #versions = new Map<string, number>();
  #newest = 0;
  #isKnown = false;
  #freshUntil = 0;
  #waiting: Promise<void> | undefined;

  constructor(private readonly database: Database) {}

  /** False until the database has answered once. */
  get isKnown(): boolean {
    return this.#isKnown;
  }

  /** Undefined for an owner with no homebrew. */
  of(owner: string): number | undefined {
    return this.#versions.get(owner);
  }

  /** Catches up if that is due. While the database is down or hung, what was last known stands. */
  async keepFresh(): Promise<void> {
    if (performance.now() >= this.#freshUntil) {
      this.#freshUntil = Infinity;
      const read = this.catchUp().finally(() => (this.#freshUntil = performance.now() + FRESH_MS));
      this.#waiting = pTimeout(read, { milliseconds: WAIT_MS, message: false });
    }
    await this.#waiting;
  }

  /** Learns of every change committed so far, if the database answers. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#readChanges()).catch(ignoreRefusal);
  }

  async #readChanges(): Promise<void> {
    const changed = await this.#since(this.#newest);
    const startsOver = this.#newest > 0 && changed.has(SOMEONE_LEFT);
    const versions = startsOver ? await this.#since(0) : changed;
    if (startsOver) this.#versions = new Map();
    for (const [owner, version] of versions) {
      this.#versions.set(owner, version);
      this.#newest = Math.max(this.#newest, version);
    }
    this.#isKnown = true;
  }

  async #since(version: number): Promise<Map<string, number>> {
    const found = new Map<string, number>();
    for (let after = version; ; await nextTurn()) {
      const rows = await this.database.read((db) =>
        db
          .selectFrom('homebrew_versions')
          .selectAll()
          .where('version', '>', after)
          .orderBy('version')
          .limit(OWNERS_AT_ONCE)
          .execute(),
      );
      for (const row of rows ?? []) {
        after = Math.max(after, versionIn(row));
        found.set(row.owner, versionIn(row));
      }
      if (rows?.length !== OWNERS_AT_ONCE) return found;
    }
  }
}
