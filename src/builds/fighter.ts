// What a build brings to a fight or a duel, as plain data.

import { sum } from 'd3-array';
import { ABILITIES, type Ability, type Defence } from '../combat/creature.js';
import { defence } from '../combat/damage.js';
import { modifierOf } from '../combat/health.js';
import { baseSave, bestStep, levelIn } from '../games/characters/levels.js';
import { isCore, type Resistance, type Save } from '../games/characters/rules.js';
import { characterRulesOf, type Edition } from '../games/index.js';
import { countedExtras } from './build.js';
import { stayingPowerOf } from './staying-power.js';
import { rageCon, type Sheet, stanceCon, totalWithCon } from './total.js';

export interface Fighter {
  readonly game: Edition;
  /** Its Hit Dice, a race's included. */
  readonly level: number;
  /** What its own sheet states, or else the total rounded down. */
  readonly hp: number;
  readonly ac: number | undefined;
  readonly initiative: number | undefined;
  /** As given, or else from its classes and scores. One that cannot be told is left out. */
  readonly saves: Readonly<Partial<Record<Save, number>>>;
  /** Those that were given. */
  readonly scores: Readonly<Partial<Record<Ability, number>>>;
  readonly conModifier: number;
  /** The sides of each, the largest first. */
  readonly hitDice: readonly number[];
  /** As typed, for `parseAttackBonus` and `parseDamage`. */
  readonly attack: string | undefined;
  readonly damage: string | undefined;
  readonly dr: number;
  readonly friendShield: boolean;
  /** What a rage or a defensive stance adds. */
  readonly rageHp: number;
  readonly evasion: 'evasion' | 'improved evasion' | undefined;
  /** It has no Con score. */
  readonly unliving: boolean;
  readonly resistances: readonly Resistance[];
  /** Its DR and its resistances, for the damage pipeline. */
  readonly defences: Defence[];
  /** The types among which it has a resistance still to choose. */
  readonly openChoices: readonly NonNullable<Resistance['oneOf']>[];
}

function scoresOf({ build, con }: Sheet): Fighter['scores'] {
  const given = { ...build.play?.figures, con: con.assumed || con.none ? undefined : con.score };
  return Object.fromEntries(ABILITIES.flatMap((ability) => (given[ability] ? [[ability, given[ability]]] : [])));
}

/** What the classes give, or undefined if one of them is not known well enough. */
function classSave({ build, order, character }: Sheet, save: Save): number | undefined {
  const { proficiency } = characterRulesOf(build.game);
  if (!proficiency) return order.every(isCore) ? baseSave(character.levels, save) : undefined;
  const first = order[0]?.saves;
  const later = [...character.levels].flatMap(([{ laterSaves }, level]) =>
    laterSaves && level >= laterSaves.at ? laterSaves.saves : [],
  );
  const isResilient =
    save === 'con' && build.extras.some(({ extra, amount }) => extra.name === 'Resilient' && amount > 0);
  return first && ([...first, ...later].includes(save) || isResilient ? proficiency(character.level) : 0);
}

function savesOf(sheet: Sheet, scores: Fighter['scores']): Fighter['saves'] {
  const { build, character, con } = sheet;
  const modifier = (ability: Ability): number =>
    ability === 'con' && con.none ? 0 : modifierOf(scores[ability] ?? Number.NaN);
  const hasGrace = [...character.levels].some(([{ graceAt = Infinity }, level]) => level >= graceAt);
  const always = (build.race?.saveBonus ?? 0) + (hasGrace ? Math.max(0, modifier('cha')) : 0);
  const saves = characterRulesOf(build.game).saves.map(([save, ability]) => {
    const feats = sum(countedExtras(build), ({ extra }) => extra.saveBonus?.[save]);
    const workedOut = (classSave(sheet, save) ?? Number.NaN) + modifier(ability) + feats + always;
    return [save, build.play?.figures[`${save} save`] ?? workedOut] as const;
  });
  return Object.fromEntries(saves.filter(([, bonus]) => !Number.isNaN(bonus)));
}

function resistancesOf({ build, character }: Sheet): Pick<Fighter, 'resistances' | 'openChoices'> {
  const reachedBy = (level: number, rows: readonly Resistance[] = []) =>
    rows.filter(({ classLevel = 0 }) => classLevel <= level);
  const rows = [
    ...(build.race?.resists ?? []),
    ...[...character.levels].flatMap(([{ resists }, level]) => reachedBy(level, resists)),
    ...build.extras.flatMap(({ extra }) => reachedBy(levelIn(character.levels, extra.of ?? ''), extra.resists)),
  ];
  const given = (build.play?.resists ?? []).filter(({ amount }) => characterRulesOf(build.game).halving ?? amount);
  const isChosen = (oneOf: Resistance['oneOf']): boolean =>
    given.some(({ type }) => oneOf === 'any' || oneOf?.includes(type));
  const isOwn = (type: string, amount?: number): boolean =>
    rows.some((row) => row.types?.includes(type) && row.amount === amount);
  const added = given
    .filter(({ type, amount }) => !isOwn(type, amount))
    .map(({ type, amount }) => ({ types: [type], amount }));
  return {
    resistances: [...rows.filter(({ oneOf }) => !oneOf), ...added],
    openChoices: rows.flatMap(({ oneOf }) => (oneOf && !isChosen(oneOf) ? [oneOf] : [])),
  };
}

function asDefence({ types = [], only, amount, immune }: Resistance): Defence {
  return defence(immune ? 'immunity' : 'resistance', types, {
    amount: amount ?? null,
    unless: only === 'nonmagical' ? [['magic']] : [],
    only: only === 'spells' ? ['spell'] : [],
  });
}

export function fighterOf(sheet: Sheet): Fighter {
  const { build, character, con, levels, total } = sheet;
  const { figures = {}, attack, damage } = build.play ?? {};
  const scores = scoresOf(sheet);
  const quickness = sum(countedExtras(build), ({ extra }) => extra.initiative?.(character.level));
  const { resistances, openChoices } = resistancesOf(sheet);
  const { dr, friendShield } = stayingPowerOf(sheet);
  return {
    game: build.game,
    level: character.level,
    hp: build.statedHp ?? Math.max(1, Math.floor(total)),
    ac: figures.ac,
    initiative: figures.initiative ?? (scores.dex && modifierOf(scores.dex) + quickness),
    saves: savesOf(sheet, scores),
    scores,
    conModifier: modifierOf(con.score),
    hitDice: levels.map(({ sides }) => sides).sort((a, b) => b - a),
    attack,
    damage,
    dr,
    friendShield,
    rageHp: Math.floor(totalWithCon(sheet, rageCon(sheet) || stanceCon(sheet))) - Math.floor(total),
    evasion: ([undefined, 'evasion', 'improved evasion'] as const)[bestStep(character.levels, (each) => each.evasion)],
    unliving: con.none === true,
    resistances,
    defences: [...(dr > 0 ? [defence('dr', ['weapon'], { amount: dr })] : []), ...resistances.map(asDefence)],
    openChoices,
  };
}
