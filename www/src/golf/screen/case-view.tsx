// One case: its board, its input, the program's output, and what is wrong with that.

import { type ComponentChildren, h, type VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import type { Fault } from '#wasm';
import { type Kind, type PuzzleOf, printAnswer, printPuzzle, withPuzzle } from '../../engine/puzzle';
import { Picture } from '../../screens/picture';
import { ShareDialog } from '../../screens/share-dialog';
import type { Doc } from '../../store/doc';
import { blankDoc } from '../../store/model';
import { Button } from '../../ui/controls';
import { Menu } from '../../ui/menu';
import type { Program } from '../program';
import type { Result } from '../run/result';
import type { Report } from '../run/trial';
import { callTextOf } from './call-settings';
import type { GolfContext } from './context';
import { answerToDraw, errorOf, reasonOf } from './reasons';

const MAX_SHOWN = 4000;

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  caption: string;
  puzzle: PuzzleOf<K>;
  /** None until the program has been run on it. */
  result: Result<K> | undefined;
  /** None for outputs that were pasted. */
  program: Program | undefined;
  twoCalls: Report<K>['twoCalls'];
  input: string;
  /** Whether the puzzle was made by shrinking a failing case, and so is not one of the cases. */
  isShrunk: boolean;
  children: ComponentChildren;
}

export function CaseView<K extends Kind>({
  golf,
  caption,
  puzzle,
  result,
  program,
  twoCalls,
  input,
  isShrunk,
  children,
}: Props<K>): VNode {
  const { kind, say, batch, context, onAdopt } = golf;
  const { words, puzzleWords } = context;
  const answer = answerToDraw(result);
  // If the program gave no answer, the board shows none, because our solution would be mistaken for the program's.
  const board = useCallback(() => {
    const drawn = withPuzzle(kind, puzzle, (opened) => opened.board(answer ?? opened.blankAnswer(), undefined));
    drawn.arrangeForFigure();
    return drawn;
  }, [puzzle, answer]);
  const [choice, setChoice] = useState<Fault>();
  const faults = (answer && result?.faults) ?? [];
  const chosen = faults.find((fault) => fault === choice);
  const marked = useMemo(() => {
    const markedByDefault = faults.filter((fault) => !context.puzzle.board.quietFaults?.includes(fault.code));
    return (chosen ? [chosen] : markedByDefault).flatMap((fault) => fault.cells);
  }, [result, chosen]);

  const [isSharing, setIsSharing] = useState(false);
  const doc = (): Doc => ({
    ...blankDoc(context.puzzle.model),
    ...printPuzzle(kind, puzzle),
    answer: answer ? printAnswer(kind, puzzle, answer) : '',
  });
  const items = [
    { label: say.adopt, action: () => onAdopt(doc()) },
    { label: say.shareCase, action: () => setIsSharing(true) },
    ...(isShrunk ? [{ label: say.keepCase, action: () => batch.addOwn(puzzle) }] : []),
  ];
  const error = result?.verdict === 'crashed' ? undefined : errorOf(golf, result, program);
  const call = program && callTextOf(kind, program, result?.reply?.callee);
  const outputOf = (each: Result<K> | undefined): string =>
    each?.answer ? withRowsApart(each.output) : (each?.output ?? '');

  return (
    <>
      <div class="head">
        <p class="caption">
          {caption}
          {result && (
            <span data-verdict={result.verdict === 'right' ? 'right' : 'wrong'}>{say.verdicts[result.verdict]}</span>
          )}
        </p>
        {children}
        <Menu label={say.caseMenu} items={items} />
      </div>
      <div class="why">
        {result?.isOutsidePromises && <p class="note">{`${say.outside} ${say.outsideHow}`}</p>}
        {twoCalls && <p class="note">{result === twoCalls.later ? say.failsLater : say.failsFirst}</p>}
        {faults.map((fault) => (
          <Button
            key={fault.message}
            class="fault"
            aria-pressed={fault === chosen}
            onClick={() => setChoice(fault === chosen ? undefined : fault)}
          >
            {words.fault(fault)}
          </Button>
        ))}
        {result && !answer && (
          <TextBlock
            label={say.table.why}
            text={reasonOf(golf, result, program)}
            isProse={result.verdict !== 'crashed'}
          />
        )}
        {error && <p class="note">{say.thenError(error)}</p>}
      </div>
      <div class="stage" part="board">
        <Picture board={board} marked={marked} label={`${puzzleWords.name}: ${caption}`} />
      </div>
      <div class="texts">
        <LabelledText label={say.input} detail={call} text={withRowsApart(input)} />
        {twoCalls ? (
          <div>
            <LabelledText
              label={say.firstCall}
              detail={say.verdicts[twoCalls.first.verdict]}
              text={outputOf(twoCalls.first)}
            />
            <LabelledText
              label={say.laterCall}
              detail={say.verdicts[twoCalls.later.verdict]}
              text={outputOf(twoCalls.later)}
            />
          </div>
        ) : (
          <LabelledText label={say.output} text={outputOf(result)} />
        )}
        {result?.alsoPrinted.trim() && <LabelledText label={say.alsoPrinted} text={result.alsoPrinted} />}
      </div>
      {isSharing && (
        <ShareDialog
          context={{
            ...context,
            state: { doc: doc(), mode: 'play', screen: 'answer', showing: { is: 'solution' }, solved: undefined },
          }}
          onClose={() => setIsSharing(false)}
        />
      )}
    </>
  );
}

function LabelledText({ label, detail, text }: { label: string; detail?: string | undefined; text: string }): VNode {
  return (
    <div>
      <p class="caption">
        <span aria-hidden="true">{label}</span> {detail && <code>{detail}</code>}
      </p>
      <TextBlock label={label} text={text} />
    </div>
  );
}

function TextBlock({ label, text, isProse }: { label: string; text: string; isProse?: boolean }): VNode {
  const shown = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class={isProse ? 'text prose' : 'text'} tabIndex={0} role="group" aria-label={label}>
      {/* A line breaks between two numbers, and not inside one. */}
      {withControlsShown(shown)
        .split(/(?<=\d,)/)
        .flatMap((part) => [part, h('wbr', null)])}
    </div>
  );
}

/** A JSON list of long strings, or of lists of characters, is a picture, whose rows belong under each other. */
function withRowsApart(json: string): string {
  return json
    .replace(' ["', '\n["')
    .replace(/("[^",]{10,80}",)(?=")/g, '$1\n ')
    .replace(/\["."(,"."){9,}\],(?=\[)/g, '$&\n ');
}

/** Unicode has a picture of each of ASCII's control characters. Tabs and line feeds show as they are. */
function withControlsShown(text: string): string {
  return text.replace(/(?![\t\n])\p{Cc}/gu, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : `‹${code.toString(16).toUpperCase()}›`;
  });
}
