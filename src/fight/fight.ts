// Stored format 2. Every later release must read it: add only optional keys, and never change what a key means.

import memoize from 'memoize';
import { z } from 'zod';
import {
  actionSchema,
  type Creature,
  creatureSchema,
  flag,
  PLAIN_CREATURE,
  savingThrowSchema,
} from '../combat/creature.js';
import { type Fighter, healthSchema } from '../combat/health.js';
import { WOUND_SAVES } from '../combat/rules.js';
import { builtInMonsters, creatureOf } from '../games/index.js';

export const MAX_COMBATANTS = 50;
/** The party keeps the characters who fought last. */
export const MAX_PARTY = 20;
export const MAX_HIT_POINTS = 1_000_000;
export const AC_LIMITS = { min: -20, max: 200 } as const;

/** Null once that user has been forgotten. */
export const userIdSchema = z.string().nullable();

const conditionSchema = z.object({
  /** One of the game's, in lower case, or a label as it was typed. */
  name: z.string(),
  isLabel: flag,
  /** Of exhaustion, or of the spell that it concentrates on. */
  level: z.int().optional(),
  /** The id of whoever caused it. */
  source: z.int().optional(),
  /** How many ends of its own turns it has left. */
  rounds: z.int().optional(),
  /** It ends at that point of this combatant's turn, or with `skipsOne` of the turn after. */
  until: z.object({ who: z.int(), at: z.enum(['start', 'end']), skipsOne: flag }).optional(),
  repeatSave: savingThrowSchema.extend({ when: z.enum(['end of turn', 'on damage']) }).optional(),
  /** It ends with the condition of this name. */
  during: z.string().optional(),
  /** It ends when its source can no longer act. */
  isHold: flag,
  endsOnDamage: flag,
  endsOnHealing: flag,
  endsWithFight: flag,
  escapeDc: z.int().optional(),
});

/** Damage that has been rolled, before any save or defence. */
const blowSchema = z.object({
  parts: z.array(z.object({ type: z.string(), amount: z.int(), qualities: z.array(z.string()) })),
  isCritical: flag,
  isCoupDeGrace: flag,
});

/** A save that has been called for, with what hangs on it. */
export const demandSchema = savingThrowSchema.extend({
  purpose: z.enum(['effect', 'concentration', 'death', 'shake off', ...WOUND_SAVES]),
  blow: blowSchema.optional(),
  /** What a failure brings on, or for `shake off` what a success ends. */
  conditions: z.array(conditionSchema).optional(),
});

export const combatantSchema = healthSchema.extend({
  id: z.int(),
  name: z.string(),
  kind: z.enum(['monster', 'character']),
  /** Whose character it is. A monster has no owner. */
  owner: userIdSchema,
  /** The id of the game whose rules it follows. */
  game: z.string(),
  hidden: z.boolean(),
  /** Its place in the bestiary. */
  monster: z.object({ game: z.string(), id: z.string(), copy: z.string().optional() }).optional(),
  /** Of a monster that is not built in. The store keeps it apart from the steps, once, under the key `monster.copy`. */
  statBlock: creatureSchema.optional(),
  /** What it has beside its monster's figures, or in their place. */
  own: creatureSchema.partial(),
  raging: z.boolean(),
  /** How many ends of its turns its rage has left, and whether it has been kept up since the last. */
  rage: z.object({ rounds: z.int().optional(), isKeptUp: z.boolean() }).optional(),
  /** The id of the combatant who takes half of its damage. */
  partner: z.int().nullable(),
  /** The result, then a roll that settles a tie of both result and bonus. */
  initiative: z.tuple([z.int(), z.int()]).optional(),
  conditions: z.array(conditionSchema).optional(),
  /** Oldest first. */
  owes: z.array(demandSchema).optional(),
  /** The attacks that were typed for it, the last used first. */
  learned: z.array(actionSchema).optional(),
  /** How often it has used each thing that is limited: an attack by its place in `limitedAttacks`, or a trait by name. */
  used: z.record(z.string(), z.int()).optional(),
  /** A character's, largest first, with what each adds and how many are spent. */
  hitDice: z.object({ sides: z.array(z.int()), bonus: z.int(), spent: z.int() }).optional(),
});

