// The tests start the program over a hundred times, and most of a start goes on finding and compiling its code and its
// libraries'. So most of them run this instead: the same code as one script, with the bytecode of an earlier run.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

const inDist = (path) => new URL(`../../dist/${path}`, import.meta.url);
const [name] = process.argv.splice(2, 1);
const filename = `quick-start/${name}.js`;
const bytecode = inDist(`quick-start/${name}.${process.version}`);
const isFirstRun = process.env.SAVE_BYTECODE !== undefined;

const script = new Script(readFileSync(inDist(filename), 'utf8'), {
  filename,
  cachedData: isFirstRun ? undefined : readFileSync(bytecode),
});
if (isFirstRun) process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));

// It takes the shipped program's place, and so finds the shipped worker beside it.
const url = inDist('program/hitdice.js').href;
await script.runInThisContext()(createRequire(url), url);
