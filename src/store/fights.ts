import type { FightLog, LogEntry, Step } from '../fight/events.js';
import type { Fight } from '../fight/fight.js';
import { Refusal } from '../refusal.js';
import type { Database } from './database/database.js';
import type { Queries } from './database/tables.js';
import { dropStatBlocks, keepStatBlocks, withStatBlocks } from './fight-creatures.js';
import {
  checkedColumns,
  readEntry,
  readFight,
  readStep,
  type StoredStep,
  usersIn,
  withAuthors,
} from './fight-steps.js';
import { lockKey, type UserRequest, type Writer } from './writer.js';

/** How far back a channel's undo and log reach. */
export const STEPS_KEPT = 500;

export interface FightRequest extends UserRequest {
  readonly channelId: string;
}

interface Undone {
  /** The state before the undone step: undefined if that was the channel's first. */
  readonly fight: Fight | undefined;
  readonly entry: LogEntry;
}

interface NumberedStep extends StoredStep {
  readonly number: number;
}

/** Set when a damaged step was met, which the user must be told. */
interface Damage {
  readonly metDamage?: boolean;
}

export const DAMAGED = 'is damaged in the database, and is kept for the bot’s host to repair.';

/** The newest step cannot be read, so there is no fight to go on with. */
export class DamagedFight extends Refusal {
  constructor() {
    super(`This channel’s fight ${DAMAGED} Adding anyone starts a new one.`, { example: '/fight add name:goblin' });
  }
}

/** A damaged step is null. */
async function newestSteps(db: Queries, channelId: string, count: number): Promise<(NumberedStep | null)[]> {
  const rows = await db
    .selectFrom('fight_steps')
    .select(['step', 'fight', 'entry', 'authors'])
    .where('channel_id', '=', channelId)
    .orderBy('step', 'desc')
    .limit(count)
    .execute();
  const steps = [];
  for (const row of rows) {
    const step = Number.isSafeInteger(row.step) && readStep(row);
    steps.push(step ? { ...step, number: row.step, fight: await withStatBlocks(db, channelId, step.fight) } : null);
  }
  return steps;
}

/** Moves a channel's steps out of play. Under their new key, /forget and expiry still reach them. */
async function setAside(db: Queries, channelId: string): Promise<void> {
  const channel_id = `damaged:${channelId}:${new Date().toISOString()}`;
  await noteChange(db, channelId);
  for (const table of ['fight_steps', 'fight_users', 'fight_channels', 'fight_creatures'] as const) {
    await db.updateTable(table).set({ channel_id }).where('channel_id', '=', channelId).execute();
  }
}

async function noteChange(db: Queries, channelId: string): Promise<void> {
  const changed_at = Date.now();
  await db
    .insertInto('fight_channels')
    .values({ channel_id: channelId, changed_at })
    .onConflict((conflict) => conflict.column('channel_id').doUpdateSet({ changed_at }))
    .execute();
}

