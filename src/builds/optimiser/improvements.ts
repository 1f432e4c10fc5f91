// The search for an edition whose classes give ability score improvements. Classes differ only in their dice, their
// improvements and a capstone, so of the splits that agree in the last two only the one with the best dice can win.
// Dynamic programming over the classes finds those few, and the calculator scores each with every way to spend them.

import { type ClassRun, orderOf, raisedTo, reached, runsOf } from '../../games/characters/levels.js';
import type { CharacterClass, Race } from '../../games/characters/rules.js';
import { characterRulesOf, type Edition } from '../../games/index.js';
import { type Build, once, type Taken } from '../build.js';
import { catalogueOf } from '../catalogue.js';
import { fixedFace } from '../hit-die.js';
import { NO_HOUSE_RULES } from '../house-rules.js';
import { sheetOf } from '../total.js';
import type { Found } from './ranking.js';
import type { Request } from './request.js';

/** Levels in some of the classes. The late ones are those at which an improvement may be an epic boon. */
interface Split {
  readonly levels: number;
  readonly late: number;
  readonly improvements: number;
  /** Of the improvements, those that come late. */
  readonly boons: number;
  readonly capstone: boolean;
  /** Hit points before Con. */
  readonly dice: number;
  readonly classes: readonly (ClassRun & { readonly late: number })[];
}

const keyOfSplit = ({ levels, late, improvements, boons, capstone }: Omit<Split, 'dice' | 'classes'>): number =>
  (((levels * 3 + late) * 8 + improvements) * 3 + boons) * 2 + Number(capstone);

/** A subclass's hit points never make up for its die: a draconic sorcerer's d6 comes to a d8, with no more improvements. */
function bestSplits(classes: readonly CharacterClass[], level: number, lateLevels: number): Split[] {
  const none: Split = { levels: 0, late: 0, improvements: 0, boons: 0, capstone: false, dice: 0, classes: [] };
  const best = new Map([[0, none]]);
  // The largest die comes first, and so takes level 1.
  for (const of of classes.toSorted((a, b) => b.die - a.die)) {
    const fixed = fixedFace(of.die);
    const gained = Array.from({ length: level + 1 }, (_, count) => reached(of.improvements, count));
    for (const split of [...best.values()]) {
      for (let count = 1; split.levels + count <= level; count++) {
        const dice = split.dice + count * fixed + (split.levels === 0 ? of.die - fixed : 0);
        const mostLate = Math.min(lateLevels - split.late, split.levels === 0 ? count - 1 : count);
        for (let late = 0; late <= mostLate; late++) {
          const counts = {
            levels: split.levels + count,
            late: split.late + late,
            improvements: split.improvements + (gained[count] ?? 0),
            boons: split.boons + (gained[count] ?? 0) - (gained[count - late] ?? 0),
            capstone: split.capstone || count >= (of.conBoost?.at ?? Infinity),
          };
          const rival = best.get(keyOfSplit(counts));
          if (rival && (rival.dice - dice || split.classes.length + 1 - rival.classes.length) >= 0) continue;
          best.set(keyOfSplit(counts), { ...counts, dice, classes: [...split.classes, { of, levels: count, late }] });
        }
      }
    }
  }
  return [...best.values()].filter(({ levels, late }) => levels === level && late === lateLevels);
}

function runsIn({ classes }: Split): ClassRun[] {
  const early = classes.map(({ of, levels, late }) => ({ of, levels: levels - late }));
  return runsOf(orderOf([...early, ...classes.toReversed().map(({ of, late }) => ({ of, levels: late }))]));
}

/** What a race and a background give before any improvement. */
function originOf(game: Edition, race: Race, baseCon: number): Pick<Build, 'race' | 'racialCon' | 'extras'> {
  const { increase, toughestBackground } = characterRulesOf(game);
  const upToCap = (bonus = 0): number => raisedTo(baseCon, bonus, increase.cap) - baseCon;
  const racial = upToCap(Math.max(race.con ?? 0, race.conChoice ?? 0));
  const background = catalogueOf(game).extras.find(({ name }) => name === toughestBackground);
  return {
    race,
    racialCon: racial === (race.con ?? 0) ? undefined : racial,
    extras: background ? [{ extra: background, amount: upToCap(background.conChoice) }] : [],
  };
}

/** The feats worth an improvement: the one that gives hit points a level, and the epic boons, the best first. */
function featsOf(game: Edition): { tough: Taken[]; boons: Taken[] } {
  const feats = catalogueOf(game).extras.filter(({ kind, book = 'PHB' }) => kind === 'feat' && book.startsWith('PHB'));
  return {
    tough: feats.filter(({ name }) => name === 'Tough').map(once),
    boons: feats.filter(({ boon, con }) => boon && con).map(once),
  };
}

export function hasFreeTough({ race, extras }: Pick<Build, 'race' | 'extras'>): boolean {
  return race?.bonusFeat === true || extras.some(({ extra }) => extra.grants === 'Tough');
}

const scored = (build: Build): Found => {
  const sheet = sheetOf(build, orderOf(build.classes));
  return { sheet, score: sheet.total };
};

/** Of equal builds it gives the one with the fewest classes, and spends no improvement that adds nothing. */
export function searchImprovements(game: Edition, request: Request, gear: readonly Taken[]): Found | undefined {
  const { level, baseCon } = request;
  const { classes, toughestRaces = [], boonsFrom = Infinity } = characterRulesOf(game);
  const names = request.race ? [request.race] : toughestRaces;
  const races = catalogueOf(game).races.filter(({ name }) => names.includes(name));
  const { tough, boons } = featsOf(game);
  const found: Found[] = [];
  for (const split of bestSplits(classes, level, Math.max(0, level + 1 - boonsFrom))) {
    const bare = { game, classes: runsIn(split), baseCon, houseRules: NO_HOUSE_RULES, method: 'fixed' } as const;
    for (const origin of races.map((race) => originOf(game, race, baseCon))) {
      const isFree = hasFreeTough(origin);
      for (let boonCount = 0; boonCount <= split.boons; boonCount++) {
        for (const withTough of isFree ? [true] : [false, true]) {
          const increases = split.improvements - boonCount - Number(withTough && !isFree);
          const extras = [...origin.extras, ...(withTough ? tough : []), ...boons.slice(0, boonCount), ...gear];
          if (increases >= 0) found.push(scored({ ...bare, ...origin, increases, extras }));
        }
      }
    }
  }
  const size = ({ sheet }: Found): number => sheet.character.levels.size * level + sheet.build.classes.length;
  let [best] = found.sort((a, b) => b.score - a.score || size(a) - size(b));
  while (best && best.sheet.build.increases > 0) {
    const fewer = scored({ ...best.sheet.build, increases: best.sheet.build.increases - 1 });
    if (fewer.score < best.score) break;
    best = fewer;
  }
  return best;
}
