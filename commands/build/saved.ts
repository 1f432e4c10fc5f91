// /build save, show, list and delete.

import { MAX_AC } from '../../src/builds/line/given.js';
import { parseBuild } from '../../src/builds/line/parse.js';
import { printBuild } from '../../src/builds/line/print.js';
import { fightingTexts, parseSaved } from '../../src/builds/saved.js';
import { sheetOf } from '../../src/builds/total.js';
import type { Context } from '../../src/discord/context.js';
import { unknownControl } from '../../src/discord/controls.js';
import { askedBy } from '../../src/discord/interaction.js';
import type { Message } from '../../src/discord/replies/reply.js';
import { Refusal } from '../../src/refusal.js';
import { checkedName } from '../../src/store/builds.js';
import { quoted } from '../../src/text.js';
import {
  deletedView,
  listView,
  SAVED_PAGE,
  SAVED_PICK,
  savedView,
  showView,
} from '../../src/views/store/saved-builds.js';
import { BUILD_GAMES, buildOption, lineDefaults, readBuild } from '../common/build-line.js';
import { defineCommand, defineControl } from '../common/define.js';
import { gameOption } from '../common/game.js';
import { seedOption } from '../common/rolling.js';
import { findSavedBuild, noSuchBuild, savedNameOption } from '../common/saved-name.js';
import { requestOf, type Services } from '../common/services.js';

export const buildSave = defineCommand({
  name: 'save',
  description: 'Keep a character under a name, to use in every server',
  options: {
    name: { ...savedNameOption, description: 'What to call it', suggest: undefined },
    build: { ...buildOption, description: 'The character; leave it out to change only the figures of a saved one' },
    ac: { type: 'integer', description: 'Armour class', min: 0, max: MAX_AC },
    initiative: { type: 'text', description: 'The bonus to initiative, such as +2', maxLength: 20 },
    attack: { type: 'text', description: 'The bonus to hit, such as +7 or +11/+6', maxLength: 60 },
    damage: { type: 'text', description: 'Such as 1d8+4 slashing + 1d6 fire', maxLength: 200 },
    overwrite: { type: 'boolean', description: 'Replace your build of this name' },
    game: gameOption(BUILD_GAMES),
    seed: seedOption,
  },
  examples: [
    '/build save name:Brann build:Dwarf Fighter 5, Con 16',
    '/build save name:Zed build:Tiefling Fighter 5, Dex 14, Con 14 game:5e ac:18 attack:+7 damage:1d8+4 slashing',
  ],
  async run({ overwrite = false, ...values }, context) {
    const name = checkedName(values.name);
    const texts = fightingTexts(values);
    if (values.build === undefined) return withFigures(name, texts, context);
    const { build, seed, unread } = await readBuild(
      { ...values, build: values.build },
      texts,
      await lineDefaults(context),
      context,
    );
    const saving = { name, line: printBuild(build) };
    // Worked out from the line itself, and first: a line that could not be read back is never stored.
    const sheet = sheetOf(parseSaved(saving).build);
    const outcome = await context.services.store.builds.save(requestOf(context), [saving], overwrite);
    const [old] = outcome.clashing;
    if (old && !overwrite) {
      throw new Refusal(
        `You already have a build called ${quoted(old.name)}, so nothing was saved. Choose another name, or replace it.`,
        { example: 'overwrite:true' },
      );
    }
    return savedView(name, sheet, { seed, unread }, old);
  },
});

/** Changes the fighting figures of a saved build, and leaves its levels and dice as they are. */
async function withFigures(name: string, texts: string[], context: Context<Services>): Promise<Message> {
  const example = `/build save name:${name} build:Dwarf Fighter 5, Con 16`;
  if (texts.length === 0)
    throw new Refusal('Give the build to save, or a figure of a saved one to change.', { example });
  const outcome = await context.services.store.builds.change(requestOf(context), name, (saved) => {
    const build = parseBuild(saved.line, { game: parseSaved(saved).build.game }, { texts });
    return { line: printBuild(build), result: savedView(saved.name, sheetOf(build), {}) };
  });
  if (!outcome)
    throw new Refusal(`You have no saved build called ${quoted(name)}, so give its build too.`, { example });
  return outcome;
}

async function show(name: string, context: Context<Services>): Promise<Message> {
  const saved = await findSavedBuild(name, context);
  if (!saved) throw await noSuchBuild(name, context);
  return showView(saved.name, sheetOf(saved.build));
}

export const buildShow = defineCommand({
  name: 'show',
  description: 'Show one of your saved builds in full',
  options: { name: savedNameOption },
  examples: ['/build show name:Brann'],
  run: ({ name }, context) => show(name, context),
});

async function list(page: number, { services, asker }: Context<Services>): Promise<Message> {
  const builds = await services.store.builds.list(asker.userId);
  return listView(builds, page, (saved) => sheetOf(parseSaved(saved).build));
}

export const buildDelete = defineCommand({
  name: 'delete',
  description: 'Delete one of your saved builds',
  options: { name: savedNameOption },
  examples: ['/build delete name:Brann'],
  async run({ name }, context) {
    const deleted = await context.services.store.builds.delete(requestOf(context), name);
    if (!deleted) throw await noSuchBuild(name, context);
    return deletedView(deleted);
  },
});

export const buildList = defineCommand({
  name: 'list',
  description: 'List your saved builds',
  options: {},
  examples: ['/build list'],
  run: (_, context) => list(0, context),
  controls: [
    defineControl(SAVED_PAGE, async ([page], context) => ({ ...(await list(page, context)), update: true })),
    defineControl(SAVED_PICK, async (_, context) => {
      const [name] = context.values;
      if (name === undefined) throw unknownControl();
      // The list is its asker's, and someone else's build of the same name is not for the channel.
      const isTheirs = askedBy(context.message, context.asker.userId);
      return { ...(await show(name, context)), private: context.private || !isTheirs };
    }),
  ],
});
