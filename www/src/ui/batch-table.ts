// The verdicts of a batch, one row a case.

import type { Row } from '../state/batch';
import type { Words } from '../words/words';
import { button, h } from './dom';

function reason({ verdict, failure }: Row, words: Words): string {
  if (failure) return words.failure(failure);
  return verdict ? verdict.faults.slice(0, 1).map(words.fault).join('') : words.batch.noOutput;
}

export function batchTable(rows: Row[], words: Words, open: (row: Row) => void): HTMLTableElement {
  const heads = [words.batch.case, words.batch.verdict, words.batch.why].map((name) => h('th', { scope: 'col' }, name));
  const lines = rows.map((row) => {
    const verdict = row.verdict?.ok ? 'right' : 'wrong';
    const opener = button(String(row.number), () => open(row), { 'aria-label': words.batch.open(row.number) });
    const cells = [h('td', { 'data-verdict': verdict }, words.batch[verdict]), h('td', {}, reason(row, words))];
    return h('tr', {}, h('th', { scope: 'row' }, opener), ...cells);
  });
  return h('table', {}, h('thead', {}, h('tr', {}, ...heads)), h('tbody', {}, ...lines));
}
