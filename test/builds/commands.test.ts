import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLASSES_35 } from '../../src/games/dnd-3.5/characters/classes.js';
import { EXTRAS_35 } from '../../src/games/dnd-3.5/characters/extras.js';
import { Refusal } from '../../src/refusal.js';
import { testBot } from '../support/bot.js';

const HOUSE = 'house_rules:luck reroll, fighter toughness';

describe('/build calc', () => {
  test('gives the totals of published characters', async () => {
    const bot = testBot();
    const text = readFileSync(new URL('../fixtures/dnd-builds.jsonl', import.meta.url), 'utf8');
    for (const row of text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))) {
      const reply = await bot.command('build calc', {
        build: row.levels,
        game: row.game,
        race: row.race,
        con: row.con,
        feats: (row.toughness && `Toughness x${row.toughness}`) || (row.tough && 'Tough'),
        features: (row.toad && 'toad') || (row.draconic && 'draconic resilience'),
        ...(row.rolls ? { rolls: row.rolls.join(', ') } : { method: row.method }),
      });
      expect([row.levels, reply.numbers('Hit points')]).toEqual([row.levels, [row.hp]]);
    }
  });

  test.each([
    ['Barbarian2/Cleric1/Fighter2 con:21 feats:Toughness x4', 75, 85],
    ['Barbarian2/Cleric1/Fighter2/Sorcerer1/DD4 con:24 feats:Toughness x6 features:toad', 164, 184],
    [
      'Barbarian2/Cleric1/Fighter2/Sorcerer1/DD9 base_con:16 increases:3 gear:amulet +6, manual +1 feats:Toughness x8 features:toad',
      290,
      320,
    ],
  ])("totals the article's %s", async (options, total, raging) => {
    const bot = testBot();
    const reply = await bot.run(`/build calc build:${options} race:dwarf ${HOUSE}`);
    const details = await bot.press(reply, 'Details');
    expect([reply.private, reply.numbers('Hit points'), reply.numbers('Raging')[0]]).toEqual([false, [total], raging]);
    expect(details.field('Order used')).toMatch(/^Barbarian 1 \/ Cleric 1 \/ Barbarian 1 \/ Fighter 2/);
    expect(details.field('Rules check')).toBe('No problems found.');
  });

  test.each([
    ['Con 21, Toughness x2', 65],
    ['Sorcerer 1 / DD 4, Con 24, Toughness x4, toad', 147.5],
    ['Sorcerer 1 / DD 9, Con 30, Toughness x6, toad', 266],
  ])("totals the article's builds by the rules as written: %s", async (rest, total) => {
    const bot = testBot();
    const reply = await bot.run(`/build calc build:Dwarf Barbarian 2 / Cleric 1 / Fighter 2 / ${rest}`);
    const details = await bot.click(reply, 'build.details:');
    expect([reply.numbers('Hit points'), details.field('Rules check')]).toEqual([[total], 'No problems found.']);
  });

  test('shows the range and the middle 90%, and says what it assumed', async () => {
    const reply = await testBot().run('/build calc build:Fighter 3');
    expect(reply.field('Range')).toBe('12 to 30 if rolled\nMiddle 90%: 14 to 28');
    expect(reply.text).toContain('Con 10 is assumed');
    expect(reply.field('Raging')).toBeUndefined();
  });

  test('an illegal build still gets its total, in public', async () => {
    const reply = await testBot().run('/build calc build:Bbn2/Clr1/Ftr2 race:dwarf con:21 feats:Toughness x4');
    expect([reply.private, reply.numbers('Hit points')]).toEqual([false, [71]]);
    expect(reply.field('Rules check')).toContain('Toughness is not a fighter bonus feat');
  });

  test('a word that is not understood is named beside the total', async () => {
    const reply = await testBot().run('/build calc build:Fighter 2 gear:amulett +2');
    expect([reply.numbers('Hit points'), reply.field('Not counted')]).toEqual([[15.5], 'Not known: amulett (amulet?)']);
  });

  test('options add to the lists of a line, and replace its single values', async () => {
    const reply = await testBot().run(
      '/build calc build:Elf Fighter 2, Con 8, Toughness, luck, rolls 10 1 base_con:14 race:gnome feats:Toughness method:max house_rules:none',
    );
    expect(reply.field('Build')).toBe('Gnome Fighter 2, base Con 14, Toughness x2, no house rules, 3.5 SRD, max');
  });

  test("follows the asker's defaults, but a printed line does not", async () => {
    const plain = await testBot().run('/build calc build:Wizard 3');
    const bot = testBot({
      defaults: async () => [{ houseRules: 'unreadable' }, { game: 'dnd-5e-2024', houseRules: 'reroll ones' }],
    });
    expect((await bot.run('/build calc build:Wizard 3')).field('Build')).toBe('Wizard 3, reroll ones, 5e 2024, fixed');
    expect((await bot.command('build calc', { build: plain.field('Build') })).text).toBe(plain.text);
  });

  test('a roll shows its seed and replays from it', async () => {
    const bot = testBot();
    const first = await bot.run('/build calc build:Barbarian 3 / Cleric 1, luck reroll method:roll');
    const again = await bot.run('/build calc build:Barbarian 3 / Cleric 1, luck reroll method:roll seed:seed1');
    expect(first.footer).toBe('seed: seed1');
    expect(first.field('Build')).toMatchInlineSnapshot(
      `"Barbarian 1 / Cleric 1 / Barbarian 2, luck reroll, 3.5 SRD, rolls 12 5 3 3"`,
    );
    expect([again.field('Build'), again.text.includes('Replay')]).toEqual([first.field('Build'), true]);
  });

  test('shows staying power and what the build relies on', async () => {
    const bot = testBot();
    const reply = await bot.run(
      '/build calc build:Dwarf Barbarian 10 / Sorcerer 1, Con 10, adamantine full plate, friend shield, false life versus:23',
    );
    // 73 HP and 4 to 13 temporary, at 10 a hit: eight hits up to 80 in all, and nine past it.
    expect(reply.numbers('Hits to drop')[0]).toBe(8.6);
    const details = await bot.press(reply, 'Details');
    expect(details.field('Staying power')).toMatch(
      /8\.5 temporary HP.*DR 3\/-.*the best counts.*cohort \(the Leadership/s,
    );
    expect(details.field('Notes')).toContain('Charisma 11 (13 before the racial -2)');
  });

  test('the wordiest build fits, and what does not fit a field is attached', async () => {
    const classes = CLASSES_35.slice(-30).map(({ name }) => `${name} 1`);
    const extras = EXTRAS_35.filter(({ kind, amount }) => kind !== 'feat' && !amount).map(({ name }) => name);
    const bot = testBot();
    const reply = await bot.command('build calc', {
      build: [...classes, ...extras, 'aid', 'false life'].join(', '),
      versus: '100d6',
      method: 'roll',
    });
    expect(reply.field('Rules check')).toMatch(/… and \d+ more under Details/);
    const details = await bot.press(reply, 'Details');
    expect(details.field('Rules check')).toContain('attached file');
    expect(Buffer.from(details.files[0].data).toString()).toContain('Thaumaturgist, entered at level 30');
  });

  test.each(['HP by level', 'Odds'])('%s draws a chart, on a bot that never saw the command', async (label) => {
    const reply = await testBot().run('/build calc build:Hill Dwarf Cleric 4 game:5e method:roll');
    const chart = await testBot().press(reply, label);
    expect([chart.title, chart.files.length, chart.embeds[0].image.url]).toEqual([
      'Hill Dwarf Cleric 4',
      1,
      `attachment://${chart.files[0].name}`,
    ]);
  });

  test('autocomplete follows the game', async () => {
    const bot = testBot();
    const values = async (focused, options) =>
      (await bot.suggest('build calc', focused, options)).map(({ value }) => value);
    expect(await values('build', { build: 'Paladin 2 / warl', game: '5e' })).toEqual(['Paladin 2 / Warlock 1']);
    expect(await values('feats', { build: 'Paladin 2, 2024', feats: 'tou' })).toEqual(['Tough']);
  });
});

