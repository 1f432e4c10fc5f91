/**
 * A random whole number, as plain data. Its roll and its distribution both come from this one description, so they
 * cannot disagree. Every occurrence of a quantity is rolled afresh.
 */
export type Quantity = (Constant | Dice | Sum | Negation | Product | Quotient | Limited | Repeat | Branch) & {
  /** A note such as "fire". It changes no figure. */
  readonly label?: string;
};

export interface Constant {
  readonly kind: 'constant';
  readonly value: number;
}

/** `kh3` is keep, highest, 3. */
export interface Selection {
  readonly action: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly number: number;
}

/** What happens to each die, in the order listed here. Lists of faces are in rising order. */
export interface DiceModifiers {
  /** Faces that never stand, on a second throw either. */
  readonly rerollAlways?: readonly number[];
  /** Faces thrown again once. The second throw stands. */
  readonly rerollOnce?: readonly number[];
  /** Faces that add another throw to the same die, without end. */
  readonly explode?: readonly number[];
  /** The least that one throw counts as. */
  readonly floor?: number;
  /** The most that one throw counts as. */
  readonly cap?: number;
  readonly dropLowest?: number;
  readonly dropHighest?: number;
  /**
   * In place of those two: each explosion throws a die of its own, and this chooses among them all. Only the highest
   * faces may explode.
   */
  readonly amongAll?: Selection;
}

export interface Dice extends DiceModifiers {
  readonly kind: 'dice';
  readonly count: number;
  readonly sides: number;
}

export interface Sum {
  readonly kind: 'sum';
  readonly terms: readonly Quantity[];
}

export interface Negation {
  readonly kind: 'negation';
  readonly of: Quantity;
}

export interface Product {
  readonly kind: 'product';
  readonly left: Quantity;
  readonly right: Quantity;
}

export type Rounding = 'floor' | 'ceil' | 'round';

export interface Quotient {
  readonly kind: 'quotient';
  readonly left: Quantity;
  /** Always above zero or always below it. */
  readonly right: Quantity;
  readonly rounding: Rounding;
}

/** The greater (`max`) or lesser (`min`) of a quantity and a fixed limit. */
export interface Limited {
  readonly kind: 'limited';
  readonly pick: 'max' | 'min';
  readonly limit: number;
  readonly of: Quantity;
}

export interface Repeat {
  readonly kind: 'repeat';
  readonly times: number;
  readonly of: Quantity;
}

export interface Case {
  readonly atLeast: number;
  readonly gives: Quantity;
}

export interface Branch {
  readonly kind: 'branch';
  readonly test: Quantity;
  readonly cases: readonly Case[];
  readonly otherwise: Quantity;
}

/** The least and the most that can come up. Exploding dice make one or both infinite. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** Wherever a quantity is taken, a number stands for a constant. */
type Operand = Quantity | number;

function quantityOf(operand: Operand): Quantity {
  return typeof operand === 'number' ? constant(operand) : operand;
}

export function constant(value: number): Quantity {
  return { kind: 'constant', value };
}

export function dice(count: number, sides: number, modifiers?: DiceModifiers): Quantity {
  return { kind: 'dice', count, sides, ...modifiers };
}

/** The terms added up, and rolled in this order. A term given as the number 0 is left out. */
export function sum(...operands: readonly Operand[]): Quantity {
  const terms = operands.filter((operand) => operand !== 0).map(quantityOf);
  return terms.length > 1 ? { kind: 'sum', terms } : (terms[0] ?? constant(0));
}

export function termsOf(quantity: Quantity): readonly Quantity[] {
  return quantity.kind === 'sum' ? quantity.terms : [quantity];
}

/** What the plain numbers among these terms add up to. */
export function bonusAmong(terms: readonly Quantity[]): number {
  return terms.reduce((total, term) => (term.kind === 'constant' ? total + term.value : total), 0);
}

export function negate(of: Quantity): Quantity {
  if (of.kind === 'negation' && of.label === undefined) return of.of;
  return of.kind === 'constant' ? { ...of, value: 0 - of.value } : { kind: 'negation', of };
}

