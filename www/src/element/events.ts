// The events that an element sends as its state changes.

import type { Kind } from '../engine/puzzle';
import { unflatten } from '../engine/values';
import type { GameState } from '../game/game';
import type { Puzzle } from '../screens/puzzle';
import { difference, isEmpty } from '../store/doc';
import { errorIn, resultIn } from '../store/state';

export function send(element: HTMLElement, name: string, detail: object): void {
  element.dispatchEvent(new CustomEvent(`fairway-${name}`, { detail, bubbles: true, composed: true }));
}

/** Sends an event for each thing that is new in `state`. With no state `before`, the host has heard nothing yet. */
export function sendEvents<K extends Kind>(
  element: HTMLElement,
  puzzle: Puzzle<K>,
  before: GameState<K> | undefined,
  state: GameState<K>,
): void {
  const { kind } = puzzle;
  const { solved } = state;
  const error = errorIn(state);
  if (before && !isEmpty(difference(before.doc, state.doc))) send(element, 'edit', { kind });
  const errorBefore = before && errorIn(before);
  if (error && error !== errorBefore) {
    const { start: _, ...detail } = error;
    send(element, 'error', { ...detail, field: error.field ?? 'puzzle' });
  }
  if (!solved) return;

  const isNewSolution = solved !== before?.solved;
  if (isNewSolution && state.mode !== 'challenge') {
    send(element, 'result', withCopies({ kind }, { puzzle: solved.puzzle, solution: solved.solution }));
  }
  const judged = resultIn(state)?.judged;
  const judgedBefore = before && resultIn(before)?.judged;
  if (judged && (judged.isBegun || judged.verdict.ok) && (isNewSolution || judged !== judgedBefore)) {
    const { answer, verdict } = judged;
    const { scoring } = puzzle.game;
    const par = scoring.canImprove ? scoring.par(solved) : null;
    send(element, 'verdict', withCopies({ kind, par }, { puzzle: solved.puzzle, verdict, answer }));
  }
  const finish = state.standing?.newFinish;
  if (finish && before?.standing && finish !== before.standing.newFinish) send(element, 'finish', { kind, ...finish });
}

/**
 * Adds copies of `values`, so that a host cannot change what the element holds. Each is made when it is first read,
 * since few hosts want 100,000 foods as pairs.
 */
function withCopies(detail: object, values: Record<string, unknown>): object {
  for (const [name, value] of Object.entries(values)) {
    let copy: unknown;
    const get = (): unknown => {
      copy ??= unflatten(structuredClone(value));
      return copy;
    };
    Object.defineProperty(detail, name, { enumerable: true, get });
  }
  return detail;
}
