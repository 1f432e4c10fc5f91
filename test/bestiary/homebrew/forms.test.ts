import { describe, expect, test } from 'vitest';
import { readHomebrew } from '../../../src/bestiary/homebrew/read.js';
import { EXPECTED, readOne, sample } from './samples.js';

describe.each(EXPECTED)('$file', ({ file, ...expected }) => {
  test('gives its figures, and leaves none unread', async () => {
    const { game, name, hp, hitDice, ac, actions, attacks, unread } = await readOne(sample(file));
    const { toHit, damage } = attacks?.[0][0] ?? actions[0];
    expect({ game, name, hp, hitDice, ac, toHit, damage: damage[0].dice }).toEqual(expected);
    expect(unread.filter(({ kind }) => kind !== 'unused' && kind !== 'unplaced')).toEqual([]);
  });

  test('gives the same monsters without its line breaks, or with those of Windows', async () => {
    const records = async (text) => (await readHomebrew(text)).monsters.map(({ record }) => record);
    expect(await records(sample(file).replace(/\s/g, ' '))).toEqual(await records(sample(file)));
    expect(await records(sample(file).replaceAll('\n', '\r\n'))).toEqual(await records(sample(file)));
  });
});

/** A sample's JSON after a change to it. */
function changed(file, change) {
  const json = JSON.parse(sample(file));
  change(json.monster?.[0] ?? json);
  return JSON.stringify(json);
}

describe("each tool's own ways", () => {
  test("5etools: 2024's tags, nested entries and defences, and a copy without hit points", async () => {
    const entries = [
      '{@actSave dex} {@dc 12}.',
      {
        type: 'list',
        items: ['{@actSaveFail} 7 ({@damage 2d6}) Cold damage, and it has the {@condition Prone|XPHB} condition.'],
      },
    ];
    const hare = JSON.parse(sample('5etools.json')).monster[0];
    const immune = ['cold', { immune: ['piercing', 'slashing'], note: 'from nonmagical attacks' }];
    const monster = [
      { ...hare, immune, action: [{ name: 'Gust {@recharge}', entries }] },
      { name: 'Copy', _copy: {} },
    ];
    const { monsters, skipped } = await readHomebrew(JSON.stringify({ monster }));
    expect(skipped).toEqual([{ name: 'Copy', reason: 'no hit points' }]);
    expect(monsters[0].record).toMatchObject({
      edition: '5e-2024',
      immunities: ['cold', 'nonmagical piercing/slashing'],
      actions: [
        {
          recharge: 6,
          save: { ability: 'dex', dc: 12 },
          damage: [{ dice: '2d6' }],
          inflicts: [{ condition: 'prone' }],
        },
      ],
    });
  });

  test('Open5e: the sentence is trusted over the keys', async () => {
    expect((await readOne(sample('open5e-v2.json'))).actions[0].damage).toEqual([
      { dice: '1d6+2', avg: 5, type: 'piercing' },
    ]);
  });

  test('the 5e API and CritterDB: Constitution is added to each die', async () => {
    const mole = changed('5e-api.json', (json) => Object.assign(json, { hit_points_roll: undefined, armor_class: 11 }));
    expect(await readOne(mole)).toMatchObject({ hitDice: '4d8+8', ac: 11, unread: [] });
    const mourner = changed('critterdb.json', ({ stats }) =>
      Object.assign(stats, { hitPoints: undefined, hitDieSize: undefined }),
    );
    expect(await readOne(mourner)).toMatchObject({ hitDice: '6d8-6', hp: 21 });
  });

  test('Improved Initiative: a backup, a negative bonus and the initiative modifier', async () => {
    const troglet = changed('improved-initiative.json', (json) =>
      Object.assign(json, { HP: { Value: 14, Notes: '(4d8 + -4)' }, InitiativeModifier: 3 }),
    );
    const backup = JSON.stringify({ Creatures: ['a'], 'Creatures.a': troglet });
    expect(await readOne(backup)).toMatchObject({ hitDice: '4d8-4', initiative: 5, unread: [] });
  });

  test("Foundry: a formula for the bonus, a save, and a weapon's own armour", async () => {
    const effigy = changed('foundry.json', ({ items }) => {
      const { system } = items[1];
      system.armor = { value: 10 };
      Object.assign(system.activities.dnd5eactivity000.attack, { ability: 'none', bonus: '@abilities.con.mod' });
      const damage = { parts: [{ number: 2, denomination: 6, types: ['poison'] }] };
      system.activities.b = { type: 'save', save: { ability: ['con'], dc: { calculation: 'str' } }, damage };
      system.description.value +=
        '<p>It must succeed on a [[/save]] saving throw or take [[/damage activity=b]] damage.</p>';
    });
    const { ac, actions } = await readOne(effigy);
    expect(ac).toBe(18);
    expect(actions).toMatchObject([
      { toHit: 4, save: { ability: 'con', dc: 13 }, damage: [{ dice: '1d10' }, { dice: '2d6', when: 'failed save' }] },
    ]);
  });
});

describe('limits', () => {
  const imps = (count) => Array.from({ length: count }, (_, index) => `Imp N${index} HP 9`).join('\n');
  const traits = (count, words) => `Imp HP 9 CR 1 ${`Long Tale. ${'It goes on. '.repeat(words)}`.repeat(count)}`;

  test.each([
    ['too many monsters', imps(501), 'more than 500 monsters'],
    ['too many in JSON', JSON.stringify(Array(501).fill({ name: 'Imp', hp: 9 })), 'more than 500 monsters'],
    ['a file too large', ' '.repeat(5 * 2 ** 20 + 1), 'larger than 5 MB'],
    ['nesting', `${'['.repeat(41)}${']'.repeat(41)}`, 'nested more than 40 deep'],
    ['nesting past the stack', '['.repeat(100_000), 'nested far deeper'],
    ['too many traits', traits(101, 1), '100 traits and actions'],
    ['too many dice', 'Imp HP 2000d6', 'at most 1,000 dice'],
    ['no hit points', 'Piper Medium fey, unaligned AC 13', '“Piper” has no hit points'],
    ['no name', 'AC 12 HP 9', 'has no name'],
    ['no monster', 'Hello there', 'needs a name and hit points'],
    ['broken JSON', '{"name": "Imp",\n"hp" 9}', 'not valid JSON: see line 2'],
    ['other JSON', '{"spell": []}', 'holds no monster'],
    ['a later export', '{"hitdiceHomebrew": 2}', 'newer hitdice'],
  ])('%s is refused by name', async (_, text, reason) => {
    await expect(readHomebrew(text)).rejects.toMatchObject({
      name: 'Refusal',
      message: expect.stringContaining(reason),
    });
  });

  test('500 monsters are read, but cannot share one name', async () => {
    expect((await readHomebrew(imps(500))).monsters).toHaveLength(500);
    await expect(readHomebrew(imps(2), { name: 'Imp' })).rejects.toThrow('a name fits only one');
  });

  test('long prose is clipped to fit 20 KB, and said to be', async () => {
    const [{ record, unread }] = (await readHomebrew(traits(10, 300))).monsters;
    expect(record.traits).toHaveLength(10);
    expect(Buffer.byteLength(JSON.stringify(record))).toBeLessThanOrEqual(20_000);
    expect(unread).toContainEqual({ kind: 'clipped' });
  });
});
