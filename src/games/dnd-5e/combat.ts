import { byFace, CRITICAL, HIT, MISS, reaches } from '../../combat/attack.js';
import { ABILITIES } from '../../combat/creature.js';
import { defence } from '../../combat/damage.js';
import { type Fighter, type Health, type State, scoreLosses } from '../../combat/health.js';
import {
  type CombatRules,
  type Influence,
  influencesFrom,
  type Modifiers,
  type TableRules,
  type Wound,
  type Wounded,
} from '../../combat/rules.js';
import { constant, doubleDice } from '../../dice/index.js';
import { difficulty2014, difficulty2024 } from './difficulty.js';

const STUNNED: Modifiers = { cannotAttack: true, attackedWith: 'advantage', failsSaves: ['str', 'dex'] };
const DEADLY_EXHAUSTION = 6;
const PERSISTENT_RAGE_FROM = 15;

const CONDITIONS: Readonly<Record<string, Modifiers>> = {
  blinded: { attacksWith: 'disadvantage', attackedWith: 'advantage' },
  charmed: {},
  concentrating: {},
  deafened: {},
  exhaustion: { mostLevel: DEADLY_EXHAUSTION, endsWith: 'sleep' },
  frightened: { attacksWith: 'disadvantage' },
  grappled: { endsWith: 'hold' },
  incapacitated: { cannotAttack: true },
  invisible: { attacksWith: 'advantage', attackedWith: 'disadvantage' },
  paralyzed: { ...STUNNED, takesCriticalsInMelee: true },
  petrified: { ...STUNNED, defences: [defence('resistance', [])] },
  poisoned: { attacksWith: 'disadvantage' },
  prone: {
    attacksWith: 'disadvantage',
    attackedWith: 'advantage',
    attackedAtRangeWith: 'disadvantage',
    endsWith: 'fight',
  },
  restrained: {
    attacksWith: 'disadvantage',
    attackedWith: 'advantage',
    savesWithDisadvantage: ['dex'],
    endsWith: 'fight',
  },
  stunned: STUNNED,
  unconscious: { ...STUNNED, takesCriticalsInMelee: true },
};

/** Where the two editions part. */
interface Edition extends Pick<TableRules, 'hitDice' | 'difficulty'> {
  readonly conditions: Readonly<Record<string, Modifiers>>;
  exhaustion(level: number): Modifiers;
  readonly knockedOutAt: number;
  readonly mostConcentrationDc: number;
  readonly curesSkipUnliving: boolean;
  readonly evadesWhenIncapacitated: boolean;
  /** The rests that bring back lost ability scores. */
  readonly restoresScores: readonly ('short' | 'long')[];
  readonly rage: {
    readonly rounds: number;
    readonly keptUpBy: readonly ('attack' | 'wound')[];
    isBrokenBy(each: Influence): boolean;
  };
}

const EDITION_2014: Edition = {
  conditions: { surprised: { cannotAttack: true, keepsFocus: true, losesTurn: true, rounds: 1 } },
  exhaustion: (level) =>
    level < 3 ? {} : { attacksWith: 'disadvantage', savesWithDisadvantage: ABILITIES, halvesMaxHp: level >= 4 },
  knockedOutAt: 0,
  mostConcentrationDc: Infinity,
  curesSkipUnliving: true,
  evadesWhenIncapacitated: true,
  restoresScores: ['short', 'long'],
  rage: { rounds: 10, keptUpBy: ['attack', 'wound'], isBrokenBy: ({ name }) => name === 'unconscious' },
  hitDice: { leastEach: 0, regained: (level) => Math.max(1, Math.floor(level / 2)) },
  difficulty: difficulty2014,
};

const EDITION_2024: Edition = {
  conditions: {
    grappled: { attacksWith: 'disadvantage', sparesSource: true, endsWith: 'hold' },
    surprised: { initiativeWith: 'disadvantage', rounds: 1 },
  },
  exhaustion: (level) => ({ attacks: -2 * level, saves: -2 * level }),
  knockedOutAt: 1,
  mostConcentrationDc: 30,
  curesSkipUnliving: false,
  evadesWhenIncapacitated: false,
  restoresScores: ['long'],
  rage: { rounds: 100, keptUpBy: ['attack'], isBrokenBy: ({ cannotAttack = false }) => cannotAttack },
  hitDice: { leastEach: 1, regained: (level) => level },
  difficulty: difficulty2024,
};

function livingState({ hp, stable }: Fighter): State | undefined {
  if (hp > 0) return undefined;
  return stable ? 'stable' : 'down';
}

function withFailures({ deathSaves }: Health, more: number): Partial<Health> {
  const failures = Math.min(3, (deathSaves?.failures ?? 0) + more);
  return { deathSaves: { successes: deathSaves?.successes ?? 0, failures }, stable: false, dead: failures === 3 };
}

const UP_AT_ONE = { hp: 1, dead: false };

