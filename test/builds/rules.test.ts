import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hitDie } from '../../src/builds/hit-die.js';
import { parseBuild } from '../../src/builds/line/parse.js';
import { printBuild, printClasses } from '../../src/builds/line/print.js';
import { hitsToDrop, stayingPowerOf } from '../../src/builds/staying-power.js';
import { rageCon, rollBuild, rolledTotal, sheetOf, stanceCon, totalsByLevel } from '../../src/builds/total.js';
import { bounds, constant, dice, mean, seededRandom, sum } from '../../src/dice/index.js';
import { runsOf } from '../../src/games/characters/levels.js';
import { figure } from '../../src/text.js';
import { breakdown } from '../../src/views/build/breakdown.js';
import { problemLines } from '../../src/views/build/rules-check.js';
import { builds } from './arbitraries.js';

const sheet = (line) => sheetOf(parseBuild(line, { game: 'dnd-3.5' }));

describe('one die', () => {
  const means = (modifier, luckReroll, rerollOnes) =>
    [4, 6, 8, 10, 12].map((sides) => Number(hitDie(sides, modifier, { luckReroll, rerollOnes }).meanGain.toFixed(9)));

  test('has the means of the house rules', () => {
    expect(means(0, true, false)).toEqual([3, 4.25, 5.5, 6.75, 8]);
    expect(means(0, false, true)).toEqual([3, 4, 5, 6, 7]);
  });

  test('under a penalty, the minimum of 1 moves the mean and what is worth rerolling', () => {
    expect(means(-2, false, false)[0]).toBe(1.25);
    expect(hitDie(4, -2, { luckReroll: true, rerollOnes: false })).toMatchObject({
      rerolled: [1, 2, 3],
      meanGain: 1.4375,
    });
  });
});

test.each([
  ['Dwarf Fighter 4, base Con 14, increases 1, amulet +2, pink ioun stone, manual +1, manual +2', 21],
  ["Fighter 1, base Con 14, amulet +2, bear's endurance", 18],
  ['Dwarf Fighter 1, base Con 14, belt of dwarvenkind', 16],
  ['Elf Fighter 1, base Con 14, belt of dwarvenkind', 14],
  ['Sorcerer 5 / DD 5, base Con 14', 14],
  ['Sorcerer 5 / DD 10, base Con 14', 16],
  ['Dwarf Fighter 4, Con 14, increases 1, amulet +6', 14],
  ['Dwarf Fighter 1', 10],
  ['Fighter 1, amulet +4', 14],
  ['Half-Orc Fighter 8, 5e, base Con 15, increases 3', 20],
  ['Fighter 1, 5e, base Con 20, amulet of health', 20],
  ['Fighter 1, 5e, base Con 17, belt of dwarvenkind, ioun stone', 20],
  ['Barbarian 20, 5e, base Con 20, manual', 26],
  ['Barbarian 20, 5e, base Con 21', 24],
  ['Dwarf Barbarian 20, 2024, base Con 21', 25],
])('%s has Con %i', (line, con) => {
  expect(sheet(line).con.score).toBe(con);
});

test.each([
  ['Fighter 6, Con 10, Improved Toughness, Toughness x2, toughness=5', 53.5],
  ['Psion 1, Con 10, Psionic Body, psionic feat', 8],
  ['Barbarian 2 / Cleric 1, Con 10, luck reroll', 24.5],
  ['Barbarian 1 / Barbarian 1 / Cleric 1, Con 10, luck reroll', 23],
  ['Barbarian 3, Con 10, luck reroll', 25],
  ['Sorcerer 2, 2024, Con 10, draconic resilience', 10],
  ['Sorcerer 3, 2024, Con 10, draconic resilience', 17],
  ['Mountain Dwarf Fighter 2, 5e, Con 10, berserker axe', 18],
  ['Fighter 19, 2024, Con 10, Boon of Fortitude', 158],
  ["Fighter 1, 5e, Con 10, aid 4, heroes' feast, false life", 36],
  ["Fighter 1, 5e, Con 10, heroes' feast, max", 30],
  ['Wizard 3, 5e, Con 3, Tough', 10],
  ['Fighter 25, Con 10', 142],
])('%s has %d hit points', (line, total) => {
  expect(sheet(line).total).toBe(total);
});

