import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BUILT_IN_GAMES, findGame } from '../../games/index.js';
import type { PackMonster } from '../../games/nethack/variant.js';
import { type Game, MAX_GAME_ID } from '../../games/ruleset.js';
import { messageOf } from '../../refusal.js';
import { clipped, present } from '../../text.js';
import type { Workers } from '../../workers/tasks.js';
import { readHead } from './file.js';
import { idFor } from './ids.js';
import { readPackTask, unpacked } from './task.js';

export interface Pack {
  readonly game: Game;
  /** Its monsters in batches, each made when it is asked for. Undefined, once reported, if the pack is broken. */
  read(): Promise<Iterable<readonly PackMonster[]> | undefined>;
}

const PACK_FILE = /\.ya?ml(?:\.gz)?$/i;
const VARIANT = /^\W*variant["']? *: *(?:"([^"\n]+)"|'([^'\n]+)'|([^\s#"'][^#\r\n]*))/m;
const LONGEST_LABEL = 32;

const PREFIX = /^\W*prefix["']? *: *["']?([a-z0-9]+)["']? *$/m;

/** Pinobot's prefix, and the name as players shorten it: "evil" for EvilHack, "dnh" for dNetHack. */
function shortNames(name: string, head: string): string[] {
  const shortened = [name.replace(/(?<=.)(net)?hack$/i, ''), name.replace(/(?<=.)nethack$/i, 'nh')];
  return present(PREFIX.exec(head)?.[1], ...shortened, ...shortened.map((each) => each.replace(/nnh$/i, 'nh')));
}

/** Under its `variant` name; under the file's if another game has that, as two releases of one variant may. */
function gameOf(path: string, earlier: readonly Game[]): Game {
  const fileName = basename(path).replace(PACK_FILE, '');
  const head = readHead(path).replace(/^\s*#.*/gm, '');
  const variant = VARIANT.exec(head)?.slice(1).find(Boolean)?.trim() || fileName;
  // A pack may take over another game's alias, such as "vanilla".
  const taken = earlier.map((game) => ({ ...game, aliases: [] }));
  const name = [variant, fileName].find((each) => !findGame(taken, idFor(each, MAX_GAME_ID)));
  if (name === undefined) throw new Error(`there is already a game called ${variant}`);
  const label = clipped(name, LONGEST_LABEL);
  return {
    id: idFor(name, MAX_GAME_ID),
    label,
    family: 'pack',
    aliases: [...new Set([name, fileName, ...shortNames(name, head)])],
  };
}

function packFiles(folder: string, report: (problem: string) => void): string[] {
  try {
    const names = readdirSync(folder).filter((name) => PACK_FILE.test(name) && !name.startsWith('.'));
    if (names.length === 0) report(`The packs folder ${folder} has no .yaml or .yaml.gz file.`);
    return names.sort().map((name) => join(folder, name));
  } catch (error) {
    report(`The packs folder ${folder} cannot be read: ${messageOf(error)}.`);
    return [];
  }
}

/** The packs in a folder. Only the first lines of each file are read here; a worker reads the rest when asked. */
export function findPacks(folder: string, workers: Workers, report: (problem: string) => void): Pack[] {
  const packs: Pack[] = [];
  const leftOut = (place: string, reason: string): undefined =>
    void report(`${place}: ${reason.replace(/\.$/, '')}. This pack is left out.`);
  for (const path of packFiles(folder, report)) {
    try {
      const game = gameOf(path, [...BUILT_IN_GAMES, ...packs.map((pack) => pack.game)]);
      packs.push({
        game,
        async read() {
          const outcome = await workers.run(readPackTask, path);
          if ('batches' in outcome) return unpacked(outcome, game);
          return leftOut(outcome.line ? `${path}:${outcome.line}` : path, outcome.fault);
        },
      });
    } catch (error) {
      leftOut(path, messageOf(error));
    }
  }
  return packs;
}
