// What a step did, as data, in stored format 2. Whatever would tell a hidden combatant's numbers is under `secret`,
// or makes the whole event `confidential`. Text that a user or a homebrew monster may have supplied is under `name`.

import { z } from 'zod';
import { defenceSchema, flag } from '../combat/creature.js';
import { healthSchema, STATES } from '../combat/health.js';
import { WOUND_RESULTS } from '../combat/rules.js';
import { combatantSchema, demandSchema, type Fight, userIdSchema } from './fight.js';

const HEALTH_WORDS = ['Unhurt', 'Hurt', 'Bloodied', 'Near death', 'Down'] as const;

const numbersSchema = z.object({
  hp: z.int(),
  maxHp: z.int(),
  temp: z.int(),
  state: z.enum(STATES).optional(),
  ...healthSchema.pick({ nonlethal: true, deathSaves: true }).shape,
});

const REMARKS = [
  ...WOUND_RESULTS,
  ...([
    'saved',
    'halved',
    'no damage',
    'no bypass',
    'shielded',
    'shielding',
    'off temp',
    'ignored',
    'no criticals',
  ] as const),
  ...(['nonlethal', 'no nonlethal', 'to knock out', 'magic unsaid', 'spell level unknown', 'one attack'] as const),
  ...([
    'temp stacks',
    'temp kept',
    'source kept',
    'unnamed source kept',
    'cannot be healed',
    'no temp',
    'cure harms',
  ] as const),
  ...(['legendary resistance', 'resistances left', 'legendary left', 'level unknown', 'con unknown'] as const),
  ...(['hit dice left', 'too hurt to rest', 'strain', 'loses turn', 'saves lapse'] as const),
] as const;

/** How a d20 came out. */
const d20Schema = z.object({
  faces: z.array(z.int()),
  kept: z.int(),
  bonus: z.int(),
  /** What other dice added. */
  extra: z.int(),
  /** The face of the roll to confirm a critical hit. */
  confirm: z.int().optional(),
  /** The d100 against a miss chance. */
  percentile: z.int().optional(),
});

const bearing = {
  edge: z.enum(['advantage', 'disadvantage', 'elven']).optional(),
  /** The conditions that changed the roll. */
  influences: z.array(z.string()),
};

const calledSchema = demandSchema.pick({ purpose: true, ability: true, dc: true });

const changeSchema = z.object({
  what: z.enum([
    ...(['game', 'maxHp', 'hp', 'temp', 'dead', 'alive', 'dr', 'resists', 'player', 'hidden', 'shown'] as const),
    ...(['rage', 'rage ends', 'fatigued', 'partner', 'no partner'] as const),
    ...(['ac', 'touch ac', 'flat-footed ac', 'initiative', 'initiative bonus', 'level', 'con', 'stable'] as const),
    ...(['levels restored', 'scores restored'] as const),
  ]),
  figure: z.int().optional(),
  rounds: z.int().optional(),
  game: z.string().optional(),
  defences: z.array(defenceSchema).optional(),
});

function event<const Kind extends string, Open extends z.ZodRawShape, Secret extends z.ZodType>(
  kind: Kind,
  open: Open,
  secret: Secret,
) {
  return z.object({ kind: z.literal(kind), who: z.int(), confidential: flag, secret: secret.optional(), ...open });
}

