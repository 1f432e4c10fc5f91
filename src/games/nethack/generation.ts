// Which species the game picks when it makes a monster at random, on an ordinary level.

import { sum } from 'd3-array';
import type { Bounds } from '../../dice/index.js';
import { Refusal } from '../../refusal.js';
import type { Advice } from '../advice.js';
import { killersOf } from './advice.js';
import { placement } from './monster-hit-points.js';
import type { NetHackRelease } from './releases.js';
import { type NetHackMonster, netHackMonsters, speciesOf } from './ruleset.js';

export const BRANCHES = ['dungeon', 'mines', 'sokoban', 'gehennom'] as const;

export type Branch = (typeof BRANCHES)[number];

/** Where each can lie, by the status line. Sokoban's are those of its first floor. */
export const BRANCH_DEPTHS: Readonly<Record<Branch, Bounds>> = {
  dungeon: { min: 1, max: 29 },
  mines: { min: 3, max: 13 },
  sokoban: { min: 5, max: 9 },
  gehennom: { min: 26, max: 53 },
};

export function usualBranch(depth: number): Branch {
  return depth > BRANCH_DEPTHS.dungeon.max ? 'gehennom' : 'dungeon';
}

export interface Place {
  readonly game: NetHackRelease;
  readonly branch: Branch;
  readonly depth: number;
  readonly xl: number;
}

export function effectiveDepth({ game, branch, depth }: Place): number {
  return branch === 'sokoban' && game.climbingAddsDepth ? depth + 2 : depth;
}

export function difficultyRange(place: Place): Bounds {
  const depth = effectiveDepth(place);
  return { min: Math.floor(depth / 6), max: Math.floor((depth + place.xl) / 2) };
}

function weight({ generation, alignment, resistances }: NetHackMonster, { game, branch }: Place): number {
  const { branchesHaveAlignment, gehennomIsHot } = game;
  const bonuses: Record<Branch, number> = {
    dungeon: 0,
    mines: branchesHaveAlignment ? Math.trunc((alignment + 20) / 8) : 0,
    sokoban: branchesHaveAlignment ? Math.trunc((20 - Math.abs(alignment)) / 4) : 0,
    gehennom: gehennomIsHot && resistances.includes('fire') ? 3 : 0,
  };
  return generation.frequency + bonuses[branch];
}

/** Its random pick passes over lawful monsters, whatever their flags allow. */
export function isBarredFromGehennom({ generation, alignment }: NetHackMonster): boolean {
  return generation.gehennom === 'never' || alignment > 0;
}

export type Exclusion = 'never random' | 'only Gehennom' | 'not Gehennom' | 'too strong' | 'too weak' | 'no weight';

/** Why this species cannot be picked here, if it cannot. */
export function exclusion(monster: NetHackMonster, place: Place): Exclusion | undefined {
  const { generation, difficulty } = monster;
  const { min, max } = difficultyRange(place);
  if (!generation.random) return 'never random';
  if (place.branch !== 'gehennom' && generation.gehennom === 'only') return 'only Gehennom';
  if (place.branch === 'gehennom' && isBarredFromGehennom(monster)) return 'not Gehennom';
  if (weight(monster, place) <= 0) return 'no weight';
  if (difficulty > max) return 'too strong';
  return difficulty < min ? 'too weak' : undefined;
}

export interface RandomPick {
  readonly monster: NetHackMonster;
  readonly chance: number;
}

/** The likeliest first, and among equals the most difficult. */
export function randomPicks(place: Place): RandomPick[] {
  const monsters = netHackMonsters(place.game).filter((monster) => !exclusion(monster, place));
  if (monsters.length === 0) {
    const { min, max } = BRANCH_DEPTHS[place.branch];
    throw new Refusal(`Nothing can be generated there. That branch lies at depths ${min} to ${max}.`);
  }
  const total = sum(monsters, (monster) => weight(monster, place));
  return monsters
    .map((monster) => ({ monster, chance: weight(monster, place) / total }))
    .sort((a, b) => b.chance - a.chance || b.monster.difficulty - a.monster.difficulty);
}

/** What can kill outright, at the level that the monster has here. */
export function killersAt(monster: NetHackMonster, place: Place): Advice[] {
  return killersOf(monster, placement(speciesOf(monster), { depth: effectiveDepth(place), xl: place.xl }).level);
}
