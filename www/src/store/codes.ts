// Between documents and link codes.

import { decode, type Kind, withDocument, withPuzzle } from '../engine/puzzle';
import type { Change, Doc } from './doc';

/** A file with this ending holds one code. */
export const CODE_FILE_ENDING = '.fairway';

/** A challenge's file has its code after this, as its link does. */
const CHALLENGE_MARK = '?mode=challenge#';

export function codeFileText(code: string, isChallenge: boolean): string {
  return `${isChallenge ? CHALLENGE_MARK : ''}${code}\n`;
}

export function isChallengeFile(text: string): boolean {
  return text.includes(CHALLENGE_MARK);
}

export function codeOf(kind: Kind, doc: Doc, withAnswer: boolean): string {
  const hasAnswer = withAnswer && doc.answer.trim() !== '';
  return withDocument(kind, doc, (opened) => opened.link(hasAnswer ? opened.readAnswer(doc.answer) : undefined));
}

export interface Decoded {
  kind: Kind;
  /** The puzzle's fields and the answer. */
  doc: Change;
  /** The code alone, without the address or the punctuation that it came with. */
  code: string;
}

export function docOf(codeOrUrl: string): Decoded {
  const { kind, puzzle, answer } = decode(codeOrUrl);
  return withPuzzle(kind, puzzle, (opened) => ({
    kind,
    doc: { ...opened.print(), answer: answer ? opened.printAnswer(answer) : '' },
    code: opened.link(answer),
  }));
}
