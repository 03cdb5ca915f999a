// Undo, Restart, Hint and Give up.

import type { VNode } from 'preact';
import type { Kind } from '../../engine/puzzle';
import { resultIn } from '../../store/state';
import { Button, IconButton } from '../../ui/controls';
import type { Context } from '../context';
import { askForHint } from './hints';

export function GameButtons<K extends Kind>({ context, isAtPar }: { context: Context<K>; isAtPar: boolean }): VNode {
  const { game, store, state, stage, host, words, announce } = context;
  const { standing } = state;
  const next = host.next?.();
  const isDone = !standing || standing.isOver || isAtPar;
  const giveUp = (): void => {
    game.giveUp();
    stage.adjust({ camera: undefined, picked: undefined });
    stage.scrollIntoView();
    announce(`${words.game.gaveUp}. ${words.game.oursIsDashed}`);
  };
  return (
    <div class="game" role="group" aria-label={words.game.label}>
      <IconButton
        icon="undo"
        label={words.undo}
        isUnavailable={!state.canUndo}
        onClick={() => store.undo(words.undone)}
      />
      <Button isUnavailable={!state.doc.answer && !standing?.isOver} onClick={() => game.restart(words.cleared)}>
        {words.game.restart}
      </Button>
      <Button isUnavailable={isDone || !resultIn(state)} onClick={() => askForHint(context)}>
        {words.game.hint}
      </Button>
      <Button isUnavailable={isDone || !state.solved} onClick={giveUp}>
        {words.game.giveUp}
      </Button>
      {next && (
        <Button class="primary" onClick={next.go}>
          {next.label}
        </Button>
      )}
    </div>
  );
}
