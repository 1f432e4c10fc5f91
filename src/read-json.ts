// JSON as editors save it, perhaps with comments or a trailing comma.
import type { ParseError } from 'jsonc-parser';
import type { z } from 'zod';
import { decodeText } from './decode-text.js';
import { Refusal } from './refusal.js';
import { quoted } from './text.js';

/** Left over from copying a file out of a chat. */
const CODE_FENCE = /^```\w*$/gm;

/** More than a full export has, and few enough to parse without holding up the bot. */
const MAX_WORDS = 60_000;

function notJson(text: string, offset: number): Refusal {
  const number = text.slice(0, offset).split('\n').length;
  const [rest = ''] = text.slice(offset).split('\n', 1);
  const where = rest ? `at ${quoted(rest.replace(/\p{C}/gu, '?'))}` : 'which ends too soon';
  return new Refusal(`That file is not valid JSON: see line ${number}, ${where}.`);
}

/** A small file, which may be read while others wait. */
export async function readJsonFile(bytes: Uint8Array): Promise<unknown> {
  const text = decodeText(bytes);
  if (text.split(/[\s,]+/, MAX_WORDS).length === MAX_WORDS)
    throw new Refusal('That file holds far more than an export.');
  return readJson(text);
}

export async function readJson(source: string): Promise<unknown> {
  const text = source
    .replaceAll('\uFEFF', '')
    .replaceAll('\u00A0', ' ')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
  if (text.trim() === '') throw new Refusal('That file is empty.');

  const { parse } = await import('jsonc-parser');
  const faults: ParseError[] = [];
  try {
    const json: unknown = parse(text, faults, { allowTrailingComma: true });
    if (faults[0]) throw notJson(text, faults[0].offset);
    return json;
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('That file is nested far deeper than an export.') : error;
  }
}

/** For JSON that a program wrote. Undefined if it is damaged, or does not fit the schema. */
export function jsonAs<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
