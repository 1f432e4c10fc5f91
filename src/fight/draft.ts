import type { TableRules } from '../combat/rules.js';
import { type Quantity, type Random, type Roll, type RolledDice, roll, seededRandom } from '../dice/index.js';
import { combatRulesOf, gameById } from '../games/index.js';
import { Refusal } from '../refusal.js';
import type { About, Change, D20, FightEvent, LogEntry, Remark, Step } from './events.js';
import { type Combatant, type Condition, type Demand, type Fight, withEach } from './fight.js';
import { consistent, healthWord, isAble, isDown, numbersOf } from './health.js';
import { type Actor, controls } from './permissions.js';

/** Whoever takes a step, with the dice for it. */
export interface Mover extends Actor {
  readonly seed: { readonly text: string; readonly typed: boolean };
  /** What real d20s showed. They stand for the mover's own rolls, in order. */
  readonly faces?: readonly number[];
  /** The dice of a simulation, in place of the seed's. Nobody reads its log, so no odds are worked out for it. */
  readonly simulation?: Random;
}

/** For a figure that the step needs, and that nobody has given yet. */
export function missingFigure(message: string, example: string): Refusal {
  return new Refusal(`${message} It will be remembered.`, { example });
}

export function tableRulesOf({ game }: Pick<Combatant, 'game'>, what: string): TableRules {
  const { table } = combatRulesOf(game);
  if (table) return table;
  throw new Refusal(`The tracker has no rules for ${what} in ${gameById(game).label}. It has them for 3.5 and 5e.`);
}

function keptFace(group: RolledDice | undefined): number | undefined {
  return group?.values.find((_, place) => !group.dropped.includes(place));
}

type Unaddressed<Event> = Event extends FightEvent ? Omit<Event, 'who'> : never;

/** A step in the making. The fight that it starts from is never changed. */
export class Draft {
  readonly #events: FightEvent[] = [];
  readonly #cast = new Map<number, About>();
  readonly #seeded: Random;
  #hasRolled = false;
  #hasRolledOpenly = false;
  #facesUsed = 0;

  constructor(
    public fight: Fight,
    readonly actor: Mover,
    seed = actor.seed.text,
  ) {
    this.#seeded = actor.simulation ?? seededRandom(seed);
  }

  readonly random: Random = (sides) => {
    this.#hasRolled = true;
    return this.#seeded(sides);
  };

  roll(quantity: Quantity): Roll {
    const rolled = roll(quantity, this.random);
    this.#hasRolledOpenly ||= rolled.groups.length > 0;
    return rolled;
  }

