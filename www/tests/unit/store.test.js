// The store, with a solver whose jobs finish only when the test says so.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { Store, positionIn, resultIn } = await importSource('store/store', 'store/state');
const MODEL = { fields: ['left', 'right'], mainField: 'left' };

/** A text is slow if it starts with `slow`, refused if it has `!`, and can be improved on if it has `?`. */
function setUp(start = {}, model = MODEL) {
  const jobs = [];
  const analyse = ({ doc, solve, judge }) => {
    if (doc.left.includes('!')) return { error: { field: 'left', message: 'no' } };
    const solved = { puzzle: doc.left, solution: `first ${doc.left}`, size: 10, isFinal: !doc.left.includes('?') };
    const judged = { answer: doc.answer, verdict: { ok: false } };
    return { solved: solve ? solved : undefined, judged: judge ? judged : undefined };
  };
  const add = (job) => {
    jobs.push(job);
    return () => jobs.includes(job) && jobs.splice(jobs.indexOf(job), 1);
  };
  const solver = {
    analyseIfQuick: (request) => (request.solve && request.doc.left.startsWith('slow') ? undefined : analyse(request)),
    analyse: (request, listener) => add({ request, finish: () => listener(analyse(request)) }),
    search: (request, report) => add({ request, report }),
  };
  const store = new Store('toy', model, solver, start);
  store.setPresence('in view');
  return { store, jobs };
}

test('each edit makes a revision, and an edit that changes nothing makes none', () => {
  const { store } = setUp({ left: 'a' });
  const { revision } = store.state;
  store.edit({ left: 'a', unknown: 'b' });
  expect(store.state).toMatchObject({ revision, canUndo: false });
  store.edit({ left: 'b' });
  expect(store.state).toMatchObject({ revision: revision + 1, status: 'ready', solved: { puzzle: 'b' } });
});

test('there is no result while the text is worked on or refused, only a picture', () => {
  const { store, jobs } = setUp({ left: 'a' });
  for (const [left, status] of [
    ['slow', 'working'],
    ['!', 'refused'],
  ]) {
    store.edit({ left });
    expect(store.state).toMatchObject({ status, solved: undefined, picture: { solved: { puzzle: 'a' } } });
    expect([resultIn(store.state), positionIn(store.state)]).toEqual([undefined, undefined]);
  }
  expect(jobs).toEqual([]);
});

test('a move builds on the last move without waiting, but never on a puzzle that was replaced', () => {
  const { store } = setUp({ left: 'a' });
  const position = { puzzle: 'slow 1', answer: undefined };
  store.edit({ left: 'slow 1' }, { by: 'board' }, position);
  expect(positionIn(store.state)).toBe(position);
  store.edit({ left: 'slow 2' });
  expect(positionIn(store.state)).toBeUndefined();
});

test('a change of screen while a puzzle loads still ends with that puzzle', () => {
  const { store, jobs } = setUp({ left: 'a' });
  store.edit({ left: 'slow' });
  store.setScreen('answer');
  expect(jobs).toHaveLength(1);
  jobs.pop().finish();
  expect(store.state).toMatchObject({ status: 'ready', solved: { puzzle: 'slow' }, judged: { answer: '' } });
});

test('undo takes back a group at once, and leaves what another tab wrote', () => {
  const { store } = setUp({ left: 'a' });
  const group = {};
  for (const left of ['b', 'c']) store.edit({ left }, { by: 'person', group });
  store.edit({ right: 'theirs' }, { by: 'tab' });
  store.undo();
  expect(store.state).toMatchObject({ doc: { left: 'a', right: 'theirs' }, canUndo: false });
  store.redo();
  expect(store.state.doc).toMatchObject({ left: 'c', right: 'theirs' });
});

test('undo and redo turn to a screen that shows what they change', () => {
  const { store } = setUp();
  for (const change of [{ left: 'a' }, { answer: 'b' }]) store.edit(change);
  const screenAfter = (verb) => {
    store[verb]();
    return store.state.screen;
  };
  expect(['undo', 'undo'].map(screenAfter)).toEqual(['answer', 'answer']);
  store.setScreen('solve');
  expect(['redo', 'redo'].map(screenAfter)).toEqual(['solve', 'answer']);
});

