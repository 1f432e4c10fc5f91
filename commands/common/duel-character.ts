// The character of a tabletop duel: from the options, a saved build or the party, and the last duel.

import pTimeout from 'p-timeout';
import { z } from 'zod';
import { fighterOf } from '../../src/builds/fighter.js';
import { sheetOf } from '../../src/builds/total.js';
import { MOST_DUEL_HP } from '../../src/combat/duel.js';
import type { Context } from '../../src/discord/context.js';
import { STORE_DEADLINE, type Values } from '../../src/discord/options.js';
import { actionsOf } from '../../src/fight/actions.js';
import { AC_LIMITS, type Combatant, charactersIn, creatureFor, type Fight, partyOf } from '../../src/fight/fight.js';
import { isSameName } from '../../src/fight/names.js';
import { attackFigures, type DuelFigures, standingFigures } from '../../src/games/character-duel/character.js';
import { Refusal } from '../../src/refusal.js';
import { figure, keyOf, listed, quoted } from '../../src/text.js';
import { ORIGINS } from '../../src/views/duel/character.js';
import { LONGEST_FIGURES } from '../../src/views/duel/character-form.js';
import { didYouMean, findSavedBuild, suggestSavedNames } from './saved-name.js';
import { requestOf, type Services } from './services.js';

/** Those of the channel whose numbers anyone may see. */
function openCharacters(fight: Fight | undefined): Combatant[] {
  if (!fight) return [];
  return [...(fight.ended ? [] : charactersIn(fight)), ...partyOf(fight)].filter(({ hidden }) => !hidden);
}

async function suggestCharacters(typed: string, context: Context<Services>): Promise<string[]> {
  const read = pTimeout(context.services.store.fights.read(context.asker.channelId), STORE_DEADLINE).catch(
    () => undefined,
  );
  const [fight, saved] = await Promise.all([read, suggestSavedNames(typed, context)]);
  const party = openCharacters(fight).map(({ name }) => name);
  return [...new Set([...party.filter((name) => keyOf(name).includes(keyOf(typed))), ...saved])];
}

export const CHARACTER_OPTIONS = {
  character: {
    type: 'text',
    description: "One of this channel's party, or of your saved builds",
    suggest: suggestCharacters,
  },
  hp: { type: 'integer', description: 'Your hit points', min: 1, max: MOST_DUEL_HP },
  ac: { type: 'integer', description: 'Your armour class', ...AC_LIMITS },
  attack: {
    type: 'text',
    description: 'Your bonus for each attack of a turn, such as +11/+6',
    maxLength: LONGEST_FIGURES.attack,
  },
  damage: {
    type: 'text',
    description: 'Such as 1d8+4 slashing + 1d6 fire. Put ; between attacks that differ',
    maxLength: LONGEST_FIGURES.damage,
  },
  crit: { type: 'text', description: 'Such as 19-20, x3 or 19-20/x3' },
  bypass: { type: 'text', description: 'What your weapon is, such as: magic, silver' },
  initiative: { type: 'text', description: 'Your bonus, such as +2' },
  dr: { type: 'text', description: 'Your damage reduction, such as 3 or 5/magic' },
  resists: { type: 'text', description: 'Such as: fire, cold 10, immune poison', maxLength: LONGEST_FIGURES.resists },
} as const;

export type CharacterOptions = Values<typeof CHARACTER_OPTIONS>;

const text = z.string().max(LONGEST_FIGURES.damage).optional();

/** A name is kept as a name, so that the next duel has that character as it is then. */
const remembered = z.object({
  game: z.string(),
  character: text,
  hp: z.int().min(1).max(MOST_DUEL_HP).optional(),
  ac: z.int().optional(),
  attack: text,
  damage: text,
  crit: text,
  bypass: text,
  initiative: text,
  dr: text,
  resists: text,
});

export type LastCharacter = z.infer<typeof remembered>;

