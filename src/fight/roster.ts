// The steps that change who is in a fight.

import { sum } from 'd3-array';
import type { Defence } from '../combat/creature.js';
import { isAgainstDamage, saps } from '../combat/damage.js';
import type { Difficulty } from '../combat/rules.js';
import { combatRulesOf } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { Draft, type Mover } from './draft.js';
import type { LogEntry, Step } from './events.js';
import { type Combatant, charactersIn, creatureFor, type Fight, MAX_COMBATANTS, monstersIn, partyOf } from './fight.js';
import { consistent, isDown, numbersOf } from './health.js';
import { isPassing } from './inflict.js';
import { findTargets, isNameTaken, isSameName, newNames } from './names.js';
import { type Actor, fightOrParty, isDm, openFight, requireControl, requireDm } from './permissions.js';
import { calmed } from './rage.js';
import { fallIn, passTurn } from './turns.js';

type Identity = Pick<Combatant, 'name' | 'kind' | 'owner' | 'game' | 'hidden'>;
type Figures = Pick<Combatant, 'monster' | 'statBlock' | 'own' | 'initiative' | 'learned' | 'hitDice'>;

/** Several of one kind. */
export interface Newcomers extends Identity, Figures {
  /** One figure for each of them. */
  readonly hitPoints: readonly number[];
}

/** Ids go on from the last fight's, since the party keeps its own. */
function openedFight(last: Fight | undefined, game: string, actor: Actor): Fight {
  if (last && !last.ended) return last;
  const counts = { steps: 0, nextId: last?.nextId ?? 1, hiddenLate: 0 };
  const party = last && partyOf(last).map(afterTheFight);
  return { format: 2, game, dm: actor.userId, dmSettled: false, ended: false, ...counts, combatants: [], party };
}

/** Wounds last, and so does a condition with no end in sight. */
function afterTheFight(who: Combatant): Combatant {
  const conditions = who.conditions?.filter((each) => !isPassing(who, each));
  return consistent({ ...calmed(who), initiative: undefined, owes: undefined, partner: null, conditions });
}

/** Once there is a secret, the seat cannot pass to whoever comes next: they would see it. */
export function settled({ dm }: Fight, actor: Actor): Pick<Fight, 'dm' | 'dmSettled'> {
  return { dm: dm ?? actor.userId, dmSettled: true };
}

export function mayAddMonsters(current: Fight | undefined, actor: Actor): boolean {
  return !current || current.ended || !current.dmSettled || isDm(current, actor);
}

export function requireMayAddMonsters(current: Fight | undefined, actor: Actor): void {
  if (mayAddMonsters(current, actor)) return;
  throw new Refusal("Only this fight's DM can add monsters. You can add your own character, with its hp.", {
    example: '/fight add name:Mira hp:20',
  });
}

function checkAdding(fight: Fight, actor: Actor, { name, kind, owner, hitPoints }: Newcomers): void {
  if (kind === 'monster') requireMayAddMonsters(fight, actor);
  if (kind === 'character' && owner !== actor.userId) requireDm(fight, actor, "add someone else's character");
  if (kind === 'character' && hitPoints.length > 1) requireDm(fight, actor, 'add several at once');
  if (kind === 'character' && hitPoints.length === 1 && isNameTaken(fight, name)) {
    throw new Refusal(`${name} is already in this fight. Choose another name, or change them with /fight set.`);
  }
}

/** Those that save hit points, without the stat block's own words. */
function defencesTold(who: Combatant): Defence[] {
  const told = creatureFor(who).defences.filter((each) => isAgainstDamage(each) && !each.types.some(saps));
  return told.map(({ listedAs, ...each }) => each);
}

