// A Foundry actor's items as the sentences of a stat block. Old items hold their own figures, new ones have activities.

import { capitalised, present, signed } from '../../../../text.js';
import type { Passage, Section } from '../../../reading/block.js';
import { at, listAt, numberAt, pairsAt, textAt, textOrAt } from '../../../reading/json-values.js';
import { HOMEBREW_LIMITS } from '../../../reading/reading.js';
import { bracketed } from './tool.js';

export interface Actor {
  readonly name: string;
  readonly system: unknown;
  readonly items: readonly unknown[];
  readonly proficiency: number;
  modifier(ability: string): number;
}

export const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data');

export function itemsOfType({ items }: Actor, ...types: string[]): unknown[] {
  return items.filter((item) => types.includes(textAt(item, 'type')));
}

const SECTIONS = new Map<string, Section>([
  ['action', 'actions'],
  ['bonus', 'bonusActions'],
  ['reaction', 'reactions'],
  ['legendary', 'legendaryActions'],
  ['lair', 'other'],
  ['mythic', 'other'],
]);

/** An item, with the activities that say what it does. An old item is its own activity. */
interface Use {
  readonly item: unknown;
  readonly attack: unknown;
  readonly save: unknown;
  readonly first: unknown;
}

function useOf(item: unknown): Use {
  const activities = pairsAt(item, 'activities').map(([, activity]) => activity);
  const ofType = (type: string): unknown => activities.find((activity) => textAt(activity, 'type') === type);
  const attack = ofType('attack') ?? (/^[mr][ws]ak$/.test(textAt(item, 'actionType')) ? item : undefined);
  const save = ofType('save') ?? (textAt(item, 'save', 'ability') ? item : undefined);
  return { item, attack, save, first: attack ?? save ?? activities[0] ?? item };
}

function mannerOf({ item, attack }: Use): { isRanged: boolean; isSpell: boolean } {
  const old = textAt(item, 'actionType');
  const stated = textAt(attack, 'attack', 'type', 'value');
  return {
    isRanged: old.startsWith('r') || stated === 'ranged' || (!stated && textAt(item, 'type', 'value').endsWith('R')),
    isSpell: old.endsWith('sak') || textAt(attack, 'attack', 'type', 'classification') === 'spell',
  };
}

function abilityModifier(use: Use, { system, modifier }: Actor): number {
  const { isRanged, isSpell } = mannerOf(use);
  const ability = textAt(use.attack, 'attack', 'ability') || textAt(use.item, 'ability');
  if (ability === 'none') return 0;
  if (ability === 'spellcasting' || (!ability && isSpell))
    return modifier(textAt(system, 'attributes', 'spellcasting'));
  const isFinesse = at(use.item, 'properties', 'fin') === true || listAt(use.item, 'properties').includes('fin');
  if (ability) return modifier(ability);
  return isFinesse ? Math.max(modifier('str'), modifier('dex')) : modifier(isRanged ? 'dex' : 'str');
}

/** With figures for the references that it may hold, such as `@mod`. */
function resolved(formula: string, use: Use, actor: Actor): string {
  return formula
    .replace(/@abilities\.(\w{3})\.mod/g, (_, ability: string) => String(actor.modifier(ability)))
    .replaceAll('@mod', String(abilityModifier(use, actor)))
    .replaceAll('@prof', String(actor.proficiency))
    .replace(/\[\w{1,20}\]| /g, '')
    .replaceAll('+-', '-');
}

/** "7d6 fire plus …". A weapon's base damage adds its ability. */
function damageText(use: Use, activity: unknown, actor: Actor): string {
  const worded = (part: unknown, added = ''): string => {
    const dice = numberAt(part, 'denomination') ? `${textAt(part, 'number') || 1}d${textAt(part, 'denomination')}` : '';
    const isCustom = at(part, 'custom', 'enabled') === true;
    const own =
      textAt(part, 0) ||
      (isCustom ? textAt(part, 'custom', 'formula') : present(dice, textAt(part, 'bonus')).join('+'));
    const formula = present(own, /\dd/.test(own) && !own.includes('@mod') && added).join('+');
    return formula && present(resolved(formula, use, actor), textAt(part, 1) || textAt(part, 'types', 0)).join(' ');
  };
  const hasBase = activity === use.attack && at(activity, 'damage', 'includeBase') !== false;
  const base = hasBase && worded(at(use.item, 'damage', 'base'), `@mod+${numberAt(use.item, 'magicalBonus') ?? 0}`);
  return present(base, ...listAt(activity, 'damage', 'parts').map((part) => worded(part))).join(' damage plus ');
}

