// A 3.5 special attack or quality: its name in a list, and the paragraph that explains it.
import { capitalised, clipped, present } from '../../../text.js';
import { areaIn, DICE, figureIn, LONGEST_READ, LONGEST_TITLE, readDice, titled } from '../../reading/figures.js';
import type { Special35 } from '../schema.js';
import { damageTypeIn } from './attacks.js';

const SAVES = ['fort', 'ref', 'will'] as const;
const SAVE_WORD = '(Fort(?:itude)?|Ref(?:lex)?|Will)';
const SAVE = new RegExp(
  String.raw`DC (\d{1,3}),? ${SAVE_WORD}\b|\b${SAVE_WORD}(?: sav(?:e|ing throw)| half| negates| partial)?,? \(?DC (\d{1,3})`,
);
const DAMAGE = new RegExp(
  String.raw`(${DICE}|\b\d{1,3}) (?:points? of )?((?:[a-z]+ ){0,2}?(?:damage|drain))|\bdamage (${DICE})( [a-z]+)?|^(${DICE})( [a-z]+)?|, (${DICE})( [a-z]+)?(?=[,;] ${SAVE_WORD}|[,;] DC)`,
  'i',
);
const ROUNDS = String.raw`((?:${DICE}|\d{1,3}) (?:round|minute|hour|day)s?)`;
const RECHARGE = new RegExp(`(?:once|usable|use\\w* \\w+ \\w+) every ${ROUNDS}`, 'i');
const LASTS = new RegExp(`^[^.]{0,40}?for ${ROUNDS}`, 'i');
const CONDITION =
  /\b(?:be|becomes?|is|are|falls?)(?: permanently| knocked)? (blinded|confused|cowering|dazed|deafened|entangled|exhausted|fascinated|fatigued|frightened|nauseated|panicked|paralyzed|petrified|prone|shaken|sickened|slowed|stunned|asleep)\b/i;
const TIMES = ['once', 'twice', 'three times', 'four times', 'five times'];

const DOSE = String.raw`\d[\dd+]{0,6} (?:Str|Dex|Con|Int|Wis|Cha)`;
/** As the later layout has them: "1d2 Str/1d2 Str". */
const BOTH_DOSES = new RegExp(`(${DOSE}) ?/ ?(${DOSE})`);

function poisonIn(text: string): Special35['poison'] {
  const both = /initial and secondary damage:? ([^.;]{1,60})/i.exec(text)?.[1];
  const [, initial = both, secondary = both] =
    /initial damage:? ([^.;,]{1,60})[.;,]? (?:and )?secondary damage:? ([^.;]{1,60})/i.exec(text) ?? [];
  const [, first = initial, second = secondary] = BOTH_DOSES.exec(text) ?? [];
  return first && second ? { initial: first, secondary: second } : undefined;
}

function diseaseIn(text: string): Special35['disease'] {
  const [, incubation, damage] = /incubation period:? ([^.;,]{1,30})[;,] damage:? ([^.;]{1,60})/i.exec(text) ?? [];
  return incubation && damage ? { incubation, damage } : undefined;
}

/** The first that it names, with any joined to it by "plus". */
function damageIn(text: string): NonNullable<Special35['damage']> {
  const match = DAMAGE.exec(text);
  const [amount = 'none', words = ''] = match?.slice(1).filter(Boolean) ?? [];
  const [dice, type] = [readDice(amount)?.dice, damageTypeIn(words)];
  // A bare figure is more often a threshold or an example, unless it is taken from an ability.
  if (!match || !dice || !(dice.includes('d') || /^[A-Z]/.test(type ?? ''))) return [];
  const more = /^(?: per round)? (?:plus|and) (\d.{0,60})/.exec(text.slice(match.index + match[0].length))?.[1];
  return [{ dice, type }, ...(more ? damageIn(more) : [])];
}

function figuresIn(text: string): Partial<Special35> {
  const [, dcBefore, after, before, dcAfter] = SAVE.exec(text) ?? [];
  const ability = SAVES.find((save) => (after ?? before)?.toLowerCase().startsWith(save));
  const dc = dcBefore ?? dcAfter;
  const [poison, disease] = [poisonIn(text), diseaseIn(text)];
  const damage = poison || disease ? [] : damageIn(text);
  const condition = dc && !poison ? CONDITION.exec(text) : null;
  const duration = condition ? LASTS.exec(text.slice(condition.index))?.[1] : undefined;
  const times = TIMES.findIndex((each) => text.toLowerCase().includes(`${each} per day`)) + 1;
  const levels = /\b(one|two|three|\d) negative levels?/i.exec(text)?.[1]?.toLowerCase();
  const area = areaIn(text);
  return {
    save: dc ? { ability, dc: Number(dc), half: /\bhal(?:f|ves?)\b/i.test(text) || undefined } : undefined,
    damage,
    area: dc || damage[0] ? area : undefined,
    inflicts: condition?.[1] ? [{ condition: condition[1].toLowerCase(), duration }] : [],
    recharge: RECHARGE.exec(text)?.[1],
    perDay: figureIn(text, /\b(\d{1,2})\/day/) ?? (times || undefined),
    negativeLevels: levels ? ['one', 'two', 'three'].indexOf(levels) + 1 || Number(levels) : undefined,
    poison,
    disease,
  };
}

/** From a title such as "Rend (Ex)", or an item such as "rend 2d6+9" or "poison (DC 14)". */
export function readSpecial(title: string, text: string, hasFigures = true): Special35 {
  const [, name = '', kind, rest = ''] = /^(.+?)(?: ?\((Ex|Su|Sp|Ps)[^()]*\)|(?= \(| \d)|$) ?(.*)$/.exec(title) ?? [];
  const gist = present(rest.replace(/^\((.*)\)$/, '$1'), text).join(' ');
  return {
    name: clipped(titled(name === capitalised(name.toLowerCase()) ? name.toLowerCase() : name) || '?', LONGEST_TITLE),
    kind,
    ...(hasFigures && /\d|negative level/.test(gist) && figuresIn(gist.slice(0, LONGEST_READ))),
    gist: gist || undefined,
  };
}
