import { type Random, rollTotal } from '../dice/index.js';
import { MAX_LINE_LEVELS, runsOf } from '../games/characters/levels.js';
import { type CharacterClass, METHODS, type Method } from '../games/characters/rules.js';
import { characterRulesOf } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { plainCharacters, quoted } from '../text.js';
import { type Build, classLevels } from './build.js';
import { fixedFace } from './hit-die.js';
import { readCharacter } from './line/parse.js';
import { checkLength, printBuild } from './line/print.js';
import type { Unread } from './line/unread.js';
import { orderUsed } from './order.js';
import { type Sheet, sheetOf } from './total.js';

/** The face that was thrown at the table, or how to come by one. */
type NewDie = number | Method;

const DIE_WORDS = new Map<string, NewDie>([
  ...METHODS.map((method) => [method, method] as const),
  ...['true', 'yes', 'random', 'rolled'].map((word) => [word, 'roll'] as const),
  ['avg', 'average'],
  ['maximum', 'max'],
]);

export function readDie(typed: string): NewDie {
  const word = plainCharacters(typed).toLowerCase();
  const die = /^\d+$/.test(word) ? Number(word) : DIE_WORDS.get(word);
  if (die !== undefined) return die;
  throw new Refusal(
    `For roll, give the face that the die showed, without Con, or one of roll, fixed and max: not ${quoted(typed)}.`,
    { example: 'roll:7' },
  );
}

function newFace({ build, levels }: Sheet, wanted: NewDie, random: Random): number | undefined {
  const { sides = 0, die, of } = levels.at(-1) ?? {};
  if (typeof wanted === 'number') {
    if (wanted < 1 || wanted > sides)
      throw new Refusal(`A ${of?.name} level has a d${sides}, which cannot show ${wanted}.`);
    return wanted;
  }
  if (wanted === 'roll') return die && rollTotal(die.face, random);
  // Where the fixed value is usual, players call it the average.
  const method = wanted === 'average' ? characterRulesOf(build.game).usualMethod : wanted;
  if (method === build.method || wanted === build.method) return undefined;
  if (method === 'average') {
    throw new Refusal(
      'This build has whole dice, and an average has a half. Take fixed, which rounds it up, or roll.',
      { example: 'roll:fixed' },
    );
  }
  return method === 'max' ? sides : fixedFace(sides);
}

/** The build with one more level. The earlier levels keep their order and their dice. */
export function withLevel({ build, order }: Sheet, of: CharacterClass, wanted: NewDie, random: Random): Build {
  const longer = [...order, of];
  if (classLevels(longer).length > MAX_LINE_LEVELS) throw new Refusal(`A build has at most ${MAX_LINE_LEVELS} levels.`);
  const grown = { ...build, classes: runsOf(classLevels(longer)) };
  const face = newFace(sheetOf(grown, longer), wanted, random);
  // Listing the dice, even as blanks, is what holds levels to their written order.
  const isListed = face !== undefined || build.rolls || orderUsed(grown).some((each, index) => each !== longer[index]);
  return isListed ? { ...grown, rolls: [...(build.rolls ?? order.map(() => undefined)), face] } : grown;
}

/** With what the level brings, written as in a line. A sheet's own hit points grow by as much as the total has. */
export function withGains(before: Sheet, grown: Build, texts: readonly string[]): { after: Sheet; unread: Unread[] } {
  const { build, unread } = readCharacter(printBuild(grown), { game: grown.game }, { texts });
  const gain = Math.floor(sheetOf(build).total) - Math.floor(before.total);
  const { statedHp } = before.build;
  const after = sheetOf({ ...build, statedHp: statedHp && Math.max(1, statedHp + gain) });
  checkLength(after.build);
  return { after, unread: unread() };
}
