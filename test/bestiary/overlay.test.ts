import { expect, test } from 'vitest';
import { builtInMonsters } from '../../src/games/index.js';
import { allPages } from '../monster/whole-entry.js';
import { bestiaryWith, testBot } from '../support/bot.js';
import { laterPages } from '../support/pages.js';

const listed = (game, id) => builtInMonsters(game).find((each) => each.id === id);

test('an overlay goes first, in every command, and leaves the bestiary below it alone', async () => {
  const goblin = { ...listed('dnd-5e-2014', 'goblin'), id: 'ours', hp: 33, resistances: ['fire'] };
  const bot = testBot({ bestiary: bestiaryWith([goblin]) });
  expect((await bot.run('/monster name:goblin game:5e')).numbers('Hit points')[0]).toBe(33);
  expect((await bot.run('/bestiary find game:5e type:goblinoid resists:fire')).title).toBe('1 monster');
  await bot.run('/fight add name:goblin method:average');
  expect((await bot.run('/fight damage target:all amount:10 type:fire private:true')).text).toContain('28/33');
  expect((await bot.services.bestiary.byId('dnd-5e-2014', 'goblin')).hp).toBe(7);
  expect((await testBot().run('/monster name:goblin game:5e')).numbers('Hit points')[0]).toBe(7);
});

const KEPT = ['id', 'family', 'game', 'hitDice', 'hpNote', 'attack', 'ability', 'saveProficiencies'];
const marked = (value, key?) => {
  if (KEPT.includes(key) || value === null) return value;
  if (typeof value === 'string') return `${value} [x](y)`;
  if (Array.isArray(value)) return value.map((each) => marked(each));
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, marked(each, name)]));
};

test.each([
  ['dnd-5e-2014', 'lich'],
  ['dnd-5e-2024', 'vampire'],
  ['dnd-3.5', 'pit-fiend'],
])("the text of a %s monster's data stays text", async (game, id) => {
  const monster = { ...marked(listed(game, id)), damageReduction: undefined, id: 'ours', name: 'Ours' };
  const bot = testBot({ bestiary: bestiaryWith([monster]) });
  const replies = [
    ...(await allPages(bot, await bot.command('monster', { name: 'Ours', game }))),
    ...(await laterPages(bot, await bot.run(`/bestiary compare first:Ours second:ogre game:${game}`))),
    await bot.run(`/bestiary find game:${game} text:Ours`),
    await bot.run(`/hp monster name:Ours game:${game}`),
  ];
  const shown = replies
    .flatMap(({ embeds }) => embeds)
    .map((embed) => JSON.stringify([embed.description, embed.fields]));
  expect(shown.join()).toContain('\\\\[x\\\\]');
  expect(
    shown
      .join()
      .replace(/```.*?```/g, '')
      .match(/.{0,30}\[x\]\(y/g),
  ).toBeNull();
});
