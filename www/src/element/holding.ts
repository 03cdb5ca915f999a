// What one element holds, which outlives its being attached, restyled or translated.

import { using } from '../api/instance';
import { kindIn } from '../api/link';
import { givenAnswer } from '../api/open';
import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import { docOf } from '../state/codes';
import { type Change, PUZZLE_FIELDS } from '../state/doc';
import { Session } from '../state/session';
import type { Tab } from '../ui/widget';
import { openDoc } from '../work/analyse';
import { PLAIN } from './values';

export interface Holding {
  session: Session<Kind>;
  tab: Tab;
}

export function hold(kind: Kind, doc: Change, tab: Tab = doc.answer ? 'answer' : 'solve'): Holding {
  return { session: new Session(kind, doc), tab };
}

export function openingExample(kind: Kind): Change {
  return PANELS[kind].examples[PANELS[kind].opening] ?? {};
}

/** The puzzle that an element's attributes describe: an example, if they name only its kind. */
export function fromAttributes(element: HTMLElement): Holding {
  const code = element.getAttribute('code');
  if (code !== null) {
    const { kind, doc } = docOf(code);
    return hold(kind, doc);
  }
  const kind = kindIn(element.getAttribute('kind') ?? undefined);
  const written = [...PUZZLE_FIELDS[kind], 'answer'].filter((name) => element.hasAttribute(name));
  const doc: Change = Object.fromEntries(written.map((name) => [name, element.getAttribute(name)]));
  const hasPuzzle =
    doc.keys !== undefined || doc.house !== undefined || doc.calls !== undefined || doc.food !== undefined;
  return hold(kind, hasPuzzle ? doc : { ...openingExample(kind), ...doc });
}

/** The puzzle or the answer as plain values, or `null` while there is none that can be read. */
export function plainValue<K extends Kind>({ kind, doc }: Session<K>, part: 'puzzle' | 'answer'): unknown {
  if (part === 'answer' && !doc.answer.trim()) return null;
  try {
    return using(
      () => openDoc(kind, doc),
      (opened) =>
        part === 'puzzle'
          ? PLAIN[kind].puzzle(opened.read().value)
          : PLAIN[kind].answer(opened.readAnswer(givenAnswer(kind, doc.answer)).value),
    );
  } catch {
    return null;
  }
}
