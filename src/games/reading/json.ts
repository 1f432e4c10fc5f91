// Finds the monsters in a JSON file, and the tool that wrote each.

import { Refusal } from '../../refusal.js';
import { fiveETools } from '../dnd-5e/read/tools/5etools.js';
import { critterDb } from '../dnd-5e/read/tools/critterdb.js';
import { foundry } from '../dnd-5e/read/tools/foundry.js';
import { improvedInitiative, savedCreatures } from '../dnd-5e/read/tools/improved-initiative.js';
import { fiveEApi, open5e } from '../dnd-5e/read/tools/open-apis.js';
import type { Tool } from '../dnd-5e/read/tools/tool.js';
import { excerpt, type Found, mapFields } from './block.js';
import { unscanned } from './clean.js';
import { at, listAt, textAt } from './json-values.js';
import { fifthEditionIn } from './layouts.js';
import { plainSentences } from './markup.js';
import { type Finding, HOMEBREW_LIMITS } from './reading.js';

const TOOLS: readonly Tool[] = [foundry, critterDb, improvedInitiative, fiveEApi, open5e, fiveETools];
const WRAPPERS = ['monster', 'results', 'creatures', 'monsters'];

function monstersIn(json: unknown): unknown[] {
  const wrapper = WRAPPERS.find((key) => Array.isArray(at(json, key)));
  return wrapper ? listAt(json, wrapper) : (savedCreatures(json) ?? listAt(json));
}

function blockOf(monster: unknown, file: unknown): Found {
  const tool = TOOLS.find(({ wrote }) => wrote(monster));
  if (!tool) return { name: excerpt(textAt(monster, 'name')) || undefined, reason: 'unknown form' };
  const parts = tool.read(monster, file);
  const name = plainSentences(parts.name.slice(0, 1000));
  if (parts.passages.length > HOMEBREW_LIMITS.entries) return { name: excerpt(name), reason: 'too large' };

  const findings: Finding[] = [];
  const plain = (markup: string): string =>
    unscanned(plainSentences(markup.slice(0, 2 * HOMEBREW_LIMITS.monsterBytes)), findings);
  const fields = mapFields(parts.fields, plain);
  const passages = parts.passages
    .map(({ section, title, text }) => ({ section, title: plain(title.slice(0, 300)), text: plain(text) }))
    .filter(({ title, text }) => title !== '' || text !== '');
  const shows = parts.edition ?? fifthEditionIn(passages.map(({ text }) => text).join(' '));
  return { name, shows, fields, passages, findings };
}

/** Each is read when it is asked for, so that too many are refused before any is read. */
export function jsonBlocks(json: unknown): (() => Found)[] {
  const monsters = monstersIn(json).slice(0, HOMEBREW_LIMITS.monsters + 1);
  if (TOOLS.some(({ wrote }) => monsters.some(wrote))) return monsters.map((monster) => () => blockOf(monster, json));
  throw new Refusal(
    'That JSON holds no monster from 5etools, Open5e, the 5e API, CritterDB, Improved Initiative, Foundry or /homebrew export. Paste its stat block as text instead.',
  );
}