/** None where its bonus is a formula that is not a sum. */
function toHitText(use: Use, actor: Actor): string {
  const { item, attack } = use;
  const terms = resolved(textAt(attack, 'attack', 'bonus') || textAt(item, 'attackBonus'), use, actor);
  const bonus = terms.split(/(?=[+-])/).reduce((sum, term) => sum + Number(term), 0);
  const isProficient = at(item, 'proficient') !== false && at(item, 'proficient') !== 0;
  const worked =
    abilityModifier(use, actor) + (isProficient ? actor.proficiency : 0) + (numberAt(item, 'magicalBonus') ?? 0);
  return Number.isNaN(bonus) ? '' : `${signed(at(attack, 'attack', 'flat') === true ? bonus : bonus + worked)} to hit`;
}

function attackText(use: Use, actor: Actor): string {
  const { item, attack } = use;
  const { isRanged, isSpell } = mannerOf(use);
  const long = numberAt(item, 'range', 'long');
  const feet = textAt(item, 'range', 'value') || textAt(attack, 'range', 'value');
  const reach = isRanged
    ? present(feet, long && String(long)).join('/')
    : textAt(item, 'range', 'reach') || (long ? '' : feet);
  const distance = reach ? `, ${isRanged ? 'range' : 'reach'} ${reach} ft` : '';
  return `${isRanged ? 'Ranged' : 'Melee'} ${isSpell ? 'Spell' : 'Weapon'} Attack: ${toHitText(use, actor)}${distance}`;
}

function hitText(use: Use, activity: unknown, actor: Actor): string {
  const damage = damageText(use, activity, actor);
  return `Hit: ${damage && `${damage} damage`}`;
}

function spellDc(
  { system, modifier, proficiency }: Actor,
  ability = textAt(system, 'attributes', 'spellcasting'),
): string {
  return String(8 + proficiency + modifier(ability));
}

function saveDc(save: unknown, actor: Actor): string {
  const by = textAt(save, 'save', 'dc', 'calculation') || textAt(save, 'save', 'scaling');
  if (by === '' || by === 'flat') return textOrAt(at(save, 'save', 'dc'), 'formula');
  return by.startsWith('spell') ? spellDc(actor) : spellDc(actor, by);
}

const saveText = (save: unknown, actor: Actor): string =>
  `DC ${saveDc(save, actor)} ${capitalised(textAt(listAt(save, 'save', 'ability')[0]))}`;

/** `activity` is the one that the command names, if any. */
function lookedUp(path: string, activity: unknown, use: Use, actor: Actor): string {
  if (path === '@name') return actor.name;
  if (path === '@save.dc.value') return saveDc(activity ?? use.save, actor);
  if (/^@attributes\.spell\.?dc$/.test(path)) return spellDc(actor);
  const sources = [activity ?? use.first, use.item, actor.system];
  return sources.map((from) => textAt(from, ...path.slice(1).split('.'))).find(Boolean) ?? '';
}

