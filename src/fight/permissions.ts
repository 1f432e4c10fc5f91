import { Refusal } from '../refusal.js';
import type { About, FightEvent, LogEntry, Step } from './events.js';
import { type Combatant, everyoneIn, type Fight, partyOf } from './fight.js';

export interface Actor {
  readonly userId: string;
  readonly canManageServer: boolean;
}

export function isDm(fight: Fight, actor: Actor): boolean {
  return fight.dm === actor.userId;
}

export function controls(fight: Fight, actor: Actor, who: Pick<Combatant, 'owner'>): boolean {
  return isDm(fight, actor) || who.owner === actor.userId;
}

/** `reader` is the only one who will see the message, or undefined if it is public. */
export function showsNumbers(fight: Fight, reader: Actor | undefined, about: About): boolean {
  // One who has been hidden since is hidden in the earlier steps too, also after it has left.
  const now = everyoneIn(fight).find(({ id }) => id === about.id);
  const who = now?.hidden ? now : about;
  const isHidden = who.hidden || (!now && about.id <= fight.hiddenLate);
  return !isHidden || (reader !== undefined && controls(fight, reader, who));
}

/** The one place where a step loses what a reader may not see. */
export function veiled(fight: Fight, reader: Actor | undefined, entry: LogEntry): LogEntry {
  const shut = new Set(entry.cast.filter((about) => !showsNumbers(fight, reader, about)).map(({ id }) => id));
  // As turns pass, the hidden roll unseen, and even a missing seed would tell of that.
  const hidesAny = fight.combatants.some((who) => !showsNumbers(fight, reader, who));
  const passesTurn = ['start', 'next', 'remove'].includes(entry.action);
  if (shut.size === 0) return passesTurn && hidesAny ? { ...entry, roll: undefined } : entry;
  // Naming a hidden target beside an open one would say that it got the same figure.
  const isShared = ['heal', 'temp', 'set'].includes(entry.action) && shut.size < entry.cast.length;
  const omitsHidden = isShared && reader?.userId !== entry.by;
  const events = entry.events.flatMap((event): FightEvent | [] => {
    const isShut = shut.has(event.who);
    if (isShut && (omitsHidden || event.confidential)) return [];
    const seen = isShut ? { ...event, secret: undefined } : event;
    return seen.kind === 'attack' && (isShut || shut.has(seen.target)) ? { ...seen, against: undefined } : seen;
  });
  // The seed of a blow tells only how hard it was. That of a hidden combatant's roll would tell its bonus.
  const rollers = events.filter(({ kind }) => kind === 'acts' || kind === 'save').map(({ who }) => who);
  const isBlow = ['damage', 'attack'].includes(entry.action) && (Boolean(entry.roll?.dice) || rollers.length > 0);
  const showsRoll = isBlow && !entry.roll?.isUnseen && !rollers.some((id) => shut.has(id));
  return { ...entry, events, roll: showsRoll ? entry.roll : undefined };
}

export function noFight(last?: Fight): Refusal {
  const ended = last ? ' The last one has ended, and /fight undo brings it back.' : '';
  return new Refusal(`There is no fight in this channel. Adding someone opens one.${ended}`, {
    example: '/fight add name:goblin count:3',
  });
}

export function openFight(current: Fight | undefined): Fight {
  if (!current || current.ended) throw noFight(current);
  return current;
}

/** For what can also be done between fights, to the party. */
export function fightOrParty(current: Fight | undefined): Fight {
  return current?.ended && partyOf(current).length > 0 ? current : openFight(current);
}

export function requireDm(fight: Fight, actor: Actor, deed: string): void {
  if (!isDm(fight, actor)) throw new Refusal(`Only this fight's DM can ${deed}.`);
}

export function requireControl(fight: Fight, actor: Actor, targets: readonly Combatant[], verb: string): void {
  const other = targets.find((each) => !controls(fight, actor, each));
  if (other) throw new Refusal(`${other.name} is not your character, so ask the DM to ${verb} them.`);
}

/** What the DM runs out of sight is a monster to the players, however it was added. */
export function mayDamage(fight: Fight, actor: Actor, who: Combatant): boolean {
  return who.kind === 'monster' || (who.hidden && who.owner === fight.dm) || controls(fight, actor, who);
}

export function requireMayDamage(fight: Fight, actor: Actor, targets: readonly Combatant[]): void {
  const other = targets.find((each) => !mayDamage(fight, actor, each));
  if (other)
    throw new Refusal(`${other.name} is not your character. Players can harm monsters and their own characters.`);
}

/** An undone step leaves the log, so a player who could undo could feel out a monster, or roll again unseen. */
export function checkUndo({ fight, entry }: Step, actor: Actor): void {
  const isOwnEnding = entry.action === 'end' && entry.by === actor.userId;
  if (isDm(fight, actor) || isOwnEnding) return;
  throw new Refusal("Only this fight's DM can undo. To put your own character right, use /fight set.");
}
