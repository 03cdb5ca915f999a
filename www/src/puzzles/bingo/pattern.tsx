// "Win with": a named pattern, or one that the person paints.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type BingoChoice, bingoChoice, bingoPainting } from '#wasm';
import { ifReadable } from '../../engine/errors';
import { guard } from '../../engine/instance';
import type { Context } from '../../screens/context';
import type { Change, Doc } from '../../store/doc';
import { errorIn } from '../../store/state';
import { Button, LabelledSelect } from '../../ui/controls';
import { isCentre, letterOf, type Square, withSquare } from './card';

/** What painting starts from: a plus sign. */
const FIRST_PAINTING = '..x..\n..x..\nxxxxx\n..x..\n..x..';

function choiceIn(pattern = ''): BingoChoice | undefined {
  return ifReadable(() => guard(() => bingoChoice(pattern)));
}

/** A painted pattern that gives way to a named one is kept in the field `painting`, for when it is chosen again. */
export function keepPainting({ pattern }: Change, before: Doc): Change {
  const isPutAside = pattern !== undefined && choiceIn(before.pattern)?.painting && !choiceIn(pattern)?.painting;
  return isPutAside ? { painting: before.pattern ?? '' } : {};
}

export function PatternControl({ store, state, stage, words, puzzleWords }: Context<'bingo'>): VNode {
  const choice = useMemo(() => choiceIn(state.doc.pattern), [state.doc.pattern]);
  const error = errorIn(state);
  const isLocked = state.mode !== 'play';
  const choose = (name: string): void => {
    // Any other pattern is written as its name.
    const texts: Record<string, string> = { painted: state.doc.painting || FIRST_PAINTING, line: '' };
    store.edit({ pattern: texts[name] ?? name });
    // The person's own pattern is painted in this control, so the page must not scroll away from it.
    if (name !== 'painted') stage.scrollIntoView();
  };
  const painting = choice?.painting;
  const square = (grid: boolean[][], at: Square, isPainted: boolean): VNode => (
    <Button
      key={String(at)}
      aria-label={puzzleWords.square(at[0], letterOf(at))}
      aria-pressed={isPainted}
      disabled={isLocked || isCentre(at)}
      onClick={() => store.edit({ pattern: guard(() => bingoPainting(withSquare(grid, at, !isPainted))) })}
    >
      {isCentre(at) && '★'}
    </Button>
  );
  return (
    <div>
      <LabelledSelect
        label={puzzleWords.pattern}
        options={puzzleWords.patterns}
        value={choice?.name ?? ''}
        disabled={isLocked}
        onChange={choose}
      />
      {painting && (
        <div class="painting" role="group" aria-label={puzzleWords.patterns.painted}>
          {painting.flatMap((line, row) => line.map((isPainted, column) => square(painting, [row, column], isPainted)))}
        </div>
      )}
      {error?.field === 'pattern' && <p class="error">{words.error(error)}</p>}
    </div>
  );
}
