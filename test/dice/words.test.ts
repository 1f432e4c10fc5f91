import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  doubleDice,
  findDamageType,
  parseAmount,
  parseAttackBonus,
  parseDamage,
  parseDice,
  printDice,
  readQualities,
  rollTotal,
  seededRandom,
  summarise,
} from '../../src/dice/index.js';
import { Refusal } from '../../src/refusal.js';
import { noteSentences } from '../../src/views/roll/dice-text.js';
import { quantities, SEEDED, typedText } from './arbitraries.js';

const twice = (damage) => damage.map((part) => doubleDice(part));

function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

describe('damage', () => {
  const NOTHING_MORE = { qualities: [], critical: false, half: false, nonlethal: false, notes: [] };
  const shared = { notes: [expect.stringContaining('For two types, name both')] };

  test.each([
    ['1d12+6 crit', ['1d12 + 6'], { critical: true }],
    ['10 slashing + 6 fire', ['10 slashing', '6 fire']],
    ['10 slashing, 6 fire', ['10 slashing', '6 fire']],
    ['1d6 Dex and 1d6 Con', ['1d6 dexterity', '1d6 constitution']],
    ['1d8+4 slashing plus 1d6 fire', ['1d8 + 4 slashing', '1d6 fire']],
    ['1d8[slashing]+3+1d6[fire]', ['1d8 + 3 slashing', '1d6 fire']],
    ['1d8+4+1d6 fire', ['1d8 + 4', '1d6 fire'], { notes: ['1d8 + 4 is read as damage of its own.'] }],
    ['1d8+1d6 fire', ['1d8 + 1d6 fire'], shared],
    ['1d6 piercing + 2d6 sneak attack', ['1d6 + 2d6 piercing'], { ...shared, comment: 'sneak attack' }],
    ['8d6[fire]/2', ['floor(8d6 / 2) fire']],
    ['8d6 ! electricity', ['8d6 lightning']],
    ['7 # fire giant', ['7'], { comment: 'fire giant' }],
    ['Fire giant: 25 slashing', ['25 slashing'], { comment: 'Fire giant' }],
    ['7 from goblin 2', ['7'], { comment: 'from goblin 2' }],
    ['10 magical slashing', ['10 slashing'], { qualities: ['magic'] }],
    ['10 non-magical slashing', ['10 slashing']],
    ['10 slashing, not magical', ['10 slashing'], { comment: 'slashing, not magical' }],
    ['9 silvered', ['9'], { qualities: ['silver'] }],
    ['7 cold iron', ['7'], { qualities: ['cold iron'] }],
    ['2d4 holy water', ['2d4'], { qualities: ['holy water'] }],
    ['1d8 slashing and piercing', ['1d8 slashing'], { qualities: ['piercing'] }],
    ['35 nonlethal', ['35'], { nonlethal: true }],
    ['35 subdual', ['35'], { nonlethal: true }],
    ['1d4 Con drain', ['1d4 constitution'], { qualities: ['drain'] }],
    ['2 negative levels', ['2 negative levels']],
    ['1 level drain', ['1 negative levels']],
    ['12 negative energy', ['12 negative energy']],
    ['8d6 fire half', ['8d6 fire'], { half: true }],
    ['Hit: 7 (1d8 + 3) piercing damage plus 7 (2d6) fire damage.', ['1d8 + 3 piercing', '2d6 fire']],
    ['1d8+3/19-20/x3', ['1d8 + 3'], { critRange: 19, critMultiplier: 3 }],
    ['1d8+3 x3 crit', ['1d8 + 3'], { critical: true, critMultiplier: 3 }],
  ])('%s', (typed, expected, rest = {}) => {
    const { parts, ...read } = parseDamage(typed);
    expect(parts.map(({ quantity, type }) => `${printDice(quantity)} ${type ?? ''}`.trim())).toEqual(expected);
    expect({ ...read, notes: noteSentences(read.notes) }).toEqual({ ...NOTHING_MORE, ...rest });
  });

  test.each([
    ['Goblin 2 hits for 7', /may not be the amount/],
    ['3 magic missiles', /may not be the amount/],
    ['10 fire cold', /both fire and cold/],
    ['(1d6[fire]+1d6[cold])*2', /both fire and cold/],
    ['10 fire - 2 cold', /taken from another/],
    ['8d6 dex save', /“save”/],
    ['2d6[crit]', /“crit”/],
    ['10 (2 fire)', /“2 fire”/],
    ['10 bypass DR', /“bypass”/],
    ['10 healing', /“healing”/],
    ['1d6 nonlethal + 1d6 fire', /“nonlethal” last/],
    ['3x 1d4+1', /is 3 rolls/],
  ])('%s is refused', (typed, message) => {
    expect(() => parseDamage(typed)).toThrow(message);
  });

  test('its parts, rolled in order, throw the dice of the whole', () => {
    const term = fc.tuple(quantities({ exploding: true }), fc.constantFrom('', ' fire', ' cold', ' sword'));
    let read = 0;
    const holds = (terms, seed) => {
      const typed = terms.map(([quantity, word]) => printDice(quantity) + word).join(' + ');
      const damage = orRefusal(() => parseDamage(typed));
      if (damage instanceof Refusal) return;
      read++;
      const random = seededRandom(seed);
      const total = damage.parts.reduce((sum, { quantity }) => sum + rollTotal(quantity, random), 0);
      expect(total).toBe(rollTotal(parseDice(typed).quantity, seededRandom(seed)) + 0);
    };
    fc.assert(fc.property(fc.array(term, { minLength: 1, maxLength: 3 }), fc.string(), holds), SEEDED);
    expect(read).toBeGreaterThan(150);
  });

  test('types and qualities are found by their other names', () => {
    expect(['Sonic', 'con damage', 'negative', 'ogre'].map(findDamageType)).toEqual([
      'thunder',
      'constitution',
      'negative energy',
      undefined,
    ]);
    expect(readQualities('+1 silvered, Cold-Iron and ghost touch')).toEqual([
      '+1',
      'silver',
      'cold iron',
      'ghost touch',
    ]);
    expect(() => readQualities('sharp')).toThrow(/“sharp” gets past no defence/);
  });

  test('doubled dice leave the bonus alone, and keep their own modifiers', () => {
    const doubled = (typed) => summarise(doubleDice(parseDice(typed).quantity));
    expect(doubled('1d8+3')).toEqual({ min: 5, max: 19, mean: 12 });
    expect(doubled('2d2kh1+1')).toEqual({ min: 3, max: 5, mean: 4.5 });
  });
});

