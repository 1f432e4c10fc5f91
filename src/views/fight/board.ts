import { button, customId, menu, row } from '../../discord/controls.js';
import { LIMITS } from '../../discord/replies/limits.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Component, Message, Row } from '../../discord/replies/reply.js';
import { isReady, legendaryLeft, limitedAttacks, poolOf } from '../../fight/actions.js';
import { isConfidential } from '../../fight/demands.js';
import { type Combatant, creatureFor, type Fight, monstersIn, whoseTurn } from '../../fight/fight.js';
import { CAUGHT_IN_AN_AREA, type Forecast } from '../../fight/forecast.js';
import { healthWord, isDown, numbersOf, seemsGone } from '../../fight/health.js';
import { likelyTargets } from '../../fight/offers.js';
import { type Actor, isDm, showsNumbers } from '../../fight/permissions.js';
import { difficultyOf } from '../../fight/roster.js';
import { gameById } from '../../games/index.js';
import { capitalised, clipped, counted, figure, listed, present } from '../../text.js';
import { FOUND_PICK } from '../bestiary/found.js';
import { fitting } from '../phone.js';
import { ACT, END, NEXT, OPEN_FORM, OPEN_LOG, QUICK_ATTACK, SHOW, START, UNDO } from './keys.js';
import { boldName, mention } from './lines.js';
import { conditionText, demandText, numbersText } from './phrases.js';

const COLOUR = 0xc0392b;
const ROOM = 3600;
/** A line is cut only past any real combatant's. */
const LONGEST_DETAILS = 1500;
const SAVES_SHOWN = 2;
const MARKS = { Unhurt: '🟢', Hurt: '🟡', Bloodied: '🟠', 'Near death': '🔴', Down: '⚫' } as const;

/** What it has lost and spent. */
function secretDetails(fight: Fight, who: Combatant): string[] {
  const { ac, legendaryUses, legendaryResistances, fastHealing, fastHealingOnly } = creatureFor(who);
  const { scoresLost = {}, negativeLevels, used = {} } = who;
  const partner = fight.combatants.find(({ id }) => id === who.partner);
  const spent = [...limitedAttacks(who).values()].filter((attack) => !isReady(who, attack));
  return present(
    who.hidden && 'hidden',
    who.hidden && ac !== undefined && `AC ${ac}`,
    who.raging && conditionText({ name: 'raging', rounds: who.rage?.rounds }),
    partner && `shielded by ${partner.name}`,
    ...Object.entries(scoresLost).map(([ability, { lost }]) => `${capitalised(ability)} -${lost}`),
    negativeLevels && counted(negativeLevels, 'negative level'),
    ...spent.map((attack) => `${poolOf(attack)} spent`),
    fastHealingOnly && `heal it ${fastHealing} a turn ${fastHealingOnly}`,
    legendaryUses && `legendary ${legendaryLeft(who)} of ${legendaryUses}`,
    legendaryResistances && counted(legendaryResistances - (used.resistance ?? 0), 'resistance'),
  );
}

function combatantLine(fight: Fight, reader: Actor | undefined, who: Combatant): string {
  const word = healthWord(who);
  const open = showsNumbers(fight, reader, who);
  // The saves that a wound calls for tell how much of it got through.
  const owed = who.owes?.filter((demand) => open || !isConfidential(demand)) ?? [];
  const asked = present(
    ...owed.slice(0, SAVES_SHOWN).map(demandText),
    owed.length > SAVES_SHOWN && `${owed.length - SAVES_SHOWN} more`,
  );
  const isGone = open ? who.dead : seemsGone(who);
  const details = present(
    ...(open ? secretDetails(fight, who) : []),
    who.conditions?.map(conditionText).join(', '),
    owed.length > 0 && `🎲 ${asked.join(', ')}`,
    who.game !== fight.game && gameById(who.game).label,
  );
  const mark = who.id === fight.turn?.who && !fight.ended ? '▶️' : MARKS[word];
  const head = `${mark} ${boldName(who.name)} ${open ? numbersText(numbersOf(who)) : word}`;
  return present(head, !isGone && escapeText(clipped(details.join(' · '), LONGEST_DETAILS))).join(' · ');
}

export function historyButtons({ steps, stamp }: Fight): Component[] {
  return [button('Log', customId(OPEN_LOG, [])), button('Undo', customId(UNDO, [steps, stamp]))];
}

/** One pick makes the usual attack of whoever's turn it is. */
function quickAttackRows(fight: Fight): Row[] {
  const acting = whoseTurn(fight);
  const targets = acting ? likelyTargets(fight, acting, LIMITS.choices).filter((who) => !seemsGone(who)) : [];
  if (!acting || !fight.turn || targets.length === 0) return [];
  const options = targets.map(({ name }) => ({ label: name, value: name }));
  return [row(menu(`${acting.name} attacks…`, customId(QUICK_ATTACK, [fight.turn.round, acting.id]), options))];
}

function statBlockRows({ combatants }: Fight): Row[] {
  const kinds = combatants.flatMap(({ name, monster }) =>
    monster ? [[`${monster.game}/${monster.id}`, name.replace(/ \d+$/, '')] as const] : [],
  );
  const options = [...new Map(kinds)].slice(0, LIMITS.choices).map(([value, label]) => ({ label, value }));
  return options.length > 0 ? [row(menu('Open a stat block', customId(FOUND_PICK, []), options))] : [];
}

