// The widget's one live region. Of a quick run of actions only the last is spoken.

import { h } from './dom';

const PAUSE_MS = 250;

export class Announcer {
  readonly element = h('p', { class: 'unseen announcer', role: 'status' });
  #timer = 0;

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** A function is called when its turn comes, so that it can tell of a result that came meanwhile. */
  say(text: string | (() => string)): void {
    clearTimeout(this.#timer);
    // Emptied first, or the same words twice would be no change.
    this.element.textContent = '';
    this.#timer = setTimeout(() => {
      this.element.textContent = typeof text === 'string' ? text : text();
    }, PAUSE_MS);
  }
}
