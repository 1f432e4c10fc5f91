import type { APIEmbedField } from 'discord-api-types/v10';
import { z } from 'zod';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import type { Component, Message } from '../../discord/replies/reply.js';
import { heroAdviceOn } from '../../games/nethack/hero-advice.js';
import {
  ALWAYS_LOW,
  cureGains,
  GOLDEN_GLOW_GAIN,
  goldenGlowShare,
  lowHpRule,
  prayerCeiling,
} from '../../games/nethack/prayer.js';
import { TIMEOUT_LIMITS, type Trouble } from '../../games/nethack/prayer-timeout.js';
import { type NetHackRelease, RELEASES } from '../../games/nethack/releases.js';
import { figure, percent } from '../../text.js';
import { fitsPhone } from '../phone.js';
import { rangeText } from '../roll/figures.js';
import { answerEmbed, type Basis, COLOURS, field, inFive, type NetHackGame, notesField, sentences } from './answer.js';

export const FORM_IN_FIVE = "a form's HP count only if you are unchanging";

/** The HP at which major trouble starts, and why. */
export function lowHpWords(release: NetHackRelease, maxHp: number, xl: number): string {
  const { divisor, countedMax, limit } = lowHpRule(release, maxHp, xl);
  const share = `1/${divisor} of ${countedMax < maxHp ? '15 × level' : 'your max'}`;
  return `**${figure(limit)} HP or less** (${limit === ALWAYS_LOW ? 'at any max' : share})`;
}

/** Shown wherever prayer is, so that no answer reads as "pray now". */
export function safePrayerField(release: NetHackRelease, trouble?: Trouble, polymorphed = false): APIEmbedField {
  const { major, minor, none } = TIMEOUT_LIMITS;
  const timeout = trouble ? TIMEOUT_LIMITS[trouble] : `${major} in major trouble, ${minor} in minor, else ${none}`;
  const form = polymorphed ? heroAdviceOn(release, 'prayer-in-form') : [];
  const words = sentences(
    `A timeout of ${timeout === 0 ? '' : 'at most '}${timeout}.`,
    ...heroAdviceOn(release, 'prayer-needs'),
    ...form,
  );
  return field('A safe prayer also needs', words);
}

function unsureCureField(release: NetHackRelease): APIEmbedField {
  return field('Even a safe prayer may not heal you', sentences(...heroAdviceOn(release, 'unsure-cure')));
}

/** The button for the rules that an answer has no room for. Its state is the release. */
export const DANGER_RULES = controlKey('danger.rules', z.tuple([z.string()]));

export function rulesButton({ id }: NetHackGame): Component {
  return button('Full rules', customId(DANGER_RULES, [id]));
}

export function dangerRulesView(game: NetHackGame): Message {
  const fields = [
    field('Low HP', lowHpInGeneral(game.id)),
    safePrayerField(game.id),
    unsureCureField(game.id),
    field('Warnings', sentences(...heroAdviceOn(game.id, 'warnings', 'heard-warnings'))),
    field('Deaths that ignore HP', sentences(...heroAdviceOn(game.id, 'instant-deaths'))),
  ];
  return { embeds: [answerEmbed(game, 'Low HP: the full rules', fields, COLOURS.warning)], private: true };
}

export interface CureQuestion {
  readonly hp: number | undefined;
  readonly maxHp: number | undefined;
  readonly xl: number | undefined;
  readonly polymorphed: boolean;
}

function ceilingWords(xl: number | undefined): string {
  return xl === undefined ? '5 × your level + 11' : `${prayerCeiling(xl)} (5 × level + 11)`;
}

function cureGain(release: NetHackRelease, { hp, maxHp, xl, polymorphed }: CureQuestion): string {
  if (maxHp === undefined || xl === undefined) {
    return polymorphed
      ? '**1 to 5** for the form, whatever its max, when prayer cures low HP.'
      : `**1 to 5** when prayer cures low HP, if your max is under ${ceilingWords(xl)}.`;
  }
  const gains = cureGains({ maxHp, xl, polymorphed });
  if (gains.length === 0) return `**0.** Only a max under ${ceilingWords(xl)} is raised.`;
  if (hp !== undefined && hp > lowHpRule(release, maxHp, xl).limit) {
    return `**0** now, as ${figure(hp)} HP are not major trouble. If they were, the cure would add d5.`;
  }
  const range = rangeText({ min: Math.min(...gains), max: Math.max(...gains) });
  const mean = gains.reduce((total, gain) => total + gain, 0) / gains.length;
  return `**${range}**, ${figure(mean)} on average, when prayer cures low HP.`;
}

