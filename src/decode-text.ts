// The one place where a file's bytes become text: UTF-8, or UTF-16 with a byte order mark.
// Nothing is guessed: detectors take English prose in UTF-8 with an accent or two for Latin-1, and garble it in silence.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from './refusal.js';

/** What another encoding leaves in the text: the replacement character, or the zeros of unmarked UTF-16. */
const MISREAD = /[\uFFFD\0]/;

/** For a reader that needs only a part of the text, or has only a part of the file. */
export function decodeUnchecked(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** `file` is what the refusal calls it. */
export function checkedText(text: string, file: string): string {
  const offset = text.search(MISREAD);
  if (offset < 0) return text;
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  throw new Refusal(`${file} is not UTF-8 text: see line ${line}. Save it with the encoding UTF-8.`);
}

export function decodeText(bytes: Uint8Array, file = 'That file'): string {
  return checkedText(decodeUnchecked(bytes), file);
}
