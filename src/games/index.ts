// The table of games. Only this file chooses between them.

import memoize from 'memoize';
import type { Creature } from '../combat/creature.js';
import type { CombatRules } from '../combat/rules.js';
import { type Summary, summarise } from '../dice/index.js';
import { keyOf } from '../text.js';
import type { CharacterRules } from './characters/rules.js';
import { dnd35 } from './dnd-3.5/ruleset.js';
import type { Dnd35Record } from './dnd-3.5/schema.js';
import { dnd5e } from './dnd-5e/ruleset.js';
import type { Dnd5eRecord } from './dnd-5e/schema.js';
import { hack } from './hack/ruleset.js';
import type { Circumstances } from './nethack/monster-level.js';
import { netHack } from './nethack/ruleset.js';
import { variant } from './nethack/variant.js';
import { type Figures, type Game, type HitPointRule, type Ruleset, readMonsters } from './ruleset.js';

const TABLETOP = [dnd35, dnd5e] as const;
/** In the order in which a name is looked for. */
const RULESETS = [hack, netHack, ...TABLETOP, variant] as const;

export type Monster = Parameters<(typeof RULESETS)[number]['creature']>[0];

const rulesets: readonly Ruleset<Monster>[] = RULESETS;

export const BUILT_IN_GAMES: readonly Game[] = rulesets.flatMap(({ games }): readonly Game[] => games);
export const TABLETOP_GAMES = TABLETOP.flatMap(({ games }): readonly Game<Edition>[] => games);

export type Edition = (typeof TABLETOP)[number]['games'][number]['id'];

export function rulesetOf({ family }: Pick<Game, 'family'>): Ruleset<Monster> {
  return rulesets.find((each) => each.family === family) ?? variant;
}

/** A stored fight may name a pack that is gone. */
export function gameById(id: string): Game {
  return BUILT_IN_GAMES.find((game) => game.id === id) ?? { id, label: id, family: variant.family, aliases: [] };
}

export function editionLabel(edition: Edition): string {
  return gameById(edition).label;
}

/** None for any other game. */
export function builtInMonsters(gameId: string): readonly Monster[] {
  const game = BUILT_IN_GAMES.find(({ id }) => id === gameId);
  return game ? readMonsters(game) : [];
}

/** The monster of a record that names its own edition. */
export function tabletopMonster(record: Dnd35Record | Dnd5eRecord): Monster {
  const isItsGame = ({ id }: Game): boolean => id === `dnd-${record.edition}`;
  const [game35, game5e] = [dnd35.games.find(isItsGame), dnd5e.games.find(isItsGame)];
  if (record.edition === '3.5' && game35) return { ...record, family: dnd35.family, game: game35 };
  if (record.edition !== '3.5' && game5e) return { ...record, family: dnd5e.family, game: game5e };
  throw new Error(`No game has the edition ${record.edition}`);
}

export function combatRulesOf(gameId: string): CombatRules {
  const game = gameById(gameId);
  return rulesetOf(game).combat(game);
}

export const characterRulesOf = memoize((edition: Edition): CharacterRules => {
  const game = gameById(edition);
  const rules = rulesetOf(game).characters?.(game);
  if (!rules) throw new Error(`${edition} is listed as tabletop, but has no characters`);
  return rules;
});

export const creatureOf = memoize((monster: Monster): Creature => rulesetOf(monster).creature(monster), {
  cache: new WeakMap(),
});

export function figuresOf(monster: Monster): Figures {
  return rulesetOf(monster).figures(monster);
}

/** What it may be called in another game, the likeliest first. */
export function namesElsewhere(monster: Monster): string[] {
  const { ranks, elsewhere = [] } = rulesetOf(monster).naming(monster);
  const renamed = rulesets.flatMap((each) => each.renamings?.(monster.name) ?? []);
  return [monster.name, ...elsewhere, ...renamed, ...ranks.flat()];
}

export const HP_METHODS = ['roll', 'average', 'max'] as const;

export type HpMethod = (typeof HP_METHODS)[number];

/** `mean`, `min` and `max` are exact. */
export interface HitPoints extends HitPointRule, Summary {
  /** As the stat block prints it, or else the mean rounded down. */
  readonly average: number;
}

/** Keeps a whole mean that was summed as 134.999… from being rounded down to 134. */
const ROUNDING_SLACK = 1e-9;

export function summarised(rule: HitPointRule): HitPoints {
  const summary = summarise(rule.quantity);
  return { ...rule, ...summary, average: rule.printed ?? Math.floor(summary.mean + ROUNDING_SLACK) };
}

function hitPointsGiven(monster: Monster, given: Circumstances): HitPoints | undefined {
  const rule = rulesetOf(monster).hitPoints(monster, given);
  return rule && summarised(rule);
}

const usualHitPoints = memoize((monster: Monster) => hitPointsGiven(monster, {}), { cache: new WeakMap() });

/** The hit points of a new monster, if it has any of its own. */
export function hitPointsOf(monster: Monster, given: Circumstances = {}): HitPoints | undefined {
  return Object.values(given).every((each) => each === undefined)
    ? usualHitPoints(monster)
    : hitPointsGiven(monster, given);
}

const gameKey = (name: string): string => keyOf(name.replace(/d[&＆]d/i, 'dnd'));

const keysOf = memoize((game: Game): string[] => [game.id, game.label, ...game.aliases].map(gameKey), {
  cache: new WeakMap(),
});

/** The game with this id, label or alias, however it is cased or spaced. An id goes before another's alias. */
export function findGame<G extends Game>(games: readonly G[], name: string): G | undefined {
  const key = gameKey(name);
  return games.find((game) => keysOf(game)[0] === key) ?? games.find((game) => keysOf(game).includes(key));
}

/** The games with this text somewhere in a name. */
export function gamesMatching<G extends Game>(games: readonly G[], typed: string): G[] {
  const key = gameKey(typed);
  return games.filter((game) => keysOf(game).some((name) => name.includes(key)));
}
