// A step's events as lines of markdown, for replies, the board and the log alike.

import { groups } from 'd3-array';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import { isConfidential } from '../../fight/demands.js';
import type { FightEvent, LogEntry } from '../../fight/events.js';
import { DEAD, EXHAUSTION } from '../../fight/inflict.js';
import { gameById } from '../../games/index.js';
import { capitalised, counted, figure, listed, percent, present } from '../../text.js';
import { describeDefence } from '../defences.js';
import { aside, damageText, type EventOf, numbersText, type Phrase, phraseOf, rollText } from './phrases.js';

export const ACTION_NAMES = {
  add: 'Arrival',
  damage: 'Damage',
  heal: 'Healing',
  temp: 'Temporary HP',
  set: 'Change',
  remove: 'Removal',
  end: 'End of the fight',
  start: 'Initiative',
  next: 'Next turn',
  attack: 'Attack',
  save: 'Save',
  condition: 'Condition',
  rest: 'Rest',
} as const;

export function mention(userId: string | null): string {
  return userId === null ? 'someone' : `<@${userId}>`;
}

export function boldName(name: string): string {
  return `**${escapeText(name)}**`;
}

function nameIn({ cast }: LogEntry, id: number | undefined): string {
  return boldName(cast.find((each) => each.id === id)?.name ?? '');
}

function eventsOf<Kind extends FightEvent['kind']>(events: readonly FightEvent[], kind: Kind): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

/** A line ends with the combatant's numbers only if they may have moved. */
function movesNumbers(event: FightEvent): boolean {
  if (event.kind === 'save') return isConfidential(event) && event.purpose !== 'concentration';
  if (event.kind === 'condition') return event.name === EXHAUSTION || event.name === DEAD;
  if (event.kind === 'remark') return event.what === 'strain';
  return ['hit', 'bleeds', 'sapped', 'healed', 'given temp', 'changed', 'regenerates', 'rests'].includes(event.kind);
}

/** "is prone and stunned", not "is prone, is stunned". */
function deedsOf(phrases: readonly Phrase[]): string[] {
  const runs: { verb?: string; deeds: string[] }[] = [];
  for (const { verb, deed } of phrases) {
    if (!deed) continue;
    const last = runs.at(-1);
    if (verb && last?.verb === verb) last.deeds.push(deed);
    else runs.push({ verb, deeds: [deed] });
  }
  return runs.map(({ verb, deeds }) => present(verb, listed(deeds)).join(' '));
}

/** What follows a name, or nothing if the reader may see none of it. `lead` stands in for its first deed. */
function predicate(events: readonly FightEvent[], lead?: string): string {
  const phrases = events.map(phraseOf);
  const all = (part: keyof Phrase): string[] => [...new Set(present(...phrases.map((phrase) => phrase[part])))];
  // A hit's conditions come after its result, where they cannot be taken for the attacker's.
  const isLate = (event: FightEvent): boolean => lead !== undefined && event.kind === 'condition';
  const [first, ...more] = deedsOf(events.filter((event) => !isLate(event)).map(phraseOf));
  const late = deedsOf(events.filter(isLate).map(phraseOf));
  const result = events.some(movesNumbers) && ` → ${all('result').join()}`;
  const done = first && present([lead ?? first, ...more].join(', '), aside(all('note')), result).join('');
  return escapeText(all('final')[0] ?? present(done, late.join(', '), ...all('asks')).join('; '));
}

const OUTCOMES = { miss: 'miss', hit: 'hit', critical: 'critical hit' };

/** "Claw: hit (17+5 vs 16) on **Mira** for 11 → 36/60". The attack is named where its action has several. */
function attackLine(entry: LogEntry, attack: EventOf<'attack'>, after: readonly FightEvent[]): string {
  const isNamed = attack.name !== eventsOf(entry.events, 'acts')[0]?.name;
  const outcome = `${isNamed ? `${attack.name}: ` : ''}${OUTCOMES[attack.outcome]}${rollText(attack, attack.against?.ac)}`;
  const [first] = after.filter((event) => phraseOf(event).deed);
  const rest = predicate(after, first?.kind === 'hit' ? `for ${damageText(first)}` : undefined);
  const joint = first?.kind === 'hit' && !first.secret?.wasDead ? ' ' : ', who ';
  return `${escapeText(capitalised(outcome))} on ${nameIn(entry, attack.target)}${rest && joint + rest}`;
}

/** "**Goblin 1** to **Goblin 3** join at 7, 5 and 9 HP (monsters, hidden)". */
function arrivalLine(entry: LogEntry, batch: readonly EventOf<'joins'>[]): string {
  const [first, last] = [batch[0], batch.at(-1)];
  const isOne = batch.length === 1;
  const names = isOne
    ? nameIn(entry, first?.who)
    : `${nameIn(entry, first?.who)} ${batch.length > 2 ? 'to' : 'and'} ${nameIn(entry, last?.who)}`;
  const verb = isOne ? 'joins' : 'join';
  if (!first?.secret) return `${names} ${verb}`;
  const points = batch.map(({ secret }) => figure(secret?.numbers.hp ?? 0));
  const each = new Set(points).size === 1 ? `${points[0]} HP each` : `${listed(points)} HP`;
  const isHidden = entry.cast.find(({ id }) => id === first.who)?.hidden;
  const made = `${isOne ? `a ${first.as}` : `${first.as}s`}, ${isHidden ? 'hidden' : 'in the open'}`;
  const notes = aside([made, ...first.secret.defences.map(describeDefence)]);
  return `${names} ${verb} at ${isOne ? numbersText(first.secret.numbers) : each}${escapeText(notes)}`;
}

