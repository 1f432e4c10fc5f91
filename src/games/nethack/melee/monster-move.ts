// One move by a monster next to the hero: a pass through its attacks. It is unarmed, and the hero has no cancellation.
import { range, sum } from 'd3-array';
import { type Budget, dice, distribution } from '../../../dice/index.js';
import { certain, combined, convolved, mapped, mixed, type Table } from '../../../dice/table.js';
import { isMelee } from '../attack-dice.js';
import { isAtHome } from '../monster-hit-points.js';
import type { Plane } from '../monster-level.js';
import type { NetHackMonster } from '../ruleset.js';
import type { Effect } from '../tags.js';

export type NetHackAttack = NetHackMonster['attacks'][number];

export interface Defender {
  readonly ac: number;
  readonly resists: readonly string[];
}

export interface Opponent {
  readonly monster: NetHackMonster;
  readonly level: number;
  readonly plane?: Plane;
}

/** One way in which a blow, or a whole move, can go. */
export interface Outcome {
  readonly chance: number;
  readonly damage: Table;
  readonly holds: boolean;
  /** Whatever the hero's hit points. */
  readonly kills: boolean;
}

const HARMLESS: readonly Effect[] = ['blindness', 'confusion', 'energy-drain'];
const POISONS: readonly Effect[] = ['poison', 'dexterity-poison', 'constitution-poison'];
const NOT_TWICE_RUNNING: readonly Effect[] = ['disease', 'pestilence', 'famine'];

function rollsToHit(attack: NetHackAttack): boolean {
  return isMelee(attack) && attack.how !== 'hug';
}

/** The resistance that stops this attack, if one does. */
export function resistedBy({ effect }: NetHackAttack): string {
  return POISONS.includes(effect) ? 'poison' : effect;
}

/** The equally likely numbers that the monster must roll under. One holds for a whole move. */
function targets({ level }: Opponent, { ac }: Defender): number[] {
  const values = ac >= 0 ? [ac] : range(-1, ac - 1, -1);
  return values.map((value) => 10 + value + level);
}

function chanceUnder(target: number, place: number): number {
  return Math.min(1, Math.max(0, target - 1) / (20 + place));
}

/** Of its first attack that rolls to hit, if it has one. */
export function firstHitChance(foe: Opponent, hero: Defender): number | undefined {
  const place = foe.monster.attacks.findIndex(rollsToHit);
  if (place < 0) return undefined;
  const each = targets(foe, hero);
  return sum(each, (target) => Math.min(20 + place, Math.max(0, target - 1))) / (20 + place) / each.length;
}

/** The attack that it makes in this place, which is not always the one listed. */
function attackMade(
  listed: NetHackAttack,
  place: number,
  lastHit: boolean,
  foe: Opponent,
  hero: Defender,
): NetHackAttack {
  const { attacks, game } = foe.monster;
  const { coldTouchTurnsPhysical, doublesElementalsAtHome } = game.melee;
  if (lastHit && NOT_TWICE_RUNNING.includes(listed.effect) && attacks[place - 1]?.effect === listed.effect) {
    return { ...listed, effect: 'stun' };
  }
  const isColdTouch = place === 0 && listed.how === 'touch' && listed.effect === 'cold';
  if (coldTouchTurnsPhysical && isColdTouch && hero.resists.includes('cold')) {
    const sides = listed.sides === 10 ? 6 : listed.sides;
    return { ...listed, effect: 'physical', dice: Math.ceil(listed.dice / 2), sides };
  }
  return doublesElementalsAtHome && isAtHome(foe.monster, foe.plane) ? { ...listed, dice: 2 * listed.dice } : listed;
}

const NOTHING = certain(0);

function rolled(count: number, sides: number, plus = 0): Table {
  const table = count * sides > 0 ? distribution(dice(count, sides)) : NOTHING;
  return { values: table.values.map((value) => value + plus), chances: table.chances };
}

