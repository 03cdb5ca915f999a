// One control that replays any of the three solutions, with a line of caption for each step.

import type { Moment } from '#wasm';
import type { Kind } from '../api/public';
import type { Stage } from '../board/stage';
import { PANELS } from '../panels';
import type { Words } from '../words/words';
import type { Context } from './context';
import { h, type Part, setAvailable, setText } from './dom';
import { icon, iconButton } from './icons';

const STEP_MS = 1100;
/** A long replay speeds up to take about this long, and then skips steps. */
const LONGEST_MS = 25_000;
const QUICKEST_MS = 60;

function caption(moment: Moment, words: Words): string {
  if (moment.is === 'press') return words.doorknob.moment(moment);
  if (moment.is === 'call') return words.bingo.moment(moment);
  return moment.is === 'spread' ? words.slime.moment(moment) : words.replay.start;
}

export function replayBar<K extends Kind>({ session, words, signal, announce }: Context<K>, stage: Stage): Part {
  const slider = h('input', { type: 'range', min: 0, 'aria-label': words.replay.label });
  const line = h('p', { class: 'hint' });
  /** None while the finished solution shows. */
  let step: number | undefined;
  let timer = 0;
  let length = 0;

  const seek = (to: number | undefined): string => {
    step = to === undefined ? undefined : Math.max(0, Math.min(to, length));
    const moment = stage.seek(step);
    const text = moment ? caption(moment, words) : words.replay.invitation;
    slider.value = String(step ?? length);
    slider.setAttribute('aria-valuetext', text);
    setAvailable(back, (step ?? length) > 0);
    setAvailable(forward, length > 0 && step !== length);
    setText(line, text);
    return text;
  };
  const showPlaying = (isPlaying: boolean): void => {
    play.replaceChildren(icon(isPlaying ? 'pause' : 'play'));
    play.ariaLabel = play.title = isPlaying ? words.replay.pause : words.replay.play;
  };
  const pause = (): void => {
    if (timer) showPlaying(false);
    clearInterval(timer);
    timer = 0;
  };
  const start = (): void => {
    const interval = Math.max(QUICKEST_MS, Math.min(STEP_MS, LONGEST_MS / length));
    const stride = Math.max(1, Math.round((length * interval) / LONGEST_MS));
    const advance = (): void => {
      const text = seek((step ?? 0) + stride);
      stage.animate();
      if (step === length) pause();
      if (step === length || interval === STEP_MS) announce(text);
    };
    if (step === undefined || step === length) seek(0);
    timer = setInterval(advance, interval);
    showPlaying(true);
  };
  const stepTo = (to: number): void => {
    pause();
    announce(seek(to));
    stage.animate();
  };

  const play = iconButton('play', words.replay.play, () => (timer ? pause() : length > 0 && start()));
  const back = iconButton('left', words.replay.back, () => stepTo((step ?? length) - 1));
  const forward = iconButton('right', words.replay.forward, () => stepTo((step ?? 0) + 1));
  slider.addEventListener('input', () => {
    pause();
    seek(slider.valueAsNumber);
  });
  signal.addEventListener('abort', pause);

  let shown: Pick<typeof session, 'doc'> & { solved: unknown } = { doc: session.doc, solved: undefined };
  const render = (): void => {
    const [{ doc }, { solved }] = [session, session.analysis];
    if (doc === shown.doc && solved === shown.solved) return;
    // An edit ends the replay; a better network for the same puzzle takes its place in it.
    const isEdited = doc !== shown.doc;
    shown = { doc, solved };
    length = solved ? PANELS[session.kind].replayLength(solved) : 0;
    slider.max = String(length);
    setAvailable(play, length > 0);
    if (isEdited) pause();
    seek(isEdited ? undefined : step);
  };
  return { element: h('div', { class: 'replay' }, play, back, forward, slider, line), render };
}
