// Carries out an update, as edits to the store.

import { attempt } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import type { Change } from '../store/doc';
import type { Store } from '../store/store';
import { changeFromAttributes } from './attributes';
import { answerChange, keepsPuzzle, puzzleChange } from './properties';
import type { Update } from './update';

/** A value that is refused shows as an error, and is not thrown. */
export function applyUpdate(element: HTMLElement, store: Store<Kind>, { puzzle, answer }: Update): void {
  const { error } = attempt(() => {
    if (puzzle) {
      const change =
        'value' in puzzle ? puzzleChange(store, puzzle.value) : changeFromAttributes(element, store, puzzle.fields);
      const present = store.state.doc.answer;
      store.edit(
        { ...change, answer: present && keepsPuzzle(store, change) ? present : puzzle.answer },
        { by: 'host' },
      );
    }
    const isPuzzleRefused = !!store.refusal && store.refusal.field !== 'answer';
    if (answer && !(answer.isWithPuzzle && isPuzzleRefused)) write(store, answerChange(store, answer.value));
  });
  if (!error) return;
  store.refuse(error);
  if (error.field === 'answer') store.setScreen('answer');
}

/** An edit by the host, with its answer brought into view. */
function write(store: Store<Kind>, change: Change): void {
  store.edit(change, { by: 'host' });
  if (change.answer) store.setScreen('answer');
}
