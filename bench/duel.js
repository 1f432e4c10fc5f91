// The exact duel beside a plain simulation of it, and the costliest duels allowed.
import { readFileSync } from 'node:fs';
import { MOST_DUEL_HP, solveDuel } from '../dist/src/combat/duel.js';
import { dice, distribution } from '../dist/src/dice/index.js';
import { certain } from '../dist/src/dice/table.js';
import { duelOf } from '../dist/src/games/nethack/melee/duel.js';
import { heroOdds } from '../dist/src/games/nethack/melee/odds.js';
import { readResistances } from '../dist/src/games/nethack/melee/resistances.js';
import { swingOf } from '../dist/src/games/nethack/melee/swing.js';
import { readWeapon } from '../dist/src/games/nethack/melee/weapons.js';
import { placement } from '../dist/src/games/nethack/monster-hit-points.js';
import { NETHACK_GAMES } from '../dist/src/games/nethack/releases.js';
import { netHackMonsters, speciesOf } from '../dist/src/games/nethack/ruleset.js';
import { readStrength } from '../dist/src/games/nethack/strength.js';
import { simulator } from '../test/support/duel-simulation.js';
import { median, rounded, timeOnce, timePerCall } from './support/measure.js';

function sides({ game, name, depth, level, weapon, str, resists = '', ...figures }) {
  const monster = netHackMonsters(NETHACK_GAMES.find(({ id }) => id === game)).find((each) => each.name === name);
  const foe = { monster, level: placement(speciesOf(monster), { level, depth, xl: figures.xl }).level };
  const read = { wielded: readWeapon(monster.game, weapon), str: readStrength(str), resists: readResistances(resists) };
  return { foe, hero: { ...figures, ...read, encumbrance: 'unencumbered' } };
}

const cases = readFileSync(new URL('../test/fixtures/nethack-duel.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).options)
  .filter(({ weapon }) => weapon);

console.log('Each case solved from its options, and simulated until 95% sure to be within 0.1 points (ms)');
const rows = cases.map((options) => {
  const { foe, hero } = sides(options);
  const solve = () => solveDuel(duelOf(foe, hero))[hero.hp];
  const win = solve();
  const duels = Math.ceil((1.96 / 0.001) ** 2 * win * (1 - win));
  const play = simulator(foe, hero, swingOf(hero, foe.monster).damage, duelOf(foe, hero).foeHp, Math.random);
  let won = 0;
  const started = performance.now();
  for (let duel = 0; duel < duels; duel++) won += play();
  const simulated = performance.now() - started;
  const exact = timePerCall(solve, { rounds: 5, roundMs: 30 });
  return { name: options.name, win, sampled: won / duels, duels, exact, simulated };
});
console.table(
  rows.map(({ name, win, sampled, duels, exact, simulated }) => ({
    name,
    'win %': (100 * win).toFixed(2),
    'sampled %': (100 * sampled).toFixed(2),
    duels,
    exact: rounded(exact),
    simulated: rounded(simulated),
    'times faster': Math.round(simulated / exact),
  })),
);
console.log(`Median: ${Math.round(median(rows.map(({ exact, simulated }) => simulated / exact)))} times faster`);

console.log('\nThe costliest duels allowed, which go to a worker (ms)');
// It holds, and its venom keeps every figure of hit points short of a sure win.
const { foe, hero } = sides({
  game: 'nethack-3.6.7',
  name: 'couatl',
  level: 49,
  weapon: '+99 Mjollnir',
  str: '25',
  hp: MOST_DUEL_HP,
  ac: -40,
  xl: 30,
  dex: 18,
  luck: 13,
  skill: 'skilled',
  speed: 'fast',
});
const inline = { run: async (task, input) => task.run(input) };
const turn = distribution(dice(40, 12));
const widest = {
  round: [{ hero: [{ damage: turn, foeHeals: 40 }], foe: [[{ damage: turn }]] }],
  heroFirst: 0.5,
  foeHp: certain(MOST_DUEL_HP),
  heroHp: MOST_DUEL_HP,
};
console.table({
  'NetHack, 2,000 HP against a level 49 couatl': rounded(await timeOnce(() => heroOdds(inline, foe, hero))),
  '2,000 HP and 40d12 a side, with healing': rounded(await timeOnce(() => solveDuel(widest))),
});

await import('./support/character-duel.js');
