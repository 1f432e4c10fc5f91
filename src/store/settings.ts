import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';
import type { Asker } from '../discord/context.js';
import { mayCommit } from '../discord/rehearsal.js';
import type { Database } from './database/database.js';
import type { Tables } from './database/tables.js';
import { lockKey, type Writer } from './writer.js';

export interface Scope {
  readonly kind: 'user' | 'channel' | 'server';
  readonly id: string;
}

/** What one scope has chosen. */
export interface Choices {
  readonly game?: string;
  readonly houseRules?: string;
}

export interface ScopeChoices extends Scope {
  readonly choices: Choices;
}

/** Null clears a choice, and undefined leaves it as it is. */
type ChoicesChange = { readonly [Name in keyof Choices]: Choices[Name] | null };

const NO_CHOICES: Choices = Object.freeze({});

const CACHED_SCOPES = 10_000;
/** A table of up to so many rows is held whole. */
const SMALL_TABLE = 2000;
const LOOKUPS_A_QUERY = 30;
/** How late a change made on another replica can show. */
const FRESH_MS = 5000;
/** The longest that a lookup waits for its defaults. */
const WAIT_MS = 500;

const keyOf = ({ kind, id }: Scope): string => lockKey(kind, id);

function choicesIn(row: Tables['settings'] | undefined): Choices {
  return row ? { game: row.game ?? undefined, houseRules: row.house_rules ?? undefined } : NO_CHOICES;
}

/** The scopes that apply to an asker, the strongest first. */
export function scopesOf({ channelId, parentChannelId, userId, guildId }: Asker): Scope[] {
  const scopes: Scope[] = [{ kind: 'channel', id: channelId }];
  if (parentChannelId) scopes.push({ kind: 'channel', id: parentChannelId });
  scopes.push({ kind: 'user', id: userId });
  if (guildId) scopes.push({ kind: 'server', id: guildId });
  return scopes;
}

export class Settings {
  /** Every row, so that a new user costs no query. Undefined once the table has outgrown this, for the cache below. */
  #all: Map<string, Choices> | undefined = new Map();
  #allFreshUntil = 0;
  /** Stale entries stay: they are the answer while the database cannot give one. */
  readonly #cache = new LRUCache<string, Choices>({
    max: CACHED_SCOPES,
    ttl: FRESH_MS,
    allowStale: true,
    noDeleteOnStaleGet: true,
  });
  /** The lookups of one turn of the event loop share a query, so a busy bot makes few. */
  readonly #lookups = new DataLoader<Scope[], void>(
    (lookups) => this.#refresh(lookups.flat()).then(() => lookups.map(() => undefined)),
    { cache: false, maxBatchSize: LOOKUPS_A_QUERY, batchScheduleFn: setImmediate },
  );
  #writes = 0;
  #overdueReads = 0;

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {}

  /** From the cache where it can. It never fails, and leaves out what it cannot read in time. */
  async defaults(asker: Asker): Promise<Choices[]> {
    const scopes = scopesOf(asker);
    const missing = this.#missing(scopes);
    if (missing.length > 0 && this.#overdueReads === 0) await this.#lookups.load(missing);
    const known = this.#all ?? this.#cache;
    return scopes.map((scope) => known.get(keyOf(scope)) ?? NO_CHOICES).filter((each) => each !== NO_CHOICES);
  }

  /** Each scope's choices, from the database itself. */
  async read(scopes: readonly Scope[]): Promise<ScopeChoices[]> {
    const writesBefore = this.#writes;
    const rows = await this.database.read((db) =>
      db
        .selectFrom('settings')
        .selectAll()
        .where('scope', 'in', [...new Set(scopes.map(({ kind }) => kind))])
        .where('id', 'in', [...new Set(scopes.map(({ id }) => id))])
        .execute(),
    );
    // A write in the meantime may have made these rows old, and they would replace its own in the cache.
    if (this.#writes !== writesBefore) return this.read(scopes);
    return scopes.map((scope) => {
      const choices = choicesIn(rows?.find((row) => row.scope === scope.kind && row.id === scope.id));
      this.#note(scope, choices);
      return { ...scope, choices };
    });
  }

  /** Returns the scope's choices as they now stand. */
  async change(scope: Scope, interactionId: string, change: ChoicesChange): Promise<Choices> {
    const key = { scope: scope.kind, id: scope.id };
    const choices = await this.writer.once(keyOf(scope), interactionId, async (db) => {
      const old = await db
        .deleteFrom('settings')
        .where((row) => row.and(key))
        .returningAll()
        .executeTakeFirst();
      const { game = old?.game ?? null, houseRules = old?.house_rules ?? null } = change;
      if (game === null && houseRules === null) return NO_CHOICES;
      const row = { ...key, game, house_rules: houseRules };
      await db.insertInto('settings').values(row).execute();
      return choicesIn(row);
    });
    if (await mayCommit(interactionId)) this.noteWritten(scope, choices);
    return choices;
  }

  /** Lets this process see a committed change at once. */
  noteWritten(scope: Scope, choices = NO_CHOICES): void {
    this.#writes += 1;
    this.#note(scope, choices);
  }

  #note(scope: Scope, choices: Choices): void {
    (this.#all ?? this.#cache).set(keyOf(scope), choices);
  }

  #missing(scopes: Scope[]): Scope[] {
    if (this.#all) return performance.now() < this.#allFreshUntil ? [] : scopes;
    return scopes.filter((scope) => !this.#cache.has(keyOf(scope)));
  }

  /** Reads the whole table while it is small, and these scopes once it is not. */
  async #catchUp(scopes: readonly Scope[]): Promise<void> {
    if (!this.#all) return void (await this.read(scopes));
    const writesBefore = this.#writes;
    const rows = await this.database.read((db) =>
      db
        .selectFrom('settings')
        .selectAll()
        .limit(SMALL_TABLE + 1)
        .execute(),
    );
    if (rows && rows.length > SMALL_TABLE) this.#all = undefined;
    if (!this.#all || this.#writes !== writesBefore) return this.#catchUp(scopes);
    this.#all = new Map(rows?.map((row) => [`${row.scope}:${row.id}`, choicesIn(row)]));
    this.#allFreshUntil = performance.now() + FRESH_MS;
  }

  /** While one read is overdue no other starts, so a hung database holds up one lookup in several seconds. */
  async #refresh(scopes: readonly Scope[]): Promise<void> {
    const ended = (): boolean => true;
    const read = this.#catchUp(scopes).then(ended, ended);
    if (await pTimeout(read, { milliseconds: WAIT_MS, message: false })) return;
    this.#overdueReads += 1;
    void read.then(() => (this.#overdueReads -= 1));
  }
}
