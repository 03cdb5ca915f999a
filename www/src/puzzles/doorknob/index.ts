import { withPuzzle } from '../../engine/puzzle';
import { byMoves } from '../../game/scoring';
import type { Puzzle } from '../../screens/puzzle';
import type { BoardPart, Shown } from '../../screens/puzzle/board';
import type { GamePart } from '../../screens/puzzle/game';
import type { SolverPart } from '../../screens/puzzle/solver';
import { Explorer, OutcomeStepper } from './controls';
import { english } from './english';
import { examples, lessons, mistakes, opening, random } from './examples';
import { golf } from './golf';
import { markAt, outcomesOf, spotsOf } from './house';
import { followHouse, move, targetOfKey } from './moves';

/** More keys than this are not spelt out in the goal. */
const LONGEST_WORD = 16;

/** How many knobs the player has lit, apart from those that were burning from the start. */
function countLit({ puzzle, answer }: Shown<'doorknob'>): number {
  return spotsOf('F', answer).filter((spot) => markAt(puzzle.house, spot) !== 'F').length;
}

const board: BoardPart<'doorknob'> = {
  embedHeights: { board: { min: 500, max: 560 }, figure: { min: 180, max: 260 } },
  answerIn: (solution) => solution.house,
  animates: (before, after) => String(before.house) === String(after.house),
  describe: ({ answer }, words) => words.describeHouse(spotsOf('F', answer), spotsOf('D', answer)),
  describeTarget: ({ answer }, { zone, cell, name }, words) =>
    zone === 'key' ? words.describeKey(name) : words.describeSpot(cell, markAt(answer, cell)),
};

const game: GamePart<'doorknob'> = {
  scoring: byMoves('doorknob'),
  hasNoWin: ({ puzzle }) => !puzzle.keys || spotsOf('DF', puzzle.house).length === 0,
  lessons,
  goal({ keys, house }, words) {
    const knobs = spotsOf('DF', house).length;
    if (knobs === 0) return words.goalWithoutKnobs;
    if (!keys) return words.goalWithoutKeys;
    return keys.length <= LONGEST_WORD ? words.goalWithWord(keys.toUpperCase(), knobs) : words.goal(keys.length, knobs);
  },
  progress: ({ answer }, faults, words) =>
    faults.every(({ code }) => code === 'unlit') ? words.progress(spotsOf('F', answer).length) : undefined,
  spoilers: ['unlit', 'not-nearest', 'too-many'],
  tally: (shown, _faults, _par, words) => words.tally(countLit(shown)),
  objection(shown, faults, par, words) {
    if (countLit(shown) < par) return undefined;
    return faults.every(({ code }) => code === 'unlit') ? words.keyWithoutFire : words.fireWithoutKey;
  },
  place: (cell, words) => words.place(cell),
};

const solver: SolverPart<'doorknob'> = {
  source: { title: 'Flaming Doorknob Keyboards!', href: 'https://codegolf.stackexchange.com/questions/64139' },
  labels: (words) => words,
  boxes: {
    keys: { rows: 1, placeholder: 'helloworld' },
    house: { rows: 4, placeholder: 'D    D\n  D', isPicture: true },
  },
  answerBox: { rows: 4, placeholder: 'F    D\n  F', isPicture: true },
  examples: { worked: examples, opening, standard: 1, mistakes, random },
  replay: {
    length: ({ puzzle }) => puzzle.keys.length,
    answerAt: ({ keys, house }, step) =>
      withPuzzle('doorknob', { keys: keys.slice(0, step), house }, (opened) => opened.solve().house),
    caption: (moment, words) => (moment.is === 'press' ? words.moment(moment) : undefined),
  },
  controls: { Outcomes: OutcomeStepper, Explore: Explorer },
  premise: (_puzzle, words) => words.premise,
  cue: {
    field: 'keys',
    text: (_solved, input, words) => (input === 'mouse and keys' ? words.cueToType : words.cue(input === 'touch')),
  },
  summary: ({ answer }, words) => words.summary(spotsOf('F', answer).length, spotsOf('DF', answer).length),
  praise: (_shown, _isSearching, words) => words.praise,
  outcome(puzzle, index) {
    const { houses } = outcomesOf(puzzle);
    // A link may ask for one past the last.
    return houses[Math.min(index, houses.length - 1)];
  },
};

export const doorknob: Puzzle<'doorknob'> = {
  kind: 'doorknob',
  english,
  icon: 'M12 21a6 6 0 0 0 6-6c0-5-5-6-5-12-3 2-4 5-4 8L7 9c-2 5-1 12 5 12Zm0-3a2 2 0 1 0 0-4 2 2 0 0 0 0 4Z',
  accent: { light: '#b8400f', dark: '#ff9459' },
  model: { fields: ['keys', 'house'], mainField: 'house', privateFields: ['fires'], follow: followHouse },
  board,
  moves: {
    move,
    // Where each knob costs a stroke, a swipe must not light a row of them.
    paints: (target, state) => target.zone === 'floor' && state.mode !== 'challenge',
    repeats: (target) => target.zone === 'key',
    needsPad: true,
    targetOfKey,
  },
  game,
  solver,
  golf,
};
