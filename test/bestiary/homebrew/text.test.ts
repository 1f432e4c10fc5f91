import { describe, expect, test } from 'vitest';
import { readHomebrew } from '../../../src/bestiary/homebrew/read.js';
import { creatureOf, gameById } from '../../../src/games/index.js';
import { readOne, sample } from './samples.js';

const names = async (text) => (await readHomebrew(text)).monsters.map(({ record }) => record.name);
const BITE = 'Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage';
const CLAWS = 'Claws. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage.';
const BOW =
  'Longbow. Ranged Weapon Attack: +3 to hit, range 150/600 ft., one target. Hit: 5 (1d8 + 1) piercing damage.';
const brute = (rest) => readOne(`Brute Large beast, unaligned Armor Class 14 Hit Points 26 (4d10 + 4) ${rest}`);

describe('the least', () => {
  test('a name and hit points give a monster of which nothing else is known', async () => {
    const { monsters } = await readHomebrew('Mud Imp HP 9');
    const unknown = { cr: null, crValue: null, xp: null, hitDice: null, abilities: {}, saves: {} };
    expect(monsters).toEqual([
      {
        record: { id: 'mud-imp', name: 'Mud Imp', edition: '5e-2014', hp: 9, ...unknown },
        game: 'dnd-5e-2014',
        unread: [{ kind: 'edition', sure: false }],
      },
    ]);
  });

  test.each([
    ['mud imp ac 12 hp 9', { name: 'Mud Imp', ac: 12, hp: 9 }],
    ['Mud Imp: 9 hit points, AC 12', { name: 'Mud Imp', ac: 12, hp: 9 }],
    ['Name: Dr. Rot\nHP: 1,020\nStr: 18 Dex: 8', { name: 'Dr. Rot', hp: 1020, abilities: { str: 18, dex: 8 } }],
    ['Huge Dragon HP 5d8 + 10', { name: 'Huge Dragon', hp: 32, hitDice: '5d8+10' }],
    ['Mud Imp Speed 20 ft. HP 9 CR 1/4', { name: 'Mud Imp', speed: { walk: 20 }, cr: '1/4', xp: 50 }],
    [
      'Imp hp 9 bite +4 to hit 1d6+2 fire',
      { actions: [{ name: 'Bite', toHit: 4, damage: [{ dice: '1d6+2', type: 'fire' }] }] },
    ],
    ['Imp\nHP 9\nAttack: Claw +5 (1d6+3)', { actions: [{ name: 'Claw', toHit: 5, damage: [{ dice: '1d6+3' }] }] }],
    ['Дракон HP 50', { name: 'Дракон', id: expect.stringMatching(/^[a-f\d]{12}$/) }],
  ])('%j', async (text, expected) => {
    expect(await readOne(text)).toMatchObject({ ...expected, unread: [] });
  });

  test('the options give the name and the game, which is then no finding', async () => {
    const { monsters } = await readHomebrew(sample('5e-2014.txt'), { name: '**Eel**', game: 'dnd-3.5' });
    expect(monsters[0].record).toMatchObject({ name: '**Eel**', edition: '3.5', ac: 14, attacks: [[{ toHit: 5 }]] });
    expect(monsters[0].unread).not.toContainEqual(expect.objectContaining({ kind: 'edition' }));
  });
});

test('joins a figure that a scan has split, and says so', async () => {
  const stag = await readOne(
    'Pale Stag Large fey, neutral Armor Class 1 4 (natural armor) Hit Points 45 (6d l O + 12)',
  );
  expect(stag).toMatchObject({ ac: 14, hitDice: '6d10+12', unread: [{ readAs: '14' }, { readAs: '6d10' }] });
});

