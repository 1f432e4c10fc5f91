import type { APIEmbed } from 'discord-api-types/v10';

export const PHONE_SCREEN = 25;
const PHONE_WIDTH = 42;

/** About how many lines some markdown takes on a phone. */
export function phoneLines(markdown: string): number {
  // Layouts ask again and again, mostly of one short line.
  if (markdown.length <= PHONE_WIDTH && /^[*_]*\w[^\n]*$/.test(markdown)) return 1;
  let total = 0;
  for (const line of markdown.replace(/\\(.)|```\n|\n```|[*`]|~~/g, '$1').split('\n'))
    total += Math.ceil(line.length / PHONE_WIDTH);
  return total;
}

export function fitsPhone({ author, title, description, fields = [], footer }: APIEmbed): boolean {
  const texts = [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text];
  return phoneLines(texts.filter(Boolean).join('\n')) <= PHONE_SCREEN;
}

/** As many of the texts as fit in so many characters, each with a gap after it, and at least one. */
export function fitting(texts: readonly string[], room: number, gap = 1): string[] {
  let used = 0;
  return texts.filter((text, index) => {
    used += text.length + gap;
    return index === 0 || used <= room;
  });
}
