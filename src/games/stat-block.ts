// What the tabletop editions share. Distances are feet. An empty list is left out; null means "has no such figure".
// A homebrew monster may lack almost any key.

import { z } from 'zod';
import { ABILITIES } from '../combat/creature.js';
import { plainDice as dice, identity } from './ruleset.js';

export const words = z.array(z.string()).optional();
export const optionalInt = z.int().optional();
export const flag = z.literal(true).optional();

const speeds = {
  walk: optionalInt,
  fly: optionalInt,
  swim: optionalInt,
  climb: optionalInt,
  burrow: optionalInt,
  hover: flag,
  maneuverability: z.enum(['clumsy', 'poor', 'average', 'good', 'perfect']).optional(),
};

/** The items add up, except that one marked `instead` replaces the plain item before it. */
const damage = z.strictObject({
  dice: z.string(),
  type: z.string().optional(),
  avg: optionalInt,
  when: z.string().optional(),
  instead: flag,
  /** When ongoing damage falls: "target start" is as the victim's next turn starts. */
  at: z.string().optional(),
});

const inflicted = z.strictObject({
  condition: z.string(),
  /** "1d4 rounds", "while grappled", or a point of the next turn, as in `at`. */
  duration: z.string().optional(),
  when: z.string().optional(),
  escapeDc: optionalInt,
  repeatSave: z.enum(['end of turn', 'on damage']).optional(),
  endsOnDamage: flag,
});

/** The keys of any attack, action or trait. */
export const entryKeys = {
  name: z.string(),
  attack: z.enum(['melee', 'ranged', 'meleeOrRanged']).optional(),
  toHit: optionalInt,
  reach: z.number().optional(),
  range: optionalInt,
  damage: z.array(damage).optional(),
  save: z
    .strictObject({
      ability: z.enum([...ABILITIES, 'fort', 'ref', 'will']).optional(),
      dc: z.int(),
      half: flag,
    })
    .optional(),
  area: z.strictObject({ shape: z.string(), size: z.number(), width: z.number().optional() }).optional(),
  inflicts: z.array(inflicted).optional(),
  /** Tags. "included" means that its attacks already count this damage. */
  effects: words,
  /** The largest victim. */
  maxSize: z.string().optional(),
  /** What sets it off unasked, such as "hit in melee" or "death". */
  trigger: z.string().optional(),
  /** The type of damage that heals it. */
  absorbs: z.string().optional(),
  escapeDc: optionalInt,
  perDay: optionalInt,
  note: z.string().optional(),
  /** A line on what the figures leave unsaid. */
  gist: z.string().optional(),
};

export type Inflicted = z.infer<typeof inflicted>;
export type Entry = z.infer<z.ZodObject<typeof entryKeys>>;

const spellcasting = z.strictObject({
  name: z.string(),
  /** The caster level. */
  level: optionalInt,
  ability: z.enum(['int', 'wis', 'cha']).optional(),
  dc: optionalInt,
  /** 3.5: add the spell's level. */
  baseDc: optionalInt,
  toHit: optionalInt,
  groups: z.array(
    z.strictObject({ use: z.string().optional(), level: optionalInt, slots: optionalInt, spells: z.array(z.string()) }),
  ),
});

export const statBlockKeys = {
  ...identity,
  aliases: words,
  size: z.string().optional(),
  type: z.string().optional(),
  subtypes: words,
  alignment: z.string().optional(),
  cr: z.string().nullable(),
  crValue: z.number().nullable(),
  environments: words,
  /** Without them, `hp` is fixed. */
  hitDice: dice.nullable(),
  /** As the stat block lists it, which is not always the mean of the dice. */
  hp: z.int().nullable(),
  hpNote: z.enum(['first die maximised', 'maximum', 'mismatch', "half of master's", "half of summoner's"]).optional(),
  ac: optionalInt,
  acFrom: words,
  acAlt: z.strictObject({ ac: z.int(), when: z.string() }).optional(),
  initiative: optionalInt,
  speed: z.strictObject(speeds).optional(),
  speedAlt: z.strictObject({ ...speeds, when: z.string() }).optional(),
  skills: z.record(z.string(), z.int()).optional(),
  senses: z.record(z.string(), z.union([z.int(), z.literal(true)])).optional(),
  languages: words,
  understands: words,
  telepathy: optionalInt,
  resistances: words,
  immunities: words,
  vulnerabilities: words,
  /** With `fromZero` it works at 0 hit points too. */
  regeneration: z.strictObject({ amount: z.int(), stoppedBy: words, fromZero: flag }).optional(),
  spellcasting: z.array(spellcasting).optional(),
  /** Whatever else there is to say of it. */
  gist: z.string().optional(),
};

export type StatBlockRecord = z.infer<z.ZodObject<typeof statBlockKeys>>;
