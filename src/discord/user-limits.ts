// What keeps one user from holding up the others.
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from '../refusal.js';
import { counted } from '../text.js';

export const COMMANDS_A_MINUTE = 60;
const MINUTE_MS = 60_000;
/** Someone who floods stays among the most recent users, so forgetting the rest frees nobody from the limit. */
const USERS_REMEMBERED = 10_000;
/** A job this quick, with none waiting behind it, is not worth a timer. */
const QUICK_MS = 20;
const LONGEST_REST_MS = 100;

/** Counts a command of this user, or throws a Refusal if it is one too many. */
export type RateLimit = (userId: string) => void;

export function createRateLimit(now: () => number = () => performance.now()): RateLimit {
  const recent = new LRUCache<string, number[]>({ max: USERS_REMEMBERED });
  return (userId) => {
    const time = now();
    const times = (recent.get(userId) ?? []).filter((then) => time - then < MINUTE_MS);
    const [oldest = time] = times;
    if (times.length >= COMMANDS_A_MINUTE) {
      const wait = counted(Math.ceil((oldest + MINUTE_MS - time) / 1000), 'second');
      throw new Refusal(`You have reached the limit of ${COMMANDS_A_MINUTE} commands a minute. Try again in ${wait}.`);
    }
    recent.set(userId, [...times, time]);
  };
}

/** Runs a job when the earlier ones of its user are done. */
export type InTurn = <Result>(job: () => Promise<Result>) => Promise<Result>;

/**
 * Runs each user's jobs in order, one at a time, resting after each for as long as it took. Sixty costly commands
 * in one burst thus take one worker and half the event loop at most, and other users' answers go out between them.
 */
export function createUserQueues(longestQueue: number): (userId: string) => InTurn {
  /** Only those with a job under way. */
  const queues = new Map<string, LimitFunction>();
  /** Nearly every job finds its user idle, and making a queue costs more than using one. */
  const spare: LimitFunction[] = [];
  return (userId) => (job) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(userId) ?? spare.pop() ?? pLimit(1);
      if (queue.activeCount + queue.pendingCount >= longestQueue) {
        throw new Refusal('Your earlier commands are still being answered. Try again in a moment.');
      }
      queues.set(userId, queue);
      void queue(async () => {
        const started = performance.now();
        await job().then(resolve, reject);
        const took = performance.now() - started;
        if (took >= QUICK_MS || queue.pendingCount > 0) await sleep(Math.min(took, LONGEST_REST_MS));
        if (queue.pendingCount > 0) return;
        queues.delete(userId);
        spare.push(queue);
      });
    });
}
