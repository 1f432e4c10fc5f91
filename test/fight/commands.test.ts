import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { ALICE, BOB, testBot } from '../support/bot.js';
import { laterPages } from '../support/pages.js';
import { botAfter, CAROL, numbersOf } from './night.js';

test('the examples play one fight from start to end', async () => {
  const bot = testBot();
  const fight = commands.find(({ name }) => name === 'fight');
  for (const example of fight.subcommands.flatMap(({ examples }) => examples)) {
    expect((await bot.run(example)).refused, example).toBe(false);
  }
});

describe('adding', () => {
  test('monsters are numbered, shown to the DM in private and announced without numbers', async () => {
    const reply = await testBot().run('/fight add name:ogre count:2 method:average');
    expect(reply.private).toBe(true);
    expect(reply.text).toContain('Ogre 1 and Ogre 2 join at 59 HP each (monsters, hidden)');
    expect(reply.followUp.private).toBe(false);
    expect(reply.followUp.text).toContain('Ogre 1 and Ogre 2 join');
    expect(reply.followUp.text).not.toMatch(/59|average/);
  });

  test('a batch is announced in one line, with its defences for the DM, and so does the log', async () => {
    const bot = testBot();
    const reply = await bot.run('/fight add name:skeleton count:6 method:average');
    const line = 'Skeleton 1 to Skeleton 6 join at 13 HP each (monsters, hidden; immune to poison; vulnerable to';
    expect(reply.text).toContain(line);
    expect(reply.followUp.body.content).toBe('**Skeleton 1** to **Skeleton 6** join\n-# 5e 2014');
    expect((await bot.run('/fight log private:true')).text).toContain(line);
  });

  test('whoever makes a monster with hp is told how to get a character instead', async () => {
    for (const options of ['name:Wolf hp:20', 'name:Mira hp:20 hidden:true']) {
      expect((await testBot().run(`/fight add ${options}`)).text).toContain('For a character, use kind:character');
    }
  });

  test.each([
    ['name:ogre method:max', 'Ogre 91/91 · hidden'],
    ['name:ogre method:average game:3.5', 'Ogre 29/29 · hidden'],
    ['name:ogre hp:70', 'Ogre 70/70 · hidden'],
    ['name:ogre method:average hidden:false', 'Ogre 59/59\n'],
    ['name:Wolf hp:20 kind:character', 'Wolf 20/20\n'],
    ['name:Grik hp:20 hidden:true', 'Grik 20/20 · hidden'],
    ['name:newt method:max game:nethack', 'Newt 4/4'],
    ['name:dragon method:max game:hack', 'Dragon 80/80'],
  ])('%s', async (options, expected) => {
    expect(await numbersOf(await botAfter(`/fight add ${options}`))).toContain(expected);
  });

  test('a guessed monster says how to get a character instead', async () => {
    expect((await testBot().run('/fight add name:Grog')).text).toMatch(/undo and give its hp.*Frog joins/s);
  });

  test('a seed gives the same monsters again, and says that it is a replay', async () => {
    const first = await testBot().run('/fight add name:ogre count:3');
    const again = await testBot().run('/fight add name:ogre count:3 seed:seed2');
    expect(first.text).toContain('5e 2014 · seed: seed2');
    expect(again.text).toContain(/Ogre 1 to Ogre 3 join at \d+, .*/.exec(first.text)[0]);
    expect(again.text).toContain('Replay');
  });

  test("the game is the open fight's, then the default", async () => {
    const bot = testBot({ defaults: async () => [{ game: 'dnd-5e-2024' }] });
    expect((await bot.run('/fight add name:Mira hp:9')).text).toContain('5e 2024');
    await bot.run('/fight set game:3.5');
    expect((await bot.run('/fight add name:ogre method:average')).text).toContain('Ogre joins at 29/29');
    expect((await bot.run('/fight damage target:Mira amount:11')).text).toContain('-2/9, dying');
  });

  test('a saved build brings its total rounded down, its DR and its rage', async () => {
    const bot = testBot();
    const builds = [{ name: 'Brann', line: 'Barbarian 8, Con 14, 3.5, average' }];
    await bot.services.store.builds.save({ userId: ALICE.userId, interactionId: '1' }, builds, false);
    expect((await bot.suggest('fight add', 'name', { name: 'br' }))[0].value).toBe('Brann');
    expect((await bot.run('/fight add name:brann')).text).toContain(
      'Brann joins at 73/73 (a character, in the open; DR 1/-)',
    );
    expect((await bot.run('/fight set rage:on')).text).toContain('raging, +16 HP, 7 rounds → 89/89');
  });

  test('an ambiguous name gets a private menu', async () => {
    const bot = testBot();
    const menu = await bot.run('/fight add name:mephit count:2 method:average');
    expect(menu.private).toBe(true);
    expect((await bot.choose(menu, 'Ice Mephit')).text).toContain('Ice Mephit 2 join at 21 HP each');
  });

  test('each channel has its own fight', async () => {
    const bot = await botAfter('/fight add name:Mira hp:20');
    expect((await bot.run('/fight show', { channelId: '300000000000000009' })).text).toContain('There is no fight');
  });
});

