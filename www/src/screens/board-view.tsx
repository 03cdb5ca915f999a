// The canvas, kept in step with the state, and what floats over it.

import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Moment, Target } from '#wasm';
import { fit, needsCamera, refitIfLost, revealMarked, zoom } from '../board/camera';
import { Cursor, DIRECTIONS, type Direction } from '../board/cursor';
import { watchPointers } from '../board/pointer';
import { flatten } from '../engine/given';
import type { Kind } from '../engine/puzzle';
import { positionIn, resultIn } from '../store/state';
import { IconButton, Switch } from '../ui/controls';
import { useLatest, useSighting } from '../ui/hooks';
import type { Words } from '../words/words';
import type { Context } from './context';
import type { Marks } from './faults';
import { beginStroke } from './moves';
import { shownIn } from './shown';
import { usePicture } from './use-picture';

interface Props<K extends Kind> {
  context: Context<K>;
  marks?: Marks;
  /** Hears what the step of the replay that is on show did. */
  onMoment?(moment: Moment | undefined): void;
  /** What floats over its top edge. */
  badge?: ComponentChildren;
  /** Its line of result. */
  status: ComponentChildren;
  /** Controls for the row under it. */
  children?: ComponentChildren;
}

export function BoardView<K extends Kind>({ context, marks, onMoment, badge, status, children }: Props<K>): VNode {
  const { puzzle, state, stage, words, own } = context;
  const [canvas, probe] = [useRef<HTMLCanvasElement>(null), useRef<HTMLSpanElement>(null)];
  const [pointed, setPointed] = useState('');
  const [prefersPanning, setPrefersPanning] = useState(false);
  // Once they are there, the camera's buttons stay for as long as the puzzle does.
  const [hasCamera, setHasCamera] = useState(false);
  // In an article a swipe scrolls, until the reader has touched the board since it came into view.
  const [isTouched, setIsTouched] = useState(false);
  const isInView = useSighting(canvas) === 'in view';
  useLayoutEffect(() => setIsTouched(false), [isInView]);
  const isPanPreferred = prefersPanning && hasCamera;
  const latest = useLatest({ context, isPanPreferred });
  const point = (target: Target | undefined): void =>
    setPointed(puzzle.board.isPanned && target ? `(${target.cell.join(', ')})` : '');

  const cursor = useMemo(() => cursorFor(() => latest.current.context, point), []);
  useLayoutEffect(() => {
    if (!canvas.current || !probe.current) return undefined;
    const life = new AbortController();
    stage.attach(canvas.current, probe.current, life.signal);
    cursor.watch(canvas.current);
    if (context.host.is !== 'article') cursor.takeStrayTyping(canvas.current, life.signal);
    watchPointers(canvas.current, stage, {
      ownsWheel: context.host.is === 'page',
      takesRightClick: !!puzzle.moves.takesRightClick,
      paints(target, isFinger) {
        const { context, isPanPreferred } = latest.current;
        if (context.state.mode === 'view' || isPanPreferred || (isFinger && isFinished(context))) return false;
        return !!puzzle.moves.paints?.(target, context.state);
      },
      begin(manner, isFinger) {
        setIsTouched(true);
        const stroke = beginStroke(latest.current.context, manner);
        return (target) => {
          stroke(target);
          cursor.follow(target, isFinger && showsPad(latest.current.context));
        };
      },
      hover: point,
    });
    return () => life.abort();
  }, []);

  const description = usePicture(context, onMoment);
  const descriptionId = useId();
  useLayoutEffect(() => {
    fit(stage);
    cursor.forget();
    setHasCamera(false);
  }, [state.picture?.origin]);
  useLayoutEffect(() => (hasCamera ? undefined : stage.subscribe(() => setHasCamera(needsCamera(stage)))), [hasCamera]);
  const [firstRevision] = useState(state.revision);
  useLayoutEffect(() => {
    // A move sets its own pick, but not on a board that came up after it.
    if (state.edit?.by === 'board' && state.revision !== firstRevision) return;
    // A pick belongs to the puzzle that it was made on.
    const position = state.mode !== 'view' && positionIn(state);
    stage.adjust({ picked: position ? puzzle.moves.firstPick?.(position) : undefined });
    if (state.edit?.by === 'history') refitIfLost(stage);
  }, [state.revision, state.status === 'working']);
  useLayoutEffect(() => {
    stage.mark(flatten(marks?.cells) ?? new Int32Array());
    if (marks?.isChosen && marks.cells[0]) revealMarked(stage, marks.cells[0]);
  }, [marks]);

  const isEditable = state.mode !== 'view';
  const canDraw = puzzle.board.isPanned && isEditable && state.screen === 'answer';
  const wantsStrokes = canDraw && !isPanPreferred && !isFinished(context);
  const leavesSwipes = !isTouched && context.host.is !== 'page';
  // The spanning tree's key stands in the same corner.
  const showsTip = puzzle.board.isPanned && isEditable && !canDraw && state.showing.is !== 'tree';
  const classes = {
    stage: true,
    stale: state.status === 'refused',
    busy: state.status === 'working',
    editable: isEditable,
    panned: puzzle.board.isPanned,
    drawing: wantsStrokes && !leavesSwipes,
  };
  return (
    <>
      <div
        class={Object.entries(classes)
          .flatMap(([name, isOn]) => (isOn ? [name] : []))
          .join(' ')}
        part="board"
      >
        {/* A board that is only on view leaves the keys to its article. */}
        <canvas
          ref={canvas}
          tabIndex={isEditable ? 0 : undefined}
          role={isEditable ? 'application' : 'img'}
          aria-label={isEditable ? words.boardLabel(own.name) : own.name}
          aria-describedby={descriptionId}
        />
        <span ref={probe} class="theme-probe" />
        <span class="readout" aria-hidden="true">
          {pointed || undefined}
        </span>
        {wantsStrokes && leavesSwipes && <span class="tip tap-first">{words.tapFirst}</span>}
        {showsTip && <span class="tip">{words.camera.tip}</span>}
        {badge}
        <p class="unseen" id={descriptionId}>
          {description}
        </p>
      </div>
      {status}
      {hasCamera && (
        <div class="camera">
          <IconButton icon="zoomIn" label={words.camera.zoomIn} onClick={() => zoom(stage, 1)} />
          <IconButton icon="zoomOut" label={words.camera.zoomOut} onClick={() => zoom(stage, -1)} />
          <IconButton icon="fit" label={words.camera.fit} onClick={() => fit(stage)} />
        </div>
      )}
      <div class="under">
        {children}
        {showsPad(context) && <Pad cursor={cursor} words={words} />}
        {canDraw && hasCamera && context.layout === 'full' && (
          <Switch label={words.camera.dragPans} isOn={prefersPanning} onChange={setPrefersPanning} />
        )}
      </div>
    </>
  );
}

