// The screen on which the person answers, and is judged.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { holeDoc, newSeed } from '../game/holes';
import { Button, Switch } from '../ui/controls';
import { BoardView } from './board-view';
import type { SolverContext } from './context';
import { useFaults } from './faults';
import { Field, load, PuzzleFields } from './fields';
import { NextSteps } from './next-steps';
import { hasNothingToFind, statusLine } from './shown';
import { Status } from './status';

export function AnswerScreen<K extends Kind>(context: SolverContext<K>): VNode {
  const { stage, layout, words } = context;
  const { current, list, marks } = useFaults(context);
  const [wantsOurs, setWantsOurs] = useState(false);
  const mayCompare = layout === 'full';
  useLayoutEffect(() => stage.adjust({ compare: wantsOurs && mayCompare }), [wantsOurs, mayCompare]);
  return (
    <>
      <BoardView
        context={context}
        marks={marks}
        status={<Status context={context}>{current ?? <WhatNext {...context} />}</Status>}
      >
        {mayCompare && <Switch label={words.compare} isOn={wantsOurs} onChange={setWantsOurs} />}
      </BoardView>
      {layout === 'full' && <AnswerFields context={context}>{list}</AnswerFields>}
    </>
  );
}

/** Offers a new puzzle if this one has nothing to find, and the next steps once it has been answered rightly. */
function WhatNext<K extends Kind>(context: SolverContext<K>): VNode | null {
  const { puzzle, state, words } = context;
  if (state.mode !== 'play') return null;
  if (!hasNothingToFind(context)) return statusLine(context).verdict === 'right' ? <NextSteps {...context} /> : null;
  const loadEasyHole = (): void => {
    const hole = holeDoc(puzzle.kind, { level: 1, seed: newSeed() });
    load(context, hole.doc, words.next.taken);
  };
  return (
    <Button class="primary" onClick={loadEasyHole}>
      {words.next.take}
    </Button>
  );
}

/** The puzzle and the answer as text. `children` list the faults. */
export function AnswerFields<K extends Kind>(props: { context: SolverContext<K>; children: ComponentChildren }): VNode {
  const { context, children } = props;
  const { solver, state, words } = context;
  return (
    <div class="side stack">
      <slot name="visit" />
      <PuzzleFields {...context} />
      <Field
        {...solver.answerBox}
        context={context}
        name="answer"
        label={words.myAnswer}
        isLocked={state.mode === 'view'}
      />
      <p class="status-again" aria-hidden="true" data-text={statusLine(context).text} />
      {children}
      {state.mode === 'play' && <Mistakes {...context} />}
    </div>
  );
}

function Mistakes<K extends Kind>(context: SolverContext<K>): VNode {
  const { solver, words, labels } = context;
  return (
    <div class="chips">
      <span class="caption">{words.wrongAnswers}</span>
      {Object.entries(solver.examples.mistakes).map(([name, change]) => (
        <Button key={name} onClick={() => load(context, change, labels.mistakes[name])}>
          {labels.mistakes[name]}
        </Button>
      ))}
    </div>
  );
}
