// Open5e, in both versions, and the 5e API. They share most keys. Their attacks' own figures are often wrong, so
// only the sentences are read.

import { present } from '../../../../text.js';
import type { Fields, Section } from '../../../reading/block.js';
import {
  at,
  firstText,
  hasAny,
  listAt,
  nameAt,
  namesAt,
  numberAt,
  pairsAt,
  textAt,
  textOrAt,
} from '../../../reading/json-values.js';
import { hitDiceWith } from '../../derived.js';
import { bonusList, bracketed, kindText, type Parts, passagesOf, scoresText, speedText, type Tool } from './tool.js';

const SECTIONS: Readonly<Record<string, Section>> = {
  special_abilities: 'traits',
  traits: 'traits',
  actions: 'actions',
  bonus_actions: 'bonusActions',
  reactions: 'reactions',
  legendary_actions: 'legendaryActions',
};

/** Open5e's second version has one list, and says of each action what kind it is. */
const ACTION_TYPES = new Map<string, Section>([
  ['BONUS_ACTION', 'bonusActions'],
  ['REACTION', 'reactions'],
  ['LEGENDARY_ACTION', 'legendaryActions'],
]);

function titleOf(action: unknown): string {
  const kind = textAt(action, 'usage', 'type') || textAt(action, 'usage_limits', 'type');
  const figure =
    textAt(action, 'usage', 'min_value') || textAt(action, 'usage', 'times') || textAt(action, 'usage_limits', 'param');
  const cost = numberAt(action, 'legendary_action_cost') ?? 1;
  const limits = present(
    /rest/i.test(kind)
      ? 'Recharges after a rest'
      : figure && (/day/i.test(kind) ? `${figure}/Day` : `Recharge ${figure}`),
    cost > 1 && `Costs ${cost} Actions`,
    textAt(action, 'limited_to_form'),
  );
  return bracketed(textAt(action, 'name'), limits.join('; '));
}

/** The dice alone, as the 5e API's `hit_dice` has them, lack the Constitution that the hit points count. */
function hitDiceText(monster: unknown, addsConstitution: boolean): string {
  const dice = firstText(monster, 'hit_points_roll', 'hit_dice');
  const [, count, sides] = /^(\d{1,4})d(\d{1,4})$/.exec(textAt(monster, 'hit_dice')) ?? [];
  const constitution = numberAt(monster, 'constitution');
  const isBare = addsConstitution && !at(monster, 'hit_points_roll') && count && constitution;
  return isBare ? hitDiceWith(constitution, Number(count), Number(sides)) : dice;
}

function sensesText(monster: unknown): string {
  const ranges = pairsAt(monster).flatMap(([key, feet]) =>
    key.endsWith('_range') && !key.startsWith('normal') && feet ? [[key.replace('_range', ''), feet] as const] : [],
  );
  const senses = [
    ...pairsAt(monster, 'senses'),
    ...ranges,
    ['passive_perception', at(monster, 'passive_perception')] as const,
  ];
  const listed = senses.flatMap(([sense, value]) =>
    textAt(value) ? `${sense.replace('_', ' ')} ${textAt(value)}` : [],
  );
  return textAt(monster, 'senses') || listed.join(', ');
}

/** The 5e API lists saves and skills together. */
function proficiencies(monster: unknown, prefix: string): [string, unknown][] {
  return listAt(monster, 'proficiencies').flatMap((each): [string, unknown][] => {
    const name = nameAt(each, 'proficiency') || nameAt(each);
    return name.startsWith(prefix) ? [[name.slice(prefix.length), at(each, 'value')]] : [];
  });
}

function readMonster(monster: unknown, addsConstitution: boolean): Parts {
  const defences = (key: string): string =>
    textAt(monster, 'resistances_and_immunities', `${key}_display`) ||
    listAt(at(monster, 'resistances_and_immunities') ?? monster, key)
      .map((item) => nameAt(item))
      .join('; ');
  const [armour] = listAt(monster, 'armor_class');
  const worn = firstText(monster, 'armor_desc', 'armor_detail') || namesAt(armour, 'armor');
  const natural = textAt(armour, 'type') === 'natural' ? 'natural armor' : '';
  const saves = pairsAt(monster).filter(([key]) => key.endsWith('_save'));
  const type = bracketed(nameAt(monster, 'type'), textAt(monster, 'subtype'));
  const fields: Fields = {
    'Size and type': kindText(nameAt(monster, 'size'), type, textAt(monster, 'alignment')),
    'Armor Class': bracketed(textOrAt(armour, 'value'), worn || natural),
    'Hit Points': bracketed(textAt(monster, 'hit_points'), hitDiceText(monster, addsConstitution)),
    Initiative: textAt(monster, 'initiative_bonus'),
    Speed: speedText(at(monster, 'speed')),
    Abilities: scoresText((_, long) => at(monster, long) ?? at(monster, 'ability_scores', long)),
    Saves: bonusList([...saves, ...pairsAt(monster, 'saving_throws'), ...proficiencies(monster, 'Saving Throw: ')]),
    Skills: bonusList([
      ...pairsAt(monster, 'skills'),
      ...pairsAt(monster, 'skill_bonuses'),
      ...proficiencies(monster, 'Skill: '),
    ]),
    Resistances: defences('damage_resistances'),
    Immunities: defences('damage_immunities'),
    Vulnerabilities: defences('damage_vulnerabilities'),
    'Condition Immunities': defences('condition_immunities'),
    Senses: sensesText(monster),
    Languages: textOrAt(at(monster, 'languages'), 'as_string'),
    Challenge: firstText(monster, 'challenge_rating', 'challenge_rating_text', 'cr'),
    'Legendary Uses': textAt(monster, 'legendary_desc'),
    Environment: namesAt(monster, 'environments'),
  };
  const actions = listAt(monster, 'actions').sort(
    (a, b) => (numberAt(a, 'order_in_statblock') ?? 0) - (numberAt(b, 'order_in_statblock') ?? 0),
  );
  const passages = [
    ...passagesOf(monster, SECTIONS, titleOf, 'desc').filter(({ section }) => section !== 'actions'),
    ...actions.map((action) => ({
      section: ACTION_TYPES.get(textAt(action, 'action_type')) ?? 'actions',
      title: titleOf(action),
      text: textAt(action, 'desc'),
    })),
  ];
  const system = textAt(monster, 'document', 'gamesystem', 'key') || textAt(monster, 'url');
  const edition = /5e-2024|\/2024\//.test(system) ? 'dnd-5e-2024' : undefined;
  return { name: textAt(monster, 'name'), edition, fields, passages };
}

export const open5e: Tool = {
  wrote: (monster) => hasAny(monster, 'hit_points', 'hit_dice', 'armor_class'),
  read: (monster) => readMonster(monster, false),
};

export const fiveEApi: Tool = {
  wrote: (monster) => open5e.wrote(monster) && hasAny(monster, 'index', 'hit_points_roll', 'proficiencies'),
  read: (monster) => readMonster(monster, true),
};
