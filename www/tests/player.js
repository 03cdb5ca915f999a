// Plays a widget as a person does, and looks at its canvas.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** What the pixels of a thing look like, in any theme. */
const LOOKS = {
  flame: ([r, g, b]) => r > 215 && g < 90 && b < 50,
  brass: ([r, g, b]) => r === 0xd9 && g === 0xa9 && b === 0x36,
  daub: ([r, g, b]) => r > 240 && g > 120 && g < 185 && b > 160 && b < 210,
  slime: ([r, g, b]) => r > 200 && g > 150 && b < 60,
  oat: ([r, g, b]) => r === 0xec && g === 0xd9 && b === 0xb0,
  fault: ([r, g, b]) => r === 0xd0 && g === 0x10 && b === 0x3a,
  tree: ([r, g, b]) => r === 0x2a && g === 0x56 && b === 0xc6,
  ours: ([r, g, b]) => r === 0x0b && g === 0x7a && b === 0x75,
};
export const KEY_ROWS = ['1234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

export class Player {
  constructor(page, root = page.locator('fairway-puzzle')) {
    this.page = page;
    this.root = root;
    this.canvas = root.locator('[part=board] canvas');
    this.result = root.locator('[part=status]');
    this.notice = root.locator('.notice p');
  }

  field(name) {
    return this.root.getByLabel(name, { exact: true });
  }

  button(name) {
    return this.root.getByRole('button', { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Takes the file that a button or a menu item saves. */
  async download(...names) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(...names)]);
    return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
  }

  async openFile(name, content, mimeType = 'application/octet-stream') {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press('More', 'Open a file…')]);
    await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) });
  }

  /** Sets the puzzle as a host would. */
  give(puzzle) {
    return this.root.evaluate((element, puzzle) => void Object.assign(element, { puzzle }), puzzle);
  }

  async painted() {
    await this.canvas.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async #box() {
    await this.painted();
    const box = await this.canvas.boundingBox();
    return { ...box, layout: await this.canvas.evaluate((canvas) => [canvas.clientWidth, canvas.clientHeight]) };
  }

  /** A point of a fixed board in page coordinates. `plan` gives the drawing's size and the point in it, by width. */
  async #place(plan) {
    const { x, y, width, height, layout } = await this.#box();
    const [[across, down], point] = plan(layout[0]);
    const scale = Math.min(width / across, height / down);
    return { x: x + width / 2 + (point[0] - across / 2) * scale, y: y + height / 2 + (point[1] - down / 2) * scale };
  }

  #inHouse(point) {
    return this.#place((width) => {
      const keyHeight = width < 480 ? 95.7 : 58;
      return [[880, 284 + 4 * keyHeight], point(keyHeight)];
    });
  }

  floor(row, column) {
    return this.#inHouse(() => [70 + 40 * column, 70 + 40 * row]);
  }

  key(symbol) {
    const row = KEY_ROWS.findIndex((keys) => keys.includes(symbol));
    return this.#inHouse((height) => [70 + 40 * (row + 2 * KEY_ROWS[row].indexOf(symbol)), 264 + (row + 0.5) * height]);
  }

  /** A point of the bingo board, from its places in the stacked, the side-by-side and the wide layout. */
  #inHall(stacked, sideBySide, wide) {
    return this.#place((width) =>
      width < 440 ? [[412, 508], stacked] : width < 720 ? [[826, 480], sideBySide] : [[1080, 480], wide],
    );
  }

  square(row, column) {
    const tall = [66 + 72 * column, 126 + 72 * row];
    return this.#inHall([62 + 72 * column, 78 + 49 * row], tall, tall);
  }

  /** On a narrow board, its column must be picked. */
  number(number) {
    const tile = number + Math.floor((number - 1) / 15);
    const [across, down] = [tile % 8, tile >> 3];
    return this.#inHall(
      [36 + 48.5 * across, 440 + 39 * (down % 2)],
      [443 + 49 * across, 365 + 64 * (down % 2)],
      [449 + 51 * across, 37 + 45 * down],
    );
  }

  /** The picker's button for a column, on a narrow board. */
  letter(column) {
    return this.#inHall([51 + 77.6 * column, 401], [458 + 78 * column, 301]);
  }

  /** One of the first six calls. */
  ball(index) {
    return this.#inHall([29 + 29.5 * index, 334], [442 + 43 * index, 45], [872 + 34 * index, 37]);
  }

  /** A call, or a square, on the board of a game with few calls. */
  gameCall(index) {
    return this.#inGame(
      [38 + 48 * (index % 8), 349 + 60 * (index >> 3)],
      [460 + 77.4 * (index % 5), 65 + 87.6 * Math.floor(index / 5)],
    );
  }

  gameSquare(row, column) {
    return this.#inGame([62 + 72 * column, 78 + 49 * row], [66 + 72 * column, 126 + 72 * row]);
  }

  #inGame(stacked, sideBySide) {
    return this.#place((width) => (width < 440 ? [[412, 508], stacked] : [[826, 480], sideBySide]));
  }

  /** A tile in a game that shows twelve columns, from `first`. */
  gameFloor(first, [row, column]) {
    return this.#place(() => [
      [540, 234],
      [50 + 40 * (column - first), 50 + 40 * row],
    ]);
  }

  /** A cell of a puzzle of hidden knobs whose clues are within its columns. */
  async hiddenCell({ columns: [first, last] }, [row, column]) {
    const { x, y, width, height } = await this.#box();
    const widest = Math.min(96, (width - 12) / (last - first + 1));
    const atLeastThumb = (side) => Math.max(side, Math.min(54, 1.5 * side));
    const down = Math.min(atLeastThumb(widest), (height - 12) / 4);
    const across = Math.min(widest, atLeastThumb(down));
    return { x: x + width / 2 + (column - (first + last) / 2) * across, y: y + height / 2 + (row - 1.5) * down };
  }

  /** A cell of a dish that is fitted to a few foods around `middle`, and so shows nine cells each way. */
  async cell(x, y, middle = [0, 0]) {
    const box = await this.#box();
    const scale = ((Math.min(...box.layout) - 28) / 9) * (box.width / box.layout[0]);
    return { x: box.x + box.width / 2 + (x - middle[0]) * scale, y: box.y + box.height / 2 - (y - middle[1]) * scale };
  }

  /** A cell of a dish that is fitted to these cells. */
  async cellAmong(cells, [x, y]) {
    const box = await this.#box();
    const [[middleX, across], [middleY, down]] = [0, 1].map((axis) => {
      const [low, high] = [Math.min, Math.max].map((end) => end(...cells.map((cell) => cell[axis])));
      return [(low + high) / 2, (box.layout[axis] - 28) / Math.max(9, high - low + 3)];
    });
    const scale = Math.min(across, down);
    return { x: box.x + box.width / 2 + (x - middleX) * scale, y: box.y + box.height / 2 - (y - middleY) * scale };
  }

  async click(place) {
    const { x, y } = await place;
    await this.page.mouse.click(x, y);
  }

  async drag(...places) {
    const [first, ...rest] = await Promise.all(places);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** Whether a thing is painted within `reach` (a share of the canvas's width) of a place, or anywhere. */
  async sees(thing, place, reach = 0.02) {
    const box = await this.#box();
    const point = await place;
    const share = point && [(point.x - box.x) / box.width, (point.y - box.y) / box.width, reach];
    const colours = await this.canvas.evaluate((canvas, share) => {
      const [x, y, radius] = (share ?? [0.5, 0.5, 0]).map((part) => Math.round(part * canvas.width));
      const area = share ? [x - radius, y - radius, 2 * radius, 2 * radius] : [0, 0, canvas.width, canvas.height];
      return [...new Set(new Uint32Array(canvas.getContext('2d').getImageData(...area).data.buffer))];
    }, share);
    return colours.some((rgba) => LOOKS[thing]([rgba & 255, (rgba >> 8) & 255, (rgba >> 16) & 255]));
  }

  async expectToSee(thing, place, reach) {
    await expect.poll(() => this.sees(thing, place, reach), `${thing} is painted`).toBe(true);
  }

  async expectNotToSee(thing, place, reach) {
    await expect.poll(() => this.sees(thing, place, reach), `${thing} is not painted`).toBe(false);
  }

  picture() {
    return this.painted().then(() => this.canvas.evaluate((canvas) => canvas.toDataURL()));
  }
}
