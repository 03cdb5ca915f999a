import type { ReplayStep } from '#wasm';
import { grammarOf } from '../../words/grammar';

const { figure, count } = grammarOf('en-GB');
const NO_OATS = 'This dish has no oats, so there is nothing to join.';

function whichOats(wanted: number, oats: number): string {
  if (oats === 1) return wanted ? 'this oat' : 'no oat';
  return wanted === oats ? `all ${figure(oats)} oats` : `${figure(wanted)} of these ${figure(oats)} oats`;
}

export const english = {
  name: 'Slime',
  rules:
    'A slime mould grows cell by cell until it joins exactly N oats in one piece. Cells join at their sides and at their corners. The aim is the fewest cells.',
  golfTask:
    'The answer is a list of cells that holds exactly N foods, is in one piece, and has no cell that can be removed. Cells join at their sides and corners. It need not be the smallest such list.',
  lessons: {
    long: 'A network is right when no single cell can be taken from it. This one is right, with 15 cells, the oats included.',
    short: 'Forking in empty space does it in 11. That is par: the fewest that we can find.',
  },
  goal: (wanted: number, oats: number): string =>
    oats === 0 ? NO_OATS : `Join ${whichOats(wanted, oats)} with the fewest cells.`,
  premise: (wanted: number, oats: number): string =>
    oats === 0 ? NO_OATS : `A slime mould joins ${whichOats(wanted, oats)} with the fewest cells.`,
  cue: (isTouch: boolean): string => `${isTouch ? 'Tap' : 'Click'} an empty cell to add an oat`,
  progress: (eaten: number, wanted: number, cells: number, pieces: number): string =>
    `${figure(eaten)} of ${count(wanted, 'oat')}, ${count(cells, 'cell')}${pieces > 1 ? ` in ${figure(pieces)} pieces` : ''}`,
  howToPlay: (isTouch: boolean): string =>
    `Drag from oat to oat to draw. ${isTouch ? 'Tap' : 'Click'} a cell to erase it, at no cost.`,
  onPaper: 'Shade cells so that the oats are in one piece. Cells join at sides and corners, and the oats count too.',
  strokes: (cells: number): string => count(cells, 'cell'),
  tally: (wanted: number, eaten: number, pieces: number): string =>
    `${figure(eaten)} of ${count(wanted, 'oat')}${pieces > 1 ? `, ${figure(pieces)} pieces` : ''}`,
  spareCell: 'A cell is spare: the rest would still touch, if only at corners.',
  wrongOats: (wanted: number): string => `It must hold exactly ${count(wanted, 'oat')}.`,
  strokeTooLong: 'That stroke would be too many cells. Zoom in to draw',
  count: 'N, the oats to join',
  outOf: (foods: number | undefined): string => `of ${foods === undefined ? '?' : figure(foods)}`,
  fields: { food: 'Food' },
  mistakes: { spareCorners: 'Spare corners', gap: 'A gap', foodShort: 'One oat short' },
  output: 'Network',
  random: 'Random',
  summary(cells: number, isProven: boolean, percent?: number): string {
    const unproven = percent ? `within ${figure(percent)}% of the smallest` : 'best found';
    return `${count(cells, 'cell')}, ${isProven ? 'proven smallest' : unproven}`;
  },
  invitation: 'Draw the mould from oat to oat',
  praise(cells: number, par: number): string {
    const standing =
      cells === par ? 'level with' : `${figure(Math.abs(cells - par))} ${cells > par ? 'over' : 'under'}`;
    return `Right: ${count(cells, 'cell')}, ${standing} par ${figure(par)}`;
  },
  praiseSoFar: (cells: number): string => `Right: ${count(cells, 'cell')}. Par is still being found`,
  all: 'all',
  searching: 'Searching for a smaller network',
  searchFailed: 'The search crashed before it was over.',
  stop: 'Stop',
  searchLonger: 'Search longer',
  bound: (cells: number): string => `No network has fewer than ${count(cells, 'cell')}.`,
  nothingSmaller: 'Nothing smaller was found.',
  tree: {
    compare: 'Compare with the spanning tree',
    explanation: 'That is the shortest way straight from oat to oat. A diagonal step takes one cell, like any other.',
    sizes(tree: number, mould: number): string {
      const start = `The spanning tree (blue) takes ${count(tree, 'cell')}`;
      if (mould === tree) return `${start}, the same as the mould. No fork saves a cell here.`;
      if (mould > tree) return `${start}. The mould takes ${figure(mould)}, so a longer search can do better.`;
      return `${start}. The mould takes ${figure(mould)}: it saves ${figure(tree - mould)} by forking where marked.`;
    },
    zoomIn: 'Zoom in to see how.',
    tooFew: 'With fewer than two oats to join, there is nothing to compare.',
  },
  chart: {
    title: 'Cells against N',
    columns: ['N', 'Cells', 'Lower bound', 'Proven smallest'],
    yes: 'yes',
    no: 'no',
    scale: (most: number): string => `Cells, 0 to ${figure(most)}`,
    figure,
    point: (n: number, size: number, lowerBound: number): string =>
      `N = ${figure(n)}: ${count(size, 'cell')}, ${size === lowerBound ? 'proven smallest' : `lower bound ${figure(lowerBound)}`}`,
    proven: 'proven smallest',
    found: 'best found',
    bound: 'lower bound',
    working: (done: number, all: number): string => `Working out the chart: ${done} of ${all} points`,
    press: 'Press the chart to set N.',
  },
  steiner: ['Joining points by the shortest network, which may fork anywhere, is the ', 'Steiner tree problem', '.'],
  foodAdded: 'Food added',
  foodRemoved: 'Food removed',
  cellAdded: 'Cell drawn',
  cellRemoved: 'Cell erased',
  describeDish: (foods: number, food: string, size: number, network: string): string =>
    `${count(foods, 'food')}: ${food}. A network of ${count(size, 'cell')}: ${network}.`,
  describeCell(isFood: boolean, isSlime: boolean): string {
    if (isFood) return isSlime ? 'eaten food' : 'food';
    return isSlime ? 'slime' : 'empty';
  },
  moment: ({ foods, wanted, at, size }: Extract<ReplayStep, { is: 'spread' }>): string =>
    `Food ${figure(foods)} of ${figure(wanted)}, at (${at.join(', ')}), with ${count(size, 'cell')} so far`,
};

declare module '../../screens/puzzle/words' {
  interface WordsByKind {
    slime: typeof english;
  }
}
