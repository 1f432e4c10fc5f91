import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const PROGRAMS = { hitdice: 'dist/bin/hitdice.js', writer: 'test/store/child.js' };

/** Node's arguments to start one of PROGRAMS quickly. See quick-start.js. */
export const quickStart = (name: string) => [
  '--min-semi-space-size=16',
  '--single-threaded-gc',
  fileURLToPath(new URL('quick-start.js', import.meta.url)),
  name,
];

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
  for (const [name, entry] of Object.entries(PROGRAMS)) {
    const script = `dist/quick-start/${name}.js`;
    if (isOlder(script, SCRIPT_RECIPE)) await bundleAsOneScript(script, entry);
    if (isOlder(`dist/quick-start/${name}.${process.version}`, [script])) {
      execFileSync(process.execPath, [...quickStart(name), '--compile'], { stdio: 'inherit' });
    }
  }
}
