// Input of any kind, and what every reply to it must be.
import { serialize } from 'node:v8';
import { Resvg } from '@resvg/resvg-wasm';
import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { parseLine } from '../../src/console/line.js';
import { commandsByPath } from '../../src/discord/command.js';
import { ALICE, inlineWorkers, testBot } from '../support/bot.js';

export const SEED = Number(process.env.TEST_SEED ?? 1985);
const all = [...commandsByPath(commands)];
export const exampleOptions = (line) => Object.fromEntries(parseLine(line, commands).options);

// Pure noise is refused at the first check, so most text is pieced together from words that the bot knows.
const words = all.flatMap(([, { examples }]) => examples.flatMap((line) => Object.values(exampleOptions(line))));
const awkward = [
  '__proto__',
  'constructor',
  '**',
  '`',
  '\\',
  '\0',
  '\ud83d',
  '\n',
  '@everyone',
  '<@1>',
  '-1',
  '0',
  '1e99',
  'all',
];
const piece = fc.oneof(
  fc.constantFrom(...words, ...words.flatMap((each) => each.split(' '))),
  fc.constantFrom(...awkward, ...' ,/+-x()[]#:!%'),
  fc.nat(1200).map(String),
  fc.string({ unit: 'binary', maxLength: 5 }),
);
export const anyText = (limit = 100) =>
  fc.oneof(
    fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join('')),
    fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(' ')),
    fc.tuple(piece, piece).map(([start, filler]) => start.padEnd(limit, filler)),
  );

export function anyValue(option) {
  const valid = {
    // Most figures that people give are small, and a duel at thousands of hit points takes seconds.
    integer: () =>
      fc.oneof(
        { arbitrary: fc.integer({ min: option.min, max: option.max }), weight: 1 },
        { arbitrary: fc.integer({ min: Math.max(option.min, -20), max: Math.min(option.max, 100) }), weight: 2 },
      ),
    choice: () => fc.constantFrom(...option.choices),
    boolean: () => fc.boolean(),
    user: () => fc.constantFrom(ALICE.userId, '400000000000000009'),
  }[option.type];
  return valid
    ? fc.oneof({ arbitrary: valid(), weight: 4 }, { arbitrary: anyText(), weight: 1 })
    : anyText(option.maxLength);
}

/** The test bot itself fails on a logged bug and on a reply over Discord's limits. */
export function expectSound({ outcome, refused, form, text }) {
  const isSound =
    (outcome === 'answered' || refused) &&
    (form || /\w/.test(text)) &&
    !/Something went wrong|\bundefined\b|\bNaN\b|\[object Object]/.test(text);
  // An expect() for each of so many replies would take seconds.
  if (!isSound) expect.fail(`An unsound reply, ${outcome}: ${text}`);
}

/** Many inputs come to the same chart or search. A task has only its input to go by, so each is run once. */
const outputs = new Map();
const workers = {
  async run(task, input) {
    const key = `${task.name} ${serialize(input).toString('latin1')}`;
    if (!outputs.has(key)) outputs.set(key, inlineWorkers.run(task, input));
    return structuredClone(await outputs.get(key));
  },
};

export async function botInAFight() {
  // A chart is still laid out and parsed, which is where text can break it. No test here looks at its pixels.
  vi.spyOn(Resvg.prototype, 'render').mockReturnValue({ asPng: () => new Uint8Array(1), free() {} });
  const bot = testBot({ workers });
  for (const line of ['/fight add name:ogre count:2', '/fight add name:Mira hp:20']) await bot.run(line);
  return bot;
}

export const typedOptions = (command) =>
  Object.entries(command.options).filter(([, { type }]) => type !== 'attachment');
export const takingNoFile = all.filter(
  ([, { options }]) => !Object.values(options).some(({ type }) => type === 'attachment'),
);
