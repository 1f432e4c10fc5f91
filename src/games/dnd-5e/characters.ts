import { ABILITIES } from '../../combat/creature.js';
import { dice, sum } from '../../dice/index.js';
import { levelIn, needsLevel, raisedTo } from '../characters/levels.js';
import {
  bareNumber,
  type CharacterClass,
  type CharacterRules,
  type ConEffect,
  type Extra,
  type Save,
  TIMES,
} from '../characters/rules.js';
import { proficiencyAt } from './derived.js';

/** Where the two editions differ. */
interface Revision {
  readonly primalChampionCap: number;
  readonly draconicFrom: number;
  readonly falseLifeDice: number;
  readonly purityOfBody?: true;
  readonly slipperyMind: readonly Save[];
  /** Who has Dwarven Toughness. */
  readonly toughDwarf: string;
  /** A background gives a feat, which may be Tough. */
  readonly originFeat?: true;
  /** The character level from which an improvement may be an epic boon. Left out, boons are gifts. */
  readonly boonsFrom?: number;
}

const USUAL = [4, 8, 12, 16, 19];

// biome-ignore format: a row for each class
function classes5e({ primalChampionCap, purityOfBody, slipperyMind }: Revision): readonly CharacterClass[] {
  return [
    { name: 'Barbarian', aliases: ['Bar'], die: 12, improvements: USUAL, saves: ['str', 'con'],
      conBoost: { name: 'Primal Champion', at: 20, bonus: 4, cap: primalChampionCap } },
    { name: 'Fighter', aliases: ['Fgt'], die: 10, improvements: [...USUAL, 6, 14], saves: ['str', 'con'] },
    { name: 'Paladin', aliases: ['Pld'], die: 10, improvements: USUAL, saves: ['wis', 'cha'], graceAt: 6 },
    { name: 'Ranger', aliases: ['Rng'], die: 10, improvements: USUAL, saves: ['str', 'dex'] },
    { name: 'Artificer', die: 8, improvements: USUAL, saves: ['con', 'int'] },
    { name: 'Bard', die: 8, improvements: USUAL, saves: ['dex', 'cha'] },
    { name: 'Cleric', die: 8, improvements: USUAL, saves: ['wis', 'cha'], luckDomain: true },
    { name: 'Druid', die: 8, improvements: USUAL, saves: ['int', 'wis'] },
    { name: 'Monk', die: 8, improvements: USUAL, saves: ['str', 'dex'], laterSaves: { at: 14, saves: ABILITIES },
      evasion: [[7, 1]], resists: purityOfBody ? [{ classLevel: 10, types: ['poison'], immune: true }] : [] },
    { name: 'Rogue', aliases: ['Rouge'], die: 8, improvements: [...USUAL, 10], saves: ['dex', 'int'], evasion: [[7, 1]],
      laterSaves: { at: 15, saves: slipperyMind } },
    { name: 'Warlock', die: 8, improvements: USUAL, saves: ['wis', 'cha'] },
    { name: 'Sorcerer', aliases: ['Sorceror', 'Sorceress'], die: 6, improvements: USUAL, saves: ['con', 'cha'] },
    { name: 'Wizard', die: 6, improvements: USUAL, saves: ['int', 'wis'] },
  ];
}

const PLUS_TWO_TO_20: ConEffect = { raise: (score) => raisedTo(score, 2, 20) };

