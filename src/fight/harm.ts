// What a blow, or healing, does to one combatant. The saves that a wound calls for are left owing.

import { sum } from 'd3-array';
import type { Defence } from '../combat/creature.js';
import {
  absorbedBy,
  type Guard,
  guardAgainst,
  type Hit,
  isImmune,
  matchesAny,
  NEGATIVE_LEVELS,
  saps,
  throughGuard,
} from '../combat/damage.js';
import { type Health, tempHp } from '../combat/health.js';
import { guardOf, ownType } from '../combat/rules.js';
import { combatRulesOf } from '../games/index.js';
import { Refusal } from '../refusal.js';
import type { Draft } from './draft.js';
import { type Blow, type Combatant, creatureFor, type Demand, fighterOf } from './fight.js';
import { CONCENTRATING, withHp } from './health.js';
import { keepRageUp } from './rage.js';

const MAX_TEMP_SOURCES = 10;
const MAX_SAVES_OWED = 20;

/** A table that rolls its own saves may never tell of them, so past the limit the oldest that holds back no blow lapses. */
export function owe(draft: Draft, who: Combatant, demand: Demand): void {
  const owes = [...(draft.now(who).owes ?? []), demand];
  const lapsed = owes.length > MAX_SAVES_OWED ? owes.find(({ purpose }) => purpose !== 'effect') : undefined;
  if (owes.length > MAX_SAVES_OWED && !lapsed) {
    throw new Refusal(
      `${who.name} already has ${MAX_SAVES_OWED} saves to make. Roll those first, with Save on the board.`,
    );
  }
  draft.change(who, { owes: owes.filter((each) => each !== lapsed) });
}

/** Returns what it gained. Healing also takes off as much nonlethal damage. */
export function mend(draft: Draft, target: Combatant, amount: number): number {
  const who = draft.now(target);
  const hp = who.dead ? who.hp : Math.min(who.maxHp, who.hp + amount);
  if (hp > who.hp) draft.change(who, { hp, stable: hp < 0 });
  const nonlethal = who.dead ? 0 : Math.min(who.nonlethal ?? 0, amount);
  if (who.nonlethal) draft.change(who, { nonlethal: who.nonlethal - nonlethal });
  draft.tell(who, { kind: 'healed', secret: { amount, gain: hp - who.hp, nonlethal, wasDead: who.dead } });
  if (hp > who.hp) draft.endConditions(who, ({ endsOnHealing }) => endsOnHealing);
  return hp - who.hp;
}

/** Where different sources stack, one source twice still leaves the higher. */
export function withTemp(who: Combatant, amount: number, source: string): Combatant {
  const stacks = combatRulesOf(who.game).tempStacks;
  const rivals = who.temp.filter((pool) => !stacks || pool.source === source);
  if (who.dead || amount <= tempHp({ ...who, temp: rivals })) return who;
  const others = who.temp.filter((pool) => !rivals.includes(pool));
  if (others.length >= MAX_TEMP_SOURCES) {
    throw new Refusal(`${who.name} can hold temporary HP from at most ${MAX_TEMP_SOURCES} sources.`);
  }
  return { ...who, temp: [...others, { source, amount }] };
}

function afterSpending(temp: Health['temp'], amount: number): Health['temp'] {
  const [oldest, ...rest] = temp;
  if (!oldest) return [];
  if (oldest.amount > amount) return [{ ...oldest, amount: oldest.amount - amount }, ...rest];
  return afterSpending(rest, amount - oldest.amount);
}

/** What got through the defences. */
export interface Taken {
  readonly lethal: number;
  readonly nonlethal: number;
  readonly hits: readonly Hit[];
  readonly isCritical: boolean;
  readonly isCoupDeGrace?: boolean;
}

