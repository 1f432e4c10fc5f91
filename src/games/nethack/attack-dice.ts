// What an attack really does and rolls, which is not always as the game's table has it.
import { sum } from 'd3-array';
import type { PackRecord } from './variant.js';

/** A row of a monster's attacks, in a release or a variant. */
export type ListedAttack = PackRecord['attacks'][number];

const NO_DICE = { dice: 0, sides: 0 };

/** mcastu.c:castmu */
function cast({ effect, dice, sides }: ListedAttack, level: number): Partial<ListedAttack> {
  const half = Math.floor(level / 2);
  return sides === 0 || effect === 'magic-missile' ? { dice: half + 1, sides: 6 } : { dice: half + dice };
}

/** zap.c:zhitu */
function breathed({ effect }: ListedAttack): Partial<ListedAttack> {
  if (effect === 'poison' || effect === 'disintegration') return NO_DICE;
  return { sides: effect === 'sleep' ? 25 : 6 };
}

/** mthrowu.c:spitmu. There are only two venoms. */
function spat({ effect }: ListedAttack): Partial<ListedAttack> {
  return effect === 'acid' ? { dice: 2, sides: 6 } : { effect: 'blindness', ...NO_DICE };
}

/** The attack as a monster of this level makes it; a spell as it is cast at an adjacent hero. */
export function diceAsUsed(attack: ListedAttack, level: number): ListedAttack {
  if (attack.how === 'spell') return { ...attack, ...cast(attack, level) };
  if (attack.how === 'breath') return { ...attack, ...breathed(attack) };
  if (attack.how === 'spit') return { ...attack, ...spat(attack) };
  return attack.how === 'engulf' && attack.effect === 'wrap' ? { ...attack, ...NO_DICE } : attack;
}

const MELEE = ['bite', 'butt', 'claw', 'hug', 'kick', 'sting', 'tentacle', 'touch', 'weapon'];

export function isMelee({ how }: Pick<ListedAttack, 'how'>): boolean {
  return MELEE.includes(how);
}

/** Elbereth scares only what is next to the hero, so it means nothing to a monster that never strikes. */
export function neverStrikes(attacks: readonly ListedAttack[]): boolean {
  return attacks.every(({ how }) => how === 'passive' || how === 'explode-on-death');
}

export function isRanged({ how }: ListedAttack): boolean {
  return ['breath', 'spit', 'gaze'].includes(how);
}

/** The game does nothing with green slime's passive attack. */
export function isIdle({ how, effect }: ListedAttack): boolean {
  return how === 'passive' && effect === 'sliming';
}

/** Their dice count turns. */
const HARMLESS = ['blindness', 'confusion'];

/** The most that its melee dice give in one move, before any weapon's. */
export function mostMeleeDamage(attacks: readonly ListedAttack[]): number {
  const blows = attacks.filter((attack) => isMelee(attack) && !HARMLESS.includes(attack.effect));
  return sum(blows, ({ dice, sides }) => dice * sides);
}
