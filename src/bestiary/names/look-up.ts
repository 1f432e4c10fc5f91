import { figuresOf, type Monster, rulesetOf } from '../../games/index.js';
import type { Game } from '../../games/ruleset.js';
import { Refusal } from '../../refusal.js';
import { keyOf, listed, present, quoted } from '../../text.js';
import { type Catalogue, counterpartsIn } from '../catalogue.js';
import { colouredSymbolOf } from './forms.js';
import { guessed, nearest } from './guess.js';

/** Why a match may not be what was meant. */
export interface Doubt {
  readonly typed: string;
  /** The game that was searched first, and the one that had it. */
  readonly home: Game;
  readonly game: Game;
  readonly isGuess?: boolean;
  /** What was typed is another game's name for it. */
  readonly isRenamed?: boolean;
  readonly alsoFits?: readonly Monster[];
}

export interface Found {
  readonly monster: Monster;
  readonly doubt?: Doubt;
}

export interface Ambiguous {
  /** Two or more, all of `game`. */
  readonly choices: readonly Monster[];
  readonly game: Game;
  readonly typed: string;
  readonly doubt?: Doubt;
}

export type Lookup = Found | Ambiguous;

export interface Search {
  readonly home: Catalogue;
  /** Asked for only when the home game has no answer, since they may have to be read first. */
  readonly others: () => Promise<readonly Catalogue[]>;
  /** The asker's homebrew alone, which goes before any game's own monsters. */
  readonly own?: readonly Catalogue[];
  /** A game that was typed is never left. */
  readonly gameTyped: boolean;
}

const NEAREST_SHOWN = 4;

/** A way to match a name. */
type Way = (catalogue: Catalogue, typed: string) => readonly Monster[];

function ownerOrClass(drawn: readonly Monster[]): readonly Monster[] {
  const owner = drawn.find((each) => rulesetOf(each).naming(each).ownsSymbol);
  return owner ? [owner] : drawn;
}

/** For text such as "purple h": all that are drawn with that symbol, and those of them in that colour. */
function byColour({ game, names }: Catalogue, typed: string): { all: readonly Monster[]; fitting: Monster[] } {
  const { colour = '', symbol = '' } = colouredSymbolOf(typed) ?? {};
  const colours = rulesetOf(game).coloursMeant?.(colour) ?? [];
  const all = colours.length > 0 ? names.withSymbol(symbol) : [];
  return { all, fitting: all.filter((each) => colours.includes(figuresOf(each).colour ?? '')) };
}

function asPrinted({ game, names }: Catalogue, typed: string): Monster[] {
  const readings = rulesetOf(game).namesWithin?.(typed) ?? [];
  const found = readings.map((within) => [...new Set(within.flatMap((name) => names.exact(name)))]);
  return found.find((monsters) => monsters.length > 0) ?? [];
}

/** By a name, a colour and a symbol, or a phrase of the game. */
export function exactlyIn(catalogue: Catalogue, typed: string): readonly Monster[] {
  const named = catalogue.names.exact(typed);
  if (named.length > 0) return named;
  const { all, fitting } = byColour(catalogue, typed);
  return all.length > 0 ? fitting : asPrinted(catalogue, typed);
}

const exactly: Way = (catalogue, typed) => {
  const drawn = catalogue.names.withSymbol(typed);
  return drawn.length > 0 ? ownerOrClass(drawn) : exactlyIn(catalogue, typed);
};
const byWords: Way = ({ names }, typed) => names.byWords(typed);
const asTypo: Way = ({ names }, typed) => guessed(names, typed);
/** Among all the games' names, nearly any short word is one slip from some monster. */
const asLongTypo: Way = (catalogue, typed) => (keyOf(typed).length < 6 ? [] : asTypo(catalogue, typed));

function refuseAbsentColour(home: Catalogue, typed: string): void {
  const colours = byColour(home, typed).all.flatMap((each) => figuresOf(each).colour?.replace('-', ' ') ?? []);
  if (colours.length === 0) return;
  throw new Refusal(
    `${home.game.label} has no ${quoted(typed)}. That symbol is ${listed([...new Set(colours)], 'or')}.`,
  );
}

