// What a monster of Hack can do to a hero, alive or eaten.

import { type Advice, adviceFor } from '../advice.js';
import type { Edibility, Spoilage } from '../nethack/corpse.js';
import type { HackMonster } from './ruleset.js';

/** The worst first. */
export function hackAdviceOn({ game, id, level, specials }: HackMonster): Advice[] {
  return adviceFor(game, { id, level, marks: specials.map((special) => `special:${special}`) });
}

const AT_RANGE = new Map([
  ['breathes-fire', 'breath'],
  ['confusing-gaze', 'gaze'],
  ['casts-spells', 'spells'],
]);

/** The attack that Elbereth does not stop, if it has one. */
export function hackRangedAttack({ specials }: HackMonster): string | undefined {
  return specials.map((special) => AT_RANGE.get(special)).find(Boolean);
}

const COSTS = ['aggravate-monsters', 'confusion', 'mimic-treasure'];

export function hackEdibilityOf({ corpse }: HackMonster): Edibility {
  if (!corpse) return 'none';
  if (corpse.effects.includes('petrification')) return 'fatal';
  if (corpse.poisonous) return 'poisonous';
  return corpse.sickening || corpse.effects.some((effect) => COSTS.includes(effect)) ? 'costly' : 'safe';
}

export const HACK_FRESH_TURNS = 50;

/** hack.eat.c:eatcorpse. It is tainted once it is older than 50 plus a number from 0 to 99. */
export function hackSpoilageOf({ id }: HackMonster, turns: number): Spoilage {
  const tainted = Math.min(Math.max((turns - HACK_FRESH_TURNS) / 100, 0), 1);
  return { tainted: id === 'acid-blob' ? 0 : tainted, ill: 0 };
}
