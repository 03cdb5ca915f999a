// N, and the search for a smaller network.

import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Context } from '../../screens/context';
import { statusLine } from '../../screens/shown';
import type { Doc } from '../../store/doc';
import { errorIn, resultIn } from '../../store/state';
import { Button } from '../../ui/controls';
import { Messages } from '../../ui/messages';
import { count } from './cells';

/** The text of the field `n` while its box is empty. It means all of the food, but unlike '' it keeps the box empty. */
const EMPTY = ' ';
/** The text of `n` while the box holds something that is not a number. */
const NO_NUMBER = '?';
const LOOKS_LIKE_NUMBER = /^\s*[-\d.e]+\s*$/i;

/** N, as a slider and a number. The slider's far end means all of the food. */
export function CountControl({ store, state, layout, words, puzzleWords }: Context<'slime'>): VNode {
  const id = useId();
  const messagesId = useId();
  const undoGroup = useRef({});
  const endGroup = (): void => {
    undoGroup.current = {};
  };
  const refusal = errorIn(state);
  const error = refusal?.field === 'n' ? refusal : undefined;
  const food = state.picture?.solved.puzzle.food;
  const foodsOnBoard = food ? count(food) : 0;
  const foods = error?.code === 'bad-count' ? error.params.foods : foodsOnBoard;
  // While the food has an error, the dimmed board shows an older list, so the number of foods is not known.
  const isTotalKnown = !!error || !!state.solved || (!!food && !refusal);
  const { n = '', most = '' } = state.doc;
  const wanted = isTotalKnown ? String(Math.min(foods, most ? Number(most) : Infinity)) : most;
  const typed = LOOKS_LIKE_NUMBER.test(n) ? n.trim() : '';
  const text = n === '' ? wanted : typed;
  const set = (n: string): void => store.edit({ n }, { by: 'person', group: undoGroup.current });
  const isLocked = state.mode !== 'play';
  const slider = (
    <input
      type="range"
      min={0}
      max={foods}
      value={text || foods}
      aria-label={puzzleWords.count}
      disabled={isLocked}
      onInput={({ currentTarget: { value, max } }) => set(value === max ? '' : value)}
      onChange={endGroup}
    />
  );
  // The small layout needs no box, since the goal already gives the number.
  if (layout === 'board') {
    return (
      <div class="row count">
        <span class="caption" aria-hidden="true">
          {puzzleWords.count}
        </span>
        {slider}
      </div>
    );
  }
  return (
    <div class="field">
      <div class="head">
        <label for={id}>{puzzleWords.count}</label>
      </div>
      <div class="row count">
        {slider}
        <input
          id={id}
          type="number"
          name="n"
          min={0}
          max={foods}
          value={text}
          placeholder={n.trim() || puzzleWords.all}
          inputMode="numeric"
          readOnly={isLocked}
          aria-invalid={!!error}
          aria-describedby={messagesId}
          onInput={({ currentTarget: { value, validity } }) => set(validity.badInput ? NO_NUMBER : value || EMPTY)}
          onBlur={endGroup}
        />
        <span class="hint">{puzzleWords.outOf(isTotalKnown ? foods : undefined)}</span>
      </div>
      <Messages id={messagesId} words={words} error={error} />
    </div>
  );
}

/** The search's progress, with Stop or "Search longer". Beside an answer it only shows that par is being found. */
export function SearchControl(context: Context<'slime'>): VNode | null {
  const { store, state, words, puzzleWords, announce } = context;
  const isSearching = state.status === 'searching';
  // Whether the person pressed the button, and so waits to hear how the search ends.
  const [isAwaited, setIsAwaited] = useState(false);
  const [toBeat, setToBeat] = useState<{ doc: Doc; size: number }>();
  const result = resultIn(state);
  const isUnbeaten = toBeat?.doc === state.doc && toBeat.size === result?.solved.size;
  useLayoutEffect(() => {
    if (!isAwaited || isSearching) return;
    announce([statusLine(context).text, isUnbeaten && puzzleWords.nothingSmaller].filter(Boolean).join('. '));
    setIsAwaited(false);
  }, [isAwaited, isSearching]);

  if (state.status === 'search failed') {
    return (
      <div class="row search">
        <span class="error" role="alert">
          {puzzleWords.searchFailed}
        </span>
        <Button onClick={() => store.searchLonger()}>{words.page.tryAgain}</Button>
      </div>
    );
  }
  if (!result || result.solved.isFinal) return null;
  const isFindingPar = isSearching && result.judged?.verdict.ok;
  if (result.judged && !isFindingPar) return null;
  const toggle = (): void => {
    setIsAwaited(true);
    setToBeat(isSearching ? undefined : { doc: state.doc, size: result.solved.size });
    if (isSearching) store.stopSearch();
    else store.searchLonger();
  };
  return (
    <div class={isSearching && !isAwaited ? 'row search searching' : 'row search'}>
      {isSearching ? (
        <progress aria-label={puzzleWords.searching} value={state.progress} />
      ) : (
        <span class="hint">
          {isUnbeaten ? puzzleWords.nothingSmaller : puzzleWords.bound(result.solved.solution.lowerBound)}
        </span>
      )}
      {/* One button for both, so that the keyboard's focus stays as it changes. */}
      {!result.judged && <Button onClick={toggle}>{isSearching ? puzzleWords.stop : puzzleWords.searchLonger}</Button>}
    </div>
  );
}
