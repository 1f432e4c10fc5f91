// Whole fights through the board alone.
import { expect, test } from 'vitest';
import { ALICE, BOB } from '../support/bot.js';
import { botAfter, numbersOf } from './night.js';

const PLAYERS = ['Mira', 'Tam', 'Kor', 'Ash'].map((name, at) => ({ name, userId: `41000000000000000${at}` }));
const DM = { userId: ALICE.userId };

async function table(game: string, monsters: string) {
  const bot = await botAfter(`add name:${monsters} game:${game}`);
  for (const { name, userId } of PLAYERS)
    await bot.run(`/fight add name:${name} hp:45 ac:16 initiative:+2`, { userId });
  return { bot, board: await bot.press(await bot.run('/fight show'), 'Start') };
}

const fieldsOf = ({ form }) => form.components.map(({ component }) => component.custom_id);
const postsInPublic = ({ rewritten, followUp }) => !rewritten || followUp?.private === false;

test.each([
  ['3.5', '4 wolves, ogre'],
  ['3.5', '4 ghouls, wight'],
  ['3.5', '4 dire rats, troll'],
  ['2014', '4 goblins, ogre'],
  ['2014', '4 zombies, ghoul'],
  ['2014', '4 kobolds, red dragon wyrmling'],
  ['2024', '4 goblins, ogre'],
  ['2024', '4 wolves, giant spider'],
  ['2024', '4 skeletons, crocodile'],
])('in %s, the DM fights %s to the end with no typing and no new message', async (game, monsters) => {
  const { bot, board: first } = await table(game, monsters);
  let board = first;
  const rewrite = async (pressed) => {
    const reply = await pressed;
    expect([reply.refused, postsInPublic(reply)], reply.text).toEqual([false, false]);
    board = reply;
  };
  for (let turn = 0; turn < 100 && !board.buttons.includes('End the fight'); turn++) {
    const player = PLAYERS.find(({ name }) => board.title.includes(`${name}’s`));
    const who = player ? { userId: player.userId } : DM;
    const picked = await bot.choose(board, board.menuLabels[0], who);
    // A player types an attack once. One who is out of action cannot make it.
    const typed = { name: 'Sword', target: [board.menuLabels[0]], bonus: '+9', damage: '2d6+9 slashing' };
    if (picked.form) expect(player).toBeDefined();
    if (picked.refused) expect(picked.text).toContain('cannot attack');
    else await rewrite(picked.form ? bot.submit(picked, typed) : picked);
    for (const { name, userId } of PLAYERS) {
      while (new RegExp(`${name} .*🎲 `).test(board.embeds[0].description.replaceAll('*', ''))) {
        const asked = await bot.press(board, 'Save', { userId });
        const save = asked.form?.components[1].component.value;
        await rewrite(asked.form ? bot.submit(asked, { target: [name], save, bonus: '+8' }) : asked);
      }
    }
    await rewrite(bot.press(board, 'Next', who));
  }
  expect((await bot.press(board, 'End the fight', { userId: PLAYERS[0].userId })).refused).toBe(true);
  await rewrite(bot.press(board, 'End the fight', DM));
  expect(board.text).toMatch(game === '3.5' ? /Beaten: .*4 × CR/ : /XP for the monsters beaten/);
});

test('five who press at once each count once, and Next passes one turn', async () => {
  const { bot, board } = await table('2014', 'tarrasque method:average');
  const everyone = [DM, ...PLAYERS.map(({ userId }) => ({ userId }))];
  const forms = await Promise.all(everyone.map((who) => bot.press(board, 'Damage', who)));
  const hits = await Promise.all(
    forms.map((form, at) => bot.submit(form, { target: ['Tarrasque'], amount: `${2 ** at} force` })),
  );
  expect(await numbersOf(bot)).toContain('Tarrasque 645/676');
  for (const [at, { text, rewritten }] of hits.entries())
    expect([rewritten, text]).toEqual([true, expect.stringContaining(`for ${2 ** at} force`)]);
  const { steps } = await bot.services.store.fights.read(ALICE.channelId);
  const presses = await Promise.all([DM, ...everyone].map((who) => bot.press(board, 'Next', who)));
  expect(presses.filter(({ refused }) => !refused)).toHaveLength(1);
  expect((await bot.services.store.fights.read(ALICE.channelId)).steps).toBe(steps + 1);
});

