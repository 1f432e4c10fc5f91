// A monster's circumstances, as the state of a button or menu holds them.

import { z } from 'zod';
import type { Bounds } from '../../dice/index.js';
import { type Circumstances, PLANES, type Plane } from '../../games/nethack/monster-level.js';
import { RANGES } from '../../games/nethack/status.js';

export const MONSTER_LEVELS = { min: 0, max: 127 } as const;

export function intWithin({ min, max }: Bounds): z.ZodInt {
  return z.int().min(min).max(max);
}

type Stored = readonly [level: number | null, depth: number | null, xl: number | null, plane: Plane | null];

/** To spread into a control's tuple. */
export const storedCircumstances = [
  intWithin(MONSTER_LEVELS).nullable(),
  intWithin(RANGES.depth).nullable(),
  intWithin(RANGES.xl).nullable(),
  z.enum(PLANES).nullable(),
] as const;

export function toStored({ level, depth, xl, plane }: Circumstances): Stored {
  return [level ?? null, depth ?? null, xl ?? null, plane ?? null];
}

export function fromStored([level, depth, xl, plane]: Stored): Circumstances {
  return { level: level ?? undefined, depth: depth ?? undefined, xl: xl ?? undefined, plane: plane ?? undefined };
}
