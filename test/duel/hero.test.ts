import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { solveDuel } from '../../src/combat/duel.js';
import { killersOf } from '../../src/games/nethack/advice.js';
import { duelOf } from '../../src/games/nethack/melee/duel.js';
import { swingOf } from '../../src/games/nethack/melee/swing.js';
import { readWeapon, weaponNames } from '../../src/games/nethack/melee/weapons.js';
import { NETHACK_GAMES, USUAL_RELEASE } from '../../src/games/nethack/releases.js';
import { netHackMonsters } from '../../src/games/nethack/ruleset.js';
import { Refusal } from '../../src/refusal.js';
import { expectCases, linesOf } from '../nethack/replies.js';
import { BOB, testBot } from '../support/bot.js';
import { simulator } from '../support/duel-simulation.js';

const STATUS =
  'Agent the Skirmisher St:18/02 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful Dlvl:7 $:120 HP:30(62) Pw:12(12) AC:3 Xp:7/702 T:4512';
const SWORD = 'a - a blessed +3 long sword (weapon in hand)';
const STRONG = { hp: 300, ac: -30, xl: 30, depth: 40, weapon: '+7 Grayswandir', str: '25', skill: 'expert' };
const PLAIN = { hp: 20, ac: 5, xl: 3, depth: 5, str: '12', dex: 12, luck: 0, skill: 'basic' };

const duel = (options, bot = testBot()) => bot.command('duel hero', options);
const monster = (name) => netHackMonsters(USUAL_RELEASE).find((each) => each.name === name);

it('gives the exact figures of the cases', () => expectCases(testBot(), 'nethack-duel'));

it.each(['python', 'couatl', 'salamander', 'abbot', 'air elemental', 'queen bee'])(
  'agrees with duels played with dice against a %s',
  (name) => {
    const wielded = readWeapon(USUAL_RELEASE, '+2 long sword');
    const hero = {
      ...PLAIN,
      hp: 35,
      ac: -3,
      xl: 9,
      str: 17,
      speed: 'fast',
      resists: [],
      encumbrance: 'unencumbered',
      wielded,
    };
    const foe = { monster: monster(name), level: monster(name).baseLevel };
    const exact = duelOf(foe, hero);
    const play = simulator(foe, hero, swingOf(hero, foe.monster).damage, exact.foeHp, seedrandom.alea(name));
    const won = Array.from({ length: 20_000 }, play).reduce((total, each) => total + each);
    expect(Math.abs(won / 20_000 - solveDuel(exact)[hero.hp])).toBeLessThan(0.012);
  },
);

describe('the weapon', () => {
  it.each([
    [SWORD, { name: 'long sword', enchantment: 3, blessed: true, erosion: 0 }],
    ['the blessed rustproof +6 Excalibur (weapon in right hand)', { name: 'Excalibur', enchantment: 6 }],
    [
      'a cursed very rusty corroded −1 dwarvish mattock (weapon in hands) {120}',
      { enchantment: -1, erosion: 2, blessed: false },
    ],
    ['5 uncursed +0 elven daggers (wielded)', { name: 'elven dagger' }],
    ['a long sword named Frost Brand', { name: 'Frost Brand' }],
    ['a runed broadsword named Stormbringer', { name: 'Stormbringer' }],
    ['a dagger named Excalibur', { name: 'dagger' }],
    ['a +0 wakizashi (alternate weapon; not wielded)', { name: 'short sword' }],
    ['The Tsurugi of Muramasa', { name: 'Tsurugi of Muramasa' }],
    ['mjöllnir +2', { name: 'Mjollnir', enchantment: 2 }],
    ['crude dagger', { name: 'orcish dagger' }],
    ['You are empty handed.', { name: 'bare hands' }],
  ])('reads %s', (text, read) => expect(readWeapon(USUAL_RELEASE, text)).toMatchObject(read));

  it.each([
    'a silver mace',
    'a vorpal long sword',
    'a +1 bow',
    '+100 dagger',
    '+1 +2 dagger',
    '+3 bare hands',
    'a dagger (wielded in other hand)',
  ])('refuses %s', (text) => expect(() => readWeapon(USUAL_RELEASE, text)).toThrow(Refusal));

  it.each(NETHACK_GAMES)('reads back and swings every weapon of $id', async (game) => {
    const target = netHackMonsters(game).find(({ id }) => id === 'troll');
    for (const name of weaponNames(game)) {
      const wielded = readWeapon(game, name);
      const { meanHit } = swingOf({ ...PLAIN, str: 12, encumbrance: 'unencumbered', wielded }, target);
      expect([wielded.name, meanHit >= 1]).toEqual([name, true]);
    }
  });

  it.each([
    // A gnome's AC is 10, so a plain hero of level 3 must roll under 14.
    ['3.6', { weapon: 'mace', luck: 4 }, 85, 4.5],
    ['5.0', { weapon: 'mace', luck: 4 }, 75, 4.5],
    ['3.6', { weapon: 'mace', str: '18/50' }, 70, 7.5],
    ['5.0', { weapon: 'mace', str: '18/50' }, 75, 7.5],
    ['3.4', { weapon: 'bare hands' }, 65, 2],
    ['3.6', { weapon: 'bare hands' }, 70, 2],
    ['5.0', { weapon: 'bare hands' }, 70, 2.5],
    ['3.6', { weapon: 'two-handed sword', str: '18/01' }, 70, 9.5],
    ['5.0', { weapon: 'two-handed sword', str: '18/01' }, 70, 11.5],
    ['3.6', { weapon: '+4 halberd' }, 85, 1.5],
    ['3.6', { weapon: 'very rusty dagger' }, 75, 1.25],
    ['3.6', { weapon: 'mace', status: 'HP:9 Stressed' }, 50, 4.5],
  ])('swings by the rules of %s: %o', async (game, options, hits, damage) => {
    const reply = await duel({ name: 'gnome', game, ...PLAIN, ...options });
    expect([reply.numbers('You hit')[0], reply.numbers('Your damage')[0]]).toEqual([hits, damage]);
  });
});

