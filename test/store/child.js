// A second bot process for the tests: it hits the channel's first combatant and prints a line for each commit.
import { once } from 'node:events';
import { Store } from '../../dist/src/store/store.js';
import { AlreadyHandled } from '../../dist/src/store/writer.js';
import { add, hit, request } from './steps.js';

const [url, hits, sharedPrefix] = process.argv.slice(2);
const store = new Store(url, { warn() {} });

// The drivers take a while to load. Waiting for the word afterwards lets two processes really start together.
if (url.startsWith('file:')) await import('../../dist/src/store/database/sqlite.js');
else await import('../../dist/src/store/database/postgres.js');
console.log('ready');
await once(process.stdin.resume(), 'end');

await store.start();
await store.fights.change({ ...request(), interactionId: 'opening' }, add('Ogre')).catch((error) => {
  if (!(error instanceof AlreadyHandled)) throw error;
});
for (let i = 0; i < Number(hits); i++) {
  const delivery = { ...request(), ...(sharedPrefix && { interactionId: sharedPrefix + i }) };
  try {
    await store.fights.change(delivery, hit());
    console.log('saved');
  } catch (error) {
    if (error instanceof AlreadyHandled) continue;
    console.log(`${error.name}: ${error.message}`);
    break;
  }
}
await store.close();
