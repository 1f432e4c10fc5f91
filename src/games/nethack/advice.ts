// What a monster of NetHack can do to a hero besides plain damage, and what else a hero should know.

import { type Advice, adviceFor } from '../advice.js';
import { rangeInPlay } from './monster-hit-points.js';
import { type InReleases, type NetHackRelease, releaseTable, USUAL_RELEASE } from './releases.js';
import { type NetHackMonster, speciesOf } from './ruleset.js';
import { estimatedSpecies, type PackMonster } from './variant.js';

function marksOf({ symbol, traits, attacks }: NetHackMonster | PackMonster): string[] {
  return [
    `symbol:${symbol}`,
    ...traits.map((trait) => `trait:${trait}`),
    ...attacks.flatMap(({ how, effect }) => [`${how}/${effect}`, `${how}/*`, `*/${effect}`]),
  ];
}

/** The worst first. With no level, it covers the highest at which the monster is made. */
export function adviceOn(monster: NetHackMonster, level = rangeInPlay(speciesOf(monster)).highestLevel): Advice[] {
  return adviceFor(monster.game, { id: monster.id, level, marks: marksOf(monster) });
}

/** What it has that can kill a hero at full health. */
export function killersOf(monster: NetHackMonster, level?: number): Advice[] {
  return adviceOn(monster, level).filter(({ kind }) => kind === 'kills');
}

/** What would kill outright if the variant kept vanilla's rules. */
export function likelyKillersOf(monster: PackMonster): Advice[] {
  const level = rangeInPlay(estimatedSpecies(monster)).highestLevel;
  const subject = { id: monster.id, level, marks: marksOf(monster) };
  return adviceFor(USUAL_RELEASE, subject).filter(({ kind }) => kind === 'kills');
}

export const TOPICS = [
  'favours',
  'heard-warnings',
  'instant-deaths',
  'intrinsics',
  'nurse',
  'nurse-hurts',
  'prayer-in-form',
  'prayer-needs',
  'raising-max',
  'unsure-cure',
  'warnings',
] as const;

export type Topic = (typeof TOPICS)[number];

export interface HeroAdvice extends InReleases {
  readonly topic: Topic;
  /** Markdown. */
  readonly text: string;
  /** `file:function`, in the game's `src/`. */
  readonly source: string;
}

export const heroAdvice = releaseTable<HeroAdvice>('nethack-hero-advice');

/** What is true of these topics in this release. */
export function heroAdviceOn(release: NetHackRelease, ...topics: Topic[]): string[] {
  const rows = heroAdvice(release);
  return topics.flatMap((topic) => rows.filter((row) => row.topic === topic).map((row) => row.text));
}
