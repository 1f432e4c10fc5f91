// What a monster or a saved build brings into a fight, and what the one who adds it may give beside that.
import type { Fighter } from '../builds/fighter.js';
import type { Trait } from '../combat/creature.js';
import { readDr, readResistances, withDefences } from '../combat/read-defences.js';
import { builtInMonsters, creatureOf, type Monster } from '../games/index.js';
import { savedAction } from './actions.js';
import { creatureFor, withOwn } from './fight.js';
import { cleanName, monsterName } from './names.js';
import type { Newcomers } from './roster.js';
import { withAc, withInitiative } from './set.js';
import { readInitiative } from './typed.js';

export function monstersWith(monster: Monster, hitPoints: readonly number[]): Newcomers {
  const game = monster.game.id;
  // A pack or a homebrew monster may be changed or gone by the time that the fight is read again.
  const statBlock = builtInMonsters(game).includes(monster) ? undefined : creatureOf(monster);
  const identity = { name: monsterName(monster.name), kind: 'monster', owner: null, game, hidden: true } as const;
  return { ...identity, hitPoints, monster: { game, id: monster.id }, statBlock, own: {} };
}

export function builtCharacter(name: string, owner: string, fighter: Fighter): Newcomers {
  const { level, ac, initiative, saves, scores, defences, rageHp, attack, damage, evasion } = fighter;
  const traits: Trait[] = [...(evasion ? [evasion] : []), ...(fighter.unliving ? (['unliving'] as const) : [])];
  return {
    name: cleanName(name),
    kind: 'character',
    owner,
    game: fighter.game,
    hidden: false,
    hitPoints: [fighter.hp],
    own: { level, ac, initiative, saves, scores, defences, traits, rageHp },
    learned: attack && damage ? [savedAction(attack, damage)] : undefined,
    hitDice: { sides: [...fighter.hitDice], bonus: fighter.conModifier, spent: 0 },
  };
}

/** As they were typed. */
interface Particulars extends Partial<Record<'as' | 'player' | 'dr' | 'resists' | 'initiative', string>> {
  readonly hidden?: boolean;
  readonly ac?: number;
  readonly level?: number;
}

export function withParticulars(newcomers: Newcomers, given: Particulars): Newcomers {
  const { as, player = newcomers.owner, hidden = newcomers.hidden, dr, resists, ac, level, initiative } = given;
  let who = { ...newcomers, owner: player, hidden };
  if (dr) who = withOwn(who, { defences: withDefences(creatureFor(who).defences, readDr(dr), 'dr') });
  if (resists) who = withOwn(who, { defences: [...creatureFor(who).defences, ...readResistances(resists)] });
  if (as) who = { ...who, name: cleanName(as) };
  if (level) who = withOwn(who, { level });
  if (ac !== undefined) who = withAc(who, ac);
  return initiative ? withInitiative(who, readInitiative(initiative)) : who;
}
