// All the wording of a monster of Hack 1.0.3.

import { group } from 'd3-array';
import type { Tags } from '../../../bestiary/search/vocabulary.js';
import { escapeText } from '../../../discord/replies/markdown.js';
import {
  HACK_FRESH_TURNS,
  hackAdviceOn,
  hackEdibilityOf,
  hackRangedAttack,
  hackSpoilageOf,
} from '../../../games/hack/advice.js';
import type { HackMonster } from '../../../games/hack/ruleset.js';
import type { Circumstances } from '../../../games/nethack/monster-level.js';
import { netHackRelatives } from '../../../games/nethack/ruleset.js';
import { figure, listed, present } from '../../../text.js';
import {
  type Facts,
  type FamilyView,
  type Heading,
  type HitPointWords,
  plainTags,
  type Sections,
  unusedCircumstances,
} from '../family-view.js';
import type { Page } from '../pages.js';
import { sentences, withRepeatsCounted, wordsFrom } from '../words.js';
import { agedCorpsePage, type Meal, mealLine, POISONOUS_MEAL, VERDICTS } from './corpse.js';
import { mealFacts, offered, resisted, withAdvice, worded } from './facts.js';
import { levelRollWords } from './hit-points.js';
import {
  attacksLine,
  elberethLine,
  firstPage,
  headed,
  hitPointLine,
  type Opening,
  overflow,
  vitalFields,
} from './layout.js';
import { claimText, leadingClaim, lorePages } from './lore.js';

type Special = HackMonster['specials'][number];
type CorpseEffect = NonNullable<HackMonster['corpse']>['effects'][number];

const IN_ATTACK = {
  blinds: 'blinds you',
  'breathes-fire': 'breathes fire',
  'casts-spells': 'casts spells',
  'confusing-gaze': 'its gaze confuses you',
  'drains-level': 'drains a level',
  'drains-strength': 'drains Strength',
  'drops-from-ceiling': 'drops on you from the ceiling',
  drowns: 'drowns you',
  explodes: 'explodes',
  'extra-damage': 'deals 4 more with each hit',
  'heals-unequipped': 'can heal you instead',
  holds: 'holds you fast',
  paralyses: 'paralyses you',
  'passive-acid': 'splashes acid when you hit it',
  'passive-paralysis': 'paralyses you when you hit it',
  petrifies: 'can turn you to stone',
  poisons: 'poisons you',
  'rusts-armour': 'rusts armour',
  sleeps: 'puts you to sleep',
  'steals-amulet': 'steals the Amulet',
  'steals-gold': 'steals gold',
  'steals-items': 'steals items',
  summons: 'summons monsters',
  swallows: 'swallows you',
  'wounds-legs': 'wounds your legs',
} as const satisfies Partial<Record<Special, string>>;

const OTHERWISE: Record<Exclude<Special, keyof typeof IN_ATTACK>, string> = {
  'changes-shape': 'changes shape',
  'collects-gems': 'picks up gems',
  'collects-gold': 'picks up gold',
  disguises: 'disguises itself',
  erratic: 'moves erratically',
  hides: 'hides',
  'ignores-elbereth': 'ignores Elbereth',
  invisible: 'is invisible',
  peaceful: 'starts peaceful',
  regenerates: 'regenerates 1 HP a turn',
  'resists-cold': 'resists cold',
  'resists-fire': 'resists fire',
  splits: 'can split in two when cut',
  swarms: 'comes in swarms',
  tameable: 'can be tamed',
  teleports: 'teleports',
  undead: 'is undead',
  'weak-to-cold': 'is weak to cold',
  'weak-to-fire': 'is weak to fire',
};

const specialWords = wordsFrom({ ...IN_ATTACK, ...OTHERWISE });

