// The character in a duel. It is always given as a user would type it, so that a reply can show all that it rests on.

import { z } from 'zod';
import { type Attack, type Creature, type Defence, PLAIN_CREATURE } from '../../combat/creature.js';
import { costsHitPoints, coversWeapons, printBypass } from '../../combat/damage.js';
import { MOST_DUEL_HP } from '../../combat/duel.js';
import { readDr, readResistances } from '../../combat/read-defences.js';
import { EDGES } from '../../combat/rules.js';
import {
  type Advantage,
  bounds,
  type ParsedDamage,
  parseAttackBonus,
  parseDamage,
  type Quantity,
  readQualities,
} from '../../dice/index.js';
import { Refusal } from '../../refusal.js';
import { counted, plainCharacters, present, quoted, signed } from '../../text.js';
import { damageTyped, paired } from '../attacks.js';

const MOST_DUEL_ATTACKS = 20;

const text = z.string().optional();
const hitPoints = z.coerce.number().int().min(1).max(MOST_DUEL_HP);

/** All that a duel rests on, in the order in which a reply shows it. */
export const figuresSchema = z.object({
  hp: hitPoints,
  ac: z.coerce.number().int(),
  attack: z.string(),
  advantage: z.enum(EDGES).optional(),
  damage: z.string(),
  crit: text,
  bypass: text,
  initiative: text,
  dr: text,
  resists: text,
  monster_hp: hitPoints.optional(),
});

export type DuelFigures = z.infer<typeof figuresSchema>;

/** Plain data, so that it can go to a worker. */
export interface Character {
  readonly hp: number;
  readonly ac: number;
  readonly creature: Creature;
  /** Those of one turn. */
  readonly attacks: readonly Attack[];
  readonly edge?: Advantage;
  readonly extra?: Quantity;
  /** How each damage was read. */
  readonly readings: readonly Pick<ParsedDamage, 'notes' | 'comment'>[];
}

type Critical = Pick<Attack, 'critRange' | 'critMultiplier'>;

function readCritical(typed: string): Critical {
  const text = plainCharacters(typed).replace(/[×*]/g, 'x').replace(/\s/g, '');
  const [, range, times] = /^(?:(\d\d)(?:-20|\+)?)?[/,]?(?:x([2-9]))?$/i.exec(text) ?? [];
  const critRange = range ? Number(range) : undefined;
  if ((range ?? times) && (critRange ?? 20) <= 20)
    return { critRange, critMultiplier: times ? Number(times) : undefined };
  throw new Refusal(`${quoted(typed)} is not a critical range or multiplier.`, { example: 'crit:19-20/x3' });
}

function readInitiative(typed: string): number {
  const text = plainCharacters(typed).replace(/\s/g, '');
  if (/^[+-]?\d{1,2}$/.test(text)) return Number(text);
  throw new Refusal(`${quoted(typed)} is not an initiative bonus.`, { example: 'initiative:+2' });
}

function readBlow(
  text: string,
  critical: Critical,
  bypass: readonly string[],
): { attack: Attack; typed: ParsedDamage } {
  const typed = parseDamage(text);
  const sapping = typed.parts.find(({ type = 'weapon' }) => !costsHitPoints(type))?.type;
  const [stray] = present(typed.critical && 'crit', typed.half && 'half', typed.nonlethal && 'nonlethal', sapping);
  if (stray) {
    const message = `${quoted(stray)} cannot apply in a duel. Give the hit points that an ordinary hit deals.`;
    throw new Refusal(message, { example: 'damage:1d8+4 slashing' });
  }
  if (typed.parts.some(({ quantity }) => bounds(quantity).max < 0)) {
    throw new Refusal(`Damage cannot be below 0, as ${quoted(text)} is.`, { example: 'damage:1d8+4 slashing' });
  }
  const attack = {
    name: 'Attack',
    critRange: critical.critRange ?? typed.critRange,
    critMultiplier: critical.critMultiplier ?? typed.critMultiplier,
    qualities: [...typed.qualities, ...bypass],
    effects: [{ damage: damageTyped(typed), inflicts: [] }],
    leftToDm: [],
  };
  return { attack, typed };
}

