// One line on how a NetHack monster differs in another release.

import { summarised } from '../../../games/index.js';
import { adviceOn } from '../../../games/nethack/advice.js';
import { birthRule } from '../../../games/nethack/monster-hit-points.js';
import { type NetHackMonster, speciesOf } from '../../../games/nethack/ruleset.js';
import { listed, present } from '../../../text.js';
import { type Facts, hitPointFacts } from '../family-view.js';
import { netHackFacts } from './facts.js';

/** How each fact reads in the line, the most telling first. */
const PHRASES: Record<string, (now: string) => string> = {
  Attacks: (now) => `attacks with ${now}`,
  'Hit dice': (now) => `${now} HP`,
  Level: (now) => `level ${now}`,
  Speed: (now) => `speed ${now}`,
  AC: (now) => `AC ${now}`,
  'Magic res.': (now) => `magic resistance ${now}`,
  Elbereth: (now) => `${now} Elbereth`,
  Resists: (now) => `resists ${now}`,
  'Can I eat it?': (now) => `to eat: ${now.toLowerCase().replace(/\.$/, '')}`,
  'Corpse gives': (now) => `gives ${now}`,
  Traits: (now) => now,
  Difficulty: (now) => `difficulty ${now}`,
  Experience: (now) => `${now} experience`,
  Alignment: (now) => now,
  Size: (now) => now,
  Weight: (now) => `weight ${now}`,
  Nutrition: (now) => `nutrition ${now}`,
};

const MOST_SHOWN = 4;
/** A longer change is only named, so that the line stays short. */
const LONGEST = 90;

function changeIn(before: Facts[string] = [], after: Facts[string] = [], phrase: (now: string) => string): string {
  if (typeof before === 'string' || typeof after === 'string') return before === after ? '' : phrase(String(after));
  const gained = after.filter((each) => !before.includes(each));
  const lost = before.filter((each) => !after.includes(each));
  if (gained.length === 0) return lost.length === 0 ? '' : `never ${phrase(listed(lost, 'or'))}`;
  return lost.length === 0 && before.length > 0 ? `also ${phrase(listed(gained))}` : phrase(listed(after));
}

function allFacts(monster: NetHackMonster): Facts {
  return { ...hitPointFacts(summarised(birthRule(speciesOf(monster)))), ...netHackFacts(monster) };
}

function ruleChanges(monster: NetHackMonster, other: NetHackMonster): string | false {
  const [here, there] = [adviceOn(monster), adviceOn(other)];
  const changed = there.filter((row) => ['kills', 'harms'].includes(row.kind) && !here.some(({ id }) => id === row.id));
  return changed.length > 0 && `other rules for ${listed(changed.map(({ name }) => name.toLowerCase()))}`;
}

/** "called gnome leader; difficulty 5", or nothing where the two agree. One of the two is 5.0's. */
export function differencesFrom(monster: NetHackMonster, other: NetHackMonster): string {
  const [here, there] = [allFacts(monster), allFacts(other)];
  const changes = present(
    other.name !== monster.name && `called ${other.name}`,
    ruleChanges(monster, other),
    ...Object.entries(PHRASES).map(([label, phrase]) => {
      const change = changeIn(here[label], there[label], phrase);
      return change.length > LONGEST
        ? `other ${label === 'Corpse gives' ? 'corpse effects' : label.toLowerCase()}`
        : change;
    }),
  );
  const more = changes.length - MOST_SHOWN;
  return present(...changes.slice(0, MOST_SHOWN), more > 0 && `and ${more} more`).join('; ');
}
