// "Can I eat it?" and "is this corpse too old?", for NetHack, and the words that Hack and the variants share with it.

import { escapeText } from '../../../discord/replies/markdown.js';
import {
  type Edibility,
  edibilityOf,
  FRESH_TURNS,
  headStart,
  neverRots,
  type Spoilage,
} from '../../../games/nethack/corpse.js';
import type { NetHackMonster } from '../../../games/nethack/ruleset.js';
import type { CorpseEffect, Hazard } from '../../../games/nethack/tags.js';
import { counted, listed, percent, present } from '../../../text.js';
import { fields, INLINE, type Page } from '../pages.js';
import { sentences, withArticle, wordsFrom } from '../words.js';
import type { Essential } from './layout.js';

/** All plain text. */
export interface Meal {
  readonly edibility: Edibility;
  /** The answer in a few words. */
  readonly verdict: string;
  /** A sentence for each. */
  readonly hazards: readonly string[];
  /** A phrase for each. */
  readonly gains: readonly string[];
}

export const VERDICTS: Record<Exclude<Edibility, 'safe'>, string> = {
  none: 'It leaves no corpse.',
  fatal: 'Never.',
  harmful: 'No.',
  poisonous: 'Only with poison resistance.',
  costly: 'Yes, at a price.',
};

export const POISONOUS_MEAL = '4 times in 5 its poison costs 1d4 Strength and 1d15 HP.';

/** The worst first. */
const HAZARDS: Record<Hazard, (monster: NetHackMonster) => string> = {
  fatal: () => 'It kills you at once.',
  petrifying: () => 'It turns you to stone.',
  sliming: () => 'It turns you to slime.',
  tainted: (monster) => `It starts ${headStart(monster)} turns old, so food poisoning can kill you.`,
  lycanthropy: () => 'It gives you lycanthropy.',
  'lose-intrinsic': () => 'It can take away an intrinsic.',
  poisonous: () => POISONOUS_MEAL,
  acidic: () => 'Acidic: it costs 1d15 HP.',
  polymorph: () => 'It polymorphs you.',
  aggravation: () => 'You will aggravate monsters from then on, unless you are an orc or a cave dweller.',
  mimicry: ({ corpse: { mimicryTurns } }) => `You mimic an object, helpless, for ${mimicryTurns} turns.`,
  stun: ({ corpse: { stunTurns } }) => `It stuns you for ${stunTurns} turns.`,
  hallucination: () => 'You hallucinate for 200 turns.',
};

const CORPSE_EFFECTS: Record<CorpseEffect, string> = {
  'cure-blindness': 'a cure for blindness',
  'cure-stoning': 'a cure for stoning',
  'full-heal': 'full healing',
  'gain-energy': 'magic energy',
  'gain-intelligence': 'Intelligence',
  'gain-level': 'an experience level',
  'gain-strength': 'Strength',
  'reduce-stun-and-confusion': 'relief from stunning and confusion',
  'temporary-displacement': 'displacement for a while',
  'temporary-invisibility': 'invisibility for a while (for good, with see invisible, if you have it already)',
  'toggle-speed': 'speed (or its loss, if you have it)',
};

/** An intrinsic or any other effect that a corpse gives. */
export const gainWords = wordsFrom({ ...CORPSE_EFFECTS, 'petrification-resistance': 'stoning resistance' });

/** The data's "3/10" as "30%". */
export function chanceWords(fraction: string): string {
  const [times = 0, outOf = 1] = fraction.split('/').map(Number);
  return percent(times / outOf);
}

function verdictOn(monster: NetHackMonster, yes: string): string {
  const edibility = edibilityOf(monster);
  if (edibility !== 'safe') return VERDICTS[edibility];
  if (neverRots(monster)) return 'Yes, and it never rots.';
  const race = monster.corpse.cannibalismRace;
  return `${yes}${race ? `, unless you are ${withArticle(race)}` : ''}.`;
}

function gainsOf({ conveys, effects }: NetHackMonster['corpse']): string[] {
  return [
    ...conveys.map(
      ({ intrinsic, chance, temporary }) =>
        `${gainWords(intrinsic)}${temporary ? ' for 3d6 turns' : ''} (${chanceWords(chance)})`,
    ),
    ...effects.map(({ effect, chance }) => {
      const whenLow = effect === 'gain-energy' ? ', or always when yours is low' : '';
      return chance === '1/1' ? gainWords(effect) : `${gainWords(effect)} (${chanceWords(chance)}${whenLow})`;
    }),
  ];
}

export function cannibalismWords({ corpse: { cannibalismRace: race } }: NetHackMonster): string | null {
  return (
    race && `Cannibalism costs ${withArticle(race)} 2 to 5 Luck and aggravates monsters (cave dwellers are exempt).`
  );
}

/** Of a corpse that kills, only that is worth saying. `yes` is the verdict on a safe one. */
export function mealOf(monster: NetHackMonster, yes = `Yes, under ${FRESH_TURNS} turns old`): Meal {
  const { corpse } = monster;
  const edibility = edibilityOf(monster);
  const hazards = Object.entries(HAZARDS)
    .filter(([hazard]) => corpse.hazards.some((each) => each === hazard))
    .map(([, words]) => words(monster));
  const verdict = verdictOn(monster, yes);
  if (edibility === 'fatal') return { edibility, verdict, hazards: hazards.slice(0, 1), gains: [] };
  const race = edibility !== 'safe' && corpse.cannibalismRace;
  const cannibalism = race && `For ${withArticle(race)} it is cannibalism.`;
  return { edibility, verdict, hazards: present(...hazards, cannibalism), gains: gainsOf(corpse) };
}

export function mealLine({ verdict, hazards, gains }: Meal): Essential {
  const answer = `**Can I eat it? ${verdict}**`;
  const gives = gains.length > 0 && `Gives ${listed(gains)}.`;
  const rest = escapeText(sentences(...hazards, gives));
  return { text: sentences(answer, rest), brief: sentences(answer, rest && 'See More.') };
}

function agedVerdict({ edibility, verdict }: Meal, { tainted, ill }: Spoilage): string {
  if (edibility === 'fatal' || edibility === 'harmful') return verdict;
  if (tainted > 0) return `No: it ${tainted === 1 ? 'is' : 'may be'} tainted.`;
  return ill > 0 && edibility !== 'poisonous' ? `${verdict} Its age may cost you 1d8 HP.` : verdict;
}

/** `meal` is as if it were fresh, and `assumed` are sentences for the footer. */
export function agedCorpsePage(meal: Meal, age: number, spoilage: Spoilage, ...assumed: string[]): Page {
  const { edibility } = meal;
  if (edibility === 'none') return { description: mealLine(meal).text, fields: [] };
  const { tainted, ill } = spoilage;
  const gains = tainted > 0 ? [] : meal.gains;
  return {
    description: mealLine({ ...meal, gains, verdict: agedVerdict(meal, spoilage) }).text,
    fields: [
      ...fields('Tainted', [percent(tainted), tainted > 0 && 'Kills in 10 to 19 turns unless cured'], INLINE),
      ...fields('Mildly ill', [ill > 0 && edibility !== 'fatal' && `${percent(ill)}, for 1d8 HP`], INLINE),
    ],
    footer: sentences(`Dead for ${counted(age, 'turn')}.`, ...assumed),
  };
}
