// 5e's lines of resistances, immunities and vulnerabilities, in the words that the records use.
import { findDamageType, WEAPON_TYPES } from '../../../dice/index.js';
import type { BlockReader, Label } from '../../reading/block.js';
import { figureIn, type Miss, splitOutside } from '../../reading/figures.js';
import type { Dnd5eRecord } from '../schema.js';
import { CONDITIONS } from './harm.js';

const WEAPON_WORD = '(?:bludgeoning|piercing|slashing)';
const NONMAGICAL = new RegExp(
  `(?:${WEAPON_WORD}[, /]*(?:and |or |& )?){1,3}(?:damage )?(?:from|by|that is|dealt by) non-? ?magic.*|(?:damage from )?non-? ?magical,? (?:${WEAPON_WORD}|attack|weapon|physical|non-).*`,
  'i',
);

/** A comma is often lost at the end of a line. */
const RUN_TOGETHER = new RegExp(`\\b(${CONDITIONS.join('|')})(?= (?:${CONDITIONS.join('|')}))`, 'g');

function nonmagical(clause: string): string {
  const named = WEAPON_TYPES.filter((type) => clause.includes(type));
  const material = /silver/.test(clause) ? 'silvered' : /adamantine|cold iron/.exec(clause)?.[0];
  return `nonmagical ${(named.length > 0 ? named : WEAPON_TYPES).join('/')}${material ? ` (not ${material})` : ''}`;
}

const conditionOf = (item: string): string | undefined =>
  CONDITIONS.find((condition) => !item.includes(' ') && condition.startsWith(item.slice(0, 6)) && item.length > 4);

function itemsIn(text: string, miss: Miss, ofConditions: boolean): string[] {
  return splitOutside(text.toLowerCase(), /;/y).flatMap((clause) => {
    const qualified = NONMAGICAL.exec(clause)?.[0];
    const listed = clause.replace(NONMAGICAL, '');
    // A proviso at the end of a list of weapons holds for them all, so none is taken as plain.
    const [plain = '', proviso = ''] = listed.split(/(?=bludgeoning.* (?:from|while|when|that|except) )/);
    miss(proviso);
    const items = splitOutside(plain.replace(RUN_TOGETHER, '$1,'), /,| and |\//y).flatMap((words) => {
      const item = words.replace(/^and |\.$/g, '');
      const known = ofConditions ? conditionOf(item) : (findDamageType(item) ?? conditionOf(item));
      if (known) return known;
      if (item === 'damage from spells') return 'spell damage';
      // One word that the rules lack is the homebrew's own type or condition.
      if (/^[a-z]+$/.test(item)) return item === 'and' ? [] : item;
      miss(item);
      return [];
    });
    return qualified ? [...items, nonmagical(qualified)] : items;
  });
}

type Defences = Pick<Dnd5eRecord, 'resistances' | 'immunities' | 'vulnerabilities' | 'conditionImmunities'>;

export function readDefences(reader: BlockReader): Defences {
  const listed = (label: Label): string[] =>
    reader.read(label, (text, miss) => itemsIn(text, miss, label === 'Condition Immunities')) ?? [];
  // 2024 has both kinds on one line.
  const immunities = listed('Immunities');
  return {
    resistances: listed('Resistances'),
    vulnerabilities: listed('Vulnerabilities'),
    immunities: immunities.filter((each) => !CONDITIONS.includes(each)),
    conditionImmunities: [...immunities.filter((each) => CONDITIONS.includes(each)), ...listed('Condition Immunities')],
  };
}

export function regenerationIn(text: string): Dnd5eRecord['regeneration'] {
  const amount = figureIn(
    text,
    /regains (\d{1,4}) (?:\([^()]{1,20}\) )?(?:hit points|hp) at the start of (?:each of )?(?:its|his|her|their) turn/i,
  );
  if (amount === undefined) return undefined;
  const harm = /\btakes ([^.]{1,120}?)(?:, (?:this|it|the)|\.)/i.exec(text)?.[1]?.toLowerCase() ?? '';
  const types = (harm.match(/[a-z]+/g) ?? []).flatMap((word) => findDamageType(word) ?? []);
  const stoppedBy = [...types.filter((type) => type !== 'weapon'), ...(harm.match(/holy water|silver/g) ?? [])];
  return { amount, stoppedBy, fromZero: /(?:dies|is destroyed) only if/i.test(text) || undefined };
}
