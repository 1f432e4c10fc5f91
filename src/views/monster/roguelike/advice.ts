import type { Advice } from '../../../games/advice.js';
import { type ListedAttack, mostMeleeDamage } from '../../../games/nethack/attack-dice.js';
import { figure, listed } from '../../../text.js';
import { DEADLY, sentences } from '../words.js';

/** A row of the data, or one that a view has made up from figures. */
export type Warning = Pick<Advice, 'kind' | 'name' | 'text' | 'counter'>;

function markOf({ kind }: Pick<Warning, 'kind'>): string {
  if (kind === 'tip') return '💡';
  return kind === 'harms' ? '⚠️' : DEADLY;
}

export function adviceLine(advice: Warning): string {
  return sentences(`${markOf(advice)} **${advice.name}.**`, advice.text, advice.counter);
}

/** Its name and what to do about it, for a reply with little room. */
export function killerLine(advice: Warning): string {
  return `${markOf(advice)} **${advice.name}.** ${advice.counter ?? advice.text}`;
}

/** Names the dangers that there was no room to explain. */
export function pointerLines(rest: readonly Warning[]): string[] {
  return (['kills', 'harms'] as const).flatMap((kind) => {
    const names = rest.filter((each) => each.kind === kind).map(({ name }) => name.toLowerCase());
    return names.length > 0 ? `${markOf({ kind })} See More for **${listed(names)}**.` : [];
  });
}

const HARD_HITTING = 36;

export function heavyBlows(attacks: readonly ListedAttack[]): Warning[] {
  const most = mostMeleeDamage(attacks);
  const weapons = attacks.some(({ how }) => how === 'weapon') ? ', plus its weapon' : '';
  const text = `Its melee dice reach ${figure(most)} a move${weapons}.`;
  return most < HARD_HITTING ? [] : [{ kind: 'harms', name: 'Heavy blows', text }];
}