function arrive(draft: Draft, arrivals: readonly Combatant[], batch: number): void {
  const { fight, actor } = draft;
  if (fight.combatants.length + arrivals.length > MAX_COMBATANTS) {
    throw new Refusal(
      `A fight holds at most ${MAX_COMBATANTS} combatants, and this one has ${fight.combatants.length}.`,
    );
  }
  const takesSeat = arrivals.some(({ kind }) => kind === 'monster') && !fight.dmSettled;
  const replaces = (old: Combatant): boolean =>
    arrivals.some(({ id, name, owner }) => id === old.id || (owner === old.owner && isSameName(name, old.name)));
  draft.fight = {
    ...fight,
    ...(arrivals.some(({ hidden }) => hidden) && settled(fight, actor)),
    ...(takesSeat && { dm: actor.userId, dmSettled: true }),
    combatants: [...fight.combatants, ...arrivals],
    party: fight.party?.filter((old) => !replaces(old)),
  };
  for (const [index, who] of arrivals.entries()) {
    // Those of one batch are alike, so the first speaks for all.
    const secret = { numbers: numbersOf(who), defences: index ? [] : defencesTold(who) };
    draft.tell(who, { kind: 'joins', as: who.kind, batch, game: who.game, secret });
  }
}

function finishArrivals(draft: Draft, before: Fight, roll?: LogEntry['roll']): Step {
  if (draft.fight.turn) fallIn(draft);
  const { dm } = draft.fight;
  return draft.finish({ action: 'add', ...(roll && { roll }), ...(dm !== before.dm && { newDm: dm }) });
}

/** The seed's first draws were the hit points. */
function arrivalsDraft(fight: Fight, actor: Mover): Draft {
  return new Draft(fight, actor, `${actor.seed.text} initiative`);
}

/** Opens a fight if there is none. The first to add a monster becomes its DM, unless someone was hidden before. */
export function add(
  current: Fight | undefined,
  actor: Mover,
  batches: readonly Newcomers[],
  roll?: LogEntry['roll'],
): Step {
  const fight = openedFight(current, batches[0]?.game ?? '', actor);
  const draft = arrivalsDraft(fight, actor);
  for (const [batch, newcomers] of batches.entries()) {
    checkAdding(draft.fight, actor, newcomers);
    const { hitPoints, ...shared } = newcomers;
    const keepsName = shared.kind === 'character' && hitPoints.length === 1;
    const names = keepsName ? [shared.name] : newNames(draft.fight, shared.name, hitPoints.length);
    const { nextId } = draft.fight;
    const added = hitPoints.map((hp, index): Combatant => {
      const identity = { id: nextId + index, name: names[index] ?? shared.name };
      return { ...shared, ...identity, hp, maxHp: hp, dead: false, temp: [], raging: false, partner: null };
    });
    draft.fight = { ...draft.fight, nextId: nextId + added.length };
    arrive(draft, added, batch);
  }
  return finishArrivals(draft, fight, roll);
}

/** Brings in the party, or the one of this name. A hidden character comes only with its own player. */
export function addParty(current: Fight | undefined, actor: Mover, name?: string): Step {
  const waiting = current ? partyOf(current) : [];
  const fight = openedFight(current, waiting.at(-1)?.game ?? '', actor);
  const mayBring = ({ owner, hidden }: Combatant): boolean => owner === actor.userId || (!hidden && isDm(fight, actor));
  const coming = (fight.party ?? []).filter(
    (who) =>
      !who.dead && mayBring(who) && !isNameTaken(fight, who.name) && (name === undefined || isSameName(name, who.name)),
  );
  if (coming.length === 0) {
    throw new Refusal(
      'This channel has no party waiting that you can bring in. A fight’s characters become it when the fight ends.',
      { example: '/fight add name:Mira hp:20' },
    );
  }
  const draft = arrivalsDraft(fight, actor);
  // Of two with one name, the one who fought last comes.
  const distinct = coming.filter((who) => coming.findLast((each) => isSameName(each.name, who.name)) === who);
  for (const [batch, who] of distinct.entries()) arrive(draft, [who], batch);
  return finishArrivals(draft, fight);
}

