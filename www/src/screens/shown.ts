// What is on show. The board, the status, Copy, Save and Print all ask here, so they cannot disagree.

import type { Fault } from '#wasm';
import { type AnswerOf, type Kind, printAnswer } from '../engine/puzzle';
import type { Standing } from '../game/game';
import { type Result, resultIn } from '../store/state';
import { type Context, withSolver } from './context';
import type { Puzzle } from './puzzle';
import type { Shown } from './puzzle/board';

type Source<K extends Kind> = Pick<Context<K>, 'puzzle' | 'state'>;

/** The answer that takes the place of ours, if any. On the answer's screen one always does, or ours would show. */
export function otherAnswer<K extends Kind>(
  { puzzle, state }: Source<K>,
  { solved, judged }: Result<K>,
): AnswerOf<K> | undefined {
  if (state.screen === 'answer') return judged?.answer ?? solved.blank;
  return state.showing.is === 'outcome' ? puzzle.solver?.outcome?.(solved.puzzle, state.showing.index) : undefined;
}

export function shownIn<K extends Kind>(source: Source<K>, result: Result<K>): Shown<K> {
  return {
    ...result.solved,
    answer: otherAnswer(source, result) ?? source.puzzle.board.answerIn(result.solved.solution),
  };
}

/** There is none while the text is refused or being worked on. */
export function shownNow<K extends Kind>(source: Source<K>): Shown<K> | undefined {
  const result = resultIn(source.state);
  return result && shownIn(source, result);
}

/** The caption of the spanning tree, while that is drawn over our solution. */
export function treeCaptionOf<K extends Kind>({ puzzle, state, puzzleWords }: Context<K>): string | undefined {
  const solved = resultIn(state)?.solved;
  return solved && state.showing.is === 'tree' ? puzzle.solver?.treeCaption?.(solved, puzzleWords) : undefined;
}

export function answerText<K extends Kind>(kind: K, { puzzle, answer }: Shown<K>): string {
  return printAnswer(kind, puzzle, answer);
}

/**
 * How far the answer has come, if it is only unfinished. Such an answer is not called wrong while it can still be
 * edited.
 */
export function progressLine<K extends Kind>(context: Context<K>): string | undefined {
  const result = resultIn(context.state);
  const faults = result?.judged?.verdict.faults ?? [];
  if (!result || faults.length === 0 || context.state.mode === 'view') return undefined;
  return context.puzzle.game.progress(shownIn(context, result), faults, context.puzzleWords);
}

/** Whether the person has come to answer a puzzle that has nothing to find yet. */
export function hasNothingToFind<K extends Kind>(source: Source<K>): boolean {
  const result = resultIn(source.state);
  const isUnanswered = source.state.mode === 'play' && result?.judged?.isBegun === false;
  return isUnanswered && !!source.puzzle.game.hasNoWin?.(shownIn(source, result));
}

export function withoutSpoilers<K extends Kind>(puzzle: Puzzle<K>, faults: Fault[]): Fault[] {
  return faults.filter(({ code }) => !puzzle.game.spoilers.includes(code));
}

export interface StatusLine {
  text: string;
  /** How it is styled. Our own result has none. */
  verdict?: 'right' | 'wrong' | 'unfinished' | 'invitation' | 'none';
  /** In a challenge, why it is not right, in words that give nothing away. */
  objection?: string | undefined;
}

export function statusLine<K extends Kind>(context: Context<K>): StatusLine {
  const { state, words, puzzleWords } = context;
  if (state.status === 'working') return { text: words.working, verdict: 'none' };
  if (state.status === 'refused') {
    // An error that is shown beside its field need not be repeated here.
    const isByField = state.error.field && context.layout === 'full';
    return { text: isByField ? words.refused : words.error(state.error), verdict: 'none' };
  }
  const shown = shownIn(context, state);
  const { judged } = state;
  if (state.standing && judged) return scoreLine(context, shown, judged.verdict.faults, state.standing);
  const solving = withSolver(context);
  if (!solving) return { text: words.working, verdict: 'none' };
  const { solver, labels } = solving;
  const soFar = state.showing.is === 'replay' && solver.replay.answerAt?.(shown.puzzle, state.showing.step);
  if (!judged) return { text: solver.summary(soFar ? { ...shown, answer: soFar } : shown, puzzleWords) };
  if (hasNothingToFind(context)) return { text: words.next.nothingToFind, verdict: 'none' };
  if (judged.verdict.ok) return { text: solver.praise(shown, state.status !== 'ready', puzzleWords), verdict: 'right' };
  if (!judged.isBegun) return { text: labels.invitation, verdict: state.mode === 'play' ? 'invitation' : 'none' };
  const progress = progressLine(context);
  if (progress) return { text: progress, verdict: 'unfinished' };
  return { text: words.wrong(judged.verdict.faults.length), verdict: 'wrong' };
}

function scoreLine<K extends Kind>(
  context: Context<K>,
  shown: Shown<K>,
  faults: Fault[],
  standing: Standing,
): StatusLine {
  const { puzzle, state, words, puzzleWords } = context;
  const strokes = puzzleWords.strokes(standing.strokes);
  const par = state.status === 'ready' ? standing.par : undefined;
  const line = (first: string): string => [first, strokes, words.game.par(par)].join(' · ');
  if (standing.finish?.gaveUp) return { text: line(words.game.gaveUp), verdict: 'unfinished' };
  if (faults.length === 0 && standing.moves === 0) return { text: words.game.rightUnscored(par), verdict: 'right' };
  if (faults.length === 0) return { text: words.game.won(strokes, standing.strokes, par), verdict: 'right' };
  const objection = puzzle.game.objection?.(shown, faults, standing.par, puzzleWords);
  const isFaulty = progressLine(context) === undefined && withoutSpoilers(puzzle, faults).length > 0;
  if (objection || isFaulty) return { text: line(words.game.notYet), verdict: 'wrong', objection };
  return { text: line(puzzle.game.tally(shown, faults, standing.par, puzzleWords)), verdict: 'unfinished' };
}