test('rage grows with the barbarian, and is lost to a lawful class', () => {
  const lines = [
    'Barbarian 10',
    'Barbarian 11',
    'Barbarian 20',
    'Barbarian 1 / Monk 1',
    'Monk 1 / Barbarian 1',
    'Barbarian 5, 5e',
  ];
  expect(lines.map((line) => rageCon(sheet(line)))).toEqual([4, 6, 8, 0, 4, 0]);
  expect(stanceCon(sheet('Fighter 7 / Defender 1'))).toBe(4);
});

test.each([
  ['Barbarian 2 / Fighter 2 / Cleric 1, luck reroll', 'Barbarian 1 / Cleric 1 / Barbarian 1 / Fighter 2'],
  ['Paladin 3 / Fighter 1 / Cleric 1, luck reroll', 'Paladin 3 / Cleric 1 / Fighter 1'],
  ['Barbarian 2 / Cleric 1', 'Barbarian 2 / Cleric 1'],
  ['Fighter 2 / Cleric 1, luck reroll, rolls 10 1 1', 'Fighter 2 / Cleric 1'],
  ['Elf Fighter 3 / Cleric 3', 'Fighter 2 / Cleric 2 / Fighter 1 / Cleric 1'],
  ['Human Sorcerer 1 / Dragon Disciple 2 / Fighter 4', 'Sorcerer 1 / Fighter 4 / Dragon Disciple 2'],
])('%s is taken as %s', (line, order) => {
  expect(printClasses(runsOf(sheet(line).order))).toBe(order);
});

describe('the rules check', () => {
  test.each([
    'Dwarf Fighter 7 / Cleric 2 / Rogue 1',
    'Human Barbarian 5 / Cleric 1',
    'Elf Fighter 3 / Monk 3',
    'Human Fighter 1, Toughness x2, Dodge',
    'Dwarf Fighter 2, Toughness x3, fighter toughness',
    'Dwarf Fighter 7 / Dwarven Defender 10, Dodge, Endurance, Toughness',
    'Elf Ranger 5 / Horizon Walker 1, Toughness x3',
    'Human Wizard 3 / Cleric 3 / Mystic Theurge 10 / Archmage 1, Skill Focus, Spell Focus x2',
    'Fighter 9, amulet +6',
    'Sorcerer 5, amulet +2, toad, 4000 gp',
    'Fighter 2, amulet +6, 36000 gp',
    'Variant Human Fighter 4, 5e, Tough, increases 1',
    'Tabaxi Fighter 1, 2024, Tough',
  ])('passes %s', (line) => {
    expect(problemLines(sheet(line))).toEqual([]);
  });

  test.each([
    ['Dwarf Barbarian 5 / Cleric 1', 'XP penalty of 20% at level 6: Cleric 1 is two or more levels below Barbarian 5'],
    ['Elf Fighter 6 / Ranger 4 / Cleric 2', 'XP penalty of 40% at level 12'],
    ['Elf Fighter 3 / Cleric 3 / Fighter 1', 'XP penalty of 20% at level 4:'],
    ['Human Monk 1 / Fighter 1 / Monk 1', 'monk who takes a level in another class cannot go back'],
    [
      'Human Barbarian 1 / Paladin 1',
      'Barbarian (nonlawful) and Paladin (lawful good). A barbarian who turns lawful loses rage',
    ],
    ['Elf Fighter 1 / Defender 1', 'the dwarf race; character level 8 at the earliest; base attack (BAB) +7, not +1'],
    ['Dwarf Fighter 7 / Defender 1, Toughness', 'needs Dodge and Endurance'],
    ['Human Wizard 5 / Dragon Disciple 1', 'the spells of a sorcerer or bard'],
    ['Human Wizard 4 / Eldritch Knight 1', 'level 3 arcane spells; all martial weapons'],
    ['Elf Barbarian 6 / Duelist 1 / Blackguard 1', 'before there are feat slots'],
    ['Human Sorcerer 5 / Dragon Disciple 11', 'only 10 levels'],
    ['Dwarf Barbarian 5, Toughness x3', 'level 5 has 2 general feat slots, and these need 3'],
    ['Dwarf Fighter 2, Toughness x2', 'not a fighter bonus feat without the house rule'],
    ['Wizard 2, Improved Toughness', 'base Fortitude save of +2'],
    ['Fighter 3, Improved Toughness, Improved Toughness', 'counts once'],
    ['Bard 2, toad', 'Toad needs a level of sorcerer or wizard'],
    ['Fighter 20, amulet +2, pink ioun stone', 'Enhancement bonuses do not stack'],
    ['Fighter 4, amulet +4', '16,000 gp, over the wealth for level 4 (5,400 gp)'],
    ['Fighter 7, increases 2', 'Level 7 has 1 ability increase, not 2'],
    ['Fighter 21', 'The rules end at level 20'],
    ['Human Rogue 4 / Assassin 1', 'character level 6 at the earliest'],
    ['Human Sorcerer 4 / Dragon Disciple 1', 'character level 6 at the earliest'],
    ['Fighter 3, reroll ones, rolls 10 5 1', 'Level 3 keeps a 1'],
    ['Fighter 2, rolls 3 3', "takes its die's maximum, 10, not 3"],
    ['Human Wizard 4, 5e, Tough, increases 1', 'give 1 ability score improvement, and the build needs 2'],
    ['Fighter 18, 2024, Boon of Fortitude', 'needs character level 19'],
    ['Fighter 1, 5e, amulet, belt, ioun stone, berserker axe', '4 items need attunement'],
  ])('faults %s', (line, problem) => {
    expect(problemLines(sheet(line)).join('\n')).toContain(problem);
  });

  test('entry feats that are missing are not also counted as too many', () => {
    expect(problemLines(sheet('Elf Fighter 1 / Defender 1')).join()).not.toContain('Too many feats');
  });
});

