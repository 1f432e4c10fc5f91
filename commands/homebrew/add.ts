import { readHomebrewTask } from '../../src/bestiary/homebrew/tasks.js';
import type { Context } from '../../src/discord/context.js';
import { checkImportSize } from '../../src/discord/download.js';
import { openForm } from '../../src/discord/forms.js';
import type { Attachment } from '../../src/discord/options.js';
import { acknowledged } from '../../src/discord/rehearsal.js';
import type { Message } from '../../src/discord/replies/reply.js';
import { HOMEBREW_LIMITS, type ReadOptions } from '../../src/games/reading/reading.js';
import { Refusal } from '../../src/refusal.js';
import { monsterOf, type Owner } from '../../src/store/homebrew.js';
import { present, quoted } from '../../src/text.js';
import { addedManyView, addedOneView, fewOf, PASTE_FORM } from '../../src/views/homebrew/added.js';
import { NOTES, notesOf, notesView } from '../../src/views/homebrew/notes.js';
import { defineCommand, defineControl, defineForm } from '../common/define.js';
import { chooseGame, gameOption, tabletopGames } from '../common/game.js';
import type { Services } from '../common/services.js';
import { kindOf, ownerToManage, ownerToRead, scopeOption } from './owner.js';

const GAMES = tabletopGames('dnd-5e-2014');
/** The most that Discord takes in an option. */
const LONGEST_TEXT = 6000;

interface Request extends ReadOptions {
  readonly text: string | undefined;
  readonly file: Attachment | undefined;
  readonly owner: Owner;
  readonly overwrite: boolean;
}

function clash({ kind }: Owner, names: readonly string[]): Refusal {
  const has = kind === 'user' ? 'You already have' : 'This server already has';
  const [first = '', second] = names;
  const way =
    second === undefined ? 'Give this one another name, or replace that with overwrite' : 'Replace them with overwrite';
  const what = second === undefined ? `a different ${quoted(first)}` : `different monsters called ${fewOf(names)}`;
  return new Refusal(`${has} ${what}, so nothing was added. ${way}.`, { example: 'overwrite:true' });
}

async function add(request: Request, { services, interactionId }: Context<Services>): Promise<Message> {
  const { text, file, name, game, owner, overwrite } = request;
  if (text && file) throw new Refusal('Give the text or a file, not both. Nothing was added.');
  if (!text && !file) throw new Refusal('The form needs a stat block or a file, so nothing was added.');
  checkImportSize(file?.size ?? 0, HOMEBREW_LIMITS.fileBytes);
  await acknowledged(interactionId);
  const source = file ? await services.download(file.url, HOMEBREW_LIMITS.fileBytes) : (text ?? '');
  const { monsters, skipped } = await services.workers.run(readHomebrewTask, { source, name, game });
  const noted = monsters.map((each) => ({ ...each, notes: notesOf(each.unread).join('\n') }));
  const outcome = await services.store.homebrew.save(owner, interactionId, noted, overwrite);
  if (outcome.clashing.length > 0 && !overwrite) throw clash(owner, outcome.clashing);
  const added = { monsters, skipped, owner, interactionId, outcome };
  const [first, second] = monsters;
  const only = first && !second && (await monsterOf(owner, first));
  return only ? addedOneView(added, only) : addedManyView(added);
}

export const homebrewAdd = defineCommand({
  name: 'add',
  description: 'Add monsters from a pasted stat block or a file. With neither, it opens a form',
  alwaysPrivate: true,
  options: {
    text: { type: 'text', description: 'A stat block: text, markdown or JSON', maxLength: LONGEST_TEXT },
    file: { type: 'attachment', description: 'A file of up to 500 monsters and 5 MB' },
    name: { type: 'text', description: 'Its name, if it has none or you want another' },
    game: gameOption(GAMES, 'Its edition; told from its layout unless given'),
    scope: scopeOption,
    overwrite: { type: 'boolean', description: 'Replace monsters of the same names' },
  },
  examples: [
    '/homebrew add text:Mud Imp AC 12 HP 9',
    '/homebrew add text:Hit Points 5d8 + 10 name:Cellar Gnawer game:2024',
  ],
  async run({ text, file, name, game: typedGame, scope, overwrite = false }, context) {
    const owner = ownerToManage(kindOf(scope), context.asker);
    const game = typedGame === undefined ? undefined : (await chooseGame(GAMES, typedGame, context)).id;
    if (text || file) return add({ text, file, name, game, owner, overwrite }, context);
    const opening = { text: {}, more: {}, file: {}, name: { value: name } };
    return openForm(PASTE_FORM, [owner.kind, game, overwrite], 'Add homebrew', opening);
  },
  controls: [
    defineForm(PASTE_FORM, async ({ text, more, file, name }, [kind, game, overwrite], context) => {
      const owner = ownerToManage(kind, context.asker);
      const request = { text: present(text, more).join('\n'), file, name, game: game ?? undefined, owner, overwrite };
      return { ...(await add(request, context)), private: true };
    }),
    defineControl(NOTES, async (state, { services, asker }) => {
      const [kind, batch, page] = state;
      const noted = await services.store.homebrew.notes(ownerToRead(kind, asker), batch);
      return { ...notesView(noted, state), update: page !== null, private: true };
    }),
  ],
});
