// A stat block whose parts have been found but not yet read. Every form becomes one, so each figure has one reader.

import { clipped } from '../../text.js';
import type { Edition } from '../index.js';
import type { Miss } from './figures.js';
import type { Finding, Skipped } from './reading.js';

/** Each is named as a finding shows it. */
export type Label =
  | 'Size and type'
  | 'Alignment'
  | 'Armor Class'
  | 'Hit Points'
  | 'Initiative'
  | 'Speed'
  | 'Abilities'
  | 'Saves'
  | 'Skills'
  | 'Senses'
  | 'Languages'
  | 'Challenge'
  | 'Proficiency Bonus'
  | 'Resistances'
  | 'Immunities'
  | 'Vulnerabilities'
  | 'Condition Immunities'
  | 'Gear'
  | 'Legendary Uses'
  | 'Environment'
  | 'Base Attack'
  | 'Grapple'
  | 'Attack'
  | 'Full Attack'
  | 'Damage'
  | 'Melee'
  | 'Ranged'
  | 'Space'
  | 'Reach'
  | 'Special Attacks'
  | 'Special Qualities'
  | 'Spells'
  | 'Feats'
  | 'Level Adjustment'
  | 'Organization'
  | 'Treasure'
  | 'Advancement'
  | 'Possessions';

export type Fields = Partial<Record<Label, string>>;

export function mapFields(fields: Fields, change: (text: string) => string): Fields {
  return Object.fromEntries(Object.entries(fields).map(([label, text]) => [label, change(text)]));
}

export type Section = 'traits' | 'actions' | 'bonusActions' | 'reactions' | 'legendaryActions' | 'other';

/** A trait or an action. Its title holds any brackets, as in "Web (Recharge 5-6)". */
export interface Passage {
  readonly section: Section;
  readonly title: string;
  readonly text: string;
}

export interface Block {
  readonly name: string | undefined;
  /** The edition that its layout or its file shows. */
  readonly shows: Edition | undefined;
  readonly fields: Fields;
  readonly passages: readonly Passage[];
  readonly findings: readonly Finding[];
}

/** What a form's reader makes of one monster. */
export type Found = Block | Skipped;

const EXCERPT = 80;
/** No figure needs more, and it bounds the work that any one pattern can do. */
const LONGEST_FIELD = 1500;
const BLANK = /^(?:[-—.]*|none\.?|n\/a)$/i;

export const excerpt = (text: string): string => clipped(text.trim(), EXCERPT);

/** Reads a block's fields, and keeps account of what was not read. */
export class BlockReader {
  readonly findings: Finding[];
  private readonly unread: Map<string, string>;

  constructor(readonly block: Block) {
    this.findings = [...block.findings];
    const fields = Object.entries(block.fields).map(([label, text]) => [label, text.trim()] as const);
    this.unread = new Map(fields.filter(([, text]) => !BLANK.test(text)));
  }

  /** `parse` calls `miss` with any part that it leaves out, or gives undefined for all of it. */
  read<T>(label: Label, parse: (text: string, miss: Miss) => T | undefined): T | undefined {
    const text = this.unread.get(label);
    if (text === undefined) return undefined;
    this.unread.delete(label);
    const missed = text.length > LONGEST_FIELD ? [text.slice(LONGEST_FIELD)] : [];
    const value = parse(text.slice(0, LONGEST_FIELD), (part) => {
      if (/[\p{L}\d]/u.test(part)) missed.push(part.replace(/^[ ,;.]+|(?<![ ,;])[ ,;]+$/g, ''));
    });
    const left = value === undefined ? text : missed.join(', ');
    if (left) this.findings.push({ kind: 'figure', label, text: excerpt(left) });
    return value;
  }

  /** Once the reading is done. */
  allFindings(): Finding[] {
    const labels = [...this.unread.keys()];
    return labels.length > 0 ? [...this.findings, { kind: 'unused', labels }] : this.findings;
  }
}
