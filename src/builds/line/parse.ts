// Puts the parts of a text together as a build.

import { sort, sum } from 'd3-array';
import { type ClassRun, MAX_LINE_LEVELS, orderOf } from '../../games/characters/levels.js';
import { type CharacterClass, type Method, TIMES } from '../../games/characters/rules.js';
import { characterRulesOf, type Edition, editionLabel } from '../../games/index.js';
import { Refusal } from '../../refusal.js';
import { counted, figure, quoted } from '../../text.js';
import { type Build, once, racialOrder, sidesOf, type Taken, USUAL_EDITION } from '../build.js';
import { pickNamed } from '../catalogue.js';
import { defaultHouseRules, type HouseRules, NO_HOUSE_RULES } from '../house-rules.js';
import { readParts } from './context.js';
import { checked, conIn, figureIn, playIn, withOwnFigures } from './given.js';
import { writtenParts } from './grammar/index.js';
import { unknownClass, withDie } from './own-class.js';
import { excerptOf, figuresIn, isExtra, isFigure, isOneOf, type Part, refuse, refuseSecond } from './parts.js';
import { checkLength, printTaken } from './print.js';
import { gameIn, plainText } from './tokens.js';
import { isStray, type Unread, unreadIn } from './unread.js';
import { CLOSE, nearestTerm, vocabularyOf } from './vocabulary.js';
import { isQuiet } from './words.js';

/** The most that Discord takes in an option. */
export const MAX_TEXT_LENGTH = 6000;

export interface LineDefaults {
  /** For a line that names no game. */
  readonly game: Edition;
  /** For a line that names no house rules, nor says that there are none. */
  readonly houseRules?: HouseRules | undefined;
}

/** What is given beside a line. Lists add to the line's; anything that a build has one of replaces the line's. */
interface LineAdditions {
  readonly game?: Edition | undefined;
  /** Each is written as in a line. */
  readonly texts?: readonly string[];
}

/** The one value that these parts give for something, if any. */
function single<T>(parts: readonly Part[], what: string, read: (part: Part) => T | false | undefined): T | undefined {
  const [value, another] = new Set(parts.map(read).filter(Boolean));
  if (another) refuseSecond(what);
  return value || undefined;
}

function diceIn(parts: readonly Part[], usual: Method): Pick<Build, 'method' | 'rolls'> | undefined {
  const method = single(parts, 'method', (part) => part.kind === 'method' && part.method);
  const rolls = single(parts, 'list of rolls', (part) => part.kind === 'rolls' && part.rolls);
  if (!rolls) return method && { method };
  if (rolls.includes(undefined)) return { method: method === 'roll' ? usual : (method ?? usual), rolls };
  if (method && method !== 'roll') refuse(`The method ${method} uses no rolls. Leave out one or the other.`);
  return { method: 'roll', rolls };
}

/** Undefined if the parts say nothing about house rules. "No house rules" cancels those before it. */
function houseRulesIn(parts: readonly Part[]): HouseRules | undefined {
  let rules: HouseRules | undefined;
  for (const part of parts) {
    const before = rules ?? NO_HOUSE_RULES;
    if (part.kind === 'no house rules') rules = NO_HOUSE_RULES;
    if (part.kind === 'switch') rules = { ...before, [part.rule]: true };
    if (part.kind === 'figure' && part.figure === 'toughness') rules = { ...before, toughness: checked(part) };
  }
  return rules;
}

/** What can be taken many times adds up. A core row stays listed as often as it was, for the rules check to name. */
function extrasIn(parts: readonly Part[], classes: readonly ClassRun[], game: Edition): Taken[] {
  const extras: Taken[] = [];
  const listed = parts.filter((part) => part.kind === 'extra').filter(({ extra }) => !isStray(extra, classes));
  for (const { extra, amount } of listed) {
    const at = extras.findIndex((each) => each.extra === extra);
    const earlier = extras[at]?.amount ?? 0;
    if (at >= 0 && extra.amount === TIMES) {
      extras[at] = { extra, amount: earlier + amount };
      if (!TIMES.allowed.includes(earlier + amount))
        refuse(`${printTaken({ extra, amount: earlier + amount })} is past ${TIMES.words}.`);
    } else if (at >= 0 && (extra.book || extra.conChoice || (extra.kind === 'feat' && !extra.hp)))
      extras[at] = { extra, amount: extra.conChoice ? Math.max(earlier, amount) : 1 };
    else if (extra.amount || extra.conChoice) extras.push({ extra, amount });
    else extras.push(...Array.from({ length: extra.book ? 1 : amount }, () => once(extra)));
  }
  const isGranted = (name: string): boolean => extras.some(({ extra }) => extra.grants === name);
  const granted = characterRulesOf(game).extras.filter(
    (each) => isGranted(each.name) && !extras.some(({ extra }) => extra === each),
  );
  // A subclass is worth a place in the line only for its resistances.
  const kept = extras.filter(({ extra }) => extra.kind !== 'subclass' || extra.resists?.length || extra.uncounted);
  const templatesFirst = sort(kept, ({ extra }) => extra.kind !== 'template');
  return [...templatesFirst, ...granted.map(once)];
}