function xpOf(monsters: readonly Combatant[]): number {
  return sum(monsters, (who) => creatureFor(who).xp);
}

export type Rating =
  (Difficulty & { readonly unrated: number }) | { readonly unlevelled: string[] } | { readonly challenges: string[] };

/** How hard its monsters are for its characters. A game with no rule for that has only their challenge ratings. */
export function difficultyOf(fight: Fight): Rating | undefined {
  const monsters = monstersIn(fight).map(creatureFor);
  const characters = charactersIn(fight);
  const { table } = combatRulesOf(fight.game);
  const challenges = monsters.flatMap(({ challenge }) => challenge ?? []);
  if (!table || characters.length === 0 || challenges.length === 0) return undefined;
  if (!table.difficulty) return { challenges };
  const levels = characters.flatMap((who) => creatureFor(who).level ?? []);
  const unlevelled = characters.filter((who) => creatureFor(who).level === undefined).map(({ name }) => name);
  const xps = monsters.flatMap(({ xp }) => xp ?? []);
  if (unlevelled.length > 0) return { unlevelled };
  return { ...table.difficulty(levels, xps), unrated: monsters.length - xps.length };
}

const isBeaten = (who: Combatant): boolean => who.kind === 'monster' && isDown(who);

export function remove(current: Fight | undefined, actor: Mover, target: string): Step {
  const fight = fightOrParty(current);
  const leaving = findTargets(fight, target, actor);
  requireControl(fight, actor, leaving, 'remove');
  const isLeaving = (id: number | null | undefined): boolean => leaving.some((who) => who.id === id);
  const combatants = fight.combatants
    .filter(({ id }) => !isLeaving(id))
    .map((each) => (isLeaving(each.partner) ? { ...each, partner: null } : each));
  const xpEarned = (fight.xpEarned ?? 0) + xpOf(leaving.filter(isBeaten)) || undefined;
  const party = fight.party?.filter(({ id }) => !isLeaving(id));
  const draft = new Draft({ ...fight, combatants, party, xpEarned }, actor);
  for (const who of leaving) {
    draft.tell(who, { kind: 'leaves' });
    draft.release(who);
  }
  for (const who of combatants)
    if (draft.endConditions(who, ({ until }) => isLeaving(until?.who))) draft.tellStatus(who);
  const { turn } = fight;
  if (turn && !fight.ended && isLeaving(turn.who)) {
    // The next to act now stands where it stood.
    const place = fight.combatants
      .filter(({ id }) => id === turn.who || !isLeaving(id))
      .findIndex(({ id }) => id === turn.who);
    if (!passTurn(draft, place, turn.round)) draft.fight = { ...draft.fight, turn: undefined };
  }
  return draft.finish({ action: 'remove' });
}

export function end(current: Fight | undefined, actor: Mover): Step {
  const fight = openFight(current);
  if (!isDm(fight, actor) && !actor.canManageServer && fight.dm !== null) {
    throw new Refusal("Only this fight's DM, or someone with Manage Server, can end it.");
  }
  const monsters = monstersIn(fight);
  const beaten = monsters.filter(isBeaten);
  const reward = {
    xp: (fight.xpEarned ?? 0) + xpOf(beaten),
    xpLeft: xpOf(monsters) - xpOf(beaten),
    challenges: beaten.map(creatureFor).flatMap(({ challenge, xp }) => (xp === undefined && challenge) || []),
  };
  const draft = new Draft({ ...fight, ended: true }, actor);
  for (const who of charactersIn(fight)) {
    const after = draft.change(who, afterTheFight(who));
    const isSpared = who.owes?.some(({ purpose }) => purpose !== 'shake off');
    if (isSpared) draft.confide(who, 'saves lapse');
    if (after.hp !== who.hp) draft.tellChanges(who, [{ what: 'rage ends', figure: who.hp - after.hp }], true);
    if (isSpared || after.hp !== who.hp) draft.tellStatus(who);
  }
  return draft.finish({ action: 'end', reward });
}