const WHEN: Record<Exclude<HackMonster['extraAttacks'][number]['when'], 'always'>, string> = {
  'both-claws-hit': 'if both claws hit',
  'full-moon': 'at full moon',
  midnight: 'at midnight',
  'not-full-moon': 'except at full moon',
  'per-segment-after-hit': 'for each segment, after a hit',
  'target-equipped': 'if you wield anything or wear armour',
  'unless-breathing': 'unless it breathes',
  'unless-summoning': 'unless it summons',
  'unless-swallowing': 'unless it swallows',
};

function isAttack(special: Special): boolean {
  return Object.hasOwn(IN_ATTACK, special);
}

function hackAttackPhrases({ damage, usesBaseAttack, extraAttacks, specials }: HackMonster): string[] {
  const blows = [...(damage && usesBaseAttack ? [{ damage, when: 'always' } as const] : []), ...extraAttacks];
  const routines = [...group(blows, ({ when }) => when)].flatMap(([when, some]) => {
    const hits = withRepeatsCounted(some.map((blow) => `hit ${blow.damage}`));
    return when === 'always' ? hits : `${listed(hits)} ${WHEN[when]}`;
  });
  return [...routines, ...specials.filter(isAttack).map(specialWords)];
}

function hackTraitPhrases({ specials }: HackMonster): string[] {
  return specials.filter((special) => !isAttack(special)).map(specialWords);
}

const HARMS = {
  petrification: 'It turns you to stone.',
  'aggravate-monsters': 'You will aggravate monsters from then on.',
  confusion: 'It confuses you for 50 turns.',
  'mimic-treasure': 'You mimic a treasure chest, helpless, for 30 turns.',
} as const satisfies Partial<Record<CorpseEffect, string>>;

const GAINS: Record<Exclude<CorpseEffect, keyof typeof HARMS>, string> = {
  'cold-resistance': 'cold resistance',
  'cures-petrification': 'a cure for stoning',
  'fire-resistance': 'fire resistance',
  'full-heal': 'full healing',
  'gain-level': 'an experience level',
  invisibility: 'invisibility for 50 to 149 turns',
  'poison-resistance': 'poison resistance',
  'see-invisible-if-invisible': 'lasting invisibility with see invisible, if you are already invisible',
  telepathy: 'telepathy',
  teleportitis: 'teleportitis',
};

const hackCorpseWords = wordsFrom(GAINS);

function hackMealOf(monster: HackMonster, yes = `Yes, within ${HACK_FRESH_TURNS} turns`): Meal {
  const { corpse } = monster;
  const edibility = hackEdibilityOf(monster);
  const verdict = edibility === 'safe' ? `${yes}.` : VERDICTS[edibility];
  if (!corpse) return { edibility, verdict, hazards: [], gains: [] };
  const hazards = present(
    corpse.poisonous && POISONOUS_MEAL,
    corpse.sickening && 'Sickening: 4 times in 5 it costs 1d8 HP.',
    ...Object.entries(HARMS).map(([harm, words]) => corpse.effects.some((each) => each === harm) && words),
  );
  const gains = corpse.effects.filter((effect) => Object.hasOwn(GAINS, effect)).map(hackCorpseWords);
  return { edibility, verdict, hazards, gains: gains.map((gain) => `${gain} (100%)`) };
}

/** How poison and lost Strength work, as far as this monster's attack or corpse brings them. */
function poisonNote({ specials, corpse }: HackMonster): string | undefined {
  const exceptional = 'At 18/xx Strength, the loss comes off the xx.';
  if (specials.includes('poisons')) {
    return (
      'The 1985 bestiary says that poison both wounds and weakens you. In 1.0.3 a dose does one thing: ' +
      `death (10%), 3 to 5 Strength (50%) or 6 to 15 HP (40%). ${exceptional}`
    );
  }
  if (specials.includes('drains-strength')) return `Its sting takes exactly 1 Strength. ${exceptional}`;
  return corpse?.poisonous ? `Its corpse can take Strength, though its blows cannot. ${exceptional}` : undefined;
}

const EDIBLE_IN_1985 = { yes: 'edible', no: 'not edible', unsure: 'unsure' } as const;

