import { describe, expect, it } from 'vitest';
import { BUILT_IN_GAMES, builtInMonsters, TABLETOP_GAMES } from '../../src/games/index.js';
import { entryView } from '../../src/views/monster/entry.js';
import { viewOf } from '../../src/views/monster/families.js';
import { SECTIONS } from '../../src/views/monster/family-view.js';
import { testBot } from '../support/bot.js';
import { allPages, linesOnAPhone, wholeText } from './whole-entry.js';

/** What a missing value, a camel-case key or an empty list would leave in the text. A leShay is a monster. */
const DEBRIS = /undefined|\bnull\b|NaN|\[object|\b(?!leShay)[a-z]+[A-Z][a-z]+|\(\)| ,|\.\./;
/** Hyphenated tags that are also plain English. */
const ENGLISH = ['two-handed'];

function tagsOf(monster): string[] {
  const { attacks = [], traits = [], specials = [], extraAttacks = [], resistances = [], corpse, hp } = monster;
  const tags = [attacks, extraAttacks, corpse?.conveys ?? [], corpse?.effects ?? []]
    .flat()
    .flatMap((each) => (typeof each === 'string' ? each : Object.values(each)))
    .concat(traits, specials, resistances, corpse?.hazards ?? [], hp?.exceptions ?? [], monster.colour ?? []);
  return tags.filter((tag) => typeof tag === 'string' && /^[a-z]+(-[a-z]+)+$/.test(tag) && !ENGLISH.includes(tag));
}

describe.each(BUILT_IN_GAMES)('every entry of $label', (game) => {
  // The test bot fails on any reply that had to be clipped.
  it('fits on every page, names its game, and shows no raw tag', async () => {
    const bot = testBot();
    for (const monster of builtInMonsters(game.id)) {
      const first = await bot.command('monster', { name: monster.name, game: game.id });
      expect(first.title.toLowerCase()).toContain(monster.name.toLowerCase());
      expect(first.numbers('AC')[0]).toBe(monster.ac);
      expect(first.field('Hit points')).toBeDefined();
      const pages = await allPages(bot, first);
      if ('symbol' in monster) {
        expect(linesOnAPhone(first), monster.name).toBeLessThanOrEqual(25);
        const whole = pages.map((page) => page.text).join('\n');
        for (const { text } of viewOf(monster).advice(monster)) expect(whole).toContain(text);
      }
      const tags = tagsOf(monster);
      const faults = pages.flatMap(({ private: isPrivate, text, title }) => [
        isPrivate && 'private',
        !text.includes(game.label) && 'no game',
        text.replace(title, '').match(DEBRIS)?.[0],
        ...['D&D', ...tags].filter((word) => text.includes(word)),
      ]);
      expect(faults.filter(Boolean), monster.name).toEqual([]);
    }
  });
});

it('reaches all 304 claims of 1985, each with its status, verdict and note', async () => {
  const bot = testBot();
  const verdicts = { true: 'True', false: 'False', partly: 'Partly true', unchecked: 'Unchecked' };
  const statuses = { observed: 'Observed', uncertain: 'Uncertain', rumour: 'Rumour' };
  let reached = 0;
  for (const { name, lore } of builtInMonsters('hack-1.0.3')) {
    const shown = (await wholeText(bot, name, 'hack')).replaceAll('\n', ' ');
    for (const { text, status, check } of lore) {
      const claim = `${text} ${statuses[status]} → ${verdicts[check.verdict]}. ${check.note ?? ''}`;
      expect(shown).toContain(claim.trim());
      reached += 1;
    }
    expect(shown.includes('David Harmon')).toBe(lore.length > 0);
  }
  expect(reached).toBe(304);
});

function* leaves(value, path: string[] = []): Generator<string[]> {
  if (typeof value !== 'object') yield path;
  else for (const key of Object.keys(value ?? {})) yield* leaves(value[key], [...path, key]);
}

function withLeafChanged(monster, path: string[]) {
  const copy = structuredClone(monster);
  const parent = path.slice(0, -1).reduce((each, key) => each[key], copy);
  const key = path.at(-1) ?? '';
  const value = parent[key];
  // A note on hit points is one of a few fixed phrases, so it is changed to another.
  if (key === 'hpNote') parent[key] = value === "half of master's" ? 'maximum' : "half of master's";
  else parent[key] = value === true ? undefined : typeof value === 'number' ? value + 2 : `${value}+1`;
  return copy;
}

function drawn(monster): string {
  const sections = viewOf(monster).sections(monster, []);
  return SECTIONS.filter((section) => sections[section])
    .map((section) => {
      const page = (at) => JSON.stringify(entryView(monster, [], { section, page: at }));
      const first = page(0);
      return first.includes('page 1 of') ? first + page(1) : first;
    })
    .join();
}

// Keys for looking a monster up, and ones that only repeat another key.
const NOT_SHOWN = /^(id|aliases|edition|family|game|crValue|saveProficiencies)\b/;
// Ones that the rules read, and that a gist or another key says in words.
const SAID_OTHERWISE =
  /(destroyedAtZero|\.(bleed|threshold|critDice|effects|maxHpLoss\.(amount|when))|^(traits|bonusActions)\.escapeDc|^traits\.damage\.when)$/;

it.each(TABLETOP_GAMES)('shows every key of the stat blocks of $label', (game) => {
  const shown = new Set<string>();
  const tried = new Set<string>();
  for (const monster of builtInMonsters(game.id)) {
    let unchanged: string | undefined;
    for (const path of leaves(monster)) {
      const key = path.filter((part) => !/^\d+$/.test(part)).join('.');
      if (shown.has(key) || NOT_SHOWN.test(key) || SAID_OTHERWISE.test(key)) continue;
      tried.add(key);
      unchanged ??= drawn(monster);
      if (drawn(withLeafChanged(monster, path)) !== unchanged) shown.add(key);
    }
  }
  expect(tried.size).toBeGreaterThan(100);
  expect([...tried].filter((key) => !shown.has(key))).toEqual([]);
});
