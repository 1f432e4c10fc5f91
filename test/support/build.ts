import { execFile, execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { BOT_TOKEN, LoopbackDiscord } from './loopback-discord.js';

/** Node's arguments to start one of PROGRAMS quickly. See quick-start.js. */
export const quickStart = (name: string) => [
  '--min-semi-space-size=16',
  '--single-threaded-gc',
  // The bot sets these two as it runs, and V8 takes bytecode back only under the flags that saved it.
  '--heap-growing-percent=100',
  '--max-inlined-bytecode-size-cumulative=100',
  fileURLToPath(new URL('quick-start.js', import.meta.url)),
  name,
];

const run = promisify(execFile);

/** Each with a typical run in an empty folder, whose bytecode the later runs start from. */
const PROGRAMS = {
  hitdice: {
    entry: 'dist/bin/hitdice.js',
    async firstRun(start) {
      const discord = await LoopbackDiscord.start();
      const running = start([], { DISCORD_TOKEN: BOT_TOKEN, DISCORD_API_URL: discord.apiUrl });
      discord.once('joined', () => running.child.kill());
      await running.finally(() => discord.close());
    },
  },
  writer: {
    entry: 'test/store/child.js',
    async firstRun(start) {
      const running = start(['file:hitdice.db', '2']);
      running.child.stdin.end();
      await running;
    },
  },
};

const SOURCES = ['bin', 'commands', 'src', 'data'];
const RECIPE = ['build.js', 'package.json', 'package-lock.json', 'tsconfig.json'];
const SCRIPT_RECIPE = ['test/support/build.ts', 'test/store/child.js', 'test/store/steps.js'];
/** What the build writes last. */
const LAST_BUILT = 'dist/built';

function isOlder(made: string, sources: string[]): boolean {
  const madeAt = statSync(made, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.some((source) => statSync(source).mtimeMs >= madeAt);
}

/** These look for files of their own. */
const NOT_BUNDLED = ['@photostructure/sqlite', '@resvg/resvg-wasm', 'jsonc-parser', 'piscina'];

/** A script cannot import, so what is left out of the bundle is required. */
const required = {
  name: 'required',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (!isBuiltin(path) && !NOT_BUNDLED.includes(path)) return undefined;
      return kind === 'require-call' ? { path, external: true } : { path, namespace: 'required' };
    });
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

async function bundleAsOneScript(script: string, entry: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minifyWhitespace: true,
    plugins: [required],
    define: { 'import.meta.url': 'programUrl' },
    platform: 'node',
    format: 'esm',
    logLevel: 'error',
  });
  const body = outputFiles[0].text.replace(/^#!.*/, '');
  writeFileSync(script, `(async (require, programUrl) => { 'use strict'; ${body}\n})`);
}

/** The tests run the built program, which must not be older than the source. */
export default async function buildProgram(): Promise<void> {
  // The folders are listed too, since a file that is removed or moved changes only them.
  const sources = SOURCES.flatMap((folder) =>
    ['', ...readdirSync(folder, { recursive: true })].map((to) => join(folder, to)),
  );
  if (isOlder(LAST_BUILT, [...RECIPE, ...sources])) execSync('npm run --silent build', { stdio: 'inherit' });
  mkdirSync('dist/quick-start', { recursive: true });
  for (const [name, { entry, firstRun }] of Object.entries(PROGRAMS)) {
    const script = `dist/quick-start/${name}.js`;
    if (isOlder(script, SCRIPT_RECIPE)) await bundleAsOneScript(script, entry);
    if (isOlder(`dist/quick-start/${name}.${process.version}`, [script])) {
      const cwd = mkdtempSync(join(tmpdir(), 'hitdice-test-'));
      const start = (args, env) =>
        run(process.execPath, [...quickStart(name), ...args], { cwd, env: { HOME: cwd, SAVE_BYTECODE: '', ...env } });
      await firstRun(start).finally(() => rmSync(cwd, { recursive: true }));
    }
  }
}
