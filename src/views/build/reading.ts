// What a reply says of a character's own text: what was not counted, whether its hit points agree, and its fighting figures.

import { sort } from 'd3-array';
import { countedExtras } from '../../builds/build.js';
import { tougherKind } from '../../builds/catalogue.js';
import { fighterOf } from '../../builds/fighter.js';
import { printTaken } from '../../builds/line/print.js';
import type { Unread } from '../../builds/line/unread.js';
import { type Cause, disagreement } from '../../builds/stated-hp.js';
import type { Sheet } from '../../builds/total.js';
import { escapeText, inlineCode } from '../../discord/replies/markdown.js';
import type { Method, Resistance } from '../../games/characters/rules.js';
import { characterRulesOf, editionLabel } from '../../games/index.js';
import { capitalised, clipped, figure, listed, percent, present, signed } from '../../text.js';
import { fitting } from '../phone.js';

export const METHOD_WORDS: Readonly<Record<Method, string>> = {
  average: 'average dice',
  fixed: 'fixed dice',
  max: 'maximum dice',
  roll: 'rolled dice',
};

/** The characters that a list of words may take before the rest is counted. */
const ROOM = 90;

function fitted(words: readonly string[]): { text: string; isCut: boolean } {
  const shown = fitting(words, ROOM, 2);
  const text = escapeText(shown.map((word) => clipped(word, ROOM)).join(', '));
  const more = words.length - shown.length;
  return { text: more > 0 ? `${text} and ${more} more` : text, isCut: more > 0 || (shown[0]?.length ?? 0) > ROOM };
}

function uncountedNames({ build, character }: Sheet): string[] {
  const classes = [...character.levels].filter(([{ uncountedFrom = Infinity }, level]) => level >= uncountedFrom);
  return [
    ...countedExtras(build).flatMap(({ extra }) => (extra.uncounted ? extra.name : [])),
    ...classes.map(([{ name, uncountedFrom }]) => `${name} ${uncountedFrom}'s feature`),
  ];
}

/** With a final score, a choice of Con is in it already. */
function choiceLine({ build, con }: Sheet): string | false {
  const { race, racialCon, extras } = build;
  const open = [
    ...(race?.conChoice && !race.con && racialCon === undefined ? [race] : []),
    ...extras.flatMap(({ extra, amount }) => (extra.conChoice && amount === 0 ? extra : [])),
  ];
  const [first] = open;
  if (!first || build.con !== undefined || con.assumed) return false;
  const example = inlineCode(`${first.name} (+${first.conChoice} Con)`);
  const names = open.slice(0, 3).map(({ name }) => name);
  return `Any Con from ${listed(names, 'or')}: write ${example}.`;
}

/** The lines of the field Not counted, and the whole list as a file if the lines cannot hold it. */
export function notCounted(sheet: Sheet, unread: readonly Unread[]): { lines: string[]; whole: string | undefined } {
  const { build, character } = sheet;
  const weighty = [...uncountedNames(sheet), ...unread.filter(({ known }) => known).map(({ text }) => text)];
  const unknown = sort(unread, ({ nearest, elsewhere }) => !nearest && !elsewhere)
    .filter(({ known }) => !known)
    .map(({ text, nearest }) => (nearest ? `${text} (${nearest}?)` : text));
  const [mayMatter, notKnown] = [fitted(weighty), fitted(unknown)];
  const foreign = unread.find(({ elsewhere }) => elsewhere);
  const kind = tougherKind(build.race, build.game);
  const lines = present(
    weighty.length > 0 && `May change the total: ${mayMatter.text}`,
    unknown.length > 0 && `Not known: ${notKnown.text}`,
    foreign?.elsewhere &&
      `${escapeText(foreign.text)} is in ${editionLabel(foreign.elsewhere)}: add \`game:${foreign.elsewhere}\` for that.`,
    kind && `A ${kind.name.toLowerCase()} would have ${(kind.hpPerLevel ?? 0) * character.level} more.`,
    choiceLine(sheet),
  );
  return { lines, whole: mayMatter.isCut || notKnown.isCut ? `${[...weighty, ...unknown].join('\n')}\n` : undefined };
}

function causeWords(cause: Cause): string {
  if (cause.kind === 'method') return METHOD_WORDS[cause.method];
  if (cause.kind === 'extra') return printTaken(cause.taken);
  if (cause.kind === 'race') return `being a ${cause.race.name.toLowerCase()}`;
  if (cause.kind === 'con') return `a Con modifier of ${signed(cause.modifier)}`;
  return cause.kind === 'raging' ? 'a rage' : 'an average die at level 1';
}

export function statedLines(sheet: Sheet): string[] {
  const { statedHp } = sheet.build;
  if (statedHp === undefined) return [];
  const found = disagreement(sheet, statedHp);
  if (!found) return [`${figure(statedHp)}, which agrees.`];
  const more = statedHp > sheet.total ? 'more' : 'less';
  const causes = found.causes.slice(0, 2).map(causeWords);
  const rolled = found.chance !== undefined && `rolled dice (${percent(found.chance)} roll that or ${more})`;
  const reasons = present(...causes, rolled);
  const none = sheet.build.method === 'roll' ? 'The rolls do not give that' : 'No roll gives that';
  const why =
    reasons.length > 0
      ? `${capitalised(listed(reasons, 'or'))} would explain it.`
      : `${none}: look for a feat, an item or a wrong Con.`;
  return [`${figure(statedHp)}, which is ${figure(Math.abs(statedHp - sheet.total))} ${more}. ${why}`];
}

function resistanceWords({ types = [], only, amount }: Resistance): string {
  const what = only === 'spells' ? 'spells' : `${only ? `${only} ` : ''}${types.join(', ')}`;
  return amount ? `${what} ${amount}` : what;
}

/** What goes with a saved build into a fight. */
export function fighterLines(sheet: Sheet): string[] {
  const { hp, ac, initiative, saves, attack, damage, resistances, openChoices, evasion } = fighterOf(sheet);
  const { game, play, statedHp } = sheet.build;
  const known = characterRulesOf(game).saves.flatMap(([save]) =>
    saves[save] === undefined ? [] : `${capitalised(save)} ${signed(saves[save])}`,
  );
  const isWorkedOut =
    Object.keys(saves).length > Object.keys(play?.figures ?? {}).filter((name) => name.endsWith('save')).length;
  const guards = (immune: boolean): string =>
    resistances
      .filter((each) => (each.immune ?? false) === immune)
      .map(resistanceWords)
      .join(', ');
  const [choice] = openChoices;
  const rows = [
    [
      statedHp && `${figure(hp)} HP`,
      ac !== undefined && `AC ${ac}`,
      initiative !== undefined && `Init ${signed(initiative)}`,
      evasion,
    ],
    [attack && `Attack ${inlineCode(clipped(attack, 30))}`, damage && `Damage ${inlineCode(clipped(damage, 60))}`],
    [!attack !== !damage && `It attacks once it has \`${attack ? 'damage' : 'attack'}\` too.`],
    [known.length > 0 && `Saves${isWorkedOut ? ' (no gear)' : ''}: ${known.join(', ')}`],
    [guards(false) && `Resists ${guards(false)}`, guards(true) && `Immune to ${guards(true)}`],
    [choice && `Name its resistance, as in \`resists ${choice === 'any' ? 'fire' : choice[0]}\`.`],
  ];
  return present(...rows.map((row) => present(...row).join(' · ')));
}
