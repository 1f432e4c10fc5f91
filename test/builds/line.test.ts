import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogueOf, keysOf } from '../../src/builds/catalogue.js';
import { NO_HOUSE_RULES, printHouseRules } from '../../src/builds/house-rules.js';
import { parseBuild, parseHouseRules } from '../../src/builds/line/parse.js';
import { printBuild, printTaken } from '../../src/builds/line/print.js';
import { suggest } from '../../src/builds/line/suggest.js';
import { sheetOf } from '../../src/builds/total.js';
import { characterRulesOf } from '../../src/games/index.js';
import { Refusal } from '../../src/refusal.js';
import { builds, GAMES } from './arbitraries.js';

const parse = (line) => parseBuild(line, { game: 'dnd-3.5' });
const understood = (line) => printBuild(parse(line)).replace(', no house rules', '').replace(', 3.5 SRD, average', '');
const ARTICLE = 'Dwarf Barbarian 2 / Cleric 1 / Fighter 2, Con 21, Toughness x4';

test.each([
  ['Dwarf Barbarian2/Cleric1/Fighter2 with 21 Con. Feats: Toughness x4.', ARTICLE],
  ['dwarf Bbn2-Clr1-Ftr2 with a 21 Con (16 +2 race (dwarf) +1 +2 amulet), 4x Toughness', ARTICLE],
  ['Level 5: Dwarf Bbn 2 + Clr 1 + Ftr 2 – CON: 21 — Toughness ×4', ARTICLE],
  ['`Dwarf 2 Barbarian, 1 Cleric, 2 Fighter; Con 21 [+5]; Toughness (x3), Toughness`', ARTICLE],
  ['5th-level half orc fighter, 16 con', 'Half-Orc Fighter 5, Con 16'],
  ['Fighter 5 Con 16', 'Fighter 5, Con 16'],
  ['Ｆｉｇｈｔｅｒ\u00a0３', 'Fighter 3'],
  [
    'Sor5/DrD2/Drd1/DragonDisciple1/DD1',
    'Sorcerer 5 / Dragon Disciple 2 / Druid 1 / Dragon Disciple 1 / Dragon Disciple 1',
  ],
  ['Fighter 5, +2 amulet of health, tome of con +1, Friend Rings', 'Fighter 5, amulet +2, manual +1, friend shield'],
  ['Fighter 5, Weapon Focus (longsword), toad + 14 Con', 'Fighter 5, Con 14, Weapon Focus, toad'],
  ['Fighter 3, 20,000 gp, reroll 1s, toughness = 5', 'Fighter 3, 20000 gp, reroll ones, toughness=5'],
  ['Fighter 3 rolls: 10, 4, 5, 3.5 SRD', 'Fighter 3, 3.5 SRD, rolls 10 4 5'],
  ['Cleric 2, luck reroll. Gear: none.', 'Cleric 2, luck reroll'],
  ['At level 5: Dwarf Barbarian2-Cleric1-Fighter2-21 Con-4x Toughness', ARTICLE],
  ['**Male dwarf** Barbarian 2 → Cleric 1 then Fighter 2nd level, **Con:** 21, Toughness feat x4', ARTICLE],
  ['Dwarf Bbn2/Clr1/Ftr2 with 21 Con 4x Toughness', ARTICLE],
  ['Fighter 5, Con (16)', 'Fighter 5, Con 16'],
  ['Fighter 5 with a Con score of 16', 'Fighter 5, Con 16'],
  ['Fighter 5, starting Con 14, +2 Con amulet, tome +1 Con', 'Fighter 5, base Con 14, amulet +2, manual +1'],
  ['Fighter 5, amulet +2 Con 16', 'Fighter 5, Con 16, amulet +2'],
  ['Cleric (Luck) 1 / AT 1', 'Cleric 1 / Arcane Trickster 1, luck reroll'],
  ['Wizard 5, toad +2 amulet, adamantine armor (light)', 'Wizard 5, toad, amulet +2, adamantine light armour'],
  ['Wizard 5, potion of false life, aid at caster level 5', 'Wizard 5, false life, aid 5'],
  ['Fighter 5, Improved Toughness x2', 'Fighter 5, Improved Toughness, Improved Toughness'],
  ['Fighter 5 5e', 'Fighter 5, 5e 2014, fixed'],
  [
    'Draconic Sorcerer 3 (2024), heroes’ feast, aid (3rd level)',
    "Sorcerer 3, Draconic Sorcery, heroes' feast, aid 3, draconic resilience, 5e 2024, fixed",
  ],
])('%s', (line, meaning) => {
  expect(understood(line)).toBe(meaning);
});

