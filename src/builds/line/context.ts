// Settles what each part means by what stands around it. `Amulet` alone is the amulet of health, but not in `amulet of
// the planes`. Whatever is left over and could change hit points is kept, to be named.

import { least } from 'd3-array';
import type { Extra } from '../../games/characters/rules.js';
import { characterRulesOf, type Edition } from '../../games/index.js';
import { quoted } from '../../text.js';
import { catalogueOf, pickNamed, tougherKind } from '../catalogue.js';
import { settleClasses } from './classes.js';
import { writtenParts } from './grammar/index.js';
import { excerptOf, firstCon, isFigure, isOneOf, type Part, type PartOf, refuse, refuseSecond } from './parts.js';
import { isJoined, plainText } from './tokens.js';
import { isQuiet, type Section } from './words.js';

interface Place {
  readonly before: Part | undefined;
  readonly after: Part | undefined;
}

const recast = (kind: 'harmless' | 'unknown' | 'unused', part: Part): Part => ({ ...part, kind });

/** The kinds of part that the name of something else is made of. */
const PLAIN_WORDS: readonly Part['kind'][] = ['unknown', 'harmless', 'opener'];

/** Whether it runs on from, or into, a word of one of these kinds. */
function runsInto(kinds: readonly Part['kind'][], part: Part, { before, after }: Place): boolean {
  return (isJoined(part) && isOneOf(kinds, before)) || (isJoined(after) && isOneOf(kinds, after));
}

function matters({ hp, hpDice, con, die, noCon, grants, uncounted, conChoice }: Extra): boolean {
  return Boolean(hp ?? hpDice ?? die ?? noCon ?? grants ?? uncounted ?? (con && !conChoice));
}

