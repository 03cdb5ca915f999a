// For any other language: inputs to copy, and a box for what the program printed.

import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { unfenced } from '#wasm';
import { guard } from '../../engine/instance';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import { fileItems, useDropsOnPage, useOpenFile } from '../../screens/files';
import { replacedNotice } from '../../screens/notify';
import { Button, LabelledSelect } from '../../ui/controls';
import { CopyBox } from '../../ui/copy-box';
import { download } from '../../ui/files';
import { Menu } from '../../ui/menu';
import { TextBox } from '../../ui/text-box';
import { lineOf, TRUSTED_COUNT } from '../cases';
import type { SplitFailure } from '../paste/split';
import { golfOf } from '../puzzles';
import { judgeText, type Result } from '../run/result';
import type { Report } from '../run/trial';
import type { Settings } from '../work';
import { CaseSettings } from './case-settings';
import type { GolfContext } from './context';
import { Summary, SummaryLine } from './summary';
import { usePacedMemo } from './use-paced-memo';
import { Verdicts } from './verdicts';

export function PastePanel<K extends Kind>({
  golf,
  picker,
}: {
  golf: GolfContext<K>;
  picker: ComponentChildren;
}): VNode {
  const { kind, batch, say, context } = golf;
  const { words } = context;
  const { cases, settings } = batch;
  const { notation, outputs, seed, pastedFor } = settings;
  // Outputs that were saved for version 1 of the cases have no note of the seed that they were pasted for.
  const isForOtherSeed = !!batch.own && !!outputs.trim() && !!pastedFor && Number(pastedFor) !== Number(seed);
  const paste = (outputs: string): void => {
    context.host.notices.closeTransient();
    batch.set({ outputs, pastedFor: seed });
  };
  const inputs = useMemo(() => cases.map((puzzle) => lineOf(kind, puzzle, notation)).join('\n'), [cases, notation]);
  const { value: judged, isWaiting } = usePacedMemo(
    () => (outputs.trim() && inputs && !isForOtherSeed ? judgeOutputs(golf, cases, outputs) : undefined),
    [cases, outputs, isForOtherSeed],
  );
  const openFile = useOpenFile(context, ({ text }) => {
    if (batch.replaceOutputs(text))
      context.notify(replacedNotice(context.host, () => batch.set({ outputs, pastedFor })));
  });
  useDropsOnPage(openFile);
  const report = judged && 'results' in judged ? judged : undefined;
  const splitFailure = judged && 'cause' in judged ? judged : undefined;
  const whyNotJudged = (): string => {
    if (!inputs) return words.refused;
    if (isForOtherSeed) return say.otherSeed(pastedFor);
    if (isWaiting) return words.working;
    if (!splitFailure) return say.nothingPasted;
    if (splitFailure.cause === 'long') return say.tooManyLines(splitFailure.limit);
    return splitFailure.cause === 'count' ? say.wrongCount(splitFailure.found, cases.length) : say.unclearEnds;
  };
  const mayBeEmpty = golfOf(kind).outputShape.heights.length === 0;
  const advice = mayBeEmpty ? `${say.howToSeparate} ${say.howToPrintNothing}` : say.howToSeparate;
  const root = useRef<HTMLDivElement>(null);

  return (
    <>
      <div ref={root} class="bar">
        {picker}
        <p class="hint">{batch.own ? say.pasteHow : say.savedHow}</p>
        <div class="tools">
          <Menu label={words.more} items={fileItems(context, root, openFile)} />
        </div>
      </div>
      <div class="pasted">
        <CopyBox words={words} label={say.inputs} rows={3} text={inputs || undefined} isPicture>
          <Button class="quiet" isUnavailable={!inputs} onClick={() => download(`${kind}-inputs.txt`, `${inputs}\n`)}>
            {words.download}
          </Button>
        </CopyBox>
        <TextBox
          words={words}
          name="outputs"
          label={say.outputs}
          rows={3}
          placeholder={golfOf(kind).outputHint}
          isPicture
          isLocked={false}
          text={outputs}
          error={undefined}
          notes={[]}
          onEdit={paste}
          onFile={openFile}
        />
      </div>
      <div class="run">
        {report ? (
          <Summary golf={golf} report={report} />
        ) : (
          <SummaryLine
            golf={golf}
            text={whyNotJudged()}
            advice={splitFailure && splitFailure.cause !== 'long' ? advice : undefined}
            verdict={outputs.trim() ? 'unfinished' : 'none'}
            isNews={judged !== undefined}
          />
        )}
      </div>
      <Verdicts golf={golf} report={report} inputOf={(puzzle) => lineOf(kind, puzzle, notation)}>
        <CaseSettings golf={golf}>
          <LabelledSelect
            label={say.notation}
            options={say.notations}
            value={notation}
            onChange={(notation) => batch.set({ notation })}
          />
        </CaseSettings>
        <p class="hint">
          {say.commandLine} <code>{commandOf(kind, settings)}</code>
        </p>
      </Verdicts>
    </>
  );
}

/** The command that runs the same cases on the command line. */
function commandOf(kind: Kind, { notation, seed, count }: Settings): string {
  const words = ['fairway test', kind];
  if (notation !== 'json') words.push('--input challenge');
  if (Number(seed) !== 1) words.push(`--seed ${Number(seed)}`);
  if (Number(count) !== TRUSTED_COUNT) words.push(`--cases ${Number(count)}`);
  return [...words, '-- ./program'].join(' ');
}

/** The verdicts, or why the text is not cut into one answer a case. */
function judgeOutputs<K extends Kind>(
  { kind, parts }: GolfContext<K>,
  cases: PuzzleOf<K>[],
  outputs: string,
): Report<K> | SplitFailure {
  const unfence = (text: string): string => guard(() => unfenced(text));
  const pieces = parts.splitOutputs(outputs, cases.length, golfOf(kind).outputShape, unfence);
  if (!Array.isArray(pieces)) return pieces;
  const results = pieces.map(({ text, line, column }, at) =>
    judgeText(kind, cases[at] as PuzzleOf<K>, text, line, column),
  );
  return { results, failure: smallestFailure(kind, results), isDone: true };
}

/** A wrong answer has more to show than an unreadable one, so it comes first. */
function smallestFailure<K extends Kind>(kind: K, results: Result<K>[]): Result<K> | undefined {
  const failures = results.filter(({ verdict }) => verdict !== 'right');
  const sized = failures.map((result) => ({ result, size: golfOf(kind).difficultyOf(result.puzzle) }));
  sized.sort((a, b) => a.size - b.size);
  return (sized.find(({ result }) => result.verdict === 'wrong') ?? sized[0])?.result;
}
