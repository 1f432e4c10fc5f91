// The attacks of NetHack and its variants.

import { diceAsUsed, isIdle, type ListedAttack } from '../../../games/nethack/attack-dice.js';
import { decodedLevel } from '../../../games/nethack/monster-level.js';
import type { NetHackMonster } from '../../../games/nethack/ruleset.js';
import type { Effect } from '../../../games/nethack/tags.js';
import { spelledOut, withRepeatsCounted, wordsFrom } from '../words.js';

/** Effects that read as a kind of damage: "bite 2d4 fire". */
const DAMAGE_KINDS = {
  physical: 'physical',
  acid: 'acid',
  cold: 'cold',
  fire: 'fire',
  shock: 'shock',
  poison: 'poison',
  'constitution-poison': 'poison (Constitution)',
  'dexterity-poison': 'poison (Dexterity)',
  'magic-missile': 'magic missiles',
  'random-breath': 'of a random kind',
} as const;

/** Effects that read as something done to you: "touch turns you to stone". */
const DEEDS: Record<Exclude<Effect, keyof typeof DAMAGE_KINDS>, string> = {
  'arcane-spell': 'casts wizard spells',
  blindness: 'blinds you',
  'brain-eating': 'eats your brain',
  'charm-and-steal': 'charms you and steals',
  'clerical-spell': 'casts priest spells',
  confusion: 'confuses you',
  corrosion: 'corrodes armour',
  'death-touch': 'drains your life',
  digestion: 'digests you',
  disease: 'makes you deathly ill',
  disenchantment: 'disenchants your gear',
  disintegration: 'disintegrates you',
  'energy-drain': 'drains magic energy',
  famine: 'starves you',
  hallucination: 'makes you hallucinate',
  healing: 'can heal you instead',
  'leg-wound': 'wounds your legs',
  'level-drain': 'drains a level',
  lycanthropy: 'gives you lycanthropy',
  paralysis: 'paralyses you',
  pestilence: 'gives you a deadly fever',
  petrification: 'turns you to stone',
  polymorph: 'polymorphs you',
  rot: 'rots armour',
  rust: 'rusts armour',
  seduction: 'seduces you',
  sleep: 'puts you to sleep',
  sliming: 'turns you to slime',
  slow: 'slows you',
  'steal-amulet': 'steals the Amulet or a quest artifact',
  'steal-gold': 'steals gold',
  'steal-intrinsic': 'steals an intrinsic at night',
  'steal-item': 'steals an item',
  sticking: 'sticks to you',
  stun: 'stuns you',
  teleport: 'teleports you',
  wrap: 'wraps around you',
};

export const effectWords = wordsFrom({ ...DAMAGE_KINDS, ...DEEDS });

const howWords = wordsFrom({
  butt: 'head butt',
  explode: 'explosion',
  'explode-on-death': 'explosion on death',
  'offhanded-weapon': 'off-hand weapon',
  passive: 'when you hit it',
});

/** Attacks that do not read well as "how, dice, effect". */
const WHOLE_PHRASES = new Map([
  ['spell arcane-spell', 'wizard spells'],
  ['spell clerical-spell', 'priest spells'],
  ['touch petrification', 'touch can start stoning'],
  ['passive petrification', 'stones bare skin that hits it'],
  ['passive rust', 'rusts the weapon that hits it'],
  ['passive corrosion', 'corrodes the weapon that hits it'],
  ['passive disenchantment', 'disenchants the weapon that hits it'],
]);

/** Of a caster's many spells, the one that rolls its dice. */
const SPELL_HARM = new Map([
  ['arcane-spell', 'psi bolt'],
  ['clerical-spell', 'wounds'],
]);

/** Attacks whose dice count turns, not damage. */
const TIMED = new Set([
  'passive paralysis',
  'passive stun',
  'explode blindness',
  'explode hallucination',
  'claw blindness',
  'engulf blindness',
  'gaze blindness',
  'gaze stun',
  'weapon confusion',
  'breath sleep',
]);

function diceOf({ how, dice, sides }: ListedAttack): string {
  if (sides === 0) return '';
  return dice === 0 && how === 'passive' ? `(level+1)d${sides}` : `${dice}d${sides}`;
}

function attackWords(attack: ListedAttack): string {
  const { how, effect } = attack;
  const pair = `${how} ${effect}`;
  const dice = diceOf(attack);
  const whole = WHOLE_PHRASES.get(pair);
  if (whole) return dice ? `${whole} (${dice})` : whole;
  if (dice && pair === 'engulf energy-drain') return `engulf drains ${dice} magic energy`;

  const what = effectWords(effect);
  const means = how === 'passive' ? `${howWords(how)},` : howWords(how);
  if (dice && TIMED.has(pair)) return `${means} ${what} for ${dice} turns`;
  const blow = dice ? `${means} ${dice}` : means;
  if (effect === 'physical') return dice ? blow : `${how === 'passive' ? 'passive' : blow} (no damage listed)`;
  if (Object.hasOwn(DAMAGE_KINDS, effect)) return `${blow} ${what}`;
  if (Object.hasOwn(DEEDS, effect)) return `${blow}${dice ? ',' : ''} ${what}`;
  return `${dice ? blow : howWords(how)} (${spelledOut(effect)})`;
}

/** A phrase for each attack, in order: "bite 1d3", "touch turns you to stone". */
export function attackPhrases(attacks: readonly ListedAttack[]): string[] {
  return withRepeatsCounted(attacks.map(attackWords));
}

/** With the dice that it rolls at its base level. */
export function netHackAttackPhrases({ attacks, baseLevel }: NetHackMonster): string[] {
  const level = decodedLevel(baseLevel);
  const phrases = attacks
    .filter((attack) => !isIdle(attack))
    .map((listed) => {
      const attack = diceAsUsed(listed, level);
      const words = attackWords(attack);
      if (attack.how !== 'spell') return words;
      const dice = diceOf(attack);
      const harm = SPELL_HARM.get(attack.effect);
      return harm ? words.replace(dice, `${harm} ${dice} at level ${level}`) : `${words} at level ${level}`;
    });
  return withRepeatsCounted(phrases);
}
