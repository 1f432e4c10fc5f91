import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  doubleDice,
  parseDice,
  parseRolls,
  printDice,
  rollTotal,
  seededRandom,
  summarise,
} from '../../src/dice/index.js';
import { Refusal } from '../../src/refusal.js';
import { noteSentences } from '../../src/views/roll/dice-text.js';
import { diceAmongAll, quantities, SEEDED, typedText } from './arbitraries.js';

const cases = readFileSync(new URL('../fixtures/dice.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function refusalOf(text: string): Refusal | undefined {
  try {
    parseDice(text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function expectToWork(example: string): void {
  expect(parseRolls(example, (damage) => damage.map((part) => doubleDice(part)))).not.toEqual([]);
}

test.each(cases)('the dialects agree on $input', ({ input, error, min, max, mean }) => {
  if (error) expect(refusalOf(input)).toBeDefined();
  else
    expect(summarise(parseDice(input).quantity)).toEqual({ min, max: max ?? Infinity, mean: expect.closeTo(mean, 9) });
});

test.each(
  [
    ['2 d 6', '2d6'],
    ['2d20kh', '2d20kh1'],
    ['5d6dh1dl1', '5d6dl1dh1'],
    ['1d10r<3', '1d10rr<=3'],
    ['1d10rr<3', '1d10rr1rr2'],
    ['1d10ir2', '1d10rr1rr2'],
    ['2d6ro<=2', '2d6ro1ro2'],
    ['1d10!>8', '1d10!>=8'],
    ['1d10e>8', '1d10!9!10'],
    ['1d10ie8', '1d10!>=8'],
    ['3d6 !', '3d6!'],
    ['4d6kh3!!', '4d6!!kh3'],
    ['4d6e6k3', '4d6!kh3'],
    ['4d6! d1', '4d6!dl1'],
    ['2d6!kh2', '2d6!kh2'],
    ['1d20+5 with advantage', '2d20kh1 + 5'],
    ['1d20 dis +2', '2d20kl1 + 2'],
    ['2d6*1.5', 'floor(2d6 × 15 / 10)'],
    ['1d6 x 1,000', '1d6 × 1000'],
    ['ceil(3d8/2+1)', 'ceil(3d8 / 2) + 1'],
    ['max(1d4-1,1)', 'max(1, 1d4 - 1)'],
    ['1/2 d8+1 (3 hp)', '1d4 + 1'],
    ['½d8', '1d4'],
    ['45(6d10+12)', '6d10 + 12'],
    ['**Hit Points** 45 (6d10 + 12)', '6d10 + 12'],
    ['**HP:** **45** (6d10 + 12)', '6d10 + 12'],
    ['1d20 adv1', '2d20kh1'],
    ['２ｄ６ー１ ダメージ', '2d6 - 1', 'ダメージ'],
    ['2d6 ➕ 3 ✖️ 2 ➖ 1', '2d6 + 3 × 2 - 1'],
    ['!r `2d6`', '2d6'],
    ['[[2d6[fire]]]+1', '2d6 [fire] + 1'],
    ['2d6\n+3', '2d6 + 3'],
    ['Hit: 13 (2d8 + 4) piercing damage plus 7 (2d6) fire damage', '(2d8 + 4) [piercing damage] + 2d6', 'fire damage'],
    ['1d8 (slashing) + 1d6 (fire)', '1d8 [slashing] + 1d6', 'fire'],
    ['Goblin 1: 2d6', '2d6', 'Goblin 1'],
    ['Fireball 8d6', '8d6', 'Fireball'],
    ['Round 2: 1d6', '1d6', 'Round 2'],
    [`1d6 ${'cold '.repeat(60)}rain`, '1d6', `${'cold '.repeat(60)}rain`],
    [`${'cold '.repeat(60)}1d6`, '1d6', 'cold '.repeat(60).trim()],
    ['2d6 damage: fire', '2d6', 'damage: fire'],
    ['4d6 ! strength', '4d6', 'strength'],
    ['3d6! fire', '3d6!', 'fire'],
    ['8d6 disintegrate', '8d6', 'disintegrate'],
    ['1d8 half-elf 2', '1d8', 'half-elf 2'],
    ['1d20+7 eadv', '3d20kh1 + 7'],
    ['1d20+7 elven accuracy', '3d20kh1 + 7'],
    ['8d6 fire half', 'floor(8d6 / 2)', 'fire'],
    ['8d6 halved', 'floor(8d6 / 2)'],
    ['8d6+1 (half damage)', 'floor((8d6 + 1) / 2)'],
    ['half of 8d6', 'floor(8d6 / 2)'],
    ['2d4+2 max', '2d4mi4 + 2'],
    ['4d6 drop lowest', '4d6kh3'],
    ['4d6, drop the lowest die', '4d6kh3'],
    ['(5d6 keep best three)+1', '5d6kh3 + 1'],
    ['2d20+5 take the higher', '2d20kh1 + 5'],
    ['2d20 (lowest)', '2d20kl1'],
    ['4d6-L', '4d6kh3'],
    ['4d6-H+1', '4d6kl3 + 1'],
    ['4d6 reroll 1s drop lowest', '4d6ro1kh3'],
    ['2d6+4 reroll 1s and 2s once', '2d6ro1ro2 + 4'],
    ['4d6 r2', '4d6ro1ro2'],
    ['8d6r2r4', '8d6rr2rr4'],
    ['4d6 e', '4d6!'],
    ['3d6 exploding', '3d6!'],
    ['2W6+1', '2d6 + 1'],
    ['2к6', '2d6'],
    ['2d6+4/19-20', '2d6 + 4', '19-20'],
    ['1d8/×3', '1d8', '×3'],
    ['1d8+3 (19–20/x2)', '1d8 + 3', '19-20/x2'],
    ['4d8+7 cure critical wounds', '4d8 + 7', 'cure critical wounds'],
    ['Max 1d20', '1d20', 'Max'],
    ['1d20 to hit Max', '1d20', 'to hit Max'],
    ['1d20 stealth, in the dark', '1d20', 'stealth, in the dark'],
    ['1d20 # adv +1d4', '1d20', 'adv +1d4'],
  ].map(([typed, understood, comment]) => ({ typed, understood, comment })),
)('$typed is $understood', ({ typed, understood, comment }) => {
  const parsed = parseDice(typed);
  expect([printDice(parsed.quantity), parsed.comment]).toEqual([understood, comment]);
});

test('a number left out before a bracket is mentioned unless it is the average', () => {
  expect(parseDice('45 (6d10 + 12)').notes).toEqual([]);
  expect(noteSentences(parseDice('2 (1d6+1)').notes)).toEqual([
    expect.stringContaining('The 2 is read as a printed average'),
  ]);
});

test.each([
  ['1d10r1', /without end/],
  ['2d10r<2', /includes the 2/],
  ['4d6e5', /on 5 alone/],
  ['4d6kh3ro1', /kept or dropped last/],
  ['4d6mi2ro2', /rerolled, then/],
  ['2d6+3*2', /come before/],
  ['1d6/2*3', /rounds down at once/],
  ['3 d6', /one roll of 3d6/],
  ['4d6kh3 x6', /put 6x first/],
  ['2d6x2', /^x2 multiplies\. To explode, write !2\.$/],
  ['3d6-2d6 k1', /^All of 2d6 k1 is subtracted, with its modifiers\.$/],
  ['3d6 !', /^! explodes without end\.$/],
  ['1/2d6', /^1\/2d6 is rolled as 1d3\.$/],
  ['2d6 reroll ones', /^Each is rerolled once\./],
])('%s, which the bots read differently, says how it was read', (typed, note) => {
  expect(noteSentences(parseDice(typed).notes)).toContainEqual(expect.stringMatching(note));
});

describe('a mistake is named and pointed at', () => {
  test.each([
    ['2d6 3d6', '3d6', /Put \+/],
    ['2d6fire', 'fire', /not dice notation/],
    ['2d6+STR', 'STR', /Expected dice or a number/],
    ['2d6 +', '+', /must follow/],
    ['(2d6+1', '(', /never closed/],
    ['2d6+1)', ')', /closes nothing/],
    ['2d6 [fire', '[fire', /no closing/],
    ['4d6 keep 3', 'keep 3', /meant to change the total/],
    ['8d6 save for half', 'half', /meant to change the total/],
    ['8d6 fire /2', '/2', /meant to change the total/],
    ['2d6 (-1)', '-1', /meant to change the total/],
    ['1d8 or 1d6', '1d6', /meant to change the total/],
    ['8d6 resisted', 'resisted', /meant to change the total/],
    ['2d6 and 3', 'and 3', /meant to change the total/],
    ['2d6 ± 1', '±', /not dice notation/],
    ['1d20 adv2', 'adv2', /not dice notation/],
    ['+d20+5', '+d20+5', /1d20 adv/],
    ['/roll -D20', '-D20', /1d20 dis/],
    ['1d8 half + 2d6', 'half', /last/],
    ['1d8+3 crit', 'crit', /Write out the dice/],
    ['1d8+2 per level', 'per level', /meant to change the total/],
    ['3d6! max', 'max', /no maximum/],
    ['1d4+1 x3', 'x3', /only the bonus/],
    ['4d6 highest', 'highest', /which of several/],
    ['2d20+1d4 take the higher', 'take the higher', /which of several/],
    ['3d6kh1kl1', 'kl1', /second keep/],
    ['4d6r2', 'r2', /ro<=2/],
    ['4d6 e6', 'e6', /only once/],
    ['5d10x10', 'x10', /Foundry/],
    ['1d100 wfrp67', 'wfrp67', /not dice notation/],
    ['4d3 fudge', 'fudge', /meant to change the total/],
    ['2 hit dice', 'hit dice', /may not be the amount/],
    ['Goblin 2 takes 7', '7', /may not be the amount/],
    ['3d6>3', '>3', /target option/],
    ['4d6 t4', 't4', /counting successes/],
    ['4dF', 'dF', /Fate dice/],
    ['1d6²', '^2', /not dice notation/],
    ['2(1d6+1)', '2(1d6+1)', /put \* before/],
    ['2d6ro<2', 'ro<2', /ro<=2 if it does, or ro<=1 if not/],
    ['1d6r7', 'r7', /no face of a d6/],
    ['2d6kh3', 'kh3', /more than the 2 dice/],
    ['1d8 d6', 'd6', /put \+ before/],
    ['1d6mi5ma2', 'ma2', /above their cap/],
    ['4d6!1kh3', '4d6!1kh3', /write !!/],
    ['5d6!dl1dh1', '5d6!dl1dh1', /once only/],
    ['2d6 adv', 'adv', /need a 1d20/],
    ['1d20 adv dis', 'dis', /once only/],
    ['1d3r1r2r3', '1d3r1r2r3', /never end/],
    ['1d2r1!', '1d2r1!', /never end/],
    ['6/(1d3-2)', '(1d3-2)', /can be zero/],
    ['floor(1d6/2*3)', 'floor(1d6/2*3)', /single division/],
    ['600d6+401d4', '401d4', /limit is 1,000 dice/],
    ['1d1001', '1d1001', /limit is 1,000 sides/],
    ['1000d6!>2', '1000d6!>2', /limit is 2,000 throws/],
    ['d6*1000000*1000000', 'd6*1000000*1000000', /limit for a total/],
    [`${'('.repeat(21)}1${')'.repeat(21)}`, '(', /20 nested brackets/],
  ])('%s', (typed, part, message) => {
    const refusal = refusalOf(typed);
    const { text, start, length } = refusal.hints.excerpt;
    expect(refusal.message).toMatch(message);
    expect(text.slice(start, start + length)).toBe(part);
    expectToWork(refusal.hints.example);
  });
});

test('input at each limit is taken, and one character more is not', () => {
  const longest = `${'1+'.repeat(249)}d6`;
  for (const text of ['1000d1000', '1000d2!', `${'('.repeat(20)}1${')'.repeat(20)}`, longest]) {
    expect(refusalOf(text)).toBeUndefined();
  }
  expect(refusalOf(`${longest}0`).message).toMatch(/500 characters/);
});

test('printing and parsing give back the same quantity', () => {
  fc.assert(
    fc.property(fc.oneof({ weight: 9, arbitrary: quantities({ exploding: true }) }, diceAmongAll), (quantity) => {
      expect(parseDice(printDice(quantity)).quantity).toEqual(quantity);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('any text gives a whole number or a refusal with an example that works', () => {
  fc.assert(
    fc.property(typedText, (text) => {
      const refusal = refusalOf(text);
      if (refusal) expectToWork(refusal.hints.example);
      else expect(rollTotal(parseDice(text).quantity, seededRandom(text))).toSatisfy(Number.isSafeInteger);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
