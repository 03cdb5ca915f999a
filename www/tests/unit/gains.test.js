// What a longer search gains is kept for its puzzle.

import { expect, test } from '@playwright/test';
import { scatter } from '../../bench/measure.js';
import { importSource } from '../source.js';
import { fillStorage, storedAt } from '../web-storage.js';

const { PUZZLES, Storage, Store, analyse, keptGains, solver } = await importSource(
  'engine/analyse',
  'engine/solver',
  'puzzles/index',
  'storage/kept-gains',
  'storage/storage',
  'store/store',
);
const FOOD = scatter(100, 200);

/** Only a longer search finds anything here. It does the fixed one's work, so that no clock decides what. */
const STEADY = {
  analyseIfQuick: analyse,
  search(request, listener) {
    const report = request.timeLimitMs ? solver.searchNow({ ...request, timeLimitMs: undefined }) : { progress: 1 };
    queueMicrotask(() => listener(report));
    return () => undefined;
  },
};

async function open(mode = 'play') {
  const store = new Store('slime', PUZZLES.slime.model, STEADY, { food: JSON.stringify(FOOD) });
  const storage = new Storage(true);
  store.setMode(mode);
  store.keepGainsIn(keptGains(storage, 'slime'));
  await store.setPresence('in view');
  return { store, storage, size: store.state.solved.size };
}

async function gain() {
  fillStorage({});
  const { store, storage, size: first } = await open();
  await store.searchLonger();
  storage.flush();
  const gained = store.state.solved.size;
  expect(gained).toBeLessThan(first);
  return { store, first, gained };
}

test('a gain outlasts an edit that is taken back in any spelling, and a reload', async () => {
  const { store, gained } = await gain();
  for (const food of [[...FOOD, [999, 999]], FOOD.toReversed()]) store.edit({ food: food.join('\n') });
  expect([store.state.solved.size, (await open()).size]).toEqual([gained, gained]);
});

test('a challenge takes no gain, and nothing takes one that is not a right answer', async () => {
  const { first } = await gain();
  expect((await open('challenge')).size).toBe(first);
  const [key] = Object.keys(localStorage);
  for (const code of ['07PR6CsUXxt05z', 'cut']) {
    fillStorage({ [key]: { ...storedAt(key), code } });
    expect((await open()).size).toBe(first);
  }
});