const eventSchema = z.discriminatedUnion('kind', [
  event(
    'joins',
    { as: combatantSchema.shape.kind, batch: z.int(), game: z.string().optional() },
    z.object({ numbers: numbersSchema, defences: z.array(defenceSchema) }),
  ),
  event('leaves', {}, z.never()),
  /** `parts` are the damage before any defence. A friend shield partner's share has none. */
  event(
    'hit',
    { parts: z.array(z.object({ type: z.string(), amount: z.int() })) },
    z.object({ taken: z.int(), wasDead: flag }),
  ),
  /** Of an ability, or `negative levels`. */
  event('sapped', { of: z.string(), amount: z.int() }, z.never()),
  /** The defence comes without its figure. */
  event('guard', { how: z.enum(['applied', 'undecided']), defence: defenceSchema }, z.int().nullable()),
  event('bypassed', { kinds: z.array(defenceSchema.shape.kind) }, z.never()),
  event('remark', { what: z.enum(REMARKS), figure: z.int().optional() }, z.never()),
  /** `isGuess` where it was rolled at +0 for want of a bonus. */
  event('initiative', { isGuess: flag }, z.int()),
  event('turn', { round: z.int() }, z.never()),
  event('acts', { name: z.string() }, z.never()),
  /** `against` tells of the target, and is a secret of both. */
  event(
    'attack',
    {
      name: z.string(),
      target: z.int(),
      outcome: z.enum(['miss', 'hit', 'critical']),
      against: z.object({ ac: z.int(), chance: z.number() }).optional(),
      ...bearing,
    },
    d20Schema,
  ),
  /** What the bot leaves to the DM. */
  event('rider', { name: z.string() }, z.never()),
  event('attacks unspent', { count: z.int() }, z.never()),
  event('recharge', { name: z.string(), isBack: z.boolean() }, z.never()),
  event('owes', calledSchema.shape, z.never()),
  event(
    'save',
    { ...calledSchema.shape, isMade: z.boolean(), ...bearing },
    d20Schema.extend({ chance: z.number().optional() }),
  ),
  event(
    'condition',
    {
      name: z.string(),
      how: z.enum(['gains', 'ends', 'immune', 'absent']),
      isLabel: flag,
      level: z.int().optional(),
      rounds: z.int().optional(),
      escapeDc: z.int().optional(),
    },
    z.never(),
  ),
  /** The secret is the d100. */
  event('bleeds', { isStable: z.boolean() }, z.int()),
  event('regenerates', {}, z.int()),
  event('rests', { length: z.enum(['short', 'long']) }, z.object({ gain: z.int(), dice: z.string().optional() })),
  event('healed', {}, z.object({ amount: z.int(), gain: z.int(), nonlethal: z.int().optional(), wasDead: flag })),
  event('given temp', {}, z.object({ amount: z.int(), wasDead: flag })),
  event('changed', {}, z.array(changeSchema)),
  /** How the events before it left the combatant. */
  event('status', { word: z.enum(HEALTH_WORDS) }, numbersSchema),
  /** A line of a format 1 log, which held sentences. */
  event('told', { text: z.string() }, z.string()),
]);

const aboutSchema = combatantSchema.pick({ id: true, name: true, owner: true, hidden: true });

export const logEntrySchema = z.object({
  format: z.literal(2),
  action: z.enum([
    'add',
    'damage',
    'heal',
    'temp',
    'set',
    'remove',
    'end',
    'start',
    'next',
    'attack',
    'save',
    'condition',
    'rest',
  ]),
  by: userIdSchema,
  /** Those whom its events name by id, as the step left them. */
  cast: z.array(aboutSchema),
  events: z.array(eventSchema),
  /**
   * Present if anything was rolled. `dice` are those of an amount, or empty. A replay is a roll whose seed was typed in.
   * `isUnseen` where all that was rolled may be a hidden combatant's.
   */
  roll: z.object({ dice: z.string(), seed: z.string(), replay: z.boolean(), isUnseen: flag }).optional(),
  /** The faces of real d20s that were typed in, and how many of them the step had a use for. */
  entered: z.object({ faces: z.array(z.int()), used: z.int() }).optional(),
  /** At its end: for the monsters that were beaten, and for those that were not. */
  reward: z.object({ xp: z.int(), xpLeft: z.int(), challenges: z.array(z.string()) }).optional(),
  /** Present where the step made somebody the DM. */
  newDm: userIdSchema.optional(),
  /** Present where the step changed the fight's game. */
  newGame: z.string().optional(),
});

export type HealthWord = (typeof HEALTH_WORDS)[number];
export type Numbers = z.infer<typeof numbersSchema>;
export type Remark = (typeof REMARKS)[number];
/** A save that was called for, without what hangs on it. */
export type Called = z.infer<typeof calledSchema>;
export type D20 = z.infer<typeof d20Schema>;
export type Change = z.infer<typeof changeSchema>;
export type FightEvent = z.infer<typeof eventSchema>;
export type About = z.infer<typeof aboutSchema>;
export type LogEntry = z.infer<typeof logEntrySchema>;

/** One change: the fight as it leaves it, and its record. */
export interface Step {
  readonly fight: Fight;
  readonly entry: LogEntry;
}

export interface FightLog {
  readonly fight: Fight;
  /** Newest first. They may reach back into the channel's earlier fights. */
  readonly entries: readonly LogEntry[];
}
