// The name of every record. docs/formats.md says what each holds.

import type { Kind, Texts } from '../engine/puzzle';
import type { Mode } from '../store/state';

export const PREFIX = 'fairway.';

/** A code ends in its checksum, which is enough to tell it from others. */
const CODE_TAIL_LENGTH = 16;

export const KEYS = {
  settings: 'fairway.settings',
  round: 'fairway.round',
  running: 'fairway.golf.running',

  draft: (kind: Kind): string => `fairway.draft.${kind}`,
  golf: (kind: Kind): string => `fairway.golf.${kind}`,
  day: (date: string, kind: Kind): string => `fairway.round.${date}.${kind}`,
  practice: (level: number, seed: number, kind: Kind): string => `fairway.practice.${level}.${seed}.${kind}`,
  lesson: (number: number, kind?: Kind): string => `fairway.lesson.${number}${kind ? `.${kind}` : ''}`,
  search: (kind: Kind, puzzleId: string): string => `fairway.search.${kind}.${puzzleId}`,
  /** A locked puzzle must not come back with the edits that were made to it unlocked. */
  link: (code: string, mode: Mode): string =>
    `fairway.link.${code.slice(-CODE_TAIL_LENGTH)}${mode === 'play' ? '' : `.${mode}`}`,
  widget: (name: string, code: string, mode: Mode): string =>
    `fairway.widget.${name.replaceAll('.', '%2E')}.${code.slice(-CODE_TAIL_LENGTH)}.${mode}`,
  /** An earlier version of the record `key`. */
  earlier: (id: string, key: string): string => `fairway.earlier.${id}.${key.slice(PREFIX.length)}`,
};

/** Whether a record under this key may hold work. These three only remember how the page was left. */
export function mayHoldWork(key: string): boolean {
  return ![KEYS.settings, KEYS.round, KEYS.running].includes(key);
}

/** A draft's record may hold only the screen that was chosen, which is no work. */
export function isWork(key: string, fields: Texts): boolean {
  return mayHoldWork(key) && String(Object.keys(fields)) !== 'tab';
}

/** For an earlier version, the key of the record that it is a version of. Any other key is returned as it is. */
export function baseKeyOf(key: string): string {
  return key.replace(/^fairway\.earlier\.\w+\./, PREFIX);
}

/** A short name that is the same for the same text, by the hash FNV-1a. */
export function idOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
