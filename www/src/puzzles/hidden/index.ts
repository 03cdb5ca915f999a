import type { Fault } from '#wasm';
import { byMoves } from '../../game/scoring';
import type { Puzzle } from '../../screens/puzzle';
import type { BoardPart } from '../../screens/puzzle/board';
import type { GamePart } from '../../screens/puzzle/game';
import { clueAt, cluesOf, includesCell, keysMetAt } from './clues';
import { english } from './english';
import { lessons } from './lessons';
import { jump, move, targetOfKey } from './moves';
import { markAt } from './notes';
import { Tools } from './tools';

function keysAtFault(faults: Fault[], code: 'too-near' | 'unmet'): string[] {
  return faults.flatMap((fault) => (fault.code === code ? [fault.params.key] : []));
}

const board: BoardPart<'hidden'> = {
  embedHeights: { board: { min: 500, max: 560 }, figure: { min: 180, max: 260 } },
  answerIn: (solution) => solution.cells,
  describe: ({ puzzle, answer }, words) => words.describe(puzzle.columns, cluesOf(puzzle, answer), answer),
  describeTarget({ puzzle, answer }, { cell }, words, notes) {
    const clues = cluesOf(puzzle, answer);
    const clue = clueAt(clues, cell);
    if (clue) return words.describeClue(clue);
    const content = includesCell(answer, cell)
      ? words.tools.knob
      : words.mark(markAt(notes, cell), keysMetAt(clues, cell));
    return `${content}, ${words.place(cell)}`;
  },
  controls: { Status: Tools },
};

const game: GamePart<'hidden'> = {
  scoring: byMoves('hidden'),
  lessons,
  goal: ({ knobs }, words) => words.goal(knobs),
  progress({ puzzle, answer }, faults, words) {
    const isUnfinished = faults.every(({ code }) => code === 'unmet' || code === 'knob-count');
    return isUnfinished && answer.length < puzzle.knobs ? words.tally(answer.length, puzzle.knobs) : undefined;
  },
  // The clues on the board and the objection already say all that these faults would.
  spoilers: ['too-near', 'unmet', 'knob-count'],
  tally: ({ puzzle, answer }, _faults, _par, words) => words.tally(answer.length, puzzle.knobs),
  objection({ puzzle, answer }, faults, _par, words) {
    const broken = keysAtFault(faults, 'too-near');
    const unmet = keysAtFault(faults, 'unmet');
    if (broken.length > 0) return words.broken(broken);
    if (answer.length > puzzle.knobs) return words.tooMany(puzzle.knobs);
    return answer.length === puzzle.knobs && unmet.length > 0 ? words.unmet(unmet) : undefined;
  },
  place: (cell, words) => words.place(cell),
  aboutNotes: ({ action, cell }, notes, words) =>
    action === 'add' && markAt(notes, cell) === 'empty' ? words.look.wrongCross : undefined,
  whereToLook(hint, words) {
    if (hint.code === 'only-spot') return words.look.onlySpot(hint.params.key);
    if (hint.code === 'last-knob') return words.look.lastKnob(hint.params.keys);
    if (hint.code === 'budget') return words.look.budget(hint.params.keys, hint.params.key);
    if (hint.code === 'over-budget') return words.look.mistake(hint.params.keys);
    if (hint.code === 'breaks-clue' || hint.code === 'no-knob-left') return words.look.mistake([hint.params.key]);
    return hint.action === 'add' ? words.look.unmetKeys : words.look.mistake([]);
  },
};

export const hidden: Puzzle<'hidden'> = {
  kind: 'hidden',
  english,
  icon: 'M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14Zm5-2 6 6M10 12a2 2 0 1 0 0-4 2 2 0 0 0 0 4Z',
  accent: { light: '#6b3fb0', dark: '#c3a1ff' },
  model: { fields: ['clues', 'knobs', 'columns'], mainField: 'clues', isReadWhole: true },
  board,
  moves: {
    move,
    paints: () => true,
    repeats: ({ name }, state) => !!state.solved?.puzzle.clues[name],
    takesRightClick: true,
    targetOfKey,
    jump,
  },
  game,
};
