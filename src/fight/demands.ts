// A save that is called for: who rolls at once, who is asked, and what follows.

import { type Boost, d20, failsOutright, saveRoll } from '../combat/attack.js';
import { hasQuality } from '../combat/damage.js';
import { dice, mean } from '../dice/index.js';
import { type Draft, tableRulesOf } from './draft.js';
import type { Called } from './events.js';
import { type Blow, type Combatant, creatureFor, type Demand, fighterOf } from './fight.js';
import { owe, strike, wound } from './harm.js';
import { CONCENTRATING, consistent, openInfluences, withHp } from './health.js';
import { inflict } from './inflict.js';

export const DEATH_SAVE: Demand = { purpose: 'death', ability: 'death', dc: 10 };

export interface SaveChoices extends Boost {
  /** In place of the one that is known. */
  readonly bonus?: number;
  /** It is against a spell or other magic. */
  readonly isMagic?: boolean;
  /** How it came out, where the table rolled it and added it up. */
  readonly isMade?: boolean;
  /** False keeps its Legendary Resistance for later. */
  readonly legendary?: boolean;
}

export function bonusFor(who: Combatant, { ability }: Demand): number | undefined {
  return creatureFor(who).saves[ability];
}

/** Those that only a wound brings on tell how much of it got through. */
export function isConfidential({ purpose }: Pick<Demand, 'purpose'>): boolean {
  return purpose !== 'effect' && purpose !== 'shake off';
}

function described({ purpose, ability, dc }: Demand): Called & { confidential: boolean } {
  return { purpose, ability, dc, confidential: isConfidential({ purpose }) };
}

function resistsLegendarily(draft: Draft, who: Combatant): boolean {
  const { legendaryResistances = 0 } = creatureFor(who);
  if ((draft.now(who).used?.resistance ?? 0) >= legendaryResistances) return false;
  draft.remark(who, 'legendary resistance');
  draft.confide(who, 'resistances left', legendaryResistances - draft.use(who, 'resistance'));
  return true;
}

function rollSave(draft: Draft, who: Combatant, demand: Demand, choices: SaveChoices): boolean {
  const rules = tableRulesOf(who, 'saves');
  const fighter = fighterOf(who);
  const hindrance = failsOutright(fighter, demand, rules);
  if (hindrance || choices.isMade !== undefined) {
    const isMade = !hindrance && choices.isMade === true;
    draft.tell(who, { kind: 'save', ...described(demand), isMade, influences: [hindrance ?? 'at the table'] });
    return isMade;
  }
  const isMagic = choices.isMagic || demand.blow?.parts.some((part) => hasQuality(part, 'magic'));
  const given = { ...choices, isMagic, bonus: choices.bonus ?? bonusFor(who, demand) ?? 0 };
  const { outcome, bonus, edge, influences } = saveRoll(fighter, demand, given, rules);
  const extra = draft.rollExtra(choices.extra);
  const withExtra = { ...given, bonus: given.bonus + extra, extra: undefined };
  const rolled = choices.extra ? saveRoll(fighter, demand, withExtra, rules).outcome : outcome;
  const { result, shown } = draft.rollD20(who, rolled);
  const secret = { ...shown, bonus, extra, chance: draft.actor.simulation ? undefined : mean(outcome) };
  const told = { ...described(demand), edge, influences: openInfluences(influences, [who]), isMade: result === 1 };
  draft.tell(who, { kind: 'save', ...told, secret });
  const mayResist = demand.purpose === 'effect' && fighter.creature.traits.includes('magic resistance');
  if (mayResist && !isMagic && !choices.edge) draft.remark(who, 'magic unsaid');
  return result === 1;
}

function makesSave(draft: Draft, who: Combatant, demand: Demand, choices: SaveChoices): boolean {
  if (rollSave(draft, who, demand, choices)) return true;
  return !isConfidential(demand) && choices.legendary !== false && resistsLegendarily(draft, who);
}

/** A plain success and a plain failure, for a death save that was rolled at the table. */
const PLAIN_FACES = { made: 10, failed: 9 };

/** A death save, or the chance to stop bleeding. */
export function rollForLife(draft: Draft, who: Combatant, { edge, bonus = 0, ...choices }: SaveChoices = {}): void {
  const { dying } = tableRulesOf(who, 'dying');
  const apply = (face: number, added: number): boolean => {
    const { isSuccess, ...changes } = dying.after(face, face + added, fighterOf(who));
    draft.change(who, changes);
    return isSuccess;
  };
  const told = { kind: 'save', ...described(DEATH_SAVE) } as const;
  if (dying.by === 'bleeding') {
    const face = draft.roll(dice(1, 100)).total;
    draft.tell(who, { kind: 'bleeds', isStable: apply(face, 0), secret: face, confidential: true });
  } else if (choices.isMade === undefined) {
    const extra = draft.rollExtra(choices.extra);
    const { shown } = draft.rollD20(who, d20(edge));
    const isMade = apply(shown.kept, bonus + extra);
    draft.tell(who, { ...told, influences: [], edge, isMade, secret: { ...shown, bonus, extra } });
  } else {
    const isMade = apply(choices.isMade ? PLAIN_FACES.made : PLAIN_FACES.failed, 0);
    draft.tell(who, { ...told, influences: ['at the table'], isMade });
  }
  draft.tellStatus(who);
}