function showsPad<K extends Kind>({ hasPad, state }: Context<K>): boolean {
  return hasPad && state.mode !== 'view';
}

/** On a right answer a finger scrolls the page, so that a swipe cannot spoil it. A tap still edits. */
function isFinished<K extends Kind>({ state }: Context<K>): boolean {
  return !!(state.standing?.isOver || resultIn(state)?.judged?.verdict.ok);
}

function cursorFor<K extends Kind>(latest: () => Context<K>, point: (target: Target) => void): Cursor {
  return new Cursor(latest().stage, {
    act: (target) => beginStroke(latest(), 'pressed')(target),
    arrive(target) {
      const { puzzle, state, own, announce } = latest();
      point(target);
      if (state.picture)
        announce(puzzle.board.describeTarget(shownIn(latest(), state.picture), target, own, state.doc.notes));
    },
    type(key) {
      const { puzzle, state, stage } = latest();
      const position = positionIn(state);
      // Typing goes to the square under the cursor, whether or not that has been picked.
      const picked = stage.look.cursor?.zone === 'square' ? stage.look.cursor : stage.look.picked;
      const target = position && puzzle.moves.targetOfKey?.(key, position, picked, stage.look.cursor);
      if (!target) return undefined;
      stage.adjust({ picked });
      beginStroke(latest(), 'typed')(target);
      return target.zone === 'key' ? 'as text' : 'at cursor';
    },
    jump(from, by) {
      const { puzzle, state } = latest();
      return state.picture && puzzle.moves.jump?.(state.picture.solved.puzzle, from, by);
    },
  });
}

/** Arrows and an action button, each large enough for a finger. */
function Pad({ cursor, words }: { cursor: Cursor; words: Words }): VNode {
  return (
    <div class="pad" role="group" aria-label={words.pad.label}>
      {(Object.keys(DIRECTIONS) as Direction[]).map((direction) => (
        <IconButton
          key={direction}
          icon={direction}
          label={words.pad[direction]}
          onClick={() => cursor.move(direction, 1)}
        />
      ))}
      <IconButton icon="act" label={words.pad.act} onClick={() => cursor.showOrAct()} />
    </div>
  );
}
