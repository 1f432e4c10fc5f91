// What each game must say about a fight.

import type { Advantage, CriticalRule, Quantity } from '../dice/index.js';
import type { Creature, Defence, SavingThrow } from './creature.js';
import { type Guard, guardAgainst, type Hit } from './damage.js';
import type { Fighter, Health, State } from './health.js';

export const WOUND_RESULTS = [
  'instant death',
  'failed death save',
  'two failed death saves',
  'knocked out',
  'relentless',
] as const;

export const WOUND_SAVES = ['massive damage', 'coup de grace', 'undead fortitude'] as const;

export interface Wound {
  /** What got through the defences. */
  readonly amount: number;
  /** What of that got past temporary hit points. */
  readonly lost: number;
  readonly hits: readonly Hit[];
  readonly isCritical: boolean;
  readonly isCoupDeGrace?: boolean;
  /** It has already stayed up once since it rested. */
  readonly hasRelented: boolean;
}

export interface Wounded {
  readonly changes: Partial<Health>;
  readonly result?: (typeof WOUND_RESULTS)[number];
  readonly save?: SavingThrow & { readonly purpose: (typeof WOUND_SAVES)[number] };
}

export interface CombatRules {
  /** What a vulnerability multiplies damage by. */
  readonly vulnerability: number;
  /** Whether temporary hit points from different sources add up. */
  readonly tempStacks: boolean;
  readonly goesBelowZero: boolean;
  /** What a rage gives in place of hit points, if anything. */
  readonly rageDefences?: readonly Defence[];
  /** The game's own type for one that it knows by another name. */
  readonly ownTypes?: Readonly<Record<string, string>>;
  /** Whether so few hit points kill by themselves. */
  isDeadAt(hp: number, who: Fighter): boolean;
  /** The game's word for one who is alive, if it is not well enough to fight on as usual. */
  livingState(who: Fighter): State | undefined;
  /** What a wound does beyond taking off hit points. */
  wound?(who: Fighter, wound: Wound): Wounded | undefined;
  /** A game without these has no rolls to hit, saves or rests. */
  readonly table?: TableRules;
}

/** What a condition or a state does to rolls. Each number is added. */
export interface Modifiers {
  readonly attacks?: number;
  readonly meleeAttacks?: number;
  readonly weaponDamage?: number;
  readonly saves?: number;
  readonly onSave?: Readonly<Record<string, number>>;
  readonly ac?: number;
  readonly acInMelee?: number;
  readonly acAtRange?: number;
  readonly scores?: Readonly<Record<string, number>>;
  /** It loses its Dex bonus to AC. */
  readonly offGuard?: boolean;
  /** Its targets do. */
  readonly unseen?: boolean;
  /** That also ends its concentration, unless it `keepsFocus`. */
  readonly cannotAttack?: boolean;
  readonly keepsFocus?: boolean;
  readonly losesTurn?: boolean;
  /** An action of several attacks makes only its first. */
  readonly attacksOnce?: boolean;
  /** A coup de grace can be dealt to it. */
  readonly isHelpless?: boolean;
  readonly initiativeWith?: Edge;
  /** How long the condition lasts unless told. */
  readonly rounds?: number;
  /** What ends it at the latest. A `hold` ends with the fight, or when whoever has hold can no longer act. */
  readonly endsWith?: 'hold' | 'fight' | 'sleep';
  /** A menu that is too short for all of a game's conditions leaves this one to be typed. */
  readonly isRare?: boolean;
  /** The highest level of a condition that has levels. */
  readonly mostLevel?: number;
  /** It does not count between its bearer and whoever caused it. */
  readonly sparesSource?: boolean;
  /** On its own attacks, and on those against it. */
  readonly attacksWith?: Edge;
  readonly attackedWith?: Edge;
  readonly attackedAtRangeWith?: Edge;
  readonly takesCriticalsInMelee?: boolean;
  /** In percent: that its own attacks miss, and that those against it do. */
  readonly missChance?: number;
  readonly concealment?: number;
  readonly failsSaves?: readonly string[];
  readonly savesWithDisadvantage?: readonly string[];
  readonly defences?: readonly Defence[];
  readonly halvesMaxHp?: boolean;
  readonly kills?: boolean;
}

export const EDGES = ['advantage', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];

export interface Influence extends Modifiers {
  readonly name: string;
}

/** One roll to hit, with all that bears on it worked out. */
export interface Swing {
  readonly bonus: number;
  /** Dice added to the roll, such as Bless's. */
  readonly extra?: Quantity;
  readonly ac: number;
  readonly edge?: Advantage;
  readonly critRange: number;
  readonly criticals: 'never' | 'as rolled' | 'always';
  /** In percent. */
  readonly missChance: number;
}

