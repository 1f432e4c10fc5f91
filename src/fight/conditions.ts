// Conditions as people type them, and the step that gives or removes them.
import { isWithinTypos } from '../bestiary/names/typos.js';
import { NEGATIVE_LEVELS } from '../combat/damage.js';
import { ROUNDS_A_MINUTE } from '../games/attacks.js';
import { Refusal } from '../refusal.js';
import { keyOf, present, quoted, wordsOf } from '../text.js';
import { Draft, type Mover } from './draft.js';
import type { Step } from './events.js';
import type { Combatant, Condition, Fight } from './fight.js';
import { CONCENTRATING, hasCondition, isCalled, isDying, seemsGone } from './health.js';
import { conditionNames, inflict, ruleFor } from './inflict.js';
import { cleanLabel, findTargets } from './names.js';
import { fightOrParty, requireControl, requireMayDamage } from './permissions.js';
import { endRage, startRage } from './rage.js';

export const MAX_ROUNDS = 1000;

// These are named as conditions are, though the tracker keeps them elsewhere.
const STABLE = 'stable';
const RAGING = 'raging';
const ABILITY_DAMAGE = 'ability damage';

/** Of several meanings, the first that the game has counts. */
const OTHER_WORDS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^stab(?:le|ili[sz]ed?)$/, STABLE],
  [/^(?:en)?rag(?:ed?|ing)$/, RAGING],
  [/^ability(?:damage|drain)$/, ABILITY_DAMAGE],
  [/^(?:neg(?:ative)?levels?|(?:energy|level)drain)$/, NEGATIVE_LEVELS],
  [/^(?:feared|afraid|scared)$/, 'frightened'],
  [/^(?:asleep|sleep(?:ing)?)$/, 'asleep', 'unconscious'],
  [/^(?:kod?|knockedout)$/, 'unconscious'],
  [/^invisibility$/, 'invisible'],
  [/^petrification$/, 'petrified'],
  [/^con$/, CONCENTRATING],
];
const FOLLOWS_FROM_HP = /^(?:dead|dying|down(?:ed)?|disabled|staggered|bloodied)$/;

const SHORTEST_START = 4;
/** Words of their own, though "helpless" and "restrained" start with them. */
const NOT_STARTS = ['help', 'rest'];
/** Where the words differ only in their endings, as "exhausted" and "exhaustion" or "paralysis" and "paralyzed" do. */
const SHARED_START = 6;

function isMeant(key: string, name: string): boolean {
  const known = keyOf(name);
  if (key.length < SHORTEST_START || NOT_STARTS.includes(key)) return false;
  const isSameWord = key.length <= known.length + 2 && key.slice(0, SHARED_START) === known.slice(0, SHARED_START);
  // In a short word, one wrong letter often makes another word: "drone".
  const mayBeTypo = key.length >= SHARED_START || [...key].every((letter) => known.includes(letter));
  return known.startsWith(key) || isSameWord || (mayBeTypo && isWithinTypos(key, known, 1));
}

function nameMeant(words: string, game: string): string | undefined {
  const key = keyOf(words);
  const names = conditionNames(game);
  const [, ...meanings] = OTHER_WORDS.find(([pattern]) => pattern.test(key)) ?? [];
  return (
    names.find((name) => keyOf(name) === key) ??
    meanings.find((name) => [...conditionsOffered(game), ABILITY_DAMAGE, NEGATIVE_LEVELS].includes(name)) ??
    names.find((name) => isMeant(key, name))
  );
}