export function readCharacter(figures: DuelFigures): Character {
  const { hp, ac, attack, damage, crit, bypass = '', initiative, advantage, dr = '', resists = '' } = figures;
  const { bonuses, extra, advantage: typedEdge } = parseAttackBonus(attack);
  if (advantage && typedEdge && advantage !== typedEdge) {
    const has = typedEdge.replace('elven', 'elven accuracy');
    throw new Refusal(`The attack has ${has}, so leave out the advantage option.`);
  }
  const pieces = damage.split(';').filter((piece) => piece.trim());
  const count = bonuses.length === 1 ? pieces.length : bonuses.length;
  if (count > MOST_DUEL_ATTACKS) throw new Refusal(`A duel takes at most ${MOST_DUEL_ATTACKS} attacks a turn.`);
  if (pieces.length === 0 || pieces.length > count) {
    const message = `That is ${counted(bonuses.length, 'attack')}, but damage for ${pieces.length}. Give one damage for all, or one for each.`;
    throw new Refusal(message, { example: 'attack:+5/+5 damage:1d8+3 slashing; 1d6 piercing' });
  }
  const blows = pieces.map((piece) => readBlow(piece, crit ? readCritical(crit) : {}, readQualities(bypass)));
  const attacks = paired(bonuses, blows).map(([toHit, blow]) => ({ ...blow.attack, toHit }));
  const creature = {
    ...PLAIN_CREATURE,
    initiative: initiative ? readInitiative(initiative) : 0,
    defences: [...readDr(dr), ...readResistances(resists)],
  };
  const readings = blows.map(({ typed: { notes, comment } }) => ({ notes, comment }));
  return { hp, ac, creature, attacks, edge: typedEdge ?? advantage, extra, readings };
}

const KIND_WORDS: Partial<Record<Defence['kind'], string>> = {
  immunity: 'immune',
  resistance: '',
  vulnerability: 'vulnerable',
};

/** As they are typed. A defence that holds only against spells plays no part in a duel. */
export function standingFigures(who: Pick<Creature, 'ac' | 'initiative' | 'defences'>): Partial<DuelFigures> {
  const { ac, defences } = who;
  const initiative = who.initiative === undefined ? undefined : signed(who.initiative);
  const dr = defences.filter(({ kind }) => kind === 'dr').map((each) => `${each.amount}/${printBypass(each) || '-'}`);
  const resists = defences.flatMap((each) => {
    const word = KIND_WORDS[each.kind];
    if (word === undefined || each.only.length > 0) return [];
    const types = each.types.length === 0 ? ['all'] : each.types.filter(costsHitPoints);
    const named = coversWeapons(each) && types.length === 3 ? ['weapons'] : types;
    return named.map((type) =>
      present(word, each.unless.length > 0 && 'nonmagical', type, each.amount?.toString()).join(' '),
    );
  });
  return { ac, initiative, dr: dr.join(', ') || undefined, resists: resists.join(', ') || undefined };
}

/** An attack that the tracker has learned, as it is typed. */
export function attackFigures(attacks: readonly Attack[]): Partial<DuelFigures> {
  const rolled = attacks.flatMap(({ toHit, ...rest }) => (toHit === undefined ? [] : { toHit, ...rest }));
  const [first] = rolled;
  if (!first) return {};
  const blows = rolled.map(({ effects: [own] }) =>
    own?.damage.map(({ dice, type }) => `${dice.replaceAll(' ', '')} ${type}`).join(' + '),
  );
  const { critRange, critMultiplier, qualities } = first;
  return {
    attack: rolled.map(({ toHit }) => signed(toHit)).join('/'),
    damage: new Set(blows).size === 1 ? blows[0] : blows.join('; '),
    crit: present(critRange && `${critRange}-20`, critMultiplier && `x${critMultiplier}`).join('/') || undefined,
    bypass: qualities.filter((each) => each !== 'nonlethal').join(', ') || undefined,
  };
}