function firstMatch(typed: string, way: Way, catalogues: readonly Catalogue[], home: Game): Lookup | undefined {
  for (const catalogue of catalogues) {
    const { game, names } = catalogue;
    const choices = way(catalogue, typed);
    const [monster] = choices;
    if (!monster) continue;
    const isGuess = way === asTypo || way === asLongTypo;
    if (choices.length > 1) return { choices, game, typed, doubt: { typed, home, game, isGuess } };
    // A word is no guess while it gives a menu, but it is one when it is taken for a whole name.
    return { monster, doubt: { typed, home, game, isGuess: way !== exactly, alsoFits: names.besides(monster, typed) } };
  }
  return undefined;
}

/** The home game's monster for another game's name for it: 5.0's "gnome leader" is 3.6's gnome lord. */
function underAnotherName(typed: string, home: Catalogue, others: readonly Catalogue[]): Found | undefined {
  const [monster] = others.flatMap(({ names }) => names.exact(typed)).flatMap((each) => counterpartsIn([home], each));
  return monster && { monster, doubt: { typed, home: home.game, game: home.game, isRenamed: true } };
}

function unknownName(typed: string, { game, names }: Catalogue, others: readonly Catalogue[]): Refusal {
  const near = nearest(names, typed, NEAREST_SHOWN).map((monster) => monster.name);
  const elsewhere = others.filter((other) => other.names.exact(typed).length > 0).map((other) => other.game);
  const sentences = present(
    `${game.label} has no monster called ${quoted(typed)}.`,
    elsewhere.length > 0 && `There is one in ${listed(elsewhere.map((each) => each.label))}.`,
    near.length > 0 && `Nearest here: ${near.join('; ')}.`,
  );
  return new Refusal(sentences.join(' '), { example: elsewhere[0] && `game:${elsewhere[0].id}` });
}

/** Homebrew is at home in whichever game it is of. */
function inHomebrew(typed: string, way: Way, catalogues: readonly Catalogue[]): Lookup | undefined {
  return catalogues.map((each) => firstMatch(typed, way, [each], each.game)).find(Boolean);
}

/**
 * Exactly in homebrew, then at home; as a class or word there; exactly elsewhere; as a word in homebrew; as a typo at
 * home; and last, loosely elsewhere.
 */
export async function lookUp(typed: string, { home, others, own = [], gameTyped }: Search): Promise<Lookup> {
  const homebrew = inHomebrew(typed, exactly, own);
  if (homebrew) return homebrew;
  const match = (way: Way, catalogues: readonly Catalogue[]): Lookup | undefined =>
    firstMatch(typed, way, catalogues, home.game);
  const exact = match(exactly, [home]);
  if (!exact) refuseAbsentColour(home, typed);
  const atHome = exact ?? match(byWords, [home]);
  if (atHome) return atHome;
  const abroad = gameTyped ? [] : await others();
  async function typoAtHome(): Promise<Lookup | undefined> {
    const guess = match(asTypo, [home]);
    // 2024 has no orc, but nobody who types that means its roc.
    const kin = guess && gameTyped ? (await others()).filter(({ game }) => game.family === home.game.family) : [];
    return kin.some(({ names }) => names.named(typed).length > 0) ? undefined : guess;
  }
  const brewed = own.filter(({ names }) => names.byWords(typed).length > 0);
  const withBrewed = abroad.filter(({ game }) => brewed.some((each) => each.game.id === game.id));
  const found =
    match(exactly, abroad) ??
    inHomebrew(typed, byWords, withBrewed) ??
    (await typoAtHome()) ??
    match(byWords, abroad) ??
    match(asLongTypo, abroad) ??
    underAnotherName(typed, home, await others());
  if (found) return found;
  throw unknownName(typed, home, await others());
}

/** What `lookUp` gives, if that is an exact match. */
export async function lookUpExactly(typed: string, search: Search): Promise<Lookup | undefined> {
  const { home, others, own = [], gameTyped } = search;
  const found = inHomebrew(typed, exactly, own) ?? firstMatch(typed, exactly, [home], home.game);
  const isWordAtHome = [home, ...own].some(({ names }) => names.byWords(typed).length > 0);
  return found || gameTyped || isWordAtHome ? found : firstMatch(typed, exactly, await others(), home.game);
}

/** The choices that `lookUp` offered from this game, for a later page of their menu. */
export function choicesIn(catalogue: Catalogue, typed: string): readonly Monster[] {
  for (const way of [exactly, byWords, asTypo]) {
    const choices = way(catalogue, typed);
    if (choices.length > 0) return choices;
  }
  return [];
}
