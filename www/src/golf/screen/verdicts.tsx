// One case on the board, and the table of them all with the failures first.

import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import { Button } from '../../ui/controls';
import type { Program } from '../program';
import { golfOf } from '../puzzles';
import type { Result } from '../run/result';
import { failsToLoad, type Report } from '../run/trial';
import { CaseView } from './case-view';
import type { GolfContext } from './context';
import { reasonOf } from './reasons';

/** Laying out every row after each key would slow the typing. */
const FIRST_ROWS = 20;

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  report: Report<K> | undefined;
  /** The program that the report is of, unless the outputs were pasted. */
  program?: Program;
  /** Whether the report is of the program as it was before the last edit. */
  isStale?: boolean;
  inputOf(puzzle: PuzzleOf<K>): string;
  /** What stands between the case and the table. */
  children: ComponentChildren;
}

export function Verdicts<K extends Kind>({ golf, report, program, isStale, inputOf, children }: Props<K>): VNode {
  const { say, batch, context } = golf;
  const { results = [], failure, twoCalls } = report ?? {};
  const [choice, setChoice] = useState<{ index: number; failure: Result<K> | undefined }>();
  const [showsAll, setShowsAll] = useState(false);
  const view = useRef<HTMLDivElement>(null);

  const generated = batch.generated.value?.length ?? 0;
  const nameOf = (index: number): string =>
    index < generated ? String(index + 1) : say.ownCase(index - generated + 1);
  // A chosen case stays on the board through edits, unless they bring a failure to light.
  const chosen = choice && (!failure || failure === choice.failure) ? results[choice.index] : undefined;
  const sampleIndex = useMemo(() => sampleIndexOf(golf), [batch.cases]);
  const result = chosen ?? failure ?? results[sampleIndex];
  const index = result ? results.indexOf(result) : sampleIndex;
  // A shrunk failure is not among the results.
  const isShrunk = index < 0;
  const failedToLoad = !!report && failsToLoad(report);
  const caseCaption = isShrunk ? say.shrunk : say.caption(nameOf(index));
  const caption = failedToLoad ? say.atLoad : caseCaption;

  const rows = [...results.entries()].flatMap(([at, each]) => (each ? [{ at, each }] : []));
  // Failures come first, and then the golfer's own cases.
  const rank = ({ at, each }: (typeof rows)[number]): number => {
    if (each.verdict !== 'right') return 0;
    return at >= generated ? 1 : 2;
  };
  rows.sort((a, b) => rank(a) - rank(b));
  const open = (at: number): void => {
    setChoice({ index: at, failure });
    view.current?.scrollIntoView({ block: 'nearest' });
  };
  const puzzle = result?.puzzle ?? batch.cases[sampleIndex];
  return (
    <>
      <div ref={view} class={isStale && result ? 'case stale' : 'case'}>
        {puzzle && (
          <CaseView
            golf={golf}
            caption={caption}
            puzzle={puzzle}
            result={result}
            program={program}
            twoCalls={result === failure ? twoCalls : undefined}
            input={inputOf(puzzle)}
            isShrunk={isShrunk}
          >
            {chosen && failure && chosen !== failure && (
              <Button class="quiet" onClick={() => setChoice(undefined)}>
                {say.backToFailure}
              </Button>
            )}
          </CaseView>
        )}
      </div>
      <div class="rest stack">
        <slot name="notice" />
        {children}
        {rows.length > 0 && !failedToLoad && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
          <div class={isStale ? 'table stale' : 'table'} tabIndex={0} role="group" aria-label={say.table.label}>
            <table>
              <thead>
                <tr>
                  <th scope="col">{say.table.case}</th>
                  <th scope="col">{say.table.verdict}</th>
                  <th scope="col">{say.table.why}</th>
                </tr>
              </thead>
              <tbody>
                {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map(({ at, each }) => (
                  <tr key={at}>
                    <th scope="row">
                      <Button
                        aria-label={say.table.open(nameOf(at))}
                        aria-current={at === index}
                        onClick={() => open(at)}
                      >
                        {nameOf(at)}
                      </Button>
                    </th>
                    <td data-verdict={each.verdict === 'right' ? 'right' : 'wrong'}>{say.verdicts[each.verdict]}</td>
                    <td>
                      {each.isOutsidePromises && <b>{say.outside} </b>}
                      {reasonOf(golf, each, program)}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            {!showsAll && rows.length > FIRST_ROWS && (
              <Button class="quiet" onClick={() => setShowsAll(true)}>
                {context.words.showAll}
              </Button>
            )}
          </div>
        )}
      </div>
    </>
  );
}

/** With nothing failing, the board shows the golfer's latest case, or else the largest of the first few. */
function sampleIndexOf<K extends Kind>({ kind, batch }: GolfContext<K>): number {
  if (batch.own?.puzzles.length) return batch.cases.length - 1;
  const sizes = batch.cases.slice(0, FIRST_ROWS).map((puzzle) => golfOf(kind).difficultyOf(puzzle));
  return sizes.indexOf(Math.max(...sizes));
}