/** A feat's name that is no feat here: `a tough old soldier`, `tough as nails`, or `+1 dodge`, a kind of bonus. */
function isEverydayWord(part: PartOf<'extra'>, { before, after }: Place): boolean {
  if (!matters(part.extra)) {
    return isJoined(part) && before?.kind === 'number' && !before.levels && /^[a-z]+$/.test(part.text);
  }
  const next = isJoined(after) ? after?.text.toLowerCase() : '';
  const isLed = isJoined(part) && /^(?:an?|is|i'm)$/i.test(before?.text ?? '');
  return part.oneWord && !part.extra.amount && next !== 'feat' && (isLed || (next === 'as' && part.text === 'tough'));
}

/** `amulet of the planes`, `belt (leather)`. */
function isInLongerName(part: PartOf<'extra'>, place: Place): boolean {
  const { after } = place;
  if (part.extra.kind === 'template' && (isJoined(part) || isJoined(after))) return true;
  if (part.extra.kind !== 'gear') return runsInto(['unknown', 'opener'], part, place);
  const hasAside = after !== undefined && after.depth > part.depth && after.kind !== 'number';
  return hasAside || runsInto(PLAIN_WORDS, part, place);
}

function settleExtra(part: PartOf<'extra'>, place: Place, con: Part | undefined): Part {
  const { before, after } = place;
  const { extra, section, oneWord } = part;
  const isFeat = extra.kind === 'feat';
  const ignored = recast(matters(extra) ? 'unused' : 'harmless', part);
  const isOrigin = extra.kind === 'template' || extra.kind === 'subclass' || extra.kind === 'background';
  if (section === 'spells' && (extra.kind === 'feature' || oneWord) && !isFeat) {
    return isOrigin || (extra.con && !extra.hp) ? recast('harmless', part) : ignored;
  }
  // The spell of a scroll has not been cast.
  if (extra.kind === 'feature' && before?.kind === 'opener' && isJoined(part)) return recast('harmless', part);
  // In `Ghost, human rogue 2` only the Con tells a template from a name.
  if (extra.noCon && con && !isQuiet(section) && !runsInto(['unknown'], part, place)) {
    if (con.kind === 'no con') return part;
    if (!before && after && !isJoined(after)) return ignored;
  }
  if (isFeat && isEverydayWord(part, place)) return ignored;

  const kept = part.fault === 'missing' ? recast('unused', part) : part;
  const isShort = oneWord || /^ioun stone$/i.test(part.text);
  const describesCharacter = isOrigin && [before, after].some((each) => isOneOf(['class', 'race'], each));
  if (!isShort || (describesCharacter && after?.text !== 'of')) return kept;
  if (section === 'list' && !isFeat) return ignored;
  if (/\d/.test(part.text)) return kept;
  if (isInLongerName(part, place)) {
    const isSure = isFeat ? section === 'feats' || extra.amount : before?.kind === 'heading' && after?.text !== 'of';
    return isSure ? kept : recast('unknown', part);
  }
  // Among plain gear, an amulet is a holy symbol and a belt is a belt.
  const isAmongPlain = [before, after].some(
    (each) => each?.depth === part.depth && isOneOf(['harmless', 'opener'], each),
  );
  return extra.kind === 'gear' && oneWord && isAmongPlain ? ignored : kept;
}

/** A house rule or a method of one word must stand by itself: `Cleric (Luck) 1`, but not `Cleric 1 (Luck, Travel)`. */
function settleSwitch(part: Part, place: Place): Part {
  const { before, after } = place;
  const hasCompany = [before, after].some(
    (each) => each && part.depth > 0 && each.depth >= part.depth && isOneOf(['unknown', 'harmless', 'extra'], each),
  );
  const isDomain = /^luck(?: domain)?$/i.test(part.text);
  if ((part.oneWord || isDomain) && (isQuiet(part.section) || hasCompany)) return recast('harmless', part);
  // `HP 41 (rolled)` tells how the sheet came by its own figure, and Max may be a name.
  const isOfStated = part.kind === 'method' && before && isFigure('hp', before) && part.depth > before.depth;
  if (isOfStated) return recast('harmless', part);
  if (part.text === 'Max' && !before && after && !isJoined(after)) return recast('unknown', part);
  const followsStop = /[.-]/.test(part.gap) && !/[,;]/.test(part.gap);
  const isInProse = followsStop && isOneOf(['filler', 'unknown', 'harmless', 'number'], before);
  const isLoose = isInProse || runsInto([...PLAIN_WORDS, 'number'], part, place);
  return part.oneWord && isLoose ? recast('unknown', part) : part;
}

/** Of the races named, the character's is the one nearest its class, or a kind of that. */
function settleRaces(parts: readonly Part[]): Part[] {
  const classAt = parts.findIndex(({ kind }) => kind === 'class');
  const candidates = parts.flatMap((part, index) => {
    if (part.kind !== 'race') return [];
    const place = { before: parts[index - 1], after: parts[index + 1] };
    // It goes with a class that is only spoken of.
    if (index > classAt && place.after?.kind === 'unused' && isJoined(place.after)) return [];
    const leadsClass = index < classAt && classAt - index <= 2;
    const isHeaded = place.before?.kind === 'heading' && !isQuiet(part.section);
    const isAlone = !isQuiet(part.section) && (index < classAt || !runsInto(PLAIN_WORDS, part, place));
    const distance = index < classAt ? classAt - index : parts.length + index;
    if (leadsClass || isHeaded) return { part, distance, ...place };
    return isAlone ? { part, distance: distance + 2 * parts.length, ...place } : [];
  });
  const { part: nearest, before } = least(candidates, ({ distance }) => distance) ?? {};
  const kind = candidates.find(({ part }) => part.race.name.endsWith(` ${nearest?.race.name}`));
  const chosen = kind?.part ?? nearest;
  const isRival = ({ race }: PartOf<'race'>): boolean => !chosen?.race.name.includes(race.name);
  const followsRival = before?.kind === 'race' && isRival(before) && !before.race.book;
  if (nearest && followsRival && isJoined(nearest) && !isQuiet(nearest.section)) refuseSecond('race');
  return parts.map((part) => {
    if (part.kind !== 'race' || part === chosen) return part;
    return recast(isRival(part) && !isQuiet(part.section) ? 'unknown' : 'harmless', part);
  });
}

/** `Subrace: Hill`, `Dwarf | Hill`, or a trait that only one kind of the race has, tells which kind it is. */
function withSubrace(parts: readonly Part[], game: Edition): Part[] {
  const race = parts.find((part) => part.kind === 'race')?.race;
  if (!race) return [...parts];
  const headed = parts.findIndex(({ kind, text }) => kind === 'heading' && /^(subrace|lineage)$/i.test(text)) + 1;
  const beside = parts.findIndex(({ kind }) => kind === 'race') + 1;
  const isLone =
    parts[beside]?.kind === 'unknown' &&
    !runsInto(['unknown', 'harmless'], parts[beside], { before: undefined, after: parts[beside + 1] });
  const at = headed || (isLone ? beside : 0);
  const named = at > 0 ? pickNamed(catalogueOf(game).races, `${parts[at]?.text} ${race.name}`) : undefined;
  const isTough = parts.some((part) => part.kind === 'extra' && part.extra.name === 'Dwarven Toughness');
  const kind = named ?? (isTough ? tougherKind(race, game) : undefined) ?? race;
  // Two racial traits share their names with a sorcerer's bloodline and a house rule.
  const isRacial = ({ text }: Part): boolean =>
    (race.name.includes('Dragonborn') && /^draconic ancest/i.test(text)) ||
    (race.name.includes('Halfling') && /^luck$/i.test(text) && !characterRulesOf(game).allHouseRules);
  return parts.map((part, index) => {
    if (part.kind === 'race') return { ...part, race: kind };
    return (named && index === at) || isRacial(part) ? recast('harmless', part) : part;
  });
}

/** Joins each run of words with one that is not known into a phrase, and drops those that cannot matter. */
function withPhrases(text: string, parts: readonly Part[]): Part[] {
  const runs: Part[][] = [];
  for (const part of parts) {
    const run = runs.at(-1);

    if (run && isJoined(part) && isOneOf(['unknown', 'harmless'], part) && isOneOf(PLAIN_WORDS, run[0])) run.push(part);
    else runs.push([part]);
  }
  let owner: Part | undefined;
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last) return [];
    // What a bracket says of something harmless, such as a weapon's damage, is harmless too.
    const isAside = first.depth > 0 && isOneOf(['harmless', 'opener', 'filler', 'number', 'figure'], owner);
    if (first.depth === 0) owner = last.kind === 'unknown' && first.kind === 'opener' ? first : last;
    const isUnknown = run.some(({ kind, text: word }) => kind === 'unknown' && word.length > 1 && word !== 'of');
    if (!isUnknown || first.kind === 'opener' || isAside || isQuiet(first.section)) {
      return run.map((part) => (part.kind === 'unknown' ? recast('harmless', part) : part));
    }
    return [{ ...recast('unknown', first), text: text.slice(first.start, last.start + last.text.length) }];
  });
}

