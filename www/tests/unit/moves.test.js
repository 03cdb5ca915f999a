// Every edit on a board reads back as it was made, whatever spelling it starts from.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { PUZZLES, Store, analyse, positionIn, withPuzzle } = await importSource(
  'puzzles/index',
  'store/store',
  'store/state',
  'engine/analyse',
  'engine/puzzle',
);
const solver = { analyseIfQuick: analyse };
const THEME = { paper: 0, ink: 0, accent: 0 };

const STARTS = {
  doorknob: [
    { house: 'DDF DD D  DDD D D DD\n'.repeat(4) },
    { keys: '```\nHi!\n```', house: 'Map:\nd..f\n.D' },
    { keys: '`a`', house: 'D', answer: '  F' },
  ],
  bingo: [
    {},
    { calls: 'turn,call\n1,B1\n2,I16', pattern: 'corners' },
    PUZZLES.bingo.solver.examples.mistakes.numberTwice,
  ],
  slime: [{}, { food: 'name,y,x\na,0,0\nb,1,2\nc,3,3', n: '2', answer: '(0,0) (0,0)' }, { food: 'o o', n: '2' }],
};

for (const [kind, starts] of Object.entries(STARTS)) {
  const puzzle = PUZZLES[kind];
  for (const screen of ['solve', 'answer']) {
    test(`${kind}, ${screen}`, () => {
      let seed = 1;
      const share = () => {
        seed = (seed * 48271) % 2147483647;
        return seed / 2147483647;
      };
      let moves = 0;
      for (let round = 0; round < 30; round++) {
        const store = new Store(kind, puzzle.model, solver, starts[round % starts.length], screen);
        store.setPresence('out of view');
        let picked;
        for (let click = 0; click < 60; click++) {
          const position = positionIn(store.state);
          const board = withPuzzle(kind, position.puzzle, (opened) => opened.board(opened.blankAnswer(), undefined));
          const height = board.height(880);
          const view = {
            width: 880,
            height,
            theme: THEME,
            motion: 1,
            compare: false,
            colourKeys: false,
            spanningTree: false,
          };
          const target = board.targetAt(
            { ...view, camera: { x: 0, y: 0, scale: 150 } },
            880 * share(),
            height * share(),
          );
          board.free();
          const move =
            target &&
            puzzle.moves.move({
              ...position,
              doc: store.state.doc,
              target,
              picked,
              manner: share() < 0.5 ? 'tap' : 'drag',
              words: puzzle.english,
            });
          picked = move?.pick;
          if (!move?.edit) continue;
          store.edit(move.edit.change, { by: 'board' });
          expect(positionIn(store.state), JSON.stringify(store.state.doc)).toEqual(move.edit.position);
          moves++;
        }
      }
      expect(moves).toBeGreaterThan(100);
    });
  }
}
