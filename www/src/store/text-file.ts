// A puzzle and an answer as a text file that people can read, and that opens again as what it was.

import type { Kind } from '../engine/puzzle';
import { codeOf, fileOf } from './codes';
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
  const parts = text.slice(title.length).split(/^\[([a-z]{2,}|n)\][ \t]*(?:\n|$)/im);
  const sections: Record<string, string> = {};
  // Blank lines at the top of a house are rows, so only the end is trimmed.
  for (let at = 1; at < parts.length; at += 2)
    sections[String(parts[at]).toLowerCase()] = parts[at + 1]?.trimEnd() ?? '';
  return { kind: kind.toLowerCase(), isChallenge: !!challenge, sections };
}

/** The same as a `.fairway` file's text, or `undefined` if it is not one of our text files. Throws for a bad section. */
export function asCodeFile(text: string): string | undefined {
  const file = readTextFile(text);
  return file && fileOf(codeOf(file.kind as Kind, { ...UNPLAYED, ...file.sections }, true), file.isChallenge);
}