function lineOf(entry: LogEntry, events: readonly FightEvent[]): string {
  const [first, last] = [events[0], events.at(-1)];
  const name = nameIn(entry, last?.who);
  if (first?.kind === 'attack') return attackLine(entry, first, events.slice(1));
  if (last?.kind === 'turn') return `Round ${last.round}: ${name}’s turn`;
  if (last?.kind === 'acts' && last !== eventsOf(entry.events, 'acts')[0]) return `${escapeText(last.name)}:`;
  if (last?.kind === 'rider') {
    const notes = eventsOf(events, 'rider').map(({ name }) => name.replace(/\.$/, ''));
    return `📝 For the DM: ${escapeText(notes.join('; '))}`;
  }
  if (last?.kind === 'acts')
    return `⚔️ ${name}: ${escapeText(last.name)}${aside(present(...events.map((each) => phraseOf(each).note)))}`;
  const said = predicate(events);
  return said && `${name}${first?.kind === 'changed' && first.secret ? ':' : ''} ${said}`;
}

function endsALine(event: FightEvent, next: FightEvent | undefined): boolean {
  // A hit runs on into what it did.
  if (event.kind === 'attack') return event.outcome === 'miss' || next?.who !== event.target;
  if (event.kind === 'rider') return next?.kind !== 'rider';
  return ['status', 'told', 'leaves', 'turn', 'acts', 'recharge', 'attacks unspent'].includes(event.kind);
}

function rewardLines({ reward }: LogEntry): string[] {
  const { xp, xpLeft, challenges = [] } = reward ?? {};
  const ratings = groups(challenges, (cr) => cr).map(([cr, { length }]) => `${length} × CR ${cr}`);
  return present(
    xp && `**${figure(xp)} XP** for the monsters beaten.`,
    xpLeft && `${figure(xpLeft)} XP${xp ? ' more' : ''} if those still standing count as beaten.`,
    ratings.length > 0 && `Beaten: ${escapeText(listed(ratings))}.`,
  );
}

/** The lines that speak of several combatants at once, or of the fight as a whole. */
function openingLines(entry: LogEntry): string[] {
  const { newDm, newGame, events } = entry;
  const batches = groups(eventsOf(events, 'joins'), ({ batch }) => batch);
  const order = eventsOf(events, 'initiative').map(({ who, secret }) =>
    present(nameIn(entry, who), secret?.toString()).join(' '),
  );
  const guessed = eventsOf(events, 'initiative').filter(({ isGuess, secret }) => isGuess && secret !== undefined);
  return present(
    newDm !== undefined && `The DM is now ${mention(newDm)}.`,
    newGame !== undefined && `The game is now ${escapeText(gameById(newGame).label)}.`,
    ...rewardLines(entry),
    ...batches.map(([, batch]) => arrivalLine(entry, batch)),
    order.length > 0 && `Initiative: ${order.join(', ')}`,
    guessed.length > 0 &&
      `-# Rolled at +0, with no bonus given: ${guessed.map(({ who }) => nameIn(entry, who)).join(', ')}`,
  );
}

export function entryLines(entry: LogEntry): string[] {
  const events = entry.events.filter(({ kind }) => kind !== 'joins' && kind !== 'initiative');
  const lines = openingLines(entry);
  let start = 0;
  for (const [at, event] of events.entries()) {
    if (!endsALine(event, events[at + 1])) continue;
    lines.push(...present(lineOf(entry, events.slice(start, at + 1))));
    start = at + 1;
  }
  return lines;
}

function oddsText(chances: readonly (number | undefined)[], of: string): string | false {
  const known = [...new Set(chances.flatMap((chance) => (chance === undefined ? [] : percent(chance))))];
  return known.length > 0 && `${known.slice(0, 4).join(', ')}${known.length > 4 ? '…' : ''} to ${of}`;
}

/** The odds of its d20s, and where its dice came from. */
export function diceNote({ events, entered, roll }: LogEntry): string {
  const { faces = [], used = 0 } = entered ?? {};
  const games = new Set(eventsOf(events, 'joins').flatMap(({ game }) => (game ? gameById(game).label : [])));
  const toHit = eventsOf(events, 'attack').map(({ against }) => against?.chance);
  const toSave = eventsOf(events, 'save').map(({ secret }) => secret?.chance);
  return present(
    escapeText([...games].join(', ')),
    oddsText(toHit, 'hit'),
    oddsText(toSave, 'save'),
    used > 0 && `${used > 1 ? counted(used, 'd20') : 'd20'} entered, not rolled`,
    used < faces.length && `d20 not needed: ${faces.slice(used).join(', ')}`,
    roll?.replay && 'replay',
    roll && `seed: ${inlineCode(roll.seed)}`,
  ).join(' · ');
}
