import type { Catalogue } from '../../src/bestiary/catalogue.js';
import { withSingulars } from '../../src/bestiary/names/forms.js';
import type { Ambiguous } from '../../src/bestiary/names/look-up.js';
import { fighterOf } from '../../src/builds/fighter.js';
import { sheetOf } from '../../src/builds/total.js';
import { seededRandom } from '../../src/dice/index.js';
import type { SuggestContext } from '../../src/discord/context.js';
import { customId } from '../../src/discord/controls.js';
import type { Suggestion, Values } from '../../src/discord/options.js';
import type { Message, MessageReply } from '../../src/discord/replies/reply.js';
import { type Fight, MAX_COMBATANTS, MAX_HIT_POINTS, partyOf } from '../../src/fight/fight.js';
import { cleanName, isSameName, readKinds, singulars } from '../../src/fight/names.js';
import { builtCharacter, monstersWith, withParticulars } from '../../src/fight/newcomers.js';
import { addParty, mayAddMonsters, requireMayAddMonsters } from '../../src/fight/roster.js';
import { findGame, HP_METHODS, type Monster, rulesetOf } from '../../src/games/index.js';
import { Refusal, unlessRefused } from '../../src/refusal.js';
import { listed, present, quoted } from '../../src/text.js';
import { choicesView, type Named } from '../../src/views/bestiary/choices.js';
import { doubtLine, MAY_BE_CHARACTER, MAY_BE_MONSTER, savedBuildLine } from '../../src/views/fight/arrivals.js';
import { PICK_MONSTER } from '../../src/views/fight/keys.js';
import { defineCommand } from '../common/define.js';
import { chooseGame, gameOption } from '../common/game.js';
import { findMonster, monsterOption, searchFor } from '../common/monster-name.js';
import { chooseSeed, seedOption } from '../common/rolling.js';
import { findSavedBuild, suggestSavedNames } from '../common/saved-name.js';
import type { Services } from '../common/services.js';
import { type Arrival, admit, monsterControls, rollMonsters } from './monsters.js';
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

/** `fight` is the one that is open, if any. */
type Adding = FightContext & { readonly fight: Fight | undefined };

const CHARACTER_HINT = 'To add a character, give its hp.';
const CHARACTER_EXAMPLE = '/fight add name:Mira hp:20';

function meansCharacter({ kind, player }: Typed): boolean {
  return kind === 'character' || player !== undefined;
}

