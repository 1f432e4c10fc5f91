import { z } from 'zod';
import { ABILITIES } from '../../combat/creature.js';
import { plainDice as dice } from '../ruleset.js';
import { entryKeys, flag, optionalInt, statBlockKeys, words } from '../stat-block.js';

const ability = z.enum(ABILITIES);

const plainEntry = z.strictObject({
  ...entryKeys,
  longRange: optionalInt,
  spellAttack: flag,
  cost: optionalInt,
  perDayInLair: optionalInt,
  /** The lowest face of a d6 that recharges it. */
  recharge: z.union([z.int(), z.literal('rest')]).optional(),
  uses: words,
  casts: words,
  spellDc: optionalInt,
  heals: dice.optional(),
  tempHp: dice.optional(),
  acBonus: optionalInt,
  regurgitate: z.strictObject({ damage: z.int(), dc: z.int() }).optional(),
  /** The state that the victim must be in. */
  target: z.string().optional(),
  advantageIf: z.string().optional(),
  /** The run-up that it needs. */
  charge: optionalInt,
  push: optionalInt,
  pull: optionalInt,
  /** The hit points or damage that its gist names. */
  threshold: optionalInt,
  /** `amount` is dice, "damage", or the type whose share counts. */
  maxHpLoss: z.strictObject({ amount: z.string(), until: z.string(), when: z.string().optional() }).optional(),
  abilityDamage: z.array(z.strictObject({ ability, dice })).optional(),
  /** What a critical hit multiplies its dice by, if not 2. */
  critDice: optionalInt,
  /** Its uses in one action. */
  times: optionalInt,
  oncePerRound: flag,
});

const entry = plainEntry.extend({ options: z.array(plainEntry).optional() });
const entries = z.array(entry).optional();

/** Pick one option, and make every part of it. */
const multiattack = z.strictObject({
  options: z.array(
    z.array(z.strictObject({ count: z.union([z.int(), dice]), of: z.array(z.string()), note: z.string().optional() })),
  ),
  replace: z
    .strictObject({
      count: z.union([z.int(), z.literal('any')]),
      with: z.array(z.string()),
      replaces: z.string().optional(),
    })
    .optional(),
  gist: z.string().optional(),
});

export const dnd5eRecord = z.strictObject({
  ...statBlockKeys,
  edition: z.enum(['5e-2014', '5e-2024']),
  altSize: z.string().optional(),
  xp: z.int().nullable(),
  xpInLair: optionalInt,
  proficiencyBonus: optionalInt,
  abilities: z.partialRecord(ability, z.int()),
  saves: z.partialRecord(ability, z.int()),
  saveProficiencies: z.array(ability).optional(),
  passivePerception: optionalInt,
  conditionImmunities: words,
  gear: words,
  traits: entries,
  multiattack: multiattack.optional(),
  actions: entries,
  bonusActions: entries,
  reactions: entries,
  legendaryActions: entries,
  legendaryUses: optionalInt,
  legendaryUsesInLair: optionalInt,
});

export type Dnd5eRecord = z.infer<typeof dnd5eRecord>;
export type Entry5e = z.infer<typeof entry>;
