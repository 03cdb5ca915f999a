// From what a host has set, before and now, to what the element's store must do.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { planUpdate } = await importSource('element/update');

const A = { food: [[1, 2]] };
const B = { food: [[3, 4]] };
const CELLS = [[1, 2]];
const FIELDS = ['food', 'n'];
const endless = [];
endless.push(endless);

const properties = (properties, more) => ({ attributes: {}, properties, ...more });
const attributes = (attributes, more) => ({ attributes, answerAttribute: attributes.answer, properties: {}, ...more });
const NOTHING = {};
const NEW_STORE = { isNewStore: true };
const puzzle = (value, answer = '') => ({ puzzle: { value, answer } });
const fields = (fields, answer = '') => ({ puzzle: { fields, answer } });
const answer = (value, isWithPuzzle = false) => ({ answer: { value, isWithPuzzle } });
const cleared = { wasPuzzleCleared: true };

/** Each row has the batches that a host sets in turn, and the update for the last. */
const TABLE = {
  'a setting': [[attributes({ theme: 'dark' })], NOTHING],
  'a field': [[attributes({ n: '1' })], fields({ n: '1' })],
  'a field of another kind': [[attributes({ keys: 'q' })], NOTHING],
  'an answer attribute': [[attributes({ answer: 'x' })], answer('x')],
  'a field with an answer': [[attributes({ n: '1', answer: 'x' })], { ...fields({ n: '1' }, 'x'), ...answer('x') }],
  'a field with the same answer again': [[attributes({ n: '1' }, { answerAttribute: 'x' })], fields({ n: '1' }, 'x')],
  'a new kind, which reads the fields itself': [[attributes({ kind: 'bingo', n: '1', answer: 'x' })], NEW_STORE],

  'a puzzle': [[properties({ puzzle: A })], puzzle(A)],
  'another puzzle': [[properties({ puzzle: A }), properties({ puzzle: B })], puzzle(B)],
  'an equal puzzle': [[properties({ puzzle: A }), properties({ puzzle: structuredClone(A) })], NOTHING],
  'an equal puzzle after a field': [
    [properties({ puzzle: A }), attributes({ n: '0' }), properties({ puzzle: A })],
    puzzle(A),
  ],
  'an equal puzzle with a code': [
    [properties({ puzzle: A }), attributes({ code: 'c' }, { properties: { puzzle: A } })],
    { ...NEW_STORE, ...puzzle(A) },
  ],
  'a puzzle with a field': [[attributes({ n: '0' }, { properties: { puzzle: A } })], puzzle(A)],
  'a puzzle with the answer attribute': [
    [properties({ puzzle: A }, { answerAttribute: 'x' })],
    { ...puzzle(A, 'x'), ...answer('x', true) },
  ],
  'a puzzle that has no end': [[properties({ puzzle: endless }), properties({ puzzle: endless })], puzzle(endless)],
  'no puzzle, where there was none': [[properties({ puzzle: null }, cleared)], NOTHING],
  'no puzzle, where there was one': [[properties({ puzzle: A }), properties({ puzzle: null }, cleared)], NEW_STORE],
  'no puzzle and then the same': [
    [properties({ puzzle: A }), properties({ puzzle: A }, cleared)],
    { ...NEW_STORE, ...puzzle(A) },
  ],

  'a list': [[properties({ answer: CELLS })], answer(CELLS)],
  'an equal list': [[properties({ answer: CELLS }), properties({ answer: [[1, 2]] })], NOTHING],
  'an equal list with a new puzzle': [
    [properties({ answer: CELLS }), properties({ puzzle: B, answer: CELLS })],
    { ...puzzle(B), ...answer(CELLS, true) },
  ],
  'an equal list after the attribute': [
    [properties({ answer: CELLS }), attributes({ answer: 'x' }), properties({ answer: CELLS })],
    answer(CELLS),
  ],
  'a list with the attribute': [[attributes({ answer: 'x' }, { properties: { answer: CELLS } })], answer(CELLS)],
  'the same text': [[properties({ answer: 'x' }), properties({ answer: 'x' })], answer('x')],
  'no answer, again': [[properties({ answer: null }), properties({ answer: null })], answer(null)],
  'no answer with a code': [[attributes({ code: 'c' }, { properties: { answer: undefined } })], NEW_STORE],
};

for (const [name, [batches, expected]] of Object.entries(TABLE)) {
  test(`the host sets ${name}`, () => {
    let plan = { after: {} };
    for (const batch of batches) plan = planUpdate(plan.after, batch, FIELDS);
    expect(plan.update).toEqual({ isNewStore: false, ...expected });
  });
}

test('with no store yet, one is made and the properties go into it', () => {
  const { update } = planUpdate({}, properties({ puzzle: A }), undefined);
  expect(update).toEqual({ ...NEW_STORE, ...puzzle(A) });
});
