import type { Message } from '../../discord/replies/reply.js';
import { DAMAGED } from '../../store/fights.js';

export const STORE_COLOUR = 0x5865f2;

export const STARTED_OVER = `This is a new fight. The one before ${DAMAGED}`;
export const LOG_CUT_SHORT = `This page stops at a step that ${DAMAGED}`;

/** A short answer. Both texts are markdown. */
export function notice(title: string, description: string): Message {
  return { embeds: [{ title, description, color: STORE_COLOUR }] };
}
