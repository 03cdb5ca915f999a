// How the function is called, and where its answer is.

import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { Labelled, LabelledSelect } from '../../ui/controls';
import { useTypingGroup } from '../../ui/hooks';
import { type Callee, callText, GOLFED, UNKNOWN_CALLEE } from '../call';
import {
  answersOf,
  argumentNamesOf,
  argumentsOf,
  inputFormOf,
  isFullProgram,
  type Program,
  programOf,
} from '../program';
import { golfOf } from '../puzzles';
import type { GolfContext } from './context';
import { AS_TYPED } from './editor';

const MAX_CALL_CHARACTERS = 1000;

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  program: Program;
  /** The function that the last run found. */
  callee: Callee | undefined;
  isLocked: boolean;
}

export function CallSettings<K extends Kind>({ golf, program, callee, isLocked }: Props<K>): VNode {
  const { kind, work, say } = golf;
  const { language, call, answer } = program;
  const hintId = useId();
  const typingGroup = useTypingGroup();
  const isFunction = !isFullProgram(program);
  const names = argumentNamesOf(kind, program);
  const defaultCall = callText(language, callee ?? UNKNOWN_CALLEE, names);
  return (
    <div>
      <div class="row settings calling">
        {isFunction && (
          <Labelled label={say.calledAs}>
            {(id) => (
              <input
                id={id}
                type="text"
                {...AS_TYPED}
                maxLength={MAX_CALL_CHARACTERS}
                readOnly={isLocked}
                placeholder={defaultCall}
                value={call}
                aria-describedby={hintId}
                onInput={(event) => work.edit(language, { call: event.currentTarget.value }, typingGroup())}
              />
            )}
          </Labelled>
        )}
        <LabelledSelect
          label={say.answer}
          options={Object.fromEntries(answersOf(kind).map((each) => [each, say.answers[each]]))}
          value={answer}
          disabled={isLocked}
          onChange={(answer) => work.edit(language, { answer: programOf(kind, language, { answer }).answer })}
        />
      </div>
      <p id={hintId} class="note">
        {isFunction && callee && !call.trim() && `${say.calls(defaultCall)} `}
        {isFunction
          ? say.callHow(GOLFED, callee?.name, names)
          : say.fullProgramHow(say.readers[language], say.printers[language])}
      </p>
    </div>
  );
}

/** The call that is made, as it could be written under "Called as". A full program has none. */
export function callTextOf(kind: Kind, program: Program, callee: Callee | undefined): string | undefined {
  if (isFullProgram(program)) return undefined;
  return program.call.trim() || (callee && callText(program.language, callee, argumentNamesOf(kind, program)));
}

/** How a shape of arguments is named in the list of them. */
export function shapeLabel<K extends Kind>({ kind, say }: GolfContext<K>, shape: string): string {
  const form = inputFormOf({ shape });
  if (form) return say.fullProgram(golfOf(kind).inputSamples[form]);
  const samples = argumentsOf(kind, { shape }).map(({ sample }) => sample);
  return `f(${samples.join(', ')})`;
}