test('history keeps 500 steps', () => {
  const { store } = setUp();
  for (let step = 1; step <= 600; step++) store.edit({ left: String(step) });
  while (store.state.canUndo) store.undo();
  expect(store.state.doc.left).toBe('100');
});

test('what follows an edit is undone with it', () => {
  const { store } = setUp({}, { ...MODEL, follow: ({ left }) => ({ right: `after ${left}` }) });
  store.edit({ left: 'a' });
  expect(store.state.doc.right).toBe('after a');
  store.undo();
  expect(store.state.doc).toMatchObject({ left: '', right: '' });
});

test('a challenge takes only an answer from the person, and a view nothing', () => {
  const { store } = setUp({ left: 'a' });
  store.setMode('challenge');
  store.edit({ left: 'b', answer: 'mine' });
  expect(store.state).toMatchObject({ screen: 'answer', doc: { left: 'a', answer: 'mine' } });
  store.setMode('view');
  store.edit({ answer: 'other' });
  store.edit({ left: 'c' }, { by: 'host' });
  expect(store.state).toMatchObject({ doc: { left: 'c', answer: 'mine' }, canUndo: false });
});

test('a search’s gain survives an edit and its undo, and the search goes on from it', () => {
  const { store, jobs } = setUp({ left: 'a?' });
  jobs[0].report({ progress: 0.5, found: { solution: 'better', size: 7, isFinal: false } });
  store.edit({ left: 'b' });
  expect(jobs).toEqual([]);
  store.undo();
  expect(store.state).toMatchObject({ status: 'searching', solved: { solution: 'better' } });
  expect(jobs[0].request.sizeToBeat).toBe(7);
  jobs.pop().report({ progress: 1 });
  store.redo();
  store.undo();
  expect([store.state.status, store.state.solved.size, jobs]).toEqual(['ready', 7, []]);
});

test('a search that crashed does not look finished, and the same search can be tried again', () => {
  const { store, jobs } = setUp({ left: 'a?' });
  const error = { code: 'crashed', message: 'no memory' };
  jobs.pop().report({ progress: 1, error });
  expect(store.state).toMatchObject({ status: 'search failed', failure: error });
  expect(resultIn(store.state).solved.size).toBe(10);
  store.searchLonger();
  expect([store.state.status, jobs[0].request.timeLimitMs]).toEqual(['searching', undefined]);
  jobs.pop().report({ progress: 1 });
  expect(store.state.status).toBe('ready');
});

test('the fixed search waits until it is in view, and a longer one goes on out of view', () => {
  const { store, jobs } = setUp({ left: 'a?' });
  store.setPresence('out of view');
  expect([store.state.status, jobs]).toEqual(['searching', []]);
  store.setPresence('in view');
  jobs.pop().report({ progress: 1 });
  store.searchLonger();
  store.setPresence('out of view');
  expect(jobs.map(({ request }) => request.timeLimitMs)).toEqual([5000]);
  store.setPresence('detached');
  expect([store.state.status, jobs]).toEqual(['ready', []]);
});

test('whatever is done in whatever order, a result is that of the document', () => {
  let seed = 1;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const { store, jobs } = setUp();
  const finishJob = () => {
    const job = jobs.pop();
    job?.finish?.();
    job?.report?.({ progress: 1, found: { solution: `best ${job.request.doc.left}`, size: 5, isFinal: false } });
  };
  const actions = [
    () => store.edit({ left: pick(['a', 'b?', 'slow', 'slow?', 'slow!', '!']) }, { by: pick(['person', 'tab']) }),
    () => store.edit({ answer: pick(['', 'x', 'y']) }),
    () => store[pick(['undo', 'redo', 'stopSearch', 'searchLonger'])](),
    () => store.setScreen(pick(['solve', 'answer'])),
    () => store.setPresence(pick(['detached', 'out of view', 'in view', 'in view'])),
    finishJob,
  ];
  const stale = [];
  let results = 0;
  for (let step = 0; step < 20_000; step++) {
    pick(actions)();
    const { doc, screen } = store.state;
    const result = resultIn(store.state);
    if (!result) continue;
    results++;
    const isCurrent = result.solved.puzzle === doc.left && result.solved.solution.endsWith(` ${doc.left}`);
    if (!isCurrent || result.judged?.answer !== (screen === 'answer' ? doc.answer : undefined)) stale.push(step);
  }
  expect(stale).toEqual([]);
  expect(results).toBeGreaterThan(5000);
});
