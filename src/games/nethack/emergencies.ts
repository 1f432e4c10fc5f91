// The deaths that have begun, and leave time to act.
import { holdingIn, type InReleases, type NetHackRelease, releaseTable } from './releases.js';
import type { Condition } from './status.js';

export interface Stage extends InReleases {
  /** The game's own words. */
  readonly text: string;
  /** A pattern that gives them away in text of lower-case letters and spaces. */
  readonly clue: string;
  /** The time left, where this stage tells more than the emergency does. */
  readonly left?: string;
}

export interface Emergency extends InReleases {
  readonly id: string;
  readonly name: string;
  readonly left: string;
  /** A pattern for the whole of what players call it, less words such as “help” and “to”. */
  readonly clue: string;
  /** In the order in which they come. */
  readonly stages: readonly Stage[];
  readonly danger: string;
  /** The most useful first. */
  readonly remedies: readonly string[];
  /** `file:function`, in the game's `src/`. */
  readonly source: string;
}

/** The most urgent first. */
export const emergencies = releaseTable<Emergency>('nethack-emergencies');

export function stagesIn(release: NetHackRelease, { stages }: Emergency): Stage[] {
  return holdingIn(release, stages);
}

/**
 * Those whose messages this text quotes, each at the latest stage quoted. A stage of another release counts too: the
 * player who saw it is dying all the same.
 */
export function quotedEmergencies(release: NetHackRelease, simplified: string): Emergency[] {
  return emergencies(release).flatMap((emergency) => {
    const stage = emergency.stages.findLast(({ clue }) => new RegExp(clue).test(simplified));
    return stage ? [{ ...emergency, left: stage.left ?? emergency.left }] : [];
  });
}

export function emergenciesShownBy(release: NetHackRelease, conditions: readonly Condition[]): Emergency[] {
  return emergencies(release).filter(({ id }) => conditions.some(({ emergency }) => emergency === id));
}

const PLEADING =
  /\b(?:a|am|an|are|been|being|can|cure|do|fix|for|from|get|getting|got|have|help|how|i|im|in|into|is|ive|me|my|now|of|please|should|stop|the|to|what|you|youre)\b/g;

/** The name must be all that is said: a stone giant, a slime mold and a faint sound are no emergency. */
export function namedEmergencies(release: NetHackRelease, simplified: string): Emergency[] {
  const name = simplified.replace(PLEADING, '').replace(/ +/g, ' ').trim();
  return emergencies(release).filter(({ clue }) => new RegExp(`^(?:${clue})$`).test(name));
}
