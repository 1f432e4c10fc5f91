import { describe, expect, it } from 'vitest';
import { heroAdvice, heroAdviceOn, TOPICS } from '../../src/games/nethack/advice.js';
import { emergencies, stagesIn } from '../../src/games/nethack/emergencies.js';
import { NETHACK_GAMES } from '../../src/games/nethack/releases.js';
import { testBot } from '../support/bot.js';
import { expectCases, linesOf } from './replies.js';

const RELEASES = NETHACK_GAMES.map(({ id }) => id);

it('gives the measured chances of meeting a monster and of a safe prayer', () =>
  expectCases(testBot(), 'nethack-meet-and-prayer'));

it.each(NETHACK_GAMES)('$id has advice on every topic, each with its source', (release) => {
  const lacking = TOPICS.filter((topic) => heroAdviceOn(release, topic).length === 0);
  expect(lacking).toEqual(release.id === 'nethack-3.4.3' ? ['heard-warnings'] : []);
  for (const { source, games = [] } of [...heroAdvice(release), ...emergencies(release)]) {
    expect(source).toMatch(/^\w+\.c:\w+(; \w+\.c:\w+)*$/);
    expect(RELEASES).toEqual(expect.arrayContaining(games));
  }
  for (const { topic } of heroAdvice(release)) expect(TOPICS).toContain(topic);
});

