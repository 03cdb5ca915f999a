// The golfer's shortest program: noting it, checking one that is in doubt, and saying when one falls.

import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { KEYS } from '../../storage/keys';
import { Button, IconButton } from '../../ui/controls';
import { makeCases, TRUSTED_COUNT } from '../cases';
import { bytesOf, isSame, type Program } from '../program';
import { isDisproved, isPassed } from '../run/trial';
import type { Work } from '../work';
import type { GolfContext } from './context';
import { replaceProgram } from './replace';
import { type Run, useRun } from './use-run';

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  /** The one in the editor, and the news of it. */
  program: Program;
  run: Run<K> | undefined;
}

export function Shortest<K extends Kind>({ golf, program, run }: Props<K>): VNode {
  const { kind, page, work, say } = golf;
  const { language } = program;
  const best = work.best(language);

  // The program in the editor goes first.
  const isIdle = run?.is === 'reported' && run.report.isDone;
  const doubted = isIdle && best && !best.isChecked ? best.program : undefined;
  const request = useMemo(() => {
    if (!doubted || !run) return undefined;
    const puzzles = makeCases(kind, '1', String(TRUSTED_COUNT), 2);
    return { ...run.request, program: doubted, cases: { puzzles, generated: puzzles.length } };
  }, [JSON.stringify(doubted), run?.request]);
  const { run: check } = useRun(golf.parts, request, { role: 'shortest', running: page.storage.record(KEYS.running) });
  useEffect(() => note(work, run), [run]);
  useEffect(() => note(work, check), [check]);

  const unseated = work.unseated(language);
  return (
    <>
      {best && !isSame(program, best.program) && (
        <Button class="quiet aside" onClick={() => replaceProgram(golf, language, best.program)}>
          {(best.isChecked ? say.restoreBest : say.restoreUnchecked)(bytesOf(best.program.code))}
        </Button>
      )}
      {best?.isChecked && isSame(program, best.program) && <p class="hint aside">{say.isBest}</p>}
      <div class="unseated" role="status">
        {unseated.length > 0 && (
          <>
            <p>{say.unseated(unseated.map(({ code }) => bytesOf(code)))}</p>
            {unseated.map(
              (each) =>
                !isSame(program, each) && (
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

function note<K extends Kind>(work: Work, run: Run<K> | undefined): void {
  if (run?.is !== 'reported') return;
  const { program, cases } = run.request;
  if (isPassed(run.report) && cases.generated >= TRUSTED_COUNT) work.notePass(program);
  if (isDisproved(run.report)) work.noteDisproof(program);
}
