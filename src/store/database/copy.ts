// `hitdice backup` and `hitdice restore`. A backup is always a SQLite file, so they also move a bot to PostgreSQL.
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Kysely, sql } from 'kysely';
import { messageOf, Refusal } from '../../refusal.js';
import { openEngine } from './database.js';
import { DatabaseFault, type Engine, type Row } from './engine.js';
import { type Location, locate } from './location.js';
import { formatOf, LEDGER, migrateTo } from './migrate.js';
import type { Queries } from './tables.js';

async function using<T>(location: Location, work: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = await openEngine(location);
  try {
    return await work(engine);
  } finally {
    await engine.close({ releaseFiles: true });
  }
}

function reasonOf(error: unknown): string {
  return messageOf(error).replace(/\.$/, '');
}

/** PostgreSQL's text cannot hold a zero byte, which only a damaged row has. */
function storable(row: Row): Row {
  const clean = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, clean(value)]));
}

async function copyTable(table: string, batches: AsyncIterable<Row[]>, into: Queries): Promise<number> {
  const taken = await sql`select 1 from ${sql.table(table)} limit 1`.execute(into);
  if (taken.rows.length > 0) throw new Refusal('The database of DATABASE_URL is in use. Restore into an empty one');
  const anyTable: Kysely<Record<string, Row>> = into.withTables();
  let count = 0;
  for await (const rows of batches) {
    try {
      await anyTable.insertInto(table).values(rows.map(storable)).execute();
    } catch (error) {
      throw error instanceof DatabaseFault ? error : new Refusal(`A row of ${table} is damaged: ${reasonOf(error)}`);
    }
    count += rows.length;
  }
  return count;
}

/** Every table as it stands at one moment, in its own format and in one transaction. It gives the number of rows. */
function copy(source: Engine, target: Engine): Promise<number> {
  return source.snapshot(async (from) => {
    const format = await formatOf(source, from);
    if (format === 0) throw new Refusal('It holds no hitdice tables');
    const tables = await source.tables(from);
    return target.write(async (into, lock) => {
      if ((await migrateTo(format, into, lock)) > format) {
        throw new Refusal('The backup is older than the tables of DATABASE_URL. Restore into a new database');
      }
      // A PostgreSQL database may also hold the tables of other programs.
      const shared = (await target.tables(into)).filter((table) => table !== LEDGER && tables.includes(table));
      let count = 0;
      for (const table of shared) count += await copyTable(table, source.rows(from, table), into);
      return count;
    });
  });
}

function backupPath(wanted: string): string {
  if (!statSync(wanted, { throwIfNoEntry: false })?.isDirectory()) return resolve(wanted);
  return resolve(join(wanted, `hitdice-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}.db`));
}

/** To a new file, or to a dated one in a folder. It is safe beside a running bot, and never migrates. */
export async function backUp(databaseUrl: string | undefined, wanted = '.'): Promise<string> {
  const location = locate(databaseUrl);
  if (location.kind === 'sqlite' && !existsSync(location.path)) {
    throw new Refusal(`There is nothing to back up: ${location.path} does not exist.`);
  }
  const path = backupPath(wanted);
  if (existsSync(path)) throw new Refusal(`${path} already exists. Name a new file, or a folder.`);
  // A backup that was cut short must not look like a whole one.
  const partial = `${path}.partial-${process.pid}`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    await using<unknown>(
      location,
      (source) => source.saveAs?.(partial) ?? using({ kind: 'sqlite', path: partial }, (file) => copy(source, file)),
    );
    renameSync(partial, path);
    return path;
  } catch (error) {
    rmSync(partial, { force: true });
    throw new Refusal(`No backup was made. ${reasonOf(error)}.`);
  }
}

/** Fills an empty database of either kind from a SQLite file, and gives the number of rows. */
export async function restore(databaseUrl: string | undefined, file: string): Promise<number> {
  const [path, location] = [resolve(file), locate(databaseUrl)];
  if (!existsSync(path)) throw new Refusal(`There is no file ${path}.`);
  try {
    return await using({ kind: 'sqlite', path }, (source) => using(location, (target) => copy(source, target)));
  } catch (error) {
    const isUnsure = error instanceof DatabaseFault && error.kind === 'unconfirmed';
    throw new Refusal(`${path} ${isUnsure ? 'may not have been' : 'was not'} restored. ${reasonOf(error)}.`);
  }
}