describe('/build optimize', () => {
  test('shows the best build as calc does, with what each choice is worth and the runners-up', async () => {
    const bot = testBot();
    const reply = await bot.run(`/build optimize level:10 ${HOUSE}`);
    expect([reply.private, reply.numbers('Hit points')]).toEqual([false, [177.5]]);
    const why = await bot.press(reply, 'Why');
    expect(why.field('What each choice is worth')).toMatch(/\+30 Amulet \+6 \(36,000 gp\)/);
    expect(reply.field('Runners-up').split('\n')).toHaveLength(3);
    expect(why.field('Ground rules')).toContain('Base Con 16. Up to 49,000 gp');
    const calc = await bot.command('build calc', { build: reply.field('Build') });
    const [mine, calcs] = [await bot.press(reply, 'Details'), await bot.press(calc, 'Details')];
    expect([calcs.field('Breakdown'), calcs.field('Rules check')]).toEqual([
      mine.field('Breakdown'),
      'No problems found.',
    ]);
  });

  test("another book's class enters only when asked for", async () => {
    const bot = testBot();
    const [core, asked] = [
      await bot.run('/build optimize level:15'),
      await bot.run('/build optimize level:15 classes:Warblade'),
    ];
    expect([core.numbers('Hit points'), core.text.includes('Warblade')]).toEqual([[298], false]);
    expect(asked.title).toBe('300 HP: Dwarf Barbarian 2 / Sorcerer 1 / Warblade 2 / Dragon Disciple 10');
    expect((await bot.press(asked, 'Why')).field('Ground rules')).toContain('Also Warblade');
  });

  test.each([
    [
      'level:4',
      /1 +19 Barbarian, Toughness\n.*3 +43 Barbarian, Toughness\n4 +53.5 Barbarian, Con \+1\n +57.5 with amulet \+2$/s,
    ],
    [
      'level:20 game:2024',
      /1 +19 Barbarian, Farmer \(\+2 Con\), Tough\n.*Boon of Fortitude \(\+1 Con\)\n20 +385 Barbarian$/s,
    ],
    ['level:5 game:5e base_con:8 gear:amulet of health', /4 +\d+ Barbarian, Tough\n.*75 with amulet of health$/s],
  ])('the plan for %s is behind a button', async (options, plan) => {
    const bot = testBot();
    expect((await bot.press(await bot.run(`/build optimize ${options}`), 'Plan')).text).toMatch(plan);
  });

  test('the goal decides the build', async () => {
    const bot = testBot();
    const titles = [
      await bot.run(`/build optimize level:1 ${HOUSE}`),
      await bot.run(`/build optimize level:1 goal:raging ${HOUSE}`),
    ];
    expect(titles.map(({ title }) => title)).toEqual(['22 HP: Human Fighter 1', '23 HP raging: Human Barbarian 1']);
  });

  test.each([
    ['race:goliath', 'not a core race'],
    ['game:5e gold:100', 'gold is for 3.5 only'],
    ['game:5e goal:raging', 'goal is for 3.5 only'],
    ['game:5e gear:ring of vigour, Tough', '“Tough” is no item'],
    ['game:5e gear:amulett', '“amulett” is no item'],
    ['game:2024 race:elan', 'no race of 5e 2024'],
    ['gear:amulet +2', 'gear is for 5e'],
    ['classes:Frenzied Berserker', 'Not all the rules of Frenzied Berserker are on file'],
  ])('refuses %s', async (option, reason) => {
    const reply = await testBot().run(`/build optimize level:3 ${option}`);
    expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining(reason)]);
  });
});

