// The attacks, actions and traits of a stat block, in every tabletop edition.

import { hangsOnSave } from '../../../games/attacks.js';
import type { Special35 } from '../../../games/dnd-3.5/schema.js';
import type { Entry5e } from '../../../games/dnd-5e/schema.js';
import type { Inflicted } from '../../../games/stat-block.js';
import { capitalised, listed, present, signed } from '../../../text.js';
import { wordsFrom } from '../words.js';

/** The keys of every edition together, so that one function can word them all. */
export type Action = Omit<Entry5e, 'recharge'> &
  Omit<Special35, 'recharge'> & { readonly recharge?: Entry5e['recharge'] | Special35['recharge'] };
type Damage = NonNullable<Action['damage']>[number];

const whenWords = wordsFrom({
  advantage: 'with advantage',
  bloodied: 'when at half HP or less',
  charge: 'on a charge',
  conditional: 'in some cases',
  critical: 'on a critical hit',
  'drops to 0': 'if dropped to 0 HP',
  enlarged: 'when enlarged',
  'failed save': '',
  'off hand': 'with the off hand',
  ongoing: 'each turn',
  ranged: 'at range',
  'save or not': '',
  'second failure': 'on a second failure',
  shillelagh: 'with shillelagh',
  'single target': 'on a single target',
  'Small or Medium form': 'in Small or Medium form',
  'successful save': 'on a success',
  'target bloodied': 'if the target is at half HP or less',
  'target grappled': 'if the target is grappled',
  'two-handed': 'with two hands',
});

const TURN_POINTS = new Map([
  ['source start', ['its', 'starts']],
  ['source end', ['its', 'ends']],
  ['target start', ["the target's", 'starts']],
  ['target end', ["the target's", 'ends']],
]);

function durationWords(duration: string): string {
  const [whose, point] = TURN_POINTS.get(duration) ?? [];
  if (whose) return `until ${whose} next turn ${point}`;
  if (duration === 'permanent') return 'for good';
  return /^\d/.test(duration) ? `for ${duration}` : duration;
}

function timeWords({ when, at }: Damage): string | undefined {
  const [whose, point] = TURN_POINTS.get(at ?? '') ?? [];
  return whose ? `as each of ${whose} turns ${point}` : present(when && whenWords(when), at).join(' ');
}

/** `untyped` follows an amount that has no type, where the number alone would be unclear. */
export function damageWords(items: readonly Damage[] = [], untyped = ''): string {
  return items
    .map((item, index) => {
      const { dice, avg, type, when, instead } = item;
      const amount = avg === undefined || String(avg) === dice ? dice : `${avg} (${dice})`;
      const joint = instead ? ', or ' : when === 'ongoing' ? ', then ' : ' plus ';
      return (index > 0 ? joint : '') + present(amount, type ?? untyped, timeWords(item)).join(' ');
    })
    .join('');
}

const repeatWords = wordsFrom({ 'end of turn': 'as each of its turns ends', 'on damage': 'when damaged' });

function conditionWords(inflicted: Inflicted, maxSize?: string): string {
  const { condition, duration, when, escapeDc, repeatSave, endsOnDamage } = inflicted;
  const notes = present(
    maxSize && `if ${maxSize} or smaller`,
    when && whenWords(when),
    escapeDc && `escape DC ${escapeDc}`,
    repeatSave && `a new save ${repeatWords(repeatSave)}`,
    endsOnDamage && 'damage ends it',
  );
  return present(condition, duration && durationWords(duration), notes.length > 0 && `(${notes.join('; ')})`).join(' ');
}

function areaWords({ shape, size, width }: NonNullable<Action['area']>): string {
  if (shape === 'emanation') return `within ${size} ft.`;
  return `${size}-ft. ${shape}${width ? `, ${width} ft. wide` : ''}`;
}