function lowHpInGeneral(release: NetHackRelease): string {
  const share = !RELEASES[release].troubleScalesWithLevel
    ? '1/7 of your max'
    : '1/5 of your max (1/6 from level 6, 1/7 from 14, 1/8 from 22, 1/9 at 30), of which at most 15 × level counts';
  return `Major trouble is ${ALWAYS_LOW} HP or less, or at most ${share}.`;
}

function lowHp(release: NetHackRelease, { maxHp, xl }: CureQuestion): string {
  return maxHp === undefined || xl === undefined
    ? lowHpInGeneral(release)
    : `Major trouble is ${lowHpWords(release, maxHp, xl)}.`;
}

function cureFindings(release: NetHackRelease, { maxHp, xl, polymorphed }: CureQuestion): string[] {
  const limit =
    maxHp === undefined || xl === undefined
      ? `the share of your max ${RELEASES[release].troubleScalesWithLevel ? 'depends on your level' : 'is fixed'}`
      : `major trouble starts at ${figure(lowHpRule(release, maxHp, xl).limit)} HP`;
  return [limit, polymorphed && RELEASES[release].letsFormsDie ? FORM_IN_FIVE : ''];
}

export function cureView(game: NetHackGame, question: CureQuestion, basis: Basis): Message {
  const needsUnchanging = question.polymorphed && RELEASES[game.id].letsFormsDie;
  const rule = `It heals you fully, to ${ALWAYS_LOW + 1} HP at least.`;
  const [needs, unsure] = [safePrayerField(game.id), unsureCureField(game.id)];
  const fields = [
    field('Max gain', sentences(cureGain(game.id, question), needsUnchanging && `**But ${FORM_IN_FIVE}.**`)),
    field('Low HP', lowHp(game.id, question)),
    needs,
    unsure,
    field('Rule', rule),
    ...notesField(
      basis,
      inFive(game.id, (release) => cureFindings(release, question)),
    ),
  ];
  const whole = answerEmbed(game, 'Praying at low HP', fields, COLOURS.warning);
  if (fitsPhone(whole)) return { embeds: [whole] };
  const brief = fields.map((each) => ([needs, unsure].includes(each) ? field(each.name, 'See Full rules.') : each));
  return { embeds: [{ ...whole, fields: brief }], components: [row(rulesButton(game))] };
}

function glowOdds(release: NetHackRelease, luck: number): string {
  if (luck < 0) return '0%. With negative Luck no prayer is accepted: **do not pray**.';
  const { early, late } = goldenGlowShare(luck);
  const events = !RELEASES[release].gehennomAffectsPrayer
    ? 'or opened its drawbridge'
    : 'opened its drawbridge, or entered Gehennom';
  return sentences(
    `**${percent(early)}** of favours, at Luck ${luck}.`,
    late > early && `It is ${percent(late)} once you have had both hints about the Castle's tune, ${events}.`,
  );
}

export function goldenGlowView(game: NetHackGame, luck: number, basis: Basis): Message {
  const rule = sentences(...heroAdviceOn(game.id, 'favours'));
  const gain = `**${GOLDEN_GLOW_GAIN}**, with no ceiling, and a full heal. If you have lost levels, you get one back instead.`;
  const doublesInGehennom = (release: NetHackRelease): boolean => luck >= 2 && RELEASES[release].gehennomAffectsPrayer;
  const fields = [
    field('Max gain', gain),
    field('Chance', glowOdds(game.id, luck)),
    field('A safe prayer needs', sentences('A prayer timeout of 0.', ...heroAdviceOn(game.id, 'prayer-needs'))),
    field('Rule', rule),
    ...notesField(
      basis,
      inFive(game.id, (release) => [doublesInGehennom(release) ? 'entering Gehennom also doubles the chance' : '']),
    ),
  ];
  return { embeds: [answerEmbed(game, 'The golden glow', fields)] };
}