describe('/build compare', () => {
  test('gives both totals, the exact chances and one chart', async () => {
    const reply = await testBot().run('/build compare first:Barbarian 2 second:Fighter 2');
    // 12 + d12 against 10 + d10: of 120 pairs, 84 win, 28 lose and 8 tie.
    expect(reply.numbers('Chance').slice(0, 3)).toEqual([70, 23.33, 6.67]);
    expect([reply.numbers('First')[0], reply.numbers('Second')[0], reply.files.length]).toEqual([18.5, 15.5, 1]);
  });

  test('takes a saved name, whose rolls stay as they fell', async () => {
    const bot = testBot();
    await bot.command('build save', { name: '*Bruenor*', build: 'Fighter 2, rolls 10 10' });
    const reply = await bot.command('build compare', { first: '*bruenor*', second: 'Fighter 2' });
    expect(reply.numbers('Chance').slice(0, 3)).toEqual([90, 0, 10]);
    expect(reply.markdown).toContain('\\*Bruenor\\*');
    expect((await bot.suggest('build compare', 'first', { first: 'bru' }))[0].value).toBe('*Bruenor*');
  });

  test('says when text is neither a saved name nor a line', async () => {
    const reply = await testBot().run('/build compare first:Grog second:Fighter 2');
    expect([reply.refused, reply.text]).toEqual([
      true,
      expect.stringMatching(/no saved build called “Grog”.*Nor is it a build line/),
    ]);
  });

  test('compares lines while the database is down', async () => {
    const bot = testBot();
    bot.services.store.builds.find = () => Promise.reject(new Refusal('The database is down.'));
    expect((await bot.run('/build compare first:Monk 1 second:Bard 1')).title).toBe('The first leads by 2 HP');
  });
});

describe('/hp levelup', () => {
  test.each([
    ['class:barbarian con:10 house_rules:luck reroll', 8, [1, 12]],
    ['class:wizard con:6', 1.25, [1, 2]],
    ['class:Wiz con:14 game:5e house_rules:reroll ones', 6, [4, 8]],
    ['class:dragon disciple con:18', 10.5, [5, 16]],
  ])('%s', async (options, average, range) => {
    const reply = await testBot().run(`/hp levelup ${options}`);
    expect([reply.private, reply.numbers('Average'), reply.numbers('Range')]).toEqual([false, [average], range]);
  });

  test('says whether a Luck reroll pays', async () => {
    const bot = testBot();
    expect((await bot.run('/hp levelup class:fighter con:10')).field('Luck reroll')).toMatch(
      /5 or less.*from 5\.5 to 6\.75/,
    );
    expect((await bot.run('/hp levelup class:wizard con:3')).field('Luck reroll')).toContain('No gain');
  });

  test('Roll again keeps the class, the game and the house rules', async () => {
    const bot = testBot();
    const again = await bot.press(
      await bot.run('/hp levelup class:bard con:12 game:2024 house_rules:reroll ones'),
      'Roll again',
    );
    expect([again.footer, again.numbers('Average'), again.numbers('Fixed value')]).toEqual([
      expect.stringContaining('seed2'),
      [6],
      [6],
    ]);
  });

  test('a class of another edition is named as that', async () => {
    const reply = await testBot().run('/hp levelup class:warblade con:12 game:5e');
    expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining('add game:dnd-3.5')]);
  });
});
