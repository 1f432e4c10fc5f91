// Saving throws as people type them, and the step that rolls one.

import type { SavingThrow } from '../combat/creature.js';
import type { Edge, TableRules } from '../combat/rules.js';
import { ABILITY_TYPES } from '../dice/index.js';
import { Refusal } from '../refusal.js';
import { capitalised, listed, quoted, wordsOf } from '../text.js';
import { bonusFor, callFor, canRoll, DEATH_SAVE, resolve, type SaveChoices } from './demands.js';
import { Draft, type Mover, missingFigure, tableRulesOf } from './draft.js';
import type { Step } from './events.js';
import { type Combatant, creatureFor, type Demand, type Fight } from './fight.js';
import { CONCENTRATING, hasCondition, isDying } from './health.js';
import { findTargets } from './names.js';
import { controls, fightOrParty, requireControl } from './permissions.js';

const LONG_NAMES = [...ABILITY_TYPES, 'fortitude', 'reflexes', 'willpower'];
const FILLER = 'dc save saves saving throw check vs against for on a success damage or with'.split(' ');

/** A save as it was typed. One with no DC is one that the combatant already owes. */
export interface AskedSave extends Pick<SaveChoices, 'isMagic' | 'isMade'> {
  readonly ability?: string;
  readonly dc?: number;
  readonly half?: boolean;
  readonly edge?: Edge;
}

const SAVE_WORDS: readonly (readonly [RegExp, AskedSave])[] = [
  [/^(?:half|halves)$/, { half: true }],
  [/^(?:negates?|none)$/, { half: false }],
  [/^(?:spell|magic|magical)$/, { isMagic: true }],
  [/^adv(?:antage)?$/, { edge: 'advantage' }],
  [/^dis(?:adv(?:antage)?)?$/, { edge: 'disadvantage' }],
  [/^(?:made|pass(?:ed)?|saved)$/, { isMade: true }],
  [/^fail(?:ed)?$/, { isMade: false }],
];

export function saveNames(rules: TableRules | undefined): string[] {
  return [...Object.keys(rules?.saves ?? {}), 'death', 'concentration'];
}

function readWord(word: string, rules: TableRules): AskedSave | undefined {
  if (/^\d{1,3}$/.test(word)) return { dc: Number(word) };
  const long = word.length >= 3 ? LONG_NAMES.find((name) => name.startsWith(word)) : undefined;
  const ability = saveNames(rules).find(
    (name) => name === word || long?.startsWith(name) || (word.length > 3 && name.startsWith(word)),
  );
  return ability ? { ability } : SAVE_WORDS.find(([pattern]) => pattern.test(word))?.[1];
}

function notASave(text: string, rules: TableRules): Refusal {
  const names = saveNames(rules);
  return new Refusal(`${quoted(text)} is not a save. Give one of ${listed(names, 'or')}, and its DC.`, {
    example: `save:${names[1]} 15`,
  });
}

/** "dex 15", "DC 13 Constitution negates", "wis 14 spell", "death", "concentration", or for one that is owed, "failed". */
export function readSave(typed: string, rules: TableRules): AskedSave {
  const asked: AskedSave = {};
  for (const word of wordsOf(typed.replace(/\d+/g, ' $& ')).filter((each) => !FILLER.includes(each))) {
    const meaning = readWord(word, rules);
    if (!meaning) throw notASave(word, rules);
    if (Object.keys(meaning).some((key) => key in asked)) throw notASave(typed, rules);
    Object.assign(asked, meaning);
  }
  if (/[+-]\s*\d/.test(typed) || (!asked.ability && asked.isMade === undefined)) throw notASave(typed, rules);
  return asked;
}

export function requireDc({ ability = '', dc, half }: AskedSave): SavingThrow {
  if (ability && dc !== undefined) return { ability, dc, half };
  throw new Refusal(`Give the DC of the ${capitalised(ability)} save.`, { example: `save:${ability} 15` });
}

/** A typed seed or face could make a hidden combatant fail, or show its bonus. */
export function requireOwnDice({ fight, actor }: Draft, savers: readonly Combatant[]): void {
  if (actor.faces || actor.seed.typed) requireControl(fight, actor, savers, 'choose the dice for');
}

