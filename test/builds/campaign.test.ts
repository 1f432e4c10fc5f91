import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fighterOf } from '../../src/builds/fighter.js';
import { parseBuild } from '../../src/builds/line/parse.js';
import { sheetOf } from '../../src/builds/total.js';
import { fromFormat1 } from '../../src/store/format-1-lines.js';
import { BOB, testBot } from '../support/bot.js';
import { scratchPath } from '../support/scratch.js';

const sheet = (line) => sheetOf(parseBuild(line, { game: 'dnd-3.5' }));
const ZED = '/build save name:Zed build:Tiefling Fighter 5, Dex 14, Con 14 game:5e';

async function botWith(line) {
  const bot = testBot();
  await bot.run(line);
  return bot;
}

describe('/build save', () => {
  test('keeps the fighting figures, through an export too', async () => {
    const bot = await botWith(`${ZED} ac:18 initiative:+3 attack:+7 damage:1d8+4 slashing`);
    const file = scratchPath('builds.json');
    writeFileSync(file, (await bot.run('/build export')).files[0].data);
    await bot.command('build import', { file }, BOB);
    expect((await bot.run('/build show name:Zed', BOB)).field('In a fight')).toBe(
      'AC 18 · Init +3\nAttack +7 · Damage 1d8+4 slashing\nSaves (no gear): Dex +2, Con +5\nResists fire',
    );
  });

  test('half an attack says what it lacks', async () => {
    const reply = await testBot().run(`${ZED} attack:+7`);
    expect(reply.field('In a fight')).toContain('It attacks once it has damage too.');
  });

  test('with no build it changes only the figures given', async () => {
    const bot = await botWith(`${ZED} ac:18 attack:+7`);
    const reply = await bot.run('/build save name:zed ac:20');
    expect(reply.field('Build')).toBe(
      'Tiefling Fighter 5, Con 14, Dex 14, AC 20, attack "+7", no house rules, 5e 2014, fixed',
    );
  });

  test.each([
    [`${ZED} attack:2d6`, 'looks like damage'],
    [`${ZED} damage:lots`, 'lots'],
    [`${ZED} initiative:fast`, 'Give the bonus to initiative'],
    ['/build save name:Zed ac:12', 'no saved build called “Zed”'],
    ['/build save name:Zed', 'Give the build to save'],
  ])('refuses %s, and saves nothing', async (line, words) => {
    const bot = testBot();
    const reply = await bot.run(line);
    expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining(words)]);
    expect((await bot.run('/build list')).title).toBe('No saved builds');
  });
});

describe('/build levelup', () => {
  test("follows the build's method, and keeps an entered die for good", async () => {
    const bot = await botWith(ZED);
    const sixth = await bot.run('/build levelup name:Zed class:fighter');
    expect([sixth.title, sixth.numbers('Hit points')]).toEqual(['Zed reaches level 6', [52]]);
    expect((await bot.run('/build levelup name:Zed class:rogue roll:7')).text).toContain(
      '+9 HP: Rogue d8 entered 7, Con +2',
    );
    await bot.run('/build levelup name:Zed class:fighter con:16 feats:Tough');
    const shown = await bot.run('/build show name:Zed');
    expect(shown.numbers('Hit points')).toEqual([10 + 6 * 6 + 7 + 8 * 3 + 16]);
    expect(shown.field('Build')).toMatch(
      /^Tiefling Fighter 6 \/ Rogue 1 \/ Fighter 1, Con 16, Tough, .*fixed, rolls \? \? \? \? \? \? 7 \?$/,
    );
  });

  test('a rolled die shows its seed, replays from it, and is the one that is stored', async () => {
    const line = '/build save name:Bo build:Barbarian 2, Con 14, rolls 12 3';
    const [bot, other] = [await botWith(line), await botWith(line)];
    const rolled = await bot.run('/build levelup name:Bo class:bbn');
    const replay = await other.run(`/build levelup name:Bo class:bbn seed:${rolled.footer.replace('seed: ', '')}`);
    expect(rolled.field('Build')).toMatch(/rolls 12 3 \d+$/);
    expect([replay.field('Build'), (await bot.run('/build show name:Bo')).field('Build')]).toEqual([
      rolled.field('Build'),
      rolled.field('Build'),
    ]);
  });

  test("a sheet's own hit points grow with it, and a class of one's own is known by name", async () => {
    const bot = await botWith('/build save name:Bo build:Mystic 2 (d8), Con 12, hp 18 game:5e');
    expect((await bot.run('/build levelup name:Bo class:mystic roll:8')).field('Build')).toMatch(
      /^Mystic 3 \(d8\), Con 12, HP 27,/,
    );
  });

  test('a late cleric level does not reroll the levels before it', async () => {
    const bot = await botWith('/build save name:Bo build:Barbarian 2, Con 10, luck reroll');
    expect((await bot.run('/build levelup name:Bo class:cleric')).numbers('Hit points')).toEqual([23]);
  });

  test('two at once both count', async () => {
    const bot = await botWith(ZED);
    await Promise.all([1, 2].map((roll) => bot.run(`/build levelup name:Zed class:fighter roll:${roll}`)));
    expect((await bot.run('/build show name:Zed')).numbers('Hit points')).toEqual([44 + 3 + 4]);
  });

  test.each([
    ['name:Zed class:wizard roll:7', 'a d6, which cannot show 7'],
    ['name:Zed class:wizard roll:1d6+2', 'give the face that the die showed'],
    ['name:Zed class:wizard roll:3 seed:x', 'not both'],
    ['name:Zed class:pugilist', 'pugilist 1 (d8)'],
    ['name:Zd class:wizard', 'Did you mean “Zed”?'],
  ])('refuses %s, and changes nothing', async (options, words) => {
    const bot = await botWith(ZED);
    const reply = await bot.run(`/build levelup ${options}`);
    expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining(words)]);
    expect((await bot.run('/build show name:Zed')).numbers('Hit points')).toEqual([44]);
  });
});

