// Text to read and copy.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { windowOf } from '../window';
import type { Words } from '../words/words';
import { Button } from './controls';

/** Laying out more characters than this would be slow. */
const MAX_SHOWN = 20_000;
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

interface CopyAttempt {
  /** The box's `text` at the time. */
  text: string | undefined;
  /** If the browser would not copy, all that was to be copied. It is shown and selected for the person to copy. */
  uncopied?: string;
}

export function CopyBox({ words, label, rows, text, whole, isPicture, copiesAtOnce, children }: Props): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [lastAttempt, setLastAttempt] = useState<CopyAttempt>();
  // What came of the latest attempt counts only while the text is the same.
  const outcome = lastAttempt?.text === text ? lastAttempt : undefined;

  const copy = async (): Promise<void> => {
    const all = whole?.() ?? text ?? '';
    try {
      await windowOf(box.current).navigator.clipboard.writeText(all);
      setLastAttempt({ text });
    } catch (error) {
      console.warn('The browser would not copy.', error);
      setLastAttempt({ text, uncopied: all });
    }
  };
  useLayoutEffect(() => {
    if (!copiesAtOnce) return;
    void copy();
    box.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  useLayoutEffect(() => {
    if (outcome?.uncopied === undefined) return;
    box.current?.focus();
    box.current?.select();
  }, [outcome]);
  useEffect(() => {
    const timer =
      lastAttempt && lastAttempt.uncopied === undefined
        ? setTimeout(() => setLastAttempt(undefined), CONFIRMATION_MS)
        : 0;
    return () => clearTimeout(timer);
  }, [lastAttempt]);

  const isPartial = outcome?.uncopied === undefined && !!text && (!!whole || text.length > MAX_SHOWN);
  const preview = text && text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
  const shown = outcome?.uncopied ?? preview ?? '';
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
        {outcome && (outcome.uncopied === undefined ? words.copied : words.copyBlocked)}
      </span>
    </div>
  );
}
