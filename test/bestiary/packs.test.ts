import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generatedPack } from '../../bench/support/generated-pack.js';
import { Bestiary } from '../../src/bestiary/bestiary.js';
import { findPacks } from '../../src/bestiary/packs/folder.js';
import { parsePack } from '../../src/bestiary/packs/parse.js';
import { packageFile } from '../../src/package-files.js';
import { Refusal } from '../../src/refusal.js';
import { inlineWorkers, testBot } from '../support/bot.js';
import { scratchPath } from '../support/scratch.js';

const TEA = readFileSync(new URL('../fixtures/packs/Tea.yaml', import.meta.url), 'utf8');

const parsed = (text) => [...parsePack(Buffer.from(text))];

function withPacks(files: Record<string, string | Uint8Array>, workers = inlineWorkers) {
  const folder = scratchPath();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const problems: string[] = [];
  const bestiary = new Bestiary(findPacks(folder, workers, (problem) => problems.push(problem.replace(folder, '.'))));
  return { bot: testBot({ bestiary }), bestiary, problems };
}

const packIds = (bestiary) =>
  bestiary
    .games()
    .filter((game) => game.family === 'pack')
    .map((game) => game.id);

describe('a pack', () => {
  it('is a game under its variant name, with unknown words and text figures shown', async () => {
    const { bot } = withPacks({ 'Tea.yaml': TEA });
    const reply = await bot.run('/monster name:ketle mimics game:teahack');
    expect([reply.title, reply.field('AC')]).toEqual(['Kettle mimic m', 'Nat 4/Dodge 1/Prot 0']);
    expect(reply.field('Hit points')).toMatch(/^7d8.*estimate/s);
    for (const words of ['TeaHack', 'drains a level', 'long spout 2d6', 'scalding steam', 'whistles loudly']) {
      expect(reply.text.toLowerCase()).toContain(words.toLowerCase());
    }
    expect((await bot.press(reply, 'More')).text).toContain('Pantry');
  });

  it('serves find, random and autocomplete', async () => {
    const { bot } = withPacks({ 'Tea.yaml': TEA });
    expect((await bot.run('/bestiary find game:TeaHack attack:steam resists:shock')).menuLabels).toEqual([
      'kettle mimic',
    ]);
    expect((await bot.run('/bestiary find game:TeaHack edible:true')).text).toContain('TeaHack has no edible filter');
    expect((await bot.run('/bestiary random game:tea trait:unique')).title).toBe('Théière &');
    expect(await bot.suggest('monster', 'game', { game: 'tea' })).toEqual([{ name: 'TeaHack', value: 'teahack' }]);
    expect(await bot.suggest('monster', 'name', { game: 'TeaHack', name: 'thei' })).toEqual([
      { name: 'Théière', value: 'Théière' },
    ]);
  });

  it('tells the forms of a were-creature apart', async () => {
    const { bot } = withPacks({ 'Tea.yaml': TEA });
    expect((await bot.run('/monster name:werecosy game:teahack')).title).toBe('Werecosy (animal form) d');
    expect((await bot.run('/monster name:werecosy human form game:teahack')).numbers('AC')).toEqual([10]);
  });

  it('joins the other games once it is loaded', async () => {
    const { bot, bestiary } = withPacks({ 'Tea.yaml': TEA });
    await bestiary.loadPacks();
    expect((await bot.run('/monster name:kettle mimic')).text).toContain('so this is from TeaHack');
    expect((await bot.run('/monster name:cockatrice')).menuLabels).toContain('TeaHack: cockatrice');
  });

  it("goes by its file's name if its variant name is taken", () => {
    expect(packIds(withPacks({ 'Tea.yaml': TEA, 'Tea2.yaml': TEA }).bestiary)).toEqual(['teahack', 'tea2']);
  });

  it('takes whatever Pinobot takes', () => {
    const odd = TEA.replace('"kettle mimic"', '" "')
      .replace('symbol: "m"', 'symbol: "mm"\n   skills: []')
      .replace('base-level: 7\n   difficulty: 9', 'base-level: -126')
      .replace('prefix: "t"', 'prefix: "t"\nlast_updated: "2026-05-05"');
    expect(parsed(odd)[0]).toMatchObject({ name: 'nameless', symbol: 'm', baseLevel: 0, difficulty: 'unknown' });
  });

  it('goes before an alias of a built-in game', async () => {
    const { bot } = withPacks({ 'a.yaml': TEA.replace('TeaHack', 'Vanilla') });
    expect((await bot.run('/monster name:cockatrice game:vanilla')).field('Hit points')).toMatch(/^6d8/);
  });

  it.each([
    ['gzip', 'Tea.yaml.gz', gzipSync(TEA)],
    ['a BOM and CRLF', 'TEA.YML', `\uFEFF${TEA.replaceAll('\n', '\r\n')}`],
    ['UTF-16', 'Tea.yaml', Buffer.from(`\uFEFF${TEA}`, 'utf16le')],
    ['comments and no quotes', 'x.yaml', `# variant: Old\n---\n${TEA.replace('"TeaHack"', 'TeaHack # ours')}`],
  ])('reads the same with %s', async (_, name, content) => {
    const { bestiary } = withPacks({ [name]: content });
    const plain = (await withPacks({ [name]: TEA }).bestiary.catalogue('teahack')).monsters;
    expect((await bestiary.catalogue('teahack')).monsters).toEqual(plain);
  });

  it('fits the longest names into ids, menus and lists, and keeps them as text', async () => {
    const monsters = Array.from(
      { length: 30 },
      () => `
 - { name: "${'**big** '.repeat(20)}_ox_", symbol: "\`", base-level: 1, speed: "${'*'.repeat(100)}", ac: 1, attacks: [] }`,
    );
    const { bot, bestiary } = withPacks({ 'big.yaml': `variant: ${'Long'.repeat(30)}\nmonsters:${monsters.join('')}` });
    const list = await bot.press(await bot.command('bestiary find', { game: 'big', symbol: '`' }), 'Next');
    expect(list.menuLabels).toHaveLength(10);
    expect(list.markdown).toContain('\\*\\*big\\*\\*');
    expect((await bot.choose(list, list.menuLabels[9])).title).toContain('(30)');
    expect((await bot.press(await bot.run('/monster game:big name:big'), 'Next')).menuLabels).toHaveLength(5);
    expect(new Set((await bestiary.catalogue(packIds(bestiary)[0])).monsters.map((each) => each.id)).size).toBe(30);
  });
});

