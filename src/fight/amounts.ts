// Damage, healing and temporary hit points that someone types. One roll serves all the targets, as a fireball's does.

import { isImmune, NEGATIVE_LEVELS, saps } from '../combat/damage.js';
import { tempHp } from '../combat/health.js';
import { bounds, type ParsedDamage, printDice, type Quantity, type Roll, sum } from '../dice/index.js';
import { combatRulesOf, gameById } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { figure, present } from '../text.js';
import { callFor, land, shareAfter } from './demands.js';
import { Draft, type Mover, tableRulesOf } from './draft.js';
import type { Remark, Step } from './events.js';
import { type Blow, type Combatant, creatureFor, type Demand, type Fight, MAX_HIT_POINTS, whoseTurn } from './fight.js';
import { mend, withTemp } from './harm.js';
import { cleanText, findTargets } from './names.js';
import { controls, fightOrParty, openFight, requireDm, requireMayDamage } from './permissions.js';
import { keepRageUp } from './rage.js';
import { type AskedSave, readSave, requireDc, requireOwnDice } from './saves.js';

const LONGEST_SOURCE = 100;

/** With the roll of its amount, which is shown once and not stored. */
export interface RolledStep extends Step {
  readonly rolled?: { readonly quantity: Quantity; readonly roll: Roll };
}

export function checkAmount(quantity: Quantity): void {
  if (bounds(quantity).max < 0)
    throw new Refusal(`An amount cannot be below 0, as ${printDice(quantity)} is.`, { example: 'amount:2d6+3' });
}

/** Dice that come out below 0 count as 0, so that healing never harms and damage never heals. */
function rollAmounts(
  draft: Draft,
  quantities: readonly Quantity[],
): { amounts: number[] } & Pick<RolledStep, 'rolled'> {
  quantities.forEach(checkAmount);
  const rolls = quantities.map((quantity) => draft.roll(quantity));
  const total = rolls.reduce((all, each) => all + each.total, 0);
  if (total > MAX_HIT_POINTS)
    throw new Refusal(`An amount can be at most ${figure(MAX_HIT_POINTS)}.`, { example: 'amount:2d6+3' });
  const groups = rolls.flatMap((each) => each.groups);
  const rolled = groups.length > 0 ? { quantity: sum(...quantities), roll: { total, groups } } : undefined;
  return { amounts: rolls.map((each) => Math.max(0, each.total)), rolled };
}

function finish(draft: Draft, action: 'damage' | 'heal' | 'temp', rolled: RolledStep['rolled']): RolledStep {
  return { ...draft.finish({ action, dice: rolled && printDice(rolled.quantity) }), rolled };
}

/** Refuses a word that the target's game has no rule for. */
export function checkWords({ parts, nonlethal }: ParsedDamage, who: Combatant): void {
  if (nonlethal) tableRulesOf(who, 'nonlethal damage');
  for (const { type = '' } of parts.filter((part) => saps(part.type ?? ''))) {
    if (tableRulesOf(who, `damage to ${type}`).negativeLevelHp || type !== NEGATIVE_LEVELS) continue;
    throw new Refusal(`${gameById(who.game).label} has no negative levels.`, { example: 'amount:3d6 necrotic' });
  }
}

export function qualitiesOf({ qualities, nonlethal }: ParsedDamage): string[] {
  return [...qualities, ...(nonlethal ? ['nonlethal'] : [])];
}

function whoSaved(
  { fight, actor }: Draft,
  half: string | undefined,
  targets: readonly Combatant[],
): readonly Combatant[] {
  if (half === undefined || /^(no|none|nobody|false)$/i.test(half)) return [];
  if (/^(all|yes|true)$/i.test(half)) return targets;
  const saved = findTargets(fight, half, actor);
  const stranger = saved.find((each) => !targets.includes(each));
  if (!stranger) return saved;
  throw new Refusal(`${stranger.name} saved for half, but is not among the targets.`, {
    example: '/fight damage target:Ogre 1, Ogre 2 amount:8d6 type:fire half:Ogre 2',
  });
}

export interface DamageOrder {
  readonly target: string;
  readonly damage: ParsedDamage;
  /** Those of the targets who have already saved for half. */
  readonly half?: string;
  /** The save that the others make, as it was typed. */
  readonly save?: string;
  readonly legendary?: boolean;
}

/** One roll serves all the targets, so it is a critical hit for all of them or for none. */
function isCriticalOn(targets: readonly Combatant[]): boolean {
  const proof = targets.filter((who) => isImmune(creatureFor(who).defences, 'critical hits'));
  if (proof.length === 0 || proof.length === targets.length) return proof.length === 0;
  throw new Refusal(`${proof[0]?.name} is immune to critical hits, and not all the others are. Deal each its own.`);
}

function readSaveFor(who: Combatant, typed: string): { demand: Demand; asked: AskedSave } {
  const rules = tableRulesOf(who, 'saves');
  const asked = readSave(typed, rules);
  if (asked.isMade !== undefined) throw new Refusal('Name those who have saved in half.', { example: 'half:Ogre 2' });
  if (!((asked.ability ?? '') in rules.saves)) {
    throw new Refusal(`A ${asked.ability} save does not lessen damage.`, {
      example: `save:${Object.keys(rules.saves)[1]} 15`,
    });
  }
  return { asked, demand: { ...requireDc(asked), half: asked.half ?? true, purpose: 'effect' } };
}