/** A label that holds a condition's name would look as if it had its effect. */
function asLabel(label: string, who: Combatant): Condition {
  const example = `/fight set target:${who.name} ${keyOf(label) === 'dead' ? 'dead:true' : 'hp:0'}`;
  if (FOLLOWS_FROM_HP.test(keyOf(label)))
    throw new Refusal(`${quoted(label)} is set with its hit points.`, { example });
  const words = ` ${wordsOf(label).join(' ')} `;
  const held = conditionNames(who.game).find((name) => words.includes(` ${wordsOf(name).join(' ')} `));
  if (!held) return { name: label, isLabel: true };
  throw new Refusal(`${quoted(label)} says more than ${held}. Give that alone, with rounds or remove if need be.`, {
    example: `/fight condition target:${who.name} name:${held} rounds:2`,
  });
}

const LASTING = /^(.+?) \(?(?:for )?(\d{1,3}) ?(rounds?|rds?|turns?|min(?:ute)?s?)\)?$/i;
const LEVELLED = /^(\D+?)[ :]*\(?(?:spell )?(?:level |lvl )?(\d{1,4})\)?$/i;
const ON_A_SPELL = /^(conc\w*)(?: on |: ?| \()(\D.*?)\)?$/i;

/** "prone", "exhaustion 2", "Bless for 10 rounds", or as two, "concentrating on Bless". */
function readConditions(typed: string, who: Combatant): Condition[] {
  const text = cleanLabel(typed, 'A condition');
  const [, timeless, count, unit = ''] = LASTING.exec(text) ?? [];
  if (timeless && Number(count) > 0) {
    const rounds = Math.min(MAX_ROUNDS, Number(count) * (/^m/i.test(unit) ? ROUNDS_A_MINUTE : 1));
    return readConditions(timeless, who).map((each) => (each.during ? each : { ...each, rounds }));
  }
  const [, words = text, figure] = LEVELLED.exec(text) ?? [];
  const name = nameMeant(words, who.game);
  const [, verb = '', spell] = ON_A_SPELL.exec(text) ?? [];
  if (!name && spell && nameMeant(verb, who.game) === CONCENTRATING) {
    return [{ name: CONCENTRATING }, { ...asLabel(spell, who), during: CONCENTRATING }];
  }
  const several = text.split(/ and | ?[&+/] ?/i).filter(Boolean);
  if (several.length > 1 && several.some((each) => nameMeant(each, who.game))) {
    return several.flatMap((each) => readConditions(each, who));
  }
  if (!name) return [asLabel(text, who)];
  if (figure === undefined) return [{ name }];
  const level = Number(figure);
  if (level >= 1 && level <= (ruleFor(who, { name })?.mostLevel ?? 0)) return [{ name, level }];
  throw new Refusal(`${quoted(text)} has a figure that means nothing here. For how long it lasts, use rounds.`, {
    example: `/fight condition target:${who.name} name:${name} rounds:${figure}`,
  });
}

/** All that can be given by name. */
export const conditionsOffered = (game: string): string[] => [...conditionNames(game), RAGING, STABLE];

/** The names of what anyone can see that it has. */
export function conditionsShown(who: Combatant): string[] {
  if (seemsGone(who)) return [];
  const names = who.conditions?.map(({ name }) => name) ?? [];
  const hasLostScores = Object.keys(who.scoresLost ?? {}).length > 0;
  return who.hidden
    ? names
    : present(...names, who.raging && RAGING, hasLostScores && ABILITY_DAMAGE, who.negativeLevels && NEGATIVE_LEVELS);
}

function stabilise(draft: Draft, who: Combatant): void {
  // Whether a hidden one is dying or dead is not for the table to find out this way.
  if (isDying(who)) draft.change(who, { stable: true });
  else if (!who.hidden) throw new Refusal(`${who.name} is not dying.`);
  draft.tellChanges(who, [{ what: 'stable' }]);
}

/** A second spell ends the first. */
function concentrate(draft: Draft, who: Combatant, given: Condition): void {
  if (who.raging && !who.hidden) throw new Refusal(`${who.name} is raging, and cannot concentrate.`);
  if (hasCondition(who, CONCENTRATING)) {
    draft.endConditions(who, ({ name, during }) => name === CONCENTRATING || during === CONCENTRATING);
    draft.change(who, { owes: who.owes?.filter(({ purpose }) => purpose !== 'concentration') });
  }
  inflict(draft, who, given);
}

