// Records in the browser's storage: none is lost, whatever that holds or refuses.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';
import { fillStorage, sizeOf, storedAt } from '../web-storage.js';

const { KEYS, Storage, bringBack } = await importSource('storage/keys', 'storage/storage', 'storage/versions');
const DRAFT = KEYS.draft('slime');

function write(storage, key, change) {
  storage.record(key).set(change);
  storage.flush();
}

for (const [why, text] of [
  ['newer', '{"version":2,"doc":{"food":"(1,1)"}}'],
  ['damaged', '{"version":1,"doc":{"food":"(1,'],
  ['damaged', '{"version":1,"doc":{"food":7}}'],
  ['damaged', '{"version":1,"doc":{"score":"{"}}'],
  ['damaged', 'null'],
  ['damaged', ''],
]) {
  test(`"${text}" is ${why}: it stays as it is, and new work is kept beside it`, () => {
    fillStorage({ [DRAFT]: text });
    const storage = new Storage(true);
    write(storage, DRAFT, { 'doc.food': '(2,2)' });
    expect(storage.state.unreadableRecord).toEqual({ key: DRAFT, why });
    expect(localStorage.getItem(DRAFT)).toBe(text);
    expect(new Storage(true).read(DRAFT)).toEqual({ 'doc.food': '(2,2)' });

    storage.remove(DRAFT);
    expect(localStorage.getItem(DRAFT)).toBeNull();
    expect(new Storage(true).read(DRAFT)).toEqual({ 'doc.food': '(2,2)' });
  });
}

test('a tab writes only what it changed, and keeps what it does not know', () => {
  fillStorage({ [DRAFT]: { version: 1, doc: { food: 'a', n: '1' }, marks: [1, 2] } });
  const one = new Storage(true);
  const other = new Storage(true);
  other.record(DRAFT);
  write(one, DRAFT, { 'doc.food': 'b' });
  write(other, DRAFT, { 'doc.n': '2' });
  expect(storedAt(DRAFT)).toMatchObject({ doc: { food: 'b', n: '2' }, marks: [1, 2] });
});

test('a record with nothing left in it is no record', () => {
  fillStorage({});
  const storage = new Storage(true);
  write(storage, DRAFT, { 'doc.food': 'a' });
  write(storage, DRAFT, { 'doc.food': undefined });
  expect({ ...localStorage }).toEqual({});
});

test('work is replaced only together with its earlier version, once there is room for both', () => {
  const mine = 'm'.repeat(500);
  const texts = { [DRAFT]: JSON.stringify({ version: 1, doc: { food: mine } }), 'fairway.other': 'x'.repeat(600) };
  fillStorage(texts, { room: sizeOf(texts) + 10 });
  const storage = new Storage(true);
  const earlier = storage.record(DRAFT).setAside({ 'doc.food': mine });
  write(storage, DRAFT, { 'doc.food': 'an example' });
  expect([storage.state.failure, { ...localStorage }]).toEqual(['full', texts]);

  storage.remove('fairway.other');
  expect(storage.state.failure).toBeUndefined();
  expect([storedAt(DRAFT).doc.food, storedAt(earlier).doc.food]).toEqual(['an example', mine]);
});

test('bringing an earlier version back sets the present one aside', () => {
  const earlier = KEYS.earlier('a', DRAFT);
  fillStorage({ [DRAFT]: { version: 1, doc: { food: 'new' } }, [earlier]: { version: 1, doc: { food: 'old' } } });
  bringBack(new Storage(true), earlier);
  const [other, ...more] = Object.keys(localStorage).filter((key) => key !== DRAFT);
  expect([storedAt(DRAFT).doc.food, storedAt(other).doc.food, more]).toEqual(['old', 'new', []]);
});

test('an earlier version that lies beside a damaged record is brought back like any other', () => {
  const damaged = KEYS.earlier('a', DRAFT);
  const draft = (food) => ({ version: 1, doc: { food } });
  fillStorage({ [DRAFT]: draft('new'), [damaged]: '{', [`${damaged}~`]: draft('old') });
  bringBack(new Storage(true), `${damaged}~`);
  const [other, ...more] = Object.keys(localStorage).filter((key) => ![DRAFT, damaged].includes(key));
  expect([storedAt(DRAFT).doc.food, storedAt(other).doc.food, more]).toEqual(['old', 'new', []]);
});

test('saving and opening touch no record but their own', () => {
  fillStorage(Object.fromEntries(Array.from({ length: 50 }, (_, at) => [KEYS.link(`code${at}`, 'play'), '{}'])));
  const touched = new Set();
  globalThis.localStorage = new Proxy(localStorage, {
    ownKeys: () => expect('the keys').toBe('not listed'),
    get:
      (items, method) =>
      (key, ...rest) => {
        touched.add(key.replace(/~$/, ''));
        return items[method](key, ...rest);
      },
  });
  write(new Storage(true), DRAFT, { 'doc.food': 'a' });
  expect([...touched]).toEqual([DRAFT]);
});
