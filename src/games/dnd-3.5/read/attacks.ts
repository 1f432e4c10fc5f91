// A 3.5 attack line: `2 claws +7 melee (1d6+3/19-20 plus poison) and bite +2 melee (1d8+1)`.

import { findDamageType } from '../../../dice/index.js';
import { capitalised, clipped } from '../../../text.js';
import {
  abilityOf,
  DICE,
  figureIn,
  LONGEST_TITLE,
  numberOf,
  readDice,
  splitOutside,
  titled,
} from '../../reading/figures.js';
import type { Finding } from '../../reading/reading.js';
import type { Attack35 } from '../schema.js';
import { kindsDealtBy } from '../weapons.js';

/** How the attacks under a label are made, where their own words may not say. */
export type Made = 'melee' | 'ranged' | undefined;
type Damage = NonNullable<Attack35['damage']>[number];

const AMOUNT = new RegExp(String.raw`^(${DICE}|\d{1,4}(?: ?[+-] ?\d{1,3})?(?![\dd]))(.*)$`, 'i');
const ABILITY_WORD =
  /\b(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b/i;

/** As the records have it: "fire", "Con" or "Wis drain". */
export function damageTypeIn(words: string): string | undefined {
  const ability = abilityOf(ABILITY_WORD.exec(words)?.[0]);
  if (ability) return `${capitalised(ability)}${/drain/i.test(words) ? ' drain' : ''}`;
  return (words.toLowerCase().match(/[a-z]+/g) ?? []).find((word) => word === 'nonlethal' || findDamageType(word));
}

function readHit(text: string): Partial<Attack35> {
  const damage: Damage[] = [];
  const effects: string[] = [];
  const plain = text
    .replace(/[/, ] ?(?:1\d ?- ?20|20\b|[x×] ?\d)|(?<=20)[x×]\d|\*/gi, '')
    .replace(/\((?:plus |\+)/g, ', ')
    .replace(/[()]/g, '');
  for (const part of splitOutside(plain, /[,;]| plus | and |(?<=[a-z]) ?\+ ?(?=\d)|\+(?=\d+d\d+ [a-z])/iy)) {
    const [, amount = 'none', rest = ''] = AMOUNT.exec(part.replace(/^(?:plus|and) /, '')) ?? [];
    const dice = readDice(amount)?.dice;
    const type = damageTypeIn(rest);
    const when = /crit/i.test(rest) ? 'critical' : /\b(?:vs|against|if|when)\b/i.test(rest) ? rest.trim() : undefined;
    if (dice && dice !== '0') damage.push({ dice, type, when });
    // Words beside the dice that are no type, as in "2d6 unholy", are kept for the DM.
    const words = dice ? (type || when ? '' : rest.replace(/points of|damage/gi, '')) : part;
    const effect = words.trim().toLowerCase();
    if (/[a-z]/i.test(words)) effects.push(effect.replace(/^(?:plus|and) /, ''));
  }
  const critRange = figureIn(text, /[/, ] ?(1\d) ?- ?20/);
  return { damage, effects, critRange, critMultiplier: figureIn(text, /[x×] ?([3-9])\b/i) };
}

const BONUSES = /[+-] ?\d{1,3}(?: ?\/ ?[+-]? ?\d{1,3}){0,7}(?![\dd]| ?[a-z]*-)/gi;
const BRACKETS = /\((?:[^()]|\([^()]{0,100}\)){0,200}\)/g;
const MANNER = /\b(?:each|melee|ranged|touch|incorporeal|attack|or)\b/gi;

/** Its bonus is the last outside brackets, since its name may hold one: "+1 longbow (+2 Str) +9 ranged (1d8+3)". */
function splitAtBonus(line: string): { words: string; bonuses?: string; rest: string } {
  const outside = line.replace(BRACKETS, (bracket) => ' '.repeat(bracket.length));
  const last = [...outside.matchAll(BONUSES)].findLast(({ index }) => !/\dd\d+ ?$/.test(outside.slice(0, index)));
  const cut = last?.index ?? (line.includes('(') ? line.indexOf('(') : line.length);
  return { words: line.slice(0, cut).trim(), bonuses: last?.[0], rest: line.slice(cut + (last?.[0].length ?? 0)) };
}

function readAttack(text: string, made: Made, findings: Finding[]): Attack35 {
  const { words, bonuses, rest } = splitAtBonus(text);
  const manner = rest.replace(BRACKETS, ' ');
  const [first = '', ...notes] = rest.match(BRACKETS)?.map((bracket) => bracket.slice(1, -1)) ?? [];
  // The weapon may come last: "+5 melee (1d8+1, spear)".
  const comma = words === '' && first.includes(',') ? first.lastIndexOf(',') : first.length;
  const [, count = '1', weapon = ''] =
    /^ ?(?:(\d{1,3}(?:d\d{1,2})?) (?=\D))?(.*)/.exec(words || first.slice(comma + 1)) ?? [];
  const name = clipped(titled(weapon.toLowerCase()) || 'Attack', LONGEST_TITLE);
  const [toHit, ...iterative] = bonuses?.split('/').map(numberOf) ?? [];
  const hit = readHit([first.slice(0, comma), manner.replace(MANNER, '').replace(/^[ ,.*]+/, '')].join(', '));

  const lacksBonus = toHit === undefined && !/swarm/i.test(name);
  if (lacksBonus) findings.push({ kind: 'attack', entry: name, lacks: 'bonus' });
  else if (!hit.damage?.length && !hit.effects?.length) findings.push({ kind: 'attack', entry: name, lacks: 'damage' });
  return {
    name,
    count: count.includes('d') ? (readDice(count)?.dice ?? 1) : Number(count),
    attack: /ranged/i.test(manner) && !/melee/i.test(manner) ? 'ranged' : (made ?? 'melee'),
    toHit,
    iterative,
    touch: /touch/i.test(manner) || (made !== undefined && /\btouch\b/i.test(name)) || undefined,
    ...hit,
    deals: kindsDealtBy(name),
    gist: lacksBonus ? text : notes.join('; ') || undefined,
  };
}

const OR = /[;,]? or(?:$| (?!ranged|melee))|; ?(?!and )/iy;
const AND = /[,;]? and |(?<=[)*]|melee|ranged|touch),(?! ?\()|(?<=\)) plus (?=[^()]{1,40} [+-]\d)/iy;

/** Each inner list is made together.  */
export function readRoutines(text: string, made: Made, findings: Finding[]): Attack35[][] {
  // The later layout says its label again on each line: "… or Melee slam +10".
  const unlabelled = made
    ? text.replace(/(?<=\)(?: or| and)?) (?:Melee|Ranged)\*?(?= )/g, ' or').replace(/ (or|and) or /g, ' $1 ')
    : text;
  const ways = splitOutside(unlabelled.replace(/^or |(?<=\)) or$/g, ''), OR);
  const routines = ways.map((way) =>
    splitOutside(way, AND).map((line) => readAttack(line.slice(0, 300), made, findings)),
  );
  return routines.filter((routine) => routine.length > 0);
}