test('the forms ask for what is missing, and give and end conditions', async () => {
  const bot = await botAfter('add name:ogre initiative:20', '>add name:Bran hp:50 initiative:1');
  const board = await bot.run('/fight start');
  const asked = await bot.choose(board, 'Bran');
  expect(fieldsOf(asked)).toContain('ac');
  const hit = await bot.submit(asked, { target: ['Bran'], ac: '14', d20: '2' });
  expect(hit.text).toContain('Miss on Bran');
  const form = await bot.press(hit, 'Condition', BOB);
  const given = await bot.submit(form, { target: ['Bran'], gains: ['prone', 'raging'], label: 'Bless', rounds: '2' });
  expect(given.text).toContain('Bran 50/50 · raging (2 rounds) · prone (2 rounds), Bless (2 rounds)');
  const ended = await bot.submit(await bot.press(given, 'Condition', BOB), {
    target: ['Bran'],
    ends: ['raging', 'Bless'],
  });
  expect(ended.text).toContain('Bran 50/50 · prone (2 rounds)\n');
  const bless = (rounds) => bot.submit(form, { target: ['Bran'], label: 'Bless', rounds });
  expect((await bless('1,000')).text).toMatch(/Bless \(1,?000 rounds\)/);
  expect(await bless('1,001')).toMatchObject({
    private: true,
    text: expect.stringContaining('The number of rounds is a whole number from 1 to 1,000, and “1,001” is not.'),
  });
  await bot.run('/fight damage target:Bran amount:20 fire save:dex 15');
  const saved = await bot.submit(await bot.press(board, 'Save', BOB), {
    target: ['Bran'],
    save: 'dex 15',
    result: ['made'],
  });
  expect(saved.text).toContain('Bran 40/50');
});

test('a troll that is down can be finished off from the form, but is not in the quick menu', async () => {
  const bot = await botAfter(
    'add name:troll, ogre',
    'add name:Mira hp:20 initiative:99',
    'damage target:Troll amount:200',
  );
  const board = await bot.run('/fight start');
  const { form } = await bot.press(board, 'Attack');
  expect([board.menuLabels, form.components[1].component.options.map(({ value }) => value)]).toEqual([
    ['Ogre'],
    ['Ogre', 'Troll'],
  ]);
});

test('an old End button does not end a fight that has moved on', async () => {
  const bot = await botAfter('add name:ogre', 'damage target:Ogre amount:200');
  const board = await bot.run('/fight show');
  await bot.run('/fight add name:goblin');
  expect((await bot.press(board, 'End the fight')).text).toContain('it was not ended');
});

test('the buttons and the form that the first release posted still work', async () => {
  const bot = await botAfter('add name:Mira hp:20 resists:fire', 'add name:Tam hp:20');
  const board = await bot.run('/fight show');
  for (const id of ['fight.act:"heal",0', 'fight.act:"temp",0', 'fight.show:0', 'fight.log:', 'fight.page:0,0']) {
    expect((await bot.click(board, id)).refused, id).toBe(false);
  }
  const old = {
    ...(await bot.click(board, 'fight.targets:"damage"', ['Mira'])),
    form: { custom_id: 'fight.form:"damage"' },
  };
  const inputs = { target: ['Mira', 'Tam'], amount: '8', type: ['fire'], half: ['Tam'], bypass: 'magic' };
  expect((await bot.submit(old, inputs)).text).toMatch(/Mira 16\/20\n.*Tam 16\/20/);
  // It has no stamp, so it can only be for a step of format 1.
  expect((await bot.click(board, 'fight.undo:3')).text).toContain('has moved on');
});
