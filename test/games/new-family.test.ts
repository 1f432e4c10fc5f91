// Adds a made-up family to a copy of the build, as the docs say to: a data file, a folder, and its place in the table.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.js';
import { ALICE, inlineWorkers } from '../support/bot.js';
import { TestReply } from '../support/reply.js';
import { scratchPath } from '../support/scratch.js';

const MONSTERS = [
  { id: 'peat-hag', name: 'peat hag', rank: 3, guard: 13, pace: 30, proof: ['poison'], weak: ['bludgeoning'] },
  { id: 'midge', name: 'midge', rank: 1, guard: 9, pace: 50, proof: [], weak: [] },
];

const RULESET = `
  import { PLAIN_CREATURE } from '../../combat/creature.js';
  import { listedDefences } from '../../combat/read-defences.js';
  import { dice } from '../../dice/index.js';

  export const bog = {
    family: 'bog',
    games: [{ id: 'bog-1', label: 'Bog Tales', family: 'bog', aliases: ['bog'] }],
    lowAcIsBetter: false,
    naming: ({ name }) => ({ ranks: [[name]] }),
    figures: ({ rank, guard, pace }) => ({ level: rank, ac: guard, speed: pace }),
    hitPoints: ({ rank }) => ({ quantity: dice(rank, 6), dice: rank + 'd6' }),
    creature: ({ proof, weak }) => ({
      ...PLAIN_CREATURE,
      defences: [...listedDefences('immunity', proof), ...listedDefences('vulnerability', weak)],
    }),
    combat: () => ({ vulnerability: 2, tempStacks: false, goesBelowZero: false, isDeadAt: (hp) => hp <= 0, livingState: () => undefined }),
  };`;

/** The other games keep one monster each, so that drawing the first pages is quick. */
function copyOfTheBuild(): string {
  const root = scratchPath();
  for (const part of ['package.json', 'dist/src', 'dist/commands', 'data']) {
    cpSync(packageFile(part), join(root, part), { recursive: true });
  }
  symlinkSync(packageFile('node_modules'), join(root, 'node_modules'), 'junction');
  for (const name of readdirSync(join(root, 'data')).filter((each) => /^(dnd|hack|nethack)-\d/.test(each))) {
    const file = join(root, 'data', name);
    writeFileSync(file, readFileSync(file, 'utf8').split('\n', 1)[0]);
  }
  return root;
}

function addTheFamily(root: string): void {
  writeFileSync(join(root, 'data/bog-1.jsonl'), MONSTERS.map((each) => JSON.stringify(each)).join('\n'));
  mkdirSync(join(root, 'dist/src/games/bog'));
  writeFileSync(join(root, 'dist/src/games/bog/ruleset.js'), RULESET);
  const table = join(root, 'dist/src/games/index.js');
  const listed = readFileSync(table, 'utf8').replace('const RULESETS = [', '$&bog, ');
  writeFileSync(table, `import { bog } from './bog/ruleset.js';\n${listed}`);
}

/** As `testBot`, which is bound to the build itself. */
async function botIn(root: string) {
  const load = (path: string) => import(pathToFileURL(join(root, 'dist', `${path}.js`)).href);
  await (await load('src/views/monster/first-pages')).writeFirstPages();
  const { commands, controls } = await load('commands/index');
  const { Bestiary } = await load('src/bestiary/bestiary');
  const { parseLine } = await load('src/console/line');
  const { deliverLocally } = await load('src/console/local-discord');
  const { commandPayload } = await load('src/console/payloads');
  const { createRouter } = await load('src/discord/router');
  const { createLog } = await load('src/log');
  const services = {
    bestiary: new Bestiary(),
    defaults: async () => [],
    workers: inlineWorkers,
    newSeed: () => 'seed',
  };
  const router = createRouter({ commands, controls, services, log: createLog('error', [], process.stderr) });
  return async (line: string) =>
    new TestReply(await deliverLocally(router, commandPayload(parseLine(line, commands), ALICE)), ALICE);
}

test('a new family of games is one folder and one line', async () => {
  const root = copyOfTheBuild();
  addTheFamily(root);
  const run = await botIn(root);

  const entry = await run('/monster name:peat hag');
  expect([entry.embeds[0].author.name, entry.title, entry.private]).toEqual(['Bog Tales', 'Peat hag', false]);
  expect(entry.embeds[0].fields.map(({ name, value }) => `${name}: ${value}`)).toEqual([
    'Hit points: **3d6**, average 10.5 (3 to 18)',
    'AC: 13',
    'Speed: 30',
    'Defences: Immune to poison, vulnerable to bludgeoning.',
  ]);

  const found = await run('/bestiary find game:bog min_level:2');
  expect([found.title, found.embeds[0].description]).toEqual(['1 monster', '**peat hag** · level 3, speed 30, AC 13']);
  expect((await run('/bestiary find game:bog symbol:h')).text).toContain('Bog Tales has no symbol filter');

  const hp = await run('/hp monster name:peat hag game:bog method:max depth:3');
  expect(hp.field('Result')).toMatch(/^18\b/);
  expect(hp.field('Notes')).toBe('Not used: depth, as they do not count in this game.');

  expect((await run('/bestiary compare first:peat hag second:midge game:bog')).text).toMatch(/≠ Hit dice +3d6 +1d6/);
});
