// Saved work of an older form is brought to today's once, and nothing of it is lost on the way.

import { expect, test } from '@playwright/test';
import { frozen } from '../fixtures.js';
import { importSource } from '../source.js';
import { fillStorage, sizeOf, storedAt } from '../web-storage.js';

const { migrate, Storage, Work } = await importSource('storage/migrate', 'storage/storage', 'golf/work');
const DRAFT = 'fairway.draft.slime';
const GOLF = 'fairway.golf.slime';
const batchRecord = (outputs) => ({ version: 1, doc: { food: '(0,0)', seed: '7', count: '50', outputs } });

function load(key, kind = 'slime') {
  const storage = new Storage(true);
  migrate(storage, key, kind);
  return storage.read(key);
}

test('the frozen drafts keep their puzzles, and their outputs go to Golf with their cases', () => {
  for (const [key, { doc }] of Object.entries(frozen('storage-v1-batch'))) {
    const kind = key.split('.').at(-1);
    fillStorage(frozen('storage-v1-batch'));
    load(key, kind);
    const { seed, count, notation, outputs, ...puzzle } = doc;
    expect(storedAt(key).doc).toEqual(puzzle);
    expect(storedAt(`fairway.golf.${kind}`).language).toBe('earlier');
    const work = new Work(kind, { state: storedAt(`fairway.golf.${kind}`) });
    expect(work.settings('earlier')).toMatchObject({ seed, count, notation, outputs });

    const once = { ...localStorage };
    load(key, kind);
    expect({ ...localStorage }).toEqual(once);
  }
});

test('the outputs of a draft and of a link are both kept, and a choice made in Golf stands', () => {
  const records = { draft: batchRecord('[1]'), link: batchRecord('[2]'), again: batchRecord('[2]') };
  fillStorage({ ...records, [GOLF]: { version: 1, language: 'ruby', seed: '3' } });
  for (const key of Object.keys(records)) load(key);
  expect(storedAt(GOLF)).toEqual(frozen('storage-v1-golf-outputs')[GOLF]);
});

test('settings that were never changed leave no trace', () => {
  fillStorage({ [DRAFT]: { version: 1, doc: { food: '', seed: '1', count: '50', outputs: '' } } });
  load(DRAFT);
  expect({ ...localStorage }).toEqual({ [DRAFT]: '{"version":1,"doc":{"food":""}}' });
});

test('outputs move where there is no room for them twice, and stay where there is none to move them', () => {
  const draft = batchRecord('x'.repeat(1000));
  fillStorage({ [DRAFT]: draft }, { room: 1500 });
  load(DRAFT);
  expect(storedAt(GOLF)['earlier.outputs']).toBe(draft.doc.outputs);

  const texts = { [DRAFT]: JSON.stringify(draft) };
  fillStorage(texts, { room: sizeOf(texts) });
  expect(load(DRAFT)['doc.food']).toBe('(0,0)');
  expect({ ...localStorage }).toEqual(texts);
});

test('the work on a link leaves session storage only once it is in local storage', () => {
  const { codes, sessionStorage: session } = frozen('storage-v1-visits');
  const sessionKey = `fairway.visit.${codes.challenge}`;
  const key = `fairway.link.${codes.challenge}.challenge`;
  for (const room of [0, Infinity]) {
    fillStorage({}, { room, session });
    expect(load(key)['doc.answer']).toBe('(-1,0) (0,0)');
    expect([sessionKey in sessionStorage, storedAt(key)?.doc.answer]).toEqual(
      room ? [false, '(-1,0) (0,0)'] : [true, undefined],
    );
  }
});
