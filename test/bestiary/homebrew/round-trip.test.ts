import { describe, expect, test } from 'vitest';
import { writeHomebrew } from '../../../src/bestiary/homebrew/export.js';
import { readHomebrew } from '../../../src/bestiary/homebrew/read.js';
import { builtInMonsters } from '../../../src/games/index.js';
import { LAYOUTS } from './print.js';

/** These have a defence with a proviso, roars in a set order, or a spell among their attacks. */
const READ_IN_PART = {
  '2014': ['Androsphinx', 'Archmage', 'Glabrezu', 'Rakshasa'],
  '2024': ['Archmage', 'Half-Dragon', 'Rakshasa', 'Sphinx of Valor', 'Vampire Familiar'],
};

describe.each(LAYOUTS)('our monsters, printed in the $layout layout', ({ layout, game, print, figures }) => {
  const monsters = builtInMonsters(game).filter(({ hp, name }) => hp !== null && !READ_IN_PART[layout]?.includes(name));

  test('read back from one file with the same figures, and their export reads back whole', async () => {
    for (const some of [monsters.slice(0, 500), monsters.slice(500)].filter(({ length }) => length > 0)) {
      const reading = await readHomebrew(some.map(print).join('\n\n'));
      const records = reading.monsters.map(({ record }) => record);
      expect(records.map(figures)).toEqual(some.map(figures));
      expect(new Set(reading.monsters.map((each) => each.game))).toEqual(new Set([game]));

      const again = await readHomebrew(writeHomebrew(records));
      expect(JSON.stringify(again.monsters)).toBe(
        JSON.stringify(records.map((record) => ({ record, game, unread: [] }))),
      );
    }
  });

  test('read back the same without their line breaks', async () => {
    for (const monster of monsters.filter((_, index) => index % 5 === 0)) {
      const reading = await readHomebrew(print(monster).replace(/\s/g, ' '));
      expect(reading.monsters.map(({ record }) => figures(record))).toEqual([figures(monster)]);
    }
  });
});
