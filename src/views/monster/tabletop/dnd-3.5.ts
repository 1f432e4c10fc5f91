import { escapeText } from '../../../discord/replies/markdown.js';
import { type Dnd35Monster, flooredEachDie } from '../../../games/dnd-3.5/ruleset.js';
import { creatureOf } from '../../../games/index.js';
import { capitalised, present, signed } from '../../../text.js';
import { describeDefence } from '../../defences.js';
import { characterDuelButton } from '../../duel/character-form.js';
import type { HitPointWords } from '../facts.js';
import { type FamilyView, labelled, type Sections } from '../pages.js';
import { actionPhrase, statBlockFacts, statBlockHitPointWords, statBlockTags } from './facts.js';
import { type Block, type Line, linesOf, type Need } from './layout.js';
import { routineWords } from './routines.js';
import { abilityTable, actionLines, defenceLines, statBlockSections, vitalBlocks } from './stat-block.js';
import { languageWords, regenerationWords, senseWords, skillWords } from './words.js';

function defenceWords(monster: Dnd35Monster): string[] {
  const { defences, fastHealing, fastHealingOnly, missChance } = creatureOf(monster);
  return present(
    ...defences.filter(({ kind }) => kind === 'dr' || kind === 'hardness').map(describeDefence),
    monster.spellResistance && `spell resistance ${monster.spellResistance}`,
    monster.powerResistance && `power resistance ${monster.powerResistance}`,
    monster.turnResistance && `turn resistance ${signed(monster.turnResistance)}`,
    fastHealing && present(`fast healing ${fastHealing}`, fastHealingOnly).join(' '),
    missChance && `${missChance}% miss chance`,
  );
}

function challengeWords({ cr, crAlt }: Dnd35Monster): string[] {
  return present(present(cr, crAlt && `(${crAlt.when}: ${crAlt.cr})`).join(' '));
}

function saveWords(monster: Dnd35Monster): string[] {
  return Object.entries(monster.saves).map(([save, bonus]) => {
    const poison = save === 'fort' && monster.fortVsPoison ? ` (${signed(monster.fortVsPoison)} against poison)` : '';
    return `${capitalised(save)} ${bonus === null ? 'none' : signed(bonus)}${poison}`;
  });
}

function hitPointWords(monster: Dnd35Monster): HitPointWords {
  const { hitDiceFraction, hitDicePrinted } = monster;
  return statBlockHitPointWords(monster, (hitDice) =>
    present(
      flooredEachDie(hitDice) && 'The Con penalty comes off each die, and never takes one below 1.',
      hitDiceFraction &&
        `The stat block has ${hitDiceFraction}; rolling a smaller die for it is this bot's convention.`,
      hitDicePrinted &&
        `The stat block prints ${hitDicePrinted}, which is corrected here to fit its listed hit points.`,
    ),
  );
}

function routineLines(routines: Dnd35Monster['attacks'] = [], first: Need, others: Need): Line[] {
  return routines.map((routine, index) => {
    const words = (inBrief: boolean): string =>
      `${index > 0 ? '*or* ' : ''}${escapeText(routineWords(routine, inBrief))}`;
    return { text: words(false), brief: words(true), need: index > 0 ? others : first };
  });
}

/** A single attack is mostly the first of the full attack, so it gives way. */
function attackBlocks({ attacks, fullAttack }: Dnd35Monster): Block[] {
  const isSame = !attacks || !fullAttack || JSON.stringify(attacks) === JSON.stringify(fullAttack);
  const full = routineLines(fullAttack ?? attacks, 'attack', 'rule').map((line) => ({
    ...line,
    name: 'other attacks',
  }));
  if (isSame) return [{ name: 'Attack', lines: full }];
  return [
    { name: 'Full attack', lines: full },
    { name: 'Single attack', lines: routineLines(attacks, 'detail', 'never') },
  ];
}

function abilityLines(monster: Dnd35Monster): Line[] {
  const { initiative, baseAttack, grapple, space, reach } = monster;
  const bonus = (label: string, value?: number | null): string[] =>
    labelled(label, present(typeof value === 'number' && signed(value)));
  const feet = (label: string, value: number | null): string[] =>
    labelled(label, present(value !== null && `${value} ft.`));
  const rolls = [...bonus('Initiative', initiative), ...bonus('Grapple', grapple)];
  const measures = [...bonus('Base attack', baseAttack), ...feet('Space', space), ...feet('Reach', reach)];
  return [
    ...linesOf('detail', [abilityTable(monster)]),
    ...linesOf('figures', [...labelled('Saves', saveWords(monster)), rolls.join(' · ')]),
    ...linesOf('detail', [measures.join(' · ')]),
  ];
}

function backgroundLines(monster: Dnd35Monster): Line[] {
  const { feats, environments, levelAdjustment, source, group, castsAs, strikesAs } = monster;
  return linesOf('never', [
    ...labelled('Senses', senseWords(monster)),
    ...labelled('Strikes as', strikesAs),
    ...labelled('Casts as', present(castsAs)),
    ...labelled('Skills', skillWords(monster)),
    ...labelled('Feats', feats),
    ...labelled('Languages', languageWords(monster)),
    ...labelled('Environment', environments),
    ...labelled('Challenge', challengeWords(monster)),
    ...labelled('Hit Dice', present(monster.hd && String(monster.hd))),
    ...labelled('Level adjustment', present(levelAdjustment !== undefined && signed(levelAdjustment))),
    ...labelled('Source', present(source && `${source} rules`, group && `under ${group}`)),
  ]);
}

function sections(monster: Dnd35Monster): Sections {
  const guards = present(
    escapeText(capitalised(defenceWords(monster).join(', '))),
    ...labelled('Regenerates', regenerationWords(monster)),
  );
  // The Spells button stands for these.
  const withoutSpells = (specials: Dnd35Monster['traits'] = []): Dnd35Monster['traits'] =>
    specials.filter(({ effects, gist }) => gist || !effects?.includes('see spellcasting'));
  return statBlockSections(monster, [
    ...vitalBlocks(monster, hitPointWords(monster), monster.hitDiceFraction ?? monster.hitDicePrinted),
    ...attackBlocks(monster),
    { name: 'Special attacks', lines: actionLines(withoutSpells(monster.specialAttacks), 'action') },
    { name: 'Special qualities', lines: actionLines(withoutSpells(monster.traits), 'rule') },
    { name: 'Defences', lines: [...linesOf('defence', guards), ...defenceLines(monster)] },
    { name: 'Abilities', lines: abilityLines(monster) },
    { name: 'Background', lines: backgroundLines(monster) },
  ]);
}

export const dnd35View: FamilyView<Dnd35Monster> = {
  sections,
  buttons: (monster) => [characterDuelButton(monster)],
  hitPointWords,
  facts(monster) {
    const { fullAttack, attacks = [], specialAttacks = [] } = monster;
    const phrases = [
      ...(fullAttack ?? attacks).map((routine) => routineWords(routine, true)),
      ...specialAttacks.map(actionPhrase),
    ];
    return statBlockFacts(monster, phrases, defenceWords(monster));
  },
  tags(monster) {
    const { attacks = [], fullAttack = [], specialAttacks = [], group } = monster;
    return statBlockTags(monster, () => [...attacks.flat(), ...fullAttack.flat(), ...specialAttacks], group);
  },
};