/** The level that the text gives the whole character: before its classes, or straight after them. */
function statedLevel(parts: readonly Part[], lone: boolean): number | undefined {
  const until = lone ? parts.length : parts.findLastIndex(({ kind }) => kind === 'class') + 2;
  const stated = figuresIn(parts.slice(0, until), 'level');
  const first = stated.find(({ section }) => !isQuiet(section)) ?? (lone ? stated[0] : undefined);
  return first && checked(first);
}

/** `Fighter 5 / Barbarian 2 (started as barbarian)` has the barbarian's die at level 1. */
function startingFirst(runs: readonly ClassRun[], parts: readonly Part[]): ClassRun[] {
  const at = parts.findIndex(({ text }) => /^start(?:ed|ing)$/i.test(text));
  const named = at < 0 ? [] : parts.slice(at + 1, at + 4).filter(({ kind }) => kind === 'harmless');
  const first = runs.find(({ of }) => named.some(({ text }) => pickNamed([of], text)));
  return first ? [first, ...runs.filter((run) => run !== first)] : [...runs];
}

function classesIn(parts: readonly Part[], game: Edition): ClassRun[] {
  const written = parts.filter((part) => part.kind === 'class');
  if (written.length === 0) {
    const classes = vocabularyOf(game).terms.filter(({ kind }) => kind === 'class');
    const unknown = parts.filter(({ kind }) => kind === 'unknown').slice(0, 5);
    const likeliest = unknown.find(({ text }) => nearestTerm(text, classes, CLOSE)) ?? unknown[0];
    if (likeliest) throw unknownClass(likeliest.text, statedLevel(parts, true) ?? 5, game);
    refuse('A build needs at least one class with its level.');
  }
  // "Level 5 dwarf fighter" gives its one class the character's level.
  const stated = statedLevel(parts, written.length === 1 && !written[0]?.levels);
  const runs: ClassRun[] = [];
  for (const part of written.slice(0, MAX_LINE_LEVELS + 1)) {
    const typed = part.die ? withDie(part.of, part.die) : part.of;
    const of =
      runs.find((run) => run.of.name === typed.name && (!typed.ownDie || run.of.die === typed.die))?.of ?? typed;
    const levels = part.levels || (written.length === 1 && stated);
    if (!levels) refuse(`${of.name} needs a whole number of levels after it, as in ${of.name} 3.`);
    runs.push({ of, levels });
  }
  const level = sum(runs, ({ levels }) => levels);
  if (level > MAX_LINE_LEVELS)
    refuse(`A build has at most ${MAX_LINE_LEVELS} levels, and these classes add up to more.`);
  const half = written.findIndex(({ gap }) => gap.includes('//'));
  const isTwoSided = half > 0 && 2 * sum(runs.slice(0, half), ({ levels }) => levels) === level;
  if (runs.length > 1 && (isTwoSided || parts.some(({ text }) => /\bgestalt\b/i.test(text)))) {
    refuse('A gestalt character has one Hit Die a level. For each level, name only the class with the larger die.');
  }
  // A monstrous race or a template counts for levels of its own.
  const isMonstrous = (part: Part): unknown =>
    (part.kind === 'race' && part.race.book && characterRulesOf(game).monstrousRaces) || isExtra('template', part);
  if (stated !== undefined && stated !== level && !(stated > level && parts.some(isMonstrous))) {
    refuse(`The build says level ${stated}, but its classes add up to ${level}.`);
  }
  return startingFirst(runs, parts);
}

function checkRolls(build: Build): void {
  const { classes, rolls } = build;
  if (!rolls) return;
  const racial = racialOrder(build);
  const dice = [...racial, ...orderOf(classes)].map((of) => ({ name: of.name, die: sidesOf(build, of) }));
  const example = `rolls:${dice.map(({ die }, index) => (index === 0 ? die : die / 2)).join(', ')}`;
  if (rolls.length !== dice.length) {
    const levels = racial.length > 0 ? `${dice.length} Hit Dice, its race's included,` : counted(dice.length, 'level');
    throw new Refusal(`The build has ${levels} and ${counted(rolls.length, 'roll')}. List every die, level 1 first.`, {
      example,
    });
  }
  for (const [index, { name, die }] of dice.entries()) {
    const face = rolls[index] ?? 1;
    if (face >= 1 && face <= die) continue;
    throw new Refusal(`Level ${index + 1} is a ${name} level, and its d${die} cannot show ${face}.`, { example });
  }
}