async function lookUpMonster({ name, game }: Typed, context: Adding): Promise<Named | Ambiguous> {
  try {
    return await findMonster(FIGHT_GAMES, { name, game, preferred: context.fight?.game, keepsFamily: true }, context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} ${CHARACTER_HINT}`, { example: CHARACTER_EXAMPLE, ...error.hints });
  }
}

function fitsSeveral(typed: string, { choices }: Ambiguous): Refusal {
  const names = choices.slice(0, 3).map(({ name }) => name);
  return new Refusal(`${quoted(typed)} fits several monsters, such as ${listed(names)}. Name one in full.`);
}

/** A menu has no room to carry these. */
const BEYOND_A_MENU = ['dr', 'resists', 'seed', 'as', 'ac', 'initiative', 'level'] as const;

function askWhich(ambiguous: Ambiguous, { count = 1, method = 'roll', hidden, ...typed }: Typed): Message {
  if (BEYOND_A_MENU.some((option) => typed[option] !== undefined)) throw fitsSeveral(typed.name, ambiguous);
  return { ...choicesView(ambiguous, customId(PICK_MONSTER, [count, method, hidden])), private: true };
}

/** A list cannot stop to ask, so 2024's "goblins" are what 2014's goblin became. */
function settledChoice(ambiguous: Ambiguous): Named {
  const { choices, typed, game } = ambiguous;
  const heirs = withSingulars(typed.toLowerCase()).flatMap((name) => rulesetOf(game).renamings?.(name) ?? []);
  const monster = choices.find(({ name }) => heirs.includes(name));
  if (monster) return { monster };
  throw fitsSeveral(typed, ambiguous);
}

/** Where a name counts as a monster's without any guess: in homebrew, and in the fight's game. */
async function homeCatalogues({ game }: Typed, context: Adding): Promise<Catalogue[]> {
  const { fight } = context;
  const { own = [], home } = await searchFor(FIGHT_GAMES, { game, preferred: fight?.game }, context);
  return !game && fight && fight.game !== home.game.id ? [] : [...own, home];
}

/** Only its very name makes a monster of someone who comes with hit points. */
async function monsterCalled(typed: Typed, context: Adding): Promise<Monster | undefined> {
  const forms = typed.count === undefined ? [typed.name] : singulars(typed.name);
  const catalogues = await homeCatalogues(typed, context);
  const matches = forms.flatMap((form) => catalogues.map(({ names }) => names.exact(form)));
  const [monster, another] = matches.find((each) => each.length > 0) ?? [];
  return another ? undefined : monster;
}

async function withGivenHp(typed: Typed, hp: number, game: string, context: Adding): Promise<Arrival> {
  const { fight, asker } = context;
  const { count = 1, hidden = false } = typed;
  const hitPoints = Array.from({ length: count }, () => hp);
  const mayBeMonster = !meansCharacter(typed) && mayAddMonsters(fight, asker);
  const monster = mayBeMonster ? await monsterCalled(typed, context) : undefined;
  const remarks = present(!typed.kind && MAY_BE_CHARACTER);
  if (monster) return { newcomers: monstersWith(monster, hitPoints), remarks };
  const stranger = { name: cleanName(typed.name), game, hitPoints, own: {} };
  if (typed.kind === 'monster' || (mayBeMonster && (hidden || count > 1))) {
    return { newcomers: { ...stranger, kind: 'monster', owner: null, hidden: typed.kind === 'monster' }, remarks };
  }
  const hint = present(mayBeMonster && fight?.dmSettled && !typed.level && MAY_BE_MONSTER);
  return { newcomers: { ...stranger, kind: 'character', owner: asker.userId, hidden: false }, remarks: hint };
}

async function kindsIn(typed: Typed, context: Adding): Promise<Typed[]> {
  const isWhole = (await homeCatalogues(typed, context)).some(({ names }) => names.named(typed.name).length > 0);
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
async function kindWithHp(typed: Typed, context: Adding): Promise<Typed> {
  if (meansCharacter(typed)) return typed;
  const kinds = unlessRefused(() => readKinds(typed.name)) ?? [];
  const monsters = await Promise.all(kinds.map((kind) => monsterCalled({ ...typed, ...kind }, context)));
  const isList = /^\d+x? \D|\D [x×] ?\d+$/i.test(typed.name.trim()) || (kinds.length > 0 && monsters.every(Boolean));
  const [kind = typed] = isList ? await kindsIn(typed, context) : [];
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

/** `only` is the name of the one to bring, if not all. */
function bringParty(
  { name, seed, kind, ...others }: Typed,
  context: FightContext,
  only?: string,
): Promise<MessageReply> {
  const [option] = Object.keys(others);
  if (option)
    throw new Refusal(`The party comes as it was left, so ${option} does not apply. Use /fight set afterwards.`);
  return takeStep(context, (fight, actor) => addParty(fight, actor, only), { seed });
}

async function addAll(given: Typed, asked: FightContext): Promise<MessageReply> {
  if (given.kind === 'monster' && given.player) throw new Refusal('A monster has no player. Leave out one of the two.');
  if (/^(?:the )?party$/i.test(given.name.trim())) return bringParty(given, asked);
  const last = await soundFight(asked);
  const context = { ...asked, fight: last?.ended ? undefined : last };
  const typed = await withPartysGame(given, last, context);
  const seed = chooseSeed(typed.seed, context);
  const finish = (...arrivals: Arrival[]): Promise<MessageReply> => {
    const whole = arrivals.map((each) => ({ ...each, newcomers: withParticulars(each.newcomers, typed) }));
    return admit(whole, seed, context);
  };
  const game = (!typed.game && context.fight?.game) || (await chooseGame(FIGHT_GAMES, typed.game, context)).id;
  if (typed.hp !== undefined)
    return finish(await withGivenHp(await kindWithHp(typed, context), typed.hp, game, context));

  const mayBeCharacter = typed.kind !== 'monster' && typed.method === undefined && (typed.count ?? 1) === 1;
  const saved = mayBeCharacter && (await findSavedBuild(typed.name, context));
  if (saved) {
    const fighter = fighterOf(sheetOf(saved.build));
    const newcomers = builtCharacter(saved.name, context.asker.userId, fighter);
    return finish({ newcomers, remarks: [savedBuildLine(fighter)] });
  }
  if (mayBeCharacter && last && partyOf(last).some(({ name }) => isSameName(name, typed.name))) {
    return bringParty(given, context, typed.name);
  }
  if (meansCharacter(typed)) {
    const message = `You have no saved build called ${quoted(typed.name)}. ${CHARACTER_HINT}`;
    throw new Refusal(message, { example: CHARACTER_EXAMPLE });
  }

  requireMayAddMonsters(context.fight, context.asker);
  const kinds = await kindsIn(typed, context);
  const random = seededRandom(seed.text);
  const arrivals: Arrival[] = [];
  for (const kind of kinds) {
    const found = await lookUpMonster(kind, context);
    if ('choices' in found && kinds.length === 1) return askWhich(found, kind);
    const { monster, note } = 'choices' in found ? settledChoice(found) : found;
    const arrival = rollMonsters(monster, { ...kind, random });
    arrivals.push({ ...arrival, remarks: present(note && doubtLine(note), ...arrival.remarks) });
  }
  return finish(...arrivals);
}

export const addCommand = defineCommand({
  name: 'add',
  description: 'Add monsters or a character. The first opens the fight',
  secretOptions: true,
  options,
  examples: ['/fight add name:3 goblins, ogre', '/fight add name:Mira hp:20 ac:16 initiative:+2'],
  run: addAll,
  controls: monsterControls,
});
