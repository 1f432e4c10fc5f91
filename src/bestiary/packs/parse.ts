import { EVENT_ID, FAILSAFE_SCHEMA, getScalarValue, load, parseEvents, YAMLException } from 'js-yaml';
import type { z } from 'zod';
import { type ParsedRecord, pinobotPack, toRecord } from '../../games/nethack/pinobot.js';

/** What is wrong with a pack, and on which line, counted from 1. */
export class PackFault extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** So few that what the parser makes of a piece is collected young, before it can swell the heap. */
const MONSTERS_IN_A_PIECE = 25;
/** Aliases can make a small file stand for a vast one. Pinobot writes none. */
const MOST_ALIASES = 1000;

/** Enough to hold the first monster's first line. */
const HEAD_BYTES = 65_536;

function positionsOf(text: string, file: Buffer): number[] {
  const positions = [];
  for (let at = file.indexOf(text); at >= 0; at = file.indexOf(text, at + 1)) positions.push(at);
  return positions;
}

/**
 * Where to cut the list of monsters into documents of their own, since parsing the largest pack whole takes many
 * times its size in memory. A file laid out otherwise than Pinobot's, or with anchors, stays in one piece.
 */
function cutsIn(file: Buffer): number[] {
  const firstMonster = /\n *- name:/.exec(file.toString('latin1', 0, HEAD_BYTES))?.[0];
  const isAnchor = (at: number): boolean => /[:-] +&\w$/.test(file.toString('latin1', at - 80, at + 2));
  if (firstMonster === undefined || positionsOf('&', file).some(isAnchor)) return [];
  return positionsOf(firstMonster, file).filter((_, count) => count > 0 && count % MONSTERS_IN_A_PIECE === 0);
}

function linesBefore(text: string, position: number): number {
  return text.slice(0, position).split('\n').length - 1;
}

/** The position of the key or list item at this path; if that is missing, of the nearest one around it. */
function positionOf(yaml: string, path: readonly PropertyKey[]): number {
  const open: { isMapping: boolean; children: number; key?: PropertyKey }[] = [];
  let position = 0;
  for (const event of parseEvents(yaml, {})) {
    if (event.type === EVENT_ID.POP) open.pop();
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue;
    const parent = open.at(-1);
    const isScalar = event.type === EVENT_ID.SCALAR;
    if (parent && (!parent.isMapping || parent.children % 2 === 0)) {
      parent.key = parent.isMapping && isScalar ? getScalarValue(yaml, event) : parent.children;
      const start = isScalar ? event.valueStart : 'start' in event ? event.start : event.anchorStart;
      if (open.every(({ key }, depth) => key === path[depth])) position = Math.max(position, start);
    }
    if (parent) parent.children += 1;
    if ('start' in event) open.push({ isMapping: event.type === EVENT_ID.MAPPING, children: 0 });
  }
  return position;
}

function described({ path, message, input }: z.core.$ZodIssue): string {
  const key = path.findLast((step) => typeof step === 'string');
  return `${key ? `"${key}"` : 'the file'} ${input === undefined ? 'is missing' : message}`;
}

function parsePiece(file: Buffer, start: number, end: number | undefined): ParsedRecord[] {
  // A later piece starts at the end of a line, for which the added key stands in.
  const yaml = `${start > 0 ? 'monsters:' : ''}${file.toString('utf8', start, end)}`.replace(/\r\n?/g, '\n');
  const fault = (message: string, line: number): PackFault =>
    new PackFault(message, positionsOf('\n', file.subarray(0, start)).length + line + 1);
  try {
    // With `json`, a repeated key is let through, as Pinobot's own reader does.
    const document = load(yaml, { schema: FAILSAFE_SCHEMA, json: true, maxAliases: MOST_ALIASES });
    const pack = pinobotPack.safeParse(document, { reportInput: true });
    const issue = pack.error?.issues[0];
    if (issue) throw fault(described(issue), linesBefore(yaml, positionOf(yaml, issue.path)));
    return pack.data?.monsters.map(toRecord) ?? [];
  } catch (error) {
    throw error instanceof YAMLException ? fault(`not valid YAML: ${error.reason}`, error.mark?.line ?? 0) : error;
  }
}

/** The monsters of a Pinobot variant file in UTF-8, a few at a time. It throws a PackFault at the first thing that is wrong. */
export function* parsePack(file: Buffer): Generator<ParsedRecord> {
  const starts = [0, ...cutsIn(file)];
  for (const [at, start] of starts.entries()) yield* parsePiece(file, start, starts[at + 1]);
}
