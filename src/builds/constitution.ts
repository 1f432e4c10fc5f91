import { raisedTo } from '../games/characters/levels.js';
import type { Character, Extra } from '../games/characters/rules.js';
import { characterRulesOf } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { type Build, countedExtras, type Taken } from './build.js';
import { printTaken } from './line/print.js';

export const MAX_CON = 99;
const ASSUMED_CON = 10;

export interface Constitution {
  readonly score: number;
  /** An undead or a construct has no Con, which counts as a score of 10 does. */
  readonly none?: true;
  /** Whether the score, or the base that it starts from, was not given. */
  readonly assumed: boolean;
  /** What was added to the base, each with what it really added. A final score has only what sets it. */
  readonly sources: readonly { readonly name: string; readonly bonus: number }[];
}

/** What an item or spell would add on its own. */
export function conBonusOf({ extra, amount }: Taken, character: Character): number {
  return (extra.con?.raise(ASSUMED_CON, amount, character) ?? ASSUMED_CON) - ASSUMED_CON;
}

/** The Con items and spells that count, in the order they apply: of one bonus type, only the best. */
function stacking(build: Build, character: Character): Taken[] {
  const best = new Map<string, Taken>();
  for (const taken of countedExtras(build)) {
    if (!taken.extra.con || taken.amount === 0) continue;
    const type = taken.extra.con.type ?? taken.extra.name;
    const rival = best.get(type);
    if (!rival || conBonusOf(taken, character) > conBonusOf(rival, character)) best.set(type, taken);
  }
  const rows = characterRulesOf(build.game).extras;
  const rank = ({ extra }: Taken): number => (extra.con?.sets ? 2 : Number(extra.attuned ?? extra.boon ?? 0));
  return [...best.values()].sort((a, b) => rank(a) - rank(b) || rows.indexOf(a.extra) - rows.indexOf(b.extra));
}

export function constitutionOf(build: Build, character: Character): Constitution {
  const { race, increases, con, baseCon, racialCon } = build;
  if (con === null || build.extras.some(({ extra }) => extra.noCon)) {
    return { score: ASSUMED_CON, none: true, assumed: false, sources: [] };
  }
  const items = stacking(build, character);
  const assumed = (con ?? baseCon) === undefined;
  // Whoever lists something that raises Con wants it counted, so the assumed score then serves as the base.
  if (assumed && increases === 0 && items.length === 0) return { score: ASSUMED_CON, assumed, sources: [] };

  let score = con ?? baseCon ?? ASSUMED_CON;
  const sources: { name: string; bonus: number }[] = [];
  const raise = (name: string, to: number): void => {
    sources.push({ name, bonus: to - score });
    score = to;
  };
  const apply = (wanted: (extra: Extra) => unknown): void => {
    for (const taken of items.filter(({ extra }) => wanted(extra))) {
      const { name, amount, conChoice, con: effect } = taken.extra;
      raise(
        amount?.mark === '+' || conChoice ? name : printTaken(taken),
        effect?.raise(score, taken.amount, character) ?? score,
      );
    }
  };
  if (con !== undefined) {
    apply((extra) => extra.con?.sets);
    return { score, assumed, sources: sources.filter(({ bonus }) => bonus > 0) };
  }
  const racial = racialCon ?? race?.con;
  if (racial) raise(race?.name.toLowerCase() ?? 'race', score + racial);
  apply(({ kind }) => kind === 'background' || (kind === 'template' && racialCon === undefined));
  const { bonus, cap } = characterRulesOf(build.game).increase;
  if (increases > 0) raise('increases', raisedTo(score, increases * bonus, cap));
  apply(({ kind }) => kind === 'feat');
  for (const [{ conBoost }, level] of character.levels) {
    if (conBoost && level >= conBoost.at) raise(conBoost.name, raisedTo(score, conBoost.bonus, conBoost.cap));
  }
  apply(({ kind }) => kind === 'gear' || kind === 'feature');
  if (score < 1) throw new Refusal(`That comes to Con ${score}, and a character with no Con left is dead.`);
  return { score, assumed, sources };
}

/** The highest Con that the build's edition allows it: the cap of increases, and whatever the build has to pass it. */
export function conLimit(build: Build, character: Character): number {
  const { cap } = characterRulesOf(build.game).increase;
  if (cap === Infinity) return cap;
  const extras = build.extras
    .filter(({ extra }) => extra.kind !== 'background')
    .map(({ extra, amount }) => ({ extra, amount: extra.conChoice ?? amount }));
  return constitutionOf({ ...build, con: undefined, baseCon: cap, racialCon: 0, extras }, character).score;
}
