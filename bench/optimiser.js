// The whole of /build optimize's work, runners-up and the worth of each choice included.

import { catalogueOf } from '../dist/src/builds/catalogue.js';
import { optimise } from '../dist/src/builds/optimiser/optimise.js';
import { wealthAt } from '../dist/src/games/dnd-3.5/characters/extras.js';
import { CHARACTERS_35 } from '../dist/src/games/dnd-3.5/characters/rules.js';
import { median, rounded, timeOnce } from './support/measure.js';

const LEVEL = 20;
const TARGET_MS = 1000;

const request = { game: 'dnd-3.5', level: LEVEL, baseCon: 16, gold: wealthAt(LEVEL), goal: 'average' };
const ruleSets = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  luckReroll: Boolean(bits & 1),
  fighterToughness: Boolean(bits & 2),
  rerollOnes: Boolean(bits & 4),
  toughness: 3,
}));

const cold = await timeOnce(() => optimise({ ...request, houseRules: ruleSets[0] }));

const times = [];
for (const houseRules of ruleSets) {
  for (const goal of ['average', 'raging']) {
    for (const race of [undefined, ...CHARACTERS_35.races.map(({ name }) => name)]) {
      times.push(await timeOnce(() => optimise({ ...request, houseRules, goal, race })));
    }
  }
}

console.log(`Optimiser at level ${LEVEL} (target: under ${TARGET_MS} ms)`);
console.log(`  first call, no house rules, any race: ${rounded(cold)} ms`);
console.log(
  `  ${times.length} mixes of race, goal and house rules: median ${rounded(median(times))} ms, slowest ${rounded(Math.max(...times))} ms`,
);

const FIFTH_TARGET_MS = 50;
for (const game of ['dnd-5e-2014', 'dnd-5e-2024']) {
  const loading = await timeOnce(() => catalogueOf(game));
  const searches = [];
  for (let baseCon = 8; baseCon <= 20; baseCon++) {
    searches.push(await timeOnce(() => optimise({ ...request, game, baseCon, houseRules: ruleSets[0] })));
  }
  console.log(`${game} at level ${LEVEL}, base Con 8 to 20 (target: under ${FIFTH_TARGET_MS} ms)`);
  console.log(
    `  median ${rounded(median(searches))} ms, slowest ${rounded(Math.max(...searches))} ms; its data loads once, in ${rounded(loading)} ms`,
  );
}
