// Undo, redo, Share and the menu.

import { Fragment, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Kind, printPuzzle } from '../engine/puzzle';
import { writeTextFile } from '../store/text-file';
import { Button, IconButton } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { download } from '../ui/files';
import { ICONS, Icon } from '../ui/icons';
import { Menu, type MenuItem } from '../ui/menu';
import { type Context, withSolver } from './context';
import { EmbedDialog } from './embed-dialog';
import { clear, loadRandom } from './fields';
import { fileItems } from './files';
import type { Shown } from './puzzle/board';
import { ShareDialog } from './share-dialog';
import { answerText, shownNow } from './shown';

export function Toolbar<K extends Kind>(context: Context<K>): VNode {
  const { store, state, words, host, layout, openFile } = context;
  const root = useRef<HTMLDivElement>(null);
  const [isEditable, isSmall] = [state.mode !== 'view', layout === 'board'];
  // A challenge has Undo and Restart under its board.
  const hasHistory = state.mode === 'play';
  const [dialog, setDialog] = useState<'share' | 'embed' | 'help'>();
  const solving = state.mode === 'play' && withSolver(context);
  const close = (): void => setDialog(undefined);
  const items: (MenuItem | false)[] = [
    // The layout `board` has room for few buttons, and no fields to stand beside.
    (isSmall || !hasHistory) &&
      isEditable && { label: words.redo, isUnavailable: !state.canRedo, action: () => store.redo(words.redone) },
    isSmall && hasHistory && { label: words.clear, action: () => clear(context) },
    isSmall && !!solving && { label: solving.labels.random, action: () => loadRandom(solving) },
    isSmall && { label: words.share.title, action: () => setDialog('share') },
    host.is === 'page' && { label: words.embed.menu, action: () => setDialog('embed') },
    ...saveItems(context),
    host.is === 'page' && { label: words.print, isUnavailable: !shownNow(context), action: () => print() },
    ...fileItems(context, root, openFile),
    isEditable && { label: words.help.title, action: () => setDialog('help') },
  ];
  return (
    <div ref={root} class="tools">
      {hasHistory && (
        <IconButton
          icon="undo"
          label={words.undo}
          isUnavailable={!state.canUndo}
          onClick={() => store.undo(words.undone)}
        />
      )}
      {hasHistory && !isSmall && (
        <IconButton
          icon="redo"
          label={words.redo}
          isUnavailable={!state.canRedo}
          onClick={() => store.redo(words.redone)}
        />
      )}
      {!isSmall && (
        <Button class="share" title={words.share.title} onClick={() => setDialog('share')}>
          <Icon outline={ICONS.share} />
          <span>{words.share.title}</span>
        </Button>
      )}
      <Menu label={words.more} items={items.filter((item) => item !== false)} />
      {dialog === 'share' && <ShareDialog context={context} onClose={close} />}
      {dialog === 'embed' && <EmbedDialog context={context} onClose={close} />}
      {dialog === 'help' && (
        <Dialog words={words} title={words.help.title} onClose={close}>
          <dl>
            {Object.values(words.help.keys).map(([keys, effect]) => (
              <Fragment key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{effect}</dd>
              </Fragment>
            ))}
          </dl>
        </Dialog>
      )}
    </div>
  );
}

function saveItems<K extends Kind>(context: Context<K>): MenuItem[] {
  const { puzzle, state, stage, words } = context;
  // Nothing that is saved from a challenge holds our answer.
  const look = state.mode === 'challenge' ? { compare: false } : {};
  const shown = shownNow(context);
  const item = (label: string, ending: string, content: () => Promise<Blob> | Blob | string): MenuItem => ({
    label,
    isUnavailable: !shown,
    action: async () => download(`${puzzle.kind}.${ending}`, await content()),
  });
  return [
    item(words.save.png, 'png', () => stage.png(look)),
    item(words.save.svg, 'svg', () => new Blob([stage.svg(look)], { type: 'image/svg+xml' })),
    item(words.save.text, 'txt', () => (shown ? textFile(context, shown) : '')),
  ];
}

function textFile<K extends Kind>({ puzzle: { kind }, state }: Context<K>, shown: Shown<K>): string {
  const whose = state.screen === 'answer' ? 'answer' : 'solution';
  return writeTextFile(kind, state.mode === 'challenge', {
    ...printPuzzle(kind, shown.puzzle),
    [whose]: answerText(kind, shown),
  });
}