describe('several monsters', () => {
  test('are kept amid prose, and the rest are named', async () => {
    const text = [
      'They haunt the mill.',
      sample('5e-2014.txt'),
      'Hollow Piper\nMedium fey, unaligned\nArmor Class 13\nSpeed 30 ft.',
      sample('3.5-later.txt'),
      sample('5e-2014.txt'),
    ].join('\n');
    const { monsters, skipped } = await readHomebrew(text);
    expect(monsters.map(({ record, game }) => [record.name, game])).toEqual([
      ['Millrace Eel', 'dnd-5e-2014'],
      ['Toll Wight', 'dnd-3.5'],
    ]);
    expect(monsters[0].unread).toContainEqual({ kind: 'unplaced', text: 'They haunt the mill.' });
    expect(skipped).toEqual([
      { name: 'Hollow Piper', reason: 'no hit points' },
      { name: 'Millrace Eel', reason: 'repeated' },
    ]);
  });

  test("have a book's lore between them named once, and again only where it holds figures", async () => {
    const page = (name, lore) => `> ## ${name}\n> *Small fey, unaligned*\n> **HP** 9\n\n${lore}\n\n`;
    const { monsters } = await readHomebrew(
      page('Ash', 'It is old.') + page('Elm', 'It is tall.') + page('Oak', 'It burns for 1d6.'),
    );
    const unplaced = monsters.map(({ unread }) => unread.flatMap(({ text }) => text ?? []));
    expect(unplaced).toEqual([['It is old.'], [], ['It burns for 1d6.']]);
  });

  test('need only names and hit points', async () => {
    expect(await names('Mud Imp HP 9 Dust Imp AC 13 HP 12')).toEqual(['Mud Imp', 'Dust Imp']);
  });

  test('are not made of the figures in a trait', async () => {
    const traits = 'Web. It can be cut (AC 10; hp 5). Brood. It calls a Medium beast with AC 12 and HP 9.';
    expect(await names(`Tiny Tyrant Small fey, unaligned AC 14 HP 31 CR 2 ${traits}`)).toEqual(['Tiny Tyrant']);
  });

  test('may share the columns of a 3.5 table, whose paragraphs then give no figures', async () => {
    const rows = [
      '\tAsp\tGreat Asp',
      'Size/Type:\tTiny Animal\tLarge Animal',
      'Hit Dice:\t½ d8 (2 hp)\t4d8+8 plus 2d10+4 (41 hp)',
      'Attack:\tBite +2 melee (1 plus poison)\tBite +7 melee (1d6+3 plus poison)',
      'Environment:\tWarm deserts',
      'Poison (Ex): Fortitude DC 10, initial and secondary damage 1d4 Con.',
    ];
    const { monsters } = await readHomebrew(rows.join('\n'));
    expect(monsters.map(({ record }) => record)).toMatchObject([
      { name: 'Asp', size: 'Tiny', hitDice: '1d4', hd: 0.5, attacks: [[{ toHit: 2 }]], environments: ['warm deserts'] },
      { name: 'Great Asp', size: 'Large', hitDice: '4d8+2d10+12', hp: 41, attacks: [[{ toHit: 7 }]] },
    ]);
    expect(monsters[1].record.traits[0].save).toBeUndefined();
    expect(monsters[1].unread).toContainEqual({ kind: 'figure', label: 'Shared paragraphs', text: 'Poison (Ex)' });
    await expect(readHomebrew(rows.join(' ').replaceAll('\t', ' '))).rejects.toThrow('no tabs');
  });
});

describe('damaged text', () => {
  test("a PDF's ligatures, hyphens, spaces and capitals change nothing", async () => {
    const damaged = sample('5e-2014.txt')
      .replace('Millrace Eel', 'MILLRACE EEL')
      .replace('Armor Class 14', 'ARMOR\u00A0CLASS 14')
      .replace('STR DEX CON INT WIS CHA', 'STRDEXCONINTWISCHA')
      .replaceAll(' (+', '(+')
      .replace('(−4)', '(–4)')
      .replace('piercing', 'pierc-\ning')
      .replace('lightning', 'light\u00ADning')
      .replace('ﬂoats', 'fl oats');
    expect(await readOne(damaged)).toEqual(await readOne(sample('5e-2014.txt')));
  });

  test("a scan's letters are repaired inside figures only, and named", async () => {
    const hag = await readOne('Old Idol HP 82 (l ld8 + 33) S tr 18 (+4) D ex 1O (+O) CR 3 Idle. Old lol I say it is.');
    expect(hag).toMatchObject({ name: 'Old Idol', hitDice: '11d8+33', abilities: { str: 18, dex: 10 } });
    expect(hag.traits).toEqual([{ name: 'Idle', gist: 'Old lol I say it is.' }]);
    expect(hag.unread.map(({ text, readAs }) => `${text}=${readAs}`)).toEqual(['l ld8=11d8', '1O=10', 'O=0']);
  });
});

