import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * The files that run first, in this order. Those that wait on real deadlines are spread among those that compute, so
 * that no core is idle. A backup and a read-only file force a garbage collection, which is quick only in a new worker.
 */
const FIRST = [
  'discord/any-option',
  'store/backup',
  'program/gateway',
  'store/read-only',
  'program/faults',
  'monster/every-entry',
  'duel/character',
  'discord/any-length',
  'discord/any-control',
  'duel/hero',
  'store/faults',
  'bestiary/homebrew/round-trip',
  'fight/every-attack',
  'homebrew/everywhere',
  'program/workers',
  'builds/optimiser',
  'console/console',
  'program/replicas',
  'program/shipped',
  'store/processes',
  'discord/http',
];

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const first = FIRST.flatMap((name) => files.filter(({ moduleId }) => moduleId.endsWith(`test/${name}.test.ts`)));
    return [...new Set([...first, ...(await super.sort(files))])];
  }
}

const COMPILED = fileURLToPath(new URL('dist', import.meta.url)).replaceAll('\\', '/');

export default defineConfig({
  // Node itself runs the compiled source. Vitest would transform it again, and turn each use of an import into a call.
  resolve: { alias: [{ find: /^(?:\.\.\/)+((?:bin|commands|src)\/.*)/, replacement: `${COMPILED}/$1` }] },
  test: {
    server: { deps: { external: [/\/dist\/(bin|commands|src)\//] } },
    // A change to the source needs a new build, and so a new run.
    watch: false,
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // A worker loads the source and the data once, for all its files. So a test must undo what it changes globally.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // One more than there are cores, since about one is waiting at any time. Each worker compiles the code anew.
    maxWorkers: availableParallelism() + 1,
    // The cores have no time to spare for V8's own work: collecting garbage, and optimising code that runs for seconds.
    execArgv: [
      '--min-semi-space-size=32',
      '--max-semi-space-size=32',
      '--initial-old-space-size=512',
      '--single-threaded-gc',
      '--no-flush-bytecode',
      '--max-inlined-bytecode-size-cumulative=100',
    ],
    sequence: { sequencer: SlowFirst },
  },
});