test('dice are rolled once for all the targets, with their odds and seed', async () => {
  const bot = await botAfter('/fight add name:A hp:90', '/fight add name:B hp:90');
  const reply = await bot.run('/fight damage target:all amount:8d6 type:fire half:B');
  const total = Number(/= (\d+)/.exec(reply.text)[1]);
  expect(reply.private).toBe(false);
  expect(reply.text).toMatch(/percentile · average 28, range 8 to 48/);
  expect(reply.text).toContain(`A takes ${total} fire → ${90 - total}/90`);
  expect(reply.text).toContain(`B takes ${total >> 1} of ${total} fire (saved for half)`);
  expect(reply.text).toMatch(/seed: seed\d/);
});

test.each(['8d1 fire', '8 fire damage', '8d1[fire]'])('the amount %s names its type', async (amount) => {
  const bot = await botAfter('/fight add name:A hp:20 resists:fire');
  expect((await bot.command('fight damage', { target: 'A', amount })).text).toContain('A takes 4 of 8 fire');
});

test('an amount says how it was read, where that may surprise', async () => {
  const bot = await botAfter('/fight add name:A hp:90');
  expect((await bot.run('/fight damage target:A amount:3 (2d6)')).text).toContain('read as a printed average');
});

test('dice that come out below 0 do nothing', async () => {
  const bot = await botAfter('/fight add name:A hp:9', '/fight damage target:A amount:4');
  expect((await bot.run('/fight heal target:A amount:1d1-1d100+1 seed:x')).text).toContain('A regains 0 → 5/9');
});

test.each([
  ['/fight add name:Mira hp:5', 'Mira is already in this fight'],
  ['/fight add name:Zzyzx', 'To add a character, give its hp'],
  ['/fight add name:goblin count:50', 'at most 50 combatants'],
  ['/fight add name:Psicrystal game:3.5', 'Give them with hp'],
  ['/fight add name:mephit dr:2', 'fits several monsters'],
  ['/fight damage target:Mira, Nobody amount:3', '“Nobody” is not in this fight'],
  ['/fight damage target:Mira amount:-3', 'cannot be below 0'],
  ['/fight damage target:Mira amount:3 type:love', '“love” is not a damage type'],
  ['/fight damage target:Mira amount:3 half:Ogre', 'not among the targets'],
  ['/fight set target:Mira', 'Say what to change'],
  ['/fight set target:Mira hp:21', 'has a maximum of 20'],
  ['/fight set target:Mira hp:-1', 'stop at 0'],
  ['/fight set target:Mira partner:Mira', 'needs one partner'],
])('%s is refused and changes nothing', async (line, reason) => {
  const bot = await botAfter('/fight add name:Mira hp:20', '/fight add name:ogre');
  const before = await numbersOf(bot);
  const reply = await bot.run(line);
  expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining(reason)]);
  expect(await numbersOf(bot)).toBe(before);
});