describe('findings', () => {
  test('an average that is not its dice is kept beside them', async () => {
    const glutton = await readOne(`Glutton HP 100 (8d10 + 24) Actions ${BITE.replace('7 (', '9 (')}.`);
    expect(glutton).toMatchObject({ hp: 100, hitDice: '8d10+24', actions: [{ damage: [{ avg: 9, dice: '1d8+3' }] }] });
    expect(glutton.unread).toEqual([
      { kind: 'average', stated: 100, dice: '8d10+24', mean: 68 },
      { kind: 'average', entry: 'Bite', stated: 9, dice: '1d8+3', mean: 7 },
    ]);
  });

  test('an attack that a fight cannot run is named, and keeps its words', async () => {
    const { actions, unread } = await brute(
      'Actions Multiattack. It makes two horn attacks. Maul. Melee Spell Attack: your modifier to hit. Hit: 1d8 force damage. Tap. Melee Weapon Attack: +2 to hit. Hit: Something odd happens.',
    );
    expect(actions.map(({ gist }) => gist)).toEqual([
      expect.stringContaining('your modifier'),
      expect.stringContaining('odd'),
    ]);
    expect(unread.map(({ entry, lacks }) => `${entry}: ${lacks}`)).toEqual([
      'Maul: bonus',
      'Tap: damage',
      'Multiattack: attacks',
    ]);
  });

  test('a label of its own does not hide the figures after it', async () => {
    const { cr, speed, unread } = await readOne(
      'Imp\nHP 9\nSpeed 30 ft., teleport 10 ft.\nSouls: Two or three\nChallenge 2',
    );
    expect({ cr, speed }).toEqual({ cr: '2', speed: { walk: 30 } });
    expect(unread).toEqual([
      { kind: 'unplaced', text: 'Souls: Two or three' },
      { kind: 'figure', label: 'Speed', text: 'teleport 10 ft.' },
    ]);
  });
});

