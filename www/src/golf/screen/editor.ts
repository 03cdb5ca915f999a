// What an editor is given. It has no history of its own, since a step may change more of a program than its code.

import type { Language } from '../../screens/golf';

export interface EditorProps {
  language: Language;
  label: string;
  code: string;
  isLocked: boolean;
  /** Where the code crashed, from 1. */
  crash: { line: number; column: number | undefined } | undefined;
  onEdit(code: string): void;
}
