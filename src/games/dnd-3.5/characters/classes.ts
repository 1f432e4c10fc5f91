import type { Alignments, CharacterClass, Magic, SpellRequirement } from '../../characters/rules.js';

// Three bits each for lawful, neutral and chaotic; within them, good, neutral and evil.
const LAWFUL: Alignments = { words: 'lawful', bits: 0b111_000_000 };
const NONLAWFUL: Alignments = { words: 'nonlawful', bits: 0b000_111_111 };
const LAWFUL_GOOD: Alignments = { words: 'lawful good', bits: 0b100_000_000 };
const EVIL: Alignments = { words: 'evil', bits: 0b001_001_001 };
const PARTLY_NEUTRAL: Alignments = { words: 'neutral on one axis', bits: 0b010_111_010 };

const FULL_CASTER = [1, 1, 3, 5, 7, 9, 11, 13, 15, 17];
const LATE_CASTER = [4, 4, 8, 11, 14];
const PRESTIGE_CASTER = [1, 1, 3, 5, 7];
const ODD_LEVELS = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19];
const EVEN_LEVELS = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20];
const EVERY_FIFTH = [1, 5, 10, 15, 20];

const WARRIOR = { attack: 1, saves: ['fort'], martialWeapons: true } as const;
const PRESTIGE = { kind: 'prestige', maxLevel: 10 } as const;
const ARCANE = { magic: ['arcane'], from: 1 } as const;
const ANY_MAGIC = { magic: ['arcane', 'divine'], from: 1 } as const;

function spells(magic: Magic, level: number): SpellRequirement {
  return { words: `level ${level} ${magic} spells`, magic, level };
}

