import { type Dnd5eMonster, flooredTotal } from '../../../games/dnd-5e/ruleset.js';
import { capitalised, figure, present, signed } from '../../../text.js';
import { characterDuelButton } from '../../duel/character-form.js';
import type { HitPointWords } from '../facts.js';
import { type FamilyView, labelled, type Sections } from '../pages.js';
import type { Action } from './actions.js';
import { actionPhrase, statBlockFacts, statBlockHitPointWords, statBlockTags } from './facts.js';
import { type Line, linesOf } from './layout.js';
import { multiattackWords } from './routines.js';
import { abilityTable, actionLine, actionLines, defenceLines, statBlockSections, vitalBlocks } from './stat-block.js';
import { languageWords, regenerationWords, senseWords, skillWords } from './words.js';

function challengeWords({ cr, xp, xpInLair, proficiencyBonus }: Dnd5eMonster): string[] {
  const notes = present(
    xp !== null && `${figure(xp)} XP`,
    xpInLair && `${figure(xpInLair)} in lair`,
    proficiencyBonus && `proficiency ${signed(proficiencyBonus)}`,
  );
  return present(present(cr, notes.length > 0 && `(${notes.join(', ')})`).join(' '));
}

function saveWords({ saveProficiencies = [], saves }: Dnd5eMonster): string[] {
  return saveProficiencies.map((save) => `${capitalised(save)} ${signed(saves[save] ?? 0)}`);
}

function hitPointWords(monster: Dnd5eMonster): HitPointWords {
  return statBlockHitPointWords(monster, (hitDice) =>
    present(flooredTotal(hitDice) && "A total of 0 counts as 1, by this bot's convention."),
  );
}

function abilityLines(monster: Dnd5eMonster): Line[] {
  const { initiative } = monster;
  const rolls = [
    ...labelled('Initiative', present(initiative !== undefined && signed(initiative))),
    ...labelled('Saves', saveWords(monster)),
  ];
  return linesOf('figures', [abilityTable(monster), rolls.join(' · ')]);
}

function backgroundLines(monster: Dnd5eMonster): Line[] {
  return linesOf('never', [
    ...labelled('Senses', senseWords(monster)),
    ...labelled('Skills', skillWords(monster)),
    ...labelled('Languages', languageWords(monster)),
    ...labelled('Gear', monster.gear),
    ...labelled('Challenge', challengeWords(monster)),
    ...labelled('Environment', monster.environments),
  ]);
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

function sections(monster: Dnd5eMonster): Sections {
  const regeneration = linesOf('defence', labelled('Regenerates', regenerationWords(monster)));
  const legendary = actionLines(monster.legendaryActions, 'rule').map((line) => ({
    ...line,
    name: 'legendary actions',
  }));
  return statBlockSections(monster, [
    ...vitalBlocks(monster, hitPointWords(monster)),
    { name: 'Actions', lines: [...multiattackLines(monster), ...actionLines(monster.actions, 'attack')] },
    { name: 'Bonus actions', lines: actionLines(monster.bonusActions, 'rule') },
    { name: 'Reactions', lines: actionLines(monster.reactions, 'rule') },
    { name: legendaryName(monster), lines: legendary },
    { name: 'Traits', lines: actionLines(monster.traits, 'action') },
    { name: 'Defences', lines: [...regeneration, ...defenceLines(monster)] },
    { name: 'Abilities', lines: abilityLines(monster) },
    { name: 'Background', lines: backgroundLines(monster) },
  ]);
}

function attacksOf(monster: Dnd5eMonster): Action[] {
  const { actions = [], bonusActions = [], reactions = [], legendaryActions = [], traits = [] } = monster;
  const harmful = traits.filter((trait) => trait.damage ?? trait.inflicts);
  return [...actions, ...bonusActions, ...reactions, ...legendaryActions, ...harmful].flatMap((each) => [
    each,
    ...(each.options ?? []),
  ]);
}

export const dnd5eView: FamilyView<Dnd5eMonster> = {
  sections,
  buttons: (monster) => [characterDuelButton(monster)],
  hitPointWords,
  facts(monster) {
    const { multiattack, actions = [] } = monster;
    const routine = multiattack && `Multiattack: ${multiattackWords(multiattack)}`;
    return statBlockFacts(monster, present(routine, ...actions.map(actionPhrase)));
  },
  tags: (monster) => statBlockTags(monster, () => attacksOf(monster)),
};
