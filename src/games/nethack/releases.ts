// Each release as a row of figures and switches. Nothing else tells them apart.

import memoize from 'memoize';
import { dataRows, type Game } from '../ruleset.js';

type ReleaseId = 'nethack-3.4.3' | 'nethack-3.6.7' | 'nethack-5.0.0';

const V343 = {
  /** The release that a monster's entry is compared with. */
  comparedWith: 'nethack-5.0.0',
  isLatest: false,
  /** A roll of all ones for a monster's hit points is raised by 1. */
  bumpsLowestRoll: false,
  /** A shapeshifter's hit points are scaled to its first shape, not rolled for it. */
  scalesShapeshifters: true,
  rollsWormSegments: false,
  hasGenderedGrowth: true,
  beesBecomeQueens: false,
  /** The touch of death, deadly poison and a few others no longer kill outright. */
  softensInstantDeaths: false,
  elberethFailsInGehennom: false,
  /** The share of the maximum that is major trouble depends on the hero's level. */
  troubleScalesWithLevel: false,
  letsFormsDie: false,
  gehennomAffectsPrayer: false,
  loadStopsRestingForms: true,
  regeneratesByChance: false,
  /** Two of the dice of a healing potion count as their highest face. */
  raisesPotionFloor: false,
  nurseIgnoresNonWeapons: false,
  mostFoocubusCharm: 34,
  /** In Sokoban and Vlad's Tower, each floor climbed makes monsters tougher. */
  climbingAddsDepth: false,
  /** The Mines and Sokoban favour monsters of their own alignment. 5.0.0 loses that as it loads the dungeon. */
  branchesHaveAlignment: true,
  gehennomIsHot: false,
  delaysLatePrayers: false,
  /** At level 30, the more hit points a hero has, the less a further level adds. */
  limitsGainsAtTop: false,
  melee: {
    luckDivisor: 1,
    /** The second point to hit comes at Strength 18/ this. */
    secondStrengthBonusFrom: 51,
    unarmedSkillHelpsToHit: false,
    /** It harms a shade, and burns a gremlin. */
    sunswordShines: false,
    /** Otherwise a blow of 1 gets no bonus for skill, and a penalty can leave a shade unharmed. */
    skillAlwaysAddsDamage: false,
    /** A two-handed weapon has half as much again of the Strength bonus. */
    handsScaleStrength: false,
    punchesTwice: false,
    /** Against cold resistance, a first attack that is a cold touch deals about half, as physical damage. */
    coldTouchTurnsPhysical: false,
    doublesElementalsAtHome: false,
  },
  /** Life saving raises the maximum to so much a level, and at least to `least`. */
  lifeSaving: { perLevel: 0, least: 0, limitedByCon: false },
  /** The age that the corpse of a zombie, mummy or vampire starts with. */
  undeadCorpseAge: 100,
  globsTaint: true,
  /** Medusa, green slime and the Riders can be tainted, and then do not kill in their own way. */
  fatalMealsTaint: true,
};

type Switches = Readonly<typeof V343>;

export type NetHackRelease = Game<ReleaseId> & Switches;

const V367: Switches = {
  ...V343,
  scalesShapeshifters: false,
  elberethFailsInGehennom: true,
  troubleScalesWithLevel: true,
  gehennomAffectsPrayer: true,
  loadStopsRestingForms: false,
  mostFoocubusCharm: 32,
  climbingAddsDepth: true,
  melee: { ...V343.melee, unarmedSkillHelpsToHit: true, sunswordShines: true },
  lifeSaving: { perLevel: 2, least: 10, limitedByCon: false },
  fatalMealsTaint: false,
};

const V500: Switches = {
  ...V367,
  comparedWith: 'nethack-3.6.7',
  isLatest: true,
  bumpsLowestRoll: true,
  rollsWormSegments: true,
  hasGenderedGrowth: false,
  beesBecomeQueens: true,
  softensInstantDeaths: true,
  letsFormsDie: true,
  regeneratesByChance: true,
  raisesPotionFloor: true,
  nurseIgnoresNonWeapons: true,
  branchesHaveAlignment: false,
  gehennomIsHot: true,
  delaysLatePrayers: true,
  limitsGainsAtTop: true,
  melee: {
    ...V367.melee,
    luckDivisor: 3,
    secondStrengthBonusFrom: 50,
    skillAlwaysAddsDamage: true,
    handsScaleStrength: true,
    punchesTwice: true,
    coldTouchTurnsPhysical: true,
    doublesElementalsAtHome: true,
  },
  lifeSaving: { perLevel: 1, least: 10, limitedByCon: true },
  undeadCorpseAge: 51,
  globsTaint: false,
};

/** A series stands for all its patch releases, such as 3.6.6. */
function release(id: ReleaseId, switches: Switches, series: string[], names: string[] = []): NetHackRelease {
  const numbers = series.flatMap((each) => [each, ...Array.from('x01234567', (patch) => `${each}.${patch}`)]);
  const aliases = [...numbers.flatMap((number) => [number, `nethack ${number}`, `nh ${number}`]), ...names];
  return { ...switches, id, label: id.replace('nethack-', 'NetHack '), family: 'nethack', aliases };
}

/** What "NetHack" means, and what variants are estimated by. */
export const USUAL_RELEASE = release('nethack-3.6.7', V367, ['3.6'], ['nethack', 'nh', 'vanilla']);
export const LATEST_RELEASE = release('nethack-5.0.0', V500, ['5.0', '3.7'], ['nethack 5', 'nh 5']);

export const NETHACK_GAMES = [release('nethack-3.4.3', V343, ['3.4']), USUAL_RELEASE, LATEST_RELEASE];

export interface InReleases {
  /** Left out where it holds in all of them. */
  readonly games?: readonly ReleaseId[];
}

export function holdingIn<Row extends InReleases>({ id }: NetHackRelease, rows: readonly Row[]): Row[] {
  return rows.filter(({ games }) => games?.includes(id) ?? true);
}

/** Gives a release's rows of `data/<name>.jsonl`, which is read on first use. */
export function releaseTable<Row extends InReleases>(name: string): (release: NetHackRelease) => Row[] {
  const rows = memoize(() => dataRows<Row>(`${name}.jsonl`));
  return (release) => holdingIn(release, rows());
}
