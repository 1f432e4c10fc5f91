import { readFileSync } from 'node:fs';
import { readHomebrew } from '../../../src/bestiary/homebrew/read.js';

export const sample = (file) => readFileSync(new URL(`../../fixtures/homebrew/${file}`, import.meta.url), 'utf8');

/** The first monster of each sample file. */
export const EXPECTED = sample('expected.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

export async function readOne(text, options) {
  const [{ record, game, unread }] = (await readHomebrew(text, options)).monsters;
  return { ...record, game, unread: unread.filter(({ kind }) => kind !== 'edition') };
}