// biome-ignore format: a row for each class
export const CLASSES_35: readonly CharacterClass[] = [
  { name: 'Barbarian', aliases: ['Bbn', 'Brb', 'Barb', 'Bar'], die: 12, ...WARRIOR, alignments: NONLAWFUL,
    rage: [[1, 4], [11, 6], [20, 8]], damageReduction: [[7, 1], [10, 2], [13, 3], [16, 4], [19, 5]] },
  { name: 'Fighter', aliases: ['Ftr', 'Fgt'], die: 10, ...WARRIOR,
    bonusFeats: { lists: ['fighter'], at: [1, ...EVEN_LEVELS] } },
  { name: 'Paladin', aliases: ['Pal', 'Pld'], die: 10, ...WARRIOR, alignments: LAWFUL_GOOD, noReturn: true,
    casts: { magic: 'divine', at: LATE_CASTER }, graceAt: 2 },
  { name: 'Ranger', aliases: ['Rgr', 'Rng'], die: 8, ...WARRIOR, casts: { magic: 'divine', at: LATE_CASTER },
    freeFeat: { name: 'Endurance', at: 3 }, saves: ['fort', 'ref'], evasion: [[9, 1]] },
  { name: 'Cleric', aliases: ['Clr'], die: 8, attack: 3 / 4, luckDomain: true,
    casts: { magic: 'divine', at: FULL_CASTER }, saves: ['fort', 'will'] },
  { name: 'Druid', aliases: ['Drd'], die: 8, attack: 3 / 4, alignments: PARTLY_NEUTRAL,
    casts: { magic: 'divine', at: FULL_CASTER }, saves: ['fort', 'will'] },
  { name: 'Monk', aliases: ['Mnk'], die: 8, attack: 3 / 4, alignments: LAWFUL, noReturn: true,
    saves: ['fort', 'ref', 'will'], evasion: [[2, 1], [9, 2]], resists: [{ classLevel: 11, types: ['poison'], immune: true }] },
  { name: 'Bard', aliases: ['Brd'], die: 6, attack: 3 / 4, alignments: NONLAWFUL,
    casts: { magic: 'arcane', at: [1, 2, 4, 7, 10, 13, 16] }, saves: ['ref', 'will'] },
  { name: 'Rogue', aliases: ['Rog', 'Rouge'], die: 6, attack: 3 / 4, sneakAttack: ODD_LEVELS,
    saves: ['ref'], evasion: [[2, 1]] },
  { name: 'Sorcerer', aliases: ['Sor', 'Sorc', 'Sorceror', 'Sorceress'], die: 4, attack: 1 / 2, familiar: true,
    needsCharisma: 11, casts: { magic: 'arcane', at: [1, 1, 4, 6, 8, 10, 12, 14, 16, 18] }, saves: ['will'] },
  { name: 'Wizard', aliases: ['Wiz'], die: 4, attack: 1 / 2, familiar: true,
    casts: { magic: 'arcane', at: FULL_CASTER }, bonusFeats: { lists: ['wizard'], at: EVERY_FIFTH }, saves: ['will'] },

  { name: 'Adept', aliases: ['Adp'], kind: 'npc', die: 6, attack: 1 / 2,
    casts: { magic: 'divine', at: [1, 1, 4, 8, 12, 16] }, saves: ['will'] },
  { name: 'Aristocrat', aliases: ['Ari'], kind: 'npc', die: 8, attack: 3 / 4, martialWeapons: true, saves: ['will'] },
  { name: 'Commoner', aliases: ['Com'], kind: 'npc', die: 4, attack: 1 / 2 },
  { name: 'Expert', aliases: ['Exp'], kind: 'npc', die: 6, attack: 3 / 4, saves: ['will'] },
  { name: 'Warrior', aliases: ['War'], kind: 'npc', die: 8, ...WARRIOR },

  { name: 'Psion', aliases: ['Psi'], kind: 'psionic', die: 4, attack: 1 / 2,
    bonusFeats: { lists: ['psionic'], at: EVERY_FIFTH }, saves: ['will'] },
  { name: 'Psychic Warrior', aliases: ['PsyWar', 'PsW'], kind: 'psionic', die: 8, ...WARRIOR, attack: 3 / 4,
    bonusFeats: { lists: ['fighter', 'psionic'], at: [1, 2, 5, 8, 11, 14, 17, 20] } },
  { name: 'Soulknife', kind: 'psionic', die: 10, attack: 3 / 4, saves: ['ref', 'will'] },
  { name: 'Wilder', kind: 'psionic', die: 6, attack: 3 / 4, saves: ['will'] },

  { name: 'Arcane Archer', aliases: ['AA', 'Arc'], ...PRESTIGE, die: 8, ...WARRIOR,
    entry: { from: 7, races: ['Elf', 'Half-Elf'], attack: 6, spells: [spells('arcane', 1)],
      feats: ['Point Blank Shot', 'Precise Shot', 'Weapon Focus'] }, saves: ['fort', 'ref'] },
  { name: 'Arcane Trickster', aliases: ['AT', 'Art'], ...PRESTIGE, die: 4, attack: 1 / 2, alignments: NONLAWFUL,
    advances: ARCANE, sneakAttack: EVEN_LEVELS,
    entry: { from: 5, spells: [spells('arcane', 3)], sneakAttackDice: 2, assumes: '7 ranks in its skills' },
    saves: ['ref', 'will'] },
  { name: 'Archmage', aliases: ['Acm', 'Arm'], ...PRESTIGE, maxLevel: 5, die: 4, attack: 1 / 2, advances: ARCANE,
    entry: { from: 13, spells: [spells('arcane', 7)], feats: ['Skill Focus', 'Spell Focus', 'Spell Focus'],
      assumes: '15 ranks in its skills' }, saves: ['will'] },
  { name: 'Assassin', aliases: ['Asn'], ...PRESTIGE, die: 6, attack: 3 / 4, alignments: EVIL, sneakAttack: ODD_LEVELS,
    casts: { magic: 'arcane', at: PRESTIGE_CASTER }, entry: { from: 6, assumes: 'Hide 8 and Move Silently 8' },
    saves: ['ref'] },
  { name: 'Blackguard', aliases: ['Blk', 'Bgd'], ...PRESTIGE, die: 10, ...WARRIOR, alignments: EVIL,
    sneakAttack: [4, 7, 10], casts: { magic: 'divine', at: PRESTIGE_CASTER },
    entry: { from: 7, attack: 6, feats: ['Power Attack', 'Cleave', 'Improved Sunder'], assumes: 'Hide 5' },
    graceAt: 2 },
  { name: 'Dragon Disciple', aliases: ['DD', 'Disciple'], ...PRESTIGE, die: 12, attack: 3 / 4,
    conBoost: { name: 'Dragon Disciple', at: 6, bonus: 2 },
    entry: { from: 6, assumes: 'Knowledge (arcana) 8 and the Draconic language',
      spells: [{ words: 'the spells of a sorcerer or bard', level: 0, classes: ['Sorcerer', 'Bard'] }] },
    saves: ['fort', 'will'] },
  { name: 'Duelist', aliases: ['Dul', 'Duellist'], ...PRESTIGE, die: 10, attack: 1, martialWeapons: true,
    entry: { from: 7, attack: 6, feats: ['Dodge', 'Mobility', 'Weapon Finesse'], assumes: 'Tumble 5 and Perform 3' },
    saves: ['ref'] },
  { name: 'Dwarven Defender', aliases: ['Def', 'Ddf', 'DwD', 'Defender', 'Dwarf Defender'], ...PRESTIGE, die: 12,
    ...WARRIOR, alignments: LAWFUL, stance: [[1, 4]], damageReduction: [[6, 3], [10, 6]],
    entry: { from: 8, races: ['Dwarf'], attack: 7, feats: ['Dodge', 'Endurance', 'Toughness'] },
    saves: ['fort', 'will'] },
  { name: 'Eldritch Knight', aliases: ['EK', 'Elk'], ...PRESTIGE, die: 6, attack: 1,
    advances: { ...ARCANE, from: 2 }, entry: { martialWeapons: true, spells: [spells('arcane', 3)] }, saves: ['fort'] },
  { name: 'Hierophant', aliases: ['Hie'], ...PRESTIGE, maxLevel: 5, die: 8, attack: 1 / 2,
    entry: { from: 13, spells: [spells('divine', 7)], feats: ['Metamagic feat'], assumes: 'Knowledge (religion) 15' },
    saves: ['fort', 'will'] },
  { name: 'Horizon Walker', aliases: ['HW', 'How'], ...PRESTIGE, die: 8, attack: 1,
    entry: { from: 6, feats: ['Endurance'], assumes: 'Knowledge (geography) 8' }, saves: ['fort'] },
  { name: 'Loremaster', aliases: ['Lor'], ...PRESTIGE, die: 4, attack: 1 / 2, advances: ANY_MAGIC,
    entry: { from: 8, spells: [{ words: 'level 3 spells', level: 3 }], assumes: '10 skill ranks and seven divinations',
      feats: ['Metamagic feat', 'Metamagic feat', 'Metamagic feat', 'Skill Focus'] }, saves: ['will'] },
  { name: 'Mystic Theurge', aliases: ['MT', 'Myt', 'Theurge'], ...PRESTIGE, die: 4, attack: 1 / 2, advances: ANY_MAGIC,
    entry: { from: 4, spells: [spells('arcane', 2), spells('divine', 2)], assumes: '6 ranks in its skills' },
    saves: ['will'] },
  { name: 'Shadowdancer', aliases: ['Shd'], ...PRESTIGE, die: 8, attack: 3 / 4,
    entry: { from: 8, feats: ['Combat Reflexes', 'Dodge', 'Mobility'], assumes: 'Hide 10 and Move Silently 8' },
    saves: ['ref'], evasion: [[2, 1], [10, 2]] },
  { name: 'Thaumaturgist', aliases: ['Tha'], ...PRESTIGE, maxLevel: 5, die: 4, attack: 1 / 2, advances: ANY_MAGIC,
    entry: { feats: ['Spell Focus'],
      spells: [{ words: 'lesser planar ally (Cleric 7)', level: 4, magic: 'divine', classes: ['Cleric'] }] },
    saves: ['will'] },
];
