// A pack has fewer facts than NetHack's data and its own rules, so its entry gives no advice and no chances.

import { figuresOf } from '../../../games/index.js';
import { likelyKillersOf } from '../../../games/nethack/advice.js';
import { type Edibility, packEdibilityOf } from '../../../games/nethack/corpse.js';
import { estimatedSpecies, type PackMonster } from '../../../games/nethack/variant.js';
import { capitalised, listed, present } from '../../../text.js';
import type { FamilyView } from '../family-view.js';
import { DEADLY, figureText, labelled, type Phrase, spelledOut } from '../words.js';
import { heavyBlows } from './advice.js';
import { attackPhrases } from './attacks.js';
import { gainWords, type Meal, mealLine, mealOf, VERDICTS } from './corpse.js';
import { offered, variantFacts, variantTags, worded } from './facts.js';
import { speciesWords } from './hit-points.js';
import { attacksLine, headed, hitPointLine, type Opening, statsAndMore, vitalFields } from './layout.js';
import { defencesLine, groupWords, otherTraitsLine, sortedTraits } from './traits.js';

const PACK_HAZARDS: Partial<Record<Edibility, string>> = { fatal: 'It turns you to stone.', costly: 'It is acidic.' };

function packMealOf(monster: PackMonster): Meal {
  const { edibility, asIn } = packEdibilityOf(monster);
  const { conveys } = monster;
  const gives = conveys.length > 0 && edibility !== 'fatal' && edibility !== 'none';
  return {
    edibility,
    verdict: edibility === 'safe' ? 'Yes, as far as the pack says.' : VERDICTS[edibility],
    hazards: asIn ? ['Going by vanilla NetHack:', ...mealOf(asIn).hazards] : present(PACK_HAZARDS[edibility]),
    gains: gives ? [`a chance of ${listed(conveys.map(gainWords), 'or')}`] : [],
  };
}

function openingOf(monster: PackMonster): Opening {
  const killers = [...new Set(likelyKillersOf(monster).map(({ name }) => name.toLowerCase()))];
  const { inAFight, unknown } = sortedTraits(monster.traits);
  return {
    warnings: heavyBlows(monster.attacks),
    lead: killers.length > 0 ? `${DEADLY} **Beware of ${listed(killers)}.**` : undefined,
    essentials: [mealLine(packMealOf(monster)), attacksLine(attackPhrases(monster.attacks))],
    extras: present(
      defencesLine(monster),
      headed('Traits', inAFight),
      labelled('Also marked', unknown),
      `**Level** ${figuresOf(monster).level}, difficulty ${figureText(monster.difficulty)}.`,
    ),
    fields: vitalFields([hitPointLine(monster), "An estimate, by vanilla NetHack's rule"], monster),
  };
}

function habitatOf({ generation: { random, places, groups, unique } }: PackMonster): string[] {
  const names = places.map((place) => (place === 'dungeons' ? 'the dungeon' : capitalised(spelledOut(place))));
  return present(
    unique && 'unique',
    !random && 'not by the ordinary random pick',
    names.length > 0 && `${random ? 'at random ' : ''}in ${listed(names)}`,
    groupWords(groups),
  );
}

function kindLines(monster: PackMonster): Phrase[] {
  const { size, colour, weight, alignment, leavesCorpse, nutrition } = monster;
  return [
    leavesCorpse && `**Corpse** Nutrition ${figureText(nutrition)}. The pack does not list every hazard.`,
    headed('Appears', habitatOf(monster)),
    labelled('Body', [spelledOut(size), spelledOut(colour), `weight ${weight}`]),
    `**Alignment** ${figureText(alignment)}`,
    otherTraitsLine(monster),
  ];
}

export const packView: FamilyView<PackMonster> = {
  sections: (monster) =>
    statsAndMore(
      () => openingOf(monster),
      () => kindLines(monster),
    ),
  hitPointWords(monster, given) {
    const words = speciesWords(estimatedSpecies(monster), given);
    return { ...words, rule: `An estimate, by vanilla NetHack's rule; this variant may differ. ${words.rule}` };
  },
  facts: (monster) => ({
    ...variantFacts(monster, attackPhrases(monster.attacks)),
    'Corpse gives': monster.conveys.map(gainWords),
  }),
  tags: (monster) => ({
    ...variantTags(monster),
    conveys: () => offered(worded(monster.conveys, gainWords), packEdibilityOf(monster).edibility),
  }),
};
