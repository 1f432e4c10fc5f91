// What a table types in a fight: damage, healing and an attack's bonus.

import { Refusal } from '../../refusal.js';
import { listed, present, quoted } from '../../text.js';
import { bounds } from '../bounds.js';
import { DAMAGE_WORD, type DamageType, damageWordsIn, WEAPON_TYPES } from '../damage-words.js';
import { diceThrown } from '../limits.js';
import { bonusAmong, hasPlainFaces, keptCount, type Quantity, rebuilt, sum, termsOf } from '../quantity.js';
import type { Advantage } from './effects.js';
import {
  type Expression,
  joinedLabels,
  normalised,
  type ParsedDice,
  readExpression,
  readOne,
  settled,
} from './parse.js';
import { printDice } from './print.js';
import type { Note } from './reader.js';
import { splitRolls } from './several.js';

export interface DamagePart {
  readonly quantity: Quantity;
  readonly type: DamageType | undefined;
}

/** `critical` and `half` are only reported, since what they do is a game's rule. */
export interface ParsedDamage extends Omit<ParsedDice, 'quantity'> {
  /** In the order in which they are rolled. */
  readonly parts: readonly DamagePart[];
  readonly qualities: readonly string[];
  readonly half: boolean;
  readonly nonlethal: boolean;
  readonly critRange?: number;
  readonly critMultiplier?: number;
}

const TWO_TYPES = '1d8+4 slashing + 1d6 fire';

/** `10 slashing, 6 fire` is one hit, not two rolls. */
const NEXT_PART = new RegExp(
  String.raw`(?<=\d\)? ${DAMAGE_WORD}(?: ${DAMAGE_WORD})?(?: damage| dmg)?)(?:,? and |[,;] ?| & | )(?=[\dd][\dd+\-() ]* ${DAMAGE_WORD})`,
  'giu',
);

/** Words that would change an amount, and belong elsewhere. */
type Misplaced = readonly (readonly [words: RegExp, advice: string])[];

const NEVER_IN_AMOUNTS: Misplaced = [
  [
    /(?<!\b(?:no|not|not a|cure|inflict) )\b(?:crit(?:ical)?|halved|half(?![- ]\p{L})|maximi[sz]ed)\b/iu,
    'Put it last, outside any brackets.',
  ],
];
const NOT_IN_DAMAGE: Misplaced = [
  ...NEVER_IN_AMOUNTS,
  [/\b(?:sav(?:e[sd]?|ing)|dc|evasion)\b/i, 'Give a saving throw in the save option, or write half.'],
  [new RegExp(String.raw`\d+ ${DAMAGE_WORD}`, 'iu'), 'Put + before each amount of its own type.'],
  [
    /\b(?:bypass\w*|dr|(?:un)?resist\w*|immunity|reduction|true damage)\b/i,
    'Defences are applied for you. Name what gets past one, such as magical or silvered.',
  ],
  [/\b(?:heal(?:s|ed|ing)?|temp(?:orary)?|thp)\b/i, 'Healing and temporary hit points have their own commands.'],
];
const NOT_IN_HEALING: Misplaced = [...NEVER_IN_AMOUNTS, [/\b(?:damage|dmg)\b/i, 'Damage has its own command.']];
const TEMPORARY = [/\b(?:temp(?:orary)?|thp)\b/i, 'Temporary hit points have their own command.'] as const;

function cannotApply(word: string, advice: string): Refusal {
  const message = `${quoted(word)} cannot apply here. ${advice} If it is only a label, put # before it.`;
  return new Refusal(message, { example: '2d6+3 # label' });
}

function checkWords(labels: readonly string[], misplaced: Misplaced): void {
  for (const [words, advice] of misplaced) {
    const word = words.exec(labels.join(', '))?.[0];
    if (word) throw cannotApply(word, advice);
  }
}

function labelsIn(quantity: Quantity): string[] {
  const labels: string[] = [];
  rebuilt(quantity, (part) => {
    if (part.label) labels.push(part.label);
    return part;
  });
  return labels;
}

function withoutLabels(quantity: Quantity): Quantity {
  return rebuilt(quantity, ({ label: _, ...part }) => part);
}

