// The reply of /duel character.

import type { APIEmbedField } from 'discord-api-types/v10';
import { button, customId, row } from '../../discord/controls.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import type { Character, DuelFigures } from '../../games/character-duel/character.js';
import type { Setup } from '../../games/character-duel/duel.js';
import type { Foe } from '../../games/character-duel/foe.js';
import {
  type CharacterOdds,
  IMPROVEMENT_POINTS,
  type Improvement,
  SCORCHING_DICE,
} from '../../games/character-duel/odds.js';
import { type Uncounted, uncountedIn } from '../../games/character-duel/uncounted.js';
import type { Monster } from '../../games/index.js';
import type { Refinement } from '../../games/ruleset.js';
import { capitalised, clipped, figure, listed, percent, present, quoted } from '../../text.js';
import { ENTRY_OPEN } from '../monster/entry.js';
import { DEADLY, withArticle } from '../monster/words.js';
import { noteSentences } from '../roll/dice-text.js';
import { CHARACTER_CHANGE, CHARACTER_CHART, figuresFooter } from './character-form.js';
import type { WinChartQuestion } from './chart.js';
import { bestChangeLine, NOT_SAFE, verdictOf, winPercent } from './verdict.js';

export interface CharacterDuel {
  readonly monster: Monster;
  readonly foe: Foe;
  readonly character: Character;
  readonly figures: DuelFigures;
  /** Plain sentences on how the monster and the character were chosen. */
  readonly remarks: readonly string[];
}

/** Where a duel's character came from. */
export const ORIGINS = {
  last: 'With the character of your last duel.',
  party: (name: string): string => `As ${name}, of the party.`,
  build: (name: string): string => `As your build ${name}.`,
};

function improvementWords(change: Improvement, { ac }: Character): string {
  switch (change.kind) {
    case 'heal':
      return `Healing to ${figure(change.hp)} HP`;
    case 'armour':
      return `AC ${ac + IMPROVEMENT_POINTS} (${IMPROVEMENT_POINTS} better)`;
    case 'aim':
      return `+${IMPROVEMENT_POINTS} to hit`;
    case 'damage':
      return `+${IMPROVEMENT_POINTS} damage a hit`;
    case 'bypass':
      return capitalised(withArticle(`${listed(change.qualities)} weapon`));
    case 'weapon':
      return `A ${change.type} weapon`;
    case 'scorch':
      return `${SCORCHING_DICE} ${change.type} on each hit`;
  }
}

function refinementWords(refinement: Refinement): string {
  switch (refinement.kind) {
    case 'miss chance':
      return `its ${refinement.percent}% miss chance`;
    case 'incorporeal':
      return 'the 50% of hits that it ignores';
    case 'critical dice':
      return 'its extra critical dice';
    case 'off hand':
      return 'its weaker off hand';
    case 'fast healing':
      return `no fast healing (only ${refinement.only})`;
  }
}

const withRefinements = ({ refinements }: Foe): string =>
  `With ${escapeText(listed(refinements.map(refinementWords)))}`;

const MOST_NAMED = 5;
const LONGEST_NAME = 40;

function someOf(names: readonly string[]): string {
  const shown = names
    .slice(0, names.length > MOST_NAMED + 1 ? MOST_NAMED : undefined)
    .map((name) => clipped(name, LONGEST_NAME));
  return escapeText(listed(present(...shown, shown.length < names.length && `${names.length - shown.length} more`)));
}

function dangerLines({ killers, helpless, drains, massiveDamage }: Uncounted): string[] {
  const deadly = present(...killers, massiveDamage && 'massive damage');
  const crippling = present(
    helpless.length > 0 && `leave you ${listed(helpless, 'or')}`,
    drains.length > 0 && `drain your ${listed(drains.map((each) => each.replace('negative ', '')))}`,
  );
  return present(
    deadly.length > 0 && `${DEADLY} **Can kill outright:** ${someOf(deadly)}.`,
    crippling.length > 0 && `⚠️ **It can ${escapeText(listed(crippling))}.**`,
  );
}

/** What it has that makes it stronger than its odds say. */
function strengthsOf({ hasSpells, tricks }: Foe, { harms, hasLegendaryActions }: Uncounted): string[] {
  return [...new Set(present(...harms, hasSpells && 'spells', hasLegendaryActions && 'legendary actions', ...tricks))];
}

