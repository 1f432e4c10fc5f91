import { LRUCache } from 'lru-cache';
import memoize from 'memoize';
import { BUILT_IN_GAMES, builtInMonsters, type Monster } from '../games/index.js';
import type { Game } from '../games/ruleset.js';
import { ignoreRefusal, Refusal } from '../refusal.js';
import { keyOf, quoted } from '../text.js';
import { buildCatalogue, type Catalogue, counterpartsIn, inBatches } from './catalogue.js';
import { HOMEBREW_UNAVAILABLE, isHomebrew, type Layer, type Layers, UNAVAILABLE } from './layer.js';
import type { Pack } from './packs/folder.js';

const MOST_COUNTERPARTS = 24;
/** What the names of a built-in game take when they are indexed again, with homebrew among them. */
const OVERLAY_BYTES = 400_000;
const CACHED_BYTES = 32 * 2 ** 20;

/** Where a bestiary's games come from. */
interface Shelf {
  /** In the order in which a name is looked for. */
  games(): readonly Game[];
  /** Whether its catalogue can be had without waiting for a pack. */
  isAtHand(game: Game): boolean;
  catalogue(game: Game): Promise<Catalogue>;
}

/** The built-in games, then the packs not known to be broken. Each is read once, when it is first needed. */
function shelfOf(packs: readonly Pack[]): Shelf {
  let games = [...BUILT_IN_GAMES, ...packs.map((pack) => pack.game)];
  // A load that fails, as when the workers are busy, is tried again by the next to ask.
  const catalogues = new LRUCache<Game, Catalogue>({
    max: games.length,
    async fetchMethod(game) {
      const pack = packs.find((each) => each.game === game);
      const batches = pack ? await pack.read() : inBatches(builtInMonsters(game.id));
      if (batches) return buildCatalogue(game, batches);
      games = games.filter((each) => each !== game);
      throw new Refusal(`The ${game.label} pack is broken. The bot's log tells whoever runs it where.`);
    },
  });
  return {
    games: () => games,
    isAtHand: (game) => BUILT_IN_GAMES.includes(game) || catalogues.has(game),
    catalogue: async (game) => catalogues.get(game) ?? catalogues.forceFetch(game),
  };
}

/** A layer's monsters alone, in a catalogue for each game that it has. */
const cataloguesOf = memoize(
  ({ monsters }: Layer): Promise<Catalogue[]> => {
    const games = [...new Set(monsters.map(({ game }) => game))];
    return Promise.all(games.map((game) => buildCatalogue(game, inBatches(monsters.filter((m) => m.game === game)))));
  },
  { cache: new WeakMap() },
);

/** The layers' monsters go first, and each hides those of its name below it. */
function overlaid(below: Catalogue, layers: readonly Layer[]): Promise<Catalogue> {
  const taken = new Set<string>();
  const shown: Monster[] = [];
  for (const { monsters } of [...layers, below]) {
    const ofGame = monsters.filter(({ game }) => game.id === below.game.id);
    shown.push(...ofGame.filter(({ name }) => !taken.has(keyOf(name) || name)));
    for (const { name } of ofGame) taken.add(keyOf(name) || name);
  }
  return buildCatalogue(below.game, inBatches(shown));
}

/** By the game and the keys of the layers, so that only those who have the same layers share one. */
const overlays = new LRUCache<string, Catalogue, { below: Catalogue; layers: readonly Layer[] }>({
  maxSize: CACHED_BYTES,
  ignoreFetchAbort: true,
  fetchMethod(_key, _stale, { context: { below, layers }, options }) {
    options.size = layers.reduce((sum, { bytes }) => sum + bytes, OVERLAY_BYTES);
    return overlaid(below, layers);
  },
});

/** The monsters that someone can look up. */
export class Bestiary {
  readonly #shelf: Shelf;
  readonly #source: Layers | undefined;
  #layers: Promise<readonly Layer[]> | undefined;

