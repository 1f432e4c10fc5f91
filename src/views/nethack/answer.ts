import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { inlineCode } from '../../discord/replies/markdown.js';
import { LATEST_RELEASE, type NetHackRelease, RELEASES } from '../../games/nethack/releases.js';
import type { Game } from '../../games/ruleset.js';
import { clipped, listed } from '../../text.js';

export type NetHackGame = Game<NetHackRelease>;

export const COLOURS = { calm: 0x3ba55d, warning: 0xe8a33d, danger: 0xd83c3e } as const;

/** What an answer rests on, beyond its rule. */
export interface Basis {
  /** Each finishes "Assumed: …". */
  readonly assumed?: readonly string[];
  /** Whole sentences, each naming options that were given but play no part. */
  readonly unused?: readonly string[];
  /** A sentence on something odd in what was given. */
  readonly remark?: string;
}

export function field(name: string, value: string, inline = false): APIEmbedField {
  return { name, value, inline };
}

/** The parts that apply, as one paragraph. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** One line with each of 5.0's findings that differs from the one in the same place here. */
export function fiveLine(here: readonly string[], five: readonly string[]): string | undefined {
  const others = five.filter((finding, place) => finding && finding !== here[place]);
  return others.length ? `**NetHack 5.0:** ${others.join('; ')}.` : undefined;
}

export function inFive(release: NetHackRelease, findings: (release: NetHackRelease) => string[]): string | undefined {
  return RELEASES[release].isLatest ? undefined : fiveLine(findings(release), findings(LATEST_RELEASE.id));
}

/** The closing field, if there is anything to say. */
export function notesField(
  { assumed = [], unused = [], remark }: Basis,
  ...remarks: (string | undefined)[]
): APIEmbedField[] {
  const lines = [remark, ...unused, ...remarks, assumed.length > 0 && `Assumed: ${listed(assumed)}.`].filter(Boolean);
  return lines.length ? [field('Notes', lines.join('\n'))] : [];
}

export function answerEmbed(
  game: Game,
  title: string,
  fields: APIEmbedField[],
  color: number = COLOURS.calm,
): APIEmbed {
  return { title, color, fields, footer: { text: game.label } };
}

/** A sentence that names those of these options that were given, and why they play no part. */
export function unusedOptions(options: Readonly<Record<string, unknown>>, reason: string): string[] {
  const names = Object.keys(options).filter((name) => options[name] !== undefined);
  return names.length ? [`Not used: ${listed(names.map((name) => `\`${name}\``))}, as ${reason}.`] : [];
}

/** A sentence that names the words of the pasted status lines that were passed over, if any were. */
export function unreadWords(words: readonly string[]): string[] {
  return words.length > 0 ? [`Not read in the status: ${inlineCode(clipped(words.join(' '), 80))}.`] : [];
}
