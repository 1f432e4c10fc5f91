// No key names a fight: a button acts on whichever fight its channel has when it is pressed.

import { z } from 'zod';
import { button, controlKey, customId } from '../../discord/controls.js';
import type { Component } from '../../discord/replies/reply.js';
import { HP_METHODS, type Monster } from '../../games/index.js';
import type { Circumstances } from '../../games/nethack/monster-level.js';
import { storedCircumstances, toStored } from '../nethack/circumstances.js';

const action = z.enum(['damage', 'heal', 'temp']);
const index = z.int().min(0).max(1e9);

export type FormAction = z.infer<typeof action>;

/** Opens the form, or where there are too many targets for it, this page of a menu. */
export const ACT = controlKey('fight.act', z.tuple([action, index]));
export const PICK_TARGETS = controlKey('fight.targets', z.tuple([action]));
export const SUBMIT = controlKey('fight.form', z.tuple([action]));
/** The number and stamp of the step that was the last when the board was drawn. */
export const UNDO = controlKey('fight.undo', z.tuple([index, z.string().nullish()]));
export const END = controlKey('fight.end', UNDO.state);
export const START = controlKey('fight.start', z.tuple([]));
/** Each has the round, and whose turn it was, when the board was drawn. */
export const NEXT = controlKey('fight.next', z.tuple([index, index]));
export const QUICK_ATTACK = controlKey('fight.quick', z.tuple([index, index]));
export const OPEN_FORM = controlKey('fight.open', z.tuple([z.enum(['attack', 'save', 'condition'])]));
/** The presser's own view of the board, from this combatant on. */
export const SHOW = controlKey('fight.show', z.tuple([index]));
export const OPEN_LOG = controlKey('fight.log', z.tuple([]));
/** How many of the newest steps to skip, and how many lines of the next. */
export const LOG_PAGE = controlKey('fight.page', z.tuple([index, index]));
/** The menu for an ambiguous name: count, method and whether to hide them. */
export const PICK_MONSTER = controlKey(
  'fight.add',
  z.tuple([z.int().min(1).max(50), z.enum(HP_METHODS), z.boolean().nullish()]),
);

// The longest ids leave room for only a letter of the method.
const METHOD_LETTERS = { roll: 'r', average: 'a', max: 'm' } as const;
export const METHODS_BY_LETTER = { r: 'roll', a: 'average', m: 'max' } as const;

/** Game, monster, count, method, level, depth, experience level and plane. A private roll's seed is in its footer. */
export const TRACK = controlKey(
  'track',
  z.tuple([z.string(), z.string(), z.int().min(1).max(50), z.enum(METHOD_LETTERS), ...storedCircumstances]),
);

export interface TrackedRoll extends Circumstances {
  readonly count?: number;
  readonly method?: keyof typeof METHOD_LETTERS;
}

/** Puts the monsters of a /hp monster reply into the channel's fight. */
export function trackButton(monster: Monster, roll: TrackedRoll): Component {
  const { count = 1, method = 'roll' } = roll;
  const id = customId(TRACK, [monster.game.id, monster.id, count, METHOD_LETTERS[method], ...toStored(roll)]);
  return button('Track', id);
}
