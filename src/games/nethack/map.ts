// The colours of the map as players name them, and what it draws that is no monster's own symbol.
import type { MapMark } from '../ruleset.js';

const HUES = new Map(
  Object.entries({
    black: ['dark gray', 'dark grey'],
    blue: [],
    brown: ['dark yellow'],
    cyan: ['teal', 'aqua', 'turquoise', 'light blue'],
    gray: ['grey', 'silver', 'light gray', 'light grey'],
    green: [],
    magenta: ['purple', 'violet', 'pink'],
    orange: ['bright red', 'light red'],
    red: [],
    white: ['bright white'],
    yellow: ['gold', 'golden', 'bright yellow'],
  }),
);

/** The colours of the data that these lower-case words may mean. A plain colour covers its bright form. */
export function coloursMeant(words: string): string[] {
  const named = (name: string): string[] =>
    [...HUES].filter(([hue, others]) => [hue, ...others].includes(name)).map(([hue]) => hue);
  const [, shade, plain = words] =
    /^(bright|light|dark) (.+)$/.exec(words.replace(/^lime( green)?$/, 'bright green')) ?? [];
  const shaded = shade ? named(plain).map((hue) => (shade === 'dark' ? hue : `bright-${hue}`)) : [];
  const whole = named(words).flatMap((hue) => (shade ? hue : [hue, `bright-${hue}`]));
  // "dark gray" is black, and no darker form of gray.
  return shade === 'dark' && whole.length > 0 ? whole : [...whole, ...shaded];
}

/** The game knows these two by name, so the data has no trait for it. */
export const ALWAYS_INVISIBLE = ['stalker', 'black light'];

const LEVELS_A_DIGIT = 4;
const TOP_DIGIT = 5;

export function mapMarkOf(symbol: string): MapMark | undefined {
  if (symbol === 'I') return { kind: 'unseen', names: ALWAYS_INVISIBLE };
  if (symbol === '~') return { kind: 'tail', names: ['long worm'] };
  if (symbol === ']') return { kind: 'strange-object', names: ['small mimic', 'large mimic', 'giant mimic'] };
  if (!/^[1-5]$/.test(symbol)) return undefined;
  const lowest = Number(symbol) * LEVELS_A_DIGIT;
  const highest = Number(symbol) < TOP_DIGIT ? lowest + LEVELS_A_DIGIT - 1 : undefined;
  return { kind: 'warning', names: [], lowest, highest };
}
