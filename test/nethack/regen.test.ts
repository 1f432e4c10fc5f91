import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameById } from '../../src/games/index.js';
import { ENCUMBRANCES, hpPerTurn, recoveryOf, turnsToFull } from '../../src/games/nethack/regeneration.js';
import { testBot } from '../support/bot.js';
import { cases } from './cases.js';

it('is exact to the six places of the cases', () => {
  for (const { game, level, con, regeneration = false, polymorphed = false, encumbered, ...row } of cases('regen')) {
    const encumbrance = encumbered ? 'stressed' : 'unencumbered';
    const recovery = recoveryOf(gameById(game), {
      xl: level,
      con,
      regeneration,
      polymorphed,
      encumbrance,
      moving: true,
    });
    expect(hpPerTurn(recovery)).toBeCloseTo(row.hpPerTurn, 8);
    expect(turnsToFull(recovery, row.missing)).toBeCloseTo(row.exactTurns ?? Infinity, 5);
  }
});

/** Plays the turns forwards for a moving 3.6.7 hero with regeneration, from every turn counter. */
function playedTurns({ xl, con, encumbrance }, missing) {
  const cost = { strained: 30, overtaxed: 10, overloaded: 10 }[encumbrance];
  let mean = 0;
  for (let start = 0; start < 30; start++) {
    let wounded = new Map([[missing, 1 / 30]]);
    for (let turn = start; wounded.size > 0; turn++) {
      const sides = xl >= 10 && con > 12 && turn % 3 === 0 ? con : 1;
      const next = new Map();
      for (const [lacking, chance] of wounded) {
        mean += chance;
        for (let face = 1; face <= sides; face++) {
          const left = Math.max(0, lacking - Math.min(face, Math.max(1, xl - 9))) + (turn % cost === 0 ? 1 : 0);
          if (left > 0) next.set(left, (next.get(left) ?? 0) + chance / sides);
        }
      }
      wounded = next;
    }
  }
  return mean;
}

it('agrees with playing every turn, under any load', () => {
  const heroes = fc.record({
    xl: fc.integer({ min: 1, max: 30 }),
    con: fc.integer({ min: 3, max: 25 }),
    encumbrance: fc.constantFrom(...ENCUMBRANCES),
  });
  const property = fc.property(heroes, fc.integer({ min: 1, max: 40 }), (hero, missing) => {
    const recovery = recoveryOf(gameById('nethack-3.6.7'), { ...hero, regeneration: true, moving: true });
    expect(turnsToFull(recovery, missing)).toBeCloseTo(playedTurns(hero, missing), 8);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it.each([
  ['encumbrance:burdened', '0.14 HP', '67 on average'],
  ['encumbrance:stressed resting:true', '0.14 HP', '67 on average'],
  ['encumbrance:strained', '0 HP, and moving costs 1 HP every 30 turns', 'Never'],
  ['encumbrance:overtaxed regeneration:true', '1 HP, and moving costs 1 HP every 10 turns', '11.1 on average'],
  ['encumbrance:stressed resting:true polymorphed:true', '0.05 HP', '190.5 on average'],
  ['encumbrance:stressed resting:true polymorphed:true game:3.4', '0 HP', 'Never'],
  ['restful_sleep:true regeneration:true con:15 game:5.0', '2.2 HP', '4.82 on average'],
])('heals 10 HP at level 5 with %s', async (options, perTurn, turns) => {
  const reply = await testBot().run(`/hp regen xl:5 hp:10 max_hp:20 ${options}`);
  expect([reply.field('Per turn'), reply.field('Turns to full')]).toEqual([perTurn, turns]);
});

it("gives the rule, what it assumed, and 5.0's answer", async () => {
  const reply = await testBot().run('/hp regen xl:1 hp:2 max_hp:12');
  expect(reply.field('Rule')).toContain('1 HP every 15 turns');
  expect(reply.field('Notes')).toBe(
    'NetHack 5.0: 0.13 HP a turn, full in 76.92 turns.\nAssumed: Con 12, no regeneration, unencumbered and moving.',
  );
});

it('tells a loaded hero what standing still would do', async () => {
  const reply = await testBot().run('/hp regen xl:5 hp:10 max_hp:20 encumbrance:overloaded');
  expect(reply.field('Notes')).toContain('Standing still: 0.14 HP a turn, full in 67 turns.');
});

it('needs no turns at full health, and names restful sleep where it does nothing', async () => {
  const reply = await testBot().run('/hp regen xl:5 hp:20 max_hp:20 restful_sleep:true');
  expect(reply.numbers('Turns to full')).toEqual([0]);
  expect(reply.field('Notes')).toContain('Not used: restful_sleep');
});

it('refuses more HP than the maximum, and a game that is not NetHack', async () => {
  const bot = testBot();
  const swapped = await bot.run('/hp regen xl:5 hp:40 max_hp:20');
  expect([swapped.refused, swapped.text]).toEqual([true, expect.stringContaining('hp:20 max_hp:40')]);
  expect((await bot.run('/hp regen xl:5 hp:4 max_hp:20 game:5e')).refused).toBe(true);
});
