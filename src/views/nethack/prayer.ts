// The rules of prayer, and the replies of /hp boost for its cure and its golden glow.

import { sum } from 'd3-array';
import type { APIEmbedField } from 'discord-api-types/v10';
import { z } from 'zod';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import type { Component, Message } from '../../discord/replies/reply.js';
import {
  ALWAYS_LOW,
  cureGains,
  GOLDEN_GLOW_GAIN,
  goldenGlowShare,
  lowHpRule,
  prayerCeiling,
  TIMEOUT_LIMITS,
  type Trouble,
} from '../../games/nethack/prayer.js';
import type { NetHackRelease } from '../../games/nethack/releases.js';
import { figure, percent } from '../../text.js';
import { type Phrase, sentences } from '../monster/words.js';
import { fitsPhone } from '../phone.js';
import { rangeText } from '../roll/figures.js';
import { adviceText, answerEmbed, COLOURS, field, inFive, notesField, unusedOptions } from './answer.js';
import { type BoostOptions, notForSource } from './boosts.js';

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
  const advice = adviceText(release, 'prayer-needs');
  const form = polymorphed && adviceText(release, 'prayer-in-form');
  return field(
    'A safe prayer also needs',
    sentences(`A timeout of ${timeout === 0 ? '' : 'at most '}${timeout}.`, advice, form),
  );
}

function unsureCureField(release: NetHackRelease): APIEmbedField {
  return field('Even a safe prayer may not heal you', adviceText(release, 'unsure-cure'));
}

/** The button for the rules that an answer has no room for. Its state is the release. */
export const DANGER_RULES = controlKey('danger.rules', z.tuple([z.string()]));

export function rulesButton({ id }: NetHackRelease): Component {
  return button('Full rules', customId(DANGER_RULES, [id]));
}

export function dangerRulesView(game: NetHackRelease): Message {
  const fields = [
    field('Low HP', lowHpInGeneral(game)),
    safePrayerField(game),
    unsureCureField(game),
    field('Warnings', adviceText(game, 'warnings', 'heard-warnings')),
    field('Deaths that ignore HP', adviceText(game, 'instant-deaths')),
  ];
  return {
    embeds: [answerEmbed(game, { title: 'Low HP: the full rules', fields, color: COLOURS.warning })],
    private: true,
  };
}

function ceilingWords(xl: number | undefined): string {
  return xl === undefined ? '5 × your level + 11' : `${prayerCeiling(xl)} (5 × level + 11)`;
}

function cureGain(release: NetHackRelease, { hp, max_hp: maxHp, xl, polymorphed = false }: BoostOptions): string {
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
  return `**${range}**, ${figure(sum(gains) / gains.length)} on average, when prayer cures low HP.`;
}

function lowHpInGeneral(release: NetHackRelease): string {
  const share = !release.troubleScalesWithLevel
    ? '1/7 of your max'
    : '1/5 of your max (1/6 from level 6, 1/7 from 14, 1/8 from 22, 1/9 at 30), of which at most 15 × level counts';
  return `Major trouble is ${ALWAYS_LOW} HP or less, or at most ${share}.`;
}

function lowHp(release: NetHackRelease, { max_hp: maxHp, xl }: BoostOptions): string {
  return maxHp === undefined || xl === undefined
    ? lowHpInGeneral(release)
    : `Major trouble is ${lowHpWords(release, maxHp, xl)}.`;
}

function cureFindings(release: NetHackRelease, { max_hp: maxHp, xl, polymorphed }: BoostOptions): Phrase[] {
  const limit =
    maxHp === undefined || xl === undefined
      ? `the share of your max ${release.troubleScalesWithLevel ? 'depends on your level' : 'is fixed'}`
      : `major trouble starts at ${figure(lowHpRule(release, maxHp, xl).limit)} HP`;
  return [limit, polymorphed && release.letsFormsDie && FORM_IN_FIVE];
}

export function cureView(game: NetHackRelease, given: BoostOptions): Message {
  const { hp, max_hp, xl, polymorphed, ...rest } = given;
  const isIncomplete = xl === undefined || max_hp === undefined;
  const lacking = isIncomplete && unusedOptions({ hp, max_hp }, 'it takes both `max_hp` and `xl` to judge your HP');
  const five = inFive(game, (release) => cureFindings(release, given));
  const needsUnchanging = polymorphed && game.letsFormsDie;
  const [needs, unsure] = [safePrayerField(game), unsureCureField(game)];
  const fields = [
    field('Max gain', sentences(cureGain(game, given), needsUnchanging && `**But ${FORM_IN_FIVE}.**`)),
    field('Low HP', lowHp(game, given)),
    needs,
    unsure,
    field('Rule', `It heals you fully, to ${ALWAYS_LOW + 1} HP at least.`),
    ...notesField(
      { assumed: [polymorphed === undefined && 'your own form'], unused: [lacking, notForSource(rest)] },
      five,
    ),
  ];
  const whole = answerEmbed(game, { title: 'Praying at low HP', fields, color: COLOURS.warning });
  if (fitsPhone(whole)) return { embeds: [whole] };
  const brief = fields.map((each) => ([needs, unsure].includes(each) ? field(each.name, 'See Full rules.') : each));
  return { embeds: [{ ...whole, fields: brief }], components: [row(rulesButton(game))] };
}

function glowOdds(release: NetHackRelease, luck: number): string {
  if (luck < 0) return '0%. With negative Luck no prayer is accepted: **do not pray**.';
  const { early, late } = goldenGlowShare(luck);
  const events = !release.gehennomAffectsPrayer
    ? 'or opened its drawbridge'
    : 'opened its drawbridge, or entered Gehennom';
  return sentences(
    `**${percent(early)}** of favours, at Luck ${luck}.`,
    late > early && `It is ${percent(late)} once you have had both hints about the Castle's tune, ${events}.`,
  );
}

export function goldenGlowView(game: NetHackRelease, given: BoostOptions): Message {
  const { luck = 0, ...rest } = given;
  const gain = `**${GOLDEN_GLOW_GAIN}**, with no ceiling, and a full heal. If you have lost levels, you get one back instead.`;
  const five = inFive(game, (release) => [
    luck >= 2 && release.gehennomAffectsPrayer && 'entering Gehennom also doubles the chance',
  ]);
  const fields = [
    field('Max gain', gain),
    field('Chance', glowOdds(game, luck)),
    field('A safe prayer needs', `A prayer timeout of 0. ${adviceText(game, 'prayer-needs')}`),
    field('Rule', adviceText(game, 'favours')),
    ...notesField({ assumed: [given.luck === undefined && 'Luck 0'], unused: [notForSource(rest)] }, five),
  ];
  return { embeds: [answerEmbed(game, { title: 'The golden glow', fields })] };
}
