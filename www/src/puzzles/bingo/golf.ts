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
  // Five numbers at most, and perhaps a label. Ruby's `puts` prints one square a line.
  outputShape: { row: /^[^\d.]*[\d.]+(?:[^\d.]+[\d.]+){0,5}[^\d.]*$|^free$/i, heights: [5, 25] },
  outputHint: '[[1,16,31,46,61],[2,17,32,47,62],[3,18,0,48,63],…]',
  sizeOf: (puzzle) => withPuzzle('bingo', puzzle, (opened) => opened.solve().call ?? 0),
  starters: {
    javascript: `calls => {
  const columns = [];
  for (let letter = 0; letter < 5; letter++) {
    const own = calls.filter(call => Math.floor((call - 1) / 15) == letter);
    // Each letter's first call goes in the middle row.
    const [a, b, c, d, e] = own;
    columns.push(letter == 2 ? [a, b, 0, c, d] : [b, c, a, d, e]);
  }
  return columns;
}`,
    python: `def card(calls):
  columns = []
  for letter in range(5):
    own = [call for call in calls if (call - 1) // 15 == letter]
    # Each letter's first call goes in the middle row.
    a, b, c, d, e = own[:5]
    columns.append([a, b, 0, c, d] if letter == 2 else [b, c, a, d, e])
  return columns`,
    ruby: `->(calls) {
  (0..4).map do |letter|
    own = calls.select { |call| (call - 1) / 15 == letter }
    # Each letter's first call goes in the middle row.
    a, b, c, d, e = own
    letter == 2 ? [a, b, 0, c, d] : [b, c, a, d, e]
  end
}`,
  },
};
