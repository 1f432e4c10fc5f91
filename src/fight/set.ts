import type { Defence } from '../combat/creature.js';
import { withDefences } from '../combat/read-defences.js';
import { combatRulesOf, gameById } from '../games/index.js';
import { Refusal } from '../refusal.js';
import { plainCharacters, quoted } from '../text.js';
import { Draft, type Mover } from './draft.js';
import type { Change, Step } from './events.js';
import { type Combatant, charactersIn, creatureFor, type Fight, presentIn, withOwn } from './fight.js';
import { withHp } from './health.js';
import { EXHAUSTION } from './inflict.js';
import { findTargets, isNameTaken } from './names.js';
import { type Actor, fightOrParty, openFight, requireControl, requireDm } from './permissions.js';
import { endRage, startRage } from './rage.js';
import { settled } from './roster.js';
import { fallIn } from './turns.js';
import type { Initiative } from './typed.js';

/** A new bonus is rolled with afresh. */
export function withInitiative<Who extends Pick<Combatant, 'own' | 'initiative'>>(who: Who, given: Initiative): Who {
  if (!given.isBonus) return { ...who, initiative: [given.figure, 0] };
  return { ...withOwn(who, { initiative: given.figure }), initiative: undefined };
}

/** Flat-footed AC keeps its distance from it. */
export function withAc<Who extends Pick<Combatant, 'own' | 'monster' | 'statBlock'>>(who: Who, ac: number): Who {
  const { ac: old = ac, touchAc, flatFootedAc } = creatureFor(who);
  const others = { touchAc: touchAc && Math.min(touchAc, ac), flatFootedAc: flatFootedAc && flatFootedAc + ac - old };
  return withOwn(who, { ac, ...others });
}

/** What can be set on a combatant. */
export interface Changes {
  readonly game?: string;
  readonly rage?: string;
  readonly maxHp?: number;
  readonly hp?: number;
  readonly temp?: number;
  readonly dead?: boolean;
  readonly dr?: Defence[];
  readonly resists?: Defence[];
  readonly partner?: string;
  readonly player?: string;
  readonly hidden?: boolean;
  readonly ac?: number;
  readonly touchAc?: number;
  readonly flatFootedAc?: number;
  readonly initiative?: Initiative;
  readonly level?: number;
  readonly con?: number;
}

export interface Setting {
  readonly target?: string;
  readonly dm?: string;
  readonly changes: Changes;
}

const OFF = /^(off|no|none|false|end|stop|0)$/i;
const ON = /^(on|yes|true|start)$/i;

function setRage(draft: Draft, who: Combatant, typed: string): Change[] {
  const text = plainCharacters(typed);
  if (OFF.test(text)) return endRage(draft, who);
  const hp = /^\+?(\d{1,4})(?: ?hp)?$/i.exec(text)?.[1];
  if (hp || ON.test(text)) return [startRage(draft, who, { hp: hp ? Number(hp) : undefined })];
  throw new Refusal(`Rage is on, off or the hit points that it gives, not ${quoted(typed)}.`, {
    example: `/fight set target:${who.name} rage:10`,
  });
}

/** Without whatever would kill it again at once. */
function revived(who: Combatant): Combatant {
  const conditions = who.conditions?.filter(({ name }) => name !== EXHAUSTION);
  const harms = { scoresLost: undefined, negativeLevels: undefined, nonlethal: undefined };
  const whole = { maxHp: who.maxHp + (who.maxHpLost ?? 0), sapped: undefined, maxHpLost: undefined };
  return withHp({ ...who, ...harms, ...whole, conditions }, 1);
}

function setHp(who: Combatant, hp: number): Combatant {
  if (hp > who.maxHp) {
    throw new Refusal(`${who.name} has a maximum of ${who.maxHp} HP. Raise that too.`, {
      example: `/fight set target:${who.name} hp:${hp} max_hp:${hp}`,
    });
  }
  if (hp < 0 && !combatRulesOf(who.game).goesBelowZero)
    throw new Refusal(`In ${gameById(who.game).label}, hit points stop at 0.`);
  return withHp(who.dead && hp > 0 ? revived(who) : who, hp);
}

function partnerNamed({ fight, actor }: Draft, who: Combatant, typed: string): Combatant['partner'] {
  if (OFF.test(typed) && !isNameTaken(fight, typed)) return null;
  const [partner, ...more] = findTargets(fight, typed, actor);
  if (!partner || more.length || partner.id === who.id) {
    throw new Refusal(`A friend shield needs one partner, other than ${who.name}.`);
  }
  // Or a player could hurt anyone's character through their own.
  requireControl(fight, actor, [partner], 'pass damage on to');
  return partner.id;
}

