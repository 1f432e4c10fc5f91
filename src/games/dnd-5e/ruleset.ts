import { atLeast, bounds, type Quantity } from '../../dice/index.js';
import { type Duelling, type Game, type InGame, type Ruleset, renamings } from '../ruleset.js';
import { dealsWhen, isTelling, plainBlow, statBlockFigures, statBlockHitPoints } from '../tabletop.js';
import { CHARACTERS_5E } from './characters.js';
import { COMBAT_5E } from './combat.js';
import { creature5e } from './creature.js';
import type { Dnd5eRecord } from './schema.js';

/** What 2024 renamed: the old name, then the new. */
const RENAMED = [
  ['Acolyte', 'Priest Acolyte'],
  ['Androsphinx', 'Sphinx of Valor'],
  ['Azer', 'Azer Sentinel'],
  ['Bugbear', 'Bugbear Warrior'],
  ['Centaur', 'Centaur Trooper'],
  ['Cult Fanatic', 'Cultist Fanatic'],
  ['Flying Sword', 'Animated Flying Sword'],
  ['Giant Poisonous Snake', 'Giant Venomous Snake'],
  ['Gnoll', 'Gnoll Warrior'],
  ['Goblin', 'Goblin Warrior'],
  ['Gynosphinx', 'Sphinx of Lore'],
  ['Half-Red Dragon Veteran', 'Half-Dragon'],
  ['Hobgoblin', 'Hobgoblin Warrior'],
  ['Kobold', 'Kobold Warrior'],
  ['Merfolk', 'Merfolk Skirmisher'],
  ['Minotaur', 'Minotaur of Baphomet'],
  ['Poisonous Snake', 'Venomous Snake'],
  ['Quipper', 'Piranha'],
  ['Rug of Smothering', 'Animated Rug of Smothering'],
  ['Sahuagin', 'Sahuagin Warrior'],
  ['Shrieker', 'Shrieker Fungus'],
  ['Swarm of Poisonous Snakes', 'Swarm of Venomous Snakes'],
  ['Swarm of Quippers', 'Swarm of Piranhas'],
  ['Thug', 'Tough'],
  ['Tribal Warrior', 'Warrior Infantry'],
  ['Veteran', 'Warrior Veteran'],
] as const;

export type Dnd5eMonster = Dnd5eRecord & InGame<'dnd-5e', Game<'dnd-5e-2014' | 'dnd-5e-2024'>>;

export function flooredTotal(hitDice: Quantity): Quantity | undefined {
  return bounds(hitDice).min >= 1 ? undefined : atLeast(hitDice, 1);
}

function duelling(monster: Dnd5eMonster): Duelling<Dnd5eMonster> {
  const { actions = [], traits = [], reactions = [] } = monster;
  const hasCriticalDice = actions.some(({ critDice }) => critDice) || dealsWhen(actions, 'critical');
  return {
    refined: monster,
    refinements: hasCriticalDice ? [{ kind: 'critical dice' }] : [],
    plain: { ...monster, actions: actions.map((entry) => ({ ...plainBlow(entry), critDice: undefined })) },
    hasSpells: monster.spellcasting !== undefined,
    tricks: [...traits.filter(isTelling), ...reactions].map(({ name }) => name),
  };
}

export const dnd5e: Ruleset<Dnd5eMonster> = {
  family: 'dnd-5e',
  games: [
    { id: 'dnd-5e-2014', label: '5e 2014', family: 'dnd-5e', aliases: ['5e', '2014', 'dnd', 'dnd 5e', 'dnd 2014'] },
    { id: 'dnd-5e-2024', label: '5e 2024', family: 'dnd-5e', aliases: ['2024', '5.5', '5.5e', 'dnd 2024', 'dnd 5.5'] },
  ],
  lowAcIsBetter: false,
  schema: async () => (await import('./schema.js')).dnd5eRecord,
  naming: ({ name, aliases = [], type, subtypes = [] }) => ({
    // An old name that is part of the new one is found as a word, beside the others that have it.
    ranks: [[name], aliases, RENAMED.flatMap(([old, now]) => (now === name && !name.includes(old) ? old : []))],
    classes: [type ?? [], subtypes].flat(),
  }),
  renamings: (name) => renamings(RENAMED, name),
  figures: (monster) => ({ ...statBlockFigures(monster), experience: monster.xp }),
  hitPoints: (monster) => statBlockHitPoints(monster, flooredTotal),
  creature: creature5e,
  combat: ({ id }) => COMBAT_5E[id],
  duelling,
  characters: ({ id }) => CHARACTERS_5E[id],
};
