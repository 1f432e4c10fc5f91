// Improved Initiative: one stat block, or a backup with a key for each.
import { modifierOf } from '../../../../combat/health.js';
import { capitalised, signed } from '../../../../text.js';
import { at, listAt, namesAt, numberAt, pairsAt, textAt } from '../../../reading/json-values.js';
import { bonusList, bracketed, passagesOf, scoresText, type Tool } from './tool.js';

const SECTIONS = {
  Traits: 'traits',
  Actions: 'actions',
  BonusActions: 'bonusActions',
  Reactions: 'reactions',
  LegendaryActions: 'legendaryActions',
  MythicActions: 'other',
} as const;

/** Older backups hold each one as JSON in a string. */
function unpacked(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}

/** Undefined if the file is no backup. */
export function savedCreatures(json: unknown): unknown[] | undefined {
  const saved = pairsAt(json).filter(([key]) => /^(?:ImprovedInitiative\.)?Creatures\../.test(key));
  return saved.length > 0 ? saved.map(([, value]) => unpacked(value)) : undefined;
}

const titleOf = (item: unknown): string => bracketed(textAt(item, 'Name'), textAt(item, 'Usage'));

export const improvedInitiative: Tool = {
  wrote: (monster) => at(monster, 'HP', 'Value') !== undefined || at(monster, 'AC', 'Value') !== undefined,
  read(monster) {
    const noted = (key: string): string =>
      bracketed(textAt(monster, key, 'Value'), textAt(monster, key, 'Notes').trim());
    const bonuses = (key: string): string =>
      bonusList(listAt(monster, key).map((each) => [textAt(each, 'Name'), at(each, 'Modifier')]));
    const dex = numberAt(monster, 'Abilities', 'Dex');
    return {
      name: textAt(monster, 'Name'),
      fields: {
        'Size and type': textAt(monster, 'Type'),
        'Armor Class': noted('AC'),
        'Hit Points': noted('HP'),
        Initiative: dex === undefined ? '' : signed(modifierOf(dex) + (numberAt(monster, 'InitiativeModifier') ?? 0)),
        Speed: namesAt(monster, 'Speed'),
        Abilities: scoresText((short) => at(monster, 'Abilities', capitalised(short))),
        Saves: bonuses('Saves'),
        Skills: bonuses('Skills'),
        Resistances: namesAt(monster, 'DamageResistances'),
        Immunities: namesAt(monster, 'DamageImmunities'),
        Vulnerabilities: namesAt(monster, 'DamageVulnerabilities'),
        'Condition Immunities': namesAt(monster, 'ConditionImmunities'),
        Senses: namesAt(monster, 'Senses'),
        Languages: namesAt(monster, 'Languages'),
        Challenge: textAt(monster, 'Challenge'),
      },
      passages: passagesOf(monster, SECTIONS, titleOf, 'Content'),
    };
  },
};
