// A hero's chance to win, as things are and after each single change.

import { duelSteps, MOST_DUEL_HP, solveDuels } from '../../../combat/duel.js';
import type { Workers } from '../../../workers/tasks.js';
import { isMelee } from '../attack-dice.js';
import { type ArmedDuellist, duelOf, SPEEDS, threatOf } from './duel.js';
import { type Opponent, resistedBy } from './monster-move.js';
import { RESISTANCES } from './resistances.js';
import { skillsFor } from './swing.js';

export type Improvement =
  | { readonly kind: 'heal' | 'unburden' | 'armour' | 'enchant' | 'skill' | 'speed'; readonly hero: ArmedDuellist }
  | { readonly kind: 'resist'; readonly resistance: string; readonly hero: ArmedDuellist };

/** How much better the armour or the weapon is taken to be. */
export const IMPROVEMENT_POINTS = 2;

/** The hero after each single change that a player could make. */
function improvements({ monster }: Opponent, hero: ArmedDuellist): Improvement[] {
  const { wielded } = hero;
  const skills = skillsFor(wielded);
  const skill = skills[skills.indexOf(hero.skill) + 1];
  const speed = SPEEDS[SPEEDS.indexOf(hero.speed) + 1];
  const enchanted = { ...wielded, enchantment: wielded.enchantment + IMPROVEMENT_POINTS };
  const attacksWith = monster.attacks.filter(isMelee).map(resistedBy);
  const changes: (Improvement | false | undefined)[] = [
    hero.encumbrance !== 'unencumbered' && { kind: 'unburden', hero: { ...hero, encumbrance: 'unencumbered' } },
    { kind: 'armour', hero: { ...hero, ac: hero.ac - IMPROVEMENT_POINTS } },
    wielded.weapon && { kind: 'enchant', hero: { ...hero, wielded: enchanted } },
    skill && { kind: 'skill', hero: { ...hero, skill } },
    speed && { kind: 'speed', hero: { ...hero, speed } },
    ...RESISTANCES.filter((each) => attacksWith.includes(each) && !hero.resists.includes(each)).map(
      (resistance): Improvement => ({
        kind: 'resist',
        resistance,
        hero: { ...hero, resists: [...hero.resists, resistance] },
      }),
    ),
  ];
  return changes.filter((change) => typeof change === 'object');
}

export interface HeroOdds {
  readonly hero: ArmedDuellist;
  readonly win: number;
  readonly changes: readonly (Improvement & { readonly win: number })[];
}

/** From here no change is worth trying, nor is one past so many steps of work in all. */
const SURE_ENOUGH = 0.999;
const MOST_STEPS_ON_CHANGES = 5e8;

export async function heroOdds(
  workers: Workers,
  foe: Opponent,
  hero: ArmedDuellist,
  maxHp = hero.hp,
): Promise<HeroOdds> {
  const fullHp = Math.min(maxHp, MOST_DUEL_HP);
  const duel = duelOf(foe, hero, fullHp);
  const [wins] = await solveDuels(workers, [duel]);
  // Rounding must not make the unsure certain, nor the certain unsure.
  const isHarmless = threatOf(foe, hero).mostDamage === 0;
  const settled = (chance = 0): number => (isHarmless ? Math.round(chance) : Math.min(chance, 1 - Number.EPSILON));
  const win = settled(wins?.[hero.hp]);
  const healed =
    fullHp > hero.hp ? [{ kind: 'heal', hero: { ...hero, hp: fullHp }, win: settled(wins?.[fullHp]) } as const] : [];
  const all = win < SURE_ENOUGH ? improvements(foe, hero) : [];
  const tried = duelSteps({ ...duel, heroHp: hero.hp }) * all.length > MOST_STEPS_ON_CHANGES ? [] : all;
  const solved = await solveDuels(
    workers,
    tried.map((change) => duelOf(foe, change.hero)),
  );
  const changes = tried.map((change, place) => ({
    ...change,
    win: Math.min(solved[place]?.[hero.hp] ?? 0, 1 - Number.EPSILON),
  }));
  return { hero, win, changes: [...healed, ...changes] };
}
