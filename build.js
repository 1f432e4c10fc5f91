// Type-checks the source and compiles it to dist/, whose modules the benchmarks import. The program itself is then
// bundled into dist/program/, since Node takes far longer to load three hundred small files than a few large ones.
import { execSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const { build } = await import('esbuild').catch(() => {
  console.error('The build needs the dev dependencies, which NODE_ENV=production leaves out: run npm ci --include=dev');
  process.exit(1);
});

/**
 * Loads the large CommonJS libraries with require(). To import them, Node would first scan some two hundred
 * files for the names that they export, which is a fifth of start-up.
 */
const required = {
  name: 'required',
  setup(bundler) {
    bundler.onResolve({ filter: /^(discord\.js$|discord-api-types\/|undici$|pino$)/ }, ({ path, kind }) =>
      kind === 'require-call' ? { path, external: true } : { path, namespace: 'required' },
    );
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** Of zod's own `z`, esbuild must keep everything, sixty languages of messages included. Of this one, only what is used. */
const leanZod = {
  name: 'lean-zod',
  setup(bundler) {
    bundler.onLoad({ filter: /dist[\\/](bin|commands|src)[\\/]/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace("import { z } from 'zod'", "import * as z from 'zod'"),
    }));
  },
};

rmSync('dist', { recursive: true, force: true });
execSync('tsc', { stdio: 'inherit' });
await build({
  entryPoints: ['dist/bin/hitdice.js', 'dist/bin/worker.js'],
  outdir: 'dist/program',
  bundle: true,
  splitting: true,
  plugins: [required, leanZod],
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
  packages: 'external',
  // Kysely is some 250 files, which a bot with a database loads at start-up. Given as a path, it is bundled too.
  // So are zod and the decoder, which every start loads.
  alias: {
    kysely: fileURLToPath(import.meta.resolve('kysely')),
    zod: fileURLToPath(import.meta.resolve('zod')),
    '@exodus/bytes': './node_modules/@exodus/bytes',
  },
  platform: 'node',
  format: 'esm',
});
copyFileSync('node_modules/zod/LICENSE', 'dist/program/zod.LICENSE');
copyFileSync('node_modules/kysely/LICENSE', 'dist/program/kysely.LICENSE');
copyFileSync('node_modules/@exodus/bytes/LICENSE', 'dist/program/exodus-bytes.LICENSE');
await (await import('./dist/src/views/monster/first-pages.js')).writeFirstPages();
// The tests build again unless this is newer than the source.
writeFileSync('dist/built', '');
