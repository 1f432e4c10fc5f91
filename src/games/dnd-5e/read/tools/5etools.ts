// 5etools: sentences with tags such as {@hit 5}, in entries that nest.

import { modifierOf } from '../../../../combat/health.js';
import { capitalised, present, signed } from '../../../../text.js';
import { mapFields, type Passage, type Section } from '../../../reading/block.js';
import { readChallenge } from '../../../reading/figures.js';
import {
  at,
  hasAny,
  listAt,
  namesAt,
  numberAt,
  pairsAt,
  textAt,
  textOrAt,
  textsAt,
} from '../../../reading/json-values.js';
import { alignmentOf } from '../../../reading/kind.js';
import { proficiencyAt } from '../../derived.js';
import { bonusList, bracketed, scoresText, speedText, type Tool } from './tool.js';

function attackWords(codes: string): string {
  const kinds = present(codes.includes('m') && 'Melee', codes.includes('r') && 'Ranged').join(' or ');
  return `${kinds} ${codes.includes('s') ? 'Spell ' : codes.includes('w') ? 'Weapon ' : ''}Attack`;
}

const TAGS = new Map<string, (text: string) => string>([
  ['atk', (codes) => `${attackWords(codes)}:`],
  ['atkr', (codes) => `${attackWords(codes)} Roll:`],
  ['hit', (bonus) => (/^\d/.test(bonus) ? `+${bonus}` : bonus)],
  ['h', () => 'Hit: '],
  ['m', () => 'Miss: '],
  ['hom', () => 'Hit or Miss: '],
  ['dc', (dc) => `DC ${dc}`],
  ['recharge', (face) => (face === '' || face === '6' ? '(Recharge 6)' : `(Recharge ${face}-6)`)],
  ['actSave', (ability) => `${capitalised(ability)} Saving Throw:`],
  ['actSaveFail', (nth) => `${nth === '2' ? 'Second ' : nth === '1' ? 'First ' : ''}Failure:`],
  ['actSaveFailBy', (margin) => `Failure by ${margin} or More:`],
  ['actSaveSuccess', () => 'Success:'],
  ['actSaveSuccessOrFail', () => 'Failure or Success:'],
  ['actTrigger', () => 'Trigger:'],
  ['actResponse', () => 'Response:'],
  ['hitYourSpellAttack', () => 'your spell attack modifier'],
  ['chance', (percent) => `${percent} percent`],
]);

const INNERMOST_TAG = /\{@(\w{1,24}) ?([^{}]{0,500})\}/g;
const TAG_DEPTH = 3;

/** Most tags are `name|source|what to show`. */
function untagged(text: string): string {
  let plain = text;
  for (let depth = 0; depth < TAG_DEPTH && plain.includes('{@'); depth++) {
    plain = plain.replace(INNERMOST_TAG, (_, tag: string, body: string) => {
      const [first = '', , shown] = body.split('|');
      return (
        TAGS.get(tag)?.(first) ?? ((/^(?:damage|dice|filter|book|adventure|quickref)$/.test(tag) ? '' : shown) || first)
      );
    });
  }
  return plain;
}

function entriesText(entries: unknown): string {
  const texts = listAt(entries).map((entry) => {
    if (typeof entry !== 'object') return textAt(entry);
    const name = textAt(entry, 'name').replace(/[^.:]$/, '$&.');
    const inner = ['entry', 'entries', 'items', 'rows'].map((key) => at(entry, key));
    return present(name, ...(Array.isArray(entry) ? [entry] : inner).map(entriesText)).join(' ');
  });
  return texts.join(' ');
}

const SECTIONS: Readonly<Record<string, Section>> = {
  trait: 'traits',
  action: 'actions',
  bonus: 'bonusActions',
  reaction: 'reactions',
  legendary: 'legendaryActions',
  mythic: 'other',
};

/** The items of "uses one of the following breath weapons" are actions of their own. */
function unfolded(action: unknown): unknown[] {
  const entries = listAt(action, 'entries');
  const items = entries.flatMap((entry) => listAt(entry, 'items'));
  if (items.length === 0 || !items.every((item) => /breath/i.test(textAt(item, 'name')))) return [action];
  return [{ name: at(action, 'name'), entries: entries.filter((entry) => typeof entry === 'string') }, ...items];
}

function entryPassages(monster: unknown): Passage[] {
  return Object.entries(SECTIONS).flatMap(([key, section]) =>
    listAt(monster, key)
      .flatMap(unfolded)
      .map((item) => ({
        section,
        title: textAt(item, 'name'),
        text: entriesText(at(item, 'entries') ?? at(item, 'entry')),
      })),
  );
}

