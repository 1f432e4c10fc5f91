// A monster's circumstances, as the state of a button or menu holds them.
import { z } from 'zod';
import { type Circumstances, PLANES, type Plane, TOP_XL } from '../../games/nethack/monster-level.js';

export const MONSTER_LIMITS = { level: 127, depth: 127 } as const;

type Stored = readonly [level: number | null, depth: number | null, xl: number | null, plane: Plane | null];

/** To spread into a control's tuple. */
export const storedCircumstances = [
  z.int().min(0).max(MONSTER_LIMITS.level).nullable(),
  z.int().min(1).max(MONSTER_LIMITS.depth).nullable(),
  z.int().min(1).max(TOP_XL).nullable(),
  z.enum(PLANES).nullable(),
] as const;

export function toStored({ level, depth, xl, plane }: Circumstances): Stored {
  return [level ?? null, depth ?? null, xl ?? null, plane ?? null];
}

export function fromStored([level, depth, xl, plane]: Stored): Circumstances {
  return { level: level ?? undefined, depth: depth ?? undefined, xl: xl ?? undefined, plane: plane ?? undefined };
}
