// How an entry of a stat block becomes an Attack, in any tabletop edition. Odd text is left to the DM, never refused.

import { range, sum } from 'd3-array';
import memoize from 'memoize';
import {
  type Action,
  type Attack,
  attacksIn,
  CIRCUMSTANCES,
  type Effect,
  isLimited,
  isMelee,
  rollsToHit,
  TURN_POINTS,
} from '../combat/creature.js';
import { bounds, findDamageType, type ParsedDamage, parseDice, printDice } from '../dice/index.js';
import { unlessRefused } from '../refusal.js';
import { present } from '../text.js';
import { plainDice } from './ruleset.js';
import type { Entry, Inflicted } from './stat-block.js';

type Item = NonNullable<Entry['damage']>[number];
type Damage = Effect['damage'][number];

export const ROUNDS_A_MINUTE = 10;

/** The circumstances that the DM chooses, each by an action of its own. */
const VARIANTS = [
  ...['two-handed', 'charge', 'ranged', 'enlarged', 'shillelagh', 'off hand'],
  ...['single target', 'target grappled', 'Small or Medium form'],
];

/** Undefined for text that is not a sum of dice, or is past the limits of a roll. */
function meanOf(dice: string): number | undefined {
  const range = plainDice.safeParse(dice).success && unlessRefused(() => bounds(parseDice(dice).quantity));
  return range ? (range.min + range.max) / 2 : undefined;
}

/** A count or an amount as dice, if it can be rolled. */
export function rollable(amount: number | string): string | undefined {
  const dice = String(amount).replaceAll(' ', '');
  return meanOf(dice) === undefined ? undefined : dice;
}

/** "1d4 rounds" or "1 minute". Anything longer than a fight is undefined. */
export function roundsIn(duration = ''): string | undefined {
  const [, amount = '', unit] = /^(\S+) (round|minute)s?$/.exec(duration) ?? [];
  if (unit === 'round') return rollable(amount);
  return /^\d+$/.test(amount) ? rollable(Number(amount) * ROUNDS_A_MINUTE) : undefined;
}

/** What damage of no stated type is: a type, and any qualities. */
export type Untyped = Pick<Damage, 'type' | 'qualities'>;

function typeOf(words: string | undefined, untyped: Untyped): Untyped | undefined {
  if (words === undefined) return untyped;
  if (words === 'nonlethal') return { ...untyped, qualities: [...(untyped.qualities ?? []), words] };
  const type = findDamageType(words.replace(/ drain$/i, ''));
  return type && (/ drain$/i.test(words) ? { type, qualities: ['drain'] } : { type });
}

/** Undefined where it is the DM's to deal. */
function damageOf({ dice: amount, type, when, instead }: Item, untyped: Untyped): Damage | undefined {
  const dice = rollable(amount);
  // Of "lightning or thunder" the first will do: the DM is told of both.
  const typed = typeOf(type?.split(' or ')[0], untyped);
  const tracked = CIRCUMSTANCES.find((each) => each === when);
  const isPlain = when === undefined || when === 'failed save' || when === 'save or not';
  if (dice === undefined || typed === undefined || !(isPlain || tracked)) return undefined;
  return { dice, ...typed, ...(tracked && { when: tracked }), ...(instead && tracked && { instead }) };
}

const WHILE = /^while (grappled|poisoned|charmed|frightened|swallowed|engulfed|attached)$/;

function conditionOf(inflicted: Inflicted, all: readonly Inflicted[]): Effect['inflicts'][number] {
  // One that lasts "while poisoned" ends as the poisoning does.
  const { duration, repeatSave, escapeDc } =
    all.find(({ condition }) => inflicted.duration === `while ${condition}`) ?? inflicted;
  const until = TURN_POINTS.find((point) => point === duration);
  const { condition, endsOnDamage } = inflicted;
  const during = WHILE.exec(inflicted.duration ?? '')?.[1];
  return { condition, rounds: roundsIn(duration), until, during, repeatSave, endsOnDamage, escapeDc };
}

const isCertain = ({ when }: Inflicted): boolean => when === undefined || when === 'failed save';
const isVariant = ({ when }: { when?: string }): boolean => VARIANTS.includes(when ?? '');

/** With a roll to hit, only the damage that is so marked hangs on the save, and every condition but a grab. */
export function hangsOnSave(item: Item | Inflicted, { toHit, save }: Entry): boolean {
  if (!save || item.when === 'save or not') return false;
  if (toHit === undefined) return true;
  if ('dice' in item) return item.when === 'failed save';
  return item.condition !== 'grappled' && item.duration !== 'while grappled';
}

/** What follows whatever the save, then what hangs on it. */
export function effectsOf(entry: Entry, untyped: Untyped = { type: 'weapon' }): Effect[] {
  const { damage = [], inflicts = [] } = entry;
  const save = entry.save?.ability && { ...entry.save, ability: entry.save.ability };
  const hangs = (item: Item | Inflicted): boolean => save !== undefined && hangsOnSave(item, entry);
  const part = (onSave: boolean): Effect => ({
    damage: damage.filter((item) => onSave === hangs(item)).flatMap((item) => damageOf(item, untyped) ?? []),
    inflicts: inflicts
      .filter((each) => isCertain(each) && onSave === hangs(each))
      .map((each) => conditionOf(each, inflicts)),
  });
  const sure = part(false);
  return [...(sure.damage.length + sure.inflicts.length > 0 ? [sure] : []), ...(save ? [{ save, ...part(true) }] : [])];
}

