// An actor of Foundry's dnd5e system. It stores what its figures are made of, so most are worked out here.

import { ABILITIES } from '../../../../combat/creature.js';
import { modifierOf } from '../../../../combat/health.js';
import { present } from '../../../../text.js';
import { at, firstText, listAt, namesAt, numberAt, pairsAt, textAt, textsAt } from '../../../reading/json-values.js';
import { proficiencyAt, SKILL_ABILITIES } from '../../derived.js';
import { type Actor, itemPassages, itemsOfType, systemOf } from './foundry-items.js';
import { bonusList, bracketed, scoresText, speedText, type Tool } from './tool.js';

const SIZES = new Map(
  Object.entries({ tiny: 'Tiny', sm: 'Small', med: 'Medium', lg: 'Large', huge: 'Huge', grg: 'Gargantuan' }),
);
/** A skill's key is its first three letters, but for these. */
const SKILL_KEYS = new Map(
  Object.entries({
    intimidation: 'itm',
    perception: 'prc',
    performance: 'prf',
    'sleight of hand': 'slt',
    stealth: 'ste',
  }),
);
const UNARMOURED = 10;

function armourClass(actor: Actor): number | undefined {
  const { system, modifier } = actor;
  const ac = at(system, 'attributes', 'ac');
  const calc = textAt(ac, 'calc');
  const worn = itemsOfType(actor, 'equipment')
    .map(systemOf)
    .filter((item) => at(item, 'equipped') === true && numberAt(item, 'armor', 'value'));
  const typeOf = (item: unknown): string => textAt(item, 'type', 'value') || textAt(item, 'armor', 'type');
  const shield =
    numberAt(
      worn.find((item) => typeOf(item) === 'shield'),
      'armor',
      'value',
    ) ?? 0;
  const armour = worn.find((item) => typeOf(item) !== 'shield');
  const flat = numberAt(ac, 'flat');
  if (calc === '' || calc === 'flat') return flat ?? numberAt(ac, 'value');
  if (calc === 'natural') return flat && flat + shield;
  const dex = modifier('dex');
  const unarmoured = new Map([
    ['mage', 3],
    ['draconic', 3],
    ['unarmoredMonk', modifier('wis')],
    ['unarmoredBarb', modifier('con')],
  ]).get(calc);
  if (unarmoured !== undefined) return UNARMOURED + dex + unarmoured + shield;
  if (calc !== 'default') return undefined;
  const figures = at(armour, 'armor');
  const fromDex = typeOf(armour) === 'heavy' ? 0 : Math.min(dex, numberAt(figures, 'dex') ?? dex);
  return (numberAt(figures, 'value') ?? UNARMOURED) + (numberAt(figures, 'magicalBonus') ?? 0) + fromDex + shield;
}

/** With `bypasses`, the physical types count only when nonmagical. */
function traitText(system: unknown, key: string): string {
  const trait = at(system, 'traits', key);
  const values = textsAt(trait, 'value').map((each) => each.replace('physical', 'nonmagical attacks'));
  const bypasses = namesAt(trait, 'bypasses');
  const physical = values.filter(
    (each) => bypasses.includes('mgc') && /^(?:bludgeoning|piercing|slashing)$/.test(each),
  );
  const material = bypasses.includes('sil') ? ' not silvered' : bypasses.includes('ada') ? ' not adamantine' : '';
  return present(
    ...values.filter((each) => !physical.includes(each)),
    physical.length > 0 && `${physical.join(', ')} from nonmagical attacks${material}`,
    textAt(trait, 'custom'),
  ).join('; ');
}

function sizeAndType(system: unknown): string {
  const type = at(system, 'details', 'type');
  const named = textAt(type) || bracketed(firstText(type, 'custom', 'value'), textAt(type, 'subtype'));
  const swarm = SIZES.get(textAt(type, 'swarm'));
  const kind = present(SIZES.get(textAt(system, 'traits', 'size')), swarm && `swarm of ${swarm}`, named).join(' ');
  return present(kind, textAt(system, 'details', 'alignment')).join(', ');
}

function sensesText(system: unknown): string {
  const senses = at(system, 'attributes', 'senses');
  const ranges = pairsAt(at(senses, 'ranges') ?? senses).flatMap(([sense, feet]) =>
    numberAt(feet) ? `${sense} ${textAt(feet)}` : [],
  );
  return present(...ranges, textAt(senses, 'special'), textAt(system, 'traits', 'senses')).join(', ');
}

export const foundry: Tool = {
  wrote: (monster) => at(systemOf(monster), 'attributes', 'hp') !== undefined,
  read(monster) {
    const system = systemOf(monster);
    const challenge = numberAt(system, 'details', 'cr');
    const actor: Actor = {
      name: textAt(monster, 'name'),
      system,
      items: listAt(monster, 'items'),
      proficiency: proficiencyAt(challenge ?? 0),
      modifier: (ability) => modifierOf(numberAt(system, 'abilities', ability, 'value') ?? 10),
    };
    const trained = (ability: string, times = 0): number | undefined =>
      times > 0 ? actor.modifier(ability) + Math.floor(times * actor.proficiency) : undefined;
    const skills = [...SKILL_ABILITIES].map(([skill, ability]) => {
      const key = SKILL_KEYS.get(skill) ?? skill.slice(0, 3);
      return [skill, trained(ability, numberAt(system, 'skills', key, 'value'))] as const;
    });
    const gear = itemsOfType(actor, 'equipment', 'consumable', 'loot', 'tool');
    const attributes = at(system, 'attributes');
    const oldSpeed = present(textAt(attributes, 'speed', 'value'), textAt(attributes, 'speed', 'special')).join(', ');
    const initiative = textAt(attributes, 'init', 'bonus').replace('@prof', String(actor.proficiency));
    return {
      name: actor.name,
      edition: textAt(system, 'source', 'rules') === '2024' ? 'dnd-5e-2024' : 'dnd-5e-2014',
      fields: {
        'Size and type': sizeAndType(system),
        'Armor Class': String(armourClass(actor) ?? textAt(attributes, 'ac', 'formula')),
        'Hit Points': bracketed(textAt(attributes, 'hp', 'max'), textAt(attributes, 'hp', 'formula')),
        Initiative: Number(initiative) ? String(actor.modifier('dex') + Number(initiative)) : '',
        Speed: speedText(at(attributes, 'movement')) || oldSpeed,
        Abilities: scoresText((short) => at(system, 'abilities', short, 'value')),
        Saves: bonusList(
          ABILITIES.map((ability) => [ability, trained(ability, numberAt(system, 'abilities', ability, 'proficient'))]),
        ),
        Skills: bonusList(skills),
        Resistances: traitText(system, 'dr'),
        Immunities: traitText(system, 'di'),
        Vulnerabilities: traitText(system, 'dv'),
        'Condition Immunities': traitText(system, 'ci'),
        Senses: sensesText(system),
        Languages: traitText(system, 'languages').replace(/(?<=^|; )[a-z]/g, (first) => first.toUpperCase()),
        Challenge: textAt(system, 'details', 'cr'),
        'Legendary Uses': String(numberAt(system, 'resources', 'legact', 'max') || ''),
        Gear: gear.map((item) => textAt(item, 'name')).join(', '),
      },
      passages: itemPassages(actor),
    };
  },
};
