import type { HackMonster } from '../../../games/hack/ruleset.js';
import { figuresOf, type Monster } from '../../../games/index.js';
import { adviceOn } from '../../../games/nethack/advice.js';
import { isRanged, neverStrikes } from '../../../games/nethack/attack-dice.js';
import { CORPSE_STATES, spoilageOf } from '../../../games/nethack/corpse.js';
import { isBarredFromGehennom } from '../../../games/nethack/generation.js';
import { rangeInPlay } from '../../../games/nethack/monster-hit-points.js';
import {
  hackKin,
  isNetHackMonster,
  monsterWithId,
  type NetHackMonster,
  speciesOf,
} from '../../../games/nethack/ruleset.js';
import { capitalised, figure, percent, present } from '../../../text.js';
import { duelButton } from '../../duel/hero-form.js';
import type { AgedCorpse, FamilyView, Sections } from '../family-view.js';
import type { Page } from '../pages.js';
import { labelled, type Phrase, sentences, spelledOut, withArticle } from '../words.js';
import { heavyBlows } from './advice.js';
import { netHackAttackPhrases } from './attacks.js';
import { agedCorpsePage, cannibalismWords, chanceWords, mealLine, mealOf } from './corpse.js';
import { differencesFrom } from './differences.js';
import { netHackFacts, netHackTags } from './facts.js';
import { netHackHitPointWords } from './hit-points.js';
import { attacksLine, elberethLine, headed, hitPointLine, type Opening, statsAndMore, vitalFields } from './layout.js';
import { foreignClaimText, lorePages } from './lore.js';
import { defencesLine, groupWords, otherTraitsLine, sortedTraits } from './traits.js';

const IGNORES_ELBERETH = { text: '**Ignores Elbereth.**', brief: '**Ignores Elbereth.**' };

/** Its advice has these already. */
const ADVISED_ON = /^(wants-|revives$|lycanthrope$)/;

function openingOf(monster: NetHackMonster): Opening {
  const { attacks, respectsElbereth, traits, difficulty, baseExperience, game } = monster;
  const advice = adviceOn(monster);
  const ofKind = (wanted: string): typeof advice => advice.filter(({ kind }) => kind === wanted);
  const hitPoints = [
    hitPointLine(monster, rangeInPlay(speciesOf(monster))),
    monster.hp.exceptions.length > 0 && 'Some differ: see More',
  ];
  const strikes = !neverStrikes(attacks);
  const where = game.elberethFailsInGehennom ? '; it fails in Gehennom and the endgame' : '';
  return {
    warnings: [...ofKind('kills'), ...heavyBlows(attacks), ...ofKind('harms'), ...ofKind('tip')],
    essentials: [
      mealLine(mealOf(monster)),
      attacksLine(netHackAttackPhrases(monster)),
      ...(strikes && !respectsElbereth ? [IGNORES_ELBERETH] : []),
    ],
    extras: present(
      strikes && respectsElbereth && elberethLine(attacks.find(isRanged)?.how, where),
      defencesLine(monster),
      headed('Traits', sortedTraits(traits.filter((trait) => !ADVISED_ON.test(trait))).inAFight),
      `**Level** ${figuresOf(monster).level}, difficulty ${difficulty}, ${figure(baseExperience)} experience.`,
    ),
    fields: vitalFields(hitPoints, monster, ofKind('armour')[0]?.text),
  };
}

function corpseLine(monster: NetHackMonster): Phrase {
  const { leaves, chance, of, vegan, vegetarian } = monster.corpse;
  const body = monsterWithId(monster.game, of);
  if (leaves === 'none' || !body) return undefined;
  const what = body.id === monster.id ? `a ${leaves}` : `${withArticle(body.gameName)} corpse`;
  const diet = vegan ? ', vegan' : vegetarian ? ', vegetarian' : '';
  return sentences(
    '**Corpse**',
    chance === '1/1' ? `Always leaves ${what}.` : `Leaves ${what} ${chanceWords(chance)} of the time.`,
    `Nutrition ${figure(body.nutrition)}${diet}.`,
    cannibalismWords(monster),
  );
}

const TOP_FREQUENCY = 7;

