// Carries out an update, as edits to the store.

import { attempt } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { type Change, isEmpty, pick } from '../store/doc';
import type { Store } from '../store/store';
import { VIEWPOINT_NAMES, viewpointIn } from '../store/viewpoint';
import { attributesOf, changeFromAttributes } from './attributes';
import { answerChange, keepsPuzzle, puzzleChange } from './properties';
import type { Batch, Update } from './update';

/** A value that is refused shows as an error, and is not thrown. */
export function applyUpdate(element: HTMLElement, store: Store<Kind>, { puzzle, answer }: Update): void {
  const { error } = attempt(() => {
    if (puzzle) {
      const change =
        'value' in puzzle ? puzzleChange(store, puzzle.value) : changeFromAttributes(element, store, puzzle.fields);
      const presentAnswer = store.state.doc.answer;
      const keepsAnswer = presentAnswer && keepsPuzzle(store, change);
      store.edit({ ...change, answer: keepsAnswer ? presentAnswer : puzzle.answer }, { by: 'host' });
    }
    const isPuzzleRefused = !!store.refusal && store.refusal.field !== 'answer';
    if (answer && !(answer.isWithPuzzle && isPuzzleRefused)) setAnswer(store, answerChange(store, answer.value));
  });
  if (!error) return;
  store.refuse(error);
  if (error.field === 'answer') store.setScreen('answer');
}

/**
 * Applies the viewpoint's attributes when they change. An edit or a change of mode ends a replay, so they are also
 * applied again when the host makes one of those.
 */
export function applyViewpoint(element: HTMLElement, store: Store<Kind>, update: Update, { attributes }: Batch): void {
  const asked = attributesOf(element, VIEWPOINT_NAMES);
  const isChanged = !isEmpty(pick(attributes, VIEWPOINT_NAMES));
  const isLost = update.isNewStore || update.puzzle || 'mode' in attributes || 'layout' in attributes;
  if (isChanged || (isLost && !isEmpty(asked))) store.setViewpoint(viewpointIn(asked));
}

/** An edit by the host, with its answer brought into view. */
function setAnswer(store: Store<Kind>, change: Change): void {
  store.edit(change, { by: 'host' });
  if (change.answer) store.setScreen('answer');
}
