import { createInterface } from 'node:readline/promises';
import { styleText } from 'node:util';
import { complete } from './complete.js';
import { type ConsoleParts, Session } from './session.js';

const FIRST_COMMAND = '/hp monster name:cockatrice';
const PROMPT = 'hitdice> ';

const HOW_TO_JOIN = `DISCORD_TOKEN is not set, so this is the console: the same bot, in your terminal.
To put it on a server:
  1. Make an application at https://discord.com/developers/applications and copy its token (Bot, Reset Token).
  2. Write DISCORD_TOKEN=<the token> in a file named .env in this folder.
  3. Start it again, and open the invite link that it prints.`;

const HOW_TO_USE = `Type a command, or the number of a button. Tab completes, and exit leaves. Try:
  /monster cockatrice
  /hp roll 8d8+16
  /build calc Dwarf Barbarian 2 / Cleric 1 / Fighter 2, Con 21
  /help`;

/** Prints the answer to one command, and says whether it was one rather than a refusal. */
export async function answerOnce(parts: ConsoleParts, line: string, json: boolean): Promise<boolean> {
  const session = new Session(parts, async () => undefined);
  const { outcome, posts } = await session.answer(line);
  if (json) console.log(JSON.stringify(posts[0]?.body, undefined, 2));
  else console.log(session.show(posts, false));
  return outcome === 'answered';
}

/** Answers line after line, until `exit` or the end of the input. */
export async function openConsole(parts: ConsoleParts, hasToken: boolean): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const terminal = createInterface({ input, output, completer: (text) => complete(text, parts) });
  // An iterator holds on to piped lines that come while a command is being answered; question() would lose them.
  const lines = terminal[Symbol.asyncIterator]();
  let open = true;
  terminal.on('close', () => {
    open = false;
  });
  const read = async (prompt: string): Promise<string | undefined> => {
    terminal.setPrompt(prompt);
    if (open) terminal.prompt();
    else output.write(prompt);
    const { done, value } = await lines.next();
    if (done || !terminal.terminal) console.log(done ? '' : value);
    return done ? undefined : value;
  };

  const session = new Session(parts, read);
  const show = async (line: string): Promise<void> =>
    console.log(`${session.show((await session.answer(line)).posts, true)}\n`);

  console.log(styleText('dim', `${PROMPT}${FIRST_COMMAND}`));
  await show(FIRST_COMMAND);
  console.log(`${hasToken ? '' : `${HOW_TO_JOIN}\n\n`}${HOW_TO_USE}\n`);
  for (let line = await read(PROMPT); line !== undefined; line = await read(PROMPT)) {
    if (/^\/?(exit|quit)$/i.test(line.trim())) break;
    if (line.trim() !== '') await show(line);
  }
  terminal.close();
}
