// The traits and actions of a pasted stat block. Their titles are found by their look, as lines may be lost or wrapped.
import type { Passage, Section } from '../block.js';
import { BOLD, flat, LINE_BREAK } from '../clean.js';

const HEADINGS = new Map<string, Section>([
  ['Traits', 'traits'],
  ['Special Traits', 'traits'],
  ['Special Abilities', 'traits'],
  ['Features', 'traits'],
  ['Bonus Actions', 'bonusActions'],
  ['Legendary Actions', 'legendaryActions'],
  ['Mythic Actions', 'other'],
  ['Lair Actions', 'other'],
  ['Villain Actions', 'other'],
  ['Regional Effects', 'other'],
  ['Actions', 'actions'],
  ['Reactions', 'reactions'],
]);

const HEADING_WORDS = [...HEADINGS.keys()].map((words) => words.replace(' ', String.raw`\s`)).join('|');
const HEADING = new RegExp(String.raw`(?<!\S)(?:${HEADING_WORDS}):?(?=\s|$)`, 'gi');
const WHOLE_HEADING = new RegExp(`^(?:${HEADING_WORDS}):?$`, 'i');

export const isSectionHeading = (text: string): boolean => WHOLE_HEADING.test(text);

const WORD = String.raw`\p{Lu}[\p{L}\d'/&-]{0,24},?`;
const JOINER = String.raw`(?:of|the|and|or|a|an|in|on|to|from|with|for|by|at|into|upon|against|&|\+\d)`;
const BRACKETS = String.raw`(?:\s?\([^()]{1,90}\)){0,2}`;
const ATTACK_WORDS = String.raw`(?:Melee|Ranged)\s(?:or\s\w+\s)?(?:\w+\s)?Attack|[+-]\d{1,2}\s(?:to\shit|\(\d{1,2}d\d)`;
const CAPITALISED = String.raw`(?<![\p{L}\d'(-])(?:\+\d\s)?${WORD}(?:\s(?:${JOINER}\s){0,2}(?!${ATTACK_WORDS})${WORD}){0,6}(?:,?\s\+\d)?`;
const AFTER_BREAK = String.raw`(?<=^|[\n${BOLD}])(?:\p{L}|\+\d\s|(?<=${BOLD})\d)[^\n${BOLD}.:!?()]{0,50}?`;
/** As typed in haste: "hp 9 bite +4 to hit". */
const AFTER_FIGURE = String.raw`(?<=\d,?\s)[a-z]{4,20}(?=\s[+-]\d)`;
const TITLE = new RegExp(
  String.raw`(${AFTER_BREAK}|${CAPITALISED}|${AFTER_FIGURE})(${BRACKETS})(?:\s?([.:!?])\s?(?=[\p{L}\d+"(])|\s(?=${ATTACK_WORDS}))`,
  'gu',
);
const STARTS_ATTACK = new RegExp(`^(?:${ATTACK_WORDS})`, 'i');
const IS_CAPITALISED = new RegExp(`^${CAPITALISED}$`, 'u');
/** These end in a colon inside an action. */
const NO_TITLE =
  /^(?:Str|Dex|Con|Int|Wis|Cha|Hit|Miss|Hit or Miss|.*Failure.*|Success|Trigger|Response|At Will|Cantrips|.*Saving Throw|.*(?:Melee|Ranged).* Attack.*|Attack Roll|Legendary Action Uses|\d.*(?:day|level|rest).*|DC.*)$/i;
const STARTS_SENTENCE =
  /^(?:The|It|Its|If|An?|On|In|This|That|These|They|Each|While|When|At|Any|For|Otherwise|Roll|See|Half)\b/;
const SPELL_LIST = /(?:will|day|each|slots?|rest)\)?:\s[^.]*$/i;

interface Title {
  readonly start: number;
  readonly end: number;
  readonly title: string;
}