describe('what a build brings to a fight', () => {
  test('in 3.5', () => {
    const line = 'Halfling Barbarian 7 / Rogue 2, Dex 16, Con 14, Improved Initiative, Great Fortitude, Will +4';
    expect(fighterOf(sheet(line))).toMatchObject({
      level: 9,
      hp: 76,
      initiative: 7,
      saves: { fort: 10, ref: 9, will: 4 },
      hitDice: [12, 12, 12, 12, 12, 12, 12, 6, 6],
      dr: 1,
      rageHp: 18,
      evasion: 'evasion',
    });
  });

  test.each([
    ['Fighter 5, Con 14, 5e', { con: 5 }],
    ['Wizard 9, Con 14, Dex 12, Resilient (Con), 5e', { dex: 1, con: 6 }],
    ['Paladin 6, Con 14, Cha 16, 5e', { con: 5, cha: 9 }],
    ['Paladin 6, Con 14, 5e', {}],
    ['Warblade 6, Con 14', {}],
  ])('%s has only the saves that can be told', (line, saves) => {
    expect(fighterOf(sheet(line)).saves).toEqual(saves);
  });

  test.each([
    ['Tiefling Fighter 1', [['resistance', 'cold fire lightning', 5]]],
    ['Dwarf Forge Cleric 5, 5e', [['resistance', 'poison', null]]],
    [
      'Forge Cleric 17, 5e',
      [
        ['resistance', 'fire', null],
        ['immunity', 'fire', null],
      ],
    ],
    ['Dragonborn (White Dragon) Bard 1, 2024', [['resistance', 'cold', null]]],
    ['Dragonborn Bard 1, 2024', []],
    ['Barbarian 10', [['dr', 'bludgeoning piercing slashing', 2]]],
  ])('%s has its defences', (line, defences) => {
    expect(
      fighterOf(sheet(line)).defences.map(({ kind, types, amount }) => [kind, types.toSorted().join(' '), amount]),
    ).toEqual(defences);
  });
});

describe('lines of format 1 keep their totals', () => {
  const OLD = {
    'Goliath Barbarian 2, base Con 14, no house rules, 3.5 SRD, average': 22.5,
    'Minotaur Fighter 2, Con 14, no house rules, 3.5 SRD, rolls 10 3': 17,
    'Dragonborn Fighter 1, amulet +2, no house rules, 3.5 SRD, average': 11,
    'Githyanki Fighter 1, base Con 14, no house rules, 3.5 SRD, average': 12,
    'Warforged Fighter 1, base Con 14, no house rules, 5e 2014, fixed': 12,
    'Dwarf Fighter 1, Con 14, Dwarven Toughness, no house rules, 5e 2014, fixed': 12,
  };

  test('when upgraded', () => {
    expect(Object.keys(OLD).map((line) => sheet(fromFormat1(line)).total)).toEqual(Object.values(OLD));
  });

  test('from a version 1 file', async () => {
    const [bot, file] = [testBot(), scratchPath('builds.json')];
    const builds = Object.keys(OLD).map((build, name) => ({ name, build }));
    writeFileSync(file, JSON.stringify({ kind: 'hitdice builds', version: 1, builds }));
    await bot.command('build import', { file });
    for (const { name, build } of builds) {
      expect((await bot.command('build show', { name })).numbers('Hit points')).toEqual([OLD[build]]);
    }
  });
});
