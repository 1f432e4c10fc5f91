// Rolls to hit, saves and a hit's damage, each as a quantity: a fight rolls it, and a duel takes its exact odds.

import { LRUCache } from 'lru-cache';
import memoize from 'memoize';
import {
  type Advantage,
  atLeast,
  branch,
  constant,
  dice,
  faceRange,
  parseDice,
  type Quantity,
  sum,
} from '../dice/index.js';
import { type Attack, type CIRCUMSTANCES, type Effect, rollsToHit, type SavingThrow } from './creature.js';
import { type Hit, isImmune, isWeaponType } from './damage.js';
import { type Fighter, modifierShift } from './health.js';
import type { Influence, Modifiers, Swing, TableRules } from './rules.js';

export const MISS = 0;
export const HIT = 1;
export const CRITICAL = 2;

/** The dice of a stat block. */
export const diceOf = memoize((text: string): Quantity => parseDice(text).quantity, {
  cache: new LRUCache({ max: 500 }),
});

export function d20(edge: Advantage | undefined): Quantity {
  if (edge === 'disadvantage') return dice(2, 20, { dropHighest: 1 });
  const count = edge === 'elven' ? 3 : 2;
  return edge ? dice(count, 20, { dropLowest: count - 1 }) : dice(1, 20);
}

/** Rolls the d20, and then whatever its face gives. */
export function byFace(edge: Advantage | undefined, gives: (face: number) => Quantity): Quantity {
  const cases = faceRange(2, 20).map((face) => ({ atLeast: face, gives: gives(face) }));
  return branch(d20(edge), cases.reverse(), gives(1));
}

/** Whether a face, with the bonus and any extra dice, reaches a figure. */
export function reaches(
  face: number,
  { bonus, extra, ac }: Pick<Swing, 'bonus' | 'extra' | 'ac'>,
  ifSo: Quantity,
  ifNot: Quantity,
): Quantity {
  if (extra) return branch(extra, [{ atLeast: ac - bonus - face, gives: ifSo }], ifNot);
  return face + bonus >= ac ? ifSo : ifNot;
}

export const isAdvantage = (edge: Advantage | undefined): boolean => edge !== undefined && edge !== 'disadvantage';

/** Advantage and disadvantage cancel, however many there are of each. */
function netEdge(edges: readonly (Advantage | undefined)[]): Advantage | undefined {
  const up = edges.find(isAdvantage);
  const down = edges.find((edge) => edge === 'disadvantage');
  return up && down ? undefined : (up ?? down);
}

/** What the one who attacks or saves adds for this roll alone. */
export interface Boost {
  readonly edge?: Advantage;
  readonly extra?: Quantity;
}

/** Reads modifiers off a fighter's influences, and notes the names of those that counted. */
class Bearing {
  readonly #influences: readonly Influence[];

  constructor(
    readonly who: Fighter,
    rules: TableRules,
    readonly counted: Set<string>,
  ) {
    this.#influences = rules.influences(who);
  }

  all<Value>(read: (modifiers: Modifiers) => Value | undefined | false): Value[] {
    return this.#influences.flatMap((each) => {
      const value = read(each);
      if (!value) return [];
      this.counted.add(each.name);
      return [value];
    });
  }

  any(read: (modifiers: Modifiers) => boolean | undefined): boolean {
    return this.all(read).length > 0;
  }

  total(read: (modifiers: Modifiers) => number | undefined): number {
    return this.all(read).reduce((total, each) => total + each, 0);
  }

  /** The change in an ability's modifier. */
  shift(ability: string): number {
    const score = this.who.creature.scores[ability];
    const change = this.total(({ scores }) => scores?.[ability]);
    return modifierShift(score, Math.max(-(score ?? Infinity), change));
  }
}

/** Among a roll's influences, where its touch or flat-footed AC was wanted and is not known. */
const FULL_AC = 'full AC used';

function armourOf(target: Bearing, attack: Attack, ac: number, isUnseen: boolean): number {
  const { creature } = target.who;
  const { touchAc = ac, flatFootedAc = ac } = creature;
  const dexBonus = ac - flatFootedAc;
  const isOffGuard = isUnseen || target.any(({ offGuard }) => offGuard);
  if ((attack.touch && creature.touchAc === undefined) || (isOffGuard && creature.flatFootedAc === undefined)) {
    target.counted.add(FULL_AC);
  }
  // Once the bonus is lost, only a fall past it still counts.
  const dex = isOffGuard ? Math.min(-dexBonus, target.shift('dex')) : target.shift('dex');
  const placed = target.total((each) => (each.ac ?? 0) + ((attack.ranged ? each.acAtRange : each.acInMelee) ?? 0));
  return (attack.touch ? touchAc : ac) + dex + placed;
}

export interface Aim {
  readonly swing: Swing;
  /** Added to a weapon's damage. */
  readonly damageBonus: number;
  /** The conditions of either side that changed it. */
  readonly influences: string[];
}

