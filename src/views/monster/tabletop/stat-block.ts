// What the stat blocks of all the tabletop editions share.

import type { APIEmbedField } from 'discord-api-types/v10';
import type { Defence } from '../../../combat/creature.js';
import { costsHitPoints } from '../../../combat/damage.js';
import { modifierOf } from '../../../combat/health.js';
import { parseDice, printDice, type Quantity } from '../../../dice/index.js';
import { codeBlock, escapeText } from '../../../discord/replies/markdown.js';
import { creatureOf, hitPointsOf } from '../../../games/index.js';
import type { Entry } from '../../../games/stat-block.js';
import { capitalised, figure, listed, present, signed } from '../../../text.js';
import { characterDuelButton } from '../../duel/character-form.js';
import { rangeText } from '../../roll/figures.js';
import { type FamilyView, unusedCircumstances } from '../family-view.js';
import { fields, paginated } from '../pages.js';
import { DEADLY, labelled, type Phrase, sentences } from '../words.js';
import { type Action, actionName, actionWords, briefWords, isTerse } from './actions.js';
import { statBlockFacts, statBlockTags } from './facts.js';
import { type Block, type Line, laidOut, linesOf, type Need } from './layout.js';
import {
  armourWords,
  casterWords,
  damageTypeWords,
  kindWords,
  regenerationWords,
  type StatBlock,
  speedWords,
  spellGroupName,
} from './words.js';

/** What an edition words in its own way. */
export interface EditionWords<M> {
  /** A sentence on the least that these hit dice give, if they need one. */
  floorNote(hitDice: Quantity): Phrase;
  actionBlocks(monster: M): Block[];
  abilityLines(monster: M): Line[];
  background(monster: M): string[];
  /** Its defences besides immunities, resistances and regeneration. */
  guards?(monster: M): string[];
  /** For a comparison. */
  attackPhrases(monster: M): string[];
  /** All that the filter `attack` looks at. */
  attacks(monster: M): Entry[];
}

function listedFigureNotes({ hp, hpNote }: StatBlock): string[] {
  return present(
    hpNote === 'first die maximised' &&
      `The stat block lists ${hp}, with its first die at the maximum. A roll throws every die.`,
    hpNote === 'maximum' && `The stat block lists ${hp}, with every die at the maximum.`,
    hpNote === 'mismatch' && `The stat block lists ${hp}, which does not fit its dice.`,
  );
}

function withoutDice({ hp, hpNote }: StatBlock): string {
  if (hp !== null) return `It has no hit dice, so it always has ${figure(hp)}.`;
  return `Half of its ${hpNote === "half of master's" ? 'master' : 'summoner'}'s hit points.`;
}

function hitPointRule(monster: StatBlock, floorNote: (hitDice: Quantity) => Phrase): string {
  const { hitDice, hitDiceFraction, hitDicePrinted } = monster;
  if (hitDice === null) return withoutDice(monster);
  const { quantity } = parseDice(hitDice);
  return sentences(
    `It rolls its hit dice, ${printDice(quantity)}.`,
    floorNote(quantity),
    hitDiceFraction && `The stat block has ${hitDiceFraction}; rolling a smaller die for it is this bot's convention.`,
    hitDicePrinted && `The stat block prints ${hitDicePrinted}, which is corrected here to fit its listed hit points.`,
  );
}

function hitPointLine(monster: StatBlock): Line {
  const hp = hitPointsOf(monster);
  if (!hp) return { text: withoutDice(monster), need: 'always' };
  const printedDice = monster.hitDiceFraction ?? monster.hitDicePrinted;
  const rolled = monster.hitDice && ` (${escapeText(monster.hitDice)}), range ${rangeText(hp)}`;
  const brief = `**${figure(hp.average)}**${rolled ?? ''}`;
  const notes = present(
    Math.abs(hp.mean - hp.average) >= 1 && `A roll averages ${figure(hp.mean)}.`,
    printedDice && `Printed as ${escapeText(printedDice)}.`,
    ...listedFigureNotes(monster),
  );
  return { text: [brief, ...notes].join('\n'), brief, need: 'always' };
}

/** Narrow enough for a phone. */
export function abilityTable({ abilities }: StatBlock): string {
  const columns = Object.entries(abilities).map(([name, score]) =>
    score === null ? [name.toUpperCase(), '—', ''] : [name.toUpperCase(), String(score), signed(modifierOf(score))],
  );
  const rows = [0, 1, 2].map((line) => columns.map((column) => column[line]?.padStart(3)).join(' '));
  return columns.length > 0 ? codeBlock(rows.join('\n')) : '';
}

function absorptionWords({ types, amount, only }: Defence): string {
  return `${present(...only, listed(types)).join(' ')}${amount === 1 ? '' : ` (1 HP for each ${amount})`}`;
}

/** A defence that the stat block gives in parts, or by a trait. Without a figure, a resistance halves. */
function joinedWords(types: readonly string[], kind: Defence['kind']): string {
  return `${listed(types)}${kind === 'resistance' ? ' (half)' : ''}`;
}

