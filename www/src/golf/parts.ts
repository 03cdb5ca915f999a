// The parts of the Golf screen that are loaded on demand. They must share no state with the page.

import { STARTERS } from '../puzzles/starters';
import { splitOutputs } from './paste/split';
import { Runner } from './sandbox/runner';
import { Unavailable } from './sandbox/worker-pool';
import type { CreateEditor } from './screen/editor';
import { english } from './screen/english';

export const parts = {
  english,
  style: GOLF_CSS,
  starters: STARTERS,
  Runner,
  Unavailable,
  splitOutputs,
};

/** The single file has no editor, and a plain text box in its place. */
export type GolfParts = typeof parts & { createEditor?: CreateEditor };
