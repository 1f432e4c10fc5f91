import { range } from 'd3-array';
import { z } from 'zod';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import { codeBlock } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import { emergenciesShownBy } from '../../games/nethack/emergencies.js';
import { TOP_XL } from '../../games/nethack/monster-level.js';
import {
  type Convalescent,
  type Healing,
  hpPerTurn,
  ROLLED_PERIOD,
  recoveryOf,
  turnsToFull,
} from '../../games/nethack/regeneration.js';
import type { NetHackRelease } from '../../games/nethack/releases.js';
import { RANGES, type Status } from '../../games/nethack/status.js';
import { capitalised, counted, figure } from '../../text.js';
import { sentences } from '../monster/words.js';
import {
  answerEmbed,
  type Basis,
  COLOURS,
  field,
  inFive,
  notesField,
  type Typed,
  unreadWords,
  unusedOptions,
} from './answer.js';
import { intWithin } from './circumstances.js';
import { alarmLines, emergencyButtons } from './emergency.js';

/** The release, Con, and whether the hero regenerates. */
export const REGEN_BY_LEVEL = controlKey(
  'regen.levels',
  z.tuple([z.string(), intWithin(RANGES.attribute), z.boolean()]),
);

export interface RegenQuestion extends Convalescent {
  readonly hp: number;
  readonly maxHp: number;
  readonly status: Status;
  readonly typed: Typed<'xl' | 'con' | 'regeneration' | 'encumbrance' | 'resting'>;
}

function steadyRule(period: number, hero: Convalescent): string {
  const rate = `1 HP every ${period === 1 ? 'turn' : `${period} turns`}`;
  if (hero.polymorphed)
    return `A polymorphed form${hero.regeneration ? ' that regenerates' : period === 1 ? ' in restful sleep' : ''} heals ${rate}.`;
  if (hero.regeneration) return `Regeneration heals ${rate}.`;
  if (hero.xl >= 10) return `From level 10, with Con 12 or less, you heal ${rate}.`;
  return `At level ${hero.xl} you heal ${rate}. Con counts only from level 10.`;
}

function healingRule(healing: Healing, hero: Convalescent): string {
  switch (healing.kind) {
    case 'none':
      return hero.moving
        ? `Nothing heals while you move ${capitalised(hero.encumbrance)}, unless you have regeneration.`
        : `In this release a form heals nothing while ${capitalised(hero.encumbrance)}, even at rest, unless it regenerates.`;
    case 'steady':
      return steadyRule(healing.period, hero);
    case 'rolled':
      return sentences(
        `Every ${ROLLED_PERIOD} turns you heal d${healing.sides} (your Con), but at most ${healing.most} (your level less 9).`,
        healing.between > 0 && 'Regeneration gives 1 HP on each turn between.',
      );
    case 'chance':
      return sentences(
        `Each turn you heal 1 HP with a chance of ${healing.percent}% (your level plus your Con).`,
        healing.sure > 0 && `${hero.restfulSleep ? 'Restful sleep' : 'Regeneration'} adds ${healing.sure} every turn.`,
      );
  }
}

function rule(release: NetHackRelease, hero: Convalescent): string {
  const { healing, exertion } = recoveryOf(release, hero);
  return sentences(
    healingRule(healing, hero),
    exertion !== undefined &&
      (healing.kind === 'none'
        ? 'At 1 HP you pass out, in place of losing the last.'
        : 'The turns to full count what moving costs.'),
    hero.encumbrance === 'burdened' && 'Being Burdened costs no HP.',
    hero.encumbrance === 'overloaded' && hero.moving && 'Overloaded, you can move only on the Plane of Air.',
    hero.polymorphed &&
      (release.loadStopsRestingForms
        ? 'Your own HP heal while the form is at full health.'
        : 'Your own HP wait until you change back.'),
    hero.polymorphed && 'An eel out of water does not heal, and can lose HP.',
  );
}

interface Outlook {
  readonly perTurn: number;
  readonly turns: number;
}

function outlookOf(release: NetHackRelease, hero: RegenQuestion): Outlook {
  const recovery = recoveryOf(release, hero);
  return { perTurn: hpPerTurn(recovery), turns: turnsToFull(recovery, hero.maxHp - hero.hp) };
}

