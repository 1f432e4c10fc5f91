// What a reply says about how newcomers were made, in markdown.
import type { Fighter } from '../../builds/fighter.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import type { HitPoints, HpMethod } from '../../games/index.js';
import { figure } from '../../text.js';
import { rangeText } from '../roll/figures.js';

export const MAY_BE_CHARACTER = '-# For a character, use `kind:character`.';
export const MAY_BE_MONSTER = '-# For a hidden monster, use `kind:monster`.';
export const ROLLED_AFRESH = 'Everyone saw that reply, so these were rolled afresh.';

/** Grog, whose player left out hp, comes in as a frog. */
export function doubtLine(note: string): string {
  return `*${escapeText(note)} If you meant a character, undo and give its hp.*`;
}

export function savedBuildLine({ friendShield }: Fighter): string {
  return `From a saved build.${friendShield ? ' Its friend shield needs `/fight set partner:`.' : ''}`;
}

const METHOD_WORDS = { roll: 'rolled', average: 'at the average', max: 'at the maximum' } as const;

/** "Ogre `7d10 + 21`, rolled · average 59.5, range 28 to 91". */
export function hitDiceLine(name: string, rule: HitPoints, method: HpMethod): string {
  const level = rule.level === undefined ? '' : ` for level ${rule.level}`;
  return `🎲 ${escapeText(name)} ${inlineCode(rule.dice)}${level}, ${METHOD_WORDS[method]} · average ${figure(rule.mean)}, range ${rangeText(rule)}`;
}
