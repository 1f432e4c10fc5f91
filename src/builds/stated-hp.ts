// Sets the hit points that a sheet states against the total, and looks for what would explain a difference.

import { modifierOf } from '../combat/health.js';
import { chanceAtLeast, chanceAtMost, distribution } from '../dice/index.js';
import type { Method, Race } from '../games/characters/rules.js';
import { characterRulesOf } from '../games/index.js';
import type { Build, Taken } from './build.js';
import { tougherKind } from './catalogue.js';
import { ragingTotal, rolledTotal, type Sheet, sheetOf, totalWithCon } from './total.js';

export type Cause =
  | { readonly kind: 'method'; readonly method: Method }
  /** Level 1 is not at its maximum, as in the stat blocks of ordinary NPCs. */
  | { readonly kind: 'plain first die' | 'raging' }
  | { readonly kind: 'extra'; readonly taken: Taken }
  | { readonly kind: 'race'; readonly race: Race }
  | { readonly kind: 'con'; readonly modifier: number };

interface Disagreement {
  /** Each would give the stated figure by itself. */
  readonly causes: readonly Cause[];
  /** The chance that rolled dice land at least as far out on that side, if they can give the figure at all. */
  readonly chance: number | undefined;
}

function alternatives(sheet: Sheet): [Cause, number][] {
  const { build, order, character, con, levels, total } = sheet;
  const totalIf = (change: Partial<Build>): number => sheetOf({ ...build, ...change }, order).total;
  const race = tougherKind(build.race, build.game);
  const unlisted = characterRulesOf(build.game)
    .extras.filter(
      (extra) => extra.hp && extra.kind !== 'gear' && !extra.types && (extra.needs?.met(character) ?? true),
    )
    .filter((extra) => extra.amount?.mark !== '' && !build.extras.some((taken) => taken.extra === extra))
    .map((extra): Taken => ({ extra, amount: extra.conChoice ? 0 : 1 }));
  const steps = con.none ? [] : [1, -1, 2, -2, ...(con.assumed ? [3, 4, 5] : [])];
  const [first] = levels;
  const ofCon = steps.map((step): [Cause, number] => [
    { kind: 'con', modifier: modifierOf(con.score) + step },
    totalWithCon(sheet, 2 * step),
  ]);
  const others: [Cause, number][] = [
    ...(['fixed', 'average', 'max'] as const).map((method): [Cause, number] => [
      { kind: 'method', method },
      totalIf({ method, rolls: undefined }),
    ]),
    [
      { kind: 'plain first die' },
      totalIf({ method: 'average', rolls: undefined }) - (first ? first.gain - first.die.meanGain : 0),
    ],
    [{ kind: 'raging' }, ragingTotal(sheet)],
    [{ kind: 'race', race: race ?? { name: '' } }, race ? totalIf({ race }) : total],
    ...unlisted.map((taken): [Cause, number] => [
      { kind: 'extra', taken },
      totalIf({ extras: [...build.extras, taken] }),
    ]),
  ];
  return con.assumed ? [...ofCon, ...others] : [...others, ...ofCon];
}

/** Undefined if they agree. A half may have been rounded either way. */
export function disagreement(sheet: Sheet, stated: number): Disagreement | undefined {
  const gives = (total: number): boolean => Math.abs(total - stated) < 1;
  if (gives(sheet.total)) return undefined;
  const causes = alternatives(sheet).flatMap(([cause, total]) => (gives(total) ? [cause] : []));
  const odds = distribution(rolledTotal(sheet));
  if (sheet.build.method === 'roll' || stated < odds.min || stated > odds.max) return { causes, chance: undefined };
  return { causes, chance: stated > sheet.total ? chanceAtLeast(odds, stated) : chanceAtMost(odds, stated) };
}
