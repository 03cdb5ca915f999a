// One case: its board, its input, the program's output, and what is wrong with that.

import { type ComponentChildren, h, type VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import type { Fault } from '#wasm';
import { type Kind, type PuzzleOf, printAnswer, printPuzzle, withPuzzle } from '../../engine/puzzle';
import { Picture } from '../../screens/picture';
import { ShareDialog } from '../../screens/share-dialog';
import { blankFields } from '../../store/model';
import { Button } from '../../ui/controls';
import { Menu } from '../../ui/menu';
import type { Result } from '../run/result';
import { MOST_OUTPUT } from '../sandbox/protocol';
import type { GolfContext } from './context';

const MOST_SHOWN = 4000;

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  caption: string;
  puzzle: PuzzleOf<K>;
  /** None until the program has been run on it. */
  result: Result<K> | undefined;
  input: string;
  /** Whether it is none of the cases, but was made from one. */
  isShrunk: boolean;
  children: ComponentChildren;
}

export function CaseView<K extends Kind>({
  golf,
  caption,
  puzzle,
  result,
  input,
  isShrunk,
  children,
}: Props<K>): VNode {
  const { kind, say, batch, context, onAdopt } = golf;
  const { words, own } = context;
  const judged = result && 'answer' in result ? result : undefined;
  // Where the program gave no answer the board has none, for ours would be taken for theirs.
  const board = useCallback(() => {
    const made = withPuzzle(kind, puzzle, (opened) => opened.board(judged?.answer ?? opened.blankAnswer(), undefined));
    made.arrangeForGame();
    return made;
  }, [puzzle, judged]);
  const [choice, setChoice] = useState<Fault>();
  const faults = judged?.faults ?? [];
  const chosen = faults.find((fault) => fault === choice);
  const marked = useMemo(() => {
    const telling = faults.filter((fault) => !context.puzzle.quietFaults?.includes(fault.code));
    return (chosen ? [chosen] : telling).flatMap((fault) => fault.cells);
  }, [judged, chosen]);

  const [isSharing, setIsSharing] = useState(false);
  const doc = (): { answer: string } => ({
    ...blankFields(context.puzzle),
    ...printPuzzle(kind, puzzle),
    answer: judged ? printAnswer(kind, puzzle, judged.answer) : '',
  });
  const items = [
    { label: say.adopt, action: () => onAdopt(doc()) },
    { label: say.shareCase, action: () => setIsSharing(true) },
    ...(isShrunk ? [{ label: say.keepCase, action: () => batch.addOwn(puzzle) }] : []),
  ];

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
        {result && !judged && (
          <Text label={say.table.why} text={reasonOf(golf, result)} isProse={result.verdict !== 'crashed'} />
        )}
      </div>
      <div class="stage" part="board">
        <Picture board={board} marked={marked} label={`${own.name}: ${caption}`} />
      </div>
      <div class="texts">
        <Labelled label={say.input} text={withRowsApart(input)} />
        <Labelled label={say.output} text={judged ? withRowsApart(judged.output) : (result?.output ?? '')} />
        {result?.aside?.trim() && <Labelled label={say.alsoPrinted} text={result.aside} />}
      </div>
      {isSharing && (
        <ShareDialog
          context={{ ...context, state: { doc: doc(), mode: 'play', screen: 'answer' } }}
          onClose={() => setIsSharing(false)}
        />
      )}
    </>
  );
}

export function reasonOf<K extends Kind>({ say, context: { words } }: GolfContext<K>, result: Result<K>): string {
  switch (result.verdict) {
    case 'crashed':
      return result.error ?? say.noFunction;
    case 'slow':
      return say.tooSlow;
    case 'unreadable':
      if (result.why === 'flood') return say.flood(MOST_OUTPUT);
      return result.why === 'no output' ? say.noOutput : words.error(result.why);
    default:
      return result.faults.slice(0, 1).map(words.fault).join('');
  }
}

function Labelled({ label, text }: { label: string; text: string }): VNode {
  return (
    <div>
      <p class="caption" aria-hidden="true">
        {label}
      </p>
      <Text label={label} text={text} />
    </div>
  );
}

function Text({ label, text, isProse }: { label: string; text: string; isProse?: boolean }): VNode {
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class={isProse ? 'text prose' : 'text'} tabIndex={0} role="group" aria-label={label}>
      {/* A line breaks between two numbers, and not inside one. */}
      {shown.split(/(?<=\d,)/).flatMap((part) => [part, h('wbr', null)])}
    </div>
  );
}

/** A JSON list of long strings is a picture, whose rows belong under each other. */
function withRowsApart(json: string): string {
  return json.replace(' ["', '\n["').replace(/("[^",]{10,80}",)(?=")/g, '$1\n ');
}
