import { HUMAN_35 } from '../../games/dnd-3.5/characters/rules.js';
import { characterRulesOf } from '../../games/index.js';
import type { Task } from '../../workers/tasks.js';
import { type Build, priceOf, type Taken } from '../build.js';
import { parseBuild } from '../line/parse.js';
import { printBuild, printCharacter, printTaken } from '../line/print.js';
import { sheetOf } from '../total.js';
import { searchImprovements } from './improvements.js';
import { type Found, scoreOf } from './ranking.js';
import type { Request } from './request.js';
import { search } from './search.js';

const RUNNERS_UP = 3;

export interface Choice {
  readonly kind: 'race' | 'class' | 'increases' | 'extra';
  /** As a build line has it. */
  readonly name: string;
  /** Hit points, by the goal. */
  readonly worth: number;
  readonly price?: number;
}

export interface Optimum {
  readonly line: string;
  readonly score: number;
  /** The race against the best human, and each class against the best build of that race without it. */
  readonly foundations: readonly Choice[];
  /** Increases, feats and purchases, each against the same build without it. */
  readonly additions: readonly Choice[];
  readonly runnersUp: readonly { readonly name: string; readonly score: number }[];
}

function foundations(request: Request, { sheet: { build }, score }: Found): Choice[] {
  const lead = (rival: Found | undefined): number => score - (rival?.score ?? 0);
  const classes = build.classes.map(
    ({ of, levels }): Choice => ({
      kind: 'class',
      name: `${of.name} ${levels}`,
      worth: lead(search({ ...request, race: build.race?.name }, 1, of)[0]),
    }),
  );
  if (request.race || !build.race || build.race === HUMAN_35) return classes;
  const worth = lead(search({ ...request, race: HUMAN_35.name }, 1)[0]);
  return [{ kind: 'race', name: build.race.name, worth }, ...classes];
}

function additions({ goal }: Request, { sheet: { build, order }, score }: Found): Choice[] {
  const lost = (change: Partial<Build>): number => score - scoreOf(sheetOf({ ...build, ...change }, order), goal);
  const increases: Choice = { kind: 'increases', name: String(build.increases), worth: lost({ increases: 0 }) };
  const extras = build.extras
    .filter(({ extra }) => extra.hp ?? extra.con)
    .map(
      (taken): Choice => ({
        kind: 'extra',
        name: printTaken(taken),
        worth: lost({ extras: build.extras.filter((each) => each !== taken) }),
        price: priceOf([taken]),
      }),
    );
  return build.increases > 0 ? [increases, ...extras] : extras;
}

function gearOf({ game, gear }: Request): readonly Taken[] {
  return gear ? parseBuild(`Fighter 1, ${gear}`, { game }).extras : [];
}

export function optimise(request: Request): Optimum {
  const { game } = request;
  const { improvements } = characterRulesOf(game);
  const [best, ...others] = improvements
    ? [searchImprovements(game, request, gearOf(request))]
    : search(request, 1 + RUNNERS_UP);
  if (!best) throw new Error(`The search found no build for the race ${request.race}`);
  return {
    line: printBuild(best.sheet.build),
    score: best.score,
    foundations: improvements ? [] : foundations(request, best),
    additions: additions(request, best),
    runnersUp: others.flatMap((each) => (each ? { name: printCharacter(each.sheet.build), score: each.score } : [])),
  };
}

export const optimiseTask: Task<Request, Optimum> = { name: 'optimise', run: optimise };
