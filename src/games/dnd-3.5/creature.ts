import type { Creature, Defence, Trait } from '../../combat/creature.js';
import { defence } from '../../combat/damage.js';
import { listedDefences } from '../../combat/read-defences.js';
import { findDamageType, WEAPON_TYPES } from '../../dice/damage-words.js';
import { ABILITY_TYPES } from '../../dice/index.js';
import { present } from '../../text.js';
import { killersAmong, statBlockCreature, waysPast, withActions } from '../tabletop.js';
import { actions35, specialsOf } from './actions.js';
import type { Dnd35Record } from './schema.js';

const NO_METABOLISM = ['poison', 'sleep', 'paralysis', 'stunning', 'critical hits'];
const UNLIVING = [
  ...NO_METABOLISM,
  'mind-affecting',
  'disease',
  'death effects',
  'nonlethal',
  'massive damage',
  'ability drain',
  'energy drain',
  'fatigue',
  'exhaustion',
];

const BY_TYPE = new Map([
  ['construct', [...UNLIVING, 'necromancy', 'ability damage']],
  ['dragon', ['sleep', 'paralysis']],
  ['elemental', [...NO_METABOLISM, 'flanking']],
  [
    'ooze',
    [...NO_METABOLISM, 'mind-affecting', 'polymorph', 'flanking', 'gaze attacks', 'visual effects', 'illusions'],
  ],
  ['plant', [...NO_METABOLISM, 'mind-affecting', 'polymorph']],
  ['undead', [...UNLIVING, 'physical ability damage']],
  ['vermin', ['mind-affecting']],
]);

const BY_SUBTYPE = new Map([
  ['angel', ['acid', 'cold', 'petrification']],
  ['archon', ['electricity', 'petrification']],
  ['cold', ['cold']],
  ['elf', ['sleep']],
  ['fire', ['fire']],
  ['incorporeal', ['critical hits']],
  ['swarm', ['critical hits', 'flanking']],
]);

const FEARS = ['shaken', 'frightened', 'panicked', 'cowering'];
const COMPULSIONS = ['dominated', 'confused', 'captivated', 'repulsed'];

/** What an immunity stops, in the words that attacks use. */
const STOPS = new Map<string, Partial<Defence>>([
  ['sleep', { types: ['asleep'] }],
  ['paralysis', { types: ['paralyzed'] }],
  ['stunning', { types: ['stunned'] }],
  ['petrification', { types: ['petrified'] }],
  ['blindness', { types: ['blinded'] }],
  ['fatigue', { types: ['fatigued'] }],
  ['exhaustion', { types: ['exhausted'] }],
  ['death effects', { types: ['dead'] }],
  ['charm', { types: ['charmed'] }],
  ['fear', { types: FEARS }],
  ['compulsion', { types: COMPULSIONS }],
  ['mind-affecting', { types: ['charmed', 'fascinated', ...COMPULSIONS, ...FEARS] }],
  ['energy drain', { types: ['negative levels'] }],
  ['ability damage', { types: [...ABILITY_TYPES] }],
  ['physical ability damage', { types: ABILITY_TYPES.slice(0, 3) }],
  ['ability drain', { types: [...ABILITY_TYPES], only: ['drain'] }],
]);

/** A golem heals 1 for each so many. */
const GOLEM_ABSORPTION = 3;

function absorptionsOf(monster: Dnd35Record): Defence[] {
  const types = specialsOf(monster).flatMap(({ absorbs = '' }) => findDamageType(absorbs) ?? []);
  return [
    ...types.map((type) => defence('absorption', [type], { amount: GOLEM_ABSORPTION, only: ['magic'] })),
    ...(monster.type === 'undead' ? [defence('absorption', ['negative energy'], { amount: 1 })] : []),
  ];
}

function listedDefencesOf(monster: Dnd35Record): Defence[] {
  const { type, subtypes = [], immunities = [], vulnerabilities = [], damageReduction = [], hardness } = monster;
  // What comes with a type or subtype, a stat block mostly leaves at "Undead Traits".
  const inborn = [...(BY_TYPE.get(type ?? '') ?? []), ...subtypes.flatMap((subtype) => BY_SUBTYPE.get(subtype) ?? [])];
  const flagged = present(monster.critImmune && 'critical hits', monster.massiveImmune && 'massive damage');
  const immune = new Set([...immunities, ...inborn, ...flagged]);
  const opposed = subtypes.flatMap((subtype) => (subtype === 'fire' ? 'cold' : subtype === 'cold' ? 'fire' : []));
  const weak = [...new Set([...vulnerabilities, ...opposed])].filter((each) => !immune.has(each));
  const halvesBlades = monster.traits?.some(({ name }) => name === 'Half Damage from Slashing and Piercing');
  return [
    ...damageReduction.map(({ amount, bypass }) =>
      defence('dr', WEAPON_TYPES, { amount, unless: waysPast(bypass ?? '') }),
    ),
    ...(hardness ? [defence('hardness', [], { amount: hardness, unless: [['adamantine']] })] : []),
    ...listedDefences('resistance', monster.resistances),
    ...listedDefences('immunity', [...immune]).map((each) => ({ ...each, ...STOPS.get(each.listedAs ?? '') })),
    ...absorptionsOf(monster),
    ...(halvesBlades ? [defence('resistance', ['piercing', 'slashing'])] : []),
    ...listedDefences('vulnerability', weak),
  ];
}

function rageHp(monster: Dnd35Record): number {
  const isGreater = specialsOf(monster).some(({ name }) => name === 'Greater Rage');
  return Math.ceil(monster.hd ?? 0) * (isGreater ? 3 : 2);
}

function traitsOf(monster: Dnd35Record): Trait[] {
  const { type, subtypes = [], destroyedAtZero } = monster;
  const names = [type, ...subtypes, ...specialsOf(monster).map(({ name }) => name.toLowerCase())];
  const named = (['undead', 'construct', 'swarm', 'incorporeal', 'evasion', 'improved evasion'] as const).filter(
    (trait) => names.includes(trait),
  );
  return destroyedAtZero || type === 'undead' || type === 'construct' ? ['unliving', ...named] : named;
}

const DEADLY_SPELLS =
  /^(Power Word Kill|Flesh to Stone|Finger of Death|Slay Living|Destruction|Circle of Death|Wail of the Banshee|Implosion|Phantasmal Killer|Weird)\b/;

export function creature35(monster: Dnd35Record): Creature {
  const { acTouch, acFlatFooted, hd, fastHealing, fastHealingOnly, missChance } = monster;
  const traits = traitsOf(monster);
  // One with a rider is known by the rider's name.
  const weapons = (monster.attacks ?? []).flat().filter(({ riders }) => !riders);
  const creature = {
    ...statBlockCreature(monster),
    touchAc: acTouch,
    flatFootedAc: acFlatFooted,
    level: hd,
    defences: listedDefencesOf(monster),
    traits,
    fastHealing,
    fastHealingOnly,
    missChance,
    killers: killersAmong([...weapons, ...specialsOf(monster)], monster, DEADLY_SPELLS),
    rageHp: traits.includes('unliving') ? undefined : rageHp(monster),
  };
  return withActions(creature, () => actions35(monster));
}
