// What a puzzle must be able to say.

/** The words that every puzzle has. */
export interface PuzzleWords {
  name: string;
  rules: string;
  /** The caption of each picture in "How it works", by its name. */
  lessons: Record<string, string>;
  /** How a challenge is played and scored, and its strokes so far. */
  howToPlay(isTouch: boolean): string;
  /** How to answer with a pencil. */
  onPaper: string;
  strokes(strokes: number): string;
}

/** The words of a puzzle that has a solver. */
export interface SolverWords {
  /** The label of each text field, by its name. */
  fields: Record<string, string>;
  output: string;
  random: string;
  invitation: string;
  /** The label of each instructive wrong answer, by its name. */
  mistakes: Record<string, string>;
}

/** The type of each kind's own words. A kind's folder adds its entry, and cannot be used until it has. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging.
export interface WordsByKind {}
