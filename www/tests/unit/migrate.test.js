// Saved work of an older form is brought to today's once, and nothing of it is lost on the way.

import { expect, test } from '@playwright/test';
import { frozen } from '../fixtures.js';
import { importSource } from '../source.js';

const { loadRecord, Work } = await importSource('storage/migrate', 'golf/work');
const GOLF = 'fairway.golf.slime';
const batchRecord = (outputs) => ({ version: 1, doc: { food: '(0,0)', seed: '7', count: '50', outputs } });

/** Storage that holds these records, and refuses a write that would take it past `room` characters. */
function storageOf(records, room = Infinity) {
  globalThis.sessionStorage = { getItem: () => null, removeItem: () => undefined };
  return {
    records,
    isOn: true,
    read: (key) => structuredClone(records[key]),
    reread: () => undefined,
    write(key, record) {
      const written = { ...record, version: 1 };
      if (JSON.stringify({ ...records, [key]: written }).length > room) throw new Error('full');
      records[key] = written;
    },
  };
}

test('the frozen drafts keep their puzzles, and their outputs go to Golf with their cases', () => {
  for (const [key, { doc }] of Object.entries(frozen('storage-v1-batch'))) {
    const kind = key.split('.').at(-1);
    const storage = storageOf(frozen('storage-v1-batch'));
    loadRecord(storage, key, kind);
    const { seed, count, notation, outputs, ...puzzle } = doc;
    expect(storage.records[key].doc).toEqual(puzzle);
    expect(storage.records[`fairway.golf.${kind}`].language).toBe('earlier');
    const work = new Work(kind, { state: storage.records[`fairway.golf.${kind}`] });
    expect(work.settings('earlier')).toMatchObject({ seed, count, notation, outputs });

    const once = structuredClone(storage.records);
    loadRecord(storage, key, kind);
    expect(storage.records).toEqual(once);
  }
});

test('the outputs of a draft and of a link are both kept, and a choice made in Golf stands', () => {
  const records = { draft: batchRecord('[1]'), link: batchRecord('[2]'), again: batchRecord('[2]') };
  const storage = storageOf({ ...records, [GOLF]: { version: 1, language: 'ruby', seed: '3' } });
  for (const key of Object.keys(records)) loadRecord(storage, key, 'slime');
  expect(storage.records[GOLF]).toEqual(frozen('storage-v1-golf-outputs')[GOLF]);
});

test('settings that were never changed leave no trace', () => {
  const storage = storageOf({ draft: { version: 1, doc: { food: '', seed: '1', count: '50', outputs: '' } } });
  loadRecord(storage, 'draft', 'slime');
  expect(storage.records).toEqual({ draft: { version: 1, doc: { food: '' } } });
});

test('outputs move where there is no room for them twice, and stay where there is none to move them', () => {
  const draft = batchRecord('x'.repeat(1000));
  const roomy = storageOf({ draft }, 1500);
  loadRecord(roomy, 'draft', 'slime');
  expect(roomy.records[GOLF]['earlier.outputs']).toBe(draft.doc.outputs);
  const full = storageOf({ draft }, JSON.stringify({ draft }).length);
  expect(loadRecord(full, 'draft', 'slime').doc.food).toBe('(0,0)');
  expect(full.records).toEqual({ draft });
});

test('the work on a link leaves session storage only once it is in local storage', () => {
  const { codes, sessionStorage: session } = frozen('storage-v1-visits');
  const [sessionKey, key] = [`fairway.visit.${codes.challenge}`, `fairway.link.${codes.challenge}.challenge`];
  for (const room of [0, Infinity]) {
    const storage = storageOf({}, room);
    const removed = [];
    globalThis.sessionStorage = {
      getItem: (key) => JSON.stringify(session[key]),
      removeItem: (key) => removed.push(key),
    };
    expect(loadRecord(storage, key, 'slime').doc.answer).toBe('(-1,0) (0,0)');
    expect([removed, storage.records[key]?.doc.answer]).toEqual(
      room ? [[sessionKey], '(-1,0) (0,0)'] : [[], undefined],
    );
  }
});
