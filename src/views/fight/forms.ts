import type { APISelectMenuOption } from 'discord-api-types/v10';
import { z } from 'zod';
import { isOnItsTurn } from '../../combat/creature.js';
import { EDGES } from '../../combat/rules.js';
import { DAMAGE_TYPES } from '../../dice/damage-words.js';
import { button, customId, menu, row } from '../../discord/controls.js';
import { formKey, openForm } from '../../discord/forms.js';
import { LIMITS } from '../../discord/replies/limits.js';
import type { FormReply, Message } from '../../discord/replies/reply.js';
import { conditionsOffered, conditionsShown } from '../../fight/conditions.js';
import { type Combatant, creatureFor, type Fight } from '../../fight/fight.js';
import { healthWord, numbersOf } from '../../fight/health.js';
import { ruleFor } from '../../fight/inflict.js';
import { attackChoices, mustGiveAc, type Offer } from '../../fight/offers.js';
import type { Actor } from '../../fight/permissions.js';
import { capitalised, clipped, present } from '../../text.js';
import { ACT, type FormAction, PICK_TARGETS, SUBMIT } from './keys.js';
import { ACTION_NAMES } from './lines.js';
import { numbersText } from './phrases.js';

export const ACTION_FORM = formKey(SUBMIT.name, SUBMIT.state, {
  target: { type: 'menu', label: 'Targets', noun: 'a target', required: true, several: true },
  amount: {
    type: 'text',
    label: 'Amount',
    noun: 'an amount',
    required: true,
    placeholder: '7, 2d6+3 or 9 magical slashing',
  },
  type: { type: 'menu', label: 'Type, if not a weapon' },
  half: { type: 'menu', label: 'Who saved for half', several: true },
  bypass: { type: 'text', label: 'What gets past defences', placeholder: 'magic, silver' },
  save: { type: 'text', label: 'Save to roll', placeholder: 'dex 15, or con 13 negates' },
  source: { type: 'text', label: 'Source (in 3.5, different ones stack)', placeholder: 'aid' },
});

function targetOptions(targets: readonly Combatant[]): APISelectMenuOption[] {
  // By name, since an undone combatant's id is given out again.
  return targets.map((who) => ({
    label: who.name,
    value: who.name,
    description: who.hidden ? healthWord(who) : numbersText(numbersOf(who)),
  }));
}

/** Takes 1 to 25 targets. With `chosen`, they start out selected. */
export function actionForm(action: FormAction, targets: readonly Combatant[], chosen: boolean): FormReply {
  const options = targetOptions(targets);
  const target = { options: options.map((option) => ({ ...option, default: chosen })) };
  const types = DAMAGE_TYPES.map((type) => ({ label: type, value: type }));
  const extras = {
    damage: { type: { options: types }, half: { options }, save: {} },
    heal: {},
    temp: { source: {} },
  };
  return openForm(ACTION_FORM, [action], ACTION_NAMES[action], { target, amount: {}, ...extras[action] });
}

/** A form cannot turn pages, so more targets than its menu holds are picked here first. */
export function targetPicker(action: FormAction, targets: readonly Combatant[], page: number): Message {
  const pages = Math.ceil(targets.length / LIMITS.choices);
  const at = page % pages;
  const start = at * LIMITS.choices;
  const options = targetOptions(targets.slice(start, start + LIMITS.choices));
  const span = `${start + 1} to ${start + options.length} of ${targets.length}`;
  const picker = { ...menu(`Targets ${span}`, customId(PICK_TARGETS, [action]), options), max_values: options.length };
  return {
    content: `**${ACTION_NAMES[action]}**: pick the targets. To reach both pages at once, use \`/fight ${action}\`.`,
    components: [row(picker), row(button(at ? 'Previous' : 'Next', customId(ACT, [action, at + 1])))],
    private: true,
  };
}

const id = z.int().min(0);
const D20 = { type: 'text', label: 'Your own d20, if you rolled it', placeholder: '17, or 17, 4 for two' } as const;
const TARGETS = ACTION_FORM.fields.target;

function optionsOf(names: readonly string[]): APISelectMenuOption[] {
  return [...new Set(names)].slice(0, LIMITS.choices).map((name) => ({ label: capitalised(name), value: name }));
}

function targetMenu(targets: readonly Combatant[], chosen?: Combatant): { options: APISelectMenuOption[] } {
  const options = targetOptions(targets.slice(0, LIMITS.choices));
  return { options: options.map((option) => ({ ...option, default: option.value === chosen?.name })) };
}

