// A step as it is stored, with a note of who typed each text in it, so that /forget can find a user's words.

import { LRUCache } from 'lru-cache';
import memoize from 'memoize';
import { z } from 'zod';
import { type About, type LogEntry, logEntrySchema, type Step } from '../fight/events.js';
import { type Combatant, type Fight, fightSchema, withEach } from '../fight/fight.js';
import { format1Entry, format1Fight } from '../fight/format-1.js';
import { withTextsRewritten } from '../fight/texts.js';
import { jsonAs } from '../read-json.js';
import { Refusal } from '../refusal.js';
import type { Tables } from './database/tables.js';

/** A user's id, or null once forgotten, by `nameKey` or `textKey`. */
const authorsSchema = z.record(z.string(), z.string().nullable());
type Authors = z.infer<typeof authorsSchema>;

export interface StoredStep extends Step {
  readonly authors: Authors;
}

type StepColumns = Pick<Tables['fight_steps'], 'fight' | 'entry' | 'authors'>;

/** In UTF-16 units. Fifty combatants with all that they may have come to less than half of it. */
const MAX_STEP_SIZE = 256 * 1024;

export const BLANK_STEP: StepColumns = { fight: '', entry: '', authors: '' };

// A step of format 1 stays as it is on disk, and is upgraded as it is read.
const storedFight = z.union([fightSchema, format1Fight]);
const storedEntry = z.union([logEntrySchema, format1Entry]);

/** One step is read several times within a moment: by a rehearsal, by the change itself, and for the board. None alters it. */
function recentlyRead<T>(schema: z.ZodType<T>): (json: string) => T | undefined {
  return memoize((json: string) => jsonAs(schema, json), { cache: new LRUCache({ max: 200 }) });
}

export const readFight: (json: string) => Fight | undefined = recentlyRead(storedFight);
export const readEntry: (json: string) => LogEntry | undefined = recentlyRead(storedEntry);

export function readStep(row: StepColumns): StoredStep | undefined {
  const [fight, entry, authors] = [readFight(row.fight), readEntry(row.entry), jsonAs(authorsSchema, row.authors)];
  return fight && entry && authors && { fight, entry, authors };
}

/** Stat blocks are kept apart, in `fight_creatures`. */
function fightJson(fight: Fight): string {
  return JSON.stringify(withEach(fight, ({ statBlock, ...who }) => who));
}

export function stepColumns({ fight, entry, authors }: StoredStep): StepColumns {
  return { fight: fightJson(fight), entry: JSON.stringify(entry), authors: JSON.stringify(authors) };
}

/** A fight that is already too large, from before there was a limit, can still shrink and end. */
export function checkedColumns(step: StoredStep, previous: Step | undefined): StepColumns {
  const columns = stepColumns(step);
  if (columns.fight.length + columns.entry.length + columns.authors.length <= MAX_STEP_SIZE) return columns;
  if (previous && (step.fight.ended || columns.fight.length < fightJson(previous.fight).length)) return columns;
  throw new Refusal('That would make this fight too large to store, so nothing changed. Remove someone, or end it.');
}

const nameKey = ({ id }: { id: number }): string => String(id);
const textKey = (about: number, text: string): string => `${about}:${text}`;

/** The combatants in the fight and the party, and those that only the log entry still names. */
function everyoneIn({ fight, entry }: Step): About[] {
  return [...fight.combatants, ...(fight.party ?? []), ...entry.cast];
}

function authored(step: Step, authorOf: (key: string) => string | null): StoredStep {
  const keys = everyoneIn(step).map(nameKey);
  withTextsRewritten(step, (about, text) => {
    keys.push(textKey(about, text));
    return text;
  });
  return { fight: step.fight, entry: step.entry, authors: Object.fromEntries(keys.map((key) => [key, authorOf(key)])) };
}

/** What is new in a step was typed by the one who took it. */
export function withAuthors(step: Step, previous: StoredStep | undefined, userId: string): StoredStep {
  const known = previous?.authors ?? {};
  return authored(step, (key) => (known[key] === undefined ? userId : known[key]));
}

/** Everyone whose id the step holds. */
export function usersIn(step: StoredStep): Set<string> {
  const { fight, entry, authors } = step;
  const owners = everyoneIn(step).map((each) => each.owner);
  return new Set([fight.dm, entry.by, entry.newDm, ...owners, ...Object.values(authors)].flatMap((id) => id ?? []));
}

/**
 * The step without the user's id, characters' names and dice, or any name or source that the user typed for another.
 * The characters stay in play. If the user was the DM, that seat is open again.
 */
export function stepWithoutUser(stored: StoredStep, userId: string): StoredStep {
  const { authors } = stored;
  const other = (id: string | null | undefined): string | null => (id === userId ? null : (id ?? null));
  const theirs = new Set(
    everyoneIn(stored)
      .filter((who) => who.owner === userId || authors[nameKey(who)] === userId)
      .map(({ id }) => id),
  );
  const { fight, entry } = withTextsRewritten(stored, (about, text, blank) =>
    theirs.has(about) || authors[textKey(about, text)] === userId ? blank : text,
  );
  // A typed name cannot start with "#", so this one is never taken.
  const unnamed = <Who extends About>(who: Who): Who =>
    theirs.has(who.id) ? { ...who, name: `#${who.id}`, owner: other(who.owner) } : who;
  // The id of a homebrew monster is made of its name.
  const erased = (who: Combatant): Combatant =>
    unnamed(theirs.has(who.id) && who.monster?.copy ? { ...who, monster: undefined } : who);
  const seat = fight.dm === userId && { dm: null, dmSettled: false };
  const step = {
    fight: withEach({ ...fight, ...seat }, erased),
    entry: {
      ...entry,
      ...(entry.by === userId && { by: null, roll: undefined, entered: undefined }),
      ...(entry.newDm === userId && { newDm: null }),
      cast: entry.cast.map(unnamed),
    },
  };
  return authored(step, (key) => other(authors[key]));
}
