// Reads a step as format 1 stored it, where the log held sentences and each combatant its own defences.

import { z } from 'zod';
import { defenceSchema } from '../combat/creature.js';
import { type LogEntry, logEntrySchema } from './events.js';

import { combatantSchema, type Fight, fightSchema } from './fight.js';

const oldCombatant = combatantSchema
  .omit({ own: true })
  .extend({ unliving: z.boolean(), defences: z.array(defenceSchema), rageHp: z.int() });

const oldFight = fightSchema
  .omit({ hiddenLate: true })
  .extend({ format: z.literal(1), combatants: z.array(oldCombatant) });

const oldEntry = logEntrySchema.omit({ cast: true, events: true }).extend({
  format: z.literal(1),
  lines: z.array(z.object({ about: logEntrySchema.shape.cast.element, full: z.string(), veiled: z.string() })),
});

/** Format 1 told everyone of it, though it shows how much got through. */
const MASSIVE_DAMAGE_NOTE = / \(massive damage[^)]*\)|; massive damage[^)]*/;

export const format1Entry = oldEntry.transform(
  ({ lines, ...entry }): LogEntry => ({
    ...entry,
    format: 2,
    cast: [...new Map(lines.map(({ about }) => [about.id, about])).values()],
    events: lines.map(({ about, full, veiled }) => ({
      kind: 'told',
      who: about.id,
      text: veiled.replace(MASSIVE_DAMAGE_NOTE, ''),
      secret: full,
    })),
  }),
);

export const format1Fight = oldFight.transform((fight): Fight => {
  const combatants = fight.combatants.map(({ unliving, defences, rageHp, ...who }) => ({
    ...who,
    own: { defences, rageHp, traits: unliving ? ['unliving' as const] : [] },
  }));
  const dmSettled = fight.dmSettled || (fight.dm !== null && combatants.some(({ hidden }) => hidden));
  // Format 1 did not note who was hidden late, so it may have been anyone.
  const hiddenLate = fight.nextId - 1;
  return { ...fight, format: 2, dmSettled, hiddenLate, combatants };
});
