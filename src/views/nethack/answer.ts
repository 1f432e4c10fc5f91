import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { inlineCode } from '../../discord/replies/markdown.js';
import { heroAdviceOn, type Topic } from '../../games/nethack/advice.js';
import { LATEST_RELEASE, type NetHackRelease } from '../../games/nethack/releases.js';
import type { Status } from '../../games/nethack/status.js';
import type { Game } from '../../games/ruleset.js';
import { clipped, listed, present } from '../../text.js';
import type { Phrase } from '../monster/words.js';

export const COLOURS = { calm: 0x3ba55d, warning: 0xe8a33d, danger: 0xd83c3e } as const;

/** What an answer rests on, beyond its rule. */
export interface Basis {
  /** Each finishes "Assumed: …". */
  readonly assumed?: readonly Phrase[];
  /** Whole sentences, each naming options that were given but play no part. */
  readonly unused?: readonly Phrase[];
  /** A sentence on something odd in what was given. */
  readonly remark?: Phrase;
}

/** Some options as they were typed, from which an answer tells what it assumed or did not use. */
export type Typed<Name extends string> = Readonly<Partial<Record<Name, string | number | boolean>>>;

export function field(name: string, value: string, inline = false): APIEmbedField {
  return { name, value, inline };
}

export function adviceText(release: NetHackRelease, ...topics: Topic[]): string {
  return heroAdviceOn(release, ...topics).join(' ');
}

/** One line with each of 5.0's findings that differs from the one in the same place here. */
export function fiveLine(here: readonly Phrase[], five: readonly Phrase[]): string | undefined {
  const others = five.filter((finding, place) => finding && finding !== here[place]);
  return others.length ? `**NetHack 5.0:** ${others.join('; ')}.` : undefined;
}

export function inFive(release: NetHackRelease, findings: (release: NetHackRelease) => Phrase[]): string | undefined {
  return release.isLatest ? undefined : fiveLine(findings(release), findings(LATEST_RELEASE));
}

/** The closing field, if there is anything to say. */
export function notesField({ assumed = [], unused = [], remark }: Basis, ...remarks: Phrase[]): APIEmbedField[] {
  const assumptions = listed(present(...assumed));
  const lines = present(remark, ...unused, ...remarks, assumptions && `Assumed: ${assumptions}.`);
  return lines.length ? [field('Notes', lines.join('\n'))] : [];
}

export function answerEmbed(game: Game, embed: APIEmbed): APIEmbed {
  return { color: COLOURS.calm, fields: [], footer: { text: game.label }, ...embed };
}

/** A sentence that names those of these options that were given, and why they play no part. */
export function unusedOptions(options: Readonly<Record<string, unknown>>, reason: string): Phrase {
  const names = Object.keys(options).filter((name) => options[name] !== undefined);
  return names.length > 0 && `Not used: ${listed(names.map((name) => `\`${name}\``))}, as ${reason}.`;
}

/** A sentence that names the words of the pasted status lines that were passed over, if any were. */
export function unreadWords({ unread }: Status): Phrase {
  return unread.length > 0 && `Not read in the status: ${inlineCode(clipped(unread.join(' '), 80))}.`;
}
