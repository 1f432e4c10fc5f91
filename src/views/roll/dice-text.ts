// Each die of a roll, as text.
import {
  faceValue,
  type Note,
  printDice,
  type Quantity,
  type Roll,
  type RolledDice,
  roll,
  seededRandom,
} from '../../dice/index.js';
import { escapeText } from '../../discord/replies/markdown.js';
import { figure } from '../../text.js';
import type { Task } from '../../workers/tasks.js';

interface Style {
  readonly text: (plain: string) => string;
  readonly dropped: (die: string) => string;
}

const MARKDOWN: Style = { text: escapeText, dropped: (die) => `~~${die}~~` };
const PLAIN: Style = { text: (plain) => plain, dropped: (die) => `(${die})` };

/** Each die of a group. `1↻5` was rerolled, `1→2` met a floor or cap, and `6!+2` or `6!, 2` exploded. */
function dieTexts({ of, values, throws }: RolledDice): string[] {
  if (throws.length === 0) return values.map(String);
  const dice: string[] = [];
  let text = '';
  for (const { face, fate } of throws) {
    const value = fate === 'rerolled' ? face : faceValue(of, face);
    text += value === face ? face : `${face}→${value}`;
    if (fate === 'rerolled') text += '↻';
    else if (fate === 'exploded' && !of.amongAll) text += '!+';
    else {
      dice.push(fate === 'exploded' ? `${text}!` : text);
      text = '';
    }
  }
  return dice;
}

function groupText(group: RolledDice, style: Style): string {
  const dropped = new Set(group.dropped);
  return dieTexts(group)
    .map((die, place) => (dropped.has(place) ? style.dropped(die) : die))
    .join(', ');
}

function rollText({ groups }: Roll, style: Style): string[] {
  const name = ({ of }: RolledDice): string => (groups.length > 1 ? `${style.text(printDice(of))}: ` : '');
  return groups.map((group) => name(group) + groupText(group, style));
}

/** All the dice on one line, with semicolons between the groups. */
export function briefDice({ groups }: Roll): string {
  return groups.map((group) => groupText(group, MARKDOWN)).join('; ');
}

/** A line for each group of dice. */
export function diceLines(rolled: Roll): string[] {
  return rollText(rolled, MARKDOWN);
}

const MARKS = [
  [/~~/, 'struck out: dropped'],
  [/↻/, '↻ rerolled'],
  [/![+,~]/, '! exploded'],
  [/→/, '→ counts as'],
] as const;

/** What the marks in some dice mean. */
export function legend(text: string): string[] {
  return MARKS.filter(([mark]) => mark.test(text)).map(([, meaning]) => meaning);
}

/** The text file of rolls that are too long for a message. */
export const everyDieTask: Task<{ rolls: readonly Quantity[]; seed: string }, string> = {
  name: 'every-die',
  run({ rolls, seed }) {
    const random = seededRandom(seed);
    const texts = rolls.map((quantity, index) => {
      const rolled = roll(quantity, random);
      return [`Roll ${index + 1}: ${figure(rolled.total)}`, ...rollText(rolled, PLAIN)].join('\n');
    });
    const key = ['(in brackets) dropped', ...MARKS.slice(1).map(([, meaning]) => meaning)].join(', ');
    const dice = [...new Set(rolls.map(printDice))].join(', ');
    return `${[`${dice}\nseed: ${seed}\n${key}`, ...texts].join('\n\n')}\n`;
  },
};

// biome-ignore format: a line for each note
function noteText(note: Note): string {
  switch (note.kind) {
    case 'keeps after rerolls': return 'Dice are kept or dropped last.';
    case 'modifier order': return 'Each throw is rerolled, then explodes, then meets its floor or cap.';
    case 'endless reroll': return 'r rerolls without end; ro rerolls once.';
    case 'rerolls once': return 'Each is rerolled once. For as often as it takes, write rr1.';
    case 'rounds down': return 'Each division rounds down at once.';
    case 'precedence': return '× and / come before + and -. Brackets change that.';
    case 'subtracted whole': return `All of ${note.text} is subtracted, with its modifiers.`;
    case 'endless explosion': return `${note.text} explodes without end.`;
    case 'explodes on one face': return `${note.text} explodes on ${note.digits} alone, without end.`;
    case 'bound included': return `${note.text} includes the ${note.digits}, as in Roll20.`;
    case 'multiplies, not explodes': return `${note.text} multiplies. To explode, write !${note.digits}.`;
    case 'multiplies, not repeats': return `${note.text} multiplies one roll. For ${note.digits} rolls, put ${note.digits}x first.`;
    case 'part of a die': return `${note.text} is rolled as ${note.readAs}.`;
    case 'spaced dice': return `${note.text} is read as one roll of ${note.readAs}.`;
    case 'printed average': return `The ${note.average} is read as a printed average and left out. To multiply, use *.`;
    case 'own damage': return `${note.text} is read as damage of its own.`;
    case 'one type': return `All of ${note.text} is read as ${note.readAs}. For two types, name both.`;
  }
}

/** How the dice were read, each point once, in plain text. */
export function noteSentences(notes: readonly Note[]): string[] {
  return [...new Set(notes.map(noteText))];
}
