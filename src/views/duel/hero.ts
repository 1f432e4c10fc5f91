// The reply of /duel hero.

import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { button, customId, row } from '../../discord/controls.js';
import type { Component, Message } from '../../discord/replies/reply.js';
import { emergenciesShownBy } from '../../games/nethack/emergencies.js';
import {
  type ArmedDuellist,
  type Duellist,
  heroMoves,
  monsterMoves,
  type Threat,
  threatOf,
} from '../../games/nethack/melee/duel.js';
import type { Opponent } from '../../games/nethack/melee/monster-move.js';
import { type HeroOdds, IMPROVEMENT_POINTS, type Improvement } from '../../games/nethack/melee/odds.js';
import { swingOf } from '../../games/nethack/melee/swing.js';
import { hasNoOdds, isPartial, type Uncounted, uncountedIn } from '../../games/nethack/melee/uncounted.js';
import type { Placement } from '../../games/nethack/monster-hit-points.js';
import { type Status, troublesIn } from '../../games/nethack/status.js';
import { capitalised, counted, figure, listed, percent, present, signed } from '../../text.js';
import { ENTRY_OPEN } from '../monster/entry.js';
import { noteLine, type Phrase, spelledOut } from '../monster/words.js';
import { type Basis, COLOURS, field, notesField, type Typed, unreadWords, unusedOptions } from '../nethack/answer.js';
import { alarmLines, emergencyButtons } from '../nethack/emergency.js';
import { fitsPhone } from '../phone.js';
import type { WinChartQuestion } from './chart.js';
import { dangerLines, footerText, leftOutLine } from './hero-caveats.js';
import { HERO_CHANGE } from './hero-form.js';
import { HERO_CAVEATS, HERO_CHART, heroDuelState } from './hero-state.js';
import { bestChangeLine, NOT_SAFE, type Verdict, verdictOf } from './verdict.js';

export interface HeroDuel {
  readonly foe: Opponent;
  readonly placed: Placement;
  readonly givenLevel: number | undefined;
  readonly hero: Duellist;
  readonly status: Status;
  /** For a hero with a weapon. */
  readonly odds: HeroOdds | undefined;
  /** How the name was taken, if not as typed. It is plain text. */
  readonly note: string | undefined;
  readonly recalled: {
    readonly options: Typed<'weapon' | 'skill' | 'luck' | 'speed' | 'str' | 'dex' | 'resists'>;
    /** The names of what was taken from the last duel. */
    readonly taken?: readonly string[];
  };
}

function improvementWords(change: Improvement): string {
  const { hp, ac, skill, speed, wielded } = change.hero;
  switch (change.kind) {
    case 'heal':
      return `Healing to ${figure(hp)} HP`;
    case 'unburden':
      return 'Dropping your load';
    case 'armour':
      return `AC ${ac} (${IMPROVEMENT_POINTS} better)`;
    case 'enchant':
      return `A ${signed(wielded.enchantment)} weapon`;
    case 'skill':
      return `${capitalised(spelledOut(skill))} skill`;
    case 'speed':
      return `Being ${spelledOut(speed)}`;
    case 'resist':
      return `${capitalised(change.resistance)} resistance`;
  }
}

/** For a hero whose blows are not known. */
function defenceVerdict({ deadInOneMove, mostDamage }: Threat, hp: number, uncounted: Uncounted): Verdict {
  if (deadInOneMove > 0) return { words: 'One move can kill you', color: COLOURS.danger };
  if (uncounted.killers.length > 0) return NOT_SAFE;
  if (uncounted.damaging.length > 0) return { words: 'It has more than its blows', color: COLOURS.warning };
  if (mostDamage === 0) return { words: 'Its blows cannot hurt you', color: COLOURS.calm };
  const moves = Math.ceil(hp / mostDamage);
  return { words: `It needs ${moves} moves or more to kill you`, color: moves > 3 ? COLOURS.calm : COLOURS.warning };
}

function itsFields(
  { monster }: Opponent,
  { hitChance, meanDamage, mostDamage, deadInOneMove }: Threat,
): APIEmbedField[] {
  const moves = monsterMoves(monster);
  const pace = moves === 1 || mostDamage === 0 ? '' : `; ${counted(moves, 'move')} a turn`;
  return [
    field('It hits', hitChance === undefined ? '0%: it strikes no blow' : percent(hitChance), true),
    field('Its damage', `${figure(meanDamage)} a move, up to ${figure(mostDamage)}${pace}`, true),
    field('Dead in one move', percent(deadInOneMove), true),
  ];
}

function yourFields({ monster }: Opponent, hero: ArmedDuellist): APIEmbedField[] {
  const { hitChance, meanHit } = swingOf(hero, monster);
  return [field('You hit', percent(hitChance), true), field('Your damage', `${figure(meanHit)} a hit`, true)];
}

function buttonsOf({ foe, givenLevel, odds }: HeroDuel): Component[] {
  const { game, id } = foe.monster;
  return [
    ...(odds ? [button('Chart', customId(HERO_CHART, heroDuelState(foe, odds.hero)))] : []),
    button('Change hero', customId(HERO_CHANGE, [game.id, id, givenLevel])),
    button('Its entry', customId(ENTRY_OPEN, [game.id, id])),
  ];
}

function assumptionsOf({ foe, placed, hero, status, recalled: { options } }: HeroDuel): Phrase[] {
  const isDepthGuessed = placed.by === 'adjustment' && status.depth === undefined && foe.monster.baseLevel > 1;
  const offence = [
    !status.str && `Str ${hero.str}`,
    !status.dex && `Dex ${hero.dex}`,
    options.luck === undefined && 'Luck 0',
    !options.skill && 'basic skill',
    !options.speed && 'normal speed',
  ];
  return [
    isDepthGuessed && `${foe.plane ? 'a Sanctum at ' : ''}depth ${placed.depth}`,
    ...(hero.wielded ? offence : []),
    options.resists === undefined && 'no resistances',
  ];
}

