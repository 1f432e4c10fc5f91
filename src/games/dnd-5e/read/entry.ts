// One 5e trait or action, in the words of 2014 or of 2024.

import { clipped } from '../../../text.js';
import type { Passage } from '../../reading/block.js';
import {
  abilityOf,
  areaIn,
  DICE,
  figureIn,
  LONGEST_READ,
  LONGEST_TITLE,
  readDice,
  SIGNED,
  sentencesOf,
  titled,
} from '../../reading/figures.js';
import type { Finding } from '../../reading/reading.js';
import type { Entry5e } from '../schema.js';
import { AMOUNT, conditionsIn, damageIn, type Sentence } from './harm.js';

function readTitle(title: string): Entry5e {
  const [name = '', ...brackets] = title.replace(/[.:]$/, '').split(/ ?[([]/);
  const limits = brackets.join('; ').replace(/[)\]]/g, '');
  const notes = limits
    .split(/; ?|, (?=\d|costs|recharge)/i)
    .filter((each) => !/^(?:recharge:? ?\d|recharges? (?:after|on)|\d+ ?\/ ?day|costs \d|\d actions|$)/i.test(each));
  return {
    name: clipped(titled(name.trim()) || title || '?', LONGEST_TITLE),
    recharge: figureIn(limits, /recharges?(?::| on)? ?([1-6])/i) ?? (/\brest\b/i.test(limits) ? 'rest' : undefined),
    perDay: figureIn(limits, /(\d{1,2}) ?(?:\/ ?|per )day/i),
    perDayInLair: figureIn(limits, /(\d{1,2})\/day in lair/i),
    cost: figureIn(limits, /(\d) actions/i) ?? figureIn(limits, /costs (\d)/i),
    note: clipped(notes.join('; ').toLowerCase(), LONGEST_TITLE) || undefined,
  };
}

const ATTACK = /\b(melee or ranged|melee|ranged)(?: (\w+(?: or \w+)?))? attack(?: roll)? ?(?:[:.]|(?= ?[+-] ?\d))/i;
const BONUS = new RegExp(String.raw`^ ?(${SIGNED}|\d{1,2}(?= to hit))`);
const TO_HIT = new RegExp(`(^${SIGNED}(?= \\(\\d+d)|${SIGNED}(?= to hit(?! with spell)))`, 'i');
const HIT = /\b(?:Hit\b(?! [Pp]oints| or Miss):?|HIT:|hit:) ?/;