function wound(
  who: Fighter,
  { amount, lost, hits, isCritical, hasRelented }: Wound,
  edition: Edition,
): Wounded | undefined {
  const { hp, maxHp, creature, isCharacter } = who;
  if (lost < Math.max(1, hp)) return undefined;
  if (hp > 0 && hits.some(({ qualities }) => qualities.includes('nonlethal'))) {
    return { changes: { hp: edition.knockedOutAt, dead: false, stable: true }, result: 'knocked out' };
  }
  if (hp > 0 && !hasRelented && amount <= (creature.relentless ?? 0))
    return { changes: UP_AT_ONE, result: 'relentless' };
  if (creature.traits.includes('undead fortitude') && !isCritical && !hits.some(({ type }) => type === 'radiant')) {
    return { changes: {}, save: { purpose: 'undead fortitude', ability: 'con', dc: 5 + amount } };
  }
  if (!isCharacter) return undefined;
  if (lost - hp >= maxHp) return { changes: { dead: true }, result: 'instant death' };
  if (hp > 0) return undefined;
  const result = isCritical ? 'two failed death saves' : 'failed death save';
  return { changes: withFailures(who, isCritical ? 2 : 1), result };
}

function deathSave(face: number, total: number, who: Fighter): Partial<Health> & { isSuccess: boolean } {
  if (face === 20) return { isSuccess: true, hp: 1 };
  if (face === 1 || total < 10) return { isSuccess: false, ...withFailures(who, face === 1 ? 2 : 1) };
  const { successes = 0, failures = 0 } = who.deathSaves ?? {};
  return { isSuccess: true, stable: successes === 2, deathSaves: { successes: successes + 1, failures } };
}

function regenerated({ creature: { regeneration }, hp, maxHp, scorched, stable }: Fighter): Partial<Health> {
  if (!regeneration) return {};
  if (!scorched && (hp > 0 || regeneration.fromZero)) return { hp: Math.min(maxHp, hp + regeneration.amount) };
  return { dead: hp <= 0 && !stable && regeneration.fromZero === true };
}

function tableOf(edition: Edition): TableRules {
  const conditions = { ...CONDITIONS, ...edition.conditions };
  function influences(who: Fighter): Influence[] {
    const names = [...who.conditions.map(({ name }) => name), ...(who.hp > 0 ? [] : ['unconscious'])];
    const level = who.conditions.find(({ name }) => name === 'exhaustion')?.level ?? 0;
    const exhaustion = { name: 'exhaustion', ...edition.exhaustion(level), kills: level >= DEADLY_EXHAUSTION };
    const { scores, emptied } = scoreLosses(who);
    return [
      ...influencesFrom(conditions, names),
      exhaustion,
      { name: 'lost scores', scores, kills: emptied.length > 0 },
    ];
  }
  return {
    conditions,
    influences,
    outcome(swing) {
      const critical = constant(swing.criticals === 'never' ? HIT : CRITICAL);
      const hit = swing.criticals === 'always' ? critical : constant(HIT);
      return byFace(swing.edge, (face) => {
        if (face === 1) return constant(MISS);
        return face >= swing.critRange ? critical : reaches(face, swing, hit, constant(MISS));
      });
    },
    critical: (damage, times) => damage.map((part) => doubleDice(part, times)),
    leastDamage: 0,
    saves: Object.fromEntries(ABILITIES.map((ability) => [ability, ability])),
    naturalSaves: false,
    shareAfter({ ability }, isMade, who) {
      const isAble = edition.evadesWhenIncapacitated || !influences(who).some(({ cannotAttack }) => cannotAttack);
      const evades = ability === 'dex' && who.creature.traits.includes('evasion') && isAble;
      return (isMade ? 0.5 : 1) - (evades ? 0.5 : 0);
    },
    concentration: (damage) => ({
      ability: 'con',
      dc: Math.min(edition.mostConcentrationDc, Math.max(10, Math.floor(damage / 2))),
    }),
    takesHealing({ traits }, isCure) {
      const isSkipped =
        isCure && edition.curesSkipUnliving && (traits.includes('undead') || traits.includes('construct'));
      return isSkipped || traits.includes('swarm') ? 'nothing' : 'heals';
    },
    regenerated,
    dying: { by: 'death save', after: deathSave },
    rage: {
      rounds: () => edition.rage.rounds,
      keptUpBy: ({ creature: { level = 0 } }) => (level < PERSISTENT_RAGE_FROM ? edition.rage.keptUpBy : undefined),
      isBroken: (who) => influences(who).some(edition.rage.isBrokenBy),
      leavesFatigued: () => false,
    },
    restNeedsHp: true,
    rested({ hp, maxHp, stable, scoresLost }, kind) {
      // A stable creature is back at 1 within four hours, but that is too late for the rest to count.
      if (hp <= 0) return kind === 'long' && stable ? { hp: 1 } : {};
      const scores = edition.restoresScores.includes(kind) ? undefined : scoresLost;
      return { scoresLost: scores, ...(kind === 'long' && { hp: maxHp, temp: [] }) };
    },
    hitDice: edition.hitDice,
    difficulty: edition.difficulty,
  };
}

function rulesOf(edition: Edition): CombatRules {
  return {
    vulnerability: 2,
    tempStacks: false,
    goesBelowZero: false,
    rageDefences: [defence('resistance', ['weapon'])],
    ownTypes: { 'negative energy': 'necrotic', 'positive energy': 'radiant' },
    isDeadAt: (hp, { isCharacter, creature }) => hp <= 0 && !isCharacter && !creature.regeneration?.fromZero,
    livingState,
    wound: (who, hurt) => wound(who, hurt, edition),
    table: tableOf(edition),
  };
}

export const COMBAT_5E = { 'dnd-5e-2014': rulesOf(EDITION_2014), 'dnd-5e-2024': rulesOf(EDITION_2024) };