/** Con effects apply in the order of the rows: what changes the score for good, then what is worn. */
// biome-ignore format: a row for each extra
function extras5e({ draconicFrom, falseLifeDice, toughDwarf, originFeat, boonsFrom }: Revision): readonly Extra[] {
  const alert = originFeat ? proficiencyAt : () => 5;
  return [
    { name: 'Tough', kind: 'feat', hp: (_, { level }) => 2 * level, ...(originFeat && { free: true }) },
    { name: 'Boon of Fortitude', aliases: ['Epic Boon of Fortitude', 'Epic Boon (Fortitude)', 'Fortitude Boon'], kind: 'feat', hp: () => 40,
      ...(boonsFrom ? { needs: { words: `character level ${boonsFrom}`, met: ({ level }) => level >= boonsFrom },
        boon: true, conChoice: 1, con: { raise: (score, chosen) => raisedTo(score, chosen, 30) } } : { free: true }) },
    { name: 'Alert', kind: 'feat', initiative: alert, ...(originFeat && { free: true }) },
    { name: 'Other feat', aliases: ['other feats'], kind: 'feat', amount: TIMES },

    { name: 'manual of bodily health', aliases: ['manual', 'manual +2', 'tome'], kind: 'gear', amount: TIMES,
      con: { raise: (score, copies) => raisedTo(score, 2 * copies, 30) } },
    { name: 'belt of dwarvenkind', aliases: ['belt'], kind: 'gear', attuned: true, con: PLUS_TWO_TO_20 },
    { name: 'ioun stone of fortitude', aliases: ['ioun stone', 'ioun'], kind: 'gear', attuned: true, con: PLUS_TWO_TO_20 },
    { name: 'amulet of health', aliases: ['amulet'], kind: 'gear', attuned: true,
      con: { sets: true, raise: (score) => Math.max(score, 19) } },
    { name: 'berserker axe', kind: 'gear', attuned: true, hp: (_, { level }) => level },

    { name: 'draconic resilience', kind: 'feature',
      hp: (_, { levels }) => (levelIn(levels, 'Sorcerer') >= draconicFrom ? levelIn(levels, 'Sorcerer') : 0),
      needs: needsLevel('Sorcerer', draconicFrom) },
    // These two come with their class or race, listed or not.
    { name: 'Primal Champion', kind: 'feature', needs: needsLevel('Barbarian', 20) },
    { name: 'Dwarven Toughness', kind: 'feature',
      needs: { words: toughDwarf, met: ({ race }) => race?.hpPerLevel !== undefined } },
    { name: 'aid', kind: 'feature', amount: bareNumber('a slot level', 2, 9), hp: (slot) => 5 * (slot - 1) },
    { name: "heroes' feast", aliases: ["hero's feast"], kind: 'feature', hpDice: dice(2, 10),
      amount: { ...bareNumber('its roll', 2, 20), usual: 0 } },
    { name: 'false life', kind: 'feature', amount: bareNumber('a slot level', 1, 9),
      temporaryHp: (slot) => sum(dice(falseLifeDice, 4), 4 + 5 * (slot - 1)) },
  ];
}

function fifth(revision: Revision): CharacterRules {
  return {
    classes: classes5e(revision),
    races: [],
    extras: extras5e(revision),
    usualMethod: 'fixed',
    increase: { bonus: 2, cap: 20 },
    improvements: true,
    multiclassScore: 13,
    saves: ABILITIES.map((each) => [each, each]),
    proficiency: proficiencyAt,
    halving: true,
    boonsFrom: revision.boonsFrom,
  };
}

// biome-ignore format: a row for each edition
export const CHARACTERS_5E: Readonly<Record<'dnd-5e-2014' | 'dnd-5e-2024', CharacterRules>> = {
  'dnd-5e-2014': { toughestRaces: ['Hill Dwarf', 'Variant Human'], racesAdjustCon: true,
    ...fifth({ primalChampionCap: 24, draconicFrom: 1, falseLifeDice: 1, toughDwarf: 'a hill dwarf',
      purityOfBody: true, slipperyMind: ['wis'] }) },
  'dnd-5e-2024': { toughestRaces: ['Dwarf'], toughestBackground: 'Farmer',
    ...fifth({ primalChampionCap: 25, draconicFrom: 3, falseLifeDice: 2, toughDwarf: 'a dwarf',
      originFeat: true, boonsFrom: 19, slipperyMind: ['wis', 'cha'] }) },
};