function readAttack(text: string): Partial<Entry5e> | undefined {
  const opening = text.slice(0, 200);
  const match = ATTACK.exec(opening);
  const toHit = (match && figureIn(text.slice(match.index + match[0].length), BONUS)) ?? figureIn(opening, TO_HIT);
  if (toHit === undefined && !(match && HIT.test(text))) return undefined;
  const reach = figureIn(text, /\breach:? (\d{1,3})/i) ?? figureIn(text, /(\d{1,3}) ft\.? reach/i);
  const range = figureIn(text, /\branged?:? \(?(\d{1,4})/i);
  const kind = match?.[1]?.toLowerCase() ?? (range ? 'ranged' : 'melee');
  return {
    attack: kind === 'melee' || kind === 'ranged' ? kind : 'meleeOrRanged',
    toHit,
    spellAttack: /spell/i.test(match?.[2] ?? '') || undefined,
    reach,
    range,
    longRange: figureIn(text, /\branged?:? \(?\d{1,4}(?: ft\.?)? ?\/ ?(\d{1,4})/i),
  };
}

const ABILITY = '(str|dex|con|int|wis|cha)[a-z]{0,9}';
const SAVE = new RegExp(
  String.raw`DC:? ?(\d{1,2}) ${ABILITY}(?: or \w+)? sav|\b${ABILITY} sav(?:e|ing throw)[:,.]? ?(?:\(|against |with a )?DC:? ?(?:of )?(\d{1,2})`,
  'i',
);
const HALF = /half (?:as much|damage|the damage|that|of th|the \w+ damage)|\bfor half|half on a success|Success: Half/i;

/** Nothing is left to say of an action that is no more than this. */
const PLAIN_DAMAGE = `${AMOUNT}(?:,? (?:plus|and) ${AMOUNT}|,? or ${AMOUNT} (?:if|when) (?:used|wielded) with two hands[a-z ]{0,24})*`;
const PLAIN_HIT = new RegExp(`^${PLAIN_DAMAGE}(?:\\.|$) ?`, 'i');
const PLAIN_OPENING =
  /^[\w ]*?[:.]? ?[+-]? ?\d+(?: to hit)?(?:[, ]+(?:or |and )?(?:reach|ranged?) [\d/]+(?: ?ft\.?| feet)?)*(?:[, ]+one (?:target|creature))?[,. ]*$/i;
const PLAIN_SAVE = new RegExp(
  String.raw`^\w+ Saving Throw: DC \d+, each creature in an? [\w, -]+\. Failure: ${PLAIN_DAMAGE}\.(?: Success: Half damage\.)?$`,
  'i',
);

function gistOf(text: string, hitAt: number | undefined): string | undefined {
  if (hitAt === undefined) return PLAIN_SAVE.test(text) ? undefined : text || undefined;
  const opening = text.slice(0, hitAt).replace(/(?<!to )Hit:? ?$/i, '');
  const after = text.slice(hitAt);
  const rest = after.replace(PLAIN_HIT, '');
  if (!PLAIN_OPENING.test(opening)) return text;
  return (rest === after ? `Hit: ${after}` : rest) || undefined;
}

const TRIGGERS: readonly (readonly [RegExp, string])[] = [
  [/hits (?:it|the [\w ]{1,30}) with a melee attack/i, 'hit in melee'],
  [/^When the [\w ]{1,30} dies|(?:explodes|bursts) when it dies/i, 'death'],
  [/creature that starts its turn/i, 'target turn starts'],
  [/^At the start of each of (?:its|the [\w' ]{1,30}) turns/i, 'own turn starts'],
  [/^At the end of each of (?:its|the [\w' ]{1,30}) turns/i, 'own turn ends'],
];

const HEALS = new RegExp(String.raw`regains (?:\d{1,4} \((${DICE})\)|(${DICE}|\d{1,4})) hit points`, 'i');

/** Where the words on a hit begin. */
function hitStart(text: string): number {
  const match = HIT.exec(text) ?? /to hit[,.:;]? ?|^[+-]\d+ (?=\()/i.exec(text);
  return match ? match.index + match[0].length : 0;
}

function sentencesFrom(text: string): Sentence[] {
  let hasSaved = false;
  return sentencesOf(text).map((sentence) => {
    const at = sentence.search(SAVE);
    const saveAt = hasSaved ? 0 : at < 0 ? Infinity : at;
    hasSaved ||= at >= 0;
    return { text: sentence, saveAt };
  });
}

export function readEntry({ title, text: whole, section }: Passage, findings: Finding[]): Entry5e {
  const named = readTitle(title);
  const entry = named.name;
  if (section === 'other' || !/\d/.test(whole)) return { gist: whole || undefined, ...named };
  // The save to keep a victim swallowed is the monster's own.
  const text = whole
    .slice(0, LONGEST_READ)
    .replace(/If [^.]{1,40} takes \d+ damage or more[^.]{0,200} saving throw/, '');
  const attack = readAttack(text);
  const hitAt = attack && hitStart(text);
  const sentences = sentencesFrom(text.slice(hitAt));
  const [, dcBefore, abilityAfter, abilityBefore, dcAfter] = SAVE.exec(text) ?? [];
  const ability = abilityOf(abilityAfter ?? abilityBefore);
  const save = ability && { ability, dc: Number(dcBefore ?? dcAfter), half: HALF.test(text) || undefined };
  const trigger = section === 'traits' ? TRIGGERS.find(([pattern]) => pattern.test(text))?.[1] : undefined;
  const charge = attack ? undefined : figureIn(text, /moves at least (\d{1,3}) f\w+\.? straight/i);
  // A trait that only mentions damage, as a weakness does, deals none.
  const isHarmful = Boolean(attack ?? save ?? trigger ?? charge) || section !== 'traits';
  const damage = isHarmful ? damageIn(sentences, attack !== undefined) : [];
  const inflicts = attack || save || (isHarmful && /escape DC/i.test(text)) ? conditionsIn(sentences) : [];
  const [, healDice, healFlat] = HEALS.exec(text) ?? [];

  for (const { dice, avg } of damage) {
    const mean = readDice(dice)?.mean ?? 0;
    if (avg !== undefined && avg !== Math.max(mean, Math.min(avg, 1)))
      findings.push({ kind: 'average', entry, stated: avg, dice, mean });
  }
  const looksLikeAttack =
    attack !== undefined || (section === 'actions' && !save && /\bto hit\b(?! with spell)|\bHit:/.test(text));
  if (looksLikeAttack && attack?.toHit === undefined) findings.push({ kind: 'attack', entry, lacks: 'bonus' });
  else if (attack && damage.length + inflicts.length === 0 && !save)
    findings.push({ kind: 'attack', entry, lacks: 'damage' });

  const within = figureIn(text, /\b(?:each|any|all) [^.]{0,50}?within (\d{1,3}) f/i);
  const around = within && (save || damage[0]) ? { shape: 'emanation', size: within } : undefined;
  const isPlainly = whole === text && damage.length > 0 && (!attack || attack.toHit !== undefined);
  return {
    save,
    ...named,
    ...attack,
    area: attack || !isHarmful ? undefined : (areaIn(text) ?? around),
    damage,
    inflicts,
    trigger,
    charge,
    maxSize: /(?:target|creature) is (?:an? )?(Tiny|Small|Medium|Large|Huge) or smaller/.exec(text)?.[1],
    heals: readDice(healDice ?? healFlat ?? 'none')?.dice,
    gist: isPlainly ? gistOf(whole, hitAt) : whole,
  };
}
