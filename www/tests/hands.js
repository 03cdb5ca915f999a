// Plays holes to par by mouse, by touch or by keyboard.

import { load } from '../../dist/index.js';
import { expect } from './fixtures.js';
import { KEY_ROWS } from './player.js';

export const api = await load();

/** The knobs that burn, as `[row, column]`. With `mark` D, those that do not. */
export function knobsOf(puzzle, mark = 'F') {
  const { house } = api.doorknob.solve(puzzle);
  return house.flatMap((line, row) => [...line].flatMap((found, column) => (found === mark ? [[row, column]] : [])));
}

/** The first of the twelve columns that a game shows. */
export function firstColumnOf(puzzle) {
  const ofKeys = KEY_ROWS.flatMap((keys, row) =>
    [...keys].flatMap((key, at) => (puzzle.keys.includes(key) ? [row + 2 * at] : [])),
  );
  const columns = [...ofKeys, ...[...knobsOf(puzzle), ...knobsOf(puzzle, 'D')].map(([, column]) => column)];
  return Math.min(8, Math.max(0, (Math.min(...columns) + Math.max(...columns) - 10) >> 1));
}

/** The winning squares, each with the place of its number among the calls. */
export function placingsOf(puzzle) {
  const { card, squares } = api.bingo.solve(puzzle);
  const numbered = squares.filter(([row, column]) => card[row][column]);
  return numbered.map((square) => ({ square, call: puzzle.calls.indexOf(card[square[0]][square[1]]) }));
}

function byPointer(act) {
  return {
    async hidden(player, puzzle) {
      for (const cell of api.hidden.solve(puzzle).cells) await act(player, await player.hiddenCell(puzzle, cell));
    },
    async doorknob(player, puzzle) {
      for (const knob of knobsOf(puzzle)) await act(player, await player.gameFloor(firstColumnOf(puzzle), knob));
    },
    async bingo(player, puzzle) {
      for (const { square, call } of placingsOf(puzzle)) {
        await act(player, await player.gameSquare(...square));
        await act(player, await player.gameCall(call));
      }
    },
    async slime(player, puzzle) {
      for (const cell of api.slime.solve(puzzle).cells) await act(player, await player.cellAmong(puzzle.food, cell));
    },
    press: (player, name) => player.press(name),
  };
}

async function walk({ page }, [down, right]) {
  for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
  for (let step = 0; step < Math.abs(right); step++) await page.keyboard.press(right > 0 ? 'ArrowRight' : 'ArrowLeft');
}

/** Takes the cursor from `start` to each `[row, column]`, and presses Space there. */
async function visit(player, start, places, then) {
  let at = start;
  for (const [index, place] of places.entries()) {
    await walk(player, [place[0] - at[0], place[1] - at[1]]);
    await player.page.keyboard.press('Space');
    await then?.(index);
    at = place;
  }
}

/** The cursor shows only once the keyboard has been used. */
async function enter(player) {
  await player.painted();
  await player.page.keyboard.press('Shift');
  await player.canvas.focus();
}

export const HANDS = {
  mouse: byPointer((player, place) => player.click(place)),
  touch: {
    ...byPointer((player, { x, y }) => player.page.touchscreen.tap(x, y)),
    press: (player, name) => player.button(name).tap(),
  },
  keyboard: {
    async hidden(player, puzzle) {
      await enter(player);
      await visit(player, [0, puzzle.columns[0]], api.hidden.solve(puzzle).cells);
    },
    async doorknob(player, puzzle) {
      await enter(player);
      await visit(player, [0, firstColumnOf(puzzle)], knobsOf(puzzle));
    },
    async bingo(player, puzzle) {
      const placings = placingsOf(puzzle);
      await enter(player);
      // Enter is not needed, and must do no harm.
      const type = (index) => player.page.keyboard.type(`${puzzle.calls[placings[index].call]}${index ? '' : '\n'}`);
      await visit(
        player,
        [0, 0],
        placings.map(({ square }) => square),
        type,
      );
    },
    async slime(player, puzzle) {
      await enter(player);
      await player.page.keyboard.press('PageDown');
      const readout = player.root.locator('.readout');
      await expect(readout).toHaveText(/\d/);
      const [x, y] = (await readout.textContent()).match(/-?\d+/g).map(Number);
      await visit(
        player,
        [-y, x],
        api.slime.solve(puzzle).cells.map(([x, y]) => [-y, x]),
      );
    },
    press: (player, name) => player.button(name).press('Enter'),
  },
};
