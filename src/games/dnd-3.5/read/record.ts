// A block as a 3.5 monster, from the table or the later layout.

import { findDamageType } from '../../../dice/index.js';
import { keyOf } from '../../../text.js';
import { readEntry } from '../../dnd-5e/read/entry.js';
import type { BlockReader, Label } from '../../reading/block.js';
import {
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
  SIGNED,
  sentencesOf,
  splitOutside,
} from '../../reading/figures.js';
import type { HitPointFigures } from '../../reading/hit-points.js';
import { alignmentOf, readKind } from '../../reading/kind.js';
import { readSpells } from '../../reading/spells.js';
import type { Attack35, Dnd35Record, Special35 } from '../schema.js';
import { type Made, readRoutines } from './attacks.js';
import { defencesIn, type Qualities, readQualities, stoppersIn } from './qualities.js';
import { readSpecial } from './specials.js';

type Keys<K extends keyof Dnd35Record> = Pick<Dnd35Record, K>;

function readArmour(text: string, miss: Miss): Keys<'ac' | 'acTouch' | 'acFlatFooted' | 'acFrom'> | undefined {
  const ac = figureIn(text, /^(-?\d{1,3})(?!\d)/);
  const flatFooted = /flat-? ?footed:? (-?\d{1,3})/i;
  const rest = text.split(flatFooted).slice(2).join(' ');
  miss(rest.replace(/\([^()]*\)/, ''));
  const acFrom = listOf(/\(([^()]*)\)/.exec(text)?.[1] ?? '');
  const [acTouch, acFlatFooted] = [figureIn(text, /touch:? (-?\d{1,3})/i), figureIn(text, flatFooted)];
  return ac === undefined ? undefined : { ac, acTouch, acFlatFooted, acFrom };
}

const SAVES = new RegExp(String.raw`\b(fort|ref|will)[a-z]*:? ?(${SIGNED})\*?`, 'gi');

function readSaves(text: string, miss: Miss): Dnd35Record['saves'] | undefined {
  const saves = [...text.matchAll(SAVES)].map(([, save = '', bonus = '']) => [save.toLowerCase(), readSigned(bonus)]);
  const rest = text.replace(SAVES, '').replace(/^SV|\(\S+ against poison\)/g, '');
  miss(rest.replace(/\b(?:fort|ref|will) -/gi, ''));
  return saves.length > 0 ? Object.fromEntries(saves.slice(0, 3)) : undefined;
}

/** "2-1/2 ft." is two and a half. */
function readFeet(text: string): number | undefined {
  const [, whole, half, over] = /^(\d{1,3}(?:\.\d)?(?![\d/]))?[- ]?(?:(1)\/([1-9]))?/.exec(text) ?? [];
  return whole || half ? Number(whole ?? 0) + (half ? 1 / Number(over) : 0) : undefined;
}

