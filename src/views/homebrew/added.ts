// The form of /homebrew add, and its reply.

import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Import } from '../../bestiary/homebrew/tasks.js';
import type { Attack } from '../../combat/creature.js';
import { button, customId, row } from '../../discord/controls.js';
import { formKey } from '../../discord/forms.js';
import { escapeText } from '../../discord/replies/markdown.js';
import type { Component, Message } from '../../discord/replies/reply.js';
import { creatureOf, figuresOf, hitPointsOf, type Monster, TABLETOP_GAMES } from '../../games/index.js';
import type { Owner, SaveOutcome } from '../../store/homebrew.js';
import { capitalised, clipped, counted, figure, firstFew, listed, present, signed } from '../../text.js';
import { ENTRY_OPEN } from '../monster/entry.js';
import { fields, INLINE } from '../monster/pages.js';
import { fitting } from '../phone.js';
import { STORE_COLOUR } from '../store/notice.js';
import { LIST_PAGE, whoCanUse } from './collection.js';
import { bullet, NOTES, notesOf, skippedLine } from './notes.js';

/** Whose they are to be, the game, and whether to overwrite. */
export const PASTE_FORM = formKey(
  'homebrew.paste',
  z.tuple([z.enum(['user', 'server']), z.enum(TABLETOP_GAMES.map(({ id }) => id)).nullish(), z.boolean()]),
  {
    text: { type: 'paragraph', label: 'Stat block', placeholder: 'Text, Homebrewery markdown or JSON' },
    more: { type: 'paragraph', label: 'The rest of it', description: 'Each box takes 4,000 characters' },
    file: { type: 'file', label: 'Or a file' },
    name: { type: 'text', label: 'Name', description: 'If it has none, or you want another' },
  },
);

const OTHER_EDITION = 'For another, add again with `game` and `overwrite`.';
const ATTACKS_SHOWN = 3;
const NAMES_SHOWN = 4;
const SKIPPED_SHOWN = 3;
/** What a phone's first screen has room for, beside the figures. */
const NOTE_CHARACTERS = 260;

export interface Added extends Import {
  readonly owner: Owner;
  readonly interactionId: string;
  readonly outcome: SaveOutcome;
}

/** The first few, and how many more. Plain text. */
export function fewOf(names: readonly string[]): string {
  return listed(firstFew(names, NAMES_SHOWN).map((name) => clipped(name, 40)));
}

function attackLine({ name, toHit, effects }: Attack): string {
  const outcomes = effects.map(({ save, damage, inflicts }) =>
    present(
      save && `DC ${save.dc} ${capitalised(save.ability)}`,
      damage
        .filter(({ when }) => !when)
        .map(({ dice, type }) => (type === 'weapon' ? dice : `${dice} ${type}`))
        .join(' + '),
      ...inflicts.map(({ condition }) => condition),
    ).join(', '),
  );
  const figures = present(toHit !== undefined && signed(toHit), ...outcomes).join(', ');
  return `**${escapeText(clipped(name, 30))}** ${escapeText(clipped(figures, 70))}`;
}

/** From its creature, so this is what a fight will do. */
function readFields(monster: Monster): APIEmbedField[] {
  const { actions, scores, saves, defences } = creatureOf(monster);
  const { ac, challenge, speed } = figuresOf(monster);
  const hp = hitPointsOf(monster);
  const dice = hp && hp.min < hp.max && `(${hp.dice})`;
  const choices = actions.flatMap(({ steps }) => steps.flatMap((step) => step.choices));
  const runnable = choices.filter(({ toHit, effects }) => toHit !== undefined || effects.length > 0);
  // A full attack's "2 claws" are the single attack's "claw".
  const attacks = [...new Map(runnable.map((each) => [each.name.toLowerCase().replace(/s$/, ''), each])).values()];
  const more = attacks.length - ATTACKS_SHOWN;
  // The game names it, and a bracket tells one routine from another.
  const routine = actions.find(({ kind }) => kind === 'multiattack');
  const also = present(
    more > 0 && counted(more, 'more attack'),
    routine && `a ${routine.name.replace(/ \(.*/, '').toLowerCase()}`,
    speed !== null && 'speed',
    Object.keys(scores).length > 0 && 'abilities',
    Object.keys(saves).length > 0 && 'saves',
    defences.length > 0 && 'defences',
  );
  const figures = present(
    hp && present(`**${figure(hp.average)} HP**`, dice).join(' '),
    ac !== null && `AC ${ac}`,
    challenge && `CR ${escapeText(clipped(challenge, 10))}`,
  );
  const lines = present(
    figures.join(' · '),
    ...attacks.slice(0, ATTACKS_SHOWN).map(attackLine),
    also.length > 0 && `Also ${listed(also)}.`,
  );
  const missing = present(ac === null && 'AC', attacks.length === 0 && 'attacks', !challenge && 'CR');
  return [...fields('Read', lines), ...fields('Not found', [capitalised(listed(missing))], INLINE)];
}

