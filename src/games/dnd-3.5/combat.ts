import { byFace, CRITICAL, HIT, MISS, reaches } from '../../combat/attack.js';
import { type Creature, type Defence, sureHealing } from '../../combat/creature.js';
import { defence, type Hit, hasQuality, isImmune, isWeaponType, matchesAny } from '../../combat/damage.js';
import { type Fighter, type Health, modifierOf, type State, scoreLosses, tempHp } from '../../combat/health.js';
import {
  type CombatRules,
  type Influence,
  influencesFrom,
  type Modifiers,
  type RageRules,
  type Swing,
} from '../../combat/rules.js';
import { branch, constant, dice, diceThrown, type Quantity, repeat, sum } from '../../dice/index.js';

const DEAD_AT = -10;
const MASSIVE_DAMAGE = 50;

const SHAKEN: Modifiers = { attacks: -2, saves: -2 };
const REELING: Modifiers = { ac: -2, offGuard: true, cannotAttack: true };
const HELPLESS: Modifiers = { acInMelee: -4, offGuard: true, cannotAttack: true };
const OUT_COLD = ['asleep', 'helpless', 'paralyzed', 'petrified', 'unconscious', 'pinned'];

const CONDITIONS: Readonly<Record<string, Modifiers>> = {
  ...Object.fromEntries(OUT_COLD.map((name) => [name, { ...HELPLESS, isHelpless: true }])),
  blinded: { ac: -2, offGuard: true, missChance: 50 },
  concentrating: { mostLevel: 9, endsWith: 'fight' },
  confused: { isRare: true },
  cowering: { ...REELING, isRare: true },
  dazed: { cannotAttack: true },
  dazzled: { attacks: -1, isRare: true },
  deafened: { isRare: true },
  entangled: { attacks: -2, scores: { dex: -4 }, endsWith: 'fight' },
  exhausted: { scores: { str: -6, dex: -6 }, endsWith: 'sleep' },
  fascinated: { isRare: true },
  fatigued: { scores: { str: -2, dex: -2 }, endsWith: 'sleep' },
  'flat-footed': { offGuard: true, endsWith: 'fight' },
  frightened: SHAKEN,
  grappling: { offGuard: true, sparesSource: true, endsWith: 'hold' },
  invisible: { attacks: 2, unseen: true, concealment: 50 },
  nauseated: { cannotAttack: true },
  panicked: { saves: -2, cannotAttack: true },
  pinned: { ...HELPLESS, endsWith: 'hold' },
  prone: { meleeAttacks: -4, acInMelee: -4, acAtRange: 4, endsWith: 'fight' },
  shaken: SHAKEN,
  sickened: { ...SHAKEN, weaponDamage: -2 },
  stunned: REELING,
  surprised: { offGuard: true, losesTurn: true, rounds: 1 },
};

const RAGE_BONUS = 4;
const TIRELESS_FROM = 17;
const RAGING: Influence = { name: 'raging', scores: { str: RAGE_BONUS, con: RAGE_BONUS }, onSave: { will: 2 }, ac: -2 };

const RAGE: RageRules = {
  rounds: ({ creature: { scores }, scoresLost }) =>
    scores.con && Math.max(1, 3 + modifierOf(scores.con + RAGE_BONUS - (scoresLost?.con?.lost ?? 0))),
  hpEachLevel: 2,
  keptUpBy: () => undefined,
  isBroken: () => false,
  leavesFatigued: ({ creature, isCharacter }) => !isCharacter || (creature.level ?? 0) < TIRELESS_FROM,
};

/** In each, only the worst that a creature has counts. */
const DEGREES = [['panicked', 'frightened', 'shaken'], ['exhausted', 'fatigued'], OUT_COLD];

function livingState(who: Fighter): State | undefined {
  const { hp, stable, nonlethal = 0 } = who;
  if (hp < 0) return stable ? 'stable' : 'dying';
  if (nonlethal > hp + tempHp(who)) return 'unconscious';
  if (hp === 0) return 'disabled';
  return nonlethal === hp + tempHp(who) ? 'staggered' : undefined;
}

