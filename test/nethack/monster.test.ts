import { expect, it } from 'vitest';
import { BUILT_IN_GAMES, builtInMonsters } from '../../src/games/index.js';
import { MAX_GAME_ID, MAX_MONSTER_ID } from '../../src/games/ruleset.js';
import { MONSTER_HP_KEYS, monsterHpState } from '../../src/views/monster/hit-points.js';
import { rollButton } from '../../src/views/roll/controls.js';
import { testBot } from '../support/bot.js';

const run = (options) => testBot().run(`/hp monster ${options}`);

it.each([
  ['name:iron golem', 80, [80], /fixed by its material/],
  ['name:iron golem game:5.0', 120, [120], /fixed by its material/],
  ['name:newt', 2.5, [1, 4], /level 0 monster rolls 1d4/],
  ['name:Death', 45, [10, 80], /Rider/],
  ['name:Demogorgon', 200, [200], /2 × \(106 − 6\)/],
  ['name:red dragon', 97.5, [75, 120], /adult dragon/],
  ['name:red dragon plane:astral', 176, [176], /depth 59.*In the endgame/],
  ['name:fire elemental plane:fire', 162, [36, 288], /tripled/],
  ['name:soldier ant level:4 count:6', 18, [4, 32], /4d8/],
  ['name:Archon plane:astral depth:45 xl:14', 112.5, [25, 200], /depth 52.*19 becomes 25/],
  ['name:Archon plane:astral depth:4 xl:1', 81, [18, 144], /real Sanctum lies at 45 to 53/],
  ['name:dragon game:hack', 80, [80], /always has 80/],
  ['name:lich game:5e', 135, [72, 198], /18d8 \+ 54/],
  ['name:rat game:5e', 1.75, [1, 3], /0 counts as 1/],
  ['name:centipede swarm game:3.5', 32.63, [9, 63], /never takes one below 1/],
])('%s', async (options, average, range, rule) => {
  const reply = await run(options);
  expect([reply.numbers('Average'), reply.numbers('Range')]).toEqual([[average], range]);
  expect(reply.field('Rule')).toMatch(rule);
  expect([reply.private, reply.buttons]).toEqual([false, ['Roll again', 'Odds', 'Track']]);
});

it.each([
  ['name:red dragon method:average', 97],
  ['name:red dragon method:max', 120],
  ['name:Aboleth Mage game:3.5 method:average', 177],
])('takes a figure for %s', async (options, result) => {
  expect((await run(options)).numbers('Result')[0]).toBe(result);
});

it.each([
  ['name:iron golem', /^NetHack 5.0: always 120.$/],
  ['name:gnome lord game:3.4 level:3', /^NetHack 5.0: 4 to 24, average 13.5.$/],
  ['name:soldier ant game:5.0', /^Assumed: its base level of 3/],
  ['name:soldier ant game:5.0 depth:20', /^Assumed: a level 1 hero.$/],
  ['name:soldier ant game:5.0 xl:20 plane:air', /^Assumed: a Sanctum at depth 49.$/],
  ['name:soldier ant level:4 depth:9 plane:air', /^Not used: depth, as you gave its level.\nNot used: plane/],
  ['name:Juiblex level:4', /^Not used: level, as its level is fixed.$/],
  ['name:Wizard of Yendor xl:4', /^Not used: xl.*never been killed/s],
  ['name:goblin game:5e level:4 xl:2', /^Not used: level and xl/],
  ['name:goblin game:5e method:max seed:x', /^Not used: seed/],
  ['name:long worm game:5.0', /gains 2d2/],
  ['name:long worm game:hack', /Gains 3 for each segment/],
])('notes what matters for %s', async (options, pattern) => {
  expect((await run(options)).field('Notes')).toMatch(pattern);
});

it('says nothing of 5.0 where it agrees', async () => {
  expect((await run('name:red dragon')).text).not.toContain('5.0');
});

it('answers for a monster without dice', async () => {
  const reply = await run('name:Psicrystal game:3.5 count:2');
  expect([reply.private, reply.field('Result')]).toEqual([false, expect.stringMatching(/^Half of its master's/)]);
  expect(reply.field('Notes')).toContain('Not used: count');
});

it('says when the name was a guess, and refuses one that fits nothing', async () => {
  expect((await run('name:cocatrice')).text).toContain('cocatrice');
  expect((await run('name:xyzzyplugh')).refused).toBe(true);
});

it('keeps every option, and the seed, through the menu of an ambiguous name', async () => {
  const bot = testBot();
  const options = 'count:3 depth:47 xl:20 plane:air seed:smaug';
  const picked = await bot.choose(await bot.run(`/hp monster name:dragon ${options}`), 'baby red dragon');
  expect(picked.text).toBe((await bot.run(`/hp monster name:baby red dragon ${options}`)).text);
  expect(picked.text).toContain('Replay');
});

it('rolls as many again, in the same circumstances', async () => {
  const bot = testBot();
  const reply = await bot.run('/hp monster name:soldier ant level:4 count:6');
  const again = await bot.press(reply, 'Roll again');
  expect(again.field('Range')).toBe('4 to 32 each');
  expect(again.footer).not.toBe(reply.footer);
  expect(again.button('Track').custom_id).toBe(reply.button('Track').custom_id);
});

it('fits the longest state into a custom_id', () => {
  const monster = { game: { id: 'g'.repeat(MAX_GAME_ID) }, id: 'm'.repeat(MAX_MONSTER_ID) };
  const { custom_id } = rollButton(MONSTER_HP_KEYS, monsterHpState(monster, 50, { plane: 'astral' }), 'Roll', 50);
  expect(custom_id.length).toBeLessThanOrEqual(100);
});

it("keeps each seed's roll", async () => {
  const monsters = [
    'red dragon',
    'air elemental plane:air level:8',
    'newt game:5.0',
    'Locust Swarm game:3.5',
    'lich game:5e',
  ];
  const results = [];
  for (const name of monsters) results.push((await run(`name:${name} seed:amulet`)).numbers('Result')[0]);
  expect(results).toMatchInlineSnapshot(`
    [
      93,
      93,
      2,
      19,
      124,
    ]
  `);
});

it('answers for every monster of every game', async () => {
  const bot = testBot();
  for (const { name, game } of BUILT_IN_GAMES.flatMap(({ id }) => builtInMonsters(id))) {
    const reply = await bot.command('hp monster', { name, game: game.id });
    expect(reply.field('Result'), name).toMatch(/^(\d|Half)/);
    expect(reply.text).toContain(game.label);
  }
});
