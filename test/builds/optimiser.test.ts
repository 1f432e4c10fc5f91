import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulesCheck } from '../../src/builds/check/index.js';
import { NO_HOUSE_RULES } from '../../src/builds/house-rules.js';
import { parseBuild } from '../../src/builds/line/parse.js';
import { printBuild } from '../../src/builds/line/print.js';
import { optimise } from '../../src/builds/optimiser/optimise.js';
import { scoreOf } from '../../src/builds/optimiser/ranking.js';
import { GOALS } from '../../src/builds/optimiser/request.js';
import { search } from '../../src/builds/optimiser/search.js';
import { sheetOf } from '../../src/builds/total.js';
import { wealthAt } from '../../src/games/dnd-3.5/characters/extras.js';
import { bruteForce, RACES } from './brute-force.js';

const ARTICLE = { ...NO_HOUSE_RULES, luckReroll: true, fighterToughness: true };
const request = (level, changes = {}) => ({
  game: 'dnd-3.5',
  level,
  baseCon: 16,
  gold: wealthAt(level),
  houseRules: ARTICLE,
  goal: 'average' as const,
  ...changes,
});
const scores = (found) => found.map((each) => Number((each.score ?? each).toFixed(6)));

const requests = (maxLevel) =>
  fc.record({
    game: fc.constant('dnd-3.5'),
    level: fc.integer({ min: 1, max: maxLevel }),
    baseCon: fc.constantFrom(3, 8, 13, 16, 18),
    gold: fc.constantFrom(0, 3999, 4000, 16_000, 63_500, 1_000_000),
    race: fc.constantFrom(...Object.keys(RACES)),
    goal: fc.constantFrom(...GOALS),
    houseRules: fc.record({
      luckReroll: fc.boolean(),
      rerollOnes: fc.boolean(),
      fighterToughness: fc.boolean(),
      toughness: fc.constantFrom(1, 3, 10),
    }),
  });

describe('against brute force', () => {
  test('the best four are the same at levels 1 to 6', () => {
    const same = (each) => {
      expect(scores(search(each, 4))).toEqual(scores(bruteForce(each).slice(0, 4)));
    };
    fc.assert(fc.property(requests(6), same), { seed: 5, numRuns: 25 });
  });

  test('with no race given, the best is the best of all races', () => {
    const each = Object.keys(RACES).map((race) => bruteForce(request(4, { race }))[0]);
    expect(search(request(4), 1)[0].score).toBe(Math.max(...each));
  });

  test.each([
    [12, 'Dwarf', ARTICLE],
    [13, 'Gnome', NO_HOUSE_RULES],
    [15, 'Half-Orc', ARTICLE],
    [20, 'Dwarf', ARTICLE],
  ])('the best is the same at level %i for a %s, walking the likely classes', (level, race, houseRules) => {
    const likely = ['barbarian', 'fighter', 'cleric', 'sorcerer', 'disciple', 'defender'];
    const each = request(level, { race, houseRules });
    expect(search(each, 1)[0].score).toBeCloseTo(bruteForce(each, likely)[0], 6);
  });
});

test('every line it prints has the same score in the calculator, and breaks no rule', () => {
  const holds = (each) => {
    for (const { sheet, score } of search(each, 4)) {
      const again = sheetOf(parseBuild(printBuild(sheet.build), { game: 'dnd-5e-2024', houseRules: ARTICLE }));
      expect([scoreOf(again, each.goal), again.order.length, rulesCheck(again)]).toEqual([score, each.level, []]);
    }
  };
  fc.assert(fc.property(requests(20), holds), { seed: 5, numRuns: 60 });
});

// The article has 75, 164 and 290. Each sum is the dice, then Con, Toughness and any toad.
test.each([
  [5, 4000, 8 + 4 * 6.75 + 25 + 15],
  [5, 9000, 75],
  [10, 16_000, 12 + 4.5 + 8 * 6.75 + 70 + 27],
  [10, 49_000, 177.5],
  [15, 63_500, 12 + 4.5 + 6 * 6.75 + 3 + 6 * 8 + 150 + 30 + 3],
  [15, 200_000, 321],
  [20, 760_000, 8 + 12 * 6.75 + 3 + 6 * 8 + 260 + 42 + 3],
])("with the article's house rules, level %i and %i gp give %d, within that purse", (level, gold, total) => {
  const { score, line } = optimise(request(level, { gold }));
  const sheet = sheetOf({ ...parseBuild(line, { game: 'dnd-3.5' }), gold });
  expect([score, sheet.total, rulesCheck(sheet)]).toEqual([total, total, []]);
});

test('it buys nothing that leaves the modifier as it is', () => {
  // Con 16 + 2 + 2 increases + amulet 6 is even, and the 27,500 gp left would buy only an odd point.
  expect(optimise(request(10, { gold: 63_500 })).line).not.toContain('manual');
});
