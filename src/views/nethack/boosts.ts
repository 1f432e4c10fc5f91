// The replies of /hp boost for a nurse and a foocubus, and its page of every way to raise the maximum.

import type { APIEmbed } from 'discord-api-types/v10';
import { z } from 'zod';
import { summarise } from '../../dice/index.js';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import type { Message } from '../../discord/replies/reply.js';
import {
  BEST_NURSE_ODDS,
  FOOCUBUS_OUTCOMES,
  foocubusChance,
  NURSE_HEALING,
  NURSE_TRIES,
  NURSE_VANISHES,
  type NurseOdds,
  nurseLimits,
  nurseOdds,
} from '../../games/nethack/boosts.js';
import { heroAdviceOn } from '../../games/nethack/hero-advice.js';
import { type NetHackRelease, RELEASES } from '../../games/nethack/releases.js';
import { figure, percent } from '../../text.js';
import { fitsPhone } from '../phone.js';
import { rangeText } from '../roll/figures.js';
import { answerEmbed, type Basis, field, inFive, type NetHackGame, notesField, sentences } from './answer.js';

export interface NurseQuestion {
  readonly xl: number | undefined;
  readonly maxHp: number | undefined;
  readonly polymorphed: boolean;
}

function oddsWords({ perHit, perNurse }: NurseOdds): string {
  const total = perNurse < 0.005 ? 'under 0.01' : figure(perNurse);
  return `**1**, with a chance of **${percent(perHit)}** a hit. One nurse is worth ${total} on average.`;
}

function nurseGain({ xl, maxHp, polymorphed }: NurseQuestion): string {
  if (polymorphed) return oddsWords(BEST_NURSE_ODDS);
  if (xl === undefined || maxHp === undefined) {
    return `**1**, on 1 hit in ${NURSE_TRIES} at best. One nurse is worth ${BEST_NURSE_ODDS.perNurse} on average at best.`;
  }
  if (maxHp >= nurseLimits(xl).ceiling) return '**0.** Your max has reached the ceiling for your level.';
  return oddsWords(nurseOdds(xl, maxHp));
}

function nurseCeiling({ xl, polymorphed }: NurseQuestion): string {
  if (polymorphed) return 'None for a polymorphed form, which takes the gain in your place.';
  if (xl === undefined) return '25 × your level. The odds fall once your max reaches 7 × your level.';
  const { sure, ceiling } = nurseLimits(xl);
  return `${ceiling} at level ${xl}. The odds fall once your max reaches ${sure}.`;
}

const NURSE_LEAVES = `After 1 hit in ${NURSE_TRIES * NURSE_VANISHES} she vanishes, and after 1 in 33 she flees.`;

/** Its state is the release. */
export const NURSE_RULES = controlKey('nurse.rules', z.tuple([z.string()]));

export function nurseRulesView(game: NetHackGame): Message {
  const description = [...heroAdviceOn(game.id, 'nurse', 'nurse-hurts'), NURSE_LEAVES].join('\n');
  return { embeds: [{ ...answerEmbed(game, 'Nurse dancing: the full rules', []), description }], private: true };
}

export function nurseView(game: NetHackGame, question: NurseQuestion, basis: Basis): Message {
  const healing = summarise(NURSE_HEALING);
  const hands = (release: NetHackRelease): string[] => [
    RELEASES[release].nurseIgnoresNonWeapons ? 'you may wield a non-weapon' : '',
  ];
  const layout = (isWhole: boolean): APIEmbed =>
    answerEmbed(game, 'Nurse dancing', [
      field('Max gain', nurseGain(question)),
      field(
        'First',
        sentences(...heroAdviceOn(game.id, 'nurse'), ...(isWhole ? heroAdviceOn(game.id, 'nurse-hurts') : [])),
      ),
      field('Ceiling', nurseCeiling(question)),
      field('Average', `${figure(healing.mean)} healed a hit`, true),
      field('Range', rangeText(healing), true),
      ...(isWhole ? [field('Rule', NURSE_LEAVES)] : []),
      ...notesField(basis, inFive(game.id, hands)),
    ]);
  return fitsPhone(layout(true))
    ? { embeds: [layout(true)] }
    : { embeds: [layout(false)], components: [row(button('Full rules', customId(NURSE_RULES, [game.id])))] };
}

function outcomeOdds(good: number): string {
  const [each, eachBad] = [good, 1 - good].map((chance) => percent(chance / FOOCUBUS_OUTCOMES));
  return `**${percent(good)}** that it goes well.\nGain a level ${each}, full heal ${each}.\nLose a level ${eachBad}, lose 6 to 15 HP ${eachBad}.`;
}

/** `charm` is Charisma plus Intelligence, if known. */
export function foocubusView(game: NetHackGame, charm: number | undefined, basis: Basis): Message {
  const mostCharm = RELEASES[game.id].mostFoocubusCharm;
  const best = (release: NetHackRelease): number => foocubusChance(release, charm ?? Number.POSITIVE_INFINITY);
  const rule = sentences(
    'It goes well with a chance of (Cha + Int + 1) in 35,',
    foocubusChance(game.id, mostCharm) === 1
      ? `so surely from a sum of ${mostCharm}.`
      : `where the sum counts as ${mostCharm} at most.`,
    charm === undefined && 'One good outcome in five is a level, and one bad one in five drains a level.',
  );
  const bestCase = `${percent(best(game.id))} that it goes well, at best. Give \`cha\` and \`int\` for your own odds.`;
  const fields = [
    field('Max gain', '**0** by itself. Your max changes only with a level gained or drained.'),
    field('Chance', charm === undefined ? bestCase : outcomeOdds(best(game.id))),
    field('Rule', rule),
    ...notesField(
      basis,
      inFive(game.id, (release) => [`the chance is at most ${percent(best(release))}`]),
    ),
  ];
  return { embeds: [answerEmbed(game, 'A foocubus (incubus or succubus)', fields)] };
}

export function allBoostsView(game: NetHackGame, basis: Basis): Message {
  const description = heroAdviceOn(game.id, 'raising-max')
    .map((way) => `- ${way}`)
    .join('\n');
  return { embeds: [{ ...answerEmbed(game, 'Every way to raise your maximum HP', notesField(basis)), description }] };
}
