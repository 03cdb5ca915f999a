// The work that is kept, piece by piece.

import { ifReadable } from '../engine/errors';
import { decode, type Kind, type Texts } from '../engine/puzzle';
import { isKind } from '../puzzles';
import type { Translation } from '../puzzles/languages';
import { docIn, fieldsOf, parseRecord, type Unreadable } from '../storage/format';
import { baseKeyOf, isWork } from '../storage/keys';
import { keyAt } from '../storage/local';
import { readScore } from '../storage/saved-score';
import type { Storage } from '../storage/storage';
import type { Words } from '../words/words';

const EXCERPT_LENGTH = 80;

export interface Piece {
  /** Its slot in local storage, and the text there. */
  slot: string;
  text: string;
  /** The key of its record, or of the record that it is an earlier version of. */
  key: string;
  isEarlier: boolean;
  /** That key's parts after `fairway`. The first says what sort of work it is. */
  parts: string[];
  fields: Texts;
  usedAt: number | undefined;
  unreadable: Unreadable | undefined;
}

export type Group = keyof Words['work']['groups'];

const GROUPS: Record<string, Group> = {
  draft: 'drafts',
  golf: 'drafts',
  search: 'drafts',
  link: 'links',
  widget: 'links',
  round: 'holes',
  practice: 'holes',
  lesson: 'holes',
};

/** The latest first. */
export function piecesIn(storage: Storage): Piece[] {
  const pieces = [...storage.texts()].map(([slot, text]): Piece => {
    const key = baseKeyOf(keyAt(slot));
    const parsed = parseRecord(text);
    const record = typeof parsed === 'string' ? undefined : parsed;
    const hasValidTime = Number.isFinite(new Date(record?.usedAt ?? Number.NaN).getTime());
    return {
      slot,
      text,
      key,
      isEarlier: key !== keyAt(slot),
      parts: key.split('.').slice(1),
      fields: fieldsOf(record),
      usedAt: hasValidTime ? record?.usedAt : undefined,
      unreadable: typeof parsed === 'string' ? parsed : undefined,
    };
  });
  return pieces.filter(({ key, fields }) => isWork(key, fields)).sort((a, b) => (b.usedAt ?? 0) - (a.usedAt ?? 0));
}

export function isInGroup(group: Group, { isEarlier, parts: [sort = ''] }: Piece): boolean {
  return group === 'all' || group === (isEarlier ? 'earlier' : GROUPS[sort]);
}

/** The code of a piece's puzzle, if it has one that can be read. */
export function codeIn({ fields, parts }: Piece): { code: string; kind: Kind } | undefined {
  const code = fields.code ?? codeTailIn(parts);
  return code === undefined ? undefined : ifReadable(() => ({ code, kind: decode(code).kind }));
}

/** An older record has no `code` field. But its key holds the end of the code, which is all of a short one. */
function codeTailIn([sort, first, second]: string[]): string | undefined {
  if (sort === 'link') return first;
  return sort === 'widget' ? second : undefined;
}

export function titleOf(piece: Piece, { words: { work }, puzzleWords }: Translation): string {
  const [sort = '', first = '', second = ''] = piece.parts;
  const sorts = new Map([
    ['draft', work.draft],
    ['golf', work.programs],
    ['search', work.search],
    ['link', second === 'challenge' ? work.challenge : work.link],
    ['widget', work.widget(first.replaceAll('%2E', '.'))],
    ['round', work.day(first)],
    ['practice', work.practice(first)],
    ['lesson', work.lesson(first)],
  ]);
  const kind = codeIn(piece)?.kind ?? piece.parts.find(isKind) ?? (sort === 'lesson' ? 'slime' : undefined);
  const title = [kind && puzzleWords[kind].name, sorts.get(sort) ?? piece.key, piece.isEarlier && work.earlier];
  return title.filter(Boolean).join(' · ');
}

/** A piece's score, or else the start of what was written. */
export function summaryOf({ fields, unreadable, parts: [sort] }: Piece, { work, game }: Words): string {
  if (unreadable) return work.unreadable[unreadable];
  const { score, ...doc } = docIn(fields);
  const { result, moves } = readScore(score) ?? {};
  if (result) return result.gaveUp ? game.gaveUp : work.result(result.strokes, result.par);
  if (moves !== undefined) return work.begun(moves);
  const programs = Object.keys(fields).filter((name) => /\.code$|outputs$/.test(name));
  const texts = sort === 'golf' ? programs.map((name) => fields[name]) : Object.values(doc);
  const starts = texts.map((text) => text?.trim().slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' '));
  return starts.filter(Boolean).join(' · ');
}

/** All of a piece's text, to read and copy. */
export function textOf({ fields, text }: Piece): string {
  const written = Object.entries(docIn(fields)).filter(([, content]) => content);
  return written.length > 0 ? written.map(([name, content]) => `[${name}]\n${content}\n`).join('\n') : text;
}