export async function lastCharacter({ services, asker }: Context<Services>): Promise<LastCharacter | undefined> {
  return remembered.safeParse(await services.store.duellists.last(asker.userId, 'character')).data;
}

export function rememberCharacter(last: LastCharacter, context: Context<Services>): Promise<void> {
  return context.services.store.duellists.remember(requestOf(context), 'character', last);
}

/** What is given goes over what was known. New damage is a new weapon, without the old one's critical or material. */
function laidOver<T extends CharacterOptions>(known: T, given: CharacterOptions): T {
  const isNewWeapon = given.damage !== undefined && given.damage !== known.damage;
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...known, ...(isNewWeapon && { crit: undefined, bypass: undefined }), ...Object.fromEntries(stated) };
}

const NEEDED = ['hp', 'ac', 'attack', 'damage'] as const;

/** Whether these options make a character without the last one. */
export function standsAlone(given: CharacterOptions): boolean {
  return given.character !== undefined || NEEDED.every((name) => given[name] !== undefined);
}

export function withLast(given: CharacterOptions, { game: _, ...last }: LastCharacter): CharacterOptions {
  return laidOver(last, given);
}

interface Named {
  readonly figures: CharacterOptions;
  readonly game: string;
  readonly maxHp?: number;
  readonly remark: string;
}

function partyMember(who: Combatant): Named {
  if (who.hp <= 0)
    throw new Refusal(`${who.name} has no hit points left to duel with.`, {
      example: `/fight heal target:${who.name} amount:5`,
    });
  const attacks = actionsOf(who)[0]?.steps.flatMap(({ choices }) => choices.slice(0, 1)) ?? [];
  const figures = { hp: who.hp, ...standingFigures(creatureFor(who)), ...attackFigures(attacks) };
  return { figures, game: who.game, maxHp: who.maxHp, remark: ORIGINS.party(who.name) };
}

async function namedCharacter(name: string, context: Context<Services>): Promise<Named> {
  const fight = await context.services.store.fights.read(context.asker.channelId);
  const member = openCharacters(fight).find((each) => isSameName(each.name, name));
  if (member) return partyMember(member);
  const saved = await findSavedBuild(name, context);
  if (!saved) {
    const hint = didYouMean(await suggestCharacters(name, context));
    throw new Refusal(`${quoted(name)} is neither of this channel's party nor one of your saved builds.${hint}`, {
      example: '/build list',
    });
  }
  const fighter = fighterOf(sheetOf(saved.build));
  const { game, hp, attack, damage } = fighter;
  return { figures: { hp, attack, damage, ...standingFigures(fighter) }, game, remark: ORIGINS.build(saved.name) };
}

/** The options, with what a named character adds to them. */
export type Resolved = Partial<Named> & Pick<Named, 'figures'>;

export async function resolved(options: CharacterOptions, context: Context<Services>): Promise<Resolved> {
  const { character, ...given } = options;
  if (character === undefined) return { figures: given };
  const named = await namedCharacter(character, context);
  return { ...named, figures: laidOver(named.figures, given) };
}

/** Refuses figures that lack what every duel needs. */
export function complete({ figures, remark }: Resolved): DuelFigures {
  const { hp, ac, attack, damage } = figures;
  if (hp === undefined || ac === undefined || !attack || !damage) {
    const missing = listed(NEEDED.filter((name) => figures[name] === undefined || figures[name] === ''));
    const message = remark
      ? `That character has no ${missing} yet. Give what it lacks beside its name.`
      : `A duel also needs your ${missing}.`;
    throw new Refusal(message, { example: 'hp:44 ac:18 attack:+7/+7 damage:1d8+4 slashing' });
  }
  if (hp > MOST_DUEL_HP)
    throw new Refusal(`A duel takes at most ${figure(MOST_DUEL_HP)} hit points a side.`, { example: 'hp:500' });
  return { ...figures, hp, ac, attack, damage };
}
