// The document: all that a person has entered for one puzzle, as their own text.

import type { Texts } from '../engine/puzzle';

/** Text by the name of its field. `notes` are the player's own marks, which are never judged or scored. */
export type Doc = Texts & { readonly answer: string; readonly notes: string };
/** The new text of some fields. */
export type Change = Texts;

/** All that the player of a challenge may write, as it is before their first move. */
export const UNPLAYED = { answer: '', notes: '' };
export const PLAYER_FIELDS = Object.keys(UNPLAYED);

/** The part of `change` that `doc` does not already hold. */
export function difference(doc: Texts, change: Change): Change {
  return Object.fromEntries(Object.entries(change).filter(([name, text]) => doc[name] !== text));
}

export function isEmpty(change: Change): boolean {
  return Object.keys(change).length === 0;
}

/** Those of the named fields that `doc` has. */
export function pick(doc: Texts, names: readonly string[]): Change {
  return Object.fromEntries(Object.entries(doc).filter(([name]) => names.includes(name)));
}

/** Whether the two have the same text in each of the named fields. */
export function agree(one: Texts, other: Texts, names: readonly string[]): boolean {
  return names.every((name) => one[name] === other[name]);
}
