// A program as the part of an address after the #. docs/formats.md has the format.

import type { Kind } from '../engine/puzzle';
import { parseObject } from '../storage/format';
import { isLanguage } from './languages';
import { isFullProgram, type Program, programOf } from './program';

const VERSIONS = ['golf1', 'golf2'];

/** A program that version 1 can hold is written in it, so that the link opens on older copies of the page too. */
export function encodeProgram(kind: Kind, program: Program): string {
  const { language, code, shape, answer, call } = program;
  const version = call || answer === 'argument' || isFullProgram(program) ? 'golf2' : 'golf1';
  const bytes = new TextEncoder().encode(JSON.stringify({ language, code, shape, answer, call: call || undefined }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return [version, kind, base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')].join('.');
}

export function decodeProgram(kind: Kind, link: string): Program | 'damaged' | 'too new' {
  // A link in a sentence may have taken the punctuation after it along.
  const [, version = '', digits = ''] = link.match(/^(\w+)\.\w+\.([\w-]*)/) ?? [];
  if (!VERSIONS.includes(version)) return 'too new';
  // Base 64 comes in groups of four digits, and its last group never has just one.
  if (digits.length % 4 === 1) return 'damaged';
  const binary = atob(digits.replaceAll('-', '+').replaceAll('_', '/'));
  const fields = parseObject(new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
  if (typeof fields?.code !== 'string') return 'damaged';
  const program = isLanguage(fields.language) ? programOf(kind, fields.language, fields) : undefined;
  const isKnown = program?.shape === fields.shape && program?.answer === (fields.answer ?? 'returned');
  return program && isKnown ? program : 'too new';
}
