// The privacy notice, and /forget.
import { z } from 'zod';
import { button, controlKey, customId, row } from '../../discord/controls.js';
import { inlineCode } from '../../discord/replies/markdown.js';
import type { Message, MessageReply } from '../../discord/replies/reply.js';
import type { Holdings } from '../../store/erase.js';
import { counted } from '../../text.js';
import { notice } from './notice.js';

export const PRIVACY = controlKey('privacy', z.tuple([]));

/** What the host has chosen. */
export interface PrivacySettings {
  /** Where to report a problem. */
  readonly contact?: string | undefined;
  /** Without it, fights are kept for good. */
  readonly fightExpiryDays?: number | undefined;
}

/** An address stays a link, which escaping would break. */
function reportLine(contact: string | undefined): string {
  if (!contact) return 'Tell whoever runs this bot. They have not named a contact.';
  return /^https?:\/\/[^\s<>]+$/.test(contact) ? `<${contact}>` : inlineCode(contact);
}

/** docs/privacy.md says the same at length: change both together. */
export function privacyView({ contact, fightExpiryDays }: PrivacySettings): Message {
  const fightsKept = fightExpiryDays
    ? `until the channel has had no change for ${counted(fightExpiryDays, 'day')}`
    : 'with no time limit';
  const lines = [
    'Lookups and rolls store nothing. The bot reads no messages, and passes nothing on.',
    '',
    '**Stored, under Discord ids**',
    '- Saved builds, homebrew monsters and settings, until you delete them.',
    '- The hero and the character of your last duels.',
    `- A channel’s last 500 fight steps, with who acted and the names typed, ${fightsKept}.`,
    '',
    '**To erase yours**',
    'Use `/forget`. It cannot reach posted messages, or the backups and logs of whoever runs the bot.',
    '',
    '**To report a problem**',
    reportLine(contact),
  ];
  return notice('Privacy', lines.join('\n'));
}

/** Whose question it was, and whether the answer is yes. */
export const FORGET = controlKey('forget', z.tuple([z.string(), z.boolean()]));

function bullets({ builds, homebrew, settings, duellists, channelIds }: Holdings): string {
  const items = [
    builds > 0 && counted(builds, 'saved build'),
    homebrew > 0 && counted(homebrew, 'homebrew monster'),
    settings && 'your own settings',
    duellists > 0 && 'the hero or character of your last duel',
    channelIds.length > 0 &&
      `your id and all that you typed in the fights of ${counted(channelIds.length, 'channel')}, logs and undo history included`,
  ];
  return items.flatMap((item) => (item ? `- ${item}` : [])).join('\n');
}

export function forgetQuestion(userId: string, holdings: Holdings): Message {
  const stored = bullets(holdings);
  if (!stored) return notice('Nothing to forget', 'Nothing is stored about you.');
  const paragraphs = [
    `This deletes for good, in every server:\n${stored}`,
    holdings.channelIds.length > 0 &&
      'Fights that were yours alone are deleted. Others go on without you, and those you added become #1, #2 and so on.',
    holdings.builds > 0 && 'To keep a copy of your builds, use `/build export` first.',
    holdings.homebrew > 0 && 'To keep a copy of your monsters, use `/homebrew export` first.',
  ];
  const buttons = [
    button('Yes, delete everything', customId(FORGET, [userId, true]), { style: 'danger' }),
    button('Cancel', customId(FORGET, [userId, false])),
  ];
  return { ...notice('Forget you?', paragraphs.filter(Boolean).join('\n\n')), components: [row(...buttons)] };
}

function inPlaceOfQuestion(title: string, description: string): MessageReply {
  return { ...notice(title, description), components: [], update: true };
}

export function forgottenView(erased: Holdings): MessageReply {
  const deleted = bullets(erased);
  const now = 'Nothing is stored about you now. Messages already posted in Discord stay there.';
  return inPlaceOfQuestion('Forgotten', deleted ? `Deleted:\n${deleted}\n\n${now}` : now);
}

export function forgetCancelledView(): MessageReply {
  return inPlaceOfQuestion('Cancelled', 'Nothing was deleted.');
}
