// The sentences that name other actions: a Multiattack, or a legendary action such as "makes one Tail attack".

import { wordsOf } from '../../../text.js';
import { sentencesOf } from '../../reading/figures.js';
import type { Dnd5eRecord, Entry5e } from '../schema.js';

type Multiattack = NonNullable<Dnd5eRecord['multiattack']>;
type Part = Multiattack['options'][number][number];

// biome-ignore format: a list of words
const COUNTS = new Map(Object.entries({
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, once: 1, twice: 2, thrice: 3,
}));

const stem = (word: string): string => word.replace(/ves$/, 'f').replace(/e?s?$/, '');

/** A count, an action's name, or another word. */
type Token = { count: number | string } | { name: string } | { word: string };

function tokensOf(text: string, actions: readonly Entry5e[]): Token[] {
  const words = wordsOf(text);
  const stems = words.map(stem);
  const named = actions
    .map(({ name }) => ({ name, stems: wordsOf(name).map(stem) }))
    .filter((each) => each.stems.length > 0);
  named.sort((a, b) => b.stems.length - a.stems.length);
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const whole = named.find((each) => each.stems.every((part, offset) => part === stems[at + offset]));
    // "Two with its sword" means the Longsword, if nothing else fits.
    const isWeapon = /^(?:its|his|her|their)$/.test(words[at - 1] ?? '') || /^attacks?$/.test(words[at + 1] ?? '');
    const partly =
      isWeapon && word.length > 2 ? named.find((each) => each.stems.at(-1)?.endsWith(stem(word))) : undefined;
    const count =
      COUNTS.get(word) ?? (/^[1-9]\d?$/.test(word) ? Number(word) : /^[1-9]d[1-9]\d?$/.test(word) ? word : undefined);
    const name = (whole ?? partly)?.name;
    tokens.push(name ? { name } : count ? { count } : { word });
    at += whole ? whole.stems.length - 1 : 0;
  }
  return tokens;
}

/** The attacks that "two melee attacks" may be made with. */
function attacksOfKind(text: string, actions: readonly Entry5e[]): string[] {
  const barred = /\bmelee\b/i.test(text) ? 'ranged' : /\branged\b/i.test(text) ? 'melee' : '';
  return actions.filter(({ attack }) => attack && attack !== barred).map(({ name }) => name);
}

/** With a word between the count and "attacks", it names one that the monster lacks. */
const ANY_ATTACKS = new RegExp(
  `\\b(?:${[...COUNTS.keys()].join('|')}|\\d)(?: (?:melee|ranged|weapon|spell|or))* attacks?\\b(?! with (?:its|his|her|their) (?!choice))|attacks (?:twice|\\w+ times)`,
  'i',
);

function partsIn(text: string, actions: readonly Entry5e[]): Part[] {
  const parts: Part[] = [];
  let count: Part['count'] | undefined;
  let joins = false;
  const isMixed = /any combination/i.test(text);
  for (const token of tokensOf(text.replace(/, (?=[^,.]{1,30}, or )/g, ' or '), actions)) {
    const last = parts.at(-1);
    if ('count' in token) [count, joins] = [token.count, false];
    else if ('word' in token) joins = token.word === 'or' || (joins && token.word !== 'and');
    else if (last && count === undefined && (joins || isMixed) && !last.of.includes(token.name))
      last.of.push(token.name);
    else {
      parts.push({ count: count ?? 1, of: [token.name] });
      count = undefined;
    }
  }
  if (count === undefined) return parts;
  // "Uses its Bite twice", or "makes two melee attacks".
  const last = parts.at(-1);
  if (last && /\b(?:twice|times)\W*$/i.test(text)) return [...parts.slice(0, -1), { ...last, count }];
  const of = attacksOfKind(text, actions);
  return of.length > 0 && ANY_ATTACKS.test(text) ? [...parts, { count, of }] : parts;
}

const REPLACES = /\breplaces?\b|in place of|instead of|\bsubstitut/i;
const ALTERNATIVE =
  /[ —-]or,? (?=(?:it |the \w+ )?(?:can )?(?:makes?|uses? [\w ]{1,40} twice)\b|(?:one|two|three|four|five|six) )/i;
