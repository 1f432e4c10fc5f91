// Settles which parts are the character's classes. A stat block also names classes that it does not have, and may have
// one that is in no table.

import { range } from 'd3-array';
import { characterRulesOf, type Edition } from '../../games/index.js';
import type { Refusal } from '../../refusal.js';
import { keyOf } from '../../text.js';
import { unknownClass, withDie } from './own-class.js';
import { excerptOf, figuresIn, isExtra, isFigure, isOneOf, type Part, type PartOf } from './parts.js';
import { isJoined } from './tokens.js';
import { isQuiet } from './words.js';

type ClassPart = PartOf<'class'>;

/** Parts that a name, or an aside between two classes, may take up. */
const MOST_PARTS = 8;

const isClass = (part: Part | undefined): part is ClassPart => part?.kind === 'class';
const isLevelled = (part: Part | undefined): part is ClassPart => isClass(part) && part.levels !== 0;
const isSubclass = (part: Part): boolean => isExtra('subclass', part);
const isSlashed = (part: Part | undefined): boolean => part?.gap.includes('/') ?? false;

/** A core class, written out. */
function isPlain(part: Part): boolean {
  return isClass(part) && !part.of.book && !part.implied && keyOf(part.text).includes(keyOf(part.of.name));
}

/** `2nd-level cleric spells`. */
function namesSpells(part: Part, next: Part | undefined): boolean {
  return (
    /^\d+[a-z]{2}/.test(part.text) && !isSlashed(part) && next?.gap === ' ' && /^(?:spell|power)s?$/i.test(next.text)
  );
}

/** The classes that slashes join to the one at this index, give or take a subclass or an aside. */
function slashedFrom(parts: readonly Part[], start: number): number[] {
  const chain = [start];
  for (let at = start + 1; at < start + 4 * MOST_PARTS; at++) {
    const part = parts[at];
    if (isClass(part) && isSlashed(part)) chain.push(at);
    else if (!part || !(part.depth > 0 || isSubclass(part))) break;
  }
  return chain;
}

function levelsOf(part: Part | undefined): number | undefined {
  if (part?.kind === 'class' || part?.kind === 'number') return part.levels;
  return part?.kind === 'figure' && part.figure === 'level' ? part.value : undefined;
}

/** `Fighter/Rogue 3/2`, or `Class: Fighter/Rogue, Level: 3/2`, gives each class its number in turn. */
function pairedOff(parts: readonly Part[]): readonly Part[] {
  const start = parts.findIndex((part, index) => isClass(part) && !part.levels && slashedFrom(parts, index).length > 1);
  if (start < 0) return parts;
  const chain = slashedFrom(parts, start);
  const isRun = (from: number): boolean =>
    chain.every((_, step) => {
      const part = parts[from + step];
      return levelsOf(part) && (step === 0 || (part?.kind === 'number' && isSlashed(part)));
    });
  const last = chain.at(-1) ?? start;
  const from = range(last, last + MOST_PARTS).find(isRun);
  if (from === undefined) return parts;
  return parts.flatMap((part, index) => {
    if (isClass(part) && chain.includes(index))
      return { ...part, levels: levelsOf(parts[from + chain.indexOf(index)]) ?? 0 };
    return index >= from && index < from + chain.length ? [] : part;
  });
}

