import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, test } from 'vitest';
import { AlreadyHandled } from '../../src/store/writer.js';
import { DATABASES, everythingIn, openStore } from '../support/databases.js';
import { scratchPath } from '../support/scratch.js';
import { add, CHANNEL, DM, damageTaken, hit, PLAYER, request, temp } from './steps.js';

const ALONE = '200000000000000002';
const names = (fight) => fight.combatants.map((each) => each.name);

/** Whatever the player typed starts with "Secret", and whatever the DM typed with "Homebrew". */
async function played(url) {
  const store = openStore(url);
  const { fights, builds, settings } = store;
  for (const [userId, name] of [
    [DM, 'Homebrew build'],
    [PLAYER, 'Secret build'],
  ]) {
    await builds.save(request(userId), [{ name, line: 'Fighter 1' }], false);
    await settings.change({ kind: 'user', id: userId }, request().interactionId, { game: 'dnd-3.5' });
  }
  await fights.change(request(), add('Homebrew horror'));
  await fights.change(request(PLAYER), add('Secret Sam', { by: PLAYER, owner: PLAYER }));
  await fights.change(request(PLAYER), temp('Secret spell', PLAYER));
  await fights.change(request(), temp('Homebrew ward', DM));
  for (let i = 0; i < 45; i++) await fights.change(request(), hit());
  await fights.change(request(PLAYER, ALONE), add('Secret dummy', { by: PLAYER }));
  return store;
}

describe.each(DATABASES)('forgetting on $name', (database) => {
  test('leaves no id or text of the user in any table, and all that is others’', async () => {
    const url = await database.fresh();
    const store = await played(url);
    const holdings = { builds: 1, settings: true, duellists: 0, homebrew: 0, channelIds: [CHANNEL, ALONE] };
    expect(await store.holdings(PLAYER)).toEqual(holdings);
    expect(await store.forget(request(PLAYER))).toEqual(holdings);

    expect(await everythingIn(database, url)).not.toMatch(new RegExp(`${PLAYER}|secret(?!.":)|${ALONE}`, 'i'));
    expect(await store.settings.defaults({ userId: PLAYER, channelId: CHANNEL })).toEqual([]);
    expect(await store.holdings(DM)).toEqual({
      builds: 1,
      settings: true,
      duellists: 0,
      homebrew: 0,
      channelIds: [CHANNEL],
    });
    const fight = await store.fights.read(CHANNEL);
    expect([fight.dm, damageTaken(fight), ...names(fight)]).toEqual([DM, 45, 'Homebrew horror', '#2']);
    expect(fight.combatants[0].temp.map((pool) => pool.source)).toEqual(['', 'Homebrew ward']);
  });

  test('keeps the undo history of the others whole', async () => {
    const store = await played(await database.fresh());
    await store.forget(request(PLAYER));
    for (let i = 0; i < 47; i++) await store.fights.undo(request(), () => {});
    const { fight, entries } = await store.fights.log(CHANNEL, { skip: 0, take: 5 });
    expect([damageTaken(fight), ...names(fight)]).toEqual([0, 'Homebrew horror', '#2']);
    expect(entries.map((entry) => entry.by)).toEqual([null, DM]);
  });

  test('reaches the names that a DM gave to monsters, and frees the seat', async () => {
    const url = await database.fresh();
    const store = await played(url);
    await store.forget(request(DM));
    expect(await everythingIn(database, url)).not.toMatch(new RegExp(`${DM}|homebrew`, 'i'));
    const fight = await store.fights.read(CHANNEL);
    expect([fight.dm, ...names(fight)]).toEqual([null, '#1', 'Secret Sam']);
  });

  test('reaches someone who was only given a character, and someone who came back', async () => {
    const url = await database.fresh();
    const store = openStore(url);
    for (const name of ['Secret Sam', 'Secret Sue']) {
      await store.fights.change(request(), add(name, { owner: PLAYER }));
      await store.forget(request(PLAYER));
      expect(await everythingIn(database, url)).not.toMatch(new RegExp(`${PLAYER}|secret(?!.":)`, 'i'));
    }
  });

  test('lets others write while it works, and reaches their steps too', async () => {
    const url = await database.fresh();
    const store = await played(url);
    let isDone = false;
    const forgetting = store.forget(request(PLAYER)).finally(() => {
      isDone = true;
    });
    while ((await store.builds.list(PLAYER)).length > 0) await setImmediate();
    const { fight } = await store.fights.change(request(), hit());
    expect([isDone, ...names(fight)]).toEqual([false, 'Homebrew horror', 'Secret Sam']);
    await forgetting;
    expect(await everythingIn(database, url)).not.toMatch(new RegExp(`${PLAYER}|secret(?!.":)`, 'i'));
  });

  test('delivered again late, it does not delete what was saved since', async () => {
    const store = openStore(await database.fresh());
    const twice = request();
    await store.forget(twice);
    await store.builds.save(request(), [{ name: 'New', line: 'Fighter 1' }], false);
    await expect(store.forget(twice)).rejects.toThrow(AlreadyHandled);
    expect(await store.builds.list(DM)).toHaveLength(1);
  });
});

test('the bytes of a forgotten user are gone from the SQLite files too, though another process was reading', async () => {
  const folder = scratchPath();
  const store = await played(`file:${join(folder, 'a.db')}`);
  const bytes = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  expect(bytes().join()).toContain('Secret');
  const reader = new DatabaseSync(join(folder, 'a.db'));
  reader.exec('begin; select * from builds');
  const forgetting = store.forget(request(PLAYER));
  while ((await store.holdings(PLAYER)).channelIds.length > 0) await setImmediate();
  setTimeout(() => reader.close(), 50);
  await forgetting;
  expect(bytes().filter((text) => text.includes(PLAYER) || text.includes('Secret'))).toHaveLength(0);
});
