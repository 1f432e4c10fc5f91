import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeHomebrew } from '../../../src/bestiary/homebrew/export.js';
import { readHomebrew } from '../../../src/bestiary/homebrew/read.js';
import { creatureSchema } from '../../../src/combat/creature.js';
import { creatureOf, gameById, hitPointsOf, TABLETOP_GAMES } from '../../../src/games/index.js';
import { checkedRecord } from '../../../src/games/reading/checked-record.js';
import { HOMEBREW_LIMITS } from '../../../src/games/reading/reading.js';
import { Refusal } from '../../../src/refusal.js';
import { EXPECTED, sample } from './samples.js';

const PIECES = [
  ...['', ' ', '\n', '\t', '(', ')', '.', ',', ';', ':', '-', '+', '/', '*', '{{', '}}', '<b>', '{@', '0', '1/0', '\0'],
  ...['99999999999999999999', '0d0', '1000d1000', '1d2-900', ' or ', ' and ', 'HP 5', 'Actions', 'Huge ooze, ', '龍'],
  ...['__proto__', 'constructor', 'Multiattack. ', ' plus ', ' (Ex): ', 'ld6', '\uD800'],
];

function damagedText(text) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom(...PIECES));
  return fc
    .array(edit, { minLength: 1, maxLength: 8 })
    .map((edits) => edits.reduce((all, [at, cut, piece]) => all.slice(0, at) + piece + all.slice(at + cut), text));
}

const placesIn = (json) =>
  json && typeof json === 'object' ? Object.keys(json).flatMap((key) => [[json, key], ...placesIn(json[key])]) : [];

/** Most edits keep the value's type, so that a strict reader gets past its first check. */
function damagedJson(text) {
  const edit = fc.record({
    at: fc.nat(),
    string: fc.constantFrom(...PIECES),
    number: fc.constantFrom(-1, 0, 0.5, 7, 999_999, 1e21),
    other: fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined, freq: 2 }),
  });
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
    const json = JSON.parse(text);
    const places = placesIn(json);
    for (const { at, other, ...ofType } of edits) {
      const [holder, key] = places[at % places.length];
      holder[key] = other ?? ofType[typeof holder[key]] ?? holder[key];
    }
    return JSON.stringify(json);
  });
}

const exported = async (file) => writeHomebrew((await readHomebrew(sample(file))).monsters.map(({ record }) => record));
const SOURCES = [
  ...EXPECTED.map(({ file }) => [file, async () => sample(file)]),
  ['an export of 5e', () => exported('5e-2024.txt')],
  ['an export of 3.5', () => exported('3.5-table.txt')],
];
const games = fc.option(fc.constantFrom(...TABLETOP_GAMES.map(({ id }) => id)), { nil: undefined, freq: 2 });

test.each(SOURCES)('%s, however damaged, gives monsters that can fight or a refusal', async (_, source) => {
  const text = await source();
  const damaged = text.startsWith('{')
    ? fc.oneof(damagedJson(text), damagedJson(text), damagedText(text))
    : damagedText(text);
  let read = 0;
  const property = fc.asyncProperty(damaged, games, async (input, game) => {
    const reading = await readHomebrew(input, { game }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    for (const { record, game: id } of reading?.monsters ?? []) {
      const stored = JSON.stringify(record);
      expect(checkedRecord(JSON.parse(stored))).toEqual(record);
      expect(Buffer.byteLength(stored)).toBeLessThanOrEqual(HOMEBREW_LIMITS.monsterBytes);
      const monster = { ...record, family: gameById(id).family, game: gameById(id) };
      creatureSchema.parse(creatureOf(monster));
      expect(hitPointsOf(monster).average).toBe(record.hp);
      read++;
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 80 });
  expect(read).toBeGreaterThan(5);
});
