// The exact tabletop duel beside a plain simulation of it, and the costliest one allowed.
import { matchesAny, throughGuard } from '../../dist/src/combat/damage.js';
import { MOST_DUEL_HP, solveDuel } from '../../dist/src/combat/duel.js';
import { guardOf } from '../../dist/src/combat/rules.js';
import { Budget } from '../../dist/src/dice/index.js';
import { readCharacter } from '../../dist/src/games/character-duel/character.js';
import { bestRoutine, matchupsOf, setUp } from '../../dist/src/games/character-duel/duel.js';
import { foeOf } from '../../dist/src/games/character-duel/foe.js';
import { characterOdds } from '../../dist/src/games/character-duel/odds.js';
import { builtInMonsters } from '../../dist/src/games/index.js';
import { DUEL_CASES } from '../../test/support/duel-cases.js';
import { median, rounded, timeOnce, timePerCall } from './measure.js';

const die = (sides) => 1 + Math.floor(Math.random() * sides);

function sides({ game, name, monster_hp, ...figures }) {
  const monster = builtInMonsters(game).find((each) => each.name === name);
  return { foe: foeOf(monster, monster_hp), character: readCharacter(figures) };
}

/** One attack, thrown die by die. All that does not change between throws is worked out first. */
function thrower(attack, matchup, is35) {
  const { toHit, critRange = 20, critMultiplier = 2, qualities } = attack;
  const { ac, edge, rules, target } = matchup;
  const canCrit = !target.creature.defences.some(({ types }) => types.includes('critical hits'));
  const parts = attack.effects[0].damage
    .filter(({ when }) => !when)
    .map(({ dice, type }) => {
      const [, count = 0, faces = 0, bonus = 0] = /^(?:(\d+)d(\d+))?([+-]?\d+)?$/.exec(dice.replaceAll(' ', ''));
      const hit = { type, qualities };
      const stops = matchesAny(hit, target.creature.regeneration?.stoppedBy ?? []);
      return { count: Number(count), faces: Number(faces), bonus: Number(bonus), guard: guardOf(matchup, hit), stops };
    });
  const d20 = () => (edge ? Math[edge === 'advantage' ? 'max' : 'min'](die(20), die(20)) : die(20));
  const lands = (face) => face === 20 || (face > 1 && face + toHit >= ac);
  return (turn) => {
    const face = d20();
    if (!lands(face) && (is35 || face < critRange)) return;
    const isCritical = canCrit && face >= critRange && (!is35 || lands(d20()));
    for (let place = 0; place < parts.length; place++) {
      const { count, faces, bonus, guard, stops } = parts[place];
      const times = isCritical && (!is35 || place === 0) ? critMultiplier : 1;
      let amount = is35 ? bonus * times : bonus;
      for (let thrown = 0; thrown < count * times; thrown++) amount += die(faces);
      const through = throughGuard(Math.max(is35 && place === 0 ? 1 : 0, amount), guard, rules.vulnerability);
      turn.damage += through;
      turn.scorched ||= stops && through > 0;
    }
  };
}

function simulator({ character, foe }, heroFirst) {
  const { yours, its } = matchupsOf(character, foe, new Budget());
  const is35 = foe.gameId === 'dnd-3.5';
  const own = character.attacks.map((attack) => thrower(attack, yours, is35));
  const answers = bestRoutine(foe, its).volleys.flatMap(({ odds, times }) =>
    Array(Number(times)).fill(thrower(odds.attack, its, is35)),
  );
  const { fastHealing = 0, regeneration } = foe.creature;
  const turnOf = (attacks) => {
    const turn = { damage: 0, scorched: false };
    for (const attack of attacks) attack(turn);
    return turn;
  };
  return () => {
    let [hp, foeHp] = [character.hp, foe.hp];
    if (Math.random() >= heroFirst) hp -= turnOf(answers).damage;
    while (hp > 0) {
      const { damage, scorched } = turnOf(own);
      if (damage >= foeHp) return 1;
      foeHp = Math.min(foe.hp, foeHp - damage + fastHealing + (scorched ? 0 : (regeneration?.amount ?? 0)));
      hp -= turnOf(answers).damage;
    }
    return 0;
  };
}

console.log(
  '\nEach tabletop case solved from its stat block, and simulated until 95% sure to be within 0.1 points (ms)',
);
const rows = DUEL_CASES.map(({ game, name, options, goesFirst }) => {
  const { character, foe } = sides(options);
  const solve = () => solveDuel(setUp(character, foe, character.hp, new Budget()).duel)[character.hp];
  const win = solve();
  const duels = Math.ceil((1.96 / 0.001) ** 2 * win * (1 - win));
  const play = simulator({ character, foe }, goesFirst);
  let won = 0;
  const started = performance.now();
  for (let duel = 0; duel < duels; duel++) won += play();
  const simulated = performance.now() - started;
  return { game, name, win, sampled: won / duels, exact: timePerCall(solve, { rounds: 5, roundMs: 30 }), simulated };
});
console.table(
  rows.map(({ game, name, win, sampled, exact, simulated }) => ({
    game,
    name,
    'win %': (100 * win).toFixed(2),
    'sampled %': (100 * sampled).toFixed(2),
    exact: rounded(exact),
    simulated: rounded(simulated),
    'times faster': Math.round(simulated / exact),
  })),
);
console.log(`Median: ${Math.round(median(rows.map(({ exact, simulated }) => simulated / exact)))} times faster`);

const largest = { game: 'dnd-3.5', name: 'Tarrasque', monster_hp: MOST_DUEL_HP, hp: MOST_DUEL_HP, ac: 40 };
const { character, foe } = sides({ ...largest, attack: '+50/+45/+40/+35', damage: '4d6+30 epic slashing' });
const inline = { run: async (task, input) => task.run(input) };
const costliest = await timeOnce(() => characterOdds(inline, character, foe));
console.log(`The tarrasque at 2,000 HP a side, which goes to a worker: ${rounded(costliest)} ms`);
