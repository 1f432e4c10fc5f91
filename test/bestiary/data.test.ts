import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_GAMES, builtInMonsters, rulesetOf } from '../../src/games/index.js';
import { NETHACK_GAMES } from '../../src/games/nethack/releases.js';
import { hackKin } from '../../src/games/nethack/ruleset.js';
import { packageFile } from '../../src/package-files.js';

describe.each(BUILT_IN_GAMES)('$id', ({ id, family }) => {
  const monsters = builtInMonsters(id);

  it('fits its schema', async () => {
    const schema = await rulesetOf({ family }).schema();
    const faults = monsters.flatMap(({ family: _family, game: _game, ...record }) =>
      (schema.safeParse(record).error?.issues ?? []).map(
        (issue) => `${record.id}.${issue.path.join('.')}: ${issue.message}`,
      ),
    );
    expect(faults).toEqual([]);
  });

  it('has no id or name twice', () => {
    expect(new Set(monsters.map((monster) => monster.id)).size).toBe(monsters.length);
    expect(new Set(monsters.map((monster) => monster.name.toLowerCase())).size).toBe(monsters.length);
  });
});

it('holds 2,550 monsters and 304 claims of lore', () => {
  expect(BUILT_IN_GAMES.flatMap(({ id }) => builtInMonsters(id))).toHaveLength(2550);
  expect(builtInMonsters('hack-1.0.3').flatMap((monster) => monster.lore)).toHaveLength(304);
});

describe.each(NETHACK_GAMES)('$label', ({ id }) => {
  const monsters = builtInMonsters(id);

  it('refers only to its own monsters', () => {
    const ids = new Set(monsters.map((monster) => monster.id));
    const referred = monsters.flatMap((monster) => [monster.growsInto, monster.corpse.of]);
    expect(referred.filter((each) => each !== null && !ids.has(each))).toEqual([]);
  });

  it('has every monster that Hack names as kin', () => {
    const named = builtInMonsters('hack-1.0.3').flatMap((each) =>
      [each.nethackName ?? [], each.nethackRelatives].flat(),
    );
    expect(named.filter((name) => !monsters.some((monster) => monster.name === name))).toEqual([]);
  });

  it('tells a Hack ancestor from a relative', () => {
    const kin = (name) => hackKin(monsters.find((monster) => monster.name === name));
    expect(kin('small mimic')).toMatchObject({ ancestor: { name: 'mimic' }, relatives: [] });
    expect(kin('giant mimic')).toMatchObject({ ancestor: undefined, relatives: [{ name: 'mimic' }] });
  });
});

it('credits every data file in NOTICE, and ships every file that NOTICE names', () => {
  const notice = readFileSync(packageFile('NOTICE'), 'utf8');
  const files = readdirSync(packageFile('data'), { recursive: true })
    .map((file) => `data/${file}`.replaceAll('\\', '/'))
    .filter((file) => /\.|LICENSE/.test(file));
  const named = notice.match(/data\/[\w*./-]*\w/g).map((glob) => new RegExp(`^${glob.replace('*', '[^/]+')}$`));
  expect(files.filter((file) => !named.some((glob) => glob.test(file)))).toEqual([]);
  expect(named.filter((glob) => !files.some((file) => glob.test(file)))).toEqual([]);
});
