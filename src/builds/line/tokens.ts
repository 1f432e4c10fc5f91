// Cuts a character's text into words and numbers, in one pass. Whatever stands between two of them is a gap.
import { type Edition, findGame, TABLETOP_GAMES } from '../../games/index.js';
import { keyOf, plainCharacters } from '../../text.js';

const GAME = String.raw`(?:d&d ?-?|dnd ?-?)?(?:3\.5e?(?: srd)?|5\.5e?|5e(?:[ -]?20[12]4)?|20[12]4)(?![\da-z]| ?gp| ?lb)`;

// biome-ignore format: a list of words
const ORDINALS = [
  'first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth', 'eleventh', 'twelfth',
  'thirteenth', 'fourteenth', 'fifteenth', 'sixteenth', 'seventeenth', 'eighteenth', 'nineteenth', 'twentieth',
];

// biome-ignore format: a list of words
const CARDINALS = [
  'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve', 'thirteen',
  'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen', 'twenty',
];

/** The tags of a forum's or a wiki's source. */
const MARKUP =
  /[[<]\/?(?:b|i|u|br|p|li|ul|list|strong|em|size|color|font|center|spoiler|sblock|table|t[rdh])(?:=[^\]>]{0,40}| ?\/)?[\]>]|'''/gi;

/** The first that fits is taken. None has a repeat inside a repeat, so the time is linear. */
const SHAPES = {
  game: `(?<!gold:? ?)${GAME}`,
  quoted: '(?:attack|damage) "[^"]{1,200}"',
  dice: String.raw`\d{0,3}d\d{1,3}`,
  decimal: String.raw`\d{1,9}\.\d+`,
  ordinal: String.raw`\d{1,2}(?:st|nd|rd|th)(?!\p{L})|(?:${ORDINALS.join('|')})(?=[ -]level)|(?<=level )(?:${CARDINALS.join('|')})(?!\p{L})`,
  number: String.raw`\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d+`,
  word: String.raw`\p{L}[\p{L}\p{M}]*(?:'\p{L}+)?`,
  blank: String.raw`\?`,
} as const;

const TOKEN = new RegExp(
  Object.values(SHAPES)
    .map((shape) => `(${shape})`)
    .join('|'),
  'giu',
);
const KINDS = ['game', 'quoted', 'dice', 'decimal', 'ordinal', 'number', 'word', 'blank'] as const;

/** Only letter case tells these from the druid's Drd and the arcane trickster's AT. */
const CASED_KEYS = new Map(Object.entries({ at: 'atword', At: 'atword', DrD: 'drdcased' }));

export interface Token {
  readonly kind: (typeof KINDS)[number] | 'end';
  readonly text: string;
  readonly key: string;
  /** Of a number or an ordinal, without its sign. */
  readonly value: number;
  /** The spaces and marks before it. */
  readonly gap: string;
  readonly start: number;
  /** How many brackets are open. */
  readonly depth: number;
}

export function plainText(typed: string): string {
  return plainCharacters(typed.replace(MARKUP, ' ').replaceAll('**', '').replaceAll('×', ' x'));
}

/** The last token is always of the kind `end`. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let [end, depth] = [0, 0];
  const add = (kind: Token['kind'], written: string, start: number): void => {
    const gap = text.slice(end, start);
    for (const mark of gap) depth = Math.max(0, depth + Number('(['.includes(mark)) - Number(')]'.includes(mark)));
    const key = CASED_KEYS.get(written) ?? keyOf(written);
    const value = ORDINALS.indexOf(key) + 1 || CARDINALS.indexOf(key) + 1 || Number.parseInt(key, 10);
    tokens.push({ kind, text: written, key, value, gap, start, depth });
    end = start + written.length;
  };
  for (const match of text.matchAll(TOKEN)) {
    add(KINDS.find((_, index) => match[index + 1]) ?? 'word', match[0], match.index);
  }
  add('end', '', text.length);
  return tokens;
}

/** Whether it goes on from what is before it, with no punctuation between. */
export function isJoined(part: { readonly gap: string } | undefined): boolean {
  const gap = part?.gap;
  return gap === '' || gap === ' ' || gap === '-';
}

/** A dash alone joins, as in `Con-16`. After a space or a bracket it is a minus. */
export function isSigned({ gap }: Token): boolean {
  return gap.endsWith('+') || (gap.endsWith('-') && gap.length > 1);
}

export function signedValue({ gap, value }: Token): number {
  return gap.endsWith('-') ? 0 - value : value;
}

export function gameOf({ text }: Token): Edition | undefined {
  return findGame(TABLETOP_GAMES, text.replace(/^(d&d|dnd)[ -]*/i, ''))?.id;
}

/** The game that a text names, which decides what its other words mean. */
export function gameIn(typed: string): Edition | undefined {
  const named = tokensOf(plainText(typed)).find(({ kind }) => kind === 'game');
  return named && gameOf(named);
}