/** One roll of each, multiplied. For several rolls added up, see `repeat`. */
export function multiply(left: Operand, right: Operand): Quantity {
  return { kind: 'product', left: quantityOf(left), right: quantityOf(right) };
}

export function divide(left: Operand, right: Operand, rounding: Rounding = 'floor'): Quantity {
  return { kind: 'quotient', left: quantityOf(left), right: quantityOf(right), rounding };
}

export function atLeast(of: Operand, floor: number): Quantity {
  return { kind: 'limited', pick: 'max', limit: floor, of: quantityOf(of) };
}

export function atMost(of: Operand, cap: number): Quantity {
  return { kind: 'limited', pick: 'min', limit: cap, of: quantityOf(of) };
}

/** The sum of so many independent rolls. */
export function repeat(times: number, of: Quantity): Quantity {
  if (times === 0) return constant(0);
  return times === 1 ? of : { kind: 'repeat', times, of };
}

/** Rolls the test once, and then only the first case that its total reaches: a hit, then its damage. */
export function branch(test: Quantity, cases: readonly Case[], otherwise: Operand): Quantity {
  return { kind: 'branch', test, cases, otherwise: quantityOf(otherwise) };
}

/** What a branch gives for one total of its test. */
export function caseFor({ cases, otherwise }: Branch, total: number): Quantity {
  return cases.find(({ atLeast }) => total >= atLeast)?.gives ?? otherwise;
}

/** The faces from `first` to `last`, for a modifier. */
export function faceRange(first: number, last: number): number[] {
  const faces: number[] = [];
  for (let face = first; face <= last; face++) faces.push(face);
  return faces;
}

export function keptCount({ count, dropLowest = 0, dropHighest = 0 }: Dice): number {
  return count - dropLowest - dropHighest;
}

/** Of so many dice in rising order, the places of the first that counts and of the one after the last. */
export function keptPlaces({ action, end, number }: Selection, dice: number): [from: number, to: number] {
  if (action === 'keep') return end === 'lowest' ? [0, number] : [dice - number, dice];
  return end === 'lowest' ? [number, dice] : [0, dice - number];
}

/** What a face counts as under the floor and the cap. */
export function faceValue({ floor, cap }: Dice, face: number): number {
  return Math.min(Math.max(face, floor ?? face), cap ?? Infinity);
}

/** Whether each die shows every face equally often and counts it as it is. Some may still be dropped. */
export function hasPlainFaces(each: Dice): boolean {
  const { rerollAlways, rerollOnce, explode, floor, cap } = each;
  return !rerollAlways?.length && !rerollOnce?.length && !explode?.length && floor === undefined && cap === undefined;
}

/** Combines one outcome of each side. Adding 0 turns JavaScript's -0 into 0. */
export function operate(operation: Product | Quotient, left: number, right: number): number {
  return (operation.kind === 'product' ? left * right : Math[operation.rounding](left / right)) + 0;
}

function withParts(quantity: Quantity, change: (part: Quantity) => Quantity): Quantity {
  switch (quantity.kind) {
    case 'constant':
    case 'dice':
      return quantity;
    case 'sum':
      return { ...quantity, terms: quantity.terms.map(change) };
    case 'product':
    case 'quotient':
      return { ...quantity, left: change(quantity.left), right: change(quantity.right) };
    case 'negation':
    case 'limited':
    case 'repeat':
      return { ...quantity, of: change(quantity.of) };
    case 'branch': {
      const cases = quantity.cases.map(({ atLeast, gives }) => ({ atLeast, gives: change(gives) }));
      return { ...quantity, cases, otherwise: change(quantity.otherwise) };
    }
  }
}

/** The quantity with every part changed, the innermost first. A branch's test is no part of what it gives. */
export function rebuilt(quantity: Quantity, change: (part: Quantity) => Quantity): Quantity {
  return change(withParts(quantity, (part) => rebuilt(part, change)));
}

/** Its dice rolled twice, or so many times, and its constants once. */
export function doubleDice(quantity: Quantity, times = 2): Quantity {
  return rebuilt(quantity, (part) => {
    if (part.kind !== 'dice') return part;
    return part.amongAll || keptCount(part) < part.count ? repeat(times, part) : { ...part, count: part.count * times };
  });
}
