// The hero of a NetHack duel: from the options, the pasted status lines, and the last duel.

import { z } from 'zod';
import { MOST_DUEL_HP } from '../../src/combat/duel.js';
import type { Context } from '../../src/discord/context.js';
import type { TextOption, Values } from '../../src/discord/options.js';
import { type Duellist, SPEEDS } from '../../src/games/nethack/melee/duel.js';
import { readResistances } from '../../src/games/nethack/melee/resistances.js';
import { SKILLS, skillsFor } from '../../src/games/nethack/melee/swing.js';
import { readWeapon, weaponNames } from '../../src/games/nethack/melee/weapons.js';
import type { NetHackRelease } from '../../src/games/nethack/releases.js';
import { printStatus, RANGES, type Status } from '../../src/games/nethack/status.js';
import { readStrength } from '../../src/games/nethack/strength.js';
import { Refusal } from '../../src/refusal.js';
import { figure } from '../../src/text.js';
import { HERO_LIMITS } from '../../src/views/duel/hero-form.js';
import { intWithin } from '../../src/views/nethack/circumstances.js';
import { chooseGame } from './game.js';
import { attributeOption, lacking, NETHACK, NETHACK_OPTIONS, statusOf } from './nethack-options.js';
import { requestOf, type Services } from './services.js';

const weaponOption: TextOption<Services> = {
  type: 'text',
  description: 'As the inventory prints it, or bare hands, or martial arts',
  maxLength: HERO_LIMITS.weapon,
  // Only the name at the end is completed, so that "a blessed +3" stays.
  async suggest(typed, context) {
    const [, start = '', name = ''] = /^(.*\d )?(.*)$/.exec(typed) ?? [];
    const game = await chooseGame(NETHACK, context.filled.game, context);
    return weaponNames(game).flatMap((each) => (each.toLowerCase().includes(name.toLowerCase()) ? start + each : []));
  },
};

export const HERO_OPTIONS = {
  status: NETHACK_OPTIONS.status,
  weapon: weaponOption,
  skill: { type: 'choice', description: 'With that weapon (basic unless given)', choices: SKILLS },
  hp: { ...NETHACK_OPTIONS.hp, max: MOST_DUEL_HP },
  ac: { type: 'integer', description: 'Your armour class', ...RANGES.ac },
  xl: NETHACK_OPTIONS.xl,
  depth: { type: 'integer', description: "The Dlvl, which sets the monster's level", ...RANGES.depth },
  plane: NETHACK_OPTIONS.plane,
  str: { type: 'text', description: 'Strength, such as 16 or 18/50', maxLength: 12 },
  dex: attributeOption('Dexterity'),
  luck: { type: 'integer', description: "Your Luck, with a luckstone's share", ...RANGES.luck },
  speed: { type: 'choice', description: 'Normal unless given', choices: SPEEDS },
  resists: { type: 'text', description: 'Such as: fire, poison, magic, reflection', maxLength: HERO_LIMITS.resists },
} as const;

export type HeroOptions = Values<typeof HERO_OPTIONS>;

/** All its figures are in status lines of our own printing, which hold neither a name nor a passing condition. */
const rememberedHero = z.object({
  game: z.string(),
  status: z.string().max(HERO_LIMITS.status),
  weapon: z.string().max(HERO_LIMITS.weapon).optional(),
  skill: z.enum(SKILLS).optional(),
  luck: intWithin(RANGES.luck).optional(),
  speed: z.enum(SPEEDS).optional(),
  resists: z.string().max(HERO_LIMITS.resists).optional(),
});

export type RememberedHero = z.infer<typeof rememberedHero>;

export async function lastHero({ services, asker }: Context<Services>): Promise<RememberedHero | undefined> {
  return rememberedHero.safeParse(await services.store.duellists.last(asker.userId, 'hero')).data;
}

export function rememberHero(hero: RememberedHero, context: Context<Services>): Promise<void> {
  return context.services.store.duellists.remember(requestOf(context), 'hero', hero);
}

/** Whether new status lines can be a later moment of the game that the old ones were from. */
export function continues(old: string, pasted: string): boolean {
  const [before, now] = [statusOf(old), statusOf(pasted)];
  return (now.turn ?? 0) >= (before.turn ?? 0) && (now.xl ?? 0) >= (before.xl ?? 0);
}

export interface Recalled {
  readonly options: HeroOptions;
  /** The release of the last duel, if anything was taken from it. */
  readonly game?: string;
  /** The names of what was taken from it. */
  readonly taken?: readonly string[];
}

/** The last hero fills in what was not given. Figures given whole make a new one, as do the lines of a new game. */
export function withLastHero(given: HeroOptions, last: RememberedHero | undefined): Recalled {
  const isWhole = [given.hp, given.ac, given.xl].every((value) => value !== undefined);
  if (!last || isWhole || (given.status !== undefined && !continues(last.status, given.status)))
    return { options: given };
  const { game, skill, ...kept } = last;
  const skillHolds = given.weapon === undefined || given.weapon === last.weapon;
  const old = { ...kept, ...(skillHolds && { skill }) };
  const taken = Object.entries(old).flatMap(([name, value]) => (value === undefined || name in given ? [] : name));
  return { options: { ...old, ...given }, game, taken };
}

export interface ReadHero {
  readonly hero: Duellist;
  /** The status lines with the options laid over them. */
  readonly status: Status;
  readonly recalled: Recalled;
  readonly remembered: RememberedHero;
}

const AVERAGE = 12;

export function readHero(release: NetHackRelease, recalled: Recalled): ReadHero {
  const { options } = recalled;
  const pasted = statusOf(options.status);
  const { hp = pasted.hp, ac = pasted.ac, xl = pasted.xl, dex = pasted.dex } = options;
  const { weapon, skill, luck, speed, resists } = options;
  if (hp === undefined || ac === undefined || xl === undefined) throw lacking({ hp, ac, xl }, pasted);
  if (hp > MOST_DUEL_HP) throw new Refusal(`A duel takes at most ${figure(MOST_DUEL_HP)} hit points a side.`);
  const str = options.str === undefined ? pasted.str : readStrength(options.str);
  const { depth, plane } = (options.depth ?? options.plane) === undefined ? pasted : options;
  const maxHp = pasted.maxHp !== undefined && pasted.maxHp >= hp ? pasted.maxHp : undefined;
  const status = { ...pasted, hp, maxHp, ac, xl, str, dex, depth, plane };

  const read = weapon === undefined ? undefined : readWeapon(release, weapon);
  if (read && skill && !skillsFor(read).includes(skill)) {
    throw new Refusal('With a weapon, skill goes no higher than expert.', { example: 'skill:expert' });
  }
  const hero: Duellist = {
    hp,
    ac,
    xl,
    str: str ?? AVERAGE,
    dex: dex ?? AVERAGE,
    luck: luck ?? 0,
    skill: skill ?? 'basic',
    speed: speed ?? 'normal',
    encumbrance: pasted.encumbrance ?? 'unencumbered',
    resists: readResistances(resists ?? ''),
    wielded: pasted.polymorphed ? undefined : read,
  };
  const remembered = { game: release.id, status: printStatus(status), weapon, skill, luck, speed, resists };
  return { hero, status, recalled, remembered };
}