export interface Difficulty {
  readonly rating: string;
  readonly xp: number;
  /** What the rating goes by, where that is not `xp`. */
  readonly adjustedXp?: number;
}

export interface RageRules {
  /** Undefined if that takes a score which is not known. */
  rounds(who: Fighter): number | undefined;
  /** The hit points that it gives, for each level. */
  readonly hpEachLevel?: number;
  /** It ends after a turn with none of these since the last. Undefined if it needs no upkeep. */
  keptUpBy(who: Fighter): readonly ('attack' | 'wound')[] | undefined;
  isBroken(who: Fighter): boolean;
  leavesFatigued(who: Fighter): boolean;
}

export interface DyingRules {
  /** `death save` is a d20 that the player rolls when asked. `bleeding` is a d100, rolled as the turn starts. */
  readonly by: 'death save' | 'bleeding';
  after(face: number, total: number, who: Fighter): Partial<Health> & { readonly isSuccess: boolean };
}

export interface TableRules {
  readonly conditions: Readonly<Record<string, Modifiers>>;
  /** All that bears on its rolls now: its conditions, and what follows from its state. */
  influences(who: Fighter): Influence[];
  /** MISS, HIT or CRITICAL. Its first group of dice is the d20. */
  outcome(swing: Swing): Quantity;
  readonly critical: CriticalRule;
  /** Of an attack's first damage, before defences. */
  readonly leastDamage: number;
  /** The natures of rider that a hit reduced to nothing does not carry. */
  readonly needWounds?: readonly string[];
  /** The higher bonus wins a tie of initiative by rule. Otherwise that is the table's choice, and a duel takes it as even. */
  readonly bonusBreaksTies?: boolean;
  /** Each save, with the ability that it goes by. */
  readonly saves: Readonly<Record<string, string>>;
  /** A natural 20 makes a save, and a 1 fails it. */
  readonly naturalSaves: boolean;
  /** The save that only an effect which fills an area allows. */
  readonly areaSave?: string;
  /** The share of its damage that a save for half leaves. */
  shareAfter(save: SavingThrow, isMade: boolean, who: Fighter): number;
  /** The save that keeps up concentration. */
  concentration(damage: number, spellLevel?: number): SavingThrow;
  /** What the game gives a creature beside its own defences. */
  defences?(creature: Creature, hit: Hit): Defence[];
  /** In percent, that it ignores the hit. */
  ignores?(creature: Creature, hit: Hit): number;
  /** Where a game keeps nonlethal damage apart, whether this is some. */
  isNonlethal?(creature: Creature, hit: Hit): boolean;
  /** Off its hit points, for each. Left out where there are no negative levels. */
  readonly negativeLevelHp?: number;
  /** Whether it can be healed at all, or what a cure spell does to it. */
  takesHealing(creature: Creature, isCure: boolean): 'heals' | 'harms' | 'nothing';
  /** Whether what an absorption heals past the maximum becomes temporary hit points. */
  absorbsIntoTemp?(creature: Creature): boolean;
  /** What it regains as its turn starts. */
  regenerated(who: Fighter): Partial<Health>;
  /** The hit points that it costs it to attack. */
  strain?(who: Fighter): number;
  readonly dying: DyingRules;
  readonly rage: RageRules;
  readonly restNeedsHp: boolean;
  /** Undefined if that needs a level which is not known. */
  rested(who: Fighter, kind: 'short' | 'long'): Partial<Health> | undefined;
  /** Left out where Hit Dice cannot be spent. */
  readonly hitDice?: { readonly leastEach: number; regained(level: number): number };
  /** For characters of these levels, against monsters worth these XP. */
  difficulty?(levels: readonly number[], xps: readonly number[]): Difficulty;
}

/** The rows of a game's table for these conditions. A label of the table's own has none. */
export function influencesFrom(table: Readonly<Record<string, Modifiers>>, names: readonly string[]): Influence[] {
  return [...new Set(names)].filter((name) => Object.hasOwn(table, name)).map((name) => ({ ...table[name], name }));
}

export function ownType(type: string, { ownTypes }: CombatRules): string {
  return ownTypes?.[type] ?? type;
}

/** All that it meets a hit with. A rage that was given hit points gives nothing else. */
export function guardOf({ target, rules }: { target: Fighter; rules: CombatRules }, hit: Hit): Guard {
  const { creature } = target;
  const { rageDefences = [], table } = rules;
  const defences = [
    ...creature.defences.map((each) => ({ ...each, types: each.types.map((type) => ownType(type, rules)) })),
    ...(target.raging && !creature.rageHp ? rageDefences : []),
    ...(table?.defences?.(creature, hit) ?? []),
    ...(table?.influences(target).flatMap(({ defences = [] }) => defences) ?? []),
  ];
  return guardAgainst(defences, hit);
}
