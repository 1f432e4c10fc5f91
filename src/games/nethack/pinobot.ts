// A monster as Pinobot writes it. The YAML is read with every value as text, so a monster may be called "No".
import { z } from 'zod';
import { clipped } from '../../text.js';
import { LONGEST_NAME } from '../ruleset.js';
import { effectTag, howTag, hyphenated, resistanceTag, traitTag } from './pinobot-tags.js';
import type { PackRecord } from './variant.js';

const WHOLE_NUMBER = /^[+-]?\d{1,9}$/;

const text = z
  .string('should be one value')
  .trim()
  .overwrite((value) => clipped(value, LONGEST_NAME));
const word = text.min(1, 'is empty');
const whole = text.regex(/^\d{1,4}$/, 'should be a whole number from 0 to 9999').transform(Number);
/** The game keeps a level in a signed byte, and treats one that has overflowed as 0. */
const level = z.preprocess((value) => (typeof value === 'string' && /^-\d+$/.test(value) ? '0' : value), whole);
/** Like Pinobot, this takes the first character. */
const symbol = z
  .string('should be one character')
  .min(1, 'is empty')
  .transform(([first = '']) => first);
const figure = word.transform((value) => (WHOLE_NUMBER.test(value) ? Number(value) : value));
const optionalFigure = figure.default('unknown');
const yes = z.stringbool('should be Yes or No');

/** A key with nothing after it is an empty list. */
function list<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const isNothing = (value: unknown): boolean => value === '' || value === '~' || value === 'null';
  return z.preprocess((value) => (isNothing(value) ? [] : value), z.array(item, 'should be a list'));
}

const words = list(word).default([]);

const pinobotMonster = z.object(
  {
    name: z.string('should be one value').min(1, 'is empty').pipe(text),
    symbol,
    'base-level': level,
    difficulty: optionalFigure,
    speed: figure,
    ac: figure,
    mr: optionalFigure,
    alignment: optionalFigure,
    generates: words,
    'leaves-corpse': yes.default(true),
    'not-generated-normally': yes.default(false),
    'appears-in-small-groups': yes.default(false),
    'appears-in-large-groups': yes.default(false),
    genocidable: yes.default(false),
    attacks: list(z.tuple([word, word, whole, whole], 'should hold attacks such as [AtBite, AdPhys, 1, 4]')),
    weight: optionalFigure,
    nutrition: optionalFigure,
    size: word.default('unknown'),
    resistances: words,
    conferred: words,
    flags: words,
    color: word.default('Gray'),
  },
  'should be a list of monsters',
);

export const pinobotPack = z.object(
  { monsters: z.array(pinobotMonster, 'should be a list').min(1, 'is empty') },
  'should be a Pinobot variant, with "variant" and "monsters"',
);

export type ParsedRecord = Omit<PackRecord, 'id'>;

export function toRecord(monster: z.output<typeof pinobotMonster>): ParsedRecord {
  const { name, difficulty, speed, ac, mr, alignment, weight, nutrition, size, generates } = monster;
  return {
    name: name.replace(/\s+/g, ' ') || 'nameless',
    symbol: monster.symbol,
    difficulty,
    speed,
    ac,
    mr,
    alignment,
    weight,
    nutrition,
    size,
    colour: hyphenated(monster.color),
    baseLevel: monster['base-level'],
    generation: {
      random: !monster['not-generated-normally'],
      places: generates.filter((place) => place !== 'unique').map(hyphenated),
      groups: (['small', 'large'] as const).filter((group) => monster[`appears-in-${group}-groups`]),
      unique: generates.includes('unique'),
      genocidable: monster.genocidable,
    },
    attacks: monster.attacks.map(([how, effect, dice, sides]) => ({
      how: howTag(how),
      effect: effectTag(effect),
      dice,
      sides,
    })),
    resistances: monster.resistances.map(resistanceTag),
    leavesCorpse: monster['leaves-corpse'],
    conveys: monster.conferred.map((each) =>
      /^Re[A-Z]/.test(each) ? `${resistanceTag(each)}-resistance` : hyphenated(each),
    ),
    traits: [...new Set(monster.flags.map(traitTag))],
  };
}
