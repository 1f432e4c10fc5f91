import type { Catalogue } from '../../src/bestiary/catalogue.js';
import { withSingulars } from '../../src/bestiary/names/forms.js';
import type { Ambiguous } from '../../src/bestiary/names/look-up.js';
import { readDr, readResistances, withDefences } from '../../src/combat/read-defences.js';
import { type Random, seededRandom } from '../../src/dice/index.js';
import type { SuggestContext } from '../../src/discord/context.js';
import { customId } from '../../src/discord/controls.js';
import type { Suggestion, Values } from '../../src/discord/options.js';
import { escapeText } from '../../src/discord/replies/markdown.js';
import type { Message, MessageReply } from '../../src/discord/replies/reply.js';
import type { Fight } from '../../src/fight/fight.js';
import { creatureFor, MAX_COMBATANTS, MAX_HIT_POINTS, partyOf } from '../../src/fight/fight.js';
import { cleanName, isSameName, readKinds, singulars } from '../../src/fight/names.js';
import { addParty, mayAddMonsters, type Newcomers, requireMayAddMonsters } from '../../src/fight/roster.js';
import { readInitiative, withAc, withInitiative } from '../../src/fight/set.js';
import type { Monster } from '../../src/games/index.js';
import { findGame, HP_METHODS, rulesetOf } from '../../src/games/index.js';
import { Refusal, unlessRefused } from '../../src/refusal.js';
import { listed, quoted } from '../../src/text.js';
import type { Named } from '../../src/views/bestiary/choices.js';
import { choicesView } from '../../src/views/bestiary/choices.js';
import { PICK_MONSTER } from '../../src/views/fight/keys.js';
import { defineCommand } from '../common/define.js';
import { chooseGame, gameOption } from '../common/game.js';
import { findMonster, monsterOption, searchFor } from '../common/monster-name.js';
import { chooseSeed, seedOption } from '../common/rolling.js';
import { suggestSavedNames } from '../common/saved-name.js';
import type { Services } from '../common/services.js';
import { type Arrival, admit, monstersWith, rollMonsters } from './monsters.js';
import { savedCharacter } from './saved.js';
import {
  acOption,
  drOption,
  FIGHT_GAMES,
  type FightContext,
  fightForSuggestions,
  initiativeOption,
  levelOption,
  resistsOption,
  soundFight,
  takeStep,
} from './shared.js';

const SAVED_SUGGESTED = 5;

const monsterNames = monsterOption(FIGHT_GAMES, {
  description: 'Monsters (3 goblins, ogre), a saved build, party, or with hp anyone',
  follows: async (context) => ({
    game: context.filled.game,
    preferred: await fightForSuggestions(context).then((fight) => (fight?.ended ? undefined : fight?.game)),
    keepsFamily: true,
  }),
});

async function suggestNames(typed: string, context: SuggestContext<Services>): Promise<Suggestion[]> {
  const [saved, monsters = []] = await Promise.all([
    suggestSavedNames(typed, context),
    monsterNames.suggest?.(typed, context),
  ]);
  return [...new Set([...saved.slice(0, SAVED_SUGGESTED), ...monsters])];
}

const options = {
  name: { ...monsterNames, suggest: suggestNames },
  hp: { type: 'integer', description: 'Hit points, in place of a roll', min: 1, max: MAX_HIT_POINTS },
  count: { type: 'integer', description: 'How many to add', min: 1, max: MAX_COMBATANTS },
  method: { type: 'choice', description: "How to get a monster's hit points", choices: HP_METHODS },
  game: gameOption(FIGHT_GAMES),
  player: { type: 'user', description: 'Whose character it is. Left out, yours' },
  hidden: { type: 'boolean', description: 'Show only a health word in public' },
  as: { type: 'text', description: "A monster's own name" },
  ac: acOption,
  initiative: initiativeOption,
  level: levelOption,
  dr: drOption,
  resists: resistsOption,
  kind: { type: 'choice', description: 'Players can damage any monster', choices: ['monster', 'character'] },
  seed: seedOption,
} as const;

type Typed = Values<typeof options>;

const CHARACTER_HINT = 'To add a character, give its hp.';

function meansCharacter({ kind, player }: Typed): boolean {
  return kind === 'character' || player !== undefined;
}

