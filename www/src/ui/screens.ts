// The two ways to work on one puzzle: watch us solve it, or give an answer and have it judged.

import type { Kind } from '../api/public';
import { BoardView } from '../board/board-view';
import type { Stage } from '../board/stage';
import { PANELS } from '../panels';
import type { Session } from '../state/session';
import { exampleChips, mistakeChips } from './chips';
import type { Context } from './context';
import { type Child, checkbox, h, type Part } from './dom';
import { replayBar } from './replay-bar';
import { solutionView } from './solution-view';
import { TextField } from './text-field';
import { verdictLine, verdictView } from './verdict-view';

/** What fills the widget's two columns. */
export interface Screen {
  board: Child[];
  side: Child[];
  /** The stage, and the session that it shows. */
  stage: Stage;
  session: Session<Kind>;
  render(): void;
  /** The result in a few words, for a screen reader. */
  status(): string;
  /** Takes a file that was dropped outside any field. */
  load(file: File): void;
}

export function puzzleScreen<K extends Kind>(context: Context<K>): Screen {
  const { session, words, mode } = context;
  const panel = PANELS[session.kind];
  const isPlay = mode === 'play';
  const onBlocked = (): void => fields.find((field) => field.name === session.analysis.failure?.field)?.point();
  const board = new BoardView(context, onBlocked);
  const extras = panel.extras(context, board.stage);
  board.stage.element.append(...(extras.board ?? []).map((part) => part.element));

  const puzzleFields = panel.fields(words).map((options) => new TextField(context, { ...options, isLocked: !isPlay }));
  const answerField = new TextField(context, {
    ...panel.answerField,
    name: 'answer',
    label: words.myAnswer,
    isLocked: mode === 'view',
  });
  const fields = [...puzzleFields, answerField];
  const puzzleParts = [...(isPlay ? [exampleChips(context)] : []), ...puzzleFields, ...(extras.puzzle ?? [])];
  const resultParts: Part[] = session.isJudging
    ? [answerField, ...(mode === 'view' ? [] : (extras.answer ?? [])), verdictView(context, board)]
    : [solutionView(context, extras.result ?? []), ...(extras.explore ?? [])];
  const parts = [...puzzleParts, ...resultParts];
  const below = [...(session.isJudging ? [] : [replayBar(context, board.stage)]), ...(extras.below ?? [])];
  const pad = session.kind === 'doorknob' && mode !== 'view' && board.cursor.pad(words);

  const switches = h(
    'div',
    { class: 'row' },
    session.isJudging && mode !== 'challenge' && checkbox(words.compare, (compare) => board.stage.adjust({ compare })),
    session.isJudging && session.kind === 'slime' && mode !== 'view' && panSwitch(context, board),
  );
  return {
    board: [board.stage.element, pad, switches, ...below.map((part) => part.element)],
    side: [...parts.map((part) => part.element), session.isJudging && isPlay && mistakeChips(context)],
    stage: board.stage,
    session,
    render() {
      for (const part of [...parts, ...below]) part.render();
    },
    status() {
      const { solved, failure } = session.analysis;
      if (failure) return words.failure(failure);
      return session.isJudging ? verdictLine(context) : solved ? panel.summary(solved, words) : '';
    },
    load: (file) => (session.isJudging ? answerField : puzzleFields.at(-1))?.load(file),
  };
}

function panSwitch<K extends Kind>({ words }: Context<K>, board: BoardView<K>): HTMLElement {
  const prefer = (isPanning: boolean): void => {
    board.prefersPanning = isPanning;
    board.stage.element.classList.toggle('drawing', !isPanning);
  };
  prefer(false);
  return checkbox(words.slime.dragPans, prefer);
}
