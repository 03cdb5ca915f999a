// A pasted text as lines, grouped so that no cut falls inside a bracket.

import { unfenced } from '#wasm';
import { guard } from '../../engine/instance';

export interface Piece {
  text: string;
  /** The line of the pasted text, from 1, on which `text` starts. */
  line: number;
}

/** Terminal colours and quoted strings, whose brackets do not count, and then the brackets and commas that do. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escapes start with this one
export const PUNCTUATION = /\x1b[[(][0-?]*[a-z]|"(?:[^"\\\n]|\\.){0,999}"|'[^'\n]{0,999}'|[[({})\],]/gi;

/** A line such as `-----`, which parts two answers as a blank one does. */
const RULE = /^(?:-{3,99}|={3,99}|\*{3,99}|#{3,99})\s*$/;

/** The text as units. A unit is one line, or all the lines from a bracket to its partner. */
export class Printout {
  readonly units: Piece[] = [];
  /** The index of each unit that is not blank. */
  readonly filled: number[] = [];

  constructor(pasted: string) {
    const text = pasted.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    const body = /```|~~~/.test(text) ? guard(() => unfenced(text)) : text;
    const above = text.startsWith(body) ? '' : text.slice(0, text.indexOf(`\n${body}`) + 1);
    const firstLine = above.split('\n').length;
    const lines = body.replace(/\n$/, '').split('\n');
    const reach = bracketReach(lines);
    for (let from = 0, to = 1; from < lines.length; from = to++) {
      for (let line = from; line < to; line++) to = Math.max(to, (reach[line] ?? 0) + 1);
      const unit = to === from + 1 ? (lines[from] ?? '').replace(RULE, '') : lines.slice(from, to).join('\n');
      if (unit.trim()) this.filled.push(this.units.length);
      this.units.push({ text: unit, line: firstLine + from });
    }
  }

  /** The units from `from` up to `to`, as far as there are any. */
  piece(from: number, to: number): Piece {
    const start = Math.max(from, 0);
    const texts = this.units.slice(start, Math.max(to, 0)).map(({ text }) => text);
    return { text: texts.join('\n'), line: (this.units[start] ?? this.units.at(-1))?.line ?? 1 };
  }

  /** The unit that is `nth` among the filled ones, or the end. */
  unitOf(nth: number): number {
    return this.filled[nth] ?? this.units.length;
  }

  /** How many blank units stand right above the `nth` filled one. */
  blanksAbove(nth: number): number {
    return this.unitOf(nth) - (this.filled[nth - 1] ?? -1) - 1;
  }
}

/** For each line, the last line on which one of its brackets closes. */
function bracketReach(lines: string[]): Int32Array {
  const reach = new Int32Array(lines.length);
  const open: number[] = [];
  lines.forEach((line, at) => {
    for (const mark of line.match(PUNCTUATION) ?? []) {
      if ('[({'.includes(mark)) open.push(at);
      else if ('])}'.includes(mark)) reach[open.pop() ?? at] = at;
    }
  });
  return reach;
}
