import type { CharacterClass, Extra, SpellRequirement } from '../../games/characters/rules.js';
import type { Taken } from '../build.js';

export type ClassLevel = readonly [of: CharacterClass, level: number];

/** What a character lacks to enter a prestige class. */
export type Lack =
  | { kind: 'level' | 'attack' | 'sneak attack'; needs: number; has: number }
  | { kind: 'spells'; spells: SpellRequirement }
  | { kind: 'race' | 'martial weapons' };

/** A rule that a build breaks. */
export type Problem =
  | { kind: 'last level' | 'increases' | 'feat slots' | 'improvements'; has: number; most: number }
  | { kind: 'wealth' | 'attunement' | 'first roll' | 'con cap'; has: number; most: number }
  | { kind: 'xp penalty'; since: number; level: number; lagging: ClassLevel[]; leaders: ClassLevel[] }
  | { kind: 'return' | 'early entry' | 'class length'; of: CharacterClass; level: number }
  | { kind: 'entry'; of: CharacterClass; level: number; lacks: Lack[] }
  | { kind: 'entry feats'; of: CharacterClass; missing: Taken[] }
  | { kind: 'need' | 'repeat'; extra: Extra }
  | { kind: 'stacking'; type: string; rivals: Taken[] }
  | { kind: 'kept one'; level: number }
  | { kind: 'alignment' | 'fighter toughness' };