export function distances({ reach, range, longRange, area }: Action): string[] {
  return present(
    reach !== undefined && `reach ${reach} ft.`,
    range !== undefined && `range ${range}${longRange ? `/${longRange}` : ''} ft.`,
    area && areaWords(area),
  );
}

export function saveWords({ save }: Action): string | undefined {
  const ability = save?.ability && capitalised(save.ability);
  return save && present(`DC ${save.dc}`, ability, 'save', save.half && 'for half').join(' ');
}

const ATTACK_KINDS = { melee: 'melee', ranged: 'ranged', meleeOrRanged: 'melee or ranged' } as const;

/** What follows whatever the save, then what hangs on it. */
function harmWords(action: Action): string[] {
  const { damage = [], inflicts = [] } = action;
  return [false, true].map((onSave) => {
    const hangs = (item: Damage | Inflicted): boolean =>
      onSave === (hangsOnSave(item, action) && !('dice' in item && item.when === 'charge'));
    return present(
      damageWords(damage.filter(hangs), 'damage'),
      ...inflicts.filter(hangs).map((each) => conditionWords(each, each === inflicts[0] ? action.maxSize : undefined)),
    ).join(', ');
  });
}

/** How it reaches the target and what follows, then the same for its save. */
function strikeWords(action: Action): string[] {
  const { attack, toHit, spellAttack, count, times, target, charge } = action;
  const [onHit, onSave] = harmWords(action);
  const roll = present(attack && ATTACK_KINDS[attack], spellAttack && 'spell', toHit !== undefined && signed(toHit));
  const delivery = present(
    (count ?? times) && `${count ?? times} times`,
    roll.join(' '),
    ...distances(action),
    charge && `charge of ${charge} ft.`,
    target && `target must be ${target}`,
  );
  return present(present(delivery.join(', '), onHit).join(': '), present(saveWords(action), onSave).join(': '));
}

const tagWords = wordsFrom({
  'immune for a day after a save': 'a success protects for a day',
  'no reactions': 'the target loses its reactions',
  'see spellcasting': 'see Spells',
  pulls: '',
  pushes: '',
  'repeat save': '',
});

/** A gist says what the tags do, except these. */
function tagsOf({ effects = [], gist }: Action): string[] {
  const isUnsaid = (tag: string): boolean =>
    tag === 'immune for a day after a save' || (tag === 'no reactions' && !gist?.includes('reaction'));
  return effects.filter((tag) => !gist || isUnsaid(tag)).map(tagWords);
}

function afflictionWords({ poison, disease, negativeLevels, abilityDamage = [] }: Action): string[] {
  return present(
    ...abilityDamage.map(({ dice, ability }) => `${dice} ${capitalised(ability)} damage`),
    poison && `initial ${poison.initial}, secondary ${poison.secondary}`,
    disease && present(disease.name, `incubation ${disease.incubation}`, `damage ${disease.damage}`).join(', '),
    negativeLevels && `${negativeLevels} negative ${String(negativeLevels) === '1' ? 'level' : 'levels'}`,
  );
}

export function outcomeWords(action: Action): string[] {
  const { inflicts = [], escapeDc, cutOut, regurgitate, gist, note } = action;
  return present(
    ...afflictionWords(action),
    action.push && `pushes ${action.push} ft.`,
    action.pull && `pulls ${action.pull} ft.`,
    action.maxSize && inflicts.length === 0 && `${action.maxSize} or smaller only`,
    action.advantageIf && `advantage (${action.advantageIf})`,
    escapeDc && !inflicts.some((each) => each.escapeDc) && `escape DC ${escapeDc}`,
    action.breakDc && `break DC ${action.breakDc}`,
    action.checkBonus !== undefined && `${signed(action.checkBonus)} to trip`,
    cutOut && `cut out with ${cutOut.damage} damage to AC ${cutOut.ac}`,
    regurgitate &&
      `after ${regurgitate.damage} damage from inside in a turn, it makes a DC ${regurgitate.dc} Con save or disgorges`,
    action.uses && `uses ${listed(action.uses, 'or')}`,
    action.casts && `casts ${listed(action.casts, 'or')}`,
    action.spellDc && `spell save DC ${action.spellDc}`,
    action.heals && `heals ${action.heals}`,
    action.tempHp && `gives ${action.tempHp} temporary HP`,
    action.acBonus && `${signed(action.acBonus)} AC`,
    action.maxHpLoss &&
      `maximum HP is lost until ${action.maxHpLoss.until.replace('until ', '').replace('long', 'a long')}`,
    ...tagsOf(action),
    note && !gist?.includes(note) && note,
  );
}