/** The order matters: a rage goes by the game, level and Con that the same command gives, and hit points by the maximum. */
function editAll(draft: Draft, target: Combatant, changes: Changes): void {
  const { game, level, con, rage, maxHp, hp, temp, dead, partner, player, hidden } = changes;
  const { ac, touchAc, flatFootedAc, initiative } = changes;
  const made: Change[] = [];
  let who = draft.now(target);
  const edit = (what: Change['what'], edited: Partial<Combatant>, details?: Omit<Change, 'what'>): void => {
    who = draft.change(who, edited);
    made.push({ what, ...details });
  };
  if (game !== undefined) edit('game', who.dead ? { game } : withHp({ ...who, game }, who.hp), { game });
  if (level !== undefined) edit('level', withOwn(who, { level }), { figure: level });
  if (con !== undefined) edit('con', withOwn(who, { scores: { ...creatureFor(who).scores, con } }), { figure: con });
  if (rage !== undefined) {
    made.push(...setRage(draft, who, rage));
    who = draft.now(who);
  }
  if (maxHp !== undefined) edit('maxHp', { maxHp, hp: Math.min(who.hp, maxHp) });
  if (hp !== undefined) edit('hp', setHp(who, hp));
  if (temp !== undefined) edit('temp', { temp: temp ? [{ source: '', amount: temp }] : [] });
  if (dead) edit('dead', { dead, hp: Math.min(who.hp, 0) });
  if (dead === false) edit('alive', who.dead ? revived(who) : who);
  for (const sort of ['dr', 'resists'] as const) {
    const given = changes[sort];
    if (!given) continue;
    edit(sort, withOwn(who, { defences: withDefences(creatureFor(who).defences, given, sort) }), { defences: given });
  }
  if (partner !== undefined) {
    const id = partnerNamed(draft, who, partner);
    edit(id === null ? 'no partner' : 'partner', { partner: id });
  }
  if (player !== undefined) {
    requireDm(draft.fight, draft.actor, 'give a character to a player');
    edit('player', { kind: 'character', owner: player });
  }
  if (hidden !== undefined) edit(hidden ? 'hidden' : 'shown', { hidden });
  if (ac !== undefined) edit('ac', withAc(who, ac), { figure: ac });
  if (touchAc !== undefined) edit('touch ac', withOwn(who, { touchAc }), { figure: touchAc });
  if (flatFootedAc !== undefined) edit('flat-footed ac', withOwn(who, { flatFootedAc }), { figure: flatFootedAc });
  if (initiative) {
    const what = initiative.isBonus ? 'initiative bonus' : 'initiative';
    edit(what, withInitiative(who, initiative), { figure: initiative.figure });
  }
  draft.tellChanges(who, made);
  draft.tellStatus(who);
}

/** With no target, a game is for the fight and its characters, and the rest for the asker's only character. */
function targetsOf(fight: Fight, actor: Actor, { target, dm, changes }: Setting): Combatant[] {
  const example = '/fight set target:Mira max_hp:24';
  const keys = Object.entries(changes).flatMap(([key, value]) => (value === undefined ? [] : key));
  if (!keys.length && dm === undefined) throw new Refusal('Say what to change.', { example });
  if (!keys.length) return [];
  if (target !== undefined) return findTargets(fight, target, actor);
  if (keys.every((key) => key === 'game')) return charactersIn(fight);
  const own = presentIn(fight).filter(({ owner }) => owner === actor.userId);
  if (own.length !== 1) throw new Refusal('Say whom to change.', { example });
  return own;
}

export function set(current: Fight | undefined, actor: Mover, setting: Setting): Step {
  const { target, dm, changes } = setting;
  const newGame = target === undefined ? changes.game : undefined;
  const before = dm === undefined && newGame === undefined ? fightOrParty(current) : openFight(current);
  if (dm !== undefined && before.dm !== null) requireDm(before, actor, 'hand it over');
  if (newGame !== undefined) requireDm(before, actor, 'change its game');
  const targets = targetsOf(before, actor, setting);
  requireControl(before, actor, targets, 'change');
  const draft = new Draft(before, actor);
  for (const who of targets) editAll(draft, who, changes);
  if (before.turn && !before.ended) fallIn(draft);
  const newlyHidden = changes.hidden ? targets.filter(({ hidden }) => !hidden) : [];
  draft.fight = {
    ...draft.fight,
    game: newGame ?? before.game,
    hiddenLate: Math.max(before.hiddenLate, ...newlyHidden.map(({ id }) => id)),
    ...(changes.hidden && settled(before, actor)),
    ...(dm !== undefined && { dm, dmSettled: true }),
  };
  return draft.finish({ action: 'set', newDm: draft.fight.dm === before.dm ? dm : draft.fight.dm, newGame });
}
