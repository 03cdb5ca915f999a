import type { Argument, GolfPart } from '../../screens/puzzle/golf';
import { count } from './cells';

const FOOD: Argument<'slime'> = { name: 'food', sample: '[[x, y], …]', value: ({ food }) => food };
const N: Argument<'slime'> = { name: 'n', sample: 'n', value: ({ n }) => n };

export const golf: GolfPart<'slime'> = {
  task: (words) => words.golfTask,
  shapes: { 'food-n': [FOOD, N], 'n-food': [N, FOOD] },
  inputSamples: { lines: '[(x,y),…]⏎n', json: '{"food":[[x,y],…],"n":n}' },
  // A row of a picture, or one pair in one bracket at most, perhaps after a label such as R's `[1,]`.
  outputShape: {
    row: /^[ .ox]+$|^(?:\s*\[\d+,?\])?[^\d[({]*(?:[[({][^\d[({]*)?[\d.]+(?:[^\d.]+[\d.]+)?[^\d.]*$/i,
    heights: [],
  },
  outputHint: '[(0,0),(1,0),(2,-1)]',
  difficultyOf: ({ food, n }) => count(food) + n,
};
