// Text to type, paste, open or drop.

import type { TargetedClipboardEvent, TargetedInputEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Note } from '#wasm';
import type { ErrorReport } from '../engine/errors';
import { windowOf } from '../window';
import type { Words } from '../words/words';
import { Button } from './controls';
import { chooseFile, dropHandlers, withLineFeeds } from './files';
import { useTypingGroup } from './hooks';
import { Messages, pointAt, scrollTo } from './messages';

/** Laying out more text than this would freeze the page, so only a part is shown: its start, or its error. */
const MOST_SHOWN = 50_000;
const PREVIEW = 1000;
/** Laying out more than this takes milliseconds, so after an edit elsewhere it waits for the board's frame. */
const MOST_AT_ONCE = 4000;

export interface BoxShape {
  rows: number;
  placeholder: string;
  /** Its columns matter, so its lines must not wrap. */
  isPicture?: boolean;
}

interface Props extends BoxShape {
  words: Words;
  name: string;
  label: string;
  text: string;
  error: ErrorReport | undefined;
  notes: Note[];
  isLocked: boolean;
  /** Keystrokes in quick succession have the same `group`. */
  onEdit(text: string, group?: object): void;
  onFile(file: File): void;
  /** Called once a paste has been taken. */
  onPasted?(): void;
}

export function TextBox(props: Props): VNode {
  const { words, name, label, text, error, isLocked, onEdit, onFile } = props;
  const [id, messagesId] = [useId(), useId()];
  const box = useRef<HTMLTextAreaElement>(null);
  const groupNow = useTypingGroup();
  // A long text is shown whole only if the person asked for that very text, or typed it.
  const [whole, setWhole] = useState<string>();
  const isCut = text.length > MOST_SHOWN && text !== whole;
  const from = isCut ? Math.max(0, (error?.start ?? 0) - PREVIEW / 2) : 0;
  const shown = isCut
    ? `${from ? '…' : ''}${text.slice(from, from + PREVIEW)}${from + PREVIEW < text.length ? '…' : ''}`
    : text;
  const offset = from && from - 1;

  useLayoutEffect(() => {
    const write = (): void => {
      if (!box.current || box.current.value === shown) return;
      box.current.value = shown;
      if (error?.start !== undefined) scrollTo(box.current, error.start - offset);
    };
    if (shown.length <= MOST_AT_ONCE || box.current?.matches(':focus')) return write();
    let timer = 0;
    const view = windowOf(box.current);
    const frame = view.requestAnimationFrame(() => {
      timer = setTimeout(write);
    });
    return () => {
      view.cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [shown]);

  // A long text's error may come later than the text, from a worker.
  useLayoutEffect(() => {
    const isAtRest = box.current?.value === shown && !box.current.matches(':focus');
    if (box.current && isAtRest && error?.start !== undefined) scrollTo(box.current, error.start - offset);
  }, [error]);

  const typed = ({ currentTarget: { value }, inputType }: TargetedInputEvent<HTMLTextAreaElement>): void => {
    setWhole(value);
    onEdit(value, groupNow());
    // The browser has yet to scroll to the caret.
    if (inputType === 'insertFromPaste') windowOf(box.current).requestAnimationFrame(() => props.onPasted?.());
  };
  // A long text goes straight to the document, since the box would freeze over laying it out.
  const pasted = (event: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const addition = event.clipboardData?.getData('text/plain') ?? '';
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const isAllSelected = selectionEnd - selectionStart === value.length;
    if (isLocked || (isCut ? !isAllSelected : addition.length <= MOST_SHOWN)) return;
    event.preventDefault();
    onEdit(value.slice(0, selectionStart) + withLineFeeds(addition) + value.slice(selectionEnd));
    props.onPasted?.();
  };
  const showAll = (): void => {
    setWhole(text);
    if (box.current) Object.assign(box.current, { value: text }).dataset.offset = '0';
    pointAt(box.current, error);
  };

  return (
    <div class="field" {...(isLocked ? {} : dropHandlers(onFile))}>
      <div class="head">
        <label for={id}>{label}</label>
        {!isLocked && (
          <Button
            class="quiet"
            aria-label={`${words.open}: ${label}`}
            onClick={() => box.current && chooseFile(box.current, onFile)}
          >
            {words.open}
          </Button>
        )}
      </div>
      <textarea
        ref={box}
        id={id}
        name={name}
        rows={props.rows}
        placeholder={props.placeholder}
        wrap={props.isPicture ? 'off' : 'soft'}
        readOnly={isLocked || isCut}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        // In capitals it is set as an attribute, where the property would read any text as "on".
        {...{ autoCorrect: 'off' }}
        data-offset={offset}
        aria-invalid={!!error}
        aria-describedby={messagesId}
        onInput={typed}
        onPaste={pasted}
      />
      {isCut && (
        <p class="note">
          <span>{(from ? words.longTextAtError : words.longText)(text.length)}</span>
          <Button class="quiet" onClick={showAll}>
            {words.showAll}
          </Button>
        </p>
      )}
      <Messages
        id={messagesId}
        words={words}
        error={error}
        notes={props.notes}
        quote={{ text, onPoint: () => pointAt(box.current, error) }}
      />
    </div>
  );
}
