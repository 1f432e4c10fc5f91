import { escapeText } from '../../../discord/replies/markdown.js';
import { type Dnd35Monster, flooredEachDie } from '../../../games/dnd-3.5/ruleset.js';
import type { Attack35, Special35 } from '../../../games/dnd-3.5/schema.js';
import { creatureOf } from '../../../games/index.js';
import { capitalised, listed, present, signed } from '../../../text.js';
import { describeDefence } from '../../defences.js';
import { labelled } from '../words.js';
import { damageWords, distances, outcomeWords, saveWords } from './actions.js';
import { actionPhrase } from './facts.js';
import { type Block, type Line, linesOf, type Need } from './layout.js';
import { abilityTable, actionLines, statBlockView } from './stat-block.js';
import { bonusLine, languageWords, senseWords, skillWords } from './words.js';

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

function saveBonuses(monster: Dnd35Monster): string[] {
  return Object.entries(monster.saves).map(([save, bonus]) => {
    const poison = save === 'fort' && monster.fortVsPoison ? ` (${signed(monster.fortVsPoison)} against poison)` : '';
    return `${capitalised(save)} ${bonus === null ? 'none' : signed(bonus)}${poison}`;
  });
}

function attackWords(attack: Attack35, inBrief: boolean): string {
  const { name, count, toHit, iterative = [], touch, critRange, critMultiplier } = attack;
  const bonuses = (toHit === undefined ? [] : [toHit, ...iterative]).map(signed).join('/');
  const critical = present(critRange && `${critRange}–20`, critMultiplier && `×${critMultiplier}`).join('/');
  const harm = present(damageWords(attack.damage), ...(attack.riders ?? attack.effects ?? [])).join(' plus ');
  const rest = { ...attack, count: undefined, effects: [] };
  const extras = inBrief
    ? []
    : [listed(attack.deals ?? []), ...distances(rest), saveWords(rest), ...outcomeWords(rest), attack.gist];
  const details = present(harm, critical && `crit ${critical}`, ...extras);
  const kind = bonuses && !(inBrief && attack.attack === 'melee') && attack.attack;
  const blow = present(count !== 1 && String(count), name, bonuses, kind, touch && 'touch').join(' ');
  return details.length > 0 ? `${blow} (${details.join('; ')})` : blow;
}

/** One way for a 3.5 monster to attack: "Bite +25 (2d8+12) and Sting +20 (2d6+6 plus Poison)". */
function routineWords(routine: readonly Attack35[], inBrief: boolean): string {
  return listed(routine.map((attack) => attackWords(attack, inBrief)));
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
  const feet = (label: string, value: number | null): string => labelled(label, value !== null && `${value} ft.`);
  const rolls = present(bonusLine('Initiative', initiative), bonusLine('Grapple', grapple));
  const measures = present(bonusLine('Base attack', baseAttack), feet('Space', space), feet('Reach', reach));
  return [
    ...linesOf('detail', abilityTable(monster)),
    ...linesOf('figures', labelled('Saves', saveBonuses(monster)), rolls.join(' · ')),
    ...linesOf('detail', measures.join(' · ')),
  ];
}

function background(monster: Dnd35Monster): string[] {
  const { feats, environments, levelAdjustment, source, group, castsAs, strikesAs, cr, crAlt, hd } = monster;
  return [
    labelled('Senses', senseWords(monster)),
    labelled('Strikes as', strikesAs),
    labelled('Casts as', castsAs),
    labelled('Skills', skillWords(monster)),
    labelled('Feats', feats),
    labelled('Languages', languageWords(monster)),
    labelled('Environment', environments),
    labelled('Challenge', present(cr, crAlt && `(${crAlt.when}: ${crAlt.cr})`).join(' ')),
    labelled('Hit Dice', hd && String(hd)),
    bonusLine('Level adjustment', levelAdjustment),
    labelled('Source', present(source && `${source} rules`, group && `under ${group}`)),
  ];
}

/** The Spells button stands for these. */
function withoutSpells(specials: readonly Special35[] = []): Special35[] {
  return specials.filter(({ effects, gist }) => gist || !effects?.includes('see spellcasting'));
}

export const dnd35View = statBlockView<Dnd35Monster>({
  floorNote: (hitDice) => flooredEachDie(hitDice) && 'The Con penalty comes off each die, and never takes one below 1.',
  actionBlocks: (monster) => [
    ...attackBlocks(monster),
    { name: 'Special attacks', lines: actionLines(withoutSpells(monster.specialAttacks), 'action') },
    { name: 'Special qualities', lines: actionLines(withoutSpells(monster.traits), 'rule') },
  ],
  abilityLines,
  background,
  guards: defenceWords,
  attackPhrases: ({ fullAttack, attacks = [], specialAttacks = [] }) => [
    ...(fullAttack ?? attacks).map((routine) => routineWords(routine, true)),
    ...specialAttacks.map(actionPhrase),
  ],
  attacks: ({ attacks = [], fullAttack = [], specialAttacks = [] }) =>
    [...attacks, ...fullAttack, specialAttacks].flat(),
});
