// What a hero's odds rest on, and what they leave out.

import type { Message } from '../../discord/replies/reply.js';
import type { ArmedDuellist, Duellist } from '../../games/nethack/melee/duel.js';
import type { NetHackAttack, Opponent } from '../../games/nethack/melee/monster-move.js';
import { isDamage, type Uncounted, uncountedIn } from '../../games/nethack/melee/uncounted.js';
import type { Artifact, Wielded } from '../../games/nethack/melee/weapons.js';
import { strengthText } from '../../games/nethack/strength.js';
import { capitalised, figure, listed, present, signed } from '../../text.js';
import { killerLine } from '../monster/roguelike/advice.js';
import { DEADLY, spelledOut } from '../monster/words.js';
import { COLOURS, field } from '../nethack/answer.js';

/** What can kill outright: so many with what to do about them, and the rest by name. */
export function dangerLines({ killers, counted }: Uncounted, explained = 2): string[] {
  const all = [...killers, ...counted.map((each) => ({ ...each, counter: 'It kills at any HP (counted).' }))];
  const rest = new Set(all.slice(explained).map(({ name }) => name.toLowerCase()));
  return present(
    ...all.slice(0, explained).map(killerLine),
    rest.size > 0 && `${explained > 0 ? 'Also deadly' : `${DEADLY} Deadly`}: **${listed([...rest])}**.`,
  );
}

const ATTACK_WORDS: Partial<Record<NetHackAttack['how'], string>> = {
  engulf: 'engulfing',
  explode: 'explosion',
  'explode-on-death': 'explosion',
  spell: 'spells',
};

const ARTIFACT_WORDS: Readonly<Record<NonNullable<Artifact['special']>, string>> = {
  drains: 'life drain',
  magicbane: 'magic',
  beheads: 'beheading',
  bisects: 'bisection',
  poisoned: 'poison',
};

function attackWords(attack: NetHackAttack, level: number, { damaging }: Uncounted): string {
  const { how, effect, sides } = attack;
  const words = how === 'passive' ? `passive ${spelledOut(effect)}` : (ATTACK_WORDS[how] ?? how);
  const dice = how === 'passive' && attack.dice === 0 ? level + 1 : attack.dice;
  const hasDice = how !== 'spell' && dice * sides > 0 && damaging.includes(attack) && isDamage(attack);
  return hasDice ? `${words} (${dice}d${sides})` : words;
}

export function leftOutLine(
  { monster, level }: Opponent,
  { wielded, encumbrance }: Duellist,
  uncounted: Uncounted,
): string {
  const { attacks, harms, mayBeArmed } = uncounted;
  const its = present(
    ...attacks.map((attack) => attackWords(attack, level, uncounted)),
    ...(mayBeArmed ? ['weapon', 'armour'] : []),
    monster.traits.includes('regenerates') && 'regeneration',
    monster.traits.includes('shapeshifter') && 'other shapes',
  );
  const special = wielded?.artifact?.special;
  const parts = [
    its.length > 0 && `its ${listed([...new Set(its)])}`,
    listed([...new Set(harms.map(({ name }) => name.toLowerCase()))].filter((name) => !its.includes(name))),
    special && `your weapon's ${ARTIFACT_WORDS[special]}`,
    encumbrance === 'strained' && 'the HP that fighting Strained costs',
    'side effects, items and fleeing',
  ];
  return `Left out: ${parts.filter(Boolean).join('; ')}.`;
}

function weaponWords({ name, weapon, enchantment, blessed, erosion }: Wielded): string {
  return weapon ? present(blessed && 'blessed', erosion > 0 && 'eroded', signed(enchantment), name).join(' ') : name;
}

export function footerText({ monster, level }: Opponent, { hp, ac, encumbrance, wielded }: Duellist): string {
  const load = encumbrance !== 'unencumbered' && capitalised(encumbrance);
  const you = present(`${figure(hp)} HP`, `AC ${ac}`, load, wielded && weaponWords(wielded));
  return `${monster.game.label} · level ${level} against your ${you.join(', ')}`;
}

/** All that the duel's own reply may have had no room for. */
export function heroCaveatsView(foe: Opponent, hero: ArmedDuellist): Message {
  const uncounted = uncountedIn(foe, hero);
  const { xl, str, dex, luck, skill, speed, resists } = hero;
  const figures = [
    `Level ${xl}`,
    `Str ${strengthText(str)}`,
    `Dex ${dex}`,
    `Luck ${luck}`,
    `${spelledOut(skill)} skill`,
    `${spelledOut(speed)} speed`,
    resists.length > 0 ? `proof: ${listed(resists.map(spelledOut))}` : 'no resistances',
  ];
  const embed = {
    title: `${capitalised(foe.monster.name)}: behind the odds`,
    description: [...dangerLines(uncounted, Number.POSITIVE_INFINITY), leftOutLine(foe, hero, uncounted)].join('\n'),
    color: COLOURS.warning,
    fields: [field('You, as given or assumed', `${figures.join(', ')}.`)],
    footer: { text: footerText(foe, hero) },
  };
  return { embeds: [embed], private: true };
}
