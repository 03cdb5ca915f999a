// A text box as the editor, for the single file.

import type { VNode } from 'preact';
import { AS_TYPED, type EditorProps, withoutWindowsLineEnds } from './editor';

/** A text box cannot hold a carriage return, so its picture stands for it. */
const RETURN_PICTURE = '␍';

export function PlainEditor({ label, hintId, code, isLocked, onEdit }: EditorProps): VNode {
  const reportEdit = (box: HTMLTextAreaElement): void => onEdit(box.value.replaceAll(RETURN_PICTURE, '\r'));
  const insert = (event: Event & { currentTarget: HTMLTextAreaElement }, text: string): void => {
    if (isLocked) return;
    event.preventDefault();
    const box = event.currentTarget;
    box.setRangeText(text.replaceAll('\r', RETURN_PICTURE), box.selectionStart, box.selectionEnd, 'end');
    reportEdit(box);
  };
  return (
    <textarea
      class="editor"
      aria-label={label}
      aria-describedby={hintId}
      readOnly={isLocked}
      {...AS_TYPED}
      value={code.replaceAll('\r', RETURN_PICTURE)}
      onInput={(event) => reportEdit(event.currentTarget)}
      onPaste={(event) => insert(event, withoutWindowsLineEnds(event.clipboardData?.getData('text') ?? ''))}
      onKeyDown={(event) => {
        if (event.key === 'Escape') event.currentTarget.blur();
        if (event.key === 'Tab' && !event.shiftKey) insert(event, '\t');
      }}
    />
  );
}
