// What an editor is given. It has no history of its own, since a step may change more of a program than its code.

import type { Language } from '../../screens/puzzle/golf-language';

/** In the code, from 1. */
export interface Place {
  line: number;
  column: number | undefined;
}

export interface EditorProps {
  language: Language;
  label: string;
  /** The id of what says how its keys work. */
  hintId: string;
  code: string;
  isLocked: boolean;
  crash: Place | undefined;
  onEdit(code: string): void;
}

/** For a field of code. In capitals `autoCorrect` is set as an attribute, where the property would read "off" as on. */
export const AS_TYPED = { spellcheck: false, autocapitalize: 'off', autoCorrect: 'off' } as const;

/** A carriage return by itself is a byte that the golfer meant. */
export function withoutWindowsLineEnds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** An editor that shows what it is given. Its language and its lock do not change. */
export type CreateEditor = (parent: HTMLElement, props: EditorProps) => Editor;

export interface Editor {
  update(props: EditorProps): void;
  destroy(): void;
}