describe('the verdict', () => {
  it('comes first, with the change that helps most, on one screen', async () => {
    const reply = await duel({ name: 'owlbear', status: STATUS, weapon: SWORD });
    expect(reply.text).toMatch(/^Owlbear: [a-z ,:-]+\nHelps most. Healing to 62 HP: [\d.]+% to win.\nWin\n/);
    expect(linesOf(reply)).toBeLessThanOrEqual(25);
  });

  it.each([
    ['cockatrice', /Stoning/],
    ['floating eye', /Paralysing gaze/],
    ['Medusa', /Stoning gaze/],
    ['green slime', /Sliming/],
    ['giant eel', /Drowning/],
    ['master mind flayer', /Brain eating/],
  ])('never lets a %s look safe', async (name, pattern) => {
    const reply = await duel({ name, ...STRONG, weapon: '+7 Sunsword' });
    expect([reply.title, reply.embeds[0].description]).toEqual([
      expect.stringMatching(/not safe/),
      expect.stringMatching(pattern),
    ]);
  });

  it('calls a win certain only against a monster that cannot hurt', async () => {
    const wins = [
      await duel({ name: 'newt', ...STRONG }),
      await duel({ name: 'lichen', ...STRONG, weapon: '-3 dagger' }),
    ];
    expect(wins.map((reply) => reply.field('Win'))).toEqual(['>99.99%', '100%']);
  });

  it('drops a danger that the hero is proof against', async () => {
    expect((await duel({ name: 'floating eye', ...STRONG, resists: 'free action' })).title).toContain('surely win');
  });

  it('gives no odds against a monster whose harm is all left out', async () => {
    const reply = await duel({ name: 'air elemental', ...STRONG });
    expect([reply.field('Win'), reply.field('Notes')]).toEqual([
      expect.stringMatching(/^Not known/),
      expect.stringContaining('engulfing (1d10)'),
    ]);
  });

  it('gives the figures for a monster whose blows are all resisted', async () => {
    const reply = await duel({ name: 'lich', ...STRONG, resists: 'cold' });
    expect([reply.title, reply.field('Win')]).toEqual([
      'Lich: ahead on blows, but it has more',
      '100%, by blows alone',
    ]);
  });

  it('does not promise a win over a monster that may be armed', async () => {
    const reply = await duel({ name: 'dwarf', status: 'St:18 Dlvl:1 HP:14(14) AC:7 Xp:1/0', weapon: 'pick-axe' });
    expect(reply.title).toBe('Dwarf: you should win, if it is unarmed');
  });

  it('keeps behind Details what a phone has no room for', async () => {
    const bot = testBot();
    const reply = await duel({ name: 'Demogorgon', status: `${STATUS} Conf`, weapon: SWORD }, bot);
    expect([linesOf(reply) <= 25, reply.text]).toEqual([
      true,
      expect.stringMatching(/Touch of death.*deadly illness/is),
    ]);
    expect((await bot.press(reply, 'Details')).text).toMatch(/unicorn horn.*Left out: its spells.*Str 18\/02.*Luck 0/s);
  });

  it('puts a countdown on the status line before the fight', async () => {
    const reply = await duel({ name: 'newt', status: `${STATUS} Stone`, weapon: SWORD });
    expect(reply.text).toMatch(/^Newt: save yourself first\n🚨 Turning to stone/);
  });

  it("counts 5.0's deadly poison as damage, and its lich's touch against cold resistance", async () => {
    const bee = (game) => duel({ name: 'killer bee', hp: 100, ac: 10, xl: 1, depth: 1, game });
    expect([(await bee('3.6')).field('Dead in one move'), (await bee('5.0')).field('Dead in one move')]).toEqual([
      '0.42%',
      '0%',
    ]);
    const lich = await duel({ name: 'lich', ...PLAIN, resists: 'cold', game: '5.0' });
    expect(lich.numbers('Its damage').slice(0, 2)).toEqual([3.5, 6]);
  });

  it.each(NETHACK_GAMES)('answers for every monster of $id, and names its killers', async (game) => {
    const bot = testBot();
    await duel({ name: 'newt', hp: 9, ac: 2, xl: 9, depth: 9, weapon: 'mace' }, bot);
    const entry = await bot.run('/monster name:newt');
    for (const each of netHackMonsters(game)) {
      const reply = await bot.click(entry, `duel.hero:"${game.id}","${each.id}",1`);
      expect([each.id, reply.private, reply.field('Win')]).toEqual([
        each.id,
        false,
        expect.stringMatching(/%|^Not known/),
      ]);
      expect(linesOf(reply), reply.text).toBeLessThanOrEqual(25);
      if (killersOf(each, 1).length > 0) expect(reply.text, each.id).toContain('☠️');
    }
  });
});

