// Between the document's text and the plain values of the element's `puzzle` and `answer`.

import { ifReadable } from '../engine/errors';
import { type Kind, type WasmPuzzle, withDocument } from '../engine/puzzle';
import { requireObject, unflatten } from '../engine/values';
import { agree, type Change } from '../store/doc';
import { blankDoc, puzzleFields } from '../store/model';
import type { Store } from '../store/store';
import type { Property } from './update';
import { isNothing } from './values';

/** A property's value in clean form, or `null` while there is none that can be read. */
export function propertyOf({ kind, state: { doc }, refusal }: Store<Kind>, name: Property): unknown {
  if (refusal && (name === 'answer' || refusal.field !== 'answer')) return null;
  if (name === 'answer' && !doc.answer.trim()) return null;
  const read = (opened: WasmPuzzle<Kind>): unknown =>
    name === 'puzzle' ? opened.reading().puzzle : opened.readAnswer(doc.answer);
  return unflatten(ifReadable(() => withDocument(kind, doc, read))) ?? null;
}

/** The edit that sets the puzzle. A list that is refused throws, since its text could be misread. */
export function puzzleChange({ kind, model }: Store<Kind>, puzzle: unknown): Change {
  const values = requireObject(puzzle, 'puzzle');
  const others = model.isReadWhole
    ? Object.fromEntries(model.fields.map((name) => [name, values[name]]))
    : blankDoc(model);
  const print = (name: string): string =>
    withDocument(kind, { ...others, [name]: values[name] }, (opened) => opened.print()[name] ?? '');
  return Object.fromEntries(model.fields.map((name) => [name, plainText(values[name]) ?? print(name)]));
}

/** Whether an edit leaves the same puzzle, however it is spelt. */
export function keepsPuzzle({ kind, model, state: { doc, picture } }: Store<Kind>, change: Change): boolean {
  const after = { ...doc, ...model.follow?.(change, doc, picture?.solved.puzzle), ...change };
  if (agree(doc, after, puzzleFields(model))) return true;
  const [one, other] = [doc, after].map((texts) =>
    ifReadable(() => withDocument(kind, texts, (opened) => opened.print())),
  );
  return one !== undefined && other !== undefined && agree(one, other, model.fields);
}

export function answerChange({ kind, model, state }: Store<Kind>, answer: unknown): Change {
  const print = (doc: Change): string =>
    withDocument(kind, doc, (opened) => opened.printAnswer(opened.readAnswer(answer)));
  // The puzzle may still be to come, or be refused, and most answers can be read without it.
  // A puzzle that is read whole has no blank form, which would be refused in place of the answer.
  const fallback = model.isReadWhole ? state.doc : blankDoc(model);
  return { answer: plainText(answer) ?? ifReadable(() => print(state.doc)) ?? print(fallback) };
}

/** The text of a value that needs no reading. */
function plainText(value: unknown): string | undefined {
  if (isNothing(value)) return '';
  return typeof value === 'string' || Number.isFinite(value) ? String(value) : undefined;
}
