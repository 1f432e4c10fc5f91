import { wordsOf } from '../../text.js';
import { type Advice, adviceIn } from '../advice.js';
import { type Emergency, emergencies, namedEmergencies, quotedEmergencies, stagesIn } from './emergencies.js';
import type { NetHackRelease } from './releases.js';
import { MESSAGES, type MessageKind, NAMED_HEROES } from './warnings.js';

export interface GameMessage {
  readonly kind: MessageKind;
  readonly text: string;
}

/** What gives each message away, as players quote, shorten and misspell it. */
const CLUES: readonly (readonly [MessageKind, RegExp])[] = [
  ['banshee', /\bban+ ?sh|\bwail/],
  ['cwnAnnwn', /\bc[wuo]+n+ ?an|\bcwn|an+w[yu]?n|\bhowl(?!ing at| in anger)/],
  ['aboutToDie', /about to die/],
  ['powers', /\bpowers\b|will be lost/],
  ['lifeForce', /life ?force(?! drain)|running out/],
  ['stamina', /(?<!so little )\bstamin/],
  ['collapse', /^(you )?col+aps\w*$|\bcol+aps\w* under/],
  ['passOut', /^pass(ed|ing)? out$|exertion/],
];

/** A pasted count or turn, which no message has, and whatever key was hit for an apostrophe: "don;t". */
const STRAY = /\d|(?<=\w)[^\p{L}\s](?=(?:t|s|re|ve)\b)/giu;

const simplified = (text: string): string => wordsOf(text.replace(STRAY, '')).join(' ');

export interface Found {
  /** The most urgent first. */
  readonly emergencies: readonly Emergency[];
  readonly warnings: readonly GameMessage[];
  /** Dangers that have shown themselves, and start no countdown. */
  readonly hazards: readonly Advice[];
}

/** What this text quotes; failing that, the emergency that it names, or else the messages that it is a part of. */
export function findMessages(release: NetHackRelease, typed: string): Found {
  const text = simplified(typed);
  const who = NAMED_HEROES.find((name) => new RegExp(`\\b${name}\\b`, 'i').test(text)) ?? 'Valkyrie';
  const all = CLUES.map(([kind, clue]) => ({ kind, clue, text: MESSAGES[kind](who) }));
  const warnings = all.filter(({ clue }) => clue.test(text));
  const quoted = quotedEmergencies(release, text);
  const found = quoted.length > 0 ? quoted : namedEmergencies(release, text);
  const hazards = adviceIn(release).filter(({ clue }) => clue && new RegExp(clue).test(text));
  if (found.length + warnings.length + hazards.length > 0 || text.length < 3) {
    return { emergencies: found, warnings, hazards };
  }
  const isPartOf = (message: { text: string }): boolean => ` ${simplified(message.text)}`.includes(` ${text}`);
  const whole = emergencies(release).flatMap((each) => stagesIn(release, each).find(isPartOf) ?? []);
  // A few common words fit many messages, and would raise a false alarm.
  const [only] = whole.length === 1 && !all.some(isPartOf) && text.length > 5 ? whole : [];
  const partly = only ? quotedEmergencies(release, simplified(only.text)) : [];
  return { emergencies: partly, warnings: all.filter(isPartOf), hazards };
}

export function suggestMessages(release: NetHackRelease, typed: string): string[] {
  const text = simplified(typed);
  // Each emergency's first message goes before any later one, as only 25 can be offered.
  const stages = emergencies(release).map((each) => stagesIn(release, each).map((stage) => stage.text));
  const warnings = CLUES.flatMap(([kind]) => NAMED_HEROES.map((who) => MESSAGES[kind](who)));
  const all = new Set([...stages.flatMap((texts) => texts.slice(0, 1)), ...warnings, ...stages.flat()]);
  const containing = [...all].filter((message) => simplified(message).includes(text));
  if (containing.length > 0) return containing;
  const found = findMessages(release, typed);
  return [...found.emergencies.flatMap((each) => stagesIn(release, each)), ...found.warnings].map((each) => each.text);
}
