// Short and long rests, for a fight's characters or, between fights, the party's.
import { atLeast, dice, diceThrown, parseAmount, printDice, type Quantity, sum } from '../dice/index.js';
import { gameById } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { counted, quoted } from '../text.js';
import { limitedAttacks } from './actions.js';
import { Draft, type Mover, missingFigure, tableRulesOf } from './draft.js';
import type { Step } from './events.js';
import { type Combatant, type Condition, creatureFor, type Fight, fighterOf, presentIn } from './fight.js';
import { consistent } from './health.js';
import { isPassing, ruleFor } from './inflict.js';
import { findTargets } from './names.js';
import { controls, fightOrParty, requireControl } from './permissions.js';
import { calmed } from './rage.js';

export interface RestOrder {
  readonly kind: 'short' | 'long';
  readonly target?: string;
  /** How many to spend, or the dice themselves. */
  readonly hitDice?: string;
}

/** What `2d10+4` tells of a character's Hit Dice: each is a d10, and adds 2. */
function learnedFrom(quantity: Quantity): { sides: number[]; bonus: number } | undefined {
  const [group, flat = { kind: 'constant', value: 0 }, more] = quantity.kind === 'sum' ? quantity.terms : [quantity];
  if (group?.kind !== 'dice' || flat.kind !== 'constant' || more || flat.value % group.count !== 0) return undefined;
  return { sides: [group.sides], bonus: flat.value / group.count };
}

function hitDiceTyped(typed: string): { count: number; given?: Quantity } {
  const wanted = /^\s*(\d{1,3})(?:\s*(?:hd|(?:hit )?di(?:c?e)))?\s*$/i.exec(typed)?.[1];
  const { quantity: given, comment } = wanted === undefined ? parseAmount(typed) : {};
  const count = given ? Math.round(diceThrown(given)) : Number(wanted);
  if (count > 0 && !comment) return { count, given };
  const fault = comment ? `${quoted(comment)} says nothing of Hit Dice.` : `${quoted(typed)} spends no Hit Dice.`;
  throw new Refusal(`${fault} Give how many, or the dice.`, { example: 'hit_dice:2d10+4' });
}

function spendHitDice(draft: Draft, who: Combatant, typed: string): Quantity {
  const rule = tableRulesOf(who, 'rests').hitDice;
  if (!rule) throw new Refusal(`In ${gameById(who.game).label}, Hit Dice are not spent in a rest.`);
  const { count, given } = hitDiceTyped(typed);
  const { spent = 0, ...old } = who.hitDice ?? {};
  const told = given && learnedFrom(given);
  // A saved build's own dice are not replaced.
  const { sides = [], bonus = 0 } = { ...old, ...((who.hitDice?.sides.length ?? 0) < 2 && told) };
  if (!given && sides.length === 0) {
    const message = `Give ${who.name}'s Hit Dice as dice this once, with Con added for each.`;
    throw missingFigure(message, `hit_dice:${count}d10+${2 * count}`);
  }
  const left = (creatureFor(who).level ?? Infinity) - spent;
  if (count > left) throw new Refusal(`${who.name} has ${counted(Math.max(0, left), 'Hit Die', 'Hit Dice')} left.`);
  draft.change(who, { hitDice: { sides, bonus, spent: spent + count } });
  if (left < Infinity) draft.confide(who, 'hit dice left', left - count);
  if (given && (!told || told.bonus >= 0)) return given;
  const used = told ?? { sides, bonus };
  const each = Array.from({ length: count }, (_, at) =>
    sum(dice(1, used.sides[spent + at] ?? used.sides.at(-1) ?? 0), used.bonus),
  );
  return sum(...each.map((die) => (used.bonus < 0 ? atLeast(die, rule.leastEach) : die)));
}

/** What a night's sleep ends or gives back, beside hit points. */
function sleep(draft: Draft, who: Combatant): void {
  const wearsOff = (each: Condition): boolean => ruleFor(who, each)?.endsWith === 'sleep';
  draft.endConditions(who, (each) => wearsOff(each) && (each.level ?? 1) === 1);
  const { hitDice, conditions } = draft.now(who);
  const eased = conditions?.map((each) => (wearsOff(each) && each.level ? { ...each, level: each.level - 1 } : each));
  const regained = tableRulesOf(who, 'rests').hitDice?.regained(creatureFor(who).level ?? Infinity) ?? 0;
  const restored = hitDice && { ...hitDice, spent: Math.max(0, hitDice.spent - regained) };
  draft.change(who, consistent({ ...draft.now(who), conditions: eased, used: undefined, hitDice: restored }));
}

function catchBreath(draft: Draft, who: Combatant): void {
  draft.change(who, calmed(draft.now(who)));
  draft.restore(who, 'relentless');
  for (const [key, { recharge }] of limitedAttacks(who)) if (recharge !== undefined) draft.restore(who, key);
  draft.endConditions(who, (each) => isPassing(who, each) || each.endsOnHealing);
}

function restOne(draft: Draft, before: Combatant, { kind, hitDice }: RestOrder): void {
  const rules = tableRulesOf(before, 'rests');
  const isAwake = before.hp > 0 || !rules.restNeedsHp;
  catchBreath(draft, before);
  const { hp } = draft.now(before);
  if (kind === 'long' && isAwake) sleep(draft, before);
  const changes = rules.rested(fighterOf(draft.now(before)), kind);
  if (!changes) {
    const example = `/fight set target:${before.name} level:5`;
    throw missingFigure(`A rest heals by level. Give ${before.name}'s first.`, example);
  }
  const who = draft.change(before, changes);
  const spent = hitDice === undefined || !isAwake ? undefined : spendHitDice(draft, who, hitDice);
  if (spent) draft.change(who, { hp: Math.min(who.maxHp, who.hp + Math.max(0, draft.roll(spent).total)) });
  if (!isAwake) draft.confide(who, 'too hurt to rest');
  const gain = consistent(draft.now(who)).hp - hp;
  draft.tell(who, { kind: 'rests', length: kind, secret: { gain, dice: spent && printDice(spent) } });
  draft.tellStatus(who);
}

export function rest(current: Fight | undefined, actor: Mover, order: RestOrder): Step {
  if (order.kind === 'long' && order.hitDice !== undefined) {
    throw new Refusal('Hit Dice are spent in a short rest, not a long one.');
  }
  const fight = fightOrParty(current);
  const draft = new Draft(fight, actor);
  const usual = presentIn(fight).filter((who) => who.kind === 'character' && !who.dead && controls(fight, actor, who));
  const targets = order.target === undefined ? usual : findTargets(fight, order.target, actor);
  requireControl(fight, actor, targets, 'rest');
  const [first, second] = targets;
  if (!first) throw new Refusal('You have no character here to rest.', { example: '/fight add name:Mira hp:20' });
  if (second && order.hitDice !== undefined && order.target === undefined) {
    throw new Refusal('Say whose Hit Dice are spent.', {
      example: `/fight rest kind:short target:${first.name} hit_dice:${order.hitDice}`,
    });
  }
  const dead = targets.find((who) => who.dead);
  if (dead) throw new Refusal(`${dead.name} is dead, and beyond a rest.`);
  for (const who of targets) restOne(draft, draft.now(who), order);
  return draft.finish({ action: 'rest' });
}