function spellPassage(casting: unknown): Passage {
  const list = (label: string, spells: unknown): string => {
    const names = listAt(spells).map((spell) => textOrAt(spell, 'entry'));
    return names.length > 0 ? `${label}: ${names.join(', ')}` : '';
  };
  const lists = [
    list('At will', at(casting, 'will')),
    ...pairsAt(casting, 'daily').map(([uses, spells]) => list(`${Number.parseInt(uses, 10)}/day`, spells)),
    ...pairsAt(casting, 'spells').map(([level, group]) => {
      const slots = textAt(group, 'slots');
      return list(
        level === '0' ? 'Cantrips (at will)' : `${level}th level${slots && ` (${slots} slots)`}`,
        at(group, 'spells'),
      );
    }),
  ];
  const text = present(entriesText(at(casting, 'headerEntries')), ...lists).join(' ');
  const section = Object.entries(SECTIONS).find(([key]) => key === textAt(casting, 'displayAs'))?.[1] ?? 'traits';
  return {
    section,
    title: textAt(casting, 'name'),
    text: present(text, entriesText(at(casting, 'footerEntries'))).join('. '),
  };
}

/** A group such as `{ immune: [...], note: "from nonmagical attacks" }` is a clause of its own. */
function defenceText(json: unknown, key: string): string {
  const clauses = listAt(json, key).map(
    (item) =>
      textAt(item) ||
      present(
        textAt(item, 'special'),
        textAt(item, 'preNote'),
        defenceText(item, key).replaceAll(';', ','),
        textAt(item, 'note'),
      ).join(' '),
  );
  return clauses.join('; ');
}

const SIZES = new Map(['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'].map((size) => [size.charAt(0), size]));

function sizeAndType(monster: unknown): string {
  const sizes = textsAt(monster, 'size').flatMap((letter) => SIZES.get(letter) ?? []);
  const swarm = SIZES.get(textAt(monster, 'type', 'swarmSize'));
  const type = textOrAt(at(monster, 'type'), 'type') || textAt(monster, 'type', 'type', 'choose', 0);
  const tags = listAt(monster, 'type', 'tags').map((tag) => textOrAt(tag, 'tag'));
  const letters = textsAt(monster, 'alignment');
  const [first = ''] = letters;
  const alignment =
    first === 'U' ? 'unaligned' : first === 'A' ? 'any alignment' : letters.length > 2 ? '' : alignmentOf(letters);
  return `${sizes.slice(0, 2).join(' or ')} ${swarm ? `swarm of ${swarm} ` : ''}${bracketed(type, tags.join(', '))}, ${alignment}`.trim();
}

function armourText(monster: unknown): string {
  const [first, second] = listAt(monster, 'ac');
  const own = bracketed(textOrAt(first, 'ac') || textAt(first, 'special'), namesAt(first, 'from'));
  return present(own, second !== undefined && `${textAt(second, 'ac')} ${textAt(second, 'condition')}`).join(', ');
}

/** A figure, or how many times the proficiency bonus adds to Dexterity. */
function initiativeText(monster: unknown, challenge: string): string {
  const times = numberAt(monster, 'initiative', 'proficiency');
  const dex = numberAt(monster, 'dex');
  const rating = readChallenge(challenge);
  if (times && dex && rating) return signed(modifierOf(dex) + times * proficiencyAt(rating.crValue));
  return textOrAt(at(monster, 'initiative'), 'initiative');
}

export const fiveETools: Tool = {
  wrote: (monster) => hasAny(monster, 'hp', '_copy', 'source'),
  read(monster, file) {
    const passive = textAt(monster, 'passive');
    const challenge = textOrAt(at(monster, 'cr'), 'cr');
    const hitPoints = textOrAt(at(monster, 'hp'), 'special');
    const fields = {
      'Size and type': sizeAndType(monster).replace(/^,$/, ''),
      'Armor Class': armourText(monster),
      'Hit Points': hitPoints || bracketed(textAt(monster, 'hp', 'average'), textAt(monster, 'hp', 'formula')),
      Initiative: initiativeText(monster, challenge),
      Speed: speedText(at(monster, 'speed')),
      Abilities: scoresText((short) => at(monster, short)),
      Saves: bonusList(pairsAt(monster, 'save')),
      Skills: bonusList(pairsAt(monster, 'skill')),
      Resistances: defenceText(monster, 'resist'),
      Immunities: defenceText(monster, 'immune'),
      Vulnerabilities: defenceText(monster, 'vulnerable'),
      'Condition Immunities': defenceText(monster, 'conditionImmune'),
      Senses: present(namesAt(monster, 'senses'), passive && `passive Perception ${passive}`).join(', '),
      Languages: namesAt(monster, 'languages'),
      Challenge: challenge,
      'Legendary Uses': textAt(monster, 'legendaryActions'),
      Environment: namesAt(monster, 'environment'),
    };
    const passages = [...entryPassages(monster), ...listAt(monster, 'spellcasting').map(spellPassage)];
    return {
      name: textAt(monster, 'name'),
      edition: textAt(file, '_meta', 'edition') === 'one' ? 'dnd-5e-2024' : undefined,
      fields: mapFields(fields, untagged),
      passages: passages.map(({ section, title, text }) => ({ section, title: untagged(title), text: untagged(text) })),
    };
  },
};
