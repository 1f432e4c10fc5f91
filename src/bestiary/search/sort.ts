import { figuresOf, hitPointsOf, type Monster, rulesetOf } from '../../games/index.js';
import type { Figure } from '../../games/ruleset.js';
import { Refusal } from '../../refusal.js';
import { type Catalogue, forEachInSlices } from '../catalogue.js';
import type { Match } from './filters.js';

export const SORTS = ['level', 'name', 'hp', 'ac', 'speed', 'difficulty', 'experience'] as const;

export type Sort = (typeof SORTS)[number];

/** The figure that a list is sorted by. Undefined where the game has no such figure. */
export function figureOf(monster: Monster, sort: Sort): Figure | undefined {
  if (sort === 'name') return monster.name.toLowerCase();
  const figures = figuresOf(monster);
  return sort === 'hp' && figures.hp === undefined ? hitPointsOf(monster)?.mean : figures[sort];
}

function sortKey(monster: Monster, sort: Sort): number | string {
  const figure = figureOf(monster, sort);
  if (sort === 'name') return String(figure);
  if (typeof figure !== 'number') return Infinity;
  const lowestFirst = sort === 'level' || (sort === 'ac' && rulesetOf(monster).lowAcIsBetter);
  return lowestFirst ? figure : -figure;
}

/** Levels rise and names run from A; any other figure starts with the best. Ties keep the game's order. */
export async function sorted({ game, monsters }: Catalogue, matches: readonly Match[], sort: Sort): Promise<Match[]> {
  if (monsters[0] && figureOf(monsters[0], sort) === undefined) {
    throw new Refusal(`${game.label} has no ${sort} to sort by.`, { example: 'sort:level' });
  }
  const keyed: { match: Match; key: number | string }[] = [];
  await forEachInSlices(matches, (match) => keyed.push({ match, key: sortKey(match.monster, sort) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ match }) => match);
}