function influences(who: Fighter): Influence[] {
  const { creature, negativeLevels: levels = 0 } = who;
  const { scores, emptied } = scoreLosses(who);
  const state = livingState(who);
  const all = [
    ...who.conditions.map(({ name }) => name),
    ...(who.hp < 0 || state === 'unconscious' ? ['unconscious'] : []),
    ...(emptied.length > 0 ? ['helpless'] : []),
    ...(who.isUnready ? ['flat-footed'] : []),
  ];
  const lesser = DEGREES.flatMap((degrees) => degrees.filter((name) => all.includes(name)).slice(1));
  const names = all.filter((name) => !lesser.includes(name));
  // The helpless have Dex 0. One whose score is not known is taken to have had 10.
  const limp = { dex: -(creature.scores.dex ?? 10) };
  return [
    ...influencesFrom(CONDITIONS, names).map((each) =>
      OUT_COLD.includes(each.name) ? { ...each, scores: limp } : each,
    ),
    ...(who.raging ? [RAGING] : []),
    ...(state === 'disabled' || state === 'staggered' ? [{ name: state, attacksOnce: true }] : []),
    { name: 'ability damage', scores, kills: emptied.includes('con') },
    { name: 'negative levels', attacks: -levels, saves: -levels, kills: levels >= (creature.level ?? Infinity) },
  ];
}

function outcome(swing: Swing): Quantity {
  const lands = (face: number, ifSo: Quantity, ifNot: Quantity): Quantity =>
    face === 20 ? ifSo : face === 1 ? ifNot : reaches(face, swing, ifSo, ifNot);
  const unlessConcealed = (hit: Quantity): Quantity =>
    swing.missChance ? branch(dice(1, 100), [{ atLeast: swing.missChance + 1, gives: hit }], MISS) : hit;
  const confirmed = byFace(swing.edge, (face) => lands(face, constant(CRITICAL), constant(HIT)));
  const hitOn = (face: number): Quantity => {
    if (swing.criticals === 'always') return constant(CRITICAL);
    return face >= swing.critRange && swing.criticals !== 'never' ? confirmed : constant(HIT);
  };
  return byFace(swing.edge, (face) => lands(face, unlessConcealed(hitOn(face)), constant(MISS)));
}

const termsOf = (quantity: Quantity): Quantity[] =>
  quantity.kind === 'sum' ? quantity.terms.flatMap(termsOf) : [quantity];

/** In `1d8+4+2d6` the second dice are extra, as a sneak attack's are, and are rolled once. */
function multiplied(damage: Quantity, times: number): Quantity {
  const terms = termsOf(damage);
  const extra = terms.filter((term) => diceThrown(term) > 0).slice(1);
  if (extra.length === 0) return repeat(times, damage);
  return sum(repeat(times, sum(...terms.filter((term) => !extra.includes(term)))), ...extra);
}

/** Energy that a table deals is taken to come from magic. */
function defences({ traits }: Creature, hit: Hit): Defence[] {
  const isWeapon = hit.type === 'weapon' || isWeaponType(hit.type);
  const isUndead = traits.includes('undead');
  return [
    ...(traits.includes('incorporeal') && isWeapon
      ? [defence('immunity', ['weapon'], { unless: [['magic'], ['ghost touch']] })]
      : []),
    ...(traits.includes('swarm') ? [defence('vulnerability', [], { only: ['area'] })] : []),
    traits.includes('construct')
      ? defence('immunity', ['positive energy', 'negative energy'])
      : defence('absorption', [isUndead ? 'negative energy' : 'positive energy']),
  ];
}

const REACH_THE_INCORPOREAL = ['force', 'ghost touch', 'positive energy', 'negative energy', 'all'];

/** Fast healing takes nonlethal damage first. Regeneration takes only that. */
function regenerated({ creature, hp, maxHp, nonlethal = 0 }: Fighter): Partial<Health> {
  const fastHealing = sureHealing(creature);
  const bruises = Math.max(0, nonlethal - (creature.regeneration?.amount ?? 0));
  const healed = Math.min(maxHp, hp + Math.max(0, fastHealing - bruises));
  return { nonlethal: Math.max(0, bruises - fastHealing), ...(healed > hp && { hp: healed, stable: healed < 0 }) };
}

