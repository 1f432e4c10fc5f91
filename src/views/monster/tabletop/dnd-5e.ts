import { type Dnd5eMonster, flooredTotal } from '../../../games/dnd-5e/ruleset.js';
import { capitalised, counted, figure, listed, present, signed } from '../../../text.js';
import { labelled } from '../words.js';
import type { Action } from './actions.js';
import { actionPhrase } from './facts.js';
import { type Block, type Line, linesOf } from './layout.js';
import { abilityTable, actionLine, actionLines, statBlockView } from './stat-block.js';
import { bonusLine, languageWords, senseWords, skillWords } from './words.js';

function challengeWords({ cr, xp, xpInLair, proficiencyBonus }: Dnd5eMonster): string {
  const notes = present(
    xp !== null && `${figure(xp)} XP`,
    xpInLair && `${figure(xpInLair)} in lair`,
    proficiencyBonus && `proficiency ${signed(proficiencyBonus)}`,
  );
  return present(cr, notes.length > 0 && `(${notes.join(', ')})`).join(' ');
}

function saveWords({ saveProficiencies = [], saves }: Dnd5eMonster): string[] {
  return saveProficiencies.map((save) => `${capitalised(save)} ${signed(saves[save] ?? 0)}`);
}

function abilityLines(monster: Dnd5eMonster): Line[] {
  const rolls = present(bonusLine('Initiative', monster.initiative), labelled('Saves', saveWords(monster)));
  return linesOf('figures', abilityTable(monster), rolls.join(' · '));
}

function background(monster: Dnd5eMonster): string[] {
  return [
    labelled('Senses', senseWords(monster)),
    labelled('Skills', skillWords(monster)),
    labelled('Languages', languageWords(monster)),
    labelled('Gear', monster.gear),
    labelled('Challenge', challengeWords(monster)),
    labelled('Environment', monster.environments),
  ];
}

function multiattackWords({ options, replace }: NonNullable<Dnd5eMonster['multiattack']>): string {
  const routines = options.map((parts) =>
    listed(
      parts.map(({ count, of, note }) => {
        const choice = of.length > 1 ? `(${listed(of, 'or')})` : of.join('');
        return present(parts.some((part) => part.count !== 1) && `${count} ×`, choice, note && `(${note})`).join(' ');
      }),
    ),
  );
  if (!replace) return routines.join('; or ');
  const attack = replace.replaces ?? 'attack';
  const swapped = replace.count === 'any' ? `any ${attack}` : counted(replace.count, attack);
  return `${routines.join('; or ')}. It can swap ${swapped} for ${listed(replace.with, 'or')}`;
}

function multiattackLines({ multiattack }: Dnd5eMonster): Line[] {
  if (!multiattack) return [];
  const [name, { options, gist }] = ['Multiattack', multiattack];
  const text = actionLine(name, present(multiattackWords(multiattack), gist).join('. '));
  const usual = multiattackWords({ options: options.slice(0, 1) });
  const isAll = usual === multiattackWords(multiattack) && !gist;
  return [
    { text, brief: isAll || !usual ? undefined : `${actionLine(name, usual).slice(0, -1)} …`, need: 'attack', name },
  ];
}

function legendaryName({ legendaryUses, legendaryUsesInLair }: Dnd5eMonster): string {
  const inLair = legendaryUsesInLair ? `, ${legendaryUsesInLair} in lair` : '';
  return `Legendary actions${legendaryUses ? ` (${legendaryUses} a round${inLair})` : ''}`;
}

function actionBlocks(monster: Dnd5eMonster): Block[] {
  const legendary = actionLines(monster.legendaryActions, 'rule');
  return [
    { name: 'Actions', lines: [...multiattackLines(monster), ...actionLines(monster.actions, 'attack')] },
    { name: 'Bonus actions', lines: actionLines(monster.bonusActions, 'rule') },
    { name: 'Reactions', lines: actionLines(monster.reactions, 'rule') },
    { name: legendaryName(monster), lines: legendary.map((line) => ({ ...line, name: 'legendary actions' })) },
    { name: 'Traits', lines: actionLines(monster.traits, 'action') },
  ];
}

function attacksOf(monster: Dnd5eMonster): Action[] {
  const { actions = [], bonusActions = [], reactions = [], legendaryActions = [], traits = [] } = monster;
  const harmful = traits.filter((trait) => trait.damage ?? trait.inflicts);
  const all = [...actions, ...bonusActions, ...reactions, ...legendaryActions, ...harmful];
  return all.flatMap((each) => [each, ...(each.options ?? [])]);
}

export const dnd5eView = statBlockView<Dnd5eMonster>({
  floorNote: (hitDice) => flooredTotal(hitDice) && "A total of 0 counts as 1, by this bot's convention.",
  actionBlocks,
  abilityLines,
  background,
  attackPhrases: ({ multiattack, actions = [] }) =>
    present(multiattack && `Multiattack: ${multiattackWords(multiattack)}`, ...actions.map(actionPhrase)),
  attacks: attacksOf,
});