function isTitle(text: string, match: RegExpExecArray, isFirst: boolean): boolean {
  const [whole, name = '', , stop] = match;
  const before = text.slice(Math.max(0, match.index - 300), match.index);
  const after = text.slice(match.index + whole.length, match.index + whole.length + 40);
  if (NO_TITLE.test(flat(name)) || /\b(?:Melee|Ranged)\s(?:\w+\s)?$/i.test(before)) return false;
  if (stop === ':' && /^Attacks?$/.test(name)) return false;
  // The last spells of a list would otherwise join the title after them.
  if (name.includes(BOLD) || (/[\n,]/.test(name) && SPELL_LIST.test(before))) return false;
  const isCapitalised = IS_CAPITALISED.test(name);
  const isShort = name.split(' ').length <= 4 && !STARTS_SENTENCE.test(name);
  if (STARTS_ATTACK.test(after)) return isCapitalised || isShort || before.endsWith(BOLD);
  if (!/^[\p{Lu}\d"]/u.test(name) || !/^\S+\s\S/.test(after)) return false;
  const followsSentence = before.trim() === '' || /[.!?]["')]?\s$/.test(before) || SPELL_LIST.test(before);
  if (before.endsWith(BOLD)) return followsSentence || isFirst || !/[a-z,]\s$/.test(before);
  if (!/^[\p{Lu}\d"]/u.test(after) || /^\d/.test(name)) return false;
  const opensLine = before === '' || before.endsWith('\n');
  if (stop === ':' && !opensLine) return false;
  return (followsSentence || isFirst) && (isCapitalised || (opensLine && isShort));
}

function* titlesIn(text: string): Generator<Title> {
  const pattern = new RegExp(TITLE);
  let previousEnd = -1;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    // What follows a title at once is its text.
    if (match.index !== previousEnd && isTitle(text, match, previousEnd < 0)) {
      previousEnd = pattern.lastIndex;
      yield { start: match.index, end: previousEnd, title: flat(`${match[1]}${match[2]}`) };
    } else pattern.lastIndex = match.index + Math.max(1, match[0].search(/\s/));
  }
}

const SPECIAL = new RegExp(
  String.raw`(${CAPITALISED})(?:(\s?\((?:Ex|Su|Sp|Ps)(?:\sor\s\w\w)?\))\s?[:.]?|(?<=(?:Spell|Psi)-Like\sAbilities|Spells|Psionics|Traits|Skills|Feats):)`,
  'gu',
);

function* specialsIn(text: string): Generator<Title> {
  for (const match of text.matchAll(SPECIAL)) {
    // A title does not reach back over a line break, nor take in the heading above it.
    const name = (match[1]?.split(LINE_BREAK).at(-1) ?? '').replace(/^(?:Combat|COMBAT) (?=\S)/, '');
    const start = match.index + (match[1]?.length ?? 0) - name.length;
    yield { start, end: match.index + match[0].length, title: flat(`${name} ${match[2] ?? ''}`) };
  }
}

function headingsIn(text: string): (Title & { section: Section })[] {
  return [...text.matchAll(HEADING)].flatMap(({ 0: words, index: start }) => {
    const end = start + words.length;
    const before = text.slice(Math.max(0, start - 12), start);
    const isOwnLine =
      (before.trim() === '' || LINE_BREAK.test(before.at(-1) ?? '')) && LINE_BREAK.test(text[end] ?? '\n');
    const isAmongTitles =
      /^\s[\p{Lu}\d+]/u.test(text.slice(end, end + 2)) && !/\b(?:takes?|no|or|and|the|its)\s$/.test(before);
    const [title, section] =
      [...HEADINGS].find(([each]) => flat(words).toLowerCase().startsWith(each.toLowerCase())) ?? [];
    return title && section && /^[A-Z]/.test(words) && (isOwnLine || isAmongTitles)
      ? [{ start, end, title, section }]
      : [];
  });
}

/** Where the first heading, trait or action begins. */
export function proseStart(text: string, marksSpecials: boolean): number | undefined {
  if (marksSpecials) return specialsIn(text).next().value?.start;
  const heading = headingsIn(text)[0]?.start;
  return titlesIn(text.slice(0, heading)).next().value?.start ?? heading;
}

/** The text of a section before its first title. */
type Loose = Omit<Passage, 'title'>;

export function passagesIn(text: string, marksSpecials: boolean): { passages: Passage[]; loose: Loose[] } {
  const passages: Passage[] = [];
  const loose: Loose[] = [];
  const headings = [
    { start: 0, end: 0, title: '', section: 'traits' as const },
    ...(marksSpecials ? [] : headingsIn(text)),
  ];
  for (const [index, { end, title, section }] of headings.entries()) {
    const part = text.slice(end, headings[index + 1]?.start);
    if (section === 'other') {
      passages.push({ section, title, text: flat(part) });
      continue;
    }
    const titles = [...(marksSpecials ? specialsIn(part) : titlesIn(part))];
    loose.push({ section, text: flat(part.slice(0, titles[0]?.start)) });
    for (const [place, each] of titles.entries()) {
      passages.push({ section, title: each.title, text: flat(part.slice(each.end, titles[place + 1]?.start)) });
    }
  }
  return { passages, loose: loose.filter((each) => /[\p{L}\d]/u.test(each.text)) };
}
