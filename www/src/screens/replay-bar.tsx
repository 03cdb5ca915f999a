// One control that replays any solution, with a line of caption for each step.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReplayStep } from '#wasm';
import type { Kind } from '../engine/puzzle';
import { resultIn } from '../store/state';
import { IconButton } from '../ui/controls';
import type { SolverContext } from './context';

const STEP_MS = 1100;
/** A long replay speeds up to take about this long, and then skips steps. */
const LONGEST_REPLAY_MS = 25_000;
const MIN_STEP_MS = 60;

export function ReplayBar<K extends Kind>({
  context,
  moment,
}: {
  context: SolverContext<K>;
  moment: ReplayStep | undefined;
}): VNode {
  const { store, state, stage, words, puzzleWords, announce } = context;
  const { replay } = context.solver;
  const solved = resultIn(state)?.solved;
  const length = solved ? replay.length(solved) : 0;
  const step = state.showing.is === 'replay' ? Math.min(state.showing.step, length) : undefined;
  const caption = moment ? (replay.caption(moment, puzzleWords) ?? words.replay.start) : words.replay.invitation;
  // Whatever ends the replay, such as an edit, also stops it playing.
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isPlaying = wantsToPlay && step !== undefined && step < length;

  // Not every step is announced: a screen reader reads the slider's value already, and quick steps would only be noise.
  const shouldAnnounce = useRef(false);
  useLayoutEffect(() => {
    if (moment && shouldAnnounce.current) announce(caption);
  }, [moment]);
  const go = (to: number, isSpoken: boolean): void => {
    shouldAnnounce.current = isSpoken;
    store.show({ is: 'replay', step: Math.max(0, Math.min(to, length)) });
  };
  const stepTo = (to: number): void => {
    setWantsToPlay(false);
    stage.scrollIntoView();
    go(to, true);
    stage.animate();
  };

  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    const wholeMs = replay.wholeMs ?? LONGEST_REPLAY_MS;
    const interval = Math.max(MIN_STEP_MS, Math.min(STEP_MS, wholeMs / length));
    const stride = Math.max(1, Math.round((length * interval) / wholeMs));
    const timer = setInterval(() => {
      const { showing } = store.state;
      if (showing.is !== 'replay') return;
      const next = showing.step + stride;
      const isSlow = interval === STEP_MS;
      go(next, isSlow || next >= length);
      stage.animate();
    }, interval);
    return () => clearInterval(timer);
  }, [isPlaying, length]);
  const playOrPause = (): void => {
    if (!isPlaying && (step === undefined || step === length)) go(0, false);
    setWantsToPlay(!isPlaying);
    stage.scrollIntoView();
  };

  return (
    <div class={solved && length === 0 ? 'replay idle' : 'replay'}>
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? words.replay.pause : words.replay.play}
        isUnavailable={length === 0}
        onClick={playOrPause}
      />
      <IconButton
        icon="left"
        label={words.replay.back}
        isUnavailable={(step ?? length) === 0}
        onClick={() => stepTo((step ?? length) - 1)}
      />
      <IconButton
        icon="right"
        label={words.replay.forward}
        isUnavailable={length === 0 || step === length}
        onClick={() => stepTo((step ?? 0) + 1)}
      />
      <input
        type="range"
        min={0}
        max={length}
        value={step ?? length}
        aria-label={words.replay.label}
        aria-valuetext={caption}
        onInput={(event) => {
          setWantsToPlay(false);
          go(event.currentTarget.valueAsNumber, false);
        }}
      />
      <p class="hint">{caption}</p>
    </div>
  );
}