function basisOf(duel: HeroDuel): Basis {
  const { placed, givenLevel, hero, status } = duel;
  const { options, taken = [] } = duel.recalled;
  const { weapon, skill, luck, speed, str, dex } = options;
  const whyIdle = status.polymorphed ? "a form's attacks are not modelled" : 'no `weapon` was given';
  const idle = unusedOptions({ weapon, skill, luck, speed, str, dex }, whyIdle);
  const hint = !status.polymorphed && 'Give `weapon` for your chance to win.';
  const troubles = troublesIn(status, 'minor');
  return {
    remark: taken.length > 0 && `From your last duel: ${listed(taken).replace('status', 'figures')}.`,
    unused: [
      heroMoves(hero) === 0 && `**${capitalised(hero.encumbrance)}, you cannot attack at all.**`,
      unreadWords(status),
      !hero.wielded && (idle || hint),
      placed.by === 'fixed' && unusedOptions({ level: givenLevel }, 'its level is fixed'),
      troubles.length > 0 && `Not counted: ${listed(troubles)}.`,
    ],
    assumed: assumptionsOf(duel),
  };
}

function verdictFor({ hero, odds }: HeroDuel, threat: Threat, uncounted: Uncounted): Verdict {
  const hasKiller = uncounted.killers.length > 0;
  if (hasNoOdds(threat, uncounted)) {
    return hasKiller
      ? { words: 'Not safe in melee', color: COLOURS.danger }
      : { words: 'No odds, but it can hurt you', color: COLOURS.warning };
  }
  const verdict = odds
    ? verdictOf(odds.win, hasKiller, uncounted.damaging.length > 0)
    : defenceVerdict(threat, hero.hp, uncounted);
  return uncounted.mayBeArmed && verdict.color === COLOURS.calm
    ? { words: `${verdict.words}, if it is unarmed`, color: COLOURS.warning }
    : verdict;
}

function changeLine({ win, changes }: HeroOdds, uncounted: Uncounted): string | undefined {
  const line = bestChangeLine(
    win,
    changes.map((each) => ({ words: improvementWords(each), win: each.win })),
  );
  return line && `**Helps most${isPartial(uncounted) ? ' in blows' : ''}.** ${line}`;
}

export function heroDuelView(duel: HeroDuel): Message {
  const { foe, hero, status, note } = duel;
  const alarms = emergenciesShownBy(foe.monster.game, status.conditions);
  const threat = threatOf(foe, hero);
  const uncounted = uncountedIn(foe, hero);
  const isUnknown = hasNoOdds(threat, uncounted);
  const odds = isUnknown ? undefined : duel.odds;
  const { words, color } =
    alarms.length > 0 ? { words: 'Save yourself first', color: COLOURS.danger } : verdictFor(duel, threat, uncounted);
  const figures = [
    ...(isUnknown ? [field('Win', 'Not known: the odds count only blows, and it strikes none.')] : []),
    ...(odds ? [field('Win', `**${percent(odds.win)}**${isPartial(uncounted) ? ', by blows alone' : ''}`, true)] : []),
    ...(duel.odds ? yourFields(foe, duel.odds.hero) : []),
    ...(isUnknown ? [] : itsFields(foe, threat)),
  ];
  const layout = (notes: APIEmbedField[], explained?: number): APIEmbed => {
    const description = present(
      noteLine(note),
      ...alarmLines(alarms),
      ...dangerLines(uncounted, explained),
      odds && alarms.length === 0 && changeLine(odds, uncounted),
    );
    return {
      title: `${capitalised(foe.monster.name)}: ${words.charAt(0).toLowerCase()}${words.slice(1)}`,
      description: description.join('\n') || undefined,
      color,
      fields: [...figures, ...notes],
      footer: { text: footerText(foe, hero) },
    };
  };

  const basis = basisOf(duel);
  const notes = notesField(basis, leftOutLine(foe, hero, uncounted));
  const whole = layout(notes);
  // Only an armed hero's duel fits in a button. Another's has six lines fewer, and its entry has the killers.
  const briefest = duel.odds ? notesField({ ...basis, assumed: [] }, 'Left out, and assumed: see Details.') : notes;
  const briefer = duel.odds ? [layout(notesField(basis, 'Blows alone count: see Details.')), layout(briefest)] : [];
  const embed = [whole, ...briefer, layout(briefest, 1)].find(fitsPhone) ?? layout(briefest, 0);
  const details =
    duel.odds && embed !== whole ? [button('Details', customId(HERO_CAVEATS, heroDuelState(foe, duel.odds.hero)))] : [];
  const buttons = row(...details, ...buttonsOf({ ...duel, odds }));
  const cures = emergencyButtons(foe.monster.game, alarms);
  return { embeds: [embed], components: cures.length > 0 ? [row(...cures), buttons] : [buttons] };
}

export function heroChartQuestion(foe: Opponent, hero: ArmedDuellist, wins: Float64Array): WinChartQuestion {
  const uncounted = uncountedIn(foe, hero);
  const warning = isPartial(uncounted)
    ? ['**This counts blows alone.**', ...dangerLines(uncounted)].join('\n')
    : undefined;
  const title = `${capitalised(foe.monster.name)}: your chance by hit points`;
  return { title, wins, hp: hero.hp, warning, footer: footerText(foe, hero) };
}
