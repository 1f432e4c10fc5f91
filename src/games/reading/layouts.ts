// The labels of each printed layout, and how to tell one layout from another.
import type { Edition } from '../index.js';
import type { Label } from './block.js';

/** A label, its pattern, and whether the words matched are also the start of its value. */
type Row = readonly [Label, string, 'kept'?];

export interface Layout {
  readonly rows: readonly Row[];
  /** With one group for each row. */
  readonly pattern: RegExp;
  /** Its traits are titled as "Rend (Ex):". */
  readonly marksSpecials: boolean;
}

function layoutOf(flags: string, marksSpecials: boolean, rows: readonly Row[]): Layout {
  const groups = rows.map(([, source]) => `(${source.replaceAll(' ', String.raw`\s`)})`);
  return { rows, marksSpecials, pattern: new RegExp(`(?<![A-Za-z])(?:${groups.join('|')})`, flags) };
}

const FIGURE = String.raw`(?= ?[:=]? ?\(?d?\d)`;
const ANY_FIGURE = String.raw`(?= ?[:=]? ?[(-]?\d)`;
const BONUS = String.raw`(?=:? ?[+-] ?\d)`;
/** Words follow, and not the full stop of a trait such as "Keen Senses." */
const WORDS = '(?=:| |$)';

const COLON_OR_TAB = String.raw`(?::|(?=\t))`;

const FIFTH = layoutOf('gi', false, [
  ['Armor Class', `(?:Armou?r Class|AC)${FIGURE}`],
  ['Hit Points', `(?:Hit Points|HP|Hit Dice)${FIGURE}`],
  ['Initiative', `Init(?:iative)?${BONUS}`],
  ['Speed', `Speed(?=:? ?(?:\\d|walk|fly|swim|climb|burrow))`],
  ['Abilities', String.raw`(?:Ability )?(?:Score )?Mod Save\b|S ?tr(?:ength)?(?= ?:? ?(?:\d|D ?ex))`, 'kept'],
  ['Saves', `(?:Saving Throws?|Saves)(?=:? (?:str|dex|con|int|wis|cha|-|none))`],
  ['Skills', `Skills${WORDS}`],
  ['Condition Immunities', `Condition Immunit(?:ies|y)${WORDS}`],
  ['Resistances', `(?:Damage Resistances?|Resistances)${WORDS}`],
  ['Immunities', `(?:Damage Immunit(?:ies|y)|Immunities)${WORDS}`],
  ['Vulnerabilities', `(?:Damage Vulnerabilit(?:ies|y)|Vulnerabilities)${WORDS}`],
  ['Environment', `Habitat${WORDS}`],
  ['Treasure', `Treasure(?=:| [A-Z][a-z]+(?:,|\\n|$))`],
  ['Gear', `Gear${WORDS}`],
  ['Senses', `Senses${WORDS}`],
  ['Languages', `Languages?${WORDS}`],
  ['Challenge', `(?:Challenge(?: Rating)?|CR)(?=:? ?(?:[\\d.-]|None))`],
  ['Proficiency Bonus', `Proficiency(?: Bonus)?(?: \\(PB\\))?${BONUS}`],
]);

const TABLE_ROWS: readonly Row[] = [
  ['Hit Points', `Hit Dice${FIGURE}`],
  ['Initiative', `Initiative(?::|${BONUS})`],
  ['Speed', 'Speed(?::|(?= (?:\\d|fly|swim)))'],
  ['Armor Class', `(?:Armou?r Class|AC)${ANY_FIGURE}`],
  ['Base Attack', 'Base At(?:tack|k) ?/ ?(?:Grapple|Grp)|BAB/Grapple'],
  ['Full Attack', `Full Attacks?${COLON_OR_TAB}`],
  ['Special Attacks', `Special Attacks?${COLON_OR_TAB}`],
  ['Attack', `Attacks?${COLON_OR_TAB}`],
  // The edition before 3.5 lists damage apart from its attacks.
  ['Damage', '(?<=(?:melee|ranged|touch)[)*]? )Damage:'],
  ['Space', '(?:Space|Face) ?/ ?Reach'],
  ['Special Qualities', 'Special Qualit(?:ies|y)'],
  ['Saves', 'Saves(?=:? ?Fort)'],
  ['Abilities', 'Abilities(?=:? ?Str)'],
  ['Skills', `Skills${COLON_OR_TAB}`],
  ['Feats', `(?:Epic )?Feats${COLON_OR_TAB}`],
  ['Environment', `(?:Environment|Climate/Terrain)${COLON_OR_TAB}`],
  ['Organization', `Organi[sz]ation${COLON_OR_TAB}`],
  ['Challenge', 'Challenge Rating|CR:'],
  ['Treasure', `Treasure${COLON_OR_TAB}`],
  ['Alignment', `Alignment${COLON_OR_TAB}`],
  ['Advancement', `Advancement${COLON_OR_TAB}`],
  ['Level Adjustment', 'Level Adjustment'],
];
const TABLE = layoutOf('gi', true, TABLE_ROWS);

/** With neither colon nor tab, only its capitals tell a label from the same word in a value. */
const BARE_TABLE = layoutOf(
  'g',
  true,
  TABLE_ROWS.map(([label, source]) => [label, source.replace(COLON_OR_TAB, () => '(?= )')]),
);

