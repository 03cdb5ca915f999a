// Text to read and copy.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { windowOf } from '../window';
import type { Words } from '../words/words';
import { Button } from './controls';

/** Laying out more than this would be slow. */
const MOST_SHOWN = 20_000;
const CONFIRMATION_MS = 2500;

interface Props {
  words: Words;
  label: string;
  rows: number;
  /** With none, the box is empty and there is nothing to copy. */
  text: string | undefined;
  /** Where `text` is only the start of something long, this gives all of it. */
  whole?: (() => string) | undefined;
  isPicture?: boolean;
  /** For a box that the person opened in order to copy. */
  copiesAtOnce?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

export function CopyBox({ words, label, rows, text, whole, isPicture, copiesAtOnce, children }: Props): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  // What came of the last copy counts only while the text is the same.
  const [last, setLast] = useState<{ of: string | undefined; unsent?: string }>();
  const outcome = last?.of === text ? last : undefined;

  const copy = async (): Promise<void> => {
    const all = whole?.() ?? text ?? '';
    try {
      await windowOf(box.current).navigator.clipboard.writeText(all);
      setLast({ of: text });
    } catch (error) {
      console.warn('The browser would not copy.', error);
      setLast({ of: text, unsent: all });
    }
  };
  useLayoutEffect(() => {
    if (!copiesAtOnce) return;
    void copy();
    box.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  useLayoutEffect(() => {
    if (outcome?.unsent === undefined) return;
    box.current?.focus();
    box.current?.select();
  }, [outcome]);
  useEffect(() => {
    const timer = last && last.unsent === undefined ? setTimeout(() => setLast(undefined), CONFIRMATION_MS) : 0;
    return () => clearTimeout(timer);
  }, [last]);

  const isPartial = outcome?.unsent === undefined && !!text && (!!whole || text.length > MOST_SHOWN);
  const shown = outcome?.unsent ?? (text && text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : (text ?? ''));
  return (
    <div class="field output">
      <div class="head">
        <label for={id}>{label}</label>
        {children}
        <Button class="quiet" aria-label={`${words.copy}: ${label}`} isUnavailable={text === undefined} onClick={copy}>
          {words.copy}
        </Button>
      </div>
      <textarea
        ref={box}
        id={id}
        rows={rows}
        readOnly
        spellcheck={false}
        wrap={isPicture ? 'off' : 'soft'}
        value={shown}
      />
      {isPartial && <p class="note">{words.onlyTheStart}</p>}
      <span class="hint" role="status">
        {outcome && (outcome.unsent === undefined ? words.copied : words.copyBlocked)}
      </span>
    </div>
  );
}
