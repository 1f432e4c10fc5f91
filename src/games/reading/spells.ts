// Lists of spells, under "At will:", "3/day each:", "1st level (4 slots):" or 3.5's "2nd (6/day)-".
import type { StatBlockRecord } from '../stat-block.js';
import { abilityOf, figureIn, listOf, sentencesOf, titled } from './figures.js';

type Spellcasting = Omit<NonNullable<StatBlockRecord['spellcasting']>[number], 'name'>;

const GROUP =
  /(?<![\w/])(?:(at will|constant)|(\d{1,2}\/(?:day|week|hour|rest))(?: each)?|(cantrips|0|\d(?=st|nd|rd|th))(?:st|nd|rd|th)?(?:[ -]level)?(?: \((?:at will|(\d{1,2})(?: slots?|\/day))\))?) ?(?::|—|-(?!level| ?\d))/gi;

function spellNamed(text: string): string {
  const [name = '', ...brackets] = text.replace(/[*†]/g, '').split(' (');
  return [titled(name), ...brackets].join(' (');
}

/** `prose` is what the lists leave of the text. */
export function readSpells(text: string): { spellcasting: Spellcasting; prose: string } | undefined {
  const heads = [...text.matchAll(GROUP)];
  if (heads[0] === undefined) return undefined;
  const prose = [text.slice(0, heads[0].index).trim()];
  const groups = heads.map(({ 0: whole, 1: always, 2: limit, 3: level, 4: slots, index }, place) => {
    const [list = '', ...rest] = sentencesOf(text.slice(index + whole.length, heads[place + 1]?.index).trim());
    prose.push(...rest);
    return {
      use: (always ?? limit)?.toLowerCase() ?? (/at will/i.test(whole) ? 'at will' : undefined),
      level: level === undefined ? undefined : Number.parseInt(level, 10) || 0,
      slots: slots === undefined ? undefined : Number(slots),
      spells: listOf(list).map(spellNamed),
    };
  });
  const words = prose.join(' ').trim();
  const ability = abilityOf(/\b(?:Intelligence|Wisdom|Charisma)\b/i.exec(words)?.[0]);
  const spellcasting: Spellcasting = {
    ability: ability === 'int' || ability === 'wis' || ability === 'cha' ? ability : undefined,
    level:
      figureIn(words, /(\d{1,2})\w\w[ -]level spellcaster/i) ?? figureIn(words, /(?:caster level|\bCL) (\d{1,2})/i),
    dc: figureIn(words, /save DC (\d{1,2})(?!\d| ?\+)/i),
    baseDc: figureIn(words, /DC (\d{1,2}) ?\+ ?spell level/i),
    toHit: figureIn(words, /([+-]\d{1,2}) to hit/i),
    groups,
  };
  return { spellcasting, prose: words };
}
