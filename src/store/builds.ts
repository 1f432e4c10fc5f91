import { stripVTControlCharacters } from 'node:util';
import type { ExpressionOrFactory, SqlBool } from 'kysely';
import { Refusal } from '../refusal.js';
import { plainCharacters } from '../text.js';
import type { Database } from './database/database.js';
import type { Queries, Tables } from './database/tables.js';
import { lockKey, type UserRequest, type Writer } from './writer.js';

export const MAX_SAVED_BUILDS = 100;
export const MAX_BUILD_NAME = 50;

export interface SavedBuild {
  readonly name: string;
  /** The build line, with its game and method. */
  readonly line: string;
}

/** What a save found. */
export interface SaveOutcome {
  readonly added: readonly SavedBuild[];
  readonly unchanged: readonly SavedBuild[];
  /** The different builds that had the names. Without `overwrite`, any of these means that nothing was saved. */
  readonly clashing: readonly SavedBuild[];
}

/** One line of well-formed text, which is all that PostgreSQL's text type takes. */
function tidyName(typed: string): string {
  return stripVTControlCharacters(typed)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim();
}

/** Names that differ only in letter case, spacing or typography are the same name. Stored: never change it. */
export function nameKey(name: string): string {
  return plainCharacters(tidyName(name)).toLowerCase();
}

/** The name as it is to be stored. */
export function checkedName(typed: string): string {
  const name = tidyName(typed);
  // One character can become eighteen in the key, which is stored too. The slack is for such as … and ™.
  const key = nameKey(name);
  if (name.length > MAX_BUILD_NAME || key.length > 2 * MAX_BUILD_NAME) {
    throw new Refusal(`A name can have at most ${MAX_BUILD_NAME} characters.`);
  }
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(key.replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, ''))) {
    throw new Refusal('A name needs at least one visible character.');
  }
  return name;
}

function buildsOf(db: Queries, userId: string): Promise<SavedBuild[]> {
  return db.selectFrom('builds').select(['name', 'line']).where('user_id', '=', userId).execute();
}

function isNamed(userId: string, name: string): ExpressionOrFactory<Tables, 'builds', SqlBool> {
  return (row) => row.and({ user_id: userId, name_key: nameKey(name) });
}

function sortOut(builds: readonly SavedBuild[], saved: readonly SavedBuild[]): SaveOutcome {
  const byKey = new Map(saved.map((build) => [nameKey(build.name), build]));
  const outcome: Record<keyof SaveOutcome, SavedBuild[]> = { added: [], unchanged: [], clashing: [] };
  for (const build of builds) {
    const old = byKey.get(nameKey(build.name));
    if (old) outcome[old.line === build.line ? 'unchanged' : 'clashing'].push(old);
    else outcome.added.push(build);
  }
  return outcome;
}

function tooMany(have: number, adding: number): Refusal {
  return new Refusal(
    `You can keep ${MAX_SAVED_BUILDS} saved builds. You have ${have} and this would add ${adding}, so nothing was saved. Delete some first.`,
    { example: '/build list' },
  );
}

export class Builds {
  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {}

  /** By name. The sorting is done here, since the two databases collate differently. */
  async list(userId: string): Promise<SavedBuild[]> {
    const builds = (await this.database.read((db) => buildsOf(db, userId))) ?? [];
    return builds.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  find(userId: string, name: string): Promise<SavedBuild | undefined> {
    return this.database.read((db) =>
      db.selectFrom('builds').select(['name', 'line']).where(isNamed(userId, name)).executeTakeFirst(),
    );
  }

  /** All or nothing. It takes one build or more, with checked names that differ. */
  save(request: UserRequest, builds: readonly SavedBuild[], overwrite: boolean): Promise<SaveOutcome> {
    const { userId, interactionId } = request;
    return this.writer.once(lockKey('user', userId), interactionId, async (db) => {
      const saved = await buildsOf(db, userId);
      const outcome = sortOut(builds, saved);
      if (saved.length + outcome.added.length > MAX_SAVED_BUILDS) throw tooMany(saved.length, outcome.added.length);
      if (outcome.clashing.length > 0 && !overwrite) return outcome;
      await db
        .insertInto('builds')
        .values(builds.map(({ name, line }) => ({ user_id: userId, name_key: nameKey(name), name, line })))
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'name_key'])
            .doUpdateSet((row) => ({ name: row.ref('excluded.name'), line: row.ref('excluded.line') })),
        )
        .execute();
      return outcome;
    });
  }

  /** Rewrites a build's line under the user's lock, so that two changes at once both count. Undefined if there is none. */
  change<T>(
    { userId, interactionId }: UserRequest,
    name: string,
    rewrite: (saved: SavedBuild) => { line: string; result: T },
  ): Promise<T | undefined> {
    return this.writer.once(lockKey('user', userId), interactionId, async (db) => {
      const saved = (await buildsOf(db, userId)).find((each) => nameKey(each.name) === nameKey(name));
      if (!saved) return undefined;
      const { line, result } = rewrite(saved);
      await db.updateTable('builds').set({ line }).where(isNamed(userId, name)).execute();
      return result;
    });
  }

  /** Returns the build that was deleted, if there was one. */
  delete({ userId, interactionId }: UserRequest, name: string): Promise<SavedBuild | undefined> {
    return this.writer.once(lockKey('user', userId), interactionId, (db) =>
      db.deleteFrom('builds').where(isNamed(userId, name)).returning(['name', 'line']).executeTakeFirst(),
    );
  }
}
