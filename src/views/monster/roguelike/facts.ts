// What /bestiary compare and find know of a monster of NetHack, and the parts that Hack and the variants share with it.

import type { Tag, Tags } from '../../../bestiary/search/vocabulary.js';
import type { Advice } from '../../../games/advice.js';
import { creatureOf, figuresOf, type Monster } from '../../../games/index.js';
import { adviceOn } from '../../../games/nethack/advice.js';
import { diceAsUsed } from '../../../games/nethack/attack-dice.js';
import { type Edibility, edibilityOf } from '../../../games/nethack/corpse.js';
import { ALWAYS_INVISIBLE } from '../../../games/nethack/map.js';
import { classesOf, type NetHackMonster } from '../../../games/nethack/ruleset.js';
import type { PackMonster } from '../../../games/nethack/variant.js';
import { figure, present } from '../../../text.js';
import { DRAIN_WORDS, type Facts, plainTags } from '../family-view.js';
import { spelledOut } from '../words.js';
import { effectWords, netHackAttackPhrases } from './attacks.js';
import { chanceWords, gainWords, type Meal, mealOf } from './corpse.js';
import { resistanceWords, sortedTraits, traitWords } from './traits.js';

export function resisted(monster: Monster): string[] {
  return creatureOf(monster).defences.flatMap(({ listedAs }) => listedAs ?? []);
}

export function mealFacts({ verdict, gains }: Meal): Facts {
  return { 'Can I eat it?': [verdict], 'Corpse gives': gains };
}

export function variantFacts(monster: NetHackMonster | PackMonster, attacks: string[]): Facts {
  return {
    Level: String(figuresOf(monster).level),
    AC: String(monster.ac),
    Speed: String(monster.speed),
    'Magic res.': typeof monster.mr === 'number' ? `${monster.mr}%` : monster.mr,
    Difficulty: String(monster.difficulty),
    Size: spelledOut(monster.size),
    Weight: String(monster.weight),
    Nutrition: String(monster.nutrition),
    Attacks: attacks,
    Resists: resisted(monster).map(resistanceWords),
    Traits: sortedTraits(monster.traits).inAFight,
  };
}

export function netHackFacts(monster: NetHackMonster): Facts {
  return {
    ...variantFacts(monster, netHackAttackPhrases(monster)),
    Experience: figure(monster.baseExperience),
    Alignment: monster.alignmentName,
    Elbereth: monster.respectsElbereth ? 'respects' : 'ignores',
    ...mealFacts(mealOf(monster)),
  };
}

export function worded(tags: readonly string[], wordsFor: (tag: string) => string = spelledOut): Tag[] {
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
export function offered(gains: readonly Tag[], edibility: Edibility): Tag[] {
  if (edibility === 'fatal' || edibility === 'none') return [];
  return gains.map((tag) => ({ ...tag, detail: present(tag.detail, MEAL_WARNINGS[edibility]).join(', ') }));
}

/** Dangers that no one effect of the data stands for. */
const NAMED_DANGERS = ['Touch of death', 'Drowning', 'Summoning'];

export function withAdvice(tags: Tags, adviceOf: () => readonly Advice[]): Tags {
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

/** The traits that say what a monster is. */
const KINDS = new Set(['animal', 'demon', 'dwarf', 'elf', 'giant', 'gnome', 'human', 'lycanthrope', 'orc', 'undead']);

/** The ways of attacking that people name together with their effect: "fire breath", "acid passive". */
const NAMED_BY_EFFECT = new Set(['breath', 'gaze', 'passive', 'spit']);

export function variantTags(
  monster: NetHackMonster | PackMonster,
  classes: readonly string[] = [],
  moreTraits: readonly string[] = [],
  attacks: PackMonster['attacks'] = monster.attacks,
): Tags {
  const { traits, generation } = monster;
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
    trait: () =>
      worded(
        present(...traits, generation.unique && 'unique', generation.genocidable && 'genocidable', ...moreTraits),
        traitWords,
      ),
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
  const traits = present(
    ALWAYS_INVISIBLE.includes(name) && 'invisible',
    !respectsElbereth && 'ignores-elbereth',
    corpse.leaves !== 'none' && corpse.vegan && 'vegan',
    corpse.leaves !== 'none' && corpse.vegetarian && 'vegetarian',
  );
  const attacks = monster.attacks.map((attack) => ({ ...attack, effect: diceAsUsed(attack, 0).effect }));
  const tags = variantTags(monster, classesOf(monster), traits, attacks);
  const conveys = (): Tag[] => offered(netHackGains(monster), edibilityOf(monster));
  return withAdvice({ ...tags, conveys }, () => adviceOn(monster));
}
