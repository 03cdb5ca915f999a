// Steps through the outcomes of the ties, and colours the keys.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Context } from '../../screens/context';
import { resultIn } from '../../store/state';
import { IconButton, Switch } from '../../ui/controls';
import { Explore } from '../../ui/explore';
import { outcomesOf, spotsOf } from './house';

export function Explorer(context: Context<'doorknob'>): VNode {
  const { store, state, stage, words, puzzleWords } = context;
  const [colourKeys, setColourKeys] = useState(false);
  useLayoutEffect(() => stage.adjust({ colourKeys }), [colourKeys]);
  const colour = (isOn: boolean): void => {
    setColourKeys(isOn);
    stage.scrollIntoView();
  };
  // With Explore folded, nothing would say that the board shows another outcome, so folding goes back to our solution.
  const leaveOutcomes = (): void => {
    if (state.showing.is === 'outcome') store.show({ is: 'solution' });
  };
  return (
    <Explore title={words.explore} onFold={leaveOutcomes}>
      <Chances {...context} />
      <Switch label={puzzleWords.colourKeys} isOn={colourKeys} onChange={colour} />
    </Explore>
  );
}

function Chances({ store, state, stage, puzzleWords }: Context<'doorknob'>): VNode | null {
  const solved = resultIn(state)?.solved;
  if (!solved) return null;
  const mark = (isOn: boolean): void => {
    store.show(isOn ? { is: 'outcome', index: 0 } : { is: 'solution' });
    stage.scrollIntoView();
  };
  return (
    <>
      <p>{puzzleWords.chances(outcomesOf(solved.puzzle))}</p>
      <Switch label={puzzleWords.markChances} isOn={state.showing.is === 'outcome'} onChange={mark} />
    </>
  );
}

export function OutcomeStepper({ store, state, words, puzzleWords, announce }: Context<'doorknob'>): VNode | null {
  const solved = resultIn(state)?.solved;
  if (!solved || state.showing.is !== 'outcome') return null;
  const outcomes = outcomesOf(solved.puzzle);
  // A link may ask for one past the last.
  const index = Math.min(state.showing.index, outcomes.houses.length - 1);
  const caption = (at: number): string =>
    puzzleWords.outcome(at + 1, outcomes, spotsOf('F', outcomes.houses[at] ?? []).length);
  const step = (by: number): void => {
    const next = (index + by + outcomes.houses.length) % outcomes.houses.length;
    store.show({ is: 'outcome', index: next });
    announce(caption(next));
  };
  return (
    <div class="row stepper">
      <IconButton icon="left" label={puzzleWords.previousOutcome} onClick={() => step(-1)} />
      <IconButton icon="right" label={puzzleWords.nextOutcome} onClick={() => step(1)} />
      <p>{caption(index)}</p>
      <IconButton icon="close" label={words.close} onClick={() => store.show({ is: 'solution' })} />
    </div>
  );
}
