// A program as the part of an address after the #. docs/formats.md has the format.

import type { Kind } from '../engine/puzzle';
import { objectIn } from './cases';
import { isLanguage } from './languages';
import { type Program, programOf } from './program';

const VERSION = 'golf1';

export function encodeProgram(kind: Kind, program: Program): string {
  const bytes = new TextEncoder().encode(JSON.stringify(program));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return [VERSION, kind, base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')].join('.');
}

export function decodeProgram(kind: Kind, code: string): Program | 'damaged' | 'too new' {
  // A link in a sentence may have taken the punctuation after it along.
  const [, version, digits = ''] = code.match(/^(\w+)\.\w+\.([\w-]*)/) ?? [];
  if (version !== VERSION) return 'too new';
  // No base 64 has one digit left over.
  if (digits.length % 4 === 1) return 'damaged';
  const binary = atob(digits.replaceAll('-', '+').replaceAll('_', '/'));
  const fields = objectIn(new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
  if (typeof fields?.code !== 'string') return 'damaged';
  const program = isLanguage(fields.language) ? programOf(kind, fields.language, fields) : undefined;
  return program && program.shape === fields.shape ? program : 'too new';
}
