import { range } from 'd3-array';
import { z } from 'zod';
import { chanceAtLeast, chanceAtMost, distribution, mean, printDice, type Quantity } from '../../dice/index.js';
import { button, controlKey, customId } from '../../discord/controls.js';
import type { Message, ReplyFile } from '../../discord/replies/reply.js';
import {
  conAdjustment,
  earlyDice,
  earlyGain,
  type Hero,
  heroMaxHp,
  lateGain,
  startingHp,
} from '../../games/nethack/hero.js';
import { TOP_XL } from '../../games/nethack/monster-level.js';
import { NETHACK_GAMES, type NetHackRelease } from '../../games/nethack/releases.js';
import { RANGES } from '../../games/nethack/status.js';
import { capitalised, figure, percent, signed } from '../../text.js';
import { chartImage, type LevelsChart } from '../charts/chart.js';
import { sentences } from '../monster/words.js';
import { rollKeys } from '../roll/controls.js';
import { percentileText } from '../roll/figures.js';
import type { RollSubject } from '../roll/reply.js';
import { COLOURS, field, notesField } from './answer.js';
import { intWithin } from './circumstances.js';

/** The release, role and level, then the race, Con and maximum HP where they were given. */
const heroState = z.tuple([
  z.enum(NETHACK_GAMES.map((game) => game.id)),
  z.string(),
  intWithin(RANGES.xl),
  z.string().nullable(),
  intWithin(RANGES.attribute).nullable(),
  z.int().min(1).max(99_999).nullable(),
]);

export type HeroState = z.infer<typeof heroState>;

export const HERO_KEYS = rollKeys('hero', heroState);
export const HERO_BY_LEVEL = controlKey('hero.levels', heroState);

export interface HeroQuestion extends Hero {
  readonly game: NetHackRelease;
  /** The one of the role's names that was asked for. */
  readonly roleName: string;
  readonly xl: number;
  readonly maxHp: number | undefined;
  readonly isRaceAssumed: boolean;
}

function heroName({ race, roleName, con }: HeroQuestion): string {
  return `${capitalised(race.adjective)} ${roleName}, Con ${con}`;
}

function luck(quantity: Quantity, maxHp: number): string {
  const odds = distribution(quantity);
  if (maxHp > odds.max)
    return `**${figure(maxHp)}** is more than these levels can give: a higher Con, potions, nurses or prayer added the rest.`;
  if (maxHp < odds.min)
    return `**${figure(maxHp)}** is less than these levels can give: Con was lower then, or some max HP were lost.`;
  if (odds.min === odds.max) return `**${figure(maxHp)}** is what every such hero starts with.`;
  const gap = maxHp - mean(quantity);
  const place = figure(Math.abs(gap)) === '0' ? 'just the' : `${figure(Math.abs(gap))} ${gap > 0 ? 'above' : 'below'}`;
  const [fewer, more] = [chanceAtMost(odds, maxHp - 1), chanceAtLeast(odds, maxHp + 1)].map(percent);
  return `**${figure(maxHp)}** is ${place} average, at the ${percentileText(odds, maxHp)}. ${fewer} of such heroes have fewer, and ${more} have more.`;
}

function rule(hero: Hero): string {
  const { cutOff } = hero.role;
  return sentences(
    `You start with ${startingHp(hero)}.`,
    `Levels 2 to ${cutOff} each add ${printDice(earlyDice(hero))} (${figure(mean(earlyGain(hero)))} on average), and later ones ${lateGain(hero)}.`,
    `That includes ${signed(conAdjustment(hero.con))} for Con, and no level adds less than 1.`,
  );
}

function beyondTheTop({ game, xl, ...hero }: HeroQuestion): string | undefined {
  if (xl < TOP_XL) return undefined;
  const inFive = 'at most 5, less 1 for every 300 max HP, but at least 1';
  const further = `Each further gain at level ${TOP_XL} adds ${lateGain(hero)}`;
  return game.limitsGainsAtTop ? `${further}, limited to ${inFive}.` : `${further}.\n**NetHack 5.0:** ${inFive}.`;
}

export function heroSubject(question: HeroQuestion, state: HeroState): RollSubject {
  const { game, xl, maxHp, race, con, isRaceAssumed } = question;
  const quantity = heroMaxHp(question, xl);
  const unnatural = con > race.maxCon ? `Con over ${race.maxCon} takes magic for this race.` : undefined;
  return {
    title: `${heroName(question)}, level ${xl}`,
    description: `Maximum HP in ${game.label}`,
    lead: maxHp === undefined ? undefined : field('How lucky', luck(quantity, maxHp)),
    color: COLOURS.calm,
    quantity,
    hideDice: true,
    unit: 'Maximum hit points',
    rule: rule(question),
    fields: notesField(
      { assumed: [isRaceAssumed && race.name, `Con ${con} at every level`] },
      unnatural,
      beyondTheTop(question),
    ),
    buttons: [button('By level', customId(HERO_BY_LEVEL, state))],
  };
}

export function levelsChart(question: HeroQuestion): LevelsChart {
  const { xl, maxHp } = question;
  const levels = range(1, TOP_XL + 1);
  return {
    kind: 'levels',
    series: [{ totals: levels.map((level) => ({ level, quantity: heroMaxHp(question, level) })) }],
    mark: maxHp === undefined ? undefined : { level: xl, value: maxHp, label: 'Your hero' },
  };
}

export function levelsView(question: HeroQuestion, file: ReplyFile): Message {
  const embed = {
    title: `${heroName(question)}, by level`,
    description: rule(question),
    color: COLOURS.calm,
    image: chartImage(file),
    footer: { text: question.game.label },
  };
  return { embeds: [embed], files: [file] };
}
