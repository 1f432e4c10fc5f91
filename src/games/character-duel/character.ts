// The character in a duel. It is always given as a user would type it, so that a reply can show all that it rests on.
import { type Attack, type Creature, type Defence, PLAIN_CREATURE } from '../../combat/creature.js';
import { costsHitPoints, coversWeapons } from '../../combat/damage.js';
import { readDr, readResistances } from '../../combat/read-defences.js';
import {
  type Advantage,
  bounds,
  parseAttackBonus,
  parseDamage,
  printDice,
  type Quantity,
  readQualities,
} from '../../dice/index.js';
import { Refusal } from '../../refusal.js';
import { counted, plainCharacters, present, quoted, signed } from '../../text.js';

const MOST_DUEL_ATTACKS = 20;

export interface CharacterFigures {
  readonly hp: number;
  readonly ac: number;
  readonly attack: string;
  readonly damage: string;
  readonly crit?: string;
  readonly bypass?: string;
  readonly initiative?: string;
  readonly advantage?: 'advantage' | 'disadvantage';
  readonly dr?: string;
  readonly resists?: string;
}

/** Plain data, so that it can go to a worker. */
export interface Character {
  readonly hp: number;
  readonly ac: number;
  readonly creature: Creature;
  /** Those of one turn. */
  readonly attacks: readonly Attack[];
  readonly edge?: Advantage;
  readonly extra?: Quantity;
  /** On how its damage was read. */
  readonly notes: readonly string[];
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
): { attack: Attack; notes: readonly string[] } {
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
  const damage = typed.parts.map(({ quantity, type = 'weapon' }) => ({ dice: printDice(quantity), type }));
  const attack = {
    name: 'Attack',
    critRange: critical.critRange ?? typed.critRange,
    critMultiplier: critical.critMultiplier ?? typed.critMultiplier,
    qualities: [...typed.qualities, ...bypass],
    effects: [{ damage, inflicts: [] }],
    leftToDm: [],
  };
  return { attack, notes: present(...typed.notes, typed.comment && `${quoted(typed.comment)} is only a label.`) };
}

export function readCharacter(figures: CharacterFigures): Character {
  const { hp, ac, attack, damage, crit, bypass = '', initiative, advantage, dr = '', resists = '' } = figures;
  const { bonuses, extra, advantage: typedEdge } = parseAttackBonus(attack);
  if (advantage && typedEdge && advantage !== typedEdge) {
    throw new Refusal(
      `The attack has ${typedEdge.replace('elven', 'elven accuracy')}, so leave out the advantage option.`,
    );
  }
  const pieces = damage.split(';').filter((piece) => piece.trim());
  const count = bonuses.length === 1 ? pieces.length : bonuses.length;
  if (count > MOST_DUEL_ATTACKS) throw new Refusal(`A duel takes at most ${MOST_DUEL_ATTACKS} attacks a turn.`);
  if (pieces.length === 0 || pieces.length > count) {
    const message = `That is ${counted(bonuses.length, 'attack')}, but damage for ${pieces.length}. Give one damage for all, or one for each.`;
    throw new Refusal(message, { example: 'attack:+5/+5 damage:1d8+3 slashing; 1d6 piercing' });
  }
  const blows = pieces.map((piece) => readBlow(piece, crit ? readCritical(crit) : {}, readQualities(bypass)));
  // As in a saved build, the last damage serves for any further attacks.
  const attacks = Array.from({ length: count }, (_, place) => place).flatMap((place) => {
    const blow = blows[place] ?? blows.at(-1);
    return blow ? { ...blow.attack, toHit: bonuses[place] ?? bonuses[0] } : [];
  });
  const creature = {
    ...PLAIN_CREATURE,
    initiative: initiative ? readInitiative(initiative) : 0,
    defences: [...readDr(dr), ...readResistances(resists)],
  };
  const notes = [...new Set(blows.flatMap((blow) => blow.notes))];
  return { hp, ac, creature, attacks, edge: typedEdge ?? advantage, extra, notes };
}

const KIND_WORDS: Partial<Record<Defence['kind'], string>> = {
  immunity: 'immune',
  resistance: '',
  vulnerability: 'vulnerable',
};

/** As they are typed. One that holds only against spells plays no part in a duel. */
export function defenceFigures(defences: readonly Defence[]): Pick<CharacterFigures, 'dr' | 'resists'> {
  const dr = defences
    .filter(({ kind }) => kind === 'dr')
    .map(({ amount, unless }) => `${amount}/${unless.map((all) => all.join(' and ')).join(' or ') || '-'}`);
  const resists = defences.flatMap((each) => {
    const word = KIND_WORDS[each.kind];
    if (word === undefined || each.only.length > 0) return [];
    const types = each.types.length === 0 ? ['all'] : each.types.filter(costsHitPoints);
    const named = coversWeapons(each) && types.length === 3 ? ['weapons'] : types;
    return named.map((type) =>
      present(word, each.unless.length > 0 && 'nonmagical', type, each.amount?.toString()).join(' '),
    );
  });
  return { dr: dr.join(', ') || undefined, resists: resists.join(', ') || undefined };
}

/** An attack that the tracker has learned, as it is typed. */
export function attackFigures(
  attacks: readonly Attack[],
): Partial<Pick<CharacterFigures, 'attack' | 'damage' | 'crit' | 'bypass'>> {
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