describe('loading', () => {
  it('reads no monsters at start-up, and a pack only once', async () => {
    const run = vi.fn(inlineWorkers.run);
    const { bestiary } = withPacks({ 'Tea.yaml': TEA }, { run });
    expect([packIds(bestiary), run.mock.calls.length]).toEqual([['teahack'], 0]);
    await Promise.all([bestiary.loadPacks(), bestiary.catalogue('teahack'), bestiary.catalogue('teahack')]);
    expect(run).toHaveBeenCalledTimes(1);
  });

  it('holds up neither other games nor autocomplete', async () => {
    const { bot } = withPacks({ 'Tea.yaml': TEA }, { run: () => new Promise(() => undefined) });
    expect((await bot.run('/monster name:teapot')).refused).toBe(true);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const offers = bot.suggest('monster', 'name', { game: 'teahack', name: 'k' });
    await vi.advanceTimersByTimeAsync(2000);
    expect(await offers).toEqual([]);
  });

  it('tries again when the workers were busy', async () => {
    const run = vi.fn(inlineWorkers.run).mockRejectedValueOnce(new Refusal('Busy.'));
    const { bestiary } = withPacks({ 'Tea.yaml': TEA }, { run });
    await bestiary.loadPacks();
    expect((await bestiary.catalogue('teahack')).monsters).toHaveLength(5);
  });

  it('keeps one copy of what monsters have alike, and hands them over a hundred at a time', async () => {
    const folder = scratchPath();
    writeFileSync(join(folder, 'a.yaml'), generatedPack(250));
    const batches = [...(await findPacks(folder, inlineWorkers, expect.fail)[0].read())];
    expect(batches.map((batch) => batch.length)).toEqual([100, 100, 50]);
    for (const partsOf of [(each) => each.attacks, (each) => [each.generation], (each) => [each.resistances]]) {
      const parts = batches.flat().flatMap(partsOf);
      expect(new Set(parts).size).toBe(new Set(parts.map((part) => JSON.stringify(part))).size);
    }
  });

  it('follows an alias to an anchor many monsters earlier', () => {
    const text = generatedPack(60).replace('speed: ', 'speed: &pace ');
    const monsters = parsed(text.replace(/(.*)speed: \d+/s, '$1speed: *pace'));
    expect(monsters[59].speed).toBe(monsters[0].speed);
  });

  it.each(['\n', '\r\n', '\r'])('loses nothing where a pack is cut into pieces, and counts lines: %j', (lineEnd) => {
    const lines = generatedPack(110).split('\n');
    expect(parsed(lines.join(lineEnd))).toHaveLength(110);
    for (const [fault, message] of [
      ['   base-level: high', /base-level/],
      ['   base-level: 1: 2', /not valid YAML/],
    ]) {
      const at = lines.findLastIndex((line) => line.includes('base-level'));
      expect(() => parsed(lines.with(at, fault).join(lineEnd))).toThrow(
        expect.objectContaining({ line: at + 1, message: expect.stringMatching(message) }),
      );
    }
  });
});

