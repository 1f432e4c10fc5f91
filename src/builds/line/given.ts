// The labelled figures that a text gives: its scores, and what it says of a fight.
import { parseAttackBonus, parseDamage } from '../../dice/index.js';
import type { Edition } from '../../games/index.js';
import { ABILITIES } from '../../games/tabletop.js';
import { Refusal } from '../../refusal.js';
import { figure, quoted } from '../../text.js';
import type { Build, Play, PlayFigure, Taken } from '../build.js';
import { MAX_CON } from '../constitution.js';
import { MAX_TOUGHNESS } from '../house-rules.js';
import { MAX_LINE_LEVELS } from '../levels.js';
import { EDITIONS } from '../tables/editions.js';
import type { Race } from '../tables/types.js';
import { EXAMPLE_LINE } from './context.js';
import type { Part } from './cursor.js';
import { LARGEST_BONUS } from './figures.js';
import type { Figure } from './words.js';

export const MAX_GOLD = 100_000_000;
export const MAX_AC = 99;

export function refuse(message: string): never {
  throw new Refusal(message, { example: EXAMPLE_LINE });
}

// biome-ignore format: a row for each figure
const RANGES: Partial<Record<Figure, readonly [words: string, least: number, most: number]>> = {
  con: ['Con', 1, MAX_CON], baseCon: ['Base Con', 1, MAX_CON], racialCon: ['Racial Con', -20, 20],
  racialDice: ['The number of racial Hit Dice', 0, 20], increases: ['The number of increases', 0, MAX_LINE_LEVELS],
  gold: ['Gold', 0, MAX_GOLD], toughness: ['The worth of Toughness', 1, MAX_TOUGHNESS],
  level: ['The character level', 1, MAX_LINE_LEVELS],
};

type FigurePart = Part & { kind: 'figure' };

export function figuresIn(parts: readonly Part[], name: Figure): FigurePart[] {
  return parts.filter((part): part is FigurePart => part.kind === 'figure' && part.figure === name);
}

export function checked({ figure: name, value, text }: FigurePart): number {
  const [words, least, most] = RANGES[name] ?? ['', value, value];
  if (value < least || value > most) refuse(`${words} runs from ${least} to ${figure(most)}, not ${quoted(text)}.`);
  return value;
}

/** The first counts: a stat block may go on to a rage's figures, or a familiar's. Two side by side are a mistake. */
export function figureIn(parts: readonly Part[], name: Figure, what?: string): number | undefined {
  const [first, second] = figuresIn(parts, name);
  const isTwin = first && second && second.value !== first.value && parts[parts.indexOf(first) + 1] === second;
  if (isTwin && what && second.depth === first.depth) refuse(`The build gives more than one ${what}. Keep one.`);
  return first && checked(first);
}

/** A modifier stands for the even score, if it is called one or the sheet lists them in place of scores. */
function scoreIn(parts: readonly Part[], ability: (typeof ABILITIES)[number]): number | undefined {
  const modifiers = ABILITIES.filter((each) => figuresIn(parts, `${each} modifier`).length > 0);
  const saysSo = figuresIn(parts, `${ability} modifier`).some(({ text }) => /mod/i.test(text));
  const modifier = modifiers.length >= 3 || saysSo ? figureIn(parts, `${ability} modifier`) : undefined;
  const fromModifier =
    modifier !== undefined && Math.abs(modifier) < 5 + 10 * Number(modifier > 0) ? 10 + 2 * modifier : undefined;
  return figureIn(parts, ability, ability === 'con' ? 'Con score' : undefined) ?? fromModifier;
}

export function conIn(written: readonly Part[]): Pick<Build, 'con' | 'baseCon'> | undefined {
  // Beside a score, the `2 Con` of a poison is none.
  const scores = figuresIn(written, 'con');
  const small: Part[] = scores.filter(({ text, value }) => value <= LARGEST_BONUS && /^\d/.test(text));
  const parts = small.length < scores.length ? written.filter((part) => !small.includes(part)) : written;
  const first = parts.find((part) => part.kind === 'no con' || (part.kind === 'figure' && part.figure === 'con'));
  const con = first?.kind === 'no con' ? null : scoreIn(parts, 'con');
  const baseCon = figureIn(parts, 'baseCon', 'base Con');
  return con === undefined && baseCon === undefined ? undefined : { con, baseCon };
}

export function playIn(
  parts: readonly Part[],
  game: Edition,
  race: Race | undefined,
  extras: readonly Taken[],
): Play | undefined {
  const figures: Partial<Record<PlayFigure, number>> = {};
  const outside = parts.filter(({ depth }) => depth === 0);
  const keep = (name: PlayFigure, value: number | undefined): void => {
    if (value !== undefined && Math.abs(value) <= MAX_AC) figures[name] = value;
  };
  for (const ability of ABILITIES) if (ability !== 'con') keep(ability, scoreIn(parts, ability));
  const saves = EDITIONS[game].saves.map(([save]) => `${save} save` as const);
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
