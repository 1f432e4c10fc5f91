// Hack 1.0.3's attacks, specials and corpses.

import { HACK_FRESH_TURNS, hackEdibilityOf } from '../../../games/hack/advice.js';
import type { HackMonster } from '../../../games/hack/ruleset.js';
import { listed, present } from '../../../text.js';
import { withRepeatsCounted, wordsFrom } from '../words.js';
import { type Meal, POISONOUS_MEAL, VERDICTS } from './corpse.js';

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

export const specialWords = wordsFrom({ ...IN_ATTACK, ...OTHERWISE });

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

export function isAttack(special: Special): boolean {
  return Object.hasOwn(IN_ATTACK, special);
}

export function hackAttackPhrases({ damage, usesBaseAttack, extraAttacks, specials }: HackMonster): string[] {
  const blows = [...(damage && usesBaseAttack ? [{ damage, when: 'always' } as const] : []), ...extraAttacks];
  const routines = [...new Set(blows.map(({ when }) => when))].flatMap((when) => {
    const hits = withRepeatsCounted(blows.filter((blow) => blow.when === when).map((blow) => `hit ${blow.damage}`));
    return when === 'always' ? hits : `${listed(hits)} ${WHEN[when]}`;
  });
  return [...routines, ...specials.filter(isAttack).map(specialWords)];
}

export function hackTraitPhrases({ specials }: HackMonster): string[] {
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

export const hackCorpseWords = wordsFrom(GAINS);

export function hackMealOf(monster: HackMonster, yes = `Yes, within ${HACK_FRESH_TURNS} turns`): Meal {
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
export function poisonNote({ specials, corpse }: HackMonster): string | undefined {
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
