// The lines of a stat block that are not actions.

import type { Dnd35Monster } from '../../../games/dnd-3.5/ruleset.js';
import type { Dnd5eMonster } from '../../../games/dnd-5e/ruleset.js';
import { capitalised, counted, listed, present, signed } from '../../../text.js';
import { labelled, wordsFrom } from '../words.js';

/** With the keys that only one edition has, which any stat block may lack. */
export type StatBlock = (Dnd35Monster | Dnd5eMonster) &
  Pick<Dnd35Monster, 'acTouch' | 'acFlatFooted' | 'acDerived' | 'hitDiceFraction' | 'hitDicePrinted' | 'group'> &
  Pick<Dnd5eMonster, 'altSize' | 'passivePerception'>;

type Spellcasting = NonNullable<StatBlock['spellcasting']>[number];

/** "Medium or Small undead (wizard), neutral evil". */
export function kindWords({ size, altSize, type, subtypes, alignment }: StatBlock): string {
  const kind = present(present(size, altSize).join(' or '), type, subtypes && `(${subtypes.join(', ')})`).join(' ');
  return present(kind, alignment).join(', ');
}

function speeds({ walk, burrow, climb, fly, swim, hover, maneuverability }: NonNullable<StatBlock['speed']>): string {
  const manner = present(hover && 'hover', maneuverability).join(', ');
  return present(
    walk !== undefined && `${walk} ft.`,
    burrow && `burrow ${burrow} ft.`,
    climb && `climb ${climb} ft.`,
    fly && `fly ${fly} ft.${manner && ` (${manner})`}`,
    swim && `swim ${swim} ft.`,
  ).join(', ');
}

export function speedWords({ speed, speedAlt }: StatBlock): string {
  return present(speed && (speeds(speed) || '0 ft.'), speedAlt && `${speedAlt.when}: ${speeds(speedAlt)}`).join('; ');
}

/** `inBrief` leaves out where it comes from. */
export function armourWords(
  { ac, acFrom, acAlt, acTouch, acFlatFooted, acDerived }: StatBlock,
  inBrief = false,
): string {
  return present(
    ac !== undefined && (acFrom && !inBrief ? `${ac} (${acFrom.join(', ')})` : String(ac)),
    acAlt && !inBrief && `${acAlt.ac} ${acAlt.when}`,
    acTouch !== undefined && `touch ${acTouch}`,
    acFlatFooted !== undefined && `flat-footed ${acFlatFooted}${acDerived && !inBrief ? ' (worked out)' : ''}`,
  ).join(', ');
}

/** "**Initiative** +2". It is empty if the stat block has no such bonus. */
export function bonusLine(label: string, bonus: number | null | undefined): string {
  return labelled(label, typeof bonus === 'number' && signed(bonus));
}

export function skillWords({ skills = {} }: StatBlock): string[] {
  return Object.entries(skills).map(([skill, bonus]) => `${skill} ${signed(bonus)}`);
}

const senseName = wordsFrom({
  blindBeyond: 'blind beyond that',
  keenScent: 'keen scent',
  lowLight: 'low-light vision',
  magicalDarkness: 'sees in magical darkness',
});

export function senseWords({ senses = {}, passivePerception }: StatBlock): string[] {
  return present(
    ...Object.entries(senses).map(([sense, feet]) =>
      feet === true ? senseName(sense) : `${senseName(sense)} ${feet} ft.`,
    ),
    passivePerception && `passive Perception ${passivePerception}`,
  );
}

export function languageWords({ languages = [], understands, telepathy }: StatBlock): string[] {
  return present(
    ...languages,
    understands && `understands ${listed(understands)}`,
    telepathy && `telepathy ${telepathy} ft.`,
  );
}

/** Slashes leave a phone no place to break the line. */
export function damageTypeWords(types: readonly string[]): string[] {
  return types.map((type) =>
    type.replace(/\w+(\/\w+)+/, (run) => listed(run.split('/'), type.startsWith('one of') ? 'or' : 'and')),
  );
}

export function regenerationWords({ regeneration }: StatBlock): string[] {
  if (!regeneration) return [];
  const { amount, stoppedBy, fromZero } = regeneration;
  const overcome = stoppedBy ? ` (overcome by ${listed(stoppedBy, 'or')})` : '';
  return [`${amount} HP a round${fromZero ? ', even from 0' : ''}${overcome}`];
}

/** "Caster level 18, Int, save DC 20, +12 to hit". */
export function casterWords({ level, ability, dc, baseDc, toHit }: Spellcasting): string {
  const facts = present(
    level && `caster level ${level}`,
    ability && capitalised(ability),
    dc && `save DC ${dc}`,
    baseDc && `save DC ${baseDc} + spell level`,
    toHit !== undefined && `${signed(toHit)} to hit`,
  );
  return capitalised(facts.join(', '));
}

/** "Level 3 (3 slots)", "At will". */
export function spellGroupName({ level, slots, use }: Spellcasting['groups'][number]): string {
  const limit = present(use, slots && counted(slots, 'slot')).join(', ');
  if (level === undefined) return capitalised(limit) || 'Spells';
  return limit ? `Level ${level} (${limit})` : `Level ${level}`;
}
