import type { CharacterRules, Race } from '../../characters/rules.js';
import { CLASSES_35 } from './classes.js';
import { EXTRAS_35 } from './extras.js';

export const HUMAN_35: Race = { name: 'Human', bonusFeat: true };

// biome-ignore format: a row for each race
const CORE_RACES_35: readonly Race[] = [
  { name: 'Dwarf', con: 2, charisma: -2, favoured: 'Fighter',
    aliases: ['Dwarven', 'Hill Dwarf', 'Mountain Dwarf', 'Deep Dwarf', 'Gold Dwarf', 'Shield Dwarf'] },
  { name: 'Gnome', aliases: ['Gnomish', 'Rock Gnome'], con: 2, favoured: 'Bard' },
  HUMAN_35,
  { name: 'Half-Orc', charisma: -2, favoured: 'Barbarian' },
  { name: 'Half-Elf' },
  { name: 'Halfling', aliases: ['Lightfoot Halfling'], favoured: 'Rogue', saveBonus: 1 },
  { name: 'Elf', aliases: ['Elven', 'High Elf'], con: -2, favoured: 'Wizard' },
];

// biome-ignore format: its figures, then its switches
export const CHARACTERS_35: CharacterRules = {
  classes: CLASSES_35, races: CORE_RACES_35, extras: EXTRAS_35, usualMethod: 'average', massiveDamage: 50,
  increase: { bonus: 1, cap: Infinity }, saves: [['fort', 'con'], ['ref', 'dex'], ['will', 'wis']],
  xpPenalty: true, allHouseRules: true, monstrousRaces: true, racesAdjustCon: true,
};
