import { Refusal } from '../refusal.js';

/** The bytes of an attached file. What it cannot or may not fetch is thrown as a Refusal. */
export type Download = (url: string, limit?: number) => Promise<Uint8Array>;

const MEGABYTE = 1024 * 1024;
const ATTACHMENT_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

export function checkImportSize(bytes: number, limit = MEGABYTE): void {
  if (bytes <= limit) return;
  throw new Refusal(`That file is over the import limit of ${limit / MEGABYTE} MB. Nothing was imported.`);
}

function isAllowed(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { href } = new URL(address);
  // Comparing the start, not `origin`, also turns away a user name and a blob: URL.
  return ATTACHMENT_ORIGINS.some((origin) => href.startsWith(`${origin}/`));
}

/** The size that Discord reports is only a claim, so the bytes are counted as they come. */
async function bytesOf(response: Response, limit: number | undefined): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    checkImportSize(size, limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function failed(cause: string): Refusal {
  return new Refusal(`The file could not be downloaded: ${cause}. Nothing was imported. Attach it again.`);
}

/** Downloads from Discord's attachment hosts, and from nowhere else. */
export function attachmentDownload({ send = fetch, timeoutMs = 10_000 } = {}): Download {
  return async (url, limit) => {
    if (!isAllowed(url)) throw new Refusal('Only a file that is attached in Discord can be imported.');
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await send(url, { redirect: 'manual', signal });
      if (response.ok) return await bytesOf(response, limit);
      await response.body?.cancel();
      throw failed(`Discord answered with status ${response.status}`);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw failed(signal.aborted ? 'it took too long' : 'the connection failed');
    }
  };
}
