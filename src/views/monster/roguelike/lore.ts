// The claims of the 1985 bestiary.

import type { Tip } from '../../../bestiary/search/vocabulary.js';
import { escapeText } from '../../../discord/replies/markdown.js';
import type { Claim, HackMonster } from '../../../games/hack/ruleset.js';
import type { Monster } from '../../../games/index.js';
import { capitalised } from '../../../text.js';
import { fields, type Page, paginated } from '../pages.js';
import { sentences } from '../words.js';

export const LORE_CREDIT = 'Lore: David Harmon and the readers of net.games.hack, 1985.';

type Verdict = Claim['check']['verdict'];

/** The most urgent first. */
const KINDS: Record<Claim['kind'], string> = {
  danger: 'Dangers',
  tactic: 'Tactics',
  corpse: 'Its corpse',
  behaviour: 'Behaviour',
  loot: 'Loot',
  experience: 'Experience',
};

const VERDICT_WORDS: Record<Verdict, string> = {
  true: 'true',
  partly: 'partly true',
  false: 'false',
  unchecked: 'unchecked',
};

function claimsByKind(claims: readonly Claim[]): { heading: string; claims: Claim[] }[] {
  return Object.entries(KINDS)
    .map(([kind, heading]) => ({ heading, claims: claims.filter((claim) => claim.kind === kind) }))
    .filter((group) => group.claims.length > 0);
}

const TRUST: Record<Verdict, number> = { true: 3, partly: 2, false: 1, unchecked: 0 };

const SURVIVAL = /\b(kills?|fatal|die|resist|prevents?|helpless|safe|saves? you)\b/;

/** Between equally sound claims, one about life and death is worth more. */
function worth({ text, check }: Claim): number {
  return 2 * TRUST[check.verdict] + Number(SURVIVAL.test(text));
}

/** The claim that is worth most, of the most urgent kind among equals. A doubtful one never leads. */
export function leadingClaim({ lore }: HackMonster): Claim | undefined {
  return claimsByKind(lore)
    .flatMap(({ claims }) => claims)
    .toSorted((a, b) => worth(b) - worth(a))
    .find(({ check }) => TRUST[check.verdict] >= TRUST.partly);
}

const MARKS: Record<Verdict, string> = { true: '✅', partly: '🟨', false: '❌', unchecked: '❔' };
const LORE_PAGE_CHARACTERS = 1500;

/** A claim is never shown without its verdict, since some are false. */
export function claimText({ text, status, check: { verdict, note } }: Claim): string {
  const judgement = `*${capitalised(status)}* → **${capitalised(VERDICT_WORDS[verdict])}.**`;
  const check = note ? `\n${judgement} ${escapeText(note)}` : ` ${judgement}`;
  return `${MARKS[verdict]} ${escapeText(text)}${check}`;
}

/** For an entry of another game, where a tick would vouch for what was never checked there. */
export function foreignClaimText({ text, check: { verdict, note } }: Claim, about?: string): string {
  const judgement = `*Checked in Hack only${about ? `, of the ${about}` : ''}: ${VERDICT_WORDS[verdict]}.*`;
  return sentences(`📜 ${escapeText(text)}`, judgement, note && escapeText(note));
}

export function tipsFor(monster: Monster, about: HackMonster): Tip[] {
  const isOwn = about === monster;
  return about.lore.map((claim) => ({
    words: `${claim.text} ${claim.check.note ?? ''}`,
    verdict: claim.check.verdict,
    isOwn,
    line: () =>
      isOwn ? claimText(claim) : foreignClaimText(claim, about.name === monster.name ? undefined : about.name),
  }));
}

/** The warning stands on every page, so that none can be taken for advice on another game. */
export function lorePages({ lore }: HackMonster, warning: string, wording: (claim: Claim) => string): Page[] {
  const groups = claimsByKind(lore).flatMap(({ heading, claims }) =>
    fields(heading, claims.map(wording), { joint: '\n\n' }),
  );
  const footer = `${LORE_CREDIT} Verdicts are from Hack's source code.`;
  const pages = groups.length > 0 ? paginated({ fields: groups, footer }, LORE_PAGE_CHARACTERS) : [];
  return pages.map((page) => ({ ...page, description: warning }));
}