describe('staying power', () => {
  const hits = (hp, line, hit) => hitsToDrop(hp, stayingPowerOf(sheet(line)), hit);

  test('only the best damage reduction counts', () => {
    const lines = [
      'Barbarian 6',
      'Barbarian 10, adamantine light armour',
      'Barbarian 10, adamantine full plate',
      'Fighter 7 / Defender 10',
    ];
    expect(lines.map((line) => stayingPowerOf(sheet(line)).dr)).toEqual([0, 2, 3, 6]);
  });

  test('hits to drop are exact', () => {
    expect(hits(6, 'Fighter 1', dice(1, 6))).toBeCloseTo((7 / 6) ** 5, 12);
    // A d4 gets 1 point past DR 3 one time in four.
    expect(hits(5, 'Fighter 1, adamantine full plate', dice(1, 4))).toBeCloseTo(20, 12);
    expect(hits(5, 'Fighter 1, adamantine full plate', dice(1, 3))).toBe(Infinity);
    expect(hits(12, 'Fighter 1, adamantine full plate, friend shield', constant(10))).toBe(4);
    // Aid adds 4 to 11 points, and a second hit is needed for any but the 4.
    expect(hits(6, 'Fighter 1, aid', sum(10))).toBeCloseTo(1 + 7 / 8, 12);
  });
});

describe('for any build', () => {
  const check = (holds) => fc.assert(fc.property(builds, holds), { seed: 5, numRuns: 200 });

  test('the breakdown adds up to the total as shown', () => {
    check((build) => {
      const shown = breakdown(sheetOf(build)).map((line) => Number(line.split('`')[1].replace(',', '')));
      expect(figure(shown.reduce((a, b) => a + b))).toBe(figure(sheetOf(build).total));
    });
  });

  test('the average and the maximum are those of the dice that the odds and the chart use', () => {
    check((build) => {
      const plain = { ...build, extras: build.extras.filter(({ extra }) => !extra.hpDice) };
      const average = sheetOf({ ...plain, method: 'average' });
      expect(mean(rolledTotal(average))).toBeCloseTo(average.total, 6);
      expect(mean(totalsByLevel(average).at(-1).quantity)).toBeCloseTo(average.total, 6);
      expect(bounds(rolledTotal(average)).max).toBe(sheetOf({ ...plain, method: 'max' }).total);
    });
  });

  test('a roll lies in the range, and its line gives the same total', () => {
    check((build) => {
      const rolled = sheetOf(rollBuild({ ...build, method: 'roll' }, seededRandom('seed')));
      const { min, max } = bounds(rolledTotal(sheetOf(build)));
      expect(rolled.total).toBeGreaterThanOrEqual(min);
      expect(rolled.total).toBeLessThanOrEqual(max);
      expect(sheet(printBuild(rolled.build)).total).toBe(rolled.total);
    });
  });
});
