import { suggestColours, suggestLevels, suggestSymbols } from '../../src/bestiary/search/filters.js';
import { type Facet, type Searchable, suggestTerms } from '../../src/bestiary/search/vocabulary.js';
import type { TextOption } from '../../src/discord/options.js';
import { searchable } from '../../src/views/monster/families.js';
import { chooseGame, gameOption } from './game.js';
import { ANY_GAME } from './monster-name.js';
import type { Services } from './services.js';

const SHORT = 20;

function filter(
  description: string,
  suggest: (catalogue: Searchable, typed: string) => string[] | Promise<string[]>,
  maxLength?: number,
): TextOption<Services> {
  return {
    type: 'text',
    description,
    maxLength,
    async suggest(typed, context) {
      const game = await chooseGame(ANY_GAME, context.filled.game, context);
      return suggest(searchable(await context.services.bestiary.catalogue(game.id)), typed);
    },
  };
}

function facet(name: Facet, description: string): TextOption<Services> {
  return filter(description, (catalogue, typed) => suggestTerms(catalogue, name, typed));
}

/** The options of both find and random. */
export const FILTER_OPTIONS = {
  game: gameOption(ANY_GAME),
  symbol: filter('Its map symbol, such as D', suggestSymbols, SHORT),
  colour: filter('Its colour on the map, such as purple', suggestColours, 2 * SHORT),
  type: facet('type', 'Its type or class, such as undead'),
  resists: facet('resists', 'What it resists or is immune to'),
  conveys: facet('conveys', 'What eating its corpse gives'),
  attack: facet('attack', 'How it attacks, or what the attack does'),
  trait: facet('trait', 'Something it is or can do, such as flies'),
  edible: { type: 'boolean', description: 'Whether a fresh corpse is safe to eat' },
  text: { type: 'text', description: 'Words anywhere in its entry or the lore' },
  min_level: filter('Lowest level or challenge rating', suggestLevels, SHORT),
  max_level: filter('Highest level or challenge rating', suggestLevels, SHORT),
} as const;
