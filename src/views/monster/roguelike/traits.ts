// What a monster of NetHack or a variant is and can do.

import type { NetHackMonster } from '../../../games/nethack/ruleset.js';
import type { Trait } from '../../../games/nethack/tags.js';
import type { PackMonster } from '../../../games/nethack/variant.js';
import { listed, present } from '../../../text.js';
import { type Phrase, wordsFrom } from '../words.js';
import { headed } from './layout.js';

/** Traits that change how a fight goes, the most telling first. */
const IN_A_FIGHT = {
  'always-peaceful': 'starts peaceful',
  domestic: 'can be tamed with food',
  revives: 'rises from its corpse',
  regenerates: 'regenerates',
  shapeshifter: 'changes shape',
  lycanthrope: 'is a were-creature',
  teleports: 'teleports',
  'phases-through-walls': 'walks through walls',
  'displaces-monsters': 'swaps places with other monsters',
  'throws-boulders': 'throws boulders',
  'spins-webs': 'spins webs',
  hides: 'hides in plain sight',
  'hides-under-objects': 'hides under objects',
  flies: 'flies',
  swims: 'swims',
  tunnels: 'digs through rock',
  amorphous: 'flows under doors',
  'sees-invisible': 'sees invisible',
  'follows-between-levels': 'follows you between levels',
  'hates-silver': 'is hurt by silver',
  mindless: 'is mindless (unseen by telepathy)',
  undead: 'is undead',
  demon: 'is a demon',
} as const satisfies Partial<Record<Trait, string>>;

const OTHERS: Record<Exclude<Trait, keyof typeof IN_A_FIGHT>, string> = {
  acidic: 'is acidic',
  'always-female': 'is always female',
  'always-hostile': 'starts hostile',
  'always-male': 'is always male',
  amphibious: 'survives under water',
  animal: 'is an animal',
  breathless: 'does not breathe',
  'cannot-pick-up': 'cannot pick things up',
  carnivore: 'eats meat',
  'clings-to-ceiling': 'clings to the ceiling',
  'collects-items': 'picks up weapons and food',
  dwarf: 'is a dwarf',
  elf: 'is an elf',
  'emits-light': 'gives off light',
  eyeless: 'has no eyes',
  floats: 'floats',
  'generic-form': 'is the plain form of its race',
  giant: 'is a giant',
  gnome: 'is a gnome',
  headless: 'has no head',
  herbivore: 'eats plants',
  human: 'is human',
  humanoid: 'has a humanoid body',
  infravision: 'has infravision',
  'lays-eggs': 'lays eggs',
  'lets-you-approach': 'waits until you come close',
  'likes-gems': 'picks up gems',
  'likes-gold': 'picks up gold',
  'likes-magic-items': 'picks up magic items',
  lord: 'is a lord of its kind',
  mercenary: 'is a mercenary',
  metallivore: 'eats metal',
  minion: 'serves a god',
  nasty: 'is extra nasty',
  'needs-pick': 'needs a pick to dig',
  neuter: 'has no sex',
  'no-hands': 'has no hands',
  'no-limbs': 'has no limbs',
  nonliving: 'is not alive',
  'not-a-polymorph-form': 'is not a form you can polymorph into',
  orc: 'is an orc',
  'passes-iron-bars': 'slips through iron bars',
  'petrifies-on-touch': 'petrifies on touch',
  'player-monster': 'is an adventurer like you',
  poisonous: 'is poisonous to eat',
  prince: 'is an overlord of its kind',
  'proper-name': 'has a proper name',
  slithers: 'slithers',
  strong: 'is strong',
  'teleport-control': 'has teleport control',
  'thick-hide': 'has a thick hide',
  unsolid: 'has no solid body',
  'visible-by-infravision': 'shows up to infravision',
  'waits-for-you': 'waits until it sees you',
  wanders: 'wanders about',
  'wants-amulet': 'covets the Amulet',
  'wants-bell': 'covets the Bell',
  'wants-book': 'covets the Book',
  'wants-candelabrum': 'covets the Candelabrum',
  'wants-quest-artifact': 'covets the quest artifact',
};

export const traitWords = wordsFrom({ ...IN_A_FIGHT, ...OTHERS });

export const resistanceWords = wordsFrom({ petrification: 'stoning' });

interface SortedTraits {
  readonly inAFight: string[];
  readonly others: string[];
  /** A pack's own, spelled out. */
  readonly unknown: string[];
}

export function sortedTraits(traits: readonly string[]): SortedTraits {
  const isOther = (trait: string): boolean => Object.hasOwn(OTHERS, trait);
  return {
    inAFight: [
      ...(traits.some((trait) => trait.startsWith('wants-')) ? ['warps to you and flees to heal'] : []),
      ...Object.keys(IN_A_FIGHT)
        .filter((trait) => traits.includes(trait))
        .map(traitWords),
    ],
    others: traits.filter(isOther).map(traitWords),
    unknown: traits.filter((trait) => !isOther(trait) && !Object.hasOwn(IN_A_FIGHT, trait)).map(traitWords),
  };
}

export function defencesLine({ mr, resistances }: NetHackMonster | PackMonster): string {
  const magic = mr !== 0 && mr !== 'unknown' && `magic resistance ${mr}${typeof mr === 'number' ? '%' : ''}`;
  const resists = resistances.length > 0 && `resists ${listed(resistances.map(resistanceWords))}`;
  return headed('Defences', present(magic, resists), '; ');
}

export function otherTraitsLine({ traits, generation }: NetHackMonster | PackMonster): string {
  const genocide = generation.genocidable ? 'can be genocided' : 'cannot be genocided';
  return headed('Other traits', [...sortedTraits(traits).others, genocide]);
}

export function groupWords(groups: readonly string[]): Phrase {
  return groups.length > 0 && `in ${listed(groups, 'or')} groups`;
}