/** What to say of an amount or a number of levels that cannot be. */
function faultOf(part: Part): string | undefined {
  if (part.kind === 'extra')
    return part.fault && `${quoted(part.text)} will not do: ${part.extra.name} takes ${part.fault}.`;
  if (part.kind !== 'class' || part.levels >= 0) return undefined;
  const needs = /\D0$/.test(part.text) ? 'at least 1 level' : 'a whole number of levels';
  return `${part.of.name} needs ${needs}, not ${quoted(part.text)}.`;
}

/** The parts of a text, as they count. With `hasClasses`, the text is a whole character. */
export function readParts(typed: string, game: Edition, section: Section = 'open', hasClasses = true): Part[] {
  const text = plainText(typed);
  const written = writtenParts(text, game, section);
  const classed =
    hasClasses || written.some((part) => part.kind === 'class' && part.levels)
      ? settleClasses(text, written, game)
      : written.map((part) => (part.kind === 'class' ? recast('unknown', part) : part));
  const con = firstCon(written);
  const parts = withSubrace(settleRaces(classed), game).map((part, index, all) => {
    const place = { before: all[index - 1], after: all[index + 1] };
    if (part.kind === 'extra') return settleExtra(part, place, con);
    return isOneOf(['switch', 'method', 'no house rules'], part) ? settleSwitch(part, place) : part;
  });
  for (const part of parts) {
    const fault = faultOf(part);
    if (fault) refuse(fault, excerptOf(text, part, part.text));
  }
  return withPhrases(text, parts);
}