/** Deals the blow, rolls or calls for the saves that it brings on, and closes the line. Returns what got through. */
export function land(draft: Draft, who: Combatant, blow: Blow | undefined, share = 1, andThen?: () => void): number {
  const owed = draft.now(who).owes ?? [];
  const { through = 0, shared } = blow ? strike(draft, who, blow, share) : {};
  andThen?.();
  close(draft, who, owed);
  if (shared) {
    const { partner, taken } = shared;
    const partnerOwed = draft.now(partner).owes ?? [];
    draft.tell(partner, { kind: 'hit', parts: [], secret: { taken: taken.lethal + taken.nonlethal } });
    draft.remark(partner, 'shielding');
    wound(draft, partner, taken);
    close(draft, partner, partnerOwed);
  }
  return through;
}

/** A monster rolls what it has come to owe since `before`. A character is asked. */
function close(draft: Draft, who: Combatant, before: readonly Demand[]): void {
  for (const demand of draft.now(who).owes?.filter((each) => !before.includes(each)) ?? []) {
    const now = draft.now(who);
    if (!consistent(now).owes?.includes(demand)) continue;
    const isAsked = bonusFor(now, demand) === undefined || (now.kind === 'character' && isConfidential(demand));
    if (isAsked) draft.tell(who, { kind: 'owes', ...described(demand) });
    else settleWoundSave(draft, draft.strikeOff(now, demand), demand, {});
  }
  draft.tellStatus(who);
}

function settleWoundSave(draft: Draft, who: Combatant, demand: Demand, choices: SaveChoices): void {
  const { purpose, conditions = [] } = demand;
  if (makesSave(draft, who, demand, choices)) {
    if (purpose === 'undead fortitude') draft.change(who, withHp(draft.now(who), 1));
    if (purpose === 'shake off') draft.endConditions(who, ({ name }) => conditions.some((each) => each.name === name));
  } else {
    if (purpose === 'massive damage' || purpose === 'coup de grace') draft.change(who, { dead: true });
    if (purpose === 'concentration') draft.endConditions(who, ({ name }) => name === CONCENTRATING);
  }
}

/** What is left of a blow after its save. */
export function shareAfter(who: Combatant, demand: Demand, isMade: boolean): number {
  return demand.half ? tableRulesOf(who, 'saves').shareAfter(demand, isMade, fighterOf(who)) : Number(!isMade);
}

/** Rolls the save, owed or not, and applies what follows. */
export function resolve(draft: Draft, saver: Combatant, demand: Demand, choices: SaveChoices): void {
  const who = draft.strikeOff(saver, demand);
  if (demand.purpose === 'death') {
    rollForLife(draft, who, choices);
  } else if (demand.purpose === 'effect') {
    const isMade = makesSave(draft, who, demand, choices);
    const share = shareAfter(who, demand, isMade);
    land(draft, who, share > 0 ? demand.blow : undefined, share, () => {
      if (demand.blow && share < 1) draft.remark(who, share > 0 ? 'halved' : 'no damage');
      for (const condition of isMade ? [] : (demand.conditions ?? [])) inflict(draft, who, condition);
    });
  } else {
    settleWoundSave(draft, who, demand, choices);
    draft.tellStatus(who);
  }
}

/** Its bonus is known, or it needs none since it cannot succeed. */
export function canRoll(who: Combatant, demand: Demand): boolean {
  if (bonusFor(who, demand) !== undefined) return true;
  return failsOutright(fighterOf(who), demand, tableRulesOf(who, 'saves')) !== undefined;
}

/** Rolls the save if its bonus is known. Otherwise it is owed, and what hangs on it waits. */
export function callFor(draft: Draft, target: Combatant, demand: Demand, choices: SaveChoices = {}): void {
  const who = draft.now(target);
  if (canRoll(who, demand)) {
    resolve(draft, who, demand, choices);
    return;
  }
  // A chance to shake something off that was not taken is not saved up.
  const isRepeat = (each: Demand): boolean =>
    each.purpose === 'shake off' && each.conditions?.[0]?.name === demand.conditions?.[0]?.name;
  if (demand.purpose !== 'shake off' || !who.owes?.some(isRepeat)) owe(draft, who, { ...demand });
  draft.tell(who, { kind: 'owes', ...described(demand) });
  draft.tellStatus(who);
}
