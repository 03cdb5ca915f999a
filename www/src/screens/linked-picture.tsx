// For sites that allow no script: a picture of what a link opens, and Markdown that makes the picture that link.

import type { VNode } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { pngOf } from '../board/still';
import { type Kind, withDocument } from '../engine/puzzle';
import { Button } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import { download } from '../ui/files';
import { markdownLink } from './addresses';
import type { ShareContext } from './context';
import { WhiteBoard } from './white-board';

type Props<K extends Kind> = ShareContext<K> & { address: string; withAnswer: boolean; isChallenge: boolean };

export function LinkedPicture<K extends Kind>(props: Props<K>): VNode | null {
  const { puzzle, state, words, puzzleWords, address, withAnswer, isChallenge } = props;
  const { doc, solved } = state;
  const root = useRef<HTMLDivElement>(null);
  const showsOurAnswer = !withAnswer && !isChallenge && state.screen === 'solve';
  const board = useCallback(() => {
    const made = withDocument(puzzle.kind, doc, (opened) => {
      if (showsOurAnswer) return opened.board(undefined, solved && puzzle.board.answerIn(solved.solution));
      return opened.board(withAnswer ? opened.readAnswer(doc.answer) : opened.blankAnswer(), undefined);
    });
    if (isChallenge) made.arrangeForGame();
    return made;
  }, [doc, solved, showsOurAnswer, withAnswer, isChallenge]);
  // A worker is still solving it.
  if (showsOurAnswer && !solved) return null;

  const file = `fairway-${puzzle.kind}.png`;
  const save = async (): Promise<void> => {
    const canvas = root.current?.querySelector('canvas');
    if (canvas) download(file, await pngOf(canvas));
  };
  const markdown = markdownLink(`!${markdownLink(words.share.pictureOf(puzzleWords.name), file)}`, address);
  return (
    <div ref={root} class="linked-picture">
      <h3>{words.share.noScript}</h3>
      <WhiteBoard puzzle={puzzle} board={board} showing={showsOurAnswer ? state.showing : undefined} />
      <div class="stack">
        <Button onClick={save}>{words.share.savePicture}</Button>
        <p class="hint">{words.share.upload(file)}</p>
      </div>
      <CopyBox words={words} label={words.share.markdown} rows={2} text={markdown} />
    </div>
  );
}
