// What people type for a step, where the dice notation alone does not read it.
import type { Boost } from '../combat/attack.js';
import type { Attack } from '../combat/creature.js';
import {
  type AttackBonus,
  type ParsedDamage,
  parseAttackBonus,
  parseDamage,
  readDamageType,
  readQualities,
} from '../dice/index.js';
import { Refusal } from '../refusal.js';
import { listed, plainCharacters, quoted } from '../text.js';

/** "17, 4". */
export function readFaces(typed: string): number[] {
  const words = plainCharacters(typed)
    .replace(/\b(?:nat(?:ural)?|and)/gi, ' ')
    .split(/[ ,;/&]+/)
    .filter(Boolean);
  const stray = words.find((word) => !/^(?:0?[1-9]|1\d|20)$/.test(word));
  if (stray === undefined && words.length > 0) return words.map(Number);
  throw new Refusal(
    `${quoted(stray ?? typed)} is not a face of a d20. Give the die alone, from 1 to 20, without its bonus.`,
    { example: 'd20:17, 4' },
  );
}

/** `15` is a result, and `+2` a bonus to roll with. */
export type Initiative = { readonly figure: number; readonly isBonus: boolean };

export function readInitiative(typed: string): Initiative {
  const [, sign = '', figure] = /^(?:1?d20 ?(?=[+-]))?([+-])? ?(\d{1,3})$/i.exec(plainCharacters(typed)) ?? [];
  if (figure) return { figure: Number(sign + figure) + 0, isBonus: sign !== '' };
  throw new Refusal(`${quoted(typed)} is not an initiative. Give a result such as 15, or a bonus such as +2.`, {
    example: 'initiative:+2',
  });
}

/** With no bonuses, it gives only advantage, extra dice or the kind of attack. */
type TypedBonus = AttackBonus & Pick<Attack, 'ranged' | 'touch'> & { readonly isSpell?: boolean };

const KIND_WORDS = /\b(?:ranged|melee|touch|spell)\b/gi;

/** As `parseAttackBonus`, but it also takes "adv", "touch" or "+1d4" alone, to go with the bonus that is known. */
function readBonus(typed: string): TypedBonus {
  const kinds = typed.toLowerCase().match(KIND_WORDS) ?? [];
  const says = (word: string): true | undefined => kinds.some((each) => each === word) || undefined;
  const rest = typed.replace(KIND_WORDS, '');
  const hasFigure = /(?<![\dd])\d+(?![\dd])/i.test(rest) || !/^\s*(?:[+-]|\D*$)/.test(rest);
  const parsed = hasFigure ? parseAttackBonus(rest) : { ...parseAttackBonus(`+0 ${rest}`), bonuses: [] };
  return { ...parsed, ranged: says('melee') ? false : says('ranged'), touch: says('touch'), isSpell: says('spell') };
}

export function readSaveBonus(typed: string): Boost & { readonly bonus?: number } {
  const { bonuses, advantage: edge, extra, ranged, touch, isSpell } = readBonus(typed);
  const [bonus, another] = bonuses;
  if ([another, ranged, touch, isSpell].every((each) => each === undefined)) return { bonus, edge, extra };
  throw new Refusal(`${quoted(typed)} is an attack's bonus. A save has one plain one.`, { example: 'bonus:+3' });
}

const COUP_DE_GRACE = /\bcoup[ -]?(?:de|d')[ -]?gr[aâ][cs]e?\b/i;

export interface TypedAttack {
  readonly with?: string;
  readonly bonus?: TypedBonus;
  readonly damage?: ParsedDamage;
  readonly isCoupDeGrace?: boolean;
}

/** A coup de grace may be asked for in any of the three. */
export function readAttack(...texts: [name?: string, bonus?: string, damage?: string]): TypedAttack {
  const isCoupDeGrace = texts.some((text) => text && COUP_DE_GRACE.test(text)) || undefined;
  const withoutCoup = (text = ''): string | undefined =>
    text.replace(COUP_DE_GRACE, '').replace(/^[\s,:]+|[\s,:]+$/g, '') || undefined;
  const [name, bonus, damage] = isCoupDeGrace ? texts.map(withoutCoup) : texts;
  return {
    with: name,
    bonus: bonus === undefined ? undefined : readBonus(bonus),
    damage: damage === undefined ? undefined : parseDamage(damage),
    isCoupDeGrace,
  };
}

const CURE = /\bcure\b/i;
const INFLICT = /\binflict(?: \w+)? wounds\b|^inflict$/i;

export const namesACure = (amount: string): boolean => /\b(?:cure|positive)\b/i.test(amount);

/** `givenType` is for the part of the amount that names none. */
export function readHit(amount: string, givenType: string | undefined, bypass = ''): ParsedDamage {
  const parsed = parseDamage(amount);
  const { comment = '' } = parsed;
  const [misplaced] = COUP_DE_GRACE.exec(comment) ?? CURE.exec(comment) ?? [];
  if (misplaced) {
    const example = CURE.test(misplaced) ? '/fight heal amount:1d8+1 cure' : '/fight attack with:coup de grace';
    throw new Refusal(`${quoted(misplaced)} has its effect in another command.`, { example });
  }
  const isInflicted = INFLICT.test(comment) && parsed.parts.some((part) => !part.type);
  const type = givenType === undefined ? (isInflicted ? 'negative energy' : undefined) : readDamageType(givenType);
  const parts = parsed.parts.map((part) => ({ ...part, type: part.type ?? type }));
  if (type && !parts.some((part) => part.type === type)) {
    const named = listed(parts.flatMap((part) => part.type ?? []));
    throw new Refusal(`The amount is ${named}, but the type is ${type}. For both, give each its amount.`, {
      example: 'amount:10 slashing + 6 fire',
    });
  }
  return { ...parsed, parts, qualities: [...parsed.qualities, ...readQualities(bypass)] };
}
