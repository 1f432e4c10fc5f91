// Pinobot's words as the tags of NetHack's data, so that packs share its plain words and its filters.

/** `AdWetHands` as `wet-hands`. */
export function hyphenated(word: string): string {
  return word
    .replace(/^(?:At|Ad|Fl|Re)(?=[A-Z0-9])/, '')
    .replace(/([a-z])(?=[A-Z0-9])|([A-Z])(?=[A-Z][a-z])/g, '$1$2-')
    .toLowerCase();
}

/** A table needs only the words whose tag is not just the word, hyphenated. */
function tagsFrom(table: Readonly<Record<string, string>>): (word: string) => string {
  const tags = new Map(Object.entries(table));
  return (word) => tags.get(word) ?? hyphenated(word);
}

export const howTag = tagsFrom({
  AtCast: 'spell',
  AtMMagical: 'spell',
  AtNone: 'passive',
  AtScre: 'scream',
  AtSuicideExplode: 'explode-on-death',
});

export const effectTag = tagsFrom({
  AdAmuletSteal: 'steal-amulet',
  AdBlind: 'blindness',
  AdClerical: 'clerical-spell',
  AdConDrain: 'constitution-poison',
  AdConfuse: 'confusion',
  AdCorrode: 'corrosion',
  AdCurse: 'steal-intrinsic',
  AdDeath: 'death-touch',
  AdDexDrain: 'dexterity-poison',
  AdDigest: 'digestion',
  AdDisenchant: 'disenchantment',
  AdDisintegrate: 'disintegration',
  AdElectricity: 'shock',
  AdGoldSteal: 'steal-gold',
  AdHeal: 'healing',
  AdIntDrain: 'brain-eating',
  AdItemSteal: 'steal-item',
  AdLegs: 'leg-wound',
  AdMagicDrain: 'energy-drain',
  AdParalyse: 'paralysis',
  AdPhys: 'physical',
  AdPoly: 'polymorph',
  AdSeduce: 'charm-and-steal',
  AdSex: 'seduction',
  AdSlime: 'sliming',
  AdSpell: 'arcane-spell',
  AdStone: 'petrification',
  AdStrDrain: 'poison',
  AdWere: 'lycanthropy',
});

export const resistanceTag = tagsFrom({
  ReDisintegrate: 'disintegration',
  ReDrain: 'level-drain',
  ReElectricity: 'shock',
});

export const traitTag = tagsFrom({
  FlAcid: 'acidic',
  FlCling: 'clings-to-ceiling',
  FlClose: 'lets-you-approach',
  FlCollect: 'collects-items',
  FlConceal: 'hides-under-objects',
  FlFemale: 'always-female',
  FlFly: 'flies',
  FlGreedy: 'likes-gold',
  FlHide: 'hides',
  FlHostile: 'always-hostile',
  FlInfravisible: 'visible-by-infravision',
  FlJewels: 'likes-gems',
  FlMagicCollect: 'likes-magic-items',
  FlMale: 'always-male',
  FlMerc: 'mercenary',
  FlNeedPick: 'needs-pick',
  FlNoEyes: 'eyeless',
  FlNoHead: 'headless',
  FlNoPoly: 'not-a-polymorph-form',
  FlNoTake: 'cannot-pick-up',
  FlOviparous: 'lays-eggs',
  FlPassesBars: 'passes-iron-bars',
  FlPeaceful: 'always-peaceful',
  FlPhasing: 'phases-through-walls',
  FlRegen: 'regenerates',
  FlRockThrow: 'throws-boulders',
  FlSeeInvis: 'sees-invisible',
  FlSlithy: 'slithers',
  FlStalk: 'follows-between-levels',
  FlSwim: 'swims',
  FlTeleport: 'teleports',
  FlTouchPetrifies: 'petrifies-on-touch',
  FlTunnel: 'tunnels',
  FlUnSolid: 'unsolid',
  FlWallwalk: 'phases-through-walls',
  FlWander: 'wanders',
  FlWantsArti: 'wants-quest-artifact',
  FlWantsCand: 'wants-candelabrum',
  FlWere: 'lycanthrope',
});
