// A class that is in no table: it is refused, unless its die is given.

import type { CharacterClass } from '../../games/characters/rules.js';
import { type Edition, editionLabel, TABLETOP_GAMES } from '../../games/index.js';
import { Refusal, type RefusalHints } from '../../refusal.js';
import { capitalised, keyOf, present, quoted } from '../../text.js';
import { CLOSE, nearestTerm, vocabularyOf } from './vocabulary.js';

const HIT_DICE = [4, 6, 8, 10, 12];
const LONGEST_NAME = 40;

/** The other game that has a class, race, feat or item of this name. */
export function gameWith(name: string, game: Edition, kinds: readonly string[]): Edition | undefined {
  const has = (id: Edition): boolean | undefined =>
    vocabularyOf(id)
      .byKey.get(keyOf(name))
      ?.some(({ kind }) => kinds.includes(kind));
  return has(game) ? undefined : TABLETOP_GAMES.find(({ id }) => has(id))?.id;
}

export function unknownClass(name: string, levels: number, game: Edition, excerpt?: RefusalHints['excerpt']): Refusal {
  const classes = vocabularyOf(game).terms.filter((term) => term.kind === 'class');
  const core = classes.filter(({ of }) => !of.book);
  const nearest = nearestTerm(name, classes, CLOSE) ?? nearestTerm(name, core);
  const elsewhere = gameWith(name, game, ['class', 'extra']);
  const message = present(
    `${quoted(name)} is no class of ${editionLabel(game)} that I know.`,
    elsewhere
      ? `It is in ${editionLabel(elsewhere)}: add game:${elsewhere} for that.`
      : nearest && `The nearest match is ${nearest.name}.`,
    'For a class of your own, give its Hit Die after its level.',
  ).join(' ');
  return new Refusal(message, { excerpt, example: `${name.slice(0, LONGEST_NAME)} ${levels} (d8)` });
}

/** A class by the die that was typed with it. */
export function withDie(of: CharacterClass | string, die: number): CharacterClass {
  if (!HIT_DICE.includes(die)) throw new Refusal(`A Hit Die is a d4, d6, d8, d10 or d12, not a d${die}.`);
  if (typeof of !== 'string') return of.die === die ? of : { ...of, die, ownDie: true };
  if (of.length > LONGEST_NAME) throw new Refusal(`The name of a class has at most ${LONGEST_NAME} characters.`);
  return { name: capitalised(of), die, ownDie: true };
}
