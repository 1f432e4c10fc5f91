import type { Bestiary } from '../../src/bestiary/bestiary.js';
import type { Asker, Context } from '../../src/discord/context.js';
import type { Download } from '../../src/discord/download.js';
import { acknowledged } from '../../src/discord/rehearsal.js';
import type { FightRequest } from '../../src/store/fights.js';
import type { Choices } from '../../src/store/settings.js';
import type { Store } from '../../src/store/store.js';
import type { PrivacySettings } from '../../src/views/store/privacy.js';
import type { Workers } from '../../src/workers/tasks.js';

/** All that handlers need from outside. `bin/` wires the real ones and the tests their own. */
export interface Services {
  /** In a handler it is the asker's, with their homebrew and their server's. */
  readonly bestiary: Bestiary;
  /** The defaults that apply to an asker, the strongest first. It never fails: what it cannot read, it leaves out. */
  readonly defaults: (asker: Asker) => Promise<readonly Choices[]>;
  readonly download: Download;
  readonly privacy: PrivacySettings;
  readonly store: Store;
  readonly workers: Workers;
  /** A fresh seed from the system's secure source. */
  readonly newSeed: () => string;
}

export function servicesFor(asker: Asker, shared: Services): Services {
  return { ...shared, bestiary: shared.bestiary.with(() => shared.store.homebrew.layers(asker)) };
}

/** For a handler that writes after costly work: going to a worker skips the rehearsal, which would do it twice. */
export function solvingOnce(context: Context<Services>): Context<Services> {
  const workers: Services['workers'] = {
    run: (task, input) => acknowledged(context.interactionId).then(() => context.services.workers.run(task, input)),
  };
  return { ...context, services: { ...context.services, workers } };
}

/** Who asks for a write, and where. */
export function requestOf({ asker, interactionId }: Context<Services>): FightRequest {
  return { channelId: asker.channelId, userId: asker.userId, interactionId };
}