test.each([
  [
    'Barbarian 2 / Clerk of Works 1',
    '“Clerk of Works” is no class of 3.5 SRD that I know. The nearest match is Cleric.',
  ],
  ['Fighter', 'Fighter needs a whole number of levels'],
  ['Fighter 2.5', 'whole number of levels, not “Fighter 2.5”'],
  ['Fighter -3', 'whole number of levels, not “Fighter -3”'],
  ['Fighter 0', 'at least 1 level'],
  ['Fighter 20 / Rogue 11', 'at most 30 levels'],
  ['Dragn Disciple 4', '“Dragn Disciple” is no class of 3.5 SRD that I know. The nearest match is Dragon Disciple.'],
  ['Level 4 Fighter 2 / Rogue 1', 'says level 4, but its classes add up to 3'],
  ['Dwarf, Con 14', 'at least one class'],
  ['Fighter 5, Con 0', 'Con runs from 1 to 99'],
  ['Fighter 5, Con 14, Con 16', 'more than one Con score'],
  ['Elf Dwarf Fighter 5', 'more than one race'],
  ['Fighter 5, amulet +3', 'amulet takes +2, +4 or +6'],
  ['Fighter 5, 5e, amulet +2', 'amulet of health takes no number'],
  ['Fighter 3, rolls 10 4', '3 levels and 2 rolls'],
  ['Fighter 3, rolls 10 4 -5', '3 levels and 2 rolls'],
  ['Fighter 1 / Wizard 1, rolls 10 7', 'its d4 cannot show 7'],
  ['Fighter 2, max, rolls 10 7', 'The method max uses no rolls'],
])('%s is refused', (line, reason) => {
  expect(() => parse(line)).toThrow(reason);
});

test('lines as the first release printed them keep their totals', () => {
  const totals = {
    [`${ARTICLE}, luck reroll, fighter toughness, 3.5 SRD, average`]: 75,
    'Gnome Sorcerer 2, base Con 14, increases 1, manual +1, toad, aid 5, 30000 gp, reroll ones, toughness=5, 3.5 SRD, max': 19,
    "Hill Dwarf Cleric 2, Con 14, Tough, heroes' feast 9, no house rules, 5e 2014, rolls 8 3": 30,
    'Goliath Barbarian 1, manual of bodily health x2, no house rules, 5e 2024, fixed': 14,
  };
  for (const [line, total] of Object.entries(totals)) {
    expect([printBuild(parse(line)), sheetOf(parse(line)).total]).toEqual([line, total]);
  }
});

test('a printed line parses back to the same build, whatever the defaults', () => {
  const houseRules = { luckReroll: true, rerollOnes: true, fighterToughness: true, toughness: 9 };
  const same = (build, game) => {
    expect(parseBuild(printBuild(build), { game, houseRules })).toEqual(build);
  };
  fc.assert(fc.property(builds, fc.constantFrom(...GAMES), same), { seed: 5, numRuns: 400 });
});