function dealTo(draft: Draft, who: Combatant, plain: Blow, order: DamageOrder, hasSaved: boolean): void {
  const { demand, asked } = order.save === undefined ? {} : readSaveFor(who, order.save);
  const isArea = demand && demand.ability === tableRulesOf(who, 'saves').areaSave;
  const more = present(isArea && 'area', asked?.isMagic && 'spell');
  const blow = { ...plain, parts: plain.parts.map((part) => ({ ...part, qualities: [...part.qualities, ...more] })) };
  // Beside a save, "half" in the amount only says what a success does.
  if (demand && !hasSaved) {
    callFor(draft, who, { ...demand, blow }, { legendary: order.legendary, edge: asked?.edge });
    return;
  }
  const share = demand ? shareAfter(who, demand, true) : hasSaved || order.damage.half ? 0.5 : 1;
  land(draft, who, blow, share, () => {
    if (share < 1) draft.remark(who, share === 0 ? 'no damage' : hasSaved ? 'saved' : 'halved');
    if (order.damage.critical && !blow.isCritical) draft.remark(who, 'no criticals');
  });
}

export function damage(current: Fight | undefined, actor: Mover, order: DamageOrder): RolledStep {
  const draft = new Draft(openFight(current), actor);
  const { damage: typed } = order;
  const targets = findTargets(draft.fight, order.target, actor);
  requireMayDamage(draft.fight, actor, targets);
  if (order.legendary !== undefined) requireDm(draft.fight, actor, 'decide on Legendary Resistance');
  if (order.save !== undefined || actor.faces) requireOwnDice(draft, targets);
  const saved = whoSaved(draft, order.half, targets);
  for (const who of targets) checkWords(typed, who);
  const isCritical = typed.critical && isCriticalOn(targets);
  const plain = typed.parts.map(({ quantity }) => quantity);
  const critical = isCritical && tableRulesOf(targets[0] ?? draft.fight, 'critical hits').critical;
  const { amounts, rolled } = rollAmounts(draft, critical ? critical(plain, typed.critMultiplier) : plain);
  const qualities = qualitiesOf(typed);
  const parts = typed.parts.map(({ type = 'weapon' }, place) => ({ type, amount: amounts[place] ?? 0, qualities }));
  for (const who of targets) dealTo(draft, who, { parts, isCritical }, order, saved.includes(who));
  // A table that rolls its own attacks tells only of their damage.
  const acting = whoseTurn(draft.fight);
  if (acting && controls(draft.fight, actor, acting) && !targets.some(({ id }) => id === acting.id))
    keepRageUp(draft, acting, 'attack');
  return finish(draft, 'damage', rolled);
}

export interface Aid {
  readonly target: string;
  readonly quantity: Quantity;
  /** It is a cure spell, or other positive energy. */
  readonly isCure?: boolean;
  /** The effect that gives temporary hit points. */
  readonly source?: string;
}

function effectOn(who: Combatant, isCure: boolean): 'heals' | 'harms' | 'nothing' {
  return combatRulesOf(who.game).table?.takesHealing(creatureFor(who), isCure) ?? 'heals';
}

/** Anyone may heal anyone. */
export function heal(current: Fight | undefined, actor: Mover, { target, quantity, isCure = false }: Aid): RolledStep {
  const draft = new Draft(fightOrParty(current), actor);
  const { amounts, rolled } = rollAmounts(draft, [quantity]);
  const [amount = 0] = amounts;
  for (const who of findTargets(draft.fight, target, actor)) {
    const effect = effectOn(who, isCure);
    if (effect === 'harms') {
      requireMayDamage(draft.fight, actor, [who]);
      const blow = { parts: [{ type: 'positive energy', amount, qualities: [] }] };
      land(draft, who, blow, 1, () => draft.remark(who, 'cure harms'));
      continue;
    }
    if (effect === 'heals') mend(draft, who, amount);
    else draft.remark(who, 'cannot be healed');
    draft.tellStatus(who);
  }
  return finish(draft, 'heal', rolled);
}

function stacking(before: Combatant, gainedAll: boolean, source: string): Remark {
  if (gainedAll) return 'temp stacks';
  if (!combatRulesOf(before.game).tempStacks) return 'temp kept';
  return source ? 'source kept' : 'unnamed source kept';
}

export function giveTemp(current: Fight | undefined, actor: Mover, aid: Aid): RolledStep {
  const draft = new Draft(fightOrParty(current), actor);
  const source = cleanText(aid.source ?? '', 'A source', LONGEST_SOURCE).toLowerCase();
  const { amounts, rolled } = rollAmounts(draft, [aid.quantity]);
  const [amount = 0] = amounts;
  for (const who of findTargets(draft.fight, aid.target, actor)) {
    if (effectOn(who, false) === 'heals') {
      const gain = tempHp(draft.change(who, withTemp(who, amount, source))) - tempHp(who);
      draft.tell(who, { kind: 'given temp', secret: { amount, wasDead: who.dead } });
      if (tempHp(who) && amount) draft.confide(who, stacking(who, gain === amount, source));
    } else draft.remark(who, 'no temp');
    draft.tellStatus(who);
  }
  return finish(draft, 'temp', rolled);
}
