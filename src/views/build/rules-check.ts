// The words for what a build breaks, and for what it relies on.

import { countedExtras } from '../../builds/build.js';
import { rulesCheck, unknowableKinds } from '../../builds/check/index.js';
import { losesRage } from '../../builds/check/multiclass.js';
import type { ClassLevel, Lack, Problem } from '../../builds/check/problem.js';
import { printTaken } from '../../builds/line/print.js';
import type { Sheet } from '../../builds/total.js';
import type { CharacterClass } from '../../games/characters/rules.js';
import { characterRulesOf } from '../../games/index.js';
import { capitalised, counted, figure, listed, present } from '../../text.js';

function lackWords(lack: Lack, { entry }: CharacterClass): string {
  if (lack.kind === 'race') return `the ${listed(entry?.races ?? [], 'or').toLowerCase()} race`;
  if (lack.kind === 'level') return `character level ${lack.needs} at the earliest`;
  if (lack.kind === 'attack') return `base attack (BAB) +${lack.needs}, not +${lack.has}`;
  if (lack.kind === 'sneak attack') return `sneak attack +${lack.needs}d6`;
  return lack.kind === 'spells' ? lack.spells.words : 'all martial weapons';
}

function xpWords(
  { since, level, lagging, leaders }: Problem & { kind: 'xp penalty' },
  { build: { race } }: Sheet,
): string {
  const names = (classes: ClassLevel[]): string => listed(classes.map(([{ name }, taken]) => `${name} ${taken}`));
  const when = since === level ? `at level ${level}` : `at level ${level} (penalised since level ${since})`;
  const behind = `${names(lagging)} ${lagging.length > 1 ? 'are' : 'is'} two or more levels below ${names(leaders)}`;
  const favoured = race?.favoured
    ? `The favoured class of this race is ${race.favoured.toLowerCase()}.`
    : `The highest class is favoured${race ? '' : ', as for a human, since no race is given'}.`;
  return `Multiclass XP penalty of ${20 * lagging.length}% ${when}: ${behind}. ${favoured}`;
}

function alignmentWords({ order }: Sheet): string {
  const demands = [...new Set(order)].flatMap(({ name, alignments }) =>
    alignments ? `${name} (${alignments.words})` : [],
  );
  return `No one alignment fits ${listed(demands)}.${losesRage(order) ? ' A barbarian who turns lawful loses rage.' : ''}`;
}

// biome-ignore format: a line for each problem
function problemWords(it: Problem, sheet: Sheet): string {
  const [{ level }, { gold }] = [sheet.character, sheet.build];
  const [purse, atMost] = gold === undefined ? [`the wealth for level ${level}`, level === 1 ? 'at most ' : ''] : ['the gold given', ''];
  switch (it.kind) {
    case 'last level': return `The rules end at level ${it.most}, and this is level ${it.has}.`;
    case 'xp penalty': return xpWords(it, sheet);
    case 'alignment': return alignmentWords(sheet);
    case 'return': return `A ${it.of.name.toLowerCase()} who takes a level in another class cannot go back.`;
    case 'entry': return `${it.of.name}, entered at level ${it.level}, needs ${it.lacks.map((lack) => lackWords(lack, it.of)).join('; ')}.`;
    case 'early entry': return `${it.of.name} comes at level ${it.level}, before there are feat slots for what it needs.`;
    case 'entry feats': return `${it.of.name} needs ${listed(it.missing.map(printTaken))} among the feats.`;
    case 'class length': return `${it.of.name} has only ${it.of.maxLevel} levels, not ${it.level}.`;
    case 'feat slots': return `Too many feats: level ${level} has ${counted(it.most, 'general feat slot')}, and these need ${it.has}.`;
    case 'fighter toughness': return 'Toughness is not a fighter bonus feat without the house rule fighter toughness.';
    case 'increases': return `Level ${level} has ${counted(it.most, 'ability increase')}, not ${it.has}.`;
    case 'improvements': return `Too many feats and increases: these class levels give ${counted(it.most, 'ability score improvement')}, and the build needs ${it.has}.`;
    case 'wealth': return `The gear costs ${figure(it.has)} gp, over ${purse} (${atMost}${figure(it.most)} gp).`;
    case 'attunement': return `${counted(it.has, 'item')} need attunement, and the limit is ${it.most}.`;
    case 'need': return `${it.extra.name} needs ${it.extra.needs?.words}.`;
    case 'repeat': return `${it.extra.name} is listed more than once and does not stack: it counts once.`;
    case 'stacking': return `${it.type} bonuses do not stack: of ${listed([...new Set(it.rivals.map(printTaken))])}, only the best counts.`;
    case 'first roll': return `Level 1 takes its die's maximum, ${it.most}, not ${it.has}.`;
    case 'con cap': return `Con ${it.has} is past the cap, which for this build is ${it.most}.`;
    case 'kept one': return `Level ${it.level} keeps a 1, which the house rule reroll ones throws again.`;
  }
}

