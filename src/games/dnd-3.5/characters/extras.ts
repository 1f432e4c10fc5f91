import { dice, sum } from '../../../dice/index.js';
import { anyClass, baseSave, needsLevel } from '../../characters/levels.js';
import { bareNumber, type ConEffect, type Extra, perFeat, TIMES } from '../../characters/rules.js';

function enhancement(bonus: number): ConEffect {
  return { type: 'enhancement', raise: (score) => score + bonus };
}

/** Each form with # as both spellings. */
function armours(...forms: string[]): string[] {
  return forms.flatMap((form) => [form.replace('#', 'armour'), form.replace('#', 'armor')]);
}

/** The price is the metal's alone. */
function adamantine(weight: string, damageReduction: number, ...suits: string[]): Extra {
  const price = (): number => 5000 * damageReduction;
  const aliases = [
    ...armours(`adamantine ${weight} #`, `${weight} adamantine #`, `adamantine # ${weight}`),
    ...[weight, ...suits].map((each) => `adamantine ${each}`),
    `${weight} adamantine`,
  ];
  return { name: `adamantine ${weight} armour`, aliases, kind: 'gear', damageReduction, price };
}

export const TOUGHNESS: Extra = {
  name: 'Toughness',
  kind: 'feat',
  amount: TIMES,
  hp: (count, { toughness }) => count * toughness,
};

const PSIONIC = { list: 'psionic', types: ['psionic'] } as const;

const AMULET: Extra = {
  name: 'amulet',
  aliases: ['amulet of health', 'amulet of con', 'amulet of constitution', 'con amulet', 'bracers of health'],
  kind: 'gear',
  amount: { mark: '+', words: '+2, +4 or +6', allowed: [2, 4, 6] },
  con: { type: 'enhancement', raise: (score, bonus) => score + bonus },
  price: (bonus) => 1000 * bonus ** 2,
};

// biome-ignore format: a list of names
const MAGIC_FEATS = [
  'metamagic', 'metamagic feats', 'item creation feat', 'Empower Spell', 'Enlarge Spell', 'Extend Spell',
  'Heighten Spell', 'Maximize Spell', 'Quicken Spell', 'Silent Spell', 'Still Spell', 'Widen Spell', 'Brew Potion',
  'Craft Wand', 'Craft Wondrous Item', 'Scribe Scroll',
];

// biome-ignore format: a list of names
const FIGHTER_FEATS = [
  'Cleave', 'Combat Reflexes', 'Dodge', 'Improved Sunder', 'Mobility', 'Point Blank Shot',
  'Power Attack', 'Precise Shot', 'Weapon Finesse', 'Great Cleave', 'Combat Expertise', 'Rapid Shot', 'Spring Attack',
];

