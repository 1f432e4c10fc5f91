// What the optimiser is asked, and which races, classes and gear it can be asked for.

import type { Race } from '../../games/characters/rules.js';
import { characterRulesOf, type Edition, editionLabel } from '../../games/index.js';
import { Refusal } from '../../refusal.js';
import { listed, quoted } from '../../text.js';
import type { Build } from '../build.js';
import { catalogueOf, pickNamed } from '../catalogue.js';
import type { HouseRules } from '../house-rules.js';
import { parseClass, readCharacter } from '../line/parse.js';
import { printTaken } from '../line/print.js';

export const GOALS = ['average', 'raging'] as const;
export type Goal = (typeof GOALS)[number];

/** Plain data, since it goes to a worker. */
export interface Request {
  readonly game: Edition;
  readonly level: number;
  readonly baseCon: number;
  readonly gold: number;
  /** What every candidate wears, as a build line has it. Only where there is no gold to spend. */
  readonly gear?: string | undefined;
  /** The names of base classes to try beside the core ones. */
  readonly classes?: readonly string[];
  /** The name of a race. Left out, all the core ones are tried. */
  readonly race?: string | undefined;
  readonly houseRules: HouseRules;
  readonly goal: Goal;
}

const MOST_CLASSES = 3;

/** Where a race has a favoured class, only the core ones are known well enough. */
export function racesOf(game: Edition): readonly Race[] {
  return characterRulesOf(game).xpPenalty
    ? characterRulesOf(game).races
    : catalogueOf(game).races.filter(({ nameOnly }) => !nameOnly);
}

export function raceNamed(typed: string, game: Edition): string {
  const race = pickNamed(racesOf(game), typed);
  if (race) return race.name;
  const core = characterRulesOf(game).races.map(({ name }) => name.toLowerCase());
  const fault =
    core.length > 0 ? `is not a core race. They are ${listed(core)}` : `is no race of ${editionLabel(game)}`;
  throw new Refusal(`${quoted(typed)} ${fault}.`, { example: 'race:dwarf' });
}

export function classesNamed(typed: string, game: Edition): string[] {
  const names = typed.split(/[,;/]| and /).filter((name) => name.trim());
  if (names.length > MOST_CLASSES) throw new Refusal(`Ask for at most ${MOST_CLASSES} further classes.`);
  return names.map((name) => {
    const of = parseClass(name, game);
    const hasConditions = of.kind === 'prestige' || of.ownDie || of.maxLevel || of.uncountedFrom;
    if (of.entry || !hasConditions) return of.name;
    throw new Refusal(`Not all the rules of ${of.name} are on file, so no search with it could be exact.`, {
      example: 'classes:Warblade, Knight',
    });
  });
}

export function gearIn({ extras }: Build): string {
  return extras.flatMap((taken) => (taken.extra.kind === 'gear' ? printTaken(taken) : [])).join(', ');
}

export function gearNamed(typed: string, game: Edition): string {
  const { build, unread } = readCharacter('Fighter 1', { game }, { game, texts: [typed] });
  const others = build.extras.filter(({ extra }) => extra.kind !== 'gear' || extra.uncounted).map(printTaken);
  const [stray] = [...unread().map(({ text }) => text), ...others];
  if (stray)
    throw new Refusal(`${quoted(stray)} is no item whose hit points I can count.`, {
      example: 'gear:amulet of health, berserker axe',
    });
  return gearIn(build);
}
