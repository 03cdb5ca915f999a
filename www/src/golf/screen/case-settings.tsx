// Which cases there are: how many, from what seed, and the golfer's own.

import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { attempt } from '../../engine/errors';
import { type Kind, withDocument } from '../../engine/puzzle';
import { Button, Labelled, LabelledSelect } from '../../ui/controls';
import { Messages } from '../../ui/messages';
import { lineOf, MAX_OWN_CHARACTERS, TRUSTED_COUNT } from '../cases';
import type { GolfContext } from './context';

const COUNTS = { 20: '20', 50: '50', 200: '200', 1000: '1000' };

/** `children` are more settings for the same row. */
export function CaseSettings<K extends Kind>(props: { golf: GolfContext<K>; children: ComponentChildren }): VNode {
  const { say, batch, context } = props.golf;
  const { seed, count } = batch.settings;
  const messagesId = useId();
  return (
    <div>
      <div class="row settings">
        <LabelledSelect label={say.count} options={COUNTS} value={count} onChange={(count) => batch.set({ count })} />
        <Labelled label={say.seed}>
          {(id) => (
            <input
              id={id}
              type="number"
              min={0}
              inputMode="numeric"
              value={seed}
              aria-invalid={!!batch.generated.error}
              aria-describedby={messagesId}
              onInput={(event) => batch.set({ seed: event.currentTarget.value })}
            />
          )}
        </Labelled>
        {props.children}
      </div>
      <Messages id={messagesId} words={context.words} error={batch.generated.error} />
      {batch.own && Number(count) < TRUSTED_COUNT && <p class="note">{say.fewCases(TRUSTED_COUNT)}</p>}
      {batch.own && <OwnCases {...props.golf} />}
    </div>
  );
}

function OwnCases<K extends Kind>({ kind, say, batch, context }: GolfContext<K>): VNode {
  const { own: text } = batch.settings;
  const { puzzles = [], refused } = batch.own ?? {};
  const [isOpen, setIsOpen] = useState(false);
  const messagesId = useId();
  const addPlayed = (): void => {
    const { value } = attempt(() => withDocument(kind, context.state.doc, (opened) => opened.reading().puzzle));
    if (value) batch.addOwn(value);
  };
  const samples = batch.cases.slice(2, 20).map((puzzle) => lineOf(kind, puzzle, 'challenge'));
  // A sample that starts with a digit would look like a numbered line.
  const placeholder = samples.find((line) => /^\D/.test(line));
  // The message ends with a place in brackets. That is a place within one field, not within the line, so it is removed.
  const error = refused && context.words.error(refused.error).replace(/ \([^()]*\d\)\.$/, '.');
  return (
    <>
      <details open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
        <summary>{say.ownCases(puzzles.length)}</summary>
        <div class="head">
          <label for={`${messagesId}-box`}>{say.ownLabel}</label>
          <Button class="quiet" isUnavailable={!context.state.solved} onClick={addPlayed}>
            {say.addPlayed}
          </Button>
        </div>
        <textarea
          id={`${messagesId}-box`}
          rows={3}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          value={text}
          aria-invalid={!!refused}
          aria-describedby={messagesId}
          onInput={(event) => batch.set({ own: event.currentTarget.value })}
        />
      </details>
      <p id={messagesId} class="error">
        {text.length > MAX_OWN_CHARACTERS
          ? say.ownTooLong(MAX_OWN_CHARACTERS)
          : refused && say.ownRefused(refused.line, error ?? '')}
      </p>
    </>
  );
}