/** Anyone may help anyone, with a label or by stabilising. */
function give(draft: Draft, who: Combatant, given: Condition): void {
  const { fight, actor } = draft;
  const name = given.isLabel ? undefined : given.name;
  if (name === ABILITY_DAMAGE || name === NEGATIVE_LEVELS) {
    const amount = name === ABILITY_DAMAGE ? '1d4 con' : '1 negative level';
    throw new Refusal(`Deal ${name} as damage.`, { example: `/fight damage target:${who.name} amount:${amount}` });
  }
  if (name === RAGING) requireControl(fight, actor, [who], 'enrage');
  if (name && name !== STABLE) requireMayDamage(fight, actor, [who]);
  if (name === STABLE) stabilise(draft, who);
  else if (name === RAGING) draft.tellChanges(who, [startRage(draft, who, given)]);
  else if (name === CONCENTRATING) concentrate(draft, who, given);
  else inflict(draft, who, given);
}

/** Returns whether it had it. Anyone may end what the board shows. */
function take(draft: Draft, who: Combatant, { name, isLabel }: Condition): boolean {
  if (isLabel || ![RAGING, ABILITY_DAMAGE, NEGATIVE_LEVELS].includes(name)) {
    return draft.endConditions(who, keyOf(name) === 'all' ? () => true : isCalled(name));
  }
  if (name === RAGING || who.hidden) requireControl(draft.fight, draft.actor, [who], 'change');
  if (name === RAGING) {
    if (who.raging) draft.tellChanges(who, endRage(draft, who));
    return who.raging;
  }
  const isLevels = name === NEGATIVE_LEVELS;
  if (!(isLevels ? who.negativeLevels : Object.keys(who.scoresLost ?? {}).length)) return false;
  draft.change(who, isLevels ? { negativeLevels: undefined } : { scoresLost: undefined });
  draft.tellChanges(who, [{ what: isLevels ? 'levels restored' : 'scores restored' }]);
  return true;
}

export interface ConditionOrder {
  readonly target: string;
  /** One or several, with commas between. To remove, also `all`. */
  readonly name: string;
  readonly rounds?: number;
  readonly remove?: boolean;
}

function conditionsIn({ name, rounds, remove }: ConditionOrder, who: Combatant): Condition[] {
  const typed = name.split(/[,;]/).filter((each, at) => each.trim() || at === 0);
  return typed.flatMap((text) => {
    // What it has is removed by its very name, whatever that would be read as.
    const held = remove ? who.conditions?.find(isCalled(text.trim())) : undefined;
    const all = held ? [held] : readConditions(text, who);
    if (rounds && all.some((each) => each.rounds))
      throw new Refusal('Give the rounds once: in the name, or as rounds.');
    return all.map((each) => (rounds && !each.during ? { ...each, rounds } : each));
  });
}

export function condition(current: Fight | undefined, actor: Mover, order: ConditionOrder): Step {
  if (order.remove && order.rounds) {
    throw new Refusal('A condition that is removed has no rounds. Leave out one of the two.');
  }
  const draft = new Draft(fightOrParty(current), actor);
  const targets = findTargets(draft.fight, order.target, actor);
  for (const who of targets) {
    for (const given of conditionsIn(order, who)) {
      if (!order.remove) give(draft, draft.now(who), given);
      if (!order.remove || take(draft, draft.now(who), given)) continue;
      if (targets.length === 1) throw new Refusal(`${who.name} has no ${quoted(given.name)} to remove.`);
      draft.tell(who, { kind: 'condition', how: 'absent', name: given.name, isLabel: given.isLabel });
    }
    draft.tellStatus(who);
  }
  return draft.finish({ action: 'condition' });
}
