// What a combatant can do: its stat block's actions, those typed for it, and how often.

import memoize from 'memoize';
import { type Action, type Attack, attacksIn } from '../combat/creature.js';
import { type ParsedDamage, parseAttackBonus, parseDamage } from '../dice/index.js';
import { damageTyped, paired } from '../games/attacks.js';
import { Refusal } from '../refusal.js';
import { keyOf, listed, quoted } from '../text.js';
import { checkAmount, qualitiesOf } from './amounts.js';
import { type Draft, missingFigure } from './draft.js';
import { type Combatant, creatureFor } from './fight.js';
import { cleanLabel, isSameName } from './names.js';
import type { TypedAttack } from './typed.js';

const MAX_LEARNED = 8;
const MAX_ATTACKS_TYPED = 10;
const UNNAMED = 'Attack';
export const LEGENDARY = 'legendary';

/** The first is what it does unless told otherwise. */
export function actionsOf(who: Combatant): Action[] {
  return [...creatureFor(who).actions, ...(who.learned ?? [])];
}

export const poolOf = ({ name, pool }: Attack): string => pool ?? name;

function isCounted({ recharge, perDay, toHit, effects }: Attack): boolean {
  return recharge !== undefined || perDay !== undefined || (toHit === undefined && effects.length > 0);
}

/** Each turn and each attack asks for them. */
const limitedAmong = memoize(
  (actions: readonly Action[]) => {
    const limited = actions.flatMap(attacksIn).filter(isCounted);
    const names = [...new Set(limited.map(poolOf))];
    return new Map(limited.toReversed().map((attack) => [String(names.indexOf(poolOf(attack))), attack]));
  },
  { cache: new WeakMap() },
);

/** Those whose uses are counted, each once: what runs out, and what takes no roll to hit. The keys hold no homebrew's words. */
export function limitedAttacks(who: Combatant): ReadonlyMap<string, Attack> {
  return limitedAmong(creatureFor(who).actions);
}

export function usesKey(who: Combatant, attack: Attack): string | undefined {
  if (!isCounted(attack)) return undefined;
  return [...limitedAttacks(who)].find(([, each]) => poolOf(each) === poolOf(attack))?.[0];
}

export function timesUsed(who: Combatant, attack: Attack): number {
  return who.used?.[usesKey(who, attack) ?? ''] ?? 0;
}

export function isReady(who: Combatant, attack: Attack): boolean {
  return timesUsed(who, attack) < (attack.perDay ?? (attack.recharge === undefined ? Infinity : 1));
}

export function legendaryLeft(who: Combatant): number {
  return (creatureFor(who).legendaryUses ?? Infinity) - (who.used?.[LEGENDARY] ?? 0);
}

export function canAfford(who: Combatant, { kind, cost = 1 }: Action): boolean {
  return kind !== 'legendary' || cost <= legendaryLeft(who);
}

export function hasReady(who: Combatant, { steps }: Action): boolean {
  return steps.length === 0 || steps.some(({ choices }) => choices.some((attack) => isReady(who, attack)));
}

export const canTake = (who: Combatant, action: Action): boolean => canAfford(who, action) && hasReady(who, action);

function named(actions: readonly Action[], typed: string): Action | undefined {
  const key = keyOf(typed) || typed;
  const called = (wanted: string): Action | undefined => actions.find(({ name }) => (keyOf(name) || name) === wanted);
  const exact = called(key) ?? called(`${key}s`) ?? called(key.replace(/s$/, ''));
  if (exact) return exact;
  const fitting = actions.filter(({ name }) => keyOf(name).includes(key));
  if (fitting.length < 2) return fitting[0];
  const names = fitting.slice(0, 4).map(({ name }) => name);
  throw new Refusal(`${quoted(typed)} could be ${listed(names, 'or')}.`);
}

/** A typed attack is taken for melee, unless its name, bonus or label says otherwise. */
const RANGED = /(?<!el)bow\b|\b(?:ranged?|thrown|sling|dart|bolt|ray|blast|arrow|blowgun|pistol|musket|rifle)s?\b/i;