/** A bite is slashing and piercing at once, so a weapon's further types count as its qualities. */
function typeNamedIn(labels: readonly string[]): { type: DamageType | undefined; also: DamageType[] } {
  const [type, ...also] = new Set(labels.flatMap((label) => damageWordsIn(label).types));
  const allPhysical = [type, ...also].every((each) => WEAPON_TYPES.some((weapon) => weapon === each));
  if (type === undefined || also.length === 0 || (allPhysical && labels.length === 1)) return { type, also };
  const message = `This is both ${listed([type, ...also])}. Give each type its own amount, or put # before a label.`;
  throw new Refusal(message, { example: TWO_TYPES });
}

/** Each run of terms with its words. Those after the dice belong to the last. */
function labelledRuns({ runs, after, remark }: Expression): { terms: readonly Quantity[]; labels: string[] }[] {
  // Dice Maiden's `8d6 ! fire` gives a type, but `7 # fire giant` does not.
  const last = present(after, remark && !damageWordsIn(remark).saysMore && remark);
  return runs.map((terms, place) => ({
    terms: terms.map(withoutLabels),
    labels: [...terms.flatMap(labelsIn), ...(place === runs.length - 1 ? last : [])],
  }));
}

/** A run with no type goes with the one before it, as sneak attack does. So does one of the same type. */
function joinedByType(runs: readonly { terms: readonly Quantity[]; type: DamageType | undefined }[]): DamagePart[] {
  const parts: { terms: Quantity[]; type: DamageType | undefined }[] = [];
  for (const { terms, type } of runs) {
    const last = parts.at(-1);
    if (last && (type === undefined || type === last.type)) last.terms.push(...terms);
    else parts.push({ terms: [...terms], type });
  }
  return parts.map(({ terms, type }) => ({ quantity: sum(...terms), type }));
}

/** How a type was shared out, where the text left that open. */
function sharingNotes(parts: readonly DamagePart[]): Note[] {
  return parts.flatMap(({ quantity, type }): Note[] => {
    if (type === undefined) return parts.length > 1 ? [{ kind: 'own damage', text: printDice(quantity) }] : [];
    const terms = termsOf(quantity);
    const rolled = terms.filter((term) => diceThrown(term) > 0).length;
    const open = terms.length > 1 && rolled !== 1;
    return open ? [{ kind: 'one type', text: printDice(quantity), readAs: type }] : [];
  });
}

/** Reads one hit, such as `1d8+4 slashing plus 1d6 fire`. */
export function parseDamage(typed: string): ParsedDamage {
  const text = normalised(typed).replace(NEXT_PART, ' plus ');
  const expression = readOne(text, 'Deal each by itself, or join them with + for one hit.', TWO_TYPES);
  const { effects, before, remark, reader } = expression;
  const runs = labelledRuns(expression);
  const labels = [before ?? '', ...runs.flatMap((run) => run.labels)];
  checkWords(labels, NOT_IN_DAMAGE);
  const types = runs.map((run) => typeNamedIn(run.labels));
  // The words before the dice may be a name, so they give way: `Fire giant: 25 slashing`.
  if (before && !types[0]?.type) types[0] = typeNamedIn([before]);
  const parts = joinedByType(runs.map(({ terms }, place) => ({ terms, type: types[place]?.type })));
  if (parts.length > 1 && parts.some(({ quantity }) => bounds(quantity).max < 0)) {
    throw new Refusal('One type of damage cannot be taken from another.', { example: TWO_TYPES });
  }
  const words = labels.map(damageWordsIn);
  const nonlethal = words.some((each) => each.nonlethal);
  const outerLabels = [before ?? '', ...(runs.at(-1)?.labels ?? [])];
  if (nonlethal && runs.length > 1 && !outerLabels.some((label) => damageWordsIn(label).nonlethal)) {
    const message = 'Put “nonlethal” last if all of the hit is. Otherwise deal the nonlethal part by itself.';
    throw new Refusal(message, { example: '1d6+2 nonlethal' });
  }
  return {
    parts,
    qualities: [...new Set([...words.flatMap((each) => each.qualities), ...types.flatMap(({ also }) => also)])],
    critical: effects.critical !== undefined,
    half: effects.half !== undefined,
    nonlethal,
    critRange: effects.critRange,
    critMultiplier: effects.critMultiplier,
    comment: joinedLabels(...[...labels, remark ?? ''].filter((label) => damageWordsIn(label).saysMore)),
    notes: [...reader.notes, ...sharingNotes(parts)],
  };
}

const MATERIALS = ['silver', 'adamantine', 'cold iron', 'ghost touch', 'drain'];

