import { readFile } from 'node:fs/promises';
import { type Command, commandsByPath, type TopCommand } from '../src/discord/command.js';
import { unknownControl } from '../src/discord/controls.js';
import type { Message } from '../src/discord/replies/reply.js';
import { packageFile } from '../src/package-files.js';
import { Refusal } from '../src/refusal.js';
import { listed, quoted, wordsOf } from '../src/text.js';
import {
  commandHelp,
  credits,
  creditsKey,
  groupHelp,
  helpMenuKey,
  optionsHelp,
  optionsKey,
  overview,
} from '../src/views/help.js';
import { PRIVACY, privacyView } from '../src/views/store/privacy.js';
import { defineCommand, defineControl } from './common/define.js';
import type { Services } from './common/services.js';

const CREDITS_TOPIC = 'credits';
const PRIVACY_TOPIC = 'privacy';

/** A function, since /help is itself in the list. */
type CommandList = () => readonly TopCommand<Services>[];

async function creditsReply(): Promise<Message> {
  return credits([
    { name: 'NOTICE.txt', data: await readFile(packageFile('NOTICE')) },
    { name: 'Open-Game-License.txt', data: await readFile(packageFile('data', 'licences', 'ogl-1.0a.txt')) },
  ]);
}

const topicKey = (typed: string): string => wordsOf(typed).join(' ');

function topicsOf(commands: readonly TopCommand<Services>[]): string[] {
  return [
    ...new Set([...commands.map(({ name }) => name), ...commandsByPath(commands).keys(), CREDITS_TOPIC, PRIVACY_TOPIC]),
  ];
}

function helpOn(
  typed: string,
  commands: readonly TopCommand<Services>[],
  services: Services,
): Message | Promise<Message> {
  const key = topicKey(typed);
  const topics = topicsOf(commands);
  // "roll" is /hp roll, but "show" could be two commands.
  const matches = topics.includes(key) ? [key] : topics.filter((topic) => topic.endsWith(` ${key}`));
  const [topic] = matches;
  if (topic === undefined || matches.length > 1) {
    const offered = (topic ? matches : commands.map(({ name }) => name)).map((each) => `/${each}`);
    throw new Refusal(`There is no command ${quoted(typed)}. Ask about ${listed(offered, 'or')}.`, {
      example: '/help command:hp roll',
    });
  }
  if (topic === PRIVACY_TOPIC) return privacyView(services.privacy);
  const command = commandsByPath(commands).get(topic);
  if (command) return commandHelp(topic, command);
  const group = commands.find(({ name }) => name === topic);
  return group && 'subcommands' in group ? groupHelp(group) : creditsReply();
}

export function helpCommand(commands: CommandList): Command<Services> {
  return defineCommand({
    name: 'help',
    description: 'What the bot can do, with examples and credits',
    options: {
      command: {
        type: 'text',
        description: 'A command to explain, or credits or privacy',
        suggest: (typed) => topicsOf(commands()).filter((topic) => topic.includes(topicKey(typed))),
      },
    },
    examples: ['/help', '/help command:hp roll', '/help command:credits'],
    run: ({ command }, { services }) => (command ? helpOn(command, commands(), services) : overview(commands())),
    // They answer in private, so that reading on does not fill the channel.
    controls: [
      defineControl(helpMenuKey, async (_, { values, services }) => ({
        ...(await helpOn(values[0] ?? '', commands(), services)),
        private: true,
      })),
      defineControl(optionsKey, ([path]) => {
        const command = commandsByPath(commands()).get(path);
        if (!command) throw unknownControl();
        return { ...optionsHelp(path, command), private: true };
      }),
      defineControl(creditsKey, async () => ({ ...(await creditsReply()), private: true })),
      defineControl(PRIVACY, (_, { services }) => ({ ...privacyView(services.privacy), private: true })),
    ],
  });
}