/** `ac` is the target's usual one. */
export function aim(
  attacker: Fighter,
  target: Fighter,
  attack: Attack & { readonly toHit: number },
  { ac, edge, extra }: Boost & { readonly ac: number },
  rules: TableRules,
): Aim {
  const counted = new Set<string>();
  const [own, other] = [new Bearing(attacker, rules, counted), new Bearing(target, rules, counted)];
  const isMelee = !attack.ranged;
  const might = isMelee ? own.shift('str') : 0;
  const skill = own.total((each) => (each.attacks ?? 0) + (isMelee ? (each.meleeAttacks ?? 0) : 0));
  const edges: (Advantage | undefined)[] = [
    edge,
    ...own.all(({ attacksWith }) => attacksWith),
    ...other.all((each) => (!isMelee && each.attackedAtRangeWith) || each.attackedWith),
  ];
  const chances = [...own.all((each) => each.missChance), ...other.all((each) => each.concealment)];
  const isSure = isMelee && other.any((each) => each.takesCriticalsInMelee);
  const isUnseen = own.any(({ unseen }) => unseen);
  const swing: Swing = {
    bonus: attack.toHit + skill + (isMelee ? might : own.shift('dex')),
    extra,
    ac: armourOf(other, attack, ac, isUnseen),
    edge: netEdge(edges),
    critRange: attack.critRange ?? 20,
    criticals: isImmune(target.creature.defences, 'critical hits') ? 'never' : isSure ? 'always' : 'as rolled',
    missChance: Math.max(target.creature.missChance ?? 0, ...chances),
  };
  return { swing, damageBonus: might + own.total((each) => each.weaponDamage), influences: [...counted] };
}

export interface SaveRoll {
  /** 1 if it is made, and otherwise 0. Its first group of dice is the d20. */
  readonly outcome: Quantity;
  readonly bonus: number;
  readonly edge?: Advantage;
  readonly influences: string[];
}

export function failsOutright(who: Fighter, { ability }: SavingThrow, rules: TableRules): string | undefined {
  return rules.influences(who).find(({ failsSaves }) => failsSaves?.includes(ability))?.name;
}

export function saveRoll(
  who: Fighter,
  { ability, dc }: SavingThrow,
  given: Boost & { readonly bonus: number; readonly isMagic?: boolean },
  rules: TableRules,
): SaveRoll {
  const counted = new Set<string>();
  const own = new Bearing(who, rules, counted);
  const added = own.total((each) => (each.saves ?? 0) + (each.onSave?.[ability] ?? 0));
  const bonus = given.bonus + added + own.shift(rules.saves[ability] ?? ability);
  const isHampered = own.any((each) => each.savesWithDisadvantage?.includes(ability));
  const resists = given.isMagic && who.creature.traits.includes('magic resistance');
  if (resists) counted.add('Magic Resistance');
  const edge = netEdge([given.edge, isHampered ? 'disadvantage' : undefined, resists ? 'advantage' : undefined]);
  // A skill check, such as 3.5's Concentration, is not among the saves and has no sure results.
  const hasNaturals = rules.naturalSaves && ability in rules.saves;
  const outcome = byFace(edge, (face) => {
    if (hasNaturals && (face === 1 || face === 20)) return constant(Number(face === 20));
    return reaches(face, { bonus, extra: given.extra, ac: dc }, constant(1), constant(0));
  });
  return { outcome, bonus, edge, influences: [...counted] };
}

export interface Dealt extends Hit {
  readonly quantity: Quantity;
}

/** What was true of the hit. */
export interface Landing extends Partial<Record<(typeof CIRCUMSTANCES)[number], boolean>> {
  readonly damageBonus?: number;
}

/** The damage of one effect of an attack, type by type and before defences. */
export function damageOf(attack: Attack, effect: Effect, landing: Landing, rules: TableRules): Dealt[] {
  const { critical, damageBonus = 0 } = landing;
  const isBlow = rollsToHit(attack) && effect === attack.effects[0] && !effect.save;
  const items = effect.damage.filter(({ when }) => !when || landing[when]);
  const replacement = items.find(({ instead }) => instead);
  const dealt = items.filter(({ instead }) => !instead).map((item, place) => (place === 0 && replacement) || item);
  const plain = dealt.map(({ dice: text, type }, place) => {
    const isWeapon = isBlow && place === 0 && (type === 'weapon' || isWeaponType(type));
    return isWeapon ? sum(diceOf(text), damageBonus) : diceOf(text);
  });
  const quantities = isBlow && critical ? rules.critical(plain, attack.critMultiplier) : plain;
  return dealt.map(({ type, qualities = [] }, place) => ({
    type,
    qualities: [...attack.qualities, ...qualities],
    quantity: atLeast(quantities[place] ?? constant(0), isBlow && place === 0 ? rules.leastDamage : 0),
  }));
}
