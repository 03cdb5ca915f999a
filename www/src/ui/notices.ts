// What the person must be told apart from the status: the notices of one widget, or of the page.

import { Notifier } from '../notifier';
import type { Words } from '../words/words';

/** Its words are looked up as it is shown, so that it follows a change of language. */
export interface Notice {
  say(words: Words): string;
  isError?: boolean;
  action?: { label(words: Words): string; go(): void } | undefined;
  /** A notice that is not lasting is taken away by the next edit, or by the next notice that is not lasting either. */
  isLasting?: boolean;
  /** For trouble that goes on: a few words that stay in view while the notice itself is not. */
  reminder?(words: Words): string;
}

interface NoticesState {
  shown?: Notice | undefined;
  /** A notice that is not on show, but whose reminder is. */
  reminding?: Notice | undefined;
}

export class Notices extends Notifier {
  /** The latest is last, and it is the one on show. */
  #open: Notice[] = [];
  #reminders: Notice[] = [];
  #state: NoticesState = {};

  get state(): NoticesState {
    return this.#state;
  }

  /** Gives a function that takes it away, reminder and all. */
  show(notice: Notice): () => void {
    if (notice.reminder) this.#reminders = [...this.#reminders, notice];
    this.#publish([...this.#open.filter(({ isLasting }) => isLasting || notice.isLasting), notice]);
    return () => {
      this.#reminders = this.#reminders.filter((other) => other !== notice);
      this.close(notice);
    };
  }

  close(notice: Notice): void {
    this.#publish(this.#open.filter((other) => other !== notice));
  }

  /** Closes the notices that are not lasting. */
  closeTransient(): void {
    if (this.#open.some(({ isLasting }) => !isLasting)) this.#publish(this.#open.filter(({ isLasting }) => isLasting));
  }

  closeAll(): void {
    this.#publish([]);
  }

  #publish(open: Notice[]): void {
    this.#open = open;
    const shown = open.at(-1);
    this.#state = { shown, reminding: this.#reminders.findLast((each) => each !== shown) };
    this.notify();
  }
}
