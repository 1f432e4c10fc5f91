// A duel's chance to win, beside the chance after each change that the character might make.
import { least, sum } from 'd3-array';
import type { Attack, Effect } from '../../combat/creature.js';
import { isWeaponType } from '../../combat/damage.js';
import { duelSteps, solveDuels } from '../../combat/duel.js';
import { guardOf } from '../../combat/rules.js';
import { blowDamage } from '../../combat/turn-odds.js';
import { Budget, ifAffordable, PATIENT_STEPS } from '../../dice/budget.js';
import { DAMAGE_TYPES, WEAPON_TYPES } from '../../dice/index.js';
import type { Task, Workers } from '../../workers/tasks.js';
import type { Character } from './character.js';
import { matchupsOf, type Setup, setUp } from './duel.js';
import type { Foe } from './foe.js';

export const IMPROVEMENT_POINTS = 2;
export const SCORCHING_DICE = '1d6';

export type Improvement =
  | { readonly kind: 'armour' | 'aim' | 'damage' }
  | { readonly kind: 'heal'; readonly hp: number }
  | { readonly kind: 'bypass'; readonly qualities: readonly string[] }
  | { readonly kind: 'weapon' | 'scorch'; readonly type: string };

/** What would get the weapon past the monster's defences, or stop its regeneration. */
function counters(character: Character, foe: Foe): Improvement[] {
  const { yours } = matchupsOf(character, foe, new Budget());
  const parts = character.attacks.flatMap((attack) => blowDamage(attack, yours));
  const [weapon] = parts;
  if (!weapon) return [];
  const { applied } = guardOf(yours, weapon);
  const qualities = [...new Set(applied.flatMap(({ unless: [first = []] }) => first))];
  const hindrance = (type: string): number =>
    sum(guardOf(yours, { ...weapon, type }).applied, ({ kind }) => (kind === 'vulnerability' ? -1 : 1));
  const bestType = least(WEAPON_TYPES, hindrance);
  const stoppers = foe.creature.regeneration?.stoppedBy.flatMap((all) => (all.length === 1 ? all : [])) ?? [];
  const isStopped = parts.some(({ type }) => stoppers.includes(type));
  const scorching = DAMAGE_TYPES.find((type) => stoppers.includes(type) && !isWeaponType(type));
  const found: Improvement[] = [];
  if (qualities.length > 0) found.push({ kind: 'bypass', qualities });
  if (bestType && hindrance(bestType) < hindrance(weapon.type)) found.push({ kind: 'weapon', type: bestType });
  if (scorching && !isStopped) found.push({ kind: 'scorch', type: scorching });
  return found;
}

function improved(character: Character, change: Improvement): Character {
  const each = (alter: (attack: Attack) => Partial<Attack>): Character => ({
    ...character,
    attacks: character.attacks.map((attack) => ({ ...attack, ...alter(attack) })),
  });
  const dealing = (alter: (damage: Effect['damage']) => Effect['damage']): Character =>
    each(({ effects }) => ({ effects: effects.map((effect) => ({ ...effect, damage: alter(effect.damage) })) }));
  switch (change.kind) {
    case 'heal':
      return { ...character, hp: change.hp };
    case 'armour':
      return { ...character, ac: character.ac + IMPROVEMENT_POINTS };
    case 'aim':
      return each(({ toHit = 0 }) => ({ toHit: toHit + IMPROVEMENT_POINTS }));
    case 'bypass':
      return each(({ qualities }) => ({ qualities: [...qualities, ...change.qualities] }));
    case 'damage':
      return dealing((all) =>
        all.map((item, place) => (place > 0 ? item : { ...item, dice: `${item.dice}+${IMPROVEMENT_POINTS}` })),
      );
    case 'weapon':
      return dealing((all) => all.map((item, place) => (place > 0 ? item : { ...item, type: change.type })));
    case 'scorch':
      return dealing((all) => [...all, { dice: SCORCHING_DICE, type: change.type }]);
  }
}

type Pairing = readonly [Character, Foe];

const setUpPair = ([character, foe]: Pairing, budget: Budget): Setup => setUp(character, foe, character.hp, budget);

export const setUpTask: Task<readonly Pairing[], Setup[]> = {
  name: 'character-duel',
  run: (pairings) => pairings.map((each) => setUpPair(each, new Budget(PATIENT_STEPS))),
};

async function setUpAnywhere(workers: Workers, pairings: readonly Pairing[]): Promise<Setup[]> {
  const budget = new Budget();
  return ifAffordable(() => pairings.map((each) => setUpPair(each, budget))) ?? workers.run(setUpTask, pairings);
}

export interface SolvedDuel extends Setup {
  readonly win: number;
}

/** With the foe's refinements, as its changes are. */
export interface CharacterOdds extends SolvedDuel {
  /** Without them, if it has any. */
  readonly plain?: SolvedDuel;
  readonly changes: readonly { readonly change: Improvement; readonly win: number }[];
}

/** The changes together may cost this much. A large duel tries only the first few. */
const STEPS_FOR_CHANGES = 3e8;

/** `maxHp` is what a wounded character could heal to. */
export async function characterOdds(
  workers: Workers,
  character: Character,
  foe: Foe,
  maxHp = 0,
): Promise<CharacterOdds> {
  const changes: Improvement[] = [
    ...counters(character, foe),
    ...(maxHp > character.hp ? [{ kind: 'heal', hp: maxHp } as const] : []),
    ...(['armour', 'aim', 'damage'] as const).map((kind) => ({ kind })),
  ];
  const needed = (foe.plain ? [foe, foe.plain] : [foe]).map((each): Pairing => [character, each]);
  const optional = changes.map((change): Pairing => [improved(character, change), foe]);
  const setups = await setUpAnywhere(workers, [...needed, ...optional]);
  const affordable = setups[0] ? Math.floor(STEPS_FOR_CHANGES / duelSteps(setups[0].duel)) : 0;
  const tried = setups.slice(0, needed.length + affordable);
  const duels = tried.map(({ duel }) => duel);
  const solved = await solveDuels(workers, duels);
  const all = tried.map((setup, place) => {
    const win = solved[place]?.at(-1) ?? 0;
    // Against blows that do no damage a win is sure, though the sum may fall a hair short.
    return { ...setup, win: setup.its.meanDamage === 0 && win > 1 - 1e-9 ? 1 : win };
  });
  const [whole, plain] = all.splice(0, needed.length);
  if (!whole) throw new Error('A duel was not solved.');
  const gains = changes.flatMap((change, place) => (all[place] ? { change, win: all[place].win } : []));
  return { ...whole, plain, changes: gains };
}

/** The chance to win at each of the character's hit points, up to `hp`. */
export async function winsUpTo(
  workers: Workers,
  character: Character,
  foe: Foe,
  hp: number,
): Promise<{ setup: Setup; wins: Float64Array }> {
  const [setup] = await setUpAnywhere(workers, [[{ ...character, hp }, foe]]);
  const [wins] = setup ? await solveDuels(workers, [setup.duel]) : [];
  if (!setup || !wins) throw new Error('A duel was not solved.');
  return { setup, wins };
}
