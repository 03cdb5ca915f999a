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
  /** The id of the element that explains the editor's keys. */
  hintId: string;
  code: string;
  isLocked: boolean;
  crash: Place | undefined;
  onEdit(code: string): void;
}

/**
 * Stops the browser from correcting a field of code. With its capital C, `autoCorrect` is set as an attribute. In lower
 * case it would be set as a property, which reads "off" as true.
 */
export const AS_TYPED = { spellcheck: false, autocapitalize: 'off', autoCorrect: 'off' } as const;

/** A carriage return by itself is a byte that the golfer meant. */
export function withoutWindowsLineEnds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** An editor that shows what it is given. `language` and `isLocked` must not change afterwards. */
export type CreateEditor = (parent: HTMLElement, props: EditorProps) => Editor;

export interface Editor {
  update(props: EditorProps): void;
  destroy(): void;
}