/** Its state is the attacker, unless the action that is picked is another's. */
export const ATTACK_FORM = formKey('fight.attack', z.tuple([id]), {
  action: { type: 'menu', label: 'With' },
  name: { type: 'text', label: 'The attack’s name', placeholder: 'Longsword', maxLength: 50 },
  target: TARGETS,
  edge: { type: 'menu', label: 'Advantage, beside what conditions give' },
  bonus: { type: 'text', label: 'Bonus to hit, if new', placeholder: '+5, +5 adv or +11/+6' },
  damage: { type: 'text', label: 'Damage, if new', placeholder: '1d8+3 slashing' },
  ac: { type: 'text', label: 'The target’s AC', description: 'Needed once for a target whose AC is not known' },
  d20: D20,
});

function offerOption(attacker: Combatant, { who, action }: Offer, place: number): APISelectMenuOption {
  const attacks = action.steps.flatMap(({ times, choices: [first] }) =>
    first ? `${times === '1' ? '' : `${times} × `}${first.name}` : [],
  );
  const parts = attacks.join(', ');
  const description = present(!isOnItsTurn(action) && action.kind, parts !== action.name && parts).join(': ');
  return {
    label: clipped(who === attacker ? action.name : `${who.name}: ${action.name}`, LIMITS.choiceText),
    value: `${who.id}:${action.name}`.slice(0, LIMITS.choiceText),
    description: clipped(description, LIMITS.choiceText) || undefined,
    default: place === 0 && who === attacker,
  };
}

/** A form holds five fields, so it asks for what this attacker is likeliest to need. */
export function attackForm(fight: Fight, actor: Actor, attacker: Combatant, chosen?: Combatant): FormReply {
  const { offers, targets } = attackChoices(fight, actor, attacker, LIMITS.choices);
  const lacksAc = (chosen ? [chosen] : targets).some((who) => mustGiveAc(fight, actor, who));
  const options = offers.slice(0, LIMITS.choices).map((offer, place) => offerOption(attacker, offer, place));
  const hasStatBlock = creatureFor(attacker).actions.length > 0;
  return openForm(ATTACK_FORM, [attacker.id], clipped(`${attacker.name} attacks`, 45), {
    ...(options.length > 0 ? { action: { options } } : { name: {} }),
    target: targetMenu(targets, chosen),
    ...(hasStatBlock ? { edge: { options: optionsOf(EDGES) } } : { bonus: {}, damage: {} }),
    ...(lacksAc && { ac: {} }),
    ...((hasStatBlock || !lacksAc) && { d20: {} }),
  });
}

export const SAVE_FORM = formKey('fight.save', z.tuple([]), {
  target: TARGETS,
  save: {
    type: 'text',
    label: 'Save and DC',
    noun: 'a save',
    required: true,
    placeholder: 'wis 14, death or concentration',
  },
  bonus: { type: 'text', label: 'Bonus, if not given before', placeholder: '+3, or +3 adv' },
  d20: D20,
  result: { type: 'menu', label: 'Or, if you rolled it and added it up' },
});

export function saveForm(targets: readonly Combatant[], owing?: Combatant): FormReply {
  const [demand] = owing?.owes ?? [];
  const value = demand && `${demand.purpose === 'concentration' ? demand.purpose : demand.ability} ${demand.dc}`;
  return openForm(SAVE_FORM, [], 'Saving throw', {
    target: targetMenu(owing ? [owing] : targets, owing),
    save: { value },
    bonus: {},
    d20: {},
    ...(owing && { result: { options: optionsOf(['made', 'failed']) } }),
  });
}

export const CONDITION_FORM = formKey('fight.condition', z.tuple([]), {
  target: TARGETS,
  gains: { type: 'menu', label: 'Gains', several: true },
  label: { type: 'text', label: 'Or any other', placeholder: 'Bless', maxLength: 50 },
  rounds: { type: 'text', label: 'For how many rounds', placeholder: 'Until it is removed' },
  ends: { type: 'menu', label: 'Or is rid of', several: true },
});

export function conditionForm({ combatants, game }: Fight): FormReply {
  const held = optionsOf(combatants.flatMap(conditionsShown));
  const all = conditionsOffered(game).sort();
  const names = all.length <= LIMITS.choices ? all : all.filter((name) => !ruleFor({ game }, { name })?.isRare);
  return openForm(CONDITION_FORM, [], 'Condition', {
    target: targetMenu(combatants),
    gains: { options: optionsOf(names) },
    label: {},
    rounds: {},
    ...(held.length > 0 && { ends: { options: held } }),
  });
}