/** It is still the same weapon, so what the text does not say of that stays. */
function withDamage(attack: Attack, typed: ParsedDamage): Attack {
  if (typed.half) throw new Refusal('“half” does not apply to an attack. Deal that with /fight damage.');
  for (const { quantity } of typed.parts) checkAmount(quantity);
  const [first = { inflicts: [] }, ...riders] = attack.effects;
  const { critRange = attack.critRange, critMultiplier = attack.critMultiplier } = typed;
  return {
    ...attack,
    ranged: attack.ranged || RANGED.test(`${attack.name} ${typed.comment ?? ''}`),
    critRange,
    critMultiplier,
    qualities: [...new Set([...attack.qualities, ...qualitiesOf(typed)])],
    effects: [{ ...first, damage: damageTyped(typed) }, ...riders],
  };
}

function amendedAttack(known: Attack, { bonus, damage }: TypedAttack): Attack {
  const attack = damage ? withDamage(known, damage) : known;
  const qualities = bonus?.isSpell ? [...attack.qualities, 'spell'] : attack.qualities;
  return { ...attack, qualities, ranged: bonus?.ranged ?? attack.ranged, touch: bonus?.touch ?? attack.touch };
}

/** The action with whatever was typed in place of its own figures. */
function amended(action: Action, typed: TypedAttack): Action {
  const bonuses = typed.bonus?.bonuses ?? [];
  if (bonuses.length > MAX_ATTACKS_TYPED) throw new Refusal(`One action has at most ${MAX_ATTACKS_TYPED} attacks.`);
  const isOneKind = new Set(action.steps.map(({ choices }) => choices[0]?.name)).size === 1;
  const [first] = action.steps;
  if ((typed.damage || bonuses.length > 0) && !isOneKind) {
    const message = `${action.name} is not one attack, so it cannot take one bonus or damage. Name the attack in with.`;
    throw new Refusal(message);
  }
  const steps =
    first && bonuses.length > 0
      ? bonuses.map((toHit) => ({ times: '1', choices: first.choices.map((attack) => ({ ...attack, toHit })) }))
      : action.steps;
  return {
    ...action,
    steps: steps.map((step) => ({ ...step, choices: step.choices.map((each) => amendedAttack(each, typed)) })),
  };
}

function typedAction(name: string, typed: TypedAttack): Action {
  const attack = { name, qualities: [], effects: [], leftToDm: [] };
  return amended({ name, kind: 'action', steps: [{ times: '1', choices: [attack] }] }, typed);
}

/** A saved build's attack, where ";" parts the damage of attacks that differ. */
export function savedAction(attack: string, damage: string): Action {
  const damages = damage.split(';').map(parseDamage);
  const steps = paired(parseAttackBonus(attack).bonuses, damages).flatMap(
    ([toHit, damage]) => typedAction(UNNAMED, { bonus: { bonuses: [toHit] }, damage }).steps,
  );
  return { name: UNNAMED, kind: 'action', steps };
}

function unknownAttack(who: Combatant, name: string | undefined): Refusal {
  const names = actionsOf(who).map((each) => each.name);
  const has = names.length > 0 ? ` It has ${listed(names.slice(0, 12))}.` : '';
  return missingFigure(
    `${who.name} has no attack ${name ? `called ${quoted(name)}` : 'yet'}.${has} For a new one, give its bonus and damage.`,
    `/fight attack with:${name ?? 'Longsword'} bonus:+5 damage:1d8+3 slashing`,
  );
}

/** The action that is meant. One that was typed is remembered, as the next to be repeated. */
export function chooseAction(draft: Draft, who: Combatant, typed: TypedAttack): Action {
  const { learned = [] } = who;
  const name = typed.with === undefined ? undefined : cleanLabel(typed.with, 'An attack’s name');
  const remember = (action: Action): Action => {
    const others = learned.filter((each) => !isSameName(each.name, action.name));
    draft.change(who, { learned: [action, ...others].slice(0, MAX_LEARNED) });
    return action;
  };
  if (typed.bonus?.bonuses.length && typed.damage) return remember(typedAction(name ?? UNNAMED, typed));
  const known = name ? named(actionsOf(who), name) : actionsOf(who)[0];
  // A coup de grace needs no bonus.
  if (!known && typed.isCoupDeGrace && typed.damage)
    return typedAction(name ?? UNNAMED, { ...typed, bonus: { bonuses: [0] } });
  if (!known) throw unknownAttack(who, name);
  if (learned.includes(known)) remember(known);
  // A change to one figure alone, such as a smite's dice, is for this time only.
  return amended(known, typed);
}