describe('healing', () => {
  test.each([
    ['2d4+2 max', { min: 10, max: 10, mean: 10 }],
    ['9 half', { min: 4, max: 4, mean: 4 }],
    ['1d8 cure critical wounds', { min: 1, max: 8, mean: 4.5 }],
  ])('%s', (typed, figures) => {
    expect(summarise(parseAmount(typed).quantity)).toEqual(figures);
  });

  test.each(['2 hit dice', '10 fire', '2 con', '1d8 crit', '5 nonlethal', '5 silvered', '10 temp'])(
    '%s is refused',
    (typed) => expect(() => parseAmount(typed)).toThrow(/cannot apply|may not be the amount/),
  );

  test('temporary hit points may be called so', () => {
    expect(parseAmount('10 temp', { temporary: true }).quantity).toEqual({ kind: 'constant', value: 10 });
  });
});

describe('an attack bonus', () => {
  test.each([
    ['+5', [5]],
    ['5', [5]],
    ['−1', [-1]],
    ['+5 to hit', [5]],
    ['1d20+5', [5]],
    ['+5 adv', [5], 'advantage'],
    ['2d20kl1+3', [3], 'disadvantage'],
    ['+7 eadv', [7], 'elven'],
    ['+6/+1/-4 melee', [6, 1, -4]],
    ['11/6', [11, 6]],
    ['+5, +3', [5, 3]],
    ['+5+1d4 bless', [5], undefined, '1d4'],
    ['+11/+6-1d4 dis', [11, 6], 'disadvantage', '-1d4'],
  ])('%s', (typed, bonuses, advantage = undefined, extra = undefined) => {
    const read = parseAttackBonus(typed);
    expect({ ...read, extra: read.extra && printDice(read.extra) }).toEqual({ bonuses, advantage, extra });
  });

  test.each([
    ['+5 bless', /“bless”/],
    ['+5 crit', /“crit”/],
    ['1d8+3', /looks like damage/],
    ['2d20+5', /one plain d20/],
    ['+5 adv, +5', /all the attacks/],
    ['high', /needs its number/],
  ])('%s is refused', (typed, message) => {
    expect(() => parseAttackBonus(typed)).toThrow(message);
  });
});

