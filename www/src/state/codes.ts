// Between documents and link codes.

import { decode, encode } from '../api/link';
import type { AnswerOf, PuzzleOf } from '../api/open';
import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import { openDoc } from '../work/analyse';
import type { Change, Doc } from './doc';

/** A file with this ending holds one code. */
export const CODE_FILE_ENDING = '.fairway';

export function codeOf(kind: Kind, doc: Doc, withAnswer: boolean): string {
  return encode(kind, () => openDoc(kind, doc), withAnswer && doc.answer.trim() ? doc.answer : undefined);
}

export function docOf(codeOrUrl: string): { kind: Kind; doc: Change } {
  const { kind, puzzle, answer } = decode(codeOrUrl);
  return { kind, doc: printed(kind, puzzle, answer) };
}

function printed<K extends Kind>(kind: K, puzzle: PuzzleOf<K>, answer: AnswerOf<K> | null): Change {
  return { ...PANELS[kind].printPuzzle(puzzle), answer: answer ? PANELS[kind].printAnswer(answer) : '' };
}
