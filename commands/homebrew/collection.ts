// /homebrew list, delete and export.

import { type StoredMonster, writeHomebrewTask } from '../../src/bestiary/homebrew/tasks.js';
import type { Context, SuggestContext } from '../../src/discord/context.js';
import { acknowledged } from '../../src/discord/rehearsal.js';
import type { Message } from '../../src/discord/replies/reply.js';
import { Refusal } from '../../src/refusal.js';
import { monsterOf, type Owner, ownersOf } from '../../src/store/homebrew.js';
import { keyOf, quoted } from '../../src/text.js';
import {
  deletedView,
  exportView,
  LIST_PAGE,
  LIST_PAGE_SIZE,
  listView,
  noHomebrewView,
  shownName,
} from '../../src/views/homebrew/collection.js';
import { defineCommand, defineControl } from '../common/define.js';
import type { Services } from '../common/services.js';
import { kindOf, ownerToManage, ownerToRead, scopeOption } from './owner.js';

async function listPage(
  kind: Owner['kind'] | null | undefined,
  page: number,
  { services: { store }, asker }: Context<Services>,
): Promise<Message> {
  const counts = new Map<Owner, number>();
  const all = [];
  for (const owner of kind ? [ownerToRead(kind, asker)] : ownersOf(asker)) {
    const names = await store.homebrew.names(owner);
    counts.set(owner, names.length);
    all.push(...names.map((each) => ({ ...each, owner })));
  }
  const pages = Math.ceil(all.length / LIST_PAGE_SIZE);
  const at = Math.max(0, Math.min(page, pages - 1));
  const shown = [];
  for (const { owner, id, name } of all.slice(at * LIST_PAGE_SIZE, (at + 1) * LIST_PAGE_SIZE)) {
    const [stored] = await store.homebrew.read(owner, [id]);
    if (stored) shown.push({ owner, name, monster: await monsterOf(owner, stored) });
  }
  return listView(shown, { kind, at, pages, counts });
}

export const homebrewExport = defineCommand({
  name: 'export',
  description: 'Get your homebrew as a file that add reads back',
  alwaysPrivate: true,
  options: { scope: scopeOption },
  examples: ['/homebrew export'],
  async run({ scope }, { services, asker }) {
    const owner = ownerToManage(kindOf(scope), asker);
    const stored = await services.store.homebrew.all(owner);
    if (stored.length === 0) return noHomebrewView(owner.kind);
    return exportView(await services.workers.run(writeHomebrewTask, stored));
  },
});

async function suggestNames(typed: string, { services, asker, filled }: SuggestContext<Services>): Promise<string[]> {
  const all = await services.store.homebrew.names(ownerToManage(kindOf(filled.scope), asker));
  return all.map(({ name }) => shownName(name)).filter((name) => keyOf(name).includes(keyOf(typed)));
}

/** Nothing is guessed here: only case, spacing and punctuation may differ. */
async function idCalled(typed: string, owner: Owner, { services }: Context<Services>): Promise<string | undefined> {
  const all = await services.store.homebrew.names(owner);
  const alike = all.filter(({ name }) => keyOf(name) === keyOf(typed) && keyOf(name) !== '');
  return (all.find(({ name }) => shownName(name) === typed) ?? alike[0])?.id;
}

async function toDelete(name: string, owner: Owner, context: Context<Services>): Promise<StoredMonster[]> {
  const id = await idCalled(name, owner, context);
  if (id !== undefined) return context.services.store.homebrew.read(owner, [id]);
  const other = ownersOf(context.asker).find(({ kind }) => kind !== owner.kind);
  const isOthers = other && (await idCalled(name, other, context)) !== undefined;
  const [has, others, scope] =
    owner.kind === 'user' ? ['You have', 'This server has', 'server'] : ['This server has', 'You have', 'me'];
  throw new Refusal(`${has} no homebrew called ${quoted(name)}.${isOthers ? ` ${others} one.` : ''}`, {
    example: isOthers ? `scope:${scope}` : '/homebrew list',
  });
}

export const homebrewDelete = defineCommand({
  name: 'delete',
  description: 'Delete a homebrew monster. You get it back as a file',
  alwaysPrivate: true,
  options: {
    name: {
      type: 'text',
      description: 'Which one',
      suggest: suggestNames,
    },
    scope: scopeOption,
    all: { type: 'boolean', description: 'Delete every one' },
  },
  examples: ['/homebrew delete name:Mud Imp'],
  async run({ name, scope, all = false }, context) {
    const { services, asker, interactionId } = context;
    const owner = ownerToManage(kindOf(scope), asker);
    if (all === (name !== undefined)) {
      throw new Refusal('Give either the name of one monster, or all.', { example: '/homebrew delete name:Mud Imp' });
    }
    const stored = await (name === undefined ? services.store.homebrew.all(owner) : toDelete(name, owner, context));
    if (stored.length === 0) return noHomebrewView(owner.kind);
    await acknowledged(interactionId);
    const exported = await services.workers.run(writeHomebrewTask, stored);
    const [ids, names] = [stored.map(({ id }) => id), stored.map((each) => each.name)];
    await services.store.homebrew.delete(owner, interactionId, ids);
    return deletedView(names, exported);
  },
});

export const homebrewList = defineCommand({
  name: 'list',
  description: 'Your homebrew monsters, and this server’s',
  alwaysPrivate: true,
  options: { scope: { ...scopeOption, description: 'Both unless given' } },
  examples: ['/homebrew list'],
  run: ({ scope }, context) => listPage(scope && kindOf(scope), 0, context),
  controls: [
    defineControl(LIST_PAGE, async ([kind, page], context) => ({
      ...(await listPage(kind, page ?? 0, context)),
      update: page !== null,
      private: true,
    })),
  ],
});