async function lookUpMonster(
  typed: Typed,
  fight: Fight | undefined,
  context: FightContext,
): Promise<Named | Ambiguous> {
  try {
    return await findMonster(
      FIGHT_GAMES,
      { name: typed.name, game: typed.game, preferred: fight?.game, keepsFamily: true },
      context,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} ${CHARACTER_HINT}`, { example: '/fight add name:Mira hp:20', ...error.hints });
  }
}

function askWhich(ambiguous: Ambiguous, { count = 1, method = 'roll', hidden, ...typed }: Typed): Message {
  if (
    [typed.dr, typed.resists, typed.seed, typed.as, typed.ac, typed.initiative, typed.level].some(
      (each) => each !== undefined,
    )
  ) {
    // A menu has no room to carry these.
    const names = ambiguous.choices.slice(0, 3).map(({ name }) => name);
    throw new Refusal(`${quoted(typed.name)} fits several monsters, such as ${listed(names)}. Name one in full.`);
  }
  return { ...choicesView(ambiguous, customId(PICK_MONSTER, [count, method, hidden])), private: true };
}

/** Where a name counts as a monster's without any guess: in homebrew, and in the fight's game. */
async function homeCatalogues({ game }: Typed, fight: Fight | undefined, context: FightContext): Promise<Catalogue[]> {
  const { own = [], home } = await searchFor(FIGHT_GAMES, { game, preferred: fight?.game }, context);
  return !game && fight && fight.game !== home.game.id ? [] : [...own, home];
}

/** Only its very name makes a monster of someone who comes with hit points. */
async function monsterCalled(
  typed: Typed,
  fight: Fight | undefined,
  context: FightContext,
): Promise<Monster | undefined> {
  const forms = typed.count === undefined ? [typed.name] : singulars(typed.name);
  const catalogues = await homeCatalogues(typed, fight, context);
  const matches = forms.flatMap((form) => catalogues.map(({ names }) => names.exact(form)));
  const [monster, another] = matches.find((each) => each.length > 0) ?? [];
  return another ? undefined : monster;
}

async function withGivenHp(
  typed: Typed,
  hp: number,
  game: string,
  fight: Fight | undefined,
  context: FightContext,
): Promise<Arrival> {
  const { count = 1, hidden = false } = typed;
  const hitPoints = Array.from({ length: count }, () => hp);
  const mayBeMonster = !meansCharacter(typed) && mayAddMonsters(fight, context.asker);
  const monster = mayBeMonster ? await monsterCalled(typed, fight, context) : undefined;
  const remarks = typed.kind ? [] : ['-# For a character, use `kind:character`.'];
  if (monster) return { newcomers: monstersWith(monster, hitPoints), remarks };
  const stranger = { name: cleanName(typed.name), game, hitPoints, own: {} };
  if (typed.kind === 'monster' || (mayBeMonster && (hidden || count > 1))) {
    return { newcomers: { ...stranger, kind: 'monster', owner: null, hidden: typed.kind === 'monster' }, remarks };
  }
  const hint = mayBeMonster && fight?.dmSettled && !typed.level ? ['-# For a hidden monster, use `kind:monster`.'] : [];
  return { newcomers: { ...stranger, kind: 'character', owner: context.asker.userId, hidden: false }, remarks: hint };
}

async function bestiaryMonsters(
  typed: Typed,
  fight: Fight | undefined,
  random: Random,
  context: FightContext,
): Promise<Arrival | Ambiguous> {
  const { count = 1, method = 'roll' } = typed;
  const found = await lookUpMonster(typed, fight, context);
  if ('choices' in found) return found;
  const arrival = rollMonsters(found.monster, { count, method, random });
  // Grog, whose player left out hp, comes in as a frog.
  const doubt = found.note ? [`*${escapeText(found.note)} If you meant a character, undo and give its hp.*`] : [];
  return { ...arrival, remarks: [...doubt, ...arrival.remarks] };
}

/** A list cannot stop to ask, so 2024's "goblins" are what 2014's goblin became. */
function settledChoice({ choices, typed, game }: Ambiguous): Monster {
  const heirs = withSingulars(typed.toLowerCase()).flatMap((name) => rulesetOf(game).renamings?.(name) ?? []);
  const heir = choices.find(({ name }) => heirs.includes(name));
  if (heir) return heir;
  throw new Refusal(
    `${quoted(typed)} fits several monsters, such as ${listed(choices.slice(0, 3).map(({ name }) => name))}. Name one in full.`,
  );
}

async function kindsIn(typed: Typed, fight: Fight | undefined, context: FightContext): Promise<Typed[]> {
  const isWhole = (await homeCatalogues(typed, fight, context)).some(({ names }) => names.named(typed.name).length > 0);
  const kinds = isWhole ? [{ name: typed.name }] : readKinds(typed.name);
  if (typed.count !== undefined && (kinds.length > 1 || kinds[0]?.count !== undefined)) {
    throw new Refusal('Give the number once: in the name, or for one kind as count.', {
      example: '/fight add name:3 goblins, ogre',
    });
  }
  const single = (['hp', 'as', 'ac', 'player'] as const).find((option) => typed[option] !== undefined);
  if (kinds.length > 1 && single)
    throw new Refusal(`${single} is for one kind, and ${quoted(typed.name)} lists several. Add each by itself.`);
  return kinds.map((kind) => ({ ...typed, ...kind }));
}

/** With hit points, "Mira, the Bold" and "Two Socks" are names. A count in figures, or of a monster, makes a list. */
async function kindWithHp(typed: Typed, fight: Fight | undefined, context: FightContext): Promise<Typed> {
  if (meansCharacter(typed)) return typed;
  const kinds = unlessRefused(() => readKinds(typed.name)) ?? [];
  const monsters = await Promise.all(kinds.map((kind) => monsterCalled({ ...typed, ...kind }, fight, context)));
  const isList = /^\d+x? \D|\D [x×] ?\d+$/i.test(typed.name.trim()) || (kinds.length > 0 && monsters.every(Boolean));
  const [kind = typed] = isList ? await kindsIn(typed, fight, context) : [];
  return kind;
}

/** Where nothing else decides, a new fight is in the game that the party last played. */
async function withPartysGame(typed: Typed, last: Fight | undefined, context: FightContext): Promise<Typed> {
  const played = last?.ended ? partyOf(last).at(-1)?.game : undefined;
  const game = played && findGame(FIGHT_GAMES.games(context.services), played);
  if (typed.game || !game) return typed;
  const chosen = await chooseGame({ ...FIGHT_GAMES, fallback: game.id }, undefined, context);
  return chosen.id === game.id ? { ...typed, game: game.id } : typed;
}

function withOptions(
  newcomers: Newcomers,
  { player, hidden, dr, resists, ac, level, initiative, as }: Typed,
): Newcomers {
  const { defences } = creatureFor(newcomers);
  const withDr = dr === undefined ? defences : withDefences(defences, readDr(dr), 'dr');
  const guards = (dr ?? resists) && { defences: [...withDr, ...readResistances(resists ?? 'none')] };
  const plain = {
    ...newcomers,
    name: as === undefined ? newcomers.name : cleanName(as),
    owner: player ?? newcomers.owner,
    hidden: hidden ?? newcomers.hidden,
    own: { ...newcomers.own, ...guards, ...(level && { level }) },
  };
  const armoured = ac === undefined ? plain : withAc(plain, ac);
  return initiative === undefined ? armoured : withInitiative(armoured, readInitiative(initiative));
}

function bringParty(
  { name, seed, ...others }: Typed,
  only: string | undefined,
  context: FightContext,
): Promise<MessageReply> {
  const [option] = Object.entries(others).filter(
    ([key, value]) => value !== undefined && key !== 'kind' && key !== 'private',
  );
  if (option)
    throw new Refusal(`The party comes as it was left, so ${option[0]} does not apply. Use /fight set afterwards.`);
  return takeStep(context, (fight, actor) => addParty(fight, actor, only), { seed: chooseSeed(seed, context) });
}

async function addAll(given: Typed, context: FightContext): Promise<MessageReply> {
  if (given.kind === 'monster' && given.player) throw new Refusal('A monster has no player. Leave out one of the two.');
  if (/^(?:the )?party$/i.test(given.name.trim())) return bringParty(given, undefined, context);
  const last = await soundFight(context);
  const typed = await withPartysGame(given, last, context);
  const fight = last?.ended ? undefined : last;
  const seed = chooseSeed(typed.seed, context);
  const finish = (arrivals: readonly Arrival[]): Promise<MessageReply> =>
    admit(
      arrivals.map((each) => ({ ...each, newcomers: withOptions(each.newcomers, typed) })),
      seed,
      context,
    );
  const game = (!typed.game && fight?.game) || (await chooseGame(FIGHT_GAMES, typed.game, context)).id;
  if (typed.hp !== undefined) {
    const kind = await kindWithHp(typed, fight, context);
    return finish([await withGivenHp(kind, typed.hp, game, fight, context)]);
  }
  const mayBeCharacter = typed.kind !== 'monster' && typed.method === undefined && (typed.count ?? 1) === 1;
  const saved = mayBeCharacter ? await savedCharacter(typed.name, context) : undefined;
  if (saved) return finish([saved]);
  if (mayBeCharacter && last && partyOf(last).some(({ name }) => isSameName(name, typed.name))) {
    return bringParty(given, typed.name, context);
  }
  if (meansCharacter(typed)) {
    throw new Refusal(`You have no saved build called ${quoted(typed.name)}. ${CHARACTER_HINT}`, {
      example: '/fight add name:Mira hp:20',
    });
  }
  requireMayAddMonsters(fight, context.asker);
  const kinds = await kindsIn(typed, fight, context);
  const random = seededRandom(seed.text);
  const arrivals: Arrival[] = [];
  for (const kind of kinds) {
    const found = await bestiaryMonsters(kind, fight, random, context);
    if ('choices' in found && kinds.length === 1) return askWhich(found, kind);
    const { count = 1, method = 'roll' } = kind;
    arrivals.push('choices' in found ? rollMonsters(settledChoice(found), { count, method, random }) : found);
  }
  return finish(arrivals);
}

export const addCommand = defineCommand({
  name: 'add',
  description: 'Add monsters or a character. The first opens the fight',
  secretOptions: true,
  options,
  examples: ['/fight add name:3 goblins, ogre', '/fight add name:Mira hp:20 ac:16 initiative:+2'],
  run: addAll,
});
