// The hero and the character that each user last duelled with. A duel needs neither, so a failing database stops none.

import pTimeout from 'p-timeout';
import { z } from 'zod';
import { jsonAs } from '../read-json.js';
import { ignoreRefusal } from '../refusal.js';
import type { Database } from './database/database.js';
import { lockKey, type UserRequest, type Writer } from './writer.js';

export type DuellistKind = 'hero' | 'character';

const stored = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

/** A command's options, as they were given. Whoever reads them checks them as it would a user's. */
export type DuellistOptions = Readonly<Record<string, string | number | boolean | undefined>>;

/** A press that may open a form cannot be deferred. */
const WAIT_MS = 1000;

function unlessFailing<T>(work: Promise<T>): Promise<T | undefined> {
  return pTimeout(work, { milliseconds: WAIT_MS, message: false }).catch(ignoreRefusal);
}

export class Duellists {
  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {}

  async #json(userId: string, kind: DuellistKind): Promise<string | undefined> {
    const row = this.database.read((db) =>
      db
        .selectFrom('duellists')
        .select('options')
        .where('user_id', '=', userId)
        .where('kind', '=', kind)
        .executeTakeFirst(),
    );
    return (await unlessFailing(row))?.options;
  }

  /** Undefined if there is none, or it cannot be read in time. */
  async last(userId: string, kind: DuellistKind): Promise<DuellistOptions | undefined> {
    return jsonAs(stored, (await this.#json(userId, kind)) ?? '');
  }

  /** Call it last, once the duel has been answered. The same options again write nothing. */
  async remember({ userId, interactionId }: UserRequest, kind: DuellistKind, given: DuellistOptions): Promise<void> {
    const options = JSON.stringify(given);
    if (options === (await this.#json(userId, kind))) return;
    const write = this.writer.once(lockKey('user', userId), interactionId, (db) =>
      db
        .insertInto('duellists')
        .values({ user_id: userId, kind, options })
        .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet({ options }))
        .execute(),
    );
    await unlessFailing(write);
  }
}