function noteLines(
  { character, remarks }: CharacterDuel,
  uncounted: Uncounted,
  strengths: readonly string[],
): string[] {
  const { getsUp, absorbed, needsWeaponType } = uncounted;
  const readings = character.readings.flatMap(({ notes, comment }) =>
    present(...noteSentences(notes), comment && `${quoted(comment)} is only a label.`),
  );
  return present(
    getsUp && 'A win only drops it: it gets up again unless its regeneration is stopped.',
    absorbed.length > 0 && `Your ${listed(absorbed)} damage heals it, which is not counted.`,
    needsWeaponType && 'The kind of weapon matters here: add slashing, piercing or bludgeoning to your damage.',
    escapeText([...remarks, ...new Set(readings)].join(' ')),
    `Left out: ${strengths.length > 0 ? `its ${someOf(strengths)}; ` : ''}range, surprise and tactics.`,
  );
}

function oddsFields({ yours, its, duel, routine }: Setup, win: string, isUnknown: boolean): APIEmbedField[] {
  const all = {
    Win: win,
    'You hit': percent(yours.hitChance),
    'Your damage': `${figure(yours.meanDamage)} a round`,
    'You go first': percent(duel.heroFirst),
    'It hits': routine ? percent(its.hitChance) : '0%: it strikes no blow',
    'Its damage': `${figure(its.meanDamage)} a round${routine ? `, by ${escapeText(clipped(routine, LONGEST_NAME))}` : ''}`,
  };
  const shown = Object.entries(all).filter(([name]) => !(isUnknown && name.startsWith('It')));
  return shown.map(([name, value]) => ({ name, value, inline: true }));
}

export function characterDuelView(duel: CharacterDuel, odds: CharacterOdds): Message {
  const { monster, foe, character, figures } = duel;
  const uncounted = uncountedIn(character, foe, odds);
  const [dangers, strengths] = [dangerLines(uncounted), strengthsOf(foe, uncounted)];
  const isPartial = dangers.length + strengths.length > 0;
  const hasOtherHarm = dangers.length > 0 || uncounted.harms.length > 0 || foe.hasSpells;
  const isOnlyOtherHarm = odds.its.meanDamage === 0 && odds.win > 0 && hasOtherHarm;
  // With no blow to count and all its harm left out, a sure win would be the only figure, and a false one.
  const isUnknown = isOnlyOtherHarm && odds.routine === undefined;
  const plain = odds.plain ?? odds;
  const { words, color } = isOnlyOtherHarm
    ? NOT_SAFE
    : verdictOf(Math.min(odds.win, plain.win), dangers.length > 0, strengths.length > 0);
  const changes = odds.changes.map(({ change, win }) => ({
    words: escapeText(improvementWords(change, character)),
    win,
  }));
  const change = bestChangeLine(odds.win, changes);
  const win = isUnknown
    ? 'Not known: the odds count only blows, and it strikes none.'
    : `**${winPercent(plain.win)}**${odds.plain ? ', by plain blows' : isPartial ? ', by blows alone' : ''}`;
  const lines = present(
    odds.plain && `**${withRefinements(foe)}:** ${winPercent(odds.win)} to win.`,
    change && !isOnlyOtherHarm && `**Helps most.** ${change}`,
  );
  const embed = {
    title: escapeText(`${monster.name}: ${words.charAt(0).toLowerCase()}${words.slice(1)}`),
    description: [...dangers, ...(isUnknown ? [] : lines)].join('\n') || undefined,
    color,
    fields: [
      ...oddsFields(plain, win, isUnknown),
      { name: 'Notes', value: clipped(noteLines(duel, uncounted, strengths).join('\n'), 1024) },
    ],
    footer: { text: figuresFooter(monster, figures) },
  };
  const against: [string, string] = [monster.game.id, monster.id];
  const buttons = [
    ...(isUnknown ? [] : [button('Chart', customId(CHARACTER_CHART, against))]),
    button('Change character', customId(CHARACTER_CHANGE, against)),
    button('Its entry', customId(ENTRY_OPEN, against)),
  ];
  return { embeds: [embed], components: [row(...buttons)] };
}

export function characterChartQuestion(duel: CharacterDuel, setup: Setup, wins: Float64Array): WinChartQuestion {
  const { monster, foe, character, figures } = duel;
  const uncounted = uncountedIn(character, foe, setup);
  const dangers = dangerLines(uncounted);
  const isPartial = dangers.length + strengthsOf(foe, uncounted).length > 0;
  const refined = foe.plain && `${withRefinements(foe)}.`;
  const warnings = present(isPartial && '**This counts blows alone.**', ...dangers, refined);
  return {
    title: `${escapeText(monster.name)}: your chance by hit points`,
    wins,
    hp: character.hp,
    warning: warnings.join('\n') || undefined,
    footer: figuresFooter(monster, figures),
  };
}
