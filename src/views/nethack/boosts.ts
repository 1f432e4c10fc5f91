// The replies of /hp boost for a potion, a nurse and a foocubus, and its page of every way to raise the maximum.

import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { z } from 'zod';
import { printDice, type Quantity, summarise } from '../../dice/index.js';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import { inlineCode } from '../../discord/replies/markdown.js';
import type { Message } from '../../discord/replies/reply.js';
import { heroAdviceOn } from '../../games/nethack/advice.js';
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
  overshootChance,
  POTION_GAINS,
  type Potion,
  potionHealing,
  type State,
} from '../../games/nethack/boosts.js';
import type { NetHackRelease } from '../../games/nethack/releases.js';
import { capitalised, figure, listed, percent } from '../../text.js';
import { type Phrase, sentences, spelledOut } from '../monster/words.js';
import { fitsPhone } from '../phone.js';
import { rangeText } from '../roll/figures.js';
import { adviceText, answerEmbed, field, inFive, notesField, unusedOptions } from './answer.js';

/** The options as they were given. Each source takes some, and names the rest as not used. */
export type BoostOptions = Readonly<
  { state?: State; polymorphed?: boolean } & Partial<Record<'hp' | 'max_hp' | 'xl' | 'luck' | 'cha' | 'int', number>>
>;

export function notForSource(rest: BoostOptions): Phrase {
  return unusedOptions(rest, 'this source works the same regardless');
}

/** Names options that count only together, if some but not all of them were given. */
function incomplete(together: Record<string, number | undefined>): Phrase {
  const absent = Object.keys(together).filter((name) => together[name] === undefined);
  return absent.length > 0 && unusedOptions(together, `it also takes ${listed(absent.map(inlineCode))}`);
}

/** `missing` is the HP short of the maximum, if known. */
function potionGain(gain: number, healing: Quantity, missing: number | undefined): string {
  if (gain === 0) return '**0.** A cursed potion never raises your max.';
  if (missing === undefined) return `**${gain}**, if it heals more than you are missing. At full health that is sure.`;
  if (missing === 0) return `**${gain}**, for sure (100%), as you are at full health.`;
  const chance = overshootChance(healing, missing);
  const odds = chance === 0 ? '**it cannot** (0%)' : `a chance of **${percent(chance)}**`;
  return `${gain} only if it heals more than the ${figure(missing)} HP you are missing: ${odds}.`;
}

function potionFindings(gain: number, healing: Quantity, missing: number | undefined): Phrase[] {
  return [
    `it heals ${printDice(healing)}, ${figure(summarise(healing).mean)} on average`,
    gain > 0 && missing !== undefined && `the chance of the gain is ${percent(overshootChance(healing, missing))}`,
  ];
}

export function potionView(game: NetHackRelease, potion: Potion, given: BoostOptions): Message {
  const { state = 'uncursed', hp, max_hp, ...rest } = given;
  const missing = hp === undefined || max_hp === undefined ? undefined : max_hp - hp;
  const gain = POTION_GAINS[potion][state];
  const healing = potionHealing(game, potion, state);
  const summary = summarise(healing);
  const rule = sentences(
    `It heals ${printDice(healing)}, up to your max.`,
    gain > 0 && 'With any left over, you end at the new max; healing exactly to max gains nothing.',
    potion === 'full-healing' && state === 'blessed' && 'It also gives back one lost level.',
    'If you are polymorphed, all of it goes to the form.',
  );
  const unused = [incomplete({ hp, max_hp }), notForSource(rest)];
  const five = inFive(game, (release) => potionFindings(gain, potionHealing(release, potion, state), missing));
  const fields = [
    field('Average', `${figure(summary.mean)} healed`, true),
    field('Range', rangeText(summary), true),
    field('Max gain', potionGain(gain, healing, missing)),
    field('Rule', rule),
    ...notesField({ assumed: [!given.state && 'an uncursed potion'], unused }, five),
  ];
  return { embeds: [answerEmbed(game, { title: `${capitalised(state)} potion of ${spelledOut(potion)}`, fields })] };
}

function oddsWords({ perHit, perNurse }: NurseOdds): string {
  const total = perNurse < 0.005 ? 'under 0.01' : figure(perNurse);
  return `**1**, with a chance of **${percent(perHit)}** a hit. One nurse is worth ${total} on average.`;
}

function nurseGain({ xl, max_hp: maxHp, polymorphed }: BoostOptions): string {
  if (polymorphed) return oddsWords(BEST_NURSE_ODDS);
  if (xl === undefined || maxHp === undefined) {
    return `**1**, on 1 hit in ${NURSE_TRIES} at best. One nurse is worth ${BEST_NURSE_ODDS.perNurse} on average at best.`;
  }
  if (maxHp >= nurseLimits(xl).ceiling) return '**0.** Your max has reached the ceiling for your level.';
  return oddsWords(nurseOdds(xl, maxHp));
}

