// The damage and the conditions in a 5e action's sentences, and when each applies.

import { findDamageType } from '../../../dice/index.js';
import { clipped } from '../../../text.js';
import { DICE, figureIn, numberOf, readDice, WHOLE } from '../../reading/figures.js';
import type { Entry, Inflicted } from '../../stat-block.js';

type Damage = NonNullable<Entry['damage']>[number];

export const CONDITIONS = [
  ...['blinded', 'charmed', 'deafened', 'exhaustion', 'frightened', 'grappled', 'incapacitated', 'invisible'],
  ...['paralyzed', 'petrified', 'poisoned', 'prone', 'restrained', 'stunned', 'unconscious'],
];

const TYPES = 'acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder';

/** "7 (1d8 + 3) piercing damage", or with any of the average, the dice or the type left out. */
export const AMOUNT = String.raw`(?:(${WHOLE}) ?\( ?(${DICE}|\d{1,4}(?: ?[+-] ?\d{1,3})?) ?\)|\(?(${DICE})\)?|(${WHOLE})(?= (?:${TYPES}|(?:[a-z]+ )?damage)))(?: (?:points of |extra |magical )?((?:${TYPES})(?: or (?:${TYPES}))?|[a-z]+(?= damage)))?( damage)?`;
const AMOUNTS = new RegExp(AMOUNT, 'gi');

/** A sentence, and what has gone before it. */
export interface Sentence {
  readonly text: string;
  /** Where in it a saving throw has been called for: 0 if earlier, Infinity if not at all. */
  readonly saveAt: number;
}