function loseHp(draft: Draft, who: Combatant, { lethal: amount, nonlethal: _, ...how }: Taken): void {
  const absorbed = Math.min(amount, tempHp(who));
  const lost = amount - absorbed;
  const hasRelented = who.used?.relentless !== undefined;
  const wounded = combatRulesOf(who.game).wound?.(fighterOf(who), { ...how, amount, lost, hasRelented });
  const hurt = lost ? withHp(who, who.hp - lost) : who;
  draft.change(who, { ...hurt, temp: afterSpending(who.temp, absorbed), ...wounded?.changes });
  if (absorbed) draft.confide(who, 'off temp', absorbed);
  if (wounded?.result) draft.confide(who, wounded.result);
  if (wounded?.result === 'relentless') draft.use(who, 'relentless');
  if (wounded?.result === 'knocked out' && wounded.changes.hp) {
    draft.change(who, { conditions: [...(who.conditions ?? []), { name: 'unconscious', endsOnHealing: true }] });
  }
  if (wounded?.save) owe(draft, who, wounded.save);
}

export function wound(draft: Draft, target: Combatant, taken: Taken): void {
  const who = draft.now(target);
  const total = taken.lethal + taken.nonlethal;
  if (who.dead || total === 0) return;
  draft.endConditions(who, ({ endsOnDamage }) => endsOnDamage);
  keepRageUp(draft, who, 'wound');
  loseHp(draft, draft.now(who), taken);
  if (taken.nonlethal) {
    draft.change(who, { nonlethal: (who.nonlethal ?? 0) + taken.nonlethal });
    draft.remark(who, 'nonlethal');
  }
  const stoppedBy = creatureFor(who).regeneration?.stoppedBy ?? [];
  if (taken.hits.some((hit) => matchesAny(hit, stoppedBy))) draft.change(who, { scorched: true });
  const { table } = combatRulesOf(who.game);
  for (const condition of who.conditions ?? []) {
    const { name, level, repeatSave } = condition;
    if (table && name === CONCENTRATING) {
      owe(draft, who, { purpose: 'concentration', ...table.concentration(total, level) });
      if (table.conditions[name]?.mostLevel && !level) draft.confide(who, 'spell level unknown');
    }
    if (repeatSave?.when === 'on damage')
      owe(draft, who, { ...repeatSave, purpose: 'shake off', conditions: [condition] });
  }
}

function tellMet(draft: Draft, who: Combatant, { hit, guard, isIgnored, isSpared }: Met): void {
  const { applied, bypassed, undecided } = guard;
  const tell = (how: 'applied' | 'undecided', { listedAs, amount, ...rest }: Defence): void =>
    draft.tell(who, { kind: 'guard', how, defence: { ...rest, amount: null }, secret: amount });
  for (const each of applied) tell('applied', each);
  if (bypassed.length) draft.tell(who, { kind: 'bypassed', kinds: [...new Set(bypassed.map(({ kind }) => kind))] });
  if (!hit.qualities.length && applied.some(({ unless }) => unless.length)) draft.remark(who, 'no bypass');
  for (const each of undecided) tell('undecided', each);
  if (isIgnored) draft.remark(who, 'ignored');
  if (isSpared) draft.remark(who, 'no nonlethal');
}

function resistsSapping(who: Combatant, hit: Hit): boolean {
  const { applied } = guardAgainst(creatureFor(who).defences, hit);
  return applied.some(({ kind, types }) => kind === 'immunity' && types.includes(hit.type));
}

function sap(draft: Draft, who: Combatant, hit: Hit, amount: number): void {
  if (resistsSapping(who, hit)) {
    draft.tell(who, { kind: 'condition', how: 'immune', name: hit.type });
    return;
  }
  draft.tell(who, { kind: 'sapped', of: hit.type, amount });
  const { level, scores } = creatureFor(who);
  const ability = hit.type.slice(0, 3);
  const { lost = 0, drained = 0 } = who.scoresLost?.[ability] ?? {};
  const now = { lost: lost + amount, drained: drained + (hit.qualities.includes('drain') ? amount : 0) };
  const isLevels = hit.type === NEGATIVE_LEVELS;
  draft.change(
    who,
    isLevels
      ? { negativeLevels: (who.negativeLevels ?? 0) + amount }
      : { scoresLost: { ...who.scoresLost, [ability]: now } },
  );
  if (level === undefined && (isLevels || ability === 'con')) draft.confide(who, 'level unknown');
  if (scores.con === undefined && ability === 'con') draft.confide(who, 'con unknown');
}

