// The list of the work that is kept.

import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { ENGLISH, loadedLanguage, type Translation } from '../puzzles/languages';
import { Button, LabelledSelect } from '../ui/controls';
import { CopyBox } from '../ui/copy-box';
import { Dialog } from '../ui/dialog';
import { useObserved } from '../ui/hooks';
import { chooseLanguage, type Words } from '../words/words';
import type { MyWork } from './my-work';
import { type Group, isInGroup, type Piece, piecesIn, summaryOf, textOf, titleOf } from './pieces';

const PIECES_AT_FIRST = 30;

export function WorkDialog({ myWork, words }: { myWork: MyWork; words: Words }): VNode {
  const { storage } = myWork;
  const { work } = words;
  const language = loadedLanguage(chooseLanguage(words.language)) ?? ENGLISH;
  const state = useObserved(storage);
  const [group, setGroup] = useState<Group>('all');
  const [shownCount, setShownCount] = useState(PIECES_AT_FIRST);
  const all = useMemo(() => piecesIn(storage), [state]);
  const pieces = all.filter((piece) => isInGroup(group, piece));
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
        {pieces.slice(0, shownCount).map((piece) => (
          <Row key={piece.slot} myWork={myWork} piece={piece} language={language} />
        ))}
      </ul>
      {pieces.length === 0 && <p>{work.none}</p>}
      {pieces.length > shownCount && (
        <Button repeats onClick={() => setShownCount(2 * shownCount)}>
          {work.more(pieces.length - shownCount)}
        </Button>
      )}
    </Dialog>
  );
}

function Row({ myWork, piece, language }: { myWork: MyWork; piece: Piece; language: Translation }): VNode {
  const { words } = language;
  const { work } = words;
  const row = useRef<HTMLLIElement>(null);
  const [expanded, setExpanded] = useState<'text' | 'delete'>();
  const toggle = (part: typeof expanded): void => setExpanded(expanded === part ? undefined : part);
  // Both may decode the piece's link code, which takes a while for a large puzzle.
  const { title, opener } = useMemo(
    () => ({ title: titleOf(piece, language), opener: piece.unreadable ? undefined : myWork.owner.openerOf(piece) }),
    [piece.text, language],
  );
  const closeListThen = (action: () => void) => (): void => {
    row.current?.closest('dialog')?.close();
    myWork.setListOpen(false);
    action();
  };
  const mainButton = (): [label: string, onClick: () => void] => {
    if (piece.isEarlier && !piece.unreadable) return [work.bringBack, closeListThen(() => myWork.bringBack(piece))];
    if (opener) return [work.open, closeListThen(opener)];
    return [work.view, () => toggle('text')];
  };
  const [label, open] = mainButton();
  const remove = (): void => {
    // The row is about to go, and would take the focus with it.
    row.current?.parentElement?.focus({ preventScroll: true });
    myWork.storage.remove(piece.slot);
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
        aria-expanded={expanded === 'delete'}
        onClick={() => toggle('delete')}
      >
        {work.delete}
      </Button>
      {expanded === 'text' && <CopyBox words={words} label={work.text} rows={5} text={textOf(piece)} />}
      {expanded === 'delete' && (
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