interface ReadCharacter {
  readonly build: Build;
  /** It is worked out only when asked for. */
  readonly unread: () => Unread[];
}

/** Reads a character as people write it, or throws a Refusal that names the faulty part. */
export function readCharacter(text: string, defaults: LineDefaults, additions: LineAdditions = {}): ReadCharacter {
  if (text.length > MAX_TEXT_LENGTH) refuse(`A character's text has at most ${figure(MAX_TEXT_LENGTH)} characters.`);
  const namedGame = additions.game ?? gameIn(text);
  const game = namedGame ?? defaults.game;
  const own = readParts(text, game);
  const added = (additions.texts ?? []).flatMap((each) => readParts(each, game, 'feats', false));
  const all = [...own, ...added];
  const either = <T>(read: (parts: readonly Part[]) => T | undefined): T | undefined => read(added) ?? read(own);
  if (!additions.game) single(own, 'game', (part) => part.kind === 'game' && part.depth === 0 && part.game);
  if (added.some((part) => part.kind === 'game' && part.game !== game)) {
    refuse(`This build is for ${editionLabel(game)}. Name another game in the game option.`);
  }
  const { usualMethod } = characterRulesOf(game);

  const classes = classesIn(all, game);
  const extras = extrasIn(all, classes, game);
  // Among gear, a sum is a price or the coins in a pouch.
  const sums = figuresIn(all, 'gold').filter((part) => part.depth === 0 && part.section === 'open');
  const written: Build = {
    game,
    race: either((parts) => parts.find((part) => part.kind === 'race')?.race),
    classes,
    ...either(conIn),
    racialCon: either((parts) => figureIn(parts, 'racialCon')),
    racialDice: either((parts) => figureIn(parts, 'racialDice')),
    increases: either((parts) => figureIn(parts, 'increases', 'number of increases')) ?? 0,
    extras,
    gold: sums.length === 1 ? figureIn(sums, 'gold') : undefined,
    houseRules: houseRulesIn(all) ?? defaultHouseRules(defaults.houseRules, game),
    ...(either((parts) => diceIn(parts, usualMethod)) ?? { method: usualMethod }),
  };
  const addedFirst = [...added, ...own];
  const isConAdded = conIn(added) !== undefined;
  const build = withOwnFigures({ ...written, play: playIn(addedFirst, written) }, addedFirst, isConAdded ? added : own);
  checkRolls(build);
  checkLength(build);
  const replaced = isConAdded ? own.filter((part) => part.kind !== 'figure') : own;
  return { build, unread: () => unreadIn([...added, ...replaced], build, namedGame !== undefined) };
}

export function parseBuild(line: string, defaults: LineDefaults, additions: LineAdditions = {}): Build {
  return readCharacter(line, defaults, additions).build;
}

const HOUSE_RULES = 'The house rules are luck reroll, fighter toughness, reroll ones and toughness=N, or none.';

function isHouseRule(part: Part): boolean {
  if (part.kind === 'switch' || isFigure('toughness', part)) return true;
  const isHeading = part.kind === 'heading' && /^house/i.test(part.text);
  return (isHeading || isOneOf(['no house rules', 'filler'], part)) && !/\d/.test(part.text);
}

/** Reads house rules on their own, as an option or a setting holds them. */
export function parseHouseRules(typed: string): HouseRules {
  // Here a number after Toughness can only be its worth.
  const text = plainText(typed).replace(/toughness[ :+]{0,3}(?=\d)/gi, 'toughness=');
  const parts = writtenParts(text, USUAL_EDITION);
  const stray = parts.find((part) => !isHouseRule(part));
  if (!stray) return houseRulesIn(parts) ?? NO_HOUSE_RULES;
  const words = /^[^,;/]{1,60}/.exec(text.slice(stray.start))?.[0].trim() ?? stray.text;
  const switches = vocabularyOf(USUAL_EDITION).terms.filter(({ kind }) => kind === 'switch');
  const nearest = nearestTerm(words, switches);
  const hint = nearest ? ` The nearest match is ${nearest.name}.` : '';
  throw new Refusal(`I do not understand ${quoted(words)}.${hint} ${HOUSE_RULES}`, {
    excerpt: excerptOf(text, stray, words),
    example: 'house_rules:luck reroll, fighter toughness',
  });
}

/** Reads the name of one class, or a name with its die. A level after it does no harm. */
export function parseClass(typed: string, game: Edition): CharacterClass {
  const [part, another] = readParts(typed, game).filter(({ kind }) => kind !== 'extra' && kind !== 'number');
  if (part?.kind === 'class' && !another) return part.die ? withDie(part.of, part.die) : part.of;
  if (part?.kind === 'unknown' && !another) throw unknownClass(part.text, 1, game);
  throw new Refusal(`Name one class, not ${quoted(typed)}.`, { example: 'class:barbarian' });
}
