import { sum } from 'd3-array';
import { MAX_LEVEL, reached, sumOver, tally } from '../../games/characters/levels.js';
import { isCore } from '../../games/characters/rules.js';
import { wealthAt } from '../../games/dnd-3.5/characters/extras.js';
import { characterRulesOf } from '../../games/index.js';
import { countedExtras, priceOf } from '../build.js';
import { conBonusOf, conLimit } from '../constitution.js';
import { orderProblems } from '../order.js';
import type { Sheet } from '../total.js';
import { featProblems, increasesAt } from './feat-slots.js';
import { sharedAlignments } from './multiclass.js';
import type { Problem } from './problem.js';

const MAX_ATTUNED = 3;

function over(kind: Extract<Problem, { most: number }>['kind'], has: number, most: number): Problem[] {
  return has > most ? [{ kind, has, most }] : [];
}

function slotProblems({ build, order, character }: Sheet): Problem[] {
  if (!characterRulesOf(build.game).improvements) {
    return [...featProblems(build, order), ...over('increases', build.increases, increasesAt(character.level))];
  }
  const slots = sumOver(character.levels, (each, level) => reached(each.improvements, level));
  const paid = countedExtras(build).filter(({ extra }) => extra.kind === 'feat' && !extra.free);
  const feats = Math.max(0, sum(paid, ({ amount }) => amount) - (build.race?.bonusFeat ? 1 : 0));
  return over('improvements', feats + build.increases, slots);
}

function stackingProblems({ build, character }: Sheet): Problem[] {
  const repeated = [...tally(build.extras.map(({ extra }) => extra))]
    .filter(([extra, count]) => count > 1 && !extra.con?.type)
    .map(([extra]): Problem => ({ kind: 'repeat', extra }));
  const typed = (['enhancement', 'inherent'] as const).flatMap((type): Problem[] => {
    const rivals = build.extras.filter((taken) => taken.extra.con?.type === type && conBonusOf(taken, character) > 0);
    return rivals.length > 1 ? [{ kind: 'stacking', type, rivals }] : [];
  });
  return [...repeated, ...typed];
}

/** What cannot be judged, since it rests on the feats, attack, saves or favoured class of a row from another book. */
export function unknowableKinds({ build: { game, race, extras }, order }: Sheet): Problem['kind'][] {
  const otherClass = !order.every(isCore);
  const hasTemplate = extras.some(({ extra }) => extra.kind === 'template');
  const otherRace = characterRulesOf(game).monstrousRaces && (race?.book ?? race?.nameOnly ?? hasTemplate);
  if (!otherClass && !otherRace) return [];
  const kinds: Problem['kind'][] = [
    'entry',
    'early entry',
    'entry feats',
    'feat slots',
    'fighter toughness',
    'improvements',
  ];
  if (otherClass) kinds.push('need');
  // A class that was typed with its die may be a prestige class, which brings no XP penalty.
  if (otherRace || order.some(({ ownDie }) => ownDie)) kinds.push('xp penalty', 'wealth');
  return kinds;
}

/** Each rule that the build breaks. */
export function rulesCheck(sheet: Sheet): Problem[] {
  const { build, character, con, levels, order } = sheet;
  const { rolls = [], houseRules } = build;
  const extras = countedExtras(build).map(({ extra }) => extra);
  const [die = 0, firstRoll = die] = [levels[0]?.sides, rolls[0]];
  const keptOne = houseRules.rerollOnes ? rolls.indexOf(1, 1) : -1;
  const problems: (Problem | false)[] = [
    ...over('last level', character.level, MAX_LEVEL),
    ...orderProblems(build, order),
    ...[...character.levels].map(
      ([of, level]) => level > (of.maxLevel ?? level) && ({ kind: 'class length', of, level } as const),
    ),
    sharedAlignments(order) === 0 && { kind: 'alignment' },
    ...slotProblems(sheet),
    ...over('wealth', priceOf(build.extras), build.gold ?? wealthAt(character.level)),
    ...over('attunement', extras.filter(({ attuned }) => attuned).length, MAX_ATTUNED),
    ...extras.map((extra) => extra.needs?.met(character) === false && ({ kind: 'need', extra } as const)),
    ...stackingProblems(sheet),
    ...over('con cap', con.score, conLimit(build, character)),
    firstRoll !== die && { kind: 'first roll', has: firstRoll, most: die },
    keptOne > 0 && { kind: 'kept one', level: keptOne + 1 },
  ];
  const unknowable = unknowableKinds(sheet);
  return problems.filter((each) => each !== false).filter(({ kind }) => !unknowable.includes(kind));
}
