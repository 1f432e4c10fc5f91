// The labelled figures that a text gives: its scores, its hit points, and what it says of a fight.

import { ABILITIES, type Ability } from '../../combat/creature.js';
import { parseAttackBonus, parseDamage } from '../../dice/index.js';
import { bestStep, MAX_LINE_LEVELS, orderOf } from '../../games/characters/levels.js';
import { characterRulesOf } from '../../games/index.js';
import { figure, quoted } from '../../text.js';
import { type Build, characterOf, type Play, type PlayFigure } from '../build.js';
import { constitutionOf, MAX_CON } from '../constitution.js';
import { MAX_TOUGHNESS } from '../house-rules.js';
import { LARGEST_BONUS } from './grammar/figures.js';
import { figuresIn, firstCon, type Part, type PartOf, refuse, refuseSecond } from './parts.js';
import { COMPANIONS, type Figure } from './words.js';

export const MAX_GOLD = 100_000_000;
export const MAX_AC = 99;

// biome-ignore format: a row for each figure
const RANGES: Partial<Record<Figure, readonly [words: string, least: number, most: number]>> = {
  con: ['Con', 1, MAX_CON], baseCon: ['Base Con', 1, MAX_CON], racialCon: ['Racial Con', -20, 20],
  racialDice: ['The number of racial Hit Dice', 0, 20], increases: ['The number of increases', 0, MAX_LINE_LEVELS],
  gold: ['Gold', 0, MAX_GOLD], toughness: ['The worth of Toughness', 1, MAX_TOUGHNESS],
  level: ['The character level', 1, MAX_LINE_LEVELS],
};

export function checked({ figure: name, value, text }: PartOf<'figure'>): number {
  const [words, least, most] = RANGES[name] ?? ['', value, value];
  if (value < least || value > most) refuse(`${words} runs from ${least} to ${figure(most)}, not ${quoted(text)}.`);
  return value;
}

/** The first counts: a stat block may go on to a rage's figures, or a familiar's. Two side by side are a mistake. */
export function figureIn(parts: readonly Part[], name: Figure, what?: string): number | undefined {
  const [first, second] = figuresIn(parts, name);
  const isTwin = first && second && second.value !== first.value && parts[parts.indexOf(first) + 1] === second;
  if (isTwin && what && second.depth === first.depth) refuseSecond(what);
  return first && checked(first);
}

/** A modifier stands for the even score, if it is called one or the sheet lists them in place of scores. */
function scoreIn(parts: readonly Part[], ability: Ability): number | undefined {
  const modifiers = ABILITIES.filter((each) => figuresIn(parts, `${each} modifier`).length > 0);
  const saysSo = figuresIn(parts, `${ability} modifier`).some(({ text }) => /mod/i.test(text));
  const modifier = modifiers.length >= 3 || saysSo ? figureIn(parts, `${ability} modifier`) : undefined;
  const fromModifier = modifier !== undefined && modifier > -5 && modifier < 15 ? 10 + 2 * modifier : undefined;
  return figureIn(parts, ability, ability === 'con' ? 'Con score' : undefined) ?? fromModifier;
}

export function conIn(written: readonly Part[]): Pick<Build, 'con' | 'baseCon'> | undefined {
  // Beside a score, the `2 Con` of a poison is none.
  const scores = figuresIn(written, 'con');
  const small: Part[] = scores.filter(({ text, value }) => value <= LARGEST_BONUS && /^\d/.test(text));
  const parts = small.length < scores.length ? written.filter((part) => !small.includes(part)) : written;
  const con = firstCon(parts)?.kind === 'no con' ? null : scoreIn(parts, 'con');
  const baseCon = figureIn(parts, 'baseCon', 'base Con');
  return con === undefined && baseCon === undefined ? undefined : { con, baseCon };
}

