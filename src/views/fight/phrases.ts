// Each event of a fight in words. An event comes here with the reader's secrets already taken out.
import { sum } from 'd3-array';
import { NEGATIVE_LEVELS } from '../../combat/damage.js';
import type { Called, Change, D20, FightEvent, Numbers, Remark } from '../../fight/events.js';
import type { Condition } from '../../fight/fight.js';
import { CONCENTRATING } from '../../fight/health.js';
import { gameById } from '../../games/index.js';
import { capitalised, counted, listed, present, signed } from '../../text.js';
import { describeDefence } from '../defences.js';

export type EventOf<Kind> = Extract<FightEvent, { kind: Kind }>;

/** "10/20 +5 temp" or "-3/75, dying". */
export function numbersText({ hp, maxHp, temp, state, nonlethal, deathSaves }: Numbers): string {
  const tally = deathSaves && `saves ${'✓'.repeat(deathSaves.successes)}${'✗'.repeat(deathSaves.failures)}`;
  const points = `${hp}/${maxHp}${temp ? ` +${temp} temp` : ''}`;
  return present(points, nonlethal && `${nonlethal} nonlethal`, state, tally).join(', ');
}

/** " (a; b)", or nothing. */
export function aside(notes: readonly string[]): string {
  return notes.length ? ` (${notes.join('; ')})` : '';
}

type ConditionFigures = Pick<Condition, 'name' | 'level' | 'rounds' | 'escapeDc'>;

export function conditionText({ name, level, rounds, escapeDc }: ConditionFigures): string {
  const isSpellLevel = name === CONCENTRATING;
  const details = present(
    isSpellLevel && level && `level ${level} spell`,
    rounds && counted(rounds, 'round'),
    escapeDc && `escape DC ${escapeDc}`,
  );
  return `${name}${level && !isSpellLevel ? ` ${level}` : ''}${aside(details)}`;
}

const PURPOSES = {
  effect: '',
  concentration: ' to keep concentrating',
  death: '',
  'shake off': ' to shake it off',
  'massive damage': ' against massive damage',
  'coup de grace': ' or die',
  'undead fortitude': ' for Undead Fortitude',
};

/** "Dex DC 15", "Con DC 10 to keep concentrating". */
export function demandText({ purpose, ability, dc }: Called): string {
  if (purpose === 'death') return 'a death save';
  return `${capitalised(ability)} DC ${dc}${ability === purpose ? '' : PURPOSES[purpose]}`;
}

const DEEDS: readonly Remark[] = [
  'legendary resistance',
  'cannot be healed',
  'no temp',
  'strain',
  'loses turn',
  'saves lapse',
];

function remarkText(what: Remark, figure = 0): string {
  return {
    'instant death': 'instant death',
    'failed death save': 'a failed death save',
    'two failed death saves': 'two failed death saves',
    'knocked out': 'knocked out',
    relentless: 'Relentless',
    halved: 'halved',
    nonlethal: 'nonlethal',
    'no nonlethal': 'immune to nonlethal damage',
    ignored: 'incorporeal: it passes through',
    'cannot be healed': 'cannot be healed that way',
    'no temp': 'can have no temporary HP',
    'no damage': 'no damage',
    'no criticals': 'immune to critical hits',
    'to knock out': 'only to knock out',
    'magic unsaid': 'if this is magic, add “spell” for its Magic Resistance',
    'spell level unknown': 'add the spell’s level to the DC',
    'one attack': 'only one attack in its state',
    strain: `loses ${figure} HP for acting while disabled`,
    'loses turn': 'loses a turn',
    'saves lapse': 'had saves still to roll, which lapse',
    'cure harms': 'a cure harms the undead',
    'legendary resistance': 'succeeds by Legendary Resistance',
    'resistances left': `${figure} left`,
    'legendary left': `${counted(figure, 'legendary action')} left`,
    'level unknown': 'give its level with /fight set for the full effect',
    'con unknown': 'taking its Con as an even score',
    'hit dice left': `${counted(figure, 'Hit Die', 'Hit Dice')} left`,
    'too hurt to rest': 'a rest needs 1 HP',
    saved: 'saved for half',
    'no bypass': 'no bypass given',
    shielded: 'half to its friend shield partner',
    shielding: 'friend shield',
    'off temp': `${figure} off temporary HP`,
    'temp stacks': 'different sources stack',
    'temp kept': 'they do not stack, so the higher stays',
    'source kept': 'one source does not stack, so the higher stays',
    'unnamed source kept': 'the higher stays; name a source to stack them',
  }[what];
}

