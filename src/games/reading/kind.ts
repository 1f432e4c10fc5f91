// The size-and-type phrase: "Large beast, unaligned", "LE Medium undead (incorporeal)".

import { capitalised } from '../../text.js';
import type { StatBlockRecord } from '../stat-block.js';
import { listOf, type Miss } from './figures.js';

export const SIZE = String.raw`(?:fine|diminutive|tiny|small|medium(?:-sized?)?|large|huge|gargantuan|colossal\+?|titanic)`;
export const TYPE =
  '(?:aberration|animal|beast|celestial|construct|deathless|dragon|elemental|fey|fiend|giant|humanoid|magical beast|monstrosity|monstrous humanoid|ooze|outsider|plant|swarm|undead|vermin)';
export const SHORT_ALIGNMENT = '(?:[LNC][GNE]|N)';

const PHRASE = new RegExp(
  String.raw`^(?:((?:\w+ )?${SHORT_ALIGNMENT}) )?(?:(${SIZE})(?:(?: or | to |/)(${SIZE}))?,? ?)?(swarm of \w+ )?([^(,]*)(?:\(([^)]*)\))?,? ?(.*)$`,
  'i',
);
const ALIGNMENT_START = /\b(?:typically|usually|always|lawful|chaotic|neutral|true neutral|unaligned|any)\b/i;
const AXES: Readonly<Record<string, string>> = { L: 'lawful', C: 'chaotic', G: 'good', E: 'evil', N: 'neutral' };

/** "LE" is lawful evil. */
export function alignmentOf(letters: readonly string[]): string {
  return [...new Set(letters)].map((letter) => AXES[letter.toUpperCase()] ?? letter).join(' ');
}

type Kind = Partial<Pick<StatBlockRecord, 'size' | 'type' | 'subtypes' | 'alignment'>> & { altSize?: string };

const sizeOf = (word: string | undefined): string | undefined =>
  word && capitalised(word.toLowerCase().replace(/-size.*/, ''));

export function readKind(text: string, miss: Miss): Kind {
  const [, short = '', size, altSize, swarm, words = '', tags = '', rest = ''] = PHRASE.exec(text) ?? [];
  const cut = words.search(ALIGNMENT_START);
  const named = (cut < 0 ? words : words.slice(0, cut)).trim().toLowerCase();
  const [letters = '', often] = short.split(' ').reverse();
  const written = cut < 0 ? rest : words.slice(cut);
  const alignment = letters ? `${often ?? ''} ${alignmentOf([...letters])}` : written;
  if (letters) miss(written);
  return {
    size: sizeOf(size),
    altSize: sizeOf(altSize),
    type: (swarm ? named.replace(/ies$/, 'y').replace(/s$/, '') : named) || undefined,
    subtypes: [...(swarm ? ['swarm'] : []), ...listOf(tags.toLowerCase())],
    alignment: alignment.trim().toLowerCase() || undefined,
  };
}
