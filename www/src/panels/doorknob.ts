import { using } from '../api/instance';
import { givenAnswer, openDoorknob } from '../api/open';
import { doorknobExplorer } from './doorknob-explore';
import { DOORKNOB_EXAMPLES, DOORKNOB_MISTAKES } from './examples';
import type { Move, Panel, Touch } from './panel';
import { below, permutation } from './random';

const [ROWS, COLUMNS] = [4, 20];

function print(house: string[]): string {
  return house.map((row) => row.trimEnd()).join('\n');
}

function markAt(house: string[], [row, column]: [number, number]): string {
  return house[row]?.[column] ?? ' ';
}

function withMark(house: string[], [row, column]: [number, number], mark: string): string {
  return print(house.map((line, at) => (at === row ? line.slice(0, column) + mark + line.slice(column + 1) : line)));
}

function countOf(marks: RegExp, house: string[]): number {
  return house.join('').match(marks)?.length ?? 0;
}

function editPuzzle({ doc, puzzle, target, brush, words }: Touch<'doorknob'>): Move | undefined {
  if (target.zone === 'key') {
    // Text after a closing code fence would be skipped.
    const keys = (/```|~~~|`\s*$/.test(doc.keys) ? puzzle.keys : doc.keys) + target.name;
    return brush ? undefined : { change: { keys }, said: words.doorknob.pressed(target.name) };
  }
  const hasKnob = markAt(puzzle.house, target.cell) !== ' ';
  if (brush === (hasKnob ? 'add' : 'erase')) return undefined;
  return {
    change: { house: withMark(puzzle.house, target.cell, hasKnob ? ' ' : 'D') },
    said: hasKnob ? words.doorknob.knobRemoved : words.doorknob.knobAdded,
    brush: hasKnob ? 'erase' : 'add',
  };
}

function editAnswer(answer: string[], { puzzle, target, brush, words }: Touch<'doorknob'>): Move | undefined {
  const [mark, original] = [markAt(answer, target.cell), markAt(puzzle.house, target.cell)];
  const isBurning = mark === 'F';
  if (target.zone !== 'floor' || (mark === ' ' && original === ' ')) return undefined;
  if (brush === (isBurning ? 'add' : 'erase')) return undefined;
  // A pasted answer may have a knob that the house has not, and putting it out removes it.
  const cold = original === ' ' ? ' ' : 'D';
  return {
    change: { answer: withMark(answer, target.cell, isBurning ? cold : 'F') },
    said: isBurning ? words.doorknob.putOut : words.doorknob.lit,
    brush: isBurning ? 'erase' : 'add',
  };
}

export const doorknob: Panel<'doorknob'> = {
  examples: DOORKNOB_EXAMPLES,
  opening: 1,
  mistakes: DOORKNOB_MISTAKES,
  random() {
    const knobs = 6 + below(10);
    const marks = permutation(ROWS * COLUMNS).map((rank) => (rank < knobs ? 'D' : ' '));
    const house = Array.from({ length: ROWS }, (_, row) => marks.slice(row * COLUMNS, (row + 1) * COLUMNS).join(''));
    return { keys: Array.from({ length: 3 + below(6) }, () => below(36).toString(36)).join(''), house: print(house) };
  },
  isAnimated: true,

  fields: (words) => [
    { name: 'keys', label: words.doorknob.keys, rows: 1, placeholder: 'helloworld' },
    { name: 'house', label: words.doorknob.house, rows: ROWS, placeholder: 'D    D\n  D', isPicture: true },
  ],
  answerField: { rows: ROWS, placeholder: 'F    D\n  F', isPicture: true },
  outputHint: '["F    D", "  F", "", ""]',
  extras: (context, stage) => ({ explore: [doorknobExplorer(context, stage)] }),

  board: ({ puzzle, answer }) =>
    using(
      () => openDoorknob(puzzle),
      (opened) => opened.board(answer && givenAnswer('doorknob', answer)),
    ),
  paints: (target) => target.zone === 'floor',
  move: (touch) => (touch.answer ? editAnswer(touch.answer, touch) : editPuzzle(touch)),

  describe: ({ solution, answer = solution.house }, words) => words.doorknob.describeHouse(answer),
  describeTarget: ({ solution, answer = solution.house }, { zone, cell, name }, words) =>
    zone === 'key' ? words.doorknob.describeKey(name) : words.doorknob.describeSpot(cell, markAt(answer, cell)),
  replayLength: ({ puzzle }) => puzzle.keys.length,

  summary: ({ solution: { house } }, words) => words.doorknob.summary(countOf(/F/g, house), countOf(/[DF]/g, house)),
  praise: (_, __, words) => words.doorknob.praise,
  noAnswer: ({ puzzle }) => puzzle.house,
  ourAnswer: ({ solution }) => solution.house,
  printAnswer: (house) => house.join('\n'),
  printPuzzle: ({ keys, house }) => ({ keys, house: print(house) }),
};
