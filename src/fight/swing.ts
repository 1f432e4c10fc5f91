// One attack under way: its roll to hit, its damage, and what else it does to a target.
import { aim, type Boost, CRITICAL, damageOf, diceOf, isAdvantage, type Landing, MISS } from '../combat/attack.js';
import type { Attack, Effect, SavingThrow } from '../combat/creature.js';
import { isImmune, NEGATIVE_LEVELS } from '../combat/damage.js';
import type { Fighter } from '../combat/health.js';
import type { TableRules } from '../combat/rules.js';
import { chanceAtLeast, distribution } from '../dice/index.js';
import { Refusal } from '../refusal.js';
import { callFor, land } from './demands.js';
import { type Draft, missingFigure, tableRulesOf } from './draft.js';
import { type Blow, type Combatant, type Condition, creatureFor, fighterOf, MAX_HIT_POINTS } from './fight.js';
import { withTemp } from './harm.js';
import { hasCondition, openInfluences, seemsGone } from './health.js';
import { conditionNames, DEAD, inflict, ruleFor } from './inflict.js';
import { controls } from './permissions.js';

const OUTCOMES = ['miss', 'hit', 'critical'] as const;
/** A victim is so for as long as its attacker has hold of it. */
const HOLDS = ['swallowed', 'engulfed', 'attached'];

export interface Assault {
  readonly draft: Draft;
  readonly attacker: Combatant;
  readonly attack: Attack;
  readonly rules: TableRules;
}

const isBloodied = ({ hp, maxHp }: Combatant): boolean => hp * 2 <= maxHp;

/** As it stands towards the other side of one attack. */
function facing({ fight: { combatants, turn } }: Draft, who: Combatant, other: Combatant): Fighter {
  const placeOf = (id: number): number => combatants.findIndex((each) => each.id === id);
  const conditions = who.conditions?.filter((each) => each.source !== other.id || !ruleFor(who, each)?.sparesSource);
  return { ...fighterOf({ ...who, conditions }), isUnready: turn?.round === 1 && placeOf(who.id) > placeOf(turn.who) };
}

/** A target of another edition makes the save that goes by the same ability, or else one of will. */
function ownSave(save: SavingThrow, rules: TableRules, target: Combatant): SavingThrow {
  const saves = Object.entries(tableRulesOf(target, 'saves').saves);
  const goingBy = (score: string | undefined): string | undefined => saves.find(([, each]) => each === score)?.[0];
  return { ...save, ability: goingBy(rules.saves[save.ability]) ?? goingBy('wis') ?? save.ability };
}

function conditionsOf({ draft, attacker }: Assault, target: Combatant, { inflicts, save }: Effect): Condition[] {
  const caused = (name: string): Condition => {
    const isLabel = (!conditionNames(target.game).includes(name) && name !== DEAD) || undefined;
    const isHold = HOLDS.includes(name) || ruleFor(target, { name, isLabel })?.endsWith === 'hold' || undefined;
    return { name, isLabel, isHold, source: attacker.id };
  };
  const holds = HOLDS.filter((name) => inflicts.some(({ during }) => during === name));
  const comesToHave = (name: string): boolean =>
    holds.includes(name) || hasCondition(target, name) || inflicts.some(({ condition }) => condition === name);
  const all = inflicts.map(({ condition, rounds, until, repeatSave, during, endsOnDamage, escapeDc }): Condition => {
    if (during && comesToHave(during)) return { ...caused(condition), during, endsOnDamage };
    const who = until?.startsWith('source') ? attacker.id : target.id;
    const at = until?.endsWith('start') ? 'start' : 'end';
    return {
      ...caused(condition),
      rounds: rounds === undefined ? undefined : Math.max(1, draft.roll(diceOf(rounds)).total),
      until: until && { who, at, skipsOne: at === 'end' && draft.fight.turn?.who === who },
      repeatSave: repeatSave && save && { ability: save.ability, dc: save.dc, when: repeatSave },
      endsOnDamage,
      escapeDc,
    };
  });
  // One that hangs on another comes after it.
  return [...holds.map(caused), ...all.filter(({ during }) => !during), ...all.filter(({ during }) => during)];
}

function blowOf({ draft, attack, rules }: Assault, effect: Effect, landing: Landing): Blow | undefined {
  const parts = damageOf(attack, effect, landing, rules).map(({ type, quantity, qualities }, place) => {
    // The game's critical rule has already seen to an attack's first damage.
    const isDoubled = type === NEGATIVE_LEVELS && landing.critical && (place > 0 || effect !== attack.effects[0]);
    const amount = Math.min(MAX_HIT_POINTS, draft.roll(quantity).total * (isDoubled ? 2 : 1));
    return { type, amount, qualities: [...qualities, ...(attack.area ? ['area'] : [])] };
  });
  return parts.length > 0 ? { parts, isCritical: landing.critical && !effect.save } : undefined;
}