/** What an attack that lands can do. */
function landed(attack: NetHackAttack, isHeld: boolean, foe: Opponent, hero: Defender, budget: Budget): Outcome[] {
  const { effect, how } = attack;
  const afterArmour = (table: Table): Table =>
    hero.ac < 0
      ? combined(table, rolled(1, -hero.ac), (dealt, spared) => (dealt > 0 ? Math.max(1, dealt - spared) : 0), budget)
      : table;
  const raw = rolled(attack.dice, attack.sides);
  const full = afterArmour(raw);
  const way = (chance: number, damage: Table, more?: Partial<Outcome>): Outcome => ({
    chance,
    damage,
    holds: isHeld,
    kills: false,
    ...more,
  });
  const blend = (...parts: (readonly [Table, number])[]): Table => mixed(parts, budget);
  const isResisted = hero.resists.includes(resistedBy(attack));

  if (HARMLESS.includes(effect)) return [way(1, NOTHING)];
  if (isResisted && ['fire', 'cold', 'shock', 'acid'].includes(effect)) return [way(1, NOTHING)];
  if (effect === 'acid') return [way(1, blend([full, 1 / 3], [NOTHING, 2 / 3]))];
  if (effect === 'stun') {
    return [way(1, blend([full, 3 / 4], [afterArmour(mapped(raw, (dealt) => Math.floor(dealt / 2), budget)), 1 / 4]))];
  }
  if (POISONS.includes(effect) && !isResisted) {
    // Of 240 hits, 24 poison for more damage and 1 is deadly.
    const survived = blend([full, 215 / 239], [convolved(full, rolled(1, 10, 5), budget), 24 / 239]);
    const deadly = foe.monster.game.softensInstantDeaths
      ? way(1 / 240, convolved(full, rolled(4, 6, 6), budget))
      : way(1 / 240, full, { kills: true });
    return [way(239 / 240, survived), deadly];
  }
  if (isHeld) return [way(1, full)];
  if (effect === 'wrap') return [way(1 / 10, full, { holds: true }), way(9 / 10, NOTHING)];
  return how === 'hug' && effect === 'physical'
    ? [way(1 / 2, full, { holds: true }), way(1 / 2, full)]
    : [way(1, full)];
}

/** A move so far. */
interface Line extends Omit<Outcome, 'chance'> {
  /** Its chance together with each of the targets. */
  readonly chances: readonly number[];
  readonly hitsRunning: number;
}

/** Every way in which one move can go, for a hero who is or is not held at its start. */
export function moveOf(foe: Opponent, hero: Defender, isHeld: boolean, budget: Budget): Outcome[] {
  const each = targets(foe, hero);
  const start = { chances: each.map(() => 1 / each.length), damage: NOTHING, holds: isHeld, kills: false };
  let lines: Line[] = [{ ...start, hitsRunning: 0 }];
  foe.monster.attacks.forEach((listed, place) => {
    lines = lines.flatMap((line) => {
      const attack = attackMade(listed, place, line.hitsRunning > 0, foe, hero);
      const hugs = attack.how === 'hug' && (line.holds || line.hitsRunning >= 2);
      const hits = each.map((target) => (rollsToHit(attack) ? chanceUnder(target, place) : Number(hugs)));
      const scaled = (share: (hit: number) => number): number[] =>
        line.chances.map((chance, index) => chance * share(hits[index] ?? 0));
      const blows = hits.some(Boolean) ? landed(attack, line.holds, foe, hero, budget) : [];
      const next: Line[] = [
        { ...line, chances: scaled((hit) => 1 - hit), hitsRunning: 0 },
        ...blows.map(({ chance, damage, holds, kills }) => ({
          chances: scaled((hit) => hit * chance),
          damage: convolved(line.damage, damage, budget),
          holds,
          kills: kills || line.kills,
          hitsRunning: line.hitsRunning + 1,
        })),
      ];
      return next.filter(({ chances }) => chances.some(Boolean));
    });
  });
  return lines.map(({ chances, damage, holds, kills }) => ({ chance: sum(chances), damage, holds, kills }));
}

/** The damage of these outcomes together. Its chances come to theirs. */
export function damageOf(outcomes: readonly Outcome[], budget: Budget): Table {
  return mixed(
    outcomes.map(({ damage, chance }) => [damage, chance]),
    budget,
  );
}
