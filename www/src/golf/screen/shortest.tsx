// The golfer's shortest program: recording it, running one that was saved unchecked, and saying when one fails.

import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { KEYS } from '../../storage/keys';
import { Button, IconButton } from '../../ui/controls';
import { makeCases, TRUSTED_COUNT } from '../cases';
import { bytesOf, isSameProgram, type Program } from '../program';
import { isDisproved, isPassed } from '../run/trial';
import type { Work } from '../work';
import type { GolfContext } from './context';
import { replaceProgram } from './replace';
import { type Run, useRun } from './use-run';

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  /** The program in the editor, and its run. */
  program: Program;
  run: Run<K> | undefined;
}

export function Shortest<K extends Kind>({ golf, program, run }: Props<K>): VNode {
  const { kind, page, work, say } = golf;
  const { language } = program;
  const best = work.best(language);

  // An unchecked shortest is run only once the program in the editor has finished.
  const isIdle = run?.is === 'reported' && run.report.isDone;
  const unchecked = isIdle && best && !best.isChecked ? best.program : undefined;
  const request = useMemo(() => {
    if (!unchecked || !run) return undefined;
    const puzzles = makeCases(kind, '1', String(TRUSTED_COUNT), 2);
    return { ...run.request, program: unchecked, cases: { puzzles, generatedCount: puzzles.length } };
  }, [JSON.stringify(unchecked), run?.request]);
  const { run: check } = useRun(golf.parts, request, { role: 'shortest', running: page.storage.record(KEYS.running) });
  useEffect(() => noteVerdict(work, run), [run]);
  useEffect(() => noteVerdict(work, check), [check]);

  const unseated = work.unseated(language);
  return (
    <>
      {best && !isSameProgram(program, best.program) && (
        <Button class="quiet aside" onClick={() => replaceProgram(golf, language, best.program)}>
          {(best.isChecked ? say.restoreBest : say.restoreUnchecked)(bytesOf(best.program.code))}
        </Button>
      )}
      {best?.isChecked && isSameProgram(program, best.program) && <p class="hint aside">{say.isBest}</p>}
      <div class="unseated" role="status">
        {unseated.length > 0 && (
          <>
            <p>{say.unseated(unseated.map(({ code }) => bytesOf(code)))}</p>
            {unseated.map(
              (each) =>
                !isSameProgram(program, each) && (
                  <Button key={each.code} class="quiet" onClick={() => replaceProgram(golf, language, each)}>
                    {say.openUnseated(bytesOf(each.code))}
                  </Button>
                ),
            )}
            <IconButton icon="close" label={say.dismiss} onClick={() => work.dismissUnseated(language)} />
          </>
        )}
      </div>
    </>
  );
}

function noteVerdict<K extends Kind>(work: Work, run: Run<K> | undefined): void {
  if (run?.is !== 'reported') return;
  const { program, cases } = run.request;
  if (isPassed(run.report) && cases.generatedCount >= TRUSTED_COUNT) work.notePass(program);
  if (isDisproved(run.report)) work.noteDisproof(program);
}
