import { counterpartsIn } from '../../src/bestiary/catalogue.js';
import type { Context } from '../../src/discord/context.js';
import { unknownControl } from '../../src/discord/controls.js';
import type { IntegerOption, TextOption } from '../../src/discord/options.js';
import { findGame, type Monster } from '../../src/games/index.js';
import { RACES, ROLES, startingWith } from '../../src/games/nethack/hero.js';
import { PLANES } from '../../src/games/nethack/monster-level.js';
import { ENCUMBRANCES } from '../../src/games/nethack/regeneration.js';
import { LATEST_RELEASE, NETHACK_GAMES, type NetHackRelease, USUAL_RELEASE } from '../../src/games/nethack/releases.js';
import { isNetHackMonster, type NetHackMonster } from '../../src/games/nethack/ruleset.js';
import { RANGES, readStatus, STATUS_EXAMPLE, type Status } from '../../src/games/nethack/status.js';
import { Refusal } from '../../src/refusal.js';
import { figure, listed } from '../../src/text.js';
import { HERO_LIMITS } from '../../src/views/duel/hero-form.js';
import { type GameScope, gameOption } from './game.js';
import type { Services } from './services.js';

export const NETHACK: GameScope<NetHackRelease> = { games: () => NETHACK_GAMES, fallback: USUAL_RELEASE.id };

/** The release that a button names. */
export function releaseOf(gameId: string): NetHackRelease {
  const game = findGame(NETHACK_GAMES, gameId);
  if (!game) throw unknownControl();
  return game;
}

/** A name is looked for in NetHack alone, but a forged button can name any monster. */
export function ofNetHack(monster: Monster): NetHackMonster {
  if (!isNetHackMonster(monster)) throw unknownControl();
  return monster;
}

export const DEFAULT_CON = 12;

export function attributeOption(description: string): IntegerOption {
  return { type: 'integer', description, ...RANGES.attribute };
}

const roleOption: TextOption<Services> = {
  type: 'text',
  description: 'Such as Valkyrie or Wiz',
  suggest: (typed) => startingWith(ROLES, typed).map((role) => role.name),
};

const raceOption: TextOption<Services> = {
  type: 'text',
  description: 'Human unless given',
  suggest: (typed, { filled }) => {
    const roles = startingWith(ROLES, filled.role ?? '');
    const open = RACES.filter((race) => roles.length === 0 || roles.some((role) => role.races.includes(race)));
    return startingWith(open, typed).map((race) => race.name);
  },
};

/** The options that several commands have, by their names. */
export const NETHACK_OPTIONS = {
  game: gameOption(NETHACK, 'Which NetHack release'),
  status: {
    type: 'text',
    description: 'The status lines at the bottom of the screen, pasted',
    maxLength: HERO_LIMITS.status,
  },
  hp: { type: 'integer', description: 'Current hit points', ...RANGES.hp },
  max_hp: { type: 'integer', description: 'Maximum hit points', ...RANGES.hp },
  xl: { type: 'integer', description: "The hero's experience level", ...RANGES.xl },
  con: attributeOption(`Constitution (${DEFAULT_CON} unless given)`),
  polymorphed: { type: 'boolean', description: "Polymorphed: the HP are the form's" },
  encumbrance: { type: 'choice', description: 'Your load', choices: ENCUMBRANCES },
  plane: { type: 'choice', description: 'NetHack: the endgame plane', choices: PLANES },
  role: roleOption,
  race: raceOption,
} as const;

export function checkHp(hp: number | undefined, maxHp: number | undefined): void {
  if (hp === undefined || maxHp === undefined || hp <= maxHp) return;
  throw new Refusal(`hp (${figure(hp)}) cannot be more than max_hp (${figure(maxHp)}). Are they the wrong way round?`, {
    example: `hp:${maxHp} max_hp:${hp}`,
  });
}

export function statusOf(pasted: string | undefined): Status {
  return pasted === undefined ? { conditions: [], unread: [] } : readStatus(pasted);
}

/** The refusal for those of these options that neither were given nor are in the status. */
export function lacking(options: Readonly<Record<string, unknown>>, status: Status): Refusal {
  const names = listed(Object.keys(options).filter((name) => options[name] === undefined));
  const why =
    status.polymorphed && options.xl === undefined ? ' A polymorphed hero’s status does not show the level.' : '';
  return new Refusal(`This also needs ${names}, as options or in the pasted status lines.${why}`, {
    example: why ? 'xl:7' : `status:${STATUS_EXAMPLE}`,
  });
}

/** For a monster of an earlier NetHack release, the same one in 5.0. */
export async function counterpartInFive(
  monster: Monster,
  { services }: Context<Services>,
): Promise<NetHackMonster | undefined> {
  if (!isNetHackMonster(monster) || monster.game.isLatest) return undefined;
  return counterpartsIn(await services.bestiary.withoutHomebrew().atHand([LATEST_RELEASE]), monster).find(
    isNetHackMonster,
  );
}
