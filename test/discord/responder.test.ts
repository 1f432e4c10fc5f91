import { setImmediate as nextTurn, setTimeout as realSleep } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { parseLine } from '../../src/console/line.js';
import { commandPayload, controlPayload } from '../../src/console/payloads.js';
import { declareCommand } from '../../src/discord/command.js';
import { button, controlKey, customId, declareControl, menu, row } from '../../src/discord/controls.js';
import { createRouter } from '../../src/discord/router.js';
import { createRateLimit } from '../../src/discord/user-limits.js';
import { createLog } from '../../src/log.js';
import { Refusal } from '../../src/refusal.js';
import { ALICE, BOB } from '../support/bot.js';

const EPHEMERAL = 64;
const key = controlKey('probe', z.tuple([z.string(), z.int()]));
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const discordError = (status, code) => Object.assign(new Error('No'), { status, code });

/** The real router around one command and one control that both run `handler`, with every request recorded. */
function probe(handler, { fail = (_name, _count) => undefined, rateLimit = undefined } = {}) {
  const options = {
    word: { type: 'text', description: 'A word', maxLength: 10, suggest: handler },
    count: { type: 'integer', description: 'How many', min: 1, max: 50 },
    state: { type: 'choice', description: 'Which state', choices: ['blessed', 'cursed'] },
  } as const;
  const commands = [
    declareCommand({ name: 'probe', description: 'A probe', options, examples: ['/probe'], run: handler }),
  ];
  const logged = [];
  const log = createLog('warn', [], { write: (line) => logged.push(JSON.parse(line)) });
  const router = createRouter({ commands, controls: [declareControl(key, handler)], services: {}, log, rateLimit });
  const sent = [];
  const record = (name) => async (_, body) => {
    sent.push({ name, ...body });
    const error = fail(name, sent.length);
    if (error) throw error;
  };
  const names = ['respond', 'editOriginal', 'deleteOriginal', 'followUp'];
  const transport = Object.fromEntries(names.map((name) => [name, record(name)]));
  const send = async (interaction) => (await router(interaction, transport))?.outcome;
  const message = (flags) => ({ id: '1', flags, interaction_metadata: { user: { id: ALICE.userId } } });
  return {
    sent,
    logged,
    send,
    run: (line = '/probe', who = ALICE) => send(commandPayload(parseLine(line, commands), who)),
    suggest: () => send(commandPayload(parseLine('/probe word:a', commands), ALICE, 'word')),
    click: (who = ALICE, flags = 0, id = customId(key, ['a:"b"', 2])) =>
      send(controlPayload(message(flags), id, undefined, who)),
    said: () => sent.at(-1).data.embeds[0].description,
  };
}

afterEach(() => vi.useRealTimers());