const HOURS_IN_A_NIGHT = 8;

function rested(who: Fighter, kind: 'short' | 'long'): Partial<Health> | undefined {
  const { level } = who.creature;
  if (level === undefined) return undefined;
  const nonlethal = Math.max(0, (who.nonlethal ?? 0) - Math.ceil(level) * (kind === 'long' ? HOURS_IN_A_NIGHT : 1));
  if (kind === 'short') return { nonlethal };
  const mending = Object.entries(who.scoresLost ?? {})
    .map(([name, { lost, drained }]) => [name, { lost: Math.max(drained, lost - 1), drained }] as const)
    .filter(([, { lost }]) => lost > 0);
  const hp = Math.min(who.maxHp, who.hp + Math.ceil(level));
  return { nonlethal, hp, stable: hp < 0, scoresLost: Object.fromEntries(mending) };
}

export const COMBAT_35: CombatRules = {
  vulnerability: 1.5,
  tempStacks: true,
  goesBelowZero: true,
  ownTypes: { necrotic: 'negative energy' },
  isDeadAt: (hp, { creature: { traits } }) =>
    hp <= (traits.includes('unliving') || traits.includes('swarm') ? 0 : DEAD_AT),
  livingState,
  wound({ creature, hp }, { amount, lost, isCoupDeGrace }) {
    if (hp - lost <= DEAD_AT) return undefined;
    if (isCoupDeGrace && amount > 0)
      return { changes: {}, save: { purpose: 'coup de grace', ability: 'fort', dc: 10 + amount } };
    const isSpared = creature.traits.includes('unliving') || isImmune(creature.defences, 'massive damage');
    if (amount < MASSIVE_DAMAGE || isSpared) return undefined;
    return { changes: {}, save: { purpose: 'massive damage', ability: 'fort', dc: 15 } };
  },
  table: {
    conditions: CONDITIONS,
    influences,
    outcome,
    critical: (damage, times = 2) => damage.map((part, place) => (place === 0 ? multiplied(part, times) : part)),
    leastDamage: 1,
    bonusBreaksTies: true,
    needWounds: ['poison', 'disease'],
    saves: { fort: 'con', ref: 'dex', will: 'wis' },
    naturalSaves: true,
    areaSave: 'ref',
    shareAfter({ ability }, isMade, who) {
      const { traits } = who.creature;
      const canDodge = ability === 'ref' && !influences(who).some(({ name }) => OUT_COLD.includes(name));
      if (canDodge && traits.includes('improved evasion')) return isMade ? 0 : 0.5;
      return isMade ? (canDodge && traits.includes('evasion') ? 0 : 0.5) : 1;
    },
    concentration: (damage, spellLevel = 0) => ({ ability: 'concentration', dc: 10 + damage + spellLevel }),
    defences,
    ignores: ({ traits }, hit) =>
      traits.includes('incorporeal') && !REACH_THE_INCORPOREAL.some((quality) => hasQuality(hit, quality)) ? 50 : 0,
    isNonlethal: ({ regeneration }, hit) =>
      hit.qualities.includes('nonlethal') ||
      (regeneration !== undefined && !hit.qualities.includes('all') && !matchesAny(hit, regeneration.stoppedBy)),
    negativeLevelHp: 5,
    takesHealing({ traits }, isCure) {
      if (!isCure) return 'heals';
      return traits.includes('undead') ? 'harms' : traits.includes('construct') ? 'nothing' : 'heals';
    },
    absorbsIntoTemp: ({ traits }) => traits.includes('construct'),
    strain: ({ hp }) => Number(hp === 0),
    regenerated,
    dying: {
      by: 'bleeding',
      after: (face, _, { hp }) =>
        face <= 10 ? { isSuccess: true, stable: true } : { isSuccess: false, hp: hp - 1, dead: hp - 1 <= DEAD_AT },
    },
    rage: RAGE,
    restNeedsHp: false,
    rested,
  },
};
