// The file of all a person's work, and merging it.

import { expect, test } from '@playwright/test';
import { seededRandom } from '../../bench/measure.js';
import { frozen } from '../fixtures.js';
import { importSource } from '../source.js';
import { fillStorage, sizeOf, storedAt } from '../web-storage.js';

const { Storage, fieldsOf, mergeWork, baseKeyOf, readWorkFile, writeWorkFile } = await importSource(
  'storage/format',
  'storage/keys',
  'storage/storage',
  'storage/work-file',
);
const HOLES = ['fairway.round.2027-01-01.slime', 'fairway.practice.1.5.slime'];
const GOLF = 'fairway.golf.bingo';

function fileOf(records) {
  fillStorage(records);
  return writeWorkFile(new Storage(true));
}

function merge(here, file, room) {
  fillStorage(here, { room });
  return mergeWork(new Storage(true), readWorkFile(file));
}

/** What one device may hold. There are few choices for each field, so that two devices often agree. */
function randomWork(random) {
  const oneOf = (...choices) => choices[Math.floor(random() * choices.length)];
  const result = () => ({ strokes: oneOf(4, 5, 6), par: 4, hints: oneOf(0, 1), gaveUp: oneOf(false, false, true) });
  const score = () => JSON.stringify({ moves: oneOf(1, 2), hints: 0, result: oneOf(undefined, result(), result()) });
  const records = [
    ['fairway.draft.slime', { doc: { food: oneOf('a', 'b'), answer: oneOf('', 'c', 'd') } }],
    ['fairway.later.kind', { list: oneOf([1], [2]), text: oneOf('e', 'f') }],
    ...HOLES.map((key) => [key, { doc: { answer: oneOf('g', 'h'), score: score() } }]),
    [
      GOLF,
      {
        [oneOf('ruby.code', 'python.code')]: oneOf('i', 'j'),
        'ruby.best': JSON.stringify({ code: oneOf('k', 'll', 'mmm') }),
      },
    ],
  ];
  const kept = records.filter(() => random() < 0.8);
  return Object.fromEntries(kept.map(([key, record]) => [key, { ...record, usedAt: oneOf(1, 2, 3), version: 1 }]));
}

/** All that a record holds but its score. */
function workOf(record) {
  const { 'doc.score': _, ...fields } = fieldsOf(record);
  return { ...fields, ...(record.list && { list: String(record.list) }) };
}

function rankOf(record) {
  const result = JSON.parse(record?.doc?.score ?? '{}').result;
  return result ? 100 * result.gaveUp + 10 * result.strokes + result.hints : 1000;
}

test('a merge loses no work and lowers no score, and the same file again changes nothing', () => {
  let differing = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const random = seededRandom(seed);
    const ours = randomWork(random);
    const theirs = randomWork(random);
    const file = fileOf(theirs);
    differing += merge(ours, file).differing;

    for (const [key, record] of [...Object.entries(ours), ...Object.entries(theirs)]) {
      const versions = Object.keys(localStorage).filter((place) => baseKeyOf(place) === key);
      const kept = versions.map((place) => workOf(storedAt(place)));
      expect(kept, `seed ${seed}`).toContainEqual(expect.objectContaining(workOf(record)));
      expect(rankOf(storedAt(key)), `seed ${seed}`).toBeLessThanOrEqual(rankOf(record));
      if (key === GOLF) expect(storedAt(key)['ruby.best'].length).toBeLessThanOrEqual(record['ruby.best'].length);
    }
    const once = { ...localStorage };
    expect(merge(once, file), `seed ${seed}`).toEqual({ added: 0, same: Object.keys(theirs).length, differing: 0 });
    expect({ ...localStorage }).toEqual(once);
  }
  expect(differing).toBeGreaterThan(300);
});

test('the frozen file comes in whole, and is written out the same', () => {
  const sample = frozen('work-v1');
  merge({}, JSON.stringify(sample));
  expect(JSON.parse(writeWorkFile(new Storage(true)))).toEqual(sample);
});

test('records that cannot be read travel too, and overwrite nothing', () => {
  const mine = { [GOLF]: '{"version":1,"ruby.code":"mine"}' };
  for (const text of ['{"version":2,"code":"theirs"}', '{"version":1,"cut']) {
    merge(mine, fileOf({ [GOLF]: text }));
    expect(Object.values(localStorage)).toEqual([mine[GOLF], text]);
    merge({ [GOLF]: text }, fileOf(mine));
    expect([localStorage.getItem(GOLF), new Storage(true).read(GOLF)]).toEqual([text, { 'ruby.code': 'mine' }]);
  }
});

test('this device’s settings stand', () => {
  const settings = (theme) => ({ 'fairway.settings': { version: 1, theme } });
  expect(merge(settings('dark'), fileOf(settings('light')))).toEqual({ added: 0, same: 0, differing: 0 });
  expect(storedAt('fairway.settings').theme).toBe('dark');
});

test('a file that is cut anywhere, is newer or holds another site’s key is refused', () => {
  const file = fileOf(randomWork(seededRandom(1))).trimEnd();
  for (let length = 0; length < file.length; length++) expect(readWorkFile(file.slice(0, length))).toBe('damaged');
  const changed = (change) => readWorkFile(JSON.stringify({ ...JSON.parse(file), ...change }));
  expect(changed({ version: 2, records: 'anything' })).toBe('newer');
  for (const records of [[], { token: { version: 1 } }, { [GOLF]: 7 }, { [GOLF]: { version: 1, doc: [] } }])
    expect(changed({ records })).toBe('damaged');
});

test('a file that does not fit changes nothing', () => {
  const file = JSON.stringify(frozen('work-v1'));
  const mine = { 'fairway.draft.slime': '{"version":1,"doc":{"food":"mine"}}' };
  merge(mine, file);
  const needed = sizeOf(localStorage);
  for (const room of [sizeOf(mine), needed >> 1, needed - 1]) {
    expect(() => merge(mine, file, room)).toThrow('full');
    expect({ ...localStorage }).toEqual(mine);
  }
});