describe('5e actions', () => {
  const bite = async (rest) => (await brute(`Actions ${BITE}${rest}`)).actions[0];

  test.each([
    [
      ', or 8 (1d10 + 3) piercing damage if used with two hands.',
      { dice: '1d10+3', when: 'two-handed', instead: true },
    ],
    [
      ', and the target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison damage on a failed save.',
      { dice: '2d8', when: 'failed save' },
    ],
    [
      '. The target takes 3 (1d6) fire damage at the start of each of its turns.',
      { when: 'ongoing', at: 'target start' },
    ],
    [', plus 2 (1d4) Cold damage if the attack roll had Advantage.', { type: 'cold', when: 'advantage' }],
    ['. An hour later the target takes 7 (2d6) acid damage.', { when: 'conditional' }],
  ])('a second amount: %s', async (rest, second) => {
    const { damage } = await bite(rest);
    expect(damage).toMatchObject([{ dice: '1d8+3', type: 'piercing' }, second]);
    expect(damage[0].when).toBeUndefined();
  });

  test.each([
    [
      ', and the target is grappled (escape DC 13). Until this grapple ends, the target is restrained.',
      [
        { condition: 'grappled', escapeDc: 13 },
        { condition: 'restrained', duration: 'while grappled' },
      ],
    ],
    [
      '. The target must succeed on a DC 10 Wisdom saving throw or be frightened for 1 minute. It can repeat the saving throw at the end of each of its turns.',
      [{ condition: 'frightened', duration: '1 minute', repeatSave: 'end of turn' }],
    ],
    [
      ", and the target has the Poisoned condition until the start of the brute's next turn.",
      [{ condition: 'poisoned', duration: 'source start' }],
    ],
    ['. If the target is prone, the brute laughs. It is immune to being charmed and frightened.', undefined],
  ])('conditions: %s', async (rest, inflicts) => {
    expect((await bite(rest)).inflicts).toEqual(inflicts);
  });

  test.each([
    ['makes three attacks: one with its bite and two with its claws.', '1 Bite + 2 Claws'],
    ['can use its Howl. It then makes two claw attacks.', '1 Howl + 2 Claws'],
    ['makes two melee attacks or three ranged attacks.', '2 Bite/Claws | 3 Longbow'],
    ['makes two attacks, using Claws or Longbow in any combination.', '2 Claws/Longbow'],
    ['makes two melee attacks, only one of which can be a bite.', '1 Claws + 1 Bite | 2 Claws'],
    ['makes one Bite attack and uses Howl, Claws, or Longbow.', '1 Bite + 1 Howl/Claws/Longbow'],
  ])('the brute %s', async (text, expected) => {
    const { multiattack, unread } = await brute(
      `Actions Multiattack. The brute ${text} ${BITE}. ${CLAWS} ${BOW} Howl. It is very loud.`,
    );
    const ways = multiattack.options.map((parts) =>
      parts.map(({ count, of }) => `${count} ${of.join('/')}`).join(' + '),
    );
    expect([ways.join(' | '), unread]).toEqual([expected, []]);
  });

  test('a fight gets its defences, regeneration, recharge and legendary actions', async () => {
    const { game, unread, ...record } =
      await brute(`Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
      Challenge 5 (1,800 XP)
      Legendary Resistance (2/Day). It can choose to succeed.
      Regeneration. The brute regains 10 hit points at the start of its turn. If it takes acid or fire damage, this trait doesn't function.
      Actions
      ${BITE}.
      Frost (Recharge 5–6). Each creature in a 30-foot cone must make a DC 13 Constitution saving throw, taking 14 (4d6) cold damage on a failed save, or half as much damage on a successful one.
      Legendary Actions
      The brute can take 2 legendary actions, choosing from the options below.
      Snap (Costs 2 Actions). The brute makes one bite attack.`);
    expect(unread).toEqual([]);
    expect({ ...creatureOf({ ...record, family: 'dnd-5e', game: gameById(game) }) }).toMatchObject({
      defences: [
        { types: ['cold'] },
        { types: ['bludgeoning', 'piercing', 'slashing'], unless: [['magic'], ['silver']] },
      ],
      regeneration: { amount: 10, stoppedBy: [['acid'], ['fire']] },
      legendaryUses: 2,
      legendaryResistances: 2,
      actions: [
        { name: 'Bite' },
        {
          name: 'Frost',
          steps: [{ choices: [{ recharge: 5, area: true, effects: [{ save: { dc: 13, half: true } }] }] }],
        },
        { name: 'Snap', kind: 'legendary', cost: 2, steps: [{ choices: [{ toHit: 5 }] }] },
      ],
    });
  });

  test.each([
    [
      'cold; damage from nonmagical, non-silvered weapons',
      ['cold', 'nonmagical bludgeoning/piercing/slashing (not silvered)'],
      [],
    ],
    ['fire, piercing and slashing from non-magical attacks', ['fire', 'nonmagical piercing/slashing'], []],
    ['acid, bludgeoning, piercing while in shadow', ['acid'], ['bludgeoning, piercing while in shadow']],
  ])('resistance to %s', async (text, resistances, left) => {
    const read = await brute(`Damage Resistances ${text} Challenge 1`);
    expect([read.resistances, read.unread.map((each) => each.text)]).toEqual([resistances, left]);
  });

  test('a list of spells ends where the next title begins', async () => {
    const { spellcasting, actions } = await brute(
      `Actions\nSpellcasting. It uses Wisdom (spell save DC 13):\nAt Will: Light\n1/Day Each: Fly, Zone of Truth\n${CLAWS}`,
    );
    const groups = [
      { use: 'at will', spells: ['Light'] },
      { use: '1/day', spells: ['Fly', 'Zone of Truth'] },
    ];
    expect(spellcasting).toEqual([{ name: 'Spellcasting', ability: 'wis', dc: 13, groups }]);
    expect(actions.map(({ name }) => name)).toEqual(['Spellcasting', 'Claws']);
  });
});