/** Reads an amount of healing, or with `temporary` of temporary hit points. */
export function parseAmount(typed: string, { temporary = false } = {}): ParsedDice {
  const expression = readOne(normalised(typed), 'Join them with + for one amount.', '2d4+2 + 1d8');
  const labels = [expression.before ?? '', ...labelsIn(expression.quantity), expression.after ?? ''];
  checkWords(labels, temporary ? NOT_IN_HEALING : [...NOT_IN_HEALING, TEMPORARY]);
  for (const { types, qualities, nonlethal } of labels.map(damageWordsIn)) {
    const [word] = [
      ...types.filter((type) => type !== 'positive energy'),
      ...qualities.filter((quality) => MATERIALS.includes(quality)),
      ...(nonlethal ? ['nonlethal'] : []),
      ...(expression.effects.critical ? ['crit'] : []),
    ];
    if (word) throw cannotApply(word, 'It describes damage, and this is an amount of hit points.');
  }
  return settled(expression);
}

export interface AttackBonus {
  /** One for each attack. */
  readonly bonuses: readonly number[];
  /** Dice added to each, such as Bless's 1d4. */
  readonly extra?: Quantity;
  readonly advantage?: Advantage;
}

const ATTACK_EXAMPLE = '+5 adv';
const ATTACK_WORDS =
  /\b(?:to|hit|attacks?|bonus|melee|ranged|weapon|spell|bless(?:ed)?(?<=d4.*)|bane(?<=d4.*))\b|[\s\p{P}]/giu;
const FIRST_BONUS = /(?<=^|[,;] ?)((?:\d+ ?[x×] ?)?[^\d,;+-]*)(?:([-+])|(?=\d))/g;

function advantageIn(d20: Quantity | undefined): Advantage | undefined {
  if (d20?.kind === 'dice' && d20.sides === 20 && keptCount(d20) === 1 && hasPlainFaces(d20)) {
    if (d20.count === 1) return undefined;
    if (d20.count === 2) return d20.dropLowest ? 'advantage' : 'disadvantage';
    if (d20.count === 3 && d20.dropLowest === 2) return 'elven';
  }
  throw new Refusal('An attack is one plain d20 and a bonus. Give the bonus alone.', { example: ATTACK_EXAMPLE });
}

function readAttack(text: string): Omit<AttackBonus, 'bonuses'> & { bonus: number } {
  const expression = readExpression(text);
  const { effects, before, after, remark, quantity } = expression;
  const stray = [effects.critical, effects.half, effects.max].map((span) => span && expression.reader.typed(span));
  const words = [before, after, remark].filter(
    (label) => label && `${text} ${label}`.replace(ATTACK_WORDS, '') !== text.replace(ATTACK_WORDS, ''),
  );
  const [word] = [...stray, effects.threat, ...words].filter(Boolean);
  if (word) throw new Refusal(`${quoted(word)} is not part of an attack bonus.`, { example: ATTACK_EXAMPLE });
  const [d20, ...terms] = termsOf(withoutLabels(quantity));
  const rolled = terms.filter((term) => term.kind !== 'constant');
  if (rolled.some((term) => diceThrown(term) === 0)) {
    throw new Refusal('Give each attack its sign, or add the bonus up.', { example: '+11/+6' });
  }
  return {
    bonus: bonusAmong(terms),
    extra: rolled.length > 0 ? sum(...rolled) : undefined,
    advantage: advantageIn(d20),
  };
}

/** Reads `+5`, `+5 adv`, `+11/+6`, `+5+1d4` or `1d20+5`. */
export function parseAttackBonus(typed: string): AttackBonus {
  const text = normalised(typed);
  if (!/\d/.test(text)) throw new Refusal('An attack bonus needs its number.', { example: ATTACK_EXAMPLE });
  if (/^\d*d(?!20)\d/i.test(text)) {
    throw new Refusal(`${quoted(text)} looks like damage. Give the bonus to hit.`, { example: ATTACK_EXAMPLE });
  }
  const withDie = /d20/i.test(text)
    ? text
    : text
        .replace(/\/ ?(?=\d+(?![\d-]))/g, '/+')
        .replace(FIRST_BONUS, (_, words, sign = '+') => `${words} 1d20${sign}`);
  const attacks = splitRolls(withDie).map(readAttack);
  const shared = attacks.map(({ extra, advantage }) => ({ extra, advantage }));
  if (new Set(shared.map((each) => JSON.stringify(each))).size > 1) {
    throw new Refusal('Advantage and extra dice apply to all the attacks alike.', { example: '+11/+6+1d4 adv' });
  }
  return { bonuses: attacks.map(({ bonus }) => bonus), ...shared[0] };
}