describe('permissions', () => {
  async function table() {
    const bot = testBot();
    await bot.run('/fight add name:Bran hp:20', BOB);
    await bot.run('/fight add name:ogre method:average');
    await bot.run('/fight add name:Cora hp:20', CAROL);
    return bot;
  }

  test.each([
    '/fight add name:Wolf hp:11',
    '/fight damage target:Ogre, Bran amount:3',
    '/fight heal target:all amount:3',
    '/fight temp target:all amount:3',
    '/fight set max_hp:30',
    '/fight remove target:Bran',
  ])('a player may %s', async (line) => expect((await (await table()).run(line, BOB)).refused).toBe(false));

  test.each([
    ['/fight add name:goblin', 'can add monsters'],
    [`/fight add name:X hp:3 player:${CAROL.userId}`, "someone else's character"],
    ['/fight add name:X hp:3 count:2', 'several at once'],
    ['/fight damage target:all amount:3', 'Cora is not your character'],
    ['/fight set target:Ogre hidden:false', 'Ogre is not your character'],
    ['/fight set target:Ogre hp:999', 'Ogre is not your character'],
    ['/fight set partner:Cora', 'Cora is not your character'],
    [`/fight set dm:${BOB.userId}`, 'hand it over'],
    ['/fight set game:3.5', 'change its game'],
    ['/fight remove target:Ogre', 'Ogre is not your character'],
    ['/fight undo', 'DM can undo'],
    ['/fight end', 'Manage Server'],
  ])('a player may not %s', async (line, reason) => {
    const reply = await (await table()).run(line, BOB);
    expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining(reason)]);
  });

  test('a player cannot undo even their own roll', async () => {
    const bot = await table();
    await bot.run('/fight damage target:Bran amount:3d1', BOB);
    expect((await bot.run('/fight undo', BOB)).refused).toBe(true);
    expect((await bot.run('/fight undo')).text).toContain('~~Bran takes 3 → 17/20~~');
    expect(await numbersOf(bot)).toContain('Bran 20/20');
  });

  test('the opener stands in until a monster is added', async () => {
    const bot = testBot();
    await bot.run('/fight add name:Bran hp:20', BOB);
    expect((await bot.run('/fight add name:ogre')).text).toContain(`The DM is now <@${ALICE.userId}>`);
    expect((await bot.run('/fight end', BOB)).refused).toBe(true);
  });

  test('whoever ends a fight can take that back, and nothing before it', async () => {
    const bot = await table();
    const manager = { ...CAROL, permissions: PermissionFlagsBits.ManageGuild };
    await bot.run('/fight end', manager);
    expect((await bot.run('/fight undo', manager)).text).toContain('Undone: End of the fight');
    expect(await numbersOf(bot, manager)).toContain('Ogre Unhurt');
    expect((await bot.run('/fight undo', manager)).refused).toBe(true);
  });

  test('a player cannot hit a monster in secret, though the DM can', async () => {
    const bot = await table();
    const line = '/fight damage target:Ogre amount:3 private:true';
    expect((await bot.run(line, BOB)).followUp.text).toContain('Ogre is hit for 3 → Hurt');
    expect((await bot.run(line)).followUp).toBeUndefined();
  });

  test('the numbers go with the fight when it is handed over', async () => {
    const bot = await table();
    expect((await bot.run(`/fight set dm:${BOB.userId}`)).text).toContain(`The DM is now <@${BOB.userId}>`);
    expect(await numbersOf(bot, BOB)).toContain('Ogre 59/59');
    expect(await numbersOf(bot)).toContain('Ogre Unhurt');
  });

  test('Manage Server ends a fight without seeing into it, and the DM can bring it back', async () => {
    const bot = await table();
    const ended = await bot.run('/fight end private:true', { ...CAROL, permissions: PermissionFlagsBits.ManageGuild });
    expect([ended.title, ended.text.includes('59'), ended.followUp?.title]).toEqual([
      'The fight is over',
      false,
      'The fight is over',
    ]);
    expect((await bot.run('/fight show')).text).toContain('/fight undo brings it back');
    await bot.run('/fight undo');
    expect(await numbersOf(bot)).toContain('Ogre 59/59');
  });
});

