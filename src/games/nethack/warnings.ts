import { ELF, type Race, type Role } from './hero.js';
import type { Health } from './prayer.js';
import { type Encumbrance, isAtLeast } from './regeneration.js';

/** The heroes whom the game warns by name. */
export const NAMED_HEROES = ['Valkyrie', 'Wizard', 'Elf'] as const;

export type NamedHero = (typeof NAMED_HEROES)[number];

/** The game's own words. */
export const MESSAGES = {
  banshee: () => 'You hear the wailing of the Banshee...',
  cwnAnnwn: () => 'You hear the howling of the CwnAnnwn...',
  aboutToDie: (who) => `${who} is about to die.`,
  powers: (who) => `${who}, all your powers will be lost...`,
  lifeForce: (who) => `${who}, your life force is running out.`,
  stamina: () => "You don't have enough stamina to move.",
  collapse: () => 'You collapse under your load.',
  passOut: () => 'You pass out from exertion!',
} as const satisfies Record<string, (who: NamedHero) => string>;

export type MessageKind = keyof typeof MESSAGES;

/** So many intrinsics make it "all your powers". No hero who is warned by name is born with as many. */
export const MANY_INTRINSICS = 4;

export function namedHero(role: Role | undefined, race: Race): NamedHero | undefined {
  return NAMED_HEROES.find((name) => name === role?.name) ?? (race === ELF ? 'Elf' : undefined);
}

/** The most HP that draw a warning: under a tenth of the maximum. 0 if none do. */
export function warningLimit(maxHp: number): number {
  return Math.ceil(maxHp / 10) - 1;
}

export function canBeWarned(hero: Health): boolean {
  return !hero.polymorphed || hero.unchanging;
}

/** What damage down to this state prints. A form's text follows the hero's own HP, taken to be over 1. */
export function warningFor(hero: Health, who: NamedHero | undefined, intrinsics: number): string | undefined {
  if (!canBeWarned(hero) || hero.hp > warningLimit(hero.maxHp)) return undefined;
  const isLastPoint = hero.hp === 1 && !hero.polymorphed;
  if (!who) return isLastPoint ? MESSAGES.banshee() : MESSAGES.cwnAnnwn();
  if (isLastPoint) return MESSAGES.aboutToDie(who);
  return intrinsics >= MANY_INTRINSICS ? MESSAGES.powers(who) : MESSAGES.lifeForce(who);
}

/** A wounded hero who is Stressed or worse needs this many HP to take a step. */
export function staminaNeeded(polymorphed: boolean): number {
  return polymorphed ? 5 : 10;
}

/** What stops a step, if anything does. */
export function movementMessage(hero: Health, encumbrance: Encumbrance): string | undefined {
  if (encumbrance === 'overloaded') return MESSAGES.collapse();
  const isWeak = hero.hp < hero.maxHp && hero.hp < staminaNeeded(hero.polymorphed);
  return isWeak && isAtLeast(encumbrance, 'stressed') ? MESSAGES.stamina() : undefined;
}