describe('a prompt answer', () => {
  it('is public, with mentions off, unless the user asks for privacy', async () => {
    const bot = probe(() => ({ content: '@everyone' }));
    await bot.run();
    await bot.run('/probe private:true');
    expect(bot.sent.map(({ type, data }) => [type, data.flags, data.allowed_mentions])).toEqual([
      [4, undefined, { parse: [] }],
      [4, EPHEMERAL, { parse: [] }],
    ]);
  });

  it('hands the handler typed, trimmed options', async () => {
    const handler = vi.fn(() => ({ content: 'ok' }));
    await probe(handler).run('/probe word: newt  count:3 state:Cursed');
    expect(handler.mock.calls[0][0]).toEqual({ word: 'newt', count: 3, state: 'cursed' });
  });

  it.each([
    ['count:51', 'The count option takes a whole number from 1 to 50, not “51”.'],
    ['count:2.5', 'The count option takes a whole number from 1 to 50, not “2.5”.'],
    ['state:holy', 'The state option takes blessed or cursed, not “holy”.'],
    ['word:abcdefghijk', 'The word option takes text of at most 10 characters, not “abcdefghijk”.'],
  ])('refuses %s in private', async (options, message) => {
    const bot = probe(() => ({ content: 'ran' }));
    expect(await bot.run(`/probe ${options}`)).toBe('refused');
    expect(bot.sent[0].data.flags).toBe(EPHEMERAL);
    expect(bot.said()).toBe(`${message}\nTry \`/probe\``);
  });

  it("keeps a user's text in a refusal as text, and points at the fault", async () => {
    const bot = probe(() => {
      throw new Refusal('No **x** or [a](https://b) or <@1>', { excerpt: { text: '2d6 + ```', start: 6, length: 3 } });
    });
    await bot.run();
    expect(bot.said()).toBe('No \\*\\*x\\*\\* or \\[a\\](https\\://b) or \\<@1\\>\n```\n2d6 + ˋˋˋ\n      ^^^\n```');
  });

  it('turns a bug into a private reply with the id that is in the log', async () => {
    const bot = probe(() => JSON.parse('{'));
    expect(await bot.run()).toBe('failed');
    expect(bot.logged).toMatchObject([{ route: 'probe', error: { name: 'SyntaxError' } }]);
    expect(bot.said()).toMatch(new RegExp(`^Something went wrong.*${bot.logged[0].id}`));
    expect(bot.sent[0].data.flags).toBe(EPHEMERAL);
  });

  it("is cut to Discord's limits, keeping the footer, and the cut is logged", async () => {
    const fields = Array.from({ length: 30 }, () => ({ name: 'n', value: 'v'.repeat(2000) }));
    const entries = Array.from({ length: 30 }, (_, index) => ({ label: 'l'.repeat(200), value: `${index}` }));
    const bot = probe(() => ({
      content: 'c'.repeat(3000),
      embeds: [{ title: '🎲'.repeat(200), description: 'd'.repeat(5000), fields, footer: { text: 'seed: 1' } }],
      components: [
        row(button('a', 'same'), button('b', 'same'), button('c', 'x'.repeat(101))),
        row(menu('p', 'm', entries)),
      ],
    }));
    await bot.run();
    const { content, embeds, components } = bot.sent[0].data;
    expect([content.length, embeds[0].title, embeds[0].description.length]).toEqual([
      2000,
      `${'🎲'.repeat(127)}…`,
      4096,
    ]);
    const [{ title, description, fields: kept, footer }] = embeds;
    const texts = [title, description, footer.text, ...kept.flatMap(({ name, value }) => [name, value])];
    expect([texts.join('').length, footer.text]).toEqual([6000, 'seed: 1']);
    expect(components[0].components.map(({ label }) => label)).toEqual(['a']);
    expect(components[1].components[0].options.map(({ label }) => label.length)).toEqual(Array(25).fill(100));
    expect(bot.logged[0].msg).toBe('A reply was cut to fit');
  });

  it('says that something went wrong when Discord rejects the body', async () => {
    const bot = probe(() => ({ content: 'x' }), { fail: (_, count) => count === 1 && discordError(400, 50035) });
    expect(await bot.run()).toBe('failed');
    expect(bot.said()).toMatch(/^Something went wrong/);
  });

  it.each([
    [404, 10062],
    [400, 40060],
  ])('does not answer again after %i %i', async (status, code) => {
    const bot = probe(() => ({ content: 'x', followUp: { content: 'y' } }), { fail: () => discordError(status, code) });
    expect(await bot.run()).toBe('undelivered');
    expect(bot.sent).toHaveLength(1);
  });

  it.each([null, {}, { type: 2 }, { type: 3, data: {} }, { type: 4 }, { type: 99 }])('survives %j', async (payload) => {
    expect(await probe(() => ({})).send(payload)).toBeUndefined();
  });
});

describe('a slow answer', () => {
  async function slowly(finish, send = (bot) => bot.run()) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const bot = probe(() => sleep(5000).then(finish));
    const done = send(bot);
    await vi.advanceTimersByTimeAsync(1999);
    expect(bot.sent).toEqual([]);
    await vi.advanceTimersByTimeAsync(1);
    expect(bot.sent).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(3000);
    await done;
    return bot.sent;
  }

  it('is deferred at 2 seconds, then fills the placeholder', async () => {
    expect(await slowly(() => ({ content: 'late' }))).toMatchObject([
      { name: 'respond', type: 5, data: {} },
      { name: 'editOriginal', content: 'late', allowed_mentions: { parse: [] } },
    ]);
  });

  it('is deferred in private for a private command', async () => {
    const sent = await slowly(
      () => ({ content: 'late' }),
      (bot) => bot.run('/probe private:true'),
    );
    expect(sent).toMatchObject([{ type: 5, data: { flags: EPHEMERAL } }, { name: 'editOriginal' }]);
  });

  it('fills a public placeholder, refuses in private, then deletes it', async () => {
    expect(await slowly(() => Promise.reject(new Refusal('No')))).toMatchObject([
      { type: 5 },
      { name: 'editOriginal', content: 'Answered in private.', embeds: [] },
      { name: 'followUp', flags: EPHEMERAL },
      { name: 'deleteOriginal' },
    ]);
  });

  it('never puts private numbers in a public placeholder', async () => {
    const sent = await slowly(() => ({ content: '59 HP', private: true, followUp: { content: 'board' } }));
    expect(sent.map(({ name, content, flags }) => [name, content, flags])).toEqual([
      ['respond', undefined, undefined],
      ['editOriginal', 'Answered in private.', undefined],
      ['followUp', '59 HP', EPHEMERAL],
      ['deleteOriginal', undefined, undefined],
      ['followUp', 'board', undefined],
    ]);
  });

  it.each([
    [{ update: true }, ALICE, { name: 'editOriginal' }],
    [{ update: true }, BOB, { name: 'followUp', flags: EPHEMERAL }],
    [{}, ALICE, { name: 'followUp' }],
  ])('to a click goes on from a deferred update: %j', async (reply, who, then) => {
    const sent = await slowly(
      () => ({ content: 'x', ...reply }),
      (bot) => bot.click(who),
    );
    expect(sent).toMatchObject([{ type: 6 }, then]);
  });

  it('to one keystroke does not hold up the next for good', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const source = vi.fn(() => new Promise(() => undefined));
    const bot = probe(source);
    const both = Promise.all([bot.suggest(), bot.suggest()]);
    await vi.advanceTimersByTimeAsync(2000);
    await both;
    await vi.waitFor(() => expect(source).toHaveBeenCalledTimes(2));
  });

  it('to autocomplete is an empty list, in time', async () => {
    const sent = await slowly(
      () => ['late'],
      (bot) => bot.suggest(),
    );
    expect(sent).toEqual([{ name: 'respond', type: 8, data: { choices: [] } }]);
  });
});