function notesButton({ owner, interactionId }: Added, label: string): Component {
  return button(label, customId(NOTES, [owner.kind, interactionId, null]));
}

/** Those skipped are not stored, so the rest of a long list is a file, where other things have a button. */
function withSkipped({ skipped }: Added, embed: APIEmbed, buttons: readonly Component[]): Message {
  const lines = skipped.map(skippedLine);
  const isLong = lines.length > SKIPPED_SHOWN;
  const shown = present(...lines.slice(0, SKIPPED_SHOWN).map(bullet), isLong && 'The file names them all.');
  const all = [...(embed.fields ?? []), ...fields(`${figure(lines.length)} skipped`, shown)];
  return {
    embeds: [{ ...embed, fields: all, color: STORE_COLOUR }],
    components: [row(...buttons)],
    files: isLong ? [{ name: 'skipped.txt', data: Buffer.from(`${lines.join('\n')}\n`) }] : undefined,
  };
}

const isGameInDoubt = ({ unread }: Import['monsters'][number]): boolean =>
  unread.some((finding) => finding.kind === 'edition' && !finding.sure);

export function addedOneView(added: Added, monster: Monster): Message {
  const { owner, outcome, monsters } = added;
  const notes = notesOf(monsters.flatMap(({ unread }) => unread));
  const shown = fitting(notes, NOTE_CHARACTERS, 0);
  const verb = outcome.added.length > 0 ? 'Added' : outcome.clashing.length > 0 ? 'Replaced' : 'Already there:';
  const game = monsters.some(isGameInDoubt)
    ? `Taken as ${monster.game.label}. ${OTHER_EDITION}`
    : `${monster.game.label}.`;
  const embed = {
    title: `${verb} ${escapeText(monster.name)}`,
    description: `${game} ${whoCanUse(owner, 'it')}`,
    fields: [...readFields(monster), ...fields('To check', shown.map(bullet))],
  };
  const buttons: Component[] = [
    button('Stat block', customId(ENTRY_OPEN, [monster.game.id, monster.id]), { style: 'primary' }),
  ];
  if (notes.length > shown.length) buttons.push(notesButton(added, `All ${notes.length} notes`));
  return withSkipped(added, embed, buttons);
}

export function addedManyView(added: Added): Message {
  const { owner, outcome, monsters } = added;

  const count = outcome.added.length + outcome.clashing.length;
  const inDoubt = monsters.filter(isGameInDoubt).length;
  const noted = monsters.filter(({ unread }) => unread.some(({ kind }) => kind !== 'edition')).map(({ name }) => name);
  const groups = {
    added: outcome.added,
    replaced: outcome.clashing,
    'already there': outcome.unchanged,
    'to check': noted,
  };
  const embed = {
    title: count > 0 ? `Imported ${counted(count, 'monster')}` : 'Nothing new to import',
    description: present(
      whoCanUse(owner, 'them'),
      inDoubt > 0 && `${figure(inDoubt)} showed no edition, and went to 5e 2014. ${OTHER_EDITION}`,
    ).join(' '),
    fields: Object.entries(groups).flatMap(([label, names]) =>
      fields(`${figure(names.length)} ${label}`, [escapeText(fewOf(names))]),
    ),
  };
  const buttons: Component[] = [button('List', customId(LIST_PAGE, [owner.kind, null]), { style: 'primary' })];
  if (noted.length > 0) buttons.push(notesButton(added, 'What to check'));
  return withSkipped(added, embed, buttons);
}