/** Also the run-on layout of adventures. Their labels are short and have no colon, so case counts. */
const LATER_ROWS: readonly Row[] = [
  ['Initiative', `[Il]nit(?:iative)?${BONUS}`],
  ['Senses', `Senses${WORDS}`],
  ['Languages', `Languages${WORDS}`],
  ['Armor Class', `(?:Armor Class|AC)${ANY_FIGURE}`],
  ['Hit Points', `(?:hp|HP|Hp|Hit Points)${FIGURE}|HD(?= \\d+d)`],
  ['Immunities', `Immun(?:e|ities)${WORDS}`],
  ['Resistances', `Resist(?:ances?)?(?=:? [a-z+])`],
  ['Special Qualities', 'Miss Chance(?=:? \\d)', 'kept'],
  ['Vulnerabilities', `(?:Weakness(?:es)?|Vulnerable)${WORDS}`],
  ['Special Qualities', `(?:DR|SR|PR)(?=:? \\d)`, 'kept'],
  ['Special Qualities', `(?:SQ|Special Qualities|Defensive Abilities)${WORDS}`],
  ['Saves', `(?:SV )?Fort(?=:? ?[+-])`, 'kept'],
  ['Speed', `(?:Speed|Spd)(?=:? (?:\\d|[Ff]ly|[Ss]wim))`],
  ['Melee', `Melee\\*?${WORDS}`],
  ['Ranged', `Ranged\\*?${WORDS}`],
  ['Full Attack', `Full (?:Atk|Attack)${WORDS}`],
  ['Attack', `Atk(?! Options)${WORDS}`],
  ['Alignment', `AL${WORDS}`],
  ['Space', `Space(?:/Reach)?${FIGURE}`],
  ['Reach', `Reach(?=:? [\\d-])`],
  ['Base Attack', `(?:Base At(?:k|tack)|BAB)${BONUS}`],
  ['Grapple', `(?:Grp|Grapple)(?=:? ?[+-])`],
  ['Special Attacks', `(?:Atk Options|Attack Options|Special Actions|Special Attacks|SA|Aura)${WORDS}`],
  ['Spells', `(?:[A-Z][a-z]+ )?(?:Spells (?:Known|Prepared)|Spell-[Ll]ike Abilities|Powers Known)(?= \\()`, 'kept'],
  ['Abilities', '(?:Abilities:? )?Str(?= (?:\\d+|-),? Dex)', 'kept'],
  ['Feats', `Feats${WORDS}`],
  ['Skills', `Skills(?: and Feats)?${WORDS}`],
  ['Possessions', `(?:Possessions|Combat Gear|Spellbook)${WORDS}`],
  ['Advancement', `Advancement${WORDS}`],
  ['Challenge', `CR${FIGURE}`],
];
const LATER = layoutOf('g', true, LATER_ROWS);
const LATER_IN_ONE_CASE = layoutOf('gi', true, LATER_ROWS);

const SHOWS_TABLE = /Hit\sDice:?\s?\d[^a-z]{0,4}d\d[\s\S]{0,80}?\d\s?hp\)|Base\sAttack\s?\/\s?Grapple/i;
const SHOWS_LATER = /\btouch:?\s-?\d{1,2},?\sflat|\(\d{1,3}\sHD\)|\bBase\sAtk\b|\bFort:?\s[+-]\d{1,2},?\sRef/i;
/** An attack as only the later layout writes it: "Melee club +2 (1d6)". */
const HINTS_LATER = /\b(?:Melee|Ranged)\s[a-z\d+][^.:()]{0,60}\s[+-]\d{1,2}(?:\/[+-]\d{1,2}){0,3}\s(?:each\s)?\(\d/;
const SHOWS_2024 = /Attack\sRoll:|Saving\sThrow:\sDC|\bMod\sSave\b|\(XP\s\d|Initiative:?\s[+-]\d{1,2}\s\(\d/i;
const SHOWS_2014 = /(?:Weapon|Spell)\sAttack:|\bChallenge:?\s\d|\d\sXP\)/i;

/** Of the two fifth editions, the one that these words show. */
export function fifthEditionIn(text: string): Edition | undefined {
  if (SHOWS_2024.test(text)) return 'dnd-5e-2024';
  return SHOWS_2014.test(text) ? 'dnd-5e-2014' : undefined;
}

function layout35In(text: string): Layout | undefined {
  if (SHOWS_TABLE.test(text)) return /Hit\sDice\s\d/.test(text) && !/Attack[:\t]/.test(text) ? BARE_TABLE : TABLE;
  if (!SHOWS_LATER.test(text) && !(HINTS_LATER.test(text) && !fifthEditionIn(text))) return undefined;
  if (/Hit\sDice:/i.test(text)) return TABLE;
  return /\b(?:Init|Fort|Speed|Melee)\b/.test(text) ? LATER : LATER_IN_ONE_CASE;
}

export function layoutIn(text: string): { layout: Layout; shows: Edition | undefined } {
  const layout = layout35In(text);
  return layout ? { layout, shows: 'dnd-3.5' } : { layout: FIFTH, shows: fifthEditionIn(text) };
}
