import { setFlagsFromString } from 'node:v8';
import { DiscordAPIError, RateLimitError, REST, RESTJSONErrorCodes } from 'discord.js';
import pTimeout from 'p-timeout';
import { type Services, servicesFor } from '../commands/common/services.js';
import { commands, controls } from '../commands/index.js';
import { joinGateway } from '../src/discord/gateway/gateway.js';
import { allowsUserInstall, fetchApplication, inviteLink, registerCommands } from '../src/discord/registration.js';
import { createRestTransport } from '../src/discord/replies/rest-transport.js';
import { createRouter, type Router } from '../src/discord/router.js';
import { createRateLimit } from '../src/discord/user-limits.js';
import type { Log } from '../src/log.js';
import { Refusal } from '../src/refusal.js';
import { counted } from '../src/text.js';
import type { Settings } from './settings.js';

/** Inside the 30 seconds that the compose file, the systemd unit and Kubernetes allow. */
const DRAIN_TIMEOUT_MS = 25_000;
/** Replicas that start together may have to wait a minute to register. The library by itself would wait for ever. */
const LONGEST_RATE_LIMIT_MS = 65_000;
const RATE_LIMITS_WAITED = 5;

export interface BotParts {
  readonly mode: 'gateway' | 'serve';
  readonly settings: Settings;
  readonly services: Services;
  readonly log: Log;
  /** Settles when the bot is told to stop. */
  readonly stopped: Promise<void>;
}

/** One way for interactions to come in. */
interface Front {
  readonly lost?: Promise<never>;
  close(): Promise<void>;
}

function detailOf(error: Error): string {
  if (error instanceof RateLimitError) {
    return `it is rate limiting the bot. Try again in ${counted(Math.ceil(error.retryAfter / 60_000) || 1, 'minute')}`;
  }
  if (error.name === 'AbortError') return 'it did not answer';
  if (error.name === 'ZodError') return 'its answer was not understood';
  return error.message || ('code' in error ? String(error.code) : error.name);
}

function explained(error: unknown, settings: Settings): never {
  if (error instanceof Refusal || !(error instanceof Error)) throw error;
  if (error instanceof DiscordAPIError && error.status === 401) {
    throw new Refusal('Discord rejected DISCORD_TOKEN. Get a new one in the developer portal, under Bot, Reset Token.');
  }
  if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess && settings.guildId) {
    throw new Refusal('The bot is not in the server of DISCORD_GUILD_ID. Invite it there, then start it again.');
  }
  throw new Refusal(
    `Could not set up with Discord${settings.apiUrl ? ' at DISCORD_API_URL' : ''}: ${detailOf(error)}.`,
  );
}

async function register(rest: REST, { mode, settings, log }: BotParts): Promise<void> {
  const application = await fetchApplication(rest);
  console.log(`Add the bot to a server: ${inviteLink(application, 'server')}`);
  console.log(
    allowsUserInstall(application)
      ? `Add it to your account, to use anywhere: ${inviteLink(application, 'account')}`
      : 'To use it in any server or DM too, tick User Install in the developer portal, under Installation.',
  );
  if (mode === 'gateway' && application.interactions_endpoint_url) {
    throw new Refusal(
      'The application has an Interactions Endpoint URL, so the gateway would get no commands. Clear it in the developer portal, or run `hitdice serve`.',
    );
  }
  if (mode === 'serve' && application.verify_key && application.verify_key !== settings.publicKey?.toLowerCase()) {
    log.warn({}, "DISCORD_PUBLIC_KEY is not this application's, so Discord's requests will get 401");
  }
  const result = await registerCommands(rest, application, commands, settings.guildId);
  log.info({ commands: commands.length, guildId: settings.guildId }, `The commands are ${result}`);
}

async function openGateway(rest: REST, token: string, router: Router, { settings, log }: BotParts): Promise<Front> {
  // discord.js would read these by itself, and knows fewer ways to write them.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  const transport = createRestTransport(settings.apiUrl);
  const onInteraction = (interaction: Parameters<Router>[0]): void => void router(interaction, transport);
  const gateway = await joinGateway(rest, { ...settings, token, log, onInteraction });
  const ready = gateway.ready.then(() => log.info({}, 'Connected to the gateway'));
  return { lost: ready.then(() => gateway.lost).catch((error) => explained(error, settings)), close: gateway.leave };
}

async function openHttp(publicKey: string, router: Router, { settings, services, log }: BotParts): Promise<Front> {
  const [{ serveHttp }, { Metrics }] = await Promise.all([
    import('../src/discord/http/http.js'),
    import('../src/discord/http/metrics.js'),
  ]);
  const { host, port } = settings;
  const metrics = new Metrics();
  const front = await serveHttp({
    host,
    port,
    publicKey,
    metrics,
    log,
    router: metrics.measuring(router),
    transport: createRestTransport(settings.apiUrl),
    databaseIsUp: () => services.store.healthy(),
  }).catch((error: Error) => {
    throw new Refusal(`Could not listen on HOST ${host} and PORT ${port}: ${error.message}.`);
  });
  log.info({ host, port: front.port }, 'Serving HTTP');
  return front;
}

async function open(router: Router, parts: BotParts): Promise<Front> {
  const { token, publicKey, apiUrl } = parts.settings;
  if (!token) throw new Refusal('DISCORD_TOKEN is not set. It is in the developer portal, under Bot.');
  if (parts.mode === 'serve' && !publicKey) {
    throw new Refusal('DISCORD_PUBLIC_KEY is not set. It is in the developer portal, under General Information.');
  }
  let waits = 0;
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_RATE_LIMIT_MS || ++waits > RATE_LIMITS_WAITED,
  }).setToken(token);
  await register(rest, parts);
  return parts.mode === 'serve' && publicKey
    ? openHttp(publicKey, router, parts)
    : openGateway(rest, token, router, parts);
}

/** Runs until it is stopped, or until Discord turns the bot away. Either way, answers under way are finished. */
export async function runBot(parts: BotParts): Promise<void> {
  const { services, log, settings, stopped } = parts;
  // Between collections, V8 would let the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=100');
  // With its default of 920, the optimiser takes a second core for the first thousands of commands, and gains little.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  // A throw in discord.js's own handling of a payload surfaces here.
  process.on('unhandledRejection', (error) => log.error({ error }, 'A promise was rejected unheard'));

  const router = createRouter({ commands, controls, services, servicesFor, log, rateLimit: createRateLimit() });
  const inFlight = new Set<Promise<unknown>>();
  const tracked: Router = (interaction, transport) => {
    const answer = router(interaction, transport).finally(() => inFlight.delete(answer));
    inFlight.add(answer);
    return answer;
  };

  const front = await Promise.race([stopped, open(tracked, parts).catch((error) => explained(error, settings))]);
  if (!front) return;
  try {
    await Promise.race([stopped, front.lost ?? stopped]);
    log.info({ inFlight: inFlight.size }, 'Stopping');
  } finally {
    const drained = front.close().then(() => Promise.all(inFlight));
    await pTimeout(drained, { milliseconds: DRAIN_TIMEOUT_MS, message: false });
  }
}