/** The drainer gains as temporary hit points what each negative level costs. */
function feed({ draft, attacker, rules }: Assault, levels: number): void {
  const who = draft.now(attacker);
  const held = who.temp.find(({ source }) => source === '')?.amount ?? 0;
  if (levels > 0) draft.change(who, withTemp(who, held + levels * (rules.negativeLevelHp ?? 0), ''));
}

/** Returns the damage that got through, where no save is in the way. */
function affect(assault: Assault, victim: Combatant, effect: Effect, blow: Blow | undefined): number | undefined {
  const { draft, rules } = assault;
  const target = draft.now(victim);
  if (effect.nature && isImmune(creatureFor(target).defences, effect.nature)) {
    draft.tell(target, { kind: 'condition', how: 'immune', name: effect.nature });
    draft.tellStatus(target);
    return undefined;
  }
  const save = effect.save && ownSave(effect.save, rules, target);
  const conditions = conditionsOf(assault, target, { ...effect, save });
  if (save) {
    callFor(draft, target, { ...save, purpose: 'effect', blow, conditions });
    return undefined;
  }
  const through = land(draft, target, blow, 1, () => {
    for (const condition of conditions) inflict(draft, target, condition);
  });
  feed(assault, (draft.now(target).negativeLevels ?? 0) - (target.negativeLevels ?? 0));
  return blow && through;
}

function hit(assault: Assault, target: Combatant, landing: Landing, isCoupDeGrace?: boolean): void {
  const { draft, attack, rules } = assault;
  let through: number | undefined;
  for (const [place, effect] of attack.effects.entries()) {
    const isWasted = through === 0 && rules.needWounds?.includes(effect.nature ?? '');
    if (place > 0 && (isWasted || seemsGone(draft.now(target)))) continue;
    const blow = blowOf(assault, effect, landing);
    const dealt = affect(assault, target, effect, blow && place === 0 ? { ...blow, isCoupDeGrace } : blow);
    through ??= dealt;
  }
}

function acOf({ fight, actor }: Draft, target: Combatant): number {
  const { ac } = creatureFor(target);
  if (ac !== undefined) return ac;
  if (!controls(fight, actor, target)) throw new Refusal(`${target.name} has no AC yet. Ask the DM to give it one.`);
  throw missingFigure(`Give ${target.name}'s AC first.`, `/fight set target:${target.name} ac:15`);
}

export interface SwingChoices extends Boost {
  /** A hit is a critical one, whatever its face. */
  readonly isCritical?: boolean;
  /** It takes no roll, and is a critical hit. */
  readonly isCoupDeGrace?: boolean;
}

/** Returns whether it hit. */
export function swingAt(assault: Assault, target: Combatant, toHit: number, given: SwingChoices): boolean {
  const { draft, attack, rules } = assault;
  const attacker = draft.now(assault.attacker);
  const sides = [facing(draft, attacker, target), facing(draft, target, attacker)] as const;
  const ac = given.isCoupDeGrace ? 0 : acOf(draft, target);
  const { damageBonus, influences, ...aimed } = aim(...sides, { ...attack, toHit }, { ...given, ac }, rules);
  const told = { kind: 'attack', name: attack.name, target: draft.mention(target) } as const;
  if (given.isCoupDeGrace) {
    draft.tell(attacker, { ...told, outcome: 'critical', influences: ['coup de grace'] });
    hit(assault, target, { critical: true, damageBonus }, true);
    return true;
  }
  const isForced = given.isCritical && aimed.swing.criticals !== 'never';
  const swing = isForced ? ({ ...aimed.swing, criticals: 'always' } as const) : aimed.swing;
  const { bonus, edge } = swing;
  const extra = draft.rollExtra(swing.extra);
  const withExtra = { ...swing, bonus: bonus + extra, extra: undefined };
  const { result, shown } = draft.rollD20(attacker, rules.outcome(withExtra));
  const chance = draft.actor.simulation ? undefined : chanceAtLeast(distribution(rules.outcome(swing)), MISS + 1);
  draft.tell(attacker, {
    ...told,
    outcome: OUTCOMES[result] ?? 'miss',
    edge,
    influences: openInfluences(influences, [attacker, target]),
    against: chance === undefined ? undefined : { ac: swing.ac, chance },
    secret: { ...shown, bonus, extra },
  });
  if (result === MISS) return false;
  const wounds = { bloodied: isBloodied(attacker), 'target bloodied': isBloodied(target) };
  hit(assault, target, { critical: result === CRITICAL, advantage: isAdvantage(edge), ...wounds, damageBonus });
  return true;
}

/** With no roll to hit. Its damage is rolled once for all. */
export function unleash(assault: Assault, targets: readonly Combatant[]): void {
  const bloodied = isBloodied(assault.draft.now(assault.attacker));
  for (const effect of assault.attack.effects) {
    const blow = blowOf(assault, effect, { bloodied });
    for (const target of targets) affect(assault, target, effect, blow);
  }
}
