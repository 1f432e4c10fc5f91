// What the rules and the views use of this folder.
export { bounds } from './bounds.js';
export { Budget, PATIENT_STEPS } from './budget.js';
export * from './chances.js';
export * from './damage-words.js';
export { type Distribution, distribution } from './distribution.js';
export { DICE_LIMITS, diceThrown } from './limits.js';
export * from './notation/combat.js';
export type { Advantage } from './notation/effects.js';
export { type CriticalRule, type ParsedDice, parseDice, parseRolls, targetInLabel } from './notation/parse.js';
export { printDice } from './notation/print.js';
export type { Note } from './notation/reader.js';
export { checkRolls } from './notation/several.js';
export * from './odds.js';
export * from './quantity.js';
export * from './roll.js';
