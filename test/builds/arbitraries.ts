import fc from 'fast-check';
import { catalogueOf } from '../../src/builds/catalogue.js';
import { characterRulesOf } from '../../src/games/index.js';

export const GAMES = ['dnd-3.5', 'dnd-5e-2014', 'dnd-5e-2024'] as const;

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

function buildsOf(game) {
  const { classes, extras } = characterRulesOf(game);
  const races = catalogueOf(game).races.filter(({ hitDice, con = 0 }) => !hitDice && con > -3);
  const run = fc.record({ of: fc.constantFrom(...classes), levels: fc.integer({ min: 1, max: 5 }) });
  const taken = fc.constantFrom(...extras).chain((extra) =>
    fc.record({
      extra: fc.constant(extra),
      amount: fc.constantFrom(...(extra.amount?.allowed ?? (extra.conChoice ? [0, 1] : [1]))),
    }),
  );
  return fc.record({
    game: fc.constant(game),
    race: maybe(fc.constantFrom(...races)),
    classes: fc.array(run, { minLength: 1, maxLength: 4 }),
    con: fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined, freq: 2 }),
    baseCon: maybe(fc.integer({ min: 3, max: 18 })),
    increases: fc.integer({ min: 0, max: 5 }),
    extras: fc.uniqueArray(taken, { selector: (each) => each.extra.name, maxLength: 6 }),
    gold: maybe(fc.constantFrom(0, 2014, 50_000)),
    houseRules: fc.record({
      luckReroll: fc.boolean(),
      rerollOnes: fc.boolean(),
      fighterToughness: fc.boolean(),
      toughness: fc.integer({ min: 1, max: 6 }),
    }),
    method: fc.constantFrom('average', 'fixed', 'max'),
  });
}

/** Builds of every edition, legal or not. */
export const builds = fc.oneof(...GAMES.map(buildsOf));
