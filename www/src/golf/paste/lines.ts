// A pasted text as lines, grouped so that no cut falls inside a bracket.

/** A part of the pasted text, with the line and the column at which it starts, each from 1. */
export interface Piece {
  text: string;
  line: number;
  column: number;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escapes start with this one
export const COLOUR = /\x1b[[(][0-?]*[a-z]/gi;
/** Matches brackets and commas. Colours and quoted strings are matched whole, so any inside them are skipped. */
export const PUNCTUATION = new RegExp(
  `${COLOUR.source}|${/"(?:[^"\\\n]|\\.){0,999}"|'[^'\n]{0,999}'|[[({})\],]/.source}`,
  'gi',
);

/** Takes a text out of its Markdown fence. It is passed in, because this folder loads apart from the core. */
export type Unfence = (text: string) => string;

/** The lines of the text, or of its code block. The lines from an opening bracket to its closing one count as one. */
export function linesOf(pasted: string, unfence: Unfence): Piece[] {
  const text = pasted.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const body = /```|~~~/.test(text) ? unfence(text) : text;
  const above = text.startsWith(body) ? '' : text.slice(0, text.indexOf(`\n${body}`) + 1);
  const firstLine = above.split('\n').length;
  const lines = body.replace(/\n$/, '').split('\n');
  const reach = bracketReach(lines);
  const pieces: Piece[] = [];
  let from = 0;
  while (from < lines.length) {
    let to = from + 1;
    for (let line = from; line < to; line++) to = Math.max(to, (reach[line] ?? 0) + 1);
    pieces.push({ text: lines.slice(from, to).join('\n'), line: firstLine + from, column: 1 });
    from = to;
  }
  return pieces;
}

export function isBlank({ text }: Piece): boolean {
  return text.trim() === '';
}

/** For each line, the last line on which one of its brackets closes. */
function bracketReach(lines: string[]): Int32Array {
  const reach = new Int32Array(lines.length);
  const openedOn: number[] = [];
  for (const [at, line] of lines.entries()) {
    for (const mark of line.match(PUNCTUATION) ?? []) {
      if ('[({'.includes(mark)) {
        openedOn.push(at);
      } else if ('])}'.includes(mark)) {
        const openingLine = openedOn.pop() ?? at;
        reach[openingLine] = at;
      }
    }
  }
  return reach;
}
