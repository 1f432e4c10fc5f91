import { characterRulesOf, type Edition } from '../games/index.js';
export interface HouseRules {
  /** The Luck domain's reroll may be spent on each Hit Die. */
  readonly luckReroll: boolean;
  /** A Hit Die that shows 1 is thrown until it does not. */
  readonly rerollOnes: boolean;
  /** Fighter bonus feats may be Toughness. */
  readonly fighterToughness: boolean;
  /** Hit points for each Toughness feat. */
  readonly toughness: number;
}

export const NO_HOUSE_RULES: HouseRules = {
  luckReroll: false,
  rerollOnes: false,
  fighterToughness: false,
  toughness: 3,
};

export const MAX_TOUGHNESS = 30;

/** The rules that are simply on or off. */
export const SWITCHES = [
  { rule: 'luckReroll', name: 'luck reroll', aliases: ['luck', 'luck rerolls', 'luck domain', 'luck domain reroll'] },
  { rule: 'fighterToughness', name: 'fighter toughness', aliases: ['toughness as fighter feat'] },
  { rule: 'rerollOnes', name: 'reroll ones', aliases: ['reroll 1s', 'reroll 1', 'reroll one', 'rerolling ones'] },
] as const;

export const NONE = 'no house rules';

/** Text that parses back to the same rules. It is never empty, so it also overrides any default. */
export function printHouseRules(rules: HouseRules): string {
  const names: string[] = SWITCHES.filter(({ rule }) => rules[rule]).map(({ name }) => name);
  if (rules.toughness !== NO_HOUSE_RULES.toughness) names.push(`toughness=${rules.toughness}`);
  return names.join(', ') || NONE;
}

/** A table's default is meant for whichever game it plays. */
export function defaultHouseRules(rules: HouseRules | undefined, game: Edition): HouseRules {
  if (!rules) return NO_HOUSE_RULES;
  return characterRulesOf(game).allHouseRules ? rules : { ...NO_HOUSE_RULES, rerollOnes: rules.rerollOnes };
}