async function push(db: Queries, channelId: string, step: StoredStep, top: NumberedStep | undefined): Promise<void> {
  const number = (top?.number ?? 0) + 1;
  await db
    .insertInto('fight_steps')
    .values({ channel_id: channelId, step: number, ...checkedColumns(step, top) })
    .execute();
  await noteChange(db, channelId);
  if (number > STEPS_KEPT) await deleteStep(db, channelId, number - STEPS_KEPT);
  // A step that undo can still reach may use a copy from well before it.
  if (number % STEPS_KEPT === 0) await dropStatBlocks(db, channelId, number - 2 * STEPS_KEPT, step.fight);

  const listed = top && usersIn(top);
  const newcomers = [...usersIn(step)].filter((userId) => !listed?.has(userId));
  if (newcomers.length === 0) return;
  await db
    .insertInto('fight_users')
    .values(newcomers.map((userId) => ({ user_id: userId, channel_id: channelId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

function startOver<S extends Step>(decide: (current: undefined) => S): S & Damage {
  try {
    return { ...decide(undefined), metDamage: true };
  } catch (error) {
    throw error instanceof Refusal ? new DamagedFight() : error;
  }
}

async function deleteStep(db: Queries, channelId: string, number: number): Promise<void> {
  await db.deleteFrom('fight_steps').where('channel_id', '=', channelId).where('step', '=', number).execute();
}

/**
 * A channel has a stack of steps. Each is a row with the whole fight as it left it, so no call has to replay the ones
 * before. Ending a fight is a step like any other, and the next fight goes on the same stack.
 *
 * The callbacks of `change` and `undo` may be run again, so they must be pure. If one throws, nothing is stored.
 */
export class Fights {
  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {}

  /** The channel's fight, open or ended. */
  async read(channelId: string): Promise<Fight | undefined> {
    const [top] = (await this.database.read((db) => newestSteps(db, channelId, 1))) ?? [];
    if (top === null) throw new DamagedFight();
    return top?.fight;
  }

  /** A step that needs no fight takes the place of a damaged one. */
  change<S extends Step>(request: FightRequest, decide: (current: Fight | undefined) => S): Promise<S & Damage> {
    const { channelId, interactionId, userId } = request;
    return this.writer.once(lockKey('channel', channelId), interactionId, async (db) => {
      const [top] = await newestSteps(db, channelId, 1);
      const decided = top === null ? startOver(decide) : decide(top?.fight);
      if (top === null) await setAside(db, channelId);
      const place = { channel_id: channelId, user_id: userId, step: (top?.number ?? 0) + 1 };
      const next = { ...decided, fight: await keepStatBlocks(db, place, { ...decided.fight, stamp: interactionId }) };
      await push(db, channelId, withAuthors(next, top ?? undefined, userId), top ?? undefined);
      return next;
    });
  }

  /** Takes the top step off, its log entry included, unless `check` throws. Undefined if there is none to take. */
  undo(request: FightRequest, check: (last: Step) => void): Promise<Undone | undefined> {
    const { channelId, interactionId } = request;
    return this.writer.once(lockKey('channel', channelId), interactionId, async (db) => {
      const [top, below] = await newestSteps(db, channelId, 2);
      if (top === null) throw new DamagedFight();
      if (below === null) throw new Refusal(`Nothing was undone: the step before this one ${DAMAGED}`);
      // The oldest step kept stays, unless it is the very first: the state before it is gone.
      if (!top || (!below && top.number > 1)) return undefined;
      check({ fight: top.fight, entry: top.entry });
      await deleteStep(db, channelId, top.number);
      await noteChange(db, channelId);
      return { fight: below?.fight, entry: top.entry };
    });
  }

  /** The fight, and up to `take` entries after the newest `skip`. They stop at a damaged one. */
  log(channelId: string, { skip, take }: { skip: number; take: number }): Promise<(FightLog & Damage) | undefined> {
    return this.database.read(async (db) => {
      const newest = db.selectFrom('fight_steps').where('channel_id', '=', channelId).orderBy('step', 'desc');
      const fight = newest.select(['step', 'fight as json']).limit(1);
      const entries = newest.select(['step', 'entry as json']).limit(take).offset(Math.min(skip, STEPS_KEPT));
      // One statement, so that both are of one moment.
      const [first, ...rest] = await db
        .selectFrom(fight.as('fight'))
        .select((row) => ['step', 'json', row.lit<number>(0).as('part')])
        .unionAll(db.selectFrom(entries.as('entries')).select((row) => ['step', 'json', row.lit<number>(1).as('part')]))
        .orderBy('part')
        .orderBy('step', 'desc')
        .execute();
      if (!first) return undefined;
      const stored = readFight(first.json);
      if (!stored) throw new DamagedFight();
      const current = await withStatBlocks(db, channelId, stored);
      const sound: LogEntry[] = [];
      for (const { json } of rest) {
        const entry = readEntry(json);
        if (!entry) return { fight: current, entries: sound, metDamage: true };
        sound.push(entry);
      }
      return { fight: current, entries: sound };
    });
  }
}