  /** Rolls something that starts with a d20, taking entered faces first if the roll is the mover's to make. */
  rollD20(who: Combatant, quantity: Quantity): { result: number; shown: Omit<D20, 'bonus' | 'extra'> } {
    const faces = controls(this.fight, this.actor, who) ? (this.actor.faces ?? []) : [];
    const first = this.#facesUsed;
    const { total, groups } = roll(quantity, (sides) => {
      const face = sides === 20 ? faces[this.#facesUsed] : undefined;
      this.#hasRolledOpenly ||= face === undefined && !who.hidden;
      if (face === undefined) return this.random(sides);
      this.#facesUsed += 1;
      return face;
    });
    const [own, confirm] = groups.filter(({ of }) => of.sides === 20);
    const thrown = [...(own?.values ?? [])];
    if (this.#facesUsed > first && this.#facesUsed < first + thrown.length) {
      const message = `${who.name} rolls ${thrown.length} d20s for this, with advantage or disadvantage. Enter each.`;
      throw new Refusal(message, { example: 'd20:17, 4' });
    }
    const percentile = keptFace(groups.find(({ of }) => of.sides === 100));
    const shown = { faces: thrown, kept: keptFace(own) ?? 0, confirm: keptFace(confirm), percentile };
    return { result: total, shown };
  }

  /** What dice such as Bless's add to one roll. */
  rollExtra(extra: Quantity | undefined): number {
    return extra ? this.roll(extra).total : 0;
  }

  /** The combatant as the step has left it so far. */
  now(who: Combatant): Combatant {
    const { combatants, party = [] } = this.fight;
    return combatants.find(({ id }) => id === who.id) ?? party.find(({ id }) => id === who.id) ?? who;
  }

  change(who: Combatant, changes: Partial<Combatant>): Combatant {
    const changed = { ...this.now(who), ...changes };
    this.fight = withEach(this.fight, (each) => (each.id === who.id ? changed : each));
    return changed;
  }

  /** Counts the use of something limited, and returns how often it has now been used. */
  use(who: Combatant, what: string, times = 1): number {
    const { used = {} } = this.now(who);
    const count = (used[what] ?? 0) + times;
    this.change(who, { used: { ...used, [what]: count } });
    return count;
  }

  restore(who: Combatant, what: string): void {
    const { [what]: _, ...used } = this.now(who).used ?? {};
    this.change(who, { used });
  }

  /** It no longer owes that save. */
  strikeOff(who: Combatant, demand: Demand | undefined): Combatant {
    return this.change(who, { owes: this.now(who).owes?.filter((each) => each !== demand) });
  }

  mention(who: Combatant): number {
    const { id, name, owner, hidden } = this.now(who);
    this.#cast.set(id, { id, name, owner, hidden });
    return id;
  }

  tell(who: Combatant, event: Unaddressed<FightEvent>): void {
    this.#events.push({ ...event, who: this.mention(who) });
  }

  remark(who: Combatant, what: Remark, figure?: number): void {
    this.tell(who, { kind: 'remark', what, figure });
  }

  /** A remark from which its numbers could be worked out. */
  confide(who: Combatant, what: Remark, figure?: number): void {
    this.tell(who, { kind: 'remark', what, figure, confidential: true });
  }

  tellChanges(who: Combatant, changes: Change[], confidential?: true): void {
    this.tell(who, { kind: 'changed', secret: changes, confidential });
  }

  /** Takes off the conditions that `ends` picks, and returns whether there were any. */
  endConditions(who: Combatant, ends: (each: Condition) => boolean | undefined): boolean {
    const { conditions = [] } = this.now(who);
    const ending = conditions.filter(ends);
    if (ending.length > 0) this.change(who, { conditions: conditions.filter((each) => !ending.includes(each)) });
    for (const { name, isLabel } of ending) this.tell(who, { kind: 'condition', how: 'ends', name, isLabel });
    return ending.length > 0;
  }

  /** Frees those that it has hold of. */
  release(holder: Combatant): void {
    for (const who of this.fight.combatants) {
      if (this.endConditions(who, ({ isHold, source }) => isHold && source === holder.id)) this.tellStatus(who);
    }
  }

  /** Works out what the changes to it entail, and closes its line. */
  tellStatus(who: Combatant): void {
    const before = this.now(who);
    const after = consistent(before);
    this.endConditions(who, (each) => !after.conditions?.includes(each));
    if (before.raging && !after.raging) this.tellChanges(who, [{ what: 'rage ends' }], true);
    this.change(who, after);
    this.tell(who, { kind: 'status', word: healthWord(after), secret: numbersOf(after) });
    if (isDown(after) || !isAble(after)) this.release(after);
  }

  /** `dice` are those of the step's amount, if it had any. */
  finish({ dice = '', ...entry }: Omit<LogEntry, 'format' | 'by' | 'cast' | 'events'> & { dice?: string }): Step {
    const { userId, seed, faces } = this.actor;
    const isUnseen = !this.#hasRolledOpenly || undefined;
    const record = {
      roll: this.#hasRolled ? { dice, seed: seed.text, replay: seed.typed, isUnseen } : undefined,
      entered: faces && { faces: [...faces], used: this.#facesUsed },
    };
    return {
      fight: { ...this.fight, steps: this.fight.steps + 1 },
      entry: { format: 2, by: userId, cast: [...this.#cast.values()], events: this.#events, ...record, ...entry },
    };
  }
}
