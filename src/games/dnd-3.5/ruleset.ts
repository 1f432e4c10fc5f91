import { atLeast, dice, type Quantity, repeat, sum } from '../../dice/index.js';
import type { Duelling, Game, InGame, Refinement, Ruleset } from '../ruleset.js';
import { dealsWhen, isTelling, plainBlow, statBlockFigures, statBlockHitPoints } from '../tabletop.js';
import { CHARACTERS_35 } from './characters/rules.js';
import { COMBAT_35 } from './combat.js';
import { creature35 } from './creature.js';
import type { Attack35, Dnd35Record } from './schema.js';

export type Dnd35Monster = Dnd35Record & InGame<'dnd-3.5', Game<'dnd-3.5'>>;

/** A Con penalty is taken from each die, and leaves it at 1 or more. */
export function flooredEachDie(hitDice: Quantity): Quantity | undefined {
  const [group, flat] = hitDice.kind === 'sum' ? hitDice.terms : [];
  if (group?.kind !== 'dice' || flat?.kind !== 'constant' || flat.value >= 0) return undefined;
  return repeat(group.count, atLeast(sum(dice(1, group.sides), flat.value / group.count), 1));
}

function duelling(monster: Dnd35Monster): Duelling<Dnd35Monster> {
  const { missChance, subtypes = [], fastHealingOnly, attacks = [], fullAttack = [] } = monster;
  const lines = [...attacks, ...fullAttack].flat();
  const refinements: (Refinement | false)[] = [
    missChance !== undefined && { kind: 'miss chance', percent: missChance },
    subtypes.includes('incorporeal') && { kind: 'incorporeal' },
    dealsWhen(lines, 'critical') && { kind: 'critical dice' },
    dealsWhen(lines, 'off hand') && { kind: 'off hand' },
    fastHealingOnly !== undefined && { kind: 'fast healing', only: fastHealingOnly },
  ];
  // One that has a full attack in melee makes that, and never a single attack.
  const inMelee = fullAttack.filter((routine) => routine.every(({ attack }) => attack !== 'ranged'));
  const refined = inMelee.length > 0 ? { ...monster, attacks: [], fullAttack: inMelee } : monster;
  const plainly = (routines: Attack35[][] = []): Attack35[][] => routines.map((routine) => routine.map(plainBlow));
  const blows = { attacks: plainly(refined.attacks), fullAttack: plainly(refined.fullAttack) };
  return {
    refined,
    refinements: refinements.filter((each) => each !== false),
    plain: { ...monster, ...blows, missChance: undefined, fastHealingOnly: undefined },
    hasSpells: monster.spellcasting !== undefined,
    tricks: [...(monster.traits ?? []), ...(monster.specialAttacks ?? [])].filter(isTelling).map(({ name }) => name),
  };
}

export const dnd35: Ruleset<Dnd35Monster> = {
  family: 'dnd-3.5',
  games: [{ id: 'dnd-3.5', label: '3.5 SRD', family: 'dnd-3.5', aliases: ['3.5', '3.5e', 'dnd 3.5e'] }],
  lowAcIsBetter: false,
  schema: async () => (await import('./schema.js')).dnd35Record,
  naming: ({ name, aliases = [], type, group, subtypes = [] }) => ({
    ranks: [[name], aliases],
    classes: [type ?? [], group ?? [], subtypes].flat(),
  }),
  figures: statBlockFigures,
  hitPoints: (monster) => statBlockHitPoints(monster, flooredEachDie),
  creature: creature35,
  combat: () => COMBAT_35,
  duelling,
  characters: () => CHARACTERS_35,
};
