// A text box as the editor, for the single file.

import type { VNode } from 'preact';
import type { EditorProps } from './editor';

export function PlainEditor({ label, code, isLocked, onEdit }: EditorProps): VNode {
  return (
    <textarea
      class="editor"
      aria-label={label}
      readOnly={isLocked}
      spellcheck={false}
      autocapitalize="off"
      // In capitals it is set as an attribute, where the property would read any text as "on".
      {...{ autoCorrect: 'off' }}
      value={code}
      onInput={(event) => onEdit(event.currentTarget.value)}
    />
  );
}
