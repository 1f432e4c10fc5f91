import { z } from 'zod';
import { printCharacter, printTaken } from '../../builds/line/print.js';
import type { Choice, Optimum } from '../../builds/optimiser/optimise.js';
import { planOf } from '../../builds/optimiser/plan.js';
import type { Request } from '../../builds/optimiser/request.js';
import type { Sheet } from '../../builds/total.js';
import { button, controlKey, customId } from '../../discord/controls.js';
import type { MessageReply } from '../../discord/replies/reply.js';
import { characterRulesOf } from '../../games/index.js';
import { capitalised, figure, listed, present, signed } from '../../text.js';
import { column } from './breakdown.js';
import { BUILD_COLOR, buildTitle, calcView, type Section } from './calc.js';

// Both read the build back from the message's Build field, which holds the rest of the request.
export const planKey = controlKey('build.plan', z.tuple([]));
/** The gold, whether the race was given, whether the goal was raging, and the classes that were asked for. */
export const whyKey = controlKey('build.why', z.tuple([z.int().min(0), z.boolean(), z.boolean(), z.string()]));

function words({ kind, name, price }: Choice): string {
  if (kind === 'race') return `${name}, not human`;
  if (kind === 'increases') return `Con increases (${name})`;
  return capitalised(price ? `${name} (${figure(price)} gp)` : name);
}

function choiceLines(choices: readonly Choice[]): string[] {
  return column(choices.map((choice) => ({ figure: signed(choice.worth), words: words(choice) })));
}

function groundRules({ game, baseCon, gold, gear, race = 'Any core race', classes = [] }: Request): string {
  const edition = characterRulesOf(game);
  if (edition.improvements) {
    return [
      `Base Con ${baseCon}, before race or background. Fixed dice. ${race}, and any mix of the ${edition.classes.length} classes, with their prerequisites taken as met.`,
      `Each improvement is +2 Con or Tough${edition.boonsFrom ? `, or from level ${edition.boonsFrom} an epic boon` : ''}. No spells, and ${gear ? 'only the gear given' : 'no magic items'}.`,
    ].join(' ');
  }
  return present(
    `Base Con ${baseCon}. Up to ${figure(gold)} gp goes on Con items, and a sorcerer or wizard buys a toad besides.`,
    `${race}; core classes, with entry requirements met. One alignment, and no XP penalty.`,
    'Every increase goes to Con and every free feat to Toughness. Other scores and skills are taken to suffice.',
    classes.length > 0 && `Also ${listed(classes)}, by the die alone.`,
  ).join(' ');
}

function runnersUpField({ goal }: Request, { runnersUp }: Optimum): Section {
  const lines = column(runnersUp.map(({ name, score }) => ({ figure: figure(score), words: name })));
  return { name: goal === 'raging' ? 'Runners-up, raging' : 'Runners-up', lines, rank: 0 };
}

const WORTH = 'What each choice is worth';

export function optimumView(request: Request, optimum: Optimum, sheet: Sheet): MessageReply {
  const { gold, race, goal, classes = [] } = request;
  const worth = choiceLines([...optimum.foundations, ...optimum.additions]);
  return calcView(sheet, {
    title: `${figure(optimum.score)} HP${goal === 'raging' ? ' raging' : ''}: ${printCharacter(sheet.build)}`,
    lead: 'The most there is, by exact search.',
    sections: [{ name: WORTH, lines: worth, rank: 4.5 }, runnersUpField(request, optimum)],
    buttons: [
      button('Plan', customId(planKey, []), { style: 'primary' }),
      button('Why', customId(whyKey, [gold, race !== undefined, goal === 'raging', classes.join('/')])),
    ],
  });
}

export function whyView(request: Request, optimum: Optimum, { build }: Sheet): MessageReply {
  const { foundations, additions } = optimum;
  const against =
    foundations.length > 0
      ? 'A class is set against the best build without it.'
      : 'Each is set against this build without it.';
  const fields = [
    { name: WORTH, value: [...choiceLines([...foundations, ...additions]), `*${against}*`].join('\n') },
    { name: 'Ground rules', value: groundRules(request) },
  ];
  return { embeds: [{ title: buildTitle(build), color: BUILD_COLOR, fields }] };
}

export function planView(sheet: Sheet): MessageReply {
  const { build, total } = sheet;
  const increase = `Con +${characterRulesOf(build.game).increase.bonus}`;
  const rows = planOf(sheet).map((step, index) => {
    const takes = step.takes.map(printTaken);
    return {
      figure: `${String(index + 1).padEnd(2)}${figure(step.total).padStart(6)}`,
      words: present(`**${step.of.name}**`, step.increase && increase, ...takes).join(', '),
    };
  });
  const gear = build.extras.filter(({ extra }) => extra.kind === 'gear').map(printTaken);
  const last = gear.length > 0 ? [{ figure: figure(total), words: `with ${listed(gear)}` }] : [];
  const description = ['Each level, its hit points and what to take.', ...column([...rows, ...last])].join('\n');
  return { embeds: [{ title: `Plan: ${printCharacter(build)}`, color: BUILD_COLOR, description }] };
}