function changeText({ what, figure, rounds, game = '', defences = [] }: Change): string {
  const guards = defences.map(describeDefence).join(', ');
  const rage = present('raging', figure ? `+${figure} HP` : 'resists weapons', rounds && counted(rounds, 'round'));
  return {
    game: `${gameById(game).label} rules`,
    rage: rage.join(', '),
    fatigued: 'fatigued',
    'levels restored': 'negative levels gone',
    'scores restored': 'ability scores restored',
    'rage ends': figure ? `rage ends, -${figure} HP` : 'no longer raging',
    maxHp: 'maximum set',
    hp: 'HP set',
    temp: 'temporary HP set',
    dead: 'dies',
    alive: 'alive',
    dr: guards || 'no DR',
    resists: guards || 'no resistances',
    partner: 'a friend shield partner now takes half',
    'no partner': 'no friend shield',
    player: 'has a new player',
    hidden: 'hidden',
    shown: 'shown',
    ac: `AC ${figure}`,
    'touch ac': `touch AC ${figure}`,
    'flat-footed ac': `flat-footed AC ${figure}`,
    initiative: `initiative ${figure}`,
    'initiative bonus': `initiative ${signed(figure ?? 0)}`,
    level: `level ${figure}`,
    con: `Con ${figure}`,
    stable: 'stabilised',
  }[what];
}

/** "17+5", or with advantage "17+5, not 4". */
function d20Text({ faces, kept, bonus, extra, confirm, percentile }: D20): string[] {
  const others = faces.toSpliced(faces.indexOf(kept), 1);
  return present(
    present(`${kept}`, bonus && signed(bonus), extra && signed(extra)).join(''),
    others.length > 0 && `not ${others.join(' or ')}`,
    confirm && `${confirm} to confirm`,
    percentile && `${percentile} on d100`,
  );
}

/** How a roll came out, and what bore on it. */
export function rollText(event: EventOf<'attack' | 'save'>, against?: number): string {
  const [first, ...more] = event.secret ? d20Text(event.secret) : [];
  const edge = event.edge === 'elven' ? 'Elven Accuracy' : event.edge;
  const causes = present(edge, event.influences.join(', ')).join(': ');
  return aside(present(present(first && against ? `${first} vs ${against}` : first, ...more).join(', '), causes));
}

/** Plain text. A line is made of deeds, then notes in brackets, then the result, then what is asked for. */
export interface Phrase {
  readonly deed?: string;
  /** It goes before the deed, and only once before several in a row. */
  readonly verb?: string;
  readonly note?: string;
  readonly result?: string;
  readonly asks?: string;
  /** The whole of what follows the name. */
  readonly final?: string;
}

const BEYOND_HELP = { final: 'is dead, and beyond help' };

/** "5 of 10 fire". */
export function damageText({ parts, secret }: EventOf<'hit'>): string {
  const dealt = parts.map(({ type, amount }) => (type === 'weapon' ? `${amount}` : `${amount} ${type}`)).join(' + ');
  const total = sum(parts, ({ amount }) => amount);
  if (!secret || (secret.taken === total && dealt)) return dealt;
  return dealt ? `${secret.taken} of ${dealt}` : `${secret.taken}`;
}

function hitPhrase(event: EventOf<'hit'>): Phrase {
  if (!event.secret) return { deed: event.parts.length > 0 ? `is hit for ${damageText(event)}` : 'takes half' };
  return event.secret.wasDead ? { final: 'is already dead' } : { deed: `takes ${damageText(event)}` };
}

