// What the store must do when a host sets attributes and properties. The order in which they are set makes no
// difference. docs/embedding.md has these rules as a table.

import { type Change, isEmpty, pick } from '../store/doc';
import { fingerprint, isNothing } from './values';

/** A change of any of these makes a new store. */
export const SOURCE_ATTRIBUTES = ['kind', 'code', 'date', 'level', 'seed'];

export const PROPERTIES = ['puzzle', 'answer'] as const;
export type Property = (typeof PROPERTIES)[number];

/** All that a host has set in one go. */
export interface Batch {
  /** The attributes whose text has changed. One that was removed is blank. */
  attributes: Change;
  /** The `answer` attribute, if it was set, even to the text that it had. */
  answerAttribute?: string;
  /** The last value of each property that was set. */
  properties: Partial<Record<Property, unknown>>;
  /** Whether `puzzle` was set to nothing, even if it was set again afterwards. */
  wasPuzzleCleared?: boolean;
}

/** The properties that the host set in earlier batches, as far as nothing has overridden them since. */
export interface PropertiesInForce {
  /** The fingerprint of each property's last value. A framework sets equal values again on every render. */
  puzzle?: string | undefined;
  answer?: string | undefined;
  /** Whether the `puzzle` property stands in for the attributes. */
  hasOwnPuzzle?: boolean | undefined;
}

/** The steps to take, in this order. */
export interface Update {
  /** Make a store from the attributes. */
  isNewStore: boolean;
  /** Set the puzzle. If that makes it another one, the answer becomes `answer`. */
  puzzle: (({ value: unknown } | { fields: Change }) & { answer: string }) | undefined;
  /** Set the answer. One that came with a puzzle is left out if that puzzle is refused. */
  answer: { value: unknown; isWithPuzzle: boolean } | undefined;
}

export function needsNewStore(before: PropertiesInForce, { attributes, wasPuzzleCleared }: Batch): boolean {
  return SOURCE_ATTRIBUTES.some((name) => name in attributes) || !!(wasPuzzleCleared && before.hasOwnPuzzle);
}

/** `fields` are those of the puzzle in the store, if there is a store. */
export function planUpdate(
  before: PropertiesInForce,
  batch: Batch,
  fields: readonly string[] | undefined,
): { update: Update; after: PropertiesInForce } {
  const { attributes, answerAttribute, properties } = batch;
  const isNewStore = !fields || needsNewStore(before, batch);
  // A new store has read the attributes already.
  const changedFields = isNewStore ? {} : pick(attributes, fields);

  const puzzleInForce = isNewStore || !isEmpty(changedFields) ? undefined : before.puzzle;
  const puzzleFingerprint = isNothing(properties.puzzle) ? undefined : fingerprint(properties.puzzle);
  let puzzle: Update['puzzle'];
  if (!isNothing(properties.puzzle) && differs(puzzleFingerprint, puzzleInForce)) {
    puzzle = { value: properties.puzzle, answer: answerAttribute ?? '' };
  } else if (!isEmpty(changedFields)) {
    puzzle = { fields: changedFields, answer: answerAttribute ?? '' };
  }

  const isWithPuzzle = 'puzzle' in properties;
  // Along with a `puzzle` property, the `answer` attribute counts even if its text has not changed.
  const attributeText = isWithPuzzle ? answerAttribute : attributes.answer;
  const answerText = isNewStore ? undefined : attributeText;
  const answerInForce = isNewStore || puzzle || answerText !== undefined ? undefined : before.answer;
  // A framework clears the props that it no longer has, which must not take away the answer in a new `code`.
  const hasAnswer = 'answer' in properties && !(isNewStore && isNothing(properties.answer));
  // Only a list or an object is compared with the last one. A host sets the same text, or nothing, again on purpose.
  const answerFingerprint = typeof properties.answer === 'object' ? fingerprint(properties.answer) : undefined;
  let answer: Update['answer'];
  if (hasAnswer && (isNothing(properties.answer) || differs(answerFingerprint, answerInForce))) {
    answer = { value: properties.answer, isWithPuzzle };
  } else if (answerText !== undefined) {
    answer = { value: answerText, isWithPuzzle };
  }

  const after = {
    puzzle: isWithPuzzle ? puzzleFingerprint : puzzleInForce,
    answer: hasAnswer ? answerFingerprint : answerInForce,
    hasOwnPuzzle: isWithPuzzle ? !isNothing(properties.puzzle) : before.hasOwnPuzzle,
  };
  return { update: { isNewStore, puzzle, answer }, after };
}

/** Compares two fingerprints. A value that has none always counts as new. */
function differs(latest: string | undefined, inForce: string | undefined): boolean {
  return latest === undefined || latest !== inForce;
}