describe('3.5', () => {
  test('the later layout, with a rider and changed statistics', async () => {
    const { monsters } = await readHomebrew(`Karg CR 7
      Male orc barbarian 7
      CE Medium humanoid (orc)
      Init +1; Senses darkvision 60 ft.; Listen +9, Spot +0
      AC 15, touch 9, flat-footed 15
      hp 79 (7 HD); regeneration 2; DR 1/—
      Resist cold and fire 10; SR 15
      Fort +10, Ref +3, Will +4
      Melee +1 greataxe +16/+11 (1d12+13/×3) or
      2 claws +7 each (1d4+2/19–20 plus poison)
      Poison (Ex) Injury, Fortitude DC 14, initial and secondary damage 1d4 Con.
      Regeneration (Ex) Fire and acid deal normal damage to Karg.
      When not raging, Karg has the following changed statistics:
      AC 17, touch 11, flat-footed 17
      hp 65 (7 HD)`);
    expect(monsters.map(({ record }) => record)).toMatchObject([
      {
        ...{
          name: 'Karg',
          cr: '7',
          alignment: 'chaotic evil',
          ac: 15,
          hp: 79,
          hitDice: null,
          hd: 7,
          spellResistance: 15,
        },
        resistances: ['cold 10', 'fire 10'],
        damageReduction: [{ amount: 1, bypass: null }],
        regeneration: { amount: 2, stoppedBy: ['fire', 'acid'] },
        fullAttack: [
          [{ name: '+1 Greataxe', toHit: 16, iterative: [11], critMultiplier: 3 }],
          [{ name: 'Claws', count: 2, toHit: 7, critRange: 19, riders: ['Poison'], deals: ['piercing', 'slashing'] }],
        ],
        traits: [{ save: { ability: 'fort', dc: 14 }, poison: { initial: '1d4 Con' }, trigger: 'hit lands' }, {}],
      },
    ]);
  });

  test("an adventure's run-on block, with the weapon last", async () => {
    const gnoll = await readOne(
      'Sentry: CR 1; Medium Humanoid; HD 2d8+2; hp 11; Init +0; Spd 30 ft.; AC 15, touch 10, flat-footed 15; Base Atk +1; Grp +3; Atk +3 melee (1d8+2/x3, battleaxe); AL CE; SV Fort +4, Ref +0, Will +0; Str 15, Dex 10, Con —, Int 8, Wis 11, Cha 8',
    );
    expect(gnoll).toMatchObject({
      name: 'Sentry',
      cr: '1',
      hp: 11,
      hitDice: '2d8+2',
      abilities: { con: null },
      unread: [],
    });
    expect(gnoll.attacks).toMatchObject([
      [{ name: 'Battleaxe', toHit: 3, damage: [{ dice: '1d8+2' }], critMultiplier: 3 }],
    ]);
  });

  test('a breath weapon, and an attack with its manner last', async () => {
    const { fullAttack, specialAttacks } = await readOne(`Drake\nLarge Dragon\nHit Dice: 2d12 (13 hp)
      Full Attack: 2 claws +5 (1d6+1) melee, spit +3 ranged touch (2d4 acid)\nSpecial Attacks: Breath weapon, rend 2d6+2
      Breath Weapon (Su): 30-foot cone, once every 1d4 rounds, damage 4d6 fire, Reflex DC 14 half.`);
    expect(fullAttack).toMatchObject([
      [
        { count: 2, toHit: 5 },
        { attack: 'ranged', touch: true, damage: [{ type: 'acid' }] },
      ],
    ]);
    expect(specialAttacks).toMatchObject([
      {
        area: { shape: 'cone', size: 30 },
        recharge: '1d4 rounds',
        damage: [{ dice: '4d6', type: 'fire' }],
        save: { dc: 14, half: true },
      },
      { name: 'Rend', damage: [{ dice: '2d6+2' }] },
    ]);
  });
});

describe('markdown', () => {
  test("Homebrewery's 2024 frame, with nested braces, its own order of abilities and a template's slips", async () => {
    const crab = await readOne(`<style>\n.page { color: red }\n</style>
      {{monster,frame\n{{stats\n## Ash Crab\n*Small Beast, Unaligned*
      {{vitals\n**AC** :: 14\n**HP** :: 7(2d6)\n}}
      {{tables\n|   |   | MOD | SAVE |\n|:--|:-:|:-:|:-:|\n|Str|6|--2|--2|\n|Int|2|--4|--4|\n}}
      {{tables\n|   |   | MOD | SAVE |\n|:--|:-:|:-:|:-:|\n|Dex|14|+2|+4|\n|Wis|10|+0|+0|\n}}
      **CR** :: 1/4 (XP 50; PB +2)\n}}\n\\column\n### Actions
      **_Sharp pinch._** *Melee Attack Roll:* +4, reach&nbsp;5 ft. <br>*Hit* 5 (1d6 + 2)\n}}\nCrabs are common here.`);
    expect(crab).toMatchObject({
      game: 'dnd-5e-2024',
      hp: 7,
      abilities: { str: 6, dex: 14, int: 2 },
      saves: { str: -2, dex: 4 },
    });
    expect(crab.actions).toEqual([
      { name: 'Sharp pinch', attack: 'melee', toHit: 4, reach: 5, damage: [{ dice: '1d6+2', avg: 5 }] },
    ]);
    expect(crab.unread).toEqual([{ kind: 'unplaced', text: 'Crabs are common here.' }]);
  });

  test('a heading names the monster above its description, and lore does not hide its actions', async () => {
    const text = `# Knight\nIt guards the ruins of the keep.\n\n**AC** 19\n**HP** 95\n## Lore\nIt is old.\n## Actions\n${BITE}.`;
    expect(await readOne(text)).toMatchObject({ name: 'Knight', ac: 19, actions: [{ name: 'Bite' }] });
  });
});