export function playIn(parts: readonly Part[], { game, race, extras }: Build): Play | undefined {
  const figures: Partial<Record<PlayFigure, number>> = {};
  const outside = parts.filter(({ depth }) => depth === 0);
  const keep = (name: PlayFigure, value: number | undefined): void => {
    if (value !== undefined && Math.abs(value) <= MAX_AC) figures[name] = value;
  };
  for (const ability of ABILITIES) if (ability !== 'con') keep(ability, scoreIn(parts, ability));
  const saves = characterRulesOf(game).saves.map(([save]) => `${save} save` as const);
  for (const name of ['ac', 'initiative', ...saves] as const) keep(name, figureIn(outside, name));
  const choices = [race, ...extras.map(({ extra }) => extra)].flatMap((row) => row?.resists ?? []);
  const isChoice = (type: string): boolean => choices.some(({ oneOf }) => oneOf !== 'any' && oneOf?.includes(type));
  const named = parts.flatMap((part) =>
    part.kind === 'resists' || (part.kind === 'ancestry' && isChoice(part.type))
      ? [{ type: part.type, amount: part.amount }]
      : [],
  );
  const resists = named.filter(({ type }, index) => named.findIndex((each) => each.type === type) === index);
  const [attack, damage] = ['attack', 'damage'].map(
    (kind) => parts.flatMap((part) => ('typed' in part && part.kind === kind ? part.typed : []))[0],
  );
  if (attack) parseAttackBonus(attack);
  for (const each of damage?.split(';') ?? []) parseDamage(each);
  const isEmpty = Object.keys(figures).length + resists.length === 0 && !attack && !damage;
  return isEmpty ? undefined : { figures, resists, attack, damage };
}

const OTHER_HP = [...COMPANIONS, 'raging', 'lay on hands', 'wholeness of body'];
/** How far after its name something's hit points may stand. */
const MOST_PARTS = 8;

/** The stated hit points, but for the first that follow a word such as `Familiar:` or `While raging:`. */
function statedIn(parts: readonly Part[]): number[] {
  const stated: number[] = [];
  let otherAt = -Infinity;
  for (const [at, part] of parts.entries()) {
    const goesOn = !/[,;.|)]/.test(parts[at + 1]?.gap ?? '');
    if (goesOn && OTHER_HP.some((name) => part.text.toLowerCase().endsWith(name))) otherAt = at;
    if (part.kind !== 'figure' || part.figure !== 'hp') continue;
    if (at - otherAt > MOST_PARTS && part.value > 0 && part.value < 10_000) stated.push(part.value);
    otherAt = -Infinity;
  }
  return stated;
}

/**
 * A sheet may give several Con scores and hit points: with an item, in a rage, or a companion's. This picks the
 * character's own, as it usually is. `conParts` are those of `parts` that gave the build its Con.
 */
export function withOwnFigures(build: Build, parts: readonly Part[], conParts: readonly Part[]): Build {
  const { con } = build;
  const [statedHp] = statedIn(parts);
  if (!con) return { ...build, statedHp };
  const character = characterOf(build, orderOf(build.classes));

  // Later books print a barbarian in a rage, and then as it is otherwise.
  const rage = bestStep(character.levels, (each) => each.rage);
  const isRaging =
    rage > 0 &&
    figuresIn(conParts, 'con')[1]?.value === con - rage &&
    parts.some(({ text }) => /\brag(?:ing|es)\b/i.test(text));
  if (isRaging) {
    const calmHp = figuresIn(parts, 'hp').find(({ value }) => value < (statedHp ?? 0))?.value;
    return { ...build, con: con - rage, statedHp: calmHp };
  }

  // Of `Con 14 (16)` the higher counts, if the character's gear is what makes the difference.
  const [higher] = figuresIn(conParts, 'otherCon');
  if (!higher) return { ...build, statedHp };
  const bare = { ...build, con: undefined, baseCon: con, racialCon: 0, increases: 0, extras: [] };
  const gear = build.extras.filter(({ extra }) => extra.kind === 'gear');
  const added = constitutionOf({ ...bare, extras: gear }, character).score - constitutionOf(bare, character).score;
  return { ...build, statedHp, con: con + added === higher.value ? higher.value : con };
}
