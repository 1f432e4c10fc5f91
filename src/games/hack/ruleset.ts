import { PLAIN_CREATURE } from '../../combat/creature.js';
import { listedDefences } from '../../combat/read-defences.js';
import type { CombatRules } from '../../combat/rules.js';
import { constant, parseDice, printDice } from '../../dice/index.js';
import { namesWithin, nicknamesOf } from '../nethack/printed-names.js';
import { type InGame, type Ruleset, readMonsters } from '../ruleset.js';
import type { HackRecord } from './schema.js';

export type HackMonster = HackRecord & InGame<'hack'>;
export type Claim = HackMonster['lore'][number];

export const VERDICTS: readonly Claim['check']['verdict'][] = ['true', 'partly', 'false', 'unchecked'];

export const HACK = { id: 'hack-1.0.3', label: 'Hack 1.0.3', family: 'hack', aliases: ['hack', '1985', '1.0.3'] };

export const hackMonsters = (): readonly HackMonster[] => readMonsters(HACK);

/** In Hack and all its heirs. */
export const DEAD_AT_ZERO: CombatRules = {
  vulnerability: 2,
  tempStacks: false,
  goesBelowZero: false,
  isDeadAt: (hp) => hp <= 0,
  livingState: () => undefined,
};

export const hack: Ruleset<HackMonster> = {
  family: 'hack',
  games: [HACK],
  lowAcIsBetter: true,
  hasNicknames: true,
  schema: async () => (await import('./schema.js')).hackRecord,
  naming: ({ name, otherNames, symbol, symbolIn1985, buildOption, nethackName }) => ({
    ranks: [[name], otherNames, nicknamesOf(name)],
    elsewhere: nethackName ? [nethackName] : [],
    // The 1985 bestiary drew one monster with a symbol that Hack later changed.
    symbols: [symbol, symbolIn1985 ?? symbol],
    // Hack gives a symbol to one monster of its main table, and lends it to a few special ones, which are listed later.
    ownsSymbol: !buildOption,
  }),
  renamings: (name) =>
    hackMonsters()
      .filter(({ nethackName }) => nethackName?.toLowerCase() === name.toLowerCase())
      .map((each) => each.name),
  namesWithin,
  figures: ({ level, ac, speed, experience, corpse, symbol }) => ({
    level,
    ac,
    speed,
    experience,
    edible: corpse?.edible ?? false,
    symbol,
  }),
  hitPoints({ hp }) {
    const quantity = hp.dice ? parseDice(hp.dice).quantity : constant(hp.max);
    return { quantity, dice: printDice(quantity) };
  },
  creature({ specials }) {
    // What a monster resists does it no damage at all.
    const resisted = specials.flatMap((special) => /^resists-(.+)/.exec(special)?.[1] ?? []).sort();
    return { ...PLAIN_CREATURE, defences: listedDefences('immunity', resisted) };
  },
  combat: () => DEAD_AT_ZERO,
};
