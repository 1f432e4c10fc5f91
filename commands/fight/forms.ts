// The board's buttons that need more to go on, and the menus and forms behind them.

import type { ControlContext } from '../../src/discord/context.js';
import { wholeNumber } from '../../src/discord/forms.js';
import { LIMITS } from '../../src/discord/replies/limits.js';
import type { Reply } from '../../src/discord/replies/reply.js';
import { actionsOf, canTake } from '../../src/fight/actions.js';
import { attackerOf } from '../../src/fight/attack.js';
import { condition, MAX_ROUNDS } from '../../src/fight/conditions.js';
import { bonusFor } from '../../src/fight/demands.js';
import { type Combatant, type Fight, monstersIn } from '../../src/fight/fight.js';
import { findOnly } from '../../src/fight/names.js';
import { mustGiveAc } from '../../src/fight/offers.js';
import { controls, isDm, mayDamage, openFight } from '../../src/fight/permissions.js';
import { requireTurn } from '../../src/fight/turns.js';
import { Refusal } from '../../src/refusal.js';
import { present } from '../../src/text.js';
import {
  ACTION_FORM,
  ATTACK_FORM,
  actionForm,
  attackForm,
  CONDITION_FORM,
  conditionForm,
  SAVE_FORM,
  saveForm,
  targetPicker,
} from '../../src/views/fight/forms.js';
import { ACT, type FormAction, OPEN_FORM, PICK_TARGETS, QUICK_ATTACK } from '../../src/views/fight/keys.js';
import { defineControl, defineForm } from '../common/define.js';
import type { Services } from '../common/services.js';
import { makeAttack, makeSave } from './actions.js';
import { dealDamage, giveAid } from './damage.js';
import { acOption, fromBoard, lastFight, takeStep } from './shared.js';

async function possibleTargets(action: FormAction, context: ControlContext<Services>): Promise<Combatant[]> {
  const fight = openFight(await lastFight(context));
  const targets = fight.combatants.filter((who) => action !== 'damage' || mayDamage(fight, context.asker, who));
  if (!targets.length) throw new Refusal('There is nobody in this fight that you can do that to.');
  return targets;
}

const actButton = defineControl(ACT, async ([action, page], context) => {
  const targets = await possibleTargets(action, context);
  if (targets.length <= LIMITS.choices) return actionForm(action, targets, targets.length === 1);
  // A board asks for page 0. Only the picker's own button asks for a later one.
  return { ...targetPicker(action, targets, page), update: page > 0 && context.private };
});

const targetMenu = defineControl(PICK_TARGETS, async ([action], context) => {
  const picked = (await possibleTargets(action, context)).filter(({ name }) => context.values.includes(name));
  if (!picked.length) throw new Refusal('Those targets have left the fight. Press the button again.');
  return actionForm(action, picked.slice(0, LIMITS.choices), true);
});

const submittedForm = defineForm(ACTION_FORM, (values, [action], context) => {
  const typed = { ...values, target: values.target.join(', '), half: values.half.join(', ') || undefined };
  return action === 'damage' ? dealDamage(typed, fromBoard(context)) : giveAid(action, typed, fromBoard(context));
});

/** One whose bonus is known needs no form. */
function openSave(fight: Fight, context: ControlContext<Services>): Reply | Promise<Reply> {
  const { asker } = context;
  const owing = fight.combatants.filter((who) => who.owes?.length && controls(fight, asker, who));
  const who = owing.find(({ owner }) => owner === asker.userId) ?? owing[0];
  const [demand] = who?.owes ?? [];
  const isKnown = who && demand && (demand.purpose === 'death' || bonusFor(who, demand) !== undefined);
  if (isKnown) return makeSave({ target: who.name }, fromBoard(context));
  const savers = fight.combatants.filter((each) => mayDamage(fight, asker, each));
  if (savers.length === 0) throw new Refusal('There is nobody in this fight that you can roll a save for.');
  return saveForm(savers, who);
}

const formButton = defineControl(OPEN_FORM, async ([form], context) => {
  const { asker } = context;
  const fight = openFight(await lastFight(context));
  const [first] = fight.combatants;
  if (!first) throw new Refusal('There is nobody in this fight.');
  if (form === 'condition') return conditionForm(fight);
  if (form === 'save') return openSave(fight, context);
  const before = !fight.turn && isDm(fight, asker) ? (monstersIn(fight)[0] ?? first) : undefined;
  return attackForm(fight, asker, before ?? attackerOf(fight, asker, undefined));
});

const quickAttack = defineControl(QUICK_ATTACK, async ([round, who], context) => {
  const { asker, values } = context;
  const fight = openFight(await lastFight(context));
  const attacker = requireTurn(fight, asker, { round, who });
  const target = findOnly(fight, values[0] ?? '', asker);
  const [usual] = actionsOf(attacker);
  const needsForm = !usual || !canTake(attacker, usual) || mustGiveAc(fight, asker, target);
  if (needsForm) return attackForm(fight, asker, attacker, target);
  return makeAttack({ target: target.name, by: attacker.name }, fromBoard(context));
});

const submittedAttack = defineForm(
  ATTACK_FORM,
  async ({ action, name, edge, target, ac, ...typed }, [usual], context) => {
    const [, id = usual, picked] = /^(\d+):(.+)$/s.exec(action ?? '') ?? [];
    const by = openFight(await lastFight(context)).combatants.find((who) => who.id === Number(id))?.name;
    if (by === undefined) throw new Refusal('That attacker has left the fight.');
    const order = { ...typed, by, with: picked ?? name, bonus: typed.bonus ?? edge, target: target.join(', ') };
    return makeAttack({ ...order, ac: ac ? wholeNumber(ac, 'The AC', acOption) : undefined }, fromBoard(context));
  },
);

const submittedSave = defineForm(SAVE_FORM, ({ target, result, save, ...typed }, _, context) =>
  makeSave({ ...typed, save: present(save, result).join(' '), target: target.join(', ') }, fromBoard(context)),
);

const submittedCondition = defineForm(CONDITION_FORM, ({ target, gains, label, rounds, ends }, _, context) => {
  const given = present(...gains, label);
  if (given.length > 0 === ends.length > 0)
    throw new Refusal('Pick either what the targets gain or what they are rid of.');
  const order = {
    target: target.join(', '),
    name: [...given, ...ends].join(', '),
    rounds: rounds ? wholeNumber(rounds, 'The number of rounds', { min: 1, max: MAX_ROUNDS }) : undefined,
    remove: ends.length > 0,
  };
  return takeStep(fromBoard(context), (fight, actor) => condition(fight, actor, order));
});

export const boardControls = [
  actButton,
  targetMenu,
  submittedForm,
  formButton,
  quickAttack,
  submittedAttack,
  submittedSave,
  submittedCondition,
];
