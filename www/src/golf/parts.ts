// All that only the Golf screen needs and that shares no state with the page, so that it can be loaded later.

import { splitOutputs } from './paste/split';
import frame from './sandbox/frame.html';
import type { CreateEditor } from './screen/editor';
import { english } from './screen/english';

export const parts = {
  english,
  style: GOLF_CSS,
  sandbox: { frame, javascriptWorker: JAVASCRIPT_WORKER },
  splitOutputs,
};

/** The single file has no editor, and a plain text box in its place. */
export type GolfParts = typeof parts & { createEditor?: CreateEditor };