export function problemLines(sheet: Sheet): string[] {
  return rulesCheck(sheet).map((problem) => capitalised(problemWords(problem, sheet)));
}

const CAVEATS = {
  brief: 'lasts a minute per caster level, and its hit points go with it.',
  personal: 'works only on its caster: it can come from a wand, but cannot be made into a potion.',
};

/** What the build relies on that a line cannot show, and what was listed but came to nothing. */
export function noteLines(sheet: Sheet): string[] {
  const { build, con, character } = sheet;
  const { race, baseCon, increases, extras } = build;
  const { multiclassScore, racesAdjustCon } = characterRulesOf(build.game);
  const classes = [...character.levels.keys()];
  const raisers =
    baseCon !== undefined ||
    increases > 0 ||
    extras.some(({ extra, amount }) => extra.con && !extra.con.sets && amount > 0);
  const rows = [race, ...classes.filter(({ kind }) => kind !== 'racial'), ...extras.map(({ extra }) => extra)];
  const borrowed = rows.flatMap((row) =>
    row?.book && !/^(SRD|PHB( 2024)?)$/.test(row.book) ? `${row.name} (${row.book})` : [],
  );
  const idle = con.sources.filter(({ bonus }) => bonus === 0).map(({ name }) => name);
  const penalty = -(race?.charisma ?? 0);
  const charisma = (score: number): string =>
    `${score}${penalty > 0 ? ` (${score + penalty} before the racial -${penalty})` : ''}`;
  const luckless = build.houseRules.luckReroll && !classes.some((each) => each.luckDomain);
  return present(
    build.con && raisers && `Con ${build.con} is the final score, so nothing was added to it.`,
    build.con === undefined &&
      build.racialCon === undefined &&
      race?.nameOnly &&
      racesAdjustCon &&
      `Any Con adjustment of the ${race.name} race is left out.`,
    idle.length > 0 && `No Con comes of ${listed(idle)} here.`,
    luckless && 'The Luck reroll takes a cleric level, so it changes nothing here.',
    ...countedExtras(build).map(({ extra: { name, caveat } }) => caveat && `${capitalised(name)} ${CAVEATS[caveat]}`),
    ...classes.map(({ name, entry }) => entry?.assumes && `${name} also takes ${entry.assumes}.`),
    ...classes.map(
      ({ name, needsCharisma: score }) =>
        score && `A ${name.toLowerCase()} needs Charisma ${charisma(score)} to cast level 1 spells.`,
    ),
    multiclassScore &&
      classes.length > 1 &&
      `Multiclassing takes ${multiclassScore} in the key abilities of each class.`,
    borrowed.length > 0 && `From other books: ${listed(borrowed)}.`,
    unknowableKinds(sheet).length > 0 && 'Feats and entry requirements are checked only for core races and classes.',
  );
}
