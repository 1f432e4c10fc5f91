// What the subcommands of /fight and the board's buttons have in common.

import pTimeout from 'p-timeout';
import type { Context, SuggestContext } from '../../src/discord/context.js';
import { STORE_DEADLINE, type TextOption } from '../../src/discord/options.js';
import type { MessageReply } from '../../src/discord/replies/reply.js';
import type { RolledStep } from '../../src/fight/amounts.js';
import type { Mover } from '../../src/fight/draft.js';
import { AC_LIMITS, type Fight, partyOf } from '../../src/fight/fight.js';
import { GROUP_NAMES } from '../../src/fight/names.js';
import type { Actor } from '../../src/fight/permissions.js';
import { readFaces } from '../../src/fight/typed.js';
import type { Game } from '../../src/games/ruleset.js';
import { DamagedFight } from '../../src/store/fights.js';
import { type Asides, pressedView, RECENT_STEPS, stepView } from '../../src/views/fight/step.js';
import type { Seed } from '../../src/views/roll/seed.js';
import { STARTED_OVER } from '../../src/views/store/notice.js';
import type { GameScope } from '../common/game.js';
import { ANY_GAME } from '../common/monster-name.js';
import { chooseSeed } from '../common/rolling.js';
import { requestOf, type Services } from '../common/services.js';

/** `private` says that the user asked for the answer to be theirs alone. `board` is the one to rewrite. */
export type FightContext = Context<Services> & { readonly private: boolean; readonly board?: 'public' | 'private' };

export const FIGHT_GAMES: GameScope<Game> = { ...ANY_GAME, fallback: 'dnd-5e-2014' };

export function readerOf(context: FightContext): Actor | undefined {
  return context.private ? context.asker : undefined;
}

/** The channel's fight, open or ended. */
export function lastFight({ services, asker }: Context<Services>): Promise<Fight | undefined> {
  return services.store.fights.read(asker.channelId);
}

/** A new fight can take the place of a damaged one. */
export function soundFight(context: Context<Services>): Promise<Fight | undefined> {
  return lastFight(context).catch((error) => (error instanceof DamagedFight ? undefined : Promise.reject(error)));
}

interface Extras extends Asides {
  /** As it was typed, or the one that has already rolled the hit points. */
  readonly seed?: string | Seed;
  /** What real dice showed, as it was typed. */
  readonly d20?: string;
}

/** Stores the step, and only then answers. */
export async function takeStep(
  context: FightContext,
  decide: (current: Fight | undefined, actor: Mover) => RolledStep,
  { seed: given, d20, ...asides }: Extras = {},
): Promise<MessageReply> {
  const { services, asker, board } = context;
  const seed = typeof given === 'object' ? given : chooseSeed(given, context);
  const mover = { ...asker, seed, faces: d20 === undefined ? undefined : readFaces(d20) };
  const step = await services.store.fights.change(requestOf(context), (current) => decide(current, mover));
  if (board) {
    // Others may have pressed meanwhile, and whichever answer arrives last should show their steps too.
    const read = await services.store.fights
      .log(asker.channelId, { skip: 0, take: RECENT_STEPS })
      .catch(() => undefined);
    const log = read && read.fight.steps >= step.fight.steps ? read : { fight: step.fight, entries: [step.entry] };
    return pressedView(step, log, asker, board === 'private', asides);
  }
  const reply = stepView(step, asker, context.private, asides);
  return step.metDamage ? { ...reply, content: `${STARTED_OVER}\n${reply.content}` } : reply;
}

/** For a press on a board, or a form that one opened. What it does is for the whole table, also from a private board. */
export function fromBoard(context: FightContext): FightContext {
  return { ...context, private: false, board: context.private ? 'private' : 'public' };
}

/** Completes the last of a list of words, and keeps those before it. */
export function completeList(typed: string, words: readonly string[]): string[] {
  const parts = typed.split(',').map((part) => part.trim());
  const start = parts.pop()?.toLowerCase() ?? '';
  const unused = words.filter((word) => !parts.some((part) => part.toLowerCase() === word.toLowerCase()));
  const fitting = unused.filter((word) => ` ${word.toLowerCase()}`.includes(` ${start}`));
  return fitting.map((word) => [...parts, word].join(', '));
}

export async function fightForSuggestions(context: SuggestContext<Services>): Promise<Fight | undefined> {
  const fight = await pTimeout(soundFight(context), STORE_DEADLINE).catch(() => undefined);
  // Between fights it is the party that can be named.
  return fight?.ended ? { ...fight, combatants: partyOf(fight), turn: undefined } : fight;
}

/** Autocomplete offers names alone: Discord may submit a label, and then shows it to everyone. */
export async function combatantNames(context: SuggestContext<Services>): Promise<string[]> {
  return (await fightForSuggestions(context))?.combatants.map(({ name }) => name) ?? [];
}

async function suggestCombatants(typed: string, context: SuggestContext<Services>): Promise<string[]> {
  const names = await combatantNames(context);
  return completeList(typed, names.length > 1 && !typed.includes(',') ? [...names, ...GROUP_NAMES] : names);
}

export function targetsOption(description: string): TextOption<Services> {
  return { type: 'text', description, maxLength: 1000, suggest: suggestCombatants };
}

export const targetOption = { ...targetsOption('Names with commas between, or all'), required: true } as const;

export const drOption = { type: 'text', description: 'Damage reduction, such as 3 or 5/magic' } as const;

export const resistsOption = { type: 'text', description: 'Such as: fire, cold 10, immune poison' } as const;

export const acOption = { type: 'integer', description: 'Armour class', ...AC_LIMITS } as const;

export const levelOption = { type: 'integer', description: 'Its level or Hit Dice', min: 1, max: 200 } as const;

export const initiativeOption = { type: 'text', description: 'A result such as 15, or a bonus such as +2' } as const;

export const d20Option = {
  type: 'text',
  description: 'What real d20s showed, in order: 17, 4',
  maxLength: 200,
} as const;

export const legendaryOption = { type: 'boolean', description: 'False keeps its Legendary Resistance' } as const;
