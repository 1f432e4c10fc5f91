// The words of a character sheet that are no class, race, feat or item: labels, headings, and what is passed over.

import { ABILITIES, type Ability } from '../../combat/creature.js';
import type { PlayFigure } from '../build.js';

const list = (names: string): string[] => names.split(/,\s+/);

// biome-ignore format: a list of names
export type Figure = PlayFigure | `${Ability} modifier` | 'con' | 'baseCon' | 'racialCon' | 'racialDice' | 'increases'
  | 'otherCon' | 'gold' | 'toughness' | 'level' | 'hp';

/** A word that a number goes with. */
export interface Label {
  /** Left out, the number is passed over. */
  readonly figure?: Figure;
  readonly names: readonly string[];
  /** Its number is a bonus, which may have a sign. */
  readonly signed?: true;
  /** Its number may come first, as in `16 Con`. */
  readonly trails?: true;
  readonly ability?: Ability;
}

const ABILITY_NAMES: Readonly<Record<Ability, string[]>> = {
  str: list('str, strength'),
  dex: list('dex, dexterity'),
  con: list('con, constitution, final con'),
  int: list('int, intelligence'),
  wis: list('wis, wisdom'),
  cha: list('cha, charisma, chr'),
};

// biome-ignore format: a row for each label
export const LABELS: readonly Label[] = [
  ...ABILITIES.map((ability): Label => ({ figure: ability, ability, names: ABILITY_NAMES[ability], trails: true })),
  ...ABILITIES.map((ability): Label =>
    ({ figure: `${ability} save`, signed: true, names: ABILITY_NAMES[ability].map((name) => `${name} save`) })),
  { figure: 'baseCon', trails: true, names: list('base con, base constitution, starting con, starting constitution') },
  { figure: 'racialCon', signed: true, names: ['racial con'] },
  { figure: 'racialDice', names: list('racial hit dice, racial hd, rhd') },
  { figure: 'increases', trails: true,
    names: list('increases, increase, level increases, level increase, con increases, con increase, asi, asis') },
  { figure: 'gold', trails: true, names: list('gold, gp') },
  { figure: 'level', trails: true, names: list('level, lvl, lv, l, levels, character level, total level, char level') },
  { figure: 'hp', trails: true, names: list(`hp, hps, hit points, health, health points, max hp, maximum hp, hp max, total hp, hp total,
    max hit points, maximum hit points, hit point maximum, total hit points`) },
  { figure: 'ac', trails: true, names: list('ac, armor class, armour class, armor class ac') },
  { figure: 'initiative', signed: true, names: list('init, initiative, ini') },
  { figure: 'fort save', signed: true, names: list('fort, fortitude, fort save, fortitude save') },
  { figure: 'ref save', signed: true, names: list('ref, reflex, refl, ref save, reflex save') },
  { figure: 'will save', signed: true, names: list('will, will save') },
  { signed: true, names: list(`cr, challenge, challenge rating, ecl, la, level adjustment, xp, exp, experience,
    experience points, next level, age, height, weight, speed, spd, dc, save dc, cl, caster level, manifester level, bab,
    base atk, base attack, base attack bonus, grp, grapple, touch, touch ac, flat-footed, flat-footed ac, ff, sr, dr,
    spell resistance, damage reduction, space, reach, face, proficiency, proficiency bonus, prof, pb, hd, hit dice,
    hit die, current hp, hp current, current hit points, temp hp, temporary hp, temporary hit points, ki, ki points,
    power points, pp, sp, cp, ep, sorcery points, action points, passive perception, passive wisdom, inspiration,
    darkvision, total hit dice, cmb, cmd, spell save dc, spell attack, point buy, max dex, max ranks`) },
];

/**
 * What follows a heading, up to the next heading or figure. In a `list` and among `spells`, a word that is not known is
 * passed over, and one that is known may mean something else: Draconic is a language there, and aid is not yet cast.
 */
export const SECTIONS = ['open', 'feats', 'gear', 'saves', 'scores', 'list', 'spells'] as const;
export type Section = (typeof SECTIONS)[number];

export function isQuiet(section: Section): boolean {
  return section === 'list' || section === 'spells';
}

export const HEADINGS: Readonly<Record<Section, readonly string[]>> = {
  open: list(`race, species, subrace, lineage, class, classes, class and level, subclass, archetype, template, background,
    alignment, align, al, familiar, house rule, house rules, method, game, build, size, type, gender, sex, defense, offense`),
  feats: list('feat, feats, feature, features, traits, class features, racial traits, origin feat, bonus feats, flaws'),
  gear: list('gear, item, items, equipment, possessions, inventory, combat gear, other gear, magic items, treasure'),
  saves: list('saves, saving throws, sv, save proficiencies'),
  scores: list('stats, abilities, ability scores, attributes, statistics'),
  list: list(`skills, skill, languages, language, speaks, common, senses, domains, deity, god, name, player, player name,
    character name, atk, full atk, attack, attacks, full attack, atk options, melee, ranged, actions, reactions, sa, sq,
    special attacks, special qualities, special actions, proficiencies, tools, tool proficiencies, favored enemy,
    favored enemies, favoured enemy, favored class, immune, immunities, damage immunities, condition immunities, as a,
    appearance, description, personality, personality traits, ideal, ideals, bond, bonds, backstory, eyes, hair, skin,
    allies, cohort, followers, enemies, family, fighting style, invocations, maneuvers, stances`),
  spells: list(`spells, spellcasting, spellbook, spells known, spells prepared, prepared spells, cantrips, slots,
    spell slots, powers, powers known, spell-like abilities, domain spells, oath spells`),
};