const THEN_REPLACES = /,? (?:and|but|(?=each of which))(?=.{0,20}can replace)/i;
const MOST_SENTENCES = 6;
const ANOTHER_WAY = /^(?:Or|Alternatively|In \w+(?: or \w+)? form)\b/i;
const PROVISO = /^(?:If|When|While)\b(?! (?:it can|possible|available|able))|\bcan't\b|same target|as many|number of/i;

function replacementIn(sentence: string, actions: readonly Entry5e[]): Multiattack['replace'] {
  const [first = '', second = ''] = sentence.split(/ with (?!its)| in place of | instead of /i);
  const isWithLast = /\breplace/i.test(first);
  const [old, fresh] = (isWithLast ? [first, second || first] : [second, first]).map((text) => tokensOf(text, actions));
  const namesIn = (tokens: readonly Token[] = []): string[] =>
    tokens.flatMap((token) => ('name' in token ? token.name : []));
  const count = old?.flatMap((token) => ('count' in token && typeof token.count === 'number' ? token.count : []))[0];
  if (namesIn(fresh).length === 0) return undefined;
  return {
    count: count ?? (/\b(?:any|each)\b/i.test(sentence) ? 'any' : 1),
    with: namesIn(fresh),
    replaces: second ? namesIn(old)[0] : undefined,
  };
}

/** "Two attacks, only one of which can be a bite" is two without the bite, or one and the bite. */
function waysIn(sentence: string, actions: readonly Entry5e[]): Part[][] {
  const [clause = '', limit] = sentence.replace(/\([^()]*\)|each one/g, '').split(/only one of which/i);
  const ways = clause
    .split(ALTERNATIVE)
    .slice(0, 4)
    .map((way) => partsIn(way, actions));
  if (limit === undefined) return ways;
  const [part] = ways[0] ?? [];
  const limited = partsIn(limit, actions)[0]?.of ?? [];
  const of = part?.of.filter((name) => !limited.includes(name)) ?? [];
  if (typeof part?.count !== 'number' || part.count < 2 || of.length === 0 || limited.length === 0) return [[]];
  return [
    [
      { count: part.count - 1, of },
      { count: 1, of: limited },
    ],
    [{ count: part.count, of }],
  ];
}

/** `isWhole` says that every sentence was put into figures. */
export function readMultiattack(
  text: string,
  actions: readonly Entry5e[],
): { multiattack?: Multiattack; isWhole: boolean } {
  let options: Part[][] = [];
  let replace: Multiattack['replace'];
  const sentences = sentencesOf(text);
  let isWhole = sentences.length <= MOST_SENTENCES;
  for (const sentence of sentences.slice(0, MOST_SENTENCES)) {
    const isReplacing = options.length > 0 && REPLACES.test(sentence);
    const [made = '', replacing] = isReplacing ? ['', sentence] : sentence.split(THEN_REPLACES);
    if (replacing !== undefined) {
      replace ??= replacementIn(replacing, actions);
      isWhole &&= replace !== undefined;
    }
    if (made === '') continue;
    const isProviso = PROVISO.test(made);
    const ways = (isProviso && options.length > 0) || /as many/i.test(made) ? [[]] : waysIn(made, actions);
    const found = ways.filter((parts) => parts.length > 0);
    isWhole &&= !isProviso && found.length === ways.length;
    if (options.length === 0 || ANOTHER_WAY.test(made)) options.push(...found);
    else if (found.length > 0)
      options = options.slice(0, 4).flatMap((earlier) => found.map((parts) => [...earlier, ...parts]));
  }
  return options.length > 0 ? { multiattack: { options, replace }, isWhole } : { isWhole: false };
}

/** The actions that a sentence has the monster make or use. */
export function actionsUsedIn(text: string, actions: readonly Entry5e[]): string[] {
  const clause = /\b(?:makes|uses|attacks with) [^.]{0,120}/i.exec(text)?.[0] ?? '';
  return [...new Set(partsIn(clause, actions).flatMap(({ of }) => of))];
}
