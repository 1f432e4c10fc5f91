// How a monster of NetHack or a variant comes by its hit points.

import {
  type Adjustment,
  type BirthRoll,
  birthRule,
  type Placement,
  placement,
  type Species,
} from '../../../games/nethack/monster-hit-points.js';
import { type Circumstances, SANCTUM_DEPTHS, TOP_LEVEL } from '../../../games/nethack/monster-level.js';
import { type NetHackMonster, speciesOf } from '../../../games/nethack/ruleset.js';
import { capitalised } from '../../../text.js';
import { unusedOptions } from '../../nethack/answer.js';
import type { HitPointWords } from '../family-view.js';
import { sentences } from '../words.js';

/** As in Hack. */
export function levelRollWords(level: number): string {
  return level === 0 ? 'A level 0 monster rolls 1d4.' : `It rolls a d8 for each level: ${level}d8.`;
}

function rollWords({ hp, baseLevel }: Species, { by, level, dice, isBumped }: BirthRoll): string {
  const home = hp.rule === 'elemental' && level > 0 && `the Plane of ${capitalised(hp.homePlane)}`;
  const rule = {
    golem: `A golem's hit points are fixed by its material: ${dice} at any level.`,
    code: `Its listed level of ${baseLevel} is a code for fixed hit points: 2 × (${baseLevel} − 6), at level ${level}.`,
    rider: 'A Rider rolls 10d8 at any level.',
    dragon: `An adult dragon has d4 + 4 for each of its ${level} levels, or a full 8 for each in the endgame.`,
    'endgame dragon': `In the endgame an adult dragon has exactly 8 for each of its ${level} levels.`,
    'home plane': `On ${home}, its home, one roll of ${level}d8 is tripled.`,
    level: levelRollWords(level),
  }[by];
  const away = by === 'level' && home && `Only on ${home} is it tripled.`;
  return sentences(rule, isBumped && 'A roll of all ones is raised by 1.', away);
}

type LevelWords = Partial<HitPointWords>;

function adjustmentWords({ baseLevel }: Species, given: Circumstances, adjustment: Adjustment): LevelWords {
  const { level, depth, effectiveDepth: effective, xl } = adjustment;
  const { plane } = given;
  const place = plane
    ? `In the endgame (depth ${effective}: the Sanctum's ${depth} plus half your level)`
    : `At depth ${depth}`;
  const { shallowest, deepest } = SANCTUM_DEPTHS;
  const isOddSanctum = plane && (depth < shallowest || depth > deepest);
  const caution = isOddSanctum ? ` (A real Sanctum lies at ${shallowest} to ${deepest}.)` : '';
  const change = level === baseLevel ? 'stays' : 'becomes';
  return {
    rule: `${place}, for a level ${xl} hero, its base level of ${baseLevel} ${change} ${level}.${caution}`,
    assumed: [
      given.depth === undefined && `${plane ? 'a Sanctum at ' : ''}depth ${depth}`,
      given.xl === undefined && `a level ${xl} hero`,
    ],
  };
}

function levelWords(species: Species, given: Circumstances, placed: Placement): LevelWords {
  const { level } = placed;
  const { depth, xl } = given;
  switch (placed.by) {
    case 'adjustment':
      return adjustmentWords(species, given, placed);
    case 'fixed':
      return { unused: [unusedOptions({ level: given.level, depth, xl }, 'its level is fixed')] };
    case 'given':
      return { unused: [unusedOptions({ depth, xl }, 'you gave its level')] };
    case 'deaths':
      return {
        rule: `He is level ${level}, plus 1 for each time he has been killed, up to ${TOP_LEVEL}.`,
        assumed: ['he has never been killed'],
        unused: [unusedOptions({ depth, xl }, 'only his deaths change his level')],
      };
    case 'base': {
      const levelMatters = species.hp.rule !== 'golem' && species.hp.rule !== 'rider' && level > 1;
      return { assumed: [levelMatters && `its base level of ${level}, which depth and your level can change`] };
    }
  }
}

export function speciesWords(species: Species, given: Circumstances): HitPointWords {
  const placed = placement(species, given);
  const { rule, assumed, unused = [] } = levelWords(species, given, placed);
  const planeMatters = placed.by === 'adjustment' || ['adult-dragon', 'elemental'].includes(species.hp.rule);
  const reason = 'at a set level it changes only adult dragons and elementals';
  return {
    rule: sentences(rule, rollWords(species, birthRule(species, given))),
    exceptions: [],
    assumed,
    unused: [...unused, !planeMatters && unusedOptions({ plane: given.plane }, reason)],
  };
}

/** The ways in which one met in play may differ from its rule, as sentences. */
function exceptionsOf({ hp, game }: NetHackMonster): string[] {
  const words: Record<Species['hp']['exceptions'][number], string> = {
    'born-shapeshifted': game.scalesShapeshifters
      ? "It starts in another shape, and this roll is scaled by that shape's level over its own."
      : "It starts in another shape, and rolls by that shape's level and rule instead.",
    'placed-player-monster':
      'One placed by a special level is level 1d16, with a d10 a level plus 30. ' +
      'On the Astral Plane it is level 15 to 30, and has 1d30 more.',
    'guardian-angel':
      'Your own guardian Angel on the Astral Plane is level 15 to 22, with a d10 a level plus 30 + 1d30.',
    'bones-ghost': "The ghost of a dead hero has that hero's level and maximum hit points.",
    'grows-with-tail': game.rollsWormSegments
      ? 'It gains 2d2 with each new segment, up to a limit set by its length.'
      : 'It gains 3 with each new segment, up to 500.',
    'alignment-abuse':
      'Its base level is 7 plus all the alignment you have ever lost. At 50, the most, it has a fixed 88 at level 22.',
  };
  return hp.exceptions.map((exception) => words[exception]);
}

export function netHackHitPointWords(monster: NetHackMonster, given: Circumstances = {}): HitPointWords {
  return { ...speciesWords(speciesOf(monster), given), exceptions: exceptionsOf(monster) };
}
