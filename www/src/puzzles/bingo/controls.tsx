// Filling in a card, and its odds.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { bingoFilledIn, bingoOdds } from '#wasm';
import { guard } from '../../engine/instance';
import type { Context } from '../../screens/context';
import { answerText, shownNow } from '../../screens/shown';
import { resultIn } from '../../store/state';
import { Button, Labelled } from '../../ui/controls';
import { Explore } from '../../ui/explore';
import { completed, isCentre } from './card';

export function FillButton(context: Context<'bingo'>): VNode | null {
  const { store, state, stage, puzzleWords } = context;
  const shown = state.screen === 'answer' && state.mode !== 'view' ? shownNow(context) : undefined;
  const hasGap = (line: number[], row: number): boolean => line.some((number, at) => !number && !isCentre([row, at]));
  if (!shown?.answer.some(hasGap)) return null;
  // In a challenge a winning move fills the card by itself, so this is only for a winning card that was typed.
  const filled = state.standing ? completed(shown.puzzle, shown.answer) : guard(() => bingoFilledIn(shown.answer));
  if (!filled || state.standing?.isOver) return null;
  const fill = (): void => {
    // The button is about to go, and would take the focus with it.
    stage.canvas?.focus({ preventScroll: true });
    const answer = answerText('bingo', { ...shown, answer: filled });
    store.edit({ answer }, { by: 'person', announcement: puzzleWords.filled, isFollowUp: true });
  };
  return (
    <Button class="quiet" onClick={fill}>
      {puzzleWords.fillRest}
    </Button>
  );
}

export function OddsExplorer(context: Context<'bingo'>): VNode {
  const [rivals, setRivals] = useState('100');
  return (
    <Explore title={context.words.explore}>
      <Odds context={context} rivals={rivals} onRivals={setRivals} />
    </Explore>
  );
}

function Odds(props: { context: Context<'bingo'>; rivals: string; onRivals(rivals: string): void }): VNode {
  const { state, puzzleWords, announce } = props.context;
  const puzzle = resultIn(state)?.solved.puzzle;
  const tieChance = useMemo(() => (puzzle ? guard(() => bingoOdds(puzzle)).tie : 0), [puzzle]);
  const isCount = (text: string): boolean => Number.isSafeInteger(Number(text)) && Number(text) > 0;
  const describeOdds = (text: string): string => {
    if (!isCount(text)) return puzzleWords.badRivals;
    if (!tieChance) return '';
    const rivals = Number(text);
    // This is (1 − tieChance) ** rivals, in a form that stays accurate for a tiny chance.
    return puzzleWords.alone(rivals, Math.exp(rivals * Math.log1p(-tieChance)));
  };
  const changeRivals = (text: string): void => {
    props.onRivals(text);
    announce(describeOdds(text));
  };
  return (
    <>
      {puzzle && <p>{tieChance ? puzzleWords.tie(Math.round(1 / tieChance)) : puzzleWords.noOdds}</p>}
      <Labelled label={puzzleWords.rivals}>
        {(id) => (
          <input
            id={id}
            type="number"
            min={1}
            inputMode="numeric"
            value={props.rivals}
            aria-invalid={!isCount(props.rivals)}
            onInput={(event) => changeRivals(event.currentTarget.value)}
          />
        )}
      </Labelled>
      <p>{describeOdds(props.rivals)}</p>
    </>
  );
}
