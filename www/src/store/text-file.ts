// A puzzle and an answer as a text file that people can read, and that opens again as what it was.

import type { Kind } from '../engine/puzzle';
import { codeFileText, codeOf } from './codes';
import { type Change, UNPLAYED } from './doc';

interface TextFile {
  kind: string;
  isChallenge: boolean;
  /** Each section's text, by its heading. The player's answer is `answer`, and ours is `solution`. */
  sections: Change;
}

export function writeTextFile(kind: Kind, isChallenge: boolean, sections: Change): string {
  const parts = Object.entries(sections).map(([name, text]) => `\n[${name}]\n${text}\n`);
  return `Fairway ${kind}${isChallenge ? ' challenge' : ''}\n${parts.join('')}`;
}

/** Gives `undefined` for any other text. Line ends must be line feeds. */
function readTextFile(text: string): TextFile | undefined {
  const [title, kind, challenge] = /^\s*Fairway ([a-z]+)( challenge)?\s*\n(?=\[[a-z]+\])/i.exec(text) ?? [];
  if (!title || !kind) return undefined;
  // Splitting keeps the headings, so after the first part each heading is followed by its text.
  const parts = text.slice(title.length).split(/^\[([a-z]{2,}|n)\][ \t]*(?:\n|$)/im);
  const sections: Record<string, string> = {};
  for (let at = 1; at < parts.length; at += 2) {
    const heading = String(parts[at]).toLowerCase();
    // Blank lines at the top of a house are rows, so only the end is trimmed.
    sections[heading] = parts[at + 1]?.trimEnd() ?? '';
  }
  return { kind: kind.toLowerCase(), isChallenge: !!challenge, sections };
}

/**
 * Turns one of our text files into the text of a `.fairway` file. Any other text gives `undefined`. It throws if a
 * section cannot be read.
 */
export function asCodeFile(text: string): string | undefined {
  const file = readTextFile(text);
  if (!file) return undefined;
  const code = codeOf(file.kind as Kind, { ...UNPLAYED, ...file.sections }, true);
  return codeFileText(code, file.isChallenge);
}
