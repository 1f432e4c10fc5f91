import { type Creature, PLAIN_CREATURE } from '../../combat/creature.js';
import { listedDefences } from '../../combat/read-defences.js';
import { DEAD_AT_ZERO, type HackMonster, hackMonsters } from '../hack/ruleset.js';
import { type InGame, type Ruleset, readMonsters, renamings } from '../ruleset.js';
import { coloursMeant, mapMarkOf } from './map.js';
import { birthRule, type Species } from './monster-hit-points.js';
import { decodedLevel } from './monster-level.js';
import { groupsOf, namesWithin, nicknamesOf } from './printed-names.js';
import { NETHACK_GAMES, type NetHackRelease, USUAL_RELEASE } from './releases.js';
import type { NetHackRecord } from './schema.js';

export type NetHackMonster = NetHackRecord & InGame<'nethack', NetHackRelease>;

export const netHackMonsters = (game: NetHackRelease): readonly NetHackMonster[] => readMonsters(game);

export function monsterWithId(game: NetHackRelease, id: string | null): NetHackMonster | undefined {
  return id === null ? undefined : netHackMonsters(game).find((each) => each.id === id);
}

export function isNetHackMonster(monster: InGame<string>): monster is NetHackMonster {
  return monster.family === 'nethack';
}

export function speciesOf({ baseLevel, hp, game }: NetHackMonster): Species {
  return { baseLevel, hp, hasBump: game.bumpsLowestRoll };
}

/** What 5.0 renamed, where the data's other names do not tell: the old, then the new. */
const RENAMED = [
  ['priest (player monster)', 'cleric'],
  ['priestess (player monster)', 'cleric'],
  ['aligned priest', 'aligned cleric'],
] as const;

/** "imp or minor demon" also counts as "imp", "minor demon" and "demon". */
export function classesOf({ className }: NetHackMonster): string[] {
  const parts = className.split(/ or (?:other )?/);
  return [className, ...parts, ...parts.map((part) => part.replace(/^(?:major|minor|mythical\/fantastic) /, ''))];
}

/** The Hack monster that became this one, and those that are only close to it. */
export function hackKin({ name }: NetHackMonster): { ancestor?: HackMonster; relatives: readonly HackMonster[] } {
  return {
    ancestor: hackMonsters().find((each) => each.nethackName === name),
    relatives: hackMonsters().filter((each) => each.nethackRelatives.includes(name)),
  };
}

export function netHackRelatives({ nethackRelatives }: HackMonster): NetHackMonster[] {
  return nethackRelatives.flatMap((name) => netHackMonsters(USUAL_RELEASE).find((each) => each.name === name) ?? []);
}

/** What holds in every release and variant. */
export const NETHACK_BASICS = {
  lowAcIsBetter: true,
  namesWithin,
  coloursMeant,
  markOf: mapMarkOf,
  /** What a monster resists does it no damage at all. */
  creature: ({ resistances }: { resistances: readonly string[] }): Creature => ({
    ...PLAIN_CREATURE,
    defences: listedDefences('immunity', resistances),
  }),
  combat: () => DEAD_AT_ZERO,
};

export const netHack: Ruleset<NetHackMonster> = {
  ...NETHACK_BASICS,
  family: 'nethack',
  games: NETHACK_GAMES,
  schema: async () => (await import('./schema.js')).nethackRecord,
  naming: (monster) => ({
    ranks: [
      [monster.name],
      monster.otherNames,
      [monster.gameName, monster.maleName ?? [], monster.femaleName ?? [], nicknamesOf(monster.name)].flat(),
    ],
    classes: [...classesOf(monster), ...groupsOf(monster)],
    symbols: [monster.symbol],
  }),
  renamings: (name) => renamings(RENAMED, name),
  figures: ({ baseLevel, ac, speed, difficulty, baseExperience, corpse, symbol, colour }) => ({
    level: decodedLevel(baseLevel),
    ac,
    speed,
    difficulty,
    experience: baseExperience,
    edible: corpse.leaves !== 'none' && corpse.hazards.length === 0,
    symbol,
    colour,
  }),
  hitPoints: (monster, given) => birthRule(speciesOf(monster), given),
};