describe('a broken pack', () => {
  it.each([
    [TEA.replace('   speed: 3', '\tspeed: 3'), './bad.yaml:9: not valid YAML'],
    [TEA.replace('base-level: 6', 'base-level: six'), './bad.yaml:54: "base-level" should be a whole number'],
    [TEA.replace('AdStone, 0, 0', 'AdStone'), './bad.yaml:57: "attacks" should hold attacks such as'],
    [TEA.replace('   symbol: "c"\n', ''), './bad.yaml:52: "symbol" is missing'],
    [TEA.replace('leaves-corpse: No', 'leaves-corpse: Maybe'), './bad.yaml:39: "leaves-corpse" should be Yes or No'],
    ['variant: TeaHack\n', './bad.yaml:1: "monsters" is missing'],
    ['<html>Not found</html>', './bad.yaml:1: the file should be a Pinobot variant'],
    ['', './bad.yaml:1: '],
    [
      Buffer.from('variant: Tea\nmonsters: [Zoë]', 'latin1'),
      './bad.yaml: it is not UTF-8 text: see line 2. Save it with the encoding UTF-8. This',
    ],
    [gzipSync(TEA).subarray(0, 200), './bad.yaml: unexpected end of file'],
  ])('is reported and left out: %#', async (content, problem) => {
    const { bestiary, problems } = withPacks({ 'bad.yaml': content, 'good.yaml': TEA.replace('TeaHack', 'Good') });
    await bestiary.loadPacks();
    expect(problems).toEqual([expect.stringContaining(problem)]);
    expect(packIds(bestiary)).toEqual(['good']);
  });

  it('is refused to whoever asks first, without its path', async () => {
    const { bot } = withPacks({ 'bad.yaml': 'variant: Bad\nmonsters: [' });
    const reply = await bot.run('/monster name:newt game:bad');
    expect([reply.refused, reply.text]).toEqual([
      true,
      "The Bad pack is broken. The bot's log tells whoever runs it where.",
    ]);
  });

  it('includes one whose name is taken', () => {
    const { bestiary, problems } = withPacks({
      'TeaHack.yaml': TEA,
      'TeaHack.yaml.gz': gzipSync(TEA),
      'notes.txt': 'not a pack',
    });
    expect(problems).toEqual(['./TeaHack.yaml.gz: there is already a game called TeaHack. This pack is left out.']);
    expect(packIds(bestiary)).toEqual(['teahack']);
  });

  it('or a missing folder, does not stop the bot', () => {
    const report = vi.fn();
    expect(findPacks(scratchPath('none'), inlineWorkers, report)).toEqual([]);
    expect(report).toHaveBeenCalledWith(expect.stringContaining('cannot be read'));
  });
});

it('reaches the built program through BESTIARY_PACKS and a real worker', async () => {
  const env = {
    BESTIARY_PACKS: packageFile('test', 'fixtures', 'packs'),
    DATABASE_URL: `file:${scratchPath('test.db')}`,
  };
  const line = '/monster name:kettle mimic game:TeaHack';
  const program = packageFile('dist', 'program', 'hitdice.js');
  const { stdout } = await promisify(execFile)(process.execPath, [program, line], { env, cwd: scratchPath() });
  expect(stdout).toContain('Nat 4/Dodge 1/Prot 0');
});