/** What Foundry shows for a command in double brackets, such as `[[/damage average activity=…]]`. */
function filledIn(command: string, rest: string, use: Use, actor: Actor): string {
  const named = at(use.item, 'activities', /activity=(\w+)/.exec(rest)?.[1] ?? '');
  const words = rest.replace(/\b(?:average|extended|format|activity)(?:=\w+)?|\b\w+=|#.*/g, '').trim();
  const isExtended = /extended/.test(rest);
  const [path = ''] = words.split(' ');
  switch (command) {
    case '/attack':
      return isExtended ? attackText(use, actor) : toHitText(use, actor);
    case '/save':
      return words ? words.replace(/^([a-z]+) (?:dc=)?(\d+)/, 'DC $2 $1') : saveText(named ?? use.save, actor);
    case '/damage':
      if (words) return resolved(words.replace(/ [a-z]+$/, ''), use, actor) + (/ [a-z]+$/.exec(words)?.[0] ?? '');
      return (isExtended ? hitText : damageText)(use, named ?? use.first, actor);
    case '/item': {
      const item = actor.items.find((each) => `.${textAt(each, '_id')}` === path);
      return textAt(item, 'name') || words;
    }
    case 'lookup':
      return lookedUp(path, named, use, actor);
    default:
      return words;
  }
}

const COMMAND = /\[\[(\/?\w{1,20}) ?([^[\]]{0,200})\]\](?:\{([^{}]{0,100})\})?/g;
const LINK = /(?:@|&(?:amp;)?)\w{1,20}\[(\w{0,40})[^[\]]{0,200}\](?:\{([^{}]{0,100})\})?/g;
const LONGEST_DESCRIPTION = 20_000;
const MOST_COMMANDS = 50;

/** Its description, after the attack or the save if that has no words for them. */
function textOf(use: Use, actor: Actor): string {
  const whole = textAt(use.item, 'description', 'value').slice(0, LONGEST_DESCRIPTION);
  // What the players may read retells the secret part without its figures.
  const [secret = whole] = /<section class="secret"/.test(whole) ? whole.split('</section>') : [];
  let commands = 0;
  const description = secret
    .replace(COMMAND, (_, command: string, rest: string, label?: string) => {
      if (label && command === '/item') return label;
      return (commands++ < MOST_COMMANDS && filledIn(command, rest, use, actor)) || (label ?? '');
    })
    .replace(LINK, (_, key: string, label?: string) => label ?? key);
  if (use.attack) {
    return /to hit|Attack Roll/.test(description)
      ? description
      : `${attackText(use, actor)}. ${hitText(use, use.attack, actor)}. ${description}`;
  }
  if (!use.save || /\bDC\b/.test(description)) return description;
  const damage = damageText(use, use.save, actor);
  const half = damage && textAt(use.save, 'damage', 'onSave') === 'half' ? ' Success: Half damage.' : '';
  return `${saveText(use.save, actor)} saving throw.${damage && ` Failure: ${damage} damage.`}${half} ${description}`;
}

function titleOf(name: string, { item, first }: Use): string {
  const limited = at(listAt(first, 'uses', 'recovery').length > 0 ? first : item, 'uses');
  const period = textAt(limited, 'recovery', 0, 'period') || textAt(limited, 'per');
  const recharge =
    textAt(item, 'recharge', 'value') || (period === 'recharge' && (textAt(limited, 'recovery', 0, 'formula') || '6'));
  const cost = numberAt(first, 'activation', 'cost') ?? numberAt(first, 'activation', 'value') ?? 1;
  const uses = numberAt(limited, 'max');
  const limits = present(
    recharge && `Recharge ${recharge}`,
    uses && /^(?:day|lr|dawn)$/.test(period) && `${uses}/Day`,
    period === 'sr' && 'Recharges after a rest',
    cost > 1 && textAt(first, 'activation', 'type') === 'legendary' && `Costs ${cost} Actions`,
  );
  return bracketed(name, limits.join('; '));
}

export function itemPassages(actor: Actor): Passage[] {
  const legendaryResistances = numberAt(actor.system, 'resources', 'legres', 'max');
  // Past the limit it is refused, whatever the rest say.
  const passages = itemsOfType(actor, 'weapon', 'feat')
    .slice(0, HOMEBREW_LIMITS.entries + 2)
    .map((document): Passage => {
      const use = useOf(systemOf(document));
      const name = textAt(document, 'name');
      const text = textOf(use, actor);
      const section = SECTIONS.get(textAt(use.first, 'activation', 'type')) ?? (use.attack ? 'actions' : 'traits');
      const isCounted = name === 'Legendary Resistance' && legendaryResistances;
      return { section, title: isCounted ? `${name} (${legendaryResistances}/Day)` : titleOf(name, use), text };
    });
  const spells = itemsOfType(actor, 'spell').map((spell) => textAt(spell, 'name'));
  const listed: Passage[] = spells.length > 0 ? [{ section: 'other', title: 'Spells', text: spells.join(', ') }] : [];
  return [...passages.filter(({ title }) => title !== 'Legendary Actions'), ...listed];
}
