// The error or the notes under a field. An error quotes its line, and can select its place.

import type { VNode } from 'preact';
import type { Note } from '#wasm';
import type { ErrorReport } from '../engine/errors';
import { windowOf } from '../window';
import type { Words } from '../words/words';
import { Button } from './controls';

/** How many characters are quoted on each side of an error. */
const CONTEXT = 18;

interface Props {
  id: string;
  words: Words;
  error: ErrorReport | undefined;
  notes?: Note[];
  /** The field's text, and what shows the error's place in it. Without them nothing is quoted. */
  quote?: { text: string; onPoint(): void };
}

export function Messages({ id, words, error, notes = [], quote }: Props): VNode {
  return (
    <div class="messages" id={id}>
      {error && <p class="error">{words.error(error)}</p>}
      {error?.start !== undefined && quote && (
        <Button class="quote" onClick={quote.onPoint}>
          <Quote words={words} text={quote.text} start={error.start} end={error.start + (error.length ?? 0)} />
        </Button>
      )}
      {!error &&
        notes.map((note) => (
          <p key={note.code} class="note">
            {words.note(note)}
          </p>
        ))}
    </div>
  );
}

function Quote({ words, text, start, end }: { words: Words; text: string; start: number; end: number }): VNode {
  // What is quoted around the error stops at the ends of its line.
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^.*\n/s, '');
  const after = text.slice(end, end + CONTEXT).replace(/\n.*/s, '');
  return (
    <code>
      <span class="visually-hidden">{words.showPlace}: </span>
      {before}
      <mark>{text.slice(start, Math.min(end, start + 2 * CONTEXT)).replace(/\s/g, ' ') || ' '}</mark>
      {after}
    </code>
  );
}

/** Moves to a field's control, and selects what is wrong in it. */
export function pointAt(control: Element | null | undefined, error: ErrorReport | undefined): void {
  const { HTMLElement, HTMLTextAreaElement } = windowOf(control);
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLTextAreaElement && error?.start !== undefined) {
    // A box that shows only part of its text says where in the text its first character would be.
    const start = error.start - Number(control.dataset.offset ?? 0);
    scrollTo(control, start);
    control.setSelectionRange(start, start + (error.length ?? 0));
  }
}

/** Scrolls a box to a character. Browsers do not say where one is, but they do say how tall the text before it is. */
export function scrollTo(box: HTMLTextAreaElement, index: number): void {
  const { value } = box;
  box.value = value.slice(0, index);
  const down = box.scrollHeight - box.clientHeight;
  const across = box.scrollWidth - box.clientWidth;
  box.value = value;
  box.scrollTo(across > 0 ? across + box.clientWidth / 2 : 0, down > 0 ? down + box.clientHeight / 2 : 0);
}
