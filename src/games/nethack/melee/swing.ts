// One attack by the hero: its chance to hit, and its damage.
import { range, sum } from 'd3-array';
import { Budget, dice, distribution, parseDice } from '../../../dice/index.js';
import { certain, convolved, mapped, meanOf, mixed, type Table } from '../../../dice/table.js';
import { ENCUMBRANCES, type Encumbrance } from '../regeneration.js';
import type { NetHackMonster } from '../ruleset.js';
import { exceptional } from '../strength.js';
import type { Artifact, Weapon, Wielded } from './weapons.js';

export const SKILLS = ['unskilled', 'basic', 'skilled', 'expert', 'master', 'grand-master'] as const;

export type Skill = (typeof SKILLS)[number];

export interface Attacker {
  readonly xl: number;
  readonly str: number;
  readonly dex: number;
  readonly luck: number;
  readonly skill: Skill;
  readonly encumbrance: Encumbrance;
  readonly wielded: Wielded;
}

/** By skill. Only the unarmed go past expert. */
const SKILL_BONUSES = {
  weapon: { toHit: [-4, 0, 2, 3], damage: [-2, 0, 1, 2] },
  hands: { toHit: [1, 1, 2, 2, 3, 3], damage: [0, 1, 1, 2, 2, 3] },
  martial: { toHit: [2, 3, 4, 5, 6, 7], damage: [1, 3, 4, 6, 7, 9] },
} as const;

function styleOf({ name, weapon }: Wielded): keyof typeof SKILL_BONUSES {
  if (weapon) return 'weapon';
  return name === 'martial arts' ? 'martial' : 'hands';
}

export function skillsFor(wielded: Wielded): Skill[] {
  return SKILLS.slice(0, SKILL_BONUSES[styleOf(wielded)].toHit.length);
}

function skillBonus({ wielded, skill }: Attacker, part: 'toHit' | 'damage'): number {
  return SKILL_BONUSES[styleOf(wielded)][part][SKILLS.indexOf(skill)] ?? 0;
}

function stepsReached(score: number, steps: readonly number[]): number {
  return steps.filter((step) => score >= step).length;
}

const STRENGTH_DAMAGE_STEPS = [6, 16, 18, ...[1, 76, 91, 100].map(exceptional)];

function hatesBlessings({ traits }: NetHackMonster): boolean {
  return traits.includes('undead') || traits.includes('demon');
}

/** The chance that an artifact's bonuses apply. */
function appliesChance({ against }: Artifact, monster: NetHackMonster): number {
  if (!against) return 1;
  const { lacks, trait, symbol, alignmentNot, failsMr } = against;
  if (failsMr) return Math.max(0, 1 - monster.mr / 100);
  if (lacks) return Number(!monster.resistances.includes(lacks));
  if (trait) return Number(monster.traits.includes(trait));
  return Number(symbol ? monster.symbol === symbol : monster.alignmentName !== alignmentNot);
}

function weaponToHit(weapon: Weapon, { enchantment, blessed }: Wielded, monster: NetHackMonster): number {
  const { symbol, traits } = monster;
  const edges = [
    blessed && hatesBlessings(monster),
    ['spear', 'javelin'].includes(weapon.skill) && 'XDJNH'.includes(symbol),
    weapon.name === 'trident' && traits.includes('swims') && 'S;'.includes(symbol),
    weapon.skill === 'pick-axe' && traits.includes('phases-through-walls') && traits.includes('thick-hide'),
  ];
  return weapon.toHit + enchantment + 2 * edges.filter(Boolean).length;
}

function hitChance(hero: Attacker, monster: NetHackMonster): number {
  const { xl, str, dex, luck, wielded } = hero;
  const { weapon, artifact } = wielded;
  const rules = monster.game.melee;
  const load = ENCUMBRANCES.indexOf(hero.encumbrance);
  const terms = [
    1 + xl + monster.ac,
    xl < 3 ? 1 : 0,
    Math.sign(luck) * Math.ceil(Math.abs(luck) / rules.luckDivisor),
    stepsReached(str, [6, 8, 17, exceptional(rules.secondStrengthBonusFrom), exceptional(100)]) - 2,
    stepsReached(dex, [4, 6, 8]) - 3 + Math.max(0, dex - 14),
    load > 0 ? 1 - 2 * load : 0,
    weapon ? weaponToHit(weapon, wielded, monster) : 0,
    weapon || rules.unarmedSkillHelpsToHit ? skillBonus(hero, 'toHit') : 0,
    styleOf(wielded) === 'martial' ? Math.floor(xl / 3) + 2 : 0,
  ];
  const target = sum(terms);
  const hits = (bonus: number): number => Math.min(20, Math.max(0, target + bonus - 1));
  if (!artifact?.toHitDie) return hits(0) / 20;
  const helped = sum(range(artifact.toHitDie), (face) => hits(face + 1)) / artifact.toHitDie;
  return (hits(0) + appliesChance(artifact, monster) * (helped - hits(0))) / 20;
}

function die(sides: number): Table {
  return distribution(dice(1, sides));
}

/** A polearm or lance only bashes at arm's length. */
function bashes({ weapon }: Wielded): boolean {
  return weapon?.pole ?? false;
}

