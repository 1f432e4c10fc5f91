// What a hero's hit points mean besides trouble: the gain from prayer, the warnings, stamina, and reaching zero.

import type { APIEmbedField } from 'discord-api-types/v10';
import { z } from 'zod';
import { button, controlKey, customId } from '../../discord/controls.js';
import type { Component, Message } from '../../discord/replies/reply.js';
import {
  ALWAYS_LOW,
  afterLifeSaving,
  cureGains,
  type Health,
  ignoresLowHp,
  isMajorTrouble,
  lowHpRule,
  prayerCeiling,
} from '../../games/nethack/prayer.js';
import { ENCUMBRANCES, type Encumbrance, exertionPeriod, isAtLeast } from '../../games/nethack/regeneration.js';
import type { NetHackRelease } from '../../games/nethack/releases.js';
import { RANGES } from '../../games/nethack/status.js';
import {
  canBeWarned,
  movementMessage,
  NAMED_HEROES,
  type NamedHero,
  staminaNeeded,
  warningFor,
  warningLimit,
} from '../../games/nethack/warnings.js';
import { figure } from '../../text.js';
import { type Phrase, sentences } from '../monster/words.js';
import { answerEmbed, COLOURS, field, inFive, notesField } from './answer.js';
import { intWithin } from './circumstances.js';
import { FORM_IN_FIVE } from './prayer.js';

export interface LowHpHero extends Health {
  readonly who: NamedHero | undefined;
  readonly intrinsics: number;
  readonly encumbrance: Encumbrance;
  readonly lifeSaving: boolean;
  readonly con: number;
}

const hitPoints = z.int().min(1).max(1e6);

/** The release, then the hero as `lowHpHeroOf` reads it. */
const lowHpState = z.tuple([
  z.string(),
  hitPoints,
  hitPoints,
  intWithin(RANGES.xl),
  z.enum(NAMED_HEROES).nullable(),
  z.int().nonnegative(),
  z.enum(ENCUMBRANCES),
  intWithin(RANGES.attribute),
  z.boolean(),
  z.boolean(),
  z.boolean(),
]);

export const LOW_HP = controlKey('danger.more', lowHpState);

export function lowHpButton({ id }: NetHackRelease, hero: LowHpHero): Component {
  const { hp, maxHp, xl, who = null, intrinsics, encumbrance, con, polymorphed, unchanging, lifeSaving } = hero;
  return button(
    'More',
    customId(LOW_HP, [id, hp, maxHp, xl, who, intrinsics, encumbrance, con, polymorphed, unchanging, lifeSaving]),
  );
}

export function lowHpHeroOf(state: z.infer<typeof lowHpState>): LowHpHero {
  const [, hp, maxHp, xl, who, intrinsics, encumbrance, con, polymorphed, unchanging, lifeSaving] = state;
  return { hp, maxHp, xl, who: who ?? undefined, intrinsics, encumbrance, con, polymorphed, unchanging, lifeSaving };
}

function raise(release: NetHackRelease, hero: Health): string {
  if (!isMajorTrouble(release, hero)) {
    const wouldGain = !ignoresLowHp(release, hero) && cureGains(hero).length > 0;
    return wouldGain ? '**No.** At low HP it would add d5.' : '**No.** It takes low HP.';
  }
  if (cureGains(hero).length === 0) return `**No**, only a max under ${prayerCeiling(hero.xl)}.`;
  return sentences(
    hero.polymorphed
      ? `**Yes**, if the cure comes: the form's by d5, and your own if under ${prayerCeiling(hero.xl)}.`
      : '**Yes**, by d5, if the cure comes.',
    hero.maxHp < ALWAYS_LOW && `It ends at ${ALWAYS_LOW + 1} or more.`,
  );
}

function warning(hero: LowHpHero): string {
  if (!canBeWarned(hero)) return '**None.** Only an unchanging form gets one.';
  const text = warningFor(hero, hero.who, hero.intrinsics);
  const limit = warningLimit(hero.maxHp);
  if (!limit) return '**None.** It takes a max of 11 or more.';
  return sentences(
    text ? `**${text}**` : `**None.** One can come from ${figure(limit)} HP down.`,
    text && hero.polymorphed && `If your own form has just 1 HP, it is “${lastPointWarning(hero)}”`,
  );
}

function lastPointWarning(hero: LowHpHero): string | undefined {
  return warningFor({ ...hero, hp: 1, polymorphed: false }, hero.who, hero.intrinsics);
}

function stamina(hero: LowHpHero): string {
  const stopped = movementMessage(hero, hero.encumbrance);
  if (stopped) {
    const remedy = hero.encumbrance === 'overloaded' ? 'Drop something.' : 'Drop to Burdened, or heal.';
    return `**${stopped}** ${remedy}`;
  }
  if (movementMessage(hero, 'stressed')) return 'You can move, but not if Stressed.';
  const exertion = exertionPeriod(hero.encumbrance);
  return sentences(
    isAtLeast(hero.encumbrance, 'stressed')
      ? `You can move, until hurt and under ${staminaNeeded(hero.polymorphed)} HP.`
      : 'You can move.',
    exertion !== undefined && `Moving costs 1 HP every ${exertion} turns.`,
  );
}

function revival(release: NetHackRelease, hero: LowHpHero): string {
  const { hp, maxHp } = afterLifeSaving(release, hero, hero.con);
  return `${figure(hp)} of ${figure(maxHp)} HP`;
}

function atZero(release: NetHackRelease, hero: LowHpHero): string {
  if (hero.polymorphed && hero.unchanging) return '**You die**, as you are unchanging.';
  if (hero.polymorphed) {
    const amulet = hero.lifeSaving && 'The amulet is not used up.';
    return sentences('You return to your own form and HP.', amulet);
  }
  if (!hero.lifeSaving) return '**You die**, unless you wear life saving.';
  return `Life saving brings you back with ${revival(release, hero)}. It costs the amulet and 1 Con.`;
}

function findings(release: NetHackRelease, hero: LowHpHero): Phrase[] {
  const trouble = ignoresLowHp(release, hero)
    ? FORM_IN_FIVE
    : `major trouble starts at ${figure(lowHpRule(release, hero.maxHp, hero.xl).limit)} HP`;
  return [trouble, hero.lifeSaving && !hero.polymorphed && `life saving leaves ${revival(release, hero)}`];
}

export function lowHpFields(release: NetHackRelease, hero: LowHpHero): APIEmbedField[] {
  return [
    field('Prayer raises max', raise(release, hero)),
    field('Warning', warning(hero)),
    field('Stamina', stamina(hero)),
    field('At zero HP', atZero(release, hero)),
  ];
}

export function lowHpInFive(release: NetHackRelease, hero: LowHpHero): string | undefined {
  return inFive(release, (each) => findings(each, hero));
}

export function healthWords({ hp, maxHp, xl, polymorphed }: Health): string {
  return `${figure(hp)}/${figure(maxHp)} HP, level ${xl}${polymorphed ? ', polymorphed' : ''}`;
}

export function lowHpView(game: NetHackRelease, hero: LowHpHero): Message {
  const fields = [...lowHpFields(game, hero), ...notesField({}, lowHpInFive(game, hero))];
  return { embeds: [answerEmbed(game, { title: healthWords(hero), fields, color: COLOURS.warning })], private: true };
}
