// What to do, with the puzzle's own numbers, and a pictured account of the rules.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '#wasm';
import { type Kind, withDocument } from '../engine/puzzle';
import type { Change } from '../store/doc';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { ICONS, Icon } from '../ui/icons';
import type { Context } from './context';
import { Picture } from './picture';

export function Goal<K extends Kind>(context: Context<K>): VNode {
  const { puzzle, state, host, own } = context;
  const shown = state.picture?.solved.puzzle;
  return (
    <div class="goal">
      <p class={state.solved ? undefined : 'dimmed'}>
        {host.caption && <small>{host.caption} </small>}
        {shown ? puzzle.game.goal(shown, own) : own.rules}
      </p>
      <HowItWorks {...context} />
    </div>
  );
}

export function HowItWorks<K extends Kind>({ puzzle, state, words, own }: Context<K>): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const lessons: Record<string, string> = own.lessons;
  return (
    <>
      <Button class="quiet how" title={words.howItWorks} onClick={() => setIsOpen(true)}>
        <Icon outline={ICONS.help} />
        <span>{words.howItWorks}</span>
      </Button>
      {isOpen && (
        <Dialog words={words} title={words.howItWorks} onClose={() => setIsOpen(false)}>
          <p>{own.rules}</p>
          {state.standing && <p>{`${own.howToPlay} ${words.game.rules}`}</p>}
          {Object.entries(puzzle.game.lessons).map(([name, doc]) => (
            <figure key={name}>
              <Picture board={() => lessonBoard(puzzle.kind, doc)} />
              <figcaption>{lessons[name]}</figcaption>
            </figure>
          ))}
        </Dialog>
      )}
    </>
  );
}

function lessonBoard(kind: Kind, doc: Change): Board {
  return withDocument(kind, doc, (opened) =>
    opened.board(doc.answer ? opened.readAnswer(doc.answer) : undefined, undefined),
  );
}