// Whether a hidden combatant that is down is also dead must not show in what its partner takes.
function isOutOfShield(who: Combatant): boolean {
  return who.dead || (who.hidden && who.hp <= 0);
}

export interface Struck {
  /** The damage that got past its defences. */
  readonly through: number;
  /** A friend shield partner, and its share, which it has yet to take. */
  readonly shared?: { readonly partner: Combatant; readonly taken: Taken };
}

/** What comes of one part of a blow. */
interface Met {
  readonly hit: Hit;
  readonly guard: Guard;
  readonly through: number;
  readonly absorbed: number;
  readonly isIgnored: boolean;
  readonly isSpared: boolean;
}

function meetDefences(draft: Draft, who: Combatant, { type, qualities }: Hit, amount: number): Met {
  const rules = combatRulesOf(who.game);
  const target = fighterOf(who);
  const hit = { type: ownType(type, rules), qualities };
  const guard = guardOf({ target, rules }, hit);
  const left = throughGuard(amount, guard, rules.vulnerability);
  const chance = left ? (rules.table?.ignores?.(target.creature, hit) ?? 0) : 0;
  const isIgnored = chance > 0 && draft.random(100) <= chance;
  const isSpared = qualities.includes('nonlethal') && isImmune(target.creature.defences, 'nonlethal');
  const through = isIgnored || isSpared ? 0 : left;
  return { hit, guard, through, absorbed: absorbedBy(amount, guard), isIgnored, isSpared };
}

function absorb(draft: Draft, who: Combatant, amount: number): void {
  const excess = amount - mend(draft, who, amount);
  if (combatRulesOf(who.game).table?.absorbsIntoTemp?.(creatureFor(who)))
    draft.change(who, withTemp(draft.now(who), excess, ''));
}

/** `share` is what a save leaves of each part. */
export function strike(draft: Draft, target: Combatant, blow: Blow, share: number): Struck {
  const { parts, isCritical = false, isCoupDeGrace } = blow;
  const who = draft.now(target);
  const { table } = combatRulesOf(who.game);
  const damage = parts.filter(({ type }) => !saps(type));
  const met = damage.map((part) => meetDefences(draft, who, part, Math.floor(part.amount * share)));
  const through = sum(met, (each) => each.through);
  const absorbed = sum(met, (each) => each.absorbed);
  const bruising = sum(met, (each) => (table?.isNonlethal?.(creatureFor(who), each.hit) ? each.through : 0));
  const linked = draft.fight.combatants.find(({ id }) => id === who.partner);
  const partner = damage.length > 0 && linked && !isOutOfShield(linked) && !isOutOfShield(who) ? linked : undefined;
  // The partner gets the odd point, and neither its own defences nor its own partner help it.
  const kept = (amount: number): number => (partner ? Math.floor(amount / 2) : amount);
  const hits = met.filter((each) => each.through > 0).map(({ hit }) => hit);
  const taken = { lethal: kept(through - bruising), nonlethal: kept(bruising), hits, isCritical, isCoupDeGrace };
  const secret = { taken: taken.lethal + taken.nonlethal, wasDead: who.dead };
  if (damage.length > 0)
    draft.tell(who, { kind: 'hit', parts: damage.map(({ type, amount }) => ({ type, amount })), secret });
  for (const each of met) tellMet(draft, who, each);
  const isMerciful = damage.some(({ qualities }) => qualities.includes('nonlethal'));
  if (isMerciful && !table?.isNonlethal) draft.remark(who, 'to knock out');
  if (partner) draft.remark(who, 'shielded');
  wound(draft, who, taken);
  if (absorbed > 0) absorb(draft, who, absorbed);
  for (const part of parts) if (saps(part.type)) sap(draft, draft.now(who), part, Math.floor(part.amount * share));
  const rest = { lethal: through - bruising - taken.lethal, nonlethal: bruising - taken.nonlethal };
  return { through, shared: partner && { partner, taken: { ...rest, hits: [], isCritical: false } } };
}
