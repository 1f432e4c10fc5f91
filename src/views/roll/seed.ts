import type { APIMessage } from 'discord-api-types/v10';

export interface Seed {
  readonly text: string;
  /** Whether a user chose it, and so could have known the roll beforehand. */
  readonly typed: boolean;
}

const SEED_PREFIX = 'seed: ';
const REPLAY = 'replay';

/** The line that goes above a roll whose seed was typed in. */
export function replayNotice(seed: Seed): string | undefined {
  return seed.typed ? '**Replay:** the seed was typed in, so this is not a fresh roll.' : undefined;
}

/** The text of a roll's footer: any notes, then the seed. Discord shows a footer as it is, without markdown. */
export function seedFooter(seed: Seed, ...notes: readonly string[]): string {
  return [...notes, ...(seed.typed ? [REPLAY] : []), SEED_PREFIX + seed.text].join(' · ');
}

/** The seed in the footer that `seedFooter` wrote for a message, with whether that calls it a replay. */
export function postedSeed({ embeds }: APIMessage): Seed | undefined {
  const footer = embeds[0]?.footer?.text ?? '';
  const text = footer.match(new RegExp(`(?:^| · )${SEED_PREFIX}(.+)$`, 's'))?.[1];
  return text === undefined ? undefined : { text, typed: footer.endsWith(seedFooter({ text, typed: true })) };
}
