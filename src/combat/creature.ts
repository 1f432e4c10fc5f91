// What every game's monsters and characters become once they fight. A fight stores these, so add only optional keys.
import { z } from 'zod';

export const flag = z.boolean().optional();

export const defenceSchema = z.object({
  /** What a creature absorbs heals it. */
  kind: z.enum(['immunity', 'resistance', 'vulnerability', 'dr', 'hardness', 'absorption']),
  /** The damage types that it meets, or a condition or effect such as `sleep`. Empty means every damage type. */
  types: z.array(z.string()),
  /** What it takes off each hit. A resistance without one halves. An absorption heals 1 for so many. */
  amount: z.int().nullable(),
  /** A hit with every quality of any one of these lists gets past it. */
  unless: z.array(z.array(z.string())),
  /** It counts only against a hit with all of these qualities. */
  only: z.array(z.string()),
  /** In the stat block's own words. */
  listedAs: z.string().optional(),
});

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const TURN_POINTS = ['source start', 'source end', 'target start', 'target end'] as const;

/** What the tracker sees for itself about a hit. `bloodied` is the attacker, at half its hit points or less. */
export const CIRCUMSTANCES = ['critical', 'advantage', 'bloodied', 'target bloodied'] as const;

export const savingThrowSchema = z.object({ ability: z.string(), dc: z.int(), half: flag });

const effectSchema = z.object({
  /** A rider's own name, such as Poison. */
  name: z.string().optional(),
  /** A success avoids all of it, or with `half` all but half the damage. */
  save: savingThrowSchema.optional(),
  /** What it is, such as `poison`: an immunity to that stops all of it. */
  nature: z.string().optional(),
  damage: z.array(
    z.object({
      dice: z.string(),
      /** A damage type, `weapon` where the stat block names none, an ability such as `constitution`, or `negative levels`. */
      type: z.string(),
      /** Besides the attack's own: `drain`, `nonlethal`, `spell`. */
      qualities: z.array(z.string()).optional(),
      when: z.enum(CIRCUMSTANCES).optional(),
      /** It replaces the first item, where it would otherwise add to it. */
      instead: flag,
    }),
  ),
  inflicts: z.array(
    z.object({
      condition: z.string(),
      /** A number or dice. With neither this nor `until`, it lasts until the DM ends it. */
      rounds: z.string().optional(),
      /** That point of the attacker's or the victim's next turn. */
      until: z.enum(TURN_POINTS).optional(),
      repeatSave: z.enum(['end of turn', 'on damage']).optional(),
      /** It lasts as long as the victim is so: another condition, or `swallowed`, `engulfed` or `attached`. */
      during: z.string().optional(),
      endsOnDamage: flag,
      escapeDc: z.int().optional(),
    }),
  ),
});

const attackSchema = z.object({
  name: z.string(),
  /** Left out where there is no roll to hit: a breath, a gaze, a swarm. */
  toHit: z.int().optional(),
  /** It cannot be made in melee. */
  ranged: flag,
  touch: flag,
  /** It strikes all its targets with one roll of damage. */
  area: flag,
  /** The lowest face that is or threatens a critical hit, if not 20. */
  critRange: z.int().optional(),
  critMultiplier: z.int().optional(),
  /** What may get it past a defence, such as `magic`, or each kind of weapon that a bite counts as. */
  qualities: z.array(z.string()),
  /** What a hit does, in order: its own damage first, then each rider. Empty where it is all the DM's to run. */
  effects: z.array(effectSchema),
  /** The lowest face of a d6 that brings it back, the dice of rounds to wait, or `rest`. */
  recharge: z.union([z.int(), z.string()]).optional(),
  perDay: z.int().optional(),
  /** Attacks with the same pool share one recharge and one count of uses. Without one, its name is its pool. */
  pool: z.string().optional(),
  /** The names or gists of whatever it does that `effects` leave out, for the DM. */
  leftToDm: z.array(z.string()),
});

export const actionSchema = z.object({
  /** No two of a creature's actions share one. */
  name: z.string(),
  kind: z.enum(['multiattack', 'action', 'bonus action', 'reaction', 'legendary', 'trait']),
  /** In legendary uses. */
  cost: z.int().optional(),
  /** The circumstance in which this stands in for a plain attack, such as `two-handed` or `charge`. */
  variant: z.string().optional(),
  /** Each is made so many times (a number or dice), with any one of its choices. */
  steps: z.array(z.object({ times: z.string(), choices: z.array(attackSchema) })),
});

export const TRAITS = [
  /** It is destroyed at 0. */
  'unliving',
  'undead',
  'construct',
  'swarm',
  'incorporeal',
  'evasion',
  'improved evasion',
  'magic resistance',
  'undead fortitude',
] as const;

export const creatureSchema = z.object({
  ac: z.int().optional(),
  touchAc: z.int().optional(),
  flatFootedAc: z.int().optional(),
  initiative: z.int().optional(),
  /** By `dex`, `fort` and so on. */
  saves: z.record(z.string(), z.int()),
  /** By ability. One that it lacks, or that is not known, is left out. */
  scores: z.record(z.string(), z.int()),
  /** A character's level, or a monster's Hit Dice. */
  level: z.number().optional(),
  challenge: z.string().optional(),
  xp: z.int().optional(),
  defences: z.array(defenceSchema),
  traits: z.array(z.enum(TRAITS)),
  /** `stoppedBy` holds lists of types and qualities: a hit with all of any one stops it. */
  regeneration: z.object({ amount: z.int(), stoppedBy: z.array(z.array(z.string())), fromZero: flag }).optional(),
  fastHealing: z.int().optional(),
  /** Where its fast healing works, if not everywhere. That is for the DM to say. */
  fastHealingOnly: z.string().optional(),
  /** In percent. */
  missChance: z.int().optional(),
  /** Once a rest, a hit of this much or less that would drop it leaves it at 1. */
  relentless: z.int().optional(),
  legendaryUses: z.int().optional(),
  legendaryResistances: z.int().optional(),
  /** The names of whatever it has that can kill or petrify, however many hit points the victim has. */
  killers: z.array(z.string()).optional(),
  /** The first is what it does unless told otherwise. */
  actions: z.array(actionSchema),
  /** The hit points that a rage gives it, if that is known. */
  rageHp: z.int().optional(),
});

export type Defence = z.infer<typeof defenceSchema>;
export type SavingThrow = z.infer<typeof savingThrowSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Attack = z.infer<typeof attackSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Trait = (typeof TRAITS)[number];
export type Creature = z.infer<typeof creatureSchema>;

/** One of whom nothing is known. */
export const PLAIN_CREATURE: Creature = { saves: {}, scores: {}, defences: [], traits: [], actions: [] };

/** Its fast healing, unless that is the DM's to give. */
export function sureHealing({ fastHealing = 0, fastHealingOnly }: Creature): number {
  return fastHealingOnly ? 0 : fastHealing;
}

/** It is what a turn is spent on. */
export const isOnItsTurn = ({ kind }: Action): boolean => kind === 'action' || kind === 'multiattack';
export const attacksIn = ({ steps }: Pick<Action, 'steps'>): Attack[] => steps.flatMap(({ choices }) => choices);
export const rollsToHit = ({ toHit }: Attack): boolean => toHit !== undefined;
export const isLimited = ({ recharge, perDay }: Attack): boolean => Boolean(recharge ?? perDay);
export const isMelee = (attack: Attack): boolean => rollsToHit(attack) && !attack.ranged;
