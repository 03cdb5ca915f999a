// Undo, redo, Share and the menu.

import { Fragment, type VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { fit } from '../board/camera';
import { ifReadable } from '../engine/errors';
import { type Kind, printPuzzle } from '../engine/puzzle';
import { codeOf } from '../store/codes';
import { writeTextFile } from '../store/text-file';
import { viewpointTexts } from '../store/viewpoint';
import { Button, IconButton } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { download } from '../ui/files';
import { ICONS, Icon } from '../ui/icons';
import { Menu, type MenuItem } from '../ui/menu';
import { homeOf, linkTo } from './addresses';
import { type Context, withSolver } from './context';
import { EmbedDialog } from './embed-dialog';
import { clear, loadRandom } from './fields';
import { fileItems } from './files';
import { RulesDialog } from './goal';
import type { Shown } from './puzzle/board';
import { ShareDialog } from './share-dialog';
import { answerText, shownNow } from './shown';

/** Past this many characters a puzzle makes too long a link, and is slow to encode on every edit. */
const MAX_LINKED_CHARACTERS = 50_000;

export function Toolbar<K extends Kind>({
  context,
  onPad,
}: {
  context: Context<K>;
  onPad(isOn: boolean): void;
}): VNode {
  const { puzzle, store, state, stage, words, host, layout, room, hasPad, openFile } = context;
  const root = useRef<HTMLDivElement>(null);
  const isEditable = state.mode !== 'view';
  const isSmall = layout === 'board';
  // Only this mode has Undo in the toolbar. A challenge has Undo and Restart under its board.
  const isPlayMode = state.mode === 'play';
  const [dialog, setDialog] = useState<'share' | 'embed' | 'help' | 'rules'>();
  const solving = state.mode === 'play' && withSolver(context);
  const close = (): void => setDialog(undefined);
  const pageLink = useMemo(() => linkToPage(context), [state.doc, state.mode, state.screen, state.showing, host.home]);
  const items: (MenuItem | false)[] = [
    !!pageLink && { label: words.openInFairway, href: pageLink },
    room === 'tiny' && { label: words.howItWorks, action: () => setDialog('rules') },
    room !== 'ample' && !!puzzle.board.isPanned && { label: words.camera.fit, action: () => fit(stage) },
    // The layout `board` has room for few buttons and shows no fields, so these go in the menu.
    (isSmall || !isPlayMode) &&
      isEditable && { label: words.redo, isUnavailable: !state.canRedo, action: () => store.redo(words.redone) },
    isSmall && isPlayMode && { label: words.clear, action: () => clear(context) },
    isSmall && !!solving && { label: solving.labels.random, action: () => loadRandom(solving) },
    isSmall && { label: words.share.title, action: () => setDialog('share') },
    host.is === 'page' && { label: words.embed.menu, action: () => setDialog('embed') },
    ...saveItems(context),
    host.is === 'page' && { label: words.print, isUnavailable: !shownNow(context), action: () => print() },
    ...fileItems(context, root, openFile),
    isEditable &&
      room === 'ample' &&
      !!puzzle.moves.needsPad && { label: hasPad ? words.pad.hide : words.pad.show, action: () => onPad(!hasPad) },
    isEditable && { label: words.help.title, action: () => setDialog('help') },
  ];
  return (
    <div ref={root} class="tools">
      {isPlayMode && (
        <IconButton
          icon="undo"
          label={words.undo}
          isUnavailable={!state.canUndo}
          onClick={() => store.undo(words.undone)}
        />
      )}
      {isPlayMode && !isSmall && (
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
      {pageLink && (
        <a class="outward" href={pageLink} target="_blank" rel="noopener" title={words.openInFairway}>
          <Icon outline={ICONS.outward} />
          <span>{words.openInFairway}</span>
        </a>
      )}
      <Menu label={words.more} items={items.filter((item) => item !== false)} />
      {dialog === 'share' && <ShareDialog context={context} onClose={close} />}
      {dialog === 'embed' && <EmbedDialog context={context} onClose={close} />}
      {dialog === 'rules' && <RulesDialog context={context} onClose={close} />}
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

/** For a widget on someone else's site, a link to the same puzzle on our own page. A challenge opens there unplayed. */
function linkToPage<K extends Kind>({ puzzle, state, host }: Context<K>): string | undefined {
  const { doc, mode, screen } = state;
  const home = host.is !== 'page' && homeOf(host);
  if (!home) return undefined;
  const characters = Object.values(doc).reduce((sum, text) => sum + text.length, 0);
  if (characters > MAX_LINKED_CHARACTERS) return undefined;
  const withAnswer = mode !== 'challenge' && screen === 'answer' && doc.answer.trim() !== '';
  const code = ifReadable(() => codeOf(puzzle.kind, doc, withAnswer));
  return code && linkTo(home, code, mode === 'challenge', withAnswer ? {} : viewpointTexts(state));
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
  const answerField = state.screen === 'answer' ? 'answer' : 'solution';
  return writeTextFile(kind, state.mode === 'challenge', {
    ...printPuzzle(kind, shown.puzzle),
    [answerField]: answerText(kind, shown),
  });
}
