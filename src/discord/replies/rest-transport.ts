// Requests to Discord, straight through the HTTP client that discord.js uses. Its own REST class adds queues, abort
// signals and streams, which cost more than most answers do, and interaction routes need none of them.

import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, DefaultUserAgent, RESTJSONErrorCodes, Routes } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher } from 'undici';
import { z } from 'zod';
import { jsonAs } from '../../read-json.js';
import type { Files, Transport } from './reply.js';

const TIMEOUT_MS = 5000;
const ATTEMPTS = 4;
const PAUSE_MS = 100;
const LONGEST_RATE_LIMIT_MS = 10_000;
/** For a 429 that names no wait, as from a proxy. */
const UNSTATED_RATE_LIMIT_MS = 1000;

const JSON_HEADERS = ['user-agent', DefaultUserAgent, 'content-type', 'application/json'];
const FILE_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.json': 'application/json',
  '.txt': 'text/plain',
};

const complaint = z
  .object({ message: z.string(), code: z.number(), retry_after: z.number(), errors: z.unknown() })
  .partial();

/** An answer that is not a success. It holds nothing of the request, whose path has the token in it. */
class DiscordError extends Error {
  override readonly name = 'DiscordError';
  readonly code: number | undefined;
  /** Zero unless Discord said how long to wait. */
  readonly retryAfterMs: number;

  constructor(
    readonly status: number,
    headers: readonly string[],
    text: string,
  ) {
    // A proxy answers with a page of its own, or nothing.
    const { message = `HTTP ${status}`, code, retry_after = 0, errors } = jsonAs(complaint, text) ?? {};
    super(errors ? `${message} ${JSON.stringify(errors)}` : message);
    this.code = code;
    const stated = headers.find((_, at) => at % 2 === 1 && headers[at - 1]?.toLowerCase() === 'retry-after');
    this.retryAfterMs = 1000 * Math.max(Number(stated) || 0, retry_after);
  }
}

type Content = Pick<Dispatcher.DispatchOptions, 'headers' | 'body'>;

async function multipart(body: unknown, files: Files): Promise<Content> {
  const form = new FormData();
  for (const [index, { name, data }] of files.entries()) {
    const type = FILE_TYPES[extname(name)];
    form.append(`files[${index}]`, new Blob([data], { type }), name);
  }
  form.append('payload_json', JSON.stringify(body));
  const encoded = new Response(form);
  return {
    headers: ['user-agent', DefaultUserAgent, 'content-type', encoded.headers.get('content-type') ?? ''],
    body: Buffer.from(await encoded.arrayBuffer()),
  };
}

/** Resolves when Discord has taken the request. */
type Send = (method: Dispatcher.HttpMethod, route: string, body?: unknown, files?: Files) => Promise<void>;

function createSender(apiUrl: string): Send {
  const { origin, pathname } = new URL(`${apiUrl}/v10`);
  const dispatch = (method: Dispatcher.HttpMethod, route: string, { headers, body }: Content): Promise<void> =>
    new Promise((resolve, reject) => {
      let failure: { status: number; headers: string[]; chunks: Buffer[] } | undefined;
      getGlobalDispatcher().dispatch(
        { origin, method, path: pathname + route, headers, body, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS },
        {
          onConnect() {},
          onHeaders(status, received) {
            if (status >= 300) failure = { status, headers: received.map(String), chunks: [] };
            return true;
          },
          onData(chunk) {
            failure?.chunks.push(Buffer.from(chunk));
            return true;
          },
          onComplete() {
            if (!failure) return resolve();
            reject(new DiscordError(failure.status, failure.headers, Buffer.concat(failure.chunks).toString()));
          },
          onError: reject,
        },
      );
    });
  return (method, route, body, files) =>
    files?.length
      ? multipart(body, files).then((content) => dispatch(method, route, content))
      : dispatch(method, route, { headers: JSON_HEADERS, body: JSON.stringify(body) });
}

function hasCode(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordError && error.code === code;
}

/**
 * Sends again after a 429, which Discord did not act on. After a 5xx, a lost socket or a hang it may have, so only what
 * is `repeatable` goes again.
 */
async function withRetries(kind: 'repeatable' | 'once', send: () => Promise<void>): Promise<void> {
  let mayHaveArrived = false;
  for (let attempt = 1; ; attempt++) {
    try {
      return await send();
    } catch (error) {
      // It was our own earlier attempt that answered, so the edit or follow-up is still ours to send.
      if (mayHaveArrived && hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return;
      const turnedDown = error instanceof DiscordError && error.status < 500;
      const limited = turnedDown && error.status === 429;
      const wait = limited ? error.retryAfterMs || UNSTATED_RATE_LIMIT_MS : PAUSE_MS * attempt;
      const passing = limited || (kind === 'repeatable' && !turnedDown);
      if (!passing || attempt === ATTEMPTS || wait > LONGEST_RATE_LIMIT_MS) throw error;
      mayHaveArrived ||= !limited;
      await sleep(wait);
    }
  }
}

/**
 * Answers through the interaction's own token, which works in servers that the bot is not in. These routes are exempt
 * from the global rate limit, and each token's own bucket sees only its few requests, one after another.
 */
export function createRestTransport(apiUrl: string = DefaultRestOptions.api): Transport {
  const send = createSender(apiUrl);
  return {
    respond: ({ id, token }, body, files) =>
      withRetries('repeatable', () => send('POST', Routes.interactionCallback(id, token), body, files)),
    editOriginal: ({ application_id, token }, body, files) =>
      withRetries('repeatable', () => send('PATCH', Routes.webhookMessage(application_id, token), body, files)),
    deleteOriginal: ({ application_id, token }) =>
      withRetries('repeatable', () => send('DELETE', Routes.webhookMessage(application_id, token))).catch(
        (error: unknown) => {
          // An earlier attempt or a moderator has deleted it.
          if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
        },
      ),
    followUp: ({ application_id, token }, body, files) =>
      withRetries('once', () => send('POST', Routes.webhook(application_id, token), body, files)),
  };
}
