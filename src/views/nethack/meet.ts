// The reply of /bestiary meet.

import { group, sort } from 'd3-array';
import type { APIEmbedField } from 'discord-api-types/v10';
import { z } from 'zod';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import type { Message } from '../../discord/replies/reply.js';
import { mostMeleeDamage } from '../../games/nethack/attack-dice.js';
import {
  BRANCH_DEPTHS,
  BRANCHES,
  type Branch,
  difficultyRange,
  type Exclusion,
  effectiveDepth,
  exclusion,
  killersAt,
  type Place,
  type RandomPick,
  randomPicks,
} from '../../games/nethack/generation.js';
import { SANCTUM_DEPTHS } from '../../games/nethack/monster-level.js';
import type { NetHackMonster } from '../../games/nethack/ruleset.js';
import { RANGES } from '../../games/nethack/status.js';
import { capitalised, figure, listed, percent } from '../../text.js';
import type { Named } from '../bestiary/choices.js';
import { entriesMenu } from '../bestiary/found.js';
import { DEADLY, noteLine, sentences } from '../monster/words.js';
import { answerEmbed, field, notesField } from './answer.js';
import { intWithin } from './circumstances.js';

/** The release, branch, depth and hero's level. */
const place = [z.string(), z.enum(BRANCHES), z.int().min(1).max(SANCTUM_DEPTHS.deepest), intWithin(RANGES.xl)] as const;

export const MEET_PICK = controlKey('meet.pick', z.tuple(place));
/** Page 0 is the summary, and the rest list every kind. */
export const MEET_PAGE = controlKey('meet.page', z.tuple([...place, z.int().nonnegative()]));

export function placeState({ game, branch, depth, xl }: Place): [string, Branch, number, number] {
  return [game.id, branch, depth, xl];
}

const PAGE_SIZE = 20;

function titleOf({ branch, depth, xl }: Place): string {
  return `${capitalised(branch)}, depth ${depth}, at level ${xl}`;
}

function pickLine({ monster, chance }: RandomPick): string {
  return `${percent(chance)} ${monster.name}`;
}

function caveats(place: Place): string {
  const { game, branch, depth } = place;
  const { min, max } = BRANCH_DEPTHS[branch];
  const particular: Record<Branch, string | false> = {
    dungeon: false,
    mines: 'Each level also places its own gnomes and dwarves.',
    sokoban: `This is the first floor${effectiveDepth(place) > depth ? '; add 1 to `depth` for each above it' : ''}.`,
    gehennom: game.gehennomIsHot && 'This is a hot level, as most are.',
  };
  return sentences(
    (depth < min || depth > max) && `**In a real game this branch lies at ${min} to ${max}.**`,
    'One random pick, on an ordinary level.',
    particular[branch],
  );
}

function deadliest(place: Place, picks: readonly RandomPick[]): { lines: string[]; monsters: NetHackMonster[] } {
  const monsters = picks.map(({ monster }) => monster);
  const byKiller = group(monsters, (monster) => killersAt(monster, place)[0]?.name ?? '');
  byKiller.delete('');
  // Venom is common, and kills seldom.
  const killers = sort(byKiller, ([name]) => name.startsWith('Poison'));
  const unshown = killers.slice(3).map(([name]) => name.toLowerCase());
  const mostDamage = ({ attacks }: NetHackMonster): number => mostMeleeDamage(attacks);
  const hardest = monsters
    .filter((monster) => mostDamage(monster) > 0)
    .sort((a, b) => mostDamage(b) * b.speed - mostDamage(a) * a.speed)
    .slice(0, 3);
  const lines = [
    ...killers
      .slice(0, 3)
      .map(
        ([name, [first, ...more]]) =>
          `${DEADLY} ${name}: ${first?.name}${more.length ? ` and ${more.length} more` : ''}`,
      ),
    ...(unshown.length > 0 ? [`${DEADLY} Also ${listed(unshown)}`] : []),
    ...hardest.map((monster) => `${capitalised(monster.name)}: up to ${mostDamage(monster)}, speed ${monster.speed}`),
  ];
  return { lines, monsters: [...killers.flatMap(([, some]) => some.slice(0, 2)), ...hardest] };
}

function whyNot(reason: Exclusion, { difficulty }: NetHackMonster, place: Place): string {
  const needed = 2 * difficulty - (effectiveDepth(place) - place.depth);
  const reasons: Record<Exclusion, string> = {
    'never random': 'this form is never picked at random',
    'only Gehennom': 'it is picked only in Gehennom',
    'not Gehennom': 'it is never picked in Gehennom',
    'no weight': 'its frequency here is 0',
    'too strong': `too strong, until the depth plus your level is ${needed}`,
    'too weak': 'too weak for this depth',
  };
  return `${reasons[reason]}. It may still be placed or summoned`;
}

function chanceField(monster: NetHackMonster, place: Place, picks: readonly RandomPick[]): APIEmbedField {
  const reason = exclusion(monster, place);
  const chance = picks.find((pick) => pick.monster === monster)?.chance ?? 0;
  const words = reason ? `: ${whyNot(reason, monster, place)}.` : `, or 1 pick in ${figure(Math.round(1 / chance))}.`;
  return field('Chance', `**${percent(chance)}** for ${monster.name}${words}`);
}

export function meetView(place: Place, asked?: Named<NetHackMonster>): Message {
  const picks = randomPicks(place);
  const { min, max } = difficultyRange(place);
  const likeliest = picks.slice(0, asked ? 3 : 5);
  const worst = deadliest(place, picks);
  const fields = [
    ...(asked ? [chanceField(asked.monster, place, picks)] : []),
    ...(worst.lines.length > 0 ? [field('Deadliest', worst.lines.join('\n'))] : []),
    field('Likeliest', likeliest.map(pickLine).join('\n')),
    field('Kinds', `${picks.length}, of difficulty ${Math.max(1, min)} to ${max}`),
    ...notesField({ remark: caveats(place) }),
  ];
  const offered = [...(asked ? [asked.monster] : []), ...worst.monsters, ...likeliest.map(({ monster }) => monster)];
  return {
    embeds: [answerEmbed(place.game, { title: titleOf(place), description: noteLine(asked?.note), fields })],
    components: [entriesMenu(offered), row(button('All kinds', customId(MEET_PAGE, [...placeState(place), 1])))],
  };
}

export function meetPageView(place: Place, wanted: number): Message {
  const picks = randomPicks(place);
  const pages = Math.ceil(picks.length / PAGE_SIZE);
  const page = Math.min(wanted, pages);
  const shown = picks.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const lines = shown.map(
    (pick) => `${pickLine(pick)}${killersAt(pick.monster, place).length > 0 ? ` ${DEADLY}` : ''}`,
  );
  const to = (target: number): string => customId(MEET_PAGE, [...placeState(place), target]);
  const footer = { text: `${place.game.label} · page ${page} of ${pages} · ${DEADLY} can kill outright` };
  return {
    embeds: [answerEmbed(place.game, { title: titleOf(place), description: lines.join('\n'), footer })],
    components: [
      entriesMenu(shown.map(({ monster }) => monster)),
      row(button('Back', to(page - 1)), button('Next', to(page + 1), { disabled: page === pages })),
    ],
  };
}