function nurseCeiling({ xl, polymorphed }: BoostOptions): string {
  if (polymorphed) return 'None for a polymorphed form, which takes the gain in your place.';
  if (xl === undefined) return '25 × your level. The odds fall once your max reaches 7 × your level.';
  const { sure, ceiling } = nurseLimits(xl);
  return `${ceiling} at level ${xl}. The odds fall once your max reaches ${sure}.`;
}

const NURSE_LEAVES = `After 1 hit in ${NURSE_TRIES * NURSE_VANISHES} she vanishes, and after 1 in 33 she flees.`;

/** Its state is the release. */
export const NURSE_RULES = controlKey('nurse.rules', z.tuple([z.string()]));

export function nurseRulesView(game: NetHackRelease): Message {
  const description = [...heroAdviceOn(game, 'nurse', 'nurse-hurts'), NURSE_LEAVES].join('\n');
  return { embeds: [answerEmbed(game, { title: 'Nurse dancing: the full rules', description })], private: true };
}

export function nurseView(game: NetHackRelease, given: BoostOptions): Message {
  const { xl, max_hp, polymorphed, ...rest } = given;
  const healing = summarise(NURSE_HEALING);
  const unused = polymorphed
    ? [notForSource({ xl, max_hp, ...rest })]
    : [xl === undefined && incomplete({ xl, max_hp }), notForSource(rest)];
  const five = inFive(game, (release) => [release.nurseIgnoresNonWeapons && 'you may wield a non-weapon']);
  const layout = (first: string, ...rule: APIEmbedField[]): APIEmbed => {
    const fields = [
      field('Max gain', nurseGain(given)),
      field('First', first),
      field('Ceiling', nurseCeiling(given)),
      field('Average', `${figure(healing.mean)} healed a hit`, true),
      field('Range', rangeText(healing), true),
      ...rule,
      ...notesField({ assumed: [polymorphed === undefined && 'your own form'], unused }, five),
    ];
    return answerEmbed(game, { title: 'Nurse dancing', fields });
  };
  const whole = layout(adviceText(game, 'nurse', 'nurse-hurts'), field('Rule', NURSE_LEAVES));
  if (fitsPhone(whole)) return { embeds: [whole] };
  const fullRules = button('Full rules', customId(NURSE_RULES, [game.id]));
  return { embeds: [layout(adviceText(game, 'nurse'))], components: [row(fullRules)] };
}

function outcomeOdds(good: number): string {
  const [each, eachBad] = [good, 1 - good].map((chance) => percent(chance / FOOCUBUS_OUTCOMES));
  return `**${percent(good)}** that it goes well.\nGain a level ${each}, full heal ${each}.\nLose a level ${eachBad}, lose 6 to 15 HP ${eachBad}.`;
}

export function foocubusView(game: NetHackRelease, { cha, int, ...rest }: BoostOptions): Message {
  const charm = cha === undefined || int === undefined ? undefined : cha + int;
  const mostCharm = game.mostFoocubusCharm;
  const best = (release: NetHackRelease): number => foocubusChance(release, charm ?? Number.POSITIVE_INFINITY);
  const rule = sentences(
    'It goes well with a chance of (Cha + Int + 1) in 35,',
    foocubusChance(game, mostCharm) === 1
      ? `so surely from a sum of ${mostCharm}.`
      : `where the sum counts as ${mostCharm} at most.`,
    charm === undefined && 'One good outcome in five is a level, and one bad one in five drains a level.',
  );
  const bestCase = `${percent(best(game))} that it goes well, at best. Give \`cha\` and \`int\` for your own odds.`;
  const five = inFive(game, (release) => [`the chance is at most ${percent(best(release))}`]);
  const fields = [
    field('Max gain', '**0** by itself. Your max changes only with a level gained or drained.'),
    field('Chance', charm === undefined ? bestCase : outcomeOdds(best(game))),
    field('Rule', rule),
    ...notesField({ unused: [incomplete({ cha, int }), notForSource(rest)] }, five),
  ];
  return { embeds: [answerEmbed(game, { title: 'A foocubus (incubus or succubus)', fields })] };
}

export function allBoostsView(game: NetHackRelease, given: BoostOptions): Message {
  const fields = notesField({ unused: [unusedOptions(given, 'no one `source` was chosen')] });
  const description = heroAdviceOn(game, 'raising-max')
    .map((way) => `- ${way}`)
    .join('\n');
  return { embeds: [answerEmbed(game, { title: 'Every way to raise your maximum HP', description, fields })] };
}
