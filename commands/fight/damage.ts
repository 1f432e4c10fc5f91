// /fight damage, heal and temp.

import { DAMAGE_TYPES, parseAmount, QUALITIES } from '../../src/dice/index.js';
import type { MessageReply } from '../../src/discord/replies/reply.js';
import { damage, giveTemp, heal } from '../../src/fight/amounts.js';
import { namesACure, readHit } from '../../src/fight/typed.js';
import { readingRemarks } from '../../src/views/fight/step.js';
import { defineCommand } from '../common/define.js';
import { seedOption } from '../common/rolling.js';
import {
  completeList,
  d20Option,
  type FightContext,
  legendaryOption,
  takeStep,
  targetOption,
  targetsOption,
} from './shared.js';

const amountOption = { type: 'text', description: 'A number or dice', required: true, maxLength: 500 } as const;

interface Typed extends Partial<Record<'type' | 'half' | 'bypass' | 'save' | 'd20' | 'source' | 'seed', string>> {
  readonly target: string;
  readonly amount: string;
  readonly legendary?: boolean;
}

export function dealDamage({ d20, seed, ...typed }: Typed, context: FightContext): Promise<MessageReply> {
  const order = { ...typed, damage: readHit(typed.amount, typed.type, typed.bypass) };
  const remarks = readingRemarks(order.damage);
  return takeStep(context, (fight, actor) => damage(fight, actor, order), { d20, seed, remarks });
}

export function giveAid(action: 'heal' | 'temp', typed: Typed, context: FightContext): Promise<MessageReply> {
  const { target, amount, source, seed } = typed;
  const parsed = parseAmount(amount, { temporary: action === 'temp' });
  const aid = { target, source, quantity: parsed.quantity, isCure: namesACure(amount) };
  const give = action === 'heal' ? heal : giveTemp;
  return takeStep(context, (fight, actor) => give(fight, actor, aid), { seed, remarks: readingRemarks(parsed) });
}

export const damageCommand = defineCommand({
  name: 'damage',
  description: 'Deal damage to one target or several',
  options: {
    target: targetOption,
    amount: { ...amountOption, description: 'Such as 7, 1d12+6 crit or 10 slashing + 6 fire' },
    type: {
      type: 'text',
      description: 'Fire, slashing and so on. Left out, a weapon',
      suggest: (typed) => DAMAGE_TYPES.filter((type) => type.startsWith(typed.trim().toLowerCase())),
    },
    half: targetsOption('The targets who saved for half'),
    bypass: {
      type: 'text',
      description: 'What gets past defences: magic, silver…',
      suggest: (typed) => completeList(typed, QUALITIES),
    },
    save: { type: 'text', description: 'Such as dex 15, or con 13 negates' },
    d20: d20Option,
    legendary: legendaryOption,
    seed: seedOption,
  },
  examples: ['/fight damage target:Goblin 1 amount:1d8+3', '/fight damage target:goblins amount:1d4 fire save:dex 15'],
  run: (values, context) => dealDamage(values, context),
});

export const healCommand = defineCommand({
  name: 'heal',
  description: 'Heal one target or several',
  secretOptions: true,
  options: { target: targetOption, amount: amountOption, seed: seedOption },
  examples: ['/fight heal target:Mira amount:2d4+2'],
  run: (values, context) => giveAid('heal', values, context),
});

export const tempCommand = defineCommand({
  name: 'temp',
  description: 'Give temporary hit points',
  secretOptions: true,
  options: {
    target: targetOption,
    amount: amountOption,
    source: { type: 'text', description: 'The effect. In 3.5, different ones stack' },
    seed: seedOption,
  },
  examples: ['/fight temp target:Mira amount:1d8+3 source:aid'],
  run: (values, context) => giveAid('temp', values, context),
});
