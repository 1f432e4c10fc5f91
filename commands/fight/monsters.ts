// Putting a bestiary's monsters into the fight, from /fight add, its menu, or the Track button.

import { type Random, rollTotal, seededRandom } from '../../src/dice/index.js';
import type { MessageReply } from '../../src/discord/replies/reply.js';
import { monstersWith, withParticulars } from '../../src/fight/newcomers.js';
import { add, type Newcomers } from '../../src/fight/roster.js';
import { type HpMethod, hitPointsOf, type Monster, rulesetOf } from '../../src/games/index.js';
import type { Circumstances } from '../../src/games/nethack/monster-level.js';
import { Refusal } from '../../src/refusal.js';
import { present } from '../../src/text.js';
import { hitDiceLine, ROLLED_AFRESH } from '../../src/views/fight/arrivals.js';
import { METHODS_BY_LETTER, PICK_MONSTER, TRACK } from '../../src/views/fight/keys.js';
import { viewOf } from '../../src/views/monster/families.js';
import { fromStored } from '../../src/views/nethack/circumstances.js';
import { postedSeed, type Seed } from '../../src/views/roll/seed.js';
import { defineControl } from '../common/define.js';
import { pickedMonster } from '../common/monster-name.js';
import { chooseSeed } from '../common/rolling.js';
import { type FightContext, takeStep } from './shared.js';

export interface Arrival {
  readonly newcomers: Newcomers;
  /** The hit dice, if they were rolled. */
  readonly dice?: string;
  /** Markdown. They are shown only where the newcomers' numbers are. */
  readonly remarks: readonly string[];
}

export function admit(arrivals: readonly Arrival[], seed: Seed, context: FightContext): Promise<MessageReply> {
  const dice = arrivals.flatMap((each) => each.dice ?? []).join(', ');
  const roll = dice ? { dice, seed: seed.text, replay: seed.typed } : undefined;
  const batches = arrivals.map(({ newcomers }) => newcomers);
  const remarks = [...new Set(arrivals.flatMap((each) => each.remarks))];
  return takeStep(context, (fight, actor) => add(fight, actor, batches, roll), { seed, remarks });
}

interface Batch {
  readonly count?: number;
  readonly method?: HpMethod;
  readonly random: Random;
  readonly circumstances?: Circumstances;
}

/** The draws are those of /hp monster, so one seed gives the same numbers in both. */
export function rollMonsters(monster: Monster, { count = 1, method = 'roll', random, circumstances }: Batch): Arrival {
  const rule = hitPointsOf(monster, circumstances);
  const words = viewOf(monster).hitPointWords(monster, circumstances ?? {});
  if (!rule) {
    throw new Refusal(`${monster.name} has no hit dice. ${words.rule} Give them with hp.`, {
      example: `/fight add name:${monster.name} hp:20 game:${monster.game.id}`,
    });
  }
  const hitPoints = Array.from({ length: count }, () =>
    method === 'roll' ? rollTotal(rule.quantity, random) : rule[method],
  );
  const newcomers = monstersWith(monster, hitPoints);
  const remarks = present(
    hitDiceLine(newcomers.name, rule, method),
    rulesetOf(monster).estimatesHitPoints && words.rule,
  );
  return { newcomers, dice: method === 'roll' ? rule.dice : undefined, remarks };
}

const monsterMenu = defineControl(PICK_MONSTER, async ([count, method, hidden], context) => {
  const monster = await pickedMonster(context);
  const seed = chooseSeed(undefined, context);
  const arrival = rollMonsters(monster, { count, method, random: seededRandom(seed.text) });
  const newcomers = withParticulars(arrival.newcomers, { hidden: hidden ?? undefined });
  return admit([{ ...arrival, newcomers }], seed, { ...context, private: false });
});

const trackButton = defineControl(TRACK, async ([gameId, id, count, letter, ...stored], context) => {
  const monster = await context.services.bestiary.byId(gameId, id);
  // The table has seen a public reply's numbers, even an average or a maximum.
  const posted = context.private ? postedSeed(context.message)?.text : undefined;
  const method = context.private && !posted ? METHODS_BY_LETTER[letter] : 'roll';
  const seed = posted ? { text: posted, typed: false } : chooseSeed(undefined, context);
  const random = seededRandom(seed.text);
  const arrival = rollMonsters(monster, { count, method, random, circumstances: fromStored(stored) });
  const remarks = present(!context.private && ROLLED_AFRESH, ...arrival.remarks);
  return admit([{ ...arrival, remarks }], seed, { ...context, private: false });
});

export const monsterControls = [monsterMenu, trackButton];
