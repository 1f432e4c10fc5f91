import { importedLine } from '../../src/builds/saved.js';
import { checkImportSize } from '../../src/discord/download.js';
import { acknowledged } from '../../src/discord/rehearsal.js';
import { Refusal } from '../../src/refusal.js';
import { readBuildsFile, writeBuildsFile } from '../../src/store/builds-file.js';
import { quoted } from '../../src/text.js';
import { exportView, importView, noBuildsView, someOf } from '../../src/views/store/saved-builds.js';
import { lineDefaults } from '../common/build-line.js';
import { defineCommand } from '../common/define.js';
import { requestOf } from '../common/services.js';

export const buildExport = defineCommand({
  name: 'export',
  description: 'Get your saved builds as a file',
  options: {},
  examples: ['/build export'],
  alwaysPrivate: true,
  async run(_, { services, asker }) {
    const builds = await services.store.builds.list(asker.userId);
    return builds.length > 0 ? exportView(builds.length, writeBuildsFile(builds)) : noBuildsView();
  },
});

export const buildImport = defineCommand({
  name: 'import',
  description: 'Add the builds in a file from /build export',
  options: {
    file: { type: 'attachment', description: 'The exported file, up to 1 MB', required: true },
    overwrite: { type: 'boolean', description: 'Replace your builds of the same names' },
  },
  examples: ['/build import file:hitdice-builds.json'],
  async run({ file, overwrite = false }, context) {
    const { services } = context;
    checkImportSize(file.size);
    await acknowledged(context.interactionId);
    const defaults = await lineDefaults(context);
    const builds = await readBuildsFile(await services.download(file.url), (line) => importedLine(line, defaults));
    const outcome = await services.store.builds.save(requestOf(context), builds, overwrite);
    if (outcome.clashing.length > 0 && !overwrite) {
      const names = someOf(outcome.clashing.map(({ name }) => quoted(name)));
      throw new Refusal(
        `Nothing was imported: the file would replace your saved ${names}. Rename in the file, or allow it.`,
        { example: 'overwrite:true' },
      );
    }
    return importView(outcome);
  },
});
