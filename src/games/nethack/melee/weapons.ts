// The melee weapons of each release, and one of them as the inventory prints it.

import { Refusal } from '../../../refusal.js';
import { keyOf, plainCharacters, quoted } from '../../../text.js';
import { type InReleases, type NetHackRelease, releaseTable } from '../releases.js';
import type { NetHackMonster } from '../ruleset.js';
import type { Resistance, Trait } from '../tags.js';

export interface Weapon extends InReleases {
  readonly kind: 'weapon';
  readonly name: string;
  /** A Samurai's word, and how it looks until it is identified. */
  readonly otherNames: readonly string[];
  /** Dice, by the size of the target. */
  readonly small: string;
  readonly large: string;
  readonly toHit: number;
  readonly skill: string;
  /** `-` is none. */
  readonly material: string;
  readonly hands: number;
  readonly pole: boolean;
}

export interface Artifact extends InReleases {
  readonly kind: 'artifact';
  readonly name: string;
  readonly base: string;
  /** The sides of its bonus dice; 0 for none. */
  readonly toHitDie: number;
  readonly damageDie: number;
  readonly doubles: boolean;
  /** The monsters that its bonuses apply to; null for all. */
  readonly against: {
    readonly lacks?: Resistance;
    readonly trait?: Trait;
    readonly symbol?: string;
    readonly alignmentNot?: NetHackMonster['alignmentName'];
    readonly failsMr?: boolean;
  } | null;
  readonly damageAgainstAll: boolean;
  /** An effect that the duel leaves out. */
  readonly special: 'drains' | 'magicbane' | 'beheads' | 'bisects' | 'poisoned' | null;
  /** What its wielder resists. */
  readonly protects: string | null;
}

const weaponRows = releaseTable<Weapon | Artifact>('nethack-weapons');

const UNARMED = ['bare hands', 'martial arts'] as const;
export const MOST_ENCHANTMENT = 99;

/** What the hero fights with. */
export interface Wielded {
  /** The artifact's, the weapon's, or one of `UNARMED`. */
  readonly name: string;
  /** None for a hero who is unarmed. */
  readonly weapon?: Weapon;
  readonly artifact?: Artifact;
  readonly enchantment: number;
  readonly blessed: boolean;
  /** 0 to 3. */
  readonly erosion: number;
}

export function weaponNames(release: NetHackRelease): string[] {
  return [...UNARMED, ...weaponRows(release).map(({ name }) => name)];
}

/** It is +0, uncursed and whole. */
export function plainWielded(release: NetHackRelease, name: string): Wielded | undefined {
  if (!weaponNames(release).includes(name)) return undefined;
  const rows = weaponRows(release);
  const artifact = rows.filter((row) => row.kind === 'artifact').find((row) => row.name === name);
  const weapon = rows.filter((row) => row.kind === 'weapon').find((row) => row.name === (artifact?.base ?? name));
  return { name, weapon, artifact, enchantment: 0, blessed: false, erosion: 0 };
}

/** The same for a weapon's plural and its other spellings. */
function weaponKey(name: string): string {
  return keyOf(name.replace(/^the /i, ''))
    .replace(/knives$/, 'knife')
    .replace(/teeth$/, 'tooth')
    .replace(/sabre/, 'saber')
    .replace(/scepter/, 'sceptre')
    .replace(/^grey/, 'gray')
    .replace(/s$/, '');
}

const NO_WEAPON =
  /^(?:(?:you are )?empty[ -]?hand(?:ed|s)?|bare[ -]?hand(?:ed|s)?|hands|fists?|unarmed|none|nothing)\.?$/i;

function nameMeant(release: NetHackRelease, typed: string): string | undefined {
  if (NO_WEAPON.test(typed)) return 'bare hands';
  const key = weaponKey(typed);
  const row = weaponRows(release).find((each) =>
    [each.name, ...(each.kind === 'weapon' ? each.otherNames : [])].some((name) => weaponKey(name) === key),
  );
  return row?.name ?? UNARMED.find((name) => weaponKey(name) === key);
}

const EROSION = /\b(very |thoroughly )?(?:rusty|burnt|corroded|rotted|cracked)\b/gi;
const ENCHANTMENT = /(?<![a-z])[+-] ?\d+\b/gi;
/** These change nothing in a plain blow. */
const IDLE_WORDS = /\b(?:(?:un)?cursed|blessed|greased|fixed|tempered|(?:rust|fire|corrode|rot|erode) ?proof)\b/gi;
const EXAMPLE = 'weapon:a blessed +3 long sword (weapon in hand)';

/** Reads `a - a blessed rusty +3 long sword named Foo (weapon in hand)`, or any part of that with the name in it. */
export function readWeapon(release: NetHackRelease, typed: string): Wielded {
  const text = plainCharacters(typed).replace(/^[a-z] - /i, '');
  if (/\(.*\b(?:other (?:hand|claw)|wielded in (?:left|right))/i.test(text)) {
    throw new Refusal('The duel does not model two-weapon combat. Give the main weapon by itself.', {
      example: EXAMPLE,
    });
  }
  const [item = '', called] = text.replace(/ ?[({][^)}]*[)}]?\.?/g, '').split(/ (?:named|called) /i);
  const [enchantment = '0', second] = item.match(ENCHANTMENT) ?? [];
  const plus = Number(enchantment.replace(' ', ''));
  if (second || Math.abs(plus) > MOST_ENCHANTMENT) {
    throw new Refusal(`A weapon has one enchantment, from -${MOST_ENCHANTMENT} to +${MOST_ENCHANTMENT}.`, {
      example: EXAMPLE,
    });
  }
  const rest = [EROSION, ENCHANTMENT, IDLE_WORDS]
    .reduce((left, words) => left.replace(words, ' '), item)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:an?|the|my|your|\d+) /i, '');
  const plain = plainWielded(release, nameMeant(release, rest) ?? '');
  if (!plain) {
    throw new Refusal(
      `${quoted(rest || text)} is not a melee weapon of this release. Missiles, launchers, poison and other ` +
        'objects are not modelled. With no weapon, give “bare hands” or a Monk’s “martial arts”.',
      { example: EXAMPLE },
    );
  }
  // An artifact that is not yet identified prints as "a long sword named Excalibur".
  const named = called === undefined ? undefined : plainWielded(release, nameMeant(release, called) ?? '');
  const looksAlike = named?.weapon?.name === 'runesword' && plain.name === 'elven broadsword';
  const wielded = named?.artifact && (named.weapon === plain.weapon || looksAlike) ? named : plain;
  const erosions = [...item.matchAll(EROSION)].map(
    ([, how = '']) => ['', 'v', 't'].indexOf(how.charAt(0).toLowerCase()) + 1,
  );
  const read = { ...wielded, enchantment: plus, blessed: /\bblessed\b/i.test(item), erosion: Math.max(0, ...erosions) };
  if (!read.weapon && rest !== item.trim()) {
    throw new Refusal(`Give “${read.name}” by itself: gloves and rings are not modelled.`);
  }
  return read;
}
