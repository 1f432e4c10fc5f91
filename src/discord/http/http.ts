import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import pTimeout from 'p-timeout';
import { z } from 'zod';
import type { Log } from '../../log.js';
import { jsonAs } from '../../read-json.js';
import { isInteraction } from '../interaction.js';
import type { Transport } from '../replies/reply.js';
import type { Router } from '../router.js';
import type { Metrics } from './metrics.js';
import { createSignatureCheck, type SignatureCheck } from './signature.js';

/** A click brings its whole message along, which stays far below this. */
export const BODY_LIMIT = 256 * 1024;
const REQUEST_TIMEOUT_MS = 5000;
/** Longer than the 60 seconds of most load balancers, so that they close first and never reuse a dying socket. */
const KEEP_ALIVE_MS = 65_000;
/** After this, Discord has given up on a request. */
const ANSWER_DEADLINE_MS = 3000;
/** The 202 waits no longer on a slow Discord, or a load balancer would take this replica for a hung one. */
const ACCEPT_WITHIN_MS = 2500;
/** Inside the one second that Kubernetes gives a probe. */
const HEALTH_WITHIN_MS = 750;

const typed = z.object({ type: z.number() });

export interface HttpParts {
  readonly host: string;
  readonly port: number;
  readonly publicKey: string;
  readonly router: Router;
  readonly transport: Transport;
  readonly metrics: Metrics;
  readonly databaseIsUp: () => Promise<boolean>;
  readonly log: Log;
  /** How long a client may take to send its request. */
  readonly requestTimeout?: number;
}

export interface HttpFront {
  readonly port: number;
  /** Takes no more connections, and settles when the requests under way are answered. */
  close(): Promise<void>;
}

interface Response {
  readonly status: number;
  readonly body?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

function json(value: unknown): Response {
  return { status: 200, body: JSON.stringify(value), headers: { 'content-type': 'application/json' } };
}

/** Undefined once the body is past the limit. The rest is discarded, not kept. */
function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > BODY_LIMIT) return resolve(undefined);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > BODY_LIMIT) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

async function interact(request: IncomingMessage, isSigned: SignatureCheck, parts: HttpParts): Promise<Response> {
  const body = await readBody(request);
  if (!body) return { status: 413, body: `The body is over ${BODY_LIMIT} bytes.` };
  if (!isSigned(request.headers['x-signature-ed25519'], request.headers['x-signature-timestamp'], body)) {
    return { status: 401, body: 'The signature is missing, wrong or stale.' };
  }
  const payload = jsonAs(z.unknown(), body.toString());
  if (typed.safeParse(payload).data?.type === InteractionType.Ping) return json({ type: InteractionResponseType.Pong });
  const notOurs = { status: 400, body: 'The body is not an interaction in JSON.' };
  if (!isInteraction(payload)) return notOurs;

  // The answer goes by the callback route, as on the gateway: an inline one reports no error and takes no large file.
  const accepted = { status: 202 };
  const answered = new Promise<Response>((resolve) => {
    const respond: Transport['respond'] = (...sent) =>
      parts.transport.respond(...sent).finally(() => resolve(accepted));
    parts.router(payload, { ...parts.transport, respond }).then((handled) => resolve(handled ? accepted : notOurs));
  });
  return pTimeout(answered, { milliseconds: ACCEPT_WITHIN_MS, fallback: () => accepted });
}

type Endpoint = readonly [methods: readonly string[], answer: (request: IncomingMessage) => Promise<Response>];

function endpointsOf(parts: HttpParts): Map<string, Endpoint> {
  const isSigned = createSignatureCheck(parts.publicKey);
  const { registry } = parts.metrics;
  // Lookups and rolls work without the database, so its being down must not take every replica out of service.
  const health = async (): Promise<Response> => {
    const isUp = await pTimeout(parts.databaseIsUp(), { milliseconds: HEALTH_WITHIN_MS, message: false });
    return json({ status: 'ok', database: isUp ? 'up' : 'down' });
  };
  const metrics = async (): Promise<Response> => ({
    status: 200,
    body: await registry.metrics(),
    headers: { 'content-type': registry.contentType },
  });
  return new Map<string, Endpoint>([
    ['/interactions', [['POST'], (request) => interact(request, isSigned, parts)]],
    ['/healthz', [['GET', 'HEAD'], health]],
    ['/metrics', [['GET', 'HEAD'], metrics]],
  ]);
}

async function responseTo(request: IncomingMessage, endpoints: Map<string, Endpoint>): Promise<Response> {
  const endpoint = endpoints.get(request.url?.replace(/\/?(\?.*)?$/, '') ?? '');
  if (!endpoint) return { status: 404, body: 'Not found.' };
  const [methods, run] = endpoint;
  return methods.includes(request.method ?? '')
    ? run(request)
    : { status: 405, headers: { allow: methods.join(', ') } };
}

export async function serveHttp(parts: HttpParts): Promise<HttpFront> {
  const { requestTimeout = REQUEST_TIMEOUT_MS, log, metrics } = parts;
  const endpoints = endpointsOf(parts);
  const server = createServer({
    requestTimeout,
    headersTimeout: requestTimeout,
    connectionsCheckingInterval: requestTimeout / 5,
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
  server.on('request', async (request: IncomingMessage, response: ServerResponse) => {
    const { status, body, headers } = await responseTo(request, endpoints).catch((error: unknown): Response => {
      log[request.complete ? 'error' : 'debug']({ error }, 'A request broke off');
      return { status: request.complete ? 500 : 408 };
    });
    metrics.responses.inc({ status });
    response.writeHead(status, { ...headers, ...(!server.listening && { connection: 'close' }) }).end(body);
  });
  await once(server.listen(parts.port, parts.host), 'listening');
  server.on('error', (error) => log.error({ error }, 'A connection could not be accepted'));
  const address = server.address();
  return {
    port: address && typeof address === 'object' ? address.port : parts.port,
    close() {
      // A closing server no longer times out slow clients.
      setTimeout(() => server.closeAllConnections(), requestTimeout + ANSWER_DEADLINE_MS).unref();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
