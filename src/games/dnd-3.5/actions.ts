// What a 3.5 monster can do, from the attack lines and special attacks of its stat block.
import { sort } from 'd3-array';
import type { Action, Attack, Effect } from '../../combat/creature.js';
import { WEAPON_TYPES } from '../../dice/index.js';
import { present } from '../../text.js';
import {
  actionOf,
  distinct,
  effectsOf,
  inVariant,
  leftOut,
  rollable,
  roundsIn,
  routinesNamed,
  type Untyped,
  variantsOf,
} from '../attacks.js';
import type { Attack35, Dnd35Record, Special35 } from './schema.js';

type Steps = Action['steps'];

const QUALITIES_IN_NAMES = new Map([
  [/\badamantine\b/i, 'adamantine'],
  [/\bsilver(ed)?\b/i, 'silver'],
  [/\bcold iron\b/i, 'cold iron'],
  [/\bholy\b/i, 'good'],
  [/\bunholy\b/i, 'evil'],
  [/\baxiomatic\b/i, 'lawful'],
  [/\banarchic\b/i, 'chaotic'],
]);

export function specialsOf({ specialAttacks = [], traits = [] }: Dnd35Record): Special35[] {
  return [...specialAttacks, ...traits];
}

/** "1d4 Str and 1d4 Con" or "sleep for 1 minute", as an entry would have it. */
function poisonFigures(initial: string): Pick<Special35, 'damage' | 'inflicts'> {
  const [, sleep] = /^(?:sleep|unconsciousness)(?: for (.+))?$/.exec(initial) ?? [];
  if (/^(sleep|unconscious)/.test(initial)) return { inflicts: [{ condition: 'unconscious', duration: sleep }] };
  const damage = initial.split(' and ').flatMap((part) => {
    const [, dice, type] = /^(\d\S*) (.+)$/.exec(part) ?? [];
    return dice ? [{ dice, type }] : [];
  });
  return { damage };
}

/** With a poison's initial damage among its figures, and without what its attacks already count or a day brings. */
function asUsed(special: Special35): Special35 {
  const { effects = [], poison, damage, save, negativeLevels } = special;
  return {
    ...special,
    damage: effects.includes('included') ? [] : damage,
    ...(poison && poisonFigures(poison.initial)),
    save: negativeLevels === undefined ? save : undefined,
  };
}

function specialEffects(special: Special35): Effect[] {
  const { kind = '', poison, disease, negativeLevels } = special;
  // Damage reduction does not stop supernatural and spell-like abilities.
  const untyped: Untyped = /^(Su|Sp|Ps)$/.test(kind) ? { type: 'other', qualities: ['spell'] } : { type: 'weapon' };
  const nature = poison ? 'poison' : disease && 'disease';
  const levels = rollable(negativeLevels ?? '');
  return [
    ...effectsOf(asUsed(special), untyped).map((effect) => (effect.save ? { ...effect, nature } : effect)),
    ...(levels ? [{ damage: [{ dice: levels, type: 'negative levels' }], inflicts: [] }] : []),
  ];
}

function laterHarm(special: Special35): string[] {
  const { poison, disease, bleed, negativeLevels, save } = special;
  return present(
    ...leftOut(asUsed(special)),
    poison && `second save in a minute: ${poison.secondary}`,
    disease && `${disease.damage} after ${disease.incubation}`,
    bleed && `bleeds ${bleed} a round`,
    negativeLevels !== undefined && save && `DC ${save.dc} a day later`,
  );
}

/** A rider without a trigger needs more than a hit, such as a second hit or a grapple. */
function riderOf(name: string, monster: Dnd35Record): Pick<Attack, 'effects' | 'leftToDm'> {
  const special = specialsOf(monster).find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (!special?.trigger) return { effects: [], leftToDm: [name] };
  const effects = specialEffects(special).map((effect) => ({ name, ...effect }));
  const later = laterHarm(special);
  if (later.length > 0) return { effects, leftToDm: [`${name} (${later.join(', ')})`] };
  const isRun = effects.some(({ damage, inflicts }) => damage.length + inflicts.length > 0);
  return { effects, leftToDm: isRun ? [] : [special.gist ? `${name}: ${special.gist}` : name] };
}

function qualitiesOf(
  { name, deals = [] }: Pick<Attack35, 'name' | 'deals'>,
  { strikesAs = [] }: Dnd35Record,
): string[] {
  const named = [...QUALITIES_IN_NAMES].flatMap(([pattern, quality]) => (pattern.test(name) ? quality : []));
  return [...new Set(present(...strikesAs, /\+\d{1,2}\b/.exec(name)?.[0], ...named, ...deals.slice(1)))];
}

