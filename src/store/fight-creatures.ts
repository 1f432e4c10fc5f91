// The stat blocks of a fight's pack and homebrew monsters. Each is stored once, and outlives a change to its source.

import { createHash } from 'node:crypto';
import { creatureSchema } from '../combat/creature.js';
import { everyoneIn, type Fight, withEach } from '../fight/fight.js';
import { jsonAs } from '../read-json.js';
import type { Queries } from './database/tables.js';

function copiesUsedBy(fight: Fight): string[] {
  return [...new Set(everyoneIn(fight).flatMap(({ monster }) => monster?.copy ?? []))];
}

/** One whose copy is damaged, or was erased with its user, keeps its hit points and loses the rest. */
export async function withStatBlocks(db: Queries, channelId: string, fight: Fight): Promise<Fight> {
  const keys = copiesUsedBy(fight);
  if (keys.length === 0) return fight;
  const rows = await db
    .selectFrom('fight_creatures')
    .select(['key', 'creature'])
    .where('channel_id', '=', channelId)
    .where('key', 'in', keys)
    .execute();
  const creatures = new Map(rows.map(({ key, creature }) => [key, jsonAs(creatureSchema, creature)]));
  return withEach(fight, (who) => (who.monster?.copy ? { ...who, statBlock: creatures.get(who.monster.copy) } : who));
}

/** Stores the stat blocks that are new in this step, and returns the fight with their keys. */
export async function keepStatBlocks(
  db: Queries,
  place: { channel_id: string; user_id: string; step: number },
  fight: Fight,
): Promise<Fight> {
  const copies = new Map<string, string>();
  const keyed = withEach(fight, (who) => {
    if (!who.statBlock || !who.monster || who.monster.copy) return who;
    const creature = JSON.stringify(who.statBlock);
    const copy = createHash('sha256').update(place.user_id).update(creature).digest('base64url').slice(0, 16);
    copies.set(copy, creature);
    return { ...who, monster: { ...who.monster, copy } };
  });
  if (copies.size === 0) return fight;
  await db
    .insertInto('fight_creatures')
    .values([...copies].map(([key, creature]) => ({ ...place, key, creature })))
    .onConflict((conflict) => conflict.columns(['channel_id', 'key']).doUpdateSet({ step: place.step }))
    .execute();
  return keyed;
}

/** Deletes the copies that were added before this step, and that the fight does not use. */
export async function dropStatBlocks(db: Queries, channelId: string, before: number, fight: Fight): Promise<void> {
  await db
    .deleteFrom('fight_creatures')
    .where('channel_id', '=', channelId)
    .where('step', '<', before)
    .where('key', 'not in', ['', ...copiesUsedBy(fight)])
    .execute();
}
