// A round on one sheet of paper, and its answers on a second if they are asked for.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { PUZZLES } from '../puzzles';
import type { Translation } from '../puzzles/languages';
import { PuzzleOnPaper } from '../screens/paper';
import { Button, Switch } from '../ui/controls';
import { Paper } from '../ui/paper';
import type { RoundContext } from './context';

export function RoundOnPaper({ course, entries, progress, language, say }: RoundContext): VNode {
  const [withAnswers, setWithAnswers] = useState(false);
  const sheet = (purpose: 'question' | 'answer key'): VNode => {
    const heading = ['Fairway', say.title(course, language.puzzleWords), purpose === 'answer key' && say.answers];
    return (
      <div class="sheet">
        <h2>{heading.filter(Boolean).join(' · ')}</h2>
        {entries.map((entry) => holeOnPaper(progress.gameOf(entry), language, purpose))}
      </div>
    );
  };
  return (
    <>
      <section aria-labelledby="on-paper">
        <h2 id="on-paper">{say.onPaper}</h2>
        <div class="buttons">
          <Button onClick={() => print()}>{say.print}</Button>
          <Switch label={say.withAnswers} isOn={withAnswers} onChange={setWithAnswers} />
        </div>
      </section>
      <Paper content={() => [sheet('question'), withAnswers && sheet('answer key')]} />
    </>
  );
}

function holeOnPaper<K extends Kind>(
  { store }: Game<K>,
  { words, puzzleWords }: Translation,
  purpose: 'question' | 'answer key',
): VNode | undefined {
  store.finishNow();
  const { solved } = store.state;
  if (!solved) return undefined;
  const puzzle = PUZZLES[store.kind];
  const shown = { ...solved, answer: purpose === 'answer key' ? puzzle.board.answerIn(solved.solution) : solved.blank };
  const status = puzzle.solver?.summary(shown, puzzleWords[store.kind]);
  return (
    <PuzzleOnPaper
      puzzle={puzzle}
      words={words}
      puzzleWords={puzzleWords[store.kind]}
      shown={shown}
      purpose={purpose}
      status={status}
    />
  );
}
