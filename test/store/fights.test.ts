import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/refusal.js';
import { STEPS_KEPT } from '../../src/store/fights.js';
import { AlreadyHandled } from '../../src/store/writer.js';
import { DATABASES, openStore } from '../support/databases.js';
import { add, CHANNEL, DM, damageTaken, hit, request } from './steps.js';

const allow = () => {};
const refuse = () => {
  throw new Refusal('No.');
};

describe.each(DATABASES)('fights on $name', (database) => {
  async function withOgre() {
    const url = await database.fresh();
    const { fights } = openStore(url);
    await fights.change(request(), add('Ogre'));
    return { url, fights };
  }

  test('a change is there for another store as soon as it returns, in its channel alone', async () => {
    const { url, fights } = await withOgre();
    const { fight } = await fights.change(request(), hit(7));
    const other = openStore(url).fights;
    expect(await other.read(CHANNEL)).toEqual(fight);
    expect(damageTaken(fight)).toBe(7);
    expect(await other.read('2')).toBeUndefined();
    expect(await other.log('2', { skip: 0, take: 5 })).toBeUndefined();
  });

  test('any text comes back as it went in', async () => {
    const { fights } = await withOgre();
    const name = `'); drop table builds; -- \0 \ud800 🐉 $1 ?`;
    await fights.change(request(), add(name));
    expect((await fights.read(CHANNEL)).combatants[1].name).toBe(name);
  });

  test('simultaneous changes through two stores all count', async () => {
    const { url, fights } = await withOgre();
    const both = [fights, openStore(url).fights];
    await Promise.all(Array.from({ length: 40 }, (_, i) => both[i % 2].change(request(), hit())));
    expect(damageTaken(await fights.read(CHANNEL))).toBe(40);
  });

  test('an interaction delivered twice counts once, even after it was undone', async () => {
    const { url, fights } = await withOgre();
    const [twice, undo] = [request(), request()];
    const results = await Promise.allSettled([fights, openStore(url).fights].map((each) => each.change(twice, hit(5))));
    expect(results.map(({ reason }) => reason?.constructor).sort()).toEqual([AlreadyHandled, undefined]);
    expect(damageTaken(await fights.read(CHANNEL))).toBe(5);

    await fights.undo(undo, allow);
    await expect(fights.undo(undo, allow)).rejects.toThrow(AlreadyHandled);
    await expect(fights.change(twice, hit(5))).rejects.toThrow(AlreadyHandled);
    expect(damageTaken(await fights.read(CHANNEL))).toBe(0);
  });

  test('the record of an interaction is swept away after an hour', async () => {
    const { url, fights } = await withOgre();
    await database.query(url, `insert into interactions values ('old', ${Date.now() - 61 * 60_000})`);
    await openStore(url).fights.change(request(), hit());
    const ids = (await database.query(url, 'select id from interactions')).map(({ id }) => id);
    expect([ids.length, ids.includes('old'), damageTaken(await fights.read(CHANNEL))]).toEqual([2, false, 1]);
  });

  test('a refused change or undo stores nothing, not even its interaction', async () => {
    const { fights } = await withOgre();
    const again = request();
    await expect(fights.change(again, refuse)).rejects.toThrow('No.');
    await expect(fights.undo(again, refuse)).rejects.toThrow('No.');
    expect(damageTaken((await fights.change(again, hit(2))).fight)).toBe(2);
  });

  test('undo goes back step by step to no fight at all', async () => {
    const { fights } = await withOgre();
    const before = await fights.read(CHANNEL);
    const { fight, entry } = await fights.change(request(), hit(3));
    const checked = [];
    expect(await fights.undo(request(), (last) => checked.push(last))).toEqual({ fight: before, entry });
    expect(checked).toEqual([{ fight, entry }]);
    expect(await fights.undo(request(), allow)).toMatchObject({ fight: undefined, entry: { action: 'add', by: DM } });
    expect(await fights.undo(request(), allow)).toBeUndefined();
  });

  test('the log pages from the newest entry', async () => {
    const { fights } = await withOgre();
    for (const amount of [1, 10, 100]) await fights.change(request(), hit(amount));
    const { fight, entries } = await fights.log(CHANNEL, { skip: 1, take: 2 });
    expect(damageTaken(fight)).toBe(111);
    expect(entries.map((entry) => entry.events[0].secret)).toEqual(['at 999989', 'at 999999']);
    expect(await fights.log(CHANNEL, { skip: 1e30, take: 2 })).toEqual({ fight, entries: [] });
  });

  test('old steps are dropped, and undo stops at the oldest that is kept', async () => {
    const { url, fights } = await withOgre();
    for (let i = 0; i < STEPS_KEPT + 2; i++) await fights.change(request(), hit());
    expect(await database.query(url, 'select step from fight_steps')).toHaveLength(STEPS_KEPT);
    while (await fights.undo(request(), allow));
    expect(damageTaken(await fights.read(CHANNEL))).toBe(3);
  });
});
