// CritterDB keeps what the user entered, and works out hit points, saves and skills from it.

import { modifierOf } from '../../../../combat/health.js';
import { present } from '../../../../text.js';
import { abilityOf } from '../../../reading/figures.js';
import {
  at,
  firstText,
  hasAny,
  listAt,
  namesAt,
  numberAt,
  pairsAt,
  textAt,
  textsAt,
} from '../../../reading/json-values.js';
import { HIT_DIE_BY_SIZE, hitDiceWith, SKILL_ABILITIES } from '../../derived.js';
import { bonusList, bracketed, kindText, passagesOf, scoresText, type Tool } from './tool.js';

const SECTIONS = {
  additionalAbilities: 'traits',
  actions: 'actions',
  bonusActions: 'bonusActions',
  reactions: 'reactions',
  legendaryActions: 'legendaryActions',
} as const;

function hitPointsText(stats: unknown): string {
  const count = numberAt(stats, 'numHitDie');
  const sides = numberAt(stats, 'hitDieSize') ?? HIT_DIE_BY_SIZE.get(textAt(stats, 'size').toLowerCase());
  const constitution = numberAt(stats, 'abilityScores', 'constitution') ?? 10;
  return bracketed(textAt(stats, 'hitPoints'), count && sides ? hitDiceWith(constitution, count, sides) : '');
}

/** Each has a figure of its own, or is marked as proficient. */
function bonusesText(stats: unknown, key: string): string {
  const bonuses = listAt(stats, key).map((each) => {
    const name = firstText(each, 'ability', 'name');
    const ability = SKILL_ABILITIES.get(name.toLowerCase()) ?? abilityOf(name);
    const score = numberAt(pairsAt(stats, 'abilityScores').find(([long]) => abilityOf(long) === ability)?.[1]);
    const proficient = score && modifierOf(score) + (numberAt(stats, 'proficiencyBonus') ?? 0);
    return [name, at(each, 'proficient') === true ? proficient : at(each, 'value')] as const;
  });
  return bonusList(bonuses);
}

export const critterDb: Tool = {
  wrote: (monster) => hasAny(at(monster, 'stats'), 'numHitDie', 'abilityScores', 'armorClass'),
  read(monster) {
    const stats = at(monster, 'stats');
    const clauses = (key: string): string => textsAt(stats, key).join('; ');
    const senses = namesAt(stats, 'senses');
    const passive = textAt(stats, 'passivePerception');
    return {
      name: textAt(monster, 'name'),
      fields: {
        'Size and type': kindText(textAt(stats, 'size'), textAt(stats, 'race'), textAt(stats, 'alignment')),
        'Armor Class': bracketed(textAt(stats, 'armorClass'), textAt(stats, 'armorType')),
        'Hit Points': hitPointsText(stats),
        Speed: textAt(stats, 'speed'),
        Abilities: scoresText((_, long) => at(stats, 'abilityScores', long)),
        Saves: bonusesText(stats, 'savingThrows'),
        Skills: bonusesText(stats, 'skills'),
        Resistances: clauses('damageResistances'),
        Immunities: clauses('damageImmunities'),
        Vulnerabilities: clauses('damageVulnerabilities'),
        'Condition Immunities': clauses('conditionImmunities'),
        Senses: present(senses, passive && !/passive/i.test(senses) && `passive Perception ${passive}`).join(', '),
        Languages: namesAt(stats, 'languages'),
        Challenge: textAt(stats, 'challengeRating'),
        'Proficiency Bonus': textAt(stats, 'proficiencyBonus'),
        'Legendary Uses': textAt(stats, 'legendaryActionsPerRound'),
      },
      passages: passagesOf(stats, SECTIONS, (item) => textAt(item, 'name'), 'description'),
    };
  },
};
