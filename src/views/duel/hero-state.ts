// A whole NetHack duel in a button. Its many figures fit a custom_id only as bytes.

import { z } from 'zod';
import { MOST_DUEL_HP } from '../../combat/duel.js';
import { controlKey, unknownControl } from '../../discord/controls.js';
import { type ArmedDuellist, SPEEDS } from '../../games/nethack/melee/duel.js';
import type { Opponent } from '../../games/nethack/melee/monster-move.js';
import { RESISTANCES } from '../../games/nethack/melee/resistances.js';
import { SKILLS } from '../../games/nethack/melee/swing.js';
import { MOST_ENCHANTMENT, plainWielded } from '../../games/nethack/melee/weapons.js';
import { PLANES } from '../../games/nethack/monster-level.js';
import { ENCUMBRANCES } from '../../games/nethack/regeneration.js';
import { NETHACK_GAMES } from '../../games/nethack/releases.js';
import { monsterWithId } from '../../games/nethack/ruleset.js';
import { RANGES } from '../../games/nethack/status.js';
import { STRENGTHS } from '../../games/nethack/strength.js';
import { intWithin } from '../nethack/circumstances.js';

/** The release's number, the monster, the weapon's name, and the figures. */
const heroDuel = z.tuple([z.string(), z.string(), z.string(), z.string()]);

type HeroDuelState = z.infer<typeof heroDuel>;

export const HERO_CHART = controlKey('duel.h', heroDuel);
export const HERO_CAVEATS = controlKey('duel.d', heroDuel);

const PREFIX = 'nethack-';
const within = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);

function oneOf<T>(list: readonly [T, ...T[]]): z.ZodType<T, number> {
  return within(0, list.length - 1).transform((place) => list[place] ?? list[0]);
}

/** In the order of the bytes. A figure over 127 takes two, of 7 bits each. */
const figures = z.object({
  level: within(0, 127),
  plane: within(-1, PLANES.length - 1).transform((place) => PLANES[place]),
  hpHigh: within(0, MOST_DUEL_HP >> 7),
  hpLow: within(0, 127),
  ac: z.int(),
  xl: intWithin(RANGES.xl),
  str: within(STRENGTHS.least, STRENGTHS.most),
  dex: intWithin(RANGES.attribute),
  luck: intWithin(RANGES.luck),
  skill: oneOf(SKILLS),
  speed: oneOf(SPEEDS),
  encumbrance: oneOf(ENCUMBRANCES),
  resistsHigh: within(0, 127),
  resistsLow: within(0, 127),
  enchantment: within(-MOST_ENCHANTMENT, MOST_ENCHANTMENT),
  blessed: within(0, 1),
  erosion: within(0, 3),
});

const NAMES = figures.keyof().options;

export function heroDuelState({ monster, level, plane }: Opponent, hero: ArmedDuellist): HeroDuelState {
  const resists = hero.resists.reduce((bits, each) => bits | (1 << RESISTANCES.indexOf(each)), 0);
  const values: z.input<typeof figures> = {
    ...hero,
    ...hero.wielded,
    level,
    plane: plane ? PLANES.indexOf(plane) : -1,
    hpHigh: hero.hp >> 7,
    hpLow: hero.hp & 127,
    skill: SKILLS.indexOf(hero.skill),
    speed: SPEEDS.indexOf(hero.speed),
    encumbrance: ENCUMBRANCES.indexOf(hero.encumbrance),
    resistsHigh: resists >> 7,
    resistsLow: resists & 127,
    blessed: Number(hero.wielded.blessed),
  };
  const bytes = Buffer.from(NAMES.map((name) => values[name]));
  return [monster.game.id.slice(PREFIX.length), monster.id, hero.wielded.name, bytes.toString('base64url')];
}

export function heroDuelOf([version, id, weapon, packed]: HeroDuelState): { foe: Opponent; hero: ArmedDuellist } {
  const bytes = new Int8Array(Buffer.from(packed, 'base64url'));
  const { data } = figures.safeParse(Object.fromEntries(NAMES.map((name, place) => [name, bytes[place]])));
  const game = NETHACK_GAMES.find((each) => each.id === PREFIX + version);
  const monster = game && monsterWithId(game, id);
  const plain = game && plainWielded(game, weapon);
  const hp = data ? (data.hpHigh << 7) + data.hpLow : 0;
  if (!data || !monster || !plain || hp < 1 || hp > MOST_DUEL_HP) throw unknownControl();
  const { level, plane, resistsHigh, resistsLow, enchantment, blessed, erosion, ...rest } = data;
  const resists = RESISTANCES.filter((_, place) => ((resistsHigh << 7) + resistsLow) & (1 << place));
  const wielded = { ...plain, enchantment, blessed: blessed === 1, erosion };
  return { foe: { monster, level, plane }, hero: { ...rest, hp, resists, wielded } };
}
