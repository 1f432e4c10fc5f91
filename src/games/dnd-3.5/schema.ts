import { z } from 'zod';
import { ABILITIES } from '../../combat/creature.js';
import { plainDice as dice } from '../ruleset.js';
import { entryKeys, flag, optionalInt, statBlockKeys, words } from '../stat-block.js';

const attack = z.strictObject({
  ...entryKeys,
  count: z.union([z.int(), dice]),
  /** The bonuses of further attacks with the same weapon. */
  iterative: z.array(z.int()).optional(),
  touch: flag,
  /** The lowest roll that threatens. */
  critRange: optionalInt,
  critMultiplier: optionalInt,
  /** The kinds of weapon that it counts as, all at once. */
  deals: words,
  /** The names of the specials that a hit sets off. */
  riders: words,
});

/** Pick one inner list, and make all of it. */
const routines = z.array(z.array(attack)).optional();

const special = z.strictObject({
  ...entryKeys,
  kind: z.string().optional(),
  recharge: z.string().optional(),
  poison: z.strictObject({ initial: z.string(), secondary: z.string() }).optional(),
  disease: z.strictObject({ name: z.string().optional(), incubation: z.string(), damage: z.string() }).optional(),
  negativeLevels: z.union([z.int(), dice]).optional(),
  cutOut: z.strictObject({ damage: z.int(), ac: z.int() }).optional(),
  breakDc: optionalInt,
  count: optionalInt,
  /** Hit points a round. */
  bleed: optionalInt,
  /** To trip. */
  checkBonus: optionalInt,
});

export const dnd35Record = z.strictObject({
  ...statBlockKeys,
  edition: z.literal('3.5'),
  source: z.enum(['core', 'epic', 'psionic']).optional(),
  group: z.string().optional(),
  crAlt: z.strictObject({ cr: z.string(), when: z.string() }).optional(),
  hd: z.number().optional(),
  hitDiceFraction: z.string().optional(),
  /** The SRD's own dice, where `hitDice` corrects them. */
  hitDicePrinted: dice.optional(),
  acTouch: optionalInt,
  acFlatFooted: optionalInt,
  /** The last two were worked out from `acFrom`. */
  acDerived: flag,
  space: z.number().nullable(),
  reach: z.number().nullable(),
  abilities: z.partialRecord(z.enum(ABILITIES), z.int().nullable()),
  saves: z.partialRecord(z.enum(['fort', 'ref', 'will']), z.int().nullable()),
  fortVsPoison: optionalInt,
  baseAttack: z.int().nullable(),
  grapple: z.int().nullable(),
  feats: words,
  /** With a null `bypass`, nothing gets past it. */
  damageReduction: z.array(z.strictObject({ amount: z.int(), bypass: z.string().nullable() })).optional(),
  spellResistance: optionalInt,
  powerResistance: optionalInt,
  turnResistance: optionalInt,
  hardness: optionalInt,
  fastHealing: optionalInt,
  /** Where, as in "touching flame". */
  fastHealingOnly: z.string().optional(),
  critImmune: flag,
  massiveImmune: flag,
  destroyedAtZero: flag,
  /** In percent. */
  missChance: optionalInt,
  /** What its attacks count as against damage reduction. */
  strikesAs: words,
  castsAs: z.string().optional(),
  levelAdjustment: optionalInt,
  attacks: routines,
  fullAttack: routines,
  specialAttacks: z.array(special).optional(),
  traits: z.array(special).optional(),
});

export type Dnd35Record = z.infer<typeof dnd35Record>;
export type Attack35 = z.infer<typeof attack>;
export type Special35 = z.infer<typeof special>;