function attackOf(line: Attack35, monster: Dnd35Record): Attack {
  const { name, toHit, touch, critRange, critMultiplier, deals = [], effects: tags = [] } = line;
  const riders = (line.riders ?? []).map((rider) => riderOf(rider, monster));
  const weapon = WEAPON_TYPES.find((type) => type === deals[0]) ?? 'weapon';
  const effects = [...effectsOf(line, { type: weapon }), ...riders.flatMap((rider) => rider.effects)];
  const ridersLeft = line.riders ? riders.flatMap((rider) => rider.leftToDm) : tags;
  return {
    name,
    toHit,
    ranged: line.attack === 'ranged' || undefined,
    touch,
    critRange,
    critMultiplier,
    qualities: qualitiesOf(line, monster),
    effects,
    leftToDm: present(...leftOut(line), ...ridersLeft, line.gist),
  };
}

/** Each bonus in turn, `count` times over. Of a pair of weapons, the second may be in the off hand. */
function stepsOf(line: Attack35, monster: Dnd35Record): Steps {
  const attack = attackOf(line, monster);
  const isPair = line.count === 2 && variantsOf(line).includes('off hand');
  const hands = isPair ? [attack, attackOf(inVariant(line, 'off hand'), monster)] : [attack];
  const times = isPair ? '1' : (rollable(line.count) ?? '1');
  return [line.toHit, ...(line.iterative ?? [])].flatMap((toHit) =>
    hands.map((hand) => ({ times, choices: [{ ...hand, toHit }] })),
  );
}

const isOneBlow = (steps: Steps): boolean => steps.length === 1 && steps[0]?.times === '1';
const singular = (name: string): string => name.toLowerCase().replace(/e?s?$/, '');

/** The full attacks, melee first, then the single attacks. One that is made only in a full attack is offered alone too. */
function weaponActions(monster: Dnd35Record): Action[] {
  const { attacks = [], fullAttack = [] } = monster;
  const isRanged = (routine: readonly Attack35[]): boolean => routine.some(({ attack }) => attack === 'ranged');
  const inOrder = (routines: Attack35[][]): Attack35[][] => sort(routines, isRanged).filter(({ length }) => length > 0);
  const stepsIn = (routine: readonly Attack35[]): Steps => routine.flatMap((line) => stepsOf(line, monster));
  const alone = (steps: Steps): Action => ({ name: steps[0]?.choices[0]?.name ?? '', kind: 'action', steps });

  const full = inOrder(fullAttack).map(stepsIn);
  const several = full.filter((steps) => !isOneBlow(steps)).map((steps) => ({ steps }));
  const routines = routinesNamed('Full attack', several);
  const singles = [...full.filter(isOneBlow), ...inOrder(attacks).map(stepsIn)].map(alone);
  for (const line of fullAttack.flat()) {
    const isOffered = singles.some(({ name }) => singular(name) === singular(line.name));
    if (!isOffered) singles.push(actionOf(attackOf(line, monster), 'action'));
  }
  const opensWithOneBlow = full[0] !== undefined && isOneBlow(full[0]);
  return opensWithOneBlow ? [...singles, ...routines] : [...routines, ...singles];
}

function specialAttack(special: Special35, monster: Dnd35Record): Attack {
  const { name, toHit, area, recharge, perDay, note, gist } = special;
  return {
    name,
    toHit,
    area: area && true,
    qualities: toHit === undefined ? [] : qualitiesOf({ name }, monster),
    effects: specialEffects(special),
    recharge: recharge && (roundsIn(recharge) ?? 'rest'),
    perDay,
    pool: note === 'shares breath recharge' ? 'Breath Weapon' : undefined,
    leftToDm: present(...laterHarm(special), gist ?? note),
  };
}

/** A rider that every hit sets off is no action of its own. */
function specialActions(monster: Dnd35Record): Action[] {
  const { attacks = [], fullAttack = [], traits = [] } = monster;
  const riders = [...attacks, ...fullAttack].flat().flatMap((line) => line.riders ?? []);
  return specialsOf(monster).flatMap((special) => {
    const { name, trigger, toHit, count = 1 } = special;
    const attack = specialAttack(special, monster);
    if (attack.effects.length === 0 || (trigger === 'hit lands' && riders.includes(name))) return [];
    const kind = trigger || toHit !== undefined || traits.includes(special) ? 'trait' : 'action';
    const variants = variantsOf(special).map((variant) => {
      const changed = { ...specialAttack(inVariant(special, variant), monster), pool: name };
      return { ...actionOf(changed, kind), variant };
    });
    return [actionOf(attack, kind, rollable(count)), ...variants];
  });
}

export function actions35(monster: Dnd35Record): Action[] {
  return distinct([...weaponActions(monster), ...specialActions(monster)]);
}