/** No row is wider than a phone. */
function controlRows(fight: Fight, more: number | undefined): Row[] {
  const paging = more === undefined ? [] : [button('More', customId(SHOW, [more]))];
  const reading = row(button('Numbers', customId(SHOW, [0])), ...historyButtons(fight), ...paging);
  if (fight.ended || !fight.combatants.length) return [reading];
  const { turn, steps, stamp } = fight;
  const monsters = monstersIn(fight);
  const isWon = monsters.length > 0 && monsters.every(isDown);
  const onward = turn ? customId(NEXT, [turn.round, turn.who]) : customId(START, []);
  return [
    ...(isWon ? [row(button('End the fight', customId(END, [steps, stamp])))] : quickAttackRows(fight)),
    row(
      button(turn ? 'Next' : 'Start', onward, { style: 'primary' }),
      button('Attack', customId(OPEN_FORM, ['attack']), { style: 'danger' }),
      button('Damage', customId(ACT, ['damage', 0])),
      button('Heal', customId(ACT, ['heal', 0]), { style: 'success' }),
    ),
    row(
      button('Save', customId(OPEN_FORM, ['save'])),
      button('Condition', customId(OPEN_FORM, ['condition'])),
      button('Temp HP', customId(ACT, ['temp', 0])),
    ),
    reading,
  ];
}

function difficultyLine(fight: Fight): string | undefined {
  const rated = difficultyOf(fight);
  if (!rated) return undefined;
  if ('challenges' in rated) return `Challenge ratings: ${escapeText(clipped(rated.challenges.join(', '), 200))}`;
  if ('unlevelled' in rated)
    return `-# For a difficulty: \`/fight set level:\` for ${escapeText(clipped(rated.unlevelled.join(', '), 100))}`;
  const counts =
    rated.adjustedXp !== undefined && rated.adjustedXp !== rated.xp && `counts as ${figure(rated.adjustedXp)}`;
  const unrated = rated.unrated > 0 && `${counted(rated.unrated, 'monster')} with no XP left out`;
  return `Difficulty: **${rated.rating}** (${present(`${figure(rated.xp)} XP`, counts, unrated).join(', ')})`;
}

function titleOf(fight: Fight): string {
  const acting = whoseTurn(fight);
  if (fight.ended) return 'The fight is over';
  return acting ? `Round ${fight.turn?.round} · ${escapeText(acting.name)}’s turn` : 'Fight';
}

/** Private for its reader, if it has one. Only then can it hold hidden numbers. `from` is the first combatant to list. */
export function boardView(fight: Fight, reader: Actor | undefined, from = 0): Message {
  const all = fight.combatants.slice(from).map((who) => combatantLine(fight, reader, who));
  const shown = fitting(all, ROOM);
  const left = all.length - shown.length;
  const isDms = reader !== undefined && isDm(fight, reader);
  const description = present(
    shown.join('\n') || 'Nobody is here.',
    left && `…and ${left} under More`,
    isDms && difficultyLine(fight),
    fight.dm === null ? '-# No DM: the next to add a monster takes over.' : `-# DM: ${mention(fight.dm)}`,
  ).join('\n');
  const embed = { color: COLOUR, title: titleOf(fight), description, footer: { text: gameById(fight.game).label } };
  const components = [
    ...controlRows(fight, left ? from + shown.length : undefined),
    ...(isDms ? statBlockRows(fight) : []),
  ];
  return { embeds: [embed], components, private: reader !== undefined };
}

/** A simulation does not earn decimals, and can never show that anything is sure. */
function roughly(chance: number): string {
  if (chance > 0.99) return 'nearly 100%';
  return chance < 0.01 ? 'nearly 0%' : `${Math.round(chance * 100)}%`;
}

function forecastText({ runs, win, low, high, likeliestToDrop }: Forecast): string {
  return present(
    `**${roughly(win)}** to win (margin: ${Math.floor(low * 100)} to ${Math.ceil(high * 100)}%)`,
    likeliestToDrop
      ? `Likeliest to drop: ${boldName(likeliestToDrop.name)}, ${roughly(likeliestToDrop.chance)}`
      : 'Nobody dropped.',
    `-# Simulated ${figure(runs)} times from here. Characters repeat their last attack on the weakest monster. ` +
      `Monsters pick at random, and an area catches ${CAUGHT_IN_AN_AREA}. No spells, healing or retreat; unknown saves are +0.`,
  ).join('\n');
}

export function withForecast(board: Message, forecast: Forecast | undefined): Message {
  const value = forecast ? forecastText(forecast) : 'This fight is too large to simulate.';
  const fields = [{ name: 'The party’s chance', value }];
  return { ...board, embeds: board.embeds?.map((embed) => ({ ...embed, fields })) };
}

export function withForecastNeeds(board: Message, lacking: readonly Combatant[]): Message {
  const names = escapeText(clipped(listed(lacking.map(({ name }) => name)), 120));
  const hint = `\n-# The party’s chance needs an AC and an attack for ${names}.`;
  return { ...board, embeds: board.embeds?.map((embed) => ({ ...embed, description: embed.description + hint })) };
}
