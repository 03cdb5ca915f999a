// The score of a challenge, under any run of things that a player can do.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';
import { fillStorage } from '../web-storage.js';

const { Game, byMoves, bySize, holeDoc, Store, analyse, printAnswer, withPuzzle, ...saving } = await importSource(
  'game/game',
  'game/holes',
  'game/scoring',
  'store/store',
  'engine/analyse',
  'engine/puzzle',
  'storage/kept-game',
  'storage/saved-score',
  'storage/storage',
);
const { KeptGame, Storage, readScore, writeScore } = saving;

const DOORKNOB = { kind: 'doorknob', model: { fields: ['keys', 'house'] }, scoring: byMoves('doorknob') };
const SLIME = { kind: 'slime', model: { fields: ['food', 'n'] }, scoring: bySize((cells) => cells.length / 2) };

function challenge(doc, score, { kind, model, scoring } = DOORKNOB, solver = { analyseIfQuick: analyse }) {
  const game = new Game(new Store(kind, model, solver, doc), scoring, score);
  game.store.setMode('challenge');
  game.store.setPresence('in view');
  return game;
}

function toggle(game, [row, column]) {
  const { solved, judged } = game.state;
  const marks = [...judged.answer[row]];
  const house = judged.answer.with(row, marks.with(column, marks[column] === 'F' ? 'D' : 'F').join(''));
  game.store.edit({ answer: printAnswer('doorknob', solved.puzzle, house) }, { by: 'board' });
}

function hintFor({ state: { solved, judged } }) {
  return withPuzzle('doorknob', solved.puzzle, (opened) => opened.hint(judged.answer));
}

test('the result is the first finish, which counts every move and hint before it, across reloads', () => {
  let results = 0;
  for (let seed = 1; seed <= 60; seed++) {
    let bits = seed;
    const below = (most) => {
      bits = (bits * 48271) % 2147483647;
      return bits % most;
    };
    const { doc, par } = holeDoc('doorknob', { seed, level: 1 });
    let game = challenge(doc);
    let moves = 0;
    let hints = 0;
    let lastHint;
    let first;
    const knobs = game.state.solved.puzzle.house.flatMap((line, row) =>
      [...line.matchAll(/D/g)].map(({ index }) => [row, index]),
    );
    const move = (cell) => {
      toggle(game, cell);
      moves++;
    };
    const actions = [
      () => move(knobs[below(knobs.length)]),
      () => {
        moves += game.state.canUndo && !!game.state.doc.answer;
        game.store.undo();
      },
      () => {
        moves += game.state.canRedo;
        game.store.redo();
      },
      () => game.restart(),
      () => below(8) || game.giveUp(),
      () => {
        game = challenge(game.state.doc, readScore(writeScore(game.score)));
      },
      ...Array(3).fill(() => {
        const hint = hintFor(game);
        if (!hint) return;
        game.takeHint(hint);
        if (String([hint.action, hint.cell]) !== lastHint) hints++;
        lastHint = String([hint.action, hint.cell]);
        move(hint.cell);
      }),
    ];
    for (let step = 0; step < 40; step++) {
      actions[below(actions.length)]();
      const { standing, judged } = game.state;
      if (standing.isOver) first ??= { strokes: moves, par, hints, gaveUp: !judged.verdict.ok };
      expect(standing.result, `seed ${seed}`).toEqual(first);
    }
    if (first) results++;
  }
  expect(results).toBeGreaterThan(40);
});

test('a pasted answer costs par, and another puzzle starts with no score', () => {
  const { doc, par } = holeDoc('doorknob', { seed: 1, level: 7 });
  const game = challenge(doc);
  game.store.edit({ answer: game.state.solved.solution.house.join('\n') });
  expect(game.state.standing.newFinish).toEqual({ strokes: par, par, hints: 0, gaveUp: false });
  game.store.edit({ keys: 'q', answer: '' }, { by: 'host' });
  expect(game.state.standing).toMatchObject({ strokes: 0, isOver: false });
  expect(game.score).toBeUndefined();
});