function levelLine({ id, level, experience, experienceIn1985 }: HackMonster): string {
  // The bestiary gives the leprechaun's as a lower bound.
  const reported =
    experienceIn1985 && ` (reported in 1985: ${experienceIn1985}${id === 'leprechaun' ? ' or more' : ''})`;
  return `**Level** ${level}, worth ${figure(experience)} experience${reported || ''}.`;
}

/** A monster that ignores Elbereth has that among its traits, and one that is only passive never strikes. */
function heedsElbereth({ specials }: HackMonster): boolean {
  return !specials.some((each) => each === 'ignores-elbereth' || each.startsWith('passive-'));
}

function openingOf(monster: HackMonster): Opening {
  const claim = leadingClaim(monster);
  return {
    warnings: hackAdviceOn(monster),
    essentials: [mealLine(hackMealOf(monster)), attacksLine(hackAttackPhrases(monster))],
    extras: present(
      headed('Traits', hackTraitPhrases(monster)),
      heedsElbereth(monster) && elberethLine(hackRangedAttack(monster)),
      levelLine(monster),
      claim && `**From David Harmon's bestiary, 1985**\n${claimText(claim)}`,
    ),
    fields: vitalFields([hitPointLine(monster)], monster),
  };
}

function noteLines(monster: HackMonster): string[] {
  const { buildOption, versionNotes, hp, corpse, edibleIn1985 } = monster;
  const meal = sentences(
    corpse && `Nutrition ${figure(corpse.nutrition)}, weight ${corpse.weight}.`,
    edibleIn1985 && `Reported in 1985: ${EDIBLE_IN_1985[edibleIn1985]}.`,
  );
  const poison = poisonNote(monster);
  return present(
    meal && `**Corpse** ${meal}`,
    poison && `**Poison and strength** ${poison}`,
    buildOption && 'A default build of the game leaves it out.',
    ...present(hp.rule !== 'fixed' && hp.note, ...versionNotes).map(escapeText),
  );
}

function sections(monster: HackMonster): Sections {
  const lore = (): Page[] => lorePages(monster, 'What players believed in 1985.', claimText);
  const opening = openingOf(monster);
  const moreLines = (heading: Heading): string[] => [...overflow(opening, heading), ...noteLines(monster)];
  const more = (heading: Heading): Page[] => [{ description: moreLines(heading).join('\n'), fields: [] }];
  return {
    stats: (heading) => firstPage(opening, heading),
    lore: monster.lore.length > 0 ? lore : undefined,
    more: moreLines({ title: monster.name }).length > 0 ? more : undefined,
  };
}

function hitPointWords({ hp, level }: HackMonster, given: Circumstances): HitPointWords {
  return {
    rule: hp.rule === 'fixed' ? `It always has ${hp.max}, whatever its level.` : levelRollWords(level),
    exceptions: present(hp.rule !== 'fixed' && hp.note),
    unused: [unusedCircumstances(given, "a monster's level never varies in Hack")],
  };
}

function hackFacts(monster: HackMonster): Facts {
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

function hackTags(monster: HackMonster): Tags {
  const { specials, corpse } = monster;
  const tags = {
    resists: () => plainTags(resisted(monster)),
    conveys: () => offered(worded(corpse?.effects ?? [], hackCorpseWords), hackEdibilityOf(monster)),
    attack: () => worded(specials.filter(isAttack), specialWords),
    trait: () => worded(specials, specialWords),
    notText: ['lore', 'nethackName', 'nethackRelatives', 'buildOption'],
  };
  return withAdvice(tags, () => hackAdviceOn(monster));
}

export const hackView: FamilyView<HackMonster> = {
  sections,
  agedCorpse: (monster, { age }) => agedCorpsePage(hackMealOf(monster, 'Yes'), age, hackSpoilageOf(monster, age)),
  advice: hackAdviceOn,
  hitPointWords,
  facts: hackFacts,
  tags: hackTags,
  loreSources: (monster) => [monster],
  relatives: netHackRelatives,
};