/** All the figures of an action, without its gist. */
export function figureWords(action: Action): string {
  return capitalised([...strikeWords(action), ...outcomeWords(action)].join('; '));
}

export function actionWords(action: Action): string {
  const figures = figureWords(action);
  return present(figures && (action.gist ? figures.replace(/\.?$/, '.') : figures), action.gist).join(' ');
}

const isUsual = ({ when }: Damage | Inflicted): boolean => !when || when === 'failed save' || when === 'save or not';

/** The rolls and what they usually do: "+5: 1d8+3 piercing; DC 11 Con for half: 2d8 poison". */
export function briefWords(action: Action): string {
  const { attack, toHit, area, uses, casts } = action;
  const damage = action.damage?.filter(isUsual).map((item) => ({ ...item, avg: undefined }));
  const inflicts = action.inflicts
    ?.filter((each) => isUsual(each) || each.when === 'second failure')
    .map(({ condition, when, duration }) => ({ condition, when, ...(duration === 'while grappled' && { duration }) }));
  // The save against a negative level comes a day later.
  const save = action.negativeLevels ? undefined : action.save;
  const [onHit, onSave] = harmWords({ ...action, damage, inflicts, maxSize: undefined });
  const roll = present(toHit !== undefined && signed(toHit), attack === 'ranged' && attack, area && areaWords(area));
  return present(
    present(roll.join(' '), onHit).join(': '),
    present(save && saveWords(action)?.replace(' save', ''), onSave).join(': '),
    ...afflictionWords(action),
    uses && `uses ${listed(uses, 'or')}`,
    casts && `casts ${listed(casts, 'or')}`,
  ).join('; ');
}

/** Its brief words leave out nothing but distances and averages. */
export function isTerse({ gist, note, inflicts, target, push, pull, damage = [] }: Action): boolean {
  return !(gist ?? note ?? inflicts ?? target ?? push ?? pull) && damage.every(isUsual);
}

function rechargeWords(recharge: NonNullable<Action['recharge']>): string {
  if (recharge === 'rest') return 'recharges after a rest';
  if (typeof recharge === 'string') return `every ${recharge}`;
  return recharge === 6 ? 'recharge 6' : `recharge ${recharge}–6`;
}

const triggerWords = wordsFrom({
  attacked: 'when attacked',
  damaged: 'when damaged',
  death: 'on death',
  'drops to 0': 'at 0 HP',
  hit: 'when hit',
  'hit in melee': 'when hit in melee',
  'hit lands': 'on a hit',
  'own turn ends': 'as its turn ends',
  'own turn starts': 'as its turn starts',
  'target turn starts': "as the target's turn starts",
  touched: 'when touched',
});

/** Its name with its limits: "Fire Breath (recharge 5–6)". */
export function actionName(action: Action, inBrief = false): string {
  const { name, kind, trigger, recharge, perDay, perDayInLair, oncePerRound, cost } = action;
  const limits = present(
    !inBrief && kind,
    !inBrief && trigger && triggerWords(trigger),
    recharge && rechargeWords(recharge),
    perDay && `${perDay}/day`,
    !inBrief && perDayInLair && `${perDayInLair}/day in lair`,
    !inBrief && oncePerRound && 'once a round',
    cost && `costs ${cost}`,
  );
  return limits.length > 0 ? `${name} (${limits.join(', ')})` : name;
}