describe('a click', () => {
  it('rewrites the message for its asker, and gives anyone else a private copy', async () => {
    const bot = probe((state) => ({ content: state.join('|'), update: true }));
    await bot.click(ALICE);
    await bot.click(BOB);
    expect(bot.sent.map(({ type, data }) => [type, data.flags, data.content])).toEqual([
      [7, undefined, 'a:"b"|2'],
      [4, EPHEMERAL, 'a:"b"|2'],
    ]);
  });

  it('never rewrites a public message with what is private', async () => {
    const bot = probe(() => ({ content: '59 HP', update: true, private: true }));
    await bot.click(ALICE);
    await bot.click(ALICE, EPHEMERAL);
    expect(bot.sent).toMatchObject([{ type: 4, data: { flags: EPHEMERAL } }, { type: 7 }]);
  });

  it('on a private message is answered in private', async () => {
    const bot = probe(() => ({ content: 'x' }));
    await bot.click(ALICE, EPHEMERAL);
    expect(bot.sent).toMatchObject([{ type: 4, data: { flags: EPHEMERAL } }]);
  });

  it.each(['gone:1', 'probe:"a"', 'probe:{', 'constructor', ''])('with the custom_id %j is refused', async (id) => {
    const bot = probe(() => ({ content: 'ran' }));
    expect(await bot.click(ALICE, 0, id)).toBe('refused');
    expect(bot.said()).toContain('does not know that button');
  });
});

it('autocomplete offers 25 entries at most, and none that is too long', async () => {
  const bot = probe(() => [{ label: 'a', value: 'x'.repeat(101) }, ...Array.from({ length: 40 }, (_, n) => `m${n}`)]);
  await bot.suggest();
  expect(bot.sent[0].data.choices).toEqual(Array.from({ length: 25 }, (_, n) => ({ name: `m${n}`, value: `m${n}` })));
});

it('autocomplete offers the exact name first, from however far down', async () => {
  const bot = probe(() => [...Array.from({ length: 30 }, (_, n) => `a${n}`), 'Ä', { label: 'The a', value: 'a' }]);
  await bot.suggest();
  expect(bot.sent[0].data.choices.slice(0, 4).map(({ name }) => name)).toEqual(['The a', 'Ä', 'a0', 'a1']);
});

describe('a user who floods', () => {
  it('is refused from the 61st command in a minute, while others and autocomplete go on', async () => {
    let now = 0;
    const bot = probe((typed) => (typed === 'a' ? ['newt'] : { content: 'x' }), {
      rateLimit: createRateLimit(() => now),
    });
    for (; now < 30_000; now += 500) expect(await bot.run()).toBe('answered');
    expect(await bot.run()).toBe('refused');
    expect(bot.said()).toBe('You have reached the limit of 60 commands a minute. Try again in 30 seconds.');
    expect([await bot.run('/probe', BOB), await bot.suggest()]).toEqual(['answered', 'answered']);
    now = 60_000;
    expect([await bot.run(), await bot.run()]).toEqual(['answered', 'refused']);
  });

  it('is answered in order, and lets a later user go ahead', async () => {
    const order = [];
    const bot = probe(({ count }) => {
      order.push(count);
      return { content: 'x' };
    });
    const burst = [1, 2, 3, 4, 5].map((count) => bot.run(`/probe count:${count}`));
    await Promise.all([...burst, bot.run('/probe count:50', BOB)]);
    expect(order).toEqual([1, 50, 2, 3, 4, 5]);
  });

  it('rests between costly commands even if each arrives after the last has ended', async () => {
    const times = [];
    const bot = probe(() => {
      const start = performance.now();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
      times.push({ start, end: performance.now() });
      return { content: 'x' };
    });
    await bot.run();
    await nextTurn();
    await bot.run();
    expect(times[1].start - times[0].end).toBeGreaterThan(20);
  });

  it('cannot queue more than 60 commands', async () => {
    const bot = probe(() => realSleep(1, { content: 'x' }));
    const outcomes = await Promise.all(Array.from({ length: 62 }, () => bot.run()));
    expect(outcomes).toEqual([...Array(60).fill('answered'), 'refused', 'refused']);
  });
});
