// The document's fields, and the buttons that fill them.

import type { VNode } from 'preact';
import type { Note } from '#wasm';
import type { Kind } from '../engine/puzzle';
import { type Change, difference, isEmpty, pick, UNPLAYED } from '../store/doc';
import { blankFields } from '../store/model';
import { errorIn, resultIn } from '../store/state';
import { Button } from '../ui/controls';
import { type BoxShape, TextBox } from '../ui/text-box';
import type { Context, SolverContext } from './context';

interface FieldProps<K extends Kind> extends BoxShape {
  context: Context<K>;
  name: string;
  label: string;
  isLocked: boolean;
}

/** One field of the document, with its error or its notes. */
export function Field<K extends Kind>({ context, ...box }: FieldProps<K>): VNode {
  const { store, state, words, stage, openFile } = context;
  const { name } = box;
  const error = errorIn(state);
  const report = name === 'answer' ? resultIn(state)?.judged?.verdict : state.solved?.solution;
  const notes: Note[] = report && 'notes' in report ? report.notes : [];
  return (
    <TextBox
      {...box}
      words={words}
      text={state.doc[name] ?? ''}
      error={error?.field === name ? error : undefined}
      notes={notes.filter((note) => note.field === name)}
      onEdit={(text, group) => store.edit({ [name]: text }, { by: 'person', group })}
      onFile={(file) => openFile(file, name)}
      onPasted={() => {
        if (!errorIn(store.state)) stage.scrollIntoView();
      }}
    />
  );
}

export function PuzzleFields<K extends Kind>(context: SolverContext<K>): VNode {
  const { solver, state, labels } = context;
  const { Fields: ExtraFields } = solver.controls;
  const isLocked = state.mode !== 'play';
  return (
    <>
      {!isLocked && <Examples {...context} />}
      {Object.entries(solver.boxes).map(([name, shape]) => (
        <Field
          key={name}
          {...shape}
          context={context}
          name={name}
          label={labels.fields[name] ?? name}
          isLocked={isLocked}
        />
      ))}
      {ExtraFields && <ExtraFields {...context} />}
    </>
  );
}

/** Puts a whole puzzle on the board, with no answer unless it has one, and brings the board into view. */
export function load<K extends Kind>(
  { store, stage }: Context<K>,
  change: Change,
  announcement: string | undefined,
): void {
  store.replace({ ...UNPLAYED, ...change }, { announcement });
  stage.scrollIntoView();
}

export function loadRandom<K extends Kind>(context: SolverContext<K>): void {
  load(context, context.solver.examples.random(), context.labels.random);
}

/** Clears the puzzle and the answer, or on the answer's screen only the answer. */
export function clear<K extends Kind>(context: Context<K>): void {
  const { puzzle, state, words } = context;
  load(context, state.screen === 'answer' ? {} : pick(blankFields(puzzle.model), puzzle.model.fields), words.cleared);
}

function Examples<K extends Kind>(context: SolverContext<K>): VNode {
  const { solver, state, words, labels } = context;
  return (
    <div class="chips" role="group" aria-label={words.examples}>
      <span class="caption" aria-hidden="true">
        {words.examples}
      </span>
      {solver.examples.worked.map((example, index) => {
        const name = words.example(index + 1);
        const isCurrent = isEmpty(difference(state.doc, example));
        return (
          <Button
            key={name}
            aria-label={name}
            title={name}
            aria-current={isCurrent}
            onClick={() => load(context, isCurrent ? state.doc : example, name)}
          >
            {index + 1}
          </Button>
        );
      })}
      <span class="chips">
        <Button repeats onClick={() => loadRandom(context)}>
          {labels.random}
        </Button>
        <Button
          title={state.screen === 'answer' ? words.clearsAnswer : words.clearsPuzzle}
          onClick={() => clear(context)}
        >
          {words.clear}
        </Button>
      </span>
    </div>
  );
}
