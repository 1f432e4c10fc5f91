// A block as a monster of either fifth edition.

import { ABILITIES, type Ability } from '../../../combat/creature.js';
import { modifierOf } from '../../../combat/health.js';
import type { BlockReader, Section } from '../../reading/block.js';
import {
  abilityOf,
  figureIn,
  LONGEST_READ,
  listOf,
  type Miss,
  readBonuses,
  readChallenge,
  readLanguages,
  readScores,
  readSigned,
  readSpeed,
  senseIn,
  WHOLE,
} from '../../reading/figures.js';
import type { HitPointFigures } from '../../reading/hit-points.js';
import { readKind } from '../../reading/kind.js';
import { readSpells } from '../../reading/spells.js';
import { experienceAt, LEGENDARY_USES, proficiencyAt } from '../derived.js';
import type { Dnd5eRecord, Entry5e } from '../schema.js';
import { readDefences, regenerationIn } from './defences.js';
import { readEntry } from './entry.js';
import { actionsUsedIn, readMultiattack } from './multiattack.js';

type Keys<K extends keyof Dnd5eRecord> = Pick<Dnd5eRecord, K>;

function readArmour(text: string, miss: Miss): Keys<'ac' | 'acFrom' | 'acAlt'> | undefined {
  const [, ac, bracketed = '', rest = ''] =
    /^\(?(\d{1,3})(?!\d) ?(?:\(((?:[^()]|\([^()]*\))*)\))?(.*)/.exec(text) ?? [];
  if (ac === undefined) return undefined;
  const [, other, when] = /^(\d{1,2}) (\D+)/.exec(bracketed) ?? /, (\d{1,2}) (?:\([^()]*\) )?(\D+)$/.exec(rest) ?? [];
  if (!when || !rest.includes(when)) miss(rest);
  const acFrom = /^\d/.test(bracketed) && when ? [] : listOf(bracketed.toLowerCase());
  return { ac: Number(ac), acFrom, acAlt: when ? { ac: Number(other), when } : undefined };
}

function readAbilities(reader: BlockReader): Keys<'abilities' | 'saves' | 'saveProficiencies'> {
  const table = reader.read('Abilities', readScores);
  const listed = Object.entries(reader.read('Saves', readBonuses) ?? {});
  const abilities: Partial<Record<Ability, number>> = {};
  const saves: Partial<Record<Ability, number>> = {};
  const saveProficiencies: Ability[] = [];
  for (const ability of ABILITIES) {
    const score = table?.scores[ability] ?? undefined;
    const plain = score === undefined ? undefined : modifierOf(score);
    const save = listed.find(([name]) => abilityOf(name) === ability)?.[1] ?? table?.saves[ability] ?? plain;
    abilities[ability] = score;
    saves[ability] = save;
    if (save !== plain) saveProficiencies.push(ability);
  }
  return { abilities, saves, saveProficiencies };
}

function readSenses(text: string, miss: Miss): Keys<'senses' | 'passivePerception'> {
  const passive = /passive (?:perception|wisdom \(perception\)):? ?(\d{1,2})/i;
  const senses = listOf(text.replace(passive, '')).flatMap((item) => {
    const sense = senseIn(item);
    if (!sense) miss(item);
    return Object.entries(sense ?? {});
  });
  return { senses: Object.fromEntries(senses), passivePerception: figureIn(text, passive) };
}

const XP = new RegExp(`(${WHOLE}) ?(?:XP|or)`, 'i');
const XP_FIRST = new RegExp(`XP:? (${WHOLE})`, 'i');
const XP_IN_LAIR = new RegExp(`or (${WHOLE})(?: XP)? in lair`, 'i');

function readRating(
  text: string,
): Partial<Keys<'cr' | 'crValue' | 'xp' | 'xpInLair' | 'proficiencyBonus'>> | undefined {
  const rating = readChallenge(text);
  if (!rating && !/^(?:None|-)/i.test(text)) return undefined;
  return {
    ...rating,
    xp: figureIn(text, XP_FIRST) ?? figureIn(text, XP) ?? (rating && experienceAt(rating.crValue)) ?? null,
    xpInLair: figureIn(text, XP_IN_LAIR),
    proficiencyBonus: figureIn(text, /PB \+?(\d{1,2})/i) ?? (rating && proficiencyAt(rating.crValue)),
  };
}

/** "Breath Weapons (Recharge 5-6). It uses one of the following" takes the next ones as its options. */
function withOptions(entries: readonly Entry5e[]): Entry5e[] {
  const nested: Entry5e[] = [];
  for (const entry of entries) {
    const last = nested.at(-1);
    const isOption = last && /one of the following breath/i.test(last.gist ?? '') && /breath/i.test(entry.name);
    if (isOption) nested[nested.length - 1] = { ...last, options: [...(last.options ?? []), entry] };
    else nested.push(entry);
  }
  return nested;
}

function readEntries(reader: BlockReader): Partial<Dnd5eRecord> {
  const { block, findings } = reader;
  const spellcasting: NonNullable<Dnd5eRecord['spellcasting']> = [];
  const multiattackText = block.passages.find(({ title }) => /^multi-? ?attack/i.test(title));
  const entriesOf = (...sections: Section[]): Entry5e[] =>
    block.passages
      .filter((passage) => sections.includes(passage.section) && passage !== multiattackText)
      .map((passage) => {
        const spells = /spellcasting|psionics/i.test(passage.title) ? readSpells(passage.text) : undefined;
        const entry = readEntry(spells ? { ...passage, section: 'other', text: spells.prose } : passage, findings);
        if (spells) spellcasting.push({ ...spells.spellcasting, name: entry.name });
        return entry;
      });
  const unheaded = entriesOf('traits');
  // A short paste may have no "Actions" heading.
  const hasHeading = block.passages.some(({ section }) => section === 'actions');
  const isAction = (entry: Entry5e): boolean => !hasHeading && Boolean(entry.attack ?? entry.recharge);
  const traits = [...unheaded.filter((entry) => !isAction(entry)), ...entriesOf('other')];
  const actions = withOptions([...unheaded.filter(isAction), ...entriesOf('actions')]);
  const using = (entry: Entry5e): Entry5e =>
    entry.attack || entry.save ? entry : { ...entry, uses: actionsUsedIn(entry.gist ?? '', actions) };
  const legendaryActions = entriesOf('legendaryActions').map(using);
  const uses = reader.read('Legendary Uses', (text) => ({
    legendaryUses: figureIn(text, /(?:take|Uses:|^) ?(\d{1,2})\b/i) ?? figureIn(text, /(\d) legendary/i),
    legendaryUsesInLair: figureIn(text, /(\d{1,2}) in lair/i),
  }));

  const usable = [...actions, ...actions.flatMap(({ options = [] }) => options)];
  const { multiattack, isWhole } = readMultiattack(multiattackText?.text.slice(0, LONGEST_READ) ?? '', usable);
  if (multiattackText && !isWhole) {
    findings.push({ kind: 'attack', entry: 'Multiattack', lacks: 'attacks' });
    if (!multiattack) traits.push({ name: 'Multiattack', gist: multiattackText.text || undefined });
  }
  return {
    traits,
    multiattack: multiattack && { ...multiattack, gist: isWhole ? undefined : multiattackText?.text },
    actions,
    bonusActions: entriesOf('bonusActions').map(using),
    reactions: entriesOf('reactions'),
    legendaryActions,
    ...(legendaryActions.length > 0 && { ...uses, legendaryUses: uses?.legendaryUses ?? LEGENDARY_USES }),
    spellcasting,
    regeneration: traits.map(({ gist = '' }) => regenerationIn(gist.slice(0, LONGEST_READ))).find(Boolean),
  };
}

export function record5e(
  reader: BlockReader,
  { hp, hitDice, hpNote }: HitPointFigures,
): Omit<Dnd5eRecord, 'id' | 'name' | 'edition'> {
  const scores = readAbilities(reader);
  const rating = reader.read('Challenge', readRating);
  const { dex } = scores.abilities;
  return {
    hp,
    hitDice,
    hpNote,
    ...reader.read('Size and type', readKind),
    ...reader.read('Armor Class', readArmour),
    initiative: reader.read('Initiative', readSigned) ?? (dex === undefined ? undefined : modifierOf(dex)),
    speed: reader.read('Speed', readSpeed),
    ...scores,
    skills: reader.read('Skills', readBonuses),
    ...readDefences(reader),
    gear: reader.read('Gear', listOf),
    ...reader.read('Senses', readSenses),
    ...reader.read('Languages', readLanguages),
    cr: null,
    crValue: null,
    xp: null,
    ...rating,
    proficiencyBonus: reader.read('Proficiency Bonus', readSigned) ?? rating?.proficiencyBonus,
    environments: reader.read('Environment', (text) => listOf(text.toLowerCase())),
    ...readEntries(reader),
  };
}
