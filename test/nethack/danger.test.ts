import { describe, expect, it } from 'vitest';
import { isMajorTrouble } from '../../src/games/nethack/prayer.js';
import { NETHACK_GAMES } from '../../src/games/nethack/releases.js';
import { testBot } from '../support/bot.js';

const danger = (options) => testBot().run(`/hp danger ${options}`);

describe('/hp danger', () => {
  it("puts the edge of major trouble where the game's own test does, at every level", () => {
    const inGame = (game, hp, maxHp, xl) => {
      const divisor = xl <= 5 ? 5 : xl <= 13 ? 6 : xl <= 21 ? 7 : xl <= 29 ? 8 : 9;
      return hp <= 5 || (game === 'nethack-3.4.3' ? hp * 7 <= maxHp : hp * divisor <= Math.min(maxHp, 15 * xl));
    };
    const wrong = [];
    for (const game of NETHACK_GAMES) {
      const { id } = game;
      for (let xl = 1; xl <= 30; xl++) {
        for (let maxHp = 1; maxHp <= 460; maxHp++) {
          for (let hp = 1; hp <= Math.min(maxHp, 70); hp++) {
            if (isMajorTrouble(game, { hp, maxHp, xl }) !== inGame(id, hp, maxHp, xl)) wrong.push([id, hp, maxHp, xl]);
          }
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  it('never lets a Yes read as "pray now"', async () => {
    const reply = await danger('hp:14 max_hp:70 xl:5');
    expect(reply.field('Major trouble')).toMatch(/^Yes, at 14 HP or less/);
    expect(reply.embeds[0].fields.slice(1, 3).map(({ name }) => name)).toEqual([
      'Safe to pray',
      'A safe prayer also needs',
    ]);
  });

  it('gives the lower timeouts of a hero who is not in major trouble', async () => {
    const bot = testBot();
    const reply = await bot.run('/hp danger hp:15 max_hp:70 xl:5');
    expect(reply.field('Safe to pray')).toContain('95% takes 1,229 turns');
    expect((await bot.press(reply, 'Full rules')).text).toContain('200 in major trouble, 100 in minor, else 0');
  });

  it.each([
    ['3.4', false],
    ['3.6', true],
  ])("keeps %s's full rules behind a button", async (game, hasGasAndDeafness) => {
    const bot = testBot();
    const rules = await bot.press(await bot.run(`/hp danger hp:3 max_hp:60 xl:7 game:${game}`), 'Full rules');
    expect(rules.private).toBe(true);
    expect(rules.field('Deaths that ignore HP')).toMatch(/^Stoning.*Life saving is no help.*self-genocide/);
    expect([/poison gas/.test(rules.text), /deaf/.test(rules.text)]).toEqual([hasGasAndDeafness, hasGasAndDeafness]);
  });

  it('answers for a pair that the game does not offer, and says so', async () => {
    const reply = await danger('hp:1 max_hp:70 xl:5 role:Knight race:elf');
    expect(reply.field('Warning')).toMatch(/^Elf is about to die/);
    expect(reply.field('Notes')).toMatch(/^NetHack has no elven Knight/);
  });

  it('says where trouble and warnings start, and that 5.0 differs', async () => {
    const reply = await danger('hp:42 max_hp:300 xl:10 game:3.4');
    expect(reply.field('Major trouble')).toContain('42 HP or less');
    expect(reply.field('Warning')).toContain('from 29 HP down');
    expect(reply.field('Notes')).toContain('NetHack 5.0: major trouble starts at 25 HP.');
  });

  it.each([
    ['', /^Yes/, /^Yes.*form's by d5/, /^None/, /^You return to your own form/],
    ['game:5.0', /^No.*unchanging/, /^No/, /^None/, /^You return/],
    ['game:5.0 wearing:life-saving', /^No/, /^No/, /^None/, /amulet is not used up/],
    [
      'game:5.0 wearing:unchanging',
      /^Yes/,
      /^Yes/,
      /^You hear the howling.*own form has just 1 HP.*Banshee/s,
      /^You die/,
    ],
  ])('judges a form: %s', async (options, ...patterns) => {
    const reply = await danger(`hp:1 max_hp:90 xl:3 polymorphed:true ${options}`);
    const fields = ['Major trouble', 'Prayer raises max', 'Warning', 'At zero HP'].map((name) => reply.field(name));
    expect(fields).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  });

  it.each([
    ['max_hp:8 xl:9 game:3.4', '8 of 8 HP'],
    ['max_hp:8 xl:9', '18 of 18 HP'],
    ['max_hp:8 xl:9 game:5.0', '10 of 10 HP'],
    ['max_hp:200 xl:20 game:5.0', '100 of 200 HP'],
    ['max_hp:200 xl:20 con:18 game:5.0', '130 of 200 HP'],
  ])('saves a life with %s', async (options, left) => {
    expect((await danger(`hp:3 wearing:life-saving ${options}`)).field('At zero HP')).toContain(left);
  });

  it.each([
    ['hp:9 max_hp:30 encumbrance:stressed', /^You don't have enough stamina/],
    ['hp:10 max_hp:30 encumbrance:overtaxed', /^You can move.*every 10 turns/],
    ['hp:9 max_hp:9 encumbrance:strained', /^You can move/],
    ['hp:9 max_hp:30 encumbrance:burdened', /^You can move, but not if Stressed/],
    ['hp:5 max_hp:30 encumbrance:stressed polymorphed:true', /^You can move/],
    ['hp:4 max_hp:30 encumbrance:stressed polymorphed:true', /^You don't have enough stamina/],
    ['hp:30 max_hp:30 encumbrance:overloaded', /^You collapse under your load/],
  ])('knows stamina: %s', async (options, pattern) => {
    expect((await danger(`${options} xl:3`)).field('Stamina')).toMatch(pattern);
  });

  it('keeps behind More what a phone has no room for', async () => {
    const bot = testBot();
    const status = 'Dlvl:33 HP:9(162) Xp:16 T:34512 Stone Slime Blind Stressed';
    const reply = await bot.command('hp danger', { status, role: 'Val', wearing: 'life-saving', last_prayer: 34000 });
    const more = await bot.press(reply, 'More');
    expect([reply.text.includes('NetHack 5.0:'), more.private]).toEqual([false, true]);
    expect(more.text).toMatch(/Valkyrie, your life force.*enough stamina.*162 of 162 HP.*5\.0/s);
    expect((await bot.press(reply, 'Turning into slime')).text).toContain('Burn yourself');
  });

  it('names what it assumed and what it did not use', async () => {
    const notes = (await danger('hp:2 max_hp:50 xl:3 intrinsics:5 con:18')).field('Notes');
    expect(notes).toMatch(/Not used: intrinsics.*\nNot used: con.*\nAssumed: human, not a Valkyrie or Wizard/);
  });
});

describe('/hp message', () => {
  const meaning = (text, game) => testBot().command('hp message', { text, game });

  it.each([
    ['banshee', 'exactly 1 HP'],
    ['You hear the howling of the CwnAnnwn…--More--', 'under a tenth of your max HP, but at least 2'],
    ['Cŵn Annwn', 'under a tenth'],
    ['ELF IS ABOUT TO DIE', 'Elf is about to die.\nYou have exactly 1 HP'],
    ['Wizard, all of your powers will be lost', '4 or more intrinsics'],
    ['your life-force is running out', '3 or fewer intrinsics'],
    ['You don’t have enough stamina to move.', 'under 10 HP'],
    ['collapse', 'Overloaded'],
    ['You pass out from exertion!', 'exactly 1 HP'],
  ])('explains %s', async (text, words) => {
    const reply = await meaning(text);
    expect([reply.private, reply.title]).toEqual([false, 'What that message means']);
    expect(reply.text).toContain(words);
  });

  it('explains each message that part of one could be', async () => {
    const reply = await meaning('You hear', '3.4');
    expect(reply.text).toMatch(/Banshee.*CwnAnnwn/s);
  });

  it('offers only what it then explains', async () => {
    const offered = await testBot().suggest('hp message', 'text', {});
    expect(offered).toHaveLength(25);
    for (const { name } of offered) expect((await meaning(name)).refused, name).toBe(false);
    expect(await testBot().suggest('hp message', 'text', { text: 'limbs' })).toHaveLength(3);
  });

  it.each(['You feel a mild chill.', 'xyzzy', '!!!'])('refuses %s', async (text) => {
    expect((await meaning(text)).refused).toBe(true);
  });
});
