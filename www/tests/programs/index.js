// Programs in the styles that golfers post, each with the verdict of a native interpreter. `make verdicts` checks those.
//
// A program has its `kind`, `shape`, `answer` and `call` as on the page, and `right` is its verdict. Besides:
//   before   a version that is in the editor just before it
//   unnamed  its last line is the function, which a native run has to name `f`
//   native   the call that a native run makes, unless that is `f` with the arguments in order
//   says     what the page must say

import { javascript } from './javascript.js';
import { python } from './python.js';
import { ruby } from './ruby.js';

const withDefaults = (program) => ({ kind: 'bingo', shape: 'numbers', answer: 'returned', call: '', ...program });

export const PROGRAMS = {
  javascript: javascript.map(withDefaults),
  python: python.map(withDefaults),
  ruby: ruby.map(withDefaults),
};