/** From its creature, so that the entry says what a fight does. What bears on damage comes first. */
function defenceLines(monster: StatBlock): Line[] {
  const { defences } = creatureOf(monster);
  const ofKind = (kind: Defence['kind']): Defence[] => defences.filter((each) => each.kind === kind);
  const line = (need: Need, label: string, some: readonly Defence[], name: string): Line[] => {
    const phrases = damageTypeWords(some.map(({ listedAs, types, kind }) => listedAs ?? joinedWords(types, kind)));
    const shorter = phrases.map((phrase) => phrase.replace('bludgeoning, piercing and slashing', 'weapons'));
    return some.length > 0 ? [{ text: labelled(label, phrases), brief: labelled(label, shorter), need, name }] : [];
  };
  const immunities = ofKind('immunity');
  const againstDamage = immunities.filter(({ types }) => types.every(costsHitPoints));
  const others = immunities.filter((each) => !againstDamage.includes(each));
  return [
    ...line('defence', 'Vulnerable to', ofKind('vulnerability'), 'vulnerabilities'),
    ...line('defence', 'Resists', ofKind('resistance'), 'resistances'),
    ...line('defence', 'Immune to', againstDamage, 'immunities'),
    ...line('detail', againstDamage.length > 0 ? 'Also immune to' : 'Immune to', others, 'other immunities'),
    ...linesOf('rule', labelled('Healed by', ofKind('absorption').map(absorptionWords))),
  ];
}

export function actionLine(name: string, words: string): string {
  if (!words) return `**${escapeText(name)}**`;
  return `**${escapeText(name)}.** ${escapeText(words)}${/[.!?]$/.test(words) ? '' : '.'}`;
}

/** Of an entry that has options, such as two breaths, each takes the entry's limits. */
function withOptions(action: Action): Action[] {
  const { options, name: _name, gist: _gist, ...shared } = action;
  if (!options?.length) return [action];
  const sharesWith = (option: Action): string =>
    listed(options.filter((each) => each !== option).map(({ name }) => name));
  const own = options.map((option) => ({ ...shared, note: `shares its uses with ${sharesWith(option)}`, ...option }));
  return action.gist ? [{ name: action.name, gist: action.gist }, ...own] : own;
}

/** So many of its actions get room before its defences do. */
const FIRST_ACTIONS = 3;

/** An entry that is only a gist, with no tag or trigger to show that it bears on a fight, is a detail. */
export function actionLines(actions: readonly Action[] = [], need: Need): Line[] {
  return actions.flatMap(withOptions).map((action, index) => {
    const isCounted = action.effects?.includes('included');
    const figures = isCounted ? '' : briefWords(action);
    const brief =
      figures && `**${escapeText(actionName(action, true))}** ${escapeText(figures)}${isTerse(action) ? '' : ' …'}`;
    const isMinor = isCounted || !(figures || action.effects || action.trigger);
    return {
      text: actionLine(actionName(action), actionWords(action)),
      brief: brief || undefined,
      need: isMinor ? 'detail' : need === 'attack' && index >= FIRST_ACTIONS ? 'action' : need,
      name: action.name,
    };
  });
}

function spellFields({ spellcasting = [] }: StatBlock): APIEmbedField[] {
  return spellcasting.flatMap((casting) =>
    fields(escapeText(casting.name), [
      casterWords(casting),
      ...casting.groups.map((group) => labelled(`${spellGroupName(group)}:`, group.spells)),
    ]),
  );
}

function heading(monster: StatBlock): string {
  const { killers } = creatureOf(monster);
  const kind = escapeText(kindWords(monster));
  return present(
    killers && `${DEADLY} **Can kill outright:** ${escapeText(killers.join(', '))}`,
    present(kind && `*${kind}*`, monster.cr && `CR ${escapeText(monster.cr)}`).join(' · '),
  ).join('\n');
}

function blocksOf<M extends StatBlock>(monster: M, edition: EditionWords<M>): Block[] {
  const armour = escapeText(armourWords(monster));
  const brief = escapeText(armourWords(monster, true));
  const guards = escapeText(capitalised(edition.guards?.(monster).join(', ') ?? ''));
  const regeneration = labelled('Regenerates', regenerationWords(monster));
  return [
    { name: 'AC', lines: armour ? [{ text: armour, brief, need: 'always' }] : [], inline: true },
    { name: 'Hit points', lines: [hitPointLine(monster)], inline: true },
    { name: 'Speed', lines: linesOf('attack', escapeText(speedWords(monster))), inline: true },
    ...edition.actionBlocks(monster),
    { name: 'Defences', lines: [...linesOf('defence', guards, regeneration), ...defenceLines(monster)] },
    { name: 'Abilities', lines: edition.abilityLines(monster) },
    { name: 'Background', lines: linesOf('never', ...edition.background(monster)) },
    { name: 'Notes', lines: linesOf('detail', escapeText(monster.gist ?? '')) },
  ];
}

export function statBlockView<M extends StatBlock>(edition: EditionWords<M>): FamilyView<M> {
  return {
    // What a fight needs is on one screen, with the spells and the rest under buttons.
    sections(monster) {
      const { first, more } = laidOut(monster.name, heading(monster), blocksOf(monster, edition));
      return {
        stats: () => [first],
        spells: monster.spellcasting?.length ? () => paginated({ fields: spellFields(monster) }) : undefined,
        more: more.length > 0 ? () => paginated({ fields: more }) : undefined,
      };
    },
    buttons: (monster) => [characterDuelButton(monster)],
    hitPointWords: (monster, given) => ({
      rule: hitPointRule(monster, edition.floorNote),
      exceptions: listedFigureNotes(monster),
      unused: [unusedCircumstances(given, 'only NetHack changes hit points by level and place')],
    }),
    facts: (monster) => statBlockFacts(monster, edition.attackPhrases(monster), edition.guards?.(monster) ?? []),
    tags: (monster) => statBlockTags(monster, () => edition.attacks(monster)),
  };
}
