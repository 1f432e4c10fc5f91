// /fight attack, save, condition and rest.

import type { SuggestContext } from '../../src/discord/context.js';
import type { MessageReply } from '../../src/discord/replies/reply.js';
import { actionsOf } from '../../src/fight/actions.js';
import { attack, attackerOf } from '../../src/fight/attack.js';
import { condition, conditionsOffered, conditionsShown, MAX_ROUNDS } from '../../src/fight/conditions.js';
import { rest } from '../../src/fight/rest.js';
import { type SaveOrder, save, saveNames } from '../../src/fight/saves.js';
import { readAttack, readSaveBonus } from '../../src/fight/typed.js';
import { combatRulesOf } from '../../src/games/index.js';
import { unlessRefused } from '../../src/refusal.js';
import { keyOf } from '../../src/text.js';
import { readingRemarks } from '../../src/views/fight/step.js';
import { defineCommand } from '../common/define.js';
import { seedOption } from '../common/rolling.js';
import type { Services } from '../common/services.js';
import {
  combatantNames,
  completeList,
  d20Option,
  type FightContext,
  fightForSuggestions,
  legendaryOption,
  takeStep,
  targetOption,
  targetsOption,
} from './shared.js';

type Optional<Key extends string> = Partial<Record<Key, string>>;

interface TypedAttack extends Optional<'by' | 'with' | 'bonus' | 'damage' | 'd20' | 'seed'> {
  readonly target: string;
  readonly ac?: number;
}

export function makeAttack(typed: TypedAttack, context: FightContext): Promise<MessageReply> {
  const { target, by, ac, d20, seed } = typed;
  const order = { target, by, ac, ...readAttack(typed.with, typed.bonus, typed.damage) };
  const { bonus, damage } = order;
  const typesFigures = Boolean(bonus?.bonuses.length || damage);
  const extras = { d20, seed, remarks: damage && readingRemarks(damage), typesFigures };
  return takeStep(context, (fight, actor) => attack(fight, actor, order), extras);
}

/** Only for an attacker that the asker may move. */
async function suggestActions(typed: string, context: SuggestContext<Services>): Promise<string[]> {
  const fight = await fightForSuggestions(context);
  const attacker = fight && unlessRefused(() => attackerOf(fight, context.asker, context.filled.by || undefined));
  const actions = attacker ? actionsOf(attacker) : [];
  return actions.map(({ name }) => name).filter((name) => keyOf(name).includes(keyOf(typed)));
}

export const attackCommand = defineCommand({
  name: 'attack',
  description: 'Roll to hit and deal the damage, or use a breath',
  secretOptions: true,
  options: {
    target: targetOption,
    by: {
      type: 'text',
      description: 'Who attacks. Left out, you or whose turn it is',
      suggest: async (typed, context) => completeList(typed, await combatantNames(context)),
    },
    with: { type: 'text', description: 'An action, or a name to remember this one by', suggest: suggestActions },
    bonus: { type: 'text', description: 'Such as +5, +5 adv, +11/+6, +3 touch, or adv alone' },
    damage: { type: 'text', description: 'Such as 1d8+3 slashing + 1d6 fire', maxLength: 200 },
    d20: d20Option,
    seed: seedOption,
  },
  examples: [
    '/fight attack target:Ogre by:Mira with:Longsword bonus:+5 damage:1d8+3 slashing',
    '/fight attack target:Mira by:Ogre d20:9',
  ],
  run: (typed, context) => makeAttack(typed, context),
});

interface TypedSave extends Optional<'save' | 'bonus' | 'd20' | 'seed'> {
  readonly target: string;
  readonly legendary?: boolean;
}

export function makeSave({ d20, seed, bonus, ...typed }: TypedSave, context: FightContext): Promise<MessageReply> {
  const order: SaveOrder = { ...typed, ...(bonus !== undefined && readSaveBonus(bonus)) };
  const extras = { d20, seed, typesFigures: order.bonus !== undefined };
  return takeStep(context, (fight, actor) => save(fight, actor, order), extras);
}

async function suggestSaves(typed: string, context: SuggestContext<Services>): Promise<string[]> {
  const { game = '' } = (await fightForSuggestions(context)) ?? {};
  const saves = [...saveNames(combatRulesOf(game).table), 'made', 'failed'];
  return /\d/.test(typed) ? [typed] : completeList(typed, saves);
}

export const saveCommand = defineCommand({
  name: 'save',
  description: 'Roll a saving throw, and apply what follows',
  secretOptions: true,
  options: {
    target: targetOption,
    save: {
      type: 'text',
      description: 'Such as wis 14, death, concentration, or made',
      required: true,
      suggest: suggestSaves,
    },
    bonus: { type: 'text', description: 'Such as +3 or +3 adv. It is remembered' },
    d20: d20Option,
    legendary: legendaryOption,
    seed: seedOption,
  },
  examples: ['/fight save target:Mira save:wis 14 bonus:+2'],
  run: makeSave,
});

async function suggestConditions(typed: string, context: SuggestContext<Services>): Promise<string[]> {
  const { game = '', combatants = [] } = (await fightForSuggestions(context)) ?? {};
  const held = combatants.flatMap(conditionsShown);
  return completeList(typed, [...new Set([...held, ...conditionsOffered(game)])]);
}

export const conditionCommand = defineCommand({
  name: 'condition',
  description: 'Give or remove a condition, or any label',
  options: {
    target: targetOption,
    name: {
      type: 'text',
      description: 'Such as prone, concentrating or Bless',
      required: true,
      suggest: suggestConditions,
    },
    rounds: { type: 'integer', description: 'How many of its own turns it lasts', min: 1, max: MAX_ROUNDS },
    remove: { type: 'boolean', description: 'Take it off' },
  },
  examples: [
    '/fight condition target:Ogre name:restrained rounds:2',
    '/fight condition target:Ogre name:restrained remove:true',
  ],
  run: (order, context) => takeStep(context, (fight, actor) => condition(fight, actor, order)),
});

export const restCommand = defineCommand({
  name: 'rest',
  description: 'Rest the characters, in a fight or between two',
  secretOptions: true,
  options: {
    kind: { type: 'choice', description: 'How long', choices: ['short', 'long'], required: true },
    target: targetsOption('Who rests. Left out, all of yours'),
    hit_dice: { type: 'text', description: 'How many to spend, or dice such as 2d10+4' },
    seed: seedOption,
  },
  examples: ['/fight rest kind:short target:Mira hit_dice:2d10+4', '/fight rest kind:long'],
  run: ({ hit_dice: hitDice, seed, ...order }, context) =>
    takeStep(context, (fight, actor) => rest(fight, actor, { ...order, hitDice }), { seed }),
});
