// Defences as people type them, which is also how the 3.5 stat blocks have them.

import { DAMAGE_TYPES, findDamageType, readDamageType, readQualities, WEAPON_TYPES } from '../dice/damage-words.js';
import { Refusal } from '../refusal.js';
import { plainCharacters, quoted } from '../text.js';
import type { Defence } from './creature.js';
import { defence, isAgainstDamage, isWeaponType, saps } from './damage.js';

const NONE = /^(0|no|none|off|-)$/i;

/** "good and silver or epic" as the lists of qualities that get past. */
function readBypass(text: string): string[][] {
  return text
    .split(/\bor\b/i)
    .map(readQualities)
    .filter((all) => all.length > 0);
}

/** A stat block's list, such as "cold 10, sleep". What is no damage type stands as a condition or effect. */
export function listedDefences(kind: Defence['kind'], words: readonly string[] = []): Defence[] {
  return words.map((listedAs) => {
    const [, name = '', amount] = /^(.*?)(?: (\d+))?$/.exec(listedAs) ?? [];
    return defence(kind, [findDamageType(name) ?? name], { listedAs, amount: amount ? Number(amount) : null });
  });
}

function parts(text: string): string[] {
  const plain = plainCharacters(text);
  return NONE.test(plain) ? [] : plain.split(/ ?[,;] ?/).filter(Boolean);
}

/** "3", "DR 5/-" or "10/magic and silver, 2". */
export function readDr(text: string): Defence[] {
  const all = parts(text).map((part) => {
    const [, amount, bypass = ''] = /^(?:dr ?)?(\d{1,4}) ?(?:\/ ?(?:-+|none|(.*)))?$/i.exec(part) ?? [];
    if (!amount) throw new Refusal(`${quoted(part)} is not a damage reduction.`, { example: 'dr:5/magic' });
    return defence('dr', WEAPON_TYPES, { amount: Number(amount), unless: readBypass(bypass) });
  });
  return all.filter((each) => each.amount !== 0);
}

const ALL_BUT =
  /^((?:immun|vuln|resist)\w*:? (?:to )?)?(?:all|everything)(?: damage)?(?: types)?(?: (?:but|except(?: for)?) (.+))?$/i;

/** What a creature can resist by type. */
const RESISTIBLE = DAMAGE_TYPES.slice(1, DAMAGE_TYPES.indexOf('psychic') + 1);

/** "all but psychic", as a bear totem has it. */
function readAllBut(word: string, exceptions: string): Defence {
  const excepted: string[] = exceptions
    .split(/ ?[,/] ?(?:and |or )?| and | or /i)
    .filter(Boolean)
    .map(readDamageType);
  const isExcepted = (type: string): boolean =>
    excepted.includes(type) || (excepted.includes('weapon') && isWeaponType(type));
  return defence(
    kindOf(word),
    RESISTIBLE.filter((type) => !isExcepted(type)),
  );
}

const NONMAGICAL = /^(.*?)\b(?:from )?non-?magic(?:al)?\b ?(?:attacks|weapons)?(.*)$/i;

const RESISTANCE = /^(?:(immun|vuln|resist)\w*:? (?:to )?)?(.*?)(?: (\d{1,4}))?$/i;

const WEAPON_TYPE = `(?:${WEAPON_TYPES.join('|')})`;
/** The commas in "bludgeoning, piercing, and slashing from nonmagical attacks" do not part it from its condition. */
const EVERY_WEAPON = new RegExp(`${WEAPON_TYPE}, ?${WEAPON_TYPE}(?:,? and |, ?)${WEAPON_TYPE}(?: damage)?`, 'i');

function kindOf(word: string): Defence['kind'] {
  if (/immun/i.test(word)) return 'immunity';
  return /vuln/i.test(word) ? 'vulnerability' : 'resistance';
}

/** "fire, cold 10, immune to poison and acid, vulnerable thunder". A resistance without a figure halves. */
export function readResistances(text: string): Defence[] {
  const [whole, sort = '', exceptions = ''] = ALL_BUT.exec(plainCharacters(text)) ?? [];
  if (whole) return [readAllBut(sort, exceptions)];
  const all = parts(text.replace(EVERY_WEAPON, 'weapon')).flatMap((part) => {
    const [, word = '', words = '', amount] = RESISTANCE.exec(part) ?? [];
    const [isMundane, before = '', after = ''] = NONMAGICAL.exec(words) ?? [];
    const types = isMundane ? `${before}${after}`.trim() || 'weapon' : words.replace(/^and /i, '');
    const kind = kindOf(word);
    if (amount && kind !== 'resistance') {
      throw new Refusal(`Only a resistance takes a figure, so ${quoted(part)} cannot have one.`, {
        example: 'resists:fire 10, immune poison',
      });
    }
    const rest = { amount: amount ? Number(amount) : null, unless: isMundane ? [['magic']] : [] };
    const met = types.split(/ and | ?\/ ?/i).map(readDamageType);
    const whole = met.find((type) => saps(type) && kind !== 'immunity');
    if (whole) throw new Refusal(`Only an immunity can be to ${whole}.`, { example: `resists:immune ${whole}` });
    return met.map((type) => defence(kind, [type], rest));
  });
  return withWeaponsJoined(all);
}

/** The defences with all of one sort replaced. Hardness is neither sort, and stays, as does immunity to a condition. */
export function withDefences(old: readonly Defence[], given: readonly Defence[], sort: 'dr' | 'resists'): Defence[] {
  const stays = (each: Defence): boolean =>
    each.kind === 'hardness' || !isAgainstDamage(each) || (each.kind === 'dr') !== (sort === 'dr');
  return [...old.filter(stays).map(({ listedAs, ...each }) => each), ...given];
}

/** Bludgeoning, piercing and slashing, listed one by one, together meet a weapon of unknown type. */
export function withWeaponsJoined(defences: readonly Defence[]): Defence[] {
  const joined = new Map<unknown, Defence>();
  for (const each of defences) {
    const { types, listedAs, ...rest } = each;
    const isPhysical = types.length === 1 && types.every(isWeaponType);
    const key = isPhysical ? JSON.stringify(rest) : each;
    const earlier = joined.get(key);
    joined.set(key, earlier ? { ...rest, types: [...new Set([...earlier.types, ...types])] } : each);
  }
  return [...joined.values()];
}