test('a listener never sees a winning answer without its score, or an Undo that leads back into the try', () => {
  const game = challenge(holeDoc('doorknob', { seed: 1, level: 1 }).doc);
  const seen = [];
  game.subscribe(() => seen.push([game.state.judged.verdict.ok, !!game.score?.finish, game.state.canUndo]));
  game.store.edit({ answer: game.state.solved.solution.house.join('\n') });
  game.store.edit({ answer: 'D' });
  expect(seen).toEqual([
    [true, true, false],
    [false, false, false],
  ]);
});

test('a hint shows until the next edit, and its move costs no second hint', () => {
  const game = challenge(holeDoc('doorknob', { seed: 1, level: 7 }).doc);
  const hint = hintFor(game);
  game.takeHint(hint);
  game.showMove();
  expect(game.state.standing).toMatchObject({ hints: 1, shownHint: { hint, hasMove: true } });
  toggle(game, hint.cell);
  expect(game.state.standing).toMatchObject({ hints: 1, moves: 1, shownHint: undefined });
});

test('the same hint is counted once, across a reload and other moves', () => {
  let game = challenge(holeDoc('doorknob', { seed: 1, level: 7 }).doc);
  game.takeHint(hintFor(game));
  game = challenge(game.state.doc, readScore(writeScore(game.score)));
  const { cell } = hintFor(game);
  for (const _ of ['on', 'off']) toggle(game, cell);
  game.takeHint(hintFor(game));
  expect(game.score.hints).toBe(1);
  toggle(game, hintFor(game).cell);
  game.takeHint(hintFor(game));
  expect(game.score.hints).toBe(2);
});

test('notes cost no stroke, are undone like moves, and are kept with the hole', () => {
  fillStorage({});
  const { doc } = holeDoc('doorknob', { seed: 1, level: 7 });
  const open = () => {
    const game = challenge(doc);
    const storage = new Storage(true);
    new KeptGame(storage, game, { key: 'fairway.lesson.1', start: game.state.doc });
    return { game, storage };
  };
  const { game, storage } = open();
  toggle(game, hintFor(game).cell);
  for (const notes of ['one', 'two']) game.store.edit({ notes }, { by: 'board' });
  game.store.undo();
  expect(game.state).toMatchObject({ doc: { notes: 'one' }, standing: { moves: 1 } });
  storage.flush();
  const later = open().game;
  expect(later.state).toMatchObject({ doc: game.state.doc, standing: { moves: 1 } });
  later.restart();
  expect(later.state.doc).toMatchObject({ answer: '', notes: '' });
});

test('where the size is scored, a smaller win takes the place of the first', () => {
  const game = challenge({ food: '(0,0) (3,0)' }, undefined, SLIME);
  game.store.edit({ answer: '(0,0) (0,1) (1,2) (2,2) (3,1) (3,0)' });
  expect(game.state.standing).toMatchObject({ isOver: false, result: { strokes: 6, par: 4 } });
  game.store.edit({ answer: '(0,0) (1,0) (2,0) (3,0)' });
  expect(game.score.result).toEqual({ strokes: 4, par: 4, hints: 0, gaveUp: false });
});

test('no win is scored against the par of a search that crashed', () => {
  let report;
  const solver = {
    analyseIfQuick(request) {
      const { solved, judged } = analyse(request);
      return { solved: solved && { ...solved, isFinal: false }, judged };
    },
    search(_request, listener) {
      report = listener;
      return () => undefined;
    },
  };
  const game = challenge({ food: '(0,0) (1,0)' }, undefined, SLIME, solver);
  game.store.edit({ answer: '(0,0) (1,0)' });
  report({ progress: 1, error: { code: 'crashed' } });
  expect(game.score.finish).toBeUndefined();
  game.store.searchLonger();
  report({ progress: 1 });
  expect(game.score.finish).toMatchObject({ strokes: 2, par: 2 });
});

test('a damaged score counts as none', () => {
  for (const text of ['{', 'null', '7', '{"moves":"x","hints":-3,"finish":5,"result":{}}'])
    expect(readScore(text)).toEqual({ moves: 0, hints: 0 });
});
