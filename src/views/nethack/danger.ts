// The reply of /hp danger: whether the hero is in trouble, and may pray.

import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { row } from '../../discord/controls.js';
import type { Message } from '../../discord/replies/reply.js';
import { emergenciesShownBy } from '../../games/nethack/emergencies.js';
import {
  firstSafeTurn,
  ignoresLowHp,
  isMajorTrouble,
  type PrayerPlace,
  prayerPlace,
  safeChance,
  type Trouble,
  turnsUntilSafe,
  worstTrouble,
} from '../../games/nethack/prayer.js';
import type { NetHackRelease } from '../../games/nethack/releases.js';
import { type Status, troublesIn } from '../../games/nethack/status.js';
import { MANY_INTRINSICS, warningFor } from '../../games/nethack/warnings.js';
import { counted, figure, listed, percent, present } from '../../text.js';
import { sentences } from '../monster/words.js';
import { fitsPhone } from '../phone.js';
import { type Basis, COLOURS, field, notesField, type Typed, unreadWords, unusedOptions } from './answer.js';
import { alarmLines, emergencyButtons } from './emergency.js';
import { healthWords, type LowHpHero, lowHpButton, lowHpFields, lowHpInFive } from './low-hp.js';
import { FORM_IN_FIVE, lowHpWords, rulesButton, safePrayerField } from './prayer.js';

export interface DangerQuestion extends LowHpHero {
  readonly turn: number | undefined;
  /** The turn on which the last successful prayer ended. */
  readonly lastPrayer: number | undefined;
  readonly status: Status;
  readonly typed: Typed<'race' | 'role' | 'intrinsics' | 'con' | 'polymorphed' | 'encumbrance' | 'wearing'>;
  /** A sentence on something odd in what was typed. */
  readonly remark: string | undefined;
}

const CONFIDENT = 0.95;

function byTimeout(release: NetHackRelease, { xl, turn, lastPrayer }: DangerQuestion, trouble: Trouble): string {
  const last = { turn: lastPrayer ?? turn ?? 1, xl };
  const wait = turnsUntilSafe(release, last, trouble, CONFIDENT);
  const usual = `${percent(CONFIDENT)} takes ${figure(wait)} turns`;
  if (turn === undefined) return `Give \`turn\` and \`last_prayer\`. After a prayer, ${usual}.`;
  if (lastPrayer === undefined) {
    const first = firstSafeTurn(trouble);
    return turn < first
      ? `**0%** until turn ${first}.`
      : `100% **only if you have never prayed**. Else give \`last_prayer\`: ${usual}.`;
  }
  const waited = turn - lastPrayer;
  const chance = `**${percent(safeChance(release, last, trouble, waited))}** after ${counted(waited, 'turn')}`;
  return waited < wait ? `${chance}; ${percent(CONFIDENT)} on T:${lastPrayer + wait}.` : `${chance}.`;
}

function safeToPrayField(release: NetHackRelease, hero: DangerQuestion, trouble: Trouble): APIEmbedField {
  const chance = byTimeout(release, hero, trouble);
  const words: Record<PrayerPlace, string> = {
    dungeon: chance,
    'near-gehennom': `${chance} **Never below the Castle.**`,
    gehennom: `**0%: this deep is Gehennom.** In Vlad's Tower: ${chance}`,
    endgame: `${chance} **Far less if you have prayed since the Wizard first died, or the invocation.**`,
  };
  return field('Safe to pray', words[prayerPlace(hero.status)]);
}

function troubleWords(release: NetHackRelease, hero: DangerQuestion): string {
  const [major, minor] = [troublesIn(hero.status, 'major'), troublesIn(hero.status, 'minor')];
  const isLow = isMajorTrouble(release, hero);
  const limit = lowHpWords(release, hero.maxHp, hero.xl);
  if (major.length > 0) return `**Yes**: ${listed(present(...major, isLow && 'low HP'))}.`;
  if (isLow) return `**Yes**, at ${limit}.`;
  return sentences(
    ignoresLowHp(release, hero) ? `**No.** In this release ${FORM_IN_FIVE}.` : `**No**, only at ${limit}.`,
    minor.length > 0 && `Minor: ${listed(minor)}.`,
  );
}

function basisOf(release: NetHackRelease, hero: DangerQuestion): Basis {
  const { typed, status, who, turn, lastPrayer, remark } = hero;
  const isRevived = hero.lifeSaving && !hero.polymorphed;
  const isWarned = warningFor(hero, who, hero.intrinsics) !== undefined;
  const conCounts = isRevived && release.lifeSaving.limitedByCon;
  const assumed = [
    isWarned && !typed.race && 'human',
    isWarned && !typed.role && !status.rank && 'not a Valkyrie or Wizard',
    isWarned && who && typed.intrinsics === undefined && `under ${MANY_INTRINSICS} intrinsics`,
    isRevived && !typed.con && !status.con && `Con ${hero.con}`,
    (typed.polymorphed ?? status.polymorphed) === undefined && 'own form',
    !typed.encumbrance && !status.encumbrance && 'unencumbered',
    !typed.wearing && 'no amulet',
    status.conditions.some(({ word }) => word === 'Blind') && 'no blindfold',
    'no other trouble',
    lastPrayer && 'no wish, crowning or dead Wizard',
  ];
  const unused = [
    unreadWords(status),
    !turn && unusedOptions({ last_prayer: lastPrayer }, 'it also takes `turn`'),
    !who && unusedOptions({ intrinsics: typed.intrinsics }, 'they matter only to a Valkyrie, Wizard or elf'),
    !conCounts && unusedOptions({ con: typed.con }, 'it matters only when life saving revives you in 5.0'),
  ];
  return { assumed, unused, remark };
}

export function dangerView(game: NetHackRelease, hero: DangerQuestion): Message {
  const basis = basisOf(game, hero);
  const trouble = worstTrouble(game, hero, hero.status.conditions);
  const alarms = emergenciesShownBy(game, hero.status.conditions);
  const prayer = [field('Major trouble', troubleWords(game, hero)), safeToPrayField(game, hero, trouble)];
  const needs = safePrayerField(game, trouble, hero.polymorphed);
  const briefNeeds = field(needs.name, 'Luck, favour, no Gehennom: see Full rules.');
  const rest = lowHpFields(game, hero);
  const layout = (fields: APIEmbedField[], five?: string): APIEmbed => ({
    // The release decides the answer, so it is named before it and not in a footer.
    title: `${game.label}: ${healthWords(hero)}`,
    description: alarmLines(alarms).join('\n') || undefined,
    fields: [...prayer, ...fields, ...notesField(basis, five)],
    color: trouble === 'major' ? COLOURS.danger : COLOURS.warning,
  });
  const five = lowHpInFive(game, hero);
  const whole = layout([needs, ...rest], five);
  const briefer = rest.map((_, cut) => layout([briefNeeds, ...rest.slice(0, rest.length - cut)]));
  const embed = [whole, layout([needs, ...rest]), ...briefer].find(fitsPhone) ?? layout([briefNeeds]);
  const isCut = rest.some((each) => !embed.fields?.includes(each)) || (five !== undefined && embed !== whole);
  const more = isCut ? [lowHpButton(game, hero)] : [];
  return { embeds: [embed], components: [row(...emergencyButtons(game, alarms), ...more, rulesButton(game))] };
}
