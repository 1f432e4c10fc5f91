import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Database } from '../../src/store/database/database.js';
import { AlreadyHandled } from '../../src/store/writer.js';
import { DATABASES, openStore } from '../support/databases.js';

const ASKER = { userId: '1', channelId: '2', parentChannelId: '3', guildId: '4' };
const USER = { kind: 'user', id: '1' };

const choose = (settings, scope, change) => settings.change(scope, randomUUID(), change);
const games = async (settings, asker = ASKER) => (await settings.defaults(asker)).map((each) => each.game);

/** Moves the cache's clock on. It rereads the time once a millisecond. */
async function secondsLater(seconds) {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + seconds * 1000);
  await new Promise((resolve) => setTimeout(resolve, 5));
}

afterEach(() => vi.restoreAllMocks());

describe.each(DATABASES)('defaults on $name', (database) => {
  async function withUserGame() {
    const url = await database.fresh();
    const { settings } = openStore(url);
    await choose(settings, USER, { game: 'mine' });
    return { url, settings };
  }

  test('come from the thread, its channel, the user and the server, in that order', async () => {
    const { url, settings } = await withUserGame();
    await choose(settings, { kind: 'server', id: '4' }, { game: 'server' });
    await choose(settings, { kind: 'channel', id: '3' }, { game: 'parent' });
    await choose(settings, { kind: 'channel', id: '2' }, { game: 'thread' });
    const other = openStore(url).settings;
    expect(await games(other)).toEqual(['thread', 'parent', 'mine', 'server']);
    // In an old server, the first channel has the server's own id.
    expect(await games(other, { userId: '9', channelId: '4' })).toEqual([]);
  });

  test('a change keeps what it does not name, and no row is left when all is cleared', async () => {
    const { url, settings } = await withUserGame();
    expect(await choose(settings, USER, { houseRules: 'luck' })).toEqual({ game: 'mine', houseRules: 'luck' });
    expect(await choose(settings, USER, { game: null })).toEqual({ houseRules: 'luck' });
    await choose(settings, USER, { houseRules: null });
    expect(await settings.defaults(ASKER)).toEqual([]);
    expect(await database.query(url, 'select * from settings')).toEqual([]);
  });

  test('a change delivered again late does not undo a newer one', async () => {
    const { settings } = await withUserGame();
    await settings.change(USER, 'twice', { game: 'old' });
    await choose(settings, USER, { game: 'new' });
    await expect(settings.change(USER, 'twice', { game: 'old' })).rejects.toThrow(AlreadyHandled);
    expect(await games(settings)).toEqual(['new']);
  });

  test('many keystrokes cost one query, also for a user who has no settings', async () => {
    const { settings } = await withUserGame();
    const read = vi.spyOn(Database.prototype, 'read');
    for (let i = 0; i < 50; i++) await settings.defaults({ ...ASKER, userId: '9' });
    expect(read).toHaveBeenCalledTimes(1);
  });

  test('new users cost no query while the table is small', async () => {
    const { settings } = await withUserGame();
    const read = vi.spyOn(Database.prototype, 'read');
    for (let i = 10; i < 60; i++) expect(await games(settings, { ...ASKER, userId: `${i}` })).toEqual([]);
    expect(read).toHaveBeenCalledTimes(1);
  });

  test('a table that has grown too large to hold is read by scope', async () => {
    const { url, settings } = await withUserGame();
    await games(settings);
    const rows = Array.from({ length: 2500 }, (_, i) => `('user', '${100 + i}', 'game ${i}')`);
    await database.query(url, `insert into settings (scope, id, game) values ${rows}`);
    await secondsLater(6);
    expect(await games(settings, { ...ASKER, userId: '2599' })).toEqual(['game 2499']);
    const read = vi.spyOn(Database.prototype, 'read');
    for (let i = 0; i < 5; i++) expect(await games(settings)).toEqual(['mine']);
    expect(read).toHaveBeenCalledTimes(1);
    await choose(settings, USER, { game: 'new' });
    expect(await games(settings)).toEqual(['new']);
  });

  test('a change shows at once where it was made, and within seconds elsewhere', async () => {
    const { url, settings } = await withUserGame();
    const other = openStore(url).settings;
    await Promise.all([games(settings), games(other)]);
    await choose(settings, USER, { game: 'new' });
    expect([await games(settings), await games(other)]).toEqual([['new'], ['mine']]);
    await secondsLater(6);
    expect(await games(other)).toEqual(['new']);
  });

  test.each([
    ['some scopes', (settings) => settings.read([USER])],
    ['the table', games],
  ])('a slow read of %s does not bring back what a change has replaced', async (_, readSlowly) => {
    const { settings } = await withUserGame();
    const { read } = Database.prototype;
    vi.spyOn(Database.prototype, 'read').mockImplementationOnce(async function (query) {
      const rows = await read.call(this, query);
      await choose(settings, USER, { game: 'new' });
      return rows;
    });
    await readSlowly(settings);
    expect(await games(settings)).toEqual(['new']);
  });

  test('the last known ones serve while reads fail or hang, and only one read hangs', async () => {
    const { settings } = await withUserGame();
    await secondsLater(6);
    const read = vi.spyOn(Database.prototype, 'read').mockRejectedValueOnce(new Error('down'));
    read.mockReturnValue(new Promise(() => {}));
    for (let i = 0; i < 5; i++) expect(await games(settings)).toEqual(['mine']);
    expect(read).toHaveBeenCalledTimes(2);
  });
});
