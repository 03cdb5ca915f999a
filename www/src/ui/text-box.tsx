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
const MAX_SHOWN = 50_000;
const PREVIEW_LENGTH = 1000;
/** Laying out more than this takes milliseconds, so after an edit elsewhere it waits for the board's frame. */
const MAX_WRITTEN_AT_ONCE = 4000;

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

/** A part of a long text, with an ellipsis at each end that is cut. */
function preview(text: string, start: number): string {
  const end = start + PREVIEW_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

export function TextBox(props: Props): VNode {
  const { words, name, label, text, error, isLocked, onEdit, onFile } = props;
  const id = useId();
  const messagesId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const typingGroup = useTypingGroup();
  // A long text is shown whole only if the person asked for that very text, or typed it.
  const [uncutText, setUncutText] = useState<string>();
  const isCut = text.length > MAX_SHOWN && text !== uncutText;
  const from = isCut ? Math.max(0, (error?.start ?? 0) - PREVIEW_LENGTH / 2) : 0;
  const shown = isCut ? preview(text, from) : text;
  // The index in the text that the box's first character stands for. A leading ellipsis takes up one.
  const offset = from > 0 ? from - 1 : 0;

  useLayoutEffect(() => {
    const write = (): void => {
      if (!box.current || box.current.value === shown) return;
      box.current.value = shown;
      if (error?.start !== undefined) scrollTo(box.current, error.start - offset);
    };
    if (shown.length <= MAX_WRITTEN_AT_ONCE || box.current?.matches(':focus')) return write();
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

  const onInput = ({ currentTarget: { value }, inputType }: TargetedInputEvent<HTMLTextAreaElement>): void => {
    setUncutText(value);
    onEdit(value, typingGroup());
    // The browser has yet to scroll to the caret, so word of a paste waits for the next frame.
    if (inputType === 'insertFromPaste') windowOf(box.current).requestAnimationFrame(() => props.onPasted?.());
  };
  // A long text goes straight to the document, since the box would freeze over laying it out.
  const onPaste = (event: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const addition = event.clipboardData?.getData('text/plain') ?? '';
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const isAllSelected = selectionEnd - selectionStart === value.length;
    const skipsBox = isCut ? isAllSelected : addition.length > MAX_SHOWN;
    if (isLocked || !skipsBox) return;
    event.preventDefault();
    onEdit(value.slice(0, selectionStart) + withLineFeeds(addition) + value.slice(selectionEnd));
    props.onPasted?.();
  };
  const showAll = (): void => {
    setUncutText(text);
    if (box.current) {
      box.current.value = text;
      box.current.dataset.offset = '0';
    }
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
        onInput={onInput}
        onPaste={onPaste}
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
