// The reply of /hp monster, for every game, and the buttons that lead to it.

import { z } from 'zod';
import { controlKey } from '../../discord/controls.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Component, Message } from '../../discord/replies/reply.js';
import { type HitPoints, HP_METHODS, type HpMethod, hitPointsOf, type Monster, rulesetOf } from '../../games/index.js';
import type { Circumstances } from '../../games/nethack/monster-level.js';
import { Refusal } from '../../refusal.js';
import { capitalised, clipped, figure, present } from '../../text.js';
import type { Named } from '../bestiary/choices.js';
import { trackButton } from '../fight/keys.js';
import { field, fiveLine, notesField, unusedOptions } from '../nethack/answer.js';
import { storedCircumstances, toStored } from '../nethack/circumstances.js';
import { MAX_COUNT, oddsButton, rollButton, rollKeys } from '../roll/controls.js';
import { rangeText } from '../roll/figures.js';
import type { RollSubject } from '../roll/reply.js';
import { viewOf } from './families.js';
import { noteLine, type Phrase } from './words.js';

const count = z.int().min(1).max(MAX_COUNT);

/** The game, the monster and how many to track, then the level, depth, hero's level and plane where they were given. */
const monsterState = z.tuple([z.string(), z.string(), count, ...storedCircumstances]);

export type MonsterState = z.infer<typeof monsterState>;

export const MONSTER_HP_KEYS = rollKeys('mhp', monsterState);

/** The menu for an ambiguous name: the count, the method and the circumstances. A typed seed is in the footer. */
export const PICK_MONSTER_HP = controlKey('mhp.pick', z.tuple([count, z.enum(HP_METHODS), ...storedCircumstances]));

export function monsterHpState(monster: Monster, count: number, given: Circumstances): MonsterState {
  return [monster.game.id, monster.id, count, ...toStored(given)];
}

/** Roll HP and Odds, for a monster's entry. One without dice has neither. */
export function hitPointButtons(monster: Monster): Component[] {
  if (!hitPointsOf(monster)) return [];
  const state = monsterHpState(monster, 1, {});
  return [rollButton(MONSTER_HP_KEYS, state, 'Roll HP'), oddsButton(MONSTER_HP_KEYS, state)];
}

export interface MonsterHpQuestion extends Named {
  readonly given: Circumstances;
  readonly count: number;
  readonly method: HpMethod;
  /** The same monster in NetHack 5.0, if this is an earlier release. */
  readonly inFive: Monster | undefined;
  readonly seed?: string;
}

function titleOf(monster: Monster): string {
  return escapeText(clipped(capitalised(monster.name), 100));
}

function descriptionOf({ monster, note }: MonsterHpQuestion, ...parts: Phrase[]): string {
  return present(noteLine(note), present(escapeText(monster.game.label), ...parts).join(' · ')).join('\n');
}

function outcome(hp: HitPoints | undefined): string {
  if (!hp) return '';
  return hp.min === hp.max ? `always ${rangeText(hp)}` : `${rangeText(hp)}, average ${figure(hp.mean)}`;
}

function fixedFigure(hp: HitPoints, method: HpMethod): RollSubject['fixed'] {
  if (method === 'roll') return undefined;
  if (method === 'max') return { value: hp.max, note: 'the maximum' };
  return {
    value: hp.average,
    note: hp.printed === undefined ? 'the average, rounded down' : 'as the stat block lists',
  };
}

export function monsterSubject(question: MonsterHpQuestion): RollSubject {
  const { monster, given, count, method, seed, inFive } = question;
  const hp = hitPointsOf(monster, given);
  const words = viewOf(monster).hitPointWords(monster, given);
  if (!hp) throw new Refusal(`${monster.name} has no dice. ${words.rule}`);
  const unused = [...(words.unused ?? []), method !== 'roll' && unusedOptions({ seed }, 'nothing is rolled')];
  const five = inFive && fiveLine([outcome(hp)], [outcome(hitPointsOf(inFive, given))]);
  const level = hp.level !== undefined && `level ${hp.level}`;
  const amount = `${hp.dice}${hp.min === hp.max ? ' HP' : ''}${rulesetOf(monster).estimatesHitPoints ? ' (estimate)' : ''}`;
  return {
    title: titleOf(monster),
    description: descriptionOf(question, level, amount),
    quantity: hp.quantity,
    fixed: fixedFigure(hp, method),
    rule: words.rule,
    fields: notesField({ assumed: words.assumed, unused }, ...words.exceptions, five),
    buttons: [trackButton(monster, { ...given, count, method })],
  };
}

export function noDiceView(question: MonsterHpQuestion): Message {
  const { monster, given, count, method, seed } = question;
  const options = {
    ...given,
    seed,
    count: count > 1 ? count : undefined,
    method: method === 'roll' ? undefined : method,
  };
  const fields = [
    field('Result', `${viewOf(monster).hitPointWords(monster, given).rule} It has no dice to roll.`),
    field('In a fight', 'Add it with `/fight add`, and give that figure as `hp`.'),
    ...notesField({ unused: [unusedOptions(options, 'nothing is rolled')] }),
  ];
  return { embeds: [{ title: titleOf(monster), description: descriptionOf(question), fields }] };
}
