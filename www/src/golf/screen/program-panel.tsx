// A program in the editor, its bytes, and its verdicts.

import { GOLF } from 'fairway:golf';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import { useDropsOnPage, useFiles } from '../../screens/files';
import { HowItWorks } from '../../screens/goal';
import { Button, IconButton, LabelledSelect, Select } from '../../ui/controls';
import { chooseFile } from '../../ui/files';
import { useLatest, useTypingGroup } from '../../ui/hooks';
import { Menu } from '../../ui/menu';
import { historyKey } from '../../ui/shortcuts';
import { TRUSTED_COUNT } from '../cases';
import { bytesOf, isSame, MOST_BYTES, type Program, programOf, valuesOf } from '../program';
import { isPassed } from '../run/trial';
import { licenceOf, titleOf } from '../sandbox/runtime';
import type { Steps } from '../work';
import { CaseSettings } from './case-settings';
import { CodeMirror } from './code-mirror';
import type { GolfContext } from './context';
import type { EditorProps } from './editor';
import { PlainEditor } from './plain-editor';
import { PostDialog } from './post-dialog';
import { RunStatus } from './run-status';
import { useRun } from './use-run';
import { Verdicts } from './verdicts';

/** CodeMirror would add a third to the single file, which cannot load it on demand. */
const Editor = IS_SINGLE_FILE ? PlainEditor : CodeMirror;
const LIMITS_IN_SECONDS = ['2', '10', '60'];

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  /** The choice of language. */
  picker: ComponentChildren;
  program: Program;
  /** Whether it is someone else's, which can be read and run but not changed. */
  isLinked: boolean;
}

