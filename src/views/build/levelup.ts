import type { APIEmbedField } from 'discord-api-types/v10';
import { fixedFace, gainOf, hitDie, type Rerolls } from '../../builds/hit-die.js';
import { modifierOf } from '../../combat/health.js';
import type { CharacterClass } from '../../games/characters/rules.js';
import { characterRulesOf, type Edition, editionLabel } from '../../games/index.js';
import { figure, signed } from '../../text.js';
import type { RollSubject } from '../roll/reply.js';
import { BUILD_COLOR } from './calc.js';

interface LevelUp extends Rerolls {
  readonly game: Edition;
  readonly of: CharacterClass;
  readonly con: number;
}

function luckField({ of, con, luckReroll, rerollOnes }: LevelUp): APIEmbedField {
  const name = 'Luck reroll';
  const [plain, lucky] = [false, true].map((luck) => hitDie(of.die, modifierOf(con), { rerollOnes, luckReroll: luck }));
  const highest = lucky?.rerolled.at(-1);
  if (!plain || !lucky || highest === undefined) return { name, value: 'No gain: every face gives 1 HP at this Con.' };
  const advice = `Pays on a roll of ${highest} or less`;
  const means = `from ${figure(plain.meanGain)} to ${figure(lucky.meanGain)}`;
  if (luckReroll) return { name, value: `${advice}, and is used on those here. It lifts the average ${means}.` };
  return { name, value: `${advice}. With that house rule, the average would go ${means}.` };
}

export function levelUpSubject(levelUp: LevelUp): RollSubject {
  const { game, of, con, rerollOnes } = levelUp;
  const modifier = modifierOf(con);
  const fixed = {
    name: 'Fixed value',
    value: `${gainOf(fixedFace(of.die), modifier)} in place of rolling`,
    inline: true,
  };
  return {
    title: `${of.name}: one level`,
    color: BUILD_COLOR,
    description: `${editionLabel(game)} · d${of.die}, Con ${con} (${signed(modifier)})`,
    quantity: hitDie(of.die, modifier, levelUp).gain,
    fields: [...(characterRulesOf(game).usualMethod === 'fixed' ? [fixed] : []), luckField(levelUp)],
    rule: `The class's die plus the Con modifier, and at least 1.${rerollOnes ? ' Ones are rerolled until they go.' : ''} Character level 1 takes the die's maximum instead.`,
  };
}