// biome-ignore format: a row for each extra
export const EXTRAS_35: readonly Extra[] = [
  TOUGHNESS,
  { name: 'Improved Toughness', aliases: ['Imp Toughness'], kind: 'feat', list: 'fighter', hp: (_, { level }) => level,
    needs: { words: 'a base Fortitude save of +2', met: ({ levels }) => baseSave(levels, 'fort') >= 2 } },
  { name: 'Psionic Body', kind: 'feat', ...PSIONIC, hp: perFeat(2, 'psionic') },
  { name: 'Psionic feat', aliases: ['psionic feats'], kind: 'feat', ...PSIONIC, amount: TIMES },
  ...FIGHTER_FEATS.map((name): Extra => ({ name, kind: 'feat', list: 'fighter' })),
  ...['Endurance', 'Diehard'].map((name): Extra => ({ name, kind: 'feat' })),
  { name: 'Improved Initiative', aliases: ['Imp Init', 'Imp Initiative'], kind: 'feat', list: 'fighter', initiative: () => 4 },
  { name: 'Great Fortitude', kind: 'feat', saveBonus: { fort: 2 } },
  { name: 'Lightning Reflexes', kind: 'feat', saveBonus: { ref: 2 } },
  { name: 'Iron Will', kind: 'feat', saveBonus: { will: 2 } },
  { name: 'Leadership', kind: 'feat', needs: { words: 'character level 6', met: ({ level }) => level >= 6 } },
  { name: 'Weapon Focus', kind: 'feat', list: 'fighter', amount: TIMES, subject: true },
  { name: 'Weapon Specialization', kind: 'feat', list: 'fighter', amount: TIMES, subject: true },
  { name: 'Skill Focus', kind: 'feat', amount: TIMES, subject: true },
  { name: 'Spell Focus', kind: 'feat', amount: TIMES, subject: true },
  { name: 'Metamagic feat', aliases: MAGIC_FEATS, kind: 'feat', list: 'wizard', amount: TIMES },
  { name: 'Other feat', aliases: ['other feats'], kind: 'feat', amount: TIMES },

  AMULET,
  { name: 'manual', kind: 'gear',
    aliases: ['manual of bodily health', 'manual of health', 'manual of con', 'con manual', 'tome', 'tome of con',
      'tome of constitution', 'tome of bodily health', 'con tome'],
    amount: { mark: '+', words: '+1 to +5', allowed: [1, 2, 3, 4, 5] }, price: (bonus) => 27_500 * bonus,
    con: { type: 'inherent', raise: (score, bonus) => score + bonus } },
  { name: 'pink ioun stone', kind: 'gear', con: enhancement(2), price: () => 8000,
    aliases: ['ioun stone', 'ioun stone +2', 'pink ioun stone +2', 'pink rhomboid', 'ioun',
      'pink rhomboid ioun stone', 'ioun stone (pink)'] },
  { name: 'belt of dwarvenkind', aliases: ['belt', 'belt of dwarvenkind +2'], kind: 'gear', price: () => 14_900,
    con: { type: 'enhancement', raise: (score, _, { race }) => (race?.name === 'Dwarf' ? score : score + 2) } },
  { name: 'adamantine full plate', kind: 'gear', damageReduction: 3, price: () => 16_500,
    aliases: ['adamantine plate', ...armours('adamantine full plate #', 'adamantine plate #')] },
  adamantine('heavy', 3, 'half-plate', 'banded mail', 'splint mail'),
  adamantine('medium', 2, 'breastplate', 'chainmail', 'scale mail'),
  adamantine('light', 1, 'chain shirt'),
  { name: 'friend shield', kind: 'gear', sharesDamage: true, price: () => 50_000,
    aliases: ['ring of friend shield', 'rings of friend shield', 'friend shield ring', 'friend shield rings',
      'friend ring', 'friend rings'] },

  { name: 'toad', aliases: ['toad familiar'], kind: 'feature', hp: () => 3,
    needs: { words: 'a level of sorcerer or wizard', met: ({ levels }) => anyClass(levels, (each) => each.familiar) } },
  { name: 'loremaster secret', aliases: ['secret health'], kind: 'feature', hp: () => 3, needs: needsLevel('Loremaster') },
  // These come with their class, listed or not.
  { name: 'rage', aliases: ['raging'], kind: 'feature', needs: needsLevel('Barbarian') },
  { name: 'greater rage', kind: 'feature', needs: needsLevel('Barbarian', 11) },
  { name: 'mighty rage', kind: 'feature', needs: needsLevel('Barbarian', 20) },
  { name: 'defensive stance', kind: 'feature', needs: needsLevel('Dwarven Defender') },
  { name: "bear's endurance", aliases: ["potion of bear's endurance"], kind: 'feature', con: enhancement(4),
    caveat: 'brief' },
  { name: 'aid', aliases: ['potion of aid', 'aid potion'], kind: 'feature', amount: bareNumber('a caster level', 3, 20),
    temporaryHp: (caster) => sum(dice(1, 8), Math.min(caster, 10)) },
  { name: 'false life', aliases: ['wand of false life', 'potion of false life', 'false life potion'], kind: 'feature',
    amount: bareNumber('a caster level', 3, 20), caveat: 'personal',
    temporaryHp: (caster) => sum(dice(1, 10), Math.min(caster, 10)) },
];

// Level 1 has only its class's starting gold, which is at most 240 gp.
// biome-ignore format: five levels to a line
const WEALTH = [
  240, 900, 2700, 5400, 9000,
  13_000, 19_000, 27_000, 36_000, 49_000,
  66_000, 88_000, 110_000, 150_000, 200_000,
  260_000, 340_000, 440_000, 580_000, 760_000,
];

/** What a 3.5 character of this level is expected to own, in gp. Past the last level there is no limit. */
export function wealthAt(level: number): number {
  return WEALTH[level - 1] ?? Infinity;
}
