import { type Texts, withPuzzle } from '../../engine/puzzle';
import type { Argument, GolfPart } from '../../screens/puzzle/golf';

function namesIn({ calls = '' }: Texts): string[] {
  return calls.match(/\S+/g) ?? [];
}

function calls(sample: string, value: Argument<'bingo'>['value']): Argument<'bingo'>[] {
  return [{ name: 'calls', sample, value }];
}

export const golf: GolfPart<'bingo'> = {
  task: (words) => words.golfTask,
  shapes: {
    numbers: calls('[9, 16, …]', (puzzle) => puzzle.calls),
    text: calls('"B9 I16 …"', (_, printed) => namesIn(printed()).join(' ')),
    names: calls('["B9", "I16", …]', (_, printed) => namesIn(printed())),
    pairs: calls('[["B", 9], ["I", 16], …]', (puzzle, printed) =>
      namesIn(printed()).map((name, turn) => [name[0], puzzle.calls[turn]]),
    ),
  },
  inputSamples: { lines: 'B9 I16 …', json: '{"calls":[9,16,…]}' },
  // A row is up to five numbers, perhaps after a label. An answer has 25 lines if Ruby's `puts` printed it, a square a
  // line.
  outputShape: { row: /^[^\d.]*[\d.]+(?:[^\d.]+[\d.]+){0,5}[^\d.]*$|^free$/i, heights: [5, 25] },
  outputHint: '[[1,16,31,46,61],[2,17,32,47,62],[3,18,0,48,63],…]',
  difficultyOf: (puzzle) => withPuzzle('bingo', puzzle, (opened) => opened.solve().call ?? 0),
};