function inWords({ perTurn, turns }: Outlook): string {
  const full = Number.isFinite(turns) ? `full in ${counted(turns, 'turn')}` : 'never full';
  return `${figure(perTurn)} HP a turn, ${full}`;
}

function basisOf(release: NetHackRelease, hero: RegenQuestion): Basis {
  const { typed, status, polymorphed, restfulSleep } = hero;
  const assumed = [
    !polymorphed && !typed.con && !status.con && `Con ${hero.con}`,
    typed.regeneration === undefined && 'no regeneration',
    !typed.encumbrance && !status.encumbrance && 'unencumbered',
    hero.moving && typed.resting === undefined && 'moving',
  ];
  const isPlainRest = restfulSleep && !release.regeneratesByChance;
  const unused = [
    unreadWords(status),
    polymorphed && unusedOptions({ xl: typed.xl, con: typed.con }, 'every form heals at the same rate'),
    isPlainRest && unusedOptions({ restful_sleep: true }, 'it heals only in 5.0; here it is plain rest'),
  ];
  return { assumed, unused };
}

export function regenView(game: NetHackRelease, hero: RegenQuestion): Message {
  const alarms = emergenciesShownBy(game, hero.status.conditions);
  const outlook = outlookOf(game, hero);
  const { perTurn, turns } = outlook;
  const heals = Number.isFinite(turns);
  const atRest = !heals && hero.moving ? outlookOf(game, { ...hero, moving: false }) : undefined;
  const five = inFive(game, (release) => [inWords(release === game ? outlook : outlookOf(release, hero))]);
  const { exertion } = recoveryOf(game, hero);
  const cost = exertion === undefined ? '' : `, and moving costs 1 HP every ${exertion} turns`;
  const fields = [
    field('Per turn', `${figure(perTurn)} HP${cost}`, true),
    field('Turns to full', heals ? `${figure(turns)}${turns ? ' on average' : ': you are unhurt'}` : 'Never', true),
    field('Rule', rule(game, hero)),
    ...notesField(basisOf(game, hero), atRest && `Standing still: ${inWords(atRest)}.`, five),
  ];
  const title = `Healing from ${figure(hero.hp)} to ${figure(hero.maxHp)} HP${hero.polymorphed ? ', polymorphed' : ` at level ${hero.xl}`}`;
  const color = heals && alarms.length === 0 ? COLOURS.calm : COLOURS.warning;
  const byLevel = button('By level', customId(REGEN_BY_LEVEL, [game.id, hero.con, hero.regeneration]));
  return {
    embeds: [answerEmbed(game, { title, description: alarmLines(alarms).join('\n') || undefined, fields, color })],
    components: [row(...emergencyButtons(game, alarms), byLevel)],
  };
}

const ROWS = 10;

export function regenTableView(
  game: NetHackRelease,
  given: Pick<Convalescent, 'con' | 'regeneration'>,
  rest: Typed<string> = {},
): Message {
  const at = (xl: number): Convalescent => ({
    ...given,
    xl,
    polymorphed: false,
    encumbrance: 'unencumbered',
    moving: true,
    restfulSleep: false,
  });
  const cell = (xl: number): string =>
    `${String(xl).padStart(2)} ${(100 * hpPerTurn(recoveryOf(game, at(xl)))).toFixed(1).padStart(6)}`;
  const columns = range(0, TOP_XL, ROWS);
  const rows = range(ROWS).map((place) => columns.map((first) => cell(first + place + 1)));
  const table = [columns.map(() => 'XL     HP'), ...rows].map((cells) => cells.join(' | ')).join('\n');
  const title = `HP healed in 100 turns, with Con ${given.con}${given.regeneration ? ' and regeneration' : ''}`;
  const remark = 'Give `status`, or `xl`, `hp` and `max_hp`, for the turns to full.';
  const fields = notesField({ remark, unused: [unusedOptions(rest, 'the table is for your own form, unhindered')] });
  return { embeds: [answerEmbed(game, { title, description: codeBlock(table), fields })] };
}
