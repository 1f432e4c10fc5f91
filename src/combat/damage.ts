// A hit, and the one way in which it gets through a creature's defences.
import { ABILITY_TYPES, DAMAGE_TYPES, WEAPON_TYPES } from '../dice/index.js';
import type { Defence } from './creature.js';

/** What is known about one source of damage, whatever its amount. */
export interface Hit {
  /** `weapon` is bludgeoning, piercing or slashing, without saying which. */
  readonly type: string;
  /** What may get it past a defence, such as `magic` or `silver`, and also `nonlethal`. */
  readonly qualities: readonly string[];
}

const EPIC_BONUS = 6;

/** Whether the hit has the quality, outright or by implication: a +6 sword is epic, and so magic. */
export function hasQuality(hit: Hit, quality: string): boolean {
  if (hit.type === quality || hit.qualities.includes(quality)) return true;
  const bonus = Math.max(0, ...hit.qualities.filter((each) => each.startsWith('+')).map(Number));
  if (quality.startsWith('+')) return bonus >= Number(quality);
  if (quality === 'epic') return bonus >= EPIC_BONUS;
  if (quality === 'spell') return hit.type === 'magic';
  return quality === 'magic' && (bonus > 0 || hit.qualities.includes('epic') || hit.qualities.includes('spell'));
}

/** Whether it has every quality of any one of the lists. */
export function matchesAny(hit: Hit, lists: readonly (readonly string[])[]): boolean {
  return lists.some((all) => all.every((quality) => hasQuality(hit, quality)));
}

export const NEGATIVE_LEVELS = 'negative levels';

const SAPPING: readonly string[] = [NEGATIVE_LEVELS, ...ABILITY_TYPES];

/** Damage to an ability, or negative levels. */
export function saps(type: string): boolean {
  return SAPPING.includes(type);
}

/** As opposed to what saps, and to a condition. */
export function costsHitPoints(type: string): boolean {
  return DAMAGE_TYPES.some((each) => each === type) && !saps(type);
}

export function defence(kind: Defence['kind'], types: readonly string[], rest: Partial<Defence> = {}): Defence {
  const met = types.includes('weapon') ? WEAPON_TYPES : types;
  return { kind, types: [...met], amount: null, unless: [], only: [], ...rest };
}

export function isWeaponType(type: string): boolean {
  return WEAPON_TYPES.some((each) => each === type);
}

export function coversWeapons({ types }: Defence): boolean {
  return WEAPON_TYPES.every((type) => types.includes(type));
}

/** As opposed to one against a condition or an effect. */
export function isAgainstDamage({ types }: Defence): boolean {
  return types.length === 0 || DAMAGE_TYPES.some((type) => types.includes(type));
}

/** "good and silver or epic". */
export function printBypass({ unless }: Defence): string {
  return unless.map((all) => all.join(' and ')).join(' or ');
}

export function isImmune(defences: readonly Defence[], to: string): boolean {
  return defences.some(({ kind, types }) => kind === 'immunity' && types.includes(to));
}

/** A weapon of several kinds, as a bite is, has them all. One of no stated kind may be any. */
function typesOf(hit: Hit): readonly string[] {
  const kinds = hit.qualities.filter(isWeaponType);
  if (hit.type === 'weapon') return kinds.length > 0 ? kinds : WEAPON_TYPES;
  return isWeaponType(hit.type) ? [hit.type, ...kinds] : [hit.type];
}

function meets(each: Defence, hit: Hit): boolean {
  const typeFits = each.types.length === 0 || typesOf(hit).every((type) => each.types.includes(type));
  return typeFits && each.only.every((quality) => hasQuality(hit, quality));
}

function isBypassed(each: Defence, hit: Hit): boolean {
  if (hit.qualities.includes('all') || (each.kind === 'dr' && hasQuality(hit, 'spell'))) return true;
  return matchesAny(hit, each.unless);
}

/** Defences of one sort never add up, so at most one of each counts: here in the order in which they apply. */
function strongest(defences: readonly Defence[]): Defence[] {
  const whole = defences.find(({ kind }) => kind === 'absorption') ?? defences.find(({ kind }) => kind === 'immunity');
  if (whole) return [whole];
  return [
    defences.filter((each) => each.amount !== null).sort((a, b) => (b.amount ?? 0) - (a.amount ?? 0))[0],
    defences.find((each) => each.kind === 'resistance' && each.amount === null),
    defences.find((each) => each.kind === 'vulnerability'),
  ].filter((each) => each !== undefined);
}

/** How a creature's defences bear on one kind of hit. */
export interface Guard {
  readonly applied: Defence[];
  readonly bypassed: Defence[];
  /** Those that turn on what the hit does not say: the kind of weapon, or for a golem whether it is magic. */
  readonly undecided: Defence[];
}

export function guardAgainst(defences: readonly Defence[], hit: Hit): Guard {
  const met = defences.filter((each) => meets(each, hit));
  const isVague = hit.type === 'weapon' && !hit.qualities.some(isWeaponType);
  const mayMeet = ({ kind, types }: Defence): boolean =>
    (isVague && types.some(isWeaponType)) || (kind === 'absorption' && types.includes(hit.type));
  return {
    applied: strongest(met.filter((each) => !isBypassed(each, hit))),
    bypassed: met.filter((each) => isBypassed(each, hit)),
    undecided: defences.filter((each) => !met.includes(each) && mayMeet(each)),
  };
}

/** What is left of an amount. `vulnerability` is the game's factor. */
export function throughGuard(amount: number, { applied }: Guard, vulnerability: number): number {
  return applied.reduce((left, each) => {
    if (each.kind === 'immunity' || each.kind === 'absorption') return 0;
    if (each.kind === 'vulnerability') return Math.floor(left * vulnerability);
    return each.amount === null ? Math.floor(left / 2) : Math.max(0, left - each.amount);
  }, amount);
}

/** How much of an amount heals the creature instead. */
export function absorbedBy(amount: number, { applied: [first] }: Guard): number {
  return first?.kind === 'absorption' ? Math.floor(amount / (first.amount ?? 1)) : 0;
}
