import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { complete } from '../../src/console/complete.js';
import { parseLine } from '../../src/console/line.js';
import { renderMessage } from '../../src/console/render.js';
import { packageFile } from '../../src/package-files.js';
import { testBot } from '../support/bot.js';
import { finish } from '../support/program.js';
import { scratchPath } from '../support/scratch.js';

describe('a line', () => {
  it.each([
    ['/monster cockatrice', 'monster', { name: 'cockatrice' }],
    ['  HP  Roll 2d6 + 1 count:3', 'hp roll', { dice: '2d6 + 1', count: '3' }],
    ['/hp roll count: 3 dice:Hit Dice: 6d8 # to:hit', 'hp roll', { count: '3', dice: 'Hit Dice: 6d8 # to:hit' }],
    ['/monster : game:hack', 'monster', { name: ':', game: 'hack' }],
    ['/help', 'help', {}],
  ])('%j is read', (line, path, options) => {
    const read = parseLine(line, commands);
    expect([read.path, Object.fromEntries(read.options)]).toEqual([path, options]);
  });

  it.each([
    ['/mnster newt', 'There is no command “mnster”'],
    ['/bestiary', '/bestiary goes on with find'],
    ['/hp roll 2d6 cuont:3', '/hp roll has no option “cuont”'],
    ['/hp roll 2d6 dice:3d6', 'The dice option is given twice'],
  ])('%j is refused', (line, message) => {
    expect(() => parseLine(line, commands)).toThrow(message);
  });
});

it.each([
  ['/mo', ['/monster '], '/mo'],
  ['hp ro', ['hp roll '], 'hp ro'],
  ['/monster cockat', ['cockatrice'], 'cockat'],
  ['/monster name:newt ga', ['game:'], 'ga'],
  ['/monster newt game:dnd-5e', ['dnd-5e-2014', 'dnd-5e-2024'], 'dnd-5e'],
  ['/hp monster newt plane:a', ['air', 'astral'], 'a'],
  ['/nothing here', [], '/nothing here'],
])('Tab completes %j', async (line, candidates, typed) => {
  expect(await complete(line, { commands, router: testBot().router })).toEqual([candidates, typed]);
});

it("markdown becomes plain text, and users' text comes back as typed", () => {
  const description = '**7** (~~1~~, 6) `a*b*` \\*\\*x\\*\\*\n-# small\u001b[2J';
  const text = renderMessage({ embeds: [{ description }] });
  expect(text).not.toContain('[2J');
  expect(stripVTControlCharacters(text)).toBe('7 (~1~, 6) a*b* **x**\nsmall');
});

describe('the program', () => {
  it('answers once', async () => {
    const { code, stdout, stderr } = await finish(['/hp roll dice:8d8+16']);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/Average: 52\nRange: 24 to 80\n[\s\S]*seed: \w{10}/);
  });

  it('prints the message as Discord would get it with --json, and exits 1 on a refusal', async () => {
    const { code, stdout } = await finish(['--json', '/monster', 'xyzzyplugh']);
    expect([code, JSON.parse(stdout)]).toMatchObject([1, { flags: 64, allowed_mentions: { parse: [] } }]);
  });

  it('has --help and --version, and names a flag that it lacks', async () => {
    const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
    expect(await finish(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
    expect((await finish(['--help'])).stdout).toContain('hitdice serve');
    expect(await finish(['--nope'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^hitdice: .*--nope.*\n$/),
    });
  });

  it('opens the console without a token: an answer, the way to a server, numbered buttons and charts', async () => {
    const { code, stdout } = await finish([], {
      input: '/hp roll 2d6\n2\n99\nexit\n/help\n',
      env: { TMPDIR: scratchPath() },
    });
    expect(code).toBe(0);
    expect(stdout).toMatch(/Average: 22.5[\s\S]*DISCORD_TOKEN is not set[\s\S]*\[1] Roll again {2}\[2] Odds/);
    expect(
      readFileSync(stdout.match(/^Saved (.*)/m)[1])
        .subarray(1, 4)
        .toString(),
    ).toBe('PNG');
    expect(stdout).toMatch(/No button has that number[^>]*> exit\n$/);
  });

  it('fills a form in the console, and keeps the fight for the next run', async () => {
    const cwd = scratchPath();
    await finish([], { cwd, input: '/fight add Mira hp:20\n/fight show\n3\n1\n7\n' });
    expect((await finish(['/fight show'], { cwd })).stdout).toMatch(/Mira\W+13\/20/);
  });

  it('goes on when a file cannot be read or written', async () => {
    const { code, stdout } = await finish([], {
      input: `/build import ${'x'.repeat(300)}\n/help credits\n`,
      env: { TMPDIR: scratchPath('missing') },
    });
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/There is no file[\s\S]*Could not save NOTICE.txt: ENOENT/),
    ]);
  });

  it('imports a local file', async () => {
    const cwd = scratchPath();
    await finish(['/build save Brann build:Dwarf Fighter 2, Con 16'], { cwd });
    const file = (await finish(['/build export'], { cwd, env: { TMPDIR: cwd } })).stdout.match(/^Saved (.*)/m)[1];
    const { stdout } = await finish([], { input: `/build import "${file}"\n/build show Brann\n` });
    expect(stdout).toContain('Hit points: 21.5');
  });
});
