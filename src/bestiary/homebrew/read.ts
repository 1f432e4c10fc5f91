// Reads homebrew monsters from a paste or a file, in whichever form they come.

import { DICE_LIMITS } from '../../dice/index.js';
import type { Found } from '../../games/reading/block.js';
import {
  HOMEBREW_LIMITS,
  type Reading,
  type ReadMonster,
  type ReadOptions,
  type Skipped,
} from '../../games/reading/reading.js';
import { monsterOf } from '../../games/reading/record.js';
import { textBlocks } from '../../games/reading/text/blocks.js';
import { readJson } from '../../read-json.js';
import { Refusal } from '../../refusal.js';
import { figure, quoted } from '../../text.js';
import { exportedIn, readExported } from './export.js';

const EXAMPLE = '/homebrew add text:Mud Imp AC 12 HP 9';
const LOOKS_LIKE_JSON = /^\s*(?:```\w*\s*)?(?:\{\s*(?:["“}]|\/[/*])|\[\s*[{\]]|\[\s*\[|\/\/)/;
const LOOKS_LIKE_MARKUP = /\*\*|__|\{\{|^ {0,3}(?:#|>|\|)|<\/?[a-z]{1,8}[ >]/im;

function nestsTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, room - 1));
}

/** One for each block, since nothing is read until the blocks have been counted. */
async function readersFor(text: string, options: ReadOptions): Promise<(() => (ReadMonster | Skipped)[])[]> {
  const read = (found: Found): ReadMonster | Skipped => ('reason' in found ? found : monsterOf(found, options));
  if (LOOKS_LIKE_JSON.test(text.slice(0, 1000))) {
    const json = await readJson(text);
    if (nestsTooDeep(json, HOMEBREW_LIMITS.nesting)) {
      throw new Refusal(`That file is nested more than ${HOMEBREW_LIMITS.nesting} deep, far deeper than an export.`);
    }
    const exported = exportedIn(json);
    if (exported) return exported.map((each) => () => [readExported(each, options.name)]);
    const blocks = (await import('../../games/reading/json.js')).jsonBlocks(json);
    return blocks.map((block) => () => [read(block())]);
  }
  const isMarkup = LOOKS_LIKE_MARKUP.test(text);
  const blocks = textBlocks(isMarkup ? (await import('../../games/reading/markup.js')).markdownText(text) : text);
  return blocks.map((block) => () => block().map(read));
}

const REASONS: Readonly<Record<Skipped['reason'], string>> = {
  'no name': 'has no name. Put one first, or give the name option.',
  'no hit points': 'has no hit points. Add them, as in “HP 9” or “Hit Points 45 (6d10 + 12)”.',
  'too large': `is too large: the limits are ${HOMEBREW_LIMITS.entries} traits and actions, and ${HOMEBREW_LIMITS.monsterBytes / 1000} KB.`,
  figures: `has a figure that is missing or out of range. Hit points go from 1 to 999,999, with at most ${figure(DICE_LIMITS.dice)} dice.`,
  repeated: 'is there twice.',
  columns:
    'is several monsters in columns, with no tabs to part them. Upload the table as a file, or paste one column.',
  'unknown form': 'is in no form that can be read.',
};

function nothingRead([first, ...others]: readonly Skipped[]): Refusal {
  if (!first) return new Refusal('No monster was found. One needs a name and hit points.', { example: EXAMPLE });
  const more = others.length > 0 ? ` The other ${figure(others.length)} could not be read either.` : '';
  const who = first.name ? quoted(first.name) : 'That monster';
  return new Refusal(`${who} ${REASONS[first.reason]}${more}`, { example: EXAMPLE });
}

function checkCount(count: number, name?: string): void {
  const { monsters } = HOMEBREW_LIMITS;
  if (count > monsters) throw new Refusal(`That holds more than ${monsters} monsters, which is the limit.`);
  if (count > 1 && name !== undefined)
    throw new Refusal(`That holds ${count} monsters, and a name fits only one. Leave out the name.`);
}

/** Gives at least one monster, or throws a Refusal that says why not. */
export async function readHomebrew(text: string, options: ReadOptions = {}): Promise<Reading> {
  if (Buffer.byteLength(text) > HOMEBREW_LIMITS.fileBytes) {
    throw new Refusal(`That is larger than ${HOMEBREW_LIMITS.fileBytes / 2 ** 20} MB, which is the limit.`);
  }
  const readers = await readersFor(text, options);
  checkCount(readers.length);
  const monsters = new Map<string, ReadMonster>();
  const skipped: Skipped[] = [];
  const results = readers.flatMap((read) => read());
  checkCount(results.filter((result) => 'record' in result).length, options.name);
  for (const result of results) {
    if ('reason' in result) skipped.push(result);
    else if (monsters.has(result.record.id)) skipped.push({ name: result.record.name, reason: 'repeated' });
    else monsters.set(result.record.id, result);
  }
  if (monsters.size === 0) throw nothingRead(skipped);
  return { monsters: [...monsters.values()], skipped };
}
