// What the rulesets of the tabletop editions share.
import memoize from 'memoize';
import { type Action, type Creature, PLAIN_CREATURE } from '../combat/creature.js';
import { findDamageType, readQualities } from '../dice/damage-words.js';
import { constant, parseDice, printDice, type Quantity } from '../dice/index.js';
import { unlessRefused } from '../refusal.js';
import type { Figures, HitPointRule } from './ruleset.js';
import type { Entry, StatBlockRecord } from './stat-block.js';

export function statBlockFigures({ crValue, cr, hp, ac, speed }: StatBlockRecord): Figures {
  const fastest = Math.max(0, ...Object.values(speed ?? {}).filter((each) => typeof each === 'number'));
  return { level: crValue, challenge: cr, hp, ac: ac ?? null, speed: speed ? fastest : null };
}

/** `floored` gives the dice with the edition's least result, where they need one. */
export function statBlockHitPoints(
  { hitDice, hp }: StatBlockRecord,
  floored: (hitDice: Quantity) => Quantity | undefined,
): HitPointRule | undefined {
  if (hitDice === null) return hp === null ? undefined : { quantity: constant(hp), dice: String(hp), printed: hp };
  const { quantity } = parseDice(hitDice);
  return { quantity: floored(quantity) ?? quantity, dice: printDice(quantity), printed: hp ?? undefined };
}

/** A stat block's word that the vocabulary lacks, such as "vorpal", stands as it is. */
function qualitiesIn(words: string): string[] {
  const type = findDamageType(words);
  return type ? [type] : (unlessRefused(() => readQualities(words)) ?? [words.trim().toLowerCase()]);
}

/** "good and silver or fire" as the lists of types and qualities that get past a defence. */
export function waysPast(text: string): string[][] {
  const ways = text.split(/ or /i).map((way) => way.split(/ and /i).flatMap(qualitiesIn));
  return ways.filter((all) => all.length > 0);
}

type Scores = Readonly<Partial<Record<string, number | null>>>;

function known(figures: Scores): Record<string, number> {
  return Object.fromEntries(
    Object.entries(figures).flatMap(([key, value]) => (typeof value === 'number' ? [[key, value]] : [])),
  );
}

export function statBlockCreature(monster: StatBlockRecord & Record<'saves' | 'abilities', Scores>): Creature {
  const { ac, initiative, saves, abilities, cr, regeneration } = monster;
  return {
    ...PLAIN_CREATURE,
    ac,
    initiative,
    saves: known(saves),
    scores: known(abilities),
    challenge: cr ?? undefined,
    regeneration: regeneration && { ...regeneration, stoppedBy: (regeneration.stoppedBy ?? []).flatMap(waysPast) },
  };
}

const DEADLY_TAGS =
  /^(dead|petrified|can kill outright|can drop to 0 hp|slaying|prismatic spray|temporal stasis|disintegrating touch.*)$/;

/** The names of the entries and spells that kill or petrify by some way other than damage. */
export function killersAmong(
  entries: readonly (Entry & { poison?: { secondary: string } })[],
  { spellcasting = [] }: StatBlockRecord,
  deadlySpell: RegExp,
): string[] | undefined {
  const deadly = entries.filter(
    ({ inflicts = [], effects = [], poison }) =>
      poison?.secondary === 'death' ||
      [...inflicts.map(({ condition }) => condition), ...effects].some((tag) => DEADLY_TAGS.test(tag)),
  );
  const spells = spellcasting
    .flatMap(({ groups }) => groups.flatMap((group) => group.spells))
    .flatMap((spell) => deadlySpell.exec(spell)?.[1] ?? []);
  const names = new Set([...deadly.map(({ name }) => name), ...spells]);
  return names.size > 0 ? [...names] : undefined;
}

export const dealsWhen = (entries: readonly Entry[], circumstance: string): boolean =>
  entries.some(({ damage = [] }) => damage.some(({ when }) => when === circumstance));

/** Without the damage that hangs on a circumstance. */
export function plainBlow<E extends Entry>(entry: E): E {
  return { ...entry, damage: entry.damage?.filter(({ when }) => !when) };
}

/** The traits that change a fight of blows. The rest, such as Keen Smell, are not worth a name. */
const TELLING_TAGS =
  /^(undead fortitude|stays at 1 hp|reckless|blood frenzy|advantage when bloodied|invisible|hard to hit|splits|ferocity|grabs|trips|swallows|engulfs|attaches)$/;

export const isTelling = ({ effects = [] }: Entry): boolean => effects.some((tag) => TELLING_TAGS.test(tag));

/** The actions are made when first read, since a search reads the defences of every monster and nothing more. */
export function withActions(creature: Creature, make: () => Action[]): Creature {
  const actions = memoize(make);
  return {
    ...creature,
    get actions() {
      return actions();
    },
  };
}
