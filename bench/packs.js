// A generated pack as large as the largest real one: the parsers, then what loading and using it costs other users.
// Last, the program with 20 packs. With BESTIARY_PACKS set, only that, on the packs in that folder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Bestiary } from '../dist/src/bestiary/bestiary.js';
import { lookUp } from '../dist/src/bestiary/names/look-up.js';
import { suggestNames } from '../dist/src/bestiary/names/suggest.js';
import { findPacks } from '../dist/src/bestiary/packs/folder.js';
import { search } from '../dist/src/bestiary/search/filters.js';
import { sorted } from '../dist/src/bestiary/search/sort.js';
import { searchable } from '../dist/src/views/monster/families.js';
import { WorkerPool } from '../dist/src/workers/pool.js';
import { HITDICE, inScratchFolder, startBot, startDiscord } from './support/bots.js';
import { generatedPack, LARGEST_PACK } from './support/generated-pack.js';
import { interactionOf, publicReply } from './support/load.js';
import { mebibytes, rounded, timeOnce, watched } from './support/measure.js';

/** Each gives the monsters. Only hitdice's also checks and converts them. */
const PARSERS = {
  'hitdice (js-yaml, in pieces)': async (file) => [
    ...(await import('../dist/src/bestiary/packs/parse.js')).parsePack(file),
  ],
  'js-yaml, whole': async (file) => (await import('js-yaml')).load(String(file)).monsters,
  yaml: async (file) => (await import('yaml')).parse(String(file)).monsters,
};

/** Runs in a process of its own, so that its peak memory is its own. */
async function parseOnce(parser, path) {
  const file = readFileSync(path);
  let monsters;
  const seconds = (await timeOnce(async () => (monsters = await PARSERS[parser](file)))) / 1000;
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    JSON.stringify({
      monsters: monsters.length,
      s: rounded(seconds),
      'MB/s': rounded(file.length / 1e6 / seconds),
      'peak MiB': peak,
    }),
  );
}

function compareParsers(path) {
  const run = (parser) =>
    execFileSync(process.execPath, [
      '--max-old-space-size=4096',
      fileURLToPath(import.meta.url),
      '--parser',
      parser,
      path,
    ]);
  console.table(Object.fromEntries(Object.keys(PARSERS).map((parser) => [parser, JSON.parse(run(parser))])));
}

async function measureUse(folder) {
  const workers = new WorkerPool(new URL('../dist/bin/worker.js', import.meta.url));
  const rows = {};
  let bestiary;
  rows['start-up'] = await watched(() => (bestiary = new Bestiary(findPacks(folder, workers, console.error))));
  rows['load, cross and index'] = await watched(() => bestiary.loadPacks());
  const home = await bestiary.catalogue('generated');
  const inPack = { home, others: async () => [], gameTyped: true };
  const list = async (filters, sort) => sorted(home, (await search(searchable(home), filters)).matches, sort);
  const uses = {
    'a name with a typo': () => lookUp(`${home.monsters[0].name}q`, inPack),
    'an unknown name': () => lookUp('a teapot of quite unusual size', inPack).catch(() => undefined),
    'autocomplete, one letter': () => suggestNames('c', inPack, 25),
    'autocomplete, no match': () => suggestNames('cordraelqq fenqq', inPack, 25),
    'find all, by name': () => list({}, 'name'),
    'find by trait, by hp': () => list({ trait: 'flies' }, 'hp'),
    'find by text': () => list({ text: 'gravity' }, 'level'),
  };
  for (const [name, use] of Object.entries(uses)) rows[name] = await watched(use);
  await workers.close();
  console.table(rows);
}

/** Like Pinobot's folder: the largest pack, and 19 of an ordinary size. */
function writeTwentyPacks(folder) {
  for (let n = 1; n < 20; n++) writeFileSync(join(folder, `Small${n}.yaml`), generatedPack(600, `Small ${n}`));
}

async function measureProgram(packs) {
  const discord = await startDiscord();
  const games = findPacks(packs, undefined, console.error).map((pack) => pack.game.id);
  await inScratchFolder(async (folder) => {
    const bot = await startBot(discord, HITDICE, folder, { BESTIARY_PACKS: packs });
    const before = await bot.usage();
    const ms = await timeOnce(async () => {
      for (const game of games) await publicReply(bot.ask, interactionOf(`/bestiary random game:${game}`));
    });
    const { peak, heapUsed, stallMs } = await bot.usage();
    await bot.stop();
    console.log(`The program, loading ${games.length} packs`);
    console.table([
      {
        s: rounded(ms / 1000),
        'before, MiB': mebibytes(before.rss),
        'peak MiB': mebibytes(peak),
        'heap kept, MiB': mebibytes(heapUsed - before.heapUsed),
        'longest stall, ms': rounded(stallMs),
      },
    ]);
  });
  discord.close();
}

if (process.argv[2] === '--parser') {
  await parseOnce(process.argv[3], process.argv[4]);
} else if (process.env.BESTIARY_PACKS) {
  await measureProgram(resolve(process.env.BESTIARY_PACKS));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'hitdice-bench-'));
  try {
    const path = join(folder, 'Generated.yaml');
    writeFileSync(path, generatedPack());
    console.log(`${LARGEST_PACK} monsters in ${rounded(statSync(path).size / 1e6)} MB`);
    await measureUse(folder);
    compareParsers(path);
    writeTwentyPacks(folder);
    await measureProgram(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
