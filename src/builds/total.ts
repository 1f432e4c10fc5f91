import { sum as sumOf } from 'd3-array';
import { modifierOf } from '../combat/health.js';
import { bounds, mean, type Quantity, type Random, repeat, rollTotal, sum } from '../dice/index.js';
import { bestStep, type Order, runsOf, tally } from '../games/characters/levels.js';
import type { Character, CharacterClass } from '../games/characters/rules.js';
import { TOUGHNESS } from '../games/dnd-3.5/characters/extras.js';
import { type Build, characterOf, classLevels, countedExtras, sidesOf, type Taken } from './build.js';
import { toughnessSlots } from './check/feat-slots.js';
import { losesRage } from './check/multiclass.js';
import { type Constitution, constitutionOf } from './constitution.js';
import { fixedFace, gainOf, type HitDie, hitDie } from './hit-die.js';
import { checkLength, printTaken } from './line/print.js';
import { orderUsed } from './order.js';

/** One character level's die, by the build's method. */
export interface Level {
  readonly of: CharacterClass;
  readonly sides: number;
  readonly die: HitDie;
  readonly face: number;
  /** The face with the Con modifier, and at least 1. */
  readonly gain: number;
}

/** Hit points that come from no Hit Die. */
interface Bonus {
  readonly name: string;
  readonly hp: number;
  readonly dice?: Quantity | undefined;
}

/** A build, worked out. */
export interface Sheet {
  readonly build: Build;
  readonly order: Order;
  readonly character: Character;
  readonly con: Constitution;
  readonly levels: readonly Level[];
  readonly bonuses: readonly Bonus[];
  /** Unrounded: an average keeps its fraction. */
  readonly total: number;
}

/** Undefined where the method takes the mean. */
function faceOf({ method, rolls }: Build, sides: number, index: number): number | undefined {
  if (rolls?.[index] !== undefined) return rolls[index];
  if (index === 0 || method === 'max') return sides;
  return method === 'fixed' ? fixedFace(sides) : undefined;
}

function levelsOf(build: Build, order: Order, con: number): Level[] {
  const modifier = modifierOf(con);
  const { luckReroll, rerollOnes } = build.houseRules;
  const luckAt = luckReroll ? order.findIndex((each) => each.luckDomain) : -1;
  return order.map((of, index) => {
    const sides = sidesOf(build, of);
    const die = hitDie(sides, modifier, { rerollOnes, luckReroll: luckAt >= 0 && index > luckAt });
    const face = faceOf(build, sides, index);
    return {
      of,
      sides,
      die,
      face: face ?? die.meanFace,
      gain: face === undefined ? die.meanGain : gainOf(face, modifier),
    };
  });
}

function bonusOf(taken: Taken, build: Build, character: Character): Bonus {
  const { hp, hpDice: dice, name } = taken.extra;
  if (!dice) return { name: printTaken(taken), hp: hp?.(taken.amount, character) ?? 0 };
  return { name, dice, hp: taken.amount || (build.method === 'max' ? bounds(dice).max : mean(dice)) };
}

function bonusesOf(build: Build, character: Character): Bonus[] {
  const { name = '', hpPerLevel = 0 } = build.race ?? {};
  const racial = { name: name.endsWith('Dwarf') ? 'Dwarven Toughness' : name, hp: hpPerLevel * character.level };
  const classes = [...character.levels].map(([of, level]) => ({ name: of.name, hp: of.hp?.(level) ?? 0 }));
  const extras = countedExtras(build).map((taken) => bonusOf(taken, build, character));
  return [racial, ...classes, ...extras].filter(({ hp }) => hp !== 0);
}

function addUp(levels: readonly Level[], bonuses: readonly Bonus[]): number {
  const total = sumOf(levels, ({ gain }) => gain) + sumOf(bonuses, ({ hp }) => hp);
  // Means such as 47/11 leave a rounding error, which must not cost a whole point when the total is rounded down.
  return Math.round(total * 1e9) / 1e9;
}

export function sheetOf(build: Build, order = orderUsed(build)): Sheet {
  const character = characterOf(build, order);
  const con = constitutionOf(build, character);
  const levels = levelsOf(build, order, con.score);
  const bonuses = bonusesOf(build, character);
  return { build, order, character, con, levels, bonuses, total: addUp(levels, bonuses) };
}

/** The total while Con is higher, as in a rage. Con counts on every die. */
export function totalWithCon({ build, order, con, bonuses }: Sheet, extraCon: number): number {
  return addUp(levelsOf(build, order, con.score + extraCon), bonuses);
}

/** The Con that a rage adds, or 0. */
export function rageCon({ order, character, con }: Sheet): number {
  return con.none || losesRage(order) ? 0 : bestStep(character.levels, (each) => each.rage);
}

export function ragingTotal(sheet: Sheet): number {
  return totalWithCon(sheet, rageCon(sheet));
}

/** The Con that a defensive stance adds, or 0. */
export function stanceCon({ character, con }: Sheet): number {
  return con.none ? 0 : bestStep(character.levels, (each) => each.stance);
}

/** The total as it would be with every die after level 1 rolled, whatever the build's method. */
export function rolledTotal({ con, levels, bonuses }: Sheet): Quantity {
  const later = tally(levels.slice(1).map(({ die }) => die));
  return sum(
    gainOf(levels[0]?.sides ?? 0, modifierOf(con.score)),
    ...[...later].map(([die, count]) => repeat(count, die.gain)),
    ...bonuses.map(({ hp, dice }) => dice ?? hp),
  );
}

export function awaitsRolls({ method, rolls }: Build): boolean {
  return method === 'roll' && !rolls;
}

/** Throws the dice, level by level and then any spell's. The order used is written down with them. */
export function rollBuild(build: Build, random: Random): Build {
  const { order, levels } = sheetOf(build);
  const rolls = levels.map(({ sides, die }, index) => (index === 0 ? sides : rollTotal(die.face, random)));
  const extras = build.extras.map(({ extra, amount }) => ({
    extra,
    amount: extra.hpDice && amount === 0 ? rollTotal(extra.hpDice, random) : amount,
  }));
  const rolled = { ...build, classes: runsOf(classLevels(order)), extras, rolls };
  checkLength(rolled);
  return rolled;
}

/** What the character could hold by then: Toughness as slots come, and the rest once its needs are met. */
function heldBy(then: Character, { build }: Sheet): Taken[] {
  const slots = toughnessSlots(then.levels, build);
  return build.extras
    .filter(({ extra }) => extra.needs?.met(then) ?? true)
    .map(({ extra, amount }) => ({ extra, amount: extra === TOUGHNESS ? Math.min(amount, slots) : amount }));
}

/** The hit points at each level, with the dice rolled and the final Con throughout, since Con is retroactive. */
export function totalsByLevel(sheet: Sheet): { level: number; quantity: Quantity }[] {
  const { build, order, con } = sheet;
  return order.map((_, index) => {
    const taken = order.slice(0, index + 1);
    const extras = taken.length === order.length ? build.extras : heldBy(characterOf(build, taken), sheet);
    return { level: taken.length, quantity: rolledTotal(sheetOf({ ...build, con: con.score, extras }, taken)) };
  });
}
