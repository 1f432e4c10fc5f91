import type { Defence } from '../combat/creature.js';
import { coversWeapons, isWeaponType, printBypass } from '../combat/damage.js';
import { listed } from '../text.js';

function condition(each: Defence): string {
  if (each.unless.length) return ` unless ${printBypass(each)}`;
  return each.only.length ? ` if ${each.only.join(' and ')}` : '';
}

const VERBS = {
  immunity: 'immune to',
  resistance: 'resists',
  vulnerability: 'vulnerable to',
  absorption: 'absorbs',
} as const;

/** "DR 5/magic", "resists fire 10", "immune to weapons unless magic or silver". A hidden one comes without its figure. */
export function describeDefence(each: Defence): string {
  if (each.kind === 'dr')
    return each.amount === null ? `DR${condition(each)}` : `DR ${each.amount}/${printBypass(each) || '-'}`;
  if (each.kind === 'hardness') return `hardness ${each.amount ?? ''}`.trim();
  const types =
    listed(coversWeapons(each) ? ['weapons', ...each.types.filter((type) => !isWeaponType(type))] : each.types) ||
    'damage';
  return `${VERBS[each.kind]} ${types}${each.amount === null || each.kind === 'absorption' ? '' : ` ${each.amount}`}${condition(each)}`;
}
