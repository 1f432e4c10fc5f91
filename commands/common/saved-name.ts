// How a command takes the name of one of the asker's saved builds.

import pTimeout from 'p-timeout';
import { isWithinTypos, typosAllowed } from '../../src/bestiary/names/typos.js';
import { type NamedBuild, parseSaved } from '../../src/builds/saved.js';
import type { Context } from '../../src/discord/context.js';
import { STORE_DEADLINE } from '../../src/discord/options.js';
import { Refusal } from '../../src/refusal.js';
import { MAX_BUILD_NAME, nameKey, type SavedBuild } from '../../src/store/builds.js';
import { listed, quoted } from '../../src/text.js';
import type { Services } from './services.js';

/** The asker's build of this name, in any letter case. It throws a Refusal if the database cannot be read. */
export async function findSavedBuild(
  name: string,
  { services, asker }: Context<Services>,
): Promise<NamedBuild | undefined> {
  const saved = await services.store.builds.find(asker.userId, name);
  return saved && parseSaved(saved);
}

/** Names that start with the text, then those that hold it, then those a slip away. */
function namesLike(typed: string, builds: readonly SavedBuild[]): string[] {
  const wanted = nameKey(typed);
  const tests = [
    (key: string): boolean => key.startsWith(wanted),
    (key: string): boolean => key.includes(wanted),
    (key: string): boolean => isWithinTypos(wanted, key, typosAllowed(wanted)),
  ];
  const keyed = builds.map(({ name }) => ({ name, key: nameKey(name) }));
  return [...new Set(tests.flatMap((test) => keyed.filter(({ key }) => test(key)).map(({ name }) => name)))];
}

export async function suggestSavedNames(typed: string, { services, asker }: Context<Services>): Promise<string[]> {
  return namesLike(typed, await pTimeout(services.store.builds.list(asker.userId), STORE_DEADLINE).catch(() => []));
}

export const savedNameOption = {
  type: 'text',
  description: 'One of your saved builds',
  required: true,
  maxLength: MAX_BUILD_NAME,
  suggest: suggestSavedNames,
} as const;

/** A sentence with a space before it, or nothing. */
export function didYouMean(names: readonly string[]): string {
  return names.length > 0 ? ` Did you mean ${listed(names.slice(0, 3).map(quoted), 'or')}?` : '';
}

export async function noSuchBuild(name: string, context: Context<Services>): Promise<Refusal> {
  const hint = didYouMean(await suggestSavedNames(name, context));
  return new Refusal(`You have no saved build called ${quoted(name)}.${hint}`, { example: '/build list' });
}
