// The controls that only bingo has: its pattern, its odds and its printed card.

import { fairway } from '../api/fairway';
import type { Context } from '../ui/context';
import { button, fill, h, labelled, type Part, select, setText, setValue } from '../ui/dom';
import { explore } from '../ui/explore';

const LETTERS = [...'BINGO'];
const CENTRE = 12;
/** What painting starts from: a plus sign. */
const FIRST_PAINTING = '..x....x..xxxxx..x....x..';

function asRows(marks: string): string {
  return (marks.match(/.{5}/g) ?? []).join('\n');
}

export function patternControl({ session, words, mode }: Context<'bingo'>): Part {
  /** The painting's 25 marks. It is read from the text, as one with nothing painted has no puzzle to be read from. */
  const painting = (): string | undefined =>
    /^[x.]{25}$/.exec(session.doc.pattern.toLowerCase().replace(/[^\w.]/g, ''))?.[0];
  const choice = select(words.bingo.patterns, (name) => {
    session.edit({ pattern: { painted: asRows(FIRST_PAINTING), line: '' }[name] ?? name });
  });
  choice.disabled = mode !== 'play';
  const squares = [...FIRST_PAINTING].map((_, at) => {
    const toggle = (): void => {
      const marks = [...(painting() ?? FIRST_PAINTING)];
      session.edit({ pattern: asRows(marks.with(at, marks[at] === 'x' ? '.' : 'x').join('')) });
    };
    const label = words.bingo.square(Math.floor(at / 5), LETTERS[at % 5] ?? '');
    return button(at === CENTRE && '★', toggle, { 'aria-label': label, disabled: at === CENTRE || mode !== 'play' });
  });
  const grid = h('div', { class: 'painting', role: 'group', 'aria-label': words.bingo.patterns.painted }, ...squares);
  const error = h('p', { class: 'error' });

  const render = (): void => {
    const { solved, failure } = session.analysis;
    const marks = painting();
    setValue(choice, marks ? 'painted' : String(solved?.puzzle.pattern ?? 'line'));
    grid.hidden = !marks;
    squares.forEach((square, at) => {
      square.setAttribute('aria-pressed', String(marks?.[at] === 'x'));
    });
    setText(error, failure?.field === 'pattern' ? words.failure(failure) : '');
  };
  return { element: h('div', {}, labelled(words.bingo.pattern, choice), grid, error), render };
}

export function oddsExplorer({ session, words, announce }: Context<'bingo'>): Part {
  const rivals = h('input', { type: 'number', min: 1, value: 100, inputmode: 'numeric' });
  const [tieLine, aloneLine] = [h('p'), h('p')];
  const render = (): void => {
    const { solved } = session.analysis;
    const tie = solved ? fairway.bingo.odds(solved.puzzle).tie : 0;
    const count = rivals.valueAsNumber;
    const isCount = Number.isSafeInteger(count) && count > 0;
    rivals.setAttribute('aria-invalid', String(!isCount));
    setText(tieLine, tie ? words.bingo.tie(Math.round(1 / tie)) : words.bingo.noOdds);
    setText(
      aloneLine,
      !isCount ? words.bingo.badRivals : tie ? words.bingo.alone(count, Math.exp(count * Math.log1p(-tie))) : '',
    );
  };
  rivals.addEventListener('input', () => {
    render();
    announce(aloneLine.textContent);
  });
  return explore(words, [tieLine, labelled(words.bingo.rivals, rivals), aloneLine], render);
}

/** The card with no daubs. Only print shows it. */
export function printedCard({ session, words }: Context<'bingo'>): Part {
  const body = h('tbody');
  const element = h(
    'table',
    { class: 'printed' },
    h('thead', {}, h('tr', {}, ...LETTERS.map((letter) => h('th', {}, letter)))),
    body,
  );
  const render = (): void => {
    const { solved, judged } = session.analysis;
    const card = (session.isJudging ? judged?.answer : solved?.solution.card) ?? [];
    const square = (number: number, at: number): HTMLElement =>
      h('td', {}, number ? String(number) : at === CENTRE && words.bingo.free);
    fill(
      body,
      ...card.map((numbers, row) => h('tr', {}, ...numbers.map((number, column) => square(number, 5 * row + column)))),
    );
  };
  return { element, render };
}
