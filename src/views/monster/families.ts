// Which wording each family's monsters get.

import type { Catalogue } from '../../bestiary/catalogue.js';
import type { Searchable } from '../../bestiary/search/vocabulary.js';
import { isAgainstDamage } from '../../combat/damage.js';
import type { HackMonster } from '../../games/hack/ruleset.js';
import { creatureOf, figuresOf, hitPointsOf, type Monster } from '../../games/index.js';
import { describeDefence } from '../defences.js';
import { type Facts, type FamilyView, hitPointFacts, unusedCircumstances } from './family-view.js';
import { fields, INLINE } from './pages.js';
import { hackView } from './roguelike/hack.js';
import { hitPointLine } from './roguelike/layout.js';
import { tipsFor } from './roguelike/lore.js';
import { netHackView } from './roguelike/nethack.js';
import { packView } from './roguelike/pack.js';
import { dnd35View } from './tabletop/dnd-3.5.js';
import { dnd5eView } from './tabletop/dnd-5e.js';
import { figureText, sentence } from './words.js';

const VIEWS = new Map<string, FamilyView<Monster>>(
  Object.entries({ hack: hackView, nethack: netHackView, pack: packView, 'dnd-3.5': dnd35View, 'dnd-5e': dnd5eView }),
);

/** For a family with no wording of its own yet: what its ruleset tells. */
const plainView: FamilyView<Monster> = {
  sections(monster) {
    const { ac, speed } = figuresOf(monster);
    const defences = creatureOf(monster).defences.filter(isAgainstDamage).map(describeDefence);
    const all = [
      ...fields('Hit points', [hitPointLine(monster)], INLINE),
      ...fields('AC', [figureText(ac ?? '')], INLINE),
      ...fields('Speed', [figureText(speed ?? '')], INLINE),
      ...fields('Defences', [sentence(defences)]),
    ];
    return { stats: () => [{ fields: all }] };
  },
  hitPointWords: (_, given) => ({
    rule: 'It rolls its hit dice.',
    exceptions: [],
    unused: [unusedCircumstances(given, 'they do not count in this game')],
  }),
  facts: (monster) => ({ AC: String(figuresOf(monster).ac) }),
  tags: () => ({}),
};

export function viewOf({ family }: Monster): FamilyView<Monster> {
  return VIEWS.get(family) ?? plainView;
}

export function factsOf(monster: Monster): Facts {
  const [view, hp] = [viewOf(monster), hitPointsOf(monster)];
  return { ...(hp ? hitPointFacts(hp) : { 'Hit dice': view.hitPointWords(monster, {}).rule }), ...view.facts(monster) };
}

const loreSources = (monster: Monster): readonly HackMonster[] => viewOf(monster).loreSources?.(monster) ?? [];

/** A search finds a monster by the words of its entry. */
export function searchable(catalogue: Catalogue): Searchable {
  return {
    ...catalogue,
    tagsOf: (monster) => viewOf(monster).tags(monster),
    hasLore: (monster) => loreSources(monster).some((about) => about === monster),
    tipsOf: (monster) => loreSources(monster).flatMap((about) => tipsFor(monster, about)),
  };
}
