import { z } from 'zod';
import { identity, mapSymbol as symbol } from '../ruleset.js';
import { colour, corpseEffect, effect, hazard, how, intrinsic, resistance, trait } from './tags.js';

const fraction = z.string().regex(/^\d+\/\d+$/);

const attack = z.strictObject({
  how,
  effect,
  /** A passive attack with no dice but some sides rolls one die more than the monster's level. */
  dice: z.int(),
  sides: z.int(),
});

const corpse = z.strictObject({
  leaves: z.enum(['corpse', 'glob', 'none']),
  chance: fraction,
  /** The id of the monster whose corpse it leaves. */
  of: z.string().nullable(),
  vegan: z.boolean(),
  vegetarian: z.boolean(),
  hazards: z.array(hazard),
  stunTurns: z.int().optional(),
  mimicryTurns: z.int().optional(),
  cannibalismRace: z.enum(['dwarf', 'elf', 'gnome', 'human']).nullable(),
  conveys: z.array(z.strictObject({ intrinsic, chance: fraction, temporary: z.boolean() })),
  effects: z.array(z.strictObject({ effect: corpseEffect, chance: fraction })),
});

const everyHpRule = {
  levelRule: z.enum(['adjusted', 'wizard-of-yendor', 'fixed']),
  exceptions: z.array(
    z.enum([
      'alignment-abuse',
      'bones-ghost',
      'born-shapeshifted',
      'grows-with-tail',
      'guardian-angel',
      'placed-player-monster',
    ]),
  ),
};

const hp = z.discriminatedUnion('rule', [
  z.strictObject({ ...everyHpRule, rule: z.enum(['normal', 'adult-dragon', 'rider']) }),
  z.strictObject({
    ...everyHpRule,
    rule: z.literal('elemental'),
    homePlane: z.enum(['air', 'earth', 'fire', 'water']),
  }),
  z.strictObject({ ...everyHpRule, rule: z.literal('golem'), fixed: z.int() }),
  z.strictObject({ ...everyHpRule, rule: z.literal('special-fixed'), fixed: z.int(), level: z.int() }),
]);

export const nethackRecord = z.strictObject({
  ...identity,
  /** What the game prints. Both forms of a were-creature share it. */
  gameName: z.string(),
  maleName: z.string().nullable(),
  femaleName: z.string().nullable(),
  otherNames: z.array(z.string()),
  symbol,
  className: z.string(),
  colour,
  /** Above 49 this is a code for fixed hit points, and `hp.level` is the level. */
  baseLevel: z.int(),
  difficulty: z.int(),
  baseExperience: z.int(),
  speed: z.int(),
  ac: z.int(),
  mr: z.int(),
  alignment: z.int(),
  alignmentName: z.enum(['lawful', 'neutral', 'chaotic', 'unaligned']),
  generation: z.strictObject({
    random: z.boolean(),
    frequency: z.int(),
    groups: z.array(z.enum(['small', 'large'])),
    gehennom: z.enum(['allowed', 'never', 'only']),
    unique: z.boolean(),
    genocidable: z.boolean(),
  }),
  attacks: z.array(attack),
  weight: z.int(),
  nutrition: z.int(),
  size: z.enum(['tiny', 'small', 'medium', 'large', 'huge', 'gigantic']),
  resistances: z.array(resistance),
  corpse,
  traits: z.array(trait),
  respectsElbereth: z.boolean(),
  /** The id of its next form. */
  growsInto: z.string().nullable(),
  hp,
});

export type NetHackRecord = z.infer<typeof nethackRecord>;
