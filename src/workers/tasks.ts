import { Refusal, type RefusalHints } from '../refusal.js';

/** Work too slow for the event loop. Its input and output cross threads, so both must be plain data. */
export interface Task<Input, Output> {
  /** Its key in the worker's list of tasks. */
  readonly name: string;
  run(input: Input): Output | Promise<Output>;
}

export interface Workers {
  /** A Refusal thrown by the task arrives as a Refusal. So does a full queue. */
  run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
}

interface Job {
  readonly name: string;
  readonly input: unknown;
}

/** An error loses its class between threads, so a Refusal travels as a result. */
export type JobResult<Output> = { output: Output } | { refusal: { message: string; hints: RefusalHints } };

/** The worker's side. Each task's module is imported when it is first asked for. */
export function serveTasks(
  tasks: Readonly<Record<string, () => Promise<Task<unknown, unknown>>>>,
): (job: Job) => Promise<JobResult<unknown>> {
  return async ({ name, input }) => {
    const task = await tasks[name]?.();
    if (!task) throw new Error(`The worker has no task named ${name}`);
    try {
      return { output: await task.run(input) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: { message: error.message, hints: error.hints } };
      throw error;
    }
  };
}
