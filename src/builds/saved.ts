// What a line must be to be stored, and how a stored one is read.
import { Refusal, unlessRefused } from '../refusal.js';
import { plainCharacters, present, quoted, signed } from '../text.js';
import { type Build, USUAL_EDITION } from './build.js';
import { gameWith } from './line/own-class.js';
import { type LineDefaults, parseBuild, readCharacter } from './line/parse.js';
import { printBuild } from './line/print.js';
import { awaitsRolls } from './total.js';

export interface NamedBuild {
  readonly name: string;
  readonly build: Build;
}

/** A stored line names its game and house rules, so no default plays a part. */
export function parseSaved({ name, line }: { readonly name: string; readonly line: string }): NamedBuild {
  const build = unlessRefused(() => parseBuild(line, { game: USUAL_EDITION }));
  if (build) return { name, build };
  throw new Refusal(
    `Your saved build ${quoted(name)} is damaged in the database. It is kept: /build export shows what is left of it, and you can save over it or delete it.`,
  );
}

export function importedLine(line: string, defaults: LineDefaults): string {
  const { build, unread } = readCharacter(line, defaults);
  // An import has no reply for each build, in which to name a word that is left out. Another game's race
  // passes, since older exports hold some.
  const [stray] = unread().filter(({ text }) => !gameWith(text, build.game, ['race']));
  if (stray) {
    const nearest = stray.nearest ? ` The nearest match is ${stray.nearest}.` : '';
    throw new Refusal(`I cannot count ${quoted(stray.text)}.${nearest} Mend it, or leave it out.`);
  }
  if (awaitsRolls(build)) throw new Refusal('Its method is roll, but it lists no rolls. Roll it with /build save.');
  return printBuild(build);
}

function attackText(label: 'attack' | 'damage', typed = ''): string {
  const text = plainCharacters(typed).replace(/["`]/g, '');
  return text && `${label} "${text}"`;
}

function initiativeText(typed: string): string {
  const bonus = plainCharacters(typed)
    .replaceAll(' ', '')
    .replace(/^1?d20(?=[+-])/i, '');
  if (/^[+-]?\d{1,2}$/.test(bonus)) return `Init ${signed(Number(bonus))}`;
  throw new Refusal(`Give the bonus to initiative, not ${quoted(typed)}.`, { example: 'initiative:+2' });
}

/** Figures for a fight, as a line holds them. */
export function fightingTexts(typed: { ac?: number; initiative?: string; attack?: string; damage?: string }): string[] {
  return present(
    typed.ac !== undefined && `AC ${typed.ac}`,
    typed.initiative && initiativeText(typed.initiative),
    attackText('attack', typed.attack),
    attackText('damage', typed.damage),
  );
}
