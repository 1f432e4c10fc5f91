import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { attachmentDownload } from '../../src/discord/download.js';

const MEGABYTE = 1024 * 1024;

async function serving(answer, timeoutMs) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  // Whatever it is asked for, this `send` goes to the server above.
  const send = (url, init) => fetch(`http://127.0.0.1:${server.address().port}/file${new URL(url).search}`, init);
  return { asked, get: () => attachmentDownload({ send, timeoutMs })('https://cdn.discordapp.com/file?ex=1') };
}

// These two never reach the network: their `send` is a mock.
test.each([
  'https://cdn.discordapp.com/attachments/1/2/a.json?ex=1&hm=2',
  'https://media.discordapp.net/ephemeral-attachments/1/2/a.json',
])('%s is fetched as it is', async (url) => {
  const send = vi.fn(async () => new Response('{}'));
  expect(String(await attachmentDownload({ send })(url))).toBe('{}');
  expect(send.mock.calls[0][0]).toBe(url);
});

test.each([
  'http://cdn.discordapp.com/attachments/a.json',
  'https://cdn.discordapp.com:8443/a.json',
  'https://cdn.discordapp.com.example.invalid/a.json',
  'https://cdn.discordapp.com@example.invalid/a.json',
  'https://example.invalid/https://cdn.discordapp.com/',
  'http://proxy.invalid:8081/a.json',
  'blob:https://cdn.discordapp.com/a',
  'file:///builds.json',
  'data:application/json,{}',
  'builds.json',
])('%s is refused without a request', async (url) => {
  const send = vi.fn();
  await expect(attachmentDownload({ send })(url)).rejects.toThrow('attached in Discord');
  expect(send).not.toHaveBeenCalled();
});

test('a file of exactly 1 MB comes whole', async () => {
  const { get, asked } = await serving((response) => response.end(Buffer.alloc(MEGABYTE)));
  expect((await get()).length).toBe(MEGABYTE);
  expect(asked).toEqual(['/file?ex=1']);
});

test('a file is dropped as it passes 1 MB, without waiting for its end', async () => {
  const { get } = await serving((response) => response.write(Buffer.alloc(MEGABYTE + 1)));
  await expect(get()).rejects.toThrow('limit of 1 MB');
});

test('a redirect is not followed', async () => {
  const { get, asked } = await serving((response) => response.writeHead(302, { location: '/elsewhere' }).end());
  await expect(get()).rejects.toThrow('status 302');
  expect(asked).toHaveLength(1);
});

test('a stalled or dropped download is named', async () => {
  await expect((await serving((response) => response.write('{'), 200)).get()).rejects.toThrow('took too long');
  await expect((await serving((response) => response.destroy())).get()).rejects.toThrow('connection failed');
});