describe('no word is swallowed', () => {
  const CHANGING =
    'crit, critical, half, halved, max, maximized, double, doubled, twice, triple, quarter, adv, dis, eadv, highest, lowest, drop lowest, keep highest, take the higher, reroll 1s, exploding, minimum, average, resisted, vulnerable, empowered, per level, rounded up'.split(
      ', ',
    );
  const OF_DAMAGE =
    'fire, slashing, nonlethal, subdual, magical, silvered, cold iron, adamantine, con, negative energy, negative levels, ghost touch, holy water'.split(
      ', ',
    );
  const OTHERS = ['bless', 'sneak attack', 'longsword', 'smite'];
  const expressions = fc.constantFrom(
    '12',
    '1d20+5',
    '2d20',
    '4d6',
    '1d12+6',
    '2d6[cold]+3',
    '1d8 piercing + 2d6',
    '7 (2d6)',
    '3d6!',
    '8d6/2',
  );

  /** What one reader makes of a word after some dice. */
  function appended(read, typed: string, word: string, [before, after]: string[]) {
    const withWord = orRefusal(() => read(typed + before + word + after));
    const figures = ({ comment, notes, ...rest }) =>
      JSON.stringify(rest, (key, value) => (key === 'label' ? undefined : value));
    if (withWord instanceof Refusal) return 'refused';
    if (figures(withWord) !== figures(read(typed))) return 'changed';
    return withWord.comment?.toLowerCase().includes(word.toLowerCase()) ? 'label' : 'swallowed';
  }

  const around = fc.constantFrom([' ', ''], [', ', ''], [' (', ')'], [' ', '.']);
  const cased = (words) => fc.constantFrom(...words).chain((word) => fc.constantFrom(word, word.toUpperCase()));

  test.each([
    ['dice', (text) => parseDice(text, twice), CHANGING],
    ['damage', parseDamage, [...CHANGING, ...OF_DAMAGE]],
    ['healing', parseAmount, [...CHANGING, 'fire', 'nonlethal', 'con']],
  ])('in %s, a game word changes the result or is refused, and any other shows as a label', (_, read, words) => {
    const readable = expressions.filter((typed) => !(orRefusal(() => read(typed)) instanceof Refusal));
    const holds = (typed, word, other, marks) => {
      expect(['changed', 'refused']).toContain(appended(read, typed, word, marks));
      expect(appended(read, typed, other, marks)).toBe('label');
    };
    fc.assert(fc.property(readable, cased(words), cased(OTHERS), around, holds), { ...SEEDED, numRuns: 1000 });
  });

  test('any text is read or refused by every reader', () => {
    const holds = (text) => {
      for (const read of [parseDamage, parseAmount, parseAttackBonus])
        expect(orRefusal(() => read(text))).toBeDefined();
    };
    fc.assert(fc.property(typedText, holds), SEEDED);
  });
});
