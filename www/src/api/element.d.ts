// The types of <fairway-puzzle>.

import type {
  BingoPuzzle,
  BingoSolution,
  Cell,
  DoorknobPuzzle,
  DoorknobSolution,
  Field,
  HiddenPuzzle,
  HiddenSolution,
  InputError,
  Kind,
  SharedInput,
  SlimePuzzle,
  SlimeSolution,
  Verdict,
} from './public';

export interface FairwayAttributes {
  kind?: Kind | undefined;
  /** A link's code, in place of the kind, the fields and the answer. */
  code?: string | undefined;
  /** A hole of that kind in place of the fields: that of a day, as `YYYY-MM-DD` or `today`. */
  date?: string | undefined;
  /** Or that of a level from 1 to 7, with a seed. */
  level?: number | string | undefined;
  seed?: number | string | undefined;
  keys?: string | undefined;
  house?: string | undefined;
  calls?: string | undefined;
  pattern?: string | undefined;
  food?: string | undefined;
  n?: number | string | undefined;
  clues?: string | undefined;
  knobs?: number | string | undefined;
  columns?: string | undefined;
  answer?: string | undefined;
  mode?: 'play' | 'view' | 'challenge' | undefined;
  layout?: 'full' | 'board' | 'figure' | undefined;
  /** Plain text under a figure, and its accessible name. */
  caption?: string | undefined;
  /** What it opens on: a screen, a step of the replay, or an outcome of doorknob's ties, from 1. */
  tab?: 'solution' | 'answer' | undefined;
  step?: number | string | undefined;
  outcome?: number | string | undefined;
  /** Lays the spanning tree over slime's network. */
  overlay?: 'tree' | undefined;
  /** The address of the Fairway page that Share links open. */
  home?: string | undefined;
  /** A name under which the visitor's progress is kept in local storage. */
  persist?: string | undefined;
  theme?: 'auto' | 'light' | 'dark' | undefined;
  lang?: string | undefined;
}

interface Values {
  doorknob: { puzzle: DoorknobPuzzle; answer: string[]; solution: DoorknobSolution; par: null };
  bingo: { puzzle: BingoPuzzle; answer: number[][]; solution: BingoSolution; par: null };
  slime: { puzzle: SlimePuzzle; answer: Cell[]; solution: SlimeSolution; par: number };
  hidden: { puzzle: HiddenPuzzle; answer: Cell[]; solution: HiddenSolution; par: null };
}

/** These values, in a union that `kind` narrows. */
type ByKind<Name extends keyof Values[Kind]> = { [K in Kind]: { kind: K } & Pick<Values[K], Name> }[Kind];

/** Without `n`, it is all of the food. */
type SlimeProperty = {
  food: Extract<SharedInput, { kind: 'slime' }>['puzzle']['food'];
  n?: number | string | undefined;
};

export type PuzzleProperty = SharedInput['puzzle'] | SlimeProperty | null | undefined;
export type AnswerProperty = SharedInput['answer'] | null;

export interface FairwayEventMap {
  'fairway-edit': CustomEvent<{ kind: Kind }>;
  'fairway-result': CustomEvent<ByKind<'puzzle' | 'solution'>>;
  'fairway-verdict': CustomEvent<ByKind<'puzzle' | 'answer' | 'par'> & { verdict: Verdict }>;
  'fairway-finish': CustomEvent<{ kind: Kind; strokes: number; par: number; hints: number; gaveUp: boolean }>;
  'fairway-error': CustomEvent<
    { field: Field; message: string } & Pick<InputError, 'line' | 'column' | 'length' | 'index'>
  >;
}

export interface FairwayPuzzleElement extends HTMLElement {
  /** The clean form, or `null` while there is none that can be read. */
  get puzzle(): Values[Kind]['puzzle'] | null;
  /** A new puzzle drops the answer, unless one is set with it. `null` goes back to the attributes. */
  set puzzle(puzzle: PuzzleProperty);
  get answer(): Values[Kind]['answer'] | null;
  set answer(answer: AnswerProperty);
}

declare global {
  interface HTMLElementTagNameMap {
    'fairway-puzzle': FairwayPuzzleElement;
  }

  // The events bubble, so any element, the document or the window may hear them.
  interface GlobalEventHandlersEventMap extends FairwayEventMap {}
}