  constructor(packs: readonly Pack[] = [], shelf = shelfOf(packs), source?: Layers) {
    this.#shelf = shelf;
    this.#source = source;
  }

  /** Another bestiary, with these layers over this one. They are asked for once, when a monster is first needed. */
  with(layers: Layers): Bestiary {
    const stacked = async (): Promise<Layer[]> => [...(await layers()), ...(await this.layers())];
    return new Bestiary([], this.#shelf, this.#source ? stacked : layers);
  }

  /** Its catalogues are everyone's, where one with homebrew among its names takes some milliseconds to make. */
  withoutHomebrew(): Bestiary {
    return new Bestiary([], this.#shelf);
  }

  async layers(): Promise<readonly Layer[]> {
    this.#layers ??= this.#source?.();
    return this.#layers ?? [];
  }

  /** Each layer's monsters of these games: the uppermost layer first, and within it in the order of the games. */
  async homebrew(games: readonly Game[]): Promise<Catalogue[]> {
    const byLayer = await Promise.all((await this.layers()).map((layer) => cataloguesOf(layer)));
    return byLayer.flatMap((all) => games.flatMap(({ id }) => all.filter(({ game }) => game.id === id)));
  }

  #catalogue(game: Game): Promise<Catalogue> {
    return this.#source ? this.#withHomebrew(game) : this.#shelf.catalogue(game);
  }

  async #withHomebrew(game: Game): Promise<Catalogue> {
    const below = await this.#shelf.catalogue(game);
    const layers = (await this.layers()).filter(({ monsters }) => monsters.some((each) => each.game.id === game.id));
    if (layers.length === 0) return below;
    const key = [game.id, ...layers.map((layer) => layer.key)].join(' ');
    return overlays.get(key) ?? overlays.forceFetch(key, { context: { below, layers } });
  }

  games(): readonly Game[] {
    return this.#shelf.games();
  }

  /** Reads the packs one after another, so that a broken one is reported before anyone asks for it. */
  async loadPacks(): Promise<void> {
    for (const game of this.games().filter((each) => !this.#shelf.isAtHand(each))) {
      await this.catalogue(game.id).catch(ignoreRefusal);
    }
  }

  /** Waits for a pack that is still loading. A game that is not here is refused. */
  async catalogue(gameId: string): Promise<Catalogue> {
    const game = this.games().find(({ id }) => id === gameId);
    if (!game) throw new Refusal(`This bot no longer has the game ${quoted(gameId)}.`);
    return this.#catalogue(game);
  }

  /** Of these games, all that can be had without waiting for a pack. */
  async atHand(games: readonly Game[]): Promise<Catalogue[]> {
    const catalogues = [];
    for (const game of games) if (this.#shelf.isAtHand(game)) catalogues.push(await this.#catalogue(game));
    return catalogues;
  }

  /** For ids from a button or the store. One that is stale or forged is refused. */
  async byId(gameId: string, id: string): Promise<Monster> {
    const ours = await this.withoutHomebrew().catalogue(gameId);
    const monster = [...(await this.homebrew([ours.game])), ours].map(({ byId }) => byId.get(id)).find(Boolean);
    if (monster) return monster;
    if (!isHomebrew({ id })) throw new Refusal('That monster is no longer in the bestiary. Look it up again.');
    if ((await this.layers()).includes(UNAVAILABLE)) throw new Refusal(HOMEBREW_UNAVAILABLE);
    throw new Refusal('That monster is someone else’s homebrew, or has been deleted.');
  }

  /**
   * The same monster in the other games: at most one from each, in the games' order, and no more than a menu holds.
   * None is homebrew, as an entry is shown to all. Those of a homebrew monster include the one that it hides.
   */
  async counterparts(monster: Monster): Promise<readonly Monster[]> {
    const games = this.games().filter((game) => game.id !== monster.game.id || isHomebrew(monster));
    const others = await this.withoutHomebrew().atHand(games);
    return counterpartsIn(others, monster).slice(0, MOST_COUNTERPARTS);
  }
}
