// The events that an element sends for its session's news.

import type { Kind } from '../api/public';
import type { News, Session } from '../state/session';
import type { Mode } from '../ui/context';
import { PLAIN } from './values';

export function send(element: HTMLElement, name: string, detail: object): void {
  element.dispatchEvent(new CustomEvent(`fairway-${name}`, { detail, bubbles: true, composed: true }));
}

/** Adds properties that are worked out when first read, since few hosts want 100,000 foods as pairs. */
function withLazy(detail: object, makers: Record<string, () => unknown>): object {
  for (const [name, make] of Object.entries(makers)) {
    let value: unknown;
    Object.defineProperty(detail, name, { enumerable: true, get: () => (value ??= make()) });
  }
  return detail;
}

export function sendNews<K extends Kind>(element: HTMLElement, session: Session<K>, mode: Mode, news: News): void {
  const { kind, doc } = session;
  const { solved, judged, failure } = session.analysis;
  const plain = PLAIN[kind];
  if (news.edit) send(element, 'edit', { kind });
  if (news.failure && failure) send(element, 'error', { ...failure, field: failure.field ?? 'puzzle' });
  if (!solved) return;

  const puzzle = (): unknown => plain.puzzle(solved.puzzle);
  if (news.solution && mode !== 'challenge') {
    send(element, 'result', withLazy({ kind }, { puzzle, solution: () => plain.solution(solved.solution) }));
  }
  if (news.verdict && judged && (doc.answer.trim() || judged.verdict.ok)) {
    const par = 'cells' in solved.solution ? solved.solution.cells.length / 2 : null;
    const verdict = (): unknown => structuredClone(judged.verdict);
    send(element, 'verdict', withLazy({ kind, par }, { puzzle, verdict, answer: () => plain.answer(judged.answer) }));
  }
}