function conditionPhrase(event: EventOf<'condition'>): Phrase {
  const { how, name, isLabel, rounds } = event;
  if (how === 'immune') {
    const isAdjective = /ed$|^(?:prone|asleep|dead|unconscious|shaken)$/.test(name);
    return { verb: 'is immune to', deed: isAdjective ? `being ${name}` : name };
  }
  const isNoun = isLabel ? !/^[a-z]+(?:ed|ing)$/.test(name) : name === 'exhaustion';
  const verbs = isNoun
    ? { gains: 'has', ends: 'no longer has', absent: 'did not have' }
    : { gains: 'is', ends: 'is no longer', absent: 'was not' };
  const gained = present(
    conditionText({ ...event, rounds: undefined }),
    isLabel && '(a label)',
    rounds && `for ${counted(rounds, 'round')}`,
  );
  return { verb: verbs[how], deed: how === 'gains' ? gained.join(' ') : name };
}

export function phraseOf(event: FightEvent): Phrase {
  switch (event.kind) {
    case 'leaves':
      return { final: 'leaves the fight' };
    case 'hit':
      return hitPhrase(event);
    case 'guard':
      if (event.how === 'undecided') {
        const why = event.defence.kind === 'absorption' ? '' : ' without a type';
        return { note: `not applied${why}: ${describeDefence(event.defence)}` };
      }
      return { note: describeDefence({ ...event.defence, amount: event.secret ?? null }) };
    case 'bypassed':
      return { note: `${listed(event.kinds.map((kind) => (kind === 'dr' ? 'DR' : kind)))} bypassed` };
    case 'remark':
      return { [DEEDS.includes(event.what) ? 'deed' : 'note']: remarkText(event.what, event.figure) };
    case 'sapped':
      if (event.of === NEGATIVE_LEVELS) return { deed: `gains ${counted(event.amount, 'negative level')}` };
      return { deed: `loses ${event.amount} ${capitalised(event.of)}` };
    case 'save':
      return { deed: `${event.isMade ? 'makes' : 'fails'} ${demandText(event)}${rollText(event)}` };
    case 'bleeds':
      return { deed: `${event.isStable ? 'stabilises' : 'loses 1 HP'} (${event.secret} on d100)` };
    case 'owes':
      return { asks: `must roll ${demandText(event)}` };
    case 'condition':
      return conditionPhrase(event);
    case 'regenerates':
      if (event.secret === 0) return { deed: 'fails to regenerate' };
      return { deed: present('regenerates', event.secret?.toString()).join(' ') };
    case 'recharge':
      return { final: event.isBack ? `has ${event.name} back` : `is still without ${event.name}` };
    case 'rests': {
      const { gain, dice } = event.secret ?? {};
      return { deed: `takes a ${event.length} rest${gain ? ` and regains ${gain}` : ''}`, note: dice };
    }
    case 'attacks unspent':
      return { final: `has ${counted(event.count, 'attack')} left for another target` };
    case 'healed': {
      if (!event.secret) return { deed: 'is given healing' };
      const { amount, gain, nonlethal = 0, wasDead } = event.secret;
      if (wasDead) return BEYOND_HELP;
      if (nonlethal) return { deed: present(gain && `regains ${gain}`, `sheds ${nonlethal} nonlethal`).join(' and ') };
      return { deed: gain < amount ? `regains ${gain} of ${amount} (at the maximum)` : `regains ${gain}` };
    }
    case 'given temp':
      if (event.secret?.wasDead) return BEYOND_HELP;
      return { deed: present('is given', event.secret?.amount.toString(), 'temporary HP').join(' ') };
    case 'changed':
      return { deed: event.secret?.map(changeText).join('; ') ?? 'is changed' };
    case 'status':
      return { result: event.secret ? numbersText(event.secret) : event.word };
    case 'told':
      return { final: event.secret ?? event.text };
    // These have a shape of their own, in lines.ts.
    case 'joins':
    case 'initiative':
    case 'turn':
    case 'acts':
    case 'attack':
    case 'rider':
      return {};
  }
}