describe('an emergency in /hp message', () => {
  const explain = (text) => testBot().command('hp message', { text });

  it.each([
    ['You are slowing down.', 'Turning to stone: 2 turns left', 'Eat a lizard corpse'],
    [
      'You hear the cockatrice’s hissing!  You are slowing down.--More-- Your limbs are stiffening.',
      'Turning to stone: 1 turn left',
      'Eat a lizard',
    ],
    ['Your extremities have turned to stone.', 'Turning to stone: too late', 'Eat a lizard'],
    ...[...'`";,’'].map((mark) => [`You don${mark}t feel very well`, 'Turning into slime: 9 turns left', 'Burn']),
    ['slowing,down', 'Turning to stone: 2 turns left', 'Eat a lizard corpse'],
    ['You are turning a little plaid.', 'Turning into slime: 8 turns left', 'Burn yourself'],
    ['You are turning into a jumbo shrimp.', 'Turning into slime: 2 turns left', 'Burn yourself'],
    ['You have become a jumbo shrimp.', 'Turning into slime: too late', 'Burn yourself'],
    ['It constricts your throat!', 'Strangling: 5 turns left', 'Take the amulet off'],
    ["You're turning ultraviolet.", 'Strangling: 1 turn left', 'Take the amulet off'],
    ['Ulch - that meat was tainted! You feel deathly sick.', 'Food poisoning: fatal in 10 to 19 turns', 'Apply a'],
    ['It swings itself around you!', 'Held: its next hit can drown you', 'Teleport'],
    ['The trapper utterly digests you!', 'Being digested: its next move kills', 'Zap digging'],
    ['Elf needs food, badly!', 'Weak from hunger: about 50 turns to Fainting', 'Eat'],
    ['FoodPois', 'Food poisoning: fatal in 10 to 19 turns', 'Apply a'],
    ["help, I'm turning to stone!", 'Turning to stone: 2 turns left at most', 'Eat a lizard'],
    ['stoning', 'Turning to stone: 2 turns left at most', 'Eat a lizard'],
  ])('%s', async (text, title, first) => {
    const reply = await explain(text);
    expect([reply.private, reply.title]).toEqual([false, title]);
    expect(reply.text.split('\n').find((line) => line.startsWith('1. '))).toContain(first);
  });

  it('gives both timers for the message that two sicknesses share', async () => {
    expect((await explain('You feel deathly sick.')).text).toMatch(
      /^Food poisoning.*10 to 19 turns\nOr illness.*20 turns/,
    );
  });

  it('leads with the most urgent of several, and keeps the rest', async () => {
    const reply = await explain(
      'You hear the howling of the CwnAnnwn... You are turning a little green. You are slowing down.',
    );
    expect(reply.text).toMatch(/^Turning to stone.*Turning into slime: 8 turns left.*under a tenth/s);
  });

  it.each([
    'You feel yourself slowing down.',
    'The gnome is slowing down.',
    'You momentarily stiffen.',
    'The stone giant hits!',
    'You see here a slime mold.',
    'Your cap constricts briefly, then relaxes again.',
    'You feel a slight illness.',
    'The trapper folds itself around you!',
    "The kitten's brain is eaten!",
    'The lava cools and solidifies.',
    'You hear a faint sloshing sound.',
    'You hear a wolf howling at the moon.',
    'The door collapses.',
    'You stagger under your load.  Movement is still very hard.',
    'You feel weaker',
  ])('raises no alarm for %s', async (text) => expect((await explain(text)).refused).toBe(true));

  it('raises no alarm for words that many messages share', async () => {
    expect((await explain('You are')).text).not.toMatch(/turns? left|Fainting/);
  });

  it.each([
    ['3.6', "You hear the cockatrice's hissing!", /Stoning.*slowing down.*lizard/],
    ['3.6', "Oh no, it's using the touch of death!", /kills at once. Magic resistance/],
    ['5.0', "Oh no, he's using the touch of death!", /8d6\+50/],
    ['3.6', 'You feel your life force draining away...', /^What that message means\n.*3 hits in 20/],
    ['3.6', "You hear the jumbo shrimp's hissing!", /Stoning.*lizard/],
    ['3.6', 'You turn to stone...', /^What that message means\n.*Stoning gaze.*\n.*Bare skin/],
    ['3.4', 'The poison was deadly...', /Poison resistance/],
    ['3.6', "You are frozen by the floating eye's gaze!", /^What that message means\n.*Paralysing gaze/],
    ['3.6', 'The purple worm engulfs you!', /Digestion.*digging/],
    ['3.6', 'You sense a faint wave of psychic energy.', /Psychic blast/],
  ])('explains a deadly attack in %s: %s', async (game, text, pattern) => {
    expect((await testBot().command('hp message', { text, game })).text).toMatch(pattern);
  });

  it("does not send a held hero to teleport where the eels' levels forbid it", async () => {
    expect((await explain('drowning')).text).toMatch(/1\. Teleport it away.*cannot teleport at Medusa's or the Castle/);
  });

  it.each(NETHACK_GAMES)('knows every message of $id, on one screen', async (release) => {
    const game = release.id;
    const bot = testBot();
    for (const emergency of emergencies(release)) {
      for (const { text, left = emergency.left } of stagesIn(release, emergency)) {
        const reply = await bot.command('hp message', { text, game });
        expect(reply.text.toLowerCase(), text).toContain(`${emergency.name}: ${left}`.toLowerCase());
        expect(linesOf(reply), text).toBeLessThanOrEqual(25);
      }
    }
  });
});

describe('/bestiary meet', () => {
  it('knows the nine kinds of the first level', async () => {
    const reply = await testBot().run('/bestiary meet depth:1 xl:1 name:newt');
    expect([reply.field('Chance'), reply.numbers('Kinds')[0]]).toEqual(['23.81% for newt, or 1 pick in 4.', 9]);
  });

  it.each([
    ['depth:4 xl:3 name:soldier ant', /^0% .*until the depth plus your level is 12/],
    ['depth:20 xl:14 name:newt', /too weak/],
    ['depth:29 xl:30 name:arch-lich', /only in Gehennom. It may still be placed or summoned/],
    ['depth:35 xl:20 name:Aleax', /never picked in Gehennom/],
    ['depth:20 xl:14 name:Medusa', /never picked at random/],
  ])('says why not for %s', async (options, pattern) => {
    expect((await testBot().run(`/bestiary meet ${options}`)).field('Chance')).toMatch(pattern);
  });

  it('leads with what kills, and lists every kind behind a button', async () => {
    const bot = testBot();
    let reply = await bot.run('/bestiary meet depth:8 xl:8 branch:mines');
    expect(reply.embeds[0].fields[0].value).toMatch(/^☠️ Stoning: cockatrice/);
    expect(reply.field('Notes')).toContain('places its own gnomes and dwarves');
    const [kinds] = reply.numbers('Kinds');
    reply = await bot.press(reply, 'All kinds');
    const listed = [...reply.menuLabels];
    while (!reply.button('Next').disabled) {
      reply = await bot.press(reply, 'Next');
      listed.push(...reply.menuLabels);
    }
    expect([new Set(listed).size, reply.rewritten]).toEqual([kinds, true]);
  });

  it('asks which monster was meant, and refuses a place where nothing lives', async () => {
    const bot = testBot();
    const picked = await bot.choose(await bot.run('/bestiary meet depth:12 xl:10 name:a'), 'soldier ant');
    expect(picked.field('Chance')).toContain('soldier ant');
    expect((await bot.run('/bestiary meet depth:1 xl:1 branch:gehennom name:newt')).text).toMatch(/26 to 53/);
  });
});

it('shows every way to raise the maximum on one page', async () => {
  const { text } = await testBot().run('/hp boost');
  expect(text).toMatch(/level.*Potions.*nurse.*Prayer.*golden glow.*throne.*Royal jelly.*polymorph.*Life saving/s);
  expect((await testBot().run('/hp boost game:3.4')).text).not.toContain('Life saving');
});

it.each([
  ['3.6', /wield nothing: any item in hand stops the healing/],
  ['5.0', /no weapon or weapon-tool.*Any other item may stay/],
])("gives %s's own terms for a nurse", async (game, pattern) => {
  expect((await testBot().run(`/hp boost source:nurse game:${game}`)).field('First')).toMatch(pattern);
});

it('tables regeneration by level', async () => {
  const bot = testBot();
  expect((await bot.run('/hp regen')).text).toContain(' 1    6.7 | 11   33.3 | 21   33.3');
  const byLevel = await bot.press(await bot.run('/hp regen xl:3 hp:1 max_hp:9 con:18 game:5.0'), 'By level');
  expect(byLevel.text).toContain('10   28.0 | 20   38.0 | 30   48.0');
});

it('heals a form every turn of restful sleep in 5.0', async () => {
  const reply = await testBot().run('/hp regen hp:1 max_hp:9 polymorphed:true restful_sleep:true game:5.0');
  expect(reply.numbers('Turns to full')).toEqual([8]);
});

it.each(RELEASES)('keeps each reply to one phone screen in %s', async (game) => {
  const bot = testBot();
  const lines = [
    ...['all', 'healing', 'extra-healing', 'full-healing', 'nurse', 'prayer', 'golden-glow', 'foocubus'].map(
      (source) => `/hp boost source:${source}`,
    ),
    '/hp boost source:nurse xl:12 max_hp:180',
    '/hp regen',
    '/hp regen xl:14 hp:30 max_hp:110 encumbrance:strained',
    '/hp pet name:kitten',
    '/hp hero role:Val xl:30 max_hp:150',
    '/hp monster name:air elemental plane:air',
    '/hp message text:all your powers will be lost',
    '/bestiary meet depth:28 xl:20 name:lich',
    '/hp danger status:Dlvl:7 HP:5(62) Xp:7 T:4512 Stone Burdened last_prayer:4012',
    '/hp danger status:Astral Plane HP:700(700) Xp:30 T:123456 Conf FoodPois Ill Blind Stun Hallu Overloaded',
    '/hp danger hp:9 max_hp:62 xl:7',
  ];
  for (const line of lines) {
    const reply = await bot.run(`${line} game:${game}`);
    expect([line, reply.private, linesOf(reply) <= 25 || reply.text]).toEqual([line, false, true]);
  }
  const danger = await bot.run(`${lines.at(-1)} game:${game}`);
  expect(linesOf(await bot.press(danger, 'Full rules'))).toBeLessThanOrEqual(25);
});

it('keeps behind Full rules what a boost has no room for', async () => {
  const bot = testBot();
  const rules = async (line) => (await bot.press(await bot.run(line), 'Full rules')).text;
  expect(await rules('/hp boost source:nurse int:9 cha:9')).toMatch(/cancelled nurse.*1 hit in 91/s);
  expect(await rules('/hp boost source:prayer polymorphed:true luck:1 game:3.4')).toMatch(/Gehennom.*half the time/s);
});
