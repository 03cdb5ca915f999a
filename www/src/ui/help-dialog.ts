import type { Words } from '../words/words';
import { openDialog } from './dialog';
import { h } from './dom';

export function openHelpDialog(parent: HTMLElement, words: Words): void {
  const entries = Object.values(words.help.keys).flatMap(([keys, effect]) => [
    h('dt', {}, h('kbd', {}, keys)),
    h('dd', {}, effect),
  ]);
  openDialog(parent, words, words.help.title, h('dl', {}, ...entries));
}
