import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../commands/common/services.js';
import { Bestiary } from '../src/bestiary/bestiary.js';
import { findPacks } from '../src/bestiary/packs/folder.js';
import { attachmentDownload } from '../src/discord/download.js';
import type { Log } from '../src/log.js';
import { Store } from '../src/store/store.js';
import { WorkerPool } from '../src/workers/pool.js';
import type { Settings } from './settings.js';

/** No letters or digits that look alike, since people copy seeds by eye. Ten of them hold 49 bits. */
const SEED_ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';
const SEED_LENGTH = 10;

function newSeed(): string {
  let seed = '';
  while (seed.length < SEED_LENGTH) seed += SEED_ALPHABET.charAt(randomInt(SEED_ALPHABET.length));
  return seed;
}

/** Late enough that neither start-up nor a single command in the terminal shares the processor with packs. */
const LOAD_PACKS_AFTER_MS = 500;

const EXPIRE_EVERY_MS = 60 * 60_000;

/** For a running bot. It never settles, and does not keep the process alive. */
export async function keepExpiringFights(store: Store, days: number, log: Log): Promise<never> {
  for (;;) {
    await store.expireFights(days).then(
      (channels) => channels > 0 && log.info({ channels }, 'Idle fights expired'),
      (error: unknown) => log.warn({ error }, 'Idle fights could not be expired'),
    );
    await sleep(EXPIRE_EVERY_MS, undefined, { ref: false });
  }
}

export interface OpenServices {
  readonly services: Services;
  close(): Promise<void>;
}

export async function openServices(settings: Settings, log: Log): Promise<OpenServices> {
  const workers = new WorkerPool(new URL('./worker.js', import.meta.url), log);
  const store = new Store(settings.databaseUrl, log);
  await store.start();
  const { packsFolder } = settings;
  const bestiary = new Bestiary(packsFolder ? findPacks(packsFolder, workers, (problem) => log.warn({}, problem)) : []);
  let closing = false;
  const loadingPacks = setTimeout(() => {
    bestiary.loadPacks().catch((error: unknown) => closing || log.error({ error }, 'Loading the packs failed'));
  }, LOAD_PACKS_AFTER_MS);
  const services: Services = {
    bestiary,
    defaults: (asker) => store.settings.defaults(asker),
    download: attachmentDownload(),
    privacy: { contact: settings.contact, fightExpiryDays: settings.fightExpiryDays },
    store,
    workers,
    newSeed,
  };
  return {
    services,
    async close() {
      closing = true;
      clearTimeout(loadingPacks);
      await Promise.all([store.close(), workers.close()]);
    },
  };
}
