// What the reader of each tool's JSON provides. It only finds the parts of a stat block, and leaves them as text.

import { ABILITY_TYPES } from '../../../../dice/index.js';
import { present, signed } from '../../../../text.js';
import type { Edition } from '../../../index.js';
import type { Fields, Passage, Section } from '../../../reading/block.js';
import { listAt, numberAt, pairsAt, textAt, textOrAt } from '../../../reading/json-values.js';

export interface Parts {
  readonly name: string;
  /** Where the file says which edition it is for. */
  readonly edition?: Edition | undefined;
  readonly fields: Fields;
  /** They may hold HTML or markdown. */
  readonly passages: readonly Passage[];
}

export interface Tool {
  wrote(monster: unknown): boolean;
  read(monster: unknown, file: unknown): Parts;
}

/** From a list for each section, whose items have a title and a text under these keys. */
export function passagesOf(
  json: unknown,
  lists: Readonly<Record<string, Section>>,
  titleOf: (item: unknown) => string,
  textKey: string,
): Passage[] {
  return Object.entries(lists).flatMap(([key, section]) =>
    listAt(json, key).map((item) => ({ section, title: titleOf(item), text: textAt(item, textKey) })),
  );
}

/** "15 (natural armor)", or whichever of the two there is. */
export function bracketed(figure: string, detail: string): string {
  const inner = detail.replace(/^\((.*)\)$/, '$1');
  return figure && inner ? `${figure} (${inner})` : figure || inner;
}

/** "Large beast, unaligned". */
export function kindText(size: string, type: string, alignment: string): string {
  return present(`${size} ${type}`.trim(), alignment).join(', ');
}

/** "Stealth +6, Perception +4", without those that have no figure. */
export function bonusList(pairs: readonly (readonly [string, unknown])[]): string {
  const bonuses = pairs.flatMap(([name, value]) => {
    const bonus = numberAt(value);
    return bonus === undefined ? [] : `${name.replaceAll('_', ' ')} ${signed(bonus)}`;
  });
  return bonuses.join(', ');
}

/** From `{ walk: 30, fly: "60 ft.", hover: true }`, or from text. */
export function speedText(json: unknown): string {
  const modes = pairsAt(json).flatMap(([mode, value]) => {
    if (/hover/i.test(mode)) return value === true ? 'hover' : [];
    const feet = textOrAt(value, 'number');
    return /^\d/.test(feet) && (mode === 'walk' || !/^0/.test(feet))
      ? `${mode} ${feet} ${textAt(value, 'condition')}`
      : [];
  });
  return textAt(json) || modes.join(', ');
}

export function scoresText(scoreOf: (short: string, long: string) => unknown): string {
  const scores = ABILITY_TYPES.flatMap((long) => {
    const score = numberAt(scoreOf(long.slice(0, 3), long));
    return score === undefined ? [] : `${long} ${score}`;
  });
  return scores.join(' ');
}
