import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { commandsByPath } from '../../src/discord/command.js';
import { packageFile } from '../../src/package-files.js';
import { BOB, testBot } from '../support/bot.js';

const read = (...parts) => readFileSync(packageFile(...parts), 'utf8');

it("every command's examples work, in their order", async () => {
  const bot = testBot();
  const exportFile = packageFile('test', 'fixtures', 'format-1', 'hitdice-builds.json');
  for (const [path, { examples }] of commandsByPath(commands)) {
    for (const line of examples) {
      expect(line).toMatch(new RegExp(`^/${path}\\b`));
      // Someone else imports, whose saved names cannot clash with the file's.
      const reply = await bot.run(line.replace('hitdice-builds.json', exportFile), path === 'build import' ? BOB : {});
      expect(reply.outcome, `${line}\n${reply.text}`).toBe('answered');
    }
  }
});

it("the README's examples show what it says they do", async () => {
  const bot = testBot();
  const rows = [...read('README.md').matchAll(/^\| `(\/.+?)` \| (.+) \|$/gm)];
  expect(rows.length).toBeGreaterThan(5);
  for (const [, line, claim] of rows) {
    const { text } = await bot.run(line);
    const quotes = [...claim.matchAll(/\*\*(.+?)\*\*/g)];
    expect(quotes, line).not.toEqual([]);
    for (const [, quote] of quotes) expect(text, line).toContain(quote);
  }
});

it('every link between the docs leads to a file', () => {
  const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync(packageFile('docs')).map((name) => join('docs', name))];
  const links = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) => [...read(page).matchAll(/]\((?!https?:|#)([^)#]+)/g)].map(([, to]) => join(dirname(page), to)));
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((link) => !existsSync(packageFile(link)))).toEqual([]);
});

it("the README and /help carry NOTICE's attribution statements word for word", async () => {
  const statements = read('NOTICE').match(/^This work includes.*/gm);
  const reply = await testBot().run('/help command:credits');
  expect(statements).toHaveLength(2);
  for (const statement of statements) {
    expect(read('README.md')).toContain(statement);
    expect(reply.text).toContain(statement);
  }
  expect(reply.files.map(({ name }) => name)).toEqual(['NOTICE.txt', 'Open-Game-License.txt']);
});