function randomPickWords(monster: NetHackMonster, isExplained: boolean): string {
  const { random, frequency, groups, gehennom } = monster.generation;
  if (!random || (gehennom === 'only' && isBarredFromGehennom(monster))) {
    return 'Not by the ordinary random pick: a level places it, or something else brings it about.';
  }
  const outside = isBarredFromGehennom(monster) ? 'outside Gehennom' : 'in the dungeon and Gehennom';
  const often = frequency > 0 ? `with a frequency of ${frequency} out of ${TOP_FREQUENCY}` : 'on a few levels only';
  const place = gehennom === 'only' ? 'only in Gehennom' : outside;
  const others = gehennom === 'only' && !isExplained ? ' Other ways of making monsters can ignore that.' : '';
  return `At random ${present(place, groupWords(groups), often).join(', ')}.${others}`;
}

function habitatOf(monster: NetHackMonster): string {
  if (monster.generation.unique) return 'Unique.';
  const origins = adviceOn(monster).filter(({ kind }) => kind === 'origin');
  const isOtherForm = origins.length > 0 && !monster.generation.random;
  return sentences(!isOtherForm && randomPickWords(monster, origins.length > 0), ...origins.map(({ text }) => text));
}

function releaseLine(monster: NetHackMonster, counterparts: readonly Monster[]): Phrase {
  const other = counterparts.filter(isNetHackMonster).find(({ game }) => game.id === monster.game.comparedWith);
  const differences = other && differencesFrom(monster, other);
  return other && differences && `**In ${other.game.label}** ${capitalised(differences)}.`;
}

function kindLines(monster: NetHackMonster, counterparts: readonly Monster[]): Phrase[] {
  const { className, colour, size, weight, alignment, alignmentName, otherNames, game, growsInto } = monster;
  const { rule, exceptions } = netHackHitPointWords(monster);
  const { lowestLevel: min, highestLevel: max } = rangeInPlay(speciesOf(monster));
  return [
    corpseLine(monster),
    `**Appears** ${habitatOf(monster)}`,
    labelled('Grows into', monsterWithId(game, growsInto)?.name),
    labelled('Class', className),
    labelled('Body', [size, spelledOut(colour), `weight ${figure(weight)}`]),
    labelled('Alignment', alignmentName === 'unaligned' ? alignmentName : `${alignmentName} (${alignment})`),
    labelled('Also called', otherNames),
    otherTraitsLine(monster),
    sentences('**Hit point rule**', rule, min < max && `It is met at levels ${min} to ${max}.`, ...exceptions),
    releaseLine(monster, counterparts),
  ];
}

function kinLore(monster: NetHackMonster, kin: HackMonster, relation: string): Page[] {
  const warning = present(
    `**Hack's lore, which may be false in NetHack.** It is about the **${kin.name}** of 1985, ${relation}.`,
    kin.lore.some(({ kind }) => kind === 'corpse') && `In ${monster.game.label}: ${mealLine(mealOf(monster)).text}`,
  );
  return lorePages(kin, warning.join('\n'), (claim) => foreignClaimText(claim));
}

function sections(monster: NetHackMonster, counterparts: readonly Monster[]): Sections {
  const { ancestor, relatives } = hackKin(monster);
  const lore = (): Page[] => [
    ...(ancestor ? kinLore(monster, ancestor, 'its ancestor') : []),
    ...relatives.flatMap((relative) => kinLore(monster, relative, 'a relative')),
  ];
  const kind = (): Phrase[] => kindLines(monster, counterparts);
  return {
    ...statsAndMore(() => openingOf(monster), kind),
    lore: [ancestor, ...relatives].some((kin) => kin?.lore.length) ? lore : undefined,
  };
}

function agedCorpse(monster: NetHackMonster, { age, state }: AgedCorpse): Page {
  const spoilage = spoilageOf(monster, age, state);
  const otherwise = CORPSE_STATES.map((other) => ({ other, ...spoilageOf(monster, age, other) }))
    .filter(({ tainted }) => tainted !== spoilage.tainted)
    .map(({ other, tainted }) => `If ${other}: ${percent(tainted)} tainted.`);
  const assumed = `Assumed: ${state}, and never kept on ice.`;
  return agedCorpsePage(mealOf(monster, 'Yes'), age, spoilage, assumed, ...otherwise);
}

export const netHackView: FamilyView<NetHackMonster> = {
  sections,
  agedCorpse,
  advice: adviceOn,
  hitPointWords: netHackHitPointWords,
  facts: netHackFacts,
  tags: netHackTags,
  buttons: (monster) => [duelButton(monster)],
  loreSources(monster) {
    const { ancestor, relatives } = hackKin(monster);
    return ancestor ? [ancestor, ...relatives] : relatives;
  },
  relatives: (monster) => hackKin(monster).relatives,
};
