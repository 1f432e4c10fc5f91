import { pickNamed } from '../../src/builds/catalogue.js';
import { MAX_CON } from '../../src/builds/constitution.js';
import { readDie, withGains, withLevel } from '../../src/builds/level-up.js';
import { parseClass } from '../../src/builds/line/parse.js';
import { printBuild } from '../../src/builds/line/print.js';
import { parseSaved } from '../../src/builds/saved.js';
import { sheetOf } from '../../src/builds/total.js';
import { seededRandom } from '../../src/dice/index.js';
import { orderOf } from '../../src/games/characters/levels.js';
import { METHODS } from '../../src/games/characters/rules.js';
import { Refusal } from '../../src/refusal.js';
import { present } from '../../src/text.js';
import { levelledView } from '../../src/views/store/saved-builds.js';
import { listingOption } from '../common/build-line.js';
import { defineCommand } from '../common/define.js';
import { chooseSeed, seedOption } from '../common/rolling.js';
import { noSuchBuild, savedNameOption } from '../common/saved-name.js';
import { requestOf } from '../common/services.js';

export const buildLevelUp = defineCommand({
  name: 'levelup',
  description: 'Add a level to a saved build, and keep its die',
  options: {
    name: savedNameOption,
    class: { ...listingOption('class', 'The class of the new level', 100), required: true },
    roll: {
      type: 'text',
      description: "What your die showed, or roll, fixed or max; the build's own method unless given",
      maxLength: 20,
      suggest: (typed) => present(typed, ...METHODS.filter((method) => method.startsWith(typed.toLowerCase()))),
    },
    con: { type: 'integer', description: 'The new Con score, if it has changed', min: 1, max: MAX_CON },
    feats: listingOption('feat', 'Feats or a subclass gained with the level'),
    seed: seedOption,
  },
  examples: ['/build levelup name:Brann class:fighter roll:7'],
  async run(values, context) {
    const typedDie = values.roll === undefined ? undefined : readDie(values.roll);
    if (values.seed && typedDie !== undefined && typedDie !== 'roll') {
      throw new Refusal('A seed is for a die that I roll. Give roll or seed, not both.');
    }
    const texts = present(values.con && `Con ${values.con}`, values.feats);
    const outcome = await context.services.store.builds.change(requestOf(context), values.name, (saved) => {
      const before = sheetOf(parseSaved(saved).build);
      const { game, classes, method } = before.build;
      const of = pickNamed(orderOf(classes), values.class) ?? parseClass(values.class, game);
      const die = typedDie ?? (values.seed ? 'roll' : method);
      const seed = die === 'roll' ? chooseSeed(values.seed, context) : undefined;
      const { after, unread } = withGains(before, withLevel(before, of, die, seededRandom(seed?.text ?? '')), texts);
      return { line: printBuild(after.build), result: levelledView(saved.name, before, after, { seed, unread }) };
    });
    if (!outcome) throw await noSuchBuild(values.name, context);
    return outcome;
  },
});
