// The two snippets for someone's site, over a live preview.

import type { Kind } from '../api/public';
import { codeOf } from '../state/codes';
import { toFailure } from '../work/analyse';
import { siteAddress } from './addresses';
import type { Context } from './context';
import { CopyBox } from './copy-box';
import { openDialog } from './dialog';
import { h, labelled, select } from './dom';

const FRAME_HEIGHT = 760;
const EVENTS = ['edit', 'result', 'verdict', 'error'];

/** Markup by the browser's own writer, which escapes whatever the attributes hold. */
function markup(tag: string, attributes: Record<string, string>): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element.outerHTML;
}

export function openEmbedDialog<K extends Kind>(parent: HTMLElement, { session, words }: Context<K>): void {
  const { kind, doc, isJudging } = session;
  const { folder, isPlaceholder } = siteAddress();
  const [script, frame] = [new CopyBox(words, words.embed.script, 4), new CopyBox(words, words.embed.frame, 4)];
  const preview = document.createElement('fairway-puzzle');
  for (const name of EVENTS) preview.addEventListener(`fairway-${name}`, (event) => event.stopPropagation());

  const update = (): void => {
    const code = codeOf(kind, doc, isJudging && mode.value !== 'challenge');
    const settings = { mode: mode.value, theme: theme.value };
    for (const [name, value] of Object.entries({ code, lang: words.language, ...settings }))
      preview.setAttribute(name, value);
    script.showStart(
      `${markup('script', { src: `${folder}embed.js` })}\n${markup('fairway-puzzle', { code, ...settings })}`,
    );
    const src = `${folder}index.html?embed&${new URLSearchParams(settings)}#${code}`;
    frame.showStart(
      markup('iframe', {
        src,
        title: `Fairway: ${words[kind].name}`,
        width: '100%',
        height: `${FRAME_HEIGHT}`,
        frameborder: '0',
      }),
    );
  };
  const mode = select(words.embed.modes, update);
  const theme = select(words.page.themes, update);
  try {
    update();
  } catch (error) {
    const message = `${words.share.mendFirst} ${words.failure(toFailure(error))}`;
    openDialog(parent, words, words.embed.title, h('p', { class: 'error' }, message));
    return;
  }
  const dialog = openDialog(
    parent,
    words,
    words.embed.title,
    h('div', { class: 'row' }, labelled(words.embed.mode, mode), labelled(words.page.theme, theme)),
    h('div', { class: 'pair' }, script.element, frame.element),
    isPlaceholder && h('p', { class: 'hint' }, words.embed.hostFirst),
    h('section', { 'aria-label': words.embed.preview }, h('p', { class: 'caption' }, words.embed.preview), preview),
  );
  dialog.classList.add('wide');
}