/** What the weapon itself deals, before an artifact's bonus, Strength and skill. */
function weaponDamage(wielded: Wielded, monster: NetHackMonster, budget: Budget): Table {
  const { weapon, artifact, enchantment, blessed, erosion } = wielded;
  const isShade = monster.id === 'shade';
  if (!weapon || bashes(wielded)) return isShade ? certain(0) : die(styleOf(wielded) === 'martial' ? 4 : 2);

  const isSilver = weapon.material === 'silver';
  const shines = artifact?.name === 'Sunsword' && monster.game.melee.sunswordShines;
  const isTooSoft = ['leather', '-'].includes(weapon.material) && monster.traits.includes('thick-hide');
  const isLarge = ['large', 'huge', 'gigantic'].includes(monster.size);
  const rolled = distribution(parseDice(isLarge ? weapon.large : weapon.small).quantity);
  const isHarmless = isTooSoft || (isShade && !isSilver && !shines);
  const base = isHarmless ? certain(0) : mapped(rolled, (value) => Math.max(0, value + enchantment), budget);

  const extraDice = [
    blessed && hatesBlessings(monster) && 4,
    weapon.skill === 'axe' && monster.id === 'wood-golem' && 4,
    isSilver && monster.traits.includes('hates-silver') && 20,
    shines && monster.id === 'gremlin' && 8,
  ].filter((sides) => sides !== false);
  const extras = extraDice.reduce((total, sides) => convolved(total, die(sides), budget), certain(0));
  // The game halves them first, so that an artifact does not double them.
  const isDoubled = artifact?.doubles && appliesChance(artifact, monster) > 0;
  const total = convolved(base, isDoubled ? mapped(extras, (value) => Math.ceil(value / 2), budget) : extras, budget);
  return mapped(total, (value) => (value > 0 ? Math.max(1, value - erosion) : 0), budget);
}

/** What an artifact adds to a blow that has dealt so much. */
function artifactBonus({ artifact }: Wielded, monster: NetHackMonster, dealt: number, budget: Budget): Table {
  if (!artifact) return certain(0);
  const applies = artifact.damageAgainstAll ? 1 : appliesChance(artifact, monster);
  const bonus = artifact.doubles ? certain(Math.max(1, dealt)) : die(artifact.damageDie);
  return either(applies, bonus, certain(0), budget);
}

export function either(chance: number, first: Table, otherwise: Table, budget: Budget): Table {
  if (chance === 1 || chance === 0) return chance === 1 ? first : otherwise;
  return mixed(
    [
      [first, chance],
      [otherwise, 1 - chance],
    ],
    budget,
  );
}

/** `strengthShare` is the part of the Strength bonus that counts. */
function hitDamage(hero: Attacker, monster: NetHackMonster, strengthShare: number, budget: Budget): Table {
  const { wielded } = hero;
  const { skillAlwaysAddsDamage } = monster.game.melee;
  const fullStrength = stepsReached(hero.str, STRENGTH_DAMAGE_STEPS) - 1;
  const strength = Math.sign(fullStrength) * Math.round(Math.abs(fullStrength) * strengthShare);
  const isElemental = ['fire', 'cold', 'shock'].includes(wielded.artifact?.against?.lacks ?? '');
  const isShade = monster.id === 'shade';
  const { values, chances } = weaponDamage(wielded, monster, budget);
  const blows = [...values].map((dealt, index) => {
    const skill = !bashes(wielded) && (dealt > 1 || skillAlwaysAddsDamage) ? skillBonus(hero, 'damage') : 0;
    const finish = (bonus: number): number => {
      if (dealt + bonus === 0) return isShade || isElemental ? 0 : 1;
      return Math.max(isShade && !skillAlwaysAddsDamage ? 0 : 1, dealt + bonus + strength + skill);
    };
    return [mapped(artifactBonus(wielded, monster, dealt, budget), finish, budget), chances[index] ?? 0] as const;
  });
  return mixed(blows, budget);
}

export interface Swing {
  readonly hitChance: number;
  readonly meanHit: number;
  /** Of the whole attack, misses included. */
  readonly damage: Table;
}

export function swingOf(hero: Attacker, monster: NetHackMonster): Swing {
  const budget = new Budget();
  const { weapon } = hero.wielded;
  const { handsScaleStrength, punchesTwice } = monster.game.melee;
  const chance = hitChance(hero, monster);
  const hit = hitDamage(hero, monster, handsScaleStrength && weapon?.hands === 2 ? 3 / 2 : 1, budget);
  const single = either(chance, hit, certain(0), budget);
  const twice = punchesTwice && !weapon ? Math.max(0, SKILLS.indexOf(hero.skill) - 1) / 5 : 0;
  if (twice === 0) return { hitChance: chance, meanHit: meanOf(hit), damage: single };

  const lighterHit = hitDamage(hero, monster, 3 / 4, budget);
  const punch = either(chance, lighterHit, certain(0), budget);
  return {
    hitChance: chance,
    meanHit: ((1 - twice) * meanOf(hit) + 2 * twice * meanOf(lighterHit)) / (1 + twice),
    damage: either(twice, convolved(punch, punch, budget), single, budget),
  };
}