/** One that it owes, or else a new one. */
function demandOf(draft: Draft, who: Combatant, asked: AskedSave, mayOwe: boolean): Demand {
  const { ability, dc } = asked;
  const owes = mayOwe ? (who.owes ?? []) : [];
  const isNamed = (each: Demand): boolean => !ability || ability === each.ability || ability === each.purpose;
  const owed = owes.find((each) => isNamed(each) && (dc ?? each.dc) === each.dc);
  if (owed) return owed;
  if (!ability) throw new Refusal(`${who.name} has no such save to make.`, { example: 'save:wis 14' });
  if (ability === 'death') {
    if (!isDying(who)) throw new Refusal(`${who.name} is not dying, so there is no death save to make.`);
    if (dc !== undefined && dc !== DEATH_SAVE.dc)
      throw new Refusal('A death save has no DC to give.', { example: 'save:death d20:12' });
    return DEATH_SAVE;
  }
  if (ability !== 'concentration') return { ...requireDc(asked), purpose: 'effect' };
  if (!hasCondition(who, CONCENTRATING)) {
    throw new Refusal(`${who.name} is not concentrating.`, {
      example: `/fight condition target:${who.name} name:concentrating`,
    });
  }
  // Another DC puts right the one that was called for.
  draft.strikeOff(who, owes.find(isNamed));
  const spellLevel = who.conditions?.find(({ name }) => name === CONCENTRATING)?.level;
  const usual = tableRulesOf(who, 'saves').concentration(0, spellLevel);
  return { ...usual, dc: dc ?? usual.dc, purpose: 'concentration' };
}

export interface SaveOrder extends Omit<SaveChoices, 'isMagic'> {
  readonly target: string;
  /** Left out, the oldest that each target owes. */
  readonly save?: string;
}

/** War Caster and the like add to concentration alone, so a bonus that is known stays for it. So does a stat block's. */
function rememberBonus(draft: Draft, who: Combatant, demand: Demand, bonus: number): void {
  const isKnown = bonusFor(who, demand) !== undefined;
  if (demand.purpose === 'death' || (isKnown && (who.monster || demand.purpose === 'concentration'))) return;
  draft.change(who, { own: { ...who.own, saves: { ...creatureFor(who).saves, [demand.ability]: bonus } } });
}

function checkChoices(who: Combatant, demand: Demand, { bonus, extra, edge, isMade }: SaveChoices): void {
  const isChanged = Boolean(bonus || extra || edge);
  if (isChanged && isMade !== undefined) throw new Refusal('A save that is already made or failed takes no bonus.');
  const isBleeding = demand.purpose === 'death' && tableRulesOf(who, 'dying').dying.by === 'bleeding';
  if (isBleeding && (isChanged || isMade !== undefined)) {
    throw new Refusal('The chance to stabilise is a plain 10%. After a Heal check, make them stable.', {
      example: `/fight condition target:${who.name} name:stable`,
    });
  }
}

function saveOne(draft: Draft, who: Combatant, { target, save: typed, ...given }: SaveOrder, isAlone: boolean): void {
  const rules = tableRulesOf(who, 'saves');
  const asked = typed === undefined ? {} : readSave(typed, rules);
  const { isMagic, isMade = given.isMade, edge = given.edge } = asked;
  if (given.edge && edge !== given.edge) throw new Refusal('Advantage and disadvantage cancel. Leave out both.');
  const choices = { ...given, isMagic, isMade, edge };
  const isOwn = controls(draft.fight, draft.actor, who);
  // A player may make a monster save against a spell, but knows nothing of what it owes.
  const isPlain = asked.dc !== undefined && (asked.ability ?? '') in rules.saves;
  const isChosen = [given.bonus, given.legendary, isMade].some((each) => each !== undefined);
  if (who.kind === 'character' || !isPlain || isChosen) requireControl(draft.fight, draft.actor, [who], 'roll for');
  const demand = demandOf(draft, who, asked, isOwn);
  checkChoices(who, demand, choices);
  if (given.bonus !== undefined) rememberBonus(draft, who, demand, given.bonus);
  const needsNoBonus = demand.purpose === 'death' || isMade !== undefined;
  if (needsNoBonus || given.bonus !== undefined || canRoll(who, demand)) resolve(draft, who, demand, choices);
  else if (isAlone && isOwn) {
    const example = `/fight save target:${who.name} save:${typed ?? demand.ability} bonus:+2`;
    throw missingFigure(`Give ${who.name}'s bonus to ${capitalised(demand.ability)} saves.`, example);
  } else {
    // It stays owed, and is asked for again.
    callFor(draft, draft.strikeOff(who, demand), demand, choices);
  }
}

export function save(current: Fight | undefined, actor: Mover, order: SaveOrder): Step {
  const draft = new Draft(fightOrParty(current), actor);
  const targets = findTargets(draft.fight, order.target, actor);
  requireOwnDice(draft, targets);
  for (const who of targets) saveOne(draft, draft.now(who), order, targets.length === 1);
  return draft.finish({ action: 'save' });
}