test('any text gives a build or a refusal', () => {
  const word = fc.constantFrom(
    ...'Fighter Con base x + - / , . ( ) 5e 3.5 2024 rolls amulet Toughness = gp level 0 4 99999999999999999999999'.split(
      ' ',
    ),
  );
  const text = fc.array(fc.oneof(word, word, fc.constant(' '), fc.string({ unit: 'grapheme', maxLength: 2 })), {
    maxLength: 12,
  });
  const answers = (parts) => {
    suggest(parts.join(''), 'dnd-3.5', 'line');
    try {
      expect(sheetOf(parse(`Rogue 1 ${parts.join('')}`)).total).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  };
  fc.assert(fc.property(text, answers), { seed: 5, numRuns: 1000 });
});

test.each(GAMES)('in %s no core name means two things, and every entry feat is a feat', (game) => {
  const { classes, races, extras } = characterRulesOf(game);
  const keys = [...classes, ...races, ...extras].flatMap((row) => [...new Set(keysOf(row))]);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  const names = extras.map(({ name }) => name);
  expect(classes.flatMap(({ entry }) => entry?.feats ?? []).filter((feat) => !names.includes(feat))).toEqual([]);
});

test.each(GAMES)('in %s every class, race and extra is read back as it is printed', (game) => {
  const { classes, races, extras } = catalogueOf(game);
  const read = (line) => parseBuild(line, { game });
  expect(classes.filter((of) => read(`Monk 1 / ${of.name} 2, Con 9`).classes[1].of !== of)).toEqual([]);
  expect(races.filter((race) => read(`${race.name} Monk 1`).race !== race)).toEqual([]);
  const isLost = (extra) => {
    const taken = { extra, amount: extra.amount?.allowed[1] ?? 1 };
    const line = printBuild({ ...read(`Human ${extra.of ?? 'Monk'} 1, Con 9`), extras: [taken] });
    return !read(line).extras.some((each) => each.extra === extra && each.amount === taken.amount);
  };
  const kept = extras.filter(({ kind, resists }) => kind !== 'subclass' || resists.length > 0);
  expect(kept.filter(isLost).map((extra) => printTaken({ extra, amount: 1 }))).toEqual([]);
});

describe('house rules', () => {
  test.each([
    ['Luck, reroll_ones and fighter-toughness', 'luck reroll, fighter toughness, reroll ones'],
    ['toughness 5', 'toughness=5'],
    ['none', 'no house rules'],
  ])('%s', (typed, printed) => {
    expect(printHouseRules(parseHouseRules(typed))).toBe(printed);
  });

  test('anything else is named', () => {
    expect(() => parseHouseRules('lucky reroll')).toThrow('The nearest match is luck reroll');
    expect(() => parseHouseRules('toad')).toThrow('“toad”');
  });

  test('defaults apply only to a line that is silent, and in 5e only where they mean something', () => {
    const defaults = { game: 'dnd-3.5' as const, houseRules: parseHouseRules('luck, reroll ones') };
    const rules = (line) => printHouseRules(parseBuild(line, defaults).houseRules);
    expect(['Monk 1', 'Monk 1, toughness=4', 'Monk 1, 5e'].map(rules)).toEqual([
      'luck reroll, reroll ones',
      'toughness=4',
      'reroll ones',
    ]);
    expect(parseBuild('Monk 1. House rules: none', defaults).houseRules).toEqual(NO_HOUSE_RULES);
    expect(parseBuild('Monk 1, no house rules', defaults).houseRules).toEqual(NO_HOUSE_RULES);
  });
});

test.each([
  ['Dwarf Bar', 'line', 'Dwarf Barbarian 1'],
  ['Dwarf', 'line', 'Dwarf Barbarian 1'],
  ['Fighter 2 /', 'line', 'Fighter 2 / Barbarian 1'],
  ['Barbarian 2/Dragon Di', 'line', 'Barbarian 2/Dragon Disciple 1'],
  ['Barbarian 2, co', 'line', 'Barbarian 2, Con 14'],
  ['Barbarian 2, Con 16, Tou', 'line', 'Barbarian 2, Con 16, Toughness'],
  ['Barbarian 2, Con 16', 'line', 'Barbarian 2, Con 16'],
  ['Figth', 'line', 'Fighter 1'],
  ['manual +1, amulet +', 'gear', 'manual +1, amulet +2'],
  ['luck reroll,', 'house rules', 'luck reroll, fighter toughness'],
] as const)('autocomplete turns %s into a value that works', (typed, listing, first) => {
  expect(suggest(typed, 'dnd-3.5', listing)[0]).toBe(first);
});
