import type { ClassRun } from '../../games/characters/levels.js';
import { editionLabel } from '../../games/index.js';
import { Refusal } from '../../refusal.js';
import { capitalised, figure, present, signed } from '../../text.js';
import type { Build, Play, Taken } from '../build.js';
import { printHouseRules } from '../house-rules.js';

export const MAX_LINE_LENGTH = 1000;

export function printClasses(runs: readonly ClassRun[]): string {
  return runs.map(({ of, levels }) => `${of.name} ${levels}${of.ownDie ? ` (d${of.die})` : ''}`).join(' / ');
}

export function printTaken({ extra, amount }: Taken): string {
  if (extra.conChoice && amount > 0) return `${extra.name} (+${amount} Con)`;
  if (!extra.amount || amount === extra.amount.usual) return extra.name;
  return `${extra.name} ${extra.amount.mark}${amount}`;
}

const isTemplate = ({ extra }: Taken): boolean => extra.kind === 'template';

/** Any templates, the race and the classes: `Dwarf Barbarian 2 / Cleric 1`. */
export function printCharacter({ race, classes, extras }: Build): string {
  return present(...extras.filter(isTemplate).map(printTaken), race?.name, printClasses(classes)).join(' ');
}

function printFigure(name: string, value: number): string {
  if (name === 'ac') return `AC ${value}`;
  if (name === 'initiative') return `Init ${signed(value)}`;
  const label = capitalised(name.replace(/(?<=fort|ref|will) save/, ''));
  return `${label} ${name.endsWith('save') ? signed(value) : value}`;
}

function printPlay({ figures, attack, damage, resists }: Play): (string | false | undefined)[] {
  return [
    ...Object.entries(figures).map(([name, value]) => printFigure(name, value)),
    ...resists.map(({ type, amount }) => `resists ${type}${amount === undefined ? '' : ` ${amount}`}`),
    attack && `attack "${attack}"`,
    damage && `damage "${damage}"`,
  ];
}

/**
 * The build line. It names the house rules, game and method even where they are the usual ones, so that no default
 * can change its meaning. Lines are stored and posted: whatever this has ever printed must go on parsing.
 */
export function printBuild(build: Build): string {
  const { con, baseCon, racialCon, racialDice, increases, gold, rolls, method, statedHp, play } = build;
  return present(
    printCharacter(build),
    con !== undefined && `Con ${con ?? 'none'}`,
    baseCon !== undefined && `base Con ${baseCon}`,
    racialCon !== undefined && `racial Con ${signed(racialCon)}`,
    racialDice !== undefined && `racial Hit Dice ${racialDice}`,
    increases > 0 && `increases ${increases}`,
    ...build.extras.filter((taken) => !isTemplate(taken)).map(printTaken),
    gold !== undefined && `${gold} gp`,
    statedHp !== undefined && `HP ${statedHp}`,
    ...(play ? printPlay(play) : []),
    printHouseRules(build.houseRules),
    editionLabel(build.game),
    (!rolls || method !== 'roll') && method,
    rolls && `rolls ${rolls.map((face) => face ?? '?').join(' ')}`,
  ).join(', ');
}

/** A line must fit the field of a reply that shows it. */
export function checkLength(build: Build): void {
  if (printBuild(build).length <= MAX_LINE_LENGTH) return;
  throw new Refusal(
    `A build line has at most ${figure(MAX_LINE_LENGTH)} characters, and written out in full this one has more.`,
  );
}
