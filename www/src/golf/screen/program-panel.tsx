// A program in the editor, its bytes, and its verdicts.

import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import { fileItems } from '../../screens/files';
import { HowItWorks } from '../../screens/goal';
import { KEYS } from '../../storage/keys';
import { Button, IconButton, LabelledSelect, Select } from '../../ui/controls';
import { useTypingGroup } from '../../ui/hooks';
import { Menu } from '../../ui/menu';
import { Paper } from '../../ui/paper';
import { LANGUAGES } from '../languages';
import {
  bytesOf,
  EDITABLE_FIELDS,
  isFullProgram,
  isSameProgram,
  MAX_BYTES,
  type Program,
  shapesOf,
  standardInputOf,
  valuesOf,
} from '../program';
import { golfOf } from '../puzzles';
import { isPassed } from '../run/trial';
import { licenceOf, titleOf } from '../runtimes';
import { Advice } from './advice';
import { CallSettings, shapeLabel } from './call-settings';
import { CaseSettings } from './case-settings';
import { CodeEditor } from './code-editor';
import type { GolfContext } from './context';
import { PostDialog } from './post-dialog';
import { placeOf } from './reasons';
import { replaceProgram } from './replace';
import { RunStatus } from './run-status';
import { Shortest } from './shortest';
import { useCodeFile } from './use-code-file';
import { useHistoryKeys } from './use-history-keys';
import { type RunRequest, useRun } from './use-run';
import { Verdicts } from './verdicts';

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
  const { language, code, shape } = program;
  const bytes = bytesOf(code);
  const limit = LIMITS_IN_SECONDS.find((seconds) => seconds === batch.settings.limit) ?? '2';
  const request = useMemo((): RunRequest<K> | undefined => {
    const cases = { puzzles: batch.cases, generatedCount: batch.generated.value?.length ?? 0 };
    const mayRun = bytes <= MAX_BYTES && batch.cases.length > 0;
    return mayRun ? { kind, program, cases, limitMs: 1000 * Number(limit) } : undefined;
  }, [language, ...EDITABLE_FIELDS.map((field) => program[field]), batch.cases, limit, isLinked]);
  const running = page.storage.record(KEYS.running);
  const { run, isAsked, start } = useRun(golf.parts, request, { role: isLinked ? 'linked' : 'own', running });
  const currentRun = run?.request === request ? run : undefined;
  const reportedRun = currentRun?.is === 'reported' ? currentRun : undefined;
  const isWaitingToBeAsked = isLinked && !isAsked;
  // The last verdicts stay, dimmed, while the next are on their way, so that the board does not flicker.
  const isRunExpected = !!request && !currentRun && !isWaitingToBeAsked && run?.request.program.language === language;
  const shownRun = run?.is === 'reported' && (currentRun || isRunExpected) ? run : undefined;
  const shownProgram = shownRun?.request.program ?? program;
  const callee = shownRun?.report.results[0]?.reply?.callee;

  const edit = (change: Partial<Program>): void => work.edit(language, change);
  const showMine = (): void => {
    work.record.set({ language });
    page.chooseProgram(false);
  };
  const takeTheirs = (): void => {
    showMine();
    replaceProgram(golf, language, program);
    work.noteTaken(program);
  };
  const history = isLinked ? undefined : work.steps(language);
  useHistoryKeys(history);
  const typingGroup = useTypingGroup();
  const onEdit = (code: string): void => {
    if (isLinked) return;
    context.host.notices.closeTransient();
    work.edit(language, { code }, typingGroup());
  };
  const [isTall, setIsTall] = useState(false);
  const openFile = useCodeFile(golf, (code) => {
    showMine();
    replaceProgram(golf, language, { code });
  });
  const [isPosting, setIsPosting] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const keysHintId = useId();
  const licence = licenceOf(language);
  const isBest = !isLinked && isSameProgram(program, work.best(language)?.program);
  const items = [
    { label: words.redo, isUnavailable: !history?.redo, action: () => history?.redo?.() },
    { label: say.post.title, action: () => setIsPosting(true) },
    ...fileItems(context, root, openFile),
    {
      label: say.restart,
      isUnavailable: isLinked,
      action: () => replaceProgram(golf, language, work.starter(language)),
    },
    { label: say.disownBest, isUnavailable: !isBest, action: () => work.disownBest(language) },
    { label: isTall ? say.smaller : say.larger, action: () => setIsTall(!isTall) },
  ];
  const onPaper = (): VNode => (
    <>
      <h2>{[context.puzzleWords.name, LANGUAGES[language].name, say.bytes(bytes)].join(' · ')}</h2>
      <pre>{code}</pre>
    </>
  );

  return (
    <>
      <Paper content={onPaper} />
      <div ref={root} class={isTall ? 'bar tall' : 'bar'}>
        {picker}
        <Select
          aria-label={say.shape}
          options={Object.fromEntries(shapesOf(kind).map((each) => [each, shapeLabel(golf, each)]))}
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
      <CodeEditor
        create={golf.parts.createEditor}
        key={isLinked ? program : language}
        isLocked={isLinked}
        crash={placeOf(reportedRun?.report.failure, program)}
        language={language}
        label={isLinked ? say.theirs : say.mine}
        hintId={keysHintId}
        code={code}
        onEdit={onEdit}
      />
      <div class="run">
        <RunStatus
          golf={golf}
          program={program}
          run={currentRun}
          mayStart={!!request}
          isWaitingToBeAsked={isWaitingToBeAsked}
          onStart={start}
        />
        {isLinked ? (
          <Button class="quiet aside" onClick={takeTheirs}>
            {say.takeTheirs}
          </Button>
        ) : (
          <Shortest golf={golf} program={program} run={currentRun} />
        )}
        {reportedRun && (
          <Advice golf={golf} program={program} report={reportedRun.report} otherWay={reportedRun.otherWay} />
        )}
      </div>
      <Verdicts
        golf={golf}
        report={shownRun?.report}
        program={shownProgram}
        isStale={!currentRun}
        inputOf={(puzzle) => inputTextOf(kind, shownProgram, puzzle)}
      >
        <CallSettings golf={golf} program={program} callee={callee} isLocked={isLinked} />
        <div class="goal">
          <p class="hint">
            {golfOf(kind).task(context.puzzleWords)} {say.outputLike}{' '}
            <code class="sample">{golfOf(kind).outputHint}</code>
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
        </CaseSettings>
        <p class="hint">
          <span id={keysHintId}>{say.editorKeys}</span> {say.isPrivate}{' '}
          {licence && (
            <a href={licence} target="_blank" rel="noreferrer">
              {say.licence(titleOf(language))}
            </a>
          )}
        </p>
      </Verdicts>
      {isPosting && (
        <PostDialog
          golf={golf}
          program={program}
          callee={reportedRun && callee}
          hasPassed={!!reportedRun && isPassed(reportedRun.report)}
          onClose={() => setIsPosting(false)}
        />
      )}
    </>
  );
}

/** A case's input, to show: a full program's standard input, or a function's arguments with one on each line. */
function inputTextOf<K extends Kind>(kind: K, program: Program, puzzle: PuzzleOf<K>): string {
  if (isFullProgram(program)) return standardInputOf(kind, program, puzzle);
  const values = valuesOf(kind, program, puzzle);
  return values.map((value) => JSON.stringify(value)).join('\n');
}
