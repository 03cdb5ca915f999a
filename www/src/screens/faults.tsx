// The judge's faults. Choosing one marks its cells on the board.

import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Fault } from '#wasm';
import type { Kind } from '../engine/puzzle';
import { resultIn } from '../store/state';
import { Button } from '../ui/controls';
import type { Context } from './context';
import { progressLine, withoutSpoilers } from './shown';

export interface Marks {
  cells: [number, number][];
  /** Whether they belong to one fault that the person chose, and should be brought into view. */
  isChosen: boolean;
}

export interface Faults {
  marks: Marks;
  /** One fault at a time, for under the status. */
  current?: ComponentChildren;
  /** Whether `current` is only a button that asks to see the faults. */
  isFolded?: boolean;
  /** All of them, if there are several. */
  list?: ComponentChildren;
}

const NO_FAULTS: Fault[] = [];

export function useFaults<K extends Kind>(context: Context<K>): Faults {
  const { puzzle, state, stage, words } = context;
  const judged = resultIn(state)?.judged;
  const isUnfinished = progressLine(context) !== undefined;
  const faults = useMemo(() => {
    const all = judged?.isBegun ? judged.verdict.faults : NO_FAULTS;
    if (!state.standing) return all;
    // In a challenge the live score says what is missing, and only a hint may give our answer away.
    return isUnfinished || state.standing.isOver ? NO_FAULTS : withoutSpoilers(puzzle, all);
  }, [judged, state.standing?.isOver]);
  const [choice, setChoice] = useState<Fault>();
  const chosen = faults.find((fault) => fault === choice);
  // A player may want to find a fault for themselves.
  const isFolded = state.mode === 'challenge' || isUnfinished;
  const [isAskedFor, setIsAskedFor] = useState(false);
  const [isListOpen, setIsListOpen] = useState(false);
  const areShown = !isFolded || isAskedFor;

  const marks = useMemo(() => {
    let marked: Fault[] = [];
    if (areShown && chosen) marked = [chosen];
    else if (areShown && !isUnfinished) marked = faults.filter(({ code }) => !puzzle.board.quietFaults?.includes(code));
    return { cells: marked.flatMap((fault) => fault.cells), isChosen: !!chosen };
  }, [faults, chosen, areShown]);
  const choose = (fault: Fault | undefined): void => {
    setChoice(fault);
    stage.scrollIntoView();
  };

  const [first] = faults;
  if (!first) return { marks };
  if (!areShown) {
    const current = (
      <Button class="quiet" onClick={() => setIsAskedFor(true)}>
        {isUnfinished ? words.showMissing : words.showWhy}
      </Button>
    );
    return { marks, current, isFolded };
  }
  // Each press chooses the next fault. If there is only one, presses mark and unmark it in turn.
  const at = faults.indexOf(chosen ?? first);
  const next = faults.length > 1 || !chosen ? faults[(at + 1) % faults.length] : undefined;
  const current = (
    <Button class="fault" repeats aria-pressed={!!chosen} onClick={() => choose(next)}>
      {words.fault(chosen ?? first)}
      {faults.length > 1 && <b> {words.nextFault(at + 1, faults.length)}</b>}
    </Button>
  );
  const list = faults.length > 1 && (
    <details open={isListOpen} onToggle={(event) => setIsListOpen(event.currentTarget.open)}>
      <summary>{words.allFaults}</summary>
      {isListOpen && (
        <ul class="faults">
          {faults.map((fault) => (
            <li key={fault.message}>
              <Button aria-pressed={fault === chosen} onClick={() => choose(fault === chosen ? undefined : fault)}>
                {words.fault(fault)}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </details>
  );
  return { marks, current, list };
}
