import { hitsToDrop, type StayingPower, stayingPowerOf } from '../../builds/staying-power.js';
import { rageCon, ragingTotal, type Sheet } from '../../builds/total.js';
import { bounds, mean, printDice, type Quantity } from '../../dice/index.js';
import { inlineCode } from '../../discord/replies/markdown.js';
import { characterRulesOf } from '../../games/index.js';
import { clipped, figure, listed, present } from '../../text.js';

const FRIEND_SHIELD =
  'Friend shield: a partner takes half of all damage. Someone must wear the other ring, such as a cohort (the Leadership feat, from level 6).';

function drLine({ dr, classDr, armourDr }: StayingPower): string {
  if (classDr === 0 || armourDr === 0) return `DR ${dr}/- from ${classDr > 0 ? 'class levels' : 'adamantine armour'}.`;
  return `DR ${dr}/-: class DR ${classDr} and adamantine DR ${armourDr} do not stack, so the best counts.`;
}

export function stayingPowerLines(sheet: Sheet): string[] {
  const defences = stayingPowerOf(sheet);
  const { temporary, dr, friendShield } = defences;
  return present(
    ...temporary.map(({ name, hp }) => `${figure(mean(hp))} temporary HP on average from ${name} (${printDice(hp)}).`),
    dr > 0 && drLine(defences),
    friendShield && FRIEND_SHIELD,
  );
}

export function hitsLines(sheet: Sheet, hit: Quantity): string[] {
  const defences = stayingPowerOf(sheet);
  const { temporary, dr, friendShield } = defences;
  const dice = inlineCode(clipped(printDice(hit), 100));
  const hp = Math.floor(sheet.total);
  const hits = hitsToDrop(hp, defences, hit);
  if (hits === Infinity) return [`Never: no damage gets through from ${dice}.`];
  const helps = present(
    temporary.length > 0 && 'temporary HP',
    dr > 0 && `DR ${dr}`,
    friendShield && 'the friend shield',
  );
  const counting = helps.length > 0 ? `, counting ${listed(helps)}` : '';
  const { massiveDamage = Infinity } = characterRulesOf(sheet.build.game);
  const massive = bounds(hit).max - dr >= massiveDamage * (friendShield ? 2 : 1);
  return present(
    `**${figure(hits)}** on average of ${dice}, from ${figure(hp)} HP to 0${counting}.`,
    rageCon(sheet) > 0 && `${figure(hitsToDrop(Math.floor(ragingTotal(sheet)), defences, hit))} while raging.`,
    massive && `A hit of ${massiveDamage} or more is massive damage: Fortitude DC 15 or die, whatever the HP.`,
  );
}
