import type { Tags } from '../../../bestiary/search/vocabulary.js';
import { escapeText } from '../../../discord/replies/markdown.js';
import { hackAdviceOn, hackEdibilityOf, hackRangedAttack, hackSpoilageOf } from '../../../games/hack/advice.js';
import { type HackMonster, hackHitPoints } from '../../../games/hack/ruleset.js';
import { summarised } from '../../../games/index.js';
import type { Circumstances } from '../../../games/nethack/monster-level.js';
import { netHackRelatives } from '../../../games/nethack/ruleset.js';
import { figure, present } from '../../../text.js';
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
import { sentences } from '../words.js';
import { agedCorpsePage, mealLine } from './corpse.js';
import { mealFacts, offered, resisted, withAdvice, worded } from './facts.js';
import {
  hackAttackPhrases,
  hackCorpseWords,
  hackMealOf,
  hackTraitPhrases,
  isAttack,
  poisonNote,
  specialWords,
} from './hack-words.js';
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
    fields: vitalFields([hitPointLine(summarised(hackHitPoints(monster)))], monster),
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
