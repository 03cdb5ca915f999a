import type { Words } from '../words/words';
import { type Child, h, uniqueId } from './dom';
import { iconButton } from './icons';

/** Opens a modal dialog inside `parent`. It is gone once it closes. */
export function openDialog(parent: HTMLElement, words: Words, title: string, ...content: Child[]): HTMLDialogElement {
  const id = uniqueId();
  const head = h(
    'div',
    { class: 'row spread' },
    h('h2', { id }, title),
    iconButton('close', words.close, () => dialog.close()),
  );
  const dialog = h('dialog', { 'aria-labelledby': id }, h('div', { class: 'stack' }, head, ...content));
  dialog.addEventListener('close', () => dialog.remove());
  // Only the backdrop is the dialog itself; its content fills the rest.
  dialog.addEventListener('pointerdown', (event) => event.target === dialog && dialog.close());
  // Undo and dropped files are for the puzzle, which is out of reach meanwhile.
  for (const type of ['keydown', 'drop']) dialog.addEventListener(type, (event) => event.stopPropagation());
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}
