import type { Argument, GolfPart } from '../../screens/puzzle/golf';
import { spotsOf } from './house';

const KEYS: Argument<'doorknob'> = { name: 'keys', sample: '"keys"', value: ({ keys }) => keys };
const HOUSES: Record<string, Argument<'doorknob'>> = {
  rows: { name: 'house', sample: '["row", …]', value: ({ house }) => house },
  text: { name: 'house', sample: '"row\\nrow…"', value: ({ house }) => house.join('\n') },
  matrix: { name: 'house', sample: '[["D", " ", …], …]', value: ({ house }) => house.map((row) => [...row]) },
};

const shapes = Object.entries(HOUSES).flatMap(([name, house]): [string, Argument<'doorknob'>[]][] => [
  [`keys-${name}`, [KEYS, house]],
  [`${name}-keys`, [house, KEYS]],
]);

export const golf: GolfPart<'doorknob'> = {
  task: (words) => words.golfTask,
  shapes: Object.fromEntries(shapes),
  inputSamples: { lines: 'keys⏎row⏎row⏎row⏎row', json: '{"keys":"…","house":["row",…]}' },
  inPlaceArgument: 'house',
  // A row may be drawn, quoted, or given as a list of characters.
  outputShape: { row: /^[ .df]+$|^["'][ .df]*["']$|^\[?(?:["'].["'],? ?)+\]?$/i, heights: [4] },
  outputHint: 'F     D    D\n   F\n        D  F\n D',
  difficultyOf: ({ keys, house }) => keys.length + spotsOf('DF', house).length,
};
