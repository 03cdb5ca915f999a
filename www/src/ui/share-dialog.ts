// A link to the puzzle, to the puzzle with my answer, or to a challenge.

import type { Kind } from '../api/public';
import { CODE_FILE_ENDING, codeOf } from '../state/codes';
import { toFailure } from '../work/analyse';
import { pageAddress } from './addresses';
import type { Context } from './context';
import { CopyBox } from './copy-box';
import { openDialog } from './dialog';
import { button, h, setText, uniqueId } from './dom';
import { download } from './files';

/** Some programs cut addresses that are longer than this. */
const LONGEST_SAFE_LINK = 2000;
const CHOICES = ['puzzle', 'answer', 'challenge'] as const;
type Choice = (typeof CHOICES)[number];

export function openShareDialog<K extends Kind>(parent: HTMLElement, context: Context<K>, isOwnPage: boolean): void {
  const { session, words, mode } = context;
  const { kind, doc } = session;
  const hasAnswer = !!doc.answer.trim();
  const link = new CopyBox(words, words.share.link, 3);
  const warning = h('p', { class: 'error', role: 'status' });
  let code = '';
  const save = button(words.share.saveFile, () => download(kind + CODE_FILE_ENDING, `${code}\n`));

  const choose = (choice: Choice): void => {
    try {
      code = codeOf(kind, doc, choice === 'answer');
      const address = pageAddress(isOwnPage, choice === 'challenge' ? ['mode=challenge'] : [], code);
      const isLong = address.length > LONGEST_SAFE_LINK;
      link.showStart(address);
      setText(warning, isLong ? words.share.tooLong(address.length, LONGEST_SAFE_LINK) : '');
      [link.element.hidden, save.hidden] = [false, !isLong];
    } catch (error) {
      setText(warning, `${words.share.mendFirst} ${words.failure(toFailure(error))}`);
      [link.element.hidden, save.hidden] = [true, true];
    }
  };

  const first: Choice = mode === 'challenge' ? 'challenge' : session.isJudging && hasAnswer ? 'answer' : 'puzzle';
  const name = uniqueId();
  const radios = CHOICES.map((choice) => {
    const radio = h('input', {
      type: 'radio',
      name,
      checked: choice === first,
      disabled: choice === 'answer' && !hasAnswer,
    });
    radio.addEventListener('change', () => choose(choice));
    return h('label', { class: 'switch' }, radio, words.share.choices[choice]);
  });
  choose(first);
  const choices = h('div', { class: 'choices', role: 'radiogroup', 'aria-label': words.share.what }, ...radios);
  openDialog(parent, words, words.share.title, choices, link.element, warning, save);
}
