// Undo, redo, Share and the menu.

import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import type { Context } from './context';
import { button, h, type Part, setAvailable } from './dom';
import { openEmbedDialog } from './embed-dialog';
import { chooseFile, download } from './files';
import { openHelpDialog } from './help-dialog';
import { iconButton } from './icons';
import { type MenuItem, menu } from './menu';
import type { Screen } from './screens';
import { openShareDialog } from './share-dialog';

export function travel<K extends Kind>({ session, words }: Context<K>, direction: 'undo' | 'redo'): void {
  session.travel(direction, direction === 'undo' ? words.undone : words.redone);
}

export function toolbar<K extends Kind>(context: Context<K>, screen: () => Screen): Part {
  const { session, words, mode, home } = context;
  const undo = iconButton('undo', words.undo, () => travel(context, 'undo'));
  const redo = iconButton('redo', words.redo, () => travel(context, 'redo'));
  const share = button(words.share.title, () => openShareDialog(element, context, home !== 'article'));

  const items = (): MenuItem[] => {
    const { stage, session: shown } = screen();
    const offered: (MenuItem | false)[] = [
      home === 'page' && [words.embed.menu, () => openEmbedDialog(element, context)],
      [words.save.png, async () => download(`${session.kind}.png`, await stage.png())],
      [words.save.svg, () => download(`${session.kind}.svg`, new Blob([stage.svg()], { type: 'image/svg+xml' }))],
      [words.save.text, () => download(`${session.kind}.txt`, `${boardText(shown)}\n`)],
      session.kind === 'bingo' && home === 'page' && shown === session && [words.bingo.print, () => print()],
      mode === 'play' && [words.openFile, () => chooseFile((file) => screen().load(file))],
      [words.help.title, () => openHelpDialog(element, words)],
    ];
    return offered.filter((item) => item !== false);
  };
  const element = h(
    'div',
    { class: 'tools' },
    mode !== 'view' && undo,
    mode !== 'view' && redo,
    share,
    menu(words.more, items),
  );
  const render = (): void => {
    setAvailable(undo, session.history.canUndo);
    setAvailable(redo, session.history.canRedo);
  };
  return { element, render };
}

/** The answer that is on the board. Ours never stands in for the visitor's, as a challenge must hide it. */
function boardText<K extends Kind>({ kind, isJudging, analysis: { solved, judged } }: Context<K>['session']): string {
  const answer = isJudging ? judged?.answer : solved && PANELS[kind].ourAnswer(solved);
  return answer ? PANELS[kind].printAnswer(answer) : '';
}