export const fightSchema = z.object({
  format: z.literal(2),
  game: z.string(),
  dm: userIdSchema,
  /** False while the opener only stands in, until somebody adds a monster or hides anyone. */
  dmSettled: z.boolean(),
  /** An ended fight stays until the next one opens, so that it can be brought back and its log read. */
  ended: z.boolean(),
  /** How many of the channel's newest log entries belong to this fight. */
  steps: z.int(),
  /** Tells this step from any other of its number, before or after an undo. A step of format 1 has none. */
  stamp: z.string().optional(),
  nextId: z.int(),
  /** The highest id of one who was hidden after it had been shown. The log hides all up to it that have left. */
  hiddenLate: z.int(),
  /** In turn order, once it has started. */
  combatants: z.array(combatantSchema),
  turn: z.object({ round: z.int(), who: z.int() }).optional(),
  /** The characters of the channel's earlier fights who are not in this one. They keep their ids. */
  party: z.array(combatantSchema).optional(),
  /** For the monsters that were beaten and then removed. */
  xpEarned: z.int().optional(),
});

export type Combatant = z.infer<typeof combatantSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Blow = z.infer<typeof blowSchema>;
export type Demand = z.infer<typeof demandSchema>;
export type Fight = z.infer<typeof fightSchema>;

const builtInById = memoize((game: string) => new Map(builtInMonsters(game).map((each) => [each.id, each])));

/** A step asks for each creature many times over. */
const overlaid = memoize(
  (base: Creature) => memoize((own: Combatant['own']): Creature => ({ ...base, ...own }), { cache: new WeakMap() }),
  { cache: new WeakMap() },
);

export function creatureFor({ monster, statBlock, own }: Pick<Combatant, 'monster' | 'statBlock' | 'own'>): Creature {
  const listed = monster && !monster.copy ? builtInById(monster.game).get(monster.id) : undefined;
  return overlaid(statBlock ?? (listed ? creatureOf(listed) : PLAIN_CREATURE))(own);
}

export function fighterOf(who: Combatant): Fighter {
  return {
    ...who,
    creature: creatureFor(who),
    isCharacter: who.kind === 'character',
    conditions: who.conditions ?? [],
  };
}

/** With these figures in place of those that it had. */
export function withOwn<Who extends Pick<Combatant, 'own'>>(who: Who, figures: Combatant['own']): Who {
  return { ...who, own: { ...who.own, ...figures } };
}

export const monstersIn = (fight: Fight): Combatant[] => fight.combatants.filter(({ kind }) => kind === 'monster');
export const charactersIn = (fight: Fight): Combatant[] => fight.combatants.filter(({ kind }) => kind === 'character');
export const everyoneIn = ({ combatants, party = [] }: Fight): Combatant[] => [...combatants, ...party];

export function withEach(fight: Fight, change: (who: Combatant) => Combatant): Fight {
  return { ...fight, combatants: fight.combatants.map(change), party: fight.party?.map(change) };
}

export function whoseTurn({ combatants, turn }: Fight): Combatant | undefined {
  return combatants.find(({ id }) => id === turn?.who);
}

/** The living characters who are in no fight, those who fought last at the end. */
export function survivorsOf(fight: Fight): Combatant[] {
  return [...(fight.party ?? []), ...(fight.ended ? charactersIn(fight) : [])].filter(({ dead }) => !dead);
}

export function partyOf(fight: Fight): Combatant[] {
  return survivorsOf(fight).slice(-MAX_PARTY);
}

/** Those who can be named: between fights, the party. */
export function presentIn(fight: Fight): Combatant[] {
  return fight.ended ? partyOf(fight) : fight.combatants;
}
