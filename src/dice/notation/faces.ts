// Rerolls and explosions, and the faces that they name. Where dialects differ, see docs/game-night.md.
import { quoted } from '../../text.js';
import { type Dice, faceRange } from '../quantity.js';
import { AFTER_BONUS, type Draft, type Reader, type Span } from './reader.js';

const FACES = / *(rr|ro|ir|r|ie|e|!!|!)(<=|>=|[<>=≤≥])?(\d+)/iy;
/** A mark with a space before it and words after it starts a comment instead. */
const EXPLODE_HIGHEST = /((?<!!)!!?(?!!)|i?e(?![a-df-jln-z]))| +(!!?|i?e)(?= *(?:$|[-+*/×÷)[]|k[hl]?\d|[dp][hl]\d))/iy;

const ONES_AND_TWOS = `(?:1'?s?|ones)((?: and | or |, ?| ?& ?)(?:2'?s?|twos))?`;
const REROLL_IN_WORDS = new RegExp(
  `${AFTER_BONUS}(?:and )?re-?roll(?:ing)? ${ONES_AND_TWOS}( once)?(?= *(?:$|[-+*/,;.)[]|and |drop|keep))`,
  'iy',
);
const EXPLODE_IN_WORDS = / +explod(?:e|ing)(?= *(?:$|[-+*/,;.)[]))/iy;

type FaceList = 'rerollAlways' | 'rerollOnce' | 'explode';

interface Spelling {
  readonly list: FaceList;
  /** Whether `<3` takes in the 3: in Roll20's spellings it does, in Avrae's not. Undefined where both use one. */
  readonly boundCounts?: boolean;
  /** What a bare number means in Dice Maiden's spellings. */
  readonly bare?: '<=' | '>=';
}

const SPELLINGS: Readonly<Record<string, Spelling>> = {
  r: { list: 'rerollAlways', boundCounts: true },
  rr: { list: 'rerollAlways', boundCounts: false },
  ir: { list: 'rerollAlways', bare: '<=' },
  ro: { list: 'rerollOnce' },
  '!': { list: 'explode', boundCounts: true },
  '!!': { list: 'explode', boundCounts: true },
  e: { list: 'explode', boundCounts: false },
  ie: { list: 'explode', bare: '>=' },
};

/** Only Dice Maiden sets a modifier off with a space, and there `r2` rerolls a 1 or a 2, once. */
const SPACED_REROLL: Spelling = { list: 'rerollOnce', bare: '<=' };

function addFaces(of: Draft, list: FaceList, faces: readonly number[]): void {
  const before = of[list];
  of[list] = before ? [...new Set([...before, ...faces])].sort((a, b) => a - b) : faces;
}

/** Says which reading was taken of a spelling that the bots read differently, or refuses it. */
function checkDialect(of: Dice, match: RegExpExecArray, reader: Reader, span: Span): void {
  const [whole, typed = '', sign, number = ''] = match;
  const [word, text, spaced] = [typed.toLowerCase(), whole.trim(), whole.startsWith(' ')];
  if (word === 'e' && !sign && spaced) {
    const message = `In Dice Maiden ${quoted(text)} explodes only once, which is not supported. To explode without end, write ie${number}.`;
    throw reader.refusal(message, span, '3d6 ie6');
  }
  if (word === 'r' && !sign && !spaced && number !== '1' && !of.rerollAlways && !reader.peek(/r\d/iy)) {
    const message = `Dice bots disagree on ${quoted(text)}. Write ro${number} to reroll that face once, rr${number} until it is gone, or ro<=${number} for it and all below.`;
    throw reader.refusal(message, span, '2d6ro<=2');
  }
  if (word === 'e' && !sign) reader.notes.push({ kind: 'explodes on one face', text, digits: number });
  if (word === 'r' && (sign || !spaced)) reader.notes.push({ kind: 'endless reroll' });
  if ((sign === '<' || sign === '>') && SPELLINGS[word]?.boundCounts) {
    reader.notes.push({ kind: 'bound included', text, digits: number });
  }
}

function addSelected(of: Draft, match: RegExpExecArray, reader: Reader, span: Span): void {
  const [whole, typed = '', sign, digits] = match;
  const word = typed.toLowerCase();
  const spelling = /^ +r\d/i.test(whole) ? SPACED_REROLL : SPELLINGS[word];
  const { list, boundCounts, bare }: Spelling = spelling ?? { list: 'explode' };
  const comparison = sign?.replace('≤', '<=').replace('≥', '>=') ?? bare ?? '=';
  const number = reader.wholeNumber(digits ?? '', span.start);
  const strict = comparison === '<' || comparison === '>';
  if (strict && boundCounts === undefined) {
    const [wide, narrow] = [number, comparison === '<' ? number - 1 : number + 1].map(
      (n) => `${word}${comparison}=${n}`,
    );
    const message = `Dice bots disagree on whether ${quoted(reader.slice(span))} includes the ${number}. Write ${wide} if it does, or ${narrow} if not.`;
    throw reader.refusal(message, span, '2d6ro<=2');
  }
  const inset = strict && !boundCounts ? 1 : 0;
  const first = comparison.startsWith('<') ? 1 : number + inset;
  const last = comparison.startsWith('>') ? of.sides : number - inset;
  const faces = faceRange(Math.max(first, 1), Math.min(last, of.sides));
  if (faces.length === 0) {
    throw reader.refusal(`${quoted(reader.slice(span))} matches no face of a d${of.sides}.`, span, '2d6ro1');
  }
  checkDialect(of, match, reader, span);
  addFaces(of, list, faces);
}

/** Takes in a reroll or an explosion at the cursor, and gives its mark. */
export function readFaces(of: Draft, reader: Reader): string | undefined {
  const start = reader.at;
  const selected = reader.take(FACES);
  if (selected) {
    addSelected(of, selected, reader, reader.since(start));
    return selected[1];
  }
  const typed = reader.take(EXPLODE_HIGHEST)?.[0];
  if (!typed) return undefined;
  addFaces(of, 'explode', [of.sides]);
  if (/^ +!|^ *e/i.test(typed)) reader.notes.push({ kind: 'endless explosion', text: typed.trim() });
  return typed.trim();
}

/** The same for `reroll 1s once` and `exploding`. `alone` tells whether no other dice came before. */
export function readFacesInWords(of: Draft, reader: Reader, alone: boolean): boolean {
  if (!of.explode && reader.take(EXPLODE_IN_WORDS)) {
    addFaces(of, 'explode', [of.sides]);
    return true;
  }
  const words = reader.takeAhead(REROLL_IN_WORDS);
  if (!words) return false;
  const [, , twos, once] = words.match;
  if (!alone) throw reader.refusal('Say which dice to reroll: put ro1 after each.', words.span, '2d6ro1 + 1d8ro1');
  addFaces(of, 'rerollOnce', faceRange(1, Math.min(twos ? 2 : 1, of.sides)));
  if (!once) reader.notes.push({ kind: 'rerolls once' });
  return true;
}

export function checkEnds({ sides, rerollAlways = [], explode = [] }: Dice, reader: Reader, span: Span): void {
  if (rerollAlways.length === sides) {
    throw reader.refusal('Every face is rerolled, so this roll would never end.', span, '1d6rr1');
  }
  if (rerollAlways.length + explode.length >= sides && new Set([...rerollAlways, ...explode]).size === sides) {
    throw reader.refusal('Every face that can come up explodes, so this roll would never end.', span, '3d6!');
  }
}
