// What /bestiary compare and find know of the monsters of Hack, NetHack and its variants.

import type { Tag, Tags } from '../../../bestiary/search/vocabulary.js';
import type { Advice } from '../../../games/advice.js';
import type { Edibility } from '../../../games/corpse.js';
import { hackAdviceOn, hackEdibilityOf } from '../../../games/hack/advice.js';
import type { HackMonster } from '../../../games/hack/ruleset.js';
import { creatureOf, figuresOf, type Monster } from '../../../games/index.js';
import { adviceOn } from '../../../games/nethack/advice.js';
import { diceAsUsed } from '../../../games/nethack/attack-dice.js';
import { edibilityOf, packEdibilityOf } from '../../../games/nethack/corpse.js';
import { classesOf, type NetHackMonster } from '../../../games/nethack/ruleset.js';
import type { PackMonster } from '../../../games/nethack/variant.js';
import { figure, present } from '../../../text.js';
import { DRAIN_WORDS, type Facts, plainTags } from '../facts.js';
import { spelledOut } from '../tags.js';
import { attackPhrases, effectWords, netHackAttackPhrases } from './attacks.js';
import { chanceWords, gainWords, type Meal, mealOf } from './corpse.js';
import { hackAttackPhrases, hackCorpseWords, hackMealOf, hackTraitPhrases, specialWords } from './hack-words.js';
import { resistanceWords, sortedTraits, traitWords } from './traits.js';

function resisted(monster: Monster): string[] {
  return creatureOf(monster).defences.flatMap(({ listedAs }) => listedAs ?? []);
}

function mealFacts({ verdict, gains }: Meal): Facts {
  return { 'Can I eat it?': [verdict], 'Corpse gives': gains };
}

export function hackFacts(monster: HackMonster): Facts {
  const { level, ac, speed, experience, specials } = monster;
  return {
    Level: String(level),
    AC: String(ac),
    Speed: String(speed),
    Experience: figure(experience),
    Elbereth: specials.includes('ignores-elbereth') ? 'ignores' : 'respects',
    Attacks: hackAttackPhrases(monster),
    Resists: resisted(monster).reverse(),
    Traits: hackTraitPhrases(monster).filter((phrase) => !/^(resists|ignores) /.test(phrase)),
    ...mealFacts(hackMealOf(monster)),
  };
}

function variantFacts(monster: NetHackMonster | PackMonster): Facts {
  return {
    Level: String(figuresOf(monster).level),
    AC: String(monster.ac),
    Speed: String(monster.speed),
    'Magic res.': typeof monster.mr === 'number' ? `${monster.mr}%` : monster.mr,
    Difficulty: String(monster.difficulty),
    Size: spelledOut(monster.size),
    Weight: String(monster.weight),
    Nutrition: String(monster.nutrition),
    Attacks: attackPhrases(monster.attacks),
    Resists: resisted(monster).map(resistanceWords),
    Traits: sortedTraits(monster.traits).inAFight,
  };
}

export function netHackFacts(monster: NetHackMonster): Facts {
  return {
    ...variantFacts(monster),
    Attacks: netHackAttackPhrases(monster),
    Experience: figure(monster.baseExperience),
    Alignment: monster.alignmentName,
    Elbereth: monster.respectsElbereth ? 'respects' : 'ignores',
    ...mealFacts(mealOf(monster)),
  };
}

export function packFacts(monster: PackMonster): Facts {
  return { ...variantFacts(monster), 'Corpse gives': monster.conveys.map(gainWords) };
}

function worded(tags: readonly string[], wordsFor: (tag: string) => string = spelledOut): Tag[] {
  return tags.map((tag) => ({
    name: spelledOut(tag),
    words: [wordsFor(tag), ...(tag === 'level-drain' ? DRAIN_WORDS : [])],
  }));
}

const MEAL_WARNINGS: Partial<Record<Edibility, string>> = {
  harmful: 'unsafe',
  poisonous: 'poisonous',
  costly: 'at a price',
};

/** A corpse that kills gives nothing, and a list must not offer a harmful one without a word. */
function offered(gains: readonly Tag[], edibility: Edibility): Tag[] {
  if (edibility === 'fatal' || edibility === 'none') return [];
  return gains.map((tag) => ({ ...tag, detail: present(tag.detail, MEAL_WARNINGS[edibility]).join(', ') }));
}

/** Dangers that no one effect of the data stands for. */
const NAMED_DANGERS = ['Touch of death', 'Drowning', 'Summoning'];