/** Where the words start that run into the last part. After a slash they may be any words. */
function nameStart(parts: readonly Part[]): number {
  const last = parts.length - 1;
  const goesBack = (at: number, isWord: (part: Part) => boolean): number => {
    const [part, before] = [parts[at], parts[at - 1]];
    const runsOn =
      part && (isJoined(part) || part.start === before?.start || (at === last && /^[ :(]+$/.test(part.gap)));
    return before && runsOn && last - at < MOST_PARTS && !isLevelled(before) && isWord(before)
      ? goesBack(at - 1, isWord)
      : at;
  };
  const widest = goesBack(last, (part) =>
    isOneOf(['unknown', 'harmless', 'class', 'extra', 'filler', 'heading', 'opener'], part),
  );
  if (isSlashed(parts[widest])) return widest;
  const isName = (part: Part): boolean =>
    isSubclass(part) || isExtra('background', part) || isOneOf(['unknown', 'harmless', 'class'], part);
  return goesBack(last, isName);
}

/** Whether a class stands before this index, give or take its subclass, an aside or an "and". */
function followsClass(parts: readonly Part[], index: number): boolean {
  const isBetween = (part: Part): boolean => part.depth > 0 || isSubclass(part) || /^(and|then|plus)$/i.test(part.text);
  return isLevelled(
    parts.slice(Math.max(0, index - MOST_PARTS), index).findLast((part) => isLevelled(part) || !isBetween(part)),
  );
}

/** A part with a level or a die, and the words that run into it. */
interface Candidate {
  readonly part: PartOf<'class' | 'number'>;
  readonly first: Part;
  readonly words: readonly Part[];
  /** The words, and the part's own up to its number. */
  readonly name: string;
  readonly isChained: boolean;
  /** The parts on either side. */
  readonly lead: Part | undefined;
  readonly next: Part | undefined;
}

class ClassReader {
  readonly settled: Part[] = [];
  readonly counted: ClassPart[] = [];
  /** The first words with a level after them, should no class turn up. */
  suspect: Candidate | undefined;

  constructor(
    private readonly text: string,
    private readonly game: Edition,
    /** The classes that are named outright anywhere. */
    private readonly named: ReadonlySet<string>,
  ) {}

  read(part: Part, next: Part | undefined): void {
    const { settled } = this;
    settled.push(part);
    if ((part.kind !== 'number' && part.kind !== 'class') || !(part.levels || part.die)) return;
    const from = nameStart(settled);
    const words = settled.slice(from, -1);
    const [first = part] = words;
    const written = this.text.slice(first.start, part.start + part.text.length);
    const name = written.split(/ ?\(|\bd?\d|\d| (?:level|lvl?)\b/i, 1)[0]?.replace(/[ :.-]+$/, '') ?? '';
    const candidate = {
      part,
      first,
      words,
      name,
      isChained: followsClass(settled, from),
      lead: settled[from - 1],
      next,
    };
    if (this.isOwnClass(candidate) && part.die) {
      const levels = part.levels || (next?.kind === 'number' && next.levels) || 0;
      settled.splice(from, Infinity, { ...first, kind: 'class', of: withDie(name, part.die), levels });
    } else if (part.kind === 'number') {
      if (this.isUnknownClass(candidate)) throw this.refusal(candidate);
      if (part.levels && words.some(({ kind }) => kind === 'unknown')) this.suspect ??= candidate;
    } else if (part.levels && this.isMention(part, candidate)) {
      const isRepeat = this.counted.some(
        ({ of, levels }) => of === part.of && (levels === part.levels || isQuiet(part.section)),
      );
      settled.splice(-1, 1, { ...part, kind: isRepeat || part.implied ? 'filler' : 'unused' });
    } else if (part.levels && this.isLongerName(part, candidate)) throw this.refusal(candidate);
    const last = settled.at(-1);
    if (isLevelled(last)) this.counted.push(last);
  }

  refusal({ name, part, first }: Candidate): Refusal {
    return unknownClass(name, part.levels || 1, this.game, excerptOf(this.text, first, name));
  }

  private isOwnClass({ part, first, words, name }: Candidate): boolean {
    const isPlaced = this.counted.length === 0 || (!isQuiet(part.section) && first.depth === 0);
    const isUsual = isClass(part) && (part.of.die === part.die ? isPlain(part) : words.every(isSubclass));
    return words.length > 0 && name !== '' && isPlaced && !isUsual;
  }

  /** Words with a level, where only a class would stand: after the race, or beside another class. */
  private isUnknownClass({ part, first, words, isChained, lead, next }: Candidate): boolean {
    if (!part.levels || words.length === 0 || isQuiet(part.section) || first.depth > 0) return false;
    if ((isChained && isSlashed(first)) || (isLevelled(next) && isSlashed(next))) return true;
    const followsRace = lead?.kind === 'race' && isJoined(first) && this.counted.length === 0;
    return (followsRace || (isChained && /[,+&]/.test(first.gap))) && words.some(({ kind }) => kind === 'unknown');
  }

  /** A class that is only spoken of: in a list, by a word that is also a subclass, or for a second time. */
  private isMention(part: ClassPart, { isChained, next }: Candidate): boolean {
    const last = this.counted.at(-1);
    const isAgain = this.counted.some(({ of }) => of === part.of);
    if (part.implied) {
      const opensChain = !last && /^\)? ?[/+&,]/.test(this.text.slice(part.start + part.text.length).slice(0, 3));
      const isOnlyClass = this.named.size === 0 || this.named.has(part.of.name);
      return isAgain || isQuiet(part.section) || !(isOnlyClass || isChained || opensChain || isSlashed(next));
    }
    if (!last) return false;
    if (namesSpells(part, next)) return true;
    if (!isChained) return isAgain || isQuiet(part.section) || part.depth > last.depth;
    return last.of === part.of && last.levels === part.levels && part.levels > 1 && !/[/,+]/.test(part.gap);
  }

  /** Defender is short for Dwarven Defender, but a Defiant Defender is another class, and so is a Blood Hunter. */
  private isLongerName(part: ClassPart, { first, words, isChained, lead }: Candidate): boolean {
    const before = words.at(-1)?.kind;
    if ((before !== 'unknown' && before !== 'class') || isPlain(part) || !isJoined(part)) return false;
    const isTail = part.of.name.toLowerCase().endsWith(` ${/\p{L}+/u.exec(part.text)?.[0].toLowerCase()}`);
    const isPlaced = isChained || (lead?.kind === 'race' && isJoined(first));
    return isTail || (before === 'unknown' && Boolean(part.implied ?? (isPlaced && part.of.book)));
  }
}

/** Classes with no level are kept only where a level is missing, for the line to supply or be refused for. */
function withoutBare(parts: readonly Part[], kept: ReadonlySet<Part>): Part[] {
  const own = new Set([...parts.filter(isLevelled), ...kept].flatMap((part) => (isClass(part) ? part.of : [])));
  return parts.map((part) => {
    if (!isClass(part) || part.levels || kept.has(part)) return part;
    return { ...part, kind: part.depth > 0 || own.has(part.of) ? 'harmless' : 'unknown' };
  });
}

/** With no level beside any class, the likeliest one has the character's level. Failing that, a subclass tells it. */
function withLoneClass(parts: readonly Part[], game: Edition): Part[] {
  const tests = [
    (part: ClassPart) => !isQuiet(part.section) && (isPlain(part) || part.of.ownDie),
    (part: ClassPart) => !isQuiet(part.section),
    () => true,
  ];
  const at = tests.map((test) => parts.findIndex((part) => isClass(part) && test(part))).find((index) => index >= 0);
  if (at !== undefined) {
    const from = isSlashed(parts[at]) && isClass(parts[at - 1]) ? at - 1 : at;
    return withoutBare(parts, new Set(slashedFrom(parts, from).flatMap((index) => parts[index] ?? [])));
  }
  const index = parts.findIndex(
    (part, at) => isSubclass(part) && !(parts[at - 1]?.kind === 'unknown' && isJoined(part)),
  );
  const part = parts[index];
  const of = characterRulesOf(game).classes.find(({ name }) => part?.kind === 'extra' && name === part.extra.of);
  const isShared = parts[index + 1]?.start === part?.start;
  return part && of && !isShared ? parts.toSpliced(index, 0, { ...part, kind: 'class', of, levels: 0 }) : [...parts];
}

/** The word after `Class:`, if it is not known. A class named further on is then not the character's. */
function headedUnknown(parts: readonly Part[]): Part | undefined {
  const at = parts.findIndex(({ kind, text }) => kind === 'heading' && /^class$/i.test(text)) + 1;
  const isAlone = isOneOf(['heading', 'figure'], parts[at + 1]) && !parts.slice(0, at).some(isPlain);
  return at > 0 && parts[at]?.kind === 'unknown' && isAlone ? parts[at] : undefined;
}

/** The parts, of which only the character's own classes are still of the kind `class`. */
export function settleClasses(text: string, written: readonly Part[], game: Edition): Part[] {
  const parts = pairedOff(written);
  const outright = parts
    .filter(isClass)
    .filter((part) => (part.levels ? !part.implied : isPlain(part) && !isQuiet(part.section)));
  const reader = new ClassReader(text, game, new Set(outright.map(({ of }) => of.name)));
  for (const [index, part] of parts.entries()) reader.read(part, parts[index + 1]);
  const { settled, counted, suspect } = reader;
  if (counted.length === 0) {
    const headed = headedUnknown(settled);
    if (headed) {
      const [level] = figuresIn(settled, 'level');
      throw unknownClass(headed.text, level?.value || 1, game, excerptOf(text, headed, headed.text));
    }
    const lone = withLoneClass(settled, game);
    const hasLevel = lone.some((part) => isFigure('level', part));
    if (suspect && !lone.some((part) => isPlain(part) || (isClass(part) && hasLevel))) throw reader.refusal(suspect);
    return lone;
  }
  const levelled = new Set(counted.map(({ of }) => of));
  const lacksLevel = (part: Part, index: number): boolean => {
    if (!isClass(part) || part.levels || levelled.has(part.of)) return false;
    return (
      (isSlashed(part) && followsClass(settled, index)) ||
      slashedFrom(settled, index).some((at) => isLevelled(settled[at]))
    );
  };
  return withoutBare(settled, new Set(settled.filter(lacksLevel)));
}
