import {
  anyClass,
  baseAttack,
  type Order,
  reached,
  sumOver,
  tally,
  totalLevel,
} from '../../games/characters/levels.js';
import type { CharacterClass, Entry, Levels, Race, SpellRequirement } from '../../games/characters/rules.js';
import type { Lack, Problem } from './problem.js';

export function casts(levels: Levels, { level, magic, classes }: SpellRequirement): boolean {
  return [...levels].some(([{ name, casts }, own]) => {
    if (!casts || (magic && casts.magic !== magic) || (classes && !classes.includes(name))) return false;
    const advanced = sumOver(levels, ({ advances }, taken) =>
      advances?.magic.includes(casts.magic) ? taken - advances.from + 1 : 0,
    );
    return own + advanced >= (casts.at[level] ?? Infinity);
  });
}

export function admitsRace({ entry }: CharacterClass, race: Race | undefined): boolean {
  return entry?.races?.includes(race?.name ?? '') ?? true;
}

/** What a character with these levels still lacks to enter a class, apart from race and feats. */
export function unmetEntry(entry: Entry, before: Levels): Lack[] {
  const { from = 2, attack = 0, spells = [], sneakAttackDice = 0, martialWeapons } = entry;
  const sneakAttack = sumOver(before, (each, level) => reached(each.sneakAttack, level));
  const unmet: (Lack | false | undefined)[] = [
    totalLevel(before) + 1 < from && { kind: 'level', needs: from, has: totalLevel(before) + 1 },
    baseAttack(before) < attack && { kind: 'attack', needs: attack, has: baseAttack(before) },
    ...spells.map((each): Lack | false => !casts(before, each) && { kind: 'spells', spells: each }),
    sneakAttack < sneakAttackDice && { kind: 'sneak attack', needs: sneakAttackDice, has: sneakAttack },
    martialWeapons && !anyClass(before, (each) => each.martialWeapons) && { kind: 'martial weapons' },
  ];
  return unmet.filter((each) => !!each);
}

interface Entering {
  readonly of: CharacterClass;
  readonly entry: Entry;
  /** The levels taken before it. */
  readonly before: Levels;
}

/** The first level of each prestige class, in order. */
export function entriesIn(order: Order): Entering[] {
  return order.flatMap((of, index) =>
    of.entry && order.indexOf(of) === index ? [{ of, entry: of.entry, before: tally(order.slice(0, index)) }] : [],
  );
}

export function entryProblems(order: Order, race: Race | undefined): Problem[] {
  return entriesIn(order).flatMap(({ of, entry, before }) => {
    const lacks = [...(admitsRace(of, race) ? [] : [{ kind: 'race' } as const]), ...unmetEntry(entry, before)];
    return lacks.length > 0 ? [{ kind: 'entry', of, level: totalLevel(before) + 1, lacks }] : [];
  });
}