/** Words that stand between parts, and so end a name that is not known. */
export const FILLERS =
  list(`with, and, or, a, an, atword, in, is, as, for, from, to, my, i, i'm, he, she, his, her, plus, has, have,
  using, wearing, none, then, x, male, female, man, woman, npc, pc, lawful, chaotic, neutral, good, evil, true neutral,
  unaligned, lg, ln, le, ng, n, tn, ne, cg, cn, ce, tiny, small, medium, large, huge, medium-size, humanoid, ft, feet, lb,
  lbs, squares, years, old, multiclass`);

/** The first words of things that cannot change hit points, however their names go on. */
export const OPENERS =
  list(`potion, potions, scroll, scrolls, scroll of, scrolls of, wand, wands, oil, cloak, boots, ring of protection,
  ring of, gloves of dexterity, gauntlets, headband, hat, bag of, pearl of, necklace, periapt, circlet, goggles, rod of,
  staff of, horn of, bracers of armor, bracers of defense, bracers of archery, amulet of natural armor, amulet of mighty,
  belt pouch, masterwork, mwk, mw, mithral, silvered, cold iron`);

export const HARMLESS =
  list(`the, draconic, luck, celestial, giant, aberration, construct, dragon, fey, monstrous, native,
  outsider, undead, augmented, psionic, domain, ancestry, draconic ancestry, bloodline, patron, oath, school, path, circle,
  college, max hp atword, max atword, first aid, aid another, slow fall,
  acrobatics, animal handling, appraise, arcana, athletics, balance, bluff, climb, concentration, craft, deception,
  diplomacy, disable device, disguise, heal, history, insight, intimidate, intimidation, investigation, jump, knowledge,
  listen, medicine, move silently, nature, open lock, perception, perform, performance, persuasion, profession, religion,
  ride, search, sense motive, sleight of hand, spellcraft, spot, stealth, survival, swim, tumble, use magic device,
  action surge, animal companion, arcane recovery, bardic inspiration, bardic knowledge, brave, breath weapon,
  channel divinity, cunning action, danger sense, divine grace, divine sense, divine smite, dueling, dwarven resilience,
  evasion, expertise, extra attack, fast movement, fey ancestry, great weapon fighting, improved evasion, lay on hands,
  low-light vision, martial arts, rage, reckless attack, relentless endurance, second wind, smite evil, sneak attack,
  stonecunning, trance, trap sense, trapfinding, turn undead, unarmored defense, uncanny dodge, wild empathy, wild shape,
  armor, armour, arrow, axe, backpack, bedroll, bolt, bow, clothes, composite, crossbow, explorer's pack,
  dungeoneer's pack, bludgeoning, piercing, slashing, damage, hit, hammer, hand, heavy, holy symbol, kit, light, long, mace, mail, natural, orb, pack, plate, pouch,
  quiver, ration, rope, shield, short, staff, steel, sword, thieves' tools, torch, waraxe, waterskin, weapon, wooden`);

/** A sheet's own small print. */
export const SMALL_PRINT =
  list(`ability, ability score, score, mod, modifier, save, bonus, total, base, current, temp, value, condition, conditions,
  started, starting, epic boon, defensive, move, organization, advancement, mighty, prohibited schools,
   walking, movement, milestone, heritage, subtype, racial, full, phb, dmg, notes, origin, sorcerous origin, versatile,
  weapon mastery, metamagic, improved critical, pact of the blade, pact of the chain, pact of the tome, still mind`);

/** What has hit points beside the character's own. */
export const COMPANIONS =
  list(`familiar, companion, animal companion, cohort, mount, special mount, steed, psicrystal, wild shape,
  steel defender, eldritch cannon, homunculus, arcane ward, beast of the land, beast of the sea, beast of the sky`);

/** Those whose name may go on to a patron, as in `Cleric of Dawn 5`. */
export const SERVANTS = list('Cleric, Druid, Paladin, Warlock');

/** What each kind of dragon resists, for a character of its ancestry. */
export const ANCESTRIES = {
  acid: list('black, copper'),
  lightning: list('blue, bronze'),
  fire: list('brass, gold, red'),
  poison: ['green'],
  cold: list('silver, white'),
};

const ENERGIES = list('acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder');

export const ENERGY_TYPES = new Map([
  ...ENERGIES.map((type) => [type, type] as const),
  ['electricity', 'lightning'],
  ['sonic', 'thunder'],
]);
