// The shape of an edition's rules for characters, which the calculator, the rules check and the optimiser all read.

import type { Ability } from '../../combat/creature.js';
import { faceRange, type Quantity } from '../../dice/index.js';

export interface Named {
  readonly name: string;
  /** Other ways to write it. Letter case, spaces and hyphens never matter. */
  readonly aliases?: readonly string[];
  /** Only a row from data/characters has its book. Of such a row, nothing is known but what hit points need. */
  readonly book?: string;
}

export type Save = Ability | 'fort' | 'ref' | 'will';

/** A resistance or an immunity of a race, a class or a subclass. */
export interface Resistance {
  readonly classLevel?: number | undefined;
  readonly types?: readonly string[] | undefined;
  /** The player chooses one of these types. */
  readonly oneOf?: readonly string[] | 'any' | undefined;
  readonly only?: 'nonmagical' | 'spells' | undefined;
  /** What it takes off each hit, where it does not halve. */
  readonly amount?: number | undefined;
  readonly immune?: true;
}

/** A figure that grows with class level: pairs of a level and the figure from that level on, in rising order. */
export type Steps = readonly (readonly [level: number, value: number])[];

export interface Alignments {
  readonly words: string;
  /** One bit for each of the nine alignments. */
  readonly bits: number;
}

export const ANY_ALIGNMENT = 0b111_111_111;

export type Magic = 'arcane' | 'divine';
export type BonusFeatList = 'fighter' | 'wizard' | 'psionic';

export interface SpellRequirement {
  readonly words: string;
  readonly level: number;
  readonly magic?: Magic;
  /** The only classes whose spells will do. */
  readonly classes?: readonly string[];
}

/** What a character needs before the first level of a prestige class. */
export interface Entry {
  /** The earliest character level at which skill ranks and base attack allow that first level. */
  readonly from?: number;
  readonly races?: readonly string[];
  readonly attack?: number;
  /** A feat needed twice is listed twice. */
  readonly feats?: readonly string[];
  readonly spells?: readonly SpellRequirement[];
  readonly sneakAttackDice?: number;
  readonly martialWeapons?: true;
  /** What a build line cannot show, and so is taken on trust. */
  readonly assumes?: string;
}

export interface CharacterClass extends Named {
  readonly die: number;
  /** Left out for a player's base class. */
  readonly kind?: 'npc' | 'psionic' | 'prestige' | 'racial';
  /** The die was typed with the class, and is printed with it. */
  readonly ownDie?: true;
  /** 20 unless given. */
  readonly maxLevel?: number;
  /** Base attack bonus per level. */
  readonly attack?: number;
  /** 3.5: its good saves. 5e: those in which it is proficient as a first class. */
  readonly saves?: readonly Save[];
  /** 5e: further proficiencies, from a class level on. */
  readonly laterSaves?: { readonly at: number; readonly saves: readonly Save[] };
  /** From this class level Charisma adds to every save. */
  readonly graceAt?: number;
  /** 1 is evasion, and 2 improved evasion. */
  readonly evasion?: Steps;
  readonly resists?: readonly Resistance[];
  /** Hit points that its levels give besides their dice. */
  readonly hp?: (level: number) => number;
  /** From this class level it changes hit points in a way that is not counted. */
  readonly uncountedFrom?: number | undefined;
  readonly alignments?: Alignments;
  /** Whoever takes a level in another class cannot come back to this one. */
  readonly noReturn?: true;
  readonly martialWeapons?: true;
  /** `at` holds the class level that first casts each spell level, from level 0 up. */
  readonly casts?: { readonly magic: Magic; readonly at: readonly number[] };
  /** Its levels, from `from` on, add to the spellcasting of an earlier class. */
  readonly advances?: { readonly magic: readonly Magic[]; readonly from: number };
  /** The class levels that each add a die. */
  readonly sneakAttack?: readonly number[];
  readonly needsCharisma?: number;
  readonly familiar?: true;
  readonly luckDomain?: true;
  readonly bonusFeats?: { readonly lists: readonly BonusFeatList[]; readonly at: readonly number[] };
  readonly freeFeat?: { readonly name: string; readonly at: number };
  readonly conBoost?: { readonly name: string; readonly at: number; readonly bonus: number; readonly cap?: number };
  /** Con for the length of a rage. */
  readonly rage?: Steps;
  /** Con for the length of a defensive stance. */
  readonly stance?: Steps;
  readonly damageReduction?: Steps;
  readonly entry?: Entry;
  /** 5e: the class levels that give an ability score improvement or a feat. */
  readonly improvements?: readonly number[];
}

/** Whether its rules are known in full. */
export function isCore({ book, ownDie }: CharacterClass): boolean {
  return !book && !ownDie;
}

export interface Race extends Named {
  readonly con?: number | undefined;
  /** The most Con that a player may choose to add. */
  readonly conChoice?: number | undefined;
  readonly hitDice?: { readonly of: CharacterClass; readonly levels: number } | undefined;
  readonly resists?: readonly Resistance[];
  readonly saveBonus?: number;
  readonly charisma?: number;
  /** 3.5: left out, the character's highest class is the favoured one. */
  readonly favoured?: string;
  readonly bonusFeat?: true;
  /** Dwarven Toughness. */
  readonly hpPerLevel?: number | undefined;
  /** Known by name only: its ability adjustments are not on file. */
  readonly nameOnly?: true;
}