describe('the last hero', () => {
  it('is asked for by an entry once, and then remembered until /forget', async () => {
    const bot = testBot();
    const entry = await bot.run('/monster name:owlbear');
    const first = await bot.submit(await bot.press(entry, 'Duel'), {
      status: STATUS,
      weapon: SWORD,
      skill: ['skilled'],
    });
    const typed = await duel({ name: 'owlbear', status: STATUS, weapon: SWORD, skill: 'skilled' });
    const again = await bot.press(entry, 'Duel');
    expect([first.field('Win'), again.field('Win')]).toEqual([typed.field('Win'), typed.field('Win')]);
    expect(again.field('Notes')).toContain('From your last duel');
    expect((await bot.press(entry, 'Duel', BOB)).form).toBeDefined();
    expect(JSON.stringify((await bot.press(again, 'Change hero')).form)).toContain(
      'St:18/02 Dx:12 Dlvl:7 HP:30(62) AC:3 Xp:7',
    );

    const question = await bot.run('/forget');
    expect(question.text).toContain('your last duel');
    await bot.press(question, 'Yes, delete everything');
    expect((await bot.run('/duel hero name:owlbear')).form).toBeDefined();
  });

  it('keeps its gear through one game, and not into the next', async () => {
    const bot = testBot();
    await duel({ name: 'newt', status: STATUS, weapon: SWORD, resists: 'poison', game: '5.0' }, bot);
    expect((await duel({ name: 'jackal', hp: 5 }, bot)).footer).toMatch(/5\.0\.0.* 5 HP, AC 3, blessed \+3 long sword/);
    expect((await duel({ name: 'jackal', status: 'HP:70(70) AC:0 Xp:8 T:5000' }, bot)).footer).toContain('long sword');
    const fresh = await duel({ name: 'jackal', status: 'HP:14(14) AC:6 Xp:1 T:20' }, bot);
    expect([fresh.field('Win'), fresh.field('Notes')]).toEqual([undefined, expect.stringContaining('no resistances')]);
  });

  it('goes through the menu for an ambiguous name', async () => {
    const bot = testBot();
    const picked = await bot.choose(await duel({ name: 'a', status: STATUS, weapon: SWORD }, bot), 'soldier ant');
    expect([picked.rewritten, picked.title]).toEqual([true, expect.stringMatching(/^Soldier ant/)]);
  });
});

it('charts the very duel that it answered, for whoever presses', async () => {
  const bot = testBot();
  const options = {
    ...STRONG,
    hp: 130,
    ac: 5,
    weapon: 'blessed rusty -1 Staff of Aesculapius',
    resists: 'poison, free action',
    luck: -3,
  };
  const reply = await duel({ name: 'earth elemental', ...options, depth: null, plane: 'earth', game: '5.0' }, bot);
  const chart = await bot.press(reply, 'Chart', BOB);
  expect(chart.files[0].description).toContain(`${reply.field('Win')} at 130 HP`);
  expect((await bot.click(reply, 'duel.h:"3.6.7","newt","mace","AAAA"')).refused).toBe(true);
  expect((await bot.press(await duel({ name: 'Demogorgon', ...STRONG }, bot), 'Chart')).text).toContain('blows alone');
});

it.each([
  [{ status: 'HP:2001(3000) AC:0 Xp:9' }, /at most 2,000/],
  [{ hp: 9 }, /needs ac and xl/],
  [{ ...PLAIN, str: '18/x' }, /not a Strength/],
  [{ ...PLAIN, resists: 'fire, bees' }, /“bees” is not a resistance/],
  [{ ...PLAIN, weapon: 'mace', skill: 'master' }, /no higher than expert/],
])('refuses %o', async (options, pattern) => {
  const reply = await duel({ name: 'newt', ...options });
  expect([reply.refused, reply.text]).toEqual([true, expect.stringMatching(pattern)]);
});
