// The roles and races, and the hit points that levels give a hero of them.
import { atLeast, constant, dice, type Quantity, repeat, sum } from '../../dice/index.js';
import { Refusal } from '../../refusal.js';
import { keyOf, listed, quoted } from '../../text.js';

/** What a role or a race adds to hit points. */
interface Heritage {
  readonly name: string;
  /** Female names, adjectives and other spellings. The game's code is the first three letters of the name. */
  readonly otherNames: readonly string[];
  readonly start: number;
  /** The sides of the die for a level up to the role's cut-off. */
  readonly earlyDie: number;
  /** The fixed gain for a level after it. */
  readonly late: number;
}

export interface Race extends Heritage {
  readonly adjective: string;
  /** The highest Con without magic. */
  readonly maxCon: number;
}

export interface Role extends Heritage {
  readonly cutOff: number;
  readonly races: readonly Race[];
}

function race(name: string, adjectives: string[], start: number, earlyDie: number, late: number, maxCon: number): Race {
  return { name, adjective: adjectives[0] ?? name, otherNames: adjectives, start, earlyDie, late, maxCon };
}

export const HUMAN = race('human', [], 2, 2, 1, 18);
export const ELF = race('elf', ['elven', 'elvish'], 1, 1, 1, 16);
const DWARF = race('dwarf', ['dwarven', 'dwarvish'], 4, 3, 2, 20);
const GNOME = race('gnome', ['gnomish'], 1, 1, 0, 18);
const ORC = race('orc', ['orcish'], 1, 1, 0, 18);

export const RACES: readonly Race[] = [HUMAN, ELF, DWARF, GNOME, ORC];

function role(names: string, start: number, earlyDie: number, late: number, cutOff: number, ...others: Race[]): Role {
  const [name = '', ...otherNames] = names.split('/');
  return { name, otherNames, start, earlyDie, late, cutOff, races: [HUMAN, ...others] };
}

/** The same in all three releases. Every role is open to humans. */
export const ROLES: readonly Role[] = [
  role('Archeologist/Archaeologist', 11, 8, 1, 14, DWARF, GNOME),
  role('Barbarian', 14, 10, 2, 10, ORC),
  role('Caveman/Cavewoman/Cave dweller', 14, 8, 2, 10, DWARF, GNOME),
  role('Healer', 11, 8, 1, 20, GNOME),
  role('Knight', 14, 8, 2, 10),
  role('Monk', 12, 8, 1, 10),
  role('Priest/Priestess/Cleric', 12, 8, 1, 10, ELF),
  role('Ranger', 13, 6, 1, 12, ELF, GNOME, ORC),
  role('Rogue', 10, 8, 1, 11, ORC),
  role('Samurai', 13, 8, 1, 11),
  role('Tourist', 8, 8, 0, 14),
  role('Valkyrie', 14, 8, 2, 10, DWARF),
  role('Wizard', 10, 8, 1, 12, ELF, GNOME, ORC),
];

/** The first of its names that starts with this text: "Priestess" for `priestess`, "Priest" for `Pri`. */
export function nameMeant({ name, otherNames }: Heritage, typed: string): string | undefined {
  const key = keyOf(typed);
  return [name, ...otherNames].find((each) => keyOf(each).startsWith(key));
}

/** Those with a name that starts with this text. */
export function startingWith<H extends Heritage>(table: readonly H[], typed: string): H[] {
  return table.filter((each) => nameMeant(each, typed));
}

function find<H extends Heritage>(table: readonly H[], typed: string, kind: string, example: string): H {
  const [first, second] = startingWith(table, typed);
  if (first && !second) return first;
  const names = table.map((each) => each.name);
  throw new Refusal(`${quoted(typed)} does not name one NetHack ${kind}. Choose ${listed(names, 'or')}.`, { example });
}

export function findRole(typed: string): Role {
  return find(ROLES, typed, 'role', 'role:Valkyrie');
}

/** A sentence, if the game does not offer this pair. */
export function mismatch({ name, races }: Role, chosen: Race): string | undefined {
  if (races.includes(chosen)) return undefined;
  const open = races.map((each) => each.name);
  return `NetHack has no ${chosen.adjective} ${name}. That role is ${listed(open, 'or')}.`;
}

/** The race, which must be open to the role if there is one. */
export function findRace(typed: string, forRole?: Role): Race {
  const found = find(RACES, typed, 'race', 'race:dwarf');
  const problem = forRole && mismatch(forRole, found);
  if (problem) throw new Refusal(problem, { example: `role:${forRole.name} race:${forRole.races.at(-1)?.name}` });
  return found;
}

export interface Hero {
  readonly role: Role;
  readonly race: Race;
  /** Taken to be the same at every level gained. */
  readonly con: number;
}

/** The lowest Con for each step from -1 to +4. */
const CON_STEPS = [4, 7, 15, 17, 18, 19];

export function conAdjustment(con: number): number {
  return CON_STEPS.filter((step) => con >= step).length - 2;
}

export function startingHp({ role, race }: Hero): number {
  return role.start + race.start;
}

/** The gain for a level up to the role's cut-off, before the floor of 1. */
export function earlyDice({ role, race, con }: Hero): Quantity {
  return race.earlyDie === 1
    ? sum(dice(1, role.earlyDie), 1 + conAdjustment(con))
    : sum(dice(1, role.earlyDie), dice(1, race.earlyDie), conAdjustment(con));
}

export function earlyGain(hero: Hero): Quantity {
  return atLeast(earlyDice(hero), 1);
}

/** The gain for a level after the cut-off. */
export function lateGain({ role, race, con }: Hero): number {
  return Math.max(1, role.late + race.late + conAdjustment(con));
}

/** Maximum HP at this experience level, from levels alone. */
export function heroMaxHp(hero: Hero, xl: number): Quantity {
  if (xl === 1) return constant(startingHp(hero));
  const lastEarly = Math.min(xl, hero.role.cutOff);
  return sum(startingHp(hero) + (xl - lastEarly) * lateGain(hero), repeat(lastEarly - 1, earlyGain(hero)));
}