/** How many levels a character has in each class. */
export type Levels = ReadonlyMap<CharacterClass, number>;

export interface Character {
  readonly levels: Levels;
  readonly level: number;
  readonly race: Race | undefined;
  /** Hit points for each Toughness feat. */
  readonly toughness: number;
  /** The type of each feat that has one, such as psionic. */
  readonly featTypes: readonly string[];
}

/** The number that goes with an extra: `Toughness x4`, `amulet +2`, `aid 5`. */
export interface Amount {
  readonly mark: 'x' | '+' | '';
  readonly words: string;
  readonly allowed: readonly number[];
  /** Left out, the number must be written. */
  readonly usual?: number;
}

export const TIMES: Amount = { mark: 'x', words: 'x1 to x30', allowed: faceRange(1, 30), usual: 1 };

/** A level or a roll, written as a bare number. */
export function bareNumber(what: string, least: number, most: number): Amount {
  return { mark: '', words: `${what} from ${least} to ${most}`, allowed: faceRange(least, most), usual: least };
}

export interface ConEffect {
  /** Of the bonuses of one type only the best counts. */
  readonly type?: 'enhancement' | 'inherent';
  /** It sets the score, and so counts even beside a final one. */
  readonly sets?: true;
  readonly raise: (score: number, amount: number, character: Character) => number;
}

/** Whatever a build lists beside its race and classes. A feature may also be a spell. */
export interface Extra extends Named {
  readonly kind: 'feat' | 'gear' | 'feature' | 'template' | 'background' | 'subclass';
  /** A subclass's class. */
  readonly of?: string | undefined;
  /** The name of an extra that comes with it. */
  readonly grants?: string | undefined;
  readonly types?: readonly string[] | undefined;
  readonly resists?: readonly Resistance[];
  readonly saveBonus?: Readonly<Partial<Record<Save, number>>>;
  readonly initiative?: (level: number) => number;
  /** The most Con that a player may choose to add with it. The amount is what was chosen, or 0. */
  readonly conChoice?: number | undefined;
  /** An epic boon raises Con after the improvements, and past their cap. */
  readonly boon?: true;
  readonly noCon?: true;
  /** What a template makes of a class's Hit Die. */
  readonly die?: (of: CharacterClass) => number;
  /** It can change hit points, by something that a build does not hold. */
  readonly uncounted?: true;
  readonly amount?: Amount;
  readonly hp?: (amount: number, character: Character) => number;
  /** Hit points that are rolled. The amount is that roll, or 0 if it has not been made. */
  readonly hpDice?: Quantity;
  readonly temporaryHp?: (amount: number) => Quantity;
  readonly con?: ConEffect;
  readonly damageReduction?: number;
  /** A partner takes half of all damage. */
  readonly sharesDamage?: true;
  /** Gear only: what it takes from the purse. */
  readonly price?: (amount: number) => number;
  readonly attuned?: true;
  /** The bonus feats that can pay for it, as well as a general one. */
  readonly list?: BonusFeatList;
  /** A feat that names a weapon, skill or school in brackets, which makes no difference here. */
  readonly subject?: true;
  /** A feat that takes no slot. */
  readonly free?: true;
  /** A spell's catch that the figures do not show. */
  readonly caveat?: 'brief' | 'personal';
  readonly needs?: { readonly words: string; readonly met: (character: Character) => boolean };
}

export function perFeat(hp: number, type: string): NonNullable<Extra['hp']> {
  return (_, { featTypes }) => hp * featTypes.filter((each) => each === type).length;
}

export const METHODS = ['average', 'fixed', 'max', 'roll'] as const;
export type Method = (typeof METHODS)[number];

/** The rows here are the core, whose rules are known in full. `catalogueOf` adds the other books. */
export interface CharacterRules {
  readonly classes: readonly CharacterClass[];
  readonly races: readonly Race[];
  readonly extras: readonly Extra[];
  readonly usualMethod: Method;
  /** What one level increase adds to Con, and the score it cannot pass. */
  readonly increase: { readonly bonus: number; readonly cap: number };
  /** Feats and increases share the improvements of class levels. Otherwise each has slots by character level. */
  readonly improvements?: true;
  readonly xpPenalty?: true;
  /** A race or a template of another book may bring levels, feats and a favoured class that are not on file. */
  readonly monstrousRaces?: true;
  /** Otherwise a background does. */
  readonly racesAdjustCon?: true;
  /** Each save, and the ability that it adds. */
  readonly saves: readonly (readonly [Save, Ability])[];
  /** Left out, saves grow with the levels of each class. */
  readonly proficiency?: (level: number) => number;
  /** A resistance without an amount halves the damage. Otherwise it needs one. */
  readonly halving?: true;
  readonly boonsFrom?: number | undefined;
  /** Those that the optimiser tries: no other gives more. */
  readonly toughestRaces?: readonly string[];
  readonly toughestBackground?: string;
  /** The score that multiclassing takes in each class's key abilities. */
  readonly multiclassScore?: number;
  /** The damage from one hit that calls for a save against death. */
  readonly massiveDamage?: number;
  /** Of a table's stored house rules, only `reroll ones` has a meaning without this. */
  readonly allHouseRules?: true;
}