test('an interaction delivered twice counts once', async () => {
  const bot = await botAfter('/fight add name:Mira hp:20');
  const twice = { interactionId: '900000000000000001' };
  await bot.run('/fight damage target:Mira amount:3', twice);
  expect((await bot.run('/fight damage target:Mira amount:3', twice)).text).toContain('counted once');
  expect(await numbersOf(bot)).toContain('Mira 17/20');
});

test('a forgotten DM leaves no name, dice or seed, and the fight goes on under the next', async () => {
  const bot = await botAfter('/fight add name:Mira hp:20', '/fight add name:ogre seed:zebra');
  await bot.run('/fight add name:Bran hp:20', BOB);
  await bot.press(await bot.run('/forget'), 'Yes, delete everything');
  await bot.run('/fight add name:goblin', BOB);
  expect((await bot.run('/fight damage target:#1 amount:5', BOB)).text).toContain('#1 takes 5 → 15/20');
  const log = (await bot.run('/fight log private:true', BOB)).text;
  expect(log).toContain('by someone · 5e 2014\n#2 joins');
  expect(log).not.toMatch(new RegExp(`Mira|zebra|7d10|${ALICE.userId}`));
});

test('autocomplete completes the last name of a list', async () => {
  const bot = await botAfter('/fight add name:ogre count:2', '/fight add name:Mira hp:20');
  const offered = async (target) => (await bot.suggest('fight damage', 'target', { target })).map(({ name }) => name);
  expect(await offered('')).toEqual(['Ogre 1', 'Ogre 2', 'Mira', 'all', 'monsters', 'characters']);
  expect(await offered('ogre 1, o')).toEqual(['ogre 1, Ogre 2']);
});

test('a name stays text', async () => {
  const reply = await testBot().command('fight add', { name: '[x](https://a.b) <@1> **', hp: 5 });
  expect(reply.markdown).toContain('\\[x\\](https\\://a.b) \\<@1\\> \\*\\*');
  expect(reply.markdown).not.toContain('[x](');
});

test.each(['\u3164', '\u2800\u2800', '\u{E0041}', '\uFE0F\u034F', '\u2063 \u115F', '\u0301'])(
  'a name that shows nothing is refused: %j',
  async (name) => {
    const reply = await testBot().command('fight add', { name, hp: 5 });
    expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining('cannot be a name')]);
  },
);

test('a source that swells when it is normalised is refused', async () => {
  const bot = await botAfter('/fight add name:Mira hp:20');
  const reply = await bot.command('fight temp', { target: 'Mira', amount: 3, source: '\uFDFA'.repeat(100) });
  expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining('at most 100 characters')]);
});

test('a 3.5 ghoul is immune to poison in its entry, in a search and in a fight', async () => {
  const bot = await botAfter(
    '/fight add name:ghoul game:3.5 method:average',
    '/fight damage target:all amount:6 type:poison',
  );
  expect(await numbersOf(bot)).toContain('13/13');
  expect((await bot.run('/bestiary find game:3.5 resists:poison text:ghoul')).text).toMatch(/Ghoul · immune/);
  const pages = await laterPages(bot, await bot.run('/bestiary compare first:ghoul second:ogre game:3.5'));
  expect(pages.map(({ text }) => text).join('\n')).toMatch(/A: poison/);
});
