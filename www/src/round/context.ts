// What every part of the round is given.

import type { Finish } from '../game/score';
import type { Translation } from '../puzzles/languages';
import type { Course, Hole } from './course';
import type { RoundWords } from './english';
import type { Progress } from './progress';

/** A hole as the scorecard lists it. */
export interface Entry extends Hole {
  name: string;
  result: Finish | undefined;
}

export interface RoundContext {
  course: Course;
  entries: Entry[];
  today: string;
  progress: Progress;
  language: Translation;
  say: RoundWords;
  /** Goes to the round of this code. The browser's Back returns. */
  open(code: string): void;
}