/** The figures that `effectsOf` leaves out. A variant's are not among them, since it is an action of its own. */
export function leftOut(entry: Entry): string[] {
  const { damage = [], inflicts = [], save, maxSize } = entry;
  const noted = (what: string, when?: string): string => (when ? `${what} (${when})` : what);
  return present(
    ...damage
      .filter((item) => !isVariant(item) && (!damageOf(item, { type: 'weapon' }) || item.type?.includes(' or ')))
      .map(({ dice, type, when }) => noted(`${dice} ${type ?? 'damage'}`, when)),
    ...inflicts.filter((each) => !isCertain(each) && !isVariant(each)).map((each) => noted(each.condition, each.when)),
    save && !save.ability && `DC ${save.dc}`,
    maxSize && inflicts.some(isCertain) && `${maxSize} or smaller`,
  );
}

export function variantsOf({ damage = [], inflicts = [] }: Entry): string[] {
  return VARIANTS.filter((variant) => [...damage, ...inflicts].some(({ when }) => when === variant));
}

/** The entry as it is in that circumstance. */
export function inVariant<E extends Entry>(entry: E, variant: string): E {
  const damage: Item[] = [];
  for (const item of entry.damage ?? []) {
    const { when, instead, ...plain } = item;
    const replaced = damage.findLastIndex((each) => each.when === undefined);
    if (when !== variant) damage.push(item);
    else if (instead && replaced >= 0) damage[replaced] = plain;
    else damage.push(plain);
  }
  const inflicts = entry.inflicts?.map((each) => (each.when === variant ? { ...each, when: undefined } : each));
  return { ...entry, name: `${entry.name} (${variant})`, damage, inflicts };
}

/** Damage as someone typed it. */
export function damageTyped({ parts }: ParsedDamage): Damage[] {
  return parts.map(({ quantity, type = 'weapon' }) => ({ dice: printDice(quantity), type }));
}

/** The attacks of a turn as someone typed them. The last bonus, or the last damage, serves for any further ones. */
export function paired<Blow>(bonuses: readonly number[], blows: readonly Blow[]): [number, Blow][] {
  return range(Math.max(bonuses.length, blows.length)).flatMap((place) => {
    const [toHit, blow] = [bonuses[place] ?? bonuses.at(-1), blows[place] ?? blows.at(-1)];
    return toHit === undefined || blow === undefined ? [] : [[toHit, blow]];
  });
}

export function actionOf(attack: Attack, kind: Action['kind'], times = '1'): Action {
  return { name: attack.name, kind, steps: [{ times, choices: [attack] }] };
}

const meanDamage = memoize(
  ({ effects }: Attack): number =>
    sum(effects, ({ damage }) => sum(damage, ({ dice, when }) => (when ? 0 : meanOf(dice)))),
  { cache: new WeakMap() },
);

/** For sorting: what it can do every turn, then melee, then any roll to hit, then the most damage. */
export function bestFirst(a: Attack, b: Attack): number {
  const merits = (each: Attack): number[] =>
    [each.effects.length > 0, !isLimited(each), isMelee(each), rollsToHit(each), meanDamage(each)].map(Number);
  const [ofA, ofB] = [merits(a), merits(b)];
  return ofB.map((merit, index) => merit - (ofA[index] ?? 0)).find(Boolean) ?? 0;
}

/** The first keeps the plain name. The others add their own note, or an attack that those before them lack. */
export function routinesNamed(name: string, routines: readonly { steps: Action['steps']; note?: string }[]): Action[] {
  const seen = new Set<string>();
  return routines.map(({ steps, note }, index) => {
    const names = attacksIn({ steps }).map((attack) => attack.name);
    const telling = (names.find((each) => !seen.has(each)) ?? names[0])?.replace(/ \(.*/, '').split(' ').at(-1);
    for (const each of names) seen.add(each);
    return { name: index === 0 ? name : `${name} (${note ?? telling})`, kind: 'multiattack', steps };
  });
}

/** Without those that are empty or said twice, and with a number after any name that is taken. */
export function distinct(actions: readonly Action[]): Action[] {
  const kept = new Map<string, Action>();
  for (const action of actions.filter(({ steps }) => steps.length > 0)) {
    const earlier = kept.get(action.name.toLowerCase());
    if (earlier && JSON.stringify(earlier) === JSON.stringify(action)) continue;
    let name = earlier && earlier.kind !== action.kind ? `${action.name} (${action.kind})` : action.name;
    for (let number = 2; kept.has(name.toLowerCase()); number++) name = `${action.name} ${number}`;
    kept.set(name.toLowerCase(), { ...action, name });
  }
  return [...kept.values()];
}
