// The screen on which we solve the puzzle.

import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ReplayStep } from '#wasm';
import type { Kind } from '../engine/puzzle';
import { IconButton } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import { BoardView } from './board-view';
import type { SolverContext } from './context';
import { Cue } from './cue';
import { PuzzleFields } from './fields';
import { ReplayBar } from './replay-bar';
import { answerText, shownNow } from './shown';
import { Status } from './status';
import { useTreeCaption } from './use-tree-caption';

export function SolverScreen<K extends Kind>(context: SolverContext<K>): VNode {
  const { solver, state, layout } = context;
  const { Explore, Outcomes, Settings } = solver.controls;
  const [moment, setMoment] = useState<ReplayStep>();
  const underBoard = (): ComponentChildren => {
    if (state.showing.is === 'outcome' && Outcomes) return <Outcomes {...context} />;
    const settings = layout === 'board' && state.mode === 'play' && Settings && <Settings {...context} />;
    if (state.showing.is === 'tree' && solver.treeCaption)
      return (
        <>
          <TreeCaption {...context} />
          {settings}
        </>
      );
    if (layout === 'board' && state.mode === 'play' && state.showing.is !== 'replay') return settings;
    return <ReplayBar context={context} moment={moment} />;
  };
  return (
    <>
      <BoardView
        context={context}
        onMoment={setMoment}
        status={
          <Status context={context}>
            <Cue {...context} />
          </Status>
        }
      >
        {underBoard()}
      </BoardView>
      {layout === 'full' && (
        <div class="side stack">
          <slot name="visit" />
          <PuzzleFields {...context} />
          <Output {...context} />
          {Explore && <Explore {...context} />}
        </div>
      )}
    </>
  );
}

function TreeCaption<K extends Kind>(context: SolverContext<K>): VNode {
  const { store, stage, layout, words } = context;
  const caption = useTreeCaption(context);
  const close = (): void => {
    // The button is about to go, and would take the focus with it.
    stage.canvas?.focus({ preventScroll: true });
    store.show({ is: 'solution' });
  };
  return (
    <div class="row tree-caption">
      <p>{caption}</p>
      {/* Only Explore can bring the tree back. */}
      {layout === 'full' && <IconButton icon="close" label={words.close} onClick={close} />}
    </div>
  );
}

function Output<K extends Kind>(context: SolverContext<K>): VNode {
  const { puzzle, solver, words, labels } = context;
  const shown = shownNow(context);
  const whole = shown && ((): string => answerText(puzzle.kind, shown));
  const preview = useMemo(() => shown && solver.preview?.(shown.answer), [shown?.answer]);
  const text = useMemo(() => preview ?? whole?.(), [shown?.answer]);
  return (
    <CopyBox
      words={words}
      label={labels.output}
      rows={solver.answerBox.rows}
      text={text}
      whole={preview ? whole : undefined}
    />
  );
}
