import { row } from '../../discord/controls.js';
import type { Message } from '../../discord/replies/reply.js';
import type { Found } from '../../games/nethack/find-message.js';
import type { NetHackRelease } from '../../games/nethack/releases.js';
import { MANY_INTRINSICS, type MessageKind, staminaNeeded } from '../../games/nethack/warnings.js';
import { adviceLine } from '../monster/roguelike/advice.js';
import { adviceText, answerEmbed, COLOURS, field } from './answer.js';
import { emergencyEmbed } from './emergency.js';
import { rulesButton } from './prayer.js';

const LAST_POINT = 'You have **exactly 1 HP**.';
const LOW = 'You have **under a tenth of your max HP**, but at least 2.';
const NAMED = 'Only Valkyries, Wizards and elves get it.';
const UNNAMED = 'Valkyries, Wizards and elves are warned by name instead.';

const MEANINGS: Readonly<Record<MessageKind, string>> = {
  banshee: `${LAST_POINT} ${UNNAMED}`,
  cwnAnnwn: `${LOW} ${UNNAMED}`,
  aboutToDie: `${LAST_POINT} ${NAMED}`,
  powers: `${LOW} No power is being lost: it means you have ${MANY_INTRINSICS} or more intrinsics. ${NAMED}`,
  lifeForce: `${LOW} You have ${MANY_INTRINSICS - 1} or fewer intrinsics. ${NAMED}`,
  stamina:
    `You are wounded, have **under ${staminaNeeded(false)} HP** (under ${staminaNeeded(true)} if polymorphed), ` +
    'and are Stressed, Strained or Overtaxed. Drop to Burdened, or heal, and you can move again.',
  collapse: 'You are **Overloaded**, and cannot move until you drop something. It says nothing of your HP.',
  passOut: 'You have **exactly 1 HP** and are Strained or worse. The effort would have cost the last one.',
};

const COUNTING: readonly MessageKind[] = ['powers', 'lifeForce'];
const WARNINGS: readonly MessageKind[] = ['banshee', 'cwnAnnwn', ...COUNTING, 'aboutToDie'];

export function messageView(
  game: NetHackRelease,
  { emergencies: [first, ...others], warnings, hazards }: Found,
): Message {
  const hasAny = (kinds: readonly MessageKind[]): boolean => warnings.some(({ kind }) => kinds.includes(kind));
  const fields = warnings.map(({ kind, text }) => field(text, MEANINGS[kind]));
  if (first) {
    const embed = emergencyEmbed(game, first, others);
    return { embeds: [{ ...embed, fields: [...(embed.fields ?? []), ...fields] }] };
  }
  if (hasAny(WARNINGS)) {
    fields.push(field('Before you pray', 'This does not make prayer safe: ask `/hp danger`.'));
  }
  if (hasAny(COUNTING)) fields.push(field('Intrinsics that count', adviceText(game, 'intrinsics')));
  if (hasAny(WARNINGS)) fields.push(field('Rule', adviceText(game, 'warnings')));
  const title = warnings.length > 1 ? 'What these messages mean' : 'What that message means';
  const description = hazards.map(adviceLine).join('\n') || undefined;
  return {
    embeds: [answerEmbed(game, { title, description, fields, color: COLOURS.danger })],
    components: hasAny(WARNINGS) ? [row(rulesButton(game))] : [],
  };
}
