// A death that has begun: the time left, and what to do.

import type { APIEmbed } from 'discord-api-types/v10';
import { z } from 'zod';
import { button, controlKey, customId } from '../../discord/controls.js';
import type { Component } from '../../discord/replies/reply.js';
import type { Emergency } from '../../games/nethack/emergencies.js';
import type { NetHackRelease } from '../../games/nethack/releases.js';
import { listed, present } from '../../text.js';
import { COLOURS, field } from './answer.js';

/** The release and the emergency. */
export const EMERGENCY = controlKey('emergency', z.tuple([z.string(), z.string()]));

function heading({ name, left }: Emergency): string {
  return `${name}: ${left}`;
}

/** For a reply about something else: the first cure of the most urgent, and the names of the rest. */
export function alarmLines([first, ...others]: readonly Emergency[]): string[] {
  return present(
    first && `🚨 **${first.name}.** ${first.remedies[0]}.`,
    others.length > 0 && `🚨 Also **${listed(others.map(({ name }) => name.toLowerCase()))}**.`,
  );
}

const MOST_BUTTONS = 2;

/** To all the cures of the most urgent ones. */
export function emergencyButtons(game: NetHackRelease, alarms: readonly Emergency[]): Component[] {
  return alarms
    .slice(0, MOST_BUTTONS)
    .map(({ id, name }, place) =>
      button(place === 0 ? 'All cures' : name, customId(EMERGENCY, [game.id, id]), { style: 'danger' }),
    );
}

/** The most urgent in full, with any that has the same cures. Each of the others gets its first cure. */
export function emergencyEmbed(game: NetHackRelease, first: Emergency, others: readonly Emergency[]): APIEmbed {
  const alike = others.filter(({ remedies }) => remedies.join() === first.remedies.join());
  const rest = others.filter((each) => !alike.includes(each));
  const steps = first.remedies.map((remedy, place) => `${place + 1}. ${place === 0 ? `**${remedy}**` : remedy}`);
  return {
    title: heading(first),
    description: [...alike.map((each) => `**Or ${each.name.toLowerCase()}: ${each.left}**`), ...steps].join('\n'),
    color: COLOURS.danger,
    fields: [
      field('What is happening', [first, ...alike].map(({ danger }) => danger).join('\n')),
      ...rest.map((each) => field(heading(each), `${each.remedies[0]}.`)),
    ],
    footer: { text: game.label },
  };
}
