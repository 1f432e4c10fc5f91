import { expect, it } from 'vitest';
import { conAdjustment, findRace, findRole, RACES, ROLES } from '../../src/games/nethack/hero.js';
import { testBot } from '../support/bot.js';

it('has 28 legal heroes, each found by its codes', () => {
  expect(ROLES.flatMap((role) => role.races)).toHaveLength(28);
  for (const role of ROLES) expect(findRole(role.name.slice(0, 3))).toBe(role);
  for (const race of RACES) expect(findRace(race.name.slice(0, 3).toUpperCase())).toBe(race);
});

it('adjusts for every Con', () => {
  const adjustments = Array.from({ length: 23 }, (_, index) => conAdjustment(index + 3));
  expect(adjustments).toEqual([-2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4]);
});

it.each([
  ['role:priestess race:elven', 'Elven Priestess'],
  ['role:Cave-woman race:Gno', 'Gnomish Cavewoman'],
  ['role:valk', 'Human Valkyrie'],
  ['role:Val,', 'Human Valkyrie'],
])('takes %s', async (options, name) => {
  expect((await testBot().run(`/hp hero xl:2 ${options}`)).title).toBe(`${name}, Con 12, level 2`);
});

it.each([
  ['role:Valkyrie race:elf', 'no elven Valkyrie. That role is human or dwarf'],
  ['role:paladin', '“paladin” does not name one NetHack role'],
  ['role:r', '“r” does not name one'],
  ['role:Monk race:hobbit', '“hobbit” does not name one NetHack race'],
])('refuses %s', async (options, words) => {
  const reply = await testBot().run(`/hp hero xl:2 ${options}`);
  expect([reply.refused, reply.text]).toEqual([true, expect.stringContaining(words)]);
});

it("offers only the role's races", async () => {
  const offered = await testBot().suggest('hp hero', 'race', { role: 'Barbarian' });
  expect(offered.map((each) => each.value)).toEqual(['human', 'orc']);
});

// An elven Wizard has 11, and 1d8 + 1 more at level 2.
it.each([
  [19, /^19 is 2.5 above average.* 75% of such heroes have fewer, and 12.5% have more/],
  [21, /more than these levels can give/],
  [12, /less than these levels can give/],
])('says how lucky %i is', async (maxHp, pattern) => {
  const reply = await testBot().run(`/hp hero role:Wiz race:elf xl:2 max_hp:${maxHp}`);
  expect(reply.field('How lucky')).toMatch(pattern);
  expect(reply.embeds[0].fields[0].name).toBe('How lucky');
});

it('keeps its figures through Roll again, and draws both charts', async () => {
  const bot = testBot();
  const reply = await bot.run('/hp hero role:Val xl:30 con:18 max_hp:230');
  expect(reply.field('Notes')).toMatch(/adds 6\.\nNetHack 5.0: at most 5.*\nAssumed: human/);
  const again = await bot.press(reply, 'Roll again');
  expect([again.field('Average'), again.field('Range')]).toEqual(['217', '181 to 253']);
  expect(again.field('How lucky')).toBe(reply.field('How lucky'));
  for (const label of ['Odds', 'By level']) {
    const [file] = (await bot.press(reply, label)).files;
    expect(Buffer.from(file.data).toString('latin1', 1, 4)).toBe('PNG');
  }
});

it("keeps a seed's roll", async () => {
  const reply = await testBot().run('/hp hero role:Val race:dwarf xl:14 con:18 seed:excalibur');
  expect(reply.numbers('Result')[0]).toMatchInlineSnapshot(`132`);
});