function readSpace(text: string): Partial<Keys<'space' | 'reach'>> | undefined {
  const [space, reach] = text.split(/(?<=ft\.?|feet|'|^\d*[05]) ?\/ ?/).map(readFeet);
  return space === undefined ? undefined : { space, reach };
}

function readAttacks(reader: BlockReader): Record<'attacks' | 'fullAttack', Attack35[][]> {
  const routines = (label: Label, made?: Made): Attack35[][] =>
    reader.read(label, (text) => readRoutines(text, made, reader.findings)) ?? [];
  const attacks = routines('Attack');
  const later = [...routines('Melee', 'melee'), ...routines('Ranged', 'ranged')];
  // A fifth-edition block that is declared to be 3.5 keeps its attacks.
  const worded = reader.block.passages
    .filter(({ section }) => section === 'actions')
    .map((passage) => readEntry(passage, []));
  const borrowed = worded.flatMap(({ name, attack, toHit, damage }) =>
    attack ? [[{ name, count: 1, attack, toHit, damage }]] : [],
  );
  const single = [...later.flatMap(([first]) => (first ? [[{ ...first, count: 1, iterative: [] }]] : [])), ...borrowed];
  return { attacks: [...attacks, ...single], fullAttack: [...routines('Full Attack'), ...later] };
}

function regenerationStoppers(specials: readonly Special35[]): string[] {
  const gist = specials.find(({ name }) => name === 'Regeneration')?.gist?.slice(0, LONGEST_READ) ?? '';
  return stoppersIn(
    sentencesOf(gist)
      .filter((each) => /(?:normal|lethal) damage/i.test(each))
      .join(' '),
  );
}

/** Each name in a list takes the paragraph that has its name. */
function readSpecials(
  reader: BlockReader,
  qualities: readonly string[],
): Required<Keys<'specialAttacks' | 'traits' | 'spellcasting'>> {
  const spellcasting: NonNullable<Dnd35Record['spellcasting']> = [];
  const lists = reader.read('Spells', (text) => splitOutside(text, /; (?=[A-Z][\w -]{1,40} \()/y)) ?? [];
  const passages = [
    ...reader.block.passages,
    ...lists.map((text) => ({ section: 'traits', title: text.split(' (')[0] ?? '', text })),
  ];
  const explained = new Map<string, Special35>();
  for (const { section, title, text } of passages) {
    const isList = /^(?:\w+ )?(?:Spell|Psi|Powers)/i.test(title);
    const spells = isList ? readSpells(text) : undefined;
    const hasFigures = section !== 'other' && !isList && !/^(?:Skills|Feats)|Traits$/.test(title);
    const special = readSpecial(title, spells?.prose.replace(title, '').trim() ?? text, hasFigures);
    if (spells) spellcasting.push({ ...spells.spellcasting, name: special.name });
    const key = keyOf(special.name);
    explained.set(explained.has(key) ? `${key} ${explained.size}` : key, special);
  }
  const taking = (item: string): Special35 => {
    const listed = readSpecial(item, '');
    const special = explained.get(keyOf(listed.name));
    explained.delete(keyOf(listed.name));
    if (!special) return listed;
    const differs = listed.damage?.length && listed.damage[0]?.dice !== special.damage?.[0]?.dice;
    return differs ? { ...special, damage: listed.damage } : special;
  };
  const specialAttacks = (reader.read('Special Attacks', listOf) ?? []).map(taking);
  const traits = qualities.map(taking);
  return { specialAttacks, traits: [...traits, ...explained.values()], spellcasting };
}

/** "Plus poison" on an attack sets off the special of that name. */
function linkRiders(attacks: readonly Attack35[], specials: readonly Special35[]): void {
  for (const attack of attacks) {
    attack.riders = attack.effects?.map((effect) => {
      const special = specials.find(({ name }) => keyOf(name) === keyOf(effect));
      if (special) special.trigger = 'hit lands';
      return special?.name ?? effect;
    });
  }
}

export function record35(
  reader: BlockReader,
  hitPoints: HitPointFigures,
  afterHitPoints: string,
): Omit<Dnd35Record, 'id' | 'name' | 'edition'> {
  const { altSize, ...kind } = reader.read('Size and type', readKind) ?? {};
  // The later layout lists other protections after "Resist" too, such as evasion.
  const resisted = reader.read('Resistances', listOf) ?? [];
  const isEnergy = (item: string): boolean => findDamageType(item.split(' ')[0] ?? '') !== undefined;
  const qualities: Qualities = {
    immunities: reader.read('Immunities', (text) => defencesIn(text.replace(/\w+ (?:immunities|traits)/gi, ''))),
    resistances: defencesIn(resisted.filter(isEnergy).join()),
    vulnerabilities: reader.read('Vulnerabilities', (text) => defencesIn(text.replace(/vulnerab\w+ to /gi, ''))),
  };
  const isSkill = (item: string): boolean => /^(?:Listen|Spot|Perception) [+-]/.test(item);
  const senses = reader.read('Senses', listOf) ?? [];
  const listed = [
    afterHitPoints,
    ...resisted.filter((item) => !isEnergy(item)),
    ...senses.filter((item) => !isSkill(item)),
    reader.read('Special Qualities', (text) => text) ?? '',
  ];
  const others = listed.flatMap((text) => readQualities(text, qualities));
  const specials = readSpecials(reader, others);
  const attacks = readAttacks(reader);
  const allSpecials = [...specials.specialAttacks, ...specials.traits];
  linkRiders([...attacks.attacks, ...attacks.fullAttack].flat(), allSpecials);
  if (qualities.regeneration?.stoppedBy?.length === 0)
    qualities.regeneration.stoppedBy = regenerationStoppers(allSpecials);

  const space = reader.read('Space', readSpace);
  const [baseAttack, grapple] = reader.read('Base Attack', (text) => text.split(/ ?\/ ?/).map(readSigned)) ?? [];
  const languages = reader.read('Languages', readLanguages);
  return {
    cr: null,
    crValue: null,
    ...kind,
    alignment:
      reader.read('Alignment', (text) => (/^[LNC][GNE]?$/.test(text) ? alignmentOf([...text]) : text.toLowerCase())) ??
      kind.alignment,
    ...hitPoints,
    ...reader.read('Armor Class', readArmour),
    initiative: reader.read('Initiative', readSigned),
    speed: reader.read('Speed', readSpeed),
    space: space?.space ?? null,
    reach: reader.read('Reach', readFeet) ?? space?.reach ?? null,
    baseAttack: baseAttack ?? null,
    grapple: reader.read('Grapple', readSigned) ?? grapple ?? null,
    abilities: reader.read('Abilities', readScores)?.scores ?? {},
    saves: reader.read('Saves', readSaves) ?? {},
    fortVsPoison: figureIn(reader.block.fields.Saves ?? '', /\(\+(\d{1,3}) against poison\)/),
    skills: { ...readBonuses(senses.filter(isSkill).join(), () => {}), ...reader.read('Skills', readBonuses) },
    feats: reader.read('Feats', listOf),
    ...languages,
    ...qualities,
    telepathy: qualities.telepathy ?? languages?.telepathy,
    ...attacks,
    ...specials,
    environments: reader.read('Environment', (text) => [text.toLowerCase()]),
    ...reader.read('Challenge', readChallenge),
    levelAdjustment: reader.read('Level Adjustment', readSigned),
  };
}
