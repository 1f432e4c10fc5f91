// What a family of games says of its monsters, for an entry, a comparison, a search and a roll of hit points.

import type { Tag, Tags } from '../../bestiary/search/vocabulary.js';
import type { Component } from '../../discord/replies/reply.js';
import type { Advice } from '../../games/advice.js';
import type { HackMonster } from '../../games/hack/ruleset.js';
import type { HitPoints, Monster } from '../../games/index.js';
import type { CorpseState } from '../../games/nethack/corpse.js';
import type { Circumstances } from '../../games/nethack/monster-level.js';
import { figure } from '../../text.js';
import { unusedOptions } from '../nethack/answer.js';
import type { Page } from './pages.js';
import type { Phrase } from './words.js';

/** Posted buttons carry these names. */
export const SECTIONS = ['stats', 'spells', 'lore', 'more'] as const;

export type Section = (typeof SECTIONS)[number];

/** A section is made only when it is asked for. */
export type Sections = { readonly stats: Pages } & { readonly [S in Section]?: Pages };

type Pages = (heading: Heading) => Page[];

/** What stands above an entry's first page, and takes room from it. */
export interface Heading {
  readonly title: string;
  readonly note?: string;
}

export interface AgedCorpse {
  /** The turns since the monster died. */
  readonly age: number;
  readonly state: CorpseState;
}

/** All the wording of one family's monsters. It is handed only its own. */
export interface FamilyView<M> {
  sections(monster: M, counterparts: readonly Monster[]): Sections;
  hitPointWords(monster: M, given: Circumstances): HitPointWords;
  /** What age has done to its corpse. */
  agedCorpse?(monster: M, corpse: AgedCorpse): Page;
  /** The rows of advice that its entry shows. */
  advice?(monster: M): readonly Advice[];
  facts(monster: M): Facts;
  tags(monster: M): Tags;
  /** Buttons of its own for its entry. */
  buttons?(monster: M): Component[];
  /** The Hack monsters whose lore bears on it. */
  loreSources?(monster: M): readonly HackMonster[];
  /** Monsters of other games that are close to it without being it. */
  relatives?(monster: M): readonly Monster[];
}

/** By label, a figure or a list of phrases. Two monsters are compared on the labels that they share. */
export type Facts = Readonly<Record<string, string | readonly string[]>>;

export function hitPointFacts(hp: HitPoints): Facts {
  return {
    'Hit dice': hp.dice.replaceAll(' ', ''),
    'Average HP': figure(hp.mean),
    'Lowest HP': figure(hp.min),
    'Highest HP': figure(hp.max),
  };
}

/** None of it comes from a pack or a user, so it needs no escaping. */
export interface HitPointWords {
  /** A sentence or two. */
  readonly rule: string;
  /** Sentences on how one met in play, or the printed figure, may differ. */
  readonly exceptions: readonly string[];
  /** Each finishes "Assumed: …". */
  readonly assumed?: readonly Phrase[];
  /** Sentences on the circumstances that were given, but play no part. */
  readonly unused?: readonly Phrase[];
}

export function unusedCircumstances({ level, depth, xl, plane }: Circumstances, reason: string): Phrase {
  return unusedOptions({ level, depth, xl, plane }, reason);
}

/** Level drain has another name in NetHack's source, and two more in 3.5. */
export const DRAIN_WORDS = ['level drain', 'drain life', 'negative levels'];

export function plainTags(names: readonly string[]): Tag[] {
  return names.map((name) => ({ name }));
}
