// What to do, with the puzzle's own numbers, and a pictured account of the rules.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '#wasm';
import { type Kind, withDocument } from '../engine/puzzle';
import type { Change } from '../store/doc';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { ICONS, Icon } from '../ui/icons';
import { isTouchScreen } from '../ui/pointer';
import type { Context } from './context';
import { Picture } from './picture';

export function Goal<K extends Kind>(context: Context<K>): VNode {
  const { state, host } = context;
  return (
    <div class="goal">
      <p class={state.solved ? undefined : 'dimmed'}>
        {host.heading && <small>{host.heading} </small>}
        {goalOf(context)}
      </p>
      <HowItWorks {...context} />
    </div>
  );
}

export function HowItWorks<K extends Kind>(context: Context<K>): VNode {
  const { words } = context;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button class="quiet how" title={words.howItWorks} onClick={() => setIsOpen(true)}>
        <Icon outline={ICONS.help} />
        <span>{words.howItWorks}</span>
      </Button>
      {isOpen && <RulesDialog context={context} onClose={() => setIsOpen(false)} />}
    </>
  );
}

export function RulesDialog<K extends Kind>({ context, onClose }: { context: Context<K>; onClose(): void }): VNode {
  const { puzzle, state, room, words, puzzleWords } = context;
  const lessons: Record<string, string> = puzzleWords.lessons;
  return (
    <Dialog words={words} title={words.howItWorks} onClose={onClose}>
      {room === 'tiny' && <b>{goalOf(context)}</b>}
      <p>{puzzleWords.rules}</p>
      {state.standing && <p>{`${puzzleWords.howToPlay(isTouchScreen())} ${words.game.rules}`}</p>}
      {Object.entries(puzzle.game.lessons).map(([name, doc]) => (
        <figure key={name}>
          <Picture board={() => lessonBoard(puzzle.kind, doc)} />
          <figcaption>{lessons[name]}</figcaption>
        </figure>
      ))}
    </Dialog>
  );
}

/** The line above the board. Above our own solution it describes what is shown, and sets no task. */
function goalOf<K extends Kind>({ puzzle: { game, solver }, state, puzzleWords }: Context<K>): string {
  const shown = state.picture?.solved.puzzle;
  if (!shown) return puzzleWords.rules;
  return solver && state.screen === 'solve' ? solver.premise(shown, puzzleWords) : game.goal(shown, puzzleWords);
}

function lessonBoard(kind: Kind, doc: Change): Board {
  const board = withDocument(kind, doc, (opened) =>
    opened.board(doc.answer === undefined ? undefined : opened.readAnswer(doc.answer), undefined),
  );
  board.setPencilMarks(doc.notes ?? '');
  return board;
}