function withAdvice(tags: Tags, adviceOf: () => readonly Advice[]): Tags {
  const dangers = (): Advice[] => adviceOf().filter(({ kind }) => kind === 'kills' || kind === 'harms');
  const deadly = { name: 'kills outright', words: ['kills outright', 'instadeath', 'instant death'] };
  return {
    ...tags,
    attack: () => [
      ...(tags.attack?.() ?? []),
      ...plainTags(dangers().flatMap(({ name }) => (NAMED_DANGERS.includes(name) ? name.toLowerCase() : []))),
    ],
    trait: () => [...(tags.trait?.() ?? []), ...(dangers().some(({ kind }) => kind === 'kills') ? [deadly] : [])],
    moreText: () => adviceOf().flatMap(({ name, text, counter }) => present(name, text, counter)),
  };
}

export function hackTags(monster: HackMonster): Tags {
  const { specials, corpse } = monster;
  const isAttack = (special: string): boolean => hackAttackPhrases(monster).includes(specialWords(special));
  const tags = {
    resists: () => plainTags(resisted(monster)),
    conveys: () => offered(worded(corpse?.effects ?? [], hackCorpseWords), hackEdibilityOf(monster)),
    attack: () => worded(specials.filter(isAttack), specialWords),
    trait: () => worded(specials, specialWords),
  };
  return withAdvice(tags, () => hackAdviceOn(monster));
}

/** The traits that say what a monster is. */
const KINDS = new Set(['animal', 'demon', 'dwarf', 'elf', 'giant', 'gnome', 'human', 'lycanthrope', 'orc', 'undead']);

/** The ways of attacking that people name together with their effect: "fire breath", "acid passive". */
const NAMED_BY_EFFECT = new Set(['breath', 'gaze', 'passive', 'spit']);

/** The game knows these two by name, so the data has no trait for it. */
const INVISIBLE = new Set(['stalker', 'black light']);

function traitsIn(monster: NetHackMonster | PackMonster, more: Record<string, boolean>): string[] {
  const { unique, genocidable } = monster.generation;
  const facts = { unique, genocidable, ...more };
  return [...monster.traits, ...Object.entries(facts).flatMap(([trait, holds]) => (holds ? trait : []))];
}

function variantTags(
  monster: NetHackMonster | PackMonster,
  classes: readonly string[] = [],
  moreTraits = {},
  attacks: PackMonster['attacks'] = monster.attacks,
): Tags {
  const { traits } = monster;
  const effects = (): string[] =>
    attacks.flatMap(({ effect }) => (effect.endsWith('-poison') ? [effect, 'poison'] : effect));
  return {
    // An elf is of the class "human or elf", but no human.
    type: () =>
      plainTags([
        ...classes.filter((name) => name !== 'human' && name !== 'elf'),
        ...traits.filter((trait) => KINDS.has(trait)),
      ]),
    resists: () => worded(resisted(monster)),
    attack: () => [
      ...worded(attacks.map(({ how }) => how)),
      ...worded(effects(), effectWords),
      ...worded(attacks.filter(({ how }) => NAMED_BY_EFFECT.has(how)).map(({ how, effect }) => `${effect}-${how}`)),
    ],
    trait: () => worded(traitsIn(monster, moreTraits), traitWords),
  };
}

function netHackGains({ corpse }: NetHackMonster): Tag[] {
  const tags = [
    ...corpse.conveys.map(({ intrinsic, chance, temporary }) => ({
      name: spelledOut(intrinsic),
      words: [gainWords(intrinsic)],
      detail: `${chanceWords(chance)}${temporary ? ', for 3d6 turns' : ''}`,
    })),
    ...corpse.effects.map(({ effect, chance }) => ({
      name: spelledOut(effect),
      words: [gainWords(effect).replace(/ \(.*/, '')],
      detail: chanceWords(chance),
    })),
  ];
  const isStalker = corpse.effects.some(({ effect }) => effect === 'temporary-invisibility');
  return isStalker ? [...tags, { name: 'see invisible', detail: 'if already invisible' }] : tags;
}

export function netHackTags(monster: NetHackMonster): Tags {
  const { name, respectsElbereth, corpse } = monster;
  const traits = {
    invisible: INVISIBLE.has(name),
    'ignores-elbereth': !respectsElbereth,
    vegan: corpse.leaves !== 'none' && corpse.vegan,
    vegetarian: corpse.leaves !== 'none' && corpse.vegetarian,
  };
  const attacks = monster.attacks.map((attack) => ({ ...attack, effect: diceAsUsed(attack, 0).effect }));
  const tags = variantTags(monster, classesOf(monster), traits, attacks);
  const conveys = (): Tag[] => offered(netHackGains(monster), edibilityOf(monster));
  return withAdvice({ ...tags, conveys }, () => adviceOn(monster));
}

export function packTags(monster: PackMonster): Tags {
  return {
    ...variantTags(monster),
    conveys: () => offered(worded(monster.conveys, gainWords), packEdibilityOf(monster).edibility),
  };
}
