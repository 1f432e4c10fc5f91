import { acknowledged } from '../discord/rehearsal.js';
import type { Log } from '../log.js';
import { Refusal } from '../refusal.js';
import { Builds } from './builds.js';
import { Database } from './database/database.js';
import { locate } from './database/location.js';
import { Duellists } from './duellists.js';
import { eraseBelongings, expireFights, type Holdings, holdingsOf, leaveChannel } from './erase.js';
import { Fights } from './fights.js';
import { Homebrew } from './homebrew.js';
import { Settings } from './settings.js';
import { lockKey, type UserRequest, Writer } from './writer.js';

const DAY_MS = 24 * 60 * 60_000;
const NO_HOLDINGS: Holdings = { builds: 0, settings: false, duellists: 0, homebrew: 0, channelIds: [] };

/**
 * All that the bot keeps. Making one opens nothing. A write is committed before it resolves, and a database that is
 * down, locked or full is thrown as a Refusal.
 */
export class Store {
  readonly fights: Fights;
  readonly builds: Builds;
  readonly settings: Settings;
  readonly duellists: Duellists;
  readonly homebrew: Homebrew;
  readonly #database: Database;
  readonly #writer: Writer;
  readonly #closing = new AbortController();

  /** It throws a Refusal for a URL that it cannot use. */
  constructor(databaseUrl: string | undefined, log: Log) {
    this.#database = new Database(locate(databaseUrl), log);
    this.#writer = new Writer(this.#database);
    this.fights = new Fights(this.#database, this.#writer);
    this.builds = new Builds(this.#database, this.#writer);
    this.duellists = new Duellists(this.#database, this.#writer);
    this.homebrew = new Homebrew(this.#database, this.#writer);
    this.settings = new Settings(this.#database, this.#writer);
  }

  /** Migrates a database that exists. It throws a Refusal for a newer release's, and logs one that is down. */
  start(): Promise<void> {
    return this.#database.start();
  }

  /** Whether a change could be saved now. It never throws. */
  healthy(): Promise<boolean> {
    return this.#database.healthy();
  }

  /** What `forget` would delete. */
  async holdings(userId: string): Promise<Holdings> {
    return (await this.#database.read((db) => holdingsOf(db, userId))) ?? NO_HOLDINGS;
  }

  async forget({ userId, interactionId }: UserRequest): Promise<Holdings> {
    await acknowledged(interactionId);
    const erased = await this.#writer.once(lockKey('user', userId), interactionId, (db, lock) =>
      eraseBelongings(db, lock, userId),
    );
    this.settings.noteWritten({ kind: 'user', id: userId });
    await this.homebrew.noteWritten();
    try {
      for (const channelId of erased.channelIds) await leaveChannel(this.#database, channelId, userId);
      await this.#database.scrub();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(
        'The bot’s database failed partway, so not all is erased yet. Press the button again to finish.',
      );
    }
    return erased;
  }

  /** Deletes the fights of the channels that have had no change for so long, and gives the number of those. */
  expireFights(days: number): Promise<number> {
    return expireFights(this.#database, Date.now() - days * DAY_MS, this.#closing.signal);
  }

  /** Lets the writes in progress finish first. */
  close(): Promise<void> {
    this.#closing.abort();
    return this.#database.close();
  }
}
