// The canvas, kept in step with the state, and what floats over it.

import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ReplayStep, Target } from '#wasm';
import { fit, needsCamera, refitIfLost, revealMarked, zoom } from '../board/camera';
import { Cursor, DIRECTIONS, type Direction } from '../board/cursor';
import { watchPointers } from '../board/pointer';
import type { Kind } from '../engine/puzzle';
import { flatten } from '../engine/values';
import { positionIn, resultIn } from '../store/state';
import { IconButton, Switch } from '../ui/controls';
import { useLatest, useVisibility } from '../ui/hooks';
import type { Words } from '../words/words';
import type { Context } from './context';
import type { Marks } from './faults';
import { beginStroke } from './moves';
import { shownIn } from './shown';
import { usePicture } from './use-picture';

interface Props<K extends Kind> {
  context: Context<K>;
  marks?: Marks;
  /** Called with what the replay's current step did. */
  onMoment?(moment: ReplayStep | undefined): void;
  /** Floats over the top edge of the board. */
  badge?: ComponentChildren;
  /** The line of result under the board. */
  status: ComponentChildren;
  /** Controls for the row under the status. */
  children?: ComponentChildren;
}

export function BoardView<K extends Kind>({ context, marks, onMoment, badge, status, children }: Props<K>): VNode {
  const { puzzle, state, stage, words, puzzleWords } = context;
  const canvas = useRef<HTMLCanvasElement>(null);
  const probe = useRef<HTMLSpanElement>(null);
  const [readout, setReadout] = useState('');
  const [prefersPanning, setPrefersPanning] = useState(false);
  // Once they are there, the camera's buttons stay for as long as the puzzle does.
  const [hasCamera, setHasCamera] = useState(false);
  // In an article a swipe scrolls, until the reader has touched the board since it came into view.
  const [isTouched, setIsTouched] = useState(false);
  const isInView = useVisibility(canvas) === 'in view';
  useLayoutEffect(() => setIsTouched(false), [isInView]);
  const isPanPreferred = prefersPanning && hasCamera;
  const latest = useLatest({ context, isPanPreferred });
  const updateReadout = (target: Target | undefined): void =>
    setReadout(puzzle.board.isPanned && target ? `(${target.cell.join(', ')})` : '');

  const cursor = useMemo(() => cursorFor(() => latest.current.context, updateReadout), []);
  useLayoutEffect(() => {
    if (!canvas.current || !probe.current) return undefined;
    const life = new AbortController();
    stage.attach(canvas.current, probe.current, life.signal);
    cursor.watch(canvas.current);
    if (context.host.is !== 'article') cursor.captureTyping(canvas.current, life.signal);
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
      hover: updateReadout,
    });
    return () => life.abort();
  }, []);

  const description = usePicture(context, onMoment);
  const descriptionId = useId();
  useLayoutEffect(() => {
    fit(stage);
    cursor.forget();
    setHasCamera(false);
  }, [state.picture?.puzzleVersion]);
  useLayoutEffect(() => {
    if (hasCamera) return undefined;
    return stage.subscribe(() => setHasCamera(needsCamera(stage)));
  }, [hasCamera]);
  const [firstRevision] = useState(state.revision);
  useLayoutEffect(() => {
    // A move has set the pick already, unless this view was mounted after the move.
    if (state.edit?.by === 'board' && state.revision !== firstRevision) return;
    // Any other edit resets the pick, which belongs to the puzzle that it was made on.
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
  const letsSwipesScroll = !isTouched && context.host.is !== 'page';
  // The spanning tree's legend takes the same corner as the tip.
  const showsTip = puzzle.board.isPanned && isEditable && !canDraw && state.showing.is !== 'tree';
  const classFlags = {
    stage: true,
    stale: state.status === 'refused',
    busy: state.status === 'working',
    editable: isEditable,
    panned: puzzle.board.isPanned,
    drawing: wantsStrokes && !letsSwipesScroll,
  };
  const classes = Object.entries(classFlags).flatMap(([name, isOn]) => (isOn ? [name] : []));
  return (
    <>
      <div class={classes.join(' ')} part="board">
        {/* A read-only board takes no focus, so that keys go to the article around it. */}
        <canvas
          ref={canvas}
          tabIndex={isEditable ? 0 : undefined}
          role={isEditable ? 'application' : 'img'}
          aria-label={isEditable ? words.boardLabel(puzzleWords.name) : puzzleWords.name}
          aria-describedby={descriptionId}
        />
        <span ref={probe} class="theme-probe" />
        <span class="readout" aria-hidden="true">
          {readout || undefined}
        </span>
        {wantsStrokes && letsSwipesScroll && <span class="tip tap-first">{words.tapFirst}</span>}
        {showsTip && <span class="tip">{words.camera.tip}</span>}
        {badge}
        <p class="visually-hidden" id={descriptionId}>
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

function cursorFor<K extends Kind>(latest: () => Context<K>, updateReadout: (target: Target) => void): Cursor {
  return new Cursor(latest().stage, {
    act: (target) => beginStroke(latest(), 'pressed')(target),
    arrive(target) {
      const { puzzle, state, puzzleWords, announce } = latest();
      updateReadout(target);
      if (state.picture)
        announce(puzzle.board.describeTarget(shownIn(latest(), state.picture), target, puzzleWords, state.doc.notes));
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
