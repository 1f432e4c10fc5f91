import pLimit from 'p-limit';
import type { Piscina } from 'piscina';
import type { Log } from '../log.js';
import { Refusal } from '../refusal.js';
import type { JobResult, Task, Workers } from './tasks.js';

/** Two, so that a chart need not wait for a large pack. */
const THREADS = 2;
const LONGEST_QUEUE = 200;
const IDLE_MS = 60_000;
const TASK_TIMEOUT_MS = 120_000;

/** The one pool of worker threads. Nothing is loaded or started before the first task, and idle threads end. */
export class WorkerPool implements Workers {
  #pool: Promise<Piscina> | undefined;
  /** Tasks wait here, since Piscina starts no thread for its own queue when the running ones crash. */
  readonly #queue = pLimit(THREADS);

  /** `entry` is a module whose default export comes from `serveTasks`. */
  constructor(
    private readonly entry: URL,
    private readonly log?: Log,
  ) {}

  async run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    if (this.#queue.pendingCount >= LONGEST_QUEUE) throw new Refusal('The bot is very busy. Try again in a moment.');
    return this.#queue(async () => {
      this.#pool ??= this.#start();
      const signal = AbortSignal.timeout(TASK_TIMEOUT_MS);
      const result: JobResult<Output> = await (await this.#pool).run({ name: task.name, input }, { signal });
      if ('refusal' in result) throw new Refusal(result.refusal.message, result.refusal.hints);
      return result.output;
    });
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const filename = this.entry.href;
    const pool = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      // By default an idle thread blocks its event loop, and so never runs the finalisers that free native memory.
      atomics: 'disabled',
      // By default each thread would keep up to 48 MiB for new objects.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    // A thread crashed outside a task. Unheard, that would end the process.
    return pool.on('error', (error: unknown) => {
      this.log?.error({ error }, 'A worker thread crashed');
      // If it could not even start, this fails the tasks that it was started for. The pool can be used again.
      if (pool.threads.length === 0) void pool.destroy();
    });
  }
}