export function ProgramPanel<K extends Kind>({ golf, picker, program, isLinked }: Props<K>): VNode {
  const { kind, page, work, batch, say, context } = golf;
  const { words } = context;
  const { language, code, shape, answer } = program;
  const bytes = bytesOf(code);
  const limit = LIMITS_IN_SECONDS.find((seconds) => seconds === batch.settings.limit) ?? '2';
  const request = useMemo(
    () =>
      bytes <= MOST_BYTES && batch.cases.length > 0
        ? { kind, program, cases: batch.cases, limitMs: 1000 * Number(limit) }
        : undefined,
    [language, code, shape, answer, batch.cases, limit, isLinked],
  );
  const running = page.record('fairway.golf.running');
  const { run, isAsked, start } = useRun(request, { isOnlyOnRequest: isLinked, running });
  const current = run?.request === request ? run : undefined;
  const isWaitingToBeAsked = isLinked && !isAsked;
  // The last verdicts stay, dimmed, while the next are on their way, so that the board does not flicker.
  const isComing = !!request && !current && !isWaitingToBeAsked && run?.request.program.language === language;
  const shown = run?.is === 'reported' && (current || isComing) ? run : undefined;

  const hasPassed = current?.is === 'reported' && isPassed(current.report);
  const failure = current?.is === 'reported' ? current.report.smallest : undefined;
  const error = failure?.verdict === 'crashed' ? failure.error : undefined;
  useEffect(() => {
    if (isLinked) return;
    if (hasPassed && Number(batch.generated.value?.length) >= TRUSTED_COUNT) work.notePass(program);
    // A lower time limit, or a busy machine, does not make a program wrong.
    if (failure && failure.verdict !== 'slow') work.noteFailure(program);
  }, [current]);

  const edit = (change: Partial<Program>): void => work.edit(language, change);
  const turnToMine = (): void => {
    work.fields.set({ language });
    page.chooseProgram(false);
  };
  const takeTheirs = (): void => {
    work.take(program);
    turnToMine();
  };
  const history = isLinked ? undefined : work.steps(language);
  useHistoryKeys(history);
  const typingGroup = useTypingGroup();
  const [isTall, setIsTall] = useState(false);
  const files = useFiles(context, (code) => {
    edit({ code });
    turnToMine();
  });
  useDropsOnPage(files.open);
  const [isPosting, setIsPosting] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const best = isLinked ? undefined : work.best(language);
  const starter = programOf(kind, language, {});
  const samples = Object.entries(GOLF[kind].shapes).map(([name, { sample }]) => [name, sample]);
  const licence = licenceOf(language);
  const items = [
    { label: words.redo, isUnavailable: !history?.redo, action: () => history?.redo?.() },
    { label: say.post.title, action: () => setIsPosting(true) },
    { label: words.openFile, action: () => root.current && chooseFile(root.current, files.open) },
    { label: say.restart, isUnavailable: isLinked, action: () => edit(starter) },
    { label: isTall ? say.smaller : say.larger, action: () => setIsTall(!isTall) },
  ];

  return (
    <>
      <div ref={root} class={isTall ? 'bar tall' : 'bar'}>
        {picker}
        <Select
          aria-label={say.shape}
          options={Object.fromEntries(samples)}
          value={shape}
          disabled={isLinked}
          onChange={(shape) => edit({ shape })}
        />
        <p class="bytes">{say.bytes(bytes)}</p>
        <div class="tools">
          <IconButton icon="undo" label={words.undo} isUnavailable={!history?.undo} onClick={history?.undo} />
          <Button class="post" onClick={() => setIsPosting(true)}>
            {say.post.title}
          </Button>
          <Menu label={words.more} items={items} />
        </div>
      </div>
      <Editor
        key={isLinked ? program : language}
        isLocked={isLinked}
        crash={placeIn(error)}
        language={language}
        label={isLinked ? say.theirs : say.mine}
        code={code}
        onEdit={(code) => isLinked || work.edit(language, { code }, typingGroup())}
      />
      <div class="run">
        <RunStatus
          golf={golf}
          program={program}
          run={current}
          mayStart={!!request}
          isWaitingToBeAsked={isWaitingToBeAsked}
          onStart={start}
        />
        {isLinked && (
          <Button class="quiet aside" onClick={takeTheirs}>
            {say.takeTheirs}
          </Button>
        )}
        {best && !isSame(program, best) && (
          <Button class="quiet aside" onClick={() => edit(best)}>
            {say.restoreBest(bytesOf(best.code))}
          </Button>
        )}
        {isSame(program, best) && <p class="hint aside">{say.isBest}</p>}
        {code === starter.code && shape !== starter.shape && <p class="hint reason">{say.starterMisfit}</p>}
        {error && <p class="error reason again" aria-hidden="true" data-text={error} />}
        {files.failed && <p class="error">{words.error(files.failed.error)}</p>}
      </div>
      <Verdicts
        golf={golf}
        report={shown?.report}
        isStale={!current}
        inputOf={(puzzle: PuzzleOf<K>) => callText(valuesOf(kind, shown?.request.program ?? program, puzzle))}
      >
        <div class="goal">
          <p class="hint">
            {context.own.rules} {say.how} <code>{GOLF[kind].outputHint}</code>
          </p>
          <HowItWorks {...context} />
        </div>
        <CaseSettings golf={golf}>
          <LabelledSelect
            label={say.limit}
            options={Object.fromEntries(LIMITS_IN_SECONDS.map((seconds) => [seconds, say.seconds(Number(seconds))]))}
            value={limit}
            onChange={(limit) => batch.set({ limit })}
          />
          <LabelledSelect
            label={say.answer}
            options={say.answers}
            value={answer}
            disabled={isLinked}
            onChange={(answer) => edit({ answer: answer === 'printed' ? answer : 'returned' })}
          />
        </CaseSettings>
        <p class="hint">
          {say.isPrivate}{' '}
          {licence && (
            <a href={licence} target="_blank" rel="noreferrer">
              {say.licence(titleOf(language))}
            </a>
          )}
        </p>
      </Verdicts>
      {isPosting && (
        <PostDialog golf={golf} program={program} hasPassed={hasPassed} onClose={() => setIsPosting(false)} />
      )}
    </>
  );
}

/** The place that an error names, as in `program.js:LINE:COLUMN`. */
function placeIn(error: string | undefined): EditorProps['crash'] {
  const [, line, column] = error?.match(/program\.\w+(?::|, line )(\d+)(?::(\d+))?/) ?? [];
  return line ? { line: Number(line), column: Number(column) || undefined } : undefined;
}

function callText(values: unknown[]): string {
  return values.map((value) => JSON.stringify(value)).join('\n');
}

/** Ctrl+Z is the editor's wherever the focus is, but for a field that has a history of its own. */
function useHistoryKeys(history: Steps | undefined): void {
  const latest = useLatest(history);
  useLayoutEffect(() => {
    const undoOrRedo = (event: KeyboardEvent): void => {
      const verb = historyKey(event);
      const [target] = event.composedPath();
      if (!verb || (target instanceof Element && target.closest('input, textarea:not(.editor), dialog'))) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current?.[verb]?.();
    };
    document.addEventListener('keydown', undoOrRedo, { capture: true });
    return () => document.removeEventListener('keydown', undoOrRedo, { capture: true });
  }, []);
}
