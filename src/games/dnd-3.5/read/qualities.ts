// The defences and senses among a 3.5 monster's special qualities.
import { findDamageType } from '../../../dice/index.js';
import { figureIn, listOf, senseIn, splitOutside } from '../../reading/figures.js';
import type { Dnd35Record } from '../schema.js';

const AMOUNTS = {
  spellResistance: /^(?:spell resistance|SR):? (\d{1,3})/i,
  powerResistance: /^(?:power resistance|PR):? (\d{1,3})/i,
  turnResistance: /^(?=.*turn resistance)\D*(\d{1,2})/i,
  hardness: /^hardness (\d{1,3})/i,
  fastHealing: /^fast healing (\d{1,3})/i,
  missChance: /^miss chance:? (\d{1,2})%/i,
  telepathy: /^telepathy (\d{1,4})/i,
} as const;

export type Qualities = Pick<
  Dnd35Record,
  | keyof typeof AMOUNTS
  | 'damageReduction'
  | 'regeneration'
  | 'resistances'
  | 'immunities'
  | 'vulnerabilities'
  | 'senses'
>;

const REDUCTION = /^(?:damage reduction|DR):? (\d{1,3}) ?\/ ?(.*)/i;
const LISTS = [
  ['immunities', /^immun(?:e|ity|ities)(?: to)? (.+)|^(.+) immunity$/i],
  ['vulnerabilities', /^vulnerab(?:le|ility)(?: to)? (.+)|^(.+) vulnerability$/i],
  [
    'resistances',
    /^resist(?:ance|ant)?s?(?: to)? (.+\d|(?:acid|cold|electricity|fire|sonic)$)|^(\w+) resistance( \d{1,3})$/i,
  ],
] as const;

/** What may go on with a list such as "immunity to acid, cold, and poison". */
const IMMUNITY =
  /^(?:poison|sleep|paralysis|petrification|polymorph\w*|stunning|disease|charms?|fear|critical hits|mind-?affecting|magic|hold|compulsions?|light|blindness|gases|psionics|visual effects|illusions|flanking|gaze attacks|energy drain|ability (?:damage|drain))(?: effects)?(?: and .*)?$/i;

function goesOn(item: string): boolean {
  const [first = ''] = item.split(' ');
  return IMMUNITY.test(item) || (findDamageType(first) !== undefined && /^\w+(?: \d+)?(?: and .*)?$/.test(item));
}

/** In "cold and fire 10" the figure holds for both. */
export function defencesIn(list: string): string[] {
  const items = splitOutside(list.toLowerCase(), /[,;]| and /y).map((item) =>
    item.replace(/^and |(?<=sleep|affecting) effects$/g, ''),
  );
  let shared = '';
  const fromLast = items.reverse().map((item) => {
    shared = / \d+$/.exec(item)?.[0] ?? shared;
    return /\d$/.test(item) ? item : item + shared;
  });
  return fromLast.reverse();
}

/** Adds the figures that it finds to `into`, and gives the names of the rest. */
export function readQualities(text: string, into: Qualities): string[] {
  const others: string[] = [];
  let list: (typeof LISTS)[number][0] | undefined;
  for (const item of listOf(text)) {
    if (list && goesOn(item)) {
      into[list] = [...(into[list] ?? []), ...defencesIn(item)];
      continue;
    }
    list = undefined;
    const [, amount, bypass = ''] = REDUCTION.exec(item) ?? [];
    const [, regenerates, stoppedBy = ''] = /^regeneration (\d{1,3})(?: \((.*)\))?/i.exec(item) ?? [];
    const amounts = Object.entries(AMOUNTS).flatMap(([key, pattern]) => {
      const figure = figureIn(item, pattern);
      return figure === undefined ? [] : [[key, figure] as const];
    });
    const sense = senseIn(item);
    const listed = LISTS.find(([, pattern]) => pattern.test(item));
    if (amount) {
      const reduction = { amount: Number(amount), bypass: /[a-z\d]/i.test(bypass) ? bypass.toLowerCase() : null };
      into.damageReduction = [...(into.damageReduction ?? []), reduction];
    } else if (regenerates) into.regeneration = { amount: Number(regenerates), stoppedBy: stoppersIn(stoppedBy) };
    else if (amounts.length > 0) Object.assign(into, Object.fromEntries(amounts));
    else if (sense) into.senses = { ...into.senses, ...sense };
    else if (listed) {
      [list] = listed;
      into[list] = [...(into[list] ?? []), ...defencesIn(listed[1].exec(item)?.slice(1).join('') ?? '')];
    } else others.push(item);
  }
  into.resistances = into.resistances && defencesIn(into.resistances.join());
  return others;
}

/** What deals a regenerating monster normal damage, from words such as "Fire and acid". */
export function stoppersIn(words: string): string[] {
  const plain = words
    .toLowerCase()
    .replace(/(good|evil|lawful|chaotic)-aligned silver\w*|silver\w* (good|evil)-aligned/g, '$1$2&silver');
  const found = plain.match(
    /\b(?:fire|acid|cold iron|cold|electricity|sonic|force|good|evil|lawful|chaotic|holy|silver|adamantine|bludgeoning|piercing|slashing)(?:&silver)?/g,
  );
  return [...new Set(found ?? [])].map((each) => each.replace('&', ' and '));
}