const CIRCUMSTANCES: readonly (readonly [RegExp, string])[] = [
  [/two hands|two-?handed|both hands/i, 'two-handed'],
  [/(?:target|creature) (?:is (?:already )?bloodied|doesn't have all)/i, 'target bloodied'],
  [/half (?:of )?its hit points|bloodied/i, 'bloodied'],
  [/had advantage|has advantage (?:on the attack|against)/i, 'advantage'],
  [/move[sd] (?:at least )?\d+\+? f\w+\.? straight/i, 'charge'],
  [/at range|(?:as|make|in) a ranged attack|(?:if|when) thrown/i, 'ranged'],
  [/enlarged/i, 'enlarged'],
  [/shillelagh/i, 'shillelagh'],
  [/critical hit/i, 'critical'],
  [/if the target is grappled/i, 'target grappled'],
];

const circumstanceIn = (text: string): string | undefined => CIRCUMSTANCES.find(([pattern]) => pattern.test(text))?.[1];

/** "The start of the dragon's next turn" is the source's, and "of its next turn" the target's. */
function turnPoint(point: string, whose: string): string {
  return `${/^(?:its|their|the (?:target|creature)'s)$/i.test(whose) ? 'target' : 'source'} ${point.toLowerCase()}`;
}

const ONGOING = /at the (start|end) of each of (its|their|[\w' -]{1,40}?'s?) turns/i;
const SHORT_NOTE = 60;

/** Dice with no word such as "damage" count only where a hit's words begin, or are added to those. */
function isDamage(
  { 0: whole, 4: flat, 5: type, 6: word, index }: RegExpExecArray,
  text: string,
  opensHit: boolean,
): boolean {
  if (flat !== undefined && /^ or (?:more|less)/.test(text.slice(index + whole.length))) return false;
  if (type !== undefined || (word !== undefined && flat === undefined)) return true;
  return opensHit && (index === 0 || text.endsWith('plus ', index));
}

/** An amount, with the words on either side of it up to the next. */
interface Mention {
  readonly before: string;
  readonly after: string;
  /** It is the action's first, or its sentence's first. */
  readonly isFirst: boolean;
  readonly opensSentence: boolean;
}

const ON_FAILURE =
  /^(?:(?:First )?Failure|On a fail|If (?:the|it|that)[\w ]{0,24} fail)|\bDC \d|on a failed|on a failure/i;

/** `shared` is what held for the amount before it in the sentence. */
function whenDealt(mention: Mention, onFailedSave: boolean, shared?: string): Partial<Damage> {
  const { before, after, isFirst, opensSentence } = mention;
  if (!isFirst && (/\bor $/i.test(before) || after.startsWith(' instead'))) {
    const words = after.replace(/^[ ,]+|[,.].*/g, '').replace(/^in (?=.* form$)/, '');
    const when = circumstanceIn(after) ?? circumstanceIn(before) ?? clipped(words || 'its choice', SHORT_NOTE);
    return { when, instead: true };
  }
  const [, point, whose = ''] = ONGOING.exec(after) ?? (opensSentence && !isFirst ? ONGOING.exec(before) : null) ?? [];
  if (point) return { when: 'ongoing', at: turnPoint(point, whose) };
  const proviso = /^ (?:(?:if|when) (?![^,.]{0,30}(?:sav|fail))|while |against )[^,.]*/i.exec(after)?.[0];
  if (onFailedSave) return { when: 'failed save' };
  if (proviso) return { when: circumstanceIn(proviso) ?? clipped(proviso.trim(), SHORT_NOTE) };
  if (!opensSentence) return { when: shared };
  return { when: circumstanceIn(before) ?? (isFirst ? undefined : 'conditional') };
}

/** `isAttack`: its first damage comes with a hit, and any after a save with a failure. */
export function damageIn(sentences: readonly Sentence[], isAttack: boolean): Damage[] {
  const items: Damage[] = [];
  for (const [number, { text, saveAt }] of sentences.entries()) {
    if (/^Success:/i.test(text)) continue;
    const amounts = [...text.matchAll(AMOUNTS)].filter((match) => isDamage(match, text, isAttack && number === 0));
    let [end, shared]: [number, string | undefined] = [0, undefined];
    for (const [place, { 0: whole, 1: average, 2: bracketed, 3: bare, 4: flat, 5: word, index }] of amounts.entries()) {
      const before = text.slice(end, index);
      end = index + whole.length;
      const after = text.slice(end, amounts[place + 1]?.index);
      const dice = readDice(bracketed ?? bare ?? flat ?? 'none')?.dice;
      if (dice === undefined) continue;
      const mention = { before, after, isFirst: items.length === 0, opensSentence: place === 0 };
      const timing = whenDealt(mention, isAttack && index > saveAt && ON_FAILURE.test(text), shared);
      if (place === 0) shared = timing.when;
      const avg = average ?? flat;
      const type = word && (findDamageType(word) ?? word.toLowerCase());
      items.push({ dice, avg: avg === undefined ? undefined : numberOf(avg), type, ...timing });
    }
  }
  return items;
}

const CONDITION = `(?:${CONDITIONS.filter((each) => each !== 'invisible').join('|')}|cursed|diseased|slowed|weakened)`;
const INFLICTS = new RegExp(
  String.raw`\b(?:is|be|are|becomes?|becoming|knocked|falls?|falling|lands?|ha(?:s|ve) the|levels? of|and|[Tt]arget)(?: (?:also|magically|instantly|then|knocked))* (${CONDITION}(?:(?:,| and|, and) ${CONDITION})*)`,
  'gi',
);
const NOT_INFLICTED =
  /\b(?:if|while|unless|until|that|who|which|when|can't|cannot|not|no longer|already|isn't)\b[^,:]*$/i;
const SPAN = String.raw`\bfor (?:the next |up to )?(\d{1,3}(?:d\d{1,2})?|one|an?) (round|minute|hour|day)(s?)`;
const DURATION = new RegExp(
  String.raw`${SPAN}|\buntil the (start|end) of (its|their|[\w' -]{1,40}?'s?) next turn`,
  'i',
);
const DURING = /\bwhile (?:[\w ]{0,20} )?(poisoned|grappled|charmed|frightened|swallowed|attached|engulfed)/i;

function durationIn(after: string, sentence: string): string | undefined {
  const [, amount, unit, plural, point, whose = ''] = DURATION.exec(after) ?? [];
  if (amount) return `${/\d/.test(amount) ? amount : 1} ${unit}${plural}`.toLowerCase();
  if (point) return turnPoint(point, whose);
  if (/until (?:this|the) grapple ends/i.test(sentence)) return 'while grappled';
  const during = DURING.exec(sentence)?.[1];
  return during && `while ${during.toLowerCase()}`;
}

function provisoIn(before: string): string | undefined {
  const margin = /fail(?:s|ure)[\w ]{0,20} by (\d{1,2})/i.exec(before)?.[1];
  if (margin) return `fails by ${margin}`;
  if (/reduce[sd]? (?:the target |it |a creature )?to 0/i.test(before)) return 'drops to 0';
  if (/second failure|^on a failure/i.test(before)) return 'second failure';
  if (/^If (?:its|the) (?:saving throw )?result/i.test(before)) return 'conditional';
  return circumstanceIn(before.startsWith('If') ? before : before.replace(/^.*\bdamage\b/, ''));
}

export function conditionsIn(sentences: readonly Sentence[]): Inflicted[] {
  const all = sentences.map(({ text }) => text).join(' ');
  const escapeDc = figureIn(all, /escape DC:? (\d{1,2})/i);
  const repeats = /repeats? (?:the|this|its) sav(?:e|ing throw)[^.]{0,80}?at the end of/i.test(all);
  const found = new Map<string, Inflicted>();
  for (const { text } of sentences) {
    for (const { 0: whole, 1: names = '', index } of text.matchAll(INFLICTS)) {
      const before = text.slice(Math.max(0, index - 200), index);
      // "If it is Medium or smaller, it is grappled" inflicts it; "If it is prone, …" does not.
      if (/\b(?:immun|no longer|ends)[^,]*$/i.test(before)) continue;
      if (NOT_INFLICTED.test(before) && !/\b(?:or|and) $/.test(before)) continue;
      for (const condition of names.toLowerCase().match(new RegExp(CONDITION, 'g')) ?? []) {
        const lasts = condition !== 'prone' && condition !== 'grappled';
        const duration = lasts ? durationIn(text.slice(index + whole.length), text) : undefined;
        if (found.has(condition)) continue;
        found.set(condition, {
          condition,
          duration,
          when: provisoIn(before) ?? found.get(duration?.replace('while ', '') ?? '')?.when,
          escapeDc: condition === 'grappled' ? escapeDc : undefined,
          repeatSave: repeats && lasts && !duration?.startsWith('while') ? 'end of turn' : undefined,
          endsOnDamage:
            (condition === 'unconscious' && /(?:ends|wakes)[^.]{0,60}takes (?:any )?damage/i.test(all)) || undefined,
        });
      }
    }
  }
  return [...found.values()];
}
