// The list of the work that is kept.

import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { ENGLISH, type Language, loadedLanguage } from '../puzzles/languages';
import { Button, LabelledSelect } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import { Dialog } from '../ui/dialog';
import { useObserved } from '../ui/hooks';
import { chooseLanguage, type Words } from '../words/words';
import type { MyWork } from './my-work';
import { type Group, isIn, type Piece, piecesIn, summaryOf, textOf, titleOf } from './pieces';

const PIECES_AT_A_TIME = 30;

export function WorkDialog({ myWork, words }: { myWork: MyWork; words: Words }): VNode {
  const { storage } = myWork;
  const { work } = words;
  const language = loadedLanguage(chooseLanguage(words.language)) ?? ENGLISH;
  const state = useObserved(storage);
  const [group, setGroup] = useState<Group>('all');
  const [most, setMost] = useState(PIECES_AT_A_TIME);
  const all = useMemo(() => piecesIn(storage), [state]);
  const pieces = all.filter((piece) => isIn(group, piece));
  return (
    <Dialog words={words} title={work.title} onClose={() => myWork.setListOpen(false)}>
      {state.failure && <p class="error">{`${work.failures[state.failure]} ${work.remedies[state.failure]}`}</p>}
      <p class="hint">{work.where}</p>
      <div class="row spread">
        <Button class="primary" onClick={() => myWork.saveAll()}>
          {work.saveAll}
        </Button>
        <LabelledSelect
          label={work.show}
          options={work.groups}
          value={group}
          onChange={(name) => setGroup(name as Group)}
        />
      </div>
      <ul class="pieces" tabIndex={-1} aria-label={work.title}>
        {pieces.slice(0, most).map((piece) => (
          <Row key={piece.place} myWork={myWork} piece={piece} language={language} />
        ))}
      </ul>
      {pieces.length === 0 && <p>{work.none}</p>}
      {pieces.length > most && (
        <Button repeats onClick={() => setMost(2 * most)}>
          {work.more(pieces.length - most)}
        </Button>
      )}
    </Dialog>
  );
}

function Row({ myWork, piece, language }: { myWork: MyWork; piece: Piece; language: Language }): VNode {
  const { words } = language;
  const { work } = words;
  const row = useRef<HTMLLIElement>(null);
  const [asked, setAsked] = useState<'text' | 'delete'>();
  const toggle = (what: typeof asked): void => setAsked(asked === what ? undefined : what);
  // Reading a large code takes a while.
  const { title, opener } = useMemo(
    () => ({ title: titleOf(piece, language), opener: piece.unreadable ? undefined : myWork.owner.openerOf(piece) }),
    [piece.text, language],
  );
  const leaveFor = (action: () => void) => (): void => {
    row.current?.closest('dialog')?.close();
    myWork.setListOpen(false);
    action();
  };
  const [label, open] =
    piece.isEarlier && !piece.unreadable
      ? [work.bringBack, leaveFor(() => myWork.bringBack(piece))]
      : opener
        ? [work.open, leaveFor(opener)]
        : [work.view, () => toggle('text')];
  const remove = (): void => {
    // The row is about to go, and would take the focus with it.
    row.current?.parentElement?.focus({ preventScroll: true });
    myWork.storage.remove(piece.place);
  };
  const date =
    piece.usedAt && new Date(piece.usedAt).toLocaleString(work.locale, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li ref={row}>
      <div class="about">
        <b>{title}</b>
        <span>{summaryOf(piece, words)}</span>
        <small>{[date, work.size(piece.text.length)].filter(Boolean).join(' · ')}</small>
      </div>
      <Button aria-label={`${label}: ${title}`} onClick={open}>
        {label}
      </Button>
      <Button
        aria-label={`${work.delete}: ${title}`}
        aria-expanded={asked === 'delete'}
        onClick={() => toggle('delete')}
      >
        {work.delete}
      </Button>
      {asked === 'text' && <CopyBox words={words} label={work.text} rows={5} text={textOf(piece)} />}
      {asked === 'delete' && (
        <p class="row">
          <Button class="danger" onClick={remove}>
            {work.yesDelete}
          </Button>
          {work.askDelete}
        </p>
      )}
    </li>
  );
}
