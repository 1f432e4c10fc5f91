import type { TopCommand } from '../src/discord/command.js';
import type { Control } from '../src/discord/controls.js';
import { compare } from './bestiary/compare.js';
import { deaths } from './bestiary/deaths.js';
import { find } from './bestiary/find.js';
import { meet } from './bestiary/meet.js';
import { random } from './bestiary/random.js';
import { buildCalc } from './build/calc.js';
import { buildCompare } from './build/compare.js';
import { buildExport, buildImport } from './build/export-import.js';
import { buildLevelUp } from './build/levelup.js';
import { buildOptimize } from './build/optimize.js';
import { buildDelete, buildList, buildSave, buildShow } from './build/saved.js';
import type { Services } from './common/services.js';
import { duelCharacter } from './duel/character.js';
import { duelHero } from './duel/hero.js';
import { attackCommand, conditionCommand, restCommand, saveCommand } from './fight/actions.js';
import { addCommand } from './fight/add.js';
import { damageCommand, healCommand, tempCommand } from './fight/damage.js';
import { boardControls } from './fight/forms.js';
import { logCommand, showCommand, undoCommand } from './fight/history.js';
import { setCommand } from './fight/set.js';
import { endCommand, nextCommand, removeCommand, startCommand } from './fight/turns.js';
import { forget } from './forget.js';
import { helpCommand } from './help.js';
import { homebrewAdd } from './homebrew/add.js';
import { homebrewDelete, homebrewExport, homebrewList } from './homebrew/collection.js';
import { boost } from './hp/boost.js';
import { danger } from './hp/danger.js';
import { hero } from './hp/hero.js';
import { hpLevelUp } from './hp/levelup.js';
import { message } from './hp/message.js';
import { hpMonster } from './hp/monster.js';
import { pet } from './hp/pet.js';
import { regen } from './hp/regen.js';
import { hpRoll } from './hp/roll.js';
import { monsterCommand } from './monster.js';
import { rollCommand } from './roll.js';
import { settings } from './settings.js';

/** The one list that routing, registration, /help and the reference page all follow. */
export const commands: readonly TopCommand<Services>[] = [
  monsterCommand,
  {
    name: 'bestiary',
    description: 'Search and compare monsters',
    subcommands: [find, compare, meet, deaths, random],
  },
  rollCommand,
  {
    name: 'hp',
    description: 'Roll hit points and dice, with their exact odds',
    subcommands: [hpMonster, hpRoll, hero, regen, danger, message, boost, pet, hpLevelUp],
  },
  {
    name: 'build',
    description: 'Total, check and optimise the hit points of characters',
    subcommands: [
      buildCalc,
      buildOptimize,
      buildCompare,
      buildSave,
      buildLevelUp,
      buildShow,
      buildList,
      buildExport,
      buildImport,
      buildDelete,
    ],
  },
  {
    name: 'fight',
    description: 'Run a fight: turns, attacks, saves and hit points',
    // In this order, the examples make one fight from start to end.
    subcommands: [
      addCommand,
      startCommand,
      nextCommand,
      attackCommand,
      damageCommand,
      healCommand,
      tempCommand,
      saveCommand,
      conditionCommand,
      setCommand,
      removeCommand,
      undoCommand,
      showCommand,
      logCommand,
      endCommand,
      restCommand,
    ],
    controls: boardControls,
  },
  {
    name: 'homebrew',
    description: 'Monsters of your own, for every command',
    subcommands: [homebrewAdd, homebrewList, homebrewExport, homebrewDelete],
  },
  {
    name: 'duel',
    description: 'The exact odds of winning a fight',
    subcommands: [duelHero, duelCharacter],
  },
  settings,
  forget,
  helpCommand(() => commands),
];

export const controls: readonly Control<Services>[] = commands
  .flatMap((top) => ('subcommands' in top ? [top, ...top.subcommands] : top))
  .flatMap((each) => each.controls ?? []);
